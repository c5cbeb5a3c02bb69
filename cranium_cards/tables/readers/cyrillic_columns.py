"""Choices headed А, Б, В, where the answer В means the third."""

from cranium_cards.tables.headings import field_named, find_headings
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import mostly

_LATIN = dict(zip("абвгдежз", "ABCDEFGH", strict=True))


def mend(table: Table, request: Request, file: str) -> Table:
    top = find_headings(table.rows, request)
    names = [] if top is None else [cell.strip().lower() for cell in table.rows[top].cells]
    if top is None or not {"а", "б"} <= {*names} or any(name.lower() in _LATIN for name in request.columns):
        return table
    answers = {index for index, name in enumerate(names) if field_named(name)[0] == "answer"}
    keys = (row.cell(index).lower() for row in table.rows[top + 1 :] for index in answers)
    if not mostly((key in _LATIN for key in keys), 0.8):
        return table
    body = (_in_latin(row, answers) for row in table.rows[top + 1 :])
    return table._replace(rows=[*table.rows[:top], _in_latin(table.rows[top], {*range(len(names))}), *body])


def _in_latin(row: Row, places: set[int]) -> Row:
    cells = (_LATIN.get(cell.strip().lower(), cell) if at in places else cell for at, cell in enumerate(row.cells))
    return row._replace(cells=list(cells))

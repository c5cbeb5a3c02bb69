"""Some records spell a key otherwise, as `Question` among `question`. Such columns become one."""

from collections import defaultdict

from cranium_cards.tables.headings import (
    CONTENT,
    field_misspelt,
    field_named,
    fields_hinted,
    find_headings,
    language_named,
)
from cranium_cards.tables.layout import CHOICE_FIELDS
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.words import meaning
from cranium_cards.wording import excerpt

_MOST_COLUMNS = 60


def mend(table: Table, request: Request, file: str) -> Table:
    top = find_headings(table.rows, request)
    if top is None:
        return table
    names, body = table.rows[top].cells, table.rows[top + 1 :]
    for first, *others in _namesakes(names[:_MOST_COLUMNS], request):
        for other in others:
            if _take_turns(body, first, other):
                body = [_joined(row, first, other) for row in body]
                table = table.noted(f"Took {excerpt(names[other])} for {excerpt(names[first])}, as no row has both.")
                names = ["" if index == other else name for index, name in enumerate(names)]
    return table._replace(rows=[*table.rows[:top], table.rows[top]._replace(cells=names), *body])


def _namesakes(names: list[str], request: Request) -> list[list[int]]:
    """The places of the headings that name one part of a card, or differ only in case and in spaces at the ends."""
    places = defaultdict(list)
    for index, name in enumerate(names):
        field, label = field_named(name)
        is_numbered_question = name[-1:].isdecimal() and fields_hinted(name) & {*CONTENT, *CHOICE_FIELDS} == {"prompt"}
        field = field or ("prompt" if is_numbered_question else field_misspelt(name))
        if field in (*CONTENT, *CHOICE_FIELDS) and not (
            label or request.maps(name, index) or meaning("lesser", name) or language_named(name)
        ):
            places[field].append(index)
        elif name.strip() and not request.maps(name, index):
            places[f"={name.strip().lower()}"].append(index)
    return list(places.values())


def _take_turns(rows: list[Row], one: int, other: int) -> bool:
    if any((row.cell(one) and row.cell(other)) or other in row.spoilt for row in rows):
        return False
    return all(any(row.cell(index) for row in rows) for index in (one, other))


def _joined(row: Row, first: int, other: int) -> Row:
    if not row.cell(other):
        return row
    cells = list(row.cells)
    cells[first], cells[other] = cells[other], ""
    return row._replace(cells=cells)

"""Rows with no headings and of several lengths: a question, its choices, and last what names the right one."""

from collections import Counter

from cranium_cards.tables.answers import is_reference
from cranium_cards.tables.cells import Listed
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import SAMPLE_ROWS, are_questions, mostly


def reshape(table: Table, request: Request, file: str) -> Table | None:
    if request.each_cell or request.has_headings or any(map(str.isdecimal, request.columns)):
        return None
    if not are_keyed(table.rows[:SAMPLE_ROWS]):
        return None
    rows = with_headings(("Question", "Choices", "Answer"), map(_packed, table.rows), file).rows
    return table._replace(rows=rows, note="Took what ends each question for its answer.", is_text=False)


def are_keyed(rows: list[Row]) -> bool:
    filled = [_filled(row) for row in rows]
    if not _is_keyed(filled[0]) or not mostly(map(_is_keyed, filled), 0.7):
        return False
    ends = Counter(max(index for index in range(len(row.cells)) if row.cell(index)) for row in rows if _filled(row))
    return len(ends) > 1 and are_questions(cells[0] for cells in filled if cells) and not _end_in_two_keys(filled)


def _filled(row: Row) -> list[str]:
    return [cell.strip() for cell in row.cells if cell.strip()]


def _is_keyed(cells: list[str]) -> bool:
    return len(cells) > 3 and (is_reference(cells[-1]) or cells[-1] in cells[1:-1])


def _end_in_two_keys(filled: list[list[str]]) -> bool:
    """One of them is a level or a score."""
    return mostly(_is_keyed(cells[:-1]) for cells in filled)


def _packed(row: Row) -> Row:
    cells = _filled(row)
    flaw = row.flaw or next(iter(row.spoilt.values()), "")
    if len(cells) < 4:
        lack = "" if len(cells) == 2 else "it lacks its choices or its answer; write it as the others are"
        return row._replace(cells=[*cells[:1], "", *cells[1:2]], flaw=flaw or lack)
    return row._replace(cells=[cells[0], Listed.of(cells[1:-1]), cells[-1]], flaw=flaw)

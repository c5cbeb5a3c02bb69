"""Headings that were sorted in among the cards, or that cards were pasted above. They go back to the top."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from cranium_cards.tables.headings import CONTENT, field_named, find_headings, score
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import is_question, mostly
from cranium_cards.tables.unknown_headings import looks_like_headings, names_a_side
from cranium_cards.tables.words import folded, meaning

_FEWEST_SORTED = 8  # rows; fewer may be in order by chance
_MOST_COLUMNS = 60


def mend(table: Table, request: Request, file: str) -> Table:
    rows = table.rows
    if request.has_headings is False or table.lacks_headings or not rows[0].number or not rows[1:]:
        return table
    top = find_headings(rows, request)
    if top is None and not looks_like_headings(rows):
        top = next((index for index, row in enumerate(rows) if _are_headings(row, request)), None)
    if not top or score(rows[0].cells, request) > 1 or not _are_headings(rows[top], request):
        return table
    names, above = rows[top], rows[:top]
    printed = [index for index, name in enumerate(names.cells) if field_named(name.strip())[0] in CONTENT]
    full = [row for row in above if all(map(row.cell, printed)) and sum(map(bool, row.cells)) > 1]
    are_asked = mostly(any(is_question(row.cell(index)) for index in printed[:1]) for row in full)
    if not (full and full[0] is rows[0] and (are_asked or _is_sorted(rows, len(names.cells)))):
        return table
    moved = table._replace(rows=[names, *above, *rows[top + 1 :]])
    return moved.noted(f"Row {names.number} holds the headings, though cards stand above it.")


def _are_headings(row: Row, request: Request) -> bool:
    cells = [cell for cell in row.cells[:_MOST_COLUMNS] if cell]
    if not cells[1:] or any(map(is_question, cells)) or not any(meaning("headings", cell) in CONTENT for cell in cells):
        return False
    return score(cells, request) + sum(map(names_a_side, cells)) > max(1, len(cells) / 2)


def _is_sorted(rows: Sequence[Row], width: int) -> bool:
    """By some column, either way. Spreadsheets differ on where signs and accents go, so a few may stray."""
    for index in range(min(width, _MOST_COLUMNS) if len(rows) >= _FEWEST_SORTED else 0):
        keys = [key for key, _ in groupby(folded(row.cell(index)) for row in rows)]
        steps = [one < other for one, other in pairwise(keys)]
        if len(keys) > 2 and (mostly(steps, 0.9) or not mostly(steps, 0.09)):
            return True
    return False

"""Headings that were sorted in among the cards, or that cards were pasted above. They go back to the top."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from cranium_cards.problems import Place
from cranium_cards.tables.headings import CONTENT, field_named, find_headings, score
from cranium_cards.tables.request import GUESSED_COLUMNS, Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import is_question, mostly
from cranium_cards.tables.unknown_headings import looks_like_headings, names_a_side
from cranium_cards.tables.words import folded, meaning

_FEWEST_SORTED = 8  # rows; fewer may be in order by chance
_MOST_TITLES = 2  # rows
_MOST_COLUMNS = 60


def mend(table: Table, request: Request, file: str) -> Table:
    rows = table.rows
    if request.has_headings is not None or table.lacks_headings or not rows[0].number or not rows[1:]:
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
    if not full or full[0] is not rows[0] or names.number > above[-1].number + 1:
        return table
    moved = table._replace(rows=[names, *above, *rows[top + 1 :]])
    others_ask = mostly(is_question(row.cell(index)) for row in rows[top + 1 :] for index in printed[:1])
    is_sorted = (are_asked or (top > 1 and not others_ask)) and _is_sorted(rows, top)
    if is_sorted and (are_asked or top > _MOST_TITLES):
        return moved.noted(f"Row {names.number} holds the headings, sorted in among the cards.")
    if not (are_asked or is_sorted):
        return table
    what = f"row {names.number} was taken for the headings, and the rows above it for cards"
    cure = f"if one is no card, delete it; or if it is right, give --ignore {GUESSED_COLUMNS.id}"
    return moved.doubted(GUESSED_COLUMNS.at(Place(file, names.line), f"{what}; {cure}"))


def _are_headings(row: Row, request: Request) -> bool:
    cells = [cell for cell in row.cells[:_MOST_COLUMNS] if cell]
    fronts = [cell for cell in cells if meaning("headings", cell) in ("prompt", "text")]
    names_the_front = any(folded(cell) == "front" or meaning("lesser", cell) != "other" for cell in fronts)
    if not cells[1:] or any(map(is_question, cells)) or not names_the_front:
        return False
    return score(cells, request) + sum(map(names_a_side, cells)) > max(1, len(cells) / 2)


def _is_sorted(rows: Sequence[Row], top: int) -> bool:
    """By some column, either way. Spreadsheets differ on where signs and accents go, so a few may stray."""
    for index in range(min(len(rows[top].cells), _MOST_COLUMNS) if len(rows) >= _FEWEST_SORTED else 0):
        keys = [key for key, _ in groupby(folded(row.cell(index)) for row in rows)]
        steps = [one < other for one, other in pairwise(keys)]
        around = [folded(row.cell(index)) for row in rows[top - 1 : top + 2]]
        for is_rising in (True, False) if len(keys) > 2 else ():
            if around == sorted(around, reverse=not is_rising) and mostly((step == is_rising for step in steps), 0.9):
                return True
    return False

"""A typed quiz in a sheet: a line a row, perhaps with its number or its label in a cell before it."""

import re

from cranium_cards.tables.headings import field_named, find_headings
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table

_LABEL = re.compile(r"(?i)(?:(\d{1,5}|[a-h])|[qa] ?\d{0,5})[.):]?")
_MOST_ROWS = 20_000


def lines_in(table: Table, request: Request) -> list[str]:
    """Empty for any other table."""
    rows = table.rows
    is_told = request.separator is not None or request.columns or request.each_cell or request.has_headings is not None
    if (
        is_told
        or table.pictures
        or table.is_made_out
        or not rows
        or not 0 < rows[0].number < rows[-1].number < _MOST_ROWS
    ):
        return []
    lines = [""] * rows[-1].number
    for row in rows:
        if not (line := _line(row)):
            return []
        lines[row.number - 1] = line
    has_heading = not any(rows[0].cells[1:]) and find_headings(rows[:1], request) == 0
    return [] if has_heading else lines


def _line(row: Row) -> str:
    *before, text = [cell.strip() for cell in row.cells if cell.strip()] or [""]
    if row.flaw or row.spoilt or row.is_hidden or row.line != row.number or before[1:] or "\n" in text:
        return ""
    if not before:
        return text
    label = _LABEL.fullmatch(before[0])
    if label and label[1] and label[1] != "A":
        return f"{label[1]}. {text}"
    return f"{before[0].rstrip('.):')}: {text}" if label or field_named(before[0])[0] in ("prompt", "answer") else ""

"""Plain text, a card a line."""

import re

from cranium_cards import limits
from cranium_cards.problems import Place
from cranium_cards.tables.table import TOO_MANY_CELLS, Budget, Row

_MOST_LINES = 6 * limits.CARDS  # a spreadsheet may save all of its million empty rows
_BULLET = re.compile(r"\s*(?:[-*•–·]|\d{1,6}[.)])\s+(?=\S)")


def lines_of(text: str, file: str) -> list[str]:
    if text.count("\n") > _MOST_LINES:
        raise limits.LimitError(Place(file), TOO_MANY_CELLS)
    return text.split("\n")


def read_list(lines: list[str], file: str) -> list[Row]:
    return Budget(file).keep(Row(number, number, [line]) for number, line in enumerate(lines, 1) if line)


def without_bullets(rows: list[Row]) -> list[Row] | None:
    """None unless every line but a title has a bullet or a number: on only some, it may be part of the card."""
    if len(rows) > 3 and not _BULLET.match(rows[0].cells[0]):
        rows = rows[1:]
    if len(rows) < 2 or not all(_BULLET.match(row.cells[0]) for row in rows):
        return None
    return [row._replace(cells=[_BULLET.sub("", row.cells[0], count=1)]) for row in rows]

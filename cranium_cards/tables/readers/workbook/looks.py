"""What a sheet shows beyond its cells' plain text."""

from bisect import bisect_left
from typing import NamedTuple

from cranium_cards.tables.table import Budget, Row

UNDERLINED = "has an underlined part, which a card can't show; put it in quotes or capitals, and type a gap as ___"
IN_SYMBOL = "has letters in the font Symbol, which would print as Latin ones; type the signs themselves, as in π"

_MOST_HIDDEN = 256  # a sheet may hide all its thousands of unused columns


class Emphasis(NamedTuple):
    is_bold: bool = False
    is_struck: bool = False
    color: str = ""  # of its type and its fill, in any notation
    unshown: str = ""  # what it shows that a card can't

    def with_part(self, part: "Emphasis") -> "Emphasis":
        """A cell's own, with what one run of its text adds. A bold word doesn't make the cell bold."""
        if not (part.is_struck or part.unshown):  # as nearly every cell is
            return self
        return self._replace(is_struck=self.is_struck or part.is_struck, unshown=self.unshown or part.unshown)


def styled_row(
    number: int, cells: list[str], spoilt: dict[int, str], is_hidden: bool, fonts: dict[int, Emphasis]
) -> Row:
    """`fonts` are those of its cells that are not plain."""
    if not fonts:
        return Row(number, number, cells, "", spoilt, is_hidden)
    struck = tuple(index for index, font in fonts.items() if font.is_struck)
    bold = tuple(index for index, font in fonts.items() if font.is_bold)
    colors = {index: font.color for index, font in fonts.items() if font.color}
    unshown = {index: font.unshown for index, font in fonts.items() if font.unshown}
    return Row(number, number, cells, "", spoilt, is_hidden, bold=bold, struck=struck, colors=colors, unshown=unshown)


def hidden_span(first: int, columns: int) -> range:
    return range(max(first, 0), min(first + columns, _MOST_HIDDEN))


def fill_merged(rows: list[Row], first: int, last: int, column: int, budget: Budget) -> None:
    """A cell merged downwards holds for each of its rows."""
    top, end = (bisect_left(rows, number, key=lambda row: row.number) for number in (first, last + 1))
    if top < end and rows[top].number == first and column < len(rows[top].cells):
        text = rows[top].cells[column]
        for row in rows[top + 1 : end]:
            padding = [""] * (column + 1 - len(row.cells))
            budget.spend(row.line, 1 + len(padding), len(text))
            row.cells.extend(padding)
            row.cells[column] = text

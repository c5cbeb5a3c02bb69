"""Rows of text: what every imported format is read into."""

from collections.abc import Iterable
from typing import NamedTuple

from cranium_cards import limits
from cranium_cards.problems import InputError, Place, Rule

UNREADABLE = Rule("unreadable", "error", "A file to import is damaged, or in a format that can't be read.")

NO_RESULT = "a formula has no saved result; open the workbook and save it again, or type the text"

ROWS_TO_HEADINGS = 30  # how far down the headings may stand
MOST_ROWS = limits.CARDS + ROWS_TO_HEADINGS
MOST_COLUMNS = 16_384  # as in Excel
MOST_CELLS = 20 * limits.CARDS
TOO_MANY_CELLS = "more rows or columns than the limit of 200,000 cards can fill; delete those that hold no cards"


class Row(NamedTuple):
    number: int  # as a spreadsheet counts
    line: int  # as an editor counts
    cells: list[str]
    flaw: str = ""


class Table(NamedTuple):
    rows: list[Row]  # without the empty ones
    name: str = ""
    is_hidden: bool = False


def unreadable(place: Place, message: str) -> InputError:
    return InputError([UNREADABLE.at(place, message)])


class Budget:
    """Counts a file's rows and cells as they are read, so that a huge one is refused early."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.rows = self.cells = self.characters = 0

    def keep(self, rows: Iterable[Row]) -> list[Row]:
        return [row for row in rows if self.admits(row)]

    def spend(self, line: int, cells: int, characters: int) -> None:
        self.cells += cells
        if self.cells > MOST_CELLS:
            raise limits.LimitError(Place(self.file, line), TOO_MANY_CELLS)
        self.characters += characters
        if self.characters > limits.FILE_BYTES:
            raise limits.LimitError(Place(self.file, line), f"unpacked, {limits.FILE_TOO_LARGE}")

    def admits(self, row: Row) -> bool:
        """False for an empty row."""
        self.spend(row.line, len(row.cells), sum(map(len, row.cells)))
        if not row.flaw and not any(map(str.strip, row.cells)):
            return False
        self.rows += 1
        if self.rows > MOST_ROWS:
            raise limits.LimitError(Place(self.file, row.line), limits.TOO_MANY_CARDS)
        return True

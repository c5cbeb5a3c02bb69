"""Rows of text: what every imported format is read into."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from types import MappingProxyType
from typing import NamedTuple

from cranium_cards import limits
from cranium_cards.problems import InputError, Place, Problem, Rule

UNREADABLE = Rule("unreadable", "error", "A file to import is damaged, or in a format that can't be read.")

NO_RESULT = "a formula has no saved result; open the workbook and save it again, or type the text"

NOWHERE = -1
ROWS_TO_HEADINGS = 30  # how far down the headings may stand
MOST_ROWS = limits.CARDS + ROWS_TO_HEADINGS
MOST_COLUMNS = 16_384  # as in Excel
MOST_CELLS = 20 * limits.CARDS
TOO_MANY_CELLS = "more rows or columns than the limit of 200,000 cards can fill; delete those that hold no cards"


class Row(NamedTuple):
    number: int  # as a spreadsheet counts; 0 for headings that are not a row of the file
    line: int  # as an editor counts
    cells: list[str]
    flaw: str = ""
    spoilt: Mapping[int, str] = MappingProxyType({})  # what is wrong with single cells, which matters if they are used
    is_hidden: bool = False
    groups: str = ""  # the headings that it stands under, as a JSON list
    bold: tuple[int, ...] = ()  # the places of such cells, in a workbook
    struck: tuple[int, ...] = ()  # likewise, of those that are wholly or partly struck through
    colors: Mapping[int, str] = MappingProxyType({})  # of type and fill, where they are not plain; only to compare
    unshown: Mapping[int, str] = MappingProxyType({})  # what single cells show that no card can, with the cure
    origins: Sequence[int] = ()  # where its cells stand in the file, if they were moved

    def cell(self, index: int) -> str:
        return self.cells[index].strip() if index < len(self.cells) else ""

    def padded(self, width: int) -> list[str]:
        return [*self.cells, *[""] * (width - len(self.cells))]

    def picked(self, indexes: Sequence[int]) -> "Row":
        """With only those cells, in that order."""
        places = {old: new for new, old in enumerate(indexes)}
        return self._replace(
            cells=[self.cells[index] if index < len(self.cells) else "" for index in indexes],
            spoilt={places[index]: flaw for index, flaw in self.spoilt.items() if index in places},
            bold=tuple(places[index] for index in self.bold if index in places),
            struck=tuple(places[index] for index in self.struck if index in places),
            colors={places[index]: color for index, color in self.colors.items() if index in places},
            unshown={places[index]: what for index, what in self.unshown.items() if index in places},
            origins=indexes,
        )

    def merged(self, indexes: Sequence[int], text: str) -> "Row":
        """With that text in the first of those cells, and nothing in the others."""
        new = dict.fromkeys(indexes, "") | {indexes[0]: text}
        flaws = {indexes[0] if index in new else index: flaw for index, flaw in self.spoilt.items()}
        cells = [new.get(index, cell) for index, cell in enumerate(self.padded(indexes[0] + 1))]
        struck = tuple(indexes[0] if index in new else index for index in self.struck)
        return self._replace(cells=cells, spoilt=flaws, struck=struck)

    def column_in_file(self, index: int) -> int:
        return (self.origins[index] if index < len(self.origins) else index) + 1


class Framing(NamedTuple):
    """What a sheet does to a picture, in this order."""

    crop: tuple[float, ...] = (0, 0, 0, 0)  # off its left, top, right and bottom
    is_in_points: bool = False  # or else in shares of its sides
    is_mirrored: bool = False
    is_flipped: bool = False  # top to bottom
    turns: int = 0  # quarters, clockwise


class Embedded(NamedTuple):
    """A picture in or over a workbook's cell."""

    row: int
    column: int  # NOWHERE if it belongs to no cell
    suffix: str  # empty if the workbook only links to it
    data: bytes
    framing: Framing = Framing()
    is_covered: bool = False  # a shape lies on it


class Table(NamedTuple):
    rows: list[Row]  # without the empty ones
    name: str = ""
    is_hidden: bool = False
    hidden_columns: Container[int] = ()
    answers: str = ""  # how they point to the choices, if the shape settles that
    is_html: bool = False
    is_text: bool = False  # --separator can split its lines
    is_paired: bool = False  # it is written as pairs are, so two columns are a prompt and its answer
    is_made_out: bool = False  # its columns were told from how lines of text are typed
    is_joined: bool = False  # a reader put its cells together from parts, so those are no sign of a misreading
    sign: str = ""  # that parts its lines, if a comma or the like could do so too
    lacks_headings: bool = False
    has_typed_headings: bool = False  # they are no keys of records, though they have no number either
    note: str = ""
    unread: Sequence[str] = ()  # keys with much text under them, beside those that hold the cards
    pictures: Sequence[Embedded] = ()
    doubts: Sequence[Problem] = ()
    marked: Sequence[Row] = ()  # as stored, those with struck or unshown cells, if the rows were built anew
    strikes_by_rule: bool = False  # a conditional format; the file doesn't record which cells it holds for

    def rebuilt_from(self, stored: "Table") -> "Table":
        """Its cells have moved, so nothing tells whose the pictures and the marks are."""
        return self._replace(
            pictures=[each._replace(column=NOWHERE) for each in stored.pictures],
            hidden_columns=(),
            strikes_by_rule=stored.strikes_by_rule,
            marked=stored.marked or [row for row in stored.rows if row.struck or row.unshown],
        )

    def noted(self, note: str) -> "Table":
        return self._replace(note=f"{self.note} {note}".strip())

    def doubted(self, doubt: Problem) -> "Table":
        return self._replace(doubts=(*self.doubts, doubt))


@dataclass(frozen=True)
class Source:
    file: str
    format: str
    tables: Sequence[Table]
    encoding: str = ""
    separator: str = ""
    doubts: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()


def filled_columns(rows: Iterable[Row]) -> set[int]:
    return {index for row in rows for index, cell in enumerate(row.cells) if cell and not cell.isspace()}


def with_headings(headings: Sequence[str], rows: Iterable[Row], file: str) -> Table:
    """Without the headings of columns that are empty."""
    first, *body = Budget(file).keep(chain([Row(0, 1, list(headings))], rows))
    names = [name if any(row.cell(index) for row in body) else "" for index, name in enumerate(headings)]
    return Table([first._replace(cells=names), *body])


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
        if not (row.flaw or row.spoilt) and not any(map(str.strip, row.cells)):
            return False
        self.rows += 1
        if self.rows > MOST_ROWS:
            raise limits.LimitError(Place(self.file, row.line), limits.TOO_MANY_CARDS)
        return True

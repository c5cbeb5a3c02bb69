"""What the user said about a file, and the ways in which an import answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cranium_cards.problems import InputError, Place, Rule
from cranium_cards.tables.words import folded

AMBIGUOUS = Rule("ambiguous", "error", "A file to import can be read in more than one way, or doesn't fit a flag.")
NO_CARDS = Rule("no-cards", "error", "A file to import has no row that makes a card.")
BAD_ROW = Rule("bad-row", "warning", "A row makes no card, and was not imported.")
SKIPPED_SHEET = Rule("skipped-sheet", "warning", "A sheet of a workbook was not imported.")
GUESSED_COLUMNS = Rule("guessed-columns", "warning", "What a column holds was told from its cells, and may be wrong.")
LOST_MEDIA = Rule("lost-media", "warning", "A picture or a sound of an import was left out, or is not found.")
SHOWN_SECRET = Rule("shown-secret", "warning", "An imported picture that everyone sees may give the answer away.")
DOUBTFUL_UPDATE = Rule("doubtful-update", "warning", "An update changes cards in a way that may not be meant.")

SPREAD = "spread"
READINGS = TEXT, LETTER, FROM_0, FROM_1, FIRST = "text", "letter", "from-0", "from-1", "first"


@dataclass(frozen=True)
class Request:
    kind: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)  # a heading or a column's number, to a field
    values: Mapping[str, str] = field(default_factory=dict)  # for cells that are empty or missing
    encoding: str | None = None
    separator: str | None = None  # empty for none
    has_headings: bool | None = None
    sheets: tuple[str, ...] = ()
    keep_entities: bool = False
    answers: str | None = None  # one of READINGS
    markup: str | None = None  # convert or keep
    hidden_rows: str | None = None  # skip or keep
    each_cell: bool = False
    ignore: tuple[str, ...] = ()  # rules whose warnings are not wanted
    as_it_stands: bool = False  # its cells are not rearranged; on the command line, naming a column says so

    @property
    def answers_first(self) -> bool:
        return self.answers == FIRST

    def maps(self, heading: str, index: int) -> bool:
        return any(name == str(index + 1) or (heading and folded(name) == folded(heading)) for name in self.columns)


def ambiguous(place: Place, message: str) -> InputError:
    return InputError([AMBIGUOUS.at(place, message)])

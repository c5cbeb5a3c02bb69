"""A table's rows, and what each of its columns holds."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cranium_cards.problems import Place, Problem
from cranium_cards.tables.headings import CONTENT, field_named
from cranium_cards.tables.readers.delimited import SEPARATOR_NAMES
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.words import folded
from cranium_cards.wording import as_typed, excerpt

CHOICE_FIELDS = ("choices", "wrong")
REARRANGE = "give each card a row of its own, under the headings Question and Answer, or Text"
_SAFE_IN_ANY_SHELL = re.compile(r"[\w -]{1,30}")


def texts_in(card: Mapping[str, Any], part: str) -> list[str]:
    value = card.get(part, [])
    return value if isinstance(value, list) else [value]


class Made(NamedTuple):
    card: dict[str, Any]
    line: int

    def texts(self, part: str) -> list[str]:
        return texts_in(self.card, part)


@dataclass(eq=False)
class Column:
    index: int
    heading: str
    field: str = ""  # empty if it is ignored
    label: str = ""
    is_mapped: bool = False

    def __str__(self) -> str:
        return excerpt(self.heading, 30) if self.heading else f"column {self.index + 1}"


@dataclass
class Layout:
    table: Table
    place: Place
    above: list[Row]
    headings: Row | None
    rows: list[Row]
    columns: list[Column]
    doubts: list[Problem] = field(default_factory=list)
    is_one_of_several: bool = False  # then a flag for its columns or headings would change the other sheets too

    @property
    def name(self) -> str:
        return self.table.name

    @property
    def is_typed(self) -> bool:
        """No heading of the file's own says where the cards start, and that a cell is one whole part of a card."""
        return self.table.is_made_out or not self.headings or (self.table.is_text and not self.headings.number)

    def having(self, *fields: str) -> list[Column]:
        return [column for column in self.columns if column.field in fields]

    def texts(self, column: Column) -> list[str]:
        """Those of its cells that are not empty."""
        return [text for row in self.rows if (text := row.cell(column.index))]

    def marked_cells(self) -> list[tuple[Row, int]]:
        """Those that would print, and are struck through or show what no card can."""
        printed = {column.index for column in self.having(*CONTENT, *CHOICE_FIELDS)}
        rows = self.table.marked or [row for row in self.rows if row.struck or row.unshown]
        cells = ((row, index) for row in rows for index in sorted({*row.struck, *row.unshown}))
        return [(row, index) for row, index in cells if self.table.marked or index in printed]

    def telling_cells(self, row: Row) -> tuple[str, ...]:
        """Without its running number, level or points, which may be another card's answer."""
        own = {column.index for column in self.having(*CONTENT, "id")}
        return tuple(cell for index, cell in enumerate(row.cells) if index in own or not cell.strip().isdecimal())

    def guessed(self, *fields: str) -> list[Column]:
        """A flag for one part of a card ends all guessing, so a cure names these too."""
        return [c for c in self.having(*fields) if not (c.is_mapped or field_named(c.heading)[0])]

    def map_flags(self, fields: Iterable[tuple[Column, str]]) -> str:
        """As they are typed."""
        pairs = (f"{self._name_of(column)}={field}" for column, field in fields)
        flags = " ".join(f'--map "{pair}"' if " " in pair else f"--map {pair}" for pair in pairs)
        return f"{separator_flag(self.table.sign)} {flags}" if flags and self.table.sign else flags

    def _name_of(self, column: Column) -> str:
        is_shared = sum(folded(other.heading) == folded(column.heading) for other in self.columns) > 1
        is_usable = _SAFE_IN_ANY_SHELL.fullmatch(column.heading) and not column.heading.startswith("-")
        return column.heading if is_usable and not is_shared else str(column.index + 1)


def separator_flag(sign: str) -> str:
    return f"--separator {SEPARATOR_NAMES.get(sign) or as_typed(sign)}"

"""A column that an editor has replaced with another, and left in the sheet under its usual heading."""

import re
from collections.abc import Iterator

from cranium_cards.problems import Problem
from cranium_cards.tables.fields import IGNORED
from cranium_cards.tables.headings import CONTENT, field_named, is_aside
from cranium_cards.tables.layout import CHOICE_FIELDS, Column, Layout
from cranium_cards.tables.request import GUESSED_COLUMNS
from cranium_cards.tables.texts import is_wording, mostly
from cranium_cards.tables.words import folded, meaning
from cranium_cards.wording import excerpt

_WORD = re.compile(r"[^\W_]+")
_VERSION = re.compile(r"(?i)v\d+")


def doubts_of_versions(layout: Layout) -> Iterator[Problem]:
    ignored = [column for column in layout.having("") if not column.is_mapped]
    for taken in (column for column in layout.having(*CONTENT) if not column.is_mapped):
        for other in ignored:
            if _is_called_newer(other, taken) or _stands_in_for_hidden(layout, other, taken):
                yield from _first_difference(layout, taken, other)


def _is_called_newer(column: Column, taken: Column) -> bool:
    """Such as "Revised question". By itself, a word like "Updated" heads dates or ticks."""
    words = _WORD.findall(column.heading)
    rest = [word for word in words if not (meaning("revisions", word) or _VERSION.fullmatch(word))]
    name = " ".join(rest)
    return 0 < len(rest) < len(words) and (folded(name) == folded(taken.heading) or field_named(name)[0] == taken.field)


def _stands_in_for_hidden(layout: Layout, column: Column, taken: Column) -> bool:
    """Hosts also hide their answers from the players, so a hidden column alone is no sign."""
    if not _is_hidden(layout, taken) or _is_hidden(layout, column) or abs(column.index - taken.index) > 1:
        return False
    are_worded = [mostly(map(is_wording, layout.texts(each))) for each in (column, taken)]
    is_varied = 2 * len(set(layout.texts(column))) > len(layout.rows)
    return is_varied and are_worded[0] == are_worded[1] and not is_aside(column.heading)


def _is_hidden(layout: Layout, column: Column) -> bool:
    return layout.rows[0].column_in_file(column.index) - 1 in layout.table.hidden_columns


def _first_difference(layout: Layout, taken: Column, other: Column) -> Iterator[Problem]:
    row = next((row for row in layout.rows if row.cell(other.index) not in ("", row.cell(taken.index))), None)
    if not row or all(meaning("flags", text) for text in layout.texts(other)):
        return
    if layout.is_one_of_several or any(each.cell(taken.index) and not each.cell(other.index) for each in layout.rows):
        cure = "move the new texts over the old ones"
    else:
        kept = [(column, column.field) for column in layout.guessed(*CONTENT, *CHOICE_FIELDS) if column is not taken]
        cure = f"to take those, give {layout.map_flags([(taken, IGNORED), (other, taken.field), *kept])}"
    name = f"the hidden column {taken}" if _is_hidden(layout, taken) else str(taken)
    what = f"{name} was taken, though {other} may be newer, and has {excerpt(row.cell(other.index))}"
    flags = f"--ignore {GUESSED_COLUMNS.id}" if layout.is_one_of_several else layout.map_flags([(other, IGNORED)])
    confirm = f"or to leave them out, give {flags}"
    yield GUESSED_COLUMNS.at(layout.place._replace(line=row.line), f"{what}; {cure}; {confirm}")

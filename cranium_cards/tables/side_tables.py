"""A small table of counts or a list of categories beside the cards, whose headings may be ours too."""

from collections.abc import Iterator

from cranium_cards.problems import Problem
from cranium_cards.tables.fields import IGNORED
from cranium_cards.tables.headings import CONTENT
from cranium_cards.tables.layout import CHOICE_FIELDS, Column, Layout
from cranium_cards.tables.request import GUESSED_COLUMNS
from cranium_cards.wording import listing

_MOST_BLOCKS = 10


def doubts_of_side_tables(layout: Layout) -> Iterator[Problem]:
    if not (layout.headings and layout.headings.number):
        return
    for block in _blocks(layout.columns)[:_MOST_BLOCKS]:
        used = [column for column in block if column.field not in ("", "notes") and not column.is_mapped]
        has_cards = any(column.field in (*CONTENT, *CHOICE_FIELDS) for column in block)
        if used and not has_cards and _is_its_own(layout, block, used):
            what = f"{listing(used[:6])} went to the cards from beyond an empty column, and may be another table"
            yield GUESSED_COLUMNS.at(layout.place, f"{what}; {_cure(layout, used)}")


def _cure(layout: Layout, used: list[Column]) -> str:
    if layout.is_one_of_several:
        return f"if it is, give it other headings; or if it is theirs, give --ignore {GUESSED_COLUMNS.id}"
    drop = layout.map_flags((column, IGNORED) for column in used)
    keep = layout.map_flags((column, column.field) for column in used)
    return f"if it is, give {drop}; or if it is theirs, {keep}"


def _blocks(columns: list[Column]) -> list[list[Column]]:
    blocks: list[list[Column]] = []
    for column in columns:
        if not blocks or blocks[-1][-1].index + 1 < column.index:
            blocks.append([])
        blocks[-1].append(column)
    return blocks


def _is_its_own(layout: Layout, block: list[Column], used: list[Column]) -> bool:
    """It fills its rows from the top, and then ends well before the cards do or has one of their headings again."""
    filled = [any(row.cell(column.index) for column in block) for row in layout.rows]
    if not (filled[0] and all(filled[: sum(filled)])):
        return False
    headings = {column.heading for column in layout.columns if column not in block}
    return 1 < sum(filled) < 0.75 * len(filled) or any(column.heading in headings for column in used)

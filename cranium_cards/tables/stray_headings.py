"""Single lines that became cards, though they look like a title, a heading or a remark."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from cranium_cards.tables.headings import CONTENT, field_named
from cranium_cards.tables.layout import CHOICE_FIELDS, Layout
from cranium_cards.tables.line_patterns import LINE_PATTERN
from cranium_cards.tables.readers.category_lines import listed, possible_categories
from cranium_cards.tables.readers.frames import frame_of
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row
from cranium_cards.tables.texts import (
    WAYS_OF_WRITING,
    is_grouping,
    is_words,
    mostly,
    names_a_group,
)
from cranium_cards.tables.words import folded, meaning
from cranium_cards.wording import excerpt

_SAMPLE = 2000
_SURELY_SORTED = 8  # rows
_FEWEST_ALIKE = 4
_HALF_MARKED = re.compile(r"^#[^\W\d]|[ \w][-–;]$")


def doubt_of_headings(layout: Layout, cards: Sequence[Mapping[str, Any]], request: Request) -> str:
    if request.has_headings is not None:
        return ""
    keep = f"--ignore {LINE_PATTERN.id}" if layout.is_one_of_several else "--no-headings"
    if layout.headings:
        texts = layout.having("text")
        if len(texts) != 1 or texts[0].is_mapped or request.separator is not None or request.each_cell:
            return ""
        if layout.headings.number:
            return _last_remark(layout, layout.map_flags([(texts[0], "text")]))
        if not layout.table.is_text:
            return _above_headings(cards)
        return _above_headings(cards) or _unmarked_heading(layout.rows) or _last_remark(layout)
    if request.separator is None and not request.columns and (names := possible_categories(layout.rows)):
        cure = "" if layout.is_one_of_several else "to make tags of just these, give --headings; or "
        cure += f"put # before every heading; or to keep them, {keep}"
        return f"{listed(names)} became cards, but may be headings; {cure}"
    if request.separator is None and (message := _last_remark(layout, keep)):
        return message
    if _starts_with_title(layout):
        cure = (
            "delete it"
            if layout.is_one_of_several
            else "to leave it out, give --headings; or put # before every heading"
        )
        cure += f"; or to keep it, {keep}"
        return (
            f"{excerpt(layout.rows[0].cell(layout.columns[0].index))} became a card, but looks like a heading; {cure}"
        )
    return ""


def _above_headings(cards: Sequence[Mapping[str, Any]]) -> str:
    size = next((index for index, card in enumerate(cards) if "tags" in card), 0)
    if len(cards) < 5 or not size or not all("tags" in card for card in cards[size:]):
        return ""
    if size < 3:
        return (
            f"{excerpt(cards[0]['text'])} became a card, but looks like a title; delete it, or move it below a heading"
        )
    cure = "if it is a card, take off its signs; or else put a heading above the first cards too"
    return f"{excerpt(cards[size]['tags'][0])} became a heading, though {size} cards have none above them; {cure}"


def _unmarked_heading(rows: Sequence[Row]) -> str:
    """In an outline: one that lacks the sign that the other headings have."""
    turns = sum(row.cell(1) != below.cell(1) for row, below in pairwise(rows))
    within = [(row, below) for row, below in pairwise(rows[:-1]) if row.cell(1) == below.cell(1)]
    set_off = [below for row, below in within if below.number > row.number + 1]
    framed = [below for _, below in within if all(frame_of(below.cell(0))) or _HALF_MARKED.search(below.cell(0))]
    for odd in (framed, set_off):
        if 0 < len(odd) <= turns and all(map(_may_name, odd)):
            cure = "if it is one, put `# ` before it; or to keep it, give --no-headings"
            return f"{excerpt(odd[0].cell(0))} became a card, but looks like a heading; {cure}"
    return ""


def _may_name(row: Row) -> bool:
    return row.cell(0).count(" ") < 4 and not row.cell(0).endswith((".", "!", "?"))


def _last_remark(layout: Layout, silencer: str = "--no-headings") -> str:
    """It stands apart below a list, and is written otherwise."""
    rows, texts = [row for row in layout.rows if not row.flaw], layout.having("text")
    if not texts or len(rows) < 3 or rows[-1].number <= rows[-2].number + 1:
        return ""
    last, *others = (row.cell(texts[0].index) for row in reversed(rows[-_SAMPLE:]))
    if not last:
        return ""
    is_sentence = last.endswith(("!", ".")) and not mostly((text.endswith(("!", ".", "?")) for text in others), 0.2)
    is_bare = last[-1:].islower() and last[0].islower() and not any(t[:1].islower() or t[-1:].isalpha() for t in others)
    is_wordy = last.count(" ") > 1 + max(text.count(" ") for text in others)
    is_labelled = ": " in last and not any(": " in text for text in others)
    if is_sentence or is_bare or is_wordy or is_labelled or _is_unlike_the_rest([last, *others]):
        cure = f"delete it; or if it is a card, give {silencer}"
        return f"{excerpt(last)} became a card, but looks like a remark; {cure}"
    return ""


def _starts_with_title(layout: Layout) -> bool:
    rows = layout.rows[:_SAMPLE]
    if len(rows) < 4:
        return False
    cells = ([row.cell(column.index) for row in rows] for column in layout.columns)
    if not layout.having(*CHOICE_FIELDS) and any(map(_is_unlike_the_rest, cells)):
        return True
    if any(rows[0].cell(column.index) for column in layout.columns[1:]):
        return False
    first = rows[0].cell(layout.columns[0].index)
    gaps = [below.number > row.number + 1 for row, below in pairwise(rows)]
    is_key = meaning("preamble", first) or meaning("names", first) or meaning("things", first) == "title"
    is_name = field_named(first)[0] in (*CONTENT, *CHOICE_FIELDS) or names_a_group(first) or is_key
    is_sort = first.istitle() and meaning("groups", first.rpartition(" ")[2])
    is_title = (
        first.count(" ") < 7 and first[-1:] not in ".?!" and any(meaning("wrappers", word) for word in first.split())
    )
    top = [folded(row.cell(layout.columns[0].index))[:1] for row in rows[:_SURELY_SORTED]]
    is_out_of_order = len(top) == _SURELY_SORTED and top != sorted(top) and top[1:] == sorted(top[1:])
    is_out_of_order = is_out_of_order and not mostly(row.cell(0).endswith((".", "?", "!")) for row in rows)
    is_apart = " " in first and gaps[0] and not any(gaps[1:])
    is_capital = first[:1].isupper() and mostly((row.cell(layout.columns[0].index)[:1].islower() for row in rows), 0.7)
    is_sentence_case = " " in first and first[1:].islower() and first[-1].isalpha()  # unlike a name
    return bool(is_name or is_sort) or is_title or is_out_of_order or is_apart or (is_capital and is_sentence_case)


def _is_unlike_the_rest(texts: Sequence[str]) -> bool:
    """A word or two, written otherwise than all below it; or the one value that doesn't come again."""
    first, *rest = texts
    if not (is_words(first) or first.isdecimal()) or first.count(" ") > 1 or len(rest) < _FEWEST_ALIKE:
        return False
    is_alone = (
        len(rest) > _SURELY_SORTED and is_grouping(rest) and first not in rest and min(Counter(rest).values()) > 1
    )
    return is_alone or any(all(test(text) != test(first) for text in rest) for test in WAYS_OF_WRITING)

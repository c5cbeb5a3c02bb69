"""Many short cards a line, between commas or dots. A name before them, with a colon or above, is their category."""

import re
from collections.abc import Sequence

from cranium_cards.tables.cells import Listed
from cranium_cards.tables.readers.outline import entries
from cranium_cards.tables.readers.plain_list import filled
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import are_clues, is_question
from cranium_cards.tables.words import meaning
from cranium_cards.wording import excerpt

FORMAT = "lists with commas"

_NAMED = re.compile(r"(?:([^,:]{1,40}):\s+)?(.*)")
_IN_BRACKETS = re.compile(r"([^,:(]{1,40}) \([^,:()]{1,30}: ([^()]*)\)")  # as in "Beach (don't say: sand, sea)"
_NAME = re.compile(r"[^\W\d][\w &'’-]{0,39}")
_DOT = re.compile(r"(?<=\S) [•·] (?=\S)")
_WIDE_LIST = re.compile(r"(\w{1,8})： ?(?:\w{1,8}、){2}")
_SURELY_A_LIST = 8
_LONGEST_LIST = 5000  # characters
_SHORT = 20


def read(lines: Sequence[str], file: str) -> Table | None:
    # This comma parts clauses too, so only a usual category tells a list from a riddle.
    if any((wide := _WIDE_LIST.match(line)) and meaning("groups", wide[1]) for line in lines[:50]):
        lines = [line.replace("：", ": ").replace("、", ",") for line in lines]
    if not any(line.count(",") > 1 or _DOT.search(line) for line in lines[:50]):
        return None
    if not any("," in line for line in lines):
        lines = [_DOT.sub(", ", line) for line in lines]
    lines = _joined_to_their_names(_unwrapped(lines))
    lists = [(entry, match) for entry in entries(lines) if (match := _named(entry.text))]
    title = lists.pop(0)[0].text if lists[2:] and not {",", ":"} & {*lists[0][0].text} and lists[1][1][1] else ""
    note = f"Left out {excerpt(title)}, above the first list." if title else ""
    sizes = [match[2].count(",") + 1 for _, match in lists]
    if not lists or any(is_question(entry.text) or '"' in entry.text or ";" in entry.text for entry, _ in lists):
        return None
    are_named = len(lists) > 1 and all(match[1] or entry.tags for entry, match in lists) and min(sizes) > 2
    is_long = len(lists) == 1 and sizes[0] >= _SURELY_A_LIST
    if not (are_named or is_long) or sum(len(match[2]) for _, match in lists) > _SHORT * sum(sizes):
        return None
    if all(match[1] for _, match in lists) and are_clues({match[1]: match[2].split(",") for _, match in lists}):
        cards = (
            Row(entry.line, entry.line, [match[1], Listed.of(map(str.strip, match[2].split(",")))], groups=entry.tags)
            for entry, match in lists
        )
        return with_headings(("Text", "List"), cards, file).noted(note)
    rows = (
        Row(entry.line, entry.line, [text, match[1] or entry.tags])
        for entry, match in lists
        for text in match[2].split(",")
        if text.strip()
    )
    return with_headings(("Text", "Category"), rows, file).noted(note)


def _named(text: str) -> re.Match[str] | None:
    return _IN_BRACKETS.fullmatch(text) or _NAMED.fullmatch(text)


def _unwrapped(lines: Sequence[str]) -> Sequence[str]:
    """A named list that ends in a comma goes on in the next line."""
    joined, start = list(lines), 0
    for index, line in enumerate(lines[1:], 1):
        is_open = len(joined[start]) < _LONGEST_LIST and ": " in joined[start] and joined[start].rstrip().endswith(",")
        if is_open and line.lstrip()[:1].isalnum() and ":" not in line:
            joined[start], joined[index] = f"{joined[start].rstrip()} {line.strip()}", ""
        else:
            start = index
    return joined


def _joined_to_their_names(lines: Sequence[str]) -> Sequence[str]:
    """If every other line is a name, and the next its list."""
    every = filled(lines)
    names, lists = every[::2], every[1::2]
    if len(names) != len(lists) or not all(_NAME.fullmatch(name.text) for name in names):
        return lines
    if not all(each.text.count(",") > 1 and ":" not in each.text for each in lists):
        return lines
    joined = {each.number: f"{name.text}: {each.text}" for name, each in zip(names, lists, strict=True)}
    return [joined.get(number, "") for number in range(1, len(lines) + 1)]

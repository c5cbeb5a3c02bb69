"""The names of a typed quiz's rounds, which often have no mark."""

from bisect import bisect
from collections.abc import Mapping, Sequence

from cranium_cards.tables.cells import Listed
from cranium_cards.tables.headings import field_named
from cranium_cards.tables.readers.labels import label_of
from cranium_cards.tables.readers.outline import heading_in, without_bullet
from cranium_cards.tables.readers.plain_list import Line, filled
from cranium_cards.tables.table import Table
from cranium_cards.tables.texts import SAMPLE_ROWS, is_wording, may_ask
from cranium_cards.tables.words import folded
from cranium_cards.wording import excerpt, short_listing

TRUE_OR_FALSE = folded("True or false?")  # a title, though it asks
_MOST_WORDS = 6


def with_marked_titles(lines: Sequence[str]) -> Sequence[str]:
    """Line for line, with `# ` before each."""
    every = filled(lines[:SAMPLE_ROWS])
    titles = titles_in(lines) | {
        line.number: line.text.strip("#* ").rstrip("?")
        for line, first, second, third in zip(every, every[1:], every[2:], every[3:], strict=False)
        if folded(line.text) == TRUE_OR_FALSE and first.text.startswith("1. ")
        if third.text.startswith("3. ") or not second.text.startswith("2. ")  # else they are its two choices
    }
    return [f"# {titles[number]}" if number in titles else line for number, line in enumerate(lines, 1)]


def under_titles(table: Table, titles: Mapping[int, str]) -> Table:
    """Each row tagged with the nearest above it."""
    places = sorted(titles)
    rows = [
        row._replace(groups=Listed.of(titles[at] for at in places[: bisect(places, row.line)][-1:]))
        for row in table.rows
    ]
    names = short_listing(excerpt(titles[place], 20) for place in places)
    return table._replace(rows=rows).noted(f"Took {names} for headings.")


def titles_in(lines: Sequence[str]) -> dict[int, str]:
    """By line. They stand above a few questions only, and above the first."""
    every = filled(lines)
    first = next((index for index, line in enumerate(every[:SAMPLE_ROWS]) if _opens_question(line.text)), 0)
    if not first:
        return {}
    asking = [_opens_question(line.text) for line in every]
    titles: dict[int, str] = {}
    for index in reversed(range(len(every) - 1)):
        is_above = asking[index + 1] or index + 1 in titles
        if is_above and not asking[index] and (name := _name_in(every[index], index < first)):
            titles[index] = name
    rounds = [index for index in titles if asking[index + 1]]
    if not rounds or min(titles) > first or 2 * len(rounds) > sum(asking):
        return {}
    if len(rounds) == 1 and not heading_in(every[rounds[0]].text):
        return {}
    return {every[index].number: name for index, name in titles.items()}


def _opens_question(text: str) -> bool:
    return may_ask(without_bullet(text)) or label_of(text) == "q"


def _name_in(line: Line, is_at_top: bool) -> str:
    text = line.text
    if text.count(" ") >= _MOST_WORDS or not is_wording(text):
        return ""
    if heading := heading_in(text):
        is_left_empty = text.endswith(":") and field_named(heading.name)[0] in ("answer", "explanation", "notes")
        return "" if is_left_empty and not (line.is_set_off or is_at_top) else heading.name
    is_part = not (line.is_set_off or is_at_top) or label_of(text) or text[0].isdecimal() or text.endswith((".", ","))
    return "" if is_part else text.strip("-*=_ ")

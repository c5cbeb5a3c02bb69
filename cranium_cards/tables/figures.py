"""A column of numbers beside a list of words may be the other side of its cards: years, say, or numerals."""

import re
from collections.abc import Iterator

from cranium_cards.problems import Problem
from cranium_cards.tables.fields import IGNORED
from cranium_cards.tables.guessing_lists import FEWEST_ROWS, names_the_card
from cranium_cards.tables.headings import CONTENT, field_named, has_aside, is_aside, names_an_id
from cranium_cards.tables.layout import CHOICE_FIELDS, Column, Layout
from cranium_cards.tables.texts import SAMPLE_ROWS, are_ranks, mostly, names_a_group
from cranium_cards.tables.unknown_headings import names_a_side
from cranium_cards.tables.unused import UNUSED_TEXT
from cranium_cards.tables.words import meaning

_FIGURE = re.compile(r"[-−+]?\d[\d.,:/'’ –-]*%?|(?=.{,24}$)(?:.* )?(?:\d{4}|\d+ (?:BCE?|AD|CE)|AD \d+)")
_YEARS = range(1002, 2100)  # ids may start at 1000 or 1001


def unused_figures(layout: Layout) -> Iterator[Problem]:
    contents = layout.having(*CONTENT, *CHOICE_FIELDS)
    if [column.field for column in contents] not in (["text"], ["answer"]) or contents[0].is_mapped:
        return
    spare = [column for column in layout.having("") if _is_unexplained(column) and layout.texts(column)]
    if len(spare) == 1 and _may_be_a_side(layout, spare[0], contents[0]):
        pair = sorted((*spare, *contents), key=lambda column: column.index)
        asked, turned = (layout.map_flags(zip(each, ("prompt", "answer"), strict=True)) for each in (pair, pair[::-1]))
        what = f"the numbers under {spare[0]} were left out, so each card has only its {contents[0]}"
        cure = f"if {pair[1]} is the answer, give {asked}; or if {pair[0]} is, {turned}"
        drop = layout.map_flags([(spare[0], IGNORED)])
        yield UNUSED_TEXT.at(layout.place, f"{what}; {cure}; or to leave them out, {drop}")


def _is_unexplained(column: Column) -> bool:
    heading = column.heading
    if heading.lower() == "date":  # of an event, as likely as of the row
        return not column.is_mapped
    is_about_the_card = is_aside(heading) or has_aside(heading) or names_an_id(heading)
    return bool(heading) and not (column.is_mapped or is_about_the_card or field_named(heading)[0])


def _may_be_a_side(layout: Layout, figures: Column, words: Column) -> bool:
    texts = layout.texts(figures)[:SAMPLE_ROWS]
    rows = min(len(layout.rows), SAMPLE_ROWS)
    if rows < FEWEST_ROWS or 2 * len(set(texts)) <= rows or not mostly(map(_FIGURE.fullmatch, texts), 0.8):
        return False
    # Beside `Word` or `Film`, the words are plainly the cards.
    is_named = names_the_card(words.heading) or names_a_group(words.heading) or meaning("things", words.heading)
    are_cards = bool(field_named(words.heading)[0] or is_named)
    if names_a_side(figures.heading):
        return True
    if not meaning("numerals", figures.heading):
        return not (are_cards or _count_up(texts))
    if figures.index < words.index:
        is_only_a_number = meaning("numbers", figures.heading) and (_count_up(texts) or are_ranks(texts))
        return bool(meaning("languages", words.heading)) or not is_only_a_number
    return not (are_cards and _count_up(texts))


def _count_up(texts: list[str]) -> bool:
    """As running numbers do, though the rows were sorted and a few deleted."""
    numbers = {int(text) for text in (each.rstrip(".") for each in texts) if text.isdecimal() and len(text) < 10}
    return mostly(number + 1 in numbers for number in numbers) and min(numbers) not in _YEARS

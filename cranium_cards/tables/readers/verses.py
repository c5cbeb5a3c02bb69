"""Riddles of any length that end in a question, each with its answer on the next line."""

from collections.abc import Iterator, Sequence

from cranium_cards.tables.readers.labels import label_of
from cranium_cards.tables.readers.outline import heading_in, without_bullet
from cranium_cards.tables.readers.plain_list import Line
from cranium_cards.tables.readers.riddles import verses_in
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import is_grouping, is_long, mostly

FORMAT = "riddles"

_MARKS = ("?", "？")
_FEWEST = 3
_SAMPLE_LINES = 400


def read(lines: Sequence[str], file: str) -> Table | None:
    sample = list(_riddles(lines[:_SAMPLE_LINES]))
    whole = list(filter(_is_answered, sample))
    if len(whole) < max(_FEWEST, 0.8 * len(sample)) or not mostly(riddle[2:] for riddle in whole):
        return None
    # A short line above the question is a number or a category.
    are_verses = mostly((line.text.count(" ") > 2 for riddle in whole for line in riddle[:-2]), 0.8)
    if not are_verses or mostly(is_long(riddle[-1].text) for riddle in whole):
        return None
    # Other readers know headings, labels, categories and answers in brackets.
    riddles = list(_riddles(lines))
    if any(heading_in(line.text) or label_of(line.text) for riddle in riddles for line in riddle[:-1]):
        return None
    if mostly(riddle[-1].text[0] in "([" for riddle in whole) or is_grouping([riddle[0].text for riddle in whole]):
        return None
    return with_headings(("Question", "Answer"), map(_row, riddles), file)


def _riddles(lines: Sequence[str]) -> Iterator[list[Line]]:
    """The answer may stand apart."""
    riddle: list[Line] = []
    for block in verses_in(lines):
        if riddle and (block[1:] or not _is_answered(riddle + block)):
            yield riddle
            riddle = []
        riddle += block
    if riddle:
        yield riddle


def _is_answered(riddle: Sequence[Line]) -> bool:
    return [line.text.endswith(_MARKS) for line in riddle[-2:]] == [True, False]


def _row(riddle: Sequence[Line]) -> Row:
    first, *rest = (line.text for line in riddle)
    if not _is_answered(riddle):
        flaw = "it needs a question mark at its end, and one line of answer below that"
        return Row(riddle[0].number, riddle[0].number, [first], flaw)
    return Row(riddle[0].number, riddle[0].number, ["\n".join([without_bullet(first), *rest[:-1]]), rest[-1]])

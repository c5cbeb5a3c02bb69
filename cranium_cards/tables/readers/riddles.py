"""Riddles in verse, each with its answer in brackets at the end."""

import re
from collections.abc import Sequence

from cranium_cards.tables.readers.outline import without_rules
from cranium_cards.tables.readers.plain_list import Line, paragraphs
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import mostly

FORMAT = "riddles"

_ANSWER = re.compile(r"(?:^|(?<=[.!?…]) +)[(\[]([^()\[\]]{1,60})[)\]]\.?$")
_MOST_LINES = 12
_SAMPLE_LINES = 400


def read(lines: Sequence[str], file: str) -> Table | None:
    sample = verses_in(lines[:_SAMPLE_LINES])
    are_answered = mostly(
        (len(verse) < _MOST_LINES and _answers_in(verse) == 1 and _split(verse) for verse in sample), 0.7
    )
    if len(sample) < 3 or not are_answered or not mostly(verse[1:] for verse in sample):
        return None
    return with_headings(("Question", "Answer"), map(_row, verses_in(lines)), file)


def verses_in(lines: Sequence[str]) -> list[list[Line]]:
    return paragraphs(without_rules(lines))


def _answers_in(verse: Sequence[Line]) -> int:
    return sum(bool(_ANSWER.search(line.text)) for line in verse)


def _split(verse: Sequence[Line]) -> list[str]:
    *above, last = (line.text for line in verse)
    answer = _ANSWER.search(last)
    return ["\n".join([*above, last[: answer.start()]]).strip(), answer[1]] if answer else []


def _row(verse: Sequence[Line]) -> Row:
    flaw = "it needs one answer in brackets, at its end, and an empty line after that"
    sides = _split(verse) if _answers_in(verse) == 1 else []
    return Row(verse[0].number, verse[0].number, sides or [verse[0].text], "" if sides else flaw)

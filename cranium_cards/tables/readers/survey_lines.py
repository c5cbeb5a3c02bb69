"""A typed survey: a question, and below it a line for each answer that ends in its points."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from cranium_cards.tables.answers import without_labels
from cranium_cards.tables.readers.outline import (
    heading_in,
    without_bullet,
    without_emphasis,
    without_lead,
    without_rules,
)
from cranium_cards.tables.readers.plain_list import Line, filled
from cranium_cards.tables.readers.surveys import NOTE, Scored, are_surveyed, as_answer, scored_texts
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import SAMPLE_ROWS, may_ask

FORMAT = "questions with survey answers"


class _Surveyed(NamedTuple):
    line: int
    question: str
    category: str
    below: list[str]

    def answers(self) -> Scored:
        return scored_texts(without_labels(self.below) or self.below)

    def row(self) -> Row:
        answer = as_answer(self.answers())
        flaw = "a line below it doesn't end in its points, as the other answers do; mend that" * bool(self.below)
        return Row(self.line, self.line, [self.question, answer, self.category], "" if answer else flaw)


def read(lines: Sequence[str], file: str) -> Table | None:
    if not are_surveyed([each.answers() for each in _questions(lines[:SAMPLE_ROWS])]):
        return None
    table = with_headings(("Question", "Answer", "Category"), (each.row() for each in _questions(lines)), file)
    return table._replace(is_joined=True, note=NOTE)


def _questions(lines: Sequence[str]) -> list[_Surveyed]:
    questions: list[_Surveyed] = []
    category = ""
    every = filled(without_rules(lines))
    for line, below in zip_longest(every, every[1:]):
        heading = heading_in(line.text)
        text = without_lead(without_emphasis(without_bullet(heading.name if heading else line.text)))
        if heading and not (may_ask(text) or line.text.endswith(":") or _is_an_answer(below)):
            category = text
        elif heading or not questions or questions[-1].category != category or _opens(line, text, questions[-1]):
            questions.append(_Surveyed(line.number, text, category, []))
        else:
            questions[-1].below.append(text)
    return questions


def _is_an_answer(line: Line | None) -> bool:
    """Then the heading above it is its question, such as `## Things in a kitchen`."""
    if not line or heading_in(line.text):
        return False
    text = without_emphasis(without_bullet(line.text))
    return bool(scored_texts([text])) and not may_ask(text)


def _opens(line: Line, text: str, above: _Surveyed) -> bool:
    """An empty line may also stand between a question and its answers."""
    return may_ask(text) or (line.is_set_off and bool(above.below or not scored_texts([text])))

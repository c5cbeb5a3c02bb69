"""A sheet may have a second column of answers: the right ones beside a player's, or a few corrections."""

import re
from collections.abc import Iterator, Sequence

from cranium_cards.problems import Problem
from cranium_cards.tables.answers import is_reference
from cranium_cards.tables.cells import json_list
from cranium_cards.tables.fields import IGNORED
from cranium_cards.tables.headings import field_named
from cranium_cards.tables.layout import CHOICE_FIELDS, Column, Layout
from cranium_cards.tables.request import GUESSED_COLUMNS
from cranium_cards.tables.texts import are_ranks, is_long, is_wording, mostly
from cranium_cards.tables.words import folded, meaning, vocabulary
from cranium_cards.wording import excerpt

_SENTENCE = re.compile(r"\w,? (?>\S+[.!])\W*$|!")


def marking_columns(layout: Layout, rivals: Sequence[Column]) -> list[Column]:
    """Such as "Correct answer", if it is filled in throughout and often agrees with the other, as no tally does."""
    named = filter(_is_called_right, rivals)
    full = (column for column in named if len(layout.texts(column)) == max(len(layout.texts(c)) for c in rivals))
    worded = (column for column in full if not mostly(map(is_reference, layout.texts(column))))
    return [column for column in worded if any(_agree(layout, column, each) for each in rivals if each is not column)]


def tallies_among(layout: Layout, rivals: Sequence[Column]) -> list[Column]:
    """With no choices to point to, a column headed Correct beside worded answers counts those who knew them."""
    tallies = [column for column in rivals if _is_called_right(column) and are_ranks(layout.texts(column))]
    has_words = any(mostly(map(is_wording, layout.texts(column))) for column in rivals)
    return tallies if has_words and not layout.having(*CHOICE_FIELDS) else []


def _is_called_right(column: Column) -> bool:
    stems = [stem for stem, verdict in vocabulary("qualifiers").items() if verdict == "right"]
    return any(stem in folded(column.heading) for stem in stems)


def key_beside_prose(layout: Layout, rivals: Sequence[Column]) -> list[Column]:
    """Such as `correctIndex`, where the column headed Answer explains at length and is never among the choices."""
    keys = [column for column in rivals if mostly(map(is_reference, layout.texts(column)), 0.9)]
    others = [column for column in rivals if column not in keys]
    offers = {
        folded(text)
        for column in layout.having("choices")
        for cell in layout.texts(column)
        for text in json_list(cell) or [cell]
    }
    are_prose = mostly(is_long(text) and folded(text) not in offers for each in others for text in layout.texts(each))
    return keys if offers and are_prose else []


def doubts_of_answers(layout: Layout) -> Iterator[Problem]:
    """A letter, a tick or a longer explanation beside the answer doesn't contradict it."""
    for taken in (column for column in layout.having("answer") if not column.is_mapped):
        for column in (column for column in layout.having("") if _may_correct(layout, column, taken)):
            for row in layout.rows:
                answer, other = row.cell(taken.index), row.cell(column.index)
                if _is_plain(answer) and _is_plain(other) and not _overlap(answer, other):
                    what = f"the answer {excerpt(answer)} was taken from {taken}, though {column} has {excerpt(other)}"
                    cure = f"put the right ones there; or if they are, give {layout.map_flags([(taken, 'answer')])}"
                    yield GUESSED_COLUMNS.at(layout.place._replace(line=row.line), f"{what}; {cure}")


def doubts_of_feedback(layout: Layout) -> Iterator[Problem]:
    """What an app says to a wrong answer may stand under a key such as `incorrectResponse`."""
    answers, wrong = layout.having("answer"), layout.having("wrong")
    if len(answers) != 1 or len(wrong) != 1 or wrong[0].is_mapped:
        return
    remarks, rights = layout.texts(wrong[0]), layout.texts(answers[0])
    are_said = mostly(_SENTENCE.search(text) and not json_list(text) for text in remarks)
    if are_said and (not mostly(map(_SENTENCE.search, rights)) or mostly(("!" in text for text in rights), 0.3)):
        drop, keep = (layout.map_flags([(wrong[0], field)]) for field in (IGNORED, "wrong"))
        what = f"{wrong[0]} was taken for wrong answers, but {excerpt(remarks[0])} looks like a remark to the player"
        yield GUESSED_COLUMNS.at(layout.place, f"{what}; to leave it out, give {drop}; or if it is right, {keep}")


def _may_correct(layout: Layout, column: Column, taken: Column) -> bool:
    is_named = field_named(column.heading)[0] == "answer" or meaning("corrections", column.heading)
    is_sparse = 2 * len(layout.texts(column)) < len(layout.rows)
    return bool(is_named) and not column.is_mapped and (is_sparse or _agree(layout, column, taken))


def _agree(layout: Layout, one: Column, other: Column) -> bool:
    return mostly((row.cell(one.index) == row.cell(other.index) != "" for row in layout.rows), 0.25)


def _is_plain(text: str) -> bool:
    return bool(text) and not (is_reference(text) or is_long(text) or meaning("flags", text))


def _overlap(one: str, other: str) -> bool:
    return folded(one) in folded(other) or folded(other) in folded(one)

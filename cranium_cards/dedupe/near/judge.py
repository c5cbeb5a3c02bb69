"""Whether two questions ask for one fact. Weights are in rare names: each counts about 1."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from cranium_cards.cards import idea
from cranium_cards.dedupe.near.answers import are_compatible, is_guessable
from cranium_cards.dedupe.near.conflicts import are_opposed, fill_one_template, numbers_differ
from cranium_cards.dedupe.near.overlap import Overlap
from cranium_cards.dedupe.near.questions import Asked, weights
from cranium_cards.dedupe.near.words import Reader

_COVER = 0.66
_LIKENESS = 0.45
_WARY_COVER = 0.78  # where the answers agreeing proves little
_WARY_LIKENESS = 0.58
_CLOSE = 0.8  # where the answers tell nothing
_RARE = 0.55
_SUBJECT = 1.2  # enough to pin down what is asked about
_DETAIL = 0.3  # enough to change what is asked
_RIVAL = 3.5  # so much agreement outweighs a name that differs


class Verdict(NamedTuple):
    likeness: float
    reason: str


class Judge:
    def __init__(self, questions: Collection[Asked], reader: Reader) -> None:
        self.reader = reader
        self.weights = weights(questions, reader)
        self._answers = Counter(question.answer for question in questions)
        self._often = 4 + len(questions) / 5000

    def is_common(self, question: Asked) -> bool:
        """Whether its answer is one that unrelated questions have too."""
        return question.answer[0][0].isdigit() or self._answers[question.answer] > self._often

    def verdict(self, first: Asked, second: Asked) -> Verdict | None:
        """None if they are distinct."""
        fewest = min(len(first.terms), len(second.terms)) // (2 if is_guessable(first.answer) else 3)
        if len(set(first.terms).intersection(second.terms)) < fewest:
            return None
        if first.is_negative != second.is_negative or not are_compatible(first.answer, second.answer):
            return None
        overlap = Overlap(first, second, self.weights)
        if overlap.left or overlap.right:
            is_common = self.is_common(first) or self.is_common(second)
            if not _is_enough(overlap, first, second, is_common) or _is_vetoed(overlap, first, second, is_common):
                return None
        if are_opposed(first.words, second.words):
            return None
        return Verdict(overlap.likeness, _reason(overlap, first, second))


def _is_enough(overlap: Overlap, first: Asked, second: Asked, is_common: bool) -> bool:
    if is_guessable(first.answer) or asks_for_a_part(first, second) or asks_for_a_part(second, first):
        return overlap.likeness >= _CLOSE and overlap.less <= _DETAIL and not overlap.rival_names
    # Words of the answer are shared by any two questions about it.
    evidence = overlap.weigh(overlap.common.difference(first.answer, second.answer))
    if evidence < (_SUBJECT if overlap.less > _DETAIL else _SUBJECT * 2 / 3) and overlap.likeness < 0.7:
        return False
    shorter, longer = sorted((len(first.answer), len(second.answer)))
    if is_common or longer > 2 * shorter:
        return overlap.cover >= _WARY_COVER and overlap.likeness >= _WARY_LIKENESS
    return overlap.cover >= _COVER and overlap.likeness >= _LIKENESS


def asks_for_a_part(part: Asked, whole: Asked) -> bool:
    """Its answer is an item of the other's list, or what is left of a title that its own question gives away."""
    rest = set(whole.answer).difference(part.answer)
    if len(part.answer) >= len(whole.answer):
        return False
    return whole.items > part.items or bool(rest.intersection(part.terms).difference(whole.terms))


def _is_vetoed(overlap: Overlap, first: Asked, second: Asked, is_common: bool) -> bool:
    """Each has something that the other lacks, and it is more than wording."""
    rivals = overlap.rival_names
    if rivals and (is_common or overlap.shared < max(2 * _SUBJECT, _RIVAL * rivals)):
        return True
    is_template = fill_one_template(first.words, second.words)
    # People date one song or film a year apart.
    is_pinned = overlap.weigh(overlap.common & overlap.names) >= _SUBJECT and not rivals and not is_template
    if numbers_differ(overlap.left, overlap.right, years_apart=int(is_pinned)):
        return True
    fewer, more = overlap.rare_words(_RARE)
    # One plain word for another, with a telling answer, is most often a synonym.
    return is_template and fewer > 0 and (rivals > 0 or is_common or more > 1 or overlap.cover < 0.7)


def _reason(overlap: Overlap, first: Asked, second: Asked) -> str:
    if overlap.left or overlap.right:
        return idea.REWORDED if overlap.likeness >= 0.75 else idea.SAME_FACT
    if overlap.has_slips:
        return idea.TYPO
    if first.words == second.words:
        return idea.SAME_QUESTION if first.answer == second.answer else idea.SAME_FACT
    return idea.ORDER if sorted(first.words) == sorted(second.words) else idea.REWORDED

"""A sentence model's opinion of questions whose answers agree, where their words alone don't show one fact."""

import re
from collections.abc import Iterator, Mapping, Set
from math import log

from cranium_cards.cards import idea
from cranium_cards.cards.idea import Idea
from cranium_cards.dedupe.model import SentenceModel
from cranium_cards.dedupe.near.answers import are_compatible, is_guessable
from cranium_cards.dedupe.near.conflicts import are_opposed, fill_one_template, numbers_differ
from cranium_cards.dedupe.near.judge import Judge, Verdict, asks_for_a_part
from cranium_cards.dedupe.near.languages import ARTICLES, GRAMMAR, guess_language
from cranium_cards.dedupe.near.overlap import Overlap
from cranium_cards.dedupe.near.questions import Asked, with_surer_names
from cranium_cards.progress import Progress, reporting

# The closeness that a pair needs, and what raises or lowers it. docs/speed.md says how these were fitted.
_USUAL = 0.775
_FOR_UNEVEN_ANSWERS = 0.19
_FOR_A_TEMPLATE = 0.067
_FOR_A_COMMON_ANSWER = 0.031
_FOR_A_LONG_ANSWER = -0.043
_FOR_BACKGROUND = -0.067
_LEAST = 0.5
_OF_STATEMENTS = 0.85

# Weights, in rare names.
_SOME = 0.5
_NAMED = 1.0
_RIVAL = 2.0  # so much agreement outweighs a name that differs

_HALF = 0.5
_MOSTLY = 0.9
_DATE = re.compile(r"[12]\d{3}|\d*0s")


def _in_english(ideas: Mapping[int, Idea], language: str) -> set[int]:
    english = {index for index in ideas if language == "en" and _seems_english(ideas[index].question)}
    return set(ideas) if len(english) >= _MOSTLY * len(ideas) else english  # the rest are just terse


def _readable(ideas: Mapping[int, Idea], english: set[int], model: SentenceModel) -> set[int]:
    """To an English model, unrelated questions in Russian or Arabic look nearly as alike as rewordings."""
    known = english if model.is_english_only else set(ideas)
    model.passed_over.update(ideas[index].question for index in ideas if index not in known)
    model.passed_over.difference_update(ideas[index].question for index in known)  # its set is read again, as English
    return known


def _seems_english(text: str) -> bool:
    """A language that is not known is guessed to be English, so the words must say so too."""
    words = [word for word in re.findall(r"\w+", text.casefold()) if len(word) > 1]
    return guess_language([text]) == "en" and any(word in GRAMMAR["en"] or word in ARTICLES["en"] for word in words)


def meaning_verdicts(
    pairs: Set[tuple[int, int]],
    ideas: Mapping[int, Idea],
    questions: Mapping[int, Asked],
    judge: Judge,
    model: SentenceModel,
    progress: Progress,
) -> Iterator[tuple[int, int, Verdict]]:
    english = _in_english(ideas, judge.reader.language)
    known = _readable(ideas, english, model)
    pairs = {pair for pair in pairs if known.issuperset(pair)}
    others = known - english
    questions = {
        **questions,
        **{at: with_surer_names(questions[at], ideas[at].question, judge.reader) for at in others},
    }
    needs = {}
    for first, second in reporting(pairs, "Choosing pairs", len(pairs), progress):
        one, other = questions[first], questions[second]
        if one.is_negative == other.is_negative and are_compatible(one.answer, other.answer):
            if not english.issuperset((first, second)) and fill_one_template(one.words, other.words):
                continue  # only English opposites are known
            overlap = Overlap(one, other, judge.weights)
            if needed := _closeness_needed(one, other, overlap, judge.is_common(one) or judge.is_common(other)):
                needs[first, second] = needed, overlap.likeness
    # In order, a question's pairs come together, while the model still remembers it.
    for first, second in reporting(sorted(needs), "Reading for meaning", len(needs), progress):
        needed, likeness = needs[first, second]
        if model.closeness(ideas[first].question, ideas[second].question) >= needed:
            yield first, second, Verdict(likeness, idea.SAME_MEANING)


def _closeness_needed(first: Asked, second: Asked, overlap: Overlap, is_common: bool) -> float | None:
    """None if none will do: a model sees the topic, and hardly notices another name, number or opposite."""
    if are_opposed(first.words, second.words) or asks_for_a_part(first, second) or asks_for_a_part(second, first):
        return None
    evidence = overlap.weigh(overlap.common.difference(first.answer, second.answer))
    is_template = fill_one_template(first.words, second.words)
    rivals = overlap.rival_names
    if rivals and (is_template or evidence < _RIVAL * rivals * (2 if is_common else 1)):
        return None
    # People date one song or film a year apart.
    is_pinned = overlap.weigh(overlap.common & overlap.names) >= _NAMED and not rivals and not is_template
    if _figures_differ(overlap, years_apart=int(is_pinned)):
        return None
    if is_guessable(first.answer):
        # With "All of these", the fact is in the choices.
        is_statement = first.answer in (("true",), ("false",))
        is_alike = is_statement and overlap.likeness >= _HALF and not is_template and not rivals
        return _OF_STATEMENTS if is_alike else None
    if is_common and evidence < _SOME:
        return None
    shorter, longer = sorted((len(first.answer), len(second.answer)))
    needed = _USUAL + _FOR_UNEVEN_ANSWERS * (1 - shorter / longer) + _FOR_A_LONG_ANSWER * log(shorter)
    needed += _FOR_BACKGROUND * log(1 + overlap.more)
    if is_template:
        needed += _FOR_A_TEMPLATE
    if is_common:
        needed += _FOR_A_COMMON_ANSWER
    return max(needed, _LEAST)


def _figures_differ(overlap: Overlap, years_apart: int) -> bool:
    """Dates are compared with dates: "in 1977" and "number 67" are two details, not a disagreement."""
    for is_date in (True, False):
        left, right = ([t for t in own if bool(_DATE.fullmatch(t)) == is_date] for own in (overlap.left, overlap.right))
        if numbers_differ(left, right, years_apart):
            return True
    return False

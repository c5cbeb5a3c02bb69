"""A question and its answer as sets of stems, and what each stem weighs."""

import math
import re
import sys
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from cranium_cards.cards.idea import Idea
from cranium_cards.dedupe.near.languages import NEGATIONS, TRUTH, UNSPACED_GRAMMAR, UNSPACED_NEGATIONS
from cranium_cards.dedupe.near.words import Reader, pieces

_CAPITALISED = re.compile(r"(?<![.?!] )(?<=[ (\"“„«])[^\W\da-zа-я][\w'’.]*")
_TITLE = re.compile(r"[《『「〈]([^《『「〈》』」〉]+)")
# After an article, an inflected word or a number.
_GERMAN_NOUN = re.compile(r"(?:\b(?i:das|ein|[ai]m|zu[mr]|vom|beim|ins)|e[mnrs]?|\d) (?=([A-ZÄÖÜ]\w+))")
_VERDICT = re.compile(r"(true|false|yes|no|fact|fib)\s*(?:$|[:,.!;(–—-])", re.IGNORECASE)
_LIST = re.compile(", | and ")
_FILLER_WEIGHT = 0.2
_SMALL_SET = 2000


class Asked(NamedTuple):
    words: tuple[str, ...]
    terms: tuple[str, ...]  # stems, once each, without grammar words
    names: tuple[str, ...]  # those that are capitalised
    answer: tuple[str, ...]
    items: int  # in the answer, which may be a list
    is_negative: bool


def _terms(text: str, reader: Reader) -> tuple[str, ...]:
    words = reader.words(text if text.isascii() else UNSPACED_GRAMMAR.sub("", text) or text) or [" "]
    telling = [word for word in words if word not in reader.grammar] or words
    return tuple(dict.fromkeys(reader.meaning(piece) for word in telling for piece in pieces(word)))


def read_question(idea: Idea, reader: Reader) -> Asked:
    words = [sys.intern(piece) for word in reader.words(idea.question) for piece in pieces(word)]
    terms = _terms(idea.question, reader)
    capitalised = reader.words(" ".join(word for word in _CAPITALISED.findall(idea.question) if word[0].isupper()))
    if len(capitalised) >= len(words) - 1:
        capitalised = []
    proper = set(map(reader.meaning, capitalised)) - reader.filler
    names = tuple(term for term in terms if term in proper and not term[0].isdigit())
    if verdict := _VERDICT.match(idea.answer):  # an explanation may follow
        answer: tuple[str, ...] = (TRUTH.get(verdict[1].lower(), verdict[1].lower()),)
    else:
        answer = _terms(idea.answer, reader)
    # With a capital it is part of a title, unless it is shouted.
    negations = [
        word for word in words if word in NEGATIONS and (word not in capitalised or word.upper() in idea.question)
    ]
    is_negative = bool(negations) or any(sign in idea.question for sign in UNSPACED_NEGATIONS)
    return Asked(tuple(words), terms, names, answer, len(_LIST.split(idea.answer)), is_negative)


def with_surer_names(asked: Asked, text: str, reader: Reader) -> Asked:
    """For a model, which has no eye for them. Some scripts have no capitals, and German gives one to every noun."""
    titles = _TITLE.findall(text)
    nouns = _GERMAN_NOUN.findall(text) if reader.language == "de" else []
    titled, plain = ({term for each in texts for term in _terms(each, reader)} for texts in (titles, nouns))
    names = tuple(term for term in asked.terms if term in titled or (term in asked.names and term not in plain))
    return asked._replace(names=names)


def weights(questions: Collection[Asked], reader: Reader) -> dict[str, float]:
    """From 1 for a stem on two cards, down to 0. A small set counts as part of a larger one, so most weigh nearly 1."""
    counts = Counter(term for question in questions for term in question.terms)
    size = len(questions) + _SMALL_SET
    floor = max(2, size / 2500)
    rarity = {term: math.log(size / max(count, floor)) / math.log(size / floor) for term, count in counts.items()}
    return {term: min(weight, _FILLER_WEIGHT) if term in reader.filler else weight for term, weight in rarity.items()}

"""Tells a slip of the pen from another word, without a dictionary: the shorter the word, the fewer slips count."""

import re

from rapidfuzz.distance import OSA

from cranium_cards.dedupe.near.languages import LOOK_ALIKES

_DOUBLED = re.compile(r"(.)\1+")
_ALIKE = ("aeiouy", "ckq", "csz", "аоеиіяє")
_ROMAN = re.compile("[ivxlc]+")
_NUMERALS = frozenset("零一二两三四五六七八九十百千万")


def has_number(word: str) -> bool:
    return any(map(str.isdigit, word)) or bool(_ROMAN.fullmatch(word)) or not _NUMERALS.isdisjoint(word)


def sound(word: str) -> str:
    return _DOUBLED.sub(r"\1", word.replace("ph", "f").replace("ck", "k"))


def is_close(first: str, second: str) -> bool:
    """Enough where the rest of the card already agrees."""
    shorter = min(len(first), len(second))
    if shorter < 3 or max(len(first), len(second)) < 4:
        return False
    allowed = 2 if shorter >= 8 and first[:2] == second[:2] else 1
    if OSA.distance(first, second, score_cutoff=allowed) > allowed or has_number(first) or has_number(second):
        return False
    return first[0] == second[0] or shorter >= 7


def is_likely_typo(first: str, second: str, stem_length: int) -> bool:
    """Enough beside another word that agrees: swapped letters, or one dropped from a word that isn't short."""
    if OSA.distance(first, second, score_cutoff=1) != 1 or first[0] != second[0] or has_number(first + second):
        return False
    if not LOOK_ALIKES.isdisjoint((first, second)):
        return False
    if len(first) == len(second):
        return sorted(first) == sorted(second)
    return max(len(first), len(second)) >= 6 and stem_length >= 5


def is_typo(first: str, second: str, stem_length: int) -> bool:
    """Enough alone. `stem_length` is the longer stem's: an ending doesn't make "walking" a typo of "waking"."""
    length = max(len(first), len(second))
    if length < 5 or has_number(first) or has_number(second) or not LOOK_ALIKES.isdisjoint((first, second)):
        return False
    if sound(first) == sound(second):
        return stem_length >= 6 or sound(first)[-3:] != "ing"
    if OSA.distance(first, second, score_cutoff=1) > 1 or first[0] != second[0]:
        return False
    if len(first) != len(second):
        return length >= 7 and stem_length >= 6
    changed = [{a, b} for a, b in zip(first, second, strict=True) if a != b]
    if len(changed) == 2:  # swapped neighbours
        return first.isascii() or length >= 6
    is_long = stem_length >= (7 if first.isascii() else 6)  # the Russian stemmer cuts deeper
    return is_long and length >= (8 if any(changed[0] <= set(alike) for alike in _ALIKE) else 9)

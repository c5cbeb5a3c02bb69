"""Typed answers that give a letter and then say why: `Answer: B - it is too heavy to fly`."""

import re
from collections.abc import Sequence

from rapidfuzz.fuzz import ratio

from cranium_cards.cards.normalise import normalise
from cranium_cards.tables.answers import is_reference
from cranium_cards.tables.readers.written import Written
from cranium_cards.tables.texts import is_long

_EXPLAINED = re.compile(r"(?s)\(?([A-Ha-h])\)?(?:\.? *(?:[-–—]{1,2}|:) +(\S.*)|\. +(\S.*)| +\(([^()]+)\))")
_ALIKE = 60  # of 100
_OPENING = 25  # characters


def take_off_explanations(blocks: Sequence[Written]) -> None:
    """Only if that is the file's habit. In a few questions, the words may be a choice that was changed since."""
    offering = [block for block in blocks if block.choices[1:]]
    explained = [(block, parts) for block in offering if (parts := _letter_and_reason(block))]
    if 2 * sum(is_long(reason) for _, (_, reason) in explained) <= max(2, len(offering)):
        return
    for block, (letter, reason) in explained:
        block.answer, block.others["explanation"] = [letter], reason


def _letter_and_reason(block: Written) -> tuple[str, str] | None:
    """Not if the words are like a choice, or the letter is an initial, or they first name another than the letter's."""
    answer = "\n".join(block.answer)
    match = _EXPLAINED.fullmatch(answer)
    if not match or block.others.get("explanation") or is_reference(reason := match[match.lastindex or 0]):
        return None
    words, whole, choices = normalise(reason), normalise(answer), list(map(normalise, block.choices))
    if any(ratio(words, each) > _ALIKE or (" " in each and whole.startswith(each)) for each in choices):
        return None
    named = sorted(
        (place, index) for index, each in enumerate(choices) if (place := f" {words} ".find(f" {each} ")) >= 0
    )
    is_another = named and named[0][0] < _OPENING and "abcdefgh".index(match[1].lower()) != named[0][1]
    return None if is_another else (match[1], reason)

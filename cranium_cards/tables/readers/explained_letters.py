"""Typed answers that give a letter and then say why: `Answer: B - it is too heavy to fly`."""

import re
from collections.abc import Sequence

from rapidfuzz.fuzz import ratio

from cranium_cards.cards.normalise import normalise
from cranium_cards.tables.readers.written import Written
from cranium_cards.tables.texts import is_long

_EXPLAINED = re.compile(r"(?s)\(?([A-Ha-h])\)?(?:\.? *(?:[-–—]{1,2}|:) +(\S.*)|\. +(\S.*)| +\((.+)\))")
_ALIKE = 60  # of 100


def take_off_explanations(blocks: Sequence[Written]) -> None:
    """Only if that is the file's habit. In a few questions, the words may be a choice that was changed since."""
    offering = [block for block in blocks if block.choices[1:]]
    explained = [(block, parts) for block in offering if (parts := _letter_and_reason(block))]
    if 2 * sum(is_long(reason) for _, (_, reason) in explained) <= max(2, len(offering)):
        return
    for block, (letter, reason) in explained:
        block.answer, block.others["explanation"] = [letter], reason


def _letter_and_reason(block: Written) -> tuple[str, str] | None:
    """Not if the words are like a choice, or start with another than the letter's."""
    answer = "\n".join(block.answer)
    match = _EXPLAINED.fullmatch(answer)
    if not match or block.others.get("explanation"):
        return None
    reason, own = match[match.lastindex or 0], "abcdefgh".index(match[1].lower())
    words = normalise(reason)
    for index, choice in enumerate(map(normalise, block.choices)):
        is_like_it = max(ratio(words, choice), ratio(normalise(answer), choice)) > _ALIKE
        if is_like_it or (index != own and f"{words} ".startswith(f"{choice} ")):
            return None
    return match[1], reason

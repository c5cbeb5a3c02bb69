"""Signs that two similar questions ask different things."""

import re
from collections.abc import Sequence
from itertools import takewhile

from cranium_cards.dedupe.near.languages import CONTRASTS

_CONTRASTING = frozenset(word for line in CONTRASTS for side in line for word in side)
_DECADE = re.compile(r"\d{0,2}(\d)0s")
_YEAR = re.compile(r"[12]\d{3}")


def are_opposed(first: Sequence[str], second: Sequence[str]) -> bool:
    """One says "first" where the other says "last", or the like."""
    one, other = _CONTRASTING.intersection(first), _CONTRASTING.intersection(second)
    if not one or not other:
        return False
    for line in CONTRASTS:
        left, right = ({i for i, side in enumerate(line) if side & words} for words in (one, other))
        if left - right and right - left:
            return True
    return False


def numbers_differ(left: Sequence[str], right: Sequence[str], years_apart: int) -> bool:
    """Of the stems that each question has alone."""
    ones, others = ([term for term in terms if term[0].isdigit()] for terms in (left, right))
    return bool(ones and others) and not any(_agree(a, b, years_apart) for a in ones for b in others)


def _agree(first: str, second: str, years_apart: int) -> bool:
    if _YEAR.fullmatch(first) and _YEAR.fullmatch(second):
        return abs(int(first) - int(second)) <= years_apart
    decades = [_DECADE.fullmatch(term) for term in (first, second)]
    return any(decades) and first.rstrip("s")[-2:-1] == second.rstrip("s")[-2:-1]


def fill_one_template(first: Sequence[str], second: Sequence[str]) -> bool:
    """The words are the same but for one short stretch."""
    ends = zip(first, second, strict=False), zip(reversed(first), reversed(second), strict=False)
    same = sum(1 for pairs in ends for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    return same >= 0.6 * min(len(first), len(second))

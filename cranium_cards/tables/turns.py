"""Whether every other line of a list is written otherwise, as a word's translation or its meaning is."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise
from math import hypot

from cranium_cards.tables.texts import WAYS_OF_WRITING, mostly

_FEWEST_LINES = 8
_SAMPLE_LINES = 200
_BEYOND_CHANCE = 4.2  # standard deviations, which no shuffled list reached


def take_turns(texts: Sequence[str]) -> bool:
    turns = ([test(text) != test(below) for text, below in pairwise(texts)] for test in WAYS_OF_WRITING)
    return len(texts) >= _FEWEST_LINES and (any(mostly(each, 0.9) for each in turns) or _differ_in_spelling(texts))


def _differ_in_spelling(texts: Sequence[str]) -> bool:
    """Two languages favour different letters. In one list, two pairs would disagree on them as often as they agree."""
    spellings = list(map(_spelling, texts[:_SAMPLE_LINES]))
    pairs = [(first - second, second - first) for first, second in zip(spellings[::2], spellings[1::2], strict=False)]
    times = Counter(letters for pair in pairs for side in pair for letters in side)

    def weight(*shared: set[str]) -> float:
        return float(sum(times[letters] ** -0.5 for each in shared for letters in each))

    agreements = [
        weight(first & other_first, second & other_second) - weight(first & other_second, second & other_first)
        for (first, second), (other_first, other_second) in combinations(pairs, 2)
    ]
    return sum(agreements) > _BEYOND_CHANCE * hypot(*agreements)


def _spelling(text: str) -> set[str]:
    """Its letters, alone and in twos. Running numbers would take turns too."""
    letters = " " + "".join(sign for sign in text[:100].casefold() if not sign.isdecimal()) + " "
    return {*letters, *map("".join, pairwise(letters))}

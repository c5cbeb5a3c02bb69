"""How much of two questions is the same, by weight."""

from collections.abc import Iterable, Mapping
from math import fsum

from cranium_cards.dedupe.near.questions import Asked
from cranium_cards.dedupe.near.spelling import is_close, is_typo

_PLAIN_WEIGHT = 0.65  # a rewording changes plain words, and keeps names
_MOST_SLIPS = 20


class Overlap:
    def __init__(self, first: Asked, second: Asked, weights: Mapping[str, float]) -> None:
        self._weights = weights
        self.names = {*first.names, *second.names}
        self.common = set(first.terms).intersection(second.terms)
        self.left = [term for term in first.terms if term not in self.common]
        self.right = [term for term in second.terms if term not in self.common]
        self.has_slips = False
        self._forgive_slips()
        self.shared = self.weigh(self.common)
        self.less, self.more = sorted((self.weigh(self.left), self.weigh(self.right)))

    def _forgive_slips(self) -> None:
        for term in self.left[:_MOST_SLIPS]:
            for other in self.right[:_MOST_SLIPS]:
                # Names are often a letter apart: Iran and Iraq.
                if is_close(term, other) and (not {term, other} <= self.names or is_typo(term, other, len(term))):
                    self.left.remove(term)
                    self.right.remove(other)
                    self.common.add(term)
                    self.has_slips = True
                    break

    def weigh(self, terms: Iterable[str]) -> float:
        # fsum is exact, so the order of a set can't matter.
        return fsum(self._weights[term] * (1 if term in self.names else _PLAIN_WEIGHT) for term in terms)

    @property
    def cover(self) -> float:
        """The part of the lighter question that is in the other."""
        return self.shared / (self.shared + self.less) if self.shared else 0

    @property
    def likeness(self) -> float:
        """Dice's coefficient."""
        return self.shared / (self.shared + (self.less + self.more) / 2) if self.shared else 0

    @property
    def rival_names(self) -> float:
        """Nothing, unless each question has a name that the other lacks."""
        return min(self.weigh(self.names.intersection(own)) for own in (self.left, self.right))

    def rare_words(self, weight: float) -> list[int]:
        """How many each question has alone, the smaller count first."""
        return sorted(sum(self._weights[term] >= weight for term in own) for own in (self.left, self.right))

"""Statistics in constant memory. Every interval is at 95%."""

import math
import operator
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

_Z = 1.959964


class Interval(NamedTuple):
    low: float
    high: float


def wilson(hits: int, trials: int) -> Interval:
    share, pull = hits / trials, _Z**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    reach = _Z * math.sqrt(share * (1 - share) / trials + pull / (4 * trials)) / (1 + pull)
    return Interval(max(middle - reach, 0), min(middle + reach, 1))


def mean(counts: Counter[int]) -> float:
    return sum(value * times for value, times in counts.items()) / counts.total()


def percentile(counts: Counter[int], share: float) -> int:
    """The smallest value that at least this share doesn't exceed."""
    waiting = math.ceil(share * counts.total() - 1e-9)
    for value in sorted(counts):
        waiting -= counts[value]
        if waiting <= 0:
            break
    return value


@lru_cache(maxsize=4096)
def _sole_leader(scores: tuple[int, ...]) -> int | None:
    return scores.index(best) if scores.count(best := max(scores)) == 1 else None


def lead_changes(standings: Iterable[tuple[int, ...]]) -> int:
    """How often the sole lead passed from one side to another."""
    leaders = [side for side in map(_sole_leader, standings) if side is not None]
    return sum(map(operator.ne, leaders, leaders[1:]))


class Change(Struct, frozen=True):
    before: float
    after: float
    difference: float
    interval: Interval | None


class Difference:
    """The mean difference between pairs, such as two games from one seed."""

    def __init__(self) -> None:
        self.pairs = 0
        self.before = self.change = self.squares = 0.0

    def add(self, before: float, after: float) -> None:
        self.pairs += 1
        self.before += before
        self.change += after - before
        self.squares += (after - before) ** 2

    def mean(self) -> Change:
        before, change = self.before / self.pairs, self.change / self.pairs
        variance = max(self.squares - self.pairs * change**2, 0) / max(self.pairs - 1, 1)
        reach = _Z * math.sqrt(variance / self.pairs)
        interval = Interval(change - reach, change + reach) if self.pairs > 1 else None
        return Change(before, before + change, change, interval)

"""What a series of games shows. The attributes here are the keys of `playtest`'s JSON, in its order."""

import json
import math
from collections import Counter
from collections.abc import Iterable
from typing import Any, Final

from msgspec import Struct, to_builtins

from cranium_cards.playtest.findings import findings
from cranium_cards.playtest.simulate import Rival, Series
from cranium_cards.playtest.statistics import mean, percentile, wilson

CAVEAT = "Bots can estimate length, fairness and the supply of cards. They can't judge fun."
_BARS = 10


class Bar(Struct, frozen=True, rename={"first": "from", "last": "to"}):
    first: int
    last: int
    games: int


class Spread:
    def __init__(self, counts: Counter[int]) -> None:
        width = math.ceil((max(counts) - min(counts) + 1) / _BARS)
        spans = [range(first, first + width) for first in range(min(counts), max(counts) + 1, width)]
        self.mean: Final = mean(counts)
        self.median: Final = percentile(counts, 0.5)
        self.p90: Final = percentile(counts, 0.9)
        self.histogram: Final = tuple(Bar(span[0], span[-1], sum(counts[each] for each in span)) for span in spans)


class PileUse:
    def __init__(self, series: Series, pile: str) -> None:
        self.size: Final = series.setup.pile_sizes[pile]
        self.used: Final = mean(series.cards_used(pile))
        self.games_until_repeat: Final = self.size / self.used


class Comparison:
    def __init__(self, rival: Rival) -> None:
        self.rule: Final = rival.rule
        self.turns: Final = rival.turns.mean()
        self.minutes: Final = rival.minutes.mean()
        self.ties: Final = rival.ties.mean()
        self.wins: Final = tuple(wins.mean() for wins in rival.wins)
        self.capped: Final = rival.series.winners[()]


class Report:
    def __init__(self, deck: str, name: str, game: str, series: Series, rivals: Iterable[Rival]) -> None:
        setup, games = series.setup, series.games
        wins = [series.winners[side,] for side in range(len(setup.host.sides))]
        ties = sum(times for winners, times in series.winners.items() if len(winners) > 1)
        self.deck: Final = deck
        self.name: Final = name
        self.game: Final = game
        self.mode: Final = setup.mode
        self.games: Final = games
        self.seed: Final = series.seed
        self.turns: Final = Spread(series.turns)
        self.minutes: Final = Spread(series.minutes)
        self.sides: Final = setup.host.sides
        self.wins: Final = tuple(times / games for times in wins)
        self.win_intervals: Final = tuple(wilson(times, games) for times in wins)
        self.ties: Final = ties / games
        self.tie_interval: Final = wilson(ties, games)
        self.capped: Final = series.winners[()]
        self.lead_changes: Final = series.lead_changes / games
        self.never_score: Final = series.scoreless / games / len(wins)
        self.cards: Final = {pile: PileUse(series, pile) for pile in setup.pile_sizes}
        self.figures: Final = setup.tally.figures(games)
        self.findings: Final = tuple(findings(series))
        self.assumptions: Final = (*setup.assumptions(), CAVEAT)
        self.comparisons: Final = tuple(map(Comparison, rivals))


def report_as_json(report: Report, **additions: object) -> dict[str, Any]:
    """As plain dicts and lists. Additions that are None are left out."""
    fields = vars(report) | {key: value for key, value in additions.items() if value is not None}
    return dict(json.loads(json.dumps(fields, default=lambda value: to_builtins(value, enc_hook=vars))))

"""Many games by bots, boiled down as they are played."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence

from cranium_cards.engine.chance import seeded
from cranium_cards.engine.match import Match, State, play
from cranium_cards.playtest.setup import Setup
from cranium_cards.playtest.statistics import Difference, lead_changes
from cranium_cards.progress import Progress

_GAMES_BETWEEN_REPORTS = 50


class Series:
    """The games of one setup."""

    def __init__(self, setup: Setup[State, object], seed: str) -> None:
        self.setup, self.seed = setup, seed
        self.games = self.lead_changes = self.scoreless = 0
        self.turns: Counter[int] = Counter()
        self.minutes: Counter[int] = Counter()
        self.winners: Counter[tuple[int, ...]] = Counter()
        self._uses: defaultdict[tuple[int, ...], int] = defaultdict(int)
        self.luck = random.Random(seeded(seed))  # Python keeps `random()` the same across versions
        self._bot = setup.bot(self.luck.random)

    def cards_used(self, pile: str) -> Counter[int]:
        """How many games used how many of its cards."""
        index = list(self.setup.pile_sizes).index(pile)
        used: Counter[int] = Counter()
        for uses, games in self._uses.items():
            used[uses[index]] += games
        return used

    def next_match(self) -> Match[State, object]:
        return play(self.setup.host.engine, self._bot, f"{self.seed}/{self.games}")

    def play_one(self) -> None:
        state, events = self.next_match()
        seconds, cards_used, standings = self.setup.tally.watch(events)
        self.games += 1
        self.turns[state.turns] += 1
        self.minutes[round(seconds / 60)] += 1
        self.winners[state.winners] += 1
        self._uses[cards_used] += 1
        self.lead_changes += lead_changes(standings)
        self.scoreless += state.scores.count(0)
        self.last_state, self.last_minutes = state, seconds / 60


class Rival:
    """The games with a house rule, and how they differ from those without it."""

    def __init__(self, rule: str, series: Series) -> None:
        self.rule, self.series = rule, series
        self.turns, self.minutes, self.ties = Difference(), Difference(), Difference()
        self.wins = [Difference() for _ in series.setup.host.sides]

    def play_against(self, usual: Series) -> None:
        self.series.play_one()
        before, after = usual.last_state, self.series.last_state
        self.turns.add(before.turns, after.turns)
        self.minutes.add(usual.last_minutes, self.series.last_minutes)
        self.ties.add(len(before.winners) > 1, len(after.winners) > 1)
        for side, wins in enumerate(self.wins):
            wins.add(before.winners == (side,), after.winners == (side,))


def simulate(series: Series, rivals: Sequence[Rival], games: int, progress: Progress) -> None:
    for number in range(1, games + 1):
        for rival in rivals:
            rival.series.luck.setstate(series.luck.getstate())  # each pair of games starts with the same luck
        series.play_one()
        for rival in rivals:
            rival.play_against(series)
        if number % _GAMES_BETWEEN_REPORTS == 0:
            progress("Playing games", number, games)

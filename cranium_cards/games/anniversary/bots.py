"""Anniversary, played by bots. Like people, they know an activity's type before a coin is due, but not its question."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from statistics import fmean

from cranium_cards.engine.hosting import Piles
from cranium_cards.engine.match import Move, Player, Seating
from cranium_cards.games.anniversary import engine
from cranium_cards.games.anniversary.cards import COLORS, Activity
from cranium_cards.games.anniversary.engine import CHOOSE, FAILED, KEEP_COINS, SKIP, SPEND, SUCCEEDED, AnniversaryState
from cranium_cards.games.anniversary.host import ActivityBriefing, AnniversaryHost
from cranium_cards.games.anniversary.metrics import AnniversaryTally
from cranium_cards.games.anniversary.rules import PURPLE, REROLL, Coin, Rules
from cranium_cards.games.anniversary.track import HOME, NEXT_SPACE
from cranium_cards.playtest.model import UNRATED, Model, with_odds
from cranium_cards.playtest.setup import Luck, Setup

SKIPS_PER_DIFFICULTY = 0.015
WORTH_A_REROLL = 0.6  # of what a fresh roll promises
LATE = 12  # from this space on, a bonus coin is spent on anything

_WINS = Move(SUCCEEDED, 0), Move(SUCCEEDED, 1)
_CHOICES = {color: Move(CHOOSE, color) for color in COLORS}


class AnniversaryBots(Setup[AnniversaryState, engine.Event]):
    mode = "two teams"
    how_to_shorten = "Use easier activities, or give more `coins` or fewer `seconds` under `rules:`."

    def __init__(self, piles: Piles[ActivityBriefing], rules: Rules, seating: Seating, model: Model) -> None:
        self.host = host = AnniversaryHost(piles, rules, seating)
        self.cards = cards = host.cards
        self.rules, self.model, self.skills = rules, model, model.skills_of_teams(seating)
        self.tally, self.pile_sizes = AnniversaryTally(rules), {"cards": len(cards)}
        self.chances = {color: [model.chance(card[color], rules.seconds) for card in cards] for color in COLORS}
        self.skips = {color: [self._skip_chance(card[color]) for card in cards] for color in COLORS}
        self.by_team = [self._chances_with(skill) for skill in self.skills]
        self.by_type = {color: self._chances_by_type(color) for color in COLORS}
        self.by_color = {color: fmean(self.chances[color]) for color in COLORS}
        self.usual = fmean(self.by_color.values())
        self.best_color = [max(COLORS, key=lambda color: self._promise(space, color)) for space in range(HOME)]
        self.fresh_roll = [
            fmean(self._promise(space, self.best_color[space] if face == PURPLE else face) for face in rules.die)
            for space in range(HOME)
        ]

    def _skip_chance(self, activity: Activity) -> float:
        return self.model.skip_chance(activity, SKIPS_PER_DIFFICULTY * (activity.difficulty or UNRATED))

    def _chances_with(self, skill: float) -> dict[str, list[float]]:
        return {color: [with_odds(chance, skill) for chance in chances] for color, chances in self.chances.items()}

    def _chances_by_type(self, color: str) -> list[float]:
        names = [card[color].type_name for card in self.cards]
        grouped = defaultdict(list)
        for name, chance in zip(names, self.chances[color], strict=True):
            grouped[name].append(chance)
        means = {name: fmean(chances) for name, chances in grouped.items()}
        return [means[name] for name in names]

    def _promise(self, space: int, color: str) -> float:
        return self.by_color[color] * _worth(space, color)

    def bot(self, luck: Luck) -> Player[AnniversaryState]:
        coin = lru_cache(maxsize=1024)(self._coin)

        def decide(state: AnniversaryState, moves: Sequence[Move]) -> Move:
            phase = state.phase
            if phase == engine.ROLLING:
                return engine.ROLL
            if phase == engine.ATTEMPTING:
                return self._attempt(state, luck)
            if phase == engine.OFFERED:
                side, color = state.side, state.color
                return coin(state.scores[side], color, state.coins[side], self.by_type[color][state.seen[-1]])
            return _CHOICES[self.best_color[state.scores[state.side]]]

        return decide

    def _attempt(self, state: AnniversaryState, luck: Luck) -> Move:
        side, color, card = state.side, state.color, state.seen[-1]
        if luck() < self.skips[color][card]:
            return SKIP
        ours = luck() < self.by_team[side][color][card]
        theirs = self.cards[card][color].all_play and luck() < self.by_team[1 - side][color][card]
        if theirs and (not ours or luck() < 0.5):
            return _WINS[1 - side]
        return _WINS[side] if ours else FAILED

    def _coin(self, space: int, color: str, purse: tuple[Coin, ...], chance: float) -> Move:
        if REROLL in purse and chance * _worth(space, color) < WORTH_A_REROLL * self.fresh_roll[space]:
            return Move(SPEND, REROLL)
        if NEXT_SPACE[color][space] < HOME and (chance >= self.usual - 1e-9 or space >= LATE):
            bonus = max([coin for coin in purse if isinstance(coin, int)], default=0)
            return Move(SPEND, bonus) if bonus else KEEP_COINS
        return KEEP_COINS

    def assumptions(self) -> Iterator[str]:
        yield from self.model.assumptions(self.rules.seconds)
        yield "In an ALL PLAY each team has its own chance, and a coin toss decides if both would get it."
        yield "On purple a team picks the colour with the best chance times distance."
        if self.rules.coins:
            yield (
                f"It rerolls an activity that promises under {WORTH_A_REROLL:.0%} of a fresh roll, and spends bonus "
                f"coins on easier types of activity, or on any from space {LATE}."
            )
        yield f"It skips {SKIPS_PER_DIFFICULTY:.1%} of activities for each step of difficulty."


def _worth(space: int, color: str) -> int:
    """In spaces. Getting home is as good as the longest move."""
    target = NEXT_SPACE[color][space]
    return len(COLORS) if target == HOME else target - space

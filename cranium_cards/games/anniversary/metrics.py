"""What is counted in simulated games of Anniversary."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cranium_cards.engine.match import make
from cranium_cards.games.anniversary.cards import COLORS
from cranium_cards.games.anniversary.engine import Attempted, Drew, Event, Skipped, Spent
from cranium_cards.games.anniversary.rules import REROLL, Rules
from cranium_cards.games.anniversary.track import NEXT_SPACE
from cranium_cards.playtest.model import seconds_for
from cranium_cards.playtest.setup import Figure, Finding, Summary
from cranium_cards.playtest.statistics import wilson

LOPSIDED_SUCCESS = 0.15
LEAST_SHARE, MOST_SHARE = 0.125, 0.4


class AnniversaryTally:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.turns = dict.fromkeys(COLORS, 0)
        self.tries, self.successes = dict.fromkeys(COLORS, 0), dict.fromkeys(COLORS, 0)  # ALL PLAYs would blur these
        self.chains: Counter[int] = Counter()
        self.extra = self.bonus = self.bonus_coins = self.rerolls = self.reroll_gain = self.skips = 0

    def watch(self, events: Sequence[Event]) -> Summary:
        standings: list[tuple[int, ...]] = []
        scores: tuple[int, ...] = (0, 0)
        turns = cards = chain = 0
        color = refused = ""
        for event in events:
            if type(event) is Drew:
                cards += 1
                color = event.color
            elif type(event) is Attempted:
                turns += 1
                self.turns[color] += 1
                if refused:
                    space = scores[event.side]
                    self.reroll_gain += NEXT_SPACE[color][space] - NEXT_SPACE[refused][space]
                    refused = ""
                if event.all_play:
                    chain += 1
                else:
                    self.tries[color] += 1
                    self.successes[color] += event.journey is not None
                    if chain:
                        self.chains[chain] += 1
                        chain = 0
                if journey := event.journey:
                    self.extra += journey.extra
                    self.bonus += journey.bonus
                    standings.append(scores := event.scores)
            elif type(event) is Spent and event.coin == REROLL:
                refused = color
                self.rerolls += 1
            elif type(event) is Spent:
                self.bonus_coins += 1
            elif type(event) is Skipped:
                self.skips += 1
        if chain:
            self.chains[chain] += 1
        seconds = seconds_for(len(standings), turns - len(standings), self.rules.seconds)
        return make(Summary, (seconds, (cards,), standings))

    def figures(self, games: int) -> dict[str, Figure]:
        turns, chains = sum(self.turns.values()), self.chains
        shares = {color: self.turns[color] / turns for color in COLORS}
        success = {color: self.successes[color] / tries for color, tries in self.tries.items() if tries}
        reroll_gain = self.reroll_gain / max(self.rerolls, 1)
        return {
            "color_share": Figure("Turns by colour", shares, is_share=True),
            "color_success": Figure("Success by colour", success, is_share=True),
            "all_play": Figure("ALL PLAY turns", 1 - sum(self.tries.values()) / turns, is_share=True),
            "all_play_chains": Figure("Chains of 2 or more ALL PLAYs a game", (chains.total() - chains[1]) / games),
            "longest_chain": Figure("Longest chain", max(chains, default=0)),
            "extra_spaces": Figure("Extra spaces from landing on the other mover, a game", self.extra / games),
            "bonus_coins": Figure("Bonus coins spent a game", self.bonus_coins / games),
            "bonus_gain": Figure("Spaces that a bonus coin gains", self.bonus / max(self.bonus_coins, 1)),
            "rerolls": Figure("Rerolls spent a game", self.rerolls / games),
            "reroll_gain": Figure("Spaces that a reroll adds to the move on offer", reroll_gain),
            "skips": Figure("Skips a game", self.skips / games),
        }

    def findings(self) -> Iterator[Finding]:
        turns = sum(self.turns.values())
        for color in COLORS:
            low, high = wilson(self.turns[color], turns)
            if high < LEAST_SHARE or low > MOST_SHARE:
                message = f"{color.title()} is played on {self.turns[color] / turns:.0%} of turns, not about 25%."
                yield Finding("lopsided-color", "rules", message, "Even out the faces of the `die` under `rules:`.")
            yield from self._harder_or_easier(color)

    def _harder_or_easier(self, color: str) -> Iterator[Finding]:
        """A colour is lopsided if it stands apart from most others, so that one odd colour is one finding."""
        intervals = {each: wilson(self.successes[each], tries) for each, tries in self.tries.items() if tries}
        if color not in intervals:
            return
        low, high = intervals.pop(color)
        harder = sum(other.low - high > LOPSIDED_SUCCESS for other in intervals.values())
        easier = sum(low - other.high > LOPSIDED_SUCCESS for other in intervals.values())
        if 2 * max(harder, easier) > len(intervals):
            how, cure = ("harder", "easier") if harder > easier else ("easier", "harder")
            share = self.successes[color] / self.tries[color]
            message = f"{color.title()} is much {how} than the other colours: {share:.0%} of its attempts succeed."
            yield Finding("lopsided-color", "cards", message, f"Swap some {color} activities for {cure} ones.")

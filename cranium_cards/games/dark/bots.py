"""Dark, played by bots. The game has no choices, so they only decide who guesses."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from statistics import geometric_mean

from cranium_cards.cards.card import Card
from cranium_cards.engine.hosting import Briefing, Piles
from cranium_cards.engine.match import Move, Player, Seating
from cranium_cards.games.dark.cards import is_silent
from cranium_cards.games.dark.engine import MISSED, DarkState, Event
from cranium_cards.games.dark.host import DarkHost
from cranium_cards.games.dark.metrics import DarkTally
from cranium_cards.games.dark.rules import Rules
from cranium_cards.playtest.model import UNRATED, Model, with_odds
from cranium_cards.playtest.setup import Luck, Setup

SILENT_ODDS = 0.7
ODDS_PER_ACTION_DIFFICULTY = 0.8


class DarkBots(Setup[DarkState, Event]):
    def __init__(self, piles: Piles[Briefing], rules: Rules, seating: Seating, model: Model) -> None:
        self.rules, self.seating, self.model = rules, seating, model
        self.host = host = DarkHost(piles, rules, seating)
        self.tally = DarkTally(host.engine, list(map(is_silent, host.actions)))
        self.mode = f"{seating.players} players, {'in teams' if seating.teams else 'solo'}"
        self.pile_sizes = {"action": len(host.actions), "cranium": len(host.craniums)}
        target = "team_cards_to_win" if seating.teams else "cards_to_win"
        self.how_to_shorten = f"Lower `{target}` under `rules:`, or use easier cards."
        self.skills = model.skills_of_teams(seating) if seating.teams else model.skills_of_players(seating)
        self.chances = [model.chance(card, rules.seconds) for card in host.craniums]
        self.action_odds = [1.0 if model.success else _odds_of(card) for card in host.actions]
        if model.measured:  # the measured rates already hold what an average Action does
            usual = geometric_mean(self.action_odds)
            self.action_odds = [odds / usual for odds in self.action_odds]
        self.guessers = [self._guessers(side) for side in range(len(host.sides))]

    def _guessers(self, side: int) -> list[float]:
        """Running shares of the right guesses, in the order of the engine's moves."""
        if self.seating.teams:
            stolen = with_odds(self.model.steal, self.skills[1 - side] / self.skills[side])
            weights = [stolen, 1 - stolen] if side else [1 - stolen, stolen]
        else:
            weights = [skill for other, skill in enumerate(self.skills) if other != side]
        return [share / sum(weights) for share in accumulate(weights[:-1])]

    def bot(self, luck: Luck) -> Player[DarkState]:
        chances, action_odds, skills, guessers = self.chances, self.action_odds, self.skills, self.guessers

        def decide(state: DarkState, moves: Sequence[Move]) -> Move:
            side = state.side
            plain = chances[state.craniums[-1]]
            weighted = plain * action_odds[state.actions[-1]] * skills[side]
            chance = weighted / (weighted + 1 - plain)  # `with_odds`, without the call
            # One roll settles both questions, so that games on the same seed stay in step.
            roll = luck()
            return moves[1 + bisect(guessers[side], roll / chance)] if roll < chance else MISSED

        return decide

    def assumptions(self) -> Iterator[str]:
        yield from self.model.assumptions(self.rules.seconds)
        if not self.model.success:
            yield (
                f"The Cranium card sets the chance. No speaking multiplies the odds by {SILENT_ODDS}, "
                f"and each step of an Action's difficulty by {ODDS_PER_ACTION_DIFFICULTY}."
            )
        if self.seating.teams:
            yield f"Between equal teams, {self.model.steal:.0%} of right guesses are steals."
        else:
            yield "Any other player may be the guesser, in proportion to their skill."


def _odds_of(action: Card) -> float:
    steps = (action.difficulty or UNRATED) - UNRATED
    return (SILENT_ODDS if is_silent(action) else 1) * ODDS_PER_ACTION_DIFFICULTY**steps

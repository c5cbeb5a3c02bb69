"""Bots for Dark. The game has no choices, so they only decide who guesses."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from statistics import geometric_mean

from cranium_cards.cards.card import Card
from cranium_cards.engine.match import Move, Player
from cranium_cards.games.dark.cards import is_silent
from cranium_cards.games.dark.engine import MISSED, DarkEngine, State
from cranium_cards.playtest.model import UNRATED, Model, with_odds
from cranium_cards.playtest.setup import Luck

SILENT_ODDS = 0.7
ODDS_PER_ACTION_DIFFICULTY = 0.8


class Bots:
    def __init__(self, engine: DarkEngine, actions: Sequence[Card], craniums: Sequence[Card], model: Model) -> None:
        self.engine, self.model = engine, model
        table = engine.table
        self.skills = model.skills_of_teams(table) if table.teams else model.skills_of_players(table)
        self.chances = [model.chance(card, engine.rules.seconds) for card in craniums]
        self.action_odds = [1.0 if model.success else _odds_of(card) for card in actions]
        if model.measured:  # the measured rates already hold what an average Action does
            usual = geometric_mean(self.action_odds)
            self.action_odds = [odds / usual for odds in self.action_odds]
        self.guessers = [self._guessers(side) for side in range(engine.sides)]

    def _guessers(self, side: int) -> list[float]:
        """Running shares of the right guesses, in the order of the engine's moves."""
        if self.engine.table.teams:
            stolen = with_odds(self.model.steal, self.skills[1 - side] / self.skills[side])
            weights = [stolen, 1 - stolen] if side else [1 - stolen, stolen]
        else:
            weights = [skill for other, skill in enumerate(self.skills) if other != side]
        return [share / sum(weights) for share in accumulate(weights[:-1])]

    def player(self, luck: Luck) -> Player[State]:
        chances, action_odds, skills, guessers = self.chances, self.action_odds, self.skills, self.guessers

        def decide(state: State, moves: Sequence[Move]) -> Move:
            side = state.side
            plain = chances[state.craniums[-1]]
            weighted = plain * action_odds[state.actions[-1]] * skills[side]
            chance = weighted / (weighted + 1 - plain)  # `with_odds`, without the call
            # One roll settles both questions, so that games on the same seed stay in step.
            roll = luck()
            return moves[1 + bisect(guessers[side], roll / chance)] if roll < chance else MISSED

        return decide

    def assumptions(self) -> Iterator[str]:
        yield from self.model.assumptions(self.engine.rules.seconds)
        if not self.model.success:
            yield (
                f"The Cranium card sets the chance. No speaking multiplies the odds by {SILENT_ODDS}, "
                f"and each step of an Action's difficulty by {ODDS_PER_ACTION_DIFFICULTY}."
            )
        if self.engine.table.teams:
            yield f"Between equal teams, {self.model.steal:.0%} of right guesses are steals."
        else:
            yield "Any other player may be the guesser, in proportion to their skill."


def _odds_of(action: Card) -> float:
    return (SILENT_ODDS if is_silent(action) else 1) * ODDS_PER_ACTION_DIFFICULTY ** (
        (action.difficulty or UNRATED) - UNRATED
    )

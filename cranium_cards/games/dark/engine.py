"""Dark's rules. Cards are places in the deck's piles; a side is a player, or a team."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cranium_cards.engine.chance import Chance, pick_two, seeded
from cranium_cards.engine.match import Move, Seating, SeatingError, make
from cranium_cards.games.dark.rules import Rules

GUESSED = "guessed"  # by the side in the move's value
MISSED = Move("missed")

Cards = tuple[int, ...]


class State(NamedTuple):
    side: int
    turns: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    # Each holds the cards that are out of the pile. While the game goes on, the last is the one in play.
    actions: Cards
    craniums: Cards
    discards: tuple[tuple[int, int], ...]  # an Action and a Cranium card, from each turn that nobody got
    recycled: tuple[int, int]  # for each pile, how many of the discards have gone back into it
    chance: Chance


class Performed(NamedTuple):
    turn: int
    side: int
    action: int
    cranium: int
    guesser: int | None
    scores: tuple[int, ...]


class Reshuffled(NamedTuple):
    pile: str


class RanOut(NamedTuple):
    pile: str


Event = Performed | Reshuffled | RanOut


class DarkEngine:
    def __init__(self, actions: int, craniums: int, rules: Rules, table: Seating) -> None:
        if table.teams:
            table.require_teams()
        elif table.players < 3:
            raise SeatingError("a solo game needs 3 players or more, since two would always score together")
        self.sizes, self.rules, self.table = (actions, craniums), rules, table
        self.sides = 2 if table.teams else table.players
        self.target = rules.team_cards_to_win if table.teams else rules.cards_to_win
        self._moves = [
            (MISSED, *(Move(GUESSED, other) for other in range(self.sides) if table.teams or other != side))
            for side in range(self.sides)
        ]

    def start(self, seed: str) -> State:
        action, cranium, chance = pick_two(seeded(seed), self.sizes[0], (), self.sizes[1], ())
        return make(State, (0, 0, (0,) * self.sides, (), (action,), (cranium,), (), (0, 0), chance))

    def moves(self, state: State) -> Sequence[Move]:
        return () if state.winners else self._moves[state.side]

    def performer(self, turn: int) -> int:
        """The seat that performs on a turn, counted from 0. A team's members take turns."""
        if not self.table.teams:
            return turn % self.sides
        members = self.table.team_members(turn % 2)
        return members[turn // 2 % len(members)]

    def advance(self, state: State, move: Move) -> tuple[State, Sequence[Event]]:
        side, turns, scores, winners, actions, craniums, discards, recycled, chance = state
        guesser: Any = move.value
        if guesser is None:
            discards += ((actions[-1], craniums[-1]),)
        else:
            points = list(scores)
            points[side] += 1
            points[guesser] += 1
            scores = tuple(points)
            if points[side] >= self.target or points[guesser] >= self.target:
                winners = self._winners(scores, side, guesser)
        events: list[Event] = [make(Performed, (turns, side, actions[-1], craniums[-1], guesser, scores))]
        action_count, cranium_count = self.sizes
        if not winners and (len(actions) == action_count or len(craniums) == cranium_count):
            actions, craniums, recycled = self._refill(actions, craniums, discards, recycled, events)
            if len(actions) == action_count or len(craniums) == cranium_count:
                winners = _leaders(scores)
        if not winners:
            action, cranium, chance = pick_two(chance, action_count, actions, cranium_count, craniums)
            actions += (action,)
            craniums += (cranium,)
            side = (side + 1) % self.sides
        return make(State, (side, turns + 1, scores, winners, actions, craniums, discards, recycled, chance)), events

    def _winners(self, scores: tuple[int, ...], performer: int, guesser: int) -> tuple[int, ...]:
        if scores.count(best := max(scores)) == 1:
            return (scores.index(best),)
        leaders = _leaders(scores)
        return {"shared": leaders, "performer": (performer,), "guesser": (guesser,), "play-on": ()}[self.rules.tie]

    def _refill(
        self,
        actions: Cards,
        craniums: Cards,
        discards: tuple[tuple[int, int], ...],
        recycled: tuple[int, int],
        events: list[Event],
    ) -> tuple[Cards, Cards, tuple[int, int]]:
        gone, marks = [actions, craniums], list(recycled)
        for index, pile in enumerate(("action", "cranium")):
            if len(gone[index]) == self.sizes[index]:
                back = {pair[index] for pair in discards[marks[index] :]}
                gone[index], marks[index] = tuple(card for card in gone[index] if card not in back), len(discards)
                events.append(Reshuffled(pile) if back else RanOut(pile))
        return gone[0], gone[1], (marks[0], marks[1])


def _leaders(scores: tuple[int, ...]) -> tuple[int, ...]:
    best = max(scores)
    return tuple(side for side, score in enumerate(scores) if score == best)

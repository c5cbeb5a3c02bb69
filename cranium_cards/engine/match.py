"""Playing and replaying a game through its engine."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

MOST_TURNS = 1_000
_MOST_MOVES = 50 * MOST_TURNS  # skipping is a move but not a turn

# `make(State, fields)` is `State(*fields)` without the call through Python, which took a fifth of a playtest.
make = tuple.__new__


class Move(NamedTuple):
    name: str
    value: int | str | None = None


class State(Protocol):
    @property
    def side(self) -> int:
        """The player or team whose turn it is."""

    @property
    def turns(self) -> int:
        """How many have been played to their end."""

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""


S = TypeVar("S", bound=State)

Event = Any  # each game has its own
Player = Callable[[S, Sequence[Move]], Move]  # a bot or a person: given the state and the legal moves, picks one


class Engine(Protocol[S]):
    """A game's rules for one deck and table. Pure: it keeps nothing between calls."""

    sides: int

    def start(self, seed: str) -> S: ...

    def moves(self, state: S) -> Sequence[Move]: ...

    def advance(self, state: S, move: Move) -> tuple[S, Sequence[Event]]:
        """For a legal move; `step` makes sure of that."""


class IllegalMoveError(ValueError):
    def __init__(self, move: Move) -> None:
        super().__init__(f"{move} is not allowed now")


class SeatingError(ValueError):
    """The game can't be played by these players."""


@dataclass(frozen=True)
class Seating:
    players: int = 4
    teams: bool = False

    def team_members(self, team: int) -> range:
        """Seats alternate between the two teams."""
        return range(team, self.players, 2)

    def team_names(self, names: Sequence[str]) -> list[str]:
        return [" & ".join(names[seat] for seat in self.team_members(team)) for team in (0, 1)]

    def require_teams(self) -> None:
        if self.players < 4:
            raise SeatingError(f"two teams need 4 players or more, not {self.players}")


class Match(NamedTuple):
    state: Any
    log: list[Move]
    events: list[Event]


def step(engine: Engine[S], state: S, move: Move) -> tuple[S, Sequence[Event]]:
    if move not in engine.moves(state):
        raise IllegalMoveError(move)
    return engine.advance(state, move)


def play(engine: Engine[S], players: Sequence[Player[S]], seed: str) -> Match:
    """To the end, or to the cap on turns. There is a player for each side."""
    state = engine.start(seed)
    log: list[Move] = []
    events: list[Event] = []
    legal_moves, advance = engine.moves, engine.advance
    for _ in range(_MOST_MOVES):
        if state.winners or state.turns >= MOST_TURNS:
            break
        moves = legal_moves(state)
        if (move := players[state.side](state, moves)) not in moves:
            raise IllegalMoveError(move)
        state, happened = advance(state, move)
        log.append(move)
        events += happened
    return make(Match, (state, log, events))


def replay(engine: Engine[S], seed: str, log: Iterable[Move]) -> Match:
    state, moves = engine.start(seed), list(log)
    events: list[Event] = []
    for move in moves:
        state, happened = step(engine, state, move)
        events += happened
    return Match(state, moves, events)

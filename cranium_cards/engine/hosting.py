"""What a game shows the people who play it on one device. The page knows no rules: it draws a `View`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from cranium_cards.cards.card import Card
from cranium_cards.engine.match import Engine, Event, Move

SUCCESS, FAILURE, SKIPPED = "success", "failure", "skip"


@dataclass(frozen=True)
class Side:
    name: str
    score: str
    coins: Sequence[str] = ()


@dataclass(frozen=True)
class Patch:
    """A colour by its name in the deck's look, with the symbol that stands for it."""

    color: str
    symbol: str
    label: str
    movers: Sequence[int] = ()  # the sides that stand on it, if it is a space


@dataclass(frozen=True)
class Shown:
    title: str
    color: str
    text: str = ""
    badge: str = ""
    choices: Sequence[str] = ()
    note: str = ""


@dataclass(frozen=True)
class Button:
    label: str
    move: Move
    style: str = ""  # main, quiet, or a colour's name


@dataclass(frozen=True)
class View:
    headline: str
    sides: Sequence[Side]
    buttons: Sequence[Button]
    track: Sequence[Patch] = ()
    die: Patch | None = None
    shown: Shown | None = None
    secret: Shown | None = None  # its title says who may look
    seconds: int | None = None  # if the timer runs now


class Attempt(NamedTuple):
    cards: Sequence[Card]
    outcome: str
    all_play: bool = False


class Host(Protocol):
    @property
    def engine(self) -> Engine[Any]: ...

    def view(self, state: Any) -> View: ...

    def news(self, events: Sequence[Event]) -> Iterable[str]: ...

    def attempts(self, events: Sequence[Event]) -> Iterable[Attempt]: ...


class Piles(NamedTuple):
    cards: Mapping[str, Sequence[Sequence[Card]]]  # by pile, each as its parts
    briefings: Mapping[Card, Mapping[str, str]]  # what the host must know of a part besides its own keys

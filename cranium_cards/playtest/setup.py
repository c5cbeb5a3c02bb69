"""What a game gives the playtest."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from msgspec import Struct

from cranium_cards.engine.hosting import Host
from cranium_cards.engine.match import E, Player, S

E_contra = TypeVar("E_contra", contravariant=True)
Luck = Callable[[], float]  # from 0 up to 1


class Figure(Struct, frozen=True):
    label: str
    value: float | Mapping[str, float]
    is_share: bool = False


class Finding(Struct, frozen=True):
    id: str
    about: str  # cards, rules or table
    message: str
    cure: str


class Summary(NamedTuple):
    seconds: float
    cards_used: tuple[int, ...]  # from each pile
    standings: Sequence[tuple[int, ...]]  # the scores after each success


class Tally(Protocol[E_contra]):
    """Listens to the events of many games."""

    def watch(self, events: Sequence[E_contra]) -> Summary: ...

    def figures(self, games: int) -> Mapping[str, Figure]: ...

    def findings(self) -> Iterable[Finding]: ...


class Setup(Protocol[S, E]):
    """A game with bots in the seats."""

    host: Host[S, E]
    tally: Tally[E]
    mode: str
    pile_sizes: Mapping[str, int]
    skills: Sequence[float]  # of the sides
    how_to_shorten: str

    def bot(self, luck: Luck) -> Player[S]: ...

    def assumptions(self) -> Iterable[str]: ...

"""What a game must offer. A new game is a subclass in a folder of its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Protocol

from cranium_cards.cards.checks import Check
from cranium_cards.cards.dealing import Slots
from cranium_cards.cards.idea import Idea
from cranium_cards.cards.model import Card, Deal, DealtCard, Pool
from cranium_cards.cards.swapping import Room
from cranium_cards.engine import hosting
from cranium_cards.engine.match import Seating
from cranium_cards.games.house_rules import with_house_rules
from cranium_cards.layout.design import Design, Phrase
from cranium_cards.layout.shapes import Faces, Group, Page
from cranium_cards.layout.sizes import Size
from cranium_cards.playtest.model import Model
from cranium_cards.playtest.setup import Setup
from cranium_cards.problems import Problem


class Artist(Protocol):
    """Draws one deck's cards. Its fixed texts are set when it is made."""

    @property
    def room(self) -> Room | None:
        """If the parts of a card share its height."""

    def misfits(self, cards: Iterable[Card]) -> Iterable[Problem]:
        """Everything that `faces` could not draw."""

    def faces(self, card: DealtCard) -> Faces: ...

    def blank(self, pile: str) -> Faces:
        """A card to write on."""

    def hidden(self, pile: str) -> Group:
        """A face that gives nothing away."""

    def printed(self, part: Card) -> Iterable[str]:
        """All that shows of it. If any of this changes, its card must be printed again."""


class Game(ABC):
    name: ClassVar[str]
    folder: ClassVar[Path]  # holds texts.yaml, and the sample that `new` copies
    starter: ClassVar[str]  # the deck that ships for it
    card_kinds: ClassVar[tuple[type[Card], ...]]
    piles: ClassVar[Slots]
    has_solo_mode: ClassVar[bool] = False
    has_secret_backs: ClassVar[bool] = False  # each card has a back of its own
    checks: ClassVar[tuple[Check, ...]] = ()
    colors: ClassVar[Mapping[str, str]]
    default_rules: ClassVar[Any]  # a frozen dataclass whose fields are the keys under `rules:`

    @abstractmethod
    def artist(self, pool: Pool, design: Design) -> Artist: ...

    @abstractmethod
    def reference(self, pool: Pool, deal: Deal, design: Design, paper: Size, with_backs: bool) -> list[Page]: ...

    @abstractmethod
    def simulation(self, deal: Deal, rules: Any, table: Seating, model: Model) -> Setup:
        """Raises `SeatingError` if these players can't play it."""

    @abstractmethod
    def host(self, piles: hosting.Piles, rules: Any, names: Sequence[str], teams: bool) -> hosting.Host:
        """Raises `SeatingError` if these players can't play it."""

    def check_deal(self, deal: Deal) -> Iterable[Problem]:
        return ()

    def rules_for(self, pool: Pool) -> Any:
        return with_house_rules(self.default_rules, pool.setting("rules", {}))

    def table_fields(self, pool: Pool, phrases: Mapping[str, Phrase]) -> Callable[[Card], Mapping[str, str]]:
        """What the host must know of a card besides its own fields."""
        return lambda card: {}

    def pieces(self, pool: Pool, design: Design, paper: Size, cards: int, folded: bool) -> list[Page]:
        """For a box of that many cards, which are twice as thick if they are `folded`."""
        return []

    def card_as_json(self, card: DealtCard) -> dict[str, Any]:
        return card.parts[0].as_json() | {"number": card.number}

    def ideas(self, pool: Pool, cards: Iterable[Card]) -> list[Idea]:
        """What is compared of each card to find near duplicates."""
        return [Idea(card.text) for card in cards]

    def printed_texts(self, pool: Pool) -> Iterable[Phrase]:
        """Users' texts that are printed besides those of the cards."""
        return ()

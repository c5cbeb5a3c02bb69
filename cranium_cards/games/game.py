"""What a game must offer, as `GAME` in the game.py of its folder."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Generic, NamedTuple, Protocol, TypeVar

from cranium_cards.cards.card import Card
from cranium_cards.cards.checks import Check
from cranium_cards.cards.deal import Deal, DealtCard
from cranium_cards.cards.dealing import Slots
from cranium_cards.cards.fields import Key, fields_of
from cranium_cards.cards.idea import Idea
from cranium_cards.cards.sets import Kind, Pool
from cranium_cards.cards.sorts import Number
from cranium_cards.cards.swapping import Room
from cranium_cards.engine.hosting import Briefing, Host, Piles
from cranium_cards.engine.match import Seating
from cranium_cards.layout.design import Design, Phrase
from cranium_cards.layout.shapes import Faces, Group, Page
from cranium_cards.layout.sizes import Size
from cranium_cards.playtest.model import Model
from cranium_cards.playtest.setup import Setup
from cranium_cards.problems import Problem

Seconds = Annotated[int, Key(Number(1, 3600), "The timer, in seconds. The default is 60.")]


class Timed(Protocol):
    """A game's rules: a frozen dataclass whose fields are the keys under `rules:`."""

    @property
    def seconds(self) -> int: ...


R = TypeVar("R", bound=Timed)


class Artist(Protocol):
    """Draws one deck's cards."""

    @property
    def room(self) -> Room | None:
        """If the parts of a card share its height."""

    def misfits(self, cards: Iterable[Card]) -> Iterable[Problem]:
        """Everything that `faces` could not draw, fixed texts included."""

    def faces(self, card: DealtCard) -> Faces: ...

    def blank(self, pile: str) -> Faces:
        """A card to write on."""

    def hidden(self, pile: str) -> Group:
        """A face that gives nothing away."""

    def printed(self, part: Card) -> Iterable[str]:
        """All that shows of it. If any of this changes, its card must be printed again."""


class Paperwork(NamedTuple, Generic[R]):
    """All that goes into the pages of a print that are not cards."""

    pool: Pool
    deal: Deal
    rules: R
    design: Design
    paper: Size
    layout: str
    cards_in_box: int


class Importing(NamedTuple):
    """A game's part in importing, if its cards have a slot or a type that tables may leave out."""

    slot_key: str  # an import fills it in evenly
    type_key: str  # what a column headed "type" holds
    types_key: str  # the set's list of definitions, which columns that start with `type_` hold
    # Takes the cards, the types and how many cards each slot has already, and gives a note.
    fill_slots: Callable[[list[dict[str, Any]], Sequence[Mapping[str, Any]], Mapping[str, int]], str]
    # Defines a performed type that suits every slot, so that a list of words alone makes a whole deck.
    open_type: Callable[[Mapping[str, Phrase]], dict[str, str]] = lambda phrases: {}
    # Takes a set's types, and gives the slot of each type that has its own, by its normalised name.
    slots_of_types: Callable[[Sequence[Mapping[str, Any]]], dict[str, str]] = lambda types: {}


class OfferedValue(NamedTuple):
    """A value that a form offers for a card's key."""

    value: str
    label: str
    about: str
    slot: str = ""  # the only one that it suits
    is_performed: bool = False  # so its card needs no question


class Invitation(NamedTuple):
    """A sort of card that friends may suggest. They fill in texts and flags, and can set no other key."""

    name: str  # in the game's friends.yaml
    kind: str
    needed: tuple[str, ...]
    optional: tuple[str, ...] = ()
    fixed: Mapping[str, str] = {}


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[R]):
    folder: Path  # holds texts.yaml, texts.CODE.yaml, words.yaml for headings, and the sample that `new` copies
    starter: str  # the deck that ships for it
    kinds: tuple[Kind, ...]
    piles: Slots
    colors: Mapping[str, str]
    rules: type[R]
    artist: Callable[[Pool, Design], Artist]
    paperwork: Mapping[str, Callable[[Paperwork[R]], list[Page]]]  # by the name of the PDF
    simulation: Callable[[Piles[Any], R, Seating, Model], Setup[Any, Any]]  # this and `host` raise `SeatingError`
    host: Callable[[Piles[Any], R, Seating], Host[Any, Any]]
    about: str = ""  # for somebody who is choosing a game
    has_solo_mode: bool = False
    has_secret_backs: bool = False  # each card has a back of its own
    checks: tuple[Check, ...] = ()
    deal_checks: tuple[Callable[[Deal], Iterable[Problem]], ...] = ()
    importing: Importing | None = None
    invitations: tuple[Invitation, ...] = ()  # without any, friends are asked for the printed texts of each kind
    # What is compared of each card to find near duplicates.
    ideas: Callable[[Pool, Sequence[Card]], list[Idea]] = lambda pool, cards: [Idea(card.text) for card in cards]
    # Users' texts that are printed besides those of the cards.
    printed_texts: Callable[[Pool], Iterable[Phrase]] = lambda pool: ()
    # By key. The first is what a card without the key has.
    offers: Callable[[Pool, Mapping[str, Phrase]], Mapping[str, Sequence[OfferedValue]]] = lambda pool, phrases: {}
    # What to tell someone who has just printed these cards.
    notes: Callable[[Sequence[DealtCard]], list[str]] = lambda cards: []
    briefing: type[Briefing] = Briefing
    card_as_json: Callable[[DealtCard], dict[str, Any]] = lambda card: card.parts[0].as_json() | {"number": card.number}

    @property
    def name(self) -> str:
        return self.folder.name

    def with_house_rules(self, changes: Mapping[str, object]) -> R:
        """Those of other games are passed over."""
        return self.rules(**{name: value for name, value in changes.items() if name in fields_of(self.rules)})

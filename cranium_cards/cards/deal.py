"""A deck in play order."""

from collections.abc import Mapping
from dataclasses import dataclass

from cranium_cards.cards.card import Card


@dataclass(frozen=True)
class DealtCard:
    """One piece of card in the box, with a part for each slot of its pile."""

    pile: str
    number: int
    parts: tuple[Card, ...]


@dataclass(frozen=True)
class Deal:
    seed: str
    piles: Mapping[str, tuple[DealtCard, ...]]
    duplicates: tuple[Card, ...] = ()
    filtered: tuple[Card, ...] = ()
    not_drawn: tuple[Card, ...] = ()
    left_over: tuple[Card, ...] = ()  # nothing to share a card with
    retired: tuple[Card, ...] = ()
    avoided: tuple[Card, ...] = ()

    @property
    def cards(self) -> list[DealtCard]:
        return [card for pile in self.piles.values() for card in pile]

    @property
    def parts(self) -> list[Card]:
        return [part for card in self.cards for part in card.parts]

    def unused(self) -> dict[str, tuple[Card, ...]]:
        """The cards of the pool that are not in the deck, by reason."""
        return {
            "dropped as duplicates": self.duplicates,
            "left out by tags": self.filtered,
            "left out by avoid": self.avoided,
            "not drawn": self.not_drawn,
            "left over": self.left_over,
            "retired": self.retired,
        }

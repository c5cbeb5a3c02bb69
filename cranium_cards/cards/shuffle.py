"""An order that depends on the seed and each card's identity, and on nothing else."""

from collections.abc import Iterable

from cranium_cards.cards.card import Card, digest

DEFAULT_SEED = "cranium"

_CIRCLE = 16**16


def shuffled(cards: Iterable[Card], seed: str, purpose: str = "order") -> list[Card]:
    def position(card: Card) -> tuple[int, str]:
        identity = card.base_id
        point = int(digest(purpose, seed, identity)[:16], 16)
        if card.copy > 1:
            # Copies go round the deck at even steps, each pushed on by up to half a step.
            step = _CIRCLE // card.copies
            push = int(digest(purpose, seed, card.id)[:16], 16) % (step // 2)
            point = (point + step * (card.copy - 1) + push) % _CIRCLE
        return point, identity

    return sorted(cards, key=position)

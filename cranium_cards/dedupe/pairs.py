"""Near duplicates among a pool's cards."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cranium_cards.cards.card import Card
from cranium_cards.cards.sets import Pool
from cranium_cards.dedupe.model import SentenceModel
from cranium_cards.games.game import Game
from cranium_cards.progress import Progress


class NearPair(NamedTuple):
    first: Card
    second: Card
    reason: str


def near_pairs(
    game: Game[Any], pool: Pool, cards: Sequence[Card], progress: Progress, model: SentenceModel | None = None
) -> list[NearPair]:
    """`cards` hold no exact duplicates. Their order makes no difference."""
    from cranium_cards.dedupe.near.search import near_links  # slow to import

    pairs = []
    alike: dict[tuple[str, ...], list[Card]] = {}
    for card in cards:  # "Whose flag is this?" is another question beside each flag
        alike.setdefault((card.kind, *(card.value_of(key).casefold() for key in card.picture_keys)), []).append(card)
    for _, own in sorted(alike.items()):
        found = sorted(zip(game.ideas(pool, own), own, strict=True), key=lambda item: (item[0], item[1].identity))
        links = near_links([idea for idea, _ in found], pool.language, progress, model)
        pairs += [NearPair(found[first][1], found[second][1], reason) for first, second, reason in links]
    return pairs

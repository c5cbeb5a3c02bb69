"""Near duplicates among a pool's cards."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from cranium_cards.cards.card import Card
from cranium_cards.cards.idea import Idea
from cranium_cards.cards.sets import Pool
from cranium_cards.dedupe.model import SentenceModel
from cranium_cards.games.game import Game
from cranium_cards.progress import Progress

_Ideas = Sequence[tuple[Idea, Card]]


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
        for language, part in _readings(found, pool.language):
            for first, second, reason in near_links([idea for idea, _ in part], language, progress, model):
                pairs.append(NearPair(part[first][1], part[second][1], reason))
    return list(dict.fromkeys(pairs))


def _readings(found: _Ideas, language: str) -> Iterable[tuple[str, _Ideas]]:
    """All in the language of the whole. Sets in another are read in their own too, as they would be alone."""
    from cranium_cards.dedupe.near.search import language_of

    whole = language_of([idea for idea, _ in found], language)
    yield whole, found
    by_set: defaultdict[str, list[tuple[Idea, Card]]] = defaultdict(list)
    for idea, card in found:
        by_set[card.origin.file].append((idea, card))
    if len(by_set) == 1:
        return
    otherwise = whole if language else "en"  # for a set that shows none; a mere guess doesn't decide for it
    of_set = {
        file: language_of([idea for idea, _ in own], own[0][1].language, otherwise) for file, own in by_set.items()
    }
    for other in sorted(set(of_set.values()) - {whole}):
        yield other, [(idea, card) for idea, card in found if of_set[card.origin.file] == other]

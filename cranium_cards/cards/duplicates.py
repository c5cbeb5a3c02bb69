"""Exact duplicates: which cards are the same, and which of them a deck keeps."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from cranium_cards.cards.card import Card


def _by_identity(cards: Iterable[Card]) -> Iterable[list[Card]]:
    groups: defaultdict[str, list[Card]] = defaultdict(list)
    for card in cards:
        groups[card.identity].append(card)
    return groups.values()


def exact_groups(cards: Iterable[Card]) -> list[list[Card]]:
    return [group for group in _by_identity(cards) if len(group) > 1]


def _preference(card: Card) -> tuple[bool, int, bool, int, str]:
    """Made of the card's content alone, so that the order of files can't matter."""
    content = json.dumps(card.values(), sort_keys=True)
    return card.is_starter, -card.copies, not card.own_id, -len(card.given), content


def without_duplicates(cards: Iterable[Card]) -> tuple[list[Card], list[Card]]:
    """The cards kept, each with the tags of all its duplicates, and the cards dropped."""
    kept, dropped = [], []
    for group in _by_identity(cards):
        best = group[0]
        if len(group) > 1:
            best, *others = sorted(group, key=_preference)
            dropped += others
            best = replace(best, shared_tags=tuple(sorted({tag for card in group for tag in card.tags})))
        kept.append(best)
    return kept, dropped

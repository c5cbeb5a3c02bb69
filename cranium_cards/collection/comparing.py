"""Two versions of a collection, card by card."""

from typing import Any, NamedTuple

from cranium_cards.cards.card import Card
from cranium_cards.cards.changes import CardChange, change_between
from cranium_cards.cards.matching import match_cards
from cranium_cards.collection.searching import Found, located


class Differences(NamedTuple):
    added: tuple[Card, ...]
    removed: tuple[Card, ...]
    changed: tuple[tuple[CardChange, Card], ...]  # with the card as it is now
    unchanged: int

    def as_json(self) -> dict[str, Any]:
        changed = [
            {"keys": list(change.values), "old": located(change.card), "new": located(new)}
            for change, new in self.changed
        ]
        lists = {"added": list(map(located, self.added)), "removed": list(map(located, self.removed))}
        return lists | {"changed": changed, "unchanged": self.unchanged}


def compare(old: Found, new: Found) -> Differences:
    pairs, removed, added = match_cards(old.cards, new.cards)
    changed = tuple((change, after) for before, after in pairs if (change := change_between(before, after)).values)
    return Differences(added, removed, changed, len(pairs) - len(changed))

"""A change to a card, as it is shown before or after it is made."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from cranium_cards.cards.card import Card
from cranium_cards.cards.fields import fields_of


class CardChange(NamedTuple):
    card: Card
    values: Mapping[str, Any]  # the new ones by key, with None for a key that goes
    with_shared_tags: bool = False  # new tags include those of the set

    def values_after(self) -> dict[str, Any]:
        return {key: value for key, value in {**self.card.values(), **self.values}.items() if value is not None}

    def lines(self) -> Iterator[str]:
        fields = fields_of(type(self.card))
        for name, new in self.values.items():
            old = self.card.values().get(name)
            if name == "tags" and self.with_shared_tags:
                old = self.card.tags
            before, after = ("(none)" if each in (None, ()) else fields[name].sort.format(each) for each in (old, new))
            yield f"{name}: {before} → {after}"


def change_between(old: Card, new: Card) -> CardChange:
    """Tags count with their set's and in any order, and an id that only keeps the card's place doesn't count."""
    values = {}
    for name in dict.fromkeys(old.given + new.given):
        if name != "tags" and old.value_of(name) != new.value_of(name) and (name != "id" or old.base_id != new.base_id):
            values[name] = new.values().get(name)
    if set(old.tags) != set(new.tags):
        values["tags"] = new.tags
    return CardChange(old, values, with_shared_tags=True)

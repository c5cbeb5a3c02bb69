"""What all the cards of a set have, though their sheet does not say so, as when a --set gave it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cranium_cards.cards.card import Card
from cranium_cards.cards.sets import CardSet
from cranium_cards.tables.cells import joined_labels
from cranium_cards.tables.collecting import Imported
from cranium_cards.tables.fields import card_fields, importing_of
from cranium_cards.tables.request import Request
from cranium_cards.tables.update_slots import have_slots_of_types
from cranium_cards.wording import as_typed, count, excerpt

_FEWEST_CARDS = 5  # fewer may agree by chance


class Shared:
    def __init__(self, card_set: CardSet, imported: Imported, rows: Sequence[Card], request: Request) -> None:
        cards = [card for card in card_set.cards if not card.retired]
        cards = cards if len(cards) >= _FEWEST_CARDS else []
        unspoken = [key for key in card_fields(card_set.kind) if key not in (*imported.columns, *request.values)]
        self.values = {key: value for key in unspoken if (value := _value_of_all(cards, key))}
        self.slot_key = importing_of(card_set.kind).slot_key
        slot = self.values.pop(self.slot_key, "")
        self.slot = "" if have_slots_of_types(cards, card_set, imported) else slot
        in_sheet = {tag.casefold() for row in rows for tag in row.tags}
        start = int("tags" in imported.columns)  # a card's first tag is the sheet's, which may have been renamed
        others = (tag for card in cards[:1] for tag in card.own_tags[start:] if tag.casefold() not in in_sheet)
        if tags := [tag for tag in others if all(tag in card.own_tags for card in cards)]:
            self.values["tags"] = joined_labels(tags)

    def notes(self, new: Sequence[Mapping[str, Any]]) -> Iterator[str]:
        if self.slot and (same := sum(card[self.slot_key] == self.slot for card in new)):
            yield f"Made {count(same, 'new card')} {self.slot}, as all the old ones are."
        for key, value in self.values.items():
            what = f"All the old cards have {excerpt(value)} as `{key}`, and the new ones don't"
            yield f"{what}; if they should, give --set {as_typed(f'{key}={value}')}"


def _value_of_all(cards: Sequence[Card], key: str) -> str:
    """As --set takes it."""
    if not cards or key in cards[0].picture_keys or not all(key in card.given for card in cards):
        return ""
    value = cards[0].value_of(key)
    if not (value and isinstance(value, str | int) and all(card.value_of(key) == value for card in cards)):
        return ""
    return "yes" if value is True else str(value)

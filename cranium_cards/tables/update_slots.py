"""The slots, such as colours, that an update chooses for new cards and for those of a new type."""

from collections.abc import Mapping, Sequence
from typing import Any

from cranium_cards.cards.card import Card
from cranium_cards.cards.changes import CardChange
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import CardSet
from cranium_cards.tables.collecting import Imported
from cranium_cards.tables.fields import importing_of


def with_slots(
    added: Sequence[Card], taken: Mapping[str, int], card_set: CardSet, imported: Imported, only_slot: str
) -> list[dict[str, Any]]:
    """New cards even out the whole set, not just themselves, so that they fill as few dealt cards as can be."""
    importing, new = importing_of(card_set.kind), [row.values() for row in added]
    if only_slot:
        own = _slots_of_types(card_set, imported)
        return [
            {importing.slot_key: own.get(normalise(row.get(importing.type_key, "")), only_slot)} | row for row in new
        ]
    if importing.slot_key and not all(importing.slot_key in values for values in new):
        importing.fill_slots(new, _types(card_set, imported), taken)
    return new


def in_slots_of_types(changed: Sequence[CardChange], card_set: CardSet, imported: Imported) -> tuple[CardChange, ...]:
    """A card follows its new type, unless the sheet gives its slot, or somebody took it out of its old type's."""
    importing = importing_of(card_set.kind)
    type_key, slot_key = importing.type_key, importing.slot_key
    if slot_key in imported.columns or not any(change.values.get(type_key) for change in changed):
        return tuple(changed)
    slots = _slots_of_types(card_set, imported)

    def moved(change: CardChange) -> CardChange:
        card, new = change.card, slots.get(normalise(change.values.get(type_key) or ""))
        follows = slots.get(normalise(card.value_of(type_key)), card.slot) == card.slot
        return (
            change._replace(values={slot_key: new, **change.values}) if new and new != card.slot and follows else change
        )

    return tuple(map(moved, changed))


def have_slots_of_types(cards: Sequence[Card], card_set: CardSet, imported: Imported) -> bool:
    importing = importing_of(card_set.kind)
    if not importing.type_key or not all(importing.type_key in card.given for card in cards):
        return False
    slots = _slots_of_types(card_set, imported)
    return all(slots.get(normalise(card.value_of(importing.type_key))) == card.slot for card in cards)


def _slots_of_types(card_set: CardSet, imported: Imported) -> Mapping[str, str]:
    return importing_of(card_set.kind).slots_of_types(_types(card_set, imported))


def _types(card_set: CardSet, imported: Imported) -> list[Mapping[str, Any]]:
    key = importing_of(card_set.kind).types_key
    own = [each.values() for each in card_set.values().get(key, ()) if "name" in each.given]
    return [*own, *imported.document.get(key, ())]

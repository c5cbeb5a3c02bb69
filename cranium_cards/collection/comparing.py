"""Two versions of a collection, card by card."""

import os
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cranium_cards.cards.card import Card
from cranium_cards.cards.changes import CardChange, change_between
from cranium_cards.cards.editing import document_of, typed_entry
from cranium_cards.cards.matching import match_cards
from cranium_cards.cards.sets import CardSet, KeyedFile
from cranium_cards.collection.searching import Found, located
from cranium_cards.wording import count, listing
from cranium_cards.yamlfile.draft import plain

_FEW = 3


class Differences(NamedTuple):
    added: tuple[Card, ...]
    removed: tuple[Card, ...]
    changed: tuple[tuple[CardChange, Card], ...]  # with the card as it is now
    unchanged: int
    notes: tuple[str, ...]  # on what differs besides the cards

    def as_json(self) -> dict[str, Any]:
        changed = [
            {"keys": list(change.values), "old": located(change.card), "new": located(new)}
            for change, new in self.changed
        ]
        lists = {"added": list(map(located, self.added)), "removed": list(map(located, self.removed))}
        return lists | {"changed": changed, "unchanged": self.unchanged, "notes": list(self.notes)}


def compare(old: Found, new: Found) -> Differences:
    pairs, removed, added = match_cards(old.cards, new.cards)
    changed = tuple((change, after) for before, after in pairs if (change := change_between(before, after)).values)
    wrong_values = _wrong_values(pairs) if old.errors or new.errors else ()
    notes = (*_renumbered(changed, old), *_only_dealt_anew(changed), *wrong_values, *_other_keys(old, new))
    return Differences(added, removed, changed, len(pairs) - len(changed), notes)


def _renumbered(changed: Sequence[tuple[CardChange, Card]], old: Found) -> Iterator[str]:
    known = {card.identity for card in old.cards} if changed else set()
    if moved := sum(new.identity != change.card.identity and new.identity in known for change, new in changed):
        yield f"{count(moved, 'card')} changed to what another was. If the ids were numbered anew, they only moved."


def _only_dealt_anew(changed: Sequence[tuple[CardChange, Card]]) -> Iterator[str]:
    """Each fresh import spreads the colours, and mixes the choices, in its own way."""
    if (dealt := sum(_is_dealt_anew(change, new) for change, new in changed)) > _FEW:
        yield (
            f"{dealt:,} cards differ only in their colour or the order of their choices, as after a fresh import. "
            "To hold a sheet against its set, use import --update --dry-run."
        )


def _is_dealt_anew(change: CardChange, new: Card) -> bool:
    has_moved = new.slot != change.card.slot
    is_mixed = "choices" in change.values and set(change.card.texts_of("choices")) == set(new.texts_of("choices"))
    return len(change.values) == has_moved + is_mixed


def _wrong_values(pairs: Sequence[tuple[Card, Card]]) -> Iterator[str]:
    """They are no part of their cards."""
    if differing := [after.place for before, after in pairs if _unread(before) != _unread(after)]:
        where = f"{differing[0].file}:{differing[0].line}"
        yield f"A wrong or unknown key differs on {count(len(differing), 'card')}, such as that at {where}."


def _unread(card: Card) -> Any:
    entry = typed_entry(card)
    typed = entry.items() if isinstance(entry, dict) else ()
    return plain({key: value for key, value in typed if value and key not in card.given})


def _other_keys(old: Found, new: Found) -> Iterator[str]:
    """A set's tags show on its cards."""
    for before, after in _same_files(old, new):
        one, other = (plain(_settings(file)) for file in (before, after))
        if keys := [f"`{key}`" for key in one | other if one.get(key) != other.get(key)]:
            yield f"Besides the cards, {after.origin.file} differs in {listing(keys)}."


def _settings(file: KeyedFile) -> dict[str, Any]:
    on_cards = ("cards", "tags") if isinstance(file, CardSet) else ()
    return {key: value for key, value in document_of(file).root.items() if key not in on_cards}


def _same_files(old: Found, new: Found) -> list[tuple[KeyedFile, KeyedFile]]:
    before, after = _by_name(old), _by_name(new)
    return [(before[name], file) for name, file in after.items() if name in before]


def _by_name(found: Found) -> dict[str, KeyedFile]:
    """As seen from the file or folder that was named, so that two named files are each other's."""
    files = (*found.decks, *(card_set for card_set in found.sets if not card_set.is_starter))
    return {os.path.relpath(file.path, found.paths[0]): file for file in files}

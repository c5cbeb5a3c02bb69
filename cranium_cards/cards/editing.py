"""The door through which sets and decks are changed. An edited card keeps its id, and so its place in the deck."""

import re
from bisect import bisect
from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any

from cranium_cards.cards.card import Card
from cranium_cards.cards.fields import Keys
from cranium_cards.cards.sets import CardSet, KeyedFile, Kind
from cranium_cards.cards.sorts import ListOf, Sort
from cranium_cards.wording import did_you_mean, listing
from cranium_cards.yamlfile.document import Document
from cranium_cards.yamlfile.draft import as_read, plain
from cranium_cards.yamlfile.editor import Steps, YamlEditor, replace_bytes
from cranium_cards.yamlfile.load import no_garbage_collection
from cranium_cards.yamlfile.origin import YamlOrigin
from cranium_cards.yamlfile.splices import refusal

_KEY_OF_THE_SET = re.compile(r"\w+:")  # at the margin


def index_of(card: Card) -> int:
    """Among the entries of its file, of which some may be too wrong to be cards."""
    assert isinstance(card.origin, YamlOrigin)
    return int(card.origin.steps[1])


def typed_entry(card: Card) -> Any:
    assert isinstance(card.origin, YamlOrigin)
    return card.origin.node


def typed_tags(card: Card) -> list[Any]:
    """With those that are wrong, or lack their brackets."""
    entry = typed_entry(card)
    typed = (entry.get("tags") if isinstance(entry, dict) else None) or []
    if isinstance(typed, str):
        return split_entries(typed)
    return typed if isinstance(typed, list) else [typed]


def document_of(file: KeyedFile) -> Document:
    assert isinstance(file.origin, YamlOrigin)
    return file.origin.document


def with_lost_lines(card_set: CardSet) -> set[Card]:
    """A key that such a card seems to lack may stand on a line that could not be read."""
    document = document_of(card_set)
    lost = [line for line in document.lines_lost if not _KEY_OF_THE_SET.match(document.source.typed[line])]
    starts = [card.place.line for card in card_set.entries] if lost else []
    return {card_set.entries[index - 1] for line in lost if (index := bisect(starts, line))}


def split_entries(text: str) -> list[str]:
    """Of a list that is typed without its brackets."""
    return [part.strip() for part in text.split("|" if "|" in text else ",") if part.strip()]


class FileEditor:
    """For the keys of a deck or a set. Raises `InputError` if the file has changed since it was loaded."""

    def __init__(self, file: KeyedFile) -> None:
        self.yaml = YamlEditor(file.path, document_of(file))

    def set_key(self, steps: Steps, value: Any) -> None:
        self.yaml.set(steps, value, before=["cards"])

    def remove_key(self, steps: Steps) -> None:
        self.yaml.remove(steps)

    def edited(self) -> bytes:
        return self.yaml.edited()

    def save(self) -> bytes:
        data = self.edited()
        replace_bytes(self.yaml.path, self.yaml.original, data)
        return data


class SetEditor(FileEditor):
    """A card goes by its `index_of`, which no edit changes. `others` are the cards that share a deck with the set."""

    def __init__(self, card_set: CardSet, kind: Kind, others: Iterable[Card] = ()) -> None:
        if card_set.is_starter:
            raise refusal(card_set.place, "starter cards are not edited in place; copy them to a set of your own")
        super().__init__(card_set)
        self._place = card_set.place
        self._card_class = kind.card_class
        cards = kind.keys.fields["cards"].sort
        assert isinstance(cards, ListOf) and isinstance(cards.entry, Keys)
        self._keys = cards.entry
        entries = self.yaml.document.root.get("cards")
        self.entries: list[Any] = entries if isinstance(entries, list) else []
        self._cards = {index_of(card): card for card in card_set.cards}
        self._unfinished = {index_of(card): card for card in with_lost_lines(card_set)}
        self._others = [card for card in others if card.origin.file != card_set.origin.file]
        self._identities_by_id = {c.own_id: c.identity for c in (*card_set.cards, *self._others) if c.own_id}
        self._changed: dict[int, dict[str, Any]] = {}
        self._without_id: set[int] = set()

    def insert(self, index: int, values: Mapping[str, Any]) -> None:
        """In front of that entry. The number of entries stands for the end."""
        if index - 1 in self._unfinished:  # the line would end up in the new card
            message = "this card has a line that can't be read, so none can follow it; mend what `validate` reports"
            raise refusal(self._unfinished[index - 1].place, message)
        new = self._with({}, values)
        card = self._card(new)
        if card and not card.own_id and self._is_taken(card):
            new = self._with(new, {"id": self._free_id(card)})
            card = self._card(new)
        neighbour = self.entries[index - 1] if 0 < index <= len(self.entries) else ""
        self.yaml.insert(("cards", index), self._entry(new, like=neighbour))
        if card:
            self._others.append(card)

    def replace(self, index: int, values: Mapping[str, Any]) -> None:
        """The card's `id` stays, unless there is a new one."""
        kept = {name: value for name, value in self._values(index).items() if name in values or name == "id"}
        self._changed[index] = self._with(kept, values)

    def remove(self, index: int) -> None:
        self.yaml.remove(("cards", index))
        self._cards.pop(index, None)
        self._changed.pop(index, None)

    def change(self, index: int, values: Mapping[str, Any]) -> None:
        """Sets these keys, and removes those that are None."""
        new = {name: value for name, value in values.items() if value is not None}
        self._changed[index] = self._with(self._values(index), new)
        for name in values.keys() - new.keys():
            self.remove_card_key(index, name)

    def remove_card_key(self, index: int, name: str) -> None:
        self._changed[index] = {key: value for key, value in self._values(index).items() if key != name}
        if name == "id" and index in self._cards and self._cards[index].own_id:
            self._without_id.add(index)

    @no_garbage_collection()
    def edited(self) -> bytes:
        after = self._cards | {index: self._card(values) for index, values in self._changed.items()}
        taken = {card.base_id for card in (*after.values(), *self._others) if card}
        for index, values in sorted(self._changed.items()):
            old = self._cards.get(index)
            if old and old.base_id not in taken and not values.get("id") and index not in self._without_id:
                values = self._with(values, {"id": old.base_id})
                taken.add(old.base_id)
            self.yaml.set(("cards", index), self._entry(values, like=self.entries[index]))
        return self.yaml.edited()

    def _is_taken(self, card: Card) -> bool:
        """By a card that had these words before it was edited, and kept the id that comes of them."""
        return self._identities_by_id.get(card.base_id, card.identity) != card.identity

    def _free_id(self, card: Card) -> str:
        names = (f"{card.base_id}-{number}" for number in count(2))
        return next(name for name in names if name not in self._identities_by_id)

    def _values(self, index: int) -> dict[str, Any]:
        if index in self._changed:
            return self._changed[index]
        if not 0 <= index < len(self.entries):
            raise refusal(self._place, f"this set has no card {index + 1}; load it again")
        entry = self.entries[index]
        if isinstance(entry, dict):
            return entry
        return {"text": entry} if entry else {}

    def _with(self, old: dict[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
        """A new key goes where the table has it. A value that means the same, such as `yes` for true, stays."""
        fields, values = self._keys.fields, dict(old)
        for name, value in plain(new).items():
            if name in old:
                key = fields.get(name)
                meant = _parsed(key.sort, value) if key else None
                if not key or meant is None or meant != _parsed(key.sort, old[name]):
                    values[name] = value
            elif name in fields:
                earlier = list(fields)[: list(fields).index(name)]
                pairs = list(values.items())
                place = max((number for number, (other, _) in enumerate(pairs, 1) if other in earlier), default=0)
                values = dict([*pairs[:place], (name, value), *pairs[place:]])
            else:
                cure = did_you_mean(name, list(fields), f"use {listing(fields, 'or')}")
                raise refusal(self._place, f"a card has no key `{name}`; {cure}")
        return values

    def _entry(self, values: dict[str, Any], like: Any) -> Any:
        """A card that has only its text is written bare, unless `like` has keys."""
        return values[self._keys.bare] if list(values) == [self._keys.bare] and not isinstance(like, dict) else values

    def _card(self, values: dict[str, Any]) -> Card | None:
        fields = self._keys.fields
        parsed = {name: _parsed(fields[name].sort, value) for name, value in values.items() if name in fields}
        sound = {name: value for name, value in parsed.items() if value is not None}
        return self._card_class.of(sound) if self._card_class.needs in sound else None


def _parsed(sort: Sort, value: Any) -> object | None:
    """What reading would make of it, or None if it is wrong."""
    if isinstance(sort, ListOf) and isinstance(value, list) and sort.least <= len(value) <= sort.most:
        return tuple(entry for item in value if (entry := _parsed(sort.entry, item)) is not None)
    text = as_read(value)
    return sort.parse(text) if text and isinstance(text, str) else None

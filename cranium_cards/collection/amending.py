"""One change to all the cards that match a query."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cranium_cards import limits
from cranium_cards.cards.card import Card
from cranium_cards.cards.changes import CardChange
from cranium_cards.cards.editing import SetEditor, index_of
from cranium_cards.cards.fields import fields_of
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.query import fold, key_named
from cranium_cards.cards.sorts import ListOf
from cranium_cards.collection.searching import Found
from cranium_cards.games.registry import CARD_FIELDS, CARD_KINDS
from cranium_cards.wording import count
from cranium_cards.yamlfile.editor import replace_bytes


@dataclass(frozen=True)
class Amendment:
    values: Mapping[str, Any] = field(default_factory=dict)  # typed, by key; None removes the key
    add_tags: Sequence[str] = ()
    remove_tags: Sequence[str] = ()


class Amended(NamedTuple):
    changes: tuple[CardChange, ...]
    notes: tuple[str, ...]  # on the matching cards that can't be changed as asked
    files: tuple[tuple[Path, bytes, bytes], ...]  # each with its old and its new bytes


def parse_amendment(texts: Mapping[str, str], add_tags: Sequence[str], remove_tags: Sequence[str]) -> Amendment:
    """Raises `ValueError`, with the cure."""
    if not (texts or add_tags or remove_tags):
        raise ValueError("say what to change, with --set, --add-tag or --remove-tag")
    if not all(map(str.strip, (*add_tags, *remove_tags))):
        raise ValueError("a tag can't be empty")
    if any(len(text) > limits.FIELD_CHARACTERS for text in (*texts.values(), *add_tags)):
        raise ValueError(limits.FIELD_TOO_LONG)
    named = {key_named(name.strip(), CARD_FIELDS): text.strip() for name, text in texts.items()}
    values = {name: _value(name, text) for name, text in named.items()}
    return Amendment(values, tuple(map(str.strip, add_tags)), tuple(remove_tags))


def _value(name: str, text: str) -> Any:
    key = CARD_FIELDS[name]
    if not text:
        if key.is_needed:
            raise ValueError(f"every card needs its `{name}`; give a value")
        return None
    if isinstance(key.sort, ListOf):
        entries = tuple(filter(None, map(str.strip, re.split(r"\|" if "|" in text else ",", text))))
        if not key.sort.least <= len(entries) <= key.sort.most:
            raise ValueError(f"`{name}` takes {key.sort.least} to {key.sort.most} entries, with | between them")
        return entries
    if (value := key.sort.parse(text)) is None:
        raise ValueError(key.sort.objection(f"`{name}`", text))
    return value


def amend(found: Found, amendment: Amendment, write: bool) -> Amended:
    """No file is written unless all can be changed. Raises `ValueError` if the change doesn't suit these cards."""
    own = [card for card in found.cards if not card.is_starter]
    if amendment.values.get("id") and len(own) > 1:
        raise ValueError(f"an `id` names one card, and {len(own):,} match; narrow the query")
    changes = tuple(change for card in own if (change := _change(card, amendment)).values)
    by_file = defaultdict(list)
    for change in changes:
        by_file[change.card.origin.file].append(change)
    every_card = [card for card_set in found.sets for card in card_set.cards]
    drafts = []
    for card_set in found.sets:
        if card_set.origin.file in by_file:
            editor = SetEditor(card_set, CARD_KINDS[card_set.kind], every_card)
            for change in by_file[card_set.origin.file]:
                editor.change(index_of(change.card), _as_written(change, editor, amendment))
            drafts.append((card_set.path, editor.yaml.original, editor.edited()))
    for draft in drafts if write else ():
        replace_bytes(*draft)
    return Amended(changes, tuple(_notes(found.cards, own, amendment)), tuple(drafts))


def _change(card: Card, amendment: Amendment) -> CardChange:
    fields = fields_of(type(card))
    values = {
        name: new
        for name, new in amendment.values.items()
        if name in fields and name != "tags" and (name in card.given if new is None else new != card.value_of(name))
    }
    tags = _own_tags(card, card.own_tags, amendment)
    if tags != card.own_tags:
        values["tags"] = tags
    return CardChange(card, values)


def _own_tags(card: Card, own: Sequence[Any], amendment: Amendment) -> tuple[Any, ...]:
    unwanted = set(map(fold, amendment.remove_tags))
    tags = [tag for tag in amendment.values.get("tags", own) or () if fold(str(tag)) not in unwanted]
    for tag in amendment.add_tags:
        if fold(tag) not in (fold(str(other)) for other in (*tags, *card.shared_tags)):
            tags.append(tag)
    return tuple(tags)


def _as_written(change: CardChange, editor: SetEditor, amendment: Amendment) -> Mapping[str, Any]:
    """Tags are changed as they were typed, so that wrong ones are not lost."""
    if "tags" not in change.values:
        return change.values
    entry = editor.entries[index_of(change.card)]
    typed = (entry.get("tags") if isinstance(entry, dict) else None) or []
    own = _own_tags(change.card, typed if isinstance(typed, list) else [typed], amendment)
    return {**change.values, "tags": own or None}


def _notes(matching: Sequence[Card], own: Sequence[Card], amendment: Amendment) -> list[str]:
    notes = []
    if starters := len(matching) - len(own):
        notes.append(f"Left {count(starters, 'starter card')} alone: those are not edited in place.")
    for name in amendment.values:
        if lacking := sum(name not in fields_of(type(card)) for card in own):
            notes.append(f"`{name}` was not set on {count(lacking, 'card')} of a kind that has no such key.")
    for tag in amendment.remove_tags:
        for file in sorted({card.origin.file for card in own if fold(tag) in map(fold, card.shared_tags)}):
            notes.append(f"The cards of {file} keep `{tag}`, which their whole set has; remove it from its `tags:`.")
    if {"answer", "choices"} & set(amendment.values) and (stray := sum(_lacks_answer(c, amendment) for c in own)):
        notes.append(f"The answer is then none of the choices on {count(stray, 'card')}; set both, or it won't print.")
    return notes


def _lacks_answer(card: Card, amendment: Amendment) -> bool:
    if "choices" not in fields_of(type(card)):
        return False
    values = card.values() | dict(amendment.values)
    choices = values.get("choices") or ()
    return bool(choices) and normalise(values["answer"]) not in map(normalise, choices)

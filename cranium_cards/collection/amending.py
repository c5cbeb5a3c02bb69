"""One change to all the cards that match a query."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cranium_cards import limits
from cranium_cards.cards.card import Card
from cranium_cards.cards.changes import CardChange
from cranium_cards.cards.editing import SetEditor, index_of, split_entries, typed_entry, typed_tags, with_lost_lines
from cranium_cards.cards.fields import fields_of
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.query import key_named
from cranium_cards.cards.sorts import ListOf
from cranium_cards.collection.amending_notes import notes_of_change, notes_of_skipped, notes_of_twins
from cranium_cards.collection.searching import Found
from cranium_cards.games.registry import CARD_FIELDS, CARD_KINDS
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


def parse_amendment(
    texts: Mapping[str, str | Sequence[str]], add_tags: Sequence[str], remove_tags: Sequence[str]
) -> Amendment:
    """Raises `ValueError`, with the cure."""
    if not (texts or add_tags or remove_tags):
        raise ValueError("say what to change, with --set, --add-tag or --remove-tag")
    if not all(map(str.strip, (*add_tags, *remove_tags))):
        raise ValueError("a tag can't be empty")
    every_text = (text for each in texts.values() for text in ([each] if isinstance(each, str) else each))
    if any(len(text) > limits.FIELD_CHARACTERS for text in (*every_text, *add_tags)):
        raise ValueError(limits.FIELD_TOO_LONG)
    named = {key_named(name.strip(), CARD_FIELDS): text for name, text in texts.items()}
    values = {name: _value(name, text.strip() if isinstance(text, str) else text) for name, text in named.items()}
    return Amendment(values, tuple(map(str.strip, add_tags)), tuple(map(str.strip, remove_tags)))


def _value(name: str, text: str | Sequence[str]) -> Any:
    key = CARD_FIELDS[name]
    if not text:
        if key.is_needed:
            raise ValueError(f"every card needs its `{name}`; give a value")
        return None
    if isinstance(key.sort, ListOf):
        entries = tuple(filter(None, map(str.strip, split_entries(text) if isinstance(text, str) else text)))
        if not key.sort.least <= len(entries) <= key.sort.most:
            raise ValueError(f"`{name}` takes {key.sort.least} to {key.sort.most} entries, with | between them")
        return entries
    if not isinstance(text, str):
        raise ValueError(f"`{name}` takes one value, not a list")
    if (value := key.sort.parse(text)) is None:
        raise ValueError(key.sort.objection(f"`{name}`", text))
    return value


def amend(found: Found, amendment: Amendment, write: bool) -> Amended:
    """No file is written unless all can be changed. Raises `ValueError` if the change doesn't suit these cards."""
    mistyped = set() if "text" in amendment.values else _mistyped(found)
    mistyped |= {card for card_set in found.sets for card in with_lost_lines(card_set)}.intersection(found.cards)
    own = [card for card in found.cards if not (card.is_starter or card in mistyped)]
    if name := amendment.values.get("id"):
        _check_id(name, own, found)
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
                editor.change(index_of(change.card), _as_written(change, amendment))
            drafts.append((card_set.path, editor.yaml.original, editor.edited()))
    for draft in drafts if write else ():
        replace_bytes(*draft)
    notes = (
        *notes_of_skipped(found.cards, mistyped),
        *notes_of_change(own, amendment.values, amendment.remove_tags),
        *notes_of_twins(changes, every_card),
    )
    return Amended(changes, notes, tuple(drafts))


def _mistyped(found: Found) -> set[Card]:
    """Meant as bare texts, as `- Status: away` and `- text:Fox` were. One more key would hide the mistake."""
    lines = {(error.file, error.line) for error in found.errors}
    doubted = (card for card in found.cards if (card.place.file, card.place.line) in lines) if lines else ()
    typed = ((card, typed_entry(card)) for card in doubted)
    return {card for card, entry in typed if not card.given or (isinstance(entry, str) and ":" in entry)}


def _check_id(name: str, own: Sequence[Card], found: Found) -> None:
    if len(own) > 1:
        raise ValueError(f"an `id` names one card, and {len(own):,} match; narrow the query")
    for card in own:
        neighbours = (other for each in found.sets if each.origin.file == card.origin.file for other in each.cards)
        if owner := next((each for each in neighbours if each.own_id == name and each.identity != card.identity), None):
            raise ValueError(f"the id `{name}` is taken by {owner.place.seen_from(card.place)}; choose another")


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
    """As in a deck's filter, accents tell tags apart. To be removed, a tag may differ in quote style."""
    unwanted = set(map(normalise, amendment.remove_tags))
    tags = [tag for tag in amendment.values.get("tags", own) or () if normalise(str(tag)) not in unwanted]
    for tag in amendment.add_tags:
        if tag.casefold() not in (str(other).casefold() for other in (*tags, *card.shared_tags)):
            tags.append(tag)
    return tuple(tags)


def _as_written(change: CardChange, amendment: Amendment) -> Mapping[str, Any]:
    """Tags are changed as they were typed, so that wrong ones are not lost."""
    if "tags" not in change.values:
        return change.values
    own = _own_tags(change.card, typed_tags(change.card), amendment)
    return {**change.values, "tags": own or None}

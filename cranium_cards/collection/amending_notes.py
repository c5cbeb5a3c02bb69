"""What an edit tells its user: the cards that it leaves alone, and what it would spoil."""

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cranium_cards.cards.card import Card
from cranium_cards.cards.changes import CardChange
from cranium_cards.cards.fields import fields_of
from cranium_cards.cards.normalise import normalise
from cranium_cards.files import shown
from cranium_cards.wording import count


def notes_of_skipped(matching: Sequence[Card], mistyped: set[Card]) -> Iterator[str]:
    if starters := sum(card.is_starter for card in matching):
        yield f"Left {count(starters, 'starter card')} alone: those are not edited in place."
    if mistyped:
        yield f"Left {count(len(mistyped), 'mistyped card')} alone: mend what `validate` reports first."


def notes_of_change(own: Sequence[Card], values: Mapping[str, Any], remove_tags: Sequence[str]) -> Iterator[str]:
    for name, value in values.items():
        if lacking := sum(name not in fields_of(type(card)) for card in own):
            yield f"`{name}` was not set on {count(lacking, 'card')} of a kind that has no such key."
        pictured = (
            type(card).of({name: value}, origin=card.origin) for card in own if value and name in card.picture_keys
        )
        if lost := {path for card in pictured for path in card.picture_paths().values() if not os.path.isfile(path)}:
            yield f"There is no picture at {shown(min(lost))}; put it there, or its card won't print."
    for tag in remove_tags:
        for file in sorted({card.origin.file for card in own if normalise(tag) in map(normalise, card.shared_tags)}):
            yield f"The cards of {file} keep `{tag}`, which their whole set has; remove it from its `tags:`."
    if {"answer", "choices"} & set(values) and (stray := sum(_lacks_answer(card, values) for card in own)):
        yield f"The answer is then none of the choices on {count(stray, 'card')}; set both, or it won't print."


def notes_of_twins(changes: Sequence[CardChange], every_card: Sequence[Card]) -> Iterator[str]:
    reworded = {c.card: type(c.card).of(c.values_after()) for c in changes if c.values.keys() & c.card.printed_keys}
    if reworded:
        before, after = (
            {card.identity for card in every_card},
            {reworded.get(card, card).identity for card in every_card},
        )
        if len(after) < len(before):
            yield f"That makes duplicates of {count(len(before) - len(after), 'card')}, and a deck keeps one of each."


def _lacks_answer(card: Card, new: Mapping[str, Any]) -> bool:
    if "choices" not in fields_of(type(card)):
        return False
    values = card.values() | dict(new)
    choices = values.get("choices") or ()
    return bool(choices) and normalise(values["answer"]) not in map(normalise, choices)

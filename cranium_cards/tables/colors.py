"""Colours for the activities that have none."""

from collections import Counter
from typing import Any

from cranium_cards.cards.model import digest
from cranium_cards.cards.normalise import normalise
from cranium_cards.games import CARD_KINDS
from cranium_cards.tables.fields import fields_of, options


def spread_colors(kind: str, cards: list[dict[str, Any]], types: list[dict[str, Any]]) -> None:
    """Evens the colours out. A type keeps its own colour, and exact duplicates get the same."""
    card_class = CARD_KINDS[kind]
    usual = getattr(card_class, "built_in_colors", dict)() | {entry["name"]: entry.get("color") for entry in types}
    usual = {normalise(name): color for name, color in usual.items() if color}
    keys = [digest("color", card_class.key_of(card)) for card in cards]
    chosen = {key: card["color"] for key, card in zip(keys, cards, strict=True) if "color" in card}
    for key, card in zip(keys, cards, strict=True):
        if color := usual.get(normalise(card.get("activity", ""))):
            chosen.setdefault(key, color)
    colors, counts = options(fields_of(kind)["color"]), Counter(chosen.values())
    for key in sorted(set(keys) - set(chosen)):
        chosen[key] = min(colors, key=counts.__getitem__)
        counts[chosen[key]] += 1
    for key, card in zip(keys, cards, strict=True):
        card.setdefault("color", chosen[key])

"""Colours and a type for imported activities that have none."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cranium_cards import yamlfile
from cranium_cards.cards.card import digest
from cranium_cards.cards.normalise import normalise
from cranium_cards.games.anniversary.activity_types import BUILT_IN, text_key
from cranium_cards.games.anniversary.cards import COLORS, PERFORMER, Activity
from cranium_cards.layout.design import Phrase
from cranium_cards.wording import count


def spread_colors(rows: list[dict[str, Any]], types: Sequence[Mapping[str, Any]], taken: Mapping[str, int]) -> str:
    """Evens the colours out. A type keeps its own colour, and exact duplicates get the same."""
    usual = colors_of_types(types) if any("activity" in row for row in rows) else {}
    cards = [Activity.of(row) for row in rows]
    lots = [digest("color", card.identity) for card in cards]
    chosen = {lot: card.color for lot, card in zip(lots, cards, strict=True) if card.color}
    for lot, card in zip(lots, cards, strict=True):
        if "activity" in card.given and (color := usual.get(normalise(card.type_name))):
            chosen.setdefault(lot, color)
    counts = Counter(chosen.values()) + Counter(taken)
    for lot in sorted(set(lots) - set(chosen)):
        chosen[lot] = min(COLORS, key=counts.__getitem__)
        counts[chosen[lot]] += 1
    rows[:] = [{"color": chosen[lot]} | row for lot, row in zip(lots, rows, strict=True)]
    bare = sum(not card.color for card in cards)
    return f"Spread {count(bare, 'card')} with no colour over the four; --set color=red gives them one."


def colors_of_types(types: Sequence[Mapping[str, Any]]) -> dict[str, str]:
    colors = _built_in_colors() | {each["name"]: each.get("color", "") for each in types}
    return {normalise(name): color for name, color in colors.items() if color}


def sketch_or_act(phrases: Mapping[str, Phrase]) -> dict[str, str]:
    """Made of the deck's own words, so it is in the deck's language."""
    keys = text_key("Sketch"), text_key("Act It")
    name, how = (" / ".join(phrases[key + part].text for key in keys) for part in ("", "_how"))
    return {"name": name, "sees_answer": PERFORMER, "how": how}


def _built_in_colors() -> dict[str, str]:
    """By a type's name in any language that we have."""
    languages = [yamlfile.load(path).root for path in sorted(Path(__file__).parent.glob("texts*.yaml"))]
    return {texts[text_key(name)]: color for texts in languages for name, color, _ in BUILT_IN}

"""Cards to the rows that `import` reads back."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cranium_cards.cards.model import Card, CardSet
from cranium_cards.cards.normalise import normalise
from cranium_cards.tables.cells import joined_labels
from cranium_cards.tables.fields import SET_PREFIX, TYPE_PREFIX, card_fields, fields_of


def tabulate(kind: str, cards: Iterable[tuple[Card, int]], sets: Sequence[CardSet]) -> list[list[str]]:
    """The headings, then a row for each card with its number of copies."""
    types = {
        normalise(entry["name"]): {TYPE_PREFIX + key: value for key, value in entry.items()}
        for card_set in sorted(sets, key=lambda card_set: not card_set.is_starter)  # the user's come later, and win
        for entry in card_set.fields.get("activity_types", ())
    }
    records = []
    unused = dict(types)
    for card, copies in cards:
        type_name = normalise(card.fields.get("activity", ""))
        unused.pop(type_name, None)
        record = {**card.fields, "tags": list(card.tags), **types.get(type_name, {})}
        record |= {"copies": copies} if "copies" in record else {}
        records.append(record | {f"choice_{n}": text for n, text in enumerate(record.get("choices", ()), 1)})
    records[0] |= _settings(kind, sets)
    records += unused.values()
    used = {key for record in records for key in record}
    own = card_fields(kind)
    headings = []
    for field, node in fields_of(kind).items():
        if field == "choices":
            headings += [f"choice_{n}" for n in range(1, node["maxItems"] + 1) if n <= 4 or f"choice_{n}" in used]
        elif field in own or field in used:
            headings.append(field)
    return [["kind", *headings], *([kind, *(_cell(record.get(key, "")) for key in headings)] for record in records)]


def _settings(kind: str, sets: Sequence[CardSet]) -> Mapping[str, Any]:
    """Lists are united; of other settings, the largest set's is taken."""
    settings: dict[str, Any] = {}
    for card_set in sorted(sets, key=lambda card_set: (not card_set.is_starter, len(card_set.cards))):
        for key, value in card_set.fields.items():
            if (column := SET_PREFIX + key) in fields_of(kind):
                is_list = isinstance(value, list)
                settings[column] = list(dict.fromkeys([*settings.get(column, ()), *value])) if is_list else value
    return settings


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return joined_labels(value) if isinstance(value, list) else str(value)

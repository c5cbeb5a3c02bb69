"""Cards to the rows that `import` reads back."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from cranium_cards.cards.card import Card
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import CardSet
from cranium_cards.cards.sorts import FLAG, ListOf
from cranium_cards.files import path_from
from cranium_cards.tables.cells import joined_labels
from cranium_cards.tables.fields import SET_PREFIX, TYPE_PREFIX, card_fields, columns_of, importing_of

_ONLY_IF_USED = {"picture", "answer_picture", "explanation", "retired"}


def tabulate(kind: str, cards: Iterable[tuple[Card, int]], sets: Sequence[CardSet], out: Path) -> list[list[str]]:
    """The headings, then a row for each card with its number of copies. Pictures are named from `out`."""
    importing, columns = importing_of(kind), columns_of(kind)
    types = {
        normalise(each.name): {TYPE_PREFIX + key: value for key, value in each.values().items()}
        for card_set in sorted(sets, key=lambda card_set: not card_set.is_starter)  # the user's come later, and win
        for each in card_set.values().get(importing.types_key, ())
    }
    records = []
    unused = dict(types)
    for card, copies in cards:
        type_name = normalise(card.values().get(importing.type_key, ""))
        unused.pop(type_name, None)
        record = {**card.values(), "tags": card.tags, **types.get(type_name, {})}
        record |= {key: path_from(out, path) for key, path in card.picture_paths().items()}
        record |= {"copies": copies} if "copies" in record else {}
        records.append(record | {f"choice_{n}": text for n, text in enumerate(record.get("choices", ()), 1)})
    records[0] |= _settings(kind, sets)
    records += unused.values()
    used = {key for record in records for key in record}
    own = set(card_fields(kind)) - _ONLY_IF_USED
    headings = []
    for field, sort in columns.items():
        if field == "choices" and isinstance(sort, ListOf):
            headings += [f"choice_{n}" for n in range(1, sort.most + 1) if n <= 4 or f"choice_{n}" in used]
        elif field in own or field in used:
            headings.append(field)
    return [["kind", *headings], *([kind, *(_cell(record.get(key, "")) for key in headings)] for record in records)]


def _settings(kind: str, sets: Sequence[CardSet]) -> Mapping[str, Any]:
    """Lists are united; of other settings, the largest set's is taken."""
    settings: dict[str, Any] = {}
    for card_set in sorted(sets, key=lambda card_set: (not card_set.is_starter, len(card_set.cards))):
        for key, value in card_set.values().items():
            if (column := SET_PREFIX + key) in columns_of(kind):
                is_list = isinstance(value, tuple)
                settings[column] = tuple(dict.fromkeys([*settings.get(column, ()), *value])) if is_list else value
    return settings


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return FLAG.format(value)
    return joined_labels(list(value)) if isinstance(value, tuple) else str(value)

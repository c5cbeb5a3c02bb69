"""The columns that a kind of card can have, from the table of fields."""

from functools import cache

from cranium_cards.cards.fields import Keys, fields_of
from cranium_cards.cards.sorts import ListOf, Sort
from cranium_cards.games.game import Importing
from cranium_cards.games.registry import CARD_KINDS, GAME_OF_KIND

TYPE_PREFIX = "type_"  # columns that define a type of card
SET_PREFIX = "set_"  # columns that hold a setting of the whole set
IGNORED = "none"
EXPORTED = {"kind", "id", "tags", "difficulty", "copies", "notes", "ignore"}  # by every version
STANDS_FOR = {"wrong": "choices", "category": "tags"}  # columns that are not fields, and the field that each feeds
_SETTINGS = ("language", "supplies", "ignore")


def importing_of(kind: str) -> Importing:
    return GAME_OF_KIND[kind].importing or Importing("", "", "", lambda cards, types, taken: "")


def card_fields(kind: str) -> list[str]:
    return list(fields_of(CARD_KINDS[kind].card_class))


@cache
def columns_of(kind: str) -> dict[str, Sort]:
    """The card's own fields come first, in the order in which they are written."""
    of_set = fields_of(CARD_KINDS[kind].set_class)
    keys = dict(fields_of(CARD_KINDS[kind].card_class))
    if types := of_set.get(importing_of(kind).types_key):
        assert isinstance(types.sort, ListOf) and isinstance(types.sort.entry, Keys)
        keys |= {TYPE_PREFIX + name: key for name, key in types.sort.entry.fields.items()}
    keys |= {SET_PREFIX + name: of_set[name] for name in _SETTINGS}
    return {name: key.sort for name, key in keys.items()}


@cache
def all_fields() -> tuple[str, ...]:
    return (*dict.fromkeys(name for kind in CARD_KINDS for name in columns_of(kind)), *STANDS_FOR, "kind")

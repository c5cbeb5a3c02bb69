"""The columns that a kind of card can have, read from its schema."""

from functools import cache

from cranium_cards.cards.schema import Node, schema_for
from cranium_cards.games import CARD_KINDS

TYPE_PREFIX = "type_"  # columns that define an activity type
SET_PREFIX = "set_"  # columns that hold a setting of the whole set
IGNORED = "none"
STANDS_FOR = {"wrong": "choices", "category": "tags"}  # columns that are not fields, and the field that each feeds
_SETTINGS = ("language", "supplies", "ignore")


@cache
def fields_of(kind: str) -> dict[str, Node]:
    """Each column's schema. The card's own fields come first, in the order in which they are written."""
    schema = schema_for(kind)
    root, definitions = schema.root, schema.root["definitions"]
    card = definitions["card"]
    nodes = dict(card.get("then", card)["properties"])
    nodes |= {
        TYPE_PREFIX + key: node for key, node in definitions.get("activity_type", {}).get("properties", {}).items()
    }
    nodes |= {SET_PREFIX + key: root["properties"][key] for key in _SETTINGS}
    return {key: schema.resolved(node) for key, node in nodes.items()}


def card_fields(kind: str) -> list[str]:
    return [key for key in fields_of(kind) if not key.startswith((TYPE_PREFIX, SET_PREFIX))]


@cache
def all_fields() -> tuple[str, ...]:
    return (*dict.fromkeys(key for kind in CARD_KINDS for key in fields_of(kind)), *STANDS_FOR, "kind")


def options(node: Node) -> list[str]:
    """The words that a field allows, if it allows only some."""
    return list(node.get("anyOf", [node])[0].get("enum", ()))

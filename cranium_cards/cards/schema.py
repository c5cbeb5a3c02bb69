"""Holds a document against its JSON Schema, the one definition of a file's structure.

The loader gives only text. Here it becomes a flag, a number or a lower-case choice where the schema
asks for one, so `No` stays a word everywhere else.
"""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import Any

import fastjsonschema

from cranium_cards.cards.schema_errors import explain_and_remove
from cranium_cards.files import SCHEMAS
from cranium_cards.problems import Problem
from cranium_cards.yamlfile import Document, Items, Record

Node = dict[str, Any]
Convert = Callable[[Any], Any]

_ANY_KEY = "*"
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,12}(?=(\.0+)?$)")


class Schema:
    def __init__(self, kind: str) -> None:
        self.root: Node = json.loads((SCHEMAS / f"{kind}.schema.json").read_text(encoding="utf-8"))
        self._convert = self._converter(self.root)

    def check(self, document: Document) -> list[Problem]:
        """Types the document's values in place, and takes out those that are wrong."""
        problems = [doubt.problem for doubt in document.doubts if self._prose_keys & {doubt.key, _ANY_KEY}]
        if self._convert:
            self._convert(document.root)
        if not self._is_valid(document.root):
            problems += explain_and_remove(self.root, document, self._without_valid_cards(document.root))
        return problems

    def _is_valid(self, root: Any) -> bool:
        try:
            self._compiled(root)
        except fastjsonschema.JsonSchemaException:
            return False
        return True

    def _without_valid_cards(self, root: Record) -> dict[str, Any]:
        """jsonschema lists every error but is slow, so it is shown only the cards that the fast check fails."""
        if "card" not in self.root["definitions"] or not isinstance(root.get("cards"), Items):
            return root
        bare = {"kind": root["kind"]}
        failing = {
            index: card for index, card in enumerate(root["cards"]) if not self._is_valid(bare | {"cards": [card]})
        }
        return root | {"cards": failing}

    @cached_property
    def _compiled(self) -> Callable[[Any], object]:
        compiled: Callable[[Any], object] = fastjsonschema.compile(self._inlined(self.root), detailed_exceptions=False)
        return compiled

    def _inlined(self, node: Any) -> Any:
        """Without references, each of which would cost a call for every value."""
        if isinstance(node, list):
            return [self._inlined(child) for child in node]
        if isinstance(node, dict):
            return {key: self._inlined(child) for key, child in self.resolved(node).items()}
        return node

    def resolved(self, node: Node) -> Node:
        reference = node.get("allOf", [node])[0].get("$ref")
        return self.root["definitions"][reference.rpartition("/")[2]] if reference else node

    @cached_property
    def _prose_keys(self) -> set[str]:
        def keys(node: Node, key: str) -> Iterator[str]:
            node = self.resolved(node)
            if node is self.root["definitions"]["text"]:
                yield key
            for name, child in node.get("properties", {}).items():
                yield from keys(child, name)
            for keyword in ("items", "then", "else", "additionalProperties"):
                if isinstance(node.get(keyword), dict):
                    yield from keys(node[keyword], _ANY_KEY if keyword == "additionalProperties" else key)

        return set(keys(self.root, ""))

    def _converter(self, node: Node) -> Convert | None:
        node = self.resolved(node)
        node = node.get("then", node)
        if "properties" in node:
            converters = {key: self._converter(child) for key, child in node["properties"].items()}
            return _record_converter(converters, set(node.get("required", ())))
        if "items" in node:
            convert = self._converter(node["items"])
            return _items_converter(convert) if convert else None
        options = node.get("anyOf", [node])
        words: dict[str, Any] = {word: word for option in options for word in option.get("enum", ())}
        types = [option.get("type") for option in options]
        if "boolean" in types:
            words |= _FLAGS
        return _scalar_converter(words, "integer" in types) if words or "integer" in types else None


@cache
def schema_for(kind: str) -> Schema:
    return Schema(kind)


def _record_converter(converters: dict[str, Convert | None], required: set[str]) -> Convert:
    typed = {key: convert for key, convert in converters.items() if convert}

    def convert_record(record: Any) -> Any:
        if isinstance(record, Record):
            if "" in record.values():  # `tags:` with nothing after it says nothing
                for key in [key for key in converters.keys() - required if record.get(key) == ""]:
                    if record.starts[key] > record.key_starts[key] + len(key):  # unlike `{text: Dog, tags}`
                        del record[key]
            for key in typed.keys() & record.keys():
                record[key] = typed[key](record[key])
        return record

    return convert_record


def _items_converter(convert: Convert) -> Convert:
    def convert_items(items: Any) -> Any:
        if isinstance(items, list):
            items[:] = map(convert, items)
        return items

    return convert_items


def _scalar_converter(words: dict[str, Any], takes_numbers: bool) -> Convert:
    def convert_scalar(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if takes_numbers and (number := _WHOLE_NUMBER.match(value)):
            return int(number[0])
        return words.get(value.lower(), value)

    return convert_scalar

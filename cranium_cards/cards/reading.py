"""A YAML document to typed values, by the table of fields. What is wrong is reported, and left out.

The loader gives only text. It becomes a flag, a number or a choice where the table asks for one, so `No` stays a word.
"""

from collections.abc import Iterator
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from cranium_cards.cards import complaints
from cranium_cards.cards.fields import Keys
from cranium_cards.cards.sets import CardSet, Kind
from cranium_cards.cards.sorts import PROSE, ListOf, Sort
from cranium_cards.problems import Problem
from cranium_cards.yamlfile import Document, Items, Record
from cranium_cards.yamlfile.origin import YamlOrigin
from cranium_cards.yamlfile.repair import SYNTAX
from cranium_cards.yamlfile.swallowed import SPLIT_NUMBER, without_echoes


class Reading(NamedTuple):
    values: dict[str, Any]
    origin: YamlOrigin
    problems: list[Problem]


def read_document(document: Document, keys: Keys) -> Reading:
    origin = YamlOrigin(document, (), document.root, document.root.start)
    walk = _Walk(document)
    values = walk.mapping(keys, origin)
    prose = set(_prose_keys(keys, ""))
    doubts = [problem for name, problem in document.doubts if name in prose or None in prose]
    return Reading(values, origin, without_echoes([*document.problems, *doubts, *walk.problems]))


def card_set(kind: Kind, path: Path, values: dict[str, Any], origin: YamlOrigin) -> CardSet:
    shared = {"shared_tags": values.get("tags", ()), "language": values.get("language", "")}
    entries = tuple(kind.card_class.of(entry, origin=entry.origin, **shared) for entry in values.get("cards", ()))
    return kind.set_class.of(values, origin=origin, path=path, kind=kind.name, entries=entries)


class _Values(dict[str, Any]):
    __slots__ = ("origin",)
    origin: YamlOrigin


class _Walk:
    def __init__(self, document: Document) -> None:
        self.source = document.source
        self.problems: list[Problem] = []
        # A list that commas have cut up is reported once, not again by every check that reads it.
        self.cut_up = {problem.line for _, problem in document.doubts if problem.rule == SPLIT_NUMBER.id}

    def child(self, sort: Sort, parent: YamlOrigin, step: str | int) -> object | None:
        node = parent.node[step]
        if type(node) is str and node and (value := sort.parse(node)) is not None:
            return value
        origin = parent.child(step)
        if isinstance(sort, ListOf) and isinstance(node, Items):
            return self.entries(sort, origin)
        if isinstance(sort, Keys) and isinstance(node, Record):
            values = self.mapping(sort, origin)
            if sort.cls:
                return sort.cls.of(values, origin=origin)
            return values if isinstance(step, int) else MappingProxyType(values)
        if isinstance(sort, Keys) and sort.bare:
            bare = self.bare(sort.bare, parent, step)
            return sort.cls.of(bare, origin=origin) if bare and sort.cls else bare
        self.problems.append(complaints.about_value(sort, origin))
        return None

    def bare(self, name: str, parent: YamlOrigin, step: str | int) -> _Values | None:
        if not (text := self.child(PROSE, parent, step)):
            return None
        values = _Values({name: text})
        values.origin = parent.child(step)
        if self.source.text.startswith(f"{name}:", values.origin.start):  # valid YAML, which would print with its key
            cure = f"put a space after the colon: - {name}: {str(text).removeprefix(f'{name}:').strip()}"
            self.problems.append(SYNTAX.at(values.origin.of(), cure))
        return values

    def entries(self, sort: ListOf, origin: YamlOrigin) -> tuple[object, ...] | None:
        entries = [self.child(sort.entry, origin, index) for index in range(len(origin.node))]
        if not sort.least <= len(entries) <= sort.most:
            self.problems.append(complaints.about_length(sort, origin))
            return None
        if self.cut_up and len(origin.steps) > 2 and origin.of().line in self.cut_up:
            return None
        right = tuple(entry for entry in entries if entry is not None)
        return right if len(right) >= sort.least else None

    def mapping(self, sort: Keys, origin: YamlOrigin) -> _Values:
        record, fields, values = origin.node, sort.fields, _Values()
        values.origin = origin
        written = []
        for name, node in record.items():
            key = fields.get(name)
            # `tags:` with nothing after it says nothing, unlike `{text: Dog, tags}`.
            if node == "" and key and not key.is_needed and record.starts[name] > record.key_starts[name] + len(name):
                continue
            written.append(name)
            if (key or sort.takes_any_text) and (
                value := self.child(key.sort if key else PROSE, origin, name)
            ) is not None:
                values[name] = value
        if not sort.takes_any_text and (len(values) < len(written) or not all(map(values.__contains__, sort.needed))):
            self.problems += complaints.about_keys(sort, origin, written)
        return values


def _prose_keys(sort: Sort, name: str) -> Iterator[str | None]:
    """Those whose values are printed, where a `#` is unlikely to start a comment. None stands for any key."""
    if isinstance(sort, ListOf):
        yield from _prose_keys(sort.entry, name)
    elif isinstance(sort, Keys):
        if sort.is_bare_prose or sort.takes_any_text:
            yield name if sort.is_bare_prose else None
        for inner, key in sort.fields.items():
            yield from _prose_keys(key.sort, inner)
    elif sort == PROSE:
        yield name

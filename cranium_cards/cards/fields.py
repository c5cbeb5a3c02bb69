"""The table of fields. An attribute annotated with a `Key` is a key in files, a column and a part of a schema."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple, Self

from cranium_cards.cards.sorts import PROSE, Schema, Sort
from cranium_cards.problems import Origin, Place


class Key(NamedTuple):
    sort: Sort
    about: str
    is_needed: bool = False
    name: str = ""  # in files, if it is not the attribute's
    attribute: str = ""  # `fields_of` fills it in


Fields = Mapping[str, Key]  # by name


def _fields_of(cls: type) -> Fields:
    """A class's own keys come before those that it inherits."""
    fields: dict[str, Key] = {}
    for owner in cls.__mro__:
        for attribute, annotation in inspect.get_annotations(owner).items():
            for key in getattr(annotation, "__metadata__", ()):
                fields.setdefault(key.name or attribute, key._replace(attribute=attribute))
    return fields


fields_of: Callable[[type], Fields] = cache(_fields_of)
_NOWHERE = Place("")


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Keyed:
    """A typed value that somebody wrote as keys. What was wrong in it has been reported, and has its default."""

    origin: Origin = _NOWHERE
    given: tuple[str, ...] = ()  # the keys that were written, in their order

    @classmethod
    def of(cls, values: Mapping[str, Any], **others: Any) -> Self:
        fields = fields_of(cls)
        attributes = {fields[name].attribute: value for name, value in values.items() if name in fields}
        return cls(given=tuple(filter(fields.__contains__, values)), **attributes, **others)

    def value_of(self, name: str) -> Any:
        return getattr(self, fields_of(type(self))[name].attribute)

    def values(self) -> dict[str, Any]:
        return {name: self.value_of(name) for name in self.given}

    @property
    def place(self) -> Place:
        return self.origin.of()

    def place_of(self, *keys: str) -> Place:
        return self.origin.of(*keys)


@dataclass(frozen=True)
class Keys(Sort):
    """A mapping. It is read into its class if it has one."""

    fields: Fields
    cls: type[Keyed] | None = None
    bare: str = ""  # the key whose value may stand for the whole mapping
    takes_any_text: bool = False  # under any key

    @classmethod
    def of(cls, keyed: type[Keyed], bare: str = "") -> Self:
        return cls(fields_of(keyed), keyed, bare)

    @cached_property
    def needed(self) -> list[str]:
        return [name for name, key in self.fields.items() if key.is_needed]

    @property
    def is_bare_prose(self) -> bool:
        return bool(self.bare) and self.fields[self.bare].sort == PROSE

    def schema(self) -> Schema:
        mapping = {
            "type": "object",
            "required": self.needed,
            "additionalProperties": PROSE.schema() if self.takes_any_text else False,
            "properties": {name: {"description": key.about} | key.sort.schema() for name, key in self.fields.items()},
        }
        return {"if": {"type": "object"}, "then": mapping, "else": PROSE.schema()} if self.bare else mapping

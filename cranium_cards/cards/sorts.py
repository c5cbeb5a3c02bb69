"""The sorts of value that a key can have. Each parses what people type, formats it again, and states its schema."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cranium_cards import limits
from cranium_cards.wording import closest, excerpt, listing

Schema = dict[str, Any]
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,12})(\.0+)?")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


class Sort:
    def parse(self, text: str) -> object | None:
        """None if the text is no such value."""
        return None

    def format(self, value: Any) -> str:
        return str(value)

    def objection(self, subject: str, text: str | None) -> str:
        """Why `parse` refused the text, and the cure. The text is None for a list or a mapping."""
        raise NotImplementedError

    def schema(self) -> Schema:
        raise NotImplementedError


@dataclass(frozen=True)
class Words(Sort):
    """Any text, as it is typed: `No` and `007` too."""

    is_printed: bool

    def parse(self, text: str) -> str:
        return text

    def schema(self) -> Schema:
        return {"allOf": [{"$ref": "#/definitions/text"}]}


class Flag(Sort):
    def parse(self, text: str) -> bool | None:
        return _FLAGS.get(text.lower())

    def format(self, value: Any) -> str:
        return "yes" if value else "no"

    def objection(self, subject: str, text: str | None) -> str:
        return OneOf(("true", "false")).objection(subject, text)

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "boolean"}, _in_any_case(*_FLAGS)]}


@dataclass(frozen=True)
class Number(Sort):
    least: int
    most: int

    def parse(self, text: str) -> int | None:
        match = _WHOLE_NUMBER.fullmatch(text)
        return int(match[1]) if match and self.least <= int(match[1]) <= self.most else None

    def objection(self, subject: str, text: str | None) -> str:
        return f"{subject} can't be {_typed(text)}; use a whole number from {self.least} to {self.most:,}"

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


@dataclass(frozen=True)
class OneOf(Sort):
    words: tuple[str, ...]
    number: Number | None = None  # in place of a word
    refused: Mapping[str, str] = field(default_factory=dict)  # likely mistakes, with the reason

    def parse(self, text: str) -> str | int | None:
        if text.lower() in self.words:
            return text.lower()
        return self.number.parse(text) if self.number else None

    def objection(self, subject: str, text: str | None) -> str:
        allowed = list(self.words)
        if self.number:
            allowed.append(f"a number from {self.number.least} to {self.number.most}")
        cure = f"use {listing(allowed, 'or')}"
        if reason := self.refused.get((text or "").lower()):
            return f"{reason}; {cure}"
        if match := closest(text or "", self.words):
            cure = f"did you mean `{match}`? {cure}"
        return f"{subject} can't be {_typed(text)}; {cure}"

    def schema(self) -> Schema:
        numbers = [self.number.schema()] if self.number else []
        return {"anyOf": [{"enum": list(self.words)}, *numbers, _in_any_case(*self.words)]}


@dataclass(frozen=True)
class ListOf(Sort):
    entry: Sort
    least: int = 0
    most: int = limits.CARDS

    def format(self, value: Any) -> str:
        return f"[{', '.join(map(self.entry.format, value))}]"

    def schema(self) -> Schema:
        return {"type": "array", "items": self.entry.schema(), "minItems": self.least, "maxItems": self.most}


PROSE = Words(is_printed=True)
WORD = Words(is_printed=False)
FLAG = Flag()
LABELS = ListOf(WORD)


def _typed(text: str | None) -> str:
    return "that" if text is None else excerpt(text)


def _in_any_case(*words: str) -> Schema:
    pattern = re.sub("[a-z]", lambda letter: f"[{letter[0].upper()}{letter[0]}]", "|".join(words))
    return {"type": "string", "pattern": f"^({pattern})$"}

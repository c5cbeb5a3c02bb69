"""Loaded YAML: plain strings, lists and dicts that remember where they stood."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from cranium_cards.problems import Place, Problem

_BEFORE_A_BLOCK_VALUE = re.compile(r"\s*(- +)*([\w-]+: +)?")
_REAL_COMMENT = re.compile(r"\s\s#\s.*")
_CHUNK = 512


class Record(dict[str, Any]):
    """A mapping. Positions are offsets into the source text."""

    __slots__ = ("key_starts", "start", "starts")
    start: int
    starts: dict[str, int]
    key_starts: dict[str, int]


class Items(list[Any]):
    __slots__ = ("start", "starts")
    start: int
    starts: list[int]


def quoted(text: str) -> str:
    if ('"' in text or "\\" in text) and text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    return json.dumps(text, ensure_ascii=False)


def unquoted(typed: str) -> str:
    """What was meant by quoted text whose backslashes or apostrophes YAML takes for signs."""
    if re.fullmatch(r"'([^']|\b'\b)+'", typed):
        return typed[1:-1]
    if len(typed) > 2 and typed[0] == typed[-1] == '"' and "\\" in typed:
        if re.search(r"\\u[dD][89abAB]", typed):  # JSON writes an emoji as two escapes
            with suppress(ValueError):
                return str(json.loads(typed).encode().decode())
        return typed[1:-1].replace('\\"', '"')
    return typed


def with_quotes(line: str, column: int) -> str:
    """The line with everything from `column` (counted from 0) quoted."""
    return line[:column] + quoted(unquoted(_REAL_COMMENT.sub("", line[column:]).rstrip()))


@dataclass(frozen=True, eq=False)
class YamlText:
    file: str
    text: str
    typed: Mapping[int, str] = field(default_factory=dict)  # by number, the original of each line mended in memory

    @cached_property
    def _line_of_chunk(self) -> list[int]:
        """A table of every line's start could take a gigabyte."""
        starts = range(0, len(self.text), _CHUNK)
        return list(accumulate((self.text.count("\n", start, start + _CHUNK) for start in starts), initial=1))

    def place(self, offset: int) -> Place:
        chunk = min(offset, len(self.text)) // _CHUNK
        line = self._line_of_chunk[chunk] + self.text.count("\n", chunk * _CHUNK, offset)
        return Place(self.file, line, offset - self.text.rfind("\n", 0, offset))

    def rest_of_line(self, offset: int) -> str:
        """Cut short, as a whole file may be one line."""
        return self.text[offset : offset + _CHUNK].partition("\n")[0]

    def quoting_cure(self, offset: int) -> str:
        """Advice to quote the value at `offset`, with the corrected line where that is certain."""
        start = self.text.rfind("\n", 0, offset) + 1
        line, lead = self.rest_of_line(start), self.text[start:offset]
        typed = self.typed.get(self.place(offset).line, line)
        if len(line) < 400 and _BEFORE_A_BLOCK_VALUE.fullmatch(lead):
            line = typed if typed.startswith(lead) else line
            return f"put the text in quotes: {with_quotes(line, len(lead)).strip()}"
        return "put the text in quotes"


class Doubt(NamedTuple):
    """A problem that matters only if the value under `key` is prose."""

    key: str
    problem: Problem


@dataclass(frozen=True)
class Document:
    source: YamlText
    root: Any
    problems: tuple[Problem, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    lines_lost: tuple[int, ...] = ()  # they could not be read, so what seems missing may be there
    has_anchors: bool = False

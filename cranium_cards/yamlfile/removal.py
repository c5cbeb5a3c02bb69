"""Takes entries out of a file's `cards` list, and leaves every other byte as it was."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cranium_cards.decoding import decode, with_plain_line_ends
from cranium_cards.files import read_bytes, shown, write_atomically
from cranium_cards.problems import Place
from cranium_cards.yamlfile.build import Parser
from cranium_cards.yamlfile.document import YamlText

_LINE_END = re.compile(r"\r\n|\r|\n|\Z")
_COMMA = re.compile(r"\s*,\s*")
_COMMENT = re.compile(r"(?:[ \t]*+[\r\n])*+([ \t]*)#")
_DASH = re.compile(r"(?:^|(?<=[\r\n])) *-\s+\Z")


class _Entry(NamedTuple):
    start: int
    end: int
    last_line: int
    is_shared: bool  # it has an anchor, so other entries may lean on it
    values: tuple[tuple[int, int], ...]  # the spans of its texts


class CardList:
    def __init__(self, path: Path, loaded: YamlText) -> None:
        self.path = path
        self.decoded = decode(read_bytes(path), shown(path))
        self.text = self.decoded.text
        self.entries: dict[tuple[int, int], _Entry] = {}
        self.in_brackets = False
        # Otherwise it was mended in memory when it was loaded, or has been saved again since.
        if with_plain_line_ends(self.text) == loaded.text:
            self._find_entries()

    def _find_entries(self) -> None:
        events: Any = yaml.parse(self.text, Parser)
        depth, key = 0, None
        inside: list[Any] = []
        for event in events:
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth == 1 and isinstance(event, yaml.ScalarEvent):
                key = event.value
            elif depth == 1 and key == "cards" and isinstance(event, yaml.SequenceStartEvent):
                self.in_brackets = bool(event.flow_style)
            elif depth >= 2 and key == "cards":
                inside.append(event)
                if depth == 2 and not isinstance(event, yaml.CollectionStartEvent):
                    self._add(inside)
                    inside = []
            depth += isinstance(event, yaml.CollectionStartEvent)

    def _add(self, events: list[Any]) -> None:
        # A block's end has no text of its own: it stands where the next entry starts.
        last = next((e for e in reversed(events) if e.end_mark.index > e.start_mark.index), events[0])
        first = events[0].start_mark
        scalars: list[Any] = [event for event in events if isinstance(event, yaml.ScalarEvent)]
        values = tuple((self._text_start(e), e.end_mark.index) for e in scalars)
        is_shared = any(getattr(e, "anchor", None) and not isinstance(e, yaml.AliasEvent) for e in events)
        end = first.index + len(self.text[first.index : last.end_mark.index].rstrip())
        lines = with_plain_line_ends(self.text[first.index : end]).count("\n")
        self.entries[first.line + 1, first.column + 1] = _Entry(
            first.index, end, first.line + lines + 1, is_shared, values
        )

    def _text_start(self, scalar: Any) -> int:
        """The line that opens a block of text may have a comment."""
        line_end = _LINE_END.search(self.text, scalar.start_mark.index) if scalar.style in ("|", ">") else None
        return line_end.start() if line_end else int(scalar.start_mark.index)

    def obstacle(self, place: Place, error_lines: Collection[int]) -> str:
        """Why the card at this place can't be taken out without a loss; empty if it can."""
        entry = self.entries.get((place.line, place.column))
        if not entry or not (span := self._span(entry)):
            return "its file has mistakes, or has just changed"
        if any(line in error_lines for line in range(place.line, entry.last_line + 1)):
            return "it has a mistake that `validate` reports"
        signs = (match.start() for match in re.compile("#").finditer(self.text, *span))
        if self._has_comment_after(span) or any(all(not a <= sign < b for a, b in entry.values) for sign in signs):
            return "its comment would be lost"
        return "other cards refer to it" if entry.is_shared else ""

    def _has_comment_after(self, span: tuple[int, int]) -> bool:
        """Left behind, it would seem to be about another card, or even become part of its text."""
        if not (comment := _COMMENT.match(self.text, span[1])):
            return False
        return self.in_brackets or len(comment[1]) > self.text.index("-", span[0]) - span[0]

    def _span(self, entry: _Entry) -> tuple[int, int] | None:
        text = self.text
        if self.in_brackets:
            if after := _COMMA.match(text, entry.end):
                return entry.start, after.end()
            return entry.start, entry.end
        dash = _DASH.search(text, max(entry.start - 200, 0), entry.start)
        line_end = _LINE_END.search(text, entry.end)
        return (dash.start(), line_end.end()) if dash and line_end else None

    def remove(self, places: Collection[Place]) -> None:
        spans = sorted(span for place in places if (span := self._span(self.entries[place.line, place.column])))
        entries = {(place.line, place.column) for place in places}
        *_, last_kept = (entry for key, entry in self.entries.items() if key not in entries)
        *_, last = self.entries.values()
        # A comma left before the closing bracket would spoil a file that is also JSON.
        comma = _COMMA.match(self.text, last_kept.end)
        if self.in_brackets and comma and spans[-1] == (last.start, last.end) and self.text[comma.end()] != "#":
            spans = sorted([*spans, comma.span()])
        starts, ends = [0, *(end for _, end in spans)], [*(start for start, _ in spans), len(self.text)]
        kept = "".join(self.text[start:end] for start, end in zip(starts, ends, strict=True))
        write_atomically(self.path, (self.decoded.mark + kept).encode(self.decoded.encoding))

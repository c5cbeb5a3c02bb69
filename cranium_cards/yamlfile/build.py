"""The parser's events to a document, within the limits."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

import yaml

from cranium_cards import limits
from cranium_cards.problems import Problem, Rule
from cranium_cards.yamlfile import swallowed
from cranium_cards.yamlfile.document import Document, Doubt, Items, Record, YamlText

REPEATED_KEY = Rule("repeated-key", "error", "A key appears twice, so YAML would drop the first.")
SECOND_DOCUMENT = Rule("second-document", "error", "A `---` line starts a second set in the same file.")

Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SEQUENCE_END: Any = yaml.SequenceEndEvent

# What a value costs beyond its characters when an alias repeats it.
_VALUE_BYTES = 16
_MOST_VALUES = 20 * limits.CARDS
_SLOW_TO_BUILD = 500_000  # lines and commas
_LONG_LINE = re.compile(r"\n( *+(?:- ++)?+(?:\w++: |(?<=- ))[^\n\[{][^\n]{2000,20000})")
_UNINDENTED = re.compile(r"\n[^\s#-]")


class _Anchored(NamedTuple):
    value: Any
    size: int
    depth: int


def build(source: YamlText) -> Document:
    """Raises `yaml.YAMLError` where the text is not YAML."""
    if source.text.count("\n") + source.text.count(",") > _SLOW_TO_BUILD:
        _refuse_long_lines(source)
        _Builder(source).skim()
    return _Builder(source).document()


def _refuse_long_lines(source: YamlText) -> None:
    """Finds the usual overlong field without parsing all that comes before it."""
    for line in islice(_LONG_LINE.finditer(source.text), 100):
        with suppress(yaml.YAMLError):
            for event in yaml.parse(line[1], Parser):
                if len(getattr(event, "value", "")) > limits.FIELD_CHARACTERS and event.start_mark:
                    place = source.place(line.start(1) + event.start_mark.index)
                    raise limits.LimitError(place, limits.FIELD_TOO_LONG)


class _Builder:
    def __init__(self, source: YamlText) -> None:
        self.source = source
        self.text = source.text
        self.next_event = Parser(source.text).get_event
        self.problems: list[Problem] = []
        self.doubts: list[Doubt] = []
        self.anchors: dict[str, _Anchored] = {}
        self.unused_anchors: dict[str, int] = {}
        self.size = len(source.text)
        self.values = 0

    def document(self) -> Document:
        roots = [(event.start_mark.index, self.value(event, "", 0)) for event in self.root_events()]
        filled = [(start, root) for start, root in roots if root != ""]
        for start, _ in filled[1:]:
            message = "a `---` line above starts a second document; remove it, or move the rest to its own file"
            self.problems.append(SECOND_DOCUMENT.at(self.source.place(start), message))
        for start in self.unused_anchors.values():
            self.report_unused_anchor(start)
        root = filled[0][1] if filled else ""
        return Document(self.source, root, tuple(self.problems), tuple(self.doubts), has_anchors=bool(self.anchors))

    def skim(self) -> None:
        """Looks only for what is past a limit, in less time and none of the memory of building."""
        depth = cards = 0
        scalar, opening = yaml.ScalarEvent, (yaml.MappingStartEvent, yaml.SequenceStartEvent)
        closing = (yaml.MappingEndEvent, yaml.SequenceEndEvent)
        event: Any
        for number, event in enumerate(iter(self.next_event, None)):
            kind = type(event)
            if kind is scalar:
                if len(event.value) > limits.FIELD_CHARACTERS:
                    raise self.refusal(event.start_mark.index, limits.FIELD_TOO_LONG)
                if depth != 2:
                    continue
            elif kind in closing:
                depth -= 1
                continue
            cards = cards + 1 if depth == 2 else cards if depth > 2 else 0
            if depth == 1 and kind is yaml.SequenceStartEvent and not event.flow_style:
                self.check_entries_ahead(event.start_mark.index)
            depth += kind in opening
            if cards > limits.CARDS or depth > limits.DEPTH:
                message = limits.TOO_DEEP if depth > limits.DEPTH else limits.TOO_MANY_CARDS
                raise self.refusal(event.start_mark.index, message)
            if number > 2 * _MOST_VALUES:  # a value in a mapping is two events
                self.count_values(number, event.start_mark.index)

    def root_events(self) -> Iterator[Any]:
        while type(event := self.next_event()) is not yaml.StreamEndEvent:
            if hasattr(event, "anchor"):
                self.count_values(100, event.start_mark.index)
                yield event

    def value(self, event: Any, key: str, depth: int) -> Any:
        value: Any
        kind = type(event)
        start = event.start_mark.index
        if kind is yaml.AliasEvent:
            return self.alias(event.anchor, start, depth)
        if event.tag:
            self.count_values(100, start)
            self.problems.extend(swallowed.misread_tag(self.source, start, event.tag))
        if kind is yaml.ScalarEvent:
            value = self.scalar(event, key, start)
        elif depth >= limits.DEPTH:
            raise self.refusal(start, limits.TOO_DEEP)
        elif kind is yaml.MappingStartEvent:
            value = self.record(start, depth + 1)
        else:
            value = self.items(start, key, depth + 1, event.flow_style)
        if event.anchor:
            self.remember(event.anchor, value, start)
        return value

    def scalar(self, event: Any, key: str, start: int) -> str:
        value: str = event.value
        end = event.end_mark.index
        if len(value) > limits.FIELD_CHARACTERS:
            raise self.refusal(start, limits.FIELD_TOO_LONG)
        if end - start != len(value):
            self.problems.extend(swallowed.changed_scalar(self.source, event, start, end))
            value = value.strip()
        if self.text[end : end + 1] in " \t" and (cut := swallowed.comment_after(self.source, start, end, event.style)):
            self.doubts.append(Doubt(key, cut))
        return value

    def record(self, start: int, depth: int) -> Record:
        record = Record()
        record.start = start
        starts = record.starts = {}
        key_starts = record.key_starts = {}
        next_event, value_of = self.next_event, self.value
        while type(event := next_event()) is not yaml.MappingEndEvent:
            key_start = event.start_mark.index
            length = event.end_mark.index - key_start
            if type(event) is yaml.ScalarEvent and length == len(event.value) < 99:
                key = event.value
            else:
                key = self.unusual_key(event, depth)
            event = next_event()
            value = value_of(event, key, depth)
            if key in record:
                self.repeat(record, key, key_start, value)
                continue
            record[key] = value
            starts[key] = event.start_mark.index
            key_starts[key] = key_start
            if len(record) > limits.CARDS:
                raise self.refusal(key_start, limits.TOO_MANY_CARDS)
        self.count_values(len(record) + 1, start)
        if "<<" in record:
            self.merge(record)
        return record

    def unusual_key(self, event: Any, depth: int) -> str:
        key = self.value(event, "", depth)
        return key if isinstance(key, str) else self.source.rest_of_line(event.start_mark.index)[:80]

    def repeat(self, record: Record, key: str, key_start: int, value: Any) -> None:
        self.count_values(100, key_start)
        first = self.source.place(record.key_starts[key]).line
        cure = "keep one of them, or start the next card with a dash"
        if isinstance(value, Items) and isinstance(earlier := record[key], Items):
            cure = "remove this line to join the two lists"
            joined = record[key] = Items(earlier + value)  # so that both halves are checked
            joined.start, joined.starts = earlier.start, earlier.starts + value.starts
            self.count_values(len(joined), key_start)
        message = f"`{key}` appears twice, first on line {first}; {cure}"
        self.problems.append(REPEATED_KEY.at(self.source.place(key_start), message))

    def merge(self, record: Record) -> None:
        parents = record["<<"] if isinstance(record["<<"], Items) else [record["<<"]]
        if not all(isinstance(parent, Record) for parent in parents):
            return
        del record["<<"]
        for parent in parents:
            for key in parent:
                if key not in record:
                    record[key] = parent[key]
                    record.starts[key], record.key_starts[key] = parent.starts[key], parent.key_starts[key]

    def items(self, start: int, key: str, depth: int, in_brackets: bool) -> Items:
        if depth == 2 and not in_brackets:
            self.check_entries_ahead(start)
        items = Items()
        items.start = start
        starts = items.starts = []
        next_event, value_of = self.next_event, self.value
        while not isinstance(event := next_event(), _SEQUENCE_END):
            starts.append(event.start_mark.index)
            items.append(value_of(event, key, depth))
            if len(items) > limits.CARDS:
                raise self.refusal(starts[-1], limits.TOO_MANY_CARDS)
        self.count_values(len(items) + 1, start)
        if in_brackets and (split := swallowed.split_numbers(self.source, items, event.end_mark.index)):
            self.doubts.append(Doubt(key, split))
        return items

    def check_entries_ahead(self, start: int) -> None:
        """Counts a top-level list's dashes, to refuse an overlong one without building it."""
        line_start = self.text.rfind("\n", 0, start)
        end = _UNINDENTED.search(self.text, start)
        dash = self.text[line_start:start] + "- "
        if self.text.count(dash, line_start, end.start() if end else None) > limits.CARDS:
            raise self.refusal(start, limits.TOO_MANY_CARDS)

    def remember(self, anchor: str, value: Any, start: int) -> None:
        if anchor in self.unused_anchors:
            self.report_unused_anchor(self.unused_anchors.pop(anchor))
        if isinstance(value, str):
            self.unused_anchors[anchor] = start
        self.anchors[anchor] = _Anchored(value, *_measure(value))

    def report_unused_anchor(self, start: int) -> None:
        self.problems.append(swallowed.misread_sign(self.source, start, "a label and drops it"))

    def alias(self, anchor: str, start: int, depth: int) -> Any:
        if anchor not in self.anchors:
            self.count_values(100, start)
            self.problems.append(swallowed.misread_sign(self.source, start, "a reference to another entry"))
            return f"*{anchor}"
        self.unused_anchors.pop(anchor, None)
        anchored = self.anchors[anchor]
        self.size += anchored.size
        if self.size > limits.FILE_BYTES:
            raise self.refusal(start, "with its aliases (`*name`) expanded, " + limits.FILE_TOO_LARGE)
        if depth + anchored.depth > limits.DEPTH:
            raise self.refusal(start, limits.TOO_DEEP)
        return anchored.value

    def count_values(self, number: int, start: int) -> None:
        self.values += number
        if self.values > _MOST_VALUES:
            raise self.refusal(start, "this is more than the limit of 200,000 cards can hold; split the file")

    def refusal(self, start: int, message: str) -> limits.LimitError:
        return limits.LimitError(self.source.place(start), message)


def _measure(value: Any) -> tuple[int, int]:
    """Size and depth with aliases expanded. The work is bounded, as each alias inside was counted."""
    if isinstance(value, str):
        return len(value) + _VALUE_BYTES, 0
    size, depth = _VALUE_BYTES, 0
    for child in (*value, *value.values()) if isinstance(value, dict) else value:
        child_size, child_depth = _measure(child)
        size, depth = size + child_size, max(depth, child_depth)
    return size, depth + 1

"""Where each value of a YAML text starts and ends, and how it is written."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from cranium_cards.yamlfile.build import Parser

_GAP = r"(?:\s|#.*)*+"
_COLON = re.compile(_GAP + ":")
_DASH = re.compile(_GAP + "-")
_COMMENT_LINE = re.compile(r"(?: *\n)*+( *)#.*\n")
_BESIDE = re.compile(r"\s*,?\s*#")
_LABELS = re.compile(r"(?:[ \t]*+(?:&[\w-]+|!\S*))*")


@dataclass(slots=True, eq=False)
class Node:
    kind: Literal["text", "alias", "list", "mapping"]
    start: int  # with its anchor and tag
    end: int
    text: str = ""
    style: str = ""  # a text's quote, `|` or `>`; the opening bracket of a list or mapping
    members: "list[Member]" = field(default_factory=list)

    @property
    def is_block(self) -> bool:
        return bool(self.members) and not self.style


@dataclass(slots=True, eq=False)
class Member:
    """A key with its value, or an item of a list with its dash."""

    start: int
    sign_end: int  # after the colon or dash, if there is one
    value: Node
    key: Node | None = None

    @property
    def name(self) -> str:
        return self.key.text if self.key else ""


@dataclass(eq=False)
class Anchor:
    name: str
    node: Node
    aliases: list[Node] = field(default_factory=list)


class Outline:
    """For a text that `parse` has read, and so is YAML within the limits."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.anchors: list[Anchor] = []
        self.targets: dict[Node, Node] = {}  # by alias
        self.examples: dict[str, Node] = {}  # by key, the first value that shows a style
        self._anchor_named: dict[str, Anchor] = {}
        self._next_event = Parser(text).get_event
        while type(event := self._next_event()) is not yaml.MappingStartEvent:
            pass
        self.root = self._node(event, 0)

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        return self.text.index("\n", offset)

    def column(self, offset: int) -> int:
        return offset - self.line_start(offset)

    def starts_line(self, offset: int) -> bool:
        return not self.text[self.line_start(offset) : offset].strip()

    def lines_end(self, member: Member) -> int:
        """Where a block's member ends, with the comments that are indented under it."""
        end, column = self.line_end(member.value.end) + 1, self.column(member.start)
        while (comment := _COMMENT_LINE.match(self.text, end)) and len(comment[1]) > column:
            end = comment.end()
        return end

    def has_comment(self, parent: Node, member: Member) -> bool:
        """In the member, beside it, or indented under it."""
        end = self.lines_end(member) if parent.is_block else self._after(_BESIDE, member.value.end)
        return self.text.count("#", member.start, end) > self._hashes_in_texts(member.value)

    def _hashes_in_texts(self, node: Node) -> int:
        start = self.line_end(node.start) if node.style in ("|", ">") else node.start
        if node.kind == "text":
            return self.text.count("#", start, node.end)
        return sum(self._hashes_in_texts(member.value) for member in node.members)

    def after_labels(self, offset: int) -> int:
        """Past any anchor and tag."""
        return self._after(_LABELS, offset)

    def _after(self, pattern: re.Pattern[str], offset: int) -> int:
        match = pattern.match(self.text, offset)
        return match.end() if match else offset

    def _node(self, event: Any, sign_end: int) -> Node:
        start, end = event.start_mark.index, event.end_mark.index
        kind = type(event)
        if kind is yaml.ScalarEvent:
            node = Node("text", start, end, event.value.strip(), event.style or "")
            if start == end:
                node.start = node.end = sign_end
            elif node.style in ("|", ">"):
                node.end = start + len(self.text[start:end].rstrip())
        elif kind is yaml.AliasEvent:
            return self._alias(event.anchor, start, end)
        else:
            node = self._collection(event)
        if event.anchor:
            self._anchor_named[event.anchor] = Anchor(event.anchor, node)
            self.anchors.append(self._anchor_named[event.anchor])
        return node

    def _alias(self, name: str, start: int, end: int) -> Node:
        if not (anchor := self._anchor_named.get(name)):
            return Node("text", start, end, f"*{name}")
        alias = Node("alias", start, end, anchor.node.text)
        anchor.aliases.append(alias)
        self.targets[alias] = anchor.node
        return alias

    def _collection(self, opening: Any) -> Node:
        is_list = type(opening) is yaml.SequenceStartEvent
        node = Node("list" if is_list else "mapping", opening.start_mark.index, opening.end_mark.index)
        if opening.flow_style:
            node.style = "[" if is_list else "{"
        elif is_list:
            node.end = self.after_labels(node.start)
        closing: Any = yaml.SequenceEndEvent if is_list else yaml.MappingEndEvent
        while type(event := self._next_event()) is not closing:
            member = self._item(event, node) if is_list else self._pair(event, node)
            node.members.append(member)
            node.end = member.value.end
        if node.style and event.end_mark.index > event.start_mark.index:  # `[a: b]` has a mapping without braces
            node.end = event.end_mark.index
        return node

    def _item(self, event: Any, parent: Node) -> Member:
        if parent.style:
            return Member(event.start_mark.index, event.start_mark.index, self._node(event, parent.end))
        sign_end = self._after(_DASH, parent.end)
        return Member(sign_end - 1, sign_end, self._node(event, sign_end))

    def _pair(self, event: Any, parent: Node) -> Member:
        key = self._node(event, parent.end)
        sign_end = key.end + 1 if self.text[key.end] == ":" else self._after(_COLON, key.end)
        value = self._node(self._next_event(), sign_end)
        if key.text not in self.examples and (value.text or value.members):
            self.examples[key.text] = value
        return Member(key.start, sign_end, value, key)

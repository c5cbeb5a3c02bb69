"""New values as YAML, in the style of a value that is already in the file."""

import json
import re
from typing import Any

from cranium_cards.yamlfile.outline import Node, Outline
from cranium_cards.yamlfile.writing import double_quoted, needs_quotes

_SEPARATOR = re.compile(r" *,\s*")


class Speller:
    """`like` is the value to take the style from. Without one, it is any value under the same key."""

    def __init__(self, outline: Outline, encoding: str) -> None:
        self.outline = outline
        self.encoding = encoding
        top = outline.root.members
        self._key_quote = top[0].key.style if top and top[0].key else ""
        self._is_json = bool(outline.root.style) and self._key_quote == '"'
        nested = (outline.column(member.value.members[0].start) for member in top if member.value.is_block)
        self._indent = next(nested, 2) or 2

    def can_show(self, text: str) -> bool:
        """Whether it can be written with no escape."""
        return text.isprintable() and text.encode(self.encoding, "replace").decode(self.encoding) == text

    def text(self, text: str, quote: str, in_brackets: bool) -> str:
        if quote != '"' and not self._is_json and self.can_show(text):
            if quote == "'":
                return "'" + text.replace("'", "''") + "'"
            if not needs_quotes(text, in_brackets):
                return text
        # Python's escapes for what an encoding lacks are YAML's too.
        return double_quoted(text).encode(self.encoding, "backslashreplace").decode(self.encoding)

    def key(self, key: str) -> str:
        return key if key == "<<" else self.text(key, self._key_quote, in_brackets=True)

    def inline(self, value: Any, like: Node | None, in_brackets: bool) -> str:
        if isinstance(value, str):
            # Quotes that the neighbour can't do without say nothing of its writer's taste.
            quote = like.style if like and not needs_quotes(like.text, in_brackets) else ""
            return self.text(value, quote, in_brackets)
        if not isinstance(value, list | dict):
            return json.dumps(value)
        brackets = "[]" if isinstance(value, list) else "{}"
        members = [self.in_brackets(key, item, self._like_member(like, key)) for key, item in members_of(value)]
        if not (members and like and like.members and like.style == brackets[0]):
            return brackets[0] + ", ".join(members) + brackets[1]
        text = self.outline.text
        opening = text[like.start + 1 : like.members[0].start]
        closing = text[like.members[-1].value.end : like.end - 1]
        if opening.strip() or closing.strip():
            opening = closing = ""
        return brackets[0] + opening + self.separator(like).join(members) + closing + brackets[1]

    def in_brackets(self, key: str | None, value: Any, like: Node | None) -> str:
        written = self.inline(value, like, in_brackets=True)
        return written if key is None else f"{self.key(key)}: {written}"

    def separator(self, node: Node) -> str:
        """What stands between the members of a list or mapping in brackets."""
        last = node.members[-1]
        gap_start = node.members[-2].value.end if len(node.members) > 1 else node.start
        gap = self.outline.text[gap_start : last.start]
        if _SEPARATOR.fullmatch(gap):
            return gap
        if "\n" in gap and self.outline.starts_line(last.start):
            return ",\n" + " " * self.outline.column(last.start)
        return ", "

    def line(self, key: str | None, value: Any, like: Node | None, column: int) -> str:
        """A member of a block, with its indentation and line end. It may take several lines."""
        sign = "-" if key is None else f"{self.key(key)}:"
        return f"{' ' * column}{sign}{self.after_sign(key, value, like, column)}\n"

    def after_sign(self, key: str | None, value: Any, like: Node | None, column: int) -> str:
        """What follows the colon or dash of a member that starts in `column`."""
        if not self._takes_lines(key, value, like):
            return " " + self.inline(value, like, in_brackets=False)
        inner = column + (2 if key is None else self._indent)
        if like and like.is_block:
            theirs = self.outline.column(like.members[0].start)
            if theirs > column + 1 or (theirs >= column and key is not None and isinstance(value, list)):
                inner = theirs
        lines = "".join(self.line(name, item, self._like_member(like, name), inner) for name, item in members_of(value))
        return lines[column + 1 : -1] if key is None else "\n" + lines[:-1]

    def _takes_lines(self, key: str | None, value: Any, like: Node | None) -> bool:
        if not value or not isinstance(value, list | dict):
            return False
        if like and like.members:
            return like.is_block
        return isinstance(value, dict) or key == "cards" or any(isinstance(item, list | dict) for item in value)

    def _like_member(self, like: Node | None, key: str | None) -> Node | None:
        members = like.members if like else []
        if key is None:
            return members[0].value if members else None
        return next((member.value for member in members if member.name == key), self.outline.examples.get(key))


def members_of(value: list[Any] | dict[str, Any]) -> list[tuple[str | None, Any]]:
    """An item of a list has no key."""
    return list(value.items()) if isinstance(value, dict) else [(None, item) for item in value]

"""Writes a card set that every YAML reader, of version 1.1 or 1.2, takes the same way."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

_PLAIN = re.compile(r"[^\W\d_][\w ,.'’?!()/&%+-]*(?<! )")
_PLAIN_IN_BRACKETS = re.compile(r"[^\W\d_][\w .'’-]*(?<! )")
_NOT_TEXT = frozenset(("y", "n", "yes", "no", "on", "off", "true", "false", "null"))
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def set_bytes(document: Mapping[str, Any]) -> bytes:
    return "".join(f"{line}\n" for line in _lines(document)).encode()


def _lines(document: Mapping[str, Any]) -> Iterator[str]:
    for key, value in document.items():
        if not (isinstance(value, list) and value and isinstance(value[0], dict)):
            yield f"{key}: {_value(value)}"
            continue
        yield f"{key}:"
        for entry in value:
            if list(entry) == ["text"]:
                yield f"  - {_value(entry['text'])}"
            else:
                yield "  - " + "\n    ".join(f"{field}: {_value(item)}" for field, item in entry.items())


def _value(value: Any, in_brackets: bool = False) -> str:
    if isinstance(value, list):
        return f"[{', '.join(_value(item, in_brackets=True) for item in value)}]"
    if not isinstance(value, str):
        return json.dumps(value)
    return double_quoted(value) if needs_quotes(value, in_brackets) else value


def needs_quotes(text: str, in_brackets: bool) -> bool:
    plain = _PLAIN_IN_BRACKETS if in_brackets else _PLAIN
    return not plain.fullmatch(text) or text.lower() in _NOT_TEXT


def double_quoted(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + _UNPRINTABLE.sub(_escape, escaped) + '"'


def _escape(match: re.Match[str]) -> str:
    """By number wherever `validate` would take `\\t` or `\\n` for a backslash typed by mistake."""
    is_clear = match[0] == "\n" and match.string[match.start() - 1] not in ":\\"
    return "\\n" if is_clear else f"\\u{ord(match[0]):04x}"

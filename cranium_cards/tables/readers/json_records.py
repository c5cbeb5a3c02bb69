"""JSON: bare, wrapped as an Open Trivia DB reply is, a record a line, or as a JavaScript or Python literal."""

import base64
import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import chain
from typing import Any
from urllib.parse import unquote, unquote_plus

import json5

from cranium_cards import limits
from cranium_cards.problems import Place
from cranium_cards.tables.readers.nesting import REPEATED
from cranium_cards.tables.readers.records import table_of
from cranium_cards.tables.table import MOST_CELLS, TOO_MANY_CELLS, Table, unreadable

_PREAMBLE = r"(?:\s|//.*|#.*|import .*|/\*(?s:.*?)\*/)*+"
_NAME = r"(?:export )?(?:(?:var|let|const) \w+(?: ?: ?[\w<>\[\], ]+?)?|[\w.]+)"
_ASSIGNMENT = rf"{_PREAMBLE}(?:{_NAME} *=|export default)"
_FIRST_KEY = re.compile(r'\s*"[^"\n]*" ?: *(?:"[^"\n]*",\s*$|[\[{])', re.MULTILINE)
_OPENING = r"""\{\s*["']|\{ *\n\s*\w+ ?: ?["'\[{\d]|\{ ?\w+: ?"[^"\n]*", ?\w+:|\[\s*(?:[{"]|'.*',)"""
JSON_START = re.compile(rf"""(?m:{_FIRST_KEY.pattern})|{_ASSIGNMENT}\s*[\[{{]|\s*(?:{_OPENING})""")
_SCRIPT = re.compile(_ASSIGNMENT)
_EXPORT = re.compile(r"(?m)^(?:export default|module\.exports ?=) ?\w+;?$|(?<=[\]}]) as const(?=;?$)")
_TEXT_OR_COMMENT = r""""(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?|//.*"""
_PYTHON = re.compile(rf"{_TEXT_OR_COMMENT}|#.*|\b(?:True|False|None)\b|[()]")
_NUMBER_AS_KEY = re.compile(rf"{_TEXT_OR_COMMENT}|(?<![\w.])(\d++)(?= *:)")
_IN_JAVASCRIPT = {"True": "true", "False": "false", "None": "null", "(": "[", ")": "]"}
_LONGEST_LITERAL = 500_000  # characters, as json5 is slow
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_FENCE = re.compile(r"(?m)^```\w*$")  # as copied from a chat
_VISIBLE = re.compile(r"[^\s;]")
_COMMA = re.compile(r"(?<=\})\s*,")  # after a record that was copied from between the brackets
_BASE64_TYPES = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")  # multiple, boolean
_RESPONSE_CODES = {
    "1": "it doesn't have that many questions; ask for fewer, or for another category",
    "2": "the address has a parameter that it doesn't take; mend the address",
    "3": "it doesn't know the session token; ask for a new one, or leave it out",
    "4": "the session token has had all the questions; reset it, or leave it out",
    "5": "it was asked too often; wait five seconds, and ask again",
}


def read_json(text: str, file: str) -> Table:
    if script := _SCRIPT.match(text):
        text = re.sub(".", " ", script[0]) + text[script.end() :]
    if _FIRST_KEY.match(text):  # copied from between the braces
        text = f"{{{text}\n}}"
    root = _parse(_EXPORT.sub("", _FENCE.sub("", text)), file)
    is_refusal = isinstance(root, dict) and not root.get("results")
    if is_refusal and (reason := _RESPONSE_CODES.get(code := str(root.get("response_code")))):
        raise unreadable(Place(file), f"Open Trivia DB sent no questions (response code {code}): {reason}")
    return table_of(root, file, _decoder)


def _parse(text: str, file: str) -> Any:
    if sum(map(text.count, ",[{\n")) > limits.CARDS:
        signs = _STRING.sub("", text) if text.count('"') <= 2 * MOST_CELLS else text
        if signs.count(",") > MOST_CELLS // 2 or signs.count("[") + signs.count("{") > 4 * limits.CARDS:
            raise limits.LimitError(Place(file), limits.TOO_DEEP if "[" * 99 in signs else TOO_MANY_CELLS)
    try:
        documents = _documents(text, file)
    except RecursionError:
        raise limits.LimitError(Place(file), limits.TOO_DEEP) from None
    level = documents
    for _ in range(limits.DEPTH):
        inside = chain.from_iterable(n.values() if isinstance(n, dict) else n for n in level if n and n is not True)
        level = [node for node in inside if isinstance(node, dict | list)]
    if level:
        raise limits.LimitError(Place(file), limits.TOO_DEEP)
    return documents[0] if len(documents) == 1 else documents


def _documents(text: str, file: str) -> list[Any]:
    # Numbers stay as they were typed: 3.10 is not 3.1.
    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_record, strict=False
    )
    documents: list[Any] = []
    end = 0
    try:
        while (start := _VISIBLE.search(text, end)) and len(documents) <= limits.CARDS:
            document, end = decoder.raw_decode(text, start.start())
            documents.append(document)
            end = comma.end() if (comma := _COMMA.match(text, end)) else end
    except json.JSONDecodeError as error:
        fault = error
    else:
        return documents
    if len(text) <= _LONGEST_LITERAL:
        script = _PYTHON.sub(_as_javascript, text).rstrip().removesuffix(";")
        script = _NUMBER_AS_KEY.sub(lambda token: f'"{token[1]}"' if token[1] else token[0], script)
        may_be_several = script.lstrip().startswith("{")
        literal, failure, position = json5.parse(
            f"[{script}\n]" if may_be_several else script,
            parse_int=_as_written,
            parse_float=str,
            parse_constant=str,
            object_pairs_hook=_record,
        )
        if not failure:
            literal = json.loads(json.dumps(literal))  # which joins the two escapes of an emoji
            return list(literal) if may_be_several else [literal]
        position = min(position - 1, len(script)) if may_be_several else position
        if position > fault.pos + 1:  # what stopped JSON is allowed in a script
            fault = json.JSONDecodeError("nor a JavaScript or Python list", script, position)
    cure = "look for a missing or extra comma, quote or bracket here; or if the cards have ended, delete the rest"
    message = f"this is not valid JSON ({fault.msg}); {cure}"
    raise unreadable(Place(file, fault.lineno, fault.colno), message)


def _as_written(digits: str, base: int = 10) -> str:
    return digits


def _as_javascript(token: re.Match[str]) -> str:
    """Of the same length, so that a fault keeps its place."""
    return " " * len(token[0]) if token[0].startswith("#") else _IN_JAVASCRIPT.get(token[0], token[0])


def _record(entries: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    pairs = list(entries)
    record = dict(pairs)
    if len(record) < len(pairs) and (lost := [key for key, value in pairs if record[key] != value]):
        record[REPEATED] = f"`{lost[0]}` appears twice; keep one"
    return record


def _decoder(records: list[dict[str, Any]]) -> Callable[[str], str]:
    """Open Trivia DB can be asked for base64, or for a space as %20 or as a plus sign."""
    if all(record.get("type") in _BASE64_TYPES for record in records):
        return _from_base64
    questions = [str(record.get("question")) for record in records]
    if any(" " in question for question in questions):
        return str
    if all("%20" in question for question in questions):
        return unquote
    is_reply = all("incorrect_answers" in record and "type" in record for record in records)
    return unquote_plus if is_reply and re.search(r"[a-z]\+[a-zA-Z]|%[0-9A-F]{2}", "".join(questions)) else str


def _from_base64(text: str) -> str:
    with suppress(ValueError):
        return base64.b64decode(text, validate=True).decode()
    return text

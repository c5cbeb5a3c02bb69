"""JSON: a list of records or of texts, bare, wrapped as an Open Trivia DB reply is, or one a line."""

import base64
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any
from urllib.parse import unquote

from cranium_cards import limits
from cranium_cards.problems import Place
from cranium_cards.tables.table import MOST_CELLS, MOST_COLUMNS, TOO_MANY_CELLS, Budget, Row, unreadable
from cranium_cards.wording import listing

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_FENCE = re.compile(r"(?m)^```\w*$")  # as copied from a chat
_VISIBLE = re.compile(r"\S")
_WRAPPERS = ("results", "cards", "questions", "data", "items", "records")
_REPEATED = "\0"  # a key under which a record notes its own repeated key
_BASE64_TYPES = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")  # multiple, boolean


def read_records(text: str, file: str) -> list[Row]:
    """The keys as a row of headings, then a row for each record, numbered from 1. A list in a cell stays JSON."""
    entries, shared = _entries(_parse(_FENCE.sub("", text), file), file)
    if len(entries) > limits.CARDS:
        raise limits.LimitError(Place(file), limits.TOO_MANY_CARDS)
    budget = Budget(file)
    if entries and all(isinstance(entry, list) for entry in entries):
        return budget.keep(Row(n, n, [_cell(value, str) for value in entry]) for n, entry in enumerate(entries, 1))
    records = [shared | (entry if isinstance(entry, dict) else {"text": entry}) for entry in entries]
    keys = [key for key in dict.fromkeys(chain.from_iterable(records)) if key != _REPEATED]
    if len(keys) > MOST_COLUMNS:
        raise limits.LimitError(Place(file), TOO_MANY_CELLS)
    decode = _decoder(records)
    rows = (
        Row(number, number, [_cell(record.get(key), decode) for key in keys], record.get(_REPEATED, ""))
        for number, record in enumerate(records, 1)
    )
    return budget.keep(chain([Row(0, 1, keys)], rows))


def _parse(text: str, file: str) -> Any:
    if sum(map(text.count, ",[{\n")) > limits.CARDS:
        signs = _STRING.sub("", text) if text.count('"') <= 2 * MOST_CELLS else text
        if signs.count(",") > MOST_CELLS // 2 or signs.count("[") + signs.count("{") > 4 * limits.CARDS:
            raise limits.LimitError(Place(file), limits.TOO_DEEP if "[" * 99 in signs else TOO_MANY_CELLS)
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
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON ({error.msg}); look for a missing or extra comma, quote or bracket here"
        raise unreadable(Place(file, error.lineno, error.colno), message) from None
    except RecursionError:
        raise limits.LimitError(Place(file), limits.TOO_DEEP) from None
    level = documents
    for _ in range(limits.DEPTH):
        inside = chain.from_iterable(n.values() if isinstance(n, dict) else n for n in level if n and n is not True)
        level = [node for node in inside if isinstance(node, dict | list)]
    if level:
        raise limits.LimitError(Place(file), limits.TOO_DEEP)
    if len(documents) > 1 and all(isinstance(document, dict) and "results" in document for document in documents):
        return [entry for document in documents for entry in _entries(document, file)[0]]
    return documents[0] if len(documents) == 1 else documents


def _record(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs) and (lost := [key for key, value in pairs if record[key] != value]):
        record[_REPEATED] = f"`{lost[0]}` appears twice; keep one"
    return record


def _entries(root: Any, file: str) -> tuple[list[Any], dict[str, Any]]:
    """The list of cards, and what its wrapper says of them all."""
    if not isinstance(root, dict):
        return (root if isinstance(root, list) else [root]), {}
    if _REPEATED in root:
        raise unreadable(Place(file), root[_REPEATED])
    lists = [key for key, value in root.items() if isinstance(value, list)]
    named = [key for key in root if key.lower() in _WRAPPERS and isinstance(root[key], list | dict)]
    if not named and {"text", "question", "prompt", "answer"} & {key.lower() for key in root}:
        return [root], {}
    found = named or lists or [key for key, value in root.items() if isinstance(value, dict) and len(root) == 1]
    if len(found) > 1:
        message = f"there are several lists ({listing(found[:5])}); save the one with the cards as a file of its own"
        raise unreadable(Place(file), message)
    if not found:
        return (list(root.values()) if all(isinstance(value, dict) for value in root.values()) else [root]), {}
    entries, shared = _entries(root[found[0]], file)
    return entries, shared | ({"kind": root["kind"]} if "kind" in root else {})


def _decoder(records: list[dict[str, Any]]) -> Callable[[str], str]:
    """Open Trivia DB can be asked for base64 or for percent signs."""
    if all(record.get("type") in _BASE64_TYPES for record in records):
        return _from_base64
    questions = (str(record.get("question")) for record in records)
    return unquote if all("%20" in question and " " not in question for question in questions) else str


def _from_base64(text: str) -> str:
    with suppress(ValueError):
        return base64.b64decode(text, validate=True).decode()
    return text


def _cell(value: Any, decode: Callable[[str], str]) -> str:
    if isinstance(value, str):
        return decode(value)
    if isinstance(value, dict) and len(value) == 1 and "text" in value:
        return _cell(value["text"], decode)
    if isinstance(value, dict | list):
        return json.dumps(list(_items(value, decode)), ensure_ascii=False) if value else ""
    return "" if value is None else str(value)


def _items(value: dict[str, Any] | list[Any], decode: Callable[[str], str]) -> Iterator[str]:
    for item in value.values() if isinstance(value, dict) else value:
        yield _cell(item.get("text", item) if isinstance(item, dict) else item, decode)

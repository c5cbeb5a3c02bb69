"""Finds the cards in nested lists and mappings: records, lists by category, or answers by question."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from cranium_cards.problems import Place
from cranium_cards.tables.headings import CONTENT, field_named, is_aside
from cranium_cards.tables.table import unreadable
from cranium_cards.tables.texts import (
    MOST_CHOICES,
    are_clues,
    are_questions,
    is_grouping,
    is_long,
    is_question,
    is_words,
    may_ask,
    mostly,
)
from cranium_cards.tables.words import meaning

REPEATED = "\0"  # a key under which a mapping notes its own repeated key
_ID = re.compile(r"[^\W\d]*[ _-]?\d+")
_MOST_CLUES = 10
_FEWEST_PAIRS = 4
_SAMPLE = 200


class Nested(NamedTuple):
    record: dict[str, Any]
    groups: tuple[str, ...]  # the names of what it stands in


class Bare(NamedTuple):
    """One of several lists in a list: a row with no keys."""

    cells: list[Any]
    groups: tuple[str, ...]


class Unread(NamedTuple):
    key: str
    size: int


def walk(node: Any, groups: tuple[str, ...], file: str) -> Iterator[Nested | Bare | Unread]:
    if isinstance(node, list) and _are_asked_rows(node):
        yield from (Nested(_asked_row(row), groups) for row in node)
    elif isinstance(node, list) and node and all(map(_is_bare_row, node)):
        yield from (Bare(row, groups) for row in node)
    elif isinstance(node, list) and (pairs := _pairs_in(node)):
        yield from (Bare(row, groups) for row in pairs)
    elif isinstance(node, list):
        are_records = _are_records(node)
        are_texts = mostly(isinstance(entry, str) for entry in node[:_SAMPLE])
        for entry in map(_with_its_colon, node) if are_texts else node:
            if not isinstance(entry, dict):
                yield from walk(entry, groups, file)
            elif are_records.get(tuple(entry)) or (tuple(entry) not in are_records and _is_record(entry)):
                yield Nested(entry, groups)
            else:
                yield from _opened(entry, groups, file)
    elif not isinstance(node, dict):
        yield Nested({"text": node}, groups)
    elif is_card(node) and not _are_columns(node):
        yield Nested(node, groups)
    else:
        yield from _opened(node, groups, file)


def _with_its_colon(entry: Any) -> Any:
    """YAML makes a mapping of `Mission: Impossible`."""
    if isinstance(entry, dict) and len(entry) == 1:
        ((key, value),) = entry.items()
        if value and isinstance(value, str) and key[:1].isupper() and not field_named(key)[0]:
            return f"{key}: {value}"
    return entry


def _are_asked_rows(entries: list[Any]) -> bool:
    """Each is a question, perhaps a list of choices, and an answer."""
    if not all(isinstance(row, list) and row and isinstance(row[0], str) for row in entries):
        return False
    sample = entries[:_SAMPLE]
    are_pairs = mostly((len(row) == 2 or (len(row) == 3 and isinstance(row[1], list)) for row in sample), 0.6)
    return are_pairs and are_questions(row[0] for row in sample) and not are_questions(str(row[-1]) for row in sample)


def _is_bare_row(entry: Any) -> bool:
    is_row = isinstance(entry, list) and entry[1:] and isinstance(entry[0], str)
    return bool(is_row) and all(_is_plain_list(cell) or not isinstance(cell, list | dict) for cell in entry)


def _pairs_in(entries: list[Any]) -> list[list[Any]]:
    """Many records that each hold two `words`, and nothing that names a category."""
    if len(entries) <= _FEWEST_PAIRS or not all(isinstance(entry, dict) for entry in entries):
        return []
    pairs = []
    for entry in entries:
        parts = [value for key, value in entry.items() if key != "id" and value not in (True, False, "true", "false")]
        is_pair = len(parts) == 1 and _is_plain_list(parts[0]) and len(parts[0]) == 2 and _holders(entry)
        if not is_pair or any(may_ask(str(text)) for text in parts[0]):
            return []
        pairs += parts
    return pairs


def _asked_row(row: list[Any]) -> dict[str, Any]:
    if len(row) == 3 and isinstance(row[1], list):
        return dict(zip(("question", "choices", "answer"), row, strict=True))
    return {"question": row[0], "answer": row[1] if len(row) == 2 else row[1:]}


def _are_records(entries: list[Any]) -> dict[tuple[str, ...], bool]:
    """Those with the same keys are all cards, or all hold cards."""
    votes = defaultdict(list)
    for entry in entries[:_SAMPLE]:
        if isinstance(entry, dict):
            votes[tuple(entry)].append(_is_record(entry))
    return {keys: mostly(each) for keys, each in votes.items()}


def _is_record(node: dict[str, Any]) -> bool:
    """Of an entry in a list."""
    are_cards = len(node) > 1 and all(isinstance(value, dict) and _is_whole_card(value) for value in node.values())
    if are_cards and not all(meaning("languages", key) for key in node):
        return False
    is_plain = not (_holders_of_cards(node) or are_questions(node) or _is_one_list(node))
    return (is_card(node) or is_plain) and not _are_columns(node)


def _opened(node: dict[str, Any], groups: tuple[str, ...], file: str) -> Iterator[Nested | Bare | Unread]:
    if _are_columns(node):
        columns = _lists_in(node)
        for row in zip(*columns.values(), strict=True):
            yield Nested(dict(zip(columns, row, strict=True)), groups)
    elif REPEATED in node:
        raise unreadable(Place(file), node[REPEATED])
    elif are_questions(node) or not any(isinstance(value, list | dict) for value in node.values()):
        yield from (Nested(record, groups) for record in _keyed_by_question(node))
    else:
        yield from _inside(node, groups, file)


def _inside(node: dict[str, Any], groups: tuple[str, ...], file: str) -> Iterator[Nested | Bare | Unread]:
    players = [key for key, value in node.items() if _are_players(key, value)]
    yield from (Unread(key, wording_in(node[key])) for key in players)
    node = {key: value for key, value in node.items() if key not in players}
    nested = {key: value for key, value in node.items() if isinstance(value, list | dict)}
    name = [value for key, value in node.items() if (_is_name(key) or key == "tag") and isinstance(value, str)][:1]
    beside = (key for key in node if key not in nested and not _is_about_cards(key))
    yield from (Unread(key, wording_in(node[key])) for key in beside)
    are_lists = len(nested) == len(node) and all(map(_is_plain_list, nested.values()))
    if are_lists and are_clues(nested):
        yield from (Nested({"text": key, "list": value}, groups) for key, value in nested.items())
        return
    others = [key for key, value in nested.items() if not _is_preamble(key, value)]
    holders = _holders_of_cards(node)
    are_categories = len(holders) > max(1, len(others) / 2)  # so the rest are too, though they don't show it
    keys = list(nested) if are_lists else others if are_categories or not holders else holders
    if all(_is_plain_list(nested[key]) for key in keys):
        keys = [key for key in nested if key in keys or (key in others and _is_by_level(nested[key]))]
    keys = [key for key in keys if not _is_index(key, nested)] or keys
    for key in sorted({*others} - {*keys}):
        if not _is_index(key, nested):
            yield Unread(key, wording_in(nested[key]))
    for key in keys:
        value = nested[key]
        if isinstance(value, dict) and is_card(value):  # the key is its id, or the side that it lacks
            fields = {field_named(inner)[0] for inner in value}
            is_whole = fields & {"prompt", "text"} or key.isdecimal() or _asks(value)
            level = (key,) if is_whole and key.isalpha() and meaning("difficulty", key) else ()
            yield Nested(value if is_whole else {"question": key} | value, (*groups, *name, *level))
        elif isinstance(value, dict) and _is_description(value) and not meaning("wrappers", key):
            yield Nested(value if key.isdecimal() else {"text": key} | value, (*groups, *name))
        else:
            is_name = not key.isdecimal() and (are_lists or not meaning("wrappers", key))
            yield from walk(value, (*groups, *name, key) if is_name else (*groups, *name), file)


def wording_in(value: Any) -> int:
    """How many characters there are in words."""
    if isinstance(value, list | dict):
        return sum(map(wording_in, value.values() if isinstance(value, dict) else value))
    return len(value) if isinstance(value, str) and is_words(value) else 0


def _keyed_by_question(node: dict[str, Any]) -> Iterator[dict[str, Any]]:
    are_asked = are_questions(node)
    are_numbered = not are_asked and all(map(_ID.fullmatch, node))
    are_sorted = not (are_asked or are_numbered) and is_grouping(list(map(str, node.values())))
    are_keyed_by_answer = not are_asked and are_questions(value for value in node.values() if isinstance(value, str))
    for key, value in node.items():
        if are_asked and meaning("preamble", key):
            continue
        if are_sorted:
            yield {"text": key, "category": value}
        elif isinstance(value, dict):
            is_record = any(field_named(inner)[0] == "answer" for inner in value)
            yield {"question": key} | (value if is_record else {"choices": value})
        elif are_numbered:
            yield {"text": value}
        else:
            yield {"question": value, "answer": key} if are_keyed_by_answer else {"question": key, "answer": value}


def is_card(node: dict[str, Any]) -> bool:
    """It has a card's own text, and holds no cards."""
    fields = [(field_named(key)[0], value) for key, value in node.items()]
    has_text = any(field in CONTENT and not isinstance(value, list | dict) for field, value in fields)
    has_answers = any(field in ("answer", "choices", "wrong") and not holds_cards(value) for field, value in fields)
    # A list of pairs may well have the word "word" in it.
    is_short = len(node) < 50 and 10 * sum(bool(field) for field, _ in fields) > len(node)
    is_category = not has_text and any(map(_is_name, node)) and bool(_holders(node))
    has_cards = is_category or any(holds_cards(node[key]) for key in _holders(node))
    is_whole = any(field == "prompt" and isinstance(value, str) for field, value in fields) and has_answers
    is_whole = is_whole or (has_text and any(meaning("sides", key) == "meaning" for key in node))
    return is_short and (has_text or has_answers) and (is_whole or not has_cards)


def _is_whole_card(node: dict[str, Any]) -> bool:
    fields = {field_named(key)[0] for key in node}
    return "prompt" in fields and bool(fields & {"answer", "choices"})


def holds_cards(value: Any) -> bool:
    if isinstance(value, dict):
        are_keyed = are_questions(value) or (len(value) > MOST_CHOICES and mostly(map(is_long, value)))
        return are_keyed or any(holds_cards(each) for each in value.values())
    entries = value[:1] if isinstance(value, list) else []
    fields = {field_named(key)[0] for entry in entries if isinstance(entry, dict) for key in entry}
    if fields & {"prompt", "wrong"} or ("choices" in fields and any(map(_has_list, entries))):
        return True
    chapters = (entry for entry in entries if isinstance(entry, dict) and not fields & CONTENT)
    return any(holds_cards(each) for chapter in chapters for each in chapter.values() if isinstance(each, list))


def _has_list(node: dict[str, Any]) -> bool:
    return any(isinstance(value, list | dict) for value in node.values())


def _holders(node: dict[str, Any]) -> list[str]:
    """The keys under which a wrapper or a category has its cards."""
    nested = {key: value for key, value in node.items() if isinstance(value, list | dict)}
    if not nested:
        return []
    is_named = any(_is_name(key) or key.lower() == "description" for key in node)
    is_category = is_named and not any(field_named(key)[0] in CONTENT for key in node)
    most_choices = _MOST_CLUES if _asks(node) else -1
    return [
        key
        for key, value in nested.items()
        if holds_cards(value)
        or (len(value) > most_choices and (meaning("wrappers", key) or (is_category and _fills_a_category(value))))
    ]


def _is_by_level(value: Any) -> bool:
    are_lists = isinstance(value, dict) and all(map(_is_plain_list, value.values()))
    return are_lists and wording_in(value) > 0 and mostly(key.isalpha() and meaning("difficulty", key) for key in value)


def _holders_of_cards(node: dict[str, Any]) -> list[str]:
    """Without a list that only names the categories."""
    return [key for key in _holders(node) if not _is_index(key, node)]


def _fills_a_category(value: Any) -> bool:
    """It has more entries than clues would be, perhaps in a list for each level; or questions, or lesser categories."""
    lists = list(value.values()) if isinstance(value, dict) else [value]
    if all(isinstance(each, list) for each in lists) and sum(map(len, lists)) > _MOST_CLUES:
        return True
    inner = [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
    return mostly(_asks(each) or _holders(each) for each in inner)


def _asks(node: dict[str, Any]) -> bool:
    """A category's description may ask something too."""
    has_answer = any(field_named(key)[0] == "answer" for key in node)
    texts = (value for key, value in node.items() if has_answer or key.lower() != "description")
    return any(isinstance(text, str) and is_question(text) for text in texts)


def _is_name(key: str) -> bool:
    return bool(meaning("names", key)) or field_named(key)[0] in ("category", "difficulty")


def _is_about_cards(key: str) -> bool:
    return (
        _is_name(key)
        or is_aside(key)
        or bool(meaning("preamble", key))
        or key.lower() in ("id", "kind")
        or key[:1] in ("_", "$")
    )


def _is_plain_list(value: Any) -> bool:
    return isinstance(value, list) and not any(isinstance(entry, list | dict) for entry in value)


def _is_index(key: str, node: dict[str, Any]) -> bool:
    """The names of the categories, beside the cards."""
    if field_named(key) not in (("category", ""), ("tags", "")):
        return False
    value = node[key]
    are_names = isinstance(value, dict) and all(isinstance(name, str) and not may_ask(name) for name in value.values())
    return _is_plain_list(value) or (are_names and any(map(_has_records, node.values())))


def _has_records(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(entry, dict) for entry in value[:1])


def _are_columns(node: dict[str, Any]) -> bool:
    """A list of questions beside one of their answers."""
    columns = _lists_in(node)
    are_even = len(set(map(len, columns.values()))) == 1
    return are_even and {"prompt", "answer"} <= {field_named(key)[0] for key in columns}


def _lists_in(node: dict[str, Any]) -> dict[str, list[Any]]:
    return {key: value for key, value in node.items() if isinstance(value, list)}


def _is_one_list(node: dict[str, Any]) -> bool:
    return len(node) == 1 and all(isinstance(value, list) for value in node.values())


def _is_description(node: dict[str, Any]) -> bool:
    """A few facts about its key, as `{"cat": {"level": 1}}` has."""
    return (
        not _holders(node)
        and len(node) < 9
        and not any(may_ask(key) or is_long(key) for key in node)
        and not all(map(str.isdecimal, node))
        and not mostly(isinstance(value, list | dict) for value in node.values())
    )


def _are_players(key: str, value: Any) -> bool:
    return key.lower() in ("teams", "players") and _is_plain_list(value) and len(value) < 5


def _is_preamble(key: str, value: Any) -> bool:
    return isinstance(value, dict) and bool(meaning("preamble", key)) and _is_description(value) and not is_card(value)

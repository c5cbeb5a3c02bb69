"""The cards in nested lists and mappings: records, lists by category, or answers by question."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from cranium_cards import limits
from cranium_cards.problems import Place
from cranium_cards.tables.cells import Listed
from cranium_cards.tables.headings import CONTENT, field_named, is_aside
from cranium_cards.tables.readers import surveys
from cranium_cards.tables.readers.options import with_plain_choices
from cranium_cards.tables.request import TEXT
from cranium_cards.tables.table import MOST_COLUMNS, TOO_MANY_CELLS, Budget, Row, Table, unreadable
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
from cranium_cards.wording import listing

REPEATED = "\0"  # a key under which a mapping notes its own repeated key
_ID = re.compile(r"[^\W\d]*[ _-]?\d+")
_GROUP = "(category)"
_MOST_CLUES = 10
_SAMPLE = 200
_MUCH = 0.25  # of the text that is read


class _Nested(NamedTuple):
    record: dict[str, Any]
    groups: tuple[str, ...]  # the names of what it stands in


class _Unread(NamedTuple):
    key: str
    size: int


def table_of(
    root: Any, file: str, decoder: Callable[[list[dict[str, Any]]], Callable[[str], str]] | None = None
) -> Table:
    """The keys as a row of headings, then a row for each record, numbered from 1."""
    budget = Budget(file)
    if (rows := _bare_rows(root)) is not None:
        return Table(budget.keep(Row(n, n, [_cell(value, str) for value in row]) for n, row in enumerate(rows, 1)))
    found: list[_Nested] = []
    skipped: Counter[str] = Counter()
    for each in _walk(root, (), file):
        if isinstance(each, _Unread):
            skipped[each.key] += each.size
            continue
        inner = [key for key, value in each.record.items() if _are_inner_cards(key, value)]
        skipped.update({key: _wording_in(each.record.pop(key)) for key in inner})
        found.append(each)
        if len(found) > limits.CARDS:
            raise limits.LimitError(Place(file), limits.TOO_MANY_CARDS)
    shared = {"kind": root["kind"]} if isinstance(root, dict) and meaning("kind", str(root.get("kind"))) else {}
    everywhere = set.intersection(*map(set, {each.groups for each in found})) if found else set()
    language = next((code for each in found[:1] for value in each.record.values() for code in _languages(value)), "")
    if language:
        found = [each._replace(record=_in_language(each.record, language)) for each in found]
    records = [shared | _flattened(each.record) for each in found]
    is_survey = surveys.join_scored_answers(records)
    records, has_texts = with_plain_choices(records)
    for record, each in zip(records, found, strict=True):
        # A category's key may be its name again, in lower case.
        if groups := {name.lower().replace("_", " "): name for name in each.groups if name not in everywhere}:
            record[_GROUP] = list(groups.values())
    keys = [key for key in dict.fromkeys(chain.from_iterable(records)) if key != REPEATED]
    if len(keys) > MOST_COLUMNS:
        raise limits.LimitError(Place(file), TOO_MANY_CELLS)
    decode = decoder(records) if decoder else str
    body = (
        Row(number, number, [_cell(record.get(key), decode) for key in keys], record.get(REPEATED, ""))
        for number, record in enumerate(records, 1)
    )
    notes = [f"Took the texts in the first language, `{language}`."] if language else []
    notes += [surveys.NOTE] if is_survey else []
    kept = budget.keep(chain([Row(0, 1, keys)], body))
    unread = list(+skipped) if skipped.total() > _MUCH * budget.characters else []
    if +skipped and not unread:
        notes.append(f"Left out what stands under {listing(f'`{key}`' for key in list(+skipped)[:8])}.")
    return Table(kept, answers=TEXT if has_texts else "", is_joined=is_survey, note=" ".join(notes), unread=unread)


def _are_inner_cards(key: str, value: Any) -> bool:
    """Such as the questions that follow one up."""
    return isinstance(value, list) and _holds_cards(value) and field_named(key)[0] not in ("choices", "answer")


def _languages(value: Any) -> list[str]:
    """The keys of a text that is given in several, as in `{"de": "Katze", "en": "cat"}`."""
    is_translated = isinstance(value, dict) and "en" in value and all(len(key) == 2 for key in value)
    return list(value) if is_translated else []


def _in_language(value: Any, code: str) -> Any:
    if _languages(value):
        return value.get(code)
    if isinstance(value, dict):
        return {key: _in_language(inner, code) for key, inner in value.items()}
    return [_in_language(inner, code) for inner in value] if isinstance(value, list) else value


def _bare_rows(root: Any) -> list[list[Any]] | None:
    if isinstance(root, dict):
        inside = [value for value in root.values() if isinstance(value, list | dict)]
        return _bare_rows(inside[0]) if len(inside) == 1 and not _is_card(root) else None
    is_table = isinstance(root, list) and root and all(isinstance(row, list) for row in root)
    return root if is_table and not any(isinstance(cell, dict) for cell in root[0]) else None


def _walk(node: Any, groups: tuple[str, ...], file: str) -> Iterator[_Nested | _Unread]:
    if isinstance(node, list) and _are_asked_rows(node):
        yield from (_Nested(_asked_row(row), groups) for row in node)
    elif isinstance(node, list):
        are_records = _are_records(node)
        are_texts = mostly(isinstance(entry, str) for entry in node[:_SAMPLE])
        for entry in map(_with_its_colon, node) if are_texts else node:
            if not isinstance(entry, dict):
                yield from _walk(entry, groups, file)
            elif are_records.get(tuple(entry)) or (tuple(entry) not in are_records and _is_record(entry)):
                yield _Nested(entry, groups)
            else:
                yield from _opened(entry, groups, file)
    elif not isinstance(node, dict):
        yield _Nested({"text": node}, groups)
    elif _is_card(node) and not _are_columns(node):
        yield _Nested(node, groups)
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
    return (_is_card(node) or is_plain) and not _are_columns(node)


def _opened(node: dict[str, Any], groups: tuple[str, ...], file: str) -> Iterator[_Nested | _Unread]:
    if _are_columns(node):
        columns = _lists_in(node)
        for row in zip(*columns.values(), strict=True):
            yield _Nested(dict(zip(columns, row, strict=True)), groups)
    elif REPEATED in node:
        raise unreadable(Place(file), node[REPEATED])
    elif are_questions(node) or not any(isinstance(value, list | dict) for value in node.values()):
        yield from (_Nested(record, groups) for record in _keyed_by_question(node))
    else:
        yield from _inside(node, groups, file)


def _inside(node: dict[str, Any], groups: tuple[str, ...], file: str) -> Iterator[_Nested | _Unread]:
    players = [key for key, value in node.items() if _are_players(key, value)]
    yield from (_Unread(key, _wording_in(node[key])) for key in players)
    node = {key: value for key, value in node.items() if key not in players}
    nested = {key: value for key, value in node.items() if isinstance(value, list | dict)}
    name = [value for key, value in node.items() if (_is_name(key) or key == "tag") and isinstance(value, str)][:1]
    beside = (key for key in node if key not in nested and not _is_about_cards(key))
    yield from (_Unread(key, _wording_in(node[key])) for key in beside)
    are_lists = len(nested) == len(node) and all(map(_is_plain_list, nested.values()))
    if are_lists and are_clues(nested):
        yield from (_Nested({"text": key, "list": value}, groups) for key, value in nested.items())
        return
    others = [key for key, value in nested.items() if not _is_preamble(key, value)]
    holders = _holders_of_cards(node)
    are_categories = len(holders) > max(1, len(others) / 2)  # so the rest are too, though they don't show it
    keys = list(nested) if are_lists else others if are_categories or not holders else holders
    keys = [key for key in keys if not _is_index(key, nested[key])] or keys
    for key in sorted({*others} - {*keys}):
        if not _is_index(key, nested[key]):
            yield _Unread(key, _wording_in(nested[key]))
    for key in keys:
        value = nested[key]
        if isinstance(value, dict) and _is_card(value):  # the key is its id, or the side that it lacks
            fields = {field_named(inner)[0] for inner in value}
            is_whole = fields & {"prompt", "text"} or key.isdecimal() or _asks(value)
            level = (key,) if is_whole and key.isalpha() and meaning("difficulty", key) else ()
            yield _Nested(value if is_whole else {"question": key} | value, (*groups, *name, *level))
        elif isinstance(value, dict) and _is_description(value) and not meaning("wrappers", key):
            yield _Nested(value if key.isdecimal() else {"text": key} | value, (*groups, *name))
        else:
            is_name = not key.isdecimal() and (are_lists or not meaning("wrappers", key))
            yield from _walk(value, (*groups, *name, key) if is_name else (*groups, *name), file)


def _wording_in(value: Any) -> int:
    """How many characters there are in words."""
    if isinstance(value, list | dict):
        return sum(map(_wording_in, value.values() if isinstance(value, dict) else value))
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


def _is_card(node: dict[str, Any]) -> bool:
    """It has a card's own text, and holds no cards."""
    fields = [(field_named(key)[0], value) for key, value in node.items()]
    has_text = any(field in CONTENT and not isinstance(value, list | dict) for field, value in fields)
    has_answers = any(field in ("answer", "choices", "wrong") and not _holds_cards(value) for field, value in fields)
    # A list of pairs may well have the word "word" in it.
    is_short = len(node) < 50 and 10 * sum(bool(field) for field, _ in fields) > len(node)
    is_category = not has_text and any(map(_is_name, node)) and bool(_holders(node))
    has_cards = is_category or any(_holds_cards(node[key]) for key in _holders(node))
    is_whole = any(field == "prompt" and isinstance(value, str) for field, value in fields) and has_answers
    return is_short and (has_text or has_answers) and (is_whole or not has_cards)


def _is_whole_card(node: dict[str, Any]) -> bool:
    fields = {field_named(key)[0] for key in node}
    return "prompt" in fields and bool(fields & {"answer", "choices"})


def _holds_cards(value: Any) -> bool:
    if isinstance(value, dict):
        are_keyed = are_questions(value) or (len(value) > MOST_CHOICES and mostly(map(is_long, value)))
        return are_keyed or any(_holds_cards(each) for each in value.values())
    entries = value[:1] if isinstance(value, list) else []
    fields = {field_named(key)[0] for entry in entries if isinstance(entry, dict) for key in entry}
    return bool(fields & {"prompt", "wrong"}) or ("choices" in fields and any(map(_has_list, entries)))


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
        if _holds_cards(value)
        or (len(value) > most_choices and (meaning("wrappers", key) or (is_category and _fills_a_category(value))))
    ]


def _holders_of_cards(node: dict[str, Any]) -> list[str]:
    """Without a list that only names the categories."""
    return [key for key in _holders(node) if not _is_index(key, node[key])]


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


def _is_index(key: str, value: Any) -> bool:
    """The names of the categories, beside the cards."""
    return field_named(key)[0] in ("category", "tags") and not field_named(key)[1] and _is_plain_list(value)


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
    return isinstance(value, dict) and bool(meaning("preamble", key)) and _is_description(value) and not _is_card(value)


def _flattened(record: dict[str, Any]) -> dict[str, Any]:
    """`answers: {correct: ..., wrong: [...]}` gives its keys to the record, and so does `en: {question: ...}`."""
    flat: dict[str, Any] = {}
    for key, value in record.items():
        fields = {field_named(inner)[0] for inner in value} if isinstance(value, dict) else set()
        is_part = "answer" in fields and fields & {"wrong", "choices"} and "prompt" not in fields
        is_wording = "prompt" in fields and not any(field_named(other)[0] == "prompt" for other in (*record, *flat))
        flat |= value if is_part or is_wording else {key: value}
    return flat


def _cell(value: Any, decode: Callable[[str], str]) -> str:
    if isinstance(value, str):
        return decode(value)
    if isinstance(value, dict) and (keys := [key for key in ("text", "label") if key in value]):
        return _cell(value[keys[0]], decode)
    if isinstance(value, dict | list):
        texts = [_cell(item, decode) for item in (value.values() if isinstance(value, dict) else value)]
        return texts[0] if isinstance(value, dict) and len(texts) == 1 else Listed.of(texts if any(texts) else ())
    return "" if value is None else str(value)

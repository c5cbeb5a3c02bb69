"""Makes a table of the records in JSON or YAML: a column for each key, and a row for each record."""

from collections import Counter
from collections.abc import Callable
from itertools import chain
from typing import Any

from cranium_cards import limits
from cranium_cards.problems import Place
from cranium_cards.tables.cells import Listed
from cranium_cards.tables.headings import field_named
from cranium_cards.tables.readers import surveys
from cranium_cards.tables.readers.nesting import REPEATED, Nested, Unread, holds_cards, is_card, walk, wording_in
from cranium_cards.tables.readers.options import with_plain_choices
from cranium_cards.tables.request import TEXT
from cranium_cards.tables.table import MOST_COLUMNS, TOO_MANY_CELLS, Budget, Row, Table
from cranium_cards.tables.words import meaning
from cranium_cards.wording import listing

_GROUP = "(category)"
_MUCH = 0.25  # of the text that is read


def table_of(
    root: Any, file: str, decoder: Callable[[list[dict[str, Any]]], Callable[[str], str]] | None = None
) -> Table:
    """The keys as a row of headings, then a row for each record, numbered from 1."""
    budget = Budget(file)
    if (rows := _bare_rows(root)) is not None:
        return Table(budget.keep(Row(n, n, [_cell(value, str) for value in row]) for n, row in enumerate(rows, 1)))
    found: list[Nested] = []
    skipped: Counter[str] = Counter()
    for each in walk(root, (), file):
        if isinstance(each, Unread):
            skipped[each.key] += each.size
            continue
        inner = [key for key, value in each.record.items() if _are_inner_cards(key, value)]
        skipped.update({key: wording_in(each.record.pop(key)) for key in inner})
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
    return isinstance(value, list) and holds_cards(value) and field_named(key)[0] not in ("choices", "answer")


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
        return _bare_rows(inside[0]) if len(inside) == 1 and not is_card(root) else None
    if not isinstance(root, list) or any(isinstance(row, dict) for row in root):
        return None
    rows = [row for row in root if isinstance(row, list)]
    is_table = rows and (len(rows) == len(root) or (len(rows) == len(root) - 1 > 1 and len(set(map(len, rows))) == 1))
    if not is_table or any(isinstance(cell, dict) for cell in rows[0]):
        return None
    return [row if isinstance(row, list) else [row] for row in root]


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

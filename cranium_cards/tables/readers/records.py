"""Makes a table of the records in JSON or YAML: a column for each key, and a row for each record."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, TypeVar

from cranium_cards import limits
from cranium_cards.problems import Place, Problem
from cranium_cards.tables.cells import Listed
from cranium_cards.tables.headings import field_named, is_aside
from cranium_cards.tables.readers import surveys
from cranium_cards.tables.readers.nesting import REPEATED, Bare, Nested, Unread, holds_cards, is_card, walk, wording_in
from cranium_cards.tables.readers.options import with_plain_choices
from cranium_cards.tables.request import GUESSED_COLUMNS, TEXT
from cranium_cards.tables.table import MOST_COLUMNS, TOO_MANY_CELLS, Budget, Row, Table
from cranium_cards.tables.texts import are_questions
from cranium_cards.tables.words import meaning
from cranium_cards.wording import excerpt, listing

_GROUP = "(category)"
_NEARLY_ALL = 0.75
_MUCH = 0.25  # of the text that is read

_Found = TypeVar("_Found")
_Decoder = Callable[[list[dict[str, Any]]], Callable[[str], str]]


def table_of(root: Any, file: str, decoder: _Decoder | None = None) -> Table:
    """The keys as a row of headings, then a row for each record, numbered from 1."""
    budget = Budget(file)
    if (rows := _bare_rows(root)) is not None:
        return Table(budget.keep(_row(number, row) for number, row in enumerate(rows, 1)))
    skipped: Counter[str] = Counter()
    found = _within_limit(_cards_in(root, skipped, file), file)
    everywhere = set.intersection(*map(set, {each.groups for each in found})) if found else set()
    found = [each._replace(groups=_own_groups(each.groups, everywhere)) for each in found]
    bare = [each for each in found if isinstance(each, Bare)]
    if len(bare) == len(found) and _are_pairs_or_asked(bare):
        table = Table(budget.keep(_row(number, *each) for number, each in enumerate(bare, 1)))
    else:
        records = _within_limit((one for each in found for one in _taken_apart(each, file)), file)
        table = _table_of_records(records, root, budget, decoder)
        if bare:
            table = table.doubted(_doubt_of_lists(bare[0], file))
    keys = list(+skipped)
    if skipped.total() > _MUCH * budget.characters:
        return table._replace(unread=keys)
    return table.noted(f"Left out what stands under {listing(f'`{key}`' for key in keys[:8])}.") if keys else table


def _cards_in(root: Any, skipped: Counter[str], file: str) -> Iterator[Nested | Bare]:
    """`skipped` counts the text under each key that is left out."""
    for each in walk(root, (), file):
        if isinstance(each, Unread):
            skipped[each.key] += each.size
            continue
        if isinstance(each, Nested):
            inner = [key for key, value in each.record.items() if _are_inner_cards(key, value)]
            skipped.update({key: wording_in(each.record.pop(key)) for key in inner})
        yield each


def _within_limit(cards: Iterable[_Found], file: str) -> list[_Found]:
    if len(found := list(islice(cards, limits.CARDS + 1))) > limits.CARDS:
        raise limits.LimitError(Place(file), limits.TOO_MANY_CARDS)
    return found


def _own_groups(groups: tuple[str, ...], everywhere: set[str]) -> tuple[str, ...]:
    """A category's key may be its name again, in lower case."""
    return tuple({name.lower().replace("_", " "): name for name in groups if name not in everywhere}.values())


def _are_pairs_or_asked(rows: Sequence[Bare]) -> bool:
    """Other rows may be packs of words or of questions."""
    if len(rows) < 2 or are_questions((str(row.cells[end]) for row in rows for end in (0, -1)), _NEARLY_ALL):
        return False
    return all(len(row.cells) == 2 for row in rows) or are_questions(row.cells[0] for row in rows)


def _row(number: int, values: Sequence[Any], groups: Sequence[str] = ()) -> Row:
    return Row(number, number, [_cell(value, str) for value in values], groups=Listed.of(groups) if groups else "")


def _taken_apart(each: Nested | Bare, file: str) -> Iterable[Nested]:
    if isinstance(each, Nested):
        return [each]
    return (one for one in walk(each.cells, each.groups, file) if isinstance(one, Nested))


def _doubt_of_lists(first: Bare, file: str) -> Problem:
    message = (
        f"each entry of a list such as {excerpt(', '.join(map(str, first.cells)))} became a card; "
        "if the list is one card, give its parts keys such as `question` and `answer`; "
        "or if that is right, give --ignore guessed-columns"
    )
    return GUESSED_COLUMNS.at(Place(file), message)


def _table_of_records(found: Sequence[Nested], root: Any, budget: Budget, decoder: _Decoder | None) -> Table:
    shared = {"kind": root["kind"]} if isinstance(root, dict) and meaning("kind", str(root.get("kind"))) else {}
    language = next((code for each in found[:1] for value in each.record.values() for code in _languages(value)), "")
    if language:
        found = [each._replace(record=_in_language(each.record, language)) for each in found]
    records = [shared | _flattened(each.record) for each in found]
    is_survey = surveys.join_scored_answers(records)
    records, has_texts = with_plain_choices(records)
    for record, each in zip(records, found, strict=True):
        if each.groups:
            record[_GROUP] = list(each.groups)
    keys = [key for key in dict.fromkeys(chain.from_iterable(records)) if key != REPEATED]
    if len(keys) > MOST_COLUMNS:
        raise limits.LimitError(Place(budget.file), TOO_MANY_CELLS)
    decode = decoder(records) if decoder else str
    body = (
        Row(number, number, [_cell(record.get(key), decode) for key in keys], record.get(REPEATED, ""))
        for number, record in enumerate(records, 1)
    )
    notes = [f"Took the texts in the first language, `{language}`."] if language else []
    notes += [surveys.NOTE] if is_survey else []
    kept = budget.keep(chain([Row(0, 1, keys)], body))
    return Table(kept, answers=TEXT if has_texts else "", is_joined=is_survey, note=" ".join(notes))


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
        is_group = field_named(key)[0] in ("category", "tags")
        flat |= value if is_part or is_wording else {key: _without_bookkeeping(value) if is_group else value}
    return flat


def _without_bookkeeping(group: Any) -> Any:
    """A category may be a record of its own, with an id, dates and counts."""
    if isinstance(group, dict) and any(meaning("names", key) and value for key, value in group.items()):
        are_figures = {key for key, value in group.items() if str(value).isdecimal() and not meaning("names", key)}
        return {key: value for key, value in group.items() if not (key == "id" or key in are_figures or is_aside(key))}
    return list(map(_without_bookkeeping, group)) if isinstance(group, list) else group


def _cell(value: Any, decode: Callable[[str], str]) -> str:
    if isinstance(value, str):
        return decode(value)
    if isinstance(value, dict) and (keys := [key for key in ("text", "label") if key in value]):
        return _cell(value[keys[0]], decode)
    if isinstance(value, dict | list):
        texts = [_cell(item, decode) for item in (value.values() if isinstance(value, dict) else value)]
        return texts[0] if isinstance(value, dict) and len(texts) == 1 else Listed.of(texts if any(texts) else ())
    return "" if value is None else str(value)

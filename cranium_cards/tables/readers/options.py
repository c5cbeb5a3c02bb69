"""Choices that are mappings in a record: marked right, or with an id that the answer gives."""

import re
from typing import Any, NamedTuple

from cranium_cards.tables.answers import is_reference
from cranium_cards.tables.headings import field_named, label_in_series, names_an_id
from cranium_cards.tables.words import folded, meaning

_SAYS_RIGHT = re.compile(r"(?i)is_?(?:right|correct)_?(?:a[nw]|opt|cho|re)")  # answer, option, choice or reply
_IDS = ("id", "key", "letter", "label", "index", "value")
_TEXTS = ("text", "content", "title", "description", "name", "value", "label")


class _Option(NamedTuple):
    text: Any
    id: str = ""
    is_right: bool = False


def with_plain_choices(records: list[dict[str, Any]]) -> tuple[list[dict[str, Any]], bool]:
    """With lists of texts for choices; and whether that has made every answer a choice's text."""
    keys = dict.fromkeys(key for record in records for key in record)
    named = [key for key in keys if field_named(key)[0] in ("choices", "answer")]
    for key in [*named, *(key for key in list(keys)[:50] if not field_named(key)[0])]:
        is_told = any(field_named(other)[0] == "answer" for other in named if other != key)
        options = [_options(record.get(key) if is_told else _with_plain_marks(record.get(key))) for record in records]
        are_marked = any(option.is_right for each in options for option in each)
        are_lettered = is_told and any([option.id.lower() for option in each[:2]] == ["a", "b"] for each in options)
        if are_marked or are_lettered or (key in named and any(len(each) > 1 for each in options)):
            break
    else:
        return records, False
    others = [other for other in named if other != key and field_named(other)[0] == "answer"]
    if are_marked:
        answers: list[Any] | None = [[option.text for option in each if option.is_right] for each in options]
    elif others and "index" not in folded(others[0]):
        answers = _by_id([record.get(others[0]) for record in records], options)
    else:
        answers = None
    for index, (record, each) in enumerate(zip(records, options, strict=True)):
        if each:
            del record[key]
            record["choices"] = [option.text for option in each]
        elif isinstance(record.get(key), list):
            record["choices"] = record.pop(key)
        if answers:
            given = [record.pop(other) for other in others if other in record]
            record["answer"] = answers[index] or (given[0] if given else None)
    return records, bool(answers)


def _by_id(answers: list[Any], options: list[list[_Option]]) -> list[Any] | None:
    """Only if every answer is an id, and they are not all texts as well."""
    found, are_texts = [], True
    for answer, each in zip(answers, options, strict=True):
        answer = answer.get("id") if isinstance(answer, dict) else answer
        ids = [str(one).lower() for one in (answer if isinstance(answer, list) else [answer]) if one and each]
        texts = {option.id.lower(): option.text for option in each}
        if not set(ids) <= texts.keys():
            return None
        are_texts = are_texts and set(ids) <= {str(text).lower() for text in texts.values()}
        found.append([texts[one] for one in ids])
    return None if are_texts else found


def _options(value: Any) -> list[_Option]:
    if isinstance(value, list) and len(value) == 1 and _is_series(value[0]):
        return _options(value[0])
    if isinstance(value, list) and all(isinstance(entry, dict) for entry in value):
        return [_option(entry) for entry in _with_plain_ids(_without_ranks(value))]
    if isinstance(value, list) and value and all(map(_is_flagged_pair, value)):
        return [_Option(text, is_right=flag) for text, flag in value]
    if isinstance(value, list) and any(map(_is_ticked, value)):
        return [
            _Option(next(iter(entry.values())), is_right=True) if _is_ticked(entry) else _Option(entry)
            for entry in value
        ]
    if not isinstance(value, dict) or value.keys() & {"text", "label"}:
        return []
    are_labels = all(len(key) == 1 for key in value)
    if all(isinstance(flag, bool) or (_is_flag(flag) and not are_labels) for flag in value.values()):
        return [_Option(text, is_right=_is_yes(flag)) for text, flag in value.items()]
    keys = sorted(value, key=label_in_series) if all(map(label_in_series, value)) else list(value)
    return [
        (_option(value[key]) if isinstance(value[key], dict) else _Option(value[key]))._replace(id=key) for key in keys
    ]


def _is_series(entry: Any) -> bool:
    """As `{option1: Emu, option2: Gull}` is."""
    return isinstance(entry, dict) and len(entry) > 1 and all(field_named(key)[1] and key[1:] for key in entry)


def _without_ranks(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Where an `answer` runs 1, 2, 3, the choices are to be put in order, and the 1 is no tick."""
    marks = {key for entry in entries for key in entry if meaning("marks", key)}
    values = {str(entry.get(key)) for entry in entries for key in marks}
    has_text = all(entry.keys() & {*_TEXTS} for entry in entries)
    if len(marks) == 1 and has_text and len(entries) == len(values) > 2 and all(map(str.isdecimal, values)):
        return [{key: value for key, value in entry.items() if key not in marks} for entry in entries]
    return entries


def _is_flagged_pair(entry: Any) -> bool:
    """As `["Emu", true]` is."""
    return isinstance(entry, list) and len(entry) == 2 and isinstance(entry[0], str) and isinstance(entry[1], bool)


def _is_ticked(entry: Any) -> bool:
    """As `{correct: Emu}` is, among plain texts."""
    return isinstance(entry, dict) and len(entry) == 1 and bool(meaning("marks", next(iter(entry))))


def _with_plain_ids(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Whatever its name, the key under which they run A, B, C holds their ids."""
    for key in entries[0] if len(entries) > 1 and "id" not in entries[0] else ():
        letters = "".join(str(entry.get(key)) for entry in entries).lower()
        has_other_text = any(isinstance(text, str) and text and other != key for other, text in entries[0].items())
        if letters == "abcdefgh"[: len(entries)] and has_other_text and key not in (*_IDS, *_TEXTS):
            return [{"id" if name == key else name: value for name, value in entry.items()} for entry in entries]
    return entries


def _with_plain_marks(entries: Any) -> Any:
    """A score of 1 or 100 among several of 0, or true among several false, marks the right one if nothing else does."""
    are_several = isinstance(entries, list) and entries[2:] and all(isinstance(entry, dict) for entry in entries)
    if not are_several or any(meaning("marks", key) for entry in entries for key in entry if key != "answer"):
        return entries
    for key in ("value", "score", "points", "weight", "answer_weight", "fraction"):
        values = [str(entry.get(key)).removesuffix(".0") for entry in entries]
        if sorted(values) in (
            [no] * (len(entries) - 1) + [yes] for no, yes in (("0", "1"), ("0", "100"), ("False", "True"))
        ):
            rest = ({name: value for name, value in each.items() if name != key} for each in entries)
            return [own | {"correct": value == max(values)} for own, value in zip(rest, values, strict=True)]
    return entries


def _option(entry: dict[str, Any]) -> _Option:
    if len(entry) == 1:
        ((key, value),) = entry.items()
        return _Option(key, is_right=_is_yes(value)) if isinstance(value, bool) else _Option(value, key)
    marks = [key for key, value in entry.items() if meaning("marks", key) and meaning("flags", str(value))]
    marks = [key for key in marks if isinstance(entry[key], bool)] or marks  # an `answer` of "1" may be the text
    marks = marks or [key for key, value in entry.items() if isinstance(value, bool) and _SAYS_RIGHT.match(key)]
    rest = {folded(key): value for key, value in entry.items() if key not in marks and isinstance(value, str)}
    ids = [folded(key) for key in entry if names_an_id(key) and folded(key) in rest]
    named = [key for key in rest if field_named(key)[0] in ("text", "answer", "choices")]
    ranked = [*named, *(key for key in _TEXTS if key in rest), *(key for key in rest if key not in _IDS)]
    if rest.get("value", "").isdecimal() and any(map(str.isalpha, label := rest.get("label", ""))):
        is_letter = len(label.strip(".)")) == 1 or is_reference(label)
        ids.append("label" if is_letter else "value")
    ranked = [key for key in ranked if key not in ids] or ranked
    text = max(ranked[:2], key=lambda key: len(rest[key]) > 1 or key not in ("option", "value"), default="")
    own_id = next((rest[key] for key in (*_IDS, *ids, "option") if key in rest and key != text), "")
    return _Option(rest.get(text), own_id, any(_is_yes(entry[key]) for key in marks))


def _is_flag(value: Any) -> bool:
    return str(value).lower() in ("true", "false")


def _is_yes(value: Any) -> bool:
    return meaning("flags", str(value)) == "yes"

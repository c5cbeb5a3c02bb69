"""A cell's text to the value of a field."""

import ast
import html
import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from html.entities import html5
from typing import Any

from cranium_cards.cards.sorts import Flag, Number, OneOf, Sort
from cranium_cards.tables.fields import TYPE_PREFIX
from cranium_cards.tables.texts import SAMPLE_ROWS, mostly, repeated_signs
from cranium_cards.tables.words import meaning
from cranium_cards.wording import excerpt, listing

# Only with its semicolon: `R&D` and `&copy` are text.
_ENTITY = re.compile(r"&(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z][A-Za-z0-9]{1,31};)")
_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_STRAY_SPACE = re.compile(r"(?<![«\d])\xa0(?![?!:;»])")
_WHOLE_NUMBER = re.compile(r"(\d{1,9})(?:[.,]0+)?(?:[Ee]\+?0+)?")
_NOT_GIVEN = ("n/a", "-", "–", "—", "?")
_LABEL_SEPARATOR = re.compile(r"[,;|\n]")
_QUOTED_LABEL = re.compile(r'(?:^|(?<=,)) ?"([^",]+,[^"]+)"(?=,|$)')
BEFORE_A_LETTER = re.compile(r"\s(?=\(?[B-Hb-h](?:\)|\.[ )]))")  # between choices such as A. Emu B. Gull
_JSON = json.JSONDecoder(parse_int=str, parse_float=str)
_COMMA, _DASH = re.compile(","), re.compile(" - ")
_LISTING_COMMA = re.compile(r"(?<!\d),|,(?!\d{3}(?!\d))")
SPACED_COMMA = re.compile(r"(?<!\d),|,(?!\d)")
_STAR = re.compile(r"(?<=[^\s*])\*(?=[^\s*])")  # not of italics, nor a mark
OTHER_COMMAS = ("、", "，", "،")


class BadCell(Exception):
    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class Listed(str):
    """A cell that was a list in its file, as JSON."""

    @classmethod
    def of(cls, items: Iterable[str]) -> str:
        texts = list(items)
        return cls(json.dumps(texts, ensure_ascii=False)) if texts else ""


def without_entities(text: str) -> str:
    return _ENTITY.sub(lambda m: html.unescape(m[0]) if m[1][0] == "#" else html5.get(m[1], m[0]), text)


def with_plain_spaces(text: str) -> str:
    """Text copied from a page has no-break spaces anywhere. Those after a number or beside French signs are meant."""
    return _STRAY_SPACE.sub(" ", text) if "\xa0" in text else text


def tidied(text: str, field: str) -> str:
    if not text.isprintable():
        text = _LINE_BREAK.sub("\n", text).strip("\ufeff\u200b")
        if control := _CONTROL.search(text):
            raise BadCell(f"there is an invisible control character (U+{ord(control[0]):04X}); delete it", field)
    return text.strip()


def json_list(text: str) -> list[str] | None:
    if text.startswith("[") and text.endswith("]"):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            is_python = text.startswith("['") and "\\" not in text  # as pandas saves a list
            items = ast.literal_eval(text) if is_python else _JSON.decode(text)
            if isinstance(items, list) and all(isinstance(item, str) for item in items):
                return list(items)
    return None


def in_prose(text: str) -> str:
    items = json_list(text)
    if items is None:
        return text
    return (" " if all(item.endswith((".", "!", "?")) for item in items) else ", ").join(map(in_prose, items))


def split_labels(text: str) -> list[str]:
    """One with a comma may be in quotes, as Airtable and Google Sheets write it."""
    parts = _QUOTED_LABEL.split(text)
    return [label for at, part in enumerate(parts) for label in ([part] if at % 2 else _LABEL_SEPARATOR.split(part))]


def joined_labels(labels: list[str]) -> str:
    """So that they come apart as they were."""
    if any(_LABEL_SEPARATOR.search(label) or label.startswith(("[", '"')) for label in labels):
        return json.dumps(labels, ensure_ascii=False)
    return ", ".join(labels)


def choice_separator(column: Sequence[str]) -> re.Pattern[str] | None:
    """The least common sign that most of the cells have, as the others may be part of a choice."""
    marks = (*repeated_signs(column), "|", "\n", ";", "~", " / ", " • ", " · ")
    signs = [*(re.compile(re.escape(sign)) for sign in marks), _LISTING_COMMA, BEFORE_A_LETTER]
    signs += [_DASH] if mostly((text.count(" - ") > 1 for text in column), 0.8) else []
    found = next((sign for sign in signs if mostly(map(sign.search, column), 0.49)), None)
    return _comma_in(column) if found is _LISTING_COMMA else found


def separator_in_choices(column: Sequence[str]) -> re.Pattern[str] | None:
    """Of a column that is known to hold them. One comma of another script is too often a clause's."""
    others = (sign for sign in ("；", *OTHER_COMMAS) if mostly(text.count(sign) > 1 for text in column))
    return choice_separator(column) or next(map(re.compile, others), None)


def star_in(column: Sequence[str]) -> re.Pattern[str] | None:
    """Only for cells that the answer must be a part of, as elsewhere it multiplies."""
    return _STAR if mostly((len(_STAR.findall(text)) > 1 for text in column[:SAMPLE_ROWS]), 0.8) else None


def _comma_in(column: Sequence[str]) -> re.Pattern[str]:
    """Between digits it may part choices, thousands or decimals. The rows should come out equally long."""

    def lengths(sign: re.Pattern[str]) -> int:
        return len({len(sign.split(text)) for text in column})

    if lengths(_COMMA) == 1 < lengths(_LISTING_COMMA):  # `80,443` is two choices
        return _COMMA
    decimals = [text for text in column if _LISTING_COMMA.split(text) != SPACED_COMMA.split(text)]
    are_spaced = decimals and all(", " in text for text in decimals)
    return SPACED_COMMA if are_spaced and lengths(SPACED_COMMA) < lengths(_LISTING_COMMA) else _LISTING_COMMA


def are_lists(column: Sequence[str]) -> bool:
    """One sign cuts most of the cells into the same number of parts, as it would choices and not prose."""
    sign = choice_separator(column)
    sizes = Counter(len(sign.split(text)) for text in column) if sign else Counter[int]()
    return len(column) > 1 and any(size > 2 and times > 0.6 * len(column) for size, times in sizes.items())


def tick_in(text: str) -> str:
    """Yes, no or nothing. A program may save 1 as 1.0."""
    number = _WHOLE_NUMBER.fullmatch(text)
    return meaning("flags", number[1] if number else text)


def value_of(field: str, sort: Sort, text: str) -> Any:
    """For a field that is not a list. None if the cell says that there is no value."""
    if isinstance(sort, OneOf):
        if not (word := sort.parse(text) or meaning(field.removeprefix(TYPE_PREFIX), text)):
            cause = sort.refused.get(text.lower(), f"{excerpt(text)} is not a known `{field}`")
            raise BadCell(f"{cause}; use {listing(sort.words, 'or')}", field)
        return word
    if isinstance(sort, Flag):
        if not (word := tick_in(text)):
            raise BadCell(f"{excerpt(text)} is not a tick for `{field}`; write yes or no, or leave it empty", field)
        return word == "yes"
    if isinstance(sort, Number):
        if text.lower() in _NOT_GIVEN:
            return None
        number = _WHOLE_NUMBER.fullmatch(meaning(field, text) if text[0].isalpha() else text)
        if not number or (value := sort.parse(str(int(number[1])))) is None:
            raise BadCell(sort.objection(f"`{field}`", text), field)
        return value
    return text

"""Print settings: a flag, else the deck's `print:`, else the default."""

import locale
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from cranium_cards.cards.model import Pool
from cranium_cards.cards.schema_errors import BAD_VALUE
from cranium_cards.layout.grid import LAYOUTS
from cranium_cards.layout.sizes import CARDS, MM, MOST_BLEED, PAPERS, Size, parse_card_size, parse_length
from cranium_cards.problems import Problem
from cranium_cards.wording import listing

_MOST_BLANKS = 1_000
# Unicode CLDR's list.
_LETTER_COUNTRIES = frozenset(["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"])
_WINDOWS_COUNTRIES = ("United States", "Canada", "Mexico", "Philippines", "Chile", "Colombia", "Venezuela")


def local_paper() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    name = name or locale.setlocale(locale.LC_CTYPE)
    country = re.search(r"[_-]([A-Z]{2})\b", name)
    uses_letter = country[1] in _LETTER_COUNTRIES if country else any(c in name for c in _WINDOWS_COUNTRIES)
    return "letter" if uses_letter else "a4"


@dataclass(frozen=True)
class PrintOptions:
    paper: str = field(default_factory=local_paper)
    card: Size = CARDS["poker"]
    layout: str = "duplex"
    bleed: float = 0
    gap: float = 0
    crop_marks: bool = True
    ink: str = "full"
    back_offset: tuple[float, float] = (0, 0)
    blanks: int = 0


def _one_of(*names: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text.lower() not in names:
            raise ValueError(f"`{text}` is not known; use {listing(names, 'or')}")
        return text.lower()

    return parse


def _length(low: float, high: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        if not low - 1e-6 <= (length := parse_length(text)) <= high + 1e-6:
            raise ValueError(f"`{text}` is out of range; use {low / MM:g} to {high / MM:.3g} mm")
        return length

    return parse


def _offset(text: str) -> tuple[float, float]:
    if text.count(",") != 1:
        raise ValueError(f"`{text}` is not an offset; write two lengths in mm, such as 1.5,-0.5")
    x, y = map(_length(-10 * MM, 10 * MM), text.split(","))
    return x, y


def _blanks(text: str) -> int:
    if not (text.isdecimal() and len(text) < 5 and int(text) <= _MOST_BLANKS):
        raise ValueError(f"`{text}` is not a number of cards; use 0 to {_MOST_BLANKS:,}")
    return int(text)


PARSERS: Mapping[str, Callable[[str], Any]] = {
    "paper": _one_of(*PAPERS),
    "card": parse_card_size,
    "layout": _one_of(*LAYOUTS),
    "bleed": _length(0, MOST_BLEED),
    "gap": _length(0, 20 * MM),
    "crop_marks": lambda text: text == "True",
    "ink": _one_of("full", "low"),
    "back_offset": _offset,
    "blanks": _blanks,
}


def print_options(pool: Pool, flags: Mapping[str, object]) -> tuple[PrintOptions, list[Problem]]:
    """Raises `ValueError` for a flag that makes no sense."""
    values, problems = {}, []
    for key, text in pool.setting("print", {}).items():
        try:
            values[key] = PARSERS[key](str(text))
        except ValueError as error:
            problems.append(BAD_VALUE.at(pool.place_of("print", key), str(error)))
    return with_flags(replace(PrintOptions(), **values), flags), problems


def with_flags(options: PrintOptions, flags: Mapping[str, object]) -> PrintOptions:
    return replace(options, **{key: PARSERS[key](str(value)) for key, value in flags.items() if value is not None})

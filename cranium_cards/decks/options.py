"""Print settings: a flag, else the deck's `print:`, else the default."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from cranium_cards.cards.complaints import BAD_VALUE
from cranium_cards.cards.fields import Key
from cranium_cards.cards.sorts import FLAG, WORD, Number, OneOf
from cranium_cards.decks.region import local_paper
from cranium_cards.layout.grid import LAYOUTS
from cranium_cards.layout.sizes import (
    CARDS,
    MM,
    MOST_BLEED,
    PAPERS,
    Size,
    card_size_name,
    in_mm,
    parse_card_size,
    parse_length,
)
from cranium_cards.problems import Origin, Problem
from cranium_cards.wording import listing

_MOST_BLANKS = 1_000
_PAPER, _LAYOUT, _INK = OneOf(tuple(PAPERS)), OneOf(LAYOUTS), OneOf(("full", "low"))


@dataclass(frozen=True)
class PrintOptions:
    """Sizes and lengths are read as words, and parsed only for a print: a wrong one doesn't stop a playtest."""

    paper: Annotated[str, Key(_PAPER, "The paper size.")] = field(default_factory=local_paper)
    card: Annotated[Size, Key(WORD, f"The card size: {', '.join(CARDS)}, or such as 60x90mm.")] = CARDS["poker"]
    layout: Annotated[str, Key(_LAYOUT, "How fronts and backs are arranged.")] = "duplex"
    bleed: Annotated[float, Key(WORD, "How far the art runs beyond each cut, such as 3mm.")] = 0
    gap: Annotated[float, Key(WORD, "The space between cards, such as 2mm.")] = 0
    crop_marks: Annotated[bool, Key(FLAG, "Whether to print marks to cut by. The default is true.")] = True
    ink: Annotated[str, Key(_INK, "With low, large areas stay white.")] = "full"
    back_offset: Annotated[tuple[float, float], Key(WORD, "Moves the backs right and down, as 1.5,-0.5 mm.")] = (0, 0)
    blanks: Annotated[int, Key(Number(0, _MOST_BLANKS), "Cards to write on, added to each pile.")] = 0

    def as_flags(self) -> dict[str, str]:
        return {
            "paper": self.paper,
            "card": card_size_name(self.card),
            "layout": self.layout,
            "bleed": f"{in_mm(self.bleed)}mm",
            "gap": f"{in_mm(self.gap)}mm",
            "crop_marks": str(self.crop_marks),
            "ink": self.ink,
            "back_offset": ",".join(map(in_mm, self.back_offset)),
            "blanks": str(self.blanks),
        }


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
    "paper": _one_of(*_PAPER.words),
    "card": parse_card_size,
    "layout": _one_of(*_LAYOUT.words),
    "bleed": _length(0, MOST_BLEED),
    "gap": _length(0, 20 * MM),
    "crop_marks": lambda text: text == "True",
    "ink": _one_of(*_INK.words),
    "back_offset": _offset,
    "blanks": _blanks,
}


def print_options(
    settings: Mapping[str, object], origin: Origin, flags: Mapping[str, object]
) -> tuple[PrintOptions, list[Problem]]:
    """Raises `ValueError` for a flag that makes no sense."""
    values, problems = {}, []
    for key, text in settings.items():
        try:
            values[key] = PARSERS[key](str(text))
        except ValueError as error:
            problems.append(BAD_VALUE.at(origin.of("print", key), str(error)))
    return with_flags(replace(PrintOptions(), **values), flags), problems


def with_flags(options: PrintOptions, flags: Mapping[str, object]) -> PrintOptions:
    return replace(options, **{key: PARSERS[key](str(value)) for key, value in flags.items() if value is not None})

"""Paper and card sizes."""

import re
from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4

UNPRINTABLE = 0.25 * INCH  # what home printers lose at each edge
SAFE = 9.25  # text stays this far inside a card: a little over 3 mm, and over a print shop's 1/8 in
MOST_BLEED = 0.25 * INCH
_STOCK = 0.3 * MM  # card of 250 to 300 g/m²


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)


PAPERS = {
    "a4": Size(210 * MM, 297 * MM),
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a3": Size(297 * MM, 420 * MM),
    "legal": Size(8.5 * INCH, 14 * INCH),
    "tabloid": Size(11 * INCH, 17 * INCH),
}
CARDS = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "euro": Size(63 * MM, 88 * MM),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "square": Size(3.5 * INCH, 3.5 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
}

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0}
_LENGTH = re.compile(r"\s*([+-]?(?:\d+[.,]?\d*|\.\d+))\s*(mm|cm|in|pt)?\s*", re.IGNORECASE)


def card_thickness(layout: str) -> float:
    """A folded card is two layers."""
    return 2 * _STOCK if layout == "fold" else _STOCK


def parse_length(text: str, unit: str = "mm") -> float:
    match = _LENGTH.fullmatch(text)
    if not match:
        raise ValueError(f"`{text}` is not a length; write one such as 3mm or 0.125in")
    return float(match[1].replace(",", ".")) * _UNITS[(match[2] or unit).lower()]


def in_mm(length: float) -> str:
    return f"{length / MM:.9f}".rstrip("0").rstrip(".")


def card_size_name(size: Size) -> str:
    """As `parse_card_size` reads it."""
    names = (name for name, known in CARDS.items() if known == size)
    return next(names, f"{in_mm(size.width)}x{in_mm(size.height)}mm")


def parse_card_size(text: str) -> Size:
    name = text.strip().lower()
    if name in CARDS:
        return CARDS[name]
    advice = f"use {', '.join(CARDS)}, or a width and height such as 60x90mm or 2.5x3.5in"
    unit = next((unit for unit in _UNITS if name.endswith(unit)), "mm")
    try:
        width, height = (parse_length(side, unit) for side in re.split("[x×]", name))
    except ValueError:
        raise ValueError(f"`{text}` is not a card size; {advice}") from None
    if min(width, height) < 40 * MM - 0.01 or max(width, height) > 300 * MM:
        raise ValueError(f"a card's sides must be from 40 to 300 mm; {advice}")
    return Size(width, height)

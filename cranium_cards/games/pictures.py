"""The pictures on cards, for any game."""

from cranium_cards.cards.card import Card
from cranium_cards.layout.colors import HAIRLINE
from cranium_cards.layout.design import Design
from cranium_cards.layout.pictures import Bitmap, packed_picture
from cranium_cards.layout.shapes import Box, Path, Picture, Shape, rectangle
from cranium_cards.layout.sizes import INCH

_DPI = 300


def bitmap_of(card: Card, key: str, design: Design) -> Bitmap:
    """Raises `ValueError`, with the cure."""
    largest = card.picture_share * max(design.card.width, 0.75 * design.card.height)
    return packed_picture(card.picture_paths()[key], round(largest / INCH * _DPI))


def fingerprints(card: Card, design: Design) -> list[str]:
    """Of the files' bytes, so that a replaced file is a changed card."""
    found = []
    for key in card.picture_paths():
        try:
            found.append(f"{key} {bitmap_of(card, key, design).fingerprint}")
        except ValueError:  # a deck that is only played needs no pictures
            found.append(key)
    return found


def fitted(bitmap: Bitmap, box: Box, across: float = 0.5) -> Box:
    """As large as fits, in its own shape. `across` runs from the left, 0, to the right."""
    width = min(box.width, box.height * bitmap.aspect)
    height = width / bitmap.aspect
    return Box(box.x + (box.width - width) * across, box.center[1] - height / 2, width, height)


def framed(bitmap: Bitmap, box: Box) -> list[Shape]:
    """The frame shows where a flag's white ends."""
    frame = [] if bitmap.image.mode == "RGBA" else [Path(rectangle(box), stroke=HAIRLINE, width=0.4)]
    return [Picture(bitmap, box), *frame]

"""Things to cut out, packed onto pages in rows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cranium_cards.layout.design import Design
from cranium_cards.layout.shapes import Box, Outline, Page, Point, Shape, line, placed
from cranium_cards.layout.sizes import UNPRINTABLE, Size

MARGIN = 30.0

_SPACING = 16.0
_CAPTION = 26.0


class Piece(NamedTuple):
    size: Size
    shapes: Sequence[Shape]
    caption: str  # the key of a phrase that says what to do with it


def dashed(start: Point, end: Point) -> Outline:
    """A line to fold on."""
    steps = 2 * max(round(math.dist(start, end) / 7), 1) + 1

    def at(step: int) -> Point:
        return start[0] + (end[0] - start[0]) * step / steps, start[1] + (end[1] - start[1]) * step / steps

    return tuple(segment for step in range(0, steps, 2) for segment in line(at(step), at(step + 1)))


def pack(pieces: Sequence[Piece], design: Design, paper: Size) -> list[Page]:
    frame = Box(0, 0, *paper).inset(MARGIN)
    pages: list[list[Shape]] = [[]]
    alone: list[Page] = []
    x, y, row_height = frame.x, frame.y, 0.0
    for (width, height), shapes, caption in pieces:
        if width > frame.width or height + _CAPTION > frame.height:
            page = paper if width <= paper.width - 2 * UNPRINTABLE else paper.turned()
            alone.append(Page(page, (placed(shapes, (page.width - width) / 2, (page.height - height) / 2),)))
            continue
        if x + width > frame.right:
            x, y, row_height = frame.x, y + row_height + _SPACING, 0
        if y + _CAPTION + height > frame.bottom:
            pages.append([])
            x, y, row_height = frame.x, frame.y, 0
        words = Box(x, y, width, _CAPTION - 4)
        pages[-1] += [
            *design.caption(caption, words, 8.5, bold=False).draw(words, design.theme.grey, 0, 1),
            placed(shapes, x, y + _CAPTION),
        ]
        x, row_height = x + width + _SPACING, max(row_height, height + _CAPTION)
    return [*(Page(paper, tuple(shapes)) for shapes in pages), *alone]

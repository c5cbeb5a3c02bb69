"""The shape of the deck's holder: an open box whose back is as tall as a card, to hide the last card's answers."""

import math
from typing import NamedTuple

from cranium_cards.layout.shapes import Box, Point
from cranium_cards.layout.sizes import MM, Size

_CLEARANCE = 3 * MM  # across the cards, and behind them
_LOOSENESS = 1.05  # cards cut at home never lie quite flat
# As shares of a card's height. A thin deck leans in a box this deep, and can't tip over a wall this high.
_LEAST_DEPTH = 0.3
_WALL = 0.45
_TAB = 12 * MM
_DEPTH_IN_PARTS = 120 * MM  # the most, where no page limits it


class Net(NamedTuple):
    """Laid flat, it is a cross: the base in the middle, with the front above it and the back below."""

    width: float
    depth: float
    wall: float  # the height of the front and the sides
    back_height: float

    @property
    def size(self) -> Size:
        return Size(self.width + 2 * self.wall, self.wall + self.depth + self.back_height)

    @property
    def base(self) -> Box:
        return Box(self.wall, self.wall, self.width, self.depth)

    @property
    def front(self) -> Box:
        return self.base._replace(y=0, height=self.wall)

    @property
    def back(self) -> Box:
        return self.base._replace(y=self.base.bottom, height=self.back_height)

    @property
    def sides(self) -> list[Box]:
        return [self.base._replace(x=x, width=self.wall) for x in (0, self.base.right)]

    @property
    def tabs(self) -> list[list[Point]]:
        """Clockwise, from the front's right edge. Each is glued inside a side, and starts and ends on its fold."""
        base, reach = self.base, min(_TAB, self.depth / 2)

        def tab(x: float, start: float, direction: int) -> list[Point]:
            end, out, bevel = start + direction * self.wall, x + direction * reach, direction * reach / 2
            return [(x, start), (out, start + bevel), (out, end - bevel), (x, end)]

        return [
            tab(base.right, 0, 1),
            tab(base.right, base.bottom, 1),
            tab(base.x, base.bottom + self.wall, -1),
            tab(base.x, base.y, -1),
        ]

    @property
    def cut(self) -> list[Point]:
        front_right, back_right, back_left, front_left = self.tabs
        base, back, right = self.base, self.back, self.size.width
        return [
            *front_right,
            (right, base.y),
            (right, base.bottom),
            *back_right,
            (back.right, back.bottom),
            (back.x, back.bottom),
            *back_left,
            (0, base.bottom),
            (0, base.y),
            *front_left,
        ]

    @property
    def folds(self) -> list[tuple[Point, Point]]:
        base = self.base
        across = [((base.x, y), (base.right, y)) for y in (base.y, base.bottom)]
        return [*across, *(((x, 0.0), (x, base.bottom + self.wall)) for x in (base.x, base.right))]


class Holders(NamedTuple):
    net: Net
    needed: int
    cards: int  # in each, besides the cover card


def holders_for(card: Size, cards: int, thickness: float, room: Size) -> Holders:
    """As few as hold the deck, each cut from one piece of `room` if the cards are small enough for that."""
    shallowest = Net(card.width + _CLEARANCE, card.height * _LEAST_DEPTH, card.height * _WALL, card.height)
    width, length = shallowest.size
    spare = [way.height - length for way in (room, room.turned()) if width <= way.width and length <= way.height]
    deepest = shallowest.depth + max(spare) if spare else max(shallowest.depth, _DEPTH_IN_PARTS)
    step = thickness * _LOOSENESS
    most = int((deepest - _CLEARANCE) / step) - 1
    needed = max(math.ceil(cards / most), 1)
    each = math.ceil(cards / needed)
    return Holders(shallowest._replace(depth=max(shallowest.depth, (each + 1) * step + _CLEARANCE)), needed, each)

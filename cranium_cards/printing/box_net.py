"""The shape of a tuck box, laid flat and seen from its printed outside, and where it lies on a page.

                     tuck
    dust       dust  lid
    left front right back seam
    tab bottom tab   tab

The bottom is glued: a tucked one would drop a heavy stack, and take paper that can go to the depth instead.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from cranium_cards.layout.shapes import Box, Point, polar
from cranium_cards.layout.sizes import MM, UNPRINTABLE, Size

Edge = tuple[Point, Point]

# Room for cards that were cut by hand, and for the flaps that lie inside.
_PLAY = Size(3 * MM, 2.5 * MM)
_PLAY_BEHIND = 2 * MM
_LOOSENESS = 1.05  # cards cut at home never lie quite flat
_LEAST_DEPTH = 8 * MM  # narrower walls are too hard to fold

_EASE = 0.5 * MM  # a flap is this much smaller than the opening that it passes through
_TUCK = 15 * MM
_DUST = 18 * MM
_TAB = 11 * MM
_NOTCH = 9 * MM  # its radius
_NOTCH_ANGLE = 75  # to each side of straight down: less than a half circle leaves no sharp corners

_MARGIN = UNPRINTABLE + 1
_NOTES = Size(75 * MM, 24 * MM)  # the least room for the instructions; a wider one may be lower
_LOWEST_NOTES = 15 * MM
_CLEAR = 3 * MM  # between them and the net


class Role(Enum):
    FRONT = auto()
    BACK = auto()
    SIDE = auto()
    LID = auto()
    BOTTOM = auto()
    TUCK = auto()
    DUST = auto()
    GLUE = auto()


class Panel(NamedTuple):
    """Its corners run clockwise."""

    role: Role
    corners: tuple[Point, ...]

    @property
    def edges(self) -> list[Edge]:
        return list(zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True))

    @property
    def area(self) -> Box:
        return _around(self.corners)


class Cutout(NamedTuple):
    """One piece of card. An edge that two panels share is a fold, and every other edge a cut."""

    panels: tuple[Panel, ...]

    @property
    def area(self) -> Box:
        return _around([corner for panel in self.panels for corner in panel.corners])

    @property
    def cuts(self) -> list[Edge]:
        return self._edges_of(panels=1)

    @property
    def folds(self) -> list[Edge]:
        return self._edges_of(panels=2)

    def _edges_of(self, panels: int) -> list[Edge]:
        edges = Counter((min(edge), max(edge)) for panel in self.panels for edge in panel.edges)
        return [edge for edge, count in edges.items() if count == panels]


class BoxSheet(NamedTuple):
    page: Size
    cutout: Cutout
    origin: Point  # of the cutout, on the page
    notes: Box


class BoxMaker(NamedTuple):
    """Boxes for cards of one size and thickness, from one size of paper."""

    card: Size
    thickness: float
    paper: Size
    in_two_pieces: bool = False

    def cutouts(self, cards: int) -> list[Cutout]:
        wall = Size(self.card.width + _PLAY.width, self.card.height + _PLAY.height)
        depth = max(cards * self.thickness * _LOOSENESS + _PLAY_BEHIND, _LEAST_DEPTH)
        half = depth + wall.width
        if self.in_two_pieces:
            seam = _seam(half, wall.height, depth)
            return [Cutout((*_front_half(wall, depth), seam)), Cutout((*_back_half(0, wall, depth), seam))]
        back = list(_back_half(half, wall, depth))
        return [Cutout((*_front_half(wall, depth), *back, _seam(half + depth + wall.width, wall.height, depth)))]

    def sheets(self, cards: int) -> list[BoxSheet]:
        """Empty, if the box is too large for the paper."""
        cutouts = self.cutouts(cards)
        for page in (self.paper, self.paper.turned()):
            sheets = [sheet for cutout in cutouts if (sheet := _on_page(cutout, page))]
            if len(sheets) == len(cutouts):
                return sheets
        return []

    def capacity(self, wanted: int) -> int:
        """How many of that many cards one box can hold."""
        return bisect_left(range(1, wanted + 1), True, key=lambda cards: not self.sheets(cards))


def _front_half(wall: Size, depth: float) -> Iterator[Panel]:
    front = Box(depth, 0, *wall)
    yield from _side(Box(0, 0, depth, wall.height), wall.width)
    top_left, *others = _corners(front)
    _, rise = polar(_NOTCH, _NOTCH_ANGLE)
    notch = [
        polar(_NOTCH, 180 + angle, (front.center[0], rise)) for angle in range(_NOTCH_ANGLE, -_NOTCH_ANGLE - 1, -5)
    ]
    yield Panel(Role.FRONT, (top_left, *notch, *others))
    yield Panel(Role.BOTTOM, _corners(Box(front.x, front.bottom, front.width, depth)))


def _back_half(x: float, wall: Size, depth: float) -> Iterator[Panel]:
    back = Box(x + depth, 0, *wall)
    lid = Box(back.x, _EASE - depth, back.width, depth - _EASE)
    yield from _side(Box(x, 0, depth, wall.height), wall.width)
    yield Panel(Role.BACK, _corners(back))
    yield _tab(back, min(_TAB, depth - 2 * _EASE))
    yield Panel(Role.LID, _corners(lid))
    yield _tuck(lid)


def _side(side: Box, box_width: float) -> Iterator[Panel]:
    yield Panel(Role.SIDE, _corners(side))
    yield _tab(side, min(_TAB, side.width))
    # Tapered, so that it clears the lid's fold at one end and the tuck at the other.
    reach, taper = min(_DUST, side.width, box_width * 0.4), min(side.width / 4, 4 * MM)
    left, right = side.x, side.right
    yield Panel(
        Role.DUST,
        (
            (left, 0),
            (left + 2 * _EASE, -2 * _EASE),
            (left + taper, -reach),
            (right - taper, -reach),
            (right - 2 * _EASE, -2 * _EASE),
            (right, 0),
        ),
    )


def _tuck(lid: Box) -> Panel:
    """Straight at first, to grip the sides, and then round, to find its way in."""
    radius = _TUCK * 0.6
    left, right, y = lid.x + _EASE, lid.right - _EASE, lid.y - _TUCK + radius
    rounded = [
        *(polar(radius, angle, (left + radius, y)) for angle in range(270, 361, 6)),
        *(polar(radius, angle, (right - radius, y)) for angle in range(0, 91, 6)),
    ]
    start, end = (left, lid.y - _EASE), (right, lid.y - _EASE)
    return Panel(Role.TUCK, ((lid.x, lid.y), start, *rounded, end, (lid.right, lid.y)))


def _tab(wall: Box, reach: float) -> Panel:
    """Under a wall, for the bottom to be glued on."""
    top, end, bevel = wall.bottom, wall.bottom + reach, min(reach, wall.width / 4)
    return Panel(Role.GLUE, ((wall.x, top), (wall.right, top), (wall.right - bevel, end), (wall.x + bevel, end)))


def _seam(x: float, height: float, depth: float) -> Panel:
    """Glued inside the next side."""
    reach = min(_TAB, depth - 2 * _EASE)
    return Panel(Role.GLUE, ((x, 0), (x + reach, reach / 2), (x + reach, height - reach / 2), (x, height)))


def _on_page(cutout: Cutout, page: Size) -> BoxSheet | None:
    """The instructions go under the net, or else into the nook beside its bottom."""
    frame, area = Box(0, 0, *page).inset(_MARGIN), cutout.area
    if area.width > frame.width or area.height > frame.height:
        return None
    x, y = frame.center[0] - area.center[0], frame.y - area.y
    spare = frame.height - area.height - _CLEAR - _NOTES.height
    if spare >= 0:
        y += spare / 3
        top = y + area.bottom + _CLEAR + min(spare / 3, 2 * _CLEAR)
        notes = Box(frame.x, top, frame.width, frame.bottom - top)
        return BoxSheet(page, cutout, (x, y), notes.inset(min(frame.width - area.width, frame.width / 4) / 2, 0))
    for bottom in (panel.area for panel in cutout.panels if panel.role is Role.BOTTOM):
        left, top = x + bottom.right + _CLEAR, y + bottom.y + _TAB + _CLEAR
        notes = Box(left, top, frame.right - left, frame.bottom - top)
        least_height = max(_NOTES.height * _NOTES.width / notes.width, _LOWEST_NOTES)
        if notes.width >= _NOTES.width and notes.height >= least_height:
            return BoxSheet(page, cutout, (x, y), notes)
    return None


def _corners(box: Box) -> tuple[Point, ...]:
    return (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)


def _around(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

"""What can be drawn. Every page is made of these before any PDF call."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cranium_cards.layout.colors import Color
from cranium_cards.layout.fonts import Font
from cranium_cards.layout.pictures import Bitmap
from cranium_cards.layout.sizes import Size
from cranium_cards.problems import Problem

Point = tuple[float, float]
Segment = tuple[str, tuple[float, ...]]  # M, L, C or Z, as in SVG
Outline = tuple[Segment, ...]

_ARC = 0.5523  # how far a Bézier handle reaches to draw a quarter circle


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


class Placing(NamedTuple):
    """Scale, turn clockwise by degrees, then move."""

    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0

    @property
    def matrix(self) -> tuple[float, ...]:
        cos, sin = (self.scale * f(math.radians(self.turn)) for f in (math.cos, math.sin))
        return cos, sin, -sin, cos, self.x, self.y


class Path(NamedTuple):
    outline: Outline
    fill: Color | None = None
    stroke: Color | None = None
    width: float = 1


class Text(NamedTuple):
    """One line. `align` is the share of its width that lies left of `x`; `y` is the baseline."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    color: Color
    align: float = 0
    right_to_left: bool = False


class Picture(NamedTuple):
    bitmap: Bitmap
    box: Box


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    shapes: "tuple[Shape, ...]"
    placing: Placing | None = None
    clip: Box | None = None  # in the group's own coordinates
    repeats: bool = False  # drawn many times, so a PDF stores it once


class Misfit(NamedTuple):
    """Stands where a fixed text didn't fit. Checking looks for these, and no PDF is made with one."""

    problem: Problem


Shape = Path | Text | Picture | Group | Misfit


class Page(NamedTuple):
    size: Size
    shapes: tuple[Shape, ...]
    bleed: float = 0  # what a shop trims from each edge


class Faces(NamedTuple):
    """A card's two sides, with the origin at its top left corner. Art runs on into the bleed."""

    front: Group
    back: Group


def placed(shapes: Iterable[Shape], x: float, y: float, scale: float = 1, turn: float = 0) -> Group:
    return Group(tuple(shapes), Placing(x, y, scale, turn))


def outline(path: str) -> Outline:
    """From SVG path data, in absolute M, L, C and Z."""
    return tuple(
        (command, tuple(map(float, numbers.replace(",", " ").split())))
        for command, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", path)
    )


def moved(path: Outline, x: float, y: float) -> Outline:
    return tuple((command, tuple(n + (y if i % 2 else x) for i, n in enumerate(at))) for command, at in path)


def line(*points: Point) -> Outline:
    return (("M", points[0]), *(("L", point) for point in points[1:]))


def polygon(points: Iterable[Point]) -> Outline:
    return (*line(*points), ("Z", ()))


def rectangle(box: Box, radius: float = 0) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    if not radius:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    handle = radius * (1 - _ARC)
    return (
        ("M", (left + radius, top)),
        ("L", (right - radius, top)),
        ("C", (right - handle, top, right, top + handle, right, top + radius)),
        ("L", (right, bottom - radius)),
        ("C", (right, bottom - handle, right - handle, bottom, right - radius, bottom)),
        ("L", (left + radius, bottom)),
        ("C", (left + handle, bottom, left, bottom - handle, left, bottom - radius)),
        ("L", (left, top + radius)),
        ("C", (left, top + handle, left + handle, top, left + radius, top)),
        ("Z", ()),
    )


def circle(x: float, y: float, radius: float) -> Outline:
    return rectangle(Box(x - radius, y - radius, 2 * radius, 2 * radius), radius)


def polar(radius: float, degrees: float, around: Point = (0, 0)) -> Point:
    """Clockwise from straight up."""
    angle = math.radians(degrees)
    return around[0] + radius * math.sin(angle), around[1] - radius * math.cos(angle)


def star(points: int, outer: float, inner: float) -> Outline:
    return polygon(polar(inner if step % 2 else outer, 180 * step / points) for step in range(2 * points))


def flattened(shapes: Iterable[Shape]) -> Iterator[Shape]:
    for shape in shapes:
        yield from flattened(shape.shapes) if isinstance(shape, Group) else [shape]


def misfits_in(shapes: Iterable[Shape]) -> Iterator[Problem]:
    return (shape.problem for shape in flattened(shapes) if isinstance(shape, Misfit))

"""For a wedding or a birthday: bunting, confetti, rosettes and a gold wreath."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from random import Random

from cranium_cards.layout.colors import WHITE, Color, color, contrast, mix
from cranium_cards.layout.shapes import (
    Box,
    Group,
    Outline,
    Path,
    Shape,
    circle,
    line,
    outline,
    placed,
    polar,
    polygon,
    rectangle,
    star,
)
from cranium_cards.layout.themes.theme import Theme

_PALETTE = {
    "action": "#f7a9a3",
    "cranium": "#15475a",
    "red": "#c93a55",
    "blue": "#2f6fb0",
    "yellow": "#f0be4f",
    "green": "#2a8466",
    "purple": "#5c2557",
    "team_1": "#f9c4bd",
    "team_2": "#15475a",
}
_GOLD, _CREAM, _ROSE, _MINT = map(color, ("#dba843", "#fff8ea", "#e0607a", "#6fc2b0"))
_CONFETTI = (
    circle(0, 0, 0.5),
    rectangle(Box(-0.8, -0.3, 1.6, 0.6)),
    star(4, 1.25, 0.36),
    outline("M -1.2 0.2 C -0.7 -0.9 0.7 -0.9 1.2 0.2 L 0.8 0.4 C 0.45 -0.35 -0.45 -0.35 -0.8 0.4 Z"),
    circle(0, 0, 0.32),
)
_CONFETTI_SPACING = 19.0
_LEAF = outline("M 0 0 C 0.06 -0.05 0.06 -0.13 0 -0.2 C -0.06 -0.13 -0.06 -0.05 0 0 Z")
_BALLOON = outline(
    "M 0 -0.9 C -0.2 -0.98 -0.33 -1.2 -0.33 -1.38 C -0.33 -1.82 0.33 -1.82 0.33 -1.38 C 0.33 -1.2 0.2 -0.98 0 -0.9"
    "L 0.06 -0.8 L -0.06 -0.8 Z"
)
_BOW = outline("M 0 -0.44 C -0.2 -1.05 -0.7 -0.9 -0.52 -0.58 C -0.44 -0.46 -0.2 -0.44 0 -0.44 Z") + outline(
    "M 0 -0.44 C 0.2 -1.05 0.7 -0.9 0.52 -0.58 C 0.44 -0.46 0.2 -0.44 0 -0.44 Z"
)


class Festive(Theme):
    name = "festive"

    def palette(self, usual: Mapping[str, str]) -> Mapping[str, str]:
        return {name: _PALETTE.get(name, code) for name, code in usual.items()}

    def wash(self, hue: Color) -> Color:
        return mix(hue, WHITE, 0.66)

    def emblem(self, name: str, ink: Color, accent: Color) -> list[Shape]:
        return _balloons(ink, accent) if name == "action" else _present(ink, accent)

    def crest(self, emblem: Sequence[Shape], ink: Color) -> Sequence[Shape]:
        return [Path(_rosette(1, 28), _CREAM, _GOLD, 0.025), _wreath(), placed(emblem, 0, -0.02, 0.53)]

    def backdrop(self, area: Box, name: str, ground: Color, ink: Color, clear: Sequence[Box]) -> list[Shape]:
        luck = Random(7).random  # the same every time: backs must not differ
        hues = [hue for hue in (_GOLD, _CREAM, _ROSE, _MINT) if contrast(hue, ground) > 1.1]
        columns, rows = (max(round(side / _CONFETTI_SPACING), 1) for side in (area.width, area.height))
        keep_off = [box.inset(-5) for box in clear]
        shapes: list[Shape] = []
        for row, column in product(range(rows), range(columns)):
            x = area.x + area.width * (column + 0.2 + 0.6 * luck()) / columns
            y = area.y + area.height * (row + 0.2 + 0.6 * luck()) / rows
            piece = Path(_CONFETTI[int(luck() * len(_CONFETTI))], hues[(column + 2 * row) % len(hues)])
            if not any(box.x < x < box.right and box.y < y < box.bottom for box in keep_off):
                shapes.append(placed([piece], x, y, 2.5 + 1.4 * luck(), 360 * luck()))
        return shapes

    def border(self, strip: Box, name: str, hue: Color) -> list[Shape]:
        """A string of pierced beads. Along a band of their colour, they are its lace edge."""
        thickness, length = sorted((strip.width, strip.height))
        count = max(round(length / thickness), 1)
        return [placed([_beads(count, hue)], *strip.center, length / count, 90 if strip.height > strip.width else 0)]

    def garland(self, strip: Box, name: str, hue: Color) -> list[Shape]:
        count = max(round(strip.width / strip.height / 1.25), 1)
        step, hues = strip.width / count, (_GOLD, _ROSE, _MINT, hue)
        flag = polygon([(0.06 * step, 0), (0.94 * step, 0), (step / 2, strip.height)])
        flags = (placed([Path(flag, hues[n % len(hues)])], strip.x + n * step, strip.y) for n in range(count))
        return [*flags, Path(line((strip.x, strip.y), (strip.right, strip.y)), stroke=_GOLD, width=1)]

    def disc(self, radius: float) -> Outline:
        return _rosette(radius, 16)

    def rim(self, radius: float, name: str, ink: Color, start: float = 0, end: float = 360) -> list[Shape]:
        middle = radius - 6
        count = max(round(math.radians(end - start) * middle / 5.3), 1)
        angles = (start + (end - start) * (index + 0.5) / count for index in range(count))
        return [Path(sum((circle(*polar(middle, angle), 0.6 + radius / 200) for angle in angles), ()), ink)]


@lru_cache(maxsize=256)
def _beads(count: int, hue: Color) -> Group:
    xs = [index - (count - 1) / 2 for index in range(count)]
    beads, eyelets = (sum((circle(x, 0, radius) for x in xs), ()) for radius in (0.5, 0.16))
    return Group((Path(beads, hue), Path(eyelets, _CREAM)), repeats=True)


def _rosette(radius: float, petals: int) -> Outline:
    step, depth = 360 / petals, 1.2 / petals
    inner, reach = radius * (1 - depth), radius * (1 + depth / 2)
    curves = (
        ("C", (*polar(reach, step * (n + 0.2)), *polar(reach, step * (n + 0.8)), *polar(inner, step * (n + 1))))
        for n in range(petals)
    )
    return (("M", polar(inner, 0)), *curves, ("Z", ()))


def _wreath() -> Group:
    """Two branches that rise from the bottom."""
    shapes: list[Shape] = [Path(line(*(polar(0.73, angle) for angle in range(30, 331, 5))), stroke=_GOLD, width=0.014)]
    for side in (1, -1):
        for angle in range(170, 25, -14):
            at = polar(0.73, side * angle)
            shapes += [
                placed([Path(_LEAF, hue)], *at, 0.95, side * (angle - 96 + splay))
                for splay, hue in ((38, _GOLD), (-38, mix(_GOLD, _CREAM, 0.3)))
            ]
    return Group((*shapes, placed([Path(star(4, 1, 0.3), _GOLD)], 0, -0.74, 0.11)))


def _balloons(ink: Color, accent: Color) -> list[Shape]:
    string = Path(outline("M 0 -0.82 C 0.04 -0.5 -0.04 -0.2 0 0.14"), stroke=ink, width=0.04)
    return [
        placed([string, Path(_BALLOON, hue)], 0, 0.8, scale, turn)
        for turn, scale, hue in ((-29, 0.9, accent), (29, 0.9, _GOLD), (0, 1.04, ink))
    ]


def _present(ink: Color, accent: Color) -> list[Shape]:
    """Wrapped, since it stands for a secret."""
    lid, box = Box(-0.76, -0.4, 1.52, 0.32), Box(-0.64, -0.01, 1.28, 0.8)
    ribbon = rectangle(lid._replace(x=-0.13, width=0.26)) + rectangle(box._replace(x=-0.13, width=0.26))
    return [
        Path(_BOW, stroke=_GOLD, width=0.13),
        Path(rectangle(lid, 0.05) + rectangle(box, 0.05), ink),
        Path(ribbon, accent),
    ]

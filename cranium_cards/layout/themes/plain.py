"""For a black-and-white copier: black lines on white, and a pattern for each colour."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

from cranium_cards.layout.colors import BLACK, WHITE, Color, as_text
from cranium_cards.layout.shapes import Box, Group, Path, Shape, circle, moved, outline, placed, polar, rectangle
from cranium_cards.layout.themes.theme import Theme

_TILE = 5.0  # a side; coarse enough to survive a copy of a copy
_LINE = 0.7
_STRIPES = outline("M -2.5 2.5 L 2.5 -2.5")
_DOTS = circle(0, 0, 0.55)
_TILES = {
    "action": _STRIPES,
    "cranium": _DOTS,
    "red": _STRIPES,
    "blue": circle(0, 0, 1.25),
    "yellow": _DOTS,
    "green": outline("M -2.5 0 L 2.5 0 M 0 -2.5 L 0 2.5"),
}
_OTHER_TILE = outline("M -2.5 1 L 0 -1 L 2.5 1")
_BOLT = outline("M 0.3 -0.96 L -0.54 0.14 L -0.08 0.14 L -0.28 0.96 L 0.56 -0.22 L 0.09 -0.22 Z")
_KEYHOLE = outline("M -0.2 0 C -0.7 -0.24 -0.54 -0.88 0 -0.88 C 0.54 -0.88 0.7 -0.24 0.2 0 L 0.42 0.84 L -0.42 0.84 Z")
_EMBLEMS = {"action": _BOLT, "cranium": _KEYHOLE}


class Plain(Theme):
    name = "plain"
    grey = BLACK
    hairline = BLACK
    is_line_art = True

    def palette(self, usual: Mapping[str, str]) -> Mapping[str, str]:
        return dict.fromkeys(usual, "#000000")

    def emblem(self, name: str, ink: Color, accent: Color) -> list[Shape]:
        return [Path(_EMBLEMS[name], ink, ink, 0.08)] if name in _EMBLEMS else []

    def crest(self, emblem: Sequence[Shape], ink: Color) -> Sequence[Shape]:
        rings = Path(circle(0, 0, 0.98), WHITE, ink, 0.04), Path(circle(0, 0, 0.89), stroke=ink, width=0.016)
        return [*rings, placed(emblem, 0, 0, 0.66)]

    def backdrop(self, area: Box, name: str, ground: Color, ink: Color, clear: Sequence[Box]) -> list[Shape]:
        """One white panel holds all that must be clear."""
        left, top = min(box.x for box in clear), min(box.y for box in clear)
        right, bottom = max(box.right for box in clear), max(box.bottom for box in clear)
        left, top = max(left - 9, area.x), max(top - 9, area.y)
        panel = Box(left, top, min(right + 9, area.right) - left, min(bottom + 9, area.bottom) - top)
        return [_tiled(area, name, ink, 1.4), Path(rectangle(panel, 9), WHITE, ink, 1.4)]

    def border(self, strip: Box, name: str, hue: Color) -> list[Shape]:
        ink = as_text(hue)
        return [_tiled(strip, name, ink, 1), Path(rectangle(strip), stroke=ink, width=_LINE)]

    def rim(self, radius: float, name: str, ink: Color, start: float = 0, end: float = 360) -> list[Shape]:
        scale = 1 if radius < 60 else 2
        middle = radius - scale * (_TILE / 2 + 0.75)
        count = max(round(math.radians(end - start) * middle / (_TILE * scale)), 1)
        angles = [start + (end - start) * (index + 0.5) / count for index in range(count)]
        tile = Path(_TILES.get(name, _OTHER_TILE), stroke=ink, width=_LINE)
        inner = Path(circle(0, 0, 2 * middle - radius), stroke=ink, width=_LINE)
        return [inner, *(placed([tile], *polar(middle, angle), scale, angle) for angle in angles)]


def _tiled(area: Box, name: str, ink: Color, scale: float) -> Group:
    """Centred, so that a narrow strip cuts its tiles evenly."""
    columns, rows = (math.ceil(side / (_TILE * scale) - 0.01) for side in (area.width, area.height))
    return Group((placed([_tiles(name, ink, columns, rows)], *area.center, scale),), clip=area)


@lru_cache(maxsize=256)
def _tiles(name: str, ink: Color, columns: int, rows: int) -> Group:
    tile = _TILES.get(name, _OTHER_TILE)
    tiles = (
        moved(tile, (column - (columns - 1) / 2) * _TILE, (row - (rows - 1) / 2) * _TILE)
        for row in range(rows)
        for column in range(columns)
    )
    return Group((Path(tuple(segment for each in tiles for segment in each), stroke=ink, width=_LINE),), repeats=True)

"""Small drawings that any game can use. Icons are centred on the origin within a radius of 1."""

from cranium_cards.layout.colors import Color, readable_on
from cranium_cards.layout.design import Design
from cranium_cards.layout.shapes import Box, Path, Shape, Text, circle, line, placed
from cranium_cards.layout.typeset import MIDDLE


def numbered(label: object, hue: Color, design: Design) -> list[Shape]:
    size = 1.35 if len(str(label)) == 1 else 1.05
    digits = Text(0, MIDDLE * size * 10, str(label), design.fonts.bold, size * 10, readable_on(hue), 0.5)
    return [Path(circle(0, 0, 1), hue), placed([digits], 0, 0, 0.1)]


def bullet(hue: Color) -> list[Shape]:
    return [Path(circle(0, 0, 0.32), hue)]


def writing_lines(box: Box, count: int, design: Design) -> Path:
    heights = (box.y + box.height * (row + 1) / (count + 0.3) for row in range(count))
    width = 0.3 if design.theme.is_line_art else 0.6
    return Path(sum((line((box.x, y), (box.right, y)) for y in heights), ()), stroke=design.theme.hairline, width=width)

"""Anniversary's drawings, centred on the origin within a radius of 1."""

from collections.abc import Mapping, Sequence

from cranium_cards.games.anniversary.cards import COLORS
from cranium_cards.games.anniversary.rules import PURPLE
from cranium_cards.layout.colors import Color, as_text, readable_on
from cranium_cards.layout.design import Design
from cranium_cards.layout.shapes import Box, Outline, Path, Shape, circle, line, outline, placed, polar, polygon, star
from cranium_cards.layout.typeset import fit_line

# Each colour has a shape too, for players and printers that can't tell colours apart.
_SYMBOLS = {
    "red": polygon([(0, -0.95), (0.8, 0), (0, 0.95), (-0.8, 0)]),
    "blue": circle(0, 0, 0.76),
    "yellow": tuple((command, (*at[:1], *(y + 0.08 for y in at[1:]))) for command, at in star(5, 1, 0.46)),
    "green": polygon([(0, -0.8), (0.86, 0.66), (-0.86, 0.66)]),
    "purple": star(4, 1, 0.34),
}
_EYE = outline("M -1 0 C -0.5 -0.85 0.5 -0.85 1 0 C 0.5 0.85 -0.5 0.85 -1 0 Z")


def symbol(color_name: str, fill: Color) -> list[Shape]:
    return [Path(_SYMBOLS[color_name], fill, fill, 0.12)]


def token(color_name: str, design: Design) -> list[Shape]:
    hue = design.colors[color_name]
    if design.theme.is_line_art:
        return [Path(circle(0, 0, 0.96), stroke=hue, width=0.08), placed(symbol(color_name, hue), 0, 0, 0.58)]
    return [Path(circle(0, 0, 1), hue), placed(symbol(color_name, readable_on(hue)), 0, 0, 0.58)]


def name_in(box: Box, color_name: str, design: Design, size: float, align: float = 0.5) -> list[Shape]:
    """The colour's name, if the theme doesn't show colours and the box has room."""
    label = design.theme.is_line_art and fit_line(design.say(color_name), design.fonts.regular, box.width, size)
    return label.draw(box, as_text(design.colors[color_name]), align) if label else []


def mark(color_name: str, colors: Mapping[str, Color]) -> list[Shape]:
    """For small sizes on white, where the symbol within a token would blur."""
    hue = colors[color_name]
    return [Path(_SYMBOLS[color_name], hue, as_text(hue), 0.14)]


def emblem(design: Design) -> Sequence[Shape]:
    tokens = [placed(token(name, design), *polar(0.66, 90 * index - 45), 0.44) for index, name in enumerate(COLORS)]
    return design.crest(tokens, PURPLE)


def eye(ink: Color) -> list[Shape]:
    return [Path(_EYE, stroke=ink, width=0.2), Path(circle(0, 0, 0.33), ink)]


def team_outline(team: int, radius: float) -> Outline:
    """Round for team 1, and a hexagon as wide for team 2, so that the teams differ in more than colour."""
    if team == 1:
        return circle(0, 0, radius)
    return polygon(polar(radius * 1.155, degrees) for degrees in range(0, 360, 60))


def round_arrow(ink: Color) -> list[Shape]:
    arc = line(*(polar(0.75, degrees) for degrees in range(70, 361, 10)))
    return [Path(arc, stroke=ink, width=0.26), Path(polygon([(0, -1.15), (0.55, -0.72), (0, -0.32)]), ink)]

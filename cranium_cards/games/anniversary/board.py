"""The board: home and 24 spaces, clockwise round the page."""

from cranium_cards.games.anniversary import art
from cranium_cards.games.anniversary.rules import PURPLE
from cranium_cards.games.anniversary.track import HOME, color_of
from cranium_cards.layout.colors import WHITE, as_text, mix
from cranium_cards.layout.design import Design
from cranium_cards.layout.pieces import MARGIN
from cranium_cards.layout.shapes import Box, Page, Path, Point, Shape, Text, placed, polygon, rectangle
from cranium_cards.layout.sizes import Size

_COLUMNS, _ROWS = 6, 9  # a ring of 26 cells: home takes two
_RADIUS = 33.0


def board(design: Design, paper: Size) -> Page:
    purple = design.colors[PURPLE]
    frame = Box(0, 0, *paper).inset(MARGIN)
    ring = frame.inset(_RADIUS + 12)
    ground, ink = design.ground(purple)
    centers = _ring(ring)
    track = ink if design.theme.is_line_art else mix(ground, ink, 0.25)
    shapes: list[Shape] = [
        Path(rectangle(frame, _RADIUS + 12), ground, purple, 1.5),
        Path(rectangle(ring, 1), stroke=track, width=3 if design.is_unfilled else 16),
    ]
    for space in range(1, HOME):
        shapes.append(placed(_space(space, design), *centers[space + 1]))
    shapes += _home(centers[0], centers[1], design)
    middle = ring.inset(_RADIUS + 24)
    title = middle._replace(y=middle.center[1] + 30, height=84)
    hint = middle._replace(y=title.bottom + 6, height=70)
    crest = Box(middle.center[0], middle.center[1] - 90, 0, 0).inset(-100)
    name, how = design.caption(design.title, title, 38), design.caption("board_hint", hint, 13, bold=False)
    clear = [crest.inset(10, 0), name.extent(title).inset(-12, -6), how.extent(hint, down=0).inset(-12, -8)]
    if not design.theme.is_line_art:  # where a pattern so large would dazzle
        shapes += design.backdrop(middle.inset(-10), PURPLE, clear)
    shapes += [
        placed(art.emblem(design), *crest.center, 100),
        *name.draw(title, ink),
        *how.draw(hint, ink, down=0),
    ]
    return Page(paper, tuple(shapes))


def _ring(box: Box) -> list[Point]:
    """Clockwise, from the middle of the top row."""
    cells = [(column, 0) for column in range(_COLUMNS - 1)]
    cells += [(_COLUMNS - 1, row) for row in range(_ROWS - 1)]
    cells += [(_COLUMNS - 1 - column, _ROWS - 1 - row) for column, row in cells]
    points = [(box.x + box.width * x / (_COLUMNS - 1), box.y + box.height * y / (_ROWS - 1)) for x, y in cells]
    return points[2:] + points[:2]


def _space(space: int, design: Design) -> list[Shape]:
    name = color_of(space)
    ground, ink = design.ground(design.colors[name])
    edge = design.colors[name] if design.is_unfilled else WHITE
    rim = design.theme.rim(_RADIUS, name, ink)
    shapes: list[Shape] = [Path(design.theme.disc(_RADIUS), ground, edge, 3), *rim]
    number = Text(0, 23, str(space), design.fonts.bold, 11, ink, 0.5)
    if not rim:
        return [*shapes, placed(art.symbol(name, ink), 0, -6, 15), number]
    number = number._replace(y=20.5, size=10)
    if label := art.name_in(Box(-23, 1, 46, 10), name, design, 8.5):
        return [*shapes, placed(art.symbol(name, ink), 0, -10, 11.5), *label, number]
    return [*shapes, placed(art.symbol(name, ink), 0, -6, 14), number]


def _home(left: Point, right: Point, design: Design) -> list[Shape]:
    purple = design.colors[PURPLE]
    box = Box(left[0] - _RADIUS, left[1] - _RADIUS, right[0] - left[0] + 2 * _RADIUS, 2 * _RADIUS)
    words = box.inset(30, 10)
    ink = as_text(purple)
    return [
        Path(rectangle(box, _RADIUS), WHITE, purple if design.is_unfilled else WHITE, 3),
        *design.caption("home", words, 26).draw(words, ink),
        placed([Path(polygon([(-5, -9), (7, 0), (-5, 9)]), ink, ink, 2)], box.right - 19, left[1]),
    ]

"""The pages of the deck's holder. It is printed on its outside."""

import math
from collections.abc import Iterator
from itertools import product

from cranium_cards.games.anniversary import art
from cranium_cards.games.anniversary.cards import COLORS
from cranium_cards.games.anniversary.holder_net import Net, holders_for
from cranium_cards.games.anniversary.rules import PURPLE
from cranium_cards.layout.colors import INK, WHITE, mix
from cranium_cards.layout.design import Design
from cranium_cards.layout.pieces import MARGIN, dashed
from cranium_cards.layout.shapes import Box, Group, Page, Path, Point, Shape, line, placed, polygon, rectangle
from cranium_cards.layout.sizes import MM, Size
from cranium_cards.layout.typeset import fit, fit_line

_CAPTION = 38.0
_SEAM = 10 * MM
_GLUE = mix(WHITE, INK, 0.12)


def holder_pages(cards: int, thickness: float, design: Design, paper: Size) -> list[Page]:
    frame = Box(0, 0, *paper).inset(MARGIN)
    words = frame._replace(height=_CAPTION - 4)
    room = Size(frame.width, frame.height - _CAPTION)
    net, needed, each = holders_for(design.card, cards, thickness, room)
    parts = list(_parts(net, room, design))
    pages = []
    for number, (part, note) in product(range(1, needed + 1), parts):
        notes = [design.say("holder_how"), note]
        if needed > 1:
            notes.append(design.say("holder_several", number=number, total=needed, cards=each))
        phrase = design.phrases["holder_how"]._replace(text=" ".join(filter(None, notes)))
        caption = design.caption(phrase, words, 8.5, bold=False).draw(words, design.theme.grey, 0, 0)
        pages.append(Page(paper, (*caption, placed([part], frame.x, frame.y + _CAPTION))))
    return pages


def _parts(net: Net, room: Size, design: Design) -> Iterator[tuple[Group, str]]:
    """The net on one page, either way round; or else in parts that overlap, each with a note of where it belongs."""
    drawing = Group(tuple(_drawing(net, design)))
    width, length = net.size
    if width <= room.width and length <= room.height:
        yield placed([drawing], (room.width - width) / 2, 0), ""
        return
    if length <= room.width and width <= room.height:
        yield placed([drawing], (room.width + length) / 2, 0, turn=90), ""
        return
    across = math.ceil((width - _SEAM) / (room.width - _SEAM))
    down = math.ceil((length - _SEAM) / (room.height - _SEAM))
    step = Size((width - _SEAM) / across, (length - _SEAM) / down)
    solid = [net.front, net.base, net.back, *net.sides, *map(_around, net.tabs)]
    for row, column in product(range(down), range(across)):
        window = Box(column * step.width, row * step.height, step.width + _SEAM, step.height + _SEAM)
        if not any(_shared(window, box) for box in solid):
            continue
        seams = []
        if column + 1 < across:
            seams.append(window._replace(x=window.right - _SEAM, width=_SEAM))
        if row + 1 < down:
            seams.append(window._replace(y=window.bottom - _SEAM, height=_SEAM))
        shapes: list[Shape] = [Group((drawing,), clip=window.inset(-0.5))]
        for seam, box in product(seams, solid):
            if strip := _shared(seam, box):
                shapes += [Path(rectangle(strip), _GLUE), *_glue_label(strip, design)]
        shapes.append(Path(rectangle(window), stroke=INK, width=0.6))
        yield placed(shapes, -window.x, -window.y), design.say("holder_part", row=row + 1, column=column + 1)


def _drawing(net: Net, design: Design) -> Iterator[Shape]:
    ground, _ = design.ground(design.colors[PURPLE])
    for wall in (net.front, net.back, *net.sides):
        yield Path(rectangle(wall), ground)
    yield placed(_nameplate(Size(net.width, net.wall), design), *net.front.center)
    yield placed(_nameplate(Size(net.width, net.back_height), design), *net.back.center, turn=180)
    step = min(net.depth / (len(COLORS) + 1), net.wall * 0.6)
    tokens = [
        placed(art.token(name, design), (index - 1.5) * step, 0, step * 0.42) for index, name in enumerate(COLORS)
    ]
    for side, turn in zip(net.sides, (270, 90), strict=True):
        yield placed(tokens, *side.center, turn=turn)
    for tab in net.tabs:
        yield Path(polygon(tab), _GLUE)
        yield from _glue_label(_around(tab), design)
    for start, end in net.folds:
        yield Path(line(start, end), stroke=WHITE, width=1.2)
        yield Path(dashed(start, end), stroke=INK, width=0.8)
    yield Path(polygon(net.cut), stroke=INK, width=0.6)


def _nameplate(wall: Size, design: Design) -> list[Shape]:
    """Centred on the origin. A name that is too long for the wall is left to the cover card."""
    _, ink = design.ground(design.colors[PURPLE])
    emblem = art.emblem(design)
    radius = min(wall.width * 0.26, wall.height * 0.22)
    room = Box(-wall.width * 0.43, 0, wall.width * 0.86, wall.height * 0.3)
    name = fit(design.title.text, design.fonts.bold, room, wall.width / 9)
    area = Box(0, 0, 0, 0).inset(3 - wall.width / 2, 3 - wall.height / 2)
    if not name:
        return [*design.backdrop(area, PURPLE, [Box(0, 0, 0, 0).inset(-radius)]), placed(emblem, 0, 0, radius)]
    top = -(2.35 * radius + name.height) / 2
    room = room._replace(y=top + 2.35 * radius)
    clear = [Box(-radius, top, 2 * radius, 2 * radius), name.extent(room, down=0)]
    backdrop = design.backdrop(area, PURPLE, clear)
    return [*backdrop, placed(emblem, 0, top + radius, radius), *name.draw(room, ink, down=0)]


def _glue_label(area: Box, design: Design) -> list[Shape]:
    """Along the area's longer side, if there is room: the caption explains the grey anyway."""
    label = fit_line(design.say("glue"), design.fonts.regular, max(area.width, area.height) * 0.7, 9)
    if not label or label.height > min(area.width, area.height):
        return []
    return [
        placed(label.draw(Box(0, 0, 0, 0), design.theme.grey), *area.center, turn=90 if area.height > area.width else 0)
    ]


def _around(points: list[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _shared(one: Box, other: Box) -> Box | None:
    x, y = max(one.x, other.x), max(one.y, other.y)
    box = Box(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)
    return box if box.width > 0 and box.height > 0 else None

"""Marks that tell the copies of a game apart, so that cards from several tables can be sorted.

A tab lies in the strip between a card's edge and its text. There is one at each end, so a cut that takes one leaves the
other. Its place along the edge, its symbol and its shade all differ from the next set's, and none needs colour.
"""

from collections.abc import Sequence
from functools import partial

from cranium_cards.layout.colors import INK, WHITE
from cranium_cards.layout.design import Design
from cranium_cards.layout.impose import DrawFaces, Stack
from cranium_cards.layout.shapes import (
    Box,
    Faces,
    Group,
    Page,
    Path,
    Shape,
    Text,
    circle,
    outline,
    placed,
    polar,
    polygon,
    rectangle,
    star,
)
from cranium_cards.layout.sizes import MOST_BLEED, SAFE, UNPRINTABLE
from cranium_cards.layout.typeset import MIDDLE

_WIDTH = 28.0
_RIM = 0.7
_DEPTH = SAFE - _RIM
_NUMERAL = 8.0
_SYMBOLS = (
    circle(0, 0, 2.7),
    polygon(polar(3.5, degrees, (0, 0.8)) for degrees in (0, 120, 240)),
    rectangle(Box(-2.4, -2.4, 4.8, 4.8)),
    star(5, 3.4, 1.5),
    star(2, 3.2, 3.2),
    outline("M -1 -3 L 1 -3 L 1 -1 L 3 -1 L 3 1 L 1 1 L 1 3 L -1 3 L -1 1 L -3 1 L -3 -1 L -1 -1 Z"),
)


def marked_stacks(stacks: Sequence[Stack], sets: int, design: Design, share_sheets: bool) -> list[Stack]:
    """Each set on sheets of its own; or, for a few cards, all together."""
    tabs = {number: _tabs(number, design) for number in range(1, sets + 1)}

    def marked(stack: Stack, number: int) -> list[DrawFaces]:
        return [partial(_with_tabs, draw, tabs[number]) for draw in stack.cards]

    if share_sheets:
        return [Stack(stack.name, [card for number in tabs for card in marked(stack, number)]) for stack in stacks]
    return [
        Stack(f"{design.say('box_set', number=number)} · {stack.name}", marked(stack, number))
        for number in tabs
        for stack in stacks
    ]


def marked_pages(pages: Sequence[Page], sets: int, design: Design) -> list[Page]:
    """The pages once for each set, with its tab and name in the top margin."""
    marked = []
    for number in range(1, sets + 1):
        tab = Box(0, 0, _WIDTH, _DEPTH)
        name = design.label(design.phrases["box_set"].filled(number=number), 200, _NUMERAL)
        words = tab._replace(x=tab.right + 4, width=name.width)
        mark = [*_tab(number, tab, tab.center[1], design), *name.draw(words, INK)]
        for page in pages:
            note = placed(mark, (page.size.width - words.right) / 2, UNPRINTABLE + _RIM)
            marked.append(page._replace(shapes=(*page.shapes, note)))
    return marked


def _with_tabs(draw: DrawFaces, tabs: Group) -> Faces:
    faces = draw()
    return faces._replace(front=Group((faces.front, tabs)))


def _tabs(number: int, design: Design) -> Group:
    width, height = design.card
    step = (width - 2 * SAFE - _WIDTH) / (len(_SYMBOLS) - 1)
    top = Box(SAFE + (number - 1) % len(_SYMBOLS) * step, -MOST_BLEED, _WIDTH, MOST_BLEED + _DEPTH)
    bottom, middle = top._replace(y=height - _DEPTH), _DEPTH / 2 + 0.2
    return Group((*_tab(number, top, middle, design), *_tab(number, bottom, height - middle, design)), repeats=True)


def _tab(number: int, box: Box, middle: float, design: Design) -> list[Shape]:
    lap, place = divmod(number - 1, len(_SYMBOLS))
    ground, ink = (WHITE, INK) if (lap + place) % 2 else (INK, WHITE)
    return [
        Path(rectangle(box, 2.5), ground, ink, _RIM),
        placed([Path(_SYMBOLS[place], ink)], box.x + 8, middle),
        Text(box.x + 19, middle + MIDDLE * _NUMERAL, str(number), design.fonts.bold, _NUMERAL, ink, 0.5),
    ]

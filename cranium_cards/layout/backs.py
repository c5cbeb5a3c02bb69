"""A card's back that is an owner's photo, with its label below."""

from collections.abc import Sequence

from cranium_cards.layout.design import BackPhoto, Design
from cranium_cards.layout.shapes import Box, Group, Path, Picture, Shape, placed, rectangle
from cranium_cards.layout.sizes import MOST_BLEED, SAFE
from cranium_cards.layout.typeset import Block

_BORDER = 6.0
_AIR = 5.0
_MARGIN = SAFE + 2


def photo_back(photo: BackPhoto, name: str, label: Sequence[Block], design: Design) -> Group:
    """Both ends have the colour of that name, which tells the piles apart and hides a stray cut."""
    card, hue = Box(0, 0, *design.card), design.colors[name]
    ground, ink = design.ground(hue)
    words: list[Shape] = []
    y = card.bottom - _MARGIN
    for block in reversed(label):
        y -= block.height
        words = [*block.draw(card._replace(y=y, height=block.height), ink), *words]
    if design.logo:
        radius = card.height * 0.055
        y -= 2 * radius + 2
        words.append(placed(design.emblem([]), card.center[0], y + radius, radius))
    above = card._replace(y=_MARGIN, height=y - _AIR - _BORDER - _MARGIN)
    if photo.is_whole:
        picture: Shape = _within(photo, above.inset(_MARGIN, 0)._replace(height=above.height - _AIR))
    else:
        picture = _covering(photo, above)
    strip = Box(-MOST_BLEED, above.bottom, card.width + 2 * MOST_BLEED, _BORDER)
    shapes = Path(rectangle(card.inset(-MOST_BLEED)), ground), picture, *design.theme.garland(strip, name, ink), *words
    return Group(shapes, repeats=True)


def _within(photo: BackPhoto, area: Box) -> Picture:
    return Picture(photo.bitmap, _centred(area, min(area.width, area.height * photo.bitmap.aspect), photo))


def _covering(photo: BackPhoto, seen: Box) -> Group:
    """It fills a print shop's bleed at the sides. The point of focus is as near to the middle as that allows."""
    area = seen.inset(-SAFE, 0)
    box = _centred(area, max(area.width, area.height * photo.bitmap.aspect), photo)
    (x, y), (across, down) = seen.center, photo.focus
    left = min(max(x - across * box.width, area.right - box.width), area.x)
    top = min(max(y - down * box.height, area.bottom - box.height), area.y)
    return Group((Picture(photo.bitmap, box._replace(x=left, y=top)),), clip=area)


def _centred(area: Box, width: float, photo: BackPhoto) -> Box:
    return area.inset((area.width - width) / 2, (area.height - width / photo.bitmap.aspect) / 2)

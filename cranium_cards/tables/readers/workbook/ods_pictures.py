"""The pictures and shapes over an OpenDocument sheet."""

import math
import re

from cranium_cards.tables.readers.workbook.archive import Attributes
from cranium_cards.tables.readers.workbook.ods_styles import Styles, length_of, lengths_in
from cranium_cards.tables.readers.workbook.placing import Floating
from cranium_cards.tables.table import Framing

SHAPES = ("draw:custom-shape", "draw:rect", "draw:ellipse", "draw:circle", "draw:polygon", "draw:path")

_ROTATION = re.compile(r"rotate ?\( ?(-?\d{1,3}(?:\.\d{1,20})?) ?\)")


def floating(frame: Attributes, part: str | None, origin: tuple[float, float], styles: Styles) -> Floating:
    """`origin` is the corner of the cell that holds it. After a sort, it may be shown rows away from there."""
    x, y, width, height = (length_of(frame, f"svg:{key}") for key in ("x", "y", "width", "height"))
    transform = frame.get("draw:transform", "")
    rotation = _ROTATION.search(transform)
    angle = float(rotation[1]) if rotation else 0  # against the clock, about its corner
    moved_x, moved_y, *_ = *lengths_in(transform), 0, 0
    x += origin[0] + moved_x + (width * math.cos(angle) + height * math.sin(angle)) / 2
    y += origin[1] + moved_y + (height * math.cos(angle) - width * math.sin(angle)) / 2
    turns = round(-angle / (math.pi / 2)) % 4
    width, height = (height, width) if turns % 2 else (width, height)

    style = styles.properties[frame.get("draw:style-name", "")]
    top, right, bottom, left, *_ = *lengths_in(style.get("fo:clip", "")), 0, 0, 0, 0
    mirror = style.get("style:mirror", "").split()
    framing = Framing((left, top, right, bottom), True, "horizontal" in mirror, "vertical" in mirror, turns)
    # On a sheet that runs from the right, what is anchored to the page lies left of 0.
    return Floating(abs(x) - width / 2, y - height / 2, width, height, part, framing)

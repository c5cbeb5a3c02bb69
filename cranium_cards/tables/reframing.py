"""A workbook's picture as its sheet shows it. The workbook keeps what was cropped off, which may be the answer."""

import io
from typing import Any

from cranium_cards.layout.pictures import CARD_SIDE, read_bitmap
from cranium_cards.tables.table import Framing

_LONGEST_SIDE = 8000
_ORIENTATION = 0x0112
_TURNS: dict[int | None, int] = {6: 1, 3: 2, 8: 3}
_SCREEN_DPI = 96


def reframed(data: bytes, framing: Framing) -> tuple[bytes, str] | None:
    """With its suffix, or None if the file will do as it is. Raises `ValueError` if it can't be read."""
    if _is_plain(framing):
        return None
    from PIL import Image

    if not read_bitmap(data, 16).longest_side:  # which also holds it to the limits, before it is opened here
        raise ValueError("an SVG has no pixels to crop")
    stored = Image.open(io.BytesIO(data))
    framing = _of_upright(framing._replace(crop=_shares(framing, stored)), stored.getexif().get(_ORIENTATION))
    if _is_plain(framing):
        return None
    left, top, right, bottom = framing.crop
    if (kept := min(1 - left - right, 1 - top - bottom)) <= 0:
        raise ValueError("nothing is left of it")
    image = read_bitmap(data, int(min(CARD_SIDE / kept, _LONGEST_SIDE))).image
    width, height = image.size
    image = image.crop((left * width, top * height, (1 - right) * width, (1 - bottom) * height))
    if framing.is_mirrored:
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if framing.is_flipped:
        image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    stream, is_photo = io.BytesIO(), stored.format in ("JPEG", "MPO")
    profile = stored.info.get("icc_profile") if stored.mode == image.mode else None
    image = image.rotate(-90 * framing.turns, expand=True)
    image.save(stream, "JPEG" if is_photo else "PNG", quality=95, icc_profile=profile)
    return stream.getvalue(), ".jpg" if is_photo else ".png"


def _is_plain(framing: Framing) -> bool:
    return max(framing.crop) <= 0 and not (framing.turns or framing.is_mirrored or framing.is_flipped)


def _of_upright(framing: Framing, orientation: int | None) -> Framing:
    """A sheet turns the stored pixels, often just as the camera's data ask. `read_bitmap` has done that already."""
    done = _TURNS.get(orientation, 0)
    if orientation in range(2, 9) and not (done and framing.turns):
        raise ValueError("nothing tells whether the sheet shows it upright")
    crop = framing.crop[-done:] + framing.crop[:-done]
    if done % 2:
        framing = framing._replace(is_mirrored=framing.is_flipped, is_flipped=framing.is_mirrored)
    return framing._replace(crop=crop, turns=(framing.turns - done) % 4)


def _shares(framing: Framing, stored: Any) -> tuple[float, ...]:
    """Of its width and height that are cut off. A crop below 0 adds a margin, which a card has anyway."""
    sides = [1, 1]
    if framing.is_in_points:
        # LibreOffice takes a JPEG's resolution from its header alone, and not from the camera's data.
        has_dpi = stored.format not in ("JPEG", "MPO") or stored.info.get("jfif_unit")
        dpi = stored.info.get("dpi", (0, 0)) if has_dpi else (0, 0)
        sides = [72 * pixels / (float(dots) or _SCREEN_DPI) for pixels, dots in zip(stored.size, dpi, strict=True)]
    return tuple(max(cut, 0) / side for cut, side in zip(framing.crop, sides * 2, strict=True))

"""An owner's pictures: upright, cut down to what a card can show, and without their camera's data."""

import hashlib
import io
import os
import re
import warnings
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

MOST_BYTES = 64 * 1024 * 1024
MOST_PIXELS = 210_000_000
CARD_SIDE = 1800  # over 300 dpi on a tarot card with bleed
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_SVG = re.compile(rb"<(\w+:)?svg[\s>]")
_MOST_COLORS_OF_A_DRAWING = 4096


@dataclass(frozen=True, eq=False)
class Bitmap:
    image: Any  # Pillow's, in RGB or RGBA
    fingerprint: str
    longest_side: int | None = None  # in the file's own pixels; an SVG has none
    left_out: tuple[str, ...] = ()  # other files that an SVG refers to
    packed: bytes = b""  # as JPEG or PNG. Then `image` is not decoded, which keeps memory flat.

    @property
    def aspect(self) -> float:
        return float(self.image.width / self.image.height)


def picture_bytes(path: Path) -> bytes:
    """Raises `ValueError`, with the cure."""
    try:
        if not path.is_file():
            raise ValueError(_not_found(path))
        if path.stat().st_size > MOST_BYTES:
            raise ValueError("it is over the limit of 64 MB; save it at about 2,000 pixels a side")
        return path.read_bytes()
    except OSError as error:
        raise ValueError(f"it can't be read ({error.strerror}); check that you may open it") from None


def _not_found(path: Path) -> str:
    if {"http:", "https:"} & set(path.parts):
        return "it is a link; download the picture, and give its file's name"
    others = os.listdir(path.parent) if path.parent.is_dir() else []
    same = [name for name in others if Path(name).stem.casefold() == path.stem.casefold() and name != path.name]
    cure = f"did you mean `{min(same)}`?" if same else "check its name, and that its folder is as seen from this file"
    return f"it was not found; {cure}"


def read_bitmap(data: bytes, side: int = CARD_SIDE) -> Bitmap:
    """Raises `ValueError` if it is not a picture that can be used."""
    from PIL import Image, ImageOps

    if Image.MAX_IMAGE_PIXELS:  # its own limit is below what phones make
        Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MOST_PIXELS)
    fingerprint, is_drawn = hashlib.sha256(data).hexdigest(), _is_svg(data)
    left_out: tuple[str, ...] = ()
    try:
        if is_drawn:
            from cranium_cards.layout.svg import svg_as_png

            data, left_out = svg_as_png(data, side)
        with warnings.catch_warnings(action="ignore"):  # about odd camera data, which is dropped anyway
            image: Any = Image.open(io.BytesIO(data), formats=_formats_for(data))
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            longest = max(image.size)
            if longest > side:  # a JPEG is then decoded at a fraction of its size
                image.draft(None, (image.width * side // longest or 1, image.height * side // longest or 1))
            ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I;16"):
            image = image.point(lambda value: value / 256)
        mode = "RGBA" if image.has_transparency_data else "RGB"
        image = image if image.mode == mode else image.convert(mode)
        image.thumbnail((side, side))
    except Image.DecompressionBombError:
        raise ValueError("it is over the limit of 210 megapixels; save it at about 2,000 pixels a side") from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise ValueError("it is not a picture, or is damaged; save it as PNG or JPEG") from None
    return Bitmap(image, fingerprint, None if is_drawn else longest, left_out)


def _is_svg(data: bytes) -> bool:
    start = data[:100_000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")
    return start.startswith(b"<") and bool(_SVG.search(start))


def _formats_for(data: bytes) -> tuple[str, ...]:
    if data[4:8] != b"ftyp":
        return _FORMATS
    import pi_heif

    pi_heif.register_heif_opener()
    return ("HEIF",)


def packed_picture(path: Path, side: int = CARD_SIDE) -> Bitmap:
    """Read once for as long as the file stays the same. Raises `ValueError`, with the cure."""
    stamp: object = None
    with suppress(OSError):
        status = os.stat(path)
        stamp = status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return _packed(Path(os.path.abspath(path)), stamp, side)


@lru_cache(maxsize=4096)
def _packed(path: Path, stamp: object, side: int) -> Bitmap:
    from PIL import Image

    bitmap = read_bitmap(picture_bytes(path), side)
    image, stream = _in_srgb(bitmap.image), io.BytesIO()
    image.info.clear()
    if image.mode == "RGBA" and image.getextrema()[3][0] == 255:
        image = image.convert("RGB")
    is_drawing = image.mode == "RGBA" or not bitmap.longest_side or image.getcolors(_MOST_COLORS_OF_A_DRAWING)
    if is_drawing and bitmap.image.format not in ("JPEG", "MPO"):
        image.save(stream, "PNG", compress_level=3)
    else:
        image.save(stream, "JPEG", quality=88)
    return replace(bitmap, image=Image.open(stream), packed=stream.getvalue())


def _in_srgb(image: Any) -> Any:
    """Phones save a wider range of colours, which would print dull if taken for the usual one."""
    if profile := image.info.get("icc_profile"):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):
            return ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"))
    return image

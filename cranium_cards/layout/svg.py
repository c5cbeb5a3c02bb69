"""An SVG as pixels, with nothing loaded from outside it."""

import re
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import pymupdf_fonts
import resvg_py

_INSIDE = re.compile(r"\s*(#|data:image/(png|jpe?g|gif|webp)[;,])", re.IGNORECASE)
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def svg_as_png(data: bytes, side: int) -> tuple[bytes, tuple[str, ...]]:
    """Within a square of `side` pixels, and the outside files that were left out. Raises `ValueError`."""
    try:
        root = ElementTree.fromstring(data)  # which never fetches an entity
    except (ElementTree.ParseError, LookupError) as error:
        raise ValueError(error) from None
    outside = []
    for element in root.iter():
        for name in [name for name in element.attrib if name.rpartition("}")[2] == "href"]:
            if not _INSIDE.match(element.attrib[name]):
                address = element.attrib.pop(name)
                outside += [] if element.tag.rpartition("}")[2] == "a" else [address]
    has_text = any(element.tag.rpartition("}")[2] == "text" for element in root.iter())
    with tempfile.TemporaryDirectory() as folder:
        # Our own font stands in for any that the computer lacks; without one, text would vanish.
        font = Path(folder, "font.ttf")
        font.write_bytes(pymupdf_fonts.myfont("figo") if has_text else b"")
        png = resvg_py.svg_to_bytes(
            ElementTree.tostring(root, "unicode"),
            width=side,
            height=side,
            dpi=96,
            skip_system_fonts=not has_text,
            font_files=[str(font)] if has_text else [],
            **{f"{family}_family": "FiraGO" for family in _FAMILIES},  # type: ignore[arg-type]
        )
    return bytes(png), tuple(outside)

"""Cards as pictures, rendered from the same PDF drawing that is printed."""

import io
import threading
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import png as pypng
import pypdfium2

from cranium_cards.layout.pdf import pdf_bytes
from cranium_cards.layout.shapes import Group, Page, placed
from cranium_cards.layout.sizes import INCH, Size

_BATCH = 48  # pages to a PDF: fonts are embedded once for them all, and memory stays flat
_PDFIUM = threading.Lock()  # it is not safe in threads


def pictures(faces: Iterable[Group], card: Size, dpi: float, bleed: float = 0) -> Iterator[Any]:
    """A Pillow image for each face."""
    size = Size(card.width + 2 * bleed, card.height + 2 * bleed)
    waiting = (Page(size, (placed([face], bleed, bleed),)) for face in faces)
    while batch := list(islice(waiting, _BATCH)):
        data = pdf_bytes(batch, "")
        yield from pdf_pictures(data, range(len(batch)), dpi)


def pdf_pictures(data: bytes, indexes: Iterable[int], dpi: float) -> Iterator[Any]:
    with _PDFIUM:
        document = pypdfium2.PdfDocument(data)
    try:
        for index in indexes:
            with _PDFIUM:
                page = document[index]
                # A hair under, since sizes are rounded up and 825.0001 pixels must not become 826.
                bitmap = page.render(scale=dpi / INCH * (1 - 1e-6))
                image = bitmap.to_pil().convert("RGB")
                bitmap.close()
                page.close()
            yield image
    finally:
        with _PDFIUM:
            document.close()


def png_bytes(image: Any, dpi: float) -> bytes:
    """Pillow would try every filter on every row, which takes longer than drawing the card and saves nothing."""
    stream, pixels, row, density = io.BytesIO(), memoryview(image.tobytes()), 3 * image.width, round(dpi / 0.0254)
    units = {"x_pixels_per_unit": density, "y_pixels_per_unit": density, "unit_is_meter": True}
    writer = pypng.Writer(*image.size, greyscale=False, compression=3, **units)
    writer.write_packed(stream, (pixels[start : start + row] for start in range(0, len(pixels), row)))
    return stream.getvalue()

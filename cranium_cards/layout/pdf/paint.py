"""Shapes to a ReportLab canvas."""

import io
import zlib
from collections.abc import Iterable
from functools import lru_cache

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream
from reportlab.pdfgen.canvas import Canvas

from cranium_cards.layout.colors import Color
from cranium_cards.layout.pdf.lettering import Lettering
from cranium_cards.layout.pictures import Bitmap
from cranium_cards.layout.shapes import Box, Group, Misfit, Page, Path, Picture, Placing, Shape, Text
from cranium_cards.problems import InputError

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_ANYWHERE = (-2000, -2000, 2000, 2000)


def pdf_bytes(pages: Iterable[Page], title: str, duplex: str = "Simplex") -> bytes:
    stream = io.BytesIO()
    canvas = _Canvas(stream, invariant=1, pageCompression=0, pdfVersion=(1, 7))
    canvas.setTitle(title)
    canvas.setCreator("cranium-cards")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", duplex)
    painter = _Painter(canvas)
    for page in pages:
        painter.page(page)
    painter.finish()
    canvas.save()
    return stream.getvalue()


class _Canvas(Canvas):  # type: ignore[misc]
    def _make_preamble(self) -> None:
        # The usual one names Helvetica, which is not embedded. Nor may it be empty: an empty form gets a test drawing.
        self._preamble = "q Q"


class _QuickFlate:
    """A ReportLab stream filter. At zlib's usual level, compressing takes a twelfth of a large print's time."""

    pdfname = "FlateDecode"

    @staticmethod
    def encode(content: str | bytes) -> bytes:
        return zlib.compress(content.encode() if isinstance(content, str) else content, 3)


class _Painter:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.emit = canvas.addLiteral
        self.lettering = Lettering()
        self.forms: dict[Group, str] = {}
        self.pictures: dict[str, Bitmap] = {}

    def page(self, page: Page) -> None:
        self.canvas.setPageSize(page.size)
        if page.bleed:
            trim = Box(0, 0, *page.size).inset(page.bleed)
            self.canvas.setBleedBox((0, 0, *page.size))
            self.canvas.setTrimBox((trim.x, trim.y, trim.right, trim.bottom))
        self.emit(f"1 0 0 -1 0 {page.size.height:.3f} cm 1 J 1 j")
        self.draw(page.shapes)
        self.canvas.showPage()

    def finish(self) -> None:
        drawn = 0
        while drawn < len(self.forms):  # drawing one may bring up another
            waiting = list(self.forms.items())[drawn:]
            drawn = len(self.forms)
            for group, name in waiting:
                self.canvas.beginForm(name, *_ANYWHERE)
                self.group(group)
                self.canvas.endForm()
        document = self.canvas._doc
        for name, bitmap in self.pictures.items():
            if bitmap.packed and bitmap.image.format == "JPEG":
                document.addForm(name, _as_it_is(bitmap))
                continue
            self.canvas.beginForm(name, 0, 0, 1, 1)
            image = ImageReader(io.BytesIO(bitmap.packed) if bitmap.packed else bitmap.image)
            self.canvas.drawImage(image, 0, 0, 1, 1, mask="auto")
            self.canvas.endForm()
        # Asking the canvas to compress would also wrap each stream in ASCII85, in slow pure Python.
        document.defaultStreamFilters = [_QuickFlate]
        for page in document.Pages.pages:
            page.Contents = PDFStream(content=page.stream)
        for font in self.lettering.fonts.values():
            font.add_to(document)

    def draw(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Text):
                self.emit(f"{_rgb(shape.color)} rg {self.lettering.operators(shape)}")
                if self.lettering.has_pictures:
                    self.draw(self.lettering.pictures(shape))
            elif isinstance(shape, Path):
                self.emit(_path(shape))
            elif isinstance(shape, Picture):
                self.picture(shape)
            elif isinstance(shape, Misfit):
                raise InputError([shape.problem])
            elif shape.repeats:
                self.stamp(shape)
            else:
                self.group(shape)

    def group(self, group: Group) -> None:
        if not (group.placing or group.clip):
            self.draw(group.shapes)
            return
        self.emit(_opening(group.placing, group.clip))
        self.draw(group.shapes)
        self.emit("Q")

    def picture(self, picture: Picture) -> None:
        bitmap, box = picture
        name = f"picture{bitmap.fingerprint[:16]}w{bitmap.image.width}"
        self.pictures.setdefault(name, bitmap)
        self.emit(f"q {box.width:.4f} 0 0 {-box.height:.4f} {box.x:.4f} {box.bottom:.4f} cm")
        self.canvas.doForm(name)
        self.emit("Q")

    def stamp(self, group: Group) -> None:
        self.canvas.doForm(self.forms.setdefault(group, f"art{len(self.forms)}"))


def _as_it_is(jpeg: Bitmap) -> PDFStream:
    """ReportLab would decode it to name it, and then spell it out in ASCII85."""
    names = {"Type": "XObject", "Subtype": "Image", "ColorSpace": "DeviceRGB", "Filter": "DCTDecode"}
    numbers = {"Width": jpeg.image.width, "Height": jpeg.image.height, "BitsPerComponent": 8}
    return PDFStream(PDFDictionary({key: PDFName(name) for key, name in names.items()} | numbers), jpeg.packed)


@lru_cache(maxsize=256)
def _rgb(color: Color) -> str:
    return " ".join(f"{channel:.3f}" for channel in color)


@lru_cache(maxsize=256)
def _opening(placing: Placing | None, clip: Box | None) -> str:
    matrix = " ".join(f"{number:.4f}" for number in placing.matrix) + " cm" if placing else ""
    clipping = " ".join(f"{number:.3f}" for number in clip) + " re W n" if clip else ""
    return f"q {matrix} {clipping}"


@lru_cache(maxsize=1024)
def _path(path: Path) -> str:
    parts = [f"{_rgb(path.fill)} rg"] if path.fill else []
    if path.stroke:
        parts.append(f"{_rgb(path.stroke)} RG {path.width:.3f} w")
    for command, numbers in path.outline:
        parts += [*(f"{number:.3f}" for number in numbers), _OPERATORS[command]]
    parts.append("B*" if path.fill and path.stroke else "f*" if path.fill else "S")
    return " ".join(parts)

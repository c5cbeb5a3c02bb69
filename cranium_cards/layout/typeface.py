"""One face of a font file, and HarfBuzz's shaping of text in it."""

import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import pymupdf_fonts
import uharfbuzz as hb

# Without these ligatures each Latin letter stays a letter for a PDF's search.
_FEATURES = {"liga": False, "dlig": False}
_FULL_NAME = 4
_RESTRICTED_LICENCE = b"\x02"


class Glyph(NamedTuple):
    """Lengths are in ems. The first glyph of a cluster carries the cluster's text."""

    id: int
    text: str
    advance: float
    right: float
    up: float


class Typeface:
    def __init__(self, face: Any, weight: int | None = None, file: Path | None = None) -> None:
        self.file = file
        self.face = face
        self.font = hb.Font(face)
        self.em: int = face.upem
        self.name: str = face.get_name(_FULL_NAME) or "an unnamed font"
        self._glyph = cache(self._in_ems)
        if weight and face.has_var_data:
            self.font.set_variations({"wght": weight})

    @cached_property
    def characters(self) -> frozenset[str]:
        listed = map(chr, self.face.unicodes)
        return frozenset(c for c in listed if c.isspace() or self.can_draw(c)) if self.is_painted else frozenset(listed)

    def has(self, character: str) -> bool:
        return bool(self.font.get_nominal_glyph(ord(character)))

    @property
    def weight(self) -> float:
        return float(self.font.get_style_value(hb.StyleTag.WEIGHT))

    @property
    def is_slanted(self) -> bool:
        return any(self.font.get_style_value(tag) for tag in (hb.StyleTag.ITALIC, hb.StyleTag.SLANT_ANGLE))

    @cached_property
    def is_pictures(self) -> bool:
        """As colour emoji are."""
        return bool(self.face.has_color_png)

    @property
    def is_painted(self) -> bool:
        """In layers or gradients of colour (COLR or SVG), which can't be drawn here."""
        return bool(self.face.has_color_paint or self.face.has_color_layers or self.face.has_color_svg)

    @property
    def may_be_embedded(self) -> bool:
        return self.table("OS/2")[9:10] != _RESTRICTED_LICENCE

    def table(self, tag: str) -> bytes:
        return bytes(self.face.reference_table(tag).data)

    def can_draw(self, character: str) -> bool:
        """A painted font may list a character, and have no outline for it."""
        if not (glyph := self.font.get_nominal_glyph(ord(character))):
            return False
        if self.is_pictures:
            return bool(self.picture(glyph)) and character > "\u2000"  # they list digits too, for keycaps
        return bool(self.outline(glyph).value)

    def outline(self, glyph: int) -> Any:
        """A recording to replay into a pen. HarfBuzz swallows what its callbacks raise, so they do nothing else."""
        from fontTools.pens.recordingPen import RecordingPen

        with _ctrl_c_put_off():
            self.font.draw_glyph_with_pen(glyph, recording := RecordingPen())
        return recording

    def picture(self, glyph: int) -> bytes:
        return bytes(self.font.get_glyph_color_png(glyph).data)

    def advance(self, glyph: int) -> float:
        return float(self.font.get_glyph_h_advance(glyph)) / self.em

    def width_of(self, character: str) -> float:
        return self.advance(self.font.get_nominal_glyph(ord(character)) or 0)

    def shape(self, text: str, right_to_left: bool = False) -> list[Glyph]:
        """Glyphs from left to right."""
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = "und"  # else the machine's locale would pick letter forms
        buffer.guess_segment_properties()
        hb.shape(self.font, buffer, _FEATURES)
        infos, glyph = buffer.glyph_infos, self._glyph
        texts = _cluster_texts(text, [info.cluster for info in infos])
        return [
            glyph(info.codepoint, cluster, at.x_advance, at.x_offset, at.y_offset)
            for info, cluster, at in zip(infos, texts, buffer.glyph_positions or (), strict=True)
        ]

    def kerned(self, letter: str, following: str) -> Glyph:
        """A letter's own glyph, with its advance adjusted for the one that follows."""
        glyph = self.font.get_nominal_glyph(ord(letter)) or 0
        pair = self.shape(letter + following)
        is_as_typed = len(pair) == 2 and pair[0].id == glyph
        return Glyph(glyph, letter, pair[0].advance if is_as_typed else self.advance(glyph), 0, 0)

    def _in_ems(self, glyph: int, text: str, advance: int, right: int, up: int) -> Glyph:
        return Glyph(glyph, text, advance / self.em, right / self.em, up / self.em)


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    handler = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(handler):
        yield  # Python raises nothing here
        return
    presses: list[int] = []
    signal.signal(signal.SIGINT, lambda number, frame: presses.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if presses:
            handler(signal.SIGINT, None)


def _cluster_texts(text: str, clusters: list[int]) -> Iterable[str]:
    """What each glyph stands for, given where in the text its cluster starts."""
    if clusters == list(range(len(text))):
        return text
    unclaimed = {start: text[start:end] for start, end in pairwise([*sorted(set(clusters)), len(text)])}
    return [unclaimed.pop(start, "") for start in clusters]


@cache
def built_in(code: str) -> Typeface:
    return Typeface(hb.Face(pymupdf_fonts.myfont(code)))


def typefaces_in(path: Path, weight: int) -> list[Typeface]:
    """Empty if the file is not a font."""
    try:
        blob = hb.Blob.from_file_path(str(path))
    except (hb.HarfBuzzError, ValueError):
        return []
    faces = [hb.Face(blob, index) for index in range(hb.Face(blob).count)]
    return [Typeface(face, weight, path) for face in faces if face.glyph_count and _is_whole(face)]


def _is_whole(face: Any) -> bool:
    return all(len(face.reference_table(tag)) for tag in ("cmap", "hmtx")) and any(
        len(face.reference_table(tag)) for tag in ("glyf", "CFF ", "CFF2", "CBDT", "sbix")
    )

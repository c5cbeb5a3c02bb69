"""A line of text to PDF operators."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import groupby, pairwise
from math import fsum

from cranium_cards.layout.pdf.embedding import EmbeddedFont
from cranium_cards.layout.pictures import Bitmap, read_bitmap
from cranium_cards.layout.shapes import Box, Picture, Text
from cranium_cards.layout.typeface import Glyph, Typeface
from cranium_cards.memo import Memo


class Lettering:
    def __init__(self) -> None:
        self.fonts: dict[Typeface, EmbeddedFont] = {}
        self.has_pictures = False
        self._words: dict[Typeface, Memo[str, tuple[str, float]]] = {}

    def operators(self, text: Text) -> str:
        plain = text.font.is_plain(text.text) and not text.right_to_left
        shown, width = self._plain(text) if plain else self._shaped(text)
        return f"BT 1 0 0 -1 {text.x - width * text.size * text.align:.2f} {text.y:.2f} Tm {shown} ET"

    def pictures(self, text: Text) -> list[Picture]:
        """Colour emoji. Their glyphs have no outlines, so `operators` sets them unseen, to be searched."""
        runs, size = text.font.runs(text.text, text.right_to_left), text.size
        x = text.x - text.align * size * fsum(glyph.advance for run in runs for glyph in run.glyphs)
        pictures = []
        for typeface, glyphs in runs:
            for glyph in glyphs:
                if typeface.is_pictures and (bitmap := _emoji(typeface, glyph.id)):
                    left, top, width, height = (
                        n * size / typeface.em for n in typeface.font.get_glyph_extents(glyph.id)
                    )
                    pictures.append(Picture(bitmap, Box(x + left, text.y - top, width, -height)))
                x += glyph.advance * size
        return pictures

    def _embedded(self, typeface: Typeface) -> EmbeddedFont:
        if typeface not in self.fonts:
            font = self.fonts[typeface] = EmbeddedFont(typeface, f"T{len(self.fonts) + 1}")
            self.has_pictures |= typeface.is_pictures
            self._words[typeface] = Memo(partial(_word, Memo(partial(_letter, font))))
        return self.fonts[typeface]

    def _plain(self, text: Text) -> tuple[str, float]:
        """Each distinct pair of letters is shaped once, and each distinct word put together once."""
        typeface = text.font.main
        font, known = self._embedded(typeface), self._words[typeface]
        words = text.text.split(" ")
        space, space_width = known[" "]
        arrays, widths = zip(*map(known.__getitem__, words), strict=True)
        shown = f"/{font.name} {text.size:.2f} Tf [{space.join(arrays).replace('><', '')}] TJ"
        return shown, fsum(widths) + space_width * (len(words) - 1)

    def _shaped(self, text: Text) -> tuple[str, float]:
        operators, width = [], 0.0
        for typeface, glyphs in text.font.runs(text.text, text.right_to_left):
            font = self._embedded(typeface)
            operators.append(f"/{font.name} {text.size:.2f} Tf")
            operators += (_cluster(font, cluster, text.size) for cluster in _clusters(glyphs))
            width += fsum(glyph.advance for glyph in glyphs)
        return " ".join(operators), width


@lru_cache(maxsize=256)
def _emoji(typeface: Typeface, glyph: int) -> Bitmap | None:
    return read_bitmap(data) if (data := typeface.picture(glyph)) else None


def _letter(font: EmbeddedFont, pair: tuple[str, str]) -> tuple[str, float]:
    glyph = font.typeface.kerned(*pair)
    return font.array([glyph]), glyph.advance


def _word(letters: Memo[tuple[str, str], tuple[str, float]], word: str) -> tuple[str, float]:
    if not word:
        return "", 0
    arrays, widths = zip(*map(letters.__getitem__, pairwise(word + " ")), strict=True)
    return "".join(arrays), fsum(widths)


def _clusters(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    starts = [index for index, glyph in enumerate(glyphs) if glyph.text]
    for start, end in zip(starts, [*starts[1:], len(glyphs)], strict=False):
        yield glyphs[start:end]


def _cluster(font: EmbeddedFont, glyphs: list[Glyph], size: float) -> str:
    shown = " ".join(
        f"{up * size:.2f} Ts [{font.array(level)}] TJ 0 Ts" if up else f"[{font.array(level)}] TJ"
        for up, level in groupby(glyphs, key=lambda glyph: glyph.up)
    )
    if len(glyphs) == 1:
        return shown
    return f"/Span <</ActualText <FEFF{glyphs[0].text.encode('utf-16-be').hex()}>>> BDC {shown} EMC"

"""Embeds the glyphs that a PDF uses.

ReportLab's own embedding knows characters, not shaped glyphs, and only TrueType outlines. Redrawing the
used glyphs into a small new font works for every script and for CFF and variable fonts too.
"""

import hashlib
import io
import re
from collections.abc import Iterable
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString

from cranium_cards.layout.typeface import Glyph, Typeface
from cranium_cards.memo import Memo

_SYMBOLIC = 4
_PAIRS_IN_A_BLOCK = 100
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
%s
endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """Gives each glyph a code for every text that it stands for, so that searching finds what was typed."""

    def __init__(self, typeface: Typeface, name: str) -> None:
        self.typeface = typeface
        self.name = name
        self._codes: dict[tuple[int, str], tuple[str, float]] = {}
        self._entries = Memo(self._entry)

    def array(self, glyphs: Iterable[Glyph]) -> str:
        """The inside of a TJ array: codes, with the moves between them."""
        return "".join(map(self._entries.__getitem__, glyphs))

    def _entry(self, glyph: Glyph) -> str:
        code, width = self.code(glyph.id, glyph.text)
        before, after = round(-glyph.right * 1000), round((width + glyph.right - glyph.advance) * 1000)
        return f"{f' {before}' if before else ''}<{code}>{f'{after} ' if after else ''}"

    def code(self, glyph: int, text: str) -> tuple[str, float]:
        """The glyph's code in hexadecimal, and its width in ems."""
        key = glyph, text
        if key not in self._codes:
            self._codes[key] = f"{len(self._codes) + 1:04X}", self.typeface.advance(glyph)
        return self._codes[key]

    def add_to(self, document: Any) -> None:
        program = self._font_file()
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        base_name = PDFName(f"{tag}+{re.sub(r'[^A-Za-z0-9]+', '-', self.typeface.name)}")
        descriptor = {
            "Type": PDFName("FontDescriptor"),
            "FontName": base_name,
            "Flags": _SYMBOLIC,
            "FontBBox": PDFArray([-500, -400, 1500, 1100]),
            "ItalicAngle": 0,
            "Ascent": 800,
            "Descent": -200,
            "CapHeight": 690,
            "StemV": 80,
            "FontFile2": document.Reference(PDFStream(PDFDictionary({"Length1": len(program)}), program)),
        }
        system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
        glyphs = {
            "Type": PDFName("Font"),
            "Subtype": PDFName("CIDFontType2"),
            "BaseFont": base_name,
            "CIDSystemInfo": PDFDictionary(system),
            "CIDToGIDMap": PDFName("Identity"),
            "FontDescriptor": document.Reference(PDFDictionary(descriptor)),
            "W": PDFArray([1, PDFArray([round(width * 1000, 1) for _, width in self._codes.values()])]),
        }
        font = {
            "Type": PDFName("Font"),
            "Subtype": PDFName("Type0"),
            "BaseFont": base_name,
            "Encoding": PDFName("Identity-H"),
            "DescendantFonts": PDFArray([document.Reference(PDFDictionary(glyphs))]),
            "ToUnicode": document.Reference(PDFStream(content=self._unicode_map())),
        }
        document.idToObject["BasicFonts"].dict[self.name] = document.Reference(PDFDictionary(font))

    def _unicode_map(self) -> str:
        pairs = [f"<{code}> <{text.encode('utf-16-be').hex()}>" for (_, text), (code, _) in self._codes.items()]
        blocks = []
        for start in range(0, len(pairs), _PAIRS_IN_A_BLOCK):
            block = pairs[start : start + _PAIRS_IN_A_BLOCK]
            blocks += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        return _CMAP % "\n".join(blocks)

    def _font_file(self) -> bytes:
        typeface = self.typeface
        outlines, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (0, 0)}
        for (glyph, _), (code, width) in self._codes.items():
            pen = TTGlyphPen(None)
            typeface.outline(glyph).replay(Cu2QuPen(pen, typeface.em / 2000))
            drawn = outlines[code] = pen.glyph()
            drawn.recalcBounds(None)
            metrics[code] = round(width * typeface.em), drawn.xMin
        builder = FontBuilder(typeface.em, isTTF=True)
        builder.updateHead(created=0x7C25B080, modified=0x7C25B080)  # 1970, to keep the bytes the same
        builder.font.recalcTimestamp = False
        builder.setupGlyphOrder(list(outlines))
        builder.setupCharacterMap({})
        builder.setupGlyf(outlines)
        builder.setupHorizontalMetrics(metrics)
        builder.setupHorizontalHeader(ascent=round(0.8 * typeface.em), descent=round(-0.2 * typeface.em))
        builder.setupPost(keepGlyphNames=False)
        stream = io.BytesIO()
        builder.save(stream)
        return stream.getvalue()

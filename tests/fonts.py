"""Tiny fonts, so that tests don't depend on what is installed."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.otTables import PaintFormat


def block_font(path, name, characters, code_pages=(), designed_for=None):
    """A CFF font that draws every character as a filled square."""
    builder = _builder(name, dict.fromkeys(map(ord, characters), "block"))
    builder.setupOS2(fsType=0, ulCodePageRange1=sum(1 << bit for bit in code_pages))
    if designed_for:
        builder.font["meta"] = newTable("meta")
        builder.font["meta"].data = {"dlng": designed_for}
    return _saved(builder, path)


def painted_font(path, name, characters):
    """A COLRv1 font: its characters have no outlines of their own."""
    builder = _builder(name, dict.fromkeys(map(ord, characters), "empty"))
    builder.setupOS2(fsType=0)
    red = {"Format": PaintFormat.PaintSolid, "PaletteIndex": 0, "Alpha": 1}
    builder.setupCOLR({"empty": {"Format": PaintFormat.PaintGlyph, "Glyph": "block", "Paint": red}}, version=1)
    builder.setupCPAL([[(1, 0, 0, 1)]])
    return _saved(builder, path)


def _builder(name, character_map):
    pen = T2CharStringPen(1000, None)
    pen.moveTo((50, 0))
    for point in ((950, 0), (950, 800), (50, 800)):
        pen.lineTo(point)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    block = pen.getCharString()
    glyphs = {".notdef": block, "block": block, "empty": T2CharStringPen(1000, None).getCharString()}
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(character_map)
    builder.setupCFF(name.replace(" ", ""), {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "fullName": name})
    return builder


def _saved(builder, path):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    builder.save(path)
    return path

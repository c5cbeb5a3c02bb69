"""Excel workbooks."""

import io
import re
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache

from cranium_cards import limits
from cranium_cards.tables.readers.workbook.archive import Archive, Attributes, local_names, measure
from cranium_cards.tables.readers.workbook.looks import (
    IN_SYMBOL,
    UNDERLINED,
    Emphasis,
    fill_merged,
    hidden_span,
    styled_row,
)
from cranium_cards.tables.readers.workbook.number_formats import BUILT_IN, Calendar, as_shown
from cranium_cards.tables.readers.workbook.placing import Axis, placed
from cranium_cards.tables.readers.workbook.scripts import in_script, joined
from cranium_cards.tables.readers.workbook.xlsx_pictures import cell_pictures, floating_over
from cranium_cards.tables.table import MOST_COLUMNS, NO_RESULT, TOO_MANY_CELLS, Row, Table

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_UNCALCULATED = "a formula was never calculated; recalculate the whole workbook and save it, or type the text"
_PLAIN = Emphasis()
_USUAL_HEIGHT, _USUAL_WIDTH, _POINTS_A_DIGIT = 15.0, 48.0, 5.25
_LOOKS = ("font", "b", "strike", "color", "name", "xf", "dxf")
_SECTIONS = ("fonts", "fills", "borders", "cellXfs", "cellStyleXfs", "dxfs")
_RANGE = re.compile(r"([A-Z]+)(\d+):[A-Z]+(\d+)")


def read_xlsx(archive: Archive) -> list[Table]:
    book = next((path for role, path in archive.relations("").values() if role == "officeDocument"), "")
    relations = archive.relations(book)
    parts = dict(relations.values())
    entries = archive.elements(book, "sheet", "workbookPr", "fileVersion", "calcPr")
    calendar = Calendar(
        is_1904=any(attributes.get("date1904") in ("1", "true") for _, attributes in entries),
        is_libreoffice=any(attributes.get("appName") == "Calc" for _, attributes in entries),
    )
    styles = parts.get("styles")
    formats = {} if styles is None else _formats(archive, styles)
    looks = [] if styles is None else archive.elements(styles, *_LOOKS, *_SECTIONS)
    striking = _striking_rules(looks)
    reader = _XlsxReader(archive, formats, _fonts(looks), calendar)
    # A program that can't calculate stores 0 for each formula, and leaves the rest to whoever opens the file.
    reader.is_uncalculated = any(attributes.get("fullCalcOnLoad") in ("1", "true") for _, attributes in entries)
    if "sharedStrings" in parts:
        reader.read(parts["sharedStrings"])
    tables, in_cells = [], cell_pictures(archive, parts)
    for tag, sheet in entries:
        if tag == "sheet" and sheet.get("id"):
            _, part = relations[sheet["id"]]
            rows = reader.read(part)
            pictures = [archive.picture(in_cells.get(vm, ""), *cell) for cell, vm in reader.pictures.items()]
            axes = reader.heights, reader.widths
            pictures += placed(archive, list(floating_over(archive, part, *axes)), *axes)
            is_hidden = sheet.get("state", "visible") != "visible"
            table = Table(rows, sheet["name"], is_hidden, reader.hidden_columns, pictures=pictures)
            tables.append(table._replace(strikes_by_rule=bool(reader.rules & striking)))
    for spoilt, column in reader.zeros if reader.is_uncalculated else ():
        spoilt[column] = _UNCALCULATED
    return tables


def _formats(archive: Archive, part: str) -> dict[str, str]:
    """The number format of each style."""
    codes, styles, section = dict(BUILT_IN), list[int](), ""
    for tag, attributes in archive.elements(part, "numFmt", "xf", "cellXfs", "cellStyleXfs", "dxfs"):
        if tag == "numFmt" and section != "dxfs":
            codes[int(attributes["numFmtId"])] = attributes.get("formatCode", "")[:255]
        elif tag == "xf" and section == "cellXfs":
            styles.append(int(attributes.get("numFmtId", 0)))
        elif tag not in ("numFmt", "xf"):
            section = tag
    return {str(index): codes.get(style, "") for index, style in enumerate(styles)}


def _fonts(looks: Sequence[tuple[str, Attributes]]) -> dict[str, Emphasis]:
    """Of each style that is bold, struck through or coloured."""
    fonts, styles, section = list[Emphasis](), list[Emphasis](), ""
    for tag, attributes in looks:
        if tag in _SECTIONS:
            section = tag
        elif tag == "xf" and section == "cellXfs":
            number = int(attributes.get("fontId", 0))
            font = fonts[number] if number < len(fonts) else Emphasis()
            styles.append(font._replace(color=font.color + attributes.get("fillId", "0").lstrip("0")))
        elif tag == "font" and section == "fonts":
            fonts.append(Emphasis())
        elif section == "fonts" and fonts and attributes.get("val") not in ("0", "false"):
            is_bold, is_struck, color, unshown = fonts[-1]
            unshown = IN_SYMBOL if attributes.get("val") == "Symbol" else unshown
            color = _ink(attributes) if tag == "color" else color
            fonts[-1] = Emphasis(is_bold or tag == "b", is_struck or tag == "strike", color, unshown)
    return {str(index): font for index, font in enumerate(styles) if any(font)}


def _striking_rules(looks: Sequence[tuple[str, Attributes]]) -> set[str]:
    """The numbers of the conditional formats that strike text through."""
    found, number = set(), -1
    for tag, attributes in looks:
        if tag == "dxf":
            number += 1
        elif tag == "strike" and number >= 0 and attributes.get("val") not in ("0", "false"):
            found.add(str(number))
    return found


def _look_of_run(tag: str, value: str) -> Emphasis:
    if tag == "rFont":
        return Emphasis(unshown=IN_SYMBOL if value == "Symbol" else "")
    if value in ("0", "false", "none"):
        return _PLAIN
    return Emphasis(is_struck=True) if tag == "strike" else Emphasis(unshown=UNDERLINED)


def _ink(color: Attributes) -> str:
    """Empty for black, which has several spellings."""
    is_black = color.get("rgb", "").endswith("000000") or color.get("theme") == "1" or color.get("indexed") == "8"
    return "" if is_black or "auto" in color else str(sorted(color.items()))


@lru_cache(maxsize=MOST_COLUMNS)
def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters[:4].upper()))) - 1


class _XlsxReader:
    """Reads the shared strings, then the sheets that refer to them."""

    def __init__(
        self, archive: Archive, formats: dict[str, str], fonts: dict[str, Emphasis], calendar: Calendar
    ) -> None:
        self.archive, self.formats, self.fonts, self.calendar = archive, formats, fonts, calendar
        self.local = local_names()
        self.strings: list[str] = []
        self.rows: list[Row] = []
        self.cells: list[str] = []
        self.pieces: list[str] = []
        self.cell: Attributes = {}
        self.spoilt: dict[int, str] = {}
        self.parts_of_strings: dict[str, Emphasis] = {}
        self.parts = _PLAIN  # what the runs of this text have
        self.row_fonts: dict[int, Emphasis] = {}
        self.pictures: dict[tuple[int, int], str] = {}
        self.heights, self.widths = Axis(_USUAL_HEIGHT), Axis(_USUAL_WIDTH)
        self.hidden_columns: set[int] = set()
        self.rules: set[str] = set()  # the sheet's conditional formats
        self.zeros: list[tuple[dict[int, str], int]] = []  # the formulas, each with its row's spoilt cells
        self.script = ""
        self.number = self.column = 0
        self.in_text = self.in_phonetics = self.has_formula = self.is_hidden = self.is_uncalculated = False

    def read(self, part: str) -> list[Row]:
        self.rows, self.number, self.pictures, self.hidden_columns, self.rules = [], 0, {}, set(), set()
        self.heights, self.widths = Axis(_USUAL_HEIGHT), Axis(_USUAL_WIDTH)
        self.archive.parse(part, self.start, self.end, self.text)
        return self.rows

    def start(self, tag: str, attributes: Attributes) -> None:
        tag = self.local[tag]
        if tag == "c" or tag == "si":
            self.cell, self.pieces, self.has_formula, self.parts = attributes, [], False, _PLAIN
        elif tag == "v":
            self.in_text = not self.pieces
        elif tag == "t":
            self.in_text = not self.in_phonetics
        elif tag == "is":
            self.pieces = []  # some programs write the text in a <v> too
        elif tag == "row":
            self.is_hidden = attributes.get("hidden") in ("1", "true")
            self.number = int(attributes.get("r", self.number + 1))
            self.cells, self.column, self.spoilt, self.row_fonts = [], -1, {}, {}
            if "ht" in attributes:
                self.heights.set(self.number - 1, 1, measure(attributes["ht"]))
        elif tag == "sheetFormatPr":
            self.heights = Axis(measure(attributes.get("defaultRowHeight", "")) or _USUAL_HEIGHT)
            self.widths = Axis(measure(attributes.get("defaultColWidth", "")) * _POINTS_A_DIGIT or _USUAL_WIDTH)
        elif tag == "f":
            self.has_formula = True
        elif tag == "rPh":
            self.in_phonetics = True
        elif tag in ("strike", "u", "rFont"):
            self.parts = self.parts.with_part(_look_of_run(tag, attributes.get("val", "")))
        elif tag == "vertAlign":
            self.script = attributes.get("val", "")
        elif tag == "col":
            first, last = (int(attributes.get(end, 0)) for end in ("min", "max"))
            self.widths.set(first - 1, last - first + 1, measure(attributes.get("width", "")) * _POINTS_A_DIGIT)
            if attributes.get("hidden") in ("1", "true"):
                self.hidden_columns.update(hidden_span(first - 1, last - first + 1))
        elif tag == "cfRule":
            self.rules.add(attributes.get("dxfId", ""))
        elif tag == "mergeCell" and (span := _RANGE.fullmatch(attributes.get("ref", ""))):
            fill_merged(self.rows, int(span[2]), int(span[3]), _column(span[1]), self.archive.budget)

    def text(self, text: str) -> None:
        if self.in_text:
            self.pieces.append(in_script(text, self.script) if self.script else text)

    def end(self, tag: str) -> None:
        tag = self.local[tag]
        if tag == "v" or tag == "t":
            self.in_text, self.script = False, ""
        elif tag == "c":
            self.end_cell()
        elif tag == "si":
            if any(self.parts):
                self.parts_of_strings[str(len(self.strings))] = self.parts
            self.strings.append(_unescaped(joined(self.pieces)))
        elif tag == "row":
            if self.cells or self.spoilt:
                row = styled_row(self.number, self.cells, self.spoilt, self.is_hidden, self.row_fonts)
                self.rows += [row] if self.archive.budget.admits(row) else []
        elif tag == "rPh":
            self.in_phonetics = False

    def end_cell(self) -> None:
        cell = self.cell
        self.column = _column(cell["r"].rstrip("0123456789")) if "r" in cell else self.column + 1
        if not self.pieces:
            if self.has_formula and cell.get("t") != "str":
                self.spoilt[self.column] = NO_RESULT
            return
        if not 0 <= self.column < MOST_COLUMNS:
            raise limits.LimitError(self.archive.place, TOO_MANY_CELLS)
        self.cells += [""] * (self.column + 1 - len(self.cells))
        self.cells[self.column] = self.shown(joined(self.pieces), cell.get("t", "n"))
        parts = self.parts_of_strings.get(self.pieces[0], _PLAIN) if cell.get("t") == "s" else self.parts
        if any(font := self.fonts.get(cell.get("s", ""), _PLAIN).with_part(parts)):
            self.row_fonts[self.column] = font
        if self.has_formula and self.is_uncalculated:
            self.is_uncalculated = self.pieces == ["0"]
            self.zeros.append((self.spoilt, self.column))

    def shown(self, value: str, kind: str) -> str:
        if kind == "s" and value.strip().isdecimal():
            return self.strings[int(value)]
        if kind == "b":
            return "TRUE" if value in ("1", "true") else "FALSE"
        if kind == "e" and "vm" in self.cell:
            self.pictures[self.number, self.column] = self.cell["vm"]
            return ""
        if kind == "e":
            self.spoilt[self.column] = f"a formula gives the error {value}; mend it, or type the text"
        if kind == "n":
            return as_shown(value, self.formats.get(self.cell.get("s", "0"), ""), self.calendar)
        return value.removesuffix("T00:00:00") if kind == "d" else _unescaped(value)


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text


def xlsx_bytes(rows: Sequence[Sequence[str]], name: str) -> bytes:
    """Every cell is text, and stays text when it is edited."""
    import xlsxwriter

    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # the same cards give the same bytes
        sheet = book.add_worksheet(name)
        text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        heading = book.add_format({"num_format": "@", "bold": True})
        sheet.freeze_panes(1, 0)
        for column, cells in enumerate(zip(*rows, strict=True)):
            sheet.set_column(column, column, min(60, max(map(len, cells)) + 3), text)
            for row, cell in enumerate(cells):
                if cell.startswith("<r>") and cell.endswith("</r>"):  # XlsxWriter would take it for markup
                    sheet.write_rich_string(row, column, cell[0], book.formats[0], cell[1:], text)
                elif cell:
                    sheet.write_string(row, column, cell, text if row else heading)
    return stream.getvalue()

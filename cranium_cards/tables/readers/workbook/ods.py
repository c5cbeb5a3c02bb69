"""OpenDocument sheets. They store each cell's text as it is shown."""

from contextlib import suppress
from xml.parsers.expat import ExpatError

from cranium_cards import limits
from cranium_cards.tables.readers.workbook.archive import Archive, Attributes
from cranium_cards.tables.readers.workbook.looks import Emphasis, fill_merged, hidden_span, styled_row
from cranium_cards.tables.readers.workbook.number_formats import as_shown, without_noise
from cranium_cards.tables.readers.workbook.ods_pictures import SHAPES, floating
from cranium_cards.tables.readers.workbook.ods_styles import Styles, length_of
from cranium_cards.tables.readers.workbook.placing import Axis, Floating, placed
from cranium_cards.tables.readers.workbook.scripts import in_script, joined
from cranium_cards.tables.table import MOST_CELLS, MOST_COLUMNS, NO_RESULT, TOO_MANY_CELLS, Table

_CELLS = ("table:table-cell", "table:covered-table-cell")
_VALUES = ("office:string-value", "office:boolean-value", "office:date-value", "office:value")
_NOT_CELL_TEXT = ("office:annotation", "draw:frame", *SHAPES)
_USUAL_HEIGHT, _USUAL_WIDTH = 12.8, 64.0
_SIGNS = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n"}


def read_ods(archive: Archive) -> list[Table]:
    reader = _OdsReader(archive)
    with suppress(KeyError, ExpatError):  # the cells can do without
        archive.parse("styles.xml", reader.styles.note)
    archive.parse("content.xml", reader.start, reader.end, reader.text)
    return reader.tables


class _OdsReader:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.tables: list[Table] = []
        self.styles = Styles()
        self.parts = Emphasis()  # what the spans of this cell have
        self.column_styles: list[str] = []
        self.hidden_columns: set[int] = set()
        self.row_fonts: dict[int, Emphasis] = {}
        self.merges: list[tuple[int, int, int]] = []
        self.script = ""
        self.spoilt: dict[int, str] = {}
        self.cells: list[str] = []
        self.pieces: list[str] = []
        self.cell: Attributes = {}
        self.number = self.repeats = self.column = self.aside = self.paragraphs = self.spaces = 0
        self.in_paragraph = self.in_cell = self.is_hidden = False
        self.frame: Attributes | None = None  # until its picture comes
        self.floating: list[Floating] = []
        self.heights, self.widths = Axis(_USUAL_HEIGHT), Axis(_USUAL_WIDTH)

    def start(self, tag: str, attributes: Attributes) -> None:
        if self.aside or tag in _NOT_CELL_TEXT:
            self.aside += 1
            self.start_aside(tag, attributes)
        elif tag in _CELLS:
            self.cell, self.pieces, self.paragraphs, self.in_cell = attributes, [], 0, True
            self.parts = Emphasis()
        elif tag == "text:p":
            self.pieces += ["\n"] if self.paragraphs else []
            self.paragraphs += 1
            self.in_paragraph = True
        elif tag == "text:span":
            self.script = self.styles.script(style := attributes.get("text:style-name", ""))
            self.parts = self.parts.with_part(self.styles.of_span(style))
        elif tag in _SIGNS:
            times = _repeats(attributes, "text:c")
            self.spaces += times
            if self.spaces > limits.FILE_BYTES:
                raise self.archive.too_large()
            self.pieces.append(_SIGNS[tag] * times)
        elif tag == "table:table-row":
            self.cells, self.column, self.spoilt, self.row_fonts = [], 0, {}, {}
            self.is_hidden = attributes.get("table:visibility", "visible") != "visible"
            self.repeats = _repeats(attributes, "table:number-rows-repeated")
            self.heights.set(self.number, self.repeats, length_of(self.style_of(attributes), "style:row-height"))
        elif tag == "table:table":
            is_hidden = self.style_of(attributes).get("table:display") == "false"
            self.number, self.merges, self.floating, self.column_styles, self.hidden_columns = 0, [], [], [], set()
            self.heights, self.widths = Axis(_USUAL_HEIGHT), Axis(_USUAL_WIDTH)
            self.tables.append(Table([], attributes.get("table:name", ""), is_hidden, self.hidden_columns))
            if len(self.tables) > MOST_COLUMNS:
                raise self.archive.too_large()
        elif tag == "table:table-column" and len(self.column_styles) < MOST_COLUMNS:
            repeats = min(MOST_COLUMNS, _repeats(attributes, "table:number-columns-repeated"))
            if attributes.get("table:visibility", "visible") != "visible":
                self.hidden_columns.update(hidden_span(len(self.column_styles), repeats))
            self.widths.set(
                len(self.column_styles), repeats, length_of(self.style_of(attributes), "style:column-width")
            )
            self.column_styles += [attributes.get("table:default-cell-style-name", "")] * repeats
        elif tag == "calcext:condition" and self.tables:
            if self.styles.of_rule(attributes.get("calcext:apply-style-name", "")).is_struck:
                self.tables[-1] = self.tables[-1]._replace(strikes_by_rule=True)
        else:
            self.styles.note(tag, attributes)

    def style_of(self, attributes: Attributes) -> Attributes:
        return self.styles.properties[attributes.get("table:style-name", "")]

    def start_aside(self, tag: str, attributes: Attributes) -> None:
        if tag == "draw:frame":
            self.frame = attributes
        elif tag in SHAPES:
            self.add_floating(attributes, None)
        elif tag in ("draw:image", "draw:object", "draw:text-box") and self.frame is not None:
            if tag != "draw:object":
                self.add_floating(self.frame, attributes.get("xlink:href", "") if tag == "draw:image" else None)
            self.frame = None  # any that follow are stand-ins

    def add_floating(self, frame: Attributes, part: str | None) -> None:
        origin = (self.widths.start_of(self.column), self.heights.start_of(self.number)) if self.in_cell else (0, 0)
        self.floating.append(floating(frame, part, origin, self.styles))

    def text(self, text: str) -> None:
        if self.in_paragraph and not self.aside:
            self.pieces.append(in_script(text, self.script))

    def end(self, tag: str) -> None:
        if self.aside:
            self.aside -= 1
        elif tag == "text:p":
            self.in_paragraph = False
        elif tag == "text:span":
            self.script = ""
        elif tag in _CELLS:
            self.end_cell()
            self.in_cell = False
        elif tag == "table:table":
            for merge in self.merges:
                fill_merged(self.tables[-1].rows, *merge, self.archive.budget)
            pictures = list(placed(self.archive, self.floating, self.heights, self.widths))
            self.tables[-1] = self.tables[-1]._replace(pictures=pictures)
        elif tag == "table:table-row":
            for number in range(self.number + 1, self.number + 1 + self.repeats) if self.cells else ():
                row = styled_row(number, self.cells, self.spoilt, self.is_hidden, self.row_fonts)
                if self.archive.budget.admits(row):
                    self.tables[-1].rows.append(row)
            self.number += self.repeats

    def end_cell(self) -> None:
        text = joined(self.pieces) or _stored_value(self.cell)
        text = without_noise(text) if self.cell.get("office:value-type") == "float" else text
        repeats = _repeats(self.cell, "table:number-columns-repeated")
        if text.strip():
            if self.column + repeats > MOST_COLUMNS or self.archive.budget.cells > MOST_CELLS:
                raise limits.LimitError(self.archive.place, TOO_MANY_CELLS)
            self.cells += [""] * (self.column - len(self.cells)) + [text] * repeats
            for column in range(self.column, self.column + repeats):
                usual = self.column_styles[column] if column < len(self.column_styles) else ""
                font = self.styles.of_cell[self.cell.get("table:style-name", usual)]
                if any(font := font.with_part(self.parts)):
                    self.row_fonts[column] = font
            if self.cell.get("calcext:value-type") == "error":
                self.spoilt[self.column] = f"a formula gives the error {text}; mend it, or type the text"
            if (height := _repeats(self.cell, "table:number-rows-spanned")) > 1:
                self.merges.append((self.number + 1, self.number + height, self.column))
        elif "table:formula" in self.cell and not self.paragraphs and "office:value-type" not in self.cell:
            self.spoilt[self.column] = NO_RESULT
        self.column += repeats


def _stored_value(cell: Attributes) -> str:
    """Scripts may write a value without its text."""
    value = next((cell[key] for key in _VALUES if key in cell), "")
    return as_shown(value, "0.00%").replace(".00%", "%") if cell.get("office:value-type") == "percentage" else value


def _repeats(attributes: Attributes, key: str) -> int:
    return max(1, int(attributes.get(key, 1)))

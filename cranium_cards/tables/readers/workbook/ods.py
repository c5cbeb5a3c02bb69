"""OpenDocument sheets. They store each cell's text as it is shown."""

from cranium_cards import limits
from cranium_cards.tables.readers.workbook.archive import Archive, Attributes
from cranium_cards.tables.readers.workbook.looks import (
    IN_SYMBOL,
    UNDERLINED,
    Emphasis,
    fill_merged,
    hidden_span,
    styled_row,
)
from cranium_cards.tables.readers.workbook.number_formats import as_shown, without_noise
from cranium_cards.tables.readers.workbook.scripts import in_script, joined
from cranium_cards.tables.table import (
    MOST_CELLS,
    MOST_COLUMNS,
    NO_RESULT,
    NOWHERE,
    TOO_MANY_CELLS,
    Embedded,
    Table,
)

_CELLS = ("table:table-cell", "table:covered-table-cell")
_VALUES = ("office:string-value", "office:boolean-value", "office:date-value", "office:value")
_NOT_CELL_TEXT = ("office:annotation", "draw:frame", "draw:custom-shape")
_PLAIN = ("#000000", "transparent")
_SIGNS = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n"}


def read_ods(archive: Archive) -> list[Table]:
    reader = _OdsReader(archive)
    archive.parse("content.xml", reader.start, reader.end, reader.text)
    return reader.tables


class _OdsReader:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.tables: list[Table] = []
        self.hidden_styles: set[str] = set()
        self.underlined: set[str] = set()
        self.parts = Emphasis()  # what the spans of this cell have
        self.scripts: dict[str, str] = {}
        self.fonts: dict[str, Emphasis] = {}
        self.column_styles: list[str] = []
        self.hidden_columns: set[int] = set()
        self.row_fonts: dict[int, Emphasis] = {}
        self.merges: list[tuple[int, int, int]] = []
        self.style = self.script = ""
        self.spoilt: dict[int, str] = {}
        self.cells: list[str] = []
        self.pieces: list[str] = []
        self.cell: Attributes = {}
        self.number = self.repeats = self.column = self.aside = self.paragraphs = self.spaces = 0
        self.in_paragraph = self.in_cell = self.is_hidden = self.is_frame_empty = False
        self.pictures: list[Embedded] = []

    def start(self, tag: str, attributes: Attributes) -> None:
        if self.aside or tag in _NOT_CELL_TEXT:
            self.aside += 1
            if tag == "draw:frame":
                self.is_frame_empty = True
            elif tag in ("draw:image", "draw:object") and self.is_frame_empty:  # any that follow are stand-ins
                self.is_frame_empty = False
                if tag == "draw:image" and self.tables:
                    cell = (self.number + 1, self.column) if self.in_cell else (1, NOWHERE)
                    self.pictures.append(self.archive.picture(attributes.get("xlink:href", ""), *cell))
        elif tag in _CELLS:
            self.cell, self.pieces, self.paragraphs, self.in_cell = attributes, [], 0, True
            self.parts = Emphasis()
        elif tag == "text:p":
            self.pieces += ["\n"] if self.paragraphs else []
            self.paragraphs += 1
            self.in_paragraph = True
        elif tag == "text:span":
            self.script = self.scripts.get(style := attributes.get("text:style-name", ""), "")
            self.parts = self.parts.with_part(self.fonts.get(style, Emphasis()))
            if style in self.underlined:
                self.parts = self.parts.with_part(Emphasis(unshown=UNDERLINED))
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
        elif tag == "table:table":
            is_hidden = attributes.get("table:style-name") in self.hidden_styles
            self.number, self.merges, self.pictures, self.column_styles, self.hidden_columns = 0, [], [], [], set()
            name = attributes.get("table:name", "")
            self.tables.append(Table([], name, is_hidden, self.hidden_columns, pictures=self.pictures))
            if len(self.tables) > MOST_COLUMNS:
                raise self.archive.too_large()
        elif tag == "style:style":
            self.style = attributes.get("style:name", "")
        elif attributes.get("table:display") == "false":
            self.hidden_styles.add(self.style)
        elif tag == "table:table-column" and len(self.column_styles) < MOST_COLUMNS:
            repeats = min(MOST_COLUMNS, _repeats(attributes, "table:number-columns-repeated"))
            if attributes.get("table:visibility", "visible") != "visible":
                self.hidden_columns.update(hidden_span(len(self.column_styles), repeats))
            self.column_styles += [attributes.get("table:default-cell-style-name", "")] * repeats
        elif tag in ("style:text-properties", "style:table-cell-properties"):
            self.add_style(attributes)

    def add_style(self, attributes: Attributes) -> None:
        if (position := attributes.get("style:text-position", "0"))[:1] != "0":  # a word, or a height in percent
            self.scripts[self.style] = "sub" if position.startswith(("sub", "-")) else "super"
        is_struck = any(attributes.get(f"style:text-line-through-{key}", "none") != "none" for key in ("style", "type"))
        colors = (attributes.get(key, "") for key in ("fo:background-color", "fo:color"))
        color = self.fonts.get(self.style, Emphasis()).color + "".join(each for each in colors if each not in _PLAIN)
        if attributes.get("style:text-underline-style", "none") != "none":
            self.underlined.add(self.style)
        unshown = IN_SYMBOL if attributes.get("style:font-name", "").rstrip("0123456789") == "Symbol" else ""
        if any(font := Emphasis(attributes.get("fo:font-weight") in ("bold", "700"), is_struck, color, unshown)):
            self.fonts[self.style] = font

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
            for column in range(self.column, self.column + repeats) if self.fonts or self.underlined else ():
                usual = self.column_styles[column] if column < len(self.column_styles) else ""
                font = self.fonts.get(self.cell.get("table:style-name", usual), Emphasis())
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

"""Reference sheets: headings and entries that flow down columns, at the size that fills the fewest pages."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from cranium_cards.layout.colors import INK, WHITE, Color, as_text, mix
from cranium_cards.layout.design import TOO_LONG, Design
from cranium_cards.layout.direction import is_right_to_left
from cranium_cards.layout.shapes import Box, Misfit, Page, Path, Shape, line, placed, rectangle
from cranium_cards.layout.sizes import Size
from cranium_cards.layout.typeset import SMALLEST, Block, Paragraph

_MARGIN = 30.0
_GUTTER = 18.0
_BANNER = 58.0
_FOOTER = 22.0
_LEADING = 1.26
_SYMBOL = 1.3  # ems that a symbol takes in a line, with the space after it
_SIZES = [size / 4 for size in range(54, 31, -1)]


class Marked(NamedTuple):
    """Text with a symbol before it, in the middle of a line."""

    symbol: Sequence[Shape]  # centred on the origin, within a radius of 1
    text: str


class Item(NamedTuple):
    body: str
    title: str = ""
    icon: Sequence[Shape] = ()  # centred on the origin, within a radius of 1
    note: str = ""  # in grey, after the title
    runs: Sequence[Marked] = ()  # the body goes on with these
    figure: Sequence[Shape] = ()  # below it
    figure_size: tuple[float, float] = (0, 0)


class Section(NamedTuple):
    heading: str
    color: Color
    entries: Sequence[Item]
    icon: Sequence[Shape] = ()


class Sheet(NamedTuple):
    subtitle: str  # this and the footnote are keys of phrases
    color: Color
    emblem: Sequence[Shape]  # centred on the origin, within a radius of 1
    sections: Sequence[Section]
    footnote: str = ""
    columns: int = 2


class _Unit(NamedTuple):
    """Never split between columns."""

    height: float
    shapes: list[Shape]


def flow(sheet: Sheet, design: Design, paper: Size, size: float | None = None) -> list[Page]:
    frame = Box(0, 0, *paper).inset(_MARGIN)
    top = frame.y + _BANNER + 12
    height = frame.bottom - _FOOTER - top
    width = (frame.width - _GUTTER * (sheet.columns - 1)) / sheet.columns
    mirrored = is_right_to_left(design.say(sheet.subtitle))

    def sections_at(size: float) -> list[list[_Unit]]:
        return list(map(_Setter(design, width, size, mirrored).section, sheet.sections))

    def pages_for(units: list[_Unit]) -> float:
        overflows = any(unit.height > height for unit in units)
        return math.inf if overflows else math.ceil(len(_columns(units, height)) / sheet.columns)

    def pages_at(size: float) -> float:
        return pages_for(list(chain(*sections_at(size))))

    if size is None:
        fewest = pages_at(_SIZES[-1])
        largest = bisect_left(_SIZES, True, key=lambda size: pages_at(size) <= fewest)
        # Whole sections are worth half a point.
        near = _SIZES[largest : largest + 3]
        size = next((size for size in near if pages_for(_whole(sections_at(size))) <= fewest), near[0])
    columns = _tidy_columns(sections_at(size), height, sheet.columns)
    furniture = _furniture(sheet, design, frame)
    if any(unit.height > height for column in columns for unit in column):
        message = "an entry of the reference sheet is taller than a page; shorten the longest `how` or fixed text"
        furniture.append(Misfit(TOO_LONG.at(design.title.place, message)))
    pages = []
    for first in range(0, len(columns), sheet.columns):
        shapes = list(furniture)
        for index, column in enumerate(columns[first : first + sheet.columns]):
            y = top
            x = frame.x + (sheet.columns - 1 - index if mirrored else index) * (width + _GUTTER)
            for unit in column:
                shapes.append(placed(unit.shapes, x, y))
                y += unit.height
        pages.append(Page(paper, tuple(shapes)))
    return pages


def _tidy_columns(sections: list[list[_Unit]], height: float, per_page: int) -> list[list[_Unit]]:
    """Sections stay whole if that costs no page, and a single page's columns end level."""
    units = list(chain(*sections))
    room = per_page * math.ceil(len(_columns(units, height)) / per_page)
    whole = _whole(sections)
    if all(unit.height <= height for unit in whole) and len(_columns(whole, height)) <= room:
        units = whole
    while room == per_page and height > 100 and len(_columns(units, height - 10)) <= room:
        height -= 10
    return _columns(units, height)


def _whole(sections: list[list[_Unit]]) -> list[_Unit]:
    return [_joined(units) for units in sections if units]


def _joined(units: list[_Unit]) -> _Unit:
    tops = list(accumulate((unit.height for unit in units), initial=0.0))
    return _Unit(tops[-1], [placed(unit.shapes, 0, top) for unit, top in zip(units, tops, strict=False)])


def _columns(units: list[_Unit], height: float) -> list[list[_Unit]]:
    columns: list[list[_Unit]] = [[]]
    used = 0.0
    for unit in units:
        if used + unit.height > height and columns[-1]:
            columns.append([])
            used = 0
        columns[-1].append(unit)
        used += unit.height
    return columns


def _furniture(sheet: Sheet, design: Design, frame: Box) -> list[Shape]:
    banner = frame._replace(height=_BANNER)
    ground, ink = design.ground(sheet.color)
    words = Box(banner.x + 66, banner.y + 7, banner.width - 80, 28)
    below = Box(words.x, words.bottom, words.width, 15)
    footer = Box(frame.x, frame.bottom - _FOOTER + 4, frame.width, _FOOTER - 4)
    under = Box(banner.x + 10, banner.bottom, banner.width - 20, 7)
    return [
        *([] if design.theme.is_line_art else design.theme.garland(under, "", sheet.color)),
        Path(rectangle(banner, 10), ground, sheet.color),
        placed(design.emblem(sheet.emblem), banner.x + 34, banner.center[1], 21),
        *design.caption(design.title, words, 22).draw(words, ink, align=0),
        *design.caption(sheet.subtitle, below, 10.5, bold=False).draw(below, ink, align=0),
        *(
            design.caption(sheet.footnote, footer, 8, bold=False).draw(footer, design.theme.grey, 0, 1)
            if sheet.footnote
            else ()
        ),
    ]


class _Setter(NamedTuple):
    design: Design
    width: float
    size: float
    mirrored: bool

    def section(self, section: Section) -> list[_Unit]:
        if not section.entries:
            return []
        first, *rest = map(self._entry, section.entries)
        heading = self._heading(section)
        units = [
            _Unit(heading.height + first.height, [*heading.shapes, placed(first.shapes, 0, heading.height)]),
            *rest,
        ]
        return [*units[:-1], units[-1]._replace(height=units[-1].height + self.size * 0.6)]

    def _heading(self, section: Section) -> _Unit:
        size = self.size * 1.28
        text = self._text(section.heading, self.size * 1.85 if section.icon else 0, size, as_text(section.color), True)
        rule = line((0, text.height + 1), (self.width, text.height + 1))
        hue = section.color if self.design.theme.is_line_art else mix(section.color, WHITE, 0.2)
        shapes = [*text.shapes, Path(rule, stroke=hue, width=1.2)]
        if section.icon:
            shapes.append(
                placed(section.icon, self._from_start(self.size * 0.68), size * _LEADING / 2, self.size * 0.68)
            )
        return _Unit(text.height + self.size * 0.6, shapes)

    def _entry(self, entry: Item) -> _Unit:
        size, fonts = self.size, self.design.fonts
        indent = size * 1.85 if entry.icon else 0
        shapes: list[Shape] = []
        if entry.icon:
            shapes.append(placed(entry.icon, self._from_start(size * 0.68), size * _LEADING / 2, size * 0.68))
        y = 0.0
        small = max(size * 0.86, SMALLEST)
        beside = (fonts.bold.width(entry.title) + 0.7) * size
        note_fits_beside = indent + beside + fonts.regular.width(entry.note) * small <= self.width
        if entry.title:
            title = self._text(entry.title, indent, size, INK, bold=True)
            shapes += title.shapes
            y += title.height
        if entry.note and note_fits_beside:
            note = self._text(entry.note, indent + beside, small, self.design.theme.grey)
            shapes.append(placed(note.shapes, 0, (size - small) * (_LEADING / 2 + 0.345)))
        below = []
        if entry.note and not note_fits_beside:
            below.append(self._text(entry.note, indent, small, self.design.theme.grey))
        if entry.runs:
            below.append(self._runs([Marked((), entry.body), *entry.runs], indent))
        elif entry.body:
            below.append(self._text(entry.body, indent, size, INK))
        if entry.figure:
            width, height = entry.figure_size
            x = self.width - indent - width if self.mirrored else indent
            below.append(_Unit(height, [placed(entry.figure, x, 0)]))
        for unit in below:
            shapes.append(placed(unit.shapes, 0, y))
            y += unit.height
        return _Unit(y + size * 0.42, shapes)

    def _from_start(self, distance: float) -> float:
        return self.width - distance if self.mirrored else distance

    def _runs(self, runs: Sequence[Marked], indent: float) -> _Unit:
        size, font = self.size, self.design.fonts.regular
        limit = (self.width - indent) / size
        runs = [run for run in runs if run.symbol or run.text.strip()]
        paragraphs = [Paragraph(run.text, font, (limit - _SYMBOL) * SMALLEST, _LEADING) for run in runs]
        leading = max(paragraph.leading for paragraph in paragraphs)
        shapes: list[Shape] = []
        row, used = 0, 0.0  # in ems
        for run, paragraph in zip(runs, paragraphs, strict=True):
            lead = _SYMBOL if run.symbol else 0
            if used + lead + paragraph.widths[0] > limit:
                row, used = row + 1, 0
            if run.symbol:
                x = self._from_start(indent + (used + 0.54) * size)
                shapes.append(placed(run.symbol, x, (row + 0.5) * leading * size, 0.54 * size))
            used += lead
            for index, text in enumerate(_lines(paragraph, limit - used, limit)):
                if index:
                    row, used = row + 1, 0
                block = Block((text,), font, size, leading, is_right_to_left(run.text))
                at = Box(self._from_start(indent + used * size), row * leading * size, 0, block.height)
                shapes += block.draw(at, INK, align=int(self.mirrored != block.right_to_left))
                used += font.width(text + " ")
        return _Unit((row + 1) * leading * size, shapes)

    def _text(self, text: str, indent: float, size: float, color: Color, bold: bool = False) -> _Unit:
        font = self.design.fonts.bold if bold else self.design.fonts.regular
        width = self.width - indent
        block = Paragraph(text, font, width * SMALLEST / size, _LEADING).block(width, size, balanced=False)
        box = Box(0 if self.mirrored else indent, 0, width, block.height)
        return _Unit(block.height, [*block.draw(box, color, align=int(self.mirrored != block.right_to_left))])


def _lines(paragraph: Paragraph, first: float, others: float) -> list[str]:
    """With less room, in ems, on the first line than on the others."""
    lines, left = [paragraph.words[0]], first - paragraph.widths[0]
    for word, width, gap in zip(paragraph.words[1:], paragraph.widths[1:], paragraph.gaps[1:], strict=True):
        if gap + width > left:
            lines.append(word)
            left = others - width
        else:
            lines[-1] += " " + word if gap else word
            left -= gap + width
    return lines

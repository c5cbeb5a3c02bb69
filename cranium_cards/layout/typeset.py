"""Breaking text into lines, and finding the largest size that fits."""

import math
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from cranium_cards.layout import breaks
from cranium_cards.layout.colors import Color
from cranium_cards.layout.direction import is_right_to_left
from cranium_cards.layout.fonts import Font
from cranium_cards.layout.hyphens import hyphenated
from cranium_cards.layout.shapes import Box, Misfit, Shape, Text

SMALLEST = 7.0
LEADING = 1.13
AIRY_LEADING = 1.2
MIDDLE = 0.345  # half a capital's height, in ems: puts a line's letters in the middle of its room

_STEP = 0.5
_NEW_LINE = math.inf
_SHORT_WORD = 4  # letters
_STACKED_MARKS = re.compile("[\u0600-\u109f\u1780-\u17ff\u1ea4-\u1ed9]")
_SPACES = re.compile("[ \t\u2000-\u2006\u2008-\u200a\u3000]+")
# French and others put a space before some signs; a line never starts with one.
_CLOSING = frozenset(["?", "!", ":", ";", "»", "%", "–", "—"])


class Block(NamedTuple):
    """Lines at a size, ready to be placed."""

    lines: tuple[str, ...]
    font: Font
    size: float
    leading: float
    right_to_left: bool
    misfit: Misfit | None = None  # in place of the lines

    @property
    def height(self) -> float:
        return len(self.lines) * self.leading * self.size

    @property
    def width(self) -> float:
        return max(map(self.font.width, self.lines), default=0) * self.size

    def extent(self, box: Box, down: float = 0.5) -> Box:
        """What it covers when it is drawn centred in the box."""
        return Box(box.center[0] - self.width / 2, box.y + (box.height - self.height) * down, self.width, self.height)

    def draw(self, box: Box, color: Color, align: float = 0.5, down: float = 0.5) -> list[Shape]:
        """`align` runs from 0, the side where reading starts, to 1; `down` from the top to the bottom."""
        if self.misfit:
            return [self.misfit]
        align = 1 - align if self.right_to_left else align
        step = self.leading * self.size
        x = box.x + box.width * align
        y = box.y + (box.height - self.height) * down + step / 2 + MIDDLE * self.size
        return [
            Text(x, y + row * step, line, self.font, self.size, color, align, self.right_to_left)
            for row, line in enumerate(self.lines)
        ]


class Paragraph:
    """Words with their widths in ems. Lines end between words; only a word wider than `room` is broken."""

    __slots__ = ("font", "gaps", "leading", "text", "widest", "widths", "words")

    def __init__(self, text: str, font: Font, room: float, leading: float = LEADING, language: str = "") -> None:
        self.text, self.font, self.leading = text, font, leading
        width_of = font.widths.__getitem__
        if _is_only_words(text):
            self.words = text.split() or [""]
            self.gaps = [width_of(" ")] * len(self.words)  # before each word
        else:
            self.words, self.gaps = _words_and_gaps(text, width_of(" "))
            if _STACKED_MARKS.search(text):
                self.leading = max(leading, 1.36)
        self.widths = list(map(width_of, self.words))
        self.widest = max(self.widths)
        if self.widest * SMALLEST > room:
            if language:
                self.hyphenate(room / SMALLEST, language)
            self._break_long_words(room / SMALLEST)

    def hyphenate(self, limit: float, language: str) -> None:
        words, gaps = [], []
        for word, width, gap in zip(self.words, self.widths, self.gaps, strict=True):
            lines = (width > limit and hyphenated(word, language, self.font.width, limit)) or [word]
            words += lines
            gaps += [gap] + [_NEW_LINE] * (len(lines) - 1)
        self._set_words(words, gaps)

    def tie_short_last_word(self) -> None:
        """To the word before it, so that it never stands alone on the last line."""
        words, gaps = self.words, self.gaps
        if len(words) > 1 and 0 < gaps[-1] < _NEW_LINE and sum(map(str.isalnum, words[-1])) <= _SHORT_WORD:
            words[-2:] = [f"{words[-2]} {words[-1]}"]
            self.widths[-2:] = [self.widths[-2] + gaps.pop() + self.widths[-1]]
            self.widest = max(self.widest, self.widths[-1])

    def _break_long_words(self, limit: float) -> None:
        def fits(piece: str) -> bool:
            return self.font.width(piece) <= limit

        words, gaps = [], []
        for word, gap in zip(self.words, self.gaps, strict=True):
            pieces = [word] if fits(word) else breaks.pieces_of(word, fits)
            words += pieces
            gaps += [gap] + [0.0] * (len(pieces) - 1)
        self._set_words(words, gaps)

    def _set_words(self, words: list[str], gaps: list[float]) -> None:
        self.words, self.gaps, self.widths = words, gaps, list(map(self.font.width, words))
        self.widest = max(self.widths)

    def _line_starts(self, limit: float) -> list[int]:
        starts, used, index = [], _NEW_LINE, 0
        for width, gap in zip(self.widths, self.gaps):  # noqa: B905 - this loop is the hot one
            used += gap + width
            if used > limit:
                starts.append(index)
                used = width
            index += 1  # noqa: SIM113
        return starts

    def height(self, width: float, size: float) -> float:
        if self.widest * size > width:
            return math.inf
        return len(self._line_starts(width / size)) * self.leading * size

    def block(self, width: float, size: float, balanced: bool = True) -> Block:
        limit = width / size
        starts = self._line_starts(limit)
        if balanced and len(starts) > 1:
            # The narrowest measure that needs no more lines gives lines of nearly equal length.
            narrow = max(self.widest, math.fsum(self.widths) / len(starts)) - 0.01
            while limit - narrow > 0.3:
                middle = (limit + narrow) / 2
                if len(tried := self._line_starts(middle)) == len(starts):
                    limit, starts = middle, tried
                else:
                    narrow = middle
        spaced = [" " + word if gap else word for word, gap in zip(self.words, self.gaps, strict=True)]
        ends = [*starts[1:], len(spaced)]
        lines = ["".join(spaced[start:end]).lstrip(" ") for start, end in zip(starts, ends, strict=True)]
        return Block(tuple(lines), self.font, size, self.leading, is_right_to_left(self.text))


def _words_and_gaps(text: str, space: float) -> tuple[list[str], list[float]]:
    words: list[str] = []
    gaps: list[float] = []
    has_gaps = " _" in text  # a puzzle such as C _ T stays on one line
    for line in filter(str.strip, unicodedata.normalize("NFC", text).split("\n")):
        gap = _NEW_LINE
        for word in _SPACES.split(line.strip()):
            spelt_out = has_gaps and len(word) == 1 and bool(words) and len(words[-1].rpartition(" ")[2]) == 1
            if gap == space and (word in _CLOSING or words[-1] == "«" or spelt_out):
                words[-1] += " " + word
                continue
            for part in breaks.words_of(word) if breaks.UNSPACED.search(word) else [word]:
                words.append(part)
                gaps.append(gap)
                gap = 0
            gap = space
    return words or [""], gaps or [0]


def fits(text: str, font: Font, box: Box) -> bool:
    """At the smallest size."""
    if height_at_most(text, font, box.width) <= box.height:
        return True
    return Paragraph(text, font, box.width).height(box.width, SMALLEST) <= box.height


def height_at_most(text: str, font: Font, width: float) -> float:
    """At the smallest size. It may be far too much, even infinite, but is quicker than breaking lines."""
    if not _is_only_words(text):
        return Paragraph(text, font, math.inf).height(width, SMALLEST)
    limit = width / SMALLEST
    if (len(text) + 1) * font.widest_ascii <= limit:
        return LEADING * SMALLEST
    space = font.widths[" "]
    widths = list(map(font.widths.__getitem__, text.split())) or [0]
    total = math.fsum(widths) + space * len(widths)
    # Every line but the last is full to within a word.
    filled = limit if total < limit else limit - max(widths) - space
    return (total // filled + 1) * LEADING * SMALLEST if filled > 0 else math.inf


def _is_only_words(text: str) -> bool:
    """Whether a line may end at every space, and nowhere else."""
    return text.isascii() and "\n" not in text and " ?" not in text and " _" not in text


def fit_to_scale(text: str, font: Font, box: Box, sizes: Sequence[float], language: str) -> Block | None:
    """At the first of these sizes that fits. A word too wide even for the third is hyphenated, from the second on."""

    def unbroken() -> Paragraph:
        paragraph = Paragraph(text, font, math.inf, AIRY_LEADING)
        paragraph.tie_short_last_word()
        return paragraph

    whole = unbroken()
    limit = box.width / sizes[:3][-1]
    if must_break := whole.widest > limit:
        at_own_hyphens = unbroken()
        at_own_hyphens.hyphenate(limit, "")
        language = language if at_own_hyphens.widest > limit else ""
    for size in sizes:
        paragraph = whole
        if must_break and (size < sizes[0] or len(sizes) == 1):
            paragraph = unbroken()
            paragraph.hyphenate(box.width / size, language)
        if paragraph.height(box.width, size) <= box.height:
            return paragraph.block(box.width, size)
    return None


def scaled(sizes: Sequence[float], unit: float) -> list[float]:
    """A scale of sizes for a larger or smaller card."""
    return list(dict.fromkeys(max(size * unit, SMALLEST) for size in sizes))


def fit(text: str, font: Font, box: Box, largest: float) -> Block | None:
    paragraph = Paragraph(text, font, box.width)
    # No size can beat the longest word, or the area that the words cover, and the right one is rarely far below.
    ink = max(math.fsum(paragraph.widths), 0.01) * paragraph.leading
    bound = min(largest, box.width / max(paragraph.widest, 0.01), math.sqrt(max(box.width * box.height, 0) / ink))
    for step in range(max(int((bound - SMALLEST) / _STEP), 0), -1, -1):
        if paragraph.height(box.width, size := SMALLEST + step * _STEP) <= box.height:
            return paragraph.block(box.width, size)
    return None


def fit_line(text: str, font: Font, width: float, largest: float) -> Block | None:
    line = " ".join(unicodedata.normalize("NFC", text).split())
    size = min(max(largest, SMALLEST), width / max(font.width(line), 0.01))
    return Block((line,), font, size, LEADING, is_right_to_left(line)) if size >= SMALLEST else None

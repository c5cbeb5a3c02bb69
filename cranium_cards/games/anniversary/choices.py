"""Sets an activity's choices, lettered, in rows."""

import math
from collections.abc import Sequence

from cranium_cards.layout.colors import INK, Color
from cranium_cards.layout.fonts import Fonts
from cranium_cards.layout.shapes import Box, Shape, Text
from cranium_cards.layout.typeset import MIDDLE, Paragraph

LETTER_ROOM = 0.95  # ems, from a choice's letter to its text
_BETWEEN = 0.8  # ems, between choices in a row
_MOST_EXTRA_BETWEEN = 1.6

Line = list[tuple[int, float]]  # choices by their index, each with its offset in ems


class Choices:
    def __init__(self, texts: Sequence[Paragraph], width: float, size: float) -> None:
        self.texts, self.width, self.size = texts, width, size
        self.widths = [LETTER_ROOM + math.fsum(text.widths) + math.fsum(text.gaps[1:]) for text in texts]
        self.rows = self._packed()

    @property
    def height(self) -> float:
        return math.fsum(map(self._row_height, self.rows))

    def _row_height(self, row: Line) -> float:
        if len(row) == 1:
            return self.texts[row[0][0]].height(self.width - LETTER_ROOM * self.size, self.size)
        return max(self.texts[index].leading for index, _ in row) * self.size

    def _packed(self) -> list[Line]:
        """As many to a row as fit, which takes the least room."""
        rows: list[Line] = []
        offset, limit = math.inf, self.width / self.size
        for index, width in enumerate(self.widths):
            if offset + width > limit:
                rows.append([])
                offset = 0
            rows[-1].append((index, offset))
            offset += width + _BETWEEN
        return rows

    def line_up(self, spare: float) -> None:
        """In columns, if that takes no more than `spare` extra height."""
        count, limit = len(self.widths), self.width / self.size
        for across in (count, *(n for n in (4, 3, 2, 1) if n < count and (count % n == 0 or count > 4))):
            columns = [max(self.widths[column::across]) for column in range(across)]
            slack = limit - math.fsum(columns) - _BETWEEN * (across - 1)
            if across > 1 and slack < 0:
                continue
            gap = _BETWEEN + min(max(slack, 0) / across, _MOST_EXTRA_BETWEEN)
            offsets = [math.fsum(columns[:column]) + column * gap for column in range(across)]
            rows = [list(zip(range(first, count), offsets, strict=False)) for first in range(0, count, across)]
            if math.fsum(map(self._row_height, rows)) <= self.height + spare:
                self.rows = rows
                return

    def draw(self, box: Box, letters: str, fonts: Fonts, letter_color: Color, mirrored: bool) -> list[Shape]:
        size, y = self.size, box.y
        texts: list[Shape] = []
        for row in self.rows:
            height = self._row_height(row)
            for index, offset in row:
                block = self.texts[index].block(self.width - LETTER_ROOM * size, size, balanced=False)
                block = block if len(row) == 1 else block._replace(leading=height / size)
                start, side = (box.right - offset * size, -1) if mirrored else (box.x + offset * size, 1)
                baseline = y + (block.leading / 2 + MIDDLE) * size
                texts.append(Text(start, baseline, letters[index], fonts.bold, size, letter_color, mirrored))
                at = Box(start + side * LETTER_ROOM * size, y, 0, height)
                texts += block.draw(at, INK, align=mirrored != block.right_to_left, down=0)
            y += height
        return texts

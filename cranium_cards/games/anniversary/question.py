"""Sets what the front of a band says: a hint or a prompt, a puzzle, and choices."""

import math
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from cranium_cards.games.anniversary.choices import LETTER_ROOM, Choices
from cranium_cards.layout.breaks import letters_in
from cranium_cards.layout.colors import INK, Color
from cranium_cards.layout.direction import is_right_to_left
from cranium_cards.layout.fonts import Font, Fonts
from cranium_cards.layout.shapes import Box, Shape, Text
from cranium_cards.layout.typeset import LEADING, MIDDLE, SMALLEST, Block, Paragraph

AFTER_LABEL = 0.35  # ems
_PUZZLE_SIZE = 1.2  # times the prompt's
_CHOICE_SIZE = 0.94


class Wording(NamedTuple):
    prompt: str
    choices: Sequence[str]
    label: str = ""  # before the prompt
    puzzle: str = ""  # on a line of its own, below it
    after_puzzle: str = ""
    language: str = ""


class Type(NamedTuple):
    size: float
    leading: float
    pause: float  # between a prompt and what follows it


class Question:
    def __init__(self, wording: Wording, fonts: Fonts, type_: Type, width: float, widest: float) -> None:
        """Only a word that would not fit the `widest` band is broken. Otherwise the height is infinite."""
        self.wording, self.fonts, self.type, self.width = wording, fonts, type_, width
        size = type_.size

        def paragraph(text: str, indent: float) -> Paragraph:
            return Paragraph(text, fonts.regular, widest - indent * SMALLEST, type_.leading, wording.language)

        self.indent = fonts.bold.width(wording.label) + AFTER_LABEL if wording.label else 0
        self.prompt = paragraph(wording.prompt, self.indent) if wording.prompt else None
        self.puzzle = self.after = self.choices = None
        heights = [self.prompt.height(width - self.indent * size, size)] if self.prompt else []
        if wording.puzzle:
            largest = size if size == SMALLEST else size * _PUZZLE_SIZE
            lines = (_line(text, fonts.bold, width, largest) for text in _spacings(wording.puzzle))
            self.puzzle = next(filter(None, lines), None)
            heights.append(self.puzzle.height if self.puzzle else math.inf)
        if wording.after_puzzle:
            self.after = paragraph(wording.after_puzzle, 0)
            heights.append(self.after.height(width, size))
        if wording.choices:
            texts = [paragraph(choice, LETTER_ROOM) for choice in wording.choices]
            self.choices = Choices(texts, width, max(size * _CHOICE_SIZE, SMALLEST))
            heights.append(self.choices.height)
        self.height = math.fsum(heights) + type_.pause * max(len(heights) - 1, 0)

    def line_up_choices(self, spare: float) -> None:
        if self.choices:
            packed = self.choices.height
            self.choices.line_up(spare)
            self.height += self.choices.height - packed

    def draw(self, x: float, y: float, letters: str, accent: Color) -> list[Shape]:
        wording, (size, _, pause) = self.wording, self.type
        mirrored = is_right_to_left(wording.prompt or wording.puzzle or wording.choices[0])
        box = Box(x, y, self.width, 0)
        texts: list[Shape] = []
        blocks = [self.puzzle, self.after.block(self.width, size) if self.after else None]
        if self.prompt:
            indent = self.indent * size
            block = self.prompt.block(self.width - indent, size)
            if wording.label:
                baseline = y + (block.leading / 2 + MIDDLE) * size
                start, is_leftward = box.right if mirrored else x, is_right_to_left(wording.label)
                texts.append(Text(start, baseline, wording.label, self.fonts.bold, size, accent, mirrored, is_leftward))
            texts += block.draw(Box(x if mirrored else x + indent, y, self.width - indent, 0), INK, align=0, down=0)
            y += block.height + pause
        for below in filter(None, blocks):
            texts += below.draw(box._replace(y=y), INK, align=mirrored != below.right_to_left, down=0)
            y += below.height + pause
        if self.choices:
            texts += self.choices.draw(box._replace(y=y), letters, self.fonts, accent, mirrored)
        return texts


def _spacings(puzzle: str) -> list[str]:
    """From the widest to the narrowest. It may have been typed with spaces between its letters already."""
    puzzle = unicodedata.normalize("NFC", puzzle)
    is_spelt_out = all(len(letters_in(word)) == 1 for word in puzzle.split())
    words = [letters_in("".join(word.split())) for word in re.split(r"\s\s+" if is_spelt_out else r"\s+", puzzle)]
    return [(" " * (3 * spaces + 1)).join((" " * spaces).join(word) for word in words) for spaces in (2, 1, 0)]


def _line(text: str, font: Font, width: float, largest: float) -> Block | None:
    size = min(largest, width / max(font.width(text), 0.01))
    return Block((text,), font, size, LEADING, is_right_to_left(text)) if size >= max(0.8 * largest, SMALLEST) else None

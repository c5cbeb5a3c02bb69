"""Questions that are each answered below at length, in any number of lines."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from cranium_cards.problems import Place
from cranium_cards.tables.readers.outline import heading_in, is_rule, without_bullet, without_bullets, without_emphasis
from cranium_cards.tables.readers.plain_list import Line, filled
from cranium_cards.tables.request import GUESSED_COLUMNS
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import is_long, is_question, mostly

FORMAT = "questions with long answers"

_NUMBERED = re.compile(r"\d{1,4}[.)]")
_OPENINGS: tuple[Callable[[Line], object], ...] = (
    lambda line: _NUMBERED.match(line.text) and not line.indent,
    lambda line: is_question(line.text) and not line.indent,
    lambda line: line.is_set_off and line.text.endswith(":"),
)
_TOP = 3  # lines
_FEWEST = 3
_LONGEST_CARD = 100  # characters
_SAMPLE_LINES = 400


def read(lines: Sequence[str], file: str) -> Table | None:
    sample = _worded(lines[:_SAMPLE_LINES])
    opens = next((test for test in _OPENINGS if _fits(sample, test)), None)
    if not opens:
        return None
    every = _worded(lines)
    first = next(index for index, line in enumerate(every) if opens(line))
    rows = [Row(line.number, line.number, [], "no question stands above it; delete it") for line in every[:first]]
    rows += map(_row, _blocks(every, opens))
    message = (
        "all that stands under a question was taken for its answer; if some of it isn't, write `Q:` before each "
        "question and `Answer:` before each answer, and delete the rest; or if each line is a card, --separator none"
    )
    doubt = GUESSED_COLUMNS.at(Place(file, every[first].number), message)
    return with_headings(("Question", "Answer"), rows, file).doubted(doubt)


def _worded(lines: Sequence[str]) -> list[Line]:
    every = [line for line in filled(lines) if not is_rule(line.text)]
    return every[1:] if every and every[0].text[0] == "#" and heading_in(every[0].text) else every


def _blocks(lines: Sequence[Line], opens: Callable[[Line], object]) -> list[Sequence[Line]]:
    starts = [index for index, line in enumerate(lines) if opens(line)]
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def _fits(lines: Sequence[Line], opens: Callable[[Line], object]) -> bool:
    blocks = _blocks(lines, opens)
    if len(blocks) < _FEWEST or not any(map(opens, lines[:_TOP])):
        return False
    return mostly((block[1:] for block in blocks), 0.8) and mostly(map(_is_prose, blocks))


def _is_prose(block: Sequence[Line]) -> bool:
    """Long lines, or lines that run on. Choices and a list of cards are neither."""
    question, *below = (line.text for line in block)
    runs_on = any(is_long(text) and text[-1].isalpha() and after[0].islower() for text, after in pairwise(below))
    is_one = len(below) == 1 and is_long(below[0]) and len(below[0]) > len(question)
    are_paragraphs = mostly(len(text) > _LONGEST_CARD for text in below)
    is_sentence = bool(below) and below[0].lstrip('"“«')[:1].isupper() and below[-1].endswith(".")
    is_reply = len(below) == 1 and block[0].is_set_off and not block[1].is_set_off and is_question(question)
    return is_one or are_paragraphs or (is_sentence and (runs_on or is_reply))


def _row(block: Sequence[Line]) -> Row:
    question, *below = block
    texts = [line.text for line in below]
    texts = texts if texts[1:] else without_bullets(question.text, texts)
    answer = "".join(f"{' ' if text[0].islower() else chr(10)}{text}" for text in texts).strip()
    prompt = without_emphasis(without_bullet(question.text)).removesuffix(":")
    return Row(question.number, question.number, [prompt, answer])

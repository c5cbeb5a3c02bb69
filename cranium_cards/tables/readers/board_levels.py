"""The rows of a quiz board, gathered by the points or the labels down its side."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cranium_cards.tables.headings import field_named, is_aside
from cranium_cards.tables.table import Row
from cranium_cards.tables.texts import is_question, mostly

POINTS = re.compile(r"(?i)[$€£]? ?([1-9]\d{0,2}(?:,?000|0)?)(?:[.,]00?)?(?!\d) ?(?:[$€£]|pts?\b|points\b)?")


class Level(NamedTuple):
    names: Row  # the categories
    points: str
    rows: list[Row]


def has_side(body: Sequence[Row]) -> bool:
    return _is_label(body[0].cell(0)) and mostly(_is_label(row.cell(0)) for row in body if row.cell(0))


def levels_of(names: Row, body: Sequence[Row]) -> list[Level]:
    """A later round may have categories of its own, and a last question a name in place of its points."""
    runs = _runs(body)
    height = Counter(map(len, runs)).most_common(1)[0][0]
    levels = []
    for run in runs:
        side, points = run[0].cell(0), POINTS.search(run[0].cell(0))
        if _is_label(side):
            levels.append(Level(names, points[1] if points else "", run[:height]))
        elif len(run) == 1 and run is not runs[-1] and _are_names(run[0]):
            names = run[0]
        elif any(run[0].cells[1:]):
            levels.append(Level(names._replace(cells=[side] * len(run[0].cells)), side, run[:height]))
        for row in run[height:] if _is_label(side) or any(run[0].cells[1:]) else run[1:]:
            if run is not runs[-1] and _are_names(row):
                names = row
            else:
                levels.append(Level(names, "", [row._replace(flaw="it has no points beside it; add them")]))
    return levels


def _is_label(text: str) -> bool:
    """Points, `Q`, `Answer`, or both."""
    words = _words(text)
    return bool(text) and (not words or words == "a" or field_named(words) in (("prompt", ""), ("answer", "")))


def _words(text: str) -> str:
    return POINTS.sub("", text, count=1).strip(" :.-").lower()


def _are_names(row: Row) -> bool:
    cells = [cell for cell in row.cells[1:] if cell.strip()]
    return len(cells) > 1 and not mostly(map(is_question, cells), 0.4)


def _runs(body: Sequence[Row]) -> list[list[Row]]:
    """Points stand beside both rows of a question, or only the first."""
    runs = [[body[0]]]
    for row in body[1:]:
        side, first = row.cell(0), runs[-1][0].cell(0)
        is_title = not any(row.cells[1:]) and not POINTS.fullmatch(side)
        is_second = len(runs[-1]) == 1 and _is_label(side) and not is_title and _goes_on(side, first)
        if is_second or not side or is_aside(side):
            runs[-1].append(row)
        elif not is_title or is_question(side):
            runs.append([row])
    return runs


def _goes_on(side: str, first: str) -> bool:
    own, above = (points[1] if (points := POINTS.search(text)) else "" for text in (side, first))
    return own == above if own else _words(side) != _words(first)

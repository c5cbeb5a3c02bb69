"""Joins a cell again that was cut at the separator, as it is in a file that was typed without quotes."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from cranium_cards.problems import Place
from cranium_cards.tables.request import GUESSED_COLUMNS
from cranium_cards.tables.table import Table
from cranium_cards.tables.texts import SAMPLE_ROWS, is_long, is_question, mostly
from cranium_cards.wording import count, excerpt

_THOUSANDS = re.compile(r"(?<![\d.])\d{1,3},\d{3}(?![\d.])")
_MOST_CUTS = 20


def mend(table: Table, lines: Sequence[str], separator: str, file: str) -> Table:
    """Only where the row shows just as many cuts as it has cells too many."""
    width, times = Counter(len(row.cells) for row in table.rows).most_common(1)[0]
    if times == len(table.rows) or 2 * times <= len(table.rows) or width < 2 or separator.isspace():
        return table
    whole = [row for row in table.rows if len(row.cells) == width][:SAMPLE_ROWS]
    is_spaced = mostly((cell[:1] == " " for row in whole for cell in row.cells[1:]), 0.1)
    asking = [index for index in range(width) if mostly(is_question(row.cell(index)) for row in whole)]
    is_glossary = width == 2 and mostly((is_long(row.cell(1)) and not is_long(row.cell(0)) for row in whole), 0.7)
    rows, examples = [], []
    for row in table.rows:
        surplus = len(row.cells) - width
        if 0 < surplus < _MOST_CUTS and not row.flaw and row.cell(len(row.cells) - 1):
            cells = _as_typed(row.cells, lines[row.line - 1], separator)
            cuts = _in_brackets(cells) | (set() if is_spaced else _before_spaces(cells))
            cuts |= _in_question(cells, asking[0], surplus) if asking else set()
            cuts |= _in_sentence(cells) if is_glossary and not cuts else set()
            cuts |= _in_numbers(cells) if len(cuts) < surplus and separator == "," else set()
            if len(cuts) == surplus:
                row = row._replace(cells=_joined(cells, cuts, separator))
                examples.append((row.line, row.cell(min(cuts) - 1)))
        rows.append(row)
    if not examples:
        return table
    line, text = examples[0]
    message = (
        f"{count(len(examples), 'row')} had too many cells, so some were joined, as in {excerpt(text)}; "
        "check that, and put quotes around text that holds the separator"
    )
    return table._replace(rows=rows).doubted(GUESSED_COLUMNS.at(Place(file, line), message))


def _as_typed(cells: Sequence[str], line: str, separator: str) -> list[str]:
    """In a line with quotes, they have lost their leading spaces."""
    return [
        cells[0],
        *(f" {cell}" if f"{before}{separator} {cell}" in line else cell for before, cell in pairwise(cells)),
    ]


def _before_spaces(cells: Sequence[str]) -> set[int]:
    """A cut is known by the index of the cell after it."""
    return {index for index, cell in enumerate(cells) if index and cell[:1] == " "}


def _in_sentence(cells: Sequence[str]) -> set[int]:
    """Of the description that follows a term."""
    goes_on = is_long(",".join(cells[1:])) and all(cell[:1] == " " and cell[1:2].islower() for cell in cells[2:])
    return set(range(2, len(cells))) if goes_on and not is_long(cells[0]) and cells[1].count(" ") > 2 else set()


def _in_brackets(cells: Sequence[str]) -> set[int]:
    cuts, depth = set(), 0
    for index, cell in enumerate(cells):
        if depth:
            cuts.add(index)
        depth = max(0, depth + sum(map(cell.count, "([{")) - sum(map(cell.count, ")]}")))
    return set() if depth else cuts


def _in_question(cells: Sequence[str], start: int, surplus: int) -> set[int]:
    end = next((index for index in range(start, start + surplus + 1) if cells[index].rstrip().endswith("?")), start)
    return set(range(start + 1, end + 1))


def _in_numbers(cells: Sequence[str]) -> set[int]:
    seams = (f"{cell[-4:]},{after[:4]}" for cell, after in pairwise(cells))
    return {index for index, seam in enumerate(seams, 1) if _THOUSANDS.search(seam)}


def _joined(cells: Sequence[str], cuts: set[int], separator: str) -> list[str]:
    joined: list[str] = []
    for index, cell in enumerate(cells):
        joined.append(f"{joined.pop()}{separator}{cell}" if index in cuts else cell)
    return joined

"""Takes off what sets the parts of a typed quiz or list apart for the eye: italics, brackets, an arrow or an emoji."""

import re
import unicodedata
from collections import Counter

from cranium_cards.tables.cells import Listed, json_list
from cranium_cards.tables.readers.frames import Frame
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Table
from cranium_cards.tables.texts import SAMPLE_ROWS, are_questions

_PAIRS = (Frame("*", "*"), Frame("_", "_"), Frame("[", "]"), Frame("(", ")"), Frame("||", "||"), Frame('"', '"'))
_LEAD = re.compile(r"([^\w\s])\ufe0f? +(?=\S)")
_NEARLY_ALL = 0.8
_FEWEST_ROWS = 3
_MOST_COLUMNS = 40


def mend(table: Table, request: Request, file: str) -> Table:
    sample = [row for row in table.rows[:SAMPLE_ROWS] if row.number and not row.flaw]
    if len(sample) < _FEWEST_ROWS or request.markup == "keep":
        return table
    width = min(len(sample[0].cells), _MOST_COLUMNS)
    columns = [[_text_of(row.cell(index)) for row in sample] for index in range(width)]
    is_list = table.is_text and len(columns) == 1 and bool(_LEAD.match(columns[0][-1]))
    if not (is_list or (table.is_made_out and any(map(are_questions, columns)))):
        return table
    usual = (Counter(map(_frame_of, texts)).most_common(1)[0] for texts in columns)
    frames = {index: frame for index, (frame, times) in enumerate(usual) if frame and times > _NEARLY_ALL * len(sample)}
    if not frames:
        return table
    rows = [
        row._replace(cells=[_bare(cell, frames.get(index)) for index, cell in enumerate(row.cells)])
        for row in table.rows
    ]
    return table._replace(rows=rows).noted("Took off the signs that nearly all lines share; --markup keep leaves them.")


def _text_of(cell: str) -> str:
    """A lone answer may have been read as a list of one."""
    items = json_list(cell)
    return items[0] if items and not items[1:] else cell.strip()


def _frame_of(text: str) -> Frame | None:
    if (lead := _LEAD.match(text)) and (unicodedata.category(lead[1]) == "So" or lead[1] in "→⇒"):
        return Frame(lead[0], "")
    is_list = text.startswith('["')
    framing = (pair for pair in _PAIRS if text.startswith(pair.lead) and text.endswith(pair.tail) and not is_list)
    return next((pair for pair in framing if text[len(pair.lead) :].count(pair.tail) == 1), None)


def _bare(cell: str, frame: Frame | None) -> str:
    if not frame or _frame_of(text := _text_of(cell)) != frame:
        return cell
    text = text.removeprefix(frame.lead).removesuffix(frame.tail)
    return Listed.of([text]) if isinstance(cell, Listed) else text

"""Markdown tables, each under its row of dashes."""

import re
from collections.abc import Sequence

from cranium_cards.tables.readers.answer_key import heads_answers
from cranium_cards.tables.readers.outline import without_emphasis
from cranium_cards.tables.table import Budget, Row, Table
from cranium_cards.tables.texts import is_question

FORMAT = "Markdown table"

_RULE = re.compile(r"(?=.*\|)(?=.*--)[\s:|-]+")
_ANSWERED = re.compile(r"\w\? +\S")
_BAR = re.compile(r"(?<!\\)\|")


def read(lines: Sequence[str], file: str) -> Table | None:
    rules = {index for index, line in enumerate(lines) if index and "--" in line and _RULE.fullmatch(line)}
    above = [line.strip() for line in lines[: min(rules, default=1) - 1] if line.strip()]
    if not rules or (above and heads_answers(above[-1]) and any(map(is_question, above))):  # it is only their key
        return None
    if sum(is_question(line) and "|" not in line for line in lines) > sum("|" in line for line in lines) / 2:
        return None  # it is a part of one question or answer
    headings = _cells(lines[min(rules) - 1])
    rows, flaw = [Row(0, min(rules), headings)], ""
    for index, line in enumerate(lines):
        if index + 1 in rules:
            flaw = "" if _cells(line) == headings else "its table has other headings than the first; make them agree"
        elif index > min(rules) and index not in rules and "|" in line:
            cells = _cells(line)
            too_long = "it has more cells than there are headings; write a bar in a cell as \\|"
            rows.append(Row(index + 1, index + 1, cells, too_long if any(cells[len(headings) :]) else flaw))
        elif line.lstrip().startswith(("- ", "* ")) or (index > min(rules) and _ANSWERED.search(line)):
            rows.append(Row(index + 1, index + 1, [line], "it is outside the table; move it in"))
    return Table(Budget(file).keep(rows), has_typed_headings=True)


def _cells(line: str) -> list[str]:
    cells = _BAR.split(line.strip().removeprefix("|").removesuffix("|"))
    return [without_emphasis(cell.strip().replace("\\|", "|")) for cell in cells]

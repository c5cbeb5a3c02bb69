"""An outline whose headings are questions, or terms with one line each, with the answers under them."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, pairwise, zip_longest

from cranium_cards.tables.cells import Listed, json_list
from cranium_cards.tables.readers.labels import relabelled
from cranium_cards.tables.readers.outline import (
    Entry,
    entries,
    heading_in,
    is_rule,
    without_bullet,
    without_bullets,
    without_emphasis,
    without_lead,
)
from cranium_cards.tables.readers.plain_list import Line, filled
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import are_questions, is_question, mostly

FORMAT = "questions as headings"

_NUMBERED = re.compile(r"Q?\d{1,6}[.)]\s")


def read(lines: Sequence[str], file: str) -> Table | None:
    strays = _at_the_margin(lines)
    lines = relabelled(_with_questions_as_headings(["" if n in strays else line for n, line in enumerate(lines, 1)]))
    sample = entries(lines[:200])
    sizes = [len(list(group)) for tags, group in groupby(sample, key=lambda entry: entry.tags) if tags]
    are_terms = len(sizes) > 2 and mostly((size == 1 for size in sizes), 0.7) and 2 * len(sizes) > len(sample)
    if not (are_terms or are_questions(entry.tags for entry in sample)):
        return None
    flaw = "nothing is set in below it, as the answers are; add its answer, or put `# ` before a heading"
    rows = chain(_rows(entries(lines)), (Row(number, number, [], flaw) for number in sorted(strays)))
    return with_headings(("Question", "Answer", "Category", "Notes"), rows, file)


def _at_the_margin(lines: Sequence[str]) -> set[int]:
    """Where answers are set in, the lines that are neither one of them nor have one."""
    every = filled(lines)
    pairs = ((line, below) for line, below in zip_longest(every, every[1:]) if not line.indent)
    outer = {line: bool(below and below.indent) for line, below in pairs if _is_plain(line, below)}
    are_set_in = mostly(outer.values(), 0.6) and are_questions(line.text for line, opens in outer.items() if opens)
    return {line.number for line, opens in outer.items() if are_set_in and not opens and line is not every[0]}


def _is_plain(line: Line, below: Line | None) -> bool:
    """Neither a bullet nor a heading."""
    return line.text[0].isalnum() and not (heading_in(line.text) or (below and is_rule(below.text)))


def _with_questions_as_headings(lines: Sequence[str]) -> Sequence[str]:
    """If each has its answers set in or with bullets below it."""
    opening = {
        line.number: line.text.removeprefix("Q") if _NUMBERED.match(line.text) else line.text
        for line, below in pairwise(filled(lines))
        if _opens(line, below)
    }
    if len(opening) < 2 or not are_questions(opening.values()):
        return lines
    plain = [line.strip() for line in lines]
    for start, end in pairwise([0, *opening, len(lines) + 1]):
        plain[start : end - 1] = without_bullets(opening.get(start, ""), plain[start : end - 1])
    unstressed = enumerate(map(without_emphasis, plain), 1)  # or bold type would be a heading
    return [f"###### {opening[number]}" if number in opening else text for number, text in unstressed]


def _opens(line: Line, below: Line) -> bool:
    is_set_in = below.indent > line.indent + 1
    if _NUMBERED.match(line.text):
        return is_set_in or below.text.startswith(("- ", "* ", "• "))
    return is_set_in and not (line.indent or line.text[0] == "#")


def _rows(found: list[Entry]) -> Iterator[Row]:
    for tags, group in groupby(found, key=lambda entry: entry.tags):
        *above, question = json_list(tags) or [""]
        every = list(group)
        under = [entry for entry in every if not entry.flaw]
        remarks = [entry.text for entry in every if entry.flaw and under]  # among bullets, the lines with none
        under = under or every
        starts_again = any(entry.flaw and not below.flaw for entry, below in pairwise(every[1:]))
        flaw = "a question stands among its answers; give it one" if any(is_question(e.text) for e in every) else ""
        flaw = "another question seems to follow its answers; add its question mark" if starts_again else flaw
        flaw = flaw if question else "no question stands above it; add one if it is an answer"
        cells = [
            without_lead(without_bullet(question)),
            Listed.of(without_lead(entry.text) for entry in under),
            Listed.of(above),
            "\n".join(remarks),
        ]
        yield Row(under[0].line, under[0].line, cells, flaw)

"""A table whose lettered choices stand in the question's own cell. They get a column."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cranium_cards.tables.answers import is_reference, meant
from cranium_cards.tables.cells import Listed
from cranium_cards.tables.headings import field_named, split_at_headings
from cranium_cards.tables.layout import CHOICE_FIELDS
from cranium_cards.tables.request import LETTER, Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import SAMPLE_ROWS, mostly
from cranium_cards.tables.words import meaning

_LETTER = re.compile(r"(?<![^\s|;,?？])(?:[(\[]?([A-Ha-h])[.):\]]|\(([1-8])\))")
_BETWEEN = " \t\n|;,"
_OPEN = ["answer", "prompt"]
_NOTE = "Took the lettered choices out of the questions; --markup keep leaves them."
_MOST_COLUMNS = 40


def mend(table: Table, request: Request, file: str) -> Table:
    above, body = split_at_headings(table.rows, request)
    sample = body[:SAMPLE_ROWS]
    columns = range(min(len(sample[0].cells), _MOST_COLUMNS) if sample and request.markup != "keep" else 0)
    asking = [index for index in columns if mostly((_split(row.cell(index)) for row in sample), 0.6)]
    keys = [at for at in columns if len(asking) == 1 and mostly(_answers(row, asking[0], at) for row in sample)]
    names = above[-1].cells if above else []
    if not asking and (round_with_choices := _in_some_rows(table, above, body, columns)):
        return round_with_choices
    offers = [index for index, name in enumerate(names) if field_named(name)[0] in ("choices", "wrong")]
    if offers:
        scores = [index for index, name in enumerate(names) if meaning("scores", name)]
        keys = [at for at in keys if at in offers or not (at in scores or _counts_rows(sample, at))]
    if not keys or (offers and (offers != keys or "answer" in (field_named(name)[0] for name in names))):
        return table
    names = ["Answer" if index in offers else name for index, name in enumerate(names)]
    width = max(len(row.cells) for row in table.rows)
    if above:
        above[-1] = above[-1]._replace(cells=[*names, *[""] * (width - len(names)), "Choices"])
    rows = [*above, *(_with_choices(row, asking[0], width) for row in body)]
    return table._replace(rows=rows).noted(_NOTE)


def _in_some_rows(table: Table, above: Sequence[Row], body: Sequence[Row], columns: range) -> Table | None:
    """Among open questions, only where the answer is a letter."""
    fields = [field_named(name)[0] for row in above[-1:] for name in row.cells]
    if not columns or sorted(field for field in fields if field in ("prompt", "answer", *CHOICE_FIELDS)) != _OPEN:
        return None
    asking, answer = fields.index("prompt"), fields.index("answer")

    width = max(len(row.cells) for row in table.rows)

    def with_choices(row: Row) -> Row:
        """The answer is spelt out, as the letter of another row may be a vitamin."""
        if not is_reference(row.cell(answer)):
            return row
        question, *choices = _split(row.cell(asking)) or [""]
        is_one_sentence = question[-1:].isalnum() and len(choices) == 2 and choices[-1].endswith(("?", "."))
        may_be_initials = is_one_sentence and row.cell(asking).startswith(f"{question} A.")
        text = not may_be_initials and meant(LETTER, row.cell(answer), choices)
        return _with_choices(row.merged([answer], text), asking, width) if text else row

    rows = list(map(with_choices, body))
    if rows == body:
        return None
    headings = above[-1]._replace(cells=[*above[-1].padded(width), "Choices"])
    return table._replace(rows=[*above[:-1], headings, *rows]).noted(_NOTE)


def _counts_rows(rows: Sequence[Row], index: int) -> bool:
    return any(all(row.cell(index) == str(at) for at, row in enumerate(rows, start)) for start in (0, 1))


def _answers(row: Row, asking: int, index: int) -> bool:
    return is_reference(row.cell(index)) or row.cell(index) in _split(row.cell(asking))[1:]


def _split(text: str) -> list[str]:
    """The question and its choices, if their letters are in order."""
    labels: list[re.Match[str]] = []
    for label in _LETTER.finditer(text):
        if _sign(label) in "Aa1" and len(labels) < 2:
            labels = [label]
        elif labels and ord(_sign(label)) == ord(_sign(labels[-1])) + 1:
            labels.append(label)
    if len(labels) < 2:
        return []
    spans = [(label.end(), after.start()) for label, after in pairwise(labels)]
    parts = [text[start:end].strip(_BETWEEN) for start, end in [(0, labels[0].start()), *spans]]
    parts.append(text[labels[-1].end() :].strip())
    if not all(parts):
        return []
    # A number stays, to tell that the answers count from 1.
    question, *choices = parts
    return [question, *(f"({at}) {text}" if labels[0][2] else text for at, text in enumerate(choices, 1))]


def _sign(label: re.Match[str]) -> str:
    return label[1] or label[2]


def _with_choices(row: Row, index: int, width: int) -> Row:
    cells = row.padded(width)
    cells[index], *choices = _split(cells[index]) or [cells[index]]
    return row._replace(cells=[*cells, Listed.of(choices)])

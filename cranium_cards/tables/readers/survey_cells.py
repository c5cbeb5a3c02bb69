"""A survey in a table. Each answer has its points in the next column or in its own cell, or has a row with them."""

from collections.abc import Callable, Sequence

from cranium_cards.tables.headings import field_named, split_at_headings
from cranium_cards.tables.readers.choice_rows import by_question, doubted_if_partly_hidden, head_of
from cranium_cards.tables.readers.surveys import NOTE, Scored, are_surveyed, as_answer, scored, scored_texts
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table, filled_columns
from cranium_cards.tables.texts import SAMPLE_ROWS, are_questions
from cranium_cards.tables.words import meaning

_MOST_COLUMNS = 60
_NO_POINTS = "an answer has no points; fill them in"

_Reading = Callable[[Sequence[Row], Sequence[int]], Scored]


def reshape(table: Table, request: Request, file: str) -> Table | None:
    above, body = split_at_headings(table.rows, request)
    filled = sorted(filled_columns(body[:SAMPLE_ROWS]))
    if request.answers or not 2 < len(filled) < _MOST_COLUMNS:
        return None
    names = above[-1] if above else _made_up_headings(body, filled)
    fields = [field_named(name.strip())[0] for name in names.cells]
    answering = [index for index, field in enumerate(fields) if field in ("answer", "choices", "wrong")]
    if "prompt" not in fields or not answering or "wrong" in fields:
        return None
    prompt = fields.index("prompt")
    scores = [index for index, name in enumerate(names.cells) if meaning("scores", name)]
    last = max(answering[-1] + 1, filled[-1] if not any(names.cells[answering[-1] + 2 :]) else 0)
    each_row = [[row] for row in body]
    ways: list[tuple[_Reading, Sequence[int], list[list[Row]]]] = [
        (_in_pairs, range(answering[0], last + 1), each_row),
        (_in_cells, answering if above else range(answering[0], last + 1), each_row),
    ]
    if len(answering) == len(scores) == 1:
        ways.append((_in_pairs, answering + scores, list(by_question(body, prompt))))
    for reading, columns, groups in ways:
        is_told = any(request.maps(names.cell(index), index) for index in columns if names.cell(index) != "Answer")
        if not is_told and are_surveyed([reading(group, columns) for group in groups[:SAMPLE_ROWS]]):
            cards = (_joined(group, prompt, columns, reading(group, columns)) for group in groups)
            table = doubted_if_partly_hidden(table, groups, prompt, request, file)
            rows = [*above[:-1], names.merged(columns, "Answer"), *cards]
            return table._replace(rows=rows, is_joined=True, is_text=False).noted(NOTE)
    return None


def _made_up_headings(body: Sequence[Row], filled: Sequence[int]) -> Row:
    asking = next((at for at in filled if are_questions(row.cell(at) for row in body[:SAMPLE_ROWS])), None)
    return Row(0, 1, [] if asking is None else [*[""] * asking, "Question", "Answer"])


def _in_pairs(rows: Sequence[Row], columns: Sequence[int]) -> Scored:
    pairs = list(zip(columns[::2], columns[1::2], strict=False))
    texts = [row.cell(text) for row in rows for text, _ in pairs]
    has_one_over = len(columns) % 2 and any(row.cell(columns[-1]) for row in rows)
    return [] if has_one_over else scored(texts, [row.cell(points) for row in rows for _, points in pairs])


def _in_cells(rows: Sequence[Row], columns: Sequence[int]) -> Scored:
    return scored_texts([row.cell(index) for row in rows for index in columns])


def _joined(rows: Sequence[Row], prompt: int, columns: Sequence[int], answers: Scored) -> Row:
    flaws = [flaw for row in rows for flaw in (row.flaw, *map(row.spoilt.get, columns)) if flaw]
    flaws += [_NO_POINTS] if not answers and any(row.cell(index) for row in rows for index in columns) else []
    return head_of(rows, prompt).merged(columns, as_answer(answers))._replace(flaw=flaws[0] if flaws else "")

"""A workbook with its questions on one sheet, and their answers on another."""

from collections.abc import Sequence

from cranium_cards.tables.headings import field_named, find_headings
from cranium_cards.tables.readers.answer_key import heads_answers
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import are_questions


def joined(tables: Sequence[Table], request: Request) -> Sequence[Table]:
    """With the answers in a column beside their questions, if it is beyond doubt which goes where."""
    filled = [table for table in tables if table.rows]
    keys = [table for table in filled if heads_answers(table.name)]
    others = [table for table in filled if not heads_answers(table.name) and _asks(table, request)]
    if request.sheets or len(keys) != 1 or len(others) != 1:
        return tables
    (key,), (quiz,) = keys, others
    top, asked = _split(quiz, request)
    answers = _in_order(asked, _split(key, request)[1])
    if not answers or key.pictures:
        return tables
    width = max(len(row.cells) for row in quiz.rows)
    headings = [_with_cell(row, width, Row(0, 0, ["Answer"])) for row in top[-1:]]
    body = (_with_cell(row, width, answer) for row, answer in zip(asked, answers, strict=True))
    whole = quiz._replace(rows=[*top[:-1], *headings, *body]).noted(f"Took the answers from the sheet `{key.name}`.")
    return [whole if table is quiz else table for table in tables if table is not key]


def _split(table: Table, request: Request) -> tuple[list[Row], list[Row]]:
    top = find_headings(table.rows, request)
    size = 0 if top is None else top + 1
    return table.rows[:size], table.rows[size:]


def _asks(table: Table, request: Request) -> bool:
    """With no answers of its own."""
    top, body = _split(table, request)
    fields = {field_named(cell)[0] for row in top[-1:] for cell in row.cells}
    return "answer" not in fields and ("prompt" in fields or are_questions(" ".join(row.cells) for row in body))


def _in_order(asked: list[Row], key: list[Row]) -> list[Row]:
    """A row of one cell for each question: by the numbers that both sheets start with, or else row by row."""
    width = max((len(row.cells) for row in key), default=0)
    if width == 1:
        is_level = len(key) == len(asked) and len({a.number - b.number for a, b in zip(asked, key, strict=True)}) == 1
        return key if is_level else []
    numbers, by_number = list(map(_number, asked)), {_number(row): row.picked([1]) for row in key}
    are_keys = len(set(numbers)) == len(asked) and len(by_number) == len(key) and all(map(str.isdecimal, by_number))
    if width != 2 or not are_keys or not set(by_number) <= set(numbers):
        return []
    return [by_number.get(number, Row(0, 0, [""])) for number in numbers]


def _number(row: Row) -> str:
    return row.cell(0).rstrip(".)")


def _with_cell(row: Row, index: int, answer: Row) -> Row:
    return row._replace(
        cells=[*row.cells, *[""] * (index - len(row.cells)), answer.cell(0)],
        spoilt={**row.spoilt, **({index: answer.spoilt[0]} if answer.spoilt else {})},
        struck=(*row.struck, index) if answer.struck else row.struck,
    )

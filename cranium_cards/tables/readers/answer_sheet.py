"""A workbook with its questions on one sheet, and their answers on another."""

import re
from collections.abc import Sequence

from cranium_cards.tables.fields import columns_of
from cranium_cards.tables.headings import field_named, split_at_headings
from cranium_cards.tables.readers import boards
from cranium_cards.tables.readers.answer_key import heads_answers
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table, filled_columns
from cranium_cards.tables.texts import are_questions

_COUNTED = re.compile(r"(\d{1,5})[.)]? \S")


def joined(tables: Sequence[Table], request: Request) -> Sequence[Table]:
    """With the answers in a column beside their questions, if it is beyond doubt which goes where."""
    filled = [table for table in tables if table.rows]
    keys = [table for table in filled if heads_answers(table.name)]
    if len(keys) != 1 or request.sheets or (request.kind and "answer" not in columns_of(request.kind)):
        return tables
    (key,) = keys
    if board := _board_with(key, filled, request):
        return [board if table.name == board.name else table for table in tables if table is not key]
    others = [table for table in filled if table is not key and _asks(table, request)]
    if len(others) != 1:
        return tables
    (quiz,) = others
    top, asked = split_at_headings(quiz.rows, request)
    key_top, given = split_at_headings(key.rows, request)
    answers = _in_order(asked, given)
    if not answers or key.pictures or _is_a_form(key_top, given):
        return tables
    width = max(len(row.cells) for row in quiz.rows)
    headings = [_with_cell(row, width, Row(0, 0, ["Answer"])) for row in top[-1:]]
    body = (_with_cell(row, width, answer) for row, answer in zip(asked, answers, strict=True))
    whole = quiz._replace(rows=[*top[:-1], *headings, *body]).noted(f"Took the answers from the sheet `{key.name}`.")
    return [whole if table is quiz else table for table in tables if table is not key]


def _board_with(key: Table, tables: Sequence[Table], request: Request) -> Table | None:
    """A board of the same categories, with that of the answers below it."""
    for table in tables:
        if table is not key and len(table.rows) == len(key.rows) and table.rows[0].cells[1:] == key.rows[0].cells[1:]:
            both = table._replace(rows=[*table.rows, *key.rows])
            return (
                both.noted(f"Took the answers from the sheet `{key.name}`.")
                if boards.reshape(both, request, "")
                else None
            )
    return None


def _asks(table: Table, request: Request) -> bool:
    """With no answers of its own."""
    top, body = split_at_headings(table.rows, request)
    fields = {field_named(cell)[0] for row in top[-1:] for cell in row.cells}
    return "answer" not in fields and ("prompt" in fields or are_questions(" ".join(row.cells) for row in body))


def _is_a_form(top: list[Row], body: list[Row]) -> bool:
    """Its column for answers is left for the players, so what is filled in is points or the like."""
    named = {index for row in top[-1:] for index, cell in enumerate(row.cells) if field_named(cell)[0] == "answer"}
    return bool(named) and named.isdisjoint(filled_columns(body))


def _in_order(asked: list[Row], key: list[Row]) -> list[Row]:
    """A row of one cell for each question: by the numbers that both sheets have, or else row by row."""
    columns, in_key, in_quiz = sorted(filled_columns(key)), _numbering(key), _numbering(asked)
    if len(columns) == 1:
        return [row.picked(columns) for row in key] if _are_level(asked, key) else []
    if len(columns) != 2 or in_key is None or in_quiz is None:
        return []
    columns.remove(in_key)
    numbers = [_number(row, in_quiz) for row in asked]
    by_number = {_number(row, in_key): row.picked(columns) for row in key}
    return [by_number.get(number, Row(0, 0, [""])) for number in numbers] if set(by_number) <= set(numbers) else []


def _are_level(asked: list[Row], key: list[Row]) -> bool:
    """Neither sheet shows that it was sorted, and the key is more than a form with its numbers."""
    if len(key) != len(asked) or len({one.number - other.number for one, other in zip(asked, key, strict=True)}) > 1:
        return False
    questions, answers = ([" ".join(filter(None, row.cells)) for row in rows] for rows in (asked, key))
    is_blank = [text.rstrip(".)") for text in answers] == [str(number + 1) for number in range(len(answers))]
    counts = ([int(match[1]) for text in each if (match := _COUNTED.match(text))] for each in (questions, answers))
    return not is_blank and all(numbers == sorted(numbers) for numbers in counts if 2 * len(numbers) > len(key))


def _numbering(rows: list[Row]) -> int | None:
    """The first column that has another number in each row."""
    for index in sorted(filled_columns(rows)):
        numbers = {_number(row, index) for row in rows}
        if len(numbers) == len(rows) and all(map(str.isdecimal, numbers)):
            return index
    return None


def _number(row: Row, index: int) -> str:
    return row.cell(index).rstrip(".)")


def _with_cell(row: Row, index: int, answer: Row) -> Row:
    return row._replace(
        cells=[*row.padded(index), answer.cell(0)],
        spoilt={**row.spoilt, **({index: answer.spoilt[0]} if answer.spoilt else {})},
        struck=(*row.struck, index) if answer.struck else row.struck,
        unshown={**row.unshown, **({index: answer.unshown[0]} if answer.unshown else {})},
    )

"""A quiz board, as in Jeopardy: a category a column, and perhaps the points down its side."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from cranium_cards.tables.headings import field_named, is_aside
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table, filled_columns, with_headings
from cranium_cards.tables.texts import SAMPLE_ROWS, is_long, is_question, is_wording, mostly
from cranium_cards.tables.words import folded

_POINTS = re.compile(r"(?i)[$€£]? ?([1-9]\d{0,2}(?:,?00)?0)(?:[.,]00)? ?(?:[$€£]|pts?|points)?")
_IN_ONE_CELL = re.compile(
    r"(?is)(.+?)\s+\(?(?:answer|ans|a):\s*(.+?)\)?|(.+[?？؟])(?:\s*\n\s*|\s[-–—|=]\s)([^?\n]+)|(.+\?)\s\(([^()]+)\)"
)
_HEADINGS = ("Question", "Answer", "Category")
_MOST_COLUMNS = 40
_MOST_TITLES = 3
_NEARLY_ALL = 0.8

_Pair = tuple[Row, Row | None]  # a row of questions, and that of their answers


def reshape(table: Table, request: Request, file: str) -> Table | None:
    is_told = any(folded(name) not in map(folded, _HEADINGS) for name in request.columns)
    if is_told or request.each_cell or request.has_headings is False or len(table.rows) > SAMPLE_ROWS:
        return None
    top = next((index for index, row in enumerate(table.rows[: _MOST_TITLES + 1]) if any(row.cells[1:])), None)
    if top is None or not (body := table.rows[top + 1 :]):
        return None
    names = table.rows[top]
    has_side = mostly(_is_label(row.cell(0)) for row in body if row.cell(0))
    columns = sorted(filled_columns(body) - ({0} if has_side else set()))
    if not (names.number and 1 < len(columns) < _MOST_COLUMNS and all(map(_is_category, map(names.cell, columns)))):
        return None
    if pairs := _twice(names, body, columns) or _by_points(body, has_side) or _by_turns(body, columns):
        cards = (card for index in columns for card in _of_rows(pairs, index, names.cell(index)))
    elif mostly((_sides(row.cell(at))[1] for row in body for at in columns if row.cell(at)), _NEARLY_ALL):
        cards = (card for index in columns for card in _of_cells(body, index, names.cell(index)))
    else:
        return None
    rows = with_headings(_HEADINGS, cards, file).rows
    note = f"Read it as a board, with its categories in row {names.number}{', and left out its points' * has_side}."
    return table._replace(rows=rows, is_text=False).noted(note)


def _is_label(text: str) -> bool:
    """Points, `Q`, `Answer`, or both."""
    words = _POINTS.sub("", text, count=1).strip(" :-")
    return not words or words.lower() == "a" or field_named(words)[0] in ("prompt", "answer")


def _is_category(name: str) -> bool:
    is_heading = field_named(name)[0] in ("prompt", "answer", "choices", "wrong") or is_aside(name)
    return is_wording(name) and not (is_heading or is_question(name))


def _twice(names: Row, body: list[Row], columns: Sequence[int]) -> list[_Pair]:
    """The same board again below, with the answers."""
    again = [at for at, row in enumerate(body) if all(row.cell(index) == names.cell(index) for index in columns)]
    if len(again) != 1:
        return []
    asked = [row for row in body[: again[0]] if any(row.cells[1:])]  # without the second board's title
    given = body[again[0] + 1 :]
    return list(zip(asked, given, strict=True)) if len(asked) == len(given) and _differ(asked, given, columns) else []


def _by_points(body: list[Row], has_side: bool) -> list[_Pair]:
    """Each value stands beside two rows, or only beside the first of them."""
    values = [""]
    for row in body if has_side else ():
        points = _POINTS.search(row.cell(0))
        values.append(points[1] if points else values[-1] if _is_label(row.cell(0)) else row.cell(0))
    runs = [[row for _, row in run] for _, run in groupby(zip(values[1:], body, strict=False), lambda each: each[0])]
    are_pairs = len(runs) > 1 and all(len(run) == 2 for run in runs[:-1]) and len(runs[-1]) < 3
    pairs = [(run[0], run[1] if run[1:] else None) for run in runs] if are_pairs else []
    columns = sorted(filled_columns(body) - {0})
    return pairs if pairs and _differ(body[::2], body[1::2], columns) else []


def _by_turns(body: list[Row], columns: Sequence[int]) -> list[_Pair]:
    """Just one row of each two asks, and always the same."""
    asking = [mostly(is_question(text) for at in columns if (text := row.cell(at))) for row in body]
    take_turns = len(body) > 3 and asking[0] != asking[1] and asking == asking[:2] * (len(body) // 2)
    return list(zip(body[::2], body[1::2], strict=True)) if take_turns else []


def _differ(asked: Sequence[Row], given: Sequence[Row], columns: Sequence[int]) -> bool:
    """Unlike two rows of cards that are worth the same."""
    sides = [[text for row in rows for at in columns if (text := row.cell(at))] for rows in (asked, given)]
    are_asked, are_long = ([mostly(map(test, side)) for side in sides] for test in (is_question, is_long))
    return are_asked[0] != are_asked[1] or (are_long == [True, False] and not any(are_asked))


def _of_rows(pairs: Sequence[_Pair], index: int, category: str) -> Iterator[Row]:
    for asked, given in pairs:
        answer = given.cell(index) if given else ""
        flaws = [row.spoilt[index] for row in (asked, given) if row and index in row.spoilt]
        if asked.cell(index) or answer or flaws:
            card = _card(asked, index, asked.cell(index), answer, category)
            yield card._replace(spoilt={1: flaws[0]}) if flaws else card


def _of_cells(body: Sequence[Row], index: int, category: str) -> Iterator[Row]:
    for row in body:
        if row.cell(index) or index in row.spoilt:
            yield _card(row, index, *_sides(row.cell(index)), category)


def _sides(cell: str) -> tuple[str, str]:
    match = _IN_ONE_CELL.fullmatch(cell) if len(cell) < 2000 else None
    question, answer = filter(None, match.groups()) if match else (cell, "")
    return question, answer


def _card(row: Row, index: int, *cells: str) -> Row:
    return row.picked([index])._replace(cells=list(cells), origins=[index] * len(cells))

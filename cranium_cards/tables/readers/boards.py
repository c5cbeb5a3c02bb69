"""A quiz board, as in Jeopardy: a category a column, and perhaps the points down its side."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cranium_cards.problems import Place
from cranium_cards.tables.headings import field_named, is_aside
from cranium_cards.tables.readers.board_levels import POINTS, Level, has_side, levels_of
from cranium_cards.tables.request import GUESSED_COLUMNS, Request
from cranium_cards.tables.table import Row, Table, filled_columns, with_headings
from cranium_cards.tables.texts import SAMPLE_ROWS, is_long, is_question, is_wording, mostly
from cranium_cards.tables.unknown_headings import names_a_side
from cranium_cards.tables.words import folded, meaning

_HEADINGS = ("Question", "Answer", "Category")
_IN_ONE_CELL = re.compile(
    r"""(?isx) (.+?\S) \s++ \((?:answer|ans|a): \s*+ (.+) \)  # a label in brackets
      | (.+?\S) \s++ (?:answer|ans|a): \s*+ (.+)
      | ([^\n]*\S) [ ]*+ \n \s*+ ([^\n]+)                     # two lines
      | (.+[?？؟]) \s[-–—|=]\s ([^?\n]+) | (.+\?) \s \(([^()]+)\)
      | (.+) \s \(([^()]+\?)\) | ([^?]+?) [ ]?[;|][ ]? ([^;|]+\?)  # a clue, and then its question
    """
)
_WORTH = re.compile(rf"{POINTS.pattern}(?:: | [-–] |\s*\n)")
_MOST_COLUMNS = 40
_MOST_TITLES = 3
_NEARLY_ALL = 0.8
_LONGEST_CELL = 2000


class _Square(NamedTuple):
    row: Row
    column: int
    question: str
    answer: str
    category: str


def reshape(table: Table, request: Request, file: str) -> Table | None:
    is_told = any(folded(name) not in map(folded, _HEADINGS) for name in request.columns)
    if is_told or request.each_cell or request.has_headings is False or len(table.rows) > SAMPLE_ROWS:
        return None
    top = next((index for index, row in enumerate(table.rows[: _MOST_TITLES + 1]) if any(row.cells[1:])), None)
    if top is None or not table.rows[top].number or not (body := table.rows[top + 1 :]):
        return None
    names, is_scored = table.rows[top], has_side(body)
    columns = sorted(filled_columns(body) - ({0} if is_scored else set()))
    columns = [index for index in columns if field_named(names.cell(index))[0] != "notes"]
    is_beside = len(columns) > 3 and all(field_named(names.cell(index)) == ("answer", "") for index in columns[1::2])
    columns = columns[::2] if is_beside else columns
    is_plain = is_beside or (is_scored and body[0].cell(0).partition(".")[0] != "1")  # or the side only counts the rows
    if not (1 < len(columns) < _MOST_COLUMNS and _are_categories(list(map(names.cell, columns)), is_plain)):
        return None
    levels = levels_of(names, body) if is_scored else _unscored_levels(names, body, columns)
    if is_beside:
        squares = list(_beside(levels, columns))
    else:
        squares = _below(_twice(levels), columns) or _within(levels, columns)
    if not squares:
        return None
    rows = with_headings(_HEADINGS, map(_card, squares), file).rows
    note = f"Read it as a board, with its categories in row {names.number}{', and left out its points' * is_scored}."
    board = table._replace(rows=rows, is_text=False).noted(note)
    doubt = _doubt(squares, is_plain)
    return board.doubted(GUESSED_COLUMNS.at(Place(file, names.line), doubt)) if doubt else board


def _are_categories(names: Sequence[str], is_plain: bool) -> bool:
    """With no points to show a board, two columns are more often a phrase and its translation."""
    fields = ("prompt", "answer", "choices", "wrong", *(() if is_plain else ("text",)))
    are_headings = any(field_named(name)[0] in fields for name in names) or mostly(map(is_aside, names), 0.3)
    are_names = all(names) and mostly(is_wording(name) and not is_question(name) for name in names)
    are_enough = is_plain or names[2:] or all(meaning("groups", name) == "group" for name in names)
    return bool(are_names and are_enough) and not are_headings and not all(map(names_a_side, names))


def _unscored_levels(names: Row, body: Sequence[Row], columns: Sequence[int]) -> list[Level]:
    """Two rows each, if just one of every two asks, and always the same."""
    asking = [mostly(is_question(text) for at in columns if (text := row.cell(at))) for row in body]
    if len(body) > 3 and asking[0] != asking[1] and asking == asking[:2] * (len(body) // 2):
        return [Level(names, "", [*pair]) for pair in zip(body[::2], body[1::2], strict=True)]
    rows = [row for row in body if any(row.cells[1:]) or is_question(row.cell(0))]  # without a second board's title
    again = [index for index, row in enumerate(rows) if row.cells == names.cells]
    if len(again) == 1 and 2 * again[0] + 1 == len(rows):
        return [Level(names, "", [*pair]) for pair in zip(rows[: again[0]], rows[again[0] + 1 :], strict=True)]
    return [Level(names, "", [row]) for row in body]


def _twice(levels: list[Level]) -> list[Level]:
    """The same board again below, with the answers."""
    asked, given = levels[: len(levels) // 2], levels[len(levels) // 2 :]
    keys = [[(level.names.cells[1:], level.points) for level in half] for half in (asked, given)]
    if keys[0] != keys[1] or not all(level.points and len(level.rows) == 1 for level in levels):
        return levels
    return [one._replace(rows=one.rows + other.rows) for one, other in zip(asked, given, strict=True)]


def _filled(levels: Sequence[Level], columns: Sequence[int]) -> Iterator[tuple[Level, int]]:
    """Category by category."""
    for names in {id(level.names): level.names for level in levels}.values():
        for index in columns:
            for level in levels:
                if level.names is names and any(row.cell(index) or index in row.spoilt for row in level.rows):
                    yield level, index


def _beside(levels: Sequence[Level], columns: Sequence[int]) -> Iterator[_Square]:
    for level, index in _filled(levels, columns):
        for row in level.rows:
            checked = _with_flaw(row, index, row.spoilt.get(index + 1))
            yield _Square(checked, index, row.cell(index), row.cell(index + 1), level.names.cell(index))


def _below(levels: Sequence[Level], columns: Sequence[int]) -> list[_Square]:
    if not mostly(len(level.rows) == 2 for level in levels) or any(level.rows[2:] for level in levels):
        return []
    squares = []
    for level, index in _filled(levels, columns):
        asked, given, *_ = (*level.rows, Row(0, 0, []))
        checked = _with_flaw(asked, index, given.spoilt.get(index))
        squares.append(_Square(checked, index, asked.cell(index), given.cell(index), level.names.cell(index)))
    return squares if _differ(squares) else []


def _with_flaw(row: Row, index: int, of_answer: str | None) -> Row:
    return row._replace(spoilt={index: of_answer}) if of_answer else row


def _differ(squares: Sequence[_Square]) -> bool:
    """Unlike two rows of cards that are worth the same."""
    sides = [each.question for each in squares], [each.answer for each in squares]
    are_asked, are_long = ([mostly(map(test, side)) for side in sides] for test in (is_question, is_long))
    return are_asked[0] != are_asked[1] or (are_long == [True, False] and not any(are_asked))


def _within(levels: Sequence[Level], columns: Sequence[int]) -> list[_Square]:
    cells = [(row, index, level.names.cell(index)) for level, index in _filled(levels, columns) for row in level.rows]
    texts = [row.cell(index) for row, index, _ in cells]
    if mostly(map(_WORTH.match, texts), _NEARLY_ALL):
        texts = [text[worth.end() :] if (worth := _WORTH.match(text)) else text for text in texts]
    squares = [_Square(row, at, *_sides(text), name) for (row, at, name), text in zip(cells, texts, strict=True)]
    return squares if mostly((each.answer for each in squares), _NEARLY_ALL) and _differ(squares) else []


def _sides(cell: str) -> tuple[str, str]:
    match = _IN_ONE_CELL.fullmatch(cell) if len(cell) < _LONGEST_CELL else None
    question, answer = filter(None, match.groups()) if match else (cell, "")
    return question, answer


def _card(square: _Square) -> Row:
    cells = [square.question, square.answer, square.category]
    return square.row.picked([square.column])._replace(cells=cells, origins=[square.column] * len(cells))


def _doubt(squares: Sequence[_Square], is_plain: bool) -> str:
    confirm = f"or if it is right, --ignore {GUESSED_COLUMNS.id}"
    if mostly((is_question(each.answer) and len(each.answer) > 2 * len(each.question) for each in squares), 0.7):
        swap = "--map Question=answer --map Answer=prompt"
        return f"what asks was taken for the answer, as in Jeopardy; if it is the question, give {swap}; {confirm}"
    what = "it was taken for a board of questions with their answers"
    return "" if is_plain else f"{what}; if each cell is a card, give --each-cell; {confirm}"

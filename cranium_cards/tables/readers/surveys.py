"""Questions with the answers that people gave, and how many gave each, as in Family Feud. All are right."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from cranium_cards.tables.headings import field_named, find_headings
from cranium_cards.tables.readers.outline import without_bullet
from cranium_cards.tables.readers.plain_list import filled
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table, filled_columns, with_headings
from cranium_cards.tables.texts import SAMPLE_ROWS, are_questions, mostly
from cranium_cards.tables.words import meaning

FORMAT = "questions with survey answers"
NOTE = "Took each question's answers for those of a survey, and kept them all, with their points."

_POINTS = re.compile(r"(\d{1,3})(?:\.0)? ?%?")
_SCORED = re.compile(r"(?i)(.*?[^\s,;:|=–—(\[-])[\s,;:|=–—(\[-]{1,5}(\d{1,3}) ?(?:%|pts|points)?[)\]]?")
_WORD = re.compile(r"[^\W\d_]{2}|[^\0-\u2fff]")  # not a number, nor the letter of a choice
_LONGEST_LINE = 200
_USUAL_TOTALS = range(40, 106)  # of 100 people, some gave answers that are not listed
_MOST_COLUMNS = 60

Scored = list[tuple[str, int]]


def scored(texts: Sequence[object], points: Sequence[object]) -> Scored:
    """Empty unless each answer has its points."""
    pairs = [(text, _POINTS.fullmatch(str(each))) for text, each in zip(texts, points, strict=True) if text]
    return [(str(text), int(match[1])) for text, match in pairs if match] if all(match for _, match in pairs) else []


def are_surveyed(questions: Sequence[Scored]) -> bool:
    """The points fall, and nearly add up to 100. A test's are the same for each question, or go to one answer."""
    points = [tuple(each for _, each in answers) for answers in questions[:SAMPLE_ROWS]]
    fall = (each[1:] and each[1] and all(one >= other for one, other in pairwise(each)) for each in points)
    are_varied = len(set(points)) > max(1, len(points) / 2)
    are_words = mostly(_WORD.search(text) for answers in questions[:SAMPLE_ROWS] for text, _ in answers)
    return are_varied and are_words and mostly(fall, 0.8) and mostly(sum(each) in _USUAL_TOTALS for each in points)


def as_answer(answers: Scored) -> str:
    return " / ".join(f"{text} ({points})" for text, points in answers)


def read(lines: Sequence[str], file: str) -> Table | None:
    if not are_surveyed([answers for _, answers in _typed(lines[:SAMPLE_ROWS])]):
        return None
    rows = (row._replace(cells=[*row.cells, as_answer(answers)]) for row, answers in _typed(lines))
    return with_headings(("Question", "Answer"), rows, file)._replace(is_joined=True, note=NOTE)


def _typed(lines: Sequence[str]) -> list[tuple[Row, Scored]]:
    questions: list[tuple[Row, Scored]] = []
    for line in filled(lines):
        text = without_bullet(line.text)
        is_first = bool(questions) and not questions[-1][1]
        match = _SCORED.fullmatch(text) if questions and len(text) < _LONGEST_LINE else None
        if match and (is_first or not line.is_set_off):
            questions[-1][1].append((match[1], int(match[2])))
        else:
            questions.append((Row(line.number, line.number, [text]), []))
    return questions


def reshape(table: Table, request: Request, file: str) -> Table | None:
    """Of a table in which a column of points follows each answer's."""
    top = find_headings(table.rows, request)
    body = table.rows[0 if top is None else top + 1 :]
    width = max((len(row.cells) for row in body), default=0)
    if request.answers or not 4 < width < _MOST_COLUMNS:
        return None
    sample = body[:SAMPLE_ROWS]
    for start in range(1, width - 3):
        columns = _pairs_from(start, sample, width)
        if columns[2:] and are_surveyed([_in_cells(row, columns) for row in sample]):
            break
    else:
        return None
    names = table.rows[top] if top is not None else Row(0, 1, [*[""] * (start - 1), "Question"])
    is_all = max(filled_columns(sample)) in columns and are_questions(row.cell(start - 1) for row in sample)
    if top is None and not is_all:
        return None
    others = {field_named(names.cell(index))[0] for index in range(width) if index not in columns}
    if others & {"answer", "wrong"} or any(name != "Answer" and to == "answer" for name, to in request.columns.items()):
        return None  # the points only tell how many chose each
    if any(request.maps(names.cell(index), index) for index in columns if names.cell(index) != "Answer"):
        return None
    rows = [*table.rows[: top or 0], names.merged(columns, "Answer")]
    for row in body:
        answers = _in_cells(row, columns)
        flaw = "an answer has no points; fill them in" if any(map(row.cell, columns)) and not answers else ""
        rows.append(row.merged(columns, as_answer(answers))._replace(flaw=row.flaw or flaw))
    return table._replace(rows=rows, is_joined=True, is_text=False).noted(NOTE)


def _pairs_from(start: int, rows: Sequence[Row], width: int) -> range:
    end = start
    while end + 1 < width:
        points = [row.cell(end + 1) for row in rows if row.cell(end)]
        if points and not mostly(map(_POINTS.fullmatch, points)):
            break
        end += 2
    return range(start, end)


def _in_cells(row: Row, columns: range) -> Scored:
    return scored(list(map(row.cell, columns[::2])), list(map(row.cell, columns[1::2])))


def join_scored_answers(records: Sequence[dict[str, Any]]) -> bool:
    """Of JSON or YAML. False if they are not a survey's, and stay as they are."""
    keys = [key for key in records[0] if field_named(key)[0] in ("answer", "choices")] if records else []
    if len(keys) != 1 or not are_surveyed([_in_entries(record.get(keys[0])) for record in records[:SAMPLE_ROWS]]):
        return False
    for record in records:
        given = record.pop(keys[0], None)
        record["answer"] = as_answer(_in_entries(given)) or given
    return True


def _in_entries(entries: Any) -> Scored:
    """As in `{"Emu": 40}`, `[["Emu", 40]]` and `[{"text": "Emu", "points": 40}]`."""
    if isinstance(entries, dict):
        return scored(list(entries), list(entries.values()))
    pairs = [_text_and_points(entry) for entry in entries] if isinstance(entries, list) else []
    return scored(*zip(*pairs, strict=True)) if pairs and all(len(pair) == 2 for pair in pairs) else []


def _text_and_points(entry: Any) -> list[Any]:
    if not isinstance(entry, dict):
        return entry if isinstance(entry, list) else []
    texts = [entry[key] for key in entry if field_named(key)[0] in ("text", "answer") or meaning("names", key)]
    points = [entry[key] for key in entry if meaning("scores", key)]
    return [] if any(meaning("marks", key) for key in entry if key != "answer") else [*texts[:1], *points[:1]]

"""Takes off what another program put in every row: a word for an empty cell, a question's points, or quotes."""

import re
from collections.abc import Callable, Sequence

from cranium_cards.tables.headings import field_named, split_at_headings
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import SAMPLE_ROWS, are_questions, mostly
from cranium_cards.wording import count

_NOTHING = frozenset(("NULL", "null", "NaN", "nan", "\\N"))
_WORTH = r"[(\[]\d{1,3}(?:\.\d+)? ?(?:points?|pts?|marks?)\.?[)\]]"
_POINTS = re.compile(rf"(?i)^{_WORTH}\s*(?=\S)|(?<=\S)\s?{_WORTH}$")
_QUOTED = re.compile(r"^'((?:[^']|(?<=\w)'(?=\w))+)'$")
_FEWEST_ROWS = 3
_MOST_COLUMNS = 60


def mend(table: Table, request: Request, file: str) -> Table:
    above, body = split_at_headings(table.rows, request)
    if len(body) < _FEWEST_ROWS or request.markup == "keep":
        return table
    columns = range(min(len(body[0].cells), _MOST_COLUMNS))
    # Among other cells, NULL may well be an answer.
    empty = [at for at in columns if columns[1:] and all(row.cell(at) in _NOTHING for row in body)]
    if empty := [at for at in empty if not _is_wanted(above[-1].cell(at) if above else "", at, request)]:
        table = table.noted(f"Left out {count(len(empty), 'column')} with only {body[0].cell(empty[0])}.")
        above, body = (_changed(rows, empty, lambda _: "") for rows in (above, body))
    if scored := [at for at in columns if _have_points([row.cell(at) for row in body[:SAMPLE_ROWS]])]:
        table = table.noted("Took the points off the questions; --markup keep leaves them.")
        body = _changed(body, scored, lambda cell: _POINTS.sub("", cell.strip()))
    if quoted := [at for at in columns if _are_quoted([row.cell(at) for row in body[:SAMPLE_ROWS]])]:
        table = table.noted("Took the single quotes off the questions; --markup keep leaves them.")
        body = _changed(body, quoted, lambda cell: _QUOTED.sub(r"\1", cell.strip()))
    return table._replace(rows=[*above, *body])


def _is_wanted(heading: str, index: int, request: Request) -> bool:
    """A card's back may be empty, but not its answer."""
    is_answer = field_named(heading)[0] == "answer" and not heading.lower().startswith("back")
    return is_answer or request.maps(heading, index)


def _have_points(texts: Sequence[str]) -> bool:
    return mostly(map(_POINTS.search, texts), 0.8) and are_questions(_POINTS.sub("", text) for text in texts)


def _are_quoted(texts: Sequence[str]) -> bool:
    """Lines from a film may each stand in quotes, but few of those ask."""
    return all(map(_QUOTED.match, texts)) and are_questions((text[1:-1] for text in texts), 0.7)


def _changed(rows: Sequence[Row], columns: Sequence[int], change: Callable[[str], str]) -> list[Row]:
    return [
        row._replace(cells=[change(cell) if index in columns else cell for index, cell in enumerate(row.cells)])
        for row in rows
    ]

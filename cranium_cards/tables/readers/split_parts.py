"""One part of a card that a table spreads over columns: its clues, its right letters, or an answer and its unit."""

import re
from collections.abc import Sequence

from cranium_cards.problems import Place
from cranium_cards.tables.headings import field_named, split_at_headings
from cranium_cards.tables.request import GUESSED_COLUMNS, Request
from cranium_cards.tables.table import ROWS_TO_HEADINGS, Row, Table
from cranium_cards.tables.texts import SAMPLE_ROWS, are_choice_letters, is_words
from cranium_cards.tables.words import meaning
from cranium_cards.wording import excerpt, like_others

_CLUE = re.compile(r"(?i)clue[ _#]{0,2}\d")
_AMOUNT = re.compile(r"[-−~]?\d[\d.,' ]*")
_CURRENCIES = ("$", "£")
_NO_UNIT = ("-", "–", "—", "n/a", "none")
_MOST_COLUMNS = 60
_SOME = 0.4  # of the rows that have a unit


def mend(table: Table, request: Request, file: str) -> Table:
    return _with_units(_with_joined_keys(_with_joined_clues(table, request), request), request, file)


def _with_joined_keys(table: Table, request: Request) -> Table:
    """A template may have room for as many right letters as choices, each under the same heading."""
    above, body = split_at_headings(table.rows, request)
    names = [cell.strip() for row in above[-1:] for cell in row.cells[:_MOST_COLUMNS]]
    keys = [index for index, name in enumerate(names) if field_named(name)[0] == "answer"]
    has_choices = sum(field_named(name)[0] == "choices" for name in names) > 1
    if request.columns or not (has_choices and keys[1:]) or len({names[index] for index in keys}) > 1:
        return table
    if not are_choice_letters([text for row in body[:SAMPLE_ROWS] for text in map(row.cell, keys) if text]):
        return table
    rows = (row.merged(keys, ",".join(dict.fromkeys(filter(None, map(row.cell, keys))))) for row in body)
    return table._replace(rows=[*above[:-1], above[-1].merged(keys, names[keys[0]]), *rows])


def _with_joined_clues(table: Table, request: Request) -> Table:
    for top, row in enumerate(table.rows[:ROWS_TO_HEADINGS] if not request.columns else ()):
        names = [cell.strip() for cell in row.cells[:_MOST_COLUMNS]]
        if len(clues := [index for index, name in enumerate(names) if _CLUE.fullmatch(name)]) < 2:
            continue
        fields = {field_named(name)[0] for name in names}
        if fields & {"prompt", "text", "choices", "wrong"} or request.has_headings is False:
            break
        labels = [name if "answer" in fields or not meaning("labels", name) else "Answer" for name in names]
        headings = row._replace(cells=[*labels, *row.cells[_MOST_COLUMNS:]]).merged(clues, "Clue")
        rows = (each.merged(clues, "\n".join(filter(None, map(each.cell, clues)))) for each in table.rows[top + 1 :])
        joined = table._replace(rows=[*table.rows[:top], headings, *rows])
        return joined.noted(f"Made one question of the {len(clues)} clues in each row.")
    return table


def _with_units(table: Table, request: Request, file: str) -> Table:
    above, body = split_at_headings(table.rows, request)
    names = [cell.strip() for row in above[-1:] for cell in row.cells[:_MOST_COLUMNS]]
    fields = [field_named(name)[0] for name in names]
    if fields.count("answer") != 1 or "choices" in fields or "wrong" in fields:
        return table
    answer = fields.index("answer")
    unit = names[answer + 1] if names[answer + 1 :] else ""
    if not meaning("units", unit) or request.maps(unit, answer + 1):
        return table
    filled = [row for row in body if row.cell(answer) and _unit_in(row, answer)]
    amounts = [_unit_in(row, answer) for row in filled[:SAMPLE_ROWS] if _AMOUNT.fullmatch(row.cell(answer))]
    enough = _SOME * len(filled[:SAMPLE_ROWS])
    if sum(bool(meaning("measures", text)) for text in amounts) <= enough:  # a course has units too
        may_measure = sum(text.islower() and is_words(text) for text in amounts) > enough
        return _doubted(table, filled if may_measure else [], answer, file)
    headings = above[-1].merged([answer, answer + 1], names[answer])
    joined = table._replace(rows=[*above[:-1], headings, *(_with_unit(row, answer) for row in body)])
    strays = [row for row in filled if not _is_measured(row, answer)]
    return _doubted(joined.noted(f"Put {excerpt(unit)} after each answer."), strays, answer, file)


def _doubted(table: Table, left_off: Sequence[Row], answer: int, file: str) -> Table:
    if not left_off:
        return table
    row, others = left_off[0], like_others(len(left_off), "other")
    what = f"{excerpt(_unit_in(row, answer))}{others} was left off the answer {excerpt(row.cell(answer))}"
    cure = f"if it is its unit, move it into the answer's cell; or if that is right, give --ignore {GUESSED_COLUMNS.id}"
    return table.doubted(GUESSED_COLUMNS.at(Place(file, row.line), f"{what}; {cure}"))


def _unit_in(row: Row, answer: int) -> str:
    unit = row.cell(answer + 1)
    return "" if unit.lower() in _NO_UNIT else unit


def _is_measured(row: Row, answer: int) -> bool:
    return any(map(str.isnumeric, row.cell(answer))) or bool(meaning("measures", _unit_in(row, answer)))


def _with_unit(row: Row, answer: int) -> Row:
    amount, unit = row.cell(answer), _unit_in(row, answer) if _is_measured(row, answer) else ""
    if amount.endswith(f" {unit}") or (unit in (*_CURRENCIES, "%") and unit in amount):
        unit = ""
    text = unit + amount if unit in _CURRENCIES else amount + unit if unit == "%" else f"{amount} {unit}"
    return row.merged([answer, answer + 1], text.strip() if amount else "")

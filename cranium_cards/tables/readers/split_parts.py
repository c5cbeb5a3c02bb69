"""One part of a card that a table spreads over columns: a question's clues, or an answer and its unit."""

import re
from collections.abc import Sequence

from cranium_cards.problems import Place
from cranium_cards.tables.headings import field_named, split_at_headings
from cranium_cards.tables.request import GUESSED_COLUMNS, Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import SAMPLE_ROWS, is_grouping, mostly
from cranium_cards.tables.words import meaning
from cranium_cards.wording import excerpt

_CLUE = re.compile(r"(?i)clue[ _#]{0,2}\d")
_AMOUNT = re.compile(r"[-−~]?\d[\d.,' ]*")
_CURRENCIES = ("$", "£")
_LONGEST_SYMBOL = 3  # as in MHz
_MOST_COLUMNS = 60


def mend(table: Table, request: Request, file: str) -> Table:
    above, body = split_at_headings(table.rows, request)
    names = [cell.strip() for row in above[-1:] for cell in row.cells[:_MOST_COLUMNS]]
    fields = [field_named(name)[0] for name in names]
    if fields.count("answer") != 1 or "choices" in fields or "wrong" in fields:
        return table
    answer = fields.index("answer")
    clues = [index for index, name in enumerate(names) if _CLUE.fullmatch(name)]
    if clues[1:] and "prompt" not in fields and not any(request.maps(names[index], index) for index in clues):
        rows = (row.merged(clues, "\n".join(filter(None, map(row.cell, clues)))) for row in body)
        joined = table._replace(rows=[*above[:-1], above[-1].merged(clues, "Clue"), *rows])
        return joined.noted(f"Made one question of the {len(clues)} clues in each row.")
    unit = names[answer + 1] if names[answer + 1 :] else ""
    if not meaning("units", unit) or request.maps(unit, answer + 1) or not _have_units(body[:SAMPLE_ROWS], answer):
        return table
    headings = above[-1].merged([answer, answer + 1], names[answer])
    joined = table._replace(rows=[*above[:-1], headings, *(_with_unit(row, answer) for row in body)])
    units = [text for row in body[:SAMPLE_ROWS] if len(text := row.cell(answer + 1)) > _LONGEST_SYMBOL]
    if not (units and is_grouping(units)):
        return joined.noted(f"Put {excerpt(unit)} after each answer.")
    what = f"words such as {excerpt(units[0])} were put after the answers, as their units"
    cure = f"if they are a course's units, give --map {answer + 2}=category; or if not, --ignore {GUESSED_COLUMNS.id}"
    return joined.doubted(GUESSED_COLUMNS.at(Place(file), f"{what}; {cure}"))


def _have_units(rows: Sequence[Row], answer: int) -> bool:
    """Beside amounts, and not with a capital or a number, as the units of a course are."""
    pairs = [(row.cell(answer), unit) for row in rows if (unit := row.cell(answer + 1))]
    are_units = (not unit[0].isdecimal() and (len(unit) <= _LONGEST_SYMBOL or not unit.istitle()) for _, unit in pairs)
    return mostly((_AMOUNT.fullmatch(amount) for amount, _ in pairs), 0.7) and mostly(are_units)


def _with_unit(row: Row, answer: int) -> Row:
    amount, unit = row.cell(answer), row.cell(answer + 1)
    if not (amount and any(sign not in "-–—" for sign in unit)):
        return row.merged([answer, answer + 1], amount) if unit else row
    text = unit + amount if unit in _CURRENCIES else amount + unit if unit == "%" else f"{amount} {unit}"
    return row.merged([answer, answer + 1], text)

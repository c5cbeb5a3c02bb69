"""A table whose choices are lettered in another script, in their headings or their cells. They get Latin letters."""

import re
from collections.abc import Collection, Mapping

from cranium_cards.tables.cells import Listed, json_list
from cranium_cards.tables.headings import field_named, split_at_headings
from cranium_cards.tables.readers.lettering import FOREIGN_LETTER, latin_for
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import mostly

_LETTERED = re.compile(rf"({FOREIGN_LETTER})(?:\) ?|\. )(?=\S)")
_SAMPLE_ROWS = 20


def mend(table: Table, request: Request, file: str) -> Table:
    above, body = split_at_headings(table.rows, request)
    names = [cell.strip().lower() for row in above[-1:] for cell in row.cells]
    answers = {index for index, name in enumerate(names) if field_named(name)[0] == "answer"}
    latin = latin_for(names)
    are_keys = latin and mostly((row.cell(index).lower() in latin for row in body for index in answers), 0.8)
    if are_keys and not any(name.lower() in latin for name in request.columns):
        headings = _changed(above[-1], {}, latin, range(len(names)))
        return table._replace(rows=[*above[:-1], headings, *(_changed(row, {}, latin, answers) for row in body)])
    if request.markup == "keep" or not mostly((_relettered(row)[0] for row in body[:_SAMPLE_ROWS]), 0.7):
        return table
    rows = (_changed(row, *_relettered(row), answers or range(len(row.cells))) for row in body)
    return table._replace(rows=[*above, *rows])


def _relettered(row: Row) -> tuple[dict[str, str], dict[str, str]]:
    """Each choice with its Latin letter, and that for each letter. Out of the alphabet's order, they are initials."""
    texts = dict.fromkeys(
        text for cell in row.cells if not cell.isascii() for text in json_list(cell) or [cell.strip()]
    )
    lettered = [letter for text in texts if (letter := _LETTERED.match(text))]
    letters = "".join(letter[1] for letter in lettered)
    latin = latin_for(letters)
    alphabet = "".join(latin)
    runs = (case(alphabet[:size]) for size in range(len(alphabet), 1, -1) for case in (str.lower, str.upper))
    if not (run := next((each for each in runs if each in letters), "")):
        return {}, {}
    choices = lettered[letters.index(run) :][: len(run)]
    return {each.string: f"{latin[each[1].lower()]}) {each.string[each.end() :]}" for each in choices}, latin


def _changed(row: Row, choices: Mapping[str, str], latin: Mapping[str, str], keys: Collection[int]) -> Row:
    def changed(index: int, cell: str) -> str:
        if texts := choices and json_list(cell):
            return Listed.of(choices.get(text, text) for text in texts)
        return choices.get(cell.strip()) or (index in keys and latin.get(cell.strip().lower())) or cell

    return row._replace(cells=[changed(index, cell) for index, cell in enumerate(row.cells)])

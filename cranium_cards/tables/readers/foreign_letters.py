"""A table whose choices are lettered in another script, in their headings or their cells. They get Latin letters."""

import re
from collections.abc import Mapping

from cranium_cards.tables.cells import Listed, json_list
from cranium_cards.tables.headings import field_named, find_headings
from cranium_cards.tables.readers.lettering import FOREIGN_LETTER, latin_for
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import mostly

_LETTERED = re.compile(rf"({FOREIGN_LETTER})(?:\) ?|\. )(?=\S)")
_SAMPLE_ROWS = 20


def mend(table: Table, request: Request, file: str) -> Table:
    top = find_headings(table.rows, request)
    start = 0 if top is None else top + 1
    above, body = table.rows[:start], table.rows[start:]
    names = [cell.strip().lower() for row in above[-1:] for cell in row.cells]
    answers = {index for index, name in enumerate(names) if field_named(name)[0] == "answer"}
    latin = latin_for(names)
    are_keys = latin and mostly((row.cell(index).lower() in latin for row in body for index in answers), 0.8)
    if are_keys and not any(name.lower() in latin for name in request.columns):
        headings = _in_latin(above[-1], latin, {*range(len(names))})
        return table._replace(rows=[*above[:-1], headings, *(_in_latin(row, latin, answers) for row in body)])
    found = [latin_for(letters) if letters[1:] else {} for letters in map(_letters, body[:_SAMPLE_ROWS])]
    if request.markup == "keep" or not mostly(found):
        return table
    latin = next(filter(None, found))
    return table._replace(rows=[*above, *(_in_latin(row, latin, {*range(len(row.cells))}) for row in body)])


def _letters(row: Row) -> list[str]:
    """One alone may be an initial."""
    texts = (text for cell in row.cells if not cell.isascii() for text in json_list(cell) or [cell.strip()])
    return [letter[1] for text in texts if (letter := _LETTERED.match(text))]


def _in_latin(row: Row, latin: Mapping[str, str], places: set[int]) -> Row:
    def changed(text: str) -> str:
        if (letter := _LETTERED.match(text)) and letter[1].lower() in latin:
            return f"{latin[letter[1].lower()]}) {text[letter.end() :]}"
        return latin.get(text.lower(), text)

    def in_cell(cell: str) -> str:
        texts = json_list(cell)
        return Listed.of(map(changed, texts)) if texts else changed(cell.strip())

    return row._replace(cells=[in_cell(cell) if index in places else cell for index, cell in enumerate(row.cells)])

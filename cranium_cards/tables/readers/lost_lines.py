"""Whatever shape a text is read in, none of its questions may go missing without a word."""

import re
from collections.abc import Sequence

from cranium_cards.tables.cells import json_list
from cranium_cards.tables.readers.titles import TRUE_OR_FALSE
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.words import folded

_LAST_WORD = re.compile(r"(\w{2,4})[^\w\s:?？؟]{0,3}\s?[?？؟](?!\w)")
_FLAW = "it has a question, but is no part of a card; write it as the others are, or delete it"


def with_lost_questions(table: Table, lines: Sequence[str]) -> Table:
    """Each as a bad row."""
    cells = (cell for row in table.rows for cell in (*row.cells, row.groups))
    texts = (text for cell in cells for text in json_list(cell) or [cell])
    kept = {word for text in texts for word in _last_words(text)}
    flawed = {row.line for row in table.rows if row.flaw}
    lost = [
        Row(number, number, [], _FLAW)
        for number, line in enumerate(lines, 1)
        if number not in flawed and not kept.issuperset(_last_words(line)) and folded(line) != TRUE_OR_FALSE
    ]
    return table._replace(rows=[*table.rows, *lost])


def _last_words(text: str) -> list[str]:
    """Only their ends, as bold type or a label may have been taken off the start."""
    return _LAST_WORD.findall(text) if "?" in text or "？" in text or "؟" in text else []

"""Questions that each start with their subject, as in `History: Who was the first emperor?`. It becomes a tag."""

import re

from cranium_cards.tables.cells import Listed, json_list
from cranium_cards.tables.headings import split_at_headings
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import SAMPLE_ROWS, are_questions, mostly
from cranium_cards.tables.words import meaning

_LEAD = re.compile(r"(?s)([^:?\n]{2,30}): (\S.*)")
_BETWEEN_SUBJECTS = re.compile(r"[&/,]| and ")
_FEWEST_ROWS = 3
_MOST_COLUMNS = 3  # before the questions' own


def mend(table: Table, request: Request, file: str) -> Table:
    """Only a usual subject: `Translate:` and `Macbeth:` are a part of the question."""
    above, body = split_at_headings(table.rows, request)
    for index in range(_MOST_COLUMNS) if len(body) >= _FEWEST_ROWS and request.markup != "keep" else ():
        leads = [_LEAD.fullmatch(row.cell(index)) for row in body[:SAMPLE_ROWS]]
        are_subjects = mostly(leads, 0.8) and mostly(lead and _is_subject(lead[1]) for lead in leads)
        if are_subjects and are_questions(lead[2] for lead in leads if lead):
            note = "Made a tag of the subject before each question; --markup keep leaves it."
            return table._replace(rows=[*above, *(_tagged(row, index) for row in body)]).noted(note)
    return table


def _is_subject(name: str) -> bool:
    """As `Science & Nature` is, and `Name the music` is not."""
    return all(meaning("subjects", part) for part in _BETWEEN_SUBJECTS.split(name))


def _tagged(row: Row, index: int) -> Row:
    if not (lead := _LEAD.fullmatch(row.cell(index))):
        return row
    return row.merged([index], lead[2])._replace(groups=Listed.of([*(json_list(row.groups) or ()), lead[1]]))

"""Whether a first row is one of headings, though none of them names a field."""

import re
from collections.abc import Sequence

from cranium_cards.tables.headings import (
    field_named,
    fields_hinted,
    is_aside,
    is_language,
    language_named,
)
from cranium_cards.tables.table import Row
from cranium_cards.tables.texts import (
    SAMPLE_ROWS,
    are_questions,
    are_ranks,
    are_sentences,
    are_yes_and_no,
    is_grouping,
    is_latin,
    is_question,
    is_wording,
    mostly,
)
from cranium_cards.tables.words import folded, meaning

MOST_COLUMNS = 40
KEY = re.compile(r"(?i)[a-h]|[\d.,/: -]+")


def looks_like_headings(rows: Sequence[Row]) -> bool:
    """A first row of short words, above a column that is otherwise all numbers, letters or questions."""
    first, body = rows[0], rows[1:SAMPLE_ROWS]
    names = [cell.strip() for cell in first.cells if cell.strip()]
    if (
        len(names) == 2
        and is_language(names[0])
        and names[1].isalpha()
        and not any(is_language(r.cell(0)) for r in body)
    ):
        return True
    if sum(len(name) > 2 and field_named(name) in (("choices", "a"), ("choices", "b")) for name in names) == 2:
        return True
    if [*map(folded, names)] in (["key", "val"], ["key", "value"], ["keyword", "definition"]):
        return True
    if names[1:] and side_named(names[1]) == "meaning" and names[1][0].isupper() and names[0].count(" ") < 2:
        return True
    if sum(map(_names_a_column, names)) > 1 and not any(_names_a_column(row.cell(0)) for row in body):
        return True
    if names[1:] and len(first.bold) == len(names) and body[1:] and not any(row.bold[1:] for row in body):
        return not any(is_question(name) or name.count(" ") > 1 for name in names)
    if sum(map(names_a_side, names)) > 1 and (len(names) == 2 or not mostly(map(names_a_side, rows[-1].cells), 0)):
        return True
    if (
        len(names) > 1
        and all(map(str.isidentifier, names))
        and any("_" in name and fields_hinted(name) for name in names)
    ):
        return True
    are_foreign = len(body) > 3 and not any(is_latin(cell) for row in body for cell in row.cells if cell)
    if are_foreign and names[1:] and all(name.replace("_", "").isalpha() and is_latin(name) for name in names):
        return True
    if len(body) < 2 or len(names) < 2 or not all(is_wording(n) and len(n) < 30 and not is_question(n) for n in names):
        return False
    columns = [[row.cell(index) for row in (first, *body)] for index in range(min(len(first.cells), MOST_COLUMNS))]
    if any(all(len(text) == 1 and text.isalpha() and KEY.fullmatch(text) for text in texts) for texts in columns):
        return False  # its own letter is an answer like the others
    for name, *below in columns:
        sorts = field_named(name)[0] in ("category", "difficulty", "tags") or is_aside(name) or meaning("numbers", name)
        if sorts and name not in below and (is_grouping(filled := [*filter(None, below)]) or are_ranks(filled)):
            return True
        if below[2:] and not meaning("verdicts", name) and are_yes_and_no(below) and _is_title_row(first, body):
            return True
        if len(name) > 1 and name.count(" ") < 2 and (all(map(KEY.fullmatch, below)) or are_questions(below, 0.7)):
            return True
    return False


def _is_title_row(first: Row, body: Sequence[Row]) -> bool:
    """A word or two above sentences. A first card whose answer is "Maybe" would be a sentence too."""
    above_sentences = [cell for at, cell in enumerate(first.cells) if are_sentences(row.cell(at) for row in body)]
    return bool(above_sentences) and all(
        cell.strip().count(" ") < 2 and cell[-1:].isalpha() for cell in above_sentences
    )


def _names_a_column(text: str) -> bool:
    return text[:1].isupper() and any(meaning(topic, text) for topic in ("things", "sides", "particulars"))


def names_a_side(heading: str) -> bool:
    return bool(side_named(heading) or meaning("languages", heading))


def side_named(heading: str) -> str:
    """A language may follow it, as in `meaning_de`."""
    return meaning("sides", heading.removesuffix(language_named(heading)))

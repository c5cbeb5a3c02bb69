"""Two things to choose between, of which neither is right: Would you rather, or This or that. They make one card."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cranium_cards.problems import Place
from cranium_cards.tables.answers import is_reference, marked
from cranium_cards.tables.cells import json_list
from cranium_cards.tables.headings import field_named, is_aside
from cranium_cards.tables.request import GUESSED_COLUMNS, Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import SAMPLE_ROWS, is_grouping, is_words, mostly
from cranium_cards.tables.words import folded, vocabulary

_MOST_COLUMNS = 40
_WORD = re.compile(r"\w+")


def reshape(table: Table, request: Request, file: str) -> Table | None:
    names, *body = table.rows
    is_told = {"prompt", "answer"} & {*request.columns.values()} or request.answers or request.each_cell
    if is_told or request.has_headings is False or not body or len(names.cells) > _MOST_COLUMNS:
        return None
    sample, fields = body[:SAMPLE_ROWS], [field_named(cell.strip())[0] for cell in names.cells]
    sides = _named_sides(names) or [index for index, field in enumerate(fields) if field == "choices"]
    asking = [index for index, field in enumerate(fields) if field in ("prompt", "text") and index not in sides]
    if {"answer", "wrong"} & {*fields} or asking[1:] or not mostly(len(_offered(row, sides)) == 2 for row in sample):
        return None
    if asking:
        fits = mostly((_word_for_or(row.cell(asking[0])) for row in sample), 0.7)
    else:
        unknown = (at for at, field in enumerate(fields) if not (field or at in sides or is_aside(names.cell(at))))
        fits = not any(_may_ask_or_answer(sample, index) for index in unknown)
    parts = [*asking, *sides]
    if not fits or mostly(marked(_offered(row, sides)) for row in sample):
        return None
    if any(request.maps(names.cell(index), index) for index in parts if names.cell(index) != "Text"):
        return None
    rows = [names.merged(parts, "Text")]
    heading = names.cell(sides[0]) if _word_for_or(names.cell(sides[0])) else ""
    for row in body:
        offered = _offered(row, sides)
        flaw = "it has only one thing to choose; add the other" if len(offered) == 1 else ""
        text = _text(row.cell(asking[0]) if asking else heading if offered else "", offered)
        rows.append(row.merged(parts, text)._replace(flaw=row.flaw or flaw))
    note = "Nothing marks a choice as right, so each row became one card with both."
    joined = table._replace(rows=rows, is_joined=True, is_text=False)
    if asking or len(names.cell(sides[0])) > 1:
        return joined.noted(note)
    flags = f"--map {sides[0] + 1}=prompt --map {sides[-1] + 1}=answer"
    cure = f"if they are a prompt and its answer, give {flags}; or if it is right, --ignore {GUESSED_COLUMNS.id}"
    return joined.doubted(GUESSED_COLUMNS.at(Place(file), f"each row became one card with both its texts; {cure}"))


def _named_sides(names: Row) -> list[int]:
    """Headed `This` and `That`, or `Would you rather` and `or`."""
    words = [folded(cell) for cell in names.cells]
    for index, (word, after) in enumerate(pairwise(words)):
        if (word, after) == ("this", "that") or (after and _word_for_or(names.cell(index)) == after):
            return [index, index + 1]
    return []


def _offered(row: Row, sides: Sequence[int]) -> list[str]:
    return [text for index in sides for text in json_list(row.cell(index)) or [row.cell(index)] if text]


def _word_for_or(question: str) -> str:
    """In the question's language, if it opens as a dilemma does."""
    words = folded(question)
    return next((word for start, word in vocabulary("dilemmas").items() if start != word and start in words), "")


def _may_ask_or_answer(rows: Sequence[Row], index: int) -> bool:
    texts = [text for row in rows if (text := row.cell(index))]
    are_keys = 1 < len(set(texts)) < 3 and all(map(is_reference, texts))
    return are_keys or (mostly(map(is_words, texts)) and not is_grouping(texts))


def _text(question: str, offered: Sequence[str]) -> str:
    word = _word_for_or(question)
    if word and word in _WORD.findall(question.lower())[2:-1]:  # it names both already
        return question
    choices = (f"\n{word}\n" if word else " / ").join(offered)
    return f"{question}\n{choices}".strip()

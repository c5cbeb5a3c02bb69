"""Two things to choose between, of which neither is right: Would you rather, or This or that. They make one card."""

from collections.abc import Sequence
from itertools import pairwise

from cranium_cards.problems import Place
from cranium_cards.tables.answers import is_reference, marked
from cranium_cards.tables.cells import json_list
from cranium_cards.tables.headings import field_named, is_aside
from cranium_cards.tables.request import GUESSED_COLUMNS, Request
from cranium_cards.tables.table import Row, Table, filled_columns
from cranium_cards.tables.texts import SAMPLE_ROWS, are_questions, is_grouping, is_words, mostly
from cranium_cards.tables.words import folded, vocabulary

_MOST_COLUMNS = 40
_MOST_TITLES = 3


def reshape(table: Table, request: Request, file: str) -> Table | None:
    is_quiz = any(name != "Text" and field in ("prompt", "answer") for name, field in request.columns.items())
    if is_quiz or request.answers or request.each_cell:
        return None
    if _are_cut_in_two(table.rows[:SAMPLE_ROWS]):
        body = table.rows[1:] if field_named(table.rows[0].cell(0))[0] else table.rows
        rows = [Row(0, 1, ["Text"]), *(row.merged([0, 1], _rejoined(row)) for row in body)]
        return table._replace(rows=rows, is_joined=True, is_text=False).noted("Joined the two halves of each row.")
    top = next((at for at, row in enumerate(table.rows[: _MOST_TITLES + 1]) if _sides(row, table.rows[at + 1 :])), None)
    if top is None or request.has_headings is False:
        return None
    names, *body = table.rows[top:]
    sides, fields = _sides(names, body), [field_named(cell.strip())[0] for cell in names.cells]
    asking = [index for index, field in enumerate(fields) if field in ("prompt", "text") and index not in sides]
    parts = [*asking, *sides]
    is_told = any(request.maps(names.cell(index), index) for index in parts if names.cell(index) != "Text")
    if is_told or {"answer", "wrong"} & {*fields} or not _are_dilemmas(names, body[:SAMPLE_ROWS], asking, sides):
        return None
    rows = [*table.rows[:top], names.merged(parts, "Text")]
    heading = names.cell(sides[0]) if _word_for_or(names.cell(sides[0])) else ""
    for row in body:
        offered = _offered(row, sides)
        flaw = "it has only one thing to choose; add the other" if len(offered) == 1 else ""
        text = _text(row.cell(asking[0]) if asking else heading if offered else "", offered)
        rows.append(row.merged(parts, text)._replace(flaw=row.flaw or flaw))
    joined = table._replace(rows=rows, is_joined=True, is_text=False)
    if asking or fields[sides[0]] != "choices" or any(_word_for_or(row.cell(0)) for row in table.rows[:top]):
        return joined.noted("Nothing marks a choice as right, so each row became one card with both.")
    what = "no question says what the two choices are for, so each row became one card with both"
    flags = f"--headings --map {sides[0] + 1}=prompt --map {sides[-1] + 1}=answer"
    cure = f"if that is right, give --ignore {GUESSED_COLUMNS.id}; or for a prompt and its answer, {flags}"
    return joined.doubted(GUESSED_COLUMNS.at(Place(file, names.line), f"{what}; {cure}"))


def _are_cut_in_two(rows: Sequence[Row]) -> bool:
    """As "Would you rather fly, or swim?" is at its comma."""
    are_halves = (_word_for_or(row.cell(0)) == row.cell(1).partition(" ")[0].lower() != "" for row in rows)
    return filled_columns(rows) == {0, 1} and mostly(are_halves, 0.7)


def _rejoined(row: Row) -> str:
    return ", ".join(filter(None, map(row.cell, (0, 1))))


def _sides(names: Row, below: Sequence[Row]) -> list[int]:
    """Headed as choices, `This` and `That`, or `Would you rather` and `or`; or that is all above two columns."""
    if not below or len(names.cells) > _MOST_COLUMNS:
        return []
    for index, (word, after) in enumerate(pairwise(map(folded, names.cells))):
        if (word, after) == ("this", "that") or (after and _word_for_or(names.cell(index)) == after):
            return [index, index + 1]
    if vocabulary("dilemmas").get(folded(names.cell(0))) and not any(names.cells[1:]):
        return [0, 1] if _are_two_things(below[:SAMPLE_ROWS]) else []
    named = [(field_named(name.strip()), index) for index, name in enumerate(names.cells)]
    sides = {index: label for (field, label), index in sorted(named) if field == "choices"}
    letters = [label for index, label in sides.items() if len(names.cell(index)) == 1]
    return list(sides) if "abcdefgh".startswith("".join(letters)) else []  # `f` and `a` stand for words


def _are_two_things(rows: Sequence[Row]) -> bool:
    """Not whole questions beside their numbers or categories, nor a table with headings of its own."""
    columns = [[row.cell(index) for row in rows] for index in (0, 1)]
    are_things = all(mostly(map(is_words, each)) and not (is_grouping(each) or are_questions(each)) for each in columns)
    has_headings = any(field_named(rows[0].cell(index))[0] for index in (0, 1))
    return are_things and not has_headings and filled_columns(rows) == {0, 1}


def _are_dilemmas(names: Row, rows: Sequence[Row], asking: Sequence[int], sides: Sequence[int]) -> bool:
    offers = [_offered(row, sides) for row in rows]
    is_marked = mostly(map(marked, offers)) or mostly(len({*row.bold} & {*sides}) == 1 for row in rows)
    if asking[1:] or is_marked or not mostly(len(each) == 2 for each in offers):
        return False
    if asking:
        return mostly((_word_for_or(row.cell(asking[0])) for row in rows), 0.7)
    others = (
        at for at in filled_columns(rows) - {*sides} if not (field_named(names.cell(at))[0] or is_aside(names.cell(at)))
    )
    return not any(_may_ask_or_answer(rows, index) for index in others)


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
    is_whole = question.endswith("?") and f" {word} " in question
    if is_whole or all(text.casefold() in question.casefold() for text in offered):
        return question
    choices = (f"\n{word}\n" if word else " / ").join(offered)
    return f"{question}\n{choices}".strip()

"""A category that a table names once for the rows below: in a row of its own, or beside the first of them."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from cranium_cards.tables.cells import Listed, json_list
from cranium_cards.tables.layout import Column, Layout
from cranium_cards.tables.readers.outline import heading_in
from cranium_cards.tables.request import GUESSED_COLUMNS
from cranium_cards.tables.table import Row
from cranium_cards.tables.texts import SAMPLE_ROWS, are_questions, is_question, is_wording, may_ask
from cranium_cards.tables.words import meaning

_MOST_WORDS = 5


def in_sections(above: Sequence[Row], body: list[Row], is_sheet: bool) -> tuple[list[Row], list[Row]]:
    """The rows of cards, each with its category; and those that named one, or the whole file."""
    lone = {at: text for at, row in enumerate(body) if (text := _lone_text(row))}
    is_list = 2 * len(lone) > len(body)
    opens_so = is_sheet and any(marked_name(lone.get(at, "")) for at in range(3))
    if not lone or (is_list and not opens_so):
        return body, []
    names = {at: name for at, text in lone.items() if (name := marked_name(text)) is not None}
    if is_list:  # where `#blessed` and `[REC]` are cards
        names = {at: name for at, name in names.items() if " " in lone[at]}
    if is_list and not 1 < len(names) < len(body) / 2:
        return body, []
    places, full = range(len(body)), [row for at, row in enumerate(body) if at not in lone]
    if not names and 0 in lone and _are_asked(full):
        # With no mark, a longer one may be a question that lacks its answer.
        opening = (at for at in places[:-1] if at in lone and at + 1 not in lone and body[at].cell(0))
        are_numbered = all(not is_wording(row.cell(0)) for row in full[:SAMPLE_ROWS])
        names = {at: lone[at] for at in opening if are_numbered or lone[at].count(" ") < 2}
        titles = takewhile(lambda at: at in lone and at not in names, places)
        names |= dict.fromkeys(titles, "") if are_numbered else {}
    if names and not is_list and _are_asked([row for row in body if any(row.cells[1:])]):
        titles = takewhile(lambda at: not (at in names or any(body[at].cells[1:]) or may_ask(body[at].cell(0))), places)
        names |= dict.fromkeys(titles, "")
    name = marked_name(_lone_text(above[-1])) if above and names else ""
    rows = []
    for at, row in enumerate(body):
        if at in names:
            name = names[at]
        else:
            rows.append(row._replace(groups=Listed.of([name, *(json_list(row.groups) or ())])) if name else row)
    return rows, [body[at] for at in sorted(names)]


def carry_down(layout: Layout, column: Column) -> None:
    """If the column names each category once, where its run of rows starts."""
    names = layout.texts(column)
    are_openings = 1 < len(names) == len(set(names)) and 2 * len(names) <= len(layout.rows)
    if not (are_openings and layout.rows[0].cell(column.index)):
        return
    if any(row.cell(column.index) and below.cell(column.index) for row, below in pairwise(layout.rows)):
        return
    name = ""
    for index, row in enumerate(layout.rows):
        name = row.cell(column.index) or name
        if not (row.cell(column.index) or row.groups):
            layout.rows[index] = row._replace(groups=Listed.of([name]))
    if not column.is_mapped:
        cure = f"confirm that with {layout.map_flags([(column, 'category')])}"
        cure += f"; or to tag only its own row, give {layout.map_flags([(column, 'tags')])}"
        message = f"{column} is mostly empty, so each entry was taken for the rows below it too; {cure}"
        layout.doubts.append(GUESSED_COLUMNS.at(layout.place, message))


def marked_name(text: str) -> str | None:
    """Empty for a line about the file, such as `Title: Our quiz`. None if nothing marks it."""
    label, colon, rest = text.partition(":")
    if colon and meaning("preamble", label):
        return ""
    heading = heading_in(text)
    is_open_question = colon and not rest and " " in label  # as in `Peru's capital is:`
    return heading.name if heading and not is_open_question else None


def _are_asked(rows: Sequence[Row]) -> bool:
    """A question is the first wording of nearly every row, so a word alone in its place is no card."""
    return are_questions((next(filter(is_wording, row.cells), "") for row in rows), 0.7)


def _lone_text(row: Row) -> str:
    texts = list(filter(str.strip, row.cells))
    if row.flaw or row.spoilt or len(texts) != 1:
        return ""
    text = texts[0].strip()
    is_short = len(text.split()) <= _MOST_WORDS or text.startswith("# ")
    return text if is_wording(text) and is_short and not is_question(text) else ""

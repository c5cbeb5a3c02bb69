"""Reads copied text as it was meant: without its clutter, and with wrapped lines joined."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cranium_cards.problems import Place, Problem
from cranium_cards.tables.readers.clutter import clutter_in, without_button
from cranium_cards.tables.readers.plain_list import Line
from cranium_cards.tables.readers.wrapping import joined, wrapped_lines
from cranium_cards.tables.request import GUESSED_COLUMNS
from cranium_cards.tables.table import Source, Table
from cranium_cards.wording import excerpt, like_others, short_listing

_MOST_LINES = 5000  # nobody pastes more


def read_tidily(lines: list[str], read: Callable[[list[str]], Source], may_join: bool) -> Source:
    """Lines are taken out and not emptied, as an empty one would part a question from its answer."""
    if len(lines) > _MOST_LINES:
        return read(lines)
    sure, doubtful = clutter_in(lines)
    gone = {line.number for line in (*sure, *doubtful)}
    kept = [(number, without_button(line)) for number, line in enumerate(lines, 1) if number not in gone]
    wrapped = wrapped_lines([text for _, text in kept]) if may_join else []
    continued = [kept[index] for index in wrapped]
    for index in reversed(wrapped):
        number, above = kept[index - 1]
        kept[index - 1 : index + 1] = [(number, joined(above, kept[index][1]))]
    top = next((index for index, (_, text) in enumerate(kept) if text.strip()), None)
    if top is None or [text for _, text in kept] == lines:
        return read(lines)
    numbers, texts = zip(*kept[top:], strict=True)
    source = read(list(texts))
    notes = [f"Left out {_named(sure)}; --markup keep leaves them."] if sure else []
    doubts = [*_doubts_of_clutter(doubtful, source.file), *_doubts_of_wrapping(continued, source.file)]
    tables = [_renumbered(table, numbers) for table in source.tables]
    tables = [table._replace(doubts=[*table.doubts, *doubts]) for table in tables]
    return replace(source, tables=tables, notes=(*notes, *source.notes))


def _named(lines: Sequence[Line]) -> str:
    return short_listing(dict.fromkeys(excerpt(line.text, 30) for line in lines))


def _doubts_of_clutter(lines: Sequence[Line], file: str) -> Iterator[Problem]:
    for line in lines[:1]:
        cure = f"if they belong to the cards, give --markup keep; or if it is right, --ignore {GUESSED_COLUMNS.id}"
        what = "lines that look like buttons, adverts, credits, rules or the end of a mail were left out"
        yield GUESSED_COLUMNS.at(Place(file, line.number), f"{what}: {_named(lines)}; {cure}")


def _doubts_of_wrapping(continued: Sequence[tuple[int, str]], file: str) -> Iterator[Problem]:
    for number, text in continued[:1]:
        others = like_others(len(continued), "other line")
        what = f"{excerpt(text.strip(), 30)}{others} was joined to the line above it, as the text seems to be wrapped"
        cure = f"if it isn't, give --markup keep; or if it is right, --ignore {GUESSED_COLUMNS.id}"
        yield GUESSED_COLUMNS.at(Place(file, number), f"{what}; {cure}")


def _renumbered(table: Table, numbers: Sequence[int]) -> Table:
    """With the numbers that its lines have in the file."""

    def in_file(number: int) -> int:
        return numbers[min(number, len(numbers)) - 1] if number else 0

    rows = [row._replace(number=in_file(row.number), line=in_file(row.line)) for row in table.rows]
    return table._replace(rows=rows, doubts=[replace(doubt, line=in_file(doubt.line)) for doubt in table.doubts])

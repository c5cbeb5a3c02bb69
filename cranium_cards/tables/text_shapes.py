"""Works out the shape of a text: its separator, or the reader that fits its lines."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Protocol

from cranium_cards.limits import FIELD_CHARACTERS
from cranium_cards.problems import Place, Problem
from cranium_cards.sums import works_out
from cranium_cards.tables.cells import with_plain_spaces
from cranium_cards.tables.copied_text import read_tidily
from cranium_cards.tables.fields import columns_of
from cranium_cards.tables.layout import separator_flag
from cranium_cards.tables.readers import (
    anki,
    answer_on_the_line,
    comma_lists,
    cut_cells,
    delimited,
    endings,
    gift,
    keyed_lines,
    labelled_lines,
    markdown_table,
    one_line_pairs,
    outline,
    pasted_lines,
    prose_answers,
    question_headings,
    riddles,
    rounds,
    signed_lines,
    stanzas,
    survey_lines,
    tagged_lines,
    two_scripts,
    uneven_pairs,
    verdict_lines,
    verses,
)
from cranium_cards.tables.readers.answer_key import key_below_questions
from cranium_cards.tables.readers.lettering import without_tabs_after_bullets
from cranium_cards.tables.readers.lost_lines import with_lost_questions
from cranium_cards.tables.readers.plain_list import LIST, read_list, refuse_long_list
from cranium_cards.tables.readers.separators import (
    as_plain_rows,
    cuts_evenly,
    has_decimal_commas,
    separator_of,
)
from cranium_cards.tables.readers.uneven import evened
from cranium_cards.tables.request import GUESSED_COLUMNS, Request
from cranium_cards.tables.table import Budget, Source, Table, unreadable
from cranium_cards.tables.texts import cuts_brackets, mostly
from cranium_cards.wording import excerpt

TABLE = "text table"


class TextShape(Protocol):
    """A module that reads one shape of text, and gives None for any other."""

    FORMAT: str

    def read(self, lines: Sequence[str], file: str) -> Table | None: ...


# The first that fits is taken. Marked shapes are tried before a separator is looked for, and loose ones after.
_MARKED_SHAPES: tuple[TextShape, ...] = (
    anki,
    markdown_table,
    gift,
    survey_lines,
    labelled_lines,
    keyed_lines,
    comma_lists,
    verses,
)
_LOOSE_SHAPES: tuple[TextShape, ...] = (
    question_headings,
    tagged_lines,
    verdict_lines,
    uneven_pairs,
    signed_lines,
    riddles,
    endings,
    answer_on_the_line,
    stanzas,
    prose_answers,
    two_scripts,
    outline,
)
_QUIZ_SHAPES: tuple[TextShape, ...] = (labelled_lines, verdict_lines, answer_on_the_line)
_ROUND_SHAPES: tuple[TextShape, ...] = (labelled_lines, verdict_lines, endings, answer_on_the_line, stanzas)
_EXACT_SHAPES = (anki, markdown_table, gift, riddles)
_REMARK = re.compile(r"(?:#|//)(?: |$)")
_OPENS_LIST = re.compile(r"[\w\]] ?= ?[\[{]")
_PROGRAM = (
    "this is program code, of which only a JavaScript or Python list is read, alone in its file; "
    "delete the rest, or copy the cards into a spreadsheet"
)
_SAMPLE_ROWS = 100
_LONGEST_LINE = 3 * FIELD_CHARACTERS


def read_text(lines: list[str], file: str, is_table: bool, request: Request) -> Source:
    """`is_table`: its name says so."""
    if is_table:
        return _text_source(lines, file, is_table, request)
    read = partial(_typed_source, file=file, request=request)
    return read(lines) if request.markup == "keep" else read_tidily(lines, read, request.separator is None)


def _typed_source(lines: list[str], file: str, request: Request) -> Source:
    source = _text_source(one_line_pairs.in_lines(lines, request), file, False, request)
    if request.separator is not None:
        return source
    return _with_doubt_of_key(_with_missed_rounds(source, lines, request), lines)


def _with_doubt_of_key(source: Source, lines: list[str]) -> Source:
    """With too few answers to pass for a quiz, they would be cards beside the questions."""
    if source.format != LIST or not (heading := key_below_questions(lines)):
        return source
    what = f"the lines below {excerpt(heading.text)} became cards, as they don't match the questions"
    cure = "give each question an answer with the same number; or if each line is one card, give --separator none"
    doubt = GUESSED_COLUMNS.at(Place(source.file, heading.number), f"{what}; {cure}")
    return replace(source, tables=[source.tables[0].doubted(doubt)])


def pasted_quiz(table: Table, request: Request, file: str) -> Table | None:
    lines = [] if request.as_it_stands else pasted_lines.lines_in(table, request)
    is_labelled = lines and any(any(row.cells[1:]) for row in table.rows)
    take_turns = lines and stanzas.are_questions_and_answers(lines)
    shapes = (*_QUIZ_SHAPES, stanzas) if is_labelled or take_turns else _QUIZ_SHAPES
    source = _in_a_shape(shapes, lines, file) if lines else None
    return source.tables[0].rebuilt_from(table)._replace(name=table.name, is_hidden=table.is_hidden) if source else None


def _with_missed_rounds(source: Source, lines: list[str], request: Request) -> Source:
    """For those that are typed otherwise than the rest."""
    file, quiz = source.file, _quiz_in(source)
    if not (quiz or source.format == LIST) or (request.kind and "answer" not in columns_of(request.kind)):
        return source
    if joined := rounds.read(lines, quiz, lambda part: _quiz_in(_in_a_shape(_ROUND_SHAPES, _tidied(part), file)), file):
        return replace(source, format=rounds.FORMAT, tables=[joined])
    return source


def _quiz_in(source: Source | None) -> Table | None:
    is_typed = source and source.format in (shape.FORMAT for shape in _ROUND_SHAPES)
    return rounds.with_questions_first(source.tables[0]) if source and is_typed else None


def _tidied(lines: Sequence[str]) -> list[str]:
    return evened(without_tabs_after_bullets(list(map(with_plain_spaces, lines))))


def _text_source(lines: list[str], file: str, is_table: bool, request: Request) -> Source:
    separator, doubts = request.separator, []
    if lines[0].startswith("```") and sum(line.startswith("```") for line in lines) == 2:  # as copied from a chat
        lines = ["" if line.startswith("```") else line for line in lines]
    if separator is None:
        if not is_table and _is_program(lines):
            raise unreadable(Place(file), _PROGRAM)
        lines = lines if is_table else _tidied(lines)
        if source := _in_a_shape((anki,) if is_table else _MARKED_SHAPES, lines, file):
            return source
        lines = as_plain_rows(lines, request)
        if source := _below_comments(lines, file, is_table, request):
            return source
        separator = delimited.declared_separator(lines[0]) or separator_of(lines, is_table, request)
        if separator and not is_table and (source := _as_without_map(lines, file, request)):
            if not cuts_evenly(lines, separator) or cuts_brackets(separator, lines[:_SAMPLE_ROWS]):
                return _without_needless_sign(source, lines, request)
            if (sign := source.tables[0].sign) and sign.strip() != separator:
                doubts.append(_two_separators(separator, sign, file))
    if separator or is_table:
        rows = Budget(file).keep(delimited.read_rows(lines, separator or delimited.NO_SEPARATOR, file))
        may_have_headings = is_table or not rows or all(cell.strip()[:1].isupper() for cell in rows[0].cells)
        table = Table(rows, is_text=True, is_paired=not may_have_headings, doubts=doubts)
        if rows and separator and not request.each_cell:
            table = cut_cells.mend(table, lines, separator, file)
        return Source(file, TABLE, [table], separator=separator)
    refuse_long_list(lines, file)
    is_outline = request.separator is not None and outline.is_beyond_doubt(lines)
    shapes = (outline,) if is_outline else _LOOSE_SHAPES if request.separator is None else ()
    if request.separator is None and answer_on_the_line.is_beyond_doubt(lines):
        shapes = (answer_on_the_line, *shapes)
    if request.kind and "answer" not in columns_of(request.kind):  # such a card may well have a dash in it
        shapes = tuple(shape for shape in shapes if shape not in (endings, signed_lines, uneven_pairs, two_scripts))
    source = _in_a_shape(shapes, lines, file)
    if (not source or source.format == LIST) and (pairs := _as_asked_for(lines, file, request)):
        return pairs
    if source:
        return _without_needless_sign(_with_doubt_of_commas(source, lines), lines, request)
    return Source(file, LIST, [Table(read_list(lines, file), is_text=True)])


def _as_asked_for(lines: list[str], file: str, request: Request) -> Source | None:
    """A list in which the user names a second column, as the cure for lines that end alike says."""
    is_asked = request.separator is None and request.columns.get("2") == "answer"
    pairs = endings.read_as_pairs(lines, file) if is_asked else None
    return Source(file, endings.FORMAT, [pairs]) if pairs else None


def _as_without_map(lines: list[str], file: str, request: Request) -> Source | None:
    """Columns' numbers make a comma a likelier separator. This is the shape that the lines have without them."""
    if not (request.columns and all(map(str.isdecimal, request.columns))):
        return None
    if separator_of(lines, False, replace(request, columns={})):
        return None
    refuse_long_list(lines, file)
    shapes = [shape for shape in _LOOSE_SHAPES if shape is not outline]
    return _in_a_shape(shapes, lines, file) or _as_asked_for(lines, file, request)


def _two_separators(taken: str, other: str, file: str) -> Problem:
    cure = f"if the first is meant, give {separator_flag(taken)}; or if the second is, {separator_flag(other)}"
    return GUESSED_COLUMNS.at(Place(file), f'each line was split at "{taken}", but "{other}" parts them too; {cure}')


def _with_doubt_of_commas(source: Source, lines: list[str]) -> Source:
    """`n + 3 = 7,4` may be an equation and its solution. Of `1/2 = 0,5`, the arithmetic tells."""
    (table,) = source.tables
    are_right = (works_out(row.cell(0), row.cell(1)) for row in table.rows[:_SAMPLE_ROWS])
    if not table.sign or not has_decimal_commas(lines) or mostly(are_right, 0.8):
        return source
    return replace(source, tables=[table.doubted(_two_separators(table.sign, ",", source.file))])


def _without_needless_sign(source: Source, lines: list[str], request: Request) -> Source:
    """Cures name the sign only if their columns' numbers would make another the separator."""
    (table,) = source.tables
    rival = table.sign and separator_of(lines, False, replace(request, columns={"1": "prompt"}))
    is_needed = rival and rival != table.sign.strip() and cuts_evenly(lines, rival)
    return source if is_needed else replace(source, tables=[table._replace(sign="")])


def _below_comments(lines: list[str], file: str, is_table: bool, request: Request) -> Source | None:
    """A table may start with some lines about itself."""
    top = list(takewhile(lambda line: _REMARK.match(line) or not line.strip(), lines))
    if (top and top[-1].strip()) or any(map(_REMARK.match, lines[len(top) :])):  # one after a gap may be a heading
        top = list(takewhile(str.strip, top))
    size = max((number for number, line in enumerate(top, 1) if line.strip()), default=0)
    rest = [""] * size + lines[size:]
    if sum(bool(line.strip()) for line in top) < 2 or not separator_of(rest, is_table, request):
        return None
    return replace(
        _text_source(rest, file, is_table, request), notes=(f"Left out the first {size} lines, as comments.",)
    )


def _is_program(lines: list[str]) -> bool:
    sample = [line.strip() for line in lines[:_SAMPLE_ROWS] if line.strip()]
    return any(map(_OPENS_LIST.search, sample)) and mostly(line[-1] in ",;{}[]" for line in sample)


def _in_a_shape(shapes: Sequence[TextShape], lines: list[str], file: str) -> Source | None:
    if max(map(len, lines)) > _LONGEST_LINE:  # no card is that long, and looking it over would delay the refusal
        shapes = [shape for shape in shapes if shape in (anki, comma_lists)]
    for shape in shapes:
        if table := shape.read(lines, file):
            if shape not in _EXACT_SHAPES:
                table = with_lost_questions(table, lines)._replace(is_made_out=True)
            return Source(file, shape.FORMAT, [table])
    return None

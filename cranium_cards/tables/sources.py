"""Works out a file's format, and reads it into tables."""

import codecs
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path
from typing import Protocol

from cranium_cards.decoding import decode, decode_as, with_plain_line_ends
from cranium_cards.files import read_bytes, shown
from cranium_cards.limits import FIELD_CHARACTERS
from cranium_cards.problems import Place, Problem
from cranium_cards.sums import works_out
from cranium_cards.tables.cells import with_plain_spaces
from cranium_cards.tables.fields import EXPORTED, columns_of
from cranium_cards.tables.layout import separator_flag
from cranium_cards.tables.readers import (
    anki,
    answer_on_the_line,
    answer_sheet,
    boards,
    category_columns,
    category_lines,
    category_rows,
    choice_rows,
    comma_lists,
    cut_cells,
    decoration,
    delimited,
    dilemmas,
    foreign_letters,
    gift,
    inline_choices,
    keyed_lines,
    keyed_rows,
    labelled_lines,
    markdown_table,
    marks,
    one_line_pairs,
    outline,
    padding,
    pasted_lines,
    prose_answers,
    question_headings,
    riddles,
    side_by_side,
    signed_lines,
    stanzas,
    subject_leads,
    sunken_headings,
    survey_cells,
    survey_lines,
    tagged_lines,
    ticked_choices,
    ticked_verdicts,
    total_row,
    twin_columns,
    two_scripts,
    uneven_pairs,
    verdict_lines,
    verses,
)
from cranium_cards.tables.readers.front_matter import without_front_matter
from cranium_cards.tables.readers.json_records import JSON_START, read_json
from cranium_cards.tables.readers.lettering import without_tabs_after_bullets
from cranium_cards.tables.readers.lost_lines import with_lost_questions
from cranium_cards.tables.readers.plain_list import LIST, lines_of, read_list, refuse_long_list
from cranium_cards.tables.readers.separators import as_plain_rows, cuts_evenly, has_decimal_commas, separator_of
from cranium_cards.tables.readers.uneven import evened
from cranium_cards.tables.readers.yaml_records import read_yaml
from cranium_cards.tables.request import GUESSED_COLUMNS, Request
from cranium_cards.tables.table import Budget, Table, unreadable
from cranium_cards.tables.texts import mostly
from cranium_cards.yamlfile import YAML_SUFFIXES
from cranium_cards.yamlfile.load import no_garbage_collection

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
    answer_on_the_line,
    stanzas,
    prose_answers,
    two_scripts,
    outline,
)
_QUIZ_SHAPES: tuple[TextShape, ...] = (labelled_lines, verdict_lines, answer_on_the_line)
_EXACT_SHAPES = (anki, markdown_table, gift, riddles)
_TABLE_SHAPES = (
    boards.reshape,
    survey_cells.reshape,
    dilemmas.reshape,
    category_rows.reshape,
    category_columns.reshape,
    category_lines.reshape,
    choice_rows.reshape,
    ticked_choices.reshape,
    ticked_verdicts.reshape,
    keyed_rows.reshape,
)
_TABLE_MENDS = (
    total_row.mend,
    padding.mend,
    foreign_letters.mend,
    twin_columns.mend,
    decoration.mend,
    subject_leads.mend,
    inline_choices.mend,
    marks.mend,
)

_XML = "this is XML; open it in a spreadsheet and save it as .xlsx or .csv"
_XML_START = re.compile(r"\s*<(?!details|div|[ou]l\b|p\b)([\w:.-]+)(?: [^<>]*)?>\s*\n\s*<\w")
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "this is an old Office file, or has a password; save it as .xlsx or .csv, without a password",
    b"\x1f\x8b": "this is compressed with gzip; unpack it first",
    b"%PDF-": "this is a PDF; copy its cards into a spreadsheet or a text file",
    b"{\\rtf": "this is rich text; save it as plain text (in TextEdit: Format, Make Plain Text)",
    b"<?xml": _XML,
    b"<!doctype html": "this is a web page; download the sheet itself, as .xlsx or .csv",
    b"<html": "this is a web page; download the sheet itself, as .xlsx or .csv",
}
_COMMENT = re.compile(r"(?ms)^<!--(?:(?!<!--).){0,5000}?-->")
_REMARK = re.compile(r"(?:#|//)(?: |$)")
_OPENS_LIST = re.compile(r"[\w\]] ?= ?[\[{]")
_PROGRAM = (
    "this is program code, of which only a JavaScript or Python list is read, alone in its file; "
    "delete the rest, or copy the cards into a spreadsheet"
)
_SAMPLE_ROWS = 100
_LONGEST_LINE = 3 * FIELD_CHARACTERS
_MOST_STRAY_NULS = 8


@dataclass(frozen=True)
class Source:
    file: str
    format: str
    tables: Sequence[Table]
    encoding: str = ""
    separator: str = ""
    doubts: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()


def read_source(path: Path, request: Request) -> Source:
    return source_of(read_bytes(path), shown(path), request)


@no_garbage_collection()
def source_of(data: bytes, file: str, request: Request) -> Source:
    source = _as_stored(data, file, request)
    tables = (_pasted_quiz(table, request, file) or table for table in answer_sheet.joined(source.tables, request))
    return replace(source, tables=[_reshaped(table, request, file) for table in tables])


def _pasted_quiz(table: Table, request: Request, file: str) -> Table | None:
    lines = [] if request.as_it_stands else pasted_lines.lines_in(table, request)
    is_labelled = lines and any(any(row.cells[1:]) for row in table.rows)
    take_turns = lines and stanzas.are_questions_and_answers(lines)
    shapes = (*_QUIZ_SHAPES, stanzas) if is_labelled or take_turns else _QUIZ_SHAPES
    source = _in_a_shape(shapes, lines, file) if lines else None
    return source.tables[0].rebuilt_from(table)._replace(name=table.name, is_hidden=table.is_hidden) if source else None


def _reshaped(table: Table, request: Request, file: str) -> Table:
    if not table.rows or EXPORTED.issubset(table.rows[0].cells):
        return table
    table = sunken_headings.mend(table, request, file)
    may_move = request.each_cell or not request.as_it_stands
    if may_move and (stacked := side_by_side.reshape(table, request, file)):
        table = stacked.rebuilt_from(table)
    for mend in _TABLE_MENDS:
        table = mend(table, request, file)
    for reshape in _TABLE_SHAPES if may_move else ():
        if new := reshape(table, request, file):
            return new.rebuilt_from(table)
    return table


def _as_stored(data: bytes, file: str, request: Request) -> Source:
    """By its content first, as files are often misnamed."""
    suffix = Path(file).suffix.lower()
    if data.startswith(b"PK\x03\x04"):
        from cranium_cards.tables.readers.workbook import read_workbook

        return Source(file, *read_workbook(data, file))
    for start, message in _OTHER_FORMATS.items():
        if data[:40].removeprefix(codecs.BOM_UTF8).lstrip().lower().startswith(start.lower()):
            raise unreadable(Place(file), message)
    if request.encoding:
        decoded = decode_as(request.encoding, data, file, cure="give another --encoding, or none")
    else:
        decoded = decode(data, file, any_code_page=True)
    text = with_plain_line_ends(decoded.text).rstrip("\x1a\0")
    if text.count("\0", 0, 2000) > _MOST_STRAY_NULS:
        raise unreadable(Place(file), "this is not text; save it as .xlsx or .csv, or give its --encoding")
    if (root := _XML_START.match(text)) and text.rstrip().endswith(f"</{root[1]}>"):
        raise unreadable(Place(file), _XML)
    if suffix in YAML_SUFFIXES:
        table, doubts = read_yaml(text, file)
        return Source(file, "YAML", [table], decoded.encoding, doubts=decoded.doubts + doubts)
    if suffix in (".json", ".jsonl", ".ndjson") or (request.separator is None and JSON_START.match(text)):
        return Source(file, "JSON", [read_json(text, file)], decoded.encoding, doubts=decoded.doubts)
    if suffix == ".md":
        text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    lines, notes = without_front_matter(lines_of(text, file))
    is_table = suffix in (".csv", ".tsv", ".tab")
    source = _text_source(lines if is_table else one_line_pairs.in_lines(lines, request), file, is_table, request)
    return replace(source, encoding=decoded.encoding, doubts=decoded.doubts, notes=notes + source.notes)


def _text_source(lines: list[str], file: str, is_table: bool, request: Request) -> Source:
    separator, doubts = request.separator, []
    if lines[0].startswith("```") and sum(line.startswith("```") for line in lines) == 2:  # as copied from a chat
        lines = ["" if line.startswith("```") else line for line in lines]
    if separator is None:
        if not is_table and _is_program(lines):
            raise unreadable(Place(file), _PROGRAM)
        lines = lines if is_table else evened(without_tabs_after_bullets(list(map(with_plain_spaces, lines))))
        if source := _in_a_shape((anki,) if is_table else _MARKED_SHAPES, lines, file):
            return source
        lines = as_plain_rows(lines, request)
        if source := _below_comments(lines, file, is_table, request):
            return source
        separator = delimited.declared_separator(lines[0]) or separator_of(lines, is_table, request)
        if separator and not is_table and (source := _as_without_map(lines, file, request)):
            if not cuts_evenly(lines, separator):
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
        shapes = tuple(shape for shape in shapes if shape not in (signed_lines, uneven_pairs, two_scripts))
    if source := _in_a_shape(shapes, lines, file):
        return _without_needless_sign(_with_doubt_of_commas(source, lines), lines, request)
    return Source(file, LIST, [Table(read_list(lines, file), is_text=True)])


def _as_without_map(lines: list[str], file: str, request: Request) -> Source | None:
    """Columns' numbers make a comma a likelier separator. This is the shape that the lines have without them."""
    if not (request.columns and all(map(str.isdecimal, request.columns))):
        return None
    if separator_of(lines, False, replace(request, columns={})):
        return None
    refuse_long_list(lines, file)
    return _in_a_shape([shape for shape in _LOOSE_SHAPES if shape is not outline], lines, file)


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

"""Works out a file's format, and reads it into tables."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise, permutations, takewhile
from pathlib import Path
from typing import Protocol

from cranium_cards.decoding import decode, decode_as, with_plain_line_ends
from cranium_cards.files import read_bytes, shown
from cranium_cards.limits import FIELD_CHARACTERS, LimitError
from cranium_cards.problems import Place, Problem
from cranium_cards.tables.fields import columns_of
from cranium_cards.tables.headings import field_named, find_headings, score
from cranium_cards.tables.readers import (
    anki,
    answer_on_the_line,
    category_columns,
    category_lines,
    category_rows,
    choice_rows,
    comma_lists,
    cut_cells,
    decoration,
    delimited,
    gift,
    inline_choices,
    keyed_rows,
    labelled_lines,
    markdown_table,
    marks,
    outline,
    pasted_lines,
    prose_answers,
    question_headings,
    riddles,
    signed_lines,
    stanzas,
    tagged_lines,
    ticked_choices,
    total_row,
    twin_columns,
    uneven_pairs,
    verdict_lines,
)
from cranium_cards.tables.readers.json_records import JSON_START, read_json
from cranium_cards.tables.readers.lettering import with_plain_spaces, without_tabs_after_bullets
from cranium_cards.tables.readers.lost_lines import with_lost_questions
from cranium_cards.tables.readers.plain_list import LIST, lines_of, read_list, refuse_long_list
from cranium_cards.tables.readers.uneven import evened
from cranium_cards.tables.readers.yaml_records import read_yaml
from cranium_cards.tables.request import Request
from cranium_cards.tables.sections import marked_name
from cranium_cards.tables.table import NOWHERE, Budget, Row, Table, unreadable
from cranium_cards.tables.texts import are_questions, is_wording, mostly, repeated_signs
from cranium_cards.yamlfile import YAML_SUFFIXES
from cranium_cards.yamlfile.load import no_garbage_collection

TABLE = "text table"


class TextShape(Protocol):
    """A module that reads one shape of text, and gives None for any other."""

    FORMAT: str

    def read(self, lines: Sequence[str], file: str) -> Table | None: ...


# The first that fits is taken. Marked shapes are tried before a separator is looked for, and loose ones after.
_MARKED_SHAPES: tuple[TextShape, ...] = (anki, markdown_table, gift, labelled_lines, comma_lists)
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
    outline,
)
_QUIZ_SHAPES: tuple[TextShape, ...] = (labelled_lines, verdict_lines, answer_on_the_line)
_EXACT_SHAPES = (anki, markdown_table, gift, riddles)
_TABLE_SHAPES = (
    category_rows.reshape,
    category_columns.reshape,
    category_lines.reshape,
    choice_rows.reshape,
    ticked_choices.reshape,
    keyed_rows.reshape,
)
_TABLE_MENDS = (total_row.mend, twin_columns.mend, decoration.mend, inline_choices.mend, marks.mend)

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "this is an old Office file, or has a password; save it as .xlsx or .csv, without a password",
    b"%PDF-": "this is a PDF; copy its cards into a spreadsheet or a text file",
    b"{\\rtf": "this is rich text; save it as plain text (in TextEdit: Format, Make Plain Text)",
    b"<?xml": "this is XML; open it in a spreadsheet and save it as .xlsx or .csv",
    b"<!doctype html": "this is a web page; download the sheet itself, as .xlsx or .csv",
    b"<html": "this is a web page; download the sheet itself, as .xlsx or .csv",
}
_SIGN_AFTER_QUESTION = re.compile(r"\?[:#|*~=@$^]")  # that sign is the separator
_BETWEEN_HEADINGS = re.compile(r"^[\w ]{1,30}\w([:#~*^=/、，；])\w[\w ]*(?:\1[\w ]+)*$")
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
    tables = (_pasted_quiz(table, request, file) or table for table in source.tables)
    return replace(source, tables=[_reshaped(table, request, file) for table in tables])


def _pasted_quiz(table: Table, request: Request, file: str) -> Table | None:
    lines = pasted_lines.lines_in(table, request)
    is_labelled = lines and any(any(row.cells[1:]) for row in table.rows)
    source = _in_a_shape((*_QUIZ_SHAPES, stanzas) if is_labelled else _QUIZ_SHAPES, lines, file) if lines else None
    return source.tables[0]._replace(name=table.name, is_hidden=table.is_hidden) if source else None


def _reshaped(table: Table, request: Request, file: str) -> Table:
    if not table.rows:
        return table
    for mend in _TABLE_MENDS:
        table = mend(table, request, file)
    for reshape in _TABLE_SHAPES:
        if new := reshape(table, request, file):
            return new._replace(pictures=[each._replace(column=NOWHERE) for each in table.pictures])
    return table


def _as_stored(data: bytes, file: str, request: Request) -> Source:
    """By its content first, as files are often misnamed."""
    suffix = Path(file).suffix.lower()
    if data.startswith(b"PK\x03\x04"):
        from cranium_cards.tables.readers.workbook import read_workbook

        return Source(file, *read_workbook(data, file))
    for start, message in _OTHER_FORMATS.items():
        if data[:20].lower().startswith(start.lower()):
            raise unreadable(Place(file), message)
    if request.encoding:
        decoded = decode_as(request.encoding, data, file, cure="give another --encoding, or none")
    else:
        decoded = decode(data, file, any_code_page=True)
    text = with_plain_line_ends(decoded.text).rstrip("\x1a\0")
    if text.count("\0", 0, 2000) > _MOST_STRAY_NULS:
        raise unreadable(Place(file), "this is not text; save it as .xlsx or .csv, or give its --encoding")
    if suffix in YAML_SUFFIXES:
        table, doubts = read_yaml(text, file)
        return Source(file, "YAML", [table], decoded.encoding, doubts=decoded.doubts + doubts)
    if suffix in (".json", ".jsonl", ".ndjson") or (request.separator is None and JSON_START.match(text)):
        return Source(file, "JSON", [read_json(text, file)], decoded.encoding, doubts=decoded.doubts)
    if suffix == ".md":
        text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    source = _text_source(lines_of(text, file), file, suffix in (".csv", ".tsv", ".tab"), request)
    return replace(source, encoding=decoded.encoding, doubts=decoded.doubts)


def _text_source(lines: list[str], file: str, is_table: bool, request: Request) -> Source:
    separator = request.separator
    if lines[0].startswith("```") and sum(line.startswith("```") for line in lines) == 2:  # as copied from a chat
        lines = ["" if line.startswith("```") else line for line in lines]
    if separator is None:
        if not is_table and _is_program(lines):
            raise unreadable(Place(file), _PROGRAM)
        lines = lines if is_table else evened(without_tabs_after_bullets(with_plain_spaces(lines)))
        if source := _in_a_shape((anki,) if is_table else _MARKED_SHAPES, lines, file):
            return source
        lines = _with_one_separator(_unwrapped(delimited.with_plain_quotes(lines), request), request)
        if source := _below_comments(lines, file, is_table, request):
            return source
        separator = delimited.declared_separator(lines[0]) or _separator(lines, is_table, request)
    if separator or is_table:
        rows = Budget(file).keep(delimited.read_rows(lines, separator or delimited.NO_SEPARATOR, file))
        may_have_headings = is_table or not rows or all(cell.strip()[:1].isupper() for cell in rows[0].cells)
        table = Table(rows, is_text=True, is_paired=not may_have_headings)
        if rows and separator and not request.each_cell:
            table = cut_cells.mend(table, lines, separator, file)
        return Source(file, TABLE, [table], separator=separator)
    refuse_long_list(lines, file)
    is_outline = request.separator is not None and outline.is_beyond_doubt(lines)
    shapes = (outline,) if is_outline else _LOOSE_SHAPES if request.separator is None else ()
    if request.kind and "answer" not in columns_of(request.kind):  # such a card may well have a dash in it
        shapes = tuple(shape for shape in shapes if shape not in (signed_lines, uneven_pairs))
    return _in_a_shape(shapes, lines, file) or Source(file, LIST, [Table(read_list(lines, file), is_text=True)])


def _below_comments(lines: list[str], file: str, is_table: bool, request: Request) -> Source | None:
    """A table may start with some lines about itself."""
    size = len(list(takewhile(_REMARK.match, lines)))
    rest = [""] * size + lines[size:]
    if size < 2 or not _separator(rest, is_table, request):
        return None
    return replace(
        _text_source(rest, file, is_table, request), notes=(f"Left out the first {size} lines, as comments.",)
    )


def _is_program(lines: list[str]) -> bool:
    sample = [line.strip() for line in lines[:_SAMPLE_ROWS] if line.strip()]
    return any(map(_OPENS_LIST.search, sample)) and mostly(line[-1] in ",;{}[]" for line in sample)


def _unwrapped(lines: list[str], request: Request) -> list[str]:
    """A spreadsheet that opened a CSV file as one column saves each of its rows in quotes."""
    first = lines[0]
    if first.count('"') != 2 or first[0] != '"' or first[-1] != '"' or score(re.split("[,;]", first), request) < 2:
        return lines
    return [line[1:-1].replace('""', '"') if line[:1] == line[-1:] == '"' else line for line in lines]


def _with_one_separator(lines: list[str], request: Request) -> list[str]:
    """Rows may have been pasted below headings that have another."""
    first, body = lines[0], [line for line in lines[1:_SAMPLE_ROWS] if line.strip()]
    for own, other in permutations(delimited.SEPARATORS.values(), 2):
        if other not in first and score(first.split(own), request) > 1 and body[2:]:
            fit = mostly((line.count(other) == first.count(own) for line in body), 0.8)
            if fit and not mostly((own in line for line in body), 0.3):
                return [first.replace(own, other), *lines[1:]]
    return lines


def _in_a_shape(shapes: Sequence[TextShape], lines: list[str], file: str) -> Source | None:
    if max(map(len, lines)) > _LONGEST_LINE:  # no card is that long, and looking it over would delay the refusal
        shapes = [shape for shape in shapes if shape in (anki, comma_lists)]
    for shape in shapes:
        if table := shape.read(lines, file):
            if shape not in _EXACT_SHAPES:
                table = with_lost_questions(table, lines)._replace(is_made_out=True)
            return Source(file, shape.FORMAT, [table])
    return None


def _sample(lines: list[str], separator: str) -> list[Row]:
    try:
        return list(islice(delimited.read_rows(lines[:5000], separator, ""), _SAMPLE_ROWS))
    except LimitError:
        return []


def _filled_width(row: Row) -> int:
    return max((index + 1 for index, cell in enumerate(row.cells) if index and cell), default=-row.number)


def _is_cut_after_question(row: Row) -> bool:
    """With no space between, as prose would have."""
    return any(cell.endswith("?") and after[:1].strip() for cell, after in pairwise(row.cells))


def _separator(lines: list[str], is_table: bool, request: Request) -> str:
    """The one that shows headings, or else that gives even rows. Empty for a single column."""
    best, best_rank = "", (0, 0.0, False, False, False)
    between_headings = (
        _BETWEEN_HEADINGS.findall(lines[0])[:1] if score(re.split(r"\W", lines[0][:200]), request) > 1 else []
    )
    in_every_row = delimited.even_signs(lines[:_SAMPLE_ROWS]) if is_table else []
    for separator in (*repeated_signs(lines), *delimited.SEPARATORS.values(), *between_headings, *in_every_row):
        rows = _sample(lines, separator)
        index = find_headings(rows, request)
        if request.each_cell and any(len(row.cells) > 1 for row in rows) and not best:
            best = separator
        body = [row for row in rows[index or 0 :] if row.cells[1:] or marked_name(row.cell(0)) is None]
        if not body:
            continue
        points = 0 if index is None else score(body[0].cells, request)
        width, times = Counter(len(row.cells) for row in body).most_common(1)[0]
        evenness = max(times, *Counter(map(_filled_width, body)).values()) / len(body)
        # In a sentence, a space follows the comma.
        is_prose = separator != "\t" and all(cell[:1] == " " for row in body for cell in row.cells[1:])
        is_prose = is_prose and any(is_wording(row.cell(0)) for row in body)
        if index is not None:
            fits = len(body[0].cells) > 1 and (points > 1 or separator == "\t" or not is_prose)
        elif separator == "\t":
            fits = sum(sum(map(bool, row.cells)) > 1 for row in body) > len(body) / 2
        else:
            is_quiz = any(are_questions(row.cell(index) for row in body) for index in range(min(width - 1, 3)))
            is_sorted = field_named(body[0].cell(1))[0] in ("category", "difficulty")
            is_plain = len(body) > 2 and evenness > 0.9 and (not is_prose or (is_table and (width > 2 or is_sorted)))
            is_likely = (is_table and not is_prose) or is_plain or (is_quiz and (separator != "," or width > 3))
            is_even = evenness > 0.6 and (bool(request.columns) or is_likely)
            is_copied = mostly(
                (line.rstrip().endswith(f'"{separator}') for line in lines[: len(body)]), 0.7
            )  # from a script
            fits = width > 1 and (is_even or is_copied or mostly(map(_is_cut_after_question, body), 0.7))
        if index is None and mostly(any(map(_SIGN_AFTER_QUESTION.search, row.cells)) for row in body):
            fits = fits and is_table
        ends_questions = any(cell.rstrip().endswith("?") for row in body for cell in row.cells[:-1])
        ends_in_key = mostly(len(row.cells[-1].strip()) == 1 for row in body)
        if fits and (rank := (points, evenness, ends_in_key, ends_questions, not is_prose)) > best_rank:
            best, best_rank = separator, rank
    if not best_rank[0] and not request.has_headings:
        whole = _sample(lines, delimited.NO_SEPARATOR)
        if find_headings(whole, request) == 0 and not any(sign in whole[0].cells[0] for sign in ",;\t|"):
            return ""
    return best

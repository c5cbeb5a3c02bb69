"""Works out a file's format, and reads it into tables."""

import codecs
import re
from dataclasses import replace
from pathlib import Path

from cranium_cards.decoding import decode, decode_as, with_plain_line_ends
from cranium_cards.files import read_bytes, shown
from cranium_cards.problems import Place
from cranium_cards.tables.fields import EXPORTED
from cranium_cards.tables.readers import (
    answer_sheet,
    boards,
    category_columns,
    category_lines,
    category_rows,
    choice_rows,
    decoration,
    dilemmas,
    foreign_letters,
    inline_choices,
    keyed_rows,
    marks,
    padding,
    side_by_side,
    split_parts,
    spoken_choices,
    subject_leads,
    sunken_headings,
    survey_cells,
    ticked_choices,
    ticked_verdicts,
    total_row,
    twin_columns,
)
from cranium_cards.tables.readers.front_matter import without_front_matter
from cranium_cards.tables.readers.json_records import JSON_START, read_json
from cranium_cards.tables.readers.plain_list import lines_of
from cranium_cards.tables.readers.yaml_records import read_yaml
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Source, Table, unreadable
from cranium_cards.tables.text_shapes import pasted_quiz, read_text
from cranium_cards.yamlfile import YAML_SUFFIXES
from cranium_cards.yamlfile.load import no_garbage_collection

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
    split_parts.mend,
    decoration.mend,
    subject_leads.mend,
    inline_choices.mend,
    spoken_choices.mend,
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
_MOST_STRAY_NULS = 8


def read_source(path: Path, request: Request) -> Source:
    return source_of(read_bytes(path), shown(path), request)


@no_garbage_collection()
def source_of(data: bytes, file: str, request: Request) -> Source:
    source = _as_stored(data, file, request)
    tables = (pasted_quiz(table, request, file) or table for table in answer_sheet.joined(source.tables, request))
    return replace(source, tables=[_reshaped(table, request, file) for table in tables])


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
    source = read_text(lines, file, suffix in (".csv", ".tsv", ".tab"), request)
    return replace(source, encoding=decoded.encoding, doubts=decoded.doubts, notes=notes + source.notes)

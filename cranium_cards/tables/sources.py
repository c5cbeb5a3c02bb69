"""Works out a file's format, and reads it into tables."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from cranium_cards.decoding import decode, decode_as, with_plain_line_ends
from cranium_cards.files import read_bytes, shown
from cranium_cards.limits import LimitError
from cranium_cards.problems import Place, Problem
from cranium_cards.tables.headings import find_headings, score
from cranium_cards.tables.readers import delimited
from cranium_cards.tables.readers.json_records import read_records
from cranium_cards.tables.readers.plain_list import lines_of, read_list, without_bullets
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Budget, Row, Table, unreadable
from cranium_cards.wording import excerpt
from cranium_cards.yamlfile import YAML_SUFFIXES

LIST = "plain list"
TABLE = "text table"

_JSON_START = re.compile(r'\s*(?:\{\s*"|\[\s*[{"])')
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "this is an old Office file, or has a password; save it as .xlsx or .csv, without a password",
    b"%PDF-": "this is a PDF; copy its cards into a spreadsheet or a text file",
    b"{\\rtf": "this is rich text; save it as plain text (in TextEdit: Format, Make Plain Text)",
    b"<?xml": "this is XML; open it in a spreadsheet and save it as .xlsx or .csv",
    b"<!doctype html": "this is a web page; download the sheet itself, as .xlsx or .csv",
    b"<html": "this is a web page; download the sheet itself, as .xlsx or .csv",
}
_SAMPLE_ROWS = 100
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


def source_of(data: bytes, file: str, request: Request) -> Source:
    """By its content first, as files are often misnamed."""
    suffix = Path(file).suffix.lower()
    if data.startswith(b"PK\x03\x04"):
        from cranium_cards.tables.readers.workbook import read_workbook

        return Source(file, *read_workbook(data, file))
    for start, message in _OTHER_FORMATS.items():
        if data[:20].lower().startswith(start.lower()):
            raise unreadable(Place(file), message)
    if suffix in YAML_SUFFIXES:
        raise unreadable(Place(file), "a YAML file needs no importing; check it with `validate`")
    if request.encoding:
        decoded = decode_as(request.encoding, data, file, cure="give another --encoding, or none")
    else:
        decoded = decode(data, file, any_code_page=True)
    text = with_plain_line_ends(decoded.text).rstrip("\x1a\0")
    if text.count("\0", 0, 2000) > _MOST_STRAY_NULS:
        raise unreadable(Place(file), "this is not text; save it as .xlsx or .csv, or give its --encoding")
    if suffix in (".json", ".jsonl", ".ndjson") or (request.separator is None and _JSON_START.match(text)):
        return Source(file, "JSON", [Table(read_records(text, file))], decoded.encoding, doubts=decoded.doubts)
    lines, is_table = lines_of(text, file), suffix in (".csv", ".tsv", ".tab")
    separator = request.separator
    if separator is None:
        separator = delimited.declared_separator(lines[0]) or _separator(lines, is_table, request)
    if separator or is_table:
        rows = Budget(file).keep(delimited.read_rows(lines, separator or delimited.NO_SEPARATOR, file))
        return Source(file, TABLE, [Table(rows)], decoded.encoding, separator, decoded.doubts)
    rows = read_list(lines, file)
    bare = without_bullets(rows)
    title = f", and the title {excerpt(rows[0].cells[0])}" if bare and len(bare) < len(rows) else ""
    notes = (f"Left out the bullet or number that starts every line{title}.",) if bare else ()
    return Source(file, LIST, [Table(bare or rows)], decoded.encoding, "", decoded.doubts, notes)


def _sample(lines: list[str], separator: str) -> list[Row]:
    try:
        return list(islice(delimited.read_rows(lines[:5000], separator, ""), _SAMPLE_ROWS))
    except LimitError:
        return []


def _separator(lines: list[str], is_table: bool, request: Request) -> str:
    """The one that shows headings, or else that gives even rows. Empty for a single column."""
    best, best_rank = "", (0, 0.0)
    for separator in delimited.SEPARATORS.values():
        rows = _sample(lines, separator)
        index = find_headings(rows, request)
        body = rows[index or 0 :]
        if not body:
            continue
        points = 0 if index is None else score(body[0].cells, request)
        width, times = Counter(len(row.cells) for row in body).most_common(1)[0]
        evenness = times / len(body)
        # In a sentence, a space follows the comma.
        is_prose = separator != "\t" and all(cell[:1] == " " for row in body for cell in row.cells[1:])
        if index is not None:
            fits = len(body[0].cells) > 1 and (points > 1 or separator == "\t" or not is_prose)
        elif separator == "\t":
            fits = sum(sum(map(bool, row.cells)) > 1 for row in body) > len(body) / 2
        else:
            fits = width > 1 and evenness > 0.6 and (bool(request.columns) or (is_table and not is_prose))
        if fits and (points, evenness) > best_rank:
            best, best_rank = separator, (points, evenness)
    if not best_rank[0] and not request.has_headings:
        whole = _sample(lines, delimited.NO_SEPARATOR)
        if find_headings(whole, request) == 0 and not any(sign in whole[0].cells[0] for sign in ",;\t|"):
            return ""
    return best

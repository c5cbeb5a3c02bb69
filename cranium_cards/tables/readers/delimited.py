"""CSV and its relatives."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from cranium_cards import limits
from cranium_cards.problems import Place
from cranium_cards.tables.table import MOST_COLUMNS, TOO_MANY_CELLS, Row
from cranium_cards.tables.texts import mostly

SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}
SEPARATOR_NAMES = {sign: name for name, sign in SEPARATORS.items()}
NO_SEPARATOR = "\x1f"  # for one column, whose cells may still be in quotes

_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
# Apostrophes already in front count too, so that taking one off again is never wrong.
_FORMULA = re.compile(r"'*[=+\-@\t\r＝＋－＠]")
_AS_TEXT = re.compile(r'\A="([^"]*)"\Z')  # how programs keep a spreadsheet from making a number of 007
_GOES_ON = re.compile(r'"[^"]*[^"\s]"\s*[^"\s]')
_MOST_QUOTES_TO_MEND = 200
_UNCLOSED = "a quotation mark opens a cell and is never closed; close it, or remove it"


def declared_separator(first_line: str) -> str | None:
    match = _DECLARED.fullmatch(first_line)
    return match[1] if match else None


def even_signs(lines: Sequence[str]) -> list[str]:
    """Unusual separators: every line has one of these several times, and equally often."""
    counts = {sign: {line.strip(sign).count(sign) for line in lines if line.strip()} for sign in "#~^@"}
    return [sign for sign, times in counts.items() if len(times) == 1 and min(times) > 1]


def with_plain_quotes(lines: list[str]) -> list[str]:
    """If nearly every cell is in single quotes, in braces, or in the curly quotes that a word processor makes."""
    sample = [line.strip() for line in lines[:100] if line.strip()]
    for opening, closing in ("''", "“”", "„“", (r"\{", r"\}")):
        between = re.compile(rf"{closing}(\s*[,;\t|]\s*){opening}")
        row = re.compile(rf"{opening}.*{between.pattern}.*{closing}[,;]?")
        if mostly((len(line) < MOST_COLUMNS and row.fullmatch(line) for line in sample), 0.7):
            return [_requoted(line, between) if row.fullmatch(line.strip()[:MOST_COLUMNS]) else line for line in lines]
    return lines


def _requoted(line: str, between: re.Pattern[str]) -> str:
    inside = line.strip().rstrip(",;")[1:-1].replace('"', '""')
    return '"' + between.sub(lambda sign: f'"{sign[1].strip(" ")}"', inside) + '"'


def read_rows(lines: Sequence[str], separator: str, file: str) -> Iterator[Row]:
    """A line with stray quotes is read by itself, so that it can't swallow those after it."""
    position = start = 1 if lines and declared_separator(lines[0]) else 0
    width = number = 0
    has_no_quoting = len(separator) > 1 or (separator in "\t|" and _quotes_are_text(lines, separator))

    def feed() -> Iterator[str]:
        nonlocal position, width
        while position < len(lines):
            line = lines[position]
            position += 1
            width += line.count(separator)
            if width > MOST_COLUMNS:
                too_long = line.count(separator) <= MOST_COLUMNS
                raise limits.LimitError(Place(file, start + 1), limits.FIELD_TOO_LONG if too_long else TOO_MANY_CELLS)
            yield line + "\n"

    while position < len(lines):
        start, width, number, flaw = position, 0, number + 1, ""
        line = lines[start]
        if ('"' not in line and len(line) < MOST_COLUMNS) or (has_no_quoting and line.count(separator) < MOST_COLUMNS):
            position += 1
            if line.strip(separator):
                yield Row(number, position, line.split(separator))
            continue
        try:
            cells = next(csv.reader(feed(), delimiter=separator[0], strict=True, skipinitialspace=separator != " "))
        except (csv.Error, limits.LimitError):
            if line.count(separator) > MOST_COLUMNS:
                raise limits.LimitError(Place(file, start + 1), TOO_MANY_CELLS) from None
            position = start + 1
            cells, flaw = _mended(line, separator)
        yield Row(number, start + 1, [_AS_TEXT.sub(r"\1", cell) for cell in cells] if '="' in line else cells, flaw)


def _quotes_are_text(lines: Sequence[str], separator: str) -> bool:
    """Some cell goes on after its closing quote, and none has the doubled quotes or line breaks of a quoted cell."""
    cells = [cell for line in lines if '"' in line for cell in line.split(separator) if cell.startswith('"')]
    return any(map(_GOES_ON.match, cells)) and not any('""' in cell or cell.count('"') == 1 for cell in cells)


def _mended(line: str, separator: str) -> tuple[list[str], str]:
    """For quotes inside a quoted cell that were not doubled: the cell ends where its quotes pair up."""
    pieces = line.split(separator)
    if line.count('"') > _MOST_QUOTES_TO_MEND:
        return pieces, _UNCLOSED
    cells, index, flaw = [], 0, ""
    while index < len(pieces):
        cell, end = pieces[index].strip(), index
        if cell.startswith('"'):
            quotes = 0
            for last in range(index, len(pieces)):
                if last > index and pieces[last].startswith('"') and quotes % 2 == 0:
                    break
                quotes += pieces[last].count('"')
                if quotes % 2 == 0 and pieces[last].rstrip().endswith('"'):
                    cell, end = separator.join(pieces[index : last + 1]).strip()[1:-1], last
                    is_escaped = '"' not in cell.replace('\\"', "")  # as a database writes them
                    cell = cell if '"' in cell.replace('""', "") else cell.replace('""', '"')
                    cell = cell.replace('\\"', '"') if is_escaped else cell
                    break
            else:
                flaw = _UNCLOSED if cell.count('"') % 2 else flaw
        cells.append(cell)
        index = end + 1
    return cells, flaw


def guarded(text: str) -> str:
    """With an apostrophe in front of what a spreadsheet would take for a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def csv_bytes(rows: Iterable[Sequence[str]]) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    stream = io.StringIO()
    # All in quotes, or a program that also splits at semicolons could find a formula after one.
    csv.writer(stream, quoting=csv.QUOTE_ALL).writerows([guarded(cell) for cell in row] for row in rows)
    return stream.getvalue().encode("utf-8-sig")

"""Which sign, if any, parts a text's lines into columns."""

import re
from collections import Counter
from itertools import islice, pairwise, permutations

from cranium_cards.limits import LimitError
from cranium_cards.tables.headings import field_named, find_headings, score
from cranium_cards.tables.readers import delimited
from cranium_cards.tables.request import Request
from cranium_cards.tables.sections import marked_name
from cranium_cards.tables.table import Row
from cranium_cards.tables.texts import are_questions, is_link, is_wording, mostly, repeated_signs
from cranium_cards.tables.words import meaning

_SIGN_AFTER_QUESTION = re.compile(r"\?[:#|*~=@$^]")  # that sign is the separator
_BETWEEN_HEADINGS = re.compile(r"^[\w ]{1,30}\w([:#~*^=/、，；])\w[\w ]*(?:\1[\w ]+)*$")
_BETWEEN_SIDES = re.compile(r"=|→|->|[^\W\d](?: [-–—]| ?:) ")
_GAP = re.compile(r"[_?□☐…]|\.\.\.|\( ?\)")
_SAMPLE_LINES = 100


def as_plain_rows(lines: list[str], request: Request) -> list[str]:
    """With the usual quotes, and one separator throughout."""
    return _with_one_separator(_unwrapped(delimited.with_plain_quotes(lines), request), request)


def _unwrapped(lines: list[str], request: Request) -> list[str]:
    """A spreadsheet that opened a CSV file as one column saves each of its rows in quotes."""
    first = lines[0]
    if first.count('"') != 2 or first[0] != '"' or first[-1] != '"' or score(re.split("[,;]", first), request) < 2:
        return lines
    return [line[1:-1].replace('""', '"') if line[:1] == line[-1:] == '"' else line for line in lines]


def _with_one_separator(lines: list[str], request: Request) -> list[str]:
    """Rows may have been pasted below headings that have another."""
    first, body = lines[0], [line for line in lines[1:_SAMPLE_LINES] if line.strip()]
    for own, other in permutations(delimited.SEPARATORS.values(), 2):
        if other not in first and score(first.split(own), request) > 1 and body[2:]:
            fit = mostly((line.count(other) == first.count(own) for line in body), 0.8)
            if fit and not mostly((own in line for line in body), 0.3):
                return [first.replace(own, other), *lines[1:]]
    return lines


def _sample(lines: list[str], separator: str) -> list[Row]:
    try:
        return list(islice(delimited.read_rows(lines[:5000], separator, ""), _SAMPLE_LINES))
    except LimitError:
        return []


def _filled_width(row: Row) -> int:
    return max((index + 1 for index, cell in enumerate(row.cells) if index and cell), default=-row.number)


def _is_cut_after_question(row: Row) -> bool:
    """With no space between, as prose would have."""
    return any(cell.endswith("?") and after[:1].strip() for cell, after in pairwise(row.cells))


def _has_only_decimals(row: Row, is_table: bool) -> bool:
    """Its commas stand inside numbers, and another sign parts it. In `3 + __ = 7,4`, the comma ends a question."""
    line = ",".join(row.cells)
    is_parted = line.count(";") + line.count("\t") == 1 or (not is_table and bool(_BETWEEN_SIDES.search(line)))
    are_inside = all(cell[-1:].isdecimal() and after[:1].isdecimal() for cell, after in pairwise(row.cells))
    return is_parted and are_inside and not _GAP.search(row.cell(0))


def has_decimal_commas(lines: list[str]) -> bool:
    """And as many on each line as a separator would be."""
    rows = _sample(lines, ",")
    return cuts_evenly(lines, ",") and mostly((row.cells[1:] and _has_only_decimals(row, False) for row in rows), 0.8)


def _is_known(heading: str) -> bool:
    is_listed = any(meaning(topic, heading) for topic in ("preamble", "sides", "ticked"))
    return is_listed or bool(field_named(heading.strip())[0])


def cuts_evenly(lines: list[str], separator: str) -> bool:
    return len({line.count(separator) for line in lines[:_SAMPLE_LINES] if line.strip()}) == 1


def separator_of(lines: list[str], is_table: bool, request: Request) -> str:
    """The one that shows headings, or else that gives even rows. Empty for a single column."""
    best, best_rank = "", (0, 0.0, False, False, False)
    between_headings = (
        _BETWEEN_HEADINGS.findall(lines[0])[:1] if score(re.split(r"\W", lines[0][:200]), request) > 1 else []
    )
    in_every_row = delimited.even_signs(lines[:_SAMPLE_LINES]) if is_table else []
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
        is_prose = is_prose and not mostly(is_link(row.cell(1)) for row in body)
        if index is not None:
            has_series = sum(all(field_named(cell.strip())) for cell in body[0].cells) > 1  # Answer 1, Answer 2
            is_grid = is_table and evenness > 0.7 and all(map(_is_known, body[0].cells))
            fits = len(body[0].cells) > 1 and (points > 1 or separator == "\t" or not is_prose or has_series or is_grid)
            fits = fits and (is_table or points > 1 or mostly((row.cells[1:] for row in body), 0.3))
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
        if separator == "," and index is None and mostly((_has_only_decimals(row, is_table) for row in body), 0.8):
            fits = False
        ends_questions = any(cell.rstrip().endswith("?") for row in body for cell in row.cells[:-1])
        ends_in_key = mostly(len(row.cells[-1].strip()) == 1 for row in body)
        if fits and (rank := (points, evenness, ends_in_key, ends_questions, not is_prose)) > best_rank:
            best, best_rank = separator, rank
    if not best_rank[0] and not request.has_headings:
        whole = _sample(lines, delimited.NO_SEPARATOR)
        if find_headings(whole, request) == 0 and not any(sign in whole[0].cells[0] for sign in ",;\t|"):
            return ""
    return best

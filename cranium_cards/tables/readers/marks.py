"""Learns how a file marks its right choices: a sign that just one choice of nearly every question has."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Sequence

from cranium_cards.problems import Place
from cranium_cards.tables.answers import marked
from cranium_cards.tables.cells import Listed, json_list
from cranium_cards.tables.headings import field_named, split_at_headings
from cranium_cards.tables.readers.highlights import varies, with_ticks_for_looks
from cranium_cards.tables.request import GUESSED_COLUMNS, Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import SAMPLE_ROWS, is_question, is_wording, may_ask, mostly
from cranium_cards.tables.words import meaning

_WORDS = r"[^\W\d_]{1,12}(?: [^\W\d_]{1,12}){0,2}"
_FRAMED = rf"[(\[<{{](?:{_WORDS}|[01*+])[)\]>}}]"
_SIGN = r"[!#$%&*+<=>@^~_|→←√✗✘❌-]"
_VERDICT = rf"(?:[:;,|=#]|-+) ?(?:true|false|correct|right|wrong|[01])|(?://|<-+|(?<= )[-–—] ) ?{_WORDS}"
_LEAD = re.compile(rf"^(?:{_FRAMED}|{_SIGN}{{1,3}})(?=.)")
_TAIL = re.compile(rf"(?i)(?<=.)(?:{_FRAMED}|{_VERDICT}|{_SIGN}{{1,4}}|\.|(?<= )x)$")
_NEARLY_ALL = 0.85
_FEWEST_ROWS = 3
_LONGEST_CELL = 500  # characters


def mend(table: Table, request: Request, file: str) -> Table:
    """With a tick in its place."""
    if request.answers:
        return table
    above, body = split_at_headings(table.rows[:SAMPLE_ROWS], request)
    fields = [field_named(name)[0] for name in above[-1].cells] if above else []
    others = {index for index, field in enumerate(fields) if field in ("prompt", "explanation", "notes", "picture")}
    sample = [_offered(row, others) for row in table.rows[:SAMPLE_ROWS] if any(map(may_ask, row.cells))]
    if len(sample) < _FEWEST_ROWS or mostly(map(marked, sample)):
        return table
    if above and body and _has_plain_answers(above[-1], body):
        return table
    if ticked := with_ticks_for_looks(table, request, file):
        return ticked
    for end in (_LEAD, _TAIL):
        signs = _signs(sample, end)
        found = _lone_signs(signs)
        if len(found) == 1 and not ("answer" in fields and "choices" in fields and _may_be_text(found[0])):
            rest = Counter(sign for each in signs for sign in each if sign and sign != found[0])
            for_wrong = [sign for sign, times in rest.items() if times >= _NEARLY_ALL * len(sample)]
            rows = [_with_texts(row, _ticker(end, found[0], for_wrong), others) for row in table.rows]
            cure = f"if it isn't, put * after each right one; or if it is, give --ignore {GUESSED_COLUMNS.id}"
            message = f'one choice of each question has "{found[0]}", so it was taken for the right one; {cure}'
            return table._replace(rows=rows).doubted(GUESSED_COLUMNS.at(Place(file), message))
    return table


def _may_be_text(sign: str) -> bool:
    """As `- The Beatles` is, after a song."""
    return is_wording(sign) and not (meaning("marks", sign) or meaning("flags", sign))


def _has_plain_answers(headings: Row, body: Sequence[Row]) -> bool:
    """Every column has a heading, one holds an answer a row, and none holds choices."""
    names = [headings.cell(index) for index in range(max(len(row.cells) for row in body))]
    fields = [field_named(name)[0] for name in names]
    if not all(names) or fields.count("answer") != 1 or "choices" in fields:
        return False
    return not any(json_list(row.cell(fields.index("answer"))) for row in body)


def are_marked(offers: Sequence[Sequence[str]]) -> bool:
    """In a known way, or in one that can be learnt."""
    are_learnt = (len(_lone_signs(_signs(offers, end))) == 1 for end in (_LEAD, _TAIL))
    return mostly((len(marked(texts)) == 1 for texts in offers), 0.7) or (
        len(offers) >= _FEWEST_ROWS and any(are_learnt)
    )


def _signs(offers: Sequence[Sequence[str]], end: re.Pattern[str]) -> list[list[str]]:
    return [[match[0] if (match := end.search(text[-_LONGEST_CELL:])) else "" for text in texts] for texts in offers]


def _offered(row: Row, others: Container[int]) -> list[str]:
    """What follows the question."""
    start = next((index + 1 for index, cell in enumerate(row.cells) if may_ask(cell)), 0)
    after = (cell for index, cell in enumerate(row.cells[start:], start) if index not in others)
    cells = (cell.strip() for cell in after if len(cell) < _LONGEST_CELL)
    return [text for cell in cells for text in json_list(cell) or ([] if is_question(cell) else [cell]) if text]


def _lone_signs(signs: Sequence[Sequence[str]]) -> list[str]:
    """One that is always at the same place belongs to its column, as the full stop of an explanation does."""
    places = defaultdict(list)
    for each in signs:
        for sign, times in Counter(each).items():
            if sign and times == 1 and len(each) > 1 and meaning("flags", sign) != "no":
                places[sign].append((each.index(sign), each.index(sign) - len(each)))
    return [
        sign
        for sign, found in places.items()
        if len(found) >= _NEARLY_ALL * len(signs) and all(map(varies, zip(*found, strict=True)))
    ]


def _ticker(end: re.Pattern[str], right: str, for_wrong: Sequence[str]) -> Callable[[str], str]:
    def ticked(text: str) -> str:
        match = end.search(text) if len(text) < _LONGEST_CELL else None
        if not match or match[0] not in (right, *for_wrong):
            return text
        bare = (text[: match.start()] + text[match.end() :]).strip()
        return f"{bare} ✓" if match[0] == right else bare

    return ticked


def _with_texts(row: Row, change: Callable[[str], str], others: Container[int]) -> Row:
    def changed(cell: str) -> str:
        texts = json_list(cell)
        return Listed.of(map(change, texts)) if texts else change(cell.strip())

    start = next((index + 1 for index, cell in enumerate(row.cells) if may_ask(cell)), 1)
    cells = [cell if index < start or index in others else changed(cell) for index, cell in enumerate(row.cells)]
    return row._replace(cells=cells) if row.number else row

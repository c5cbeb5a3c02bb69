"""Finds the row of headings, and the field that each names."""

import difflib
import re
from collections.abc import Container, Sequence
from functools import cache, lru_cache
from itertools import permutations

from cranium_cards.tables.fields import all_fields
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import ROWS_TO_HEADINGS, Row
from cranium_cards.tables.texts import mostly
from cranium_cards.tables.words import folded, meaning, vocabulary

CONTENT = frozenset(("text", "prompt", "answer"))
_REMARK = re.compile(r"(?s)(?:[(\[\n]|\s[-–—]\s).*")
_STEP = re.compile(r"^\d\. (?=\w+(?: \w+)?:$)")  # as in "3. Question:"
_TAIL = re.compile(r"(?i)(?<=\w)[ _]?(?:text|name|title|html|path)$")
_LEAD_IN = re.compile(
    r"(?i)^\s*(?:(?:enter |write |what is (?!the question))?"
    r"(?:(?:your|the|quiz|trivia) ){1,2}(?=question|answer|correct|card|idea)"
    r"|(?:an?|another|one more|(?:give|enter|write) (?:two|three|[23])) (?=wrong|incorrect|fake|false)"
    r"|(?:votre|ta|tu|su|sua|tua|deine|ihre) (?=question|pregunta|pergunta|domanda|frage)"
    r"|(?:la|a|die) (?=bonne r|respuesta c|resposta c|risposta c|richtige a))"
)
_LABELLED = re.compile(
    r"(?i)(?:(.*?)[\s_.#-]+|(.*?)(?=\d|(?-i:(?<=[a-z])[A-H]))|(option|choice|answer|opt|ans)|)(\d|[a-h])[).:]?"
)
_LANGUAGE = re.compile(r"(.+?)(?:[ _.-]|(?<=[a-z])(?=[A-Z]))([^\W\d_]+)")
_WORD = re.compile(r"[A-Z]*[^\W\d_A-Z]+|[A-Z]+")
_ID = re.compile(r"(?:[ _-][Ii]|[a-z]I)[Dd]$")
_SERIES = {"answer": "choices", "choices": "choices", "wrong": "wrong", "tags": "tags", "category": "category"}
_LONGEST = 60
_MOST_COLUMNS_SEARCHED = 200


@cache
def _known() -> dict[str, str]:
    return {folded(field): field for field in all_fields()} | vocabulary("headings")


@lru_cache(maxsize=4096)
def field_named(heading: str) -> tuple[str, str]:
    """The field, and the column's letter or number if it is one of a series, as `Option B` is."""
    heading = _REMARK.sub("", _STEP.sub("", heading)).strip() or heading.strip("()[]")
    if len(heading) > _LONGEST:
        return "", ""
    if field := _known().get(folded(heading)) or _known().get(folded(_LEAD_IN.sub("", heading))):
        return field, ""
    if language := language_named(heading):
        return field_named(heading.removesuffix(language).rstrip(" _.-"))
    if match := _LABELLED.fullmatch(heading):
        stem, label = match[1] or match[2] or match[3], match[4].lower()
        if not stem:
            return ("choices", label) if label.isalpha() else ("", "")
        field = _SERIES.get(_known().get(folded(stem)) or _right_or_wrong(stem), "")
        return field, label if field else ""
    whole = folded(heading)
    for word, number in vocabulary("ordinals").items():
        stem = whole.removeprefix(word).removesuffix(word)
        if stem != whole and (field := _SERIES.get(_known().get(stem, ""), "")):
            return field, number
    first, slash, other = heading.partition(" / ")
    if slash and field_named(first)[0] == "category" and field_named(other)[0] in ("", "category"):
        return "category", ""
    stem = _TAIL.sub("", heading)
    is_known = len(stem) < len(heading) and len(stem) > 2 and field_named(stem)[0] in (*_SERIES, "prompt", "picture")
    return field_named(stem) if is_known else (_right_or_wrong(heading), "")


def _right_or_wrong(heading: str) -> str:
    """Word by word, in any order and inflection: `respostasIncorretas`, `Richtige Antworten`."""
    words = [folded(word) for word in _WORD.findall(heading) if not meaning("numbers", word)]
    for qualifier, noun in permutations(words) if len(words) == 2 else ():
        for stem, verdict in vocabulary("qualifiers").items():
            if qualifier.startswith(stem) and _known().get(noun) in ("answer", "choices"):
                return "answer" if verdict == "right" else "wrong"
    return ""


def is_language(text: str) -> bool:
    """Not by its code, as `hi` and `it` are words too."""
    return len(text) > 3 and bool(meaning("languages", text))


def language_named(heading: str) -> str:
    """The end of `answer_de` or `Question English`."""
    match = _LANGUAGE.fullmatch(heading[:_LONGEST])
    return match[2] if match and meaning("languages", match[2]) else ""


def stem_of_series(heading: str) -> str:
    """What stands before the letter or number in `Valik 2`, whatever it means."""
    match = _LABELLED.fullmatch(heading[:_LONGEST])
    return folded(match[1] or match[2] or match[3] or "") if match else ""


def label_in_series(heading: str) -> str:
    match = _LABELLED.fullmatch(heading[:_LONGEST])
    return match[4].lower() if match else meaning("ordinals", heading)


def fields_hinted(heading: str) -> set[str]:
    """By its single words, as in `target_word` or `answerPlainText`. Too little to go by, unless the cells agree."""
    return set() if has_aside(heading) else fields_in(heading)


def has_aside(heading: str) -> bool:
    return any(map(is_aside, words_of(heading)))


def fields_in(heading: str) -> set[str]:
    return {field for word in words_of(heading) if (field := field_named(word)[0])}


def words_of(heading: str) -> list[str]:
    return [word for word in _WORD.findall(heading[:_LONGEST]) if len(word) > 2]


def names_an_id(heading: str) -> bool:
    """As `question_id` and `optionID` do."""
    return bool(_ID.search(heading))


def is_aside(heading: str) -> bool:
    """Whether such a column is about the card, as who sent it in is, and not a part of it."""
    is_its_id = names_an_id(heading) and field_named(heading[:-2])[0] in ("prompt", "text")
    return is_its_id or bool(heading and meaning("asides", _REMARK.sub("", heading)))


def field_misspelt(heading: str) -> str:
    """`Question time` is spelt as it was meant."""
    word = "" if has_aside(heading) else folded(heading)
    matches = difflib.get_close_matches(word, _known(), n=1, cutoff=0.82) if 5 < len(word) < 25 else []
    field = _known()[matches[0]] if matches and abs(len(matches[0]) - len(word)) < 2 else ""
    return "" if field == "wrong" and matches[0][0] != word[0] else field  # as `Long answer` is not


def score(cells: Sequence[str], request: Request) -> int:
    """How much the cells look like headings."""
    filled = [cell for cell in cells[:_MOST_COLUMNS_SEARCHED] if cell.strip()]
    mapped = {folded(heading) for heading in request.columns if not heading.isdecimal()} & set(map(folded, filled))
    fields = {field for field, label in map(field_named, filled) if field and not label}
    known = len(fields) + len({folded(cell) for cell in filled if is_aside(cell)})
    return 2 * len(mapped) + (known if mapped or fields & CONTENT or known > 1 else 0)


def find_headings(rows: Sequence[Row], request: Request) -> int | None:
    """The index of their row. A title or a few remarks may stand above it."""
    if rows and not rows[0].number:
        return 0
    if request.has_headings is False or not rows:
        return None
    best, best_score, widest = None, 0, 0
    for index, row in enumerate(rows[:ROWS_TO_HEADINGS]):
        points, width = score(row.cells, request), sum(map(bool, row.cells))
        # One known word alone may be a card, unless all above it looks like a title.
        is_set_off = index < 4 and (row.number > rows[index - 1].number + 1 or folded(row.cell(0)) == "text")
        ends_table = index + 1 == len(rows) > 2 and width <= widest and not request.has_headings
        if ends_table or (points > best_score and _comes_again(row, rows[index + 1 : index + 9], request)):
            points = 0
        if points > best_score and _are_verdicts(row, rows[max(0, index - 4) : index + 5]):
            points = 0
        may_be_card = points > best_score and width <= widest and not request.columns
        if may_be_card and index and _names_two_sides(rows[best or 0]) and not _names_one_of(("text", "prompt"), row):
            points = 0  # its words only happen to be headings
        if points > best_score and (points > 1 or width > widest or (best is None and width == 1 and is_set_off)):
            best, best_score = index, points
        widest = max(widest, width)
    return 0 if best is None and request.has_headings else best


def _names_two_sides(row: Row) -> bool:
    cells = row.cells[:_MOST_COLUMNS_SEARCHED]
    languages = list(filter(is_language, cells))
    return bool(languages[1:]) or (_names_one_of(CONTENT, row) and any(meaning("sides", cell) for cell in cells))


def _names_one_of(fields: Container[str], row: Row) -> bool:
    return any(field_named(cell)[0] in fields for cell in row.cells[:_MOST_COLUMNS_SEARCHED] if cell)


def split_at_headings(rows: list[Row], request: Request) -> tuple[list[Row], list[Row]]:
    """The rows down to the headings, if there are any, and those below."""
    top = find_headings(rows, request)
    size = 0 if top is None else top + 1
    return rows[:size], rows[size:]


def _comes_again(row: Row, below: Sequence[Row], request: Request) -> bool:
    """A lone known word that many rows below have too is a label or a value, such as the type `Text`."""
    known = {index: field_named(cell) for index, cell in enumerate(row.cells[:_MOST_COLUMNS_SEARCHED]) if cell}
    known = {index: name for index, name in known.items() if name[0]}
    is_alone = len(known) == 1 and row.cells[1:] and below[1:] and not (request.columns or request.has_headings)
    again = (
        field_named(each.cell(at)) == name and each.cells != row.cells for at, name in known.items() for each in below
    )
    return bool(is_alone) and mostly(again, 0.3)


def _are_verdicts(row: Row, around: Sequence[Row]) -> bool:
    """In a row of cards, `correct` and `incorrect` may stand beside the choices."""
    known = {cell.strip() for cell in row.cells[:_MOST_COLUMNS_SEARCHED] if field_named(cell)[0] in ("answer", "wrong")}
    others = [each for each in around if known <= {*map(str.strip, each.cells)} and each.cells != row.cells]
    return len(known) > 1 and len(others) > 1 and not _names_one_of(("text", "prompt"), row)

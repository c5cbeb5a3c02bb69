"""A table whose choices are lettered in another script, in their headings or their cells. They get Latin letters."""

import re
from collections.abc import Collection, Mapping, Sequence

from cranium_cards.tables.cells import Listed, json_list
from cranium_cards.tables.headings import field_named, split_at_headings
from cranium_cards.tables.readers.lettering import FOREIGN_LETTER, latin_for
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import mostly

_LETTERED = re.compile(rf"({FOREIGN_LETTER})(?:\) ?|\. )(?=\S)")
_LONE_LETTER = re.compile(f"{FOREIGN_LETTER}|[A-ZА-Я]")
_LOOK_ALIKES = dict(zip("авсеabcde", "ABCEABCDE", strict=True))
_COUPON = {"1": "A", "x": "B", "2": "C"}  # as Swedish quizzes have it from the football pools
_SAMPLE_ROWS = 20


def mend(table: Table, request: Request, file: str) -> Table:
    above, body = split_at_headings(table.rows, request)
    names = [cell.strip().lower() for row in above[-1:] for cell in row.cells]
    answers = {index for index, name in enumerate(names) if field_named(name)[0] == "answer"}
    given = [row.cell(index) for row in body for index in answers]
    are_lettered = mostly((_relettered(row)[0] for row in body[:_SAMPLE_ROWS]), 0.7)
    is_about_letters = mostly(_offers_letters(row, answers) for row in body[:_SAMPLE_ROWS])
    latin = _of_headings(names, given) or ({} if are_lettered or is_about_letters else _of_answers(names, given))
    is_series = any(len(name) > 1 and _letter_of(name) in latin for name in names)
    are_keys = mostly((text.lower() in latin for text in given), 0.8) and not (is_series and is_about_letters)
    is_mapped = any(letter in latin and not letter.isascii() for letter in map(_letter_of, request.columns))
    if (are_keys or is_series) and not is_mapped:
        rows = (_changed(row, {}, latin, answers if are_keys else ()) for row in body)
        return table._replace(rows=[*above[:-1], _with_latin_ends(above[-1], latin), *rows])
    if request.markup == "keep" or not are_lettered:
        return table
    rows = (_changed(row, *_relettered(row), answers or range(len(row.cells))) for row in body)
    return table._replace(rows=[*above, *rows])


def _letter_of(heading: str) -> str:
    """As in `Б` and `Вариант Б`."""
    stem, _, letter = heading.strip().rpartition(" ")
    return letter.lower() if not stem or field_named(stem)[0] in ("choices", "answer") else ""


def _with_latin_ends(headings: Row, latin: Mapping[str, str]) -> Row:
    cells = ((cell, latin.get(_letter_of(cell))) for cell in headings.cells)
    return headings._replace(cells=[cell.rstrip()[:-1] + letter if letter else cell for cell, letter in cells])


def _offers_letters(row: Row, answers: Collection[int]) -> bool:
    """As a question about the alphabet or vitamins does."""
    ends = (cell.split()[-1] for index, cell in enumerate(row.cells) if index not in answers and cell.strip())
    return sum(bool(_LONE_LETTER.fullmatch(end)) for end in ends) > 1


def _of_headings(names: Sequence[str], given: Sequence[str]) -> dict[str, str]:
    """Among Cyrillic letters, a Latin A or B is typed for the one that it looks like."""
    if "|".join(_COUPON) in "|".join(names):
        return _COUPON
    latin = latin_for(list(map(_letter_of, names)))
    are_mixed = "б" in latin and not all(map(str.isascii, given)) and {*"bcdCD"}.isdisjoint(given)
    return latin | {"a": "A", "b": "C"} if are_mixed else latin


def _of_answers(names: Sequence[str], given: Sequence[str]) -> dict[str, str]:
    """The Cyrillic В is the third letter beside Б or Г, and stands for B beside С or under a Latin B."""
    letters = set(map(str.lower, given))
    if sum(field_named(name)[0] == "choices" for name in names) < 2 or all(map(str.isascii, letters)):
        return {}
    if latin := latin_for(["б"] if "г" in letters else [*letters]):
        return {} if "с" in letters else latin
    are_alike = letters & {"с", "b", "c", "d"} or any(field_named(name)[1] == "b" for name in names)
    return _LOOK_ALIKES if are_alike else {}


def _relettered(row: Row) -> tuple[dict[str, str], dict[str, str]]:
    """Each choice with its Latin letter, and that for each letter. Out of the alphabet's order, they are initials."""
    texts = dict.fromkeys(
        text for cell in row.cells if not cell.isascii() for text in json_list(cell) or [cell.strip()]
    )
    lettered = [letter for text in texts if (letter := _LETTERED.match(text))]
    letters = "".join(letter[1] for letter in lettered)
    latin = latin_for(letters)
    alphabet = "".join(latin)
    runs = (case(alphabet[:size]) for size in range(len(alphabet), 1, -1) for case in (str.lower, str.upper))
    if not (run := next((each for each in runs if each in letters), "")):
        return {}, {}
    choices = lettered[letters.index(run) :][: len(run)]
    return {each.string: f"{latin[each[1].lower()]}) {each.string[each.end() :]}" for each in choices}, latin


def _changed(row: Row, choices: Mapping[str, str], latin: Mapping[str, str], keys: Collection[int]) -> Row:
    def changed(index: int, cell: str) -> str:
        if texts := choices and json_list(cell):
            return Listed.of(choices.get(text, text) for text in texts)
        return choices.get(cell.strip()) or (index in keys and latin.get(cell.strip().lower())) or cell

    return row._replace(cells=[changed(index, cell) for index, cell in enumerate(row.cells)])

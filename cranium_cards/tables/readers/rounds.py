"""A quiz whose rounds are typed each in its own way, so that no one shape fits them all."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cranium_cards.problems import Place, Problem
from cranium_cards.tables.cells import Listed
from cranium_cards.tables.readers import endings
from cranium_cards.tables.readers.answer_key import has_key, heads_answers
from cranium_cards.tables.readers.outline import heading_in
from cranium_cards.tables.readers.plain_list import filled
from cranium_cards.tables.request import GUESSED_COLUMNS
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import are_questions, are_yes_and_no, is_grouping, may_ask, mostly
from cranium_cards.tables.words import meaning
from cranium_cards.wording import excerpt, listing

FORMAT = "rounds of questions"

_COLUMNS = ("Question", "Choices", "Answer", "Wrong", "Difficulty", "Type", "Notes", "Explanation", "Category")
_MOST_ROUNDS = 50
_MOST_LINES = 5000

Reader = Callable[[Sequence[str]], Table | None]


class _Round(NamedTuple):
    name: str
    numbers: range  # of its lines, below its name
    is_called_so: bool


def read(lines: Sequence[str], whole: Table | None, as_a_quiz: Reader, file: str) -> Table | None:
    """`whole` is what was made of all the lines as one quiz. It holds for each round that fares no better alone."""
    if len(lines) > _MOST_LINES or (whole and not any(row.flaw for row in whole.rows)):
        return None
    rounds = _rounds_in(lines)
    if has_key(lines):  # its parts are no rounds, though they may have their names
        rounds = [each for each in rounds if _are_sound(whole, each) and not heads_answers(each.name)]
    alone = {each: as_a_quiz(_only(lines, each)) for each in rounds} if 1 < len(rounds) <= _MOST_ROUNDS else {}
    quizzes = {each: table for each, table in alone.items() if table and _is_better(table, whole, each)}
    if not (whole or any(map(_surely_asks, quizzes.values()))):
        return None
    if not (whole or all(each in quizzes or each.is_called_so for each in rounds)):
        return None  # a party's lists, in which a few songs ask
    unread = (each for each in alone if each not in quizzes and not mostly(_are_sound(whole, each)))
    pairs = {each: table for each in unread if (table := endings.read_as_pairs(_only(lines, each), file))}
    tables = quizzes | pairs
    others = _in_common_columns(whole, "") if whole else _without_answers(lines)
    rows = [row for row in others if not any(row.line in each.numbers for each in tables)]
    titles = [row.line for row in rows if alone and row.flaw and _is_a_title(lines, row.line, rounds)]
    if not (tables or titles):
        return None
    rows = [row for row in rows if row.line not in titles]
    rows += (row for each, table in tables.items() for row in _in_common_columns(table, each.name))
    note = f"Took {listing(excerpt(lines[number - 1], 20) for number in titles[:5])} for headings." if titles else ""
    doubts = [doubt for table in (whole, *tables.values()) if table for doubt in table.doubts]
    doubts += (_doubt_of_pairs(each, file) for each, table in pairs.items() if not table.is_paired)
    joined = with_headings(_COLUMNS, sorted(rows, key=lambda row: row.line), file)
    return joined._replace(doubts=doubts, is_made_out=True).noted(whole.note if whole else "").noted(note)


def with_questions_first(table: Table) -> Table | None:
    """Under our headings, which questions with their answers below them lack."""
    if not table.lacks_headings:
        return table if table.rows[0].cell(0) == "Question" else None
    if any(len(row.cells) != 2 for row in table.rows if not row.flaw):
        return None
    return table._replace(rows=[Row(0, 1, ["Question", "Answer"]), *table.rows])


def _rounds_in(lines: Sequence[str]) -> list[_Round]:
    every = filled(lines)
    names = [(line.number, name) for line in every if line.is_set_off and (name := _name_in(line.text))]
    spans = pairwise([*names, (len(lines) + 1, "")])
    rounds = (_Round(name, range(start + 1, end), _is_a_round(lines[start - 1])) for (start, name), (end, _) in spans)
    return [each for each in rounds if any(lines[number - 1].strip() for number in each.numbers)]


def _name_in(text: str) -> str:
    if heading := heading_in(text):
        return heading.name
    return text.strip("*_") if _is_a_round(text) and not text.endswith("?") else ""


def _is_a_round(heading: str) -> bool:
    words = heading.strip("#*_=- ").split()
    return 1 < len(words) < 9 and any(meaning("sections", words[at]) for at in (0, -1))


def _doubt_of_pairs(part: _Round, file: str) -> Problem:
    """They may as well be dares with a remark, or songs with their singers."""
    what = f"each line under {excerpt(part.name)} was taken for a clue and its answer"
    cure = f"if it isn't, give them a file of their own; or if it is, give --ignore {GUESSED_COLUMNS.id}"
    return GUESSED_COLUMNS.at(Place(file, part.numbers.start), f"{what}; {cure}")


def _only(lines: Sequence[str], part: _Round) -> list[str]:
    """The lines above it are empty, so that its own keep their numbers."""
    return [""] * (part.numbers.start - 1) + list(lines[part.numbers.start - 1 : part.numbers.stop - 1])


def _are_sound(table: Table | None, part: _Round) -> list[bool]:
    return [not row.flaw for row in table.rows[1:] if row.line in part.numbers] if table else []


def _is_better(alone: Table, whole: Table | None, part: _Round) -> bool:
    """One question is no round, whatever stands above it."""
    are_sound = _are_sound(alone, part)
    answers = [row.cell(1) for row in alone.rows[1:] if not row.flaw and alone.rows[0].cell(1) == "Answer"]
    if answers and is_grouping(answers) and not are_yes_and_no(answers):  # such as `(1 point)`
        return False
    return mostly(are_sound) and sum(are_sound) > max(1, sum(_are_sound(whole, part)))


def _surely_asks(table: Table) -> bool:
    """Among truths and dares, a sentence after a question is no answer."""
    return not table.doubts and are_questions(row.cell(0) for row in table.rows[1:])


def _in_common_columns(table: Table, category: str) -> Iterator[Row]:
    headings, *body = table.rows
    for row in body:
        cells = dict(zip(headings.cells, row.cells, strict=False))
        cells["Category"] = cells.get("Category") or row.groups or (Listed.of([category]) if category else "")
        yield row._replace(cells=[cells.get(name, "") for name in _COLUMNS], groups="")


def _without_answers(lines: Sequence[str]) -> Iterator[Row]:
    flaw = "no answer follows it; add `Answer:` and its answer; or if every line is one card, give --separator none"
    return (Row(line.number, line.number, [], flaw) for line in filled(lines))


def _is_a_title(lines: Sequence[str], number: int, rounds: Sequence[_Round]) -> bool:
    """A round's name, or a few words above the first."""
    text = lines[number - 1].strip()
    is_above = number < rounds[0].numbers.start and text.count(" ") < 8 and not (may_ask(text) or text[:1].isdecimal())
    return is_above or any(number + 1 == each.numbers.start for each in rounds)

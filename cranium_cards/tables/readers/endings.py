"""Lines that each end in an answer, which brackets, dots, quotes or capitals set off: `Toy ____ (Story)`."""

import re
from collections.abc import Sequence

from cranium_cards.problems import Place
from cranium_cards.tables.readers.outline import Entry, entries, without_emphasis
from cranium_cards.tables.request import GUESSED_COLUMNS
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import are_picture_puzzles, mostly
from cranium_cards.wording import excerpt

FORMAT = "a clue and its answer a line"

_LOUD = r"[A-ZÀ-ÞА-Я][A-ZÀ-ÞА-Я'’ -]*[A-ZÀ-ÞА-Я]"
_IN_BRACKETS = re.compile(r"(.*\S)(?:\s+[(\[]|\s*（)([^()\[\]（）]+)[)\]）]\.?")
_AFTER_A_DASH = re.compile(r"(.*?\S)\s+[-–—]\s+(\S.*)")
_AFTER_EQUALS = re.compile(r"(.*?\S)\s+=\s+(\S.*)")
_IN_CAPITALS = re.compile(rf"(.*?[a-zß-ÿа-я][^a-zß-ÿа-я]*?)\s+({_LOUD})")
_AFTER_DOTS = re.compile(r"(.*?\w ?(?:\.{3,}+|…++))\s*(\w.*)")
_AFTER_CAPITALS = re.compile(rf"(?=[^a-z]{{4}}\S|[^a-z ]{{4}})({_LOUD})(?<! [AI])\s+(.*[a-zß-ÿа-я].*)")
_AFTER_A_QUOTATION = re.compile(r"""(.*["“„«].+["”“»])\s+([A-ZÀ-ÞА-Я][^"”]*[^"”.?])""")
_AFTER_EMOJI = re.compile(r"([^\w\s]{2,}+(?: [^\w\s]++)*+)\s+(\w.*)")
_BESIDE_A_GAP = (_IN_BRACKETS, _AFTER_A_DASH, _IN_CAPITALS)
_ENDINGS = (
    _IN_BRACKETS,
    _AFTER_A_DASH,
    _AFTER_EQUALS,
    _AFTER_A_QUOTATION,
    _AFTER_EMOJI,
    _AFTER_DOTS,
    _AFTER_CAPITALS,
    _IN_CAPITALS,
)
_ANOTHER_SIGN = re.compile(r"(?:^|\s)[-–—=]>?(?:\s|$)|(?i:answer|ans):|:$|\?\s[^_?(][^_?]*$")
_GAP = re.compile(r"___|\.\.\.|…")
_LONGEST_LINE = 300  # characters
_FEWEST = 3
_NEARLY_ALL = 0.7
_SAMPLE_LINES = 200


def read(lines: Sequence[str], file: str) -> Table | None:
    """Only if they have gaps. Other endings may well be a part of the card, as a film's year is."""
    texts = _sample(lines)
    ending = _usual(texts, _BESIDE_A_GAP)
    found = [sides for text in texts if ending and (sides := _split(text, ending))]
    if not ending or not mostly((_GAP.search(clue) and "?" not in answer for clue, answer in found), _NEARLY_ALL):
        return None
    table = _table(lines, ending, file)
    if table.is_paired and not mostly((_may_be_a_remark(*sides) for sides in found), _NEARLY_ALL):
        return table
    what = f"words such as {excerpt(found[0][1])} were taken for the answers, but may be cues or remarks"
    cure = (
        "if they are, end each line with `Answer:` and its answer; or if each line is one card, give --separator none"
    )
    message = f"{what}; {cure}; or if it is right, --ignore {GUESSED_COLUMNS.id}"
    return table.doubted(GUESSED_COLUMNS.at(Place(file), message))


def read_as_pairs(lines: Sequence[str], file: str) -> Table | None:
    """For lines that are known to have answers."""
    ending = _usual(_sample(lines), _ENDINGS)
    return _table(lines, ending, file) if ending else None


def example_in(texts: Sequence[str]) -> list[str]:
    """The sides of the first text, if they all end alike."""
    ending = _usual(texts[:_SAMPLE_LINES], _ENDINGS)
    return next(filter(None, (_split(text, ending) for text in texts))) if ending else []


def _may_be_a_remark(clue: str, answer: str) -> bool:
    """Several words after a sentence that players are to finish."""
    return clue.rstrip(".").endswith("_") and any(word.islower() for word in answer.split()[1:])


def _sample(lines: Sequence[str]) -> list[str]:
    return [without_emphasis(entry.text) for entry in entries(lines[:_SAMPLE_LINES])]


def _usual(texts: Sequence[str], endings: Sequence[re.Pattern[str]]) -> re.Pattern[str] | None:
    """Both sides vary, unlike a stem such as "Never have I ever..." or a level."""
    for ending in endings if len(texts) >= _FEWEST else ():
        found = [sides for text in texts if (sides := _split(text, ending))]
        are_varied = all(len(set(side)) > _NEARLY_ALL * len(side) for side in zip(*found, strict=True))
        if ending is _AFTER_EMOJI and not _are_puzzles([clue for clue, _ in found]):
            continue
        if len(found) > _NEARLY_ALL * len(texts) and are_varied:
            return ending
    return None


def _are_puzzles(emoji: Sequence[str]) -> bool:
    """One alone is an icon, unless it is a flag."""
    return are_picture_puzzles(emoji) or mostly("🇦" <= each[0] <= "🇿" for each in emoji)


def _split(text: str, ending: re.Pattern[str]) -> list[str]:
    match = ending.fullmatch(text) if len(text) < _LONGEST_LINE else None
    is_clear = match and any(map(str.isalnum, match[2])) and not any(map(_ANOTHER_SIGN.search, match.groups()))
    return list(match.groups()) if match and is_clear else []


def _table(lines: Sequence[str], ending: re.Pattern[str], file: str) -> Table:
    table = with_headings(("Question", "Answer", "Category"), (_row(entry, ending) for entry in entries(lines)), file)
    return table._replace(is_paired=ending in (_AFTER_A_DASH, _AFTER_EQUALS))


def _row(entry: Entry, ending: re.Pattern[str]) -> Row:
    sides = _split(without_emphasis(entry.text), ending)
    flaw = "" if sides else "it doesn't end in an answer, as the others do; write it as they are"
    return Row(entry.line, entry.line, [*(sides or [entry.text, ""]), entry.tags], flaw)

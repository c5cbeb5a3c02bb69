"""A question and its answer on one line: `Which bird cannot fly? - Emu`."""

import re
from collections.abc import Sequence

from cranium_cards.problems import Place
from cranium_cards.tables.readers.known_labels import around_the_label, labels_answers
from cranium_cards.tables.readers.outline import Entry, entries, without_bullet, without_emphasis
from cranium_cards.tables.request import GUESSED_COLUMNS
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import are_questions, may_ask, mostly

FORMAT = "a question and its answer a line"

_R = r" ?R(?:p?ta)?(?:\.-|/[/.]?| ?=) +"  # for "respuesta"
_LABELLED_R = re.compile(rf"\?{_R}")
_SIGN = re.compile(
    rf"[?？؟]\s*?((?i:\s*(?:answer|ans|a):\s*)|{_R}"
    r"|\s*(?:::|[-=]>|[→⇒]|[*`=:~#$@%^|;,>/\\]+|(?<=\?)&+(?!\w+;))\s*"
    r"| [-–—]+ |[-–—]+ ?)(?=\S)"
)
_LABEL = re.compile(r"(?i)\S( (?:answer|ans): )")
_AFTER_THE_MARK = re.compile(
    r"""((?:[^«]*«.*\?\s»(?=\s)|.*[?？؟]["”“»«」』]?)(?: \([^()]*\)(?= \S))?)"""
    r"(?:\s+[»≫›]\s+|\s+|(?<=\?)(?=[\w(]))"
    r"(?:(?:\(|\[(?=[^,]*$))(.+)[)\]]\.?|([^?]+))"
)
_IN_FRAME = re.compile(
    r"(.*?[^\s–—:-])[\s–—:-]+(?:\*\*([^*]+)\*\*|\*([^*]+)\*|\[([^\[\]]+)\]"
    r"|\(((?i:answer|ans|a): [^()]+)\)|_((?i:answer|ans|a): [^_]+)_)"
)
_IN_BRACKETS = re.compile(r"(.{1,2000}[.!?…]) \(([^()]+)\)")
_GOES_ON = re.compile(r"\? +[^\s(][^?]*$")  # so its bracket may be a remark on the answer
_ANSWER = re.compile(r"(?i)^(?:answer|ans|a): ")
_ENDS_IN_KEY = re.compile(r"\?(?: [^ ?]+){3,} [A-Ha-h]$")  # after choices that only spaces part
_SAMPLE_LINES = 200


def read(lines: Sequence[str], file: str) -> Table | None:
    first = entries(lines[:_SAMPLE_LINES])
    sample = [_plain(entry.text) for entry in first]
    sign = _usual_sign(sample)
    framed = [_in_frame(lines[entry.line - 1]) for entry in first]
    are_framed = mostly(framed, 0.7) and are_questions(sides[0] for sides in framed if sides)
    are_labelled = labels_answers(sample)
    if len(sample) < 2 or not (are_labelled or are_framed or mostly((_split(text, sign) for text in sample), 0.7)):
        return None
    if mostly(map(_ENDS_IN_KEY.search, sample)):
        return None
    are_bracketed = mostly((_IN_BRACKETS.fullmatch(text) and not _GOES_ON.search(text) for text in sample), 0.7)

    def sides_of(entry: Entry) -> list[str]:
        text = _plain(entry.text)
        if are_labelled and (sides := around_the_label(text)):
            return sides
        if are_bracketed and not sign and (match := _IN_BRACKETS.fullmatch(text)):
            return list(match.groups())
        return (_in_frame(lines[entry.line - 1]) if are_framed else []) or _split(text, sign)

    flaw = "no answer follows its question; write it as the others are"
    rows = (
        Row(entry.line, entry.line, [*(sides or [entry.text, ""]), entry.tags], "" if sides else flaw)
        for entry in entries(lines)
        for sides in [sides_of(entry)]
    )
    table = with_headings(("Question", "Answer", "Category"), rows, file)
    if (
        sign
        or are_framed
        or are_labelled
        or not mostly(text.endswith((".", "!")) and " " in "".join(_split(text, "")[1:]) for text in sample)
    ):
        return table
    cure = "put a tab before each answer; or if each line is one card, give --separator none"
    return table.doubted(
        GUESSED_COLUMNS.at(Place(file), f"the sentence after each question was taken for its answer; if it is, {cure}")
    )


def is_beyond_doubt(lines: Sequence[str]) -> bool:
    """Other readers would take a label such as `R/` for the end of the question, and a sign."""
    texts = [entry.text for entry in entries(lines[:_SAMPLE_LINES])]
    return mostly(map(_LABELLED_R.search, texts), 0.7) or labels_answers(texts)


def _usual_sign(sample: Sequence[str]) -> str:
    """Empty if only a few lines have one."""
    signs = [match[1] for text in sample if (match := _SIGN.search(text) or _LABEL.search(text))]
    sign = max(signs, key=signs.count, default="")
    may_open_answers = sign[:1] == " " and sign[-1:] != " "  # as in $200
    is_usual = signs.count(sign) >= (0.7 if may_open_answers else 0.3) * len(sample)
    return sign if is_usual and mostly((_split(text, sign) for text in sample), 0.7) else ""


def _plain(text: str) -> str:
    return without_emphasis(text) if "**" in text else text


def _in_frame(line: str) -> list[str]:
    match = _IN_FRAME.fullmatch(without_bullet(line.strip())) if len(line) < 2000 else None
    return [_plain(match[1]), _ANSWER.sub("", next(filter(None, match.groups()[1:])))] if match else []


def _split(text: str, sign: str) -> list[str]:
    if "://" in text and "?" in text and not may_ask(text):
        return []
    own = _SIGN.search(text) or _LABEL.search(text)
    if own and own[1][-1].isspace() and not (sign and sign in text[own.start() :]):  # not the sign of -5 or $200
        sign = own[1]
    if not sign:
        match = _AFTER_THE_MARK.fullmatch(text) if len(text) < 2000 else None
        if not match and may_ask(text) and "?" not in text and text.count(". ") == 1:
            return [text[: text.index(". ") + 1], text.partition(". ")[2]]
        return [match[1], _ANSWER.sub("", match[2] or match[3])] if match else []
    question, mark, answer = text.partition(f"?{sign}")
    sides = [f"{question}?", answer] if mark else text.split(sign)
    if sign == "`" and mark and all(map(str.strip, accepted := answer.split(sign))):  # as quiz bots list spellings
        return [sides[0], " / ".join(map(str.strip, accepted))]
    is_in_name = sign.strip() == "-" and sign != " - " and sides[-1].count("-") == 1  # more would part choices
    return sides if len(sides) == 2 and (sign not in sides[1] or is_in_name) else []

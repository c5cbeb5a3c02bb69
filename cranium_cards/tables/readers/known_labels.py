"""A word that is known to label an answer is one however it is written: `Antw.:`, `【答案】` or `- *Answer:*`."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from cranium_cards.tables.headings import field_named
from cranium_cards.tables.readers.line_label import WORD, labelled_in
from cranium_cards.tables.texts import mostly
from cranium_cards.tables.words import folded, meaning, vocabulary

_LABEL = rf"""(?P<open>[(（\[])? [*_]{{0,2}} (?P<lens>【)? (?P<word>{WORD}(?:\ {WORD})?)
    (?(lens) 】[:：]? | (?P<stop>\.)? [*_]{{0,2}} (?: \ ?[:：] | \ ?[-–—](?=\ ) | (?(stop)(?=\ )|(?!)) ) )
    (?:[*_]{{1,2}}(?=\ ))? \s* (?P<text>\S.*)"""
_AT_THE_START = re.compile(rf"\s*(?:[-*•]\ )?{_LABEL}", re.VERBOSE)
# Not amid a sentence, as in "Give the right answer: ...".
_AFTER_THE_QUESTION = re.compile(
    rf"""(?: (?<=[?？؟。।！)）”"」])\s*+(?:[-–—]+\s*)? | (?<=[.!_…])\s++(?:[-–—]+\s*)? | (?<=\S)\s++(?=[(（\[【]) )
        (?={_LABEL})""",
    re.VERBOSE,
)
_CLOSING = {"(": ")", "（": "）", "[": "]"}
_OURS = {"prompt": "Q", "answer": "Answer", "explanation": "Explanation"}
_SHORTEST_ABBREVIATION = 3  # letters
_LONGEST_LINE = 2000  # characters
_SAMPLE_LINES = 400


def with_known_labels(lines: Sequence[str]) -> Sequence[str]:
    """Line for line. In a list of pairs no word comes again, so only one that does is a label."""
    found = Counter(match["word"] for line in lines[:_SAMPLE_LINES] if (match := _odd_label(line)))
    usual = {word for word, times in found.items() if times > 2}
    if not usual:
        return lines
    return [
        f"{_OURS[_field_of(match)]}: {_text_of(match)}"
        if (match := _odd_label(line)) and match["word"] in usual
        else line
        for line in lines
    ]


def labels_answers(texts: Sequence[str]) -> bool:
    """Whether most of these lines go on with a labelled answer."""
    return mostly(map(around_the_label, texts), 0.7)


def around_the_label(text: str) -> list[str]:
    """The question, and the answer that follows it under a label. Empty if none does."""
    for match in _AFTER_THE_QUESTION.finditer(text) if len(text) < _LONGEST_LINE else ():
        if _field_of(match) == "answer":
            return [text[: match.start()], _text_of(match)]
    return []


def _odd_label(line: str) -> re.Match[str] | None:
    match = _AT_THE_START.fullmatch(line.rstrip())
    if not match or _field_of(match) not in _OURS:
        return None
    plain = labelled_in(line.strip())
    is_understood = plain and plain[1] == match["word"] and field_named(plain[1])[0] and line.strip()[0] != "*"
    return None if is_understood else match


def _field_of(label: re.Match[str]) -> str:
    word = label["word"]
    if meaning("lesser", word) == "hint":
        return ""
    field = meaning("labels", word) or field_named(word)[0]
    return field or ("answer" if label["stop"] and _abbreviates_answer(folded(word)) else "")


@lru_cache(maxsize=256)
def _abbreviates_answer(start: str) -> bool:
    known = (word for word, field in vocabulary("headings").items() if field == "answer")
    return len(start) >= _SHORTEST_ABBREVIATION and any(word.startswith(start) for word in known)


def _text_of(label: re.Match[str]) -> str:
    text = label["text"]
    if label["open"]:
        return text.removesuffix(".").removesuffix(_CLOSING[label["open"]]).strip()
    lead = label.string[: label.start("word")][-2:].lstrip(" (")
    is_framed = lead[-1:] in ("*", "_") and lead[-1] not in label.string[label.end("word") : label.start("text")]
    return text.rstrip(lead[-1]) if is_framed else text

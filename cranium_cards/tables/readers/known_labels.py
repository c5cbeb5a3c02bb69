"""A word that is known to label an answer is one however it is written: `Antw.:`, `【答案】` or `- *Answer:*`."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from cranium_cards.tables.headings import field_named
from cranium_cards.tables.readers.line_label import WORD, labelled_in
from cranium_cards.tables.readers.outline import without_emphasis
from cranium_cards.tables.texts import mostly, without_number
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
_VERDICT = re.compile(r"(?:[-*] )?(?:[✅❌✔✓✗👉]\ufe0f? ?)?(([^\W\d]+)(?:[.!]| [-–—]) \S.*)")
_CLOSING = {"(": ")", "（": "）", "[": "]"}
_OURS = {"prompt": "Q", "answer": "Answer", "explanation": "Explanation"}
_SHORTEST_ABBREVIATION = 3  # letters
_LONGEST_LINE = 2000  # characters
_SAMPLE_LINES = 400


def with_known_labels(lines: Sequence[str]) -> Sequence[str]:
    """Line for line. In a list of pairs no word comes again, so only one that does is a label."""
    sample = [match for line in lines[:_SAMPLE_LINES] if (match := _label_in(line))]
    usual = [word for word, times in Counter(match["word"] for match in sample).items() if times > 2]
    has_plain_answers = sum(line.startswith("A:") for line in lines[:_SAMPLE_LINES]) > 2
    ours = {"A": "Answer"} if has_plain_answers else {}
    for match in sample:  # after `Ans.`, the `Sol.` is no second answer
        if match["word"] in usual and (label := _OURS[_field_of(match)]) not in ours.values():
            ours[match["word"]] = label
    if not any(match["word"] in ours and _is_odd(match) for match in sample):
        return lines
    labels = ((line, _label_in(line)) for line in lines)
    return [
        f"{ours[match['word']]}: {_text_of(match)}" if match and match["word"] in ours and _is_odd(match) else line
        for line, match in labels
    ]


def with_labelled_verdicts(lines: Sequence[str]) -> Sequence[str]:
    """For `❌ False - they can see` below each numbered statement."""
    texts = [without_emphasis(line).strip() for line in lines[:_SAMPLE_LINES]]
    verdicts = [at for at, text in enumerate(texts) if at and _explained_verdict(text)]
    numbered = sum(text != without_number(text) for text in texts)
    if len(verdicts) < max(3, 0.7 * numbered) or not all(texts[at - 1][:1].isdecimal() for at in verdicts[:3]):
        return lines
    if any((label := _label_in(text)) and _field_of(label) == "answer" for text in texts):
        return lines
    found = ((line, _explained_verdict(without_emphasis(line).strip())) for line in lines)
    return [f"Answer: {verdict}" if verdict else line for line, verdict in found]


def _explained_verdict(text: str) -> str:
    match = _VERDICT.fullmatch(text)
    return match[1] if match and meaning("verdicts", match[2]) else ""


def labels_answers(texts: Sequence[str]) -> bool:
    """Whether most of these lines go on with a labelled answer."""
    return mostly(map(around_the_label, texts), 0.7)


def around_the_label(text: str) -> list[str]:
    """The question, and the answer that follows it under a label. Empty if none does."""
    for match in _AFTER_THE_QUESTION.finditer(text) if len(text) < _LONGEST_LINE else ():
        if _field_of(match) == "answer":
            return [text[: match.start()], _text_of(match)]
    return []


def _label_in(line: str) -> re.Match[str] | None:
    match = _AT_THE_START.fullmatch(without_emphasis(line).rstrip())
    return match if match and _field_of(match) in _OURS else None


def _is_odd(label: re.Match[str]) -> bool:
    """Other readers don't know it."""
    text = label.string.strip()
    plain = labelled_in(text)
    return not (plain and plain[1] == label["word"] and field_named(plain[1])[0]) or text[0] == "*"


def _field_of(label: re.Match[str]) -> str:
    word = label["word"]
    is_verdict = meaning("marks", word) and " " not in word and word.lower() != "answer"  # `Right - it does`
    if is_verdict or meaning("lesser", word) == "hint":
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
        return _without_closing(text, label["open"])
    lead = label.string[: label.start("word")][-2:].lstrip(" (")
    is_framed = lead[-1:] in ("*", "_") and lead[-1] not in label.string[label.end("word") : label.start("text")]
    return re.sub(f"[{lead[-1]}]+", "", text, count=1) if is_framed else text


def _without_closing(text: str, opening: str) -> str:
    """That of the bracket which the label opened."""
    closing = _CLOSING[opening]
    for end in (at for at, sign in enumerate(text) if sign == closing):
        if text.count(opening, 0, end) == text.count(closing, 0, end):
            return (text[:end] + text[end + 1 :].removesuffix(".")).strip()
    return text

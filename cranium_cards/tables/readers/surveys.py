"""Questions with the answers that people gave, and how many gave each, as in Family Feud. All are right."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from cranium_cards.tables.headings import field_named
from cranium_cards.tables.texts import SAMPLE_ROWS, mostly
from cranium_cards.tables.words import meaning

NOTE = "Took each question's answers for those of a survey, and kept them all, with their points."

_AMOUNT = r"(\d{1,3})(?:[.,]0+)? ?(?:%|pts?|points?|votes?|people)?"
_BETWEEN = r"\s,;:|=–—(\[.…-"
_POINTS = re.compile(_AMOUNT, re.IGNORECASE)
_ENDS_IN_POINTS = re.compile(rf"(?i)(.*?[^{_BETWEEN}](?:\.(?= \())?)[{_BETWEEN}]++{_AMOUNT}[)\]]?")
_WORD = re.compile(r"[^\W\d_]{2}|[^\0-\u2fff]")  # not a number, nor the letter of a choice
_LONGEST_ANSWER = 200
_USUAL_TOTALS = range(40, 106)  # of 100 people, some gave answers that are not listed

Scored = list[tuple[str, int]]


def scored(texts: Sequence[object], points: Sequence[object]) -> Scored:
    """Empty unless each answer has its points."""
    pairs = [(text, _POINTS.fullmatch(str(each))) for text, each in zip(texts, points, strict=True) if text]
    return [(str(text), int(match[1])) for text, match in pairs if match] if all(match for _, match in pairs) else []


def scored_texts(texts: Sequence[str]) -> Scored:
    """As in `Emu (40)`. Empty unless each ends in its points."""
    matches = [len(text) < _LONGEST_ANSWER and _ENDS_IN_POINTS.fullmatch(text) for text in texts if text]
    return [(match[1], int(match[2])) for match in matches if match] if all(matches) else []


def are_surveyed(questions: Sequence[Scored]) -> bool:
    """The points fall, and nearly add up to 100. A test's are the same for each question, or go to one answer."""
    sample = [answers for answers in questions[:SAMPLE_ROWS] if answers]
    points = [tuple(each for _, each in answers) for answers in sample]
    fall = (each[0] > each[-1] and each[1] and all(one >= other for one, other in pairwise(each)) for each in points)
    are_varied = len(set(points)) > max(1, len(questions[:SAMPLE_ROWS]) / 2)
    are_words = mostly(_WORD.search(text) for answers in sample for text, _ in answers)
    differ = mostly((len(dict(answers)) == len(answers) for answers in sample), 0.8)  # unlike May 9 and May 1
    return are_varied and are_words and differ and mostly(fall, 0.8) and mostly(sum(p) in _USUAL_TOTALS for p in points)


def as_answer(answers: Scored) -> str:
    return " / ".join(f"{text} ({points})" for text, points in answers)


def join_scored_answers(records: Sequence[dict[str, Any]]) -> bool:
    """Of JSON or YAML. False if they are not a survey's, and stay as they are."""
    keys = [key for key in records[0] if field_named(key)[0] in ("answer", "choices")] if records else []
    if len(keys) != 1:
        return False
    scores = next((key for key, value in records[0].items() if meaning("scores", key) and isinstance(value, list)), "")
    if not are_surveyed([_in_record(record, keys[0], scores) for record in records[:SAMPLE_ROWS]]):
        return False
    for record in records:
        answer = as_answer(_in_record(record, keys[0], scores))
        given, _ = record.pop(keys[0], None), record.pop(scores, None)
        record["answer"] = answer or given
    return True


def _in_record(record: dict[str, Any], key: str, scores: str) -> Scored:
    """The points may be in a list of their own."""
    texts, points = record.get(key), record.get(scores)
    if isinstance(texts, list) and isinstance(points, list) and len(texts) == len(points):
        return scored(texts, points) if all(isinstance(text, str) for text in texts) else _in_entries(texts)
    return _in_entries(texts)


def _in_entries(entries: Any) -> Scored:
    """As in `{"Emu": 40}`, `[["Emu", 40]]` and `[{"text": "Emu", "points": 40}]`."""
    if isinstance(entries, dict):
        return scored(list(entries), list(entries.values()))
    pairs = [_text_and_points(entry) for entry in entries] if isinstance(entries, list) else []
    return scored(*zip(*pairs, strict=True)) if pairs and all(len(pair) == 2 for pair in pairs) else []


def _text_and_points(entry: Any) -> list[Any]:
    if not isinstance(entry, dict):
        return entry if isinstance(entry, list) else []
    texts = [entry[key] for key in entry if field_named(key)[0] in ("text", "answer") or meaning("names", key)]
    points = [entry[key] for key in entry if meaning("scores", key)]
    return [] if any(meaning("marks", key) for key in entry if key != "answer") else [*texts[:1], *points[:1]]

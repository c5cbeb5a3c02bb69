"""A question, its choices and its answer, or some of these, may share a line."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cranium_cards.tables.answers import is_reference
from cranium_cards.tables.readers.line_label import LABELLED, field_of, labelled_in
from cranium_cards.tables.readers.outline import without_emphasis
from cranium_cards.tables.readers.written import OTHER_FIELDS

_LETTER = re.compile(r"(?<!\S)\(?([A-Ha-h])(?:\)|\.(?!\w\.))")
_ANSWER_LABEL = re.compile(r"\s(?=(?:A|Answer):)")
_WORDS_BEFORE_COLON = re.compile(r"\s(?=([^\W\d_]+(?: [^\W\d_]+)?):)")
_BETWEEN_CHOICES = ("|", ";", "\t")


def parts_of(text: str, below: str) -> list[str]:
    labels = _without_initials(list(_LETTER.finditer(text)))
    is_repeated = any(below.startswith(label[0]) for label in labels[1:])  # so it is an initial, as in Susan B. Anthony
    are_asked = below.startswith("A:") and text.endswith("?") and " or " in text  # as a part of the question
    if len(labels) > 1 and not (is_repeated or are_asked) and _are_choices(labels, text[: labels[0].start()]):
        starts = [0, *(label.start() for label in labels)]
        parts = [text[start:end] for start, end in pairwise(starts) if start < end]
        last = text[starts[-1] :]
        if (sign := parts[-1].rstrip(" ")[-1:] if parts else "") in _BETWEEN_CHOICES:
            last, _, key = last.partition(sign)
            key = key.strip(f" {sign}")
            is_row = sign in key  # of a table with more columns
            return [text] if is_row else [*(part.rstrip(f" {sign}") for part in parts), last, *_as_answer(key)]
        return parts + _before_its_key(last)
    return _ANSWER_LABEL.split(text, 1) if text.startswith(("Q:", "Question:")) and " B:" not in text else [text]


def _without_initials(labels: list[re.Match[str]]) -> list[re.Match[str]]:
    """Where brackets or wide gaps mark the choices, the C of Arthur C. Clarke has none."""
    bracketed = [label for label in labels if label[0].endswith(")")]
    if bracketed[1:] and "abcdefgh".startswith("".join(label[1] for label in bracketed).lower()):
        return bracketed
    set_off = [label for label in labels[1:] if label.string.endswith(("  ", "\t"), 0, label.start())]
    if not set_off or "".join(label[1] for label in labels).lower() in "abcdefgh":
        return labels
    last = set_off[-1]
    may_go_on = any(label.start() > last.end() + 1 and ord(label[1]) == ord(last[1]) + 1 for label in labels)
    return labels if may_go_on else [labels[0], *set_off]


def _before_its_key(last: str) -> list[str]:
    """The last choice, and the answer that may follow it under any of its labels."""
    for label in _WORDS_BEFORE_COLON.finditer(last, 2):
        if field_of(label[1]) == "answer" and is_reference(last[label.end(1) + 1 :].strip()):
            return [last[: label.start()], last[label.end() :]]
    return _ANSWER_LABEL.split(last, 1)


def _as_answer(text: str) -> list[str]:
    return [text if labelled_in(text) else f"Answer: {text}"] if text else []


def _are_choices(labels: Sequence[re.Match[str]], before: str) -> bool:
    """Not initials, as in "A. B. Smith", nor the parts of an answer or a remark."""
    letters, labelled = "".join(label[1] for label in labels), LABELLED.fullmatch(without_emphasis(before))
    if labelled and (labelled[1] == "A" or field_of(labelled[1]) in ("answer", *OTHER_FIELDS)):
        return False
    are_in_order = (letters in "abcdefgh" or letters in "ABCDEFGH") and (not before or letters[0] in "aA")
    is_full_line = "abcdefgh".find(letters[0].lower()) % len(letters) == 0 or len(letters) > 2
    are_alike = is_full_line and len({label[0][-1] for label in labels}) == 1
    return are_in_order and are_alike and all(label.end() + 1 < after.start() for label, after in pairwise(labels))

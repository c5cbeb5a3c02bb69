"""What a text looks like."""

import re
from collections.abc import Iterable, Sequence

from cranium_cards.tables.words import meaning

_QUESTION = re.compile(r"[?？؟]|___|^¿")
_LINK = re.compile(r"(?i)(?:https?://|data:)\S+|\S+\.(?:png|jpe?g|gif|svg|webp|mp[34]|wav|ogg)|[\da-f-]{24,}")
# Not a sum such as "1 - 2", nor a word such as "3-D".
_NUMBERED = re.compile(r"(?i)(?:\d+\n)*(?:q ?|#|\()?(\d{1,6})(?:[.)](?!\d)|\n| ?[:–-] (?! *\d))\s*(?=\S)")


def mostly(tests: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than that share of them hold."""
    results = list(map(bool, tests))
    return sum(results) > share * len(results)


def is_question(text: str) -> bool:
    return bool(_QUESTION.search(text)) and not is_link(text)


def are_questions(texts: Iterable[str], share: float = 0.4) -> bool:
    """Many a question is put without a question mark."""
    return mostly(map(is_question, texts), share)


def is_wording(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_grouping(texts: Sequence[str]) -> bool:
    """A few words, over and over."""
    different = set(texts)
    are_labels = all(is_wording(text) and len(text) > 1 and not meaning("flags", text) for text in different)
    return are_labels and 2 * len(different) <= len(texts)


def are_numbered(texts: Sequence[str]) -> bool:
    """Nearly all start with a number, and those count up, in whatever order the rows are sorted."""
    numbers = [int(match[1]) for text in texts if (match := _NUMBERED.match(text))]
    different = set(numbers)
    is_count = len(different) > 2 and min(different) < 2 and mostly(number + 1 in different for number in different)
    are_dates = 2 * len(set(map(without_number, texts))) < len(texts)  # as "1. Dezember" is
    return is_count and len(numbers) > 0.8 * len(texts) and not are_dates


def without_number(text: str) -> str:
    match = _NUMBERED.match(text)
    return text[match.end() :] if match else text


def is_link(text: str) -> bool:
    """An address, a file's name or a long id."""
    return bool(_LINK.fullmatch(text))

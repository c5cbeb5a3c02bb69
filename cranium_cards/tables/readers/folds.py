"""Markdown hides an answer in a fold, whose title may be the question."""

import re
from collections.abc import Sequence

from cranium_cards.tables.headings import fields_in
from cranium_cards.tables.markup import without_tags
from cranium_cards.tables.texts import is_question

_FOLD = re.compile(
    r"(?s)<details(?: [^<>]{1,80})?>\s*<summary(?: [^<>]{1,80})?>(.{0,2000}?)</summary>"
    r"(?:((?:(?!<details).){0,5000}?)</details>)?|</details>"
)
_SAMPLE_LINES = 400


def without_folds(lines: Sequence[str]) -> Sequence[str]:
    """With labels in their place. The lines keep their numbers."""
    if not any("<details" in line for line in lines[:_SAMPLE_LINES]):
        return lines
    return _FOLD.sub(_unfolded, "\n".join(lines)).split("\n")


def _unfolded(fold: re.Match[str]) -> str:
    if fold[1] is None:
        return ""
    title, body = " ".join(without_tags(fold[1]).split()), fold[2] or ""
    breaks = fold[0].count("\n")
    if not (is_question(title) or fold[0].startswith("<details>") or "answer" in fields_in(title)):
        return fold[0]  # with an attribute such as `open`, it may hold a round or the rules
    if not is_question(title):
        return "Answer:" + "\n" * (breaks - body.count("\n")) + f" {body}"
    answer = "\u2028".join(filter(None, map(str.strip, body.split("\n"))))  # a break that starts no new line here
    return f"Q: {title} Answer: {answer}" + "\n" * breaks

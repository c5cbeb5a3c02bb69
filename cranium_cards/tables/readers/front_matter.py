"""The settings that note-taking apps and blogs keep between two lines of dashes at the top of a file."""

import re

from cranium_cards.tables.headings import CONTENT, field_named, is_aside
from cranium_cards.tables.words import meaning

_RULE = "---"
_SETTING = re.compile(r"([a-z][\w-]*):(?: |$)")
_MOST_LINES = 40


def without_front_matter(lines: list[str]) -> tuple[list[str], tuple[str, ...]]:
    """With a note of it. Cards may stand between dashes too: their labels come again, or name a part of a card."""
    top = [line.rstrip() for line in lines[:_MOST_LINES]]
    if top[0] != _RULE or _RULE not in top[1:]:
        return lines, ()
    size = top.index(_RULE, 1) + 1
    settings = [_SETTING.match(line) for line in top[1 : size - 1] if line[:1] not in ("", " ", "-", "#")]
    keys = tuple(f"{setting[1]}:" for setting in settings if setting)
    is_a_card = any(field_named(key)[0] in CONTENT for key in keys) or any(
        line.startswith(keys) for line in lines[size:]
    )
    is_about_it = any(meaning("preamble", key) or is_aside(key) or field_named(key)[0] == "tags" for key in keys)
    if is_a_card or not (is_about_it and all(settings)):
        return lines, ()
    return [""] * size + lines[size:], (f"Left out the first {size} lines, as the file's settings.",)

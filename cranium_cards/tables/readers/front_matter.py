"""The settings that note-taking apps and blogs keep at the top of a file, mostly between two lines of dashes."""

import re

from cranium_cards.tables.headings import CONTENT, field_named, is_aside
from cranium_cards.tables.words import meaning

_RULE = "---"
_SETTING = re.compile(r"([a-z][\w-]*):(?: |$)")
_PAIR = re.compile(r"[^:]{1,40}: ")
_MOST_LINES = 40


def without_front_matter(lines: list[str]) -> tuple[list[str], tuple[str, ...]]:
    """With a note of it. Cards may stand between dashes too: their labels come again, or name a part of a card."""
    top = [line.rstrip() for line in lines[:_MOST_LINES]]
    size = top.index(_RULE, 1) + 1 if top[0] == _RULE and _RULE in top[1:] else _unfenced(top)
    settings = [_SETTING.match(line) for line in top[:size] if line[:1] not in ("", " ", "-", "#")]
    keys = tuple(f"{setting[1]}:" for setting in settings if setting)
    is_a_card = any(field_named(key)[0] in CONTENT for key in keys) or any(
        line.startswith(keys) for line in lines[size:]
    )
    is_about_it = any(meaning("preamble", key) or is_aside(key) or field_named(key)[0] == "tags" for key in keys)
    if is_a_card or not (is_about_it and all(settings)):
        return lines, ()
    return [""] * size + lines[size:], (f"Left out the first {size} lines, as the file's settings.",)


def _unfenced(top: list[str]) -> int:
    """How many settings there are above the first empty line. None, if pairs below it are typed as they are."""
    size = top.index("") if "" in top else 0
    are_settings = size > 1 and all(map(_SETTING.match, top[:size]))
    return size if are_settings and any(top[size:]) and not any(map(_PAIR.match, top[size:])) else 0

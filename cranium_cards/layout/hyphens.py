"""Breaking a word that is too long for its line, where its language allows."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

_SOFT_HYPHEN = "\u00ad"
_LETTERS = re.compile(r"[^\W\d_]+")
_AFTER_A_HYPHEN = re.compile(r"(?<=\w\w[-‐–/])(?=\w\w)")
_FEWEST_LETTERS = 3  # on either side of a hyphen


def hyphenated(word: str, language: str, width_of: Callable[[str], float], limit: float) -> list[str]:
    """The word as the fewest lines that fit, of about equal length. Empty if there are none."""
    typed = {match.start() for match in _AFTER_A_HYPHEN.finditer(word)}
    # A break after a hyphen that the word has anyway reads best.
    for ends in (typed, typed | _syllable_ends(word, language)):
        if lines := _lines(word, sorted(ends), typed, width_of, limit):
            while narrower := _lines(word, sorted(ends), typed, width_of, max(map(width_of, lines)) - 0.01):
                if len(narrower) > len(lines):
                    break
                lines = narrower
            return lines
    return []


def _lines(word: str, ends: list[int], typed: set[int], width_of: Callable[[str], float], limit: float) -> list[str]:
    def line(start: int, end: int) -> str:
        letters = word[start:end].replace(_SOFT_HYPHEN, "")
        return letters if end in typed or end == len(word) else f"{letters}-"

    lines: list[str] = []
    start = reached = 0
    for end in (*ends, len(word)):
        if reached > start and width_of(line(start, end)) > limit:
            lines.append(line(start, reached))
            start = reached
        reached = end
    lines.append(line(start, len(word)))
    return lines if max(map(width_of, lines)) <= limit else []


def _syllable_ends(word: str, language: str) -> set[int]:
    if _SOFT_HYPHEN in word:
        return {match.end() for match in re.finditer(f"{_SOFT_HYPHEN}(?=.)", word)}
    if not language or not (dictionary := _dictionary(language)):
        return set()
    # A position with `data` would change the spelling too.
    return {run.start() + at for run in _LETTERS.finditer(word) for at in dictionary.positions(run[0]) if not at.data}


@cache
def _dictionary(language: str) -> Any:
    import pyphen

    name = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=name, left=_FEWEST_LETTERS, right=_FEWEST_LETTERS) if name else None

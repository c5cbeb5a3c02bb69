"""Statements that each end in true or false: `Bats are blind. False`."""

import re
from collections.abc import Sequence

from cranium_cards.tables.readers.outline import entries, without_emphasis
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import mostly
from cranium_cards.tables.words import meaning

FORMAT = "true or false"

_ENDING = re.compile(
    r"(\S+ .*?\S|\S+。)(?:\s*[-–—:=]+>?\s*|(?<=[.!?])\s+|\s+(?=[(\[（])|(?<=。))"
    r"[(\[（]?([^\W\d]+|[○◯×√✓✗])[)\]）]?\.?"
)
_EXPLAINED = re.compile(r"(.+[.!?]) +([^\W\d]+) (?:\(([^()]+)\)|[-–—] (.+))")
_SPELT_OUT = {"T": "True", "F": "False"}
_CIRCLES = ("O", "○", "◯")
# These mean true and false only as a pair, and after sentences.
_PAIRS = [{*pair} for pair in ("VF", "WF", "RF", "DY", "√×", "✓✗", "✓×", ("richtig", "falsch"), ("Richtig", "Falsch"))]
_SAMPLE_LINES = 200
_LONGEST_LINE = 1000  # characters


def read(lines: Sequence[str], file: str) -> Table | None:
    texts = [entry.text for entry in entries(lines[:_SAMPLE_LINES])]
    matches = [match for text in texts if len(text) < _LONGEST_LINE and (match := _ENDING.fullmatch(text))]
    endings = {match[2] for match in matches}
    pair = endings if endings in _PAIRS and mostly(match[1][-1] in ".!?。" for match in matches) else set()
    sample = [_split(text, pair) for text in texts]
    verdicts = pair or {_verdict(sides[1]) for sides in sample if sides}
    if len(sample) < 3 or len(verdicts) < 2 or not mostly(sample, 0.7):
        return None
    flaw = "it doesn't end in true or false, as the others do; mend it"
    rows = (
        Row(entry.line, entry.line, [*(sides or [entry.text, "", ""]), entry.tags], "" if sides else flaw)
        for entry in entries(lines)
        for sides in [_split(entry.text, pair)]
    )
    return with_headings(("Question", "Answer", "Explanation", "Category"), rows, file)


def _verdict(text: str) -> str:
    """In Korea and Japan, a circle is true and a cross false."""
    return "circle" if text in _CIRCLES else meaning("flags", text)


def _split(text: str, pair: set[str]) -> list[str]:
    plain = without_emphasis(text) if len(text) < _LONGEST_LINE else ""
    if (match := _ENDING.fullmatch(plain)) and (match[2] in pair or _verdict(match[2])):
        return [match[1], match[2] if pair else _SPELT_OUT.get(match[2], match[2]), ""]
    match = _EXPLAINED.fullmatch(plain)
    return [match[1], match[2], match[3] or match[4]] if match and meaning("verdicts", match[2]) else []

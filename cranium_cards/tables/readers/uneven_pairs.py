"""Pairs whose sign, or the spaces around it, differ from line to line: `le chat - cat`, then `le chien– dog`."""

import re
from collections import Counter
from collections.abc import Sequence

from cranium_cards.tables.readers.outline import entries, without_emphasis
from cranium_cards.tables.table import Budget, Row, Table
from cranium_cards.tables.texts import mostly

FORMAT = "pairs"

_SIGN = r"(?:[-=]{1,3}>|[→⇒]|[-–—]{1,3}+|[=:;|>~/]{1,2}+)"
# The first that a line has parts it. A bare hyphen comes last, as names have it too.
_GAPS = tuple(
    re.compile(rf"(?<=\S)(?:{gap})(?=\S)")
    for gap in (
        rf"(?<=[?？؟])\s*+(?:{_SIGN}|\.{{3,}}+|_{{3,}}+(?= )|(?i:answer|ans|a):)\s*+",
        rf"\s++{_SIGN}\s++|\s*+\.{{4,}}+\s*+",
        rf"{_SIGN}\s++|\s*\t\s*+",
        rf"\s++{_SIGN}| {{3,}}+",
    )
)
_BARE = re.compile(rf"(?<=[^\s\d]){_SIGN}(?=[^\s/])")
_SAMPLE_LINES = 200
_FEWEST = 4
_NEARLY_ALL = 0.85


def read(lines: Sequence[str], file: str) -> Table | None:
    sample = [without_emphasis(entry.text) for entry in entries(lines[:_SAMPLE_LINES])]
    spaced = [gap for text in sample if (gap := _spaced_gap(text))]
    if len(spaced) < max(_FEWEST, 0.6 * len(sample)):
        return None
    signs = {gap[0].strip() for gap in spaced}
    gaps = [gap for text in sample if (gap := _gap(text, signs))]
    spelling, times = Counter(gap[0] for gap in gaps).most_common(1)[0]
    is_even = times == len(gaps) and _is_usual(spelling)
    are_pairs = mostly((not _gap(gap.string[gap.end() :], signs) for gap in gaps), 0.7)
    are_labels = len({gap.string[: gap.start()].rstrip("0123456789") for gap in gaps}) < 0.7 * len(gaps)
    if is_even or are_labels or not are_pairs or len(gaps) < _NEARLY_ALL * len(sample):
        return None
    rows = (
        Row(entry.line, entry.line, _sides(without_emphasis(entry.text), signs), entry.flaw, groups=entry.tags)
        for entry in entries(lines)
    )
    note = f'Split each line at "{spelling}" or a like sign; --separator changes that.'
    return Table(Budget(file).keep(rows), is_text=True, note=note)


def _is_usual(spelling: str) -> bool:
    """Other readers know it: it has a space on both sides or on none."""
    return spelling == ": " or (spelling[0].isspace() == spelling[-1].isspace() and not {".", "_"} & {*spelling})


def _spaced_gap(text: str) -> re.Match[str] | None:
    found = (gap for pattern in _GAPS for gap in pattern.finditer(text))
    return next((gap for gap in found if not _is_in_brackets(gap)), None)


def _is_in_brackets(gap: re.Match[str]) -> bool:
    """As the end of `<player>` is."""
    front = gap.string[: gap.start()]
    return front.count("(") > front.count(")") or ("<" in front and ">" in gap[0])


def _gap(text: str, signs: set[str]) -> re.Match[str] | None:
    """With no space, only a sign that parts other lines counts."""
    return _spaced_gap(text) or next((gap for gap in _BARE.finditer(text) if gap[0] in signs), None)


def _sides(text: str, signs: set[str]) -> list[str]:
    gap = _gap(text, signs)
    return [text[: gap.start()], text[gap.end() :]] if gap else [text]

"""Pairs whose sign, or the spaces around it, differ from line to line: `le chat - cat`, then `le chien– dog`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from cranium_cards.tables.readers.outline import Entry, entries, without_emphasis
from cranium_cards.tables.table import Budget, Row, Table
from cranium_cards.tables.texts import is_in_brackets, mostly

FORMAT = "pairs"

_SIGN = r"(?<![-=–—>:])(?:[-=]{1,3}>|[→⇒]|[-–—]{1,3}+|[=:;|>~/]{1,3}+)"
# The first that a line has parts it. A sign with no space comes last.
_GAPS = tuple(
    re.compile(rf"(?<=\S)(?:{gap})(?=\S)")
    for gap in (
        rf"(?<=[?？؟])\s*+(?:{_SIGN}|\.{{3,}}+|_{{3,}}+(?= )|(?i:answer|ans|a):)\s*+",
        rf"\s++{_SIGN}\s++",
        rf"{_SIGN}\s++|\s*\t\s*+",
        rf"(?<!,)\s++{_SIGN}(?!\d)| {{3,}}+",
    )
)
_BARE = re.compile(rf"(?<=[^\s\d]){_SIGN}(?=[^\s/])")
_MINUS = re.compile(r"\s+[-–]\d")
_SAMPLE_LINES = 200
_FEWEST = 4
_NEARLY_ALL = 0.85


def read(lines: Sequence[str], file: str) -> Table | None:
    sample = [without_emphasis(entry.text) for entry in entries(lines[:_SAMPLE_LINES])]
    if sum(any(_spaced_gaps(text)) for text in sample) < max(_FEWEST, 0.6 * len(sample)):
        return None
    signs = _signs(sample)
    gaps = [gap for text in sample if (gap := _gap(text, signs))]
    spelling, times = Counter(gap[0] for gap in gaps).most_common(1)[0]
    is_even = times == len(gaps) and _is_usual(spelling)
    are_pairs = mostly((not _gap(gap.string[gap.end() :], signs) for gap in gaps), 0.7)
    are_labels = len({gap.string[: gap.start()].rstrip("0123456789") for gap in gaps}) < 0.7 * len(gaps)
    are_spaced = mostly((gap[0] != gap[0].strip() for gap in gaps), 0.55)
    if is_even or not are_spaced or are_labels or not are_pairs or len(gaps) < _NEARLY_ALL * len(sample):
        return None
    rows = (_row(entry, signs) for entry in entries(lines))
    note = f'Split each line at "{spelling}" or a like sign; --separator changes that.'
    return Table(Budget(file).keep(rows), is_text=True, sign=spelling, note=note)


def _signs(sample: Sequence[str]) -> set[str]:
    """If nearly every line has the same one, the others are text, as in `el gato / la gata = cat`."""
    found = Counter(gap[0].strip() for text in sample for gap in _spaced_gaps(text))
    usual = (sign for sign, _ in found.most_common(4) if sign)
    shared = [sign for sign in usual if mostly((_gap(text, {sign}) for text in sample), _NEARLY_ALL)]
    spaced = {sign: sum(f" {sign} " in text for text in sample) for sign in shared}
    return {max(shared, key=lambda sign: (sign not in "/:;", spaced[sign]))} if shared else set(found)


def _is_usual(spelling: str) -> bool:
    """Other readers know it: it has a space on both sides or on none."""
    return spelling in (": ", "; ") or (
        spelling[0].isspace() == spelling[-1].isspace() and not {".", "_"} & {*spelling}
    )


def _spaced_gaps(text: str) -> Iterator[re.Match[str]]:
    gaps = (gap for pattern in _GAPS for gap in pattern.finditer(text))
    return (gap for gap in gaps if not is_in_brackets(gap[0], text[: gap.start()]))


def _gap(text: str, signs: set[str]) -> re.Match[str] | None:
    return next((gap for gap in chain(_spaced_gaps(text), _BARE.finditer(text)) if gap[0].strip() in signs), None)


def _row(entry: Entry, signs: set[str]) -> Row:
    text, flaw = without_emphasis(entry.text), entry.flaw
    gap = _gap(text, signs)
    if gap and _MINUS.match(text, gap.start()):
        flaw = "its dash may be a minus sign; put a dash with a space on each side before the answer"
    elif gap and gap[0] == "-" and text[gap.start() - 1].isalpha():
        flaw = "its hyphen may belong to a word; put a dash with a space on each side before the answer"
    cells = [text[: gap.start()], text[gap.end() :]] if gap else [text]
    return Row(entry.line, entry.line, cells, flaw, groups=entry.tags)

"""Lines that one sign splits into columns: `le chat = cat`, or `Which bird cannot fly?#Swift#Emu#b`."""

import re
from collections import Counter
from collections.abc import Sequence

from cranium_cards.tables.markup import first_tag
from cranium_cards.tables.readers.outline import entries, without_emphasis
from cranium_cards.tables.table import Budget, Row, Table
from cranium_cards.tables.texts import are_numbered, is_in_brackets, is_question, mostly, without_number

FORMAT = "lines split at a sign"

# With a space on one side only, it is a part of a word, as in `50% off` or `@player`.
_BETWEEN = re.compile(
    r"(?<=\S)(?:(\s?)(?:[-=]{1,3}>|[→⇒：]|[*`=:~#$@%^|;>/\\]{1,3}+)\1(?=\S)(?!= )|\s[-–—]{1,3}\s|:\s|(?<=\?)-(?=\w))"
)
_ONLY_FOR_PAIRS = re.compile(
    r"\s?(?:=|::|[-=]+>|[→⇒])\s?"
)  # a dash or a colon may be in one card, as in a song's title
_CHAPTER_AND_VERSE = re.compile(r"(?:\d )?(?:[^\W\d]+(?:-\w+)?\.? ){1,3}\d{1,3}:\d{1,3}(?:[-–]\d{1,3})?")
_HYPHEN = re.compile(r"[^\s\d-]-[^\W\d]")
_FEWEST_HYPHENATED = 5  # fewer may all have one by chance
_SAMPLE_LINES = 200
_NEARLY_ALL = 0.85


def read(lines: Sequence[str], file: str) -> Table | None:
    sample = [without_emphasis(entry.text) for entry in entries(lines[:_SAMPLE_LINES]) if "://" not in entry.text]
    are_hyphenated = len(sample) >= _FEWEST_HYPHENATED and all(map(_HYPHEN.search, sample))
    if sample[3:] and not _BETWEEN.search(sample[0]):  # a title
        del sample[0]
    found = Counter(sign for text in sample for sign in dict.fromkeys(match[0] for match in _BETWEEN.finditer(text)))
    signs = [sign for sign, times in found.items() if times > max(1, _NEARLY_ALL * len(sample))]
    if mostly(map(_CHAPTER_AND_VERSE.fullmatch, sample)):
        return None
    if mostly(map(first_tag, sample)):
        signs = [sign for sign in signs if sign.strip("/>")]
    signs = [sign for sign in signs if not mostly(is_in_brackets(sign, text.partition(sign)[0]) for text in sample)]
    if (
        not signs
        and (are_hyphenated or len(sample) >= _FEWEST_HYPHENATED)
        and mostly(map(_HYPHEN.search, sample), _NEARLY_ALL)
    ):
        signs = ["-"]
    if not signs:
        return None
    sign = max(signs, key=lambda sign: _likelihood(sign, sample))
    width = Counter(text.count(sign) + 1 for text in sample).most_common(1)[0][0]
    if width == 2 and are_numbered(sample) and not mostly(sign in without_number(text) for text in sample):
        return None
    is_in_prose = sign != sign.strip() or sign in ":=/-"  # so an answer may have it too
    follows_question = is_in_prose or mostly((f"?{sign}" in text for text in sample), 0.4)
    if width == 2 and (len(sample) < 3 or (follows_question and mostly(map(is_question, sample), 0.4))):
        return None
    rows = []
    for entry in entries(lines):
        cells = without_emphasis(entry.text).split(sign, 1 if width == 2 and is_in_prose else -1)
        flaw = "it has more parts than the other lines; write it as they are" if any(cells[width:]) else entry.flaw
        rows.append(Row(entry.line, entry.line, cells, flaw, groups=entry.tags))
    is_paired = bool(_ONLY_FOR_PAIRS.fullmatch(sign)) and mostly(
        (text.count(sign) == 1 for text in sample), _NEARLY_ALL
    )
    note = f'Split each line at "{sign}"; --separator changes that.'
    return Table(Budget(file).keep(rows), is_text=True, is_paired=is_paired, sign=sign, note=note)


def _likelihood(sign: str, sample: Sequence[str]) -> tuple[int, bool, bool]:
    """Between digits it may belong to a sum, a fraction or a time."""
    in_number = re.compile(rf"\d{re.escape(sign)}[-−(\d]")
    is_arithmetic = sign.strip() in ("/", ":", "*", "^", "-", "–") and mostly(map(in_number.search, sample))
    return sum(f"?{sign}" in text for text in sample), not is_arithmetic, sign.strip() not in ":-–—"

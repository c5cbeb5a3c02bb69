"""A word and its meaning in another script, with only a space between them: `bridge n. 桥`."""

import re
from collections.abc import Sequence

from cranium_cards.problems import Place
from cranium_cards.tables.readers.outline import entries
from cranium_cards.tables.request import GUESSED_COLUMNS
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import is_question, mostly

FORMAT = "words in two scripts"

_LATIN, _OTHER = "A-Za-zÀ-ɏ", "\u0370-\u1cff\u3040-\ud7a3"
_SIDES = re.compile(
    rf"([{_LATIN}][{_LATIN} '’-]{{0,60}}?) +((?:[a-z]{{1,5}}\.[ /&]{{0,3}}){{0,4}}[{_OTHER}].*)"
    rf"|([{_OTHER}][{_OTHER} ]{{0,60}}?) +([{_LATIN}][^{_OTHER}]*)"
)
_SAMPLE_LINES = 200
_FEWEST = 3


def read(lines: Sequence[str], file: str) -> Table | None:
    sample = [entry.text for entry in entries(lines[:_SAMPLE_LINES])]
    pairs = [sides for text in sample if (sides := _split(text))]
    is_varied = all(len(set(side)) > 0.8 * len(pairs) for side in zip(*pairs, strict=True))
    if len(pairs) < max(_FEWEST, 0.85 * len(sample)) or not is_varied or mostly(map(is_question, sample), 0.3):
        return None
    flaw = "it has no word and meaning in two scripts, as the others do; mend it"
    rows = (
        Row(entry.line, entry.line, [*(sides or [entry.text, ""]), entry.tags], "" if sides else flaw)
        for entry in entries(lines)
        for sides in [_split(entry.text)]
    )
    cure = f"if each line is one card, give --separator none; or if it is right, --ignore {GUESSED_COLUMNS.id}"
    doubt = GUESSED_COLUMNS.at(Place(file), f"each line was cut where its script changes; {cure}")
    return with_headings(("Question", "Answer", "Category"), rows, file).doubted(doubt)


def _split(text: str) -> list[str]:
    match = _SIDES.fullmatch(text)
    return list(filter(None, match.groups())) if match else []

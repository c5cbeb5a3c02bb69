"""Cards typed as forms, each with the same labels, such as `Word:` and `Forbidden:`. Those become headings."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cranium_cards.tables.headings import field_named
from cranium_cards.tables.readers.outline import is_rule, without_bullet, without_emphasis
from cranium_cards.tables.readers.plain_list import Line, filled
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import SAMPLE_ROWS, mostly
from cranium_cards.tables.unknown_headings import names_a_side
from cranium_cards.tables.words import meaning

FORMAT = "a form for each card"

_LABELLED = re.compile(r"([^\W\d][\w '’-]{0,24}?) ?[:：](?:\s+(.*))?")
_COUNTED = re.compile(r"[#* ]*([^\W\d]+) ?#?\d{1,5}[.:* ]*")
_MOST_LABELS = 12


class _Form(NamedTuple):
    line: int
    values: dict[str, str]
    flaw: str = ""


def read(lines: Sequence[str], file: str) -> Table | None:
    sample = _lines(lines[:SAMPLE_ROWS])
    parts = [_parts(line.text) for line in sample]
    times = Counter(label for label, _ in parts if label)
    labels = [label for label in times if times[label] > 1 or field_named(label)[0] == "category"]
    texts = [label for label in labels if field_named(label)[0] == "text"]
    asks = any(field_named(label)[0] == "prompt" and not meaning("lesser", label) for label in labels)
    if not 1 < len(labels) < _MOST_LABELS or texts[1:] or not (texts or asks or any(map(names_a_side, labels))):
        return None
    # "Words:" heads a list of cards, and "Animals:" is a category.
    if any(meaning("groups", label) or meaning("wrappers", label) for label in labels):
        return None
    # One that is rarer than the cards stands above several.
    categories = [label for label in labels if field_named(label)[0] == "category"]
    above = [label for label in categories if (1 if label == labels[0] else 2) * times[label] < max(times.values())]
    if not mostly((len(form.values.keys() - {*above}) > 1 for form in _forms(sample, labels, above)), 0.7):
        return None
    forms = _forms(_lines(lines), labels, above)
    rows = (Row(line, line, [values.get(label, "") for label in labels], flaw) for line, values, flaw in forms)
    return with_headings(labels, rows, file)


def _lines(lines: Sequence[str]) -> list[Line]:
    return filled(["" if is_rule(line) or _counts_cards(line) else line for line in lines])


def _counts_cards(line: str) -> bool:
    """As `Card 3` does."""
    counted = _COUNTED.fullmatch(line)
    return bool(counted and meaning("numbers", counted[1]))


def _parts(text: str) -> tuple[str, str]:
    match = _LABELLED.fullmatch(without_emphasis(without_bullet(text)))
    return (match[1].capitalize(), match[2] or "") if match else ("", text)


def _forms(lines: Sequence[Line], labels: Sequence[str], above: Sequence[str]) -> list[_Form]:
    """An empty line, or else the first label, opens the next. So does a label that comes again."""
    forms: list[_Form] = []
    shared: dict[str, str] = {}
    listing = ""  # the label whose values stand below it
    first = next(label for label in labels if label not in above)
    has_gaps = 1 < sum(line.is_set_off for line in lines) < 0.7 * len(lines)
    is_open = False
    for line in lines:
        label, value = _parts(line.text)
        if label in above and (line.is_set_off or not has_gaps):
            shared[label], listing, is_open = value, "", False
        elif label in labels:
            opens = line.is_set_off if has_gaps else label == first
            if opens or not is_open or (label in forms[-1].values and label not in above):
                forms.append(_Form(line.number, dict(shared)))
            forms[-1].values[label], listing, is_open = value, "" if value else label, True
        elif listing and not line.is_set_off:
            values = forms[-1].values
            values[listing] = ", ".join(filter(None, (values[listing], without_bullet(line.text))))
        else:
            forms.append(_Form(line.number, {}, f"it has none of the others' labels, such as `{labels[0]}:`; mend it"))
            listing, is_open = "", False
    return forms

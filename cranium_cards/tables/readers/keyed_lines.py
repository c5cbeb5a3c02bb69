"""Cards typed as forms, each with the same labels, such as `Word:` and `Forbidden:`. Those become headings."""

import re
from collections import Counter
from collections.abc import Sequence

from cranium_cards.tables.headings import field_named
from cranium_cards.tables.readers.outline import is_rule, without_bullet, without_emphasis
from cranium_cards.tables.readers.plain_list import Line, filled
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import SAMPLE_ROWS, mostly
from cranium_cards.tables.unknown_headings import names_a_side
from cranium_cards.tables.words import meaning

FORMAT = "a form for each card"

_LABELLED = re.compile(r"([^\W\d][\w -]{0,24}?) ?[:：](?:\s+(.*))?")
_MOST_LABELS = 12


def read(lines: Sequence[str], file: str) -> Table | None:
    sample = _lines(lines[:SAMPLE_ROWS])
    times = Counter(label for line in sample if (label := _parts(line.text)[0]))
    labels = [label for label in times if times[label] > 1]
    if not 1 < len(labels) < _MOST_LABELS or not any(map(_names_a_card, labels)):
        return None
    forms = _forms(sample, labels)
    if any(meaning("groups", label) for label in labels) or not mostly((not flaw for _, _, flaw in forms), 0.7):
        return None
    if not mostly((len(values) > 1 for _, values, _ in forms), 0.7):
        return None
    forms = _forms(_lines(lines), labels)
    rows = (Row(number, number, [values.get(label, "") for label in labels], flaw) for number, values, flaw in forms)
    return with_headings(labels, rows, file)


def _lines(lines: Sequence[str]) -> list[Line]:
    return filled(["" if is_rule(line) else line for line in lines])


def _parts(text: str) -> tuple[str, str]:
    match = _LABELLED.fullmatch(without_emphasis(without_bullet(text)))
    return (match[1].capitalize(), match[2] or "") if match else ("", text)


def _names_a_card(label: str) -> bool:
    return field_named(label)[0] == "text" or names_a_side(label)


def _forms(lines: Sequence[Line], labels: Sequence[str]) -> list[tuple[int, dict[str, str], str]]:
    """Each with its line, its values and what is wrong with it. A label that comes again opens the next."""
    forms: list[tuple[int, dict[str, str], str]] = []
    listing = ""  # the label whose values stand below it
    for line in lines:
        label, value = _parts(line.text)
        if label in labels:
            if not forms or label == labels[0] or label in forms[-1][1] or forms[-1][2]:
                forms.append((line.number, {}, ""))
            forms[-1][1][label], listing = value, "" if value else label
        elif listing and not line.is_set_off:
            forms[-1][1][listing] = ", ".join(filter(None, (forms[-1][1][listing], without_bullet(line.text))))
        else:
            forms.append((line.number, {}, f"it has none of the others' labels, such as `{labels[0]}:`; mend it"))
            listing = ""
    return forms

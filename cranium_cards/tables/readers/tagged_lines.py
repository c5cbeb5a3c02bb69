"""A list with a category or a level on each line: `Walrus (Animals)`, `[Easy] Kite`, `Mop #hard`."""

import re
from collections.abc import Sequence

from cranium_cards.tables.cells import Listed, json_list
from cranium_cards.tables.readers.outline import Entry, entries
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import is_grouping, mostly, names_a_group

FORMAT = "list with categories"

_TAG = re.compile(r"^[(\[]([^()\[\]]{2,30})[)\]] +(?=\S)|(?<=\S) +(?:[(\[]([^()\[\]]{2,30})[)\]]|#(\w{2,30}))$")
_SAMPLE_LINES = 200


def read(lines: Sequence[str], file: str) -> Table | None:
    """Only if they are usual categories, as brackets may also hold an answer or a part of the card."""
    tags = [_tag_in(entry.text) for entry in entries(lines[:_SAMPLE_LINES])]
    given = list(filter(None, tags))
    if not (mostly(tags, 0.8) and is_grouping(given) and mostly(map(names_a_group, given))):
        return None
    return with_headings(("Text", "Category"), map(_row, entries(lines)), file)


def _tag_in(text: str) -> str:
    match = _TAG.search(text)
    return match[match.lastindex or 0] if match else ""


def _row(entry: Entry) -> Row:
    tags = [*(json_list(entry.tags) or ()), *filter(None, [_tag_in(entry.text)])]
    return Row(entry.line, entry.line, [_TAG.sub("", entry.text, count=1), Listed.of(tags)], entry.flaw)

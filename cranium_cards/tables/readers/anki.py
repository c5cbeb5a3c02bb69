"""Anki's "Notes in Plain Text": lines such as `#html:true`, then a note a line."""

import re
from collections.abc import Sequence

from cranium_cards.tables.cells import Listed
from cranium_cards.tables.readers.delimited import SEPARATORS, read_rows
from cranium_cards.tables.table import Row, Table, with_headings

FORMAT = "Anki notes"

_SETTING = re.compile(r"#(separator|html|tags|columns|deck|notetype|if matches|[\w ]+ column):(.*)")
_SIGNS = SEPARATORS | {"pipe": "|", "colon": ":", "space": " "}
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")


def read(lines: Sequence[str], file: str) -> Table | None:
    settings: dict[str, str] = {}
    for line in lines:
        if not (match := _SETTING.match(line)):
            break
        settings[match[1]] = match[2].strip(" ")
    if not settings:
        return None
    named = settings.get("separator", "")
    separator = _SIGNS.get(named.strip().lower(), named[:1] or "\t")
    special = {
        key.removesuffix(" column"): int(value) - 1
        for key, value in settings.items()
        if key.endswith(" column") and value.strip().isdecimal()
    }
    rows = (_note(row, special) for row in read_rows([""] * len(settings) + [*lines[len(settings) :]], separator, file))
    table = with_headings(("Front", "Back", "Tags", "Deck", "Other fields"), rows, file)
    return table._replace(is_html=settings.get("html", "").strip() == "true")


def _note(row: Row, special: dict[str, int]) -> Row:
    own = {special.get(name) for name in ("guid", "notetype", "deck", "tags")}
    front, back, *others = [cell for index, cell in enumerate(row.cells) if index not in own] + ["", ""]
    if gaps := _CLOZE.findall(front):
        front, back, others = _CLOZE.sub("___", front), ", ".join(gaps), [back, *others]
    tags, deck = (row.cell(special[name]) if name in special else "" for name in ("tags", "deck"))
    return row._replace(cells=[front, back, Listed.of(tags.split()), deck, " ".join(filter(None, others))])

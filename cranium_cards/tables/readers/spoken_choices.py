"""Choices that were typed as one sentence, as in `a) Mars, b) Earth or c) Venus?`. They lose what joined them."""

import re
from collections.abc import Sequence

from cranium_cards.cards.normalise import normalise
from cranium_cards.tables.cells import Listed, json_list
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import SAMPLE_ROWS, mostly

_OR = re.compile(r"(?<=\S)[,;]? (?:or|oder|ou|o|of|czy|lub|nebo|eller|или|або)$")


def mend(table: Table, request: Request, file: str) -> Table:
    offers = [texts for row in table.rows[:SAMPLE_ROWS] for cell in row.cells if (texts := _choices_in(cell))]
    is_usual = len(offers) > 1 and mostly(map(_may_be_joined, offers), 0.7)
    if request.markup == "keep" or not any(_are_joined(texts, is_usual) for texts in offers):
        return table
    return table._replace(rows=[_with_bare_choices(row, is_usual) for row in table.rows])


def _choices_in(cell: str) -> list[str]:
    texts = json_list(cell) if isinstance(cell, Listed) else None
    return texts if texts and texts[1:] else []


def _may_be_joined(texts: Sequence[str]) -> bool:
    """In one question, that is too little: `en or` is French for gold."""
    *firsts, before, last = texts
    if joint := _OR.search(before):
        return not joint[0].endswith(" of") or _share_a_comma(firsts)  # `afraid of`
    is_code = any(sign in before for sign in "={")
    return bool(firsts) and _share_a_comma([*firsts, before]) and not (is_code or last.endswith(before[-1]))


def _are_joined(texts: Sequence[str], is_usual: bool) -> bool:
    *firsts, before, last = texts
    asks = last.endswith("?") and not any("?" in text for text in texts[:-1])
    is_clear = bool(_OR.search(before)) and (asks or _share_a_comma(firsts))
    return (is_clear or is_usual) and _may_be_joined(texts)


def _share_a_comma(texts: Sequence[str]) -> bool:
    return {text[-1:] for text in texts} in ({","}, {";"})


def _bare(texts: Sequence[str]) -> list[str]:
    """Unchanged if the signs are what tells them apart, as in a question on punctuation."""
    *firsts, before, last = texts
    bare = [text.rstrip(",; ") for text in (*firsts, _OR.sub("", before))]
    is_abbreviated = last.endswith(".") and "." in last[:-1]
    bare.append(last if is_abbreviated else last.rstrip(".? "))
    return bare if all(bare) and len(set(map(normalise, bare))) == len(set(texts)) else list(texts)


def _with_bare_choices(row: Row, is_usual: bool) -> Row:
    lists = ((cell, _choices_in(cell)) for cell in row.cells)
    cells = [Listed.of(_bare(texts)) if texts and _are_joined(texts, is_usual) else cell for cell, texts in lists]
    return row._replace(cells=cells)

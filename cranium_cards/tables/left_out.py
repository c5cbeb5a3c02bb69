"""Rows that an update leaves out, as bad, hidden or on another sheet, and the cards that they still stand for."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cranium_cards.cards.card import Card
from cranium_cards.cards.matching import is_reworded
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import CardSet
from cranium_cards.tables.collecting import Imported
from cranium_cards.tables.request import Request

_MOST_COMPARISONS = 200_000


def has_copied_id(card: Card, row: Card, imported: Imported) -> bool:
    """Of two rows with one id the later is left out, though it may be the card's own."""
    text = card.question or card.text
    is_rewritten = bool(row.own_id) and text != (row.question or row.text)
    return is_rewritten and any({row.own_id, text} <= set(map(str.strip, cells)) for cells in imported.bad_rows)


def skipped_rows(imported: Imported, request: Request) -> list[list[str]]:
    """A filter that somebody left on hides rows too. A sheet that --sheet leaves out may be an archive."""
    tables = (layout.table for layout in imported.layouts if request.hidden_rows == "skip")
    taken = {layout.name for layout in imported.layouts}
    others = (table for table in imported.source.tables if not request.sheets and table.name not in taken)
    hidden = (row.cells for table in tables for row in table.rows if row.is_hidden)
    return [*hidden, *(row.cells for table in others for row in table.rows)]


def reworded_in(rows: Iterable[Sequence[str]], cards: Sequence[Card], card_set: CardSet) -> set[Card]:
    """Those of the cards whose row may have been edited as it was spoilt."""
    cells = {normalise(cell) for row in rows for cell in row}
    if not 0 < len(cells) * len(cards) <= _MOST_COMPARISONS:
        return set()
    cells -= {normalise(card.question or card.text) for card in card_set.entries}
    return {card for card in cards if any(is_reworded(normalise(card.question or card.text), cell) for cell in cells)}


def standing_in(rows: Iterable[Sequence[str]], card_set: CardSet) -> set[Card]:
    """A row that was left out is still in the sheet. It is known by any text that is its card's alone."""
    cells = {normalise(cell) for row in rows for cell in row} - {""}
    if not cells:
        return set()
    answers = {card: normalise(card.value_of(card.needs)) for card in card_set.entries}
    uses = Counter(answers.values())
    return {
        card
        for card, answer in answers.items()
        if {normalise(card.question or card.text), normalise(card.own_id)} & cells
        or (uses[answer] == 1 and answer in cells)
    }

"""Rows that an update leaves out, as bad or hidden, and the cards that they still stand for."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cranium_cards.cards.card import Card
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import CardSet
from cranium_cards.tables.collecting import Imported
from cranium_cards.tables.request import Request


def has_copied_id(card: Card, row: Card, imported: Imported) -> bool:
    """Of two rows with one id the later is left out, though it may be the card's own."""
    text = card.question or card.text
    is_rewritten = bool(row.own_id) and text != (row.question or row.text)
    return is_rewritten and any({row.own_id, text} <= set(map(str.strip, cells)) for cells in imported.bad_rows)


def skipped_rows(imported: Imported, request: Request) -> list[list[str]]:
    """A filter that somebody left on hides rows too."""
    tables = (layout.table for layout in imported.layouts if request.hidden_rows == "skip")
    return [row.cells for table in tables for row in table.rows if row.is_hidden]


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

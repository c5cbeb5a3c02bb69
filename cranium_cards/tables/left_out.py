"""Rows that an update leaves out, as bad, hidden or on another sheet, and the cards that they still stand for."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cranium_cards.cards.card import Card
from cranium_cards.cards.matching import is_slip
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import CardSet
from cranium_cards.tables.collecting import Imported
from cranium_cards.tables.request import Request
from cranium_cards.tables.spare_sheets import is_a_bin

_MOST_COMPARISONS = 200_000


def has_copied_id(card: Card, row: Card, imported: Imported) -> bool:
    """Of two rows with one id the later is left out, though it may be the card's own."""
    text = card.question or card.text
    is_rewritten = bool(row.own_id) and text != (row.question or row.text)
    return is_rewritten and any({row.own_id, text} <= set(map(str.strip, cells)) for cells in imported.bad_rows)


def still_there(cards: Sequence[Card], imported: Imported, card_set: CardSet, request: Request) -> list[Card]:
    """Those of the cards with no row whose row was only hidden, skipped with its sheet, or spoilt as it was edited."""
    if not cards:
        return []
    layouts = imported.layouts if request.hidden_rows == "skip" else ()
    hidden_rows = (each.telling_cells(row) for each in layouts for row in each.table.rows if row.is_hidden)
    hidden = standing_in(hidden_rows, card_set)
    skipped = _on_skipped_sheets(cards, imported) if not request.sheets else set()  # else those may be archives
    spoilt = _texts_in(imported.bad_rows)
    are_few = 0 < len(spoilt) * len(cards) <= _MOST_COMPARISONS
    spoilt = spoilt.difference(map(_known_by, card_set.entries)) if are_few else set()
    return [
        card
        for card in cards
        if card in hidden or card in skipped or any(is_slip(_known_by(card), cell) for cell in spoilt)
    ]


def _on_skipped_sheets(cards: Sequence[Card], imported: Imported) -> set[Card]:
    """A single word may stand on any sheet, so it counts only on a hidden one, in a list, or beside others."""
    taken, found = {layout.name for layout in imported.layouts}, set[Card]()
    for table in (table for table in imported.source.tables if table.name not in taken):
        cells = _texts_in(row.cells for row in table.rows)
        there = [card for card in cards if {_known_by(card), normalise(card.value_of(card.needs))} <= cells]
        is_list = len(there) > 1 or not any(any(row.cells[1:]) for row in table.rows)
        is_theirs = table.is_hidden or (is_list and not is_a_bin(table.name))
        found.update(card for card in there if card.question or is_theirs)
    return found


def _texts_in(rows: Iterable[Sequence[str]]) -> set[str]:
    return {normalise(cell) for row in rows for cell in row} - {""}


def _known_by(card: Card) -> str:
    return normalise(card.question or card.text)


def standing_in(rows: Iterable[Sequence[str]], card_set: CardSet) -> set[Card]:
    """A row that was left out is still in the sheet. It is known by any text that is its card's alone."""
    cells = _texts_in(rows)
    if not cells:
        return set()
    answers = {card: normalise(card.value_of(card.needs)) for card in card_set.entries}
    uses = Counter(answers.values())
    return {
        card
        for card, answer in answers.items()
        if {_known_by(card), normalise(card.own_id)} & cells or (uses[answer] == 1 and answer in cells)
    }

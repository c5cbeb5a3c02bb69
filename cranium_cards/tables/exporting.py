"""A deck to spreadsheets, one for each kind of card."""

from collections import Counter
from pathlib import Path

from cranium_cards.decks.deck import BuiltDeck
from cranium_cards.files import write_atomically
from cranium_cards.tables.readers.delimited import csv_bytes
from cranium_cards.tables.readers.workbook.xlsx import xlsx_bytes
from cranium_cards.tables.tabulating import tabulate


def export_tables(deck: BuiltDeck, out: Path, suffix: str) -> list[Path]:
    """In the order of the sets, and with the activities left over, which the way back would otherwise lose."""
    taken = [*deck.deal.parts, *deck.deal.left_over]
    copies, by_key = Counter(card.identity for card in taken), {card.identity: card for card in taken}
    cards = [by_key[key] for key in dict.fromkeys(card.identity for card in deck.pool.cards) if key in by_key]
    files = []
    for kind in sorted({card.kind for card in cards}):
        sets = [card_set for card_set in deck.pool.sets if card_set.kind == kind]
        rows = tabulate(kind, ((card, copies[card.identity]) for card in cards if card.kind == kind), sets, out)
        files.append(out / f"{deck.path.stem}-{kind}.{suffix}")
        write_atomically(files[-1], csv_bytes(rows) if suffix == "csv" else xlsx_bytes(rows, kind))
    return files

"""A deck as one PDF for a copy shop, which lays out the sheets itself."""

from pathlib import Path

from cranium_cards.decks.deck import BuiltDeck
from cranium_cards.files import write_atomically
from cranium_cards.layout.pdf import pdf_bytes
from cranium_cards.layout.shapes import Page, placed
from cranium_cards.layout.sizes import Size
from cranium_cards.printing.exports import SHOP_BLEED
from cranium_cards.progress import Progress, reporting


def export_pdf(deck: BuiltDeck, out: Path, progress: Progress) -> Path:
    """A face a page, each front followed by its back."""
    size, cards = Size(*(side + 2 * SHOP_BLEED for side in deck.design.card)), deck.deal.cards
    faces = (face for card in cards for face in deck.artist.faces(card))
    pages = (Page(size, (placed([face], SHOP_BLEED, SHOP_BLEED),), SHOP_BLEED) for face in faces)
    like_a_book = "DuplexFlipLongEdge" if size.height >= size.width else "DuplexFlipShortEdge"
    data = pdf_bytes(reporting(pages, "Drawing cards", 2 * len(cards), progress), deck.design.title.text, like_a_book)
    path = out / f"{deck.path.stem}-shop.pdf"
    write_atomically(path, data)
    return path

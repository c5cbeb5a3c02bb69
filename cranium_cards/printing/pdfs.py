"""A deck to its PDFs."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cranium_cards.cards.deal import DealtCard
from cranium_cards.decks.deck import BuiltDeck
from cranium_cards.decks.options import PrintOptions
from cranium_cards.files import write_atomically
from cranium_cards.layout.calibration import calibration_pages
from cranium_cards.layout.grid import best_grid, turns_like_a_book
from cranium_cards.layout.impose import Stack, impose, page_count
from cranium_cards.layout.pdf import pdf_bytes
from cranium_cards.layout.shapes import Page
from cranium_cards.layout.sizes import PAPERS, Size
from cranium_cards.printing.set_marks import marked_pages, marked_stacks
from cranium_cards.progress import Progress, reporting, silent

_DUPLEX = {"duplex": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}


class Pdf(NamedTuple):
    role: str
    data: bytes
    pages: int
    sheets: int
    page: Size


def cards_pdf(deck: BuiltDeck, cards: Sequence[DealtCard], progress: Progress = silent, sets: int = 1) -> Pdf | None:
    options, design, artist = deck.options, deck.design, deck.artist
    stacks = [
        Stack(
            design.say(pile),
            [partial(artist.faces, card) for card in cards if card.pile == pile]
            + [partial(artist.blank, pile)] * options.blanks,
        )
        for pile in deck.deal.piles
    ]
    if sets > 1:
        stacks = marked_stacks(stacks, sets, design, share_sheets=len(cards) < len(deck.deal.cards))
    sizes = [len(stack.cards) for stack in stacks]
    if not any(sizes):
        return None
    grid = best_grid(PAPERS[options.paper], options.card, options.layout, sizes, options.bleed, options.gap)
    assert grid, "checking reports a card that is too large"
    total = page_count(grid, stacks)
    pages = reporting(
        impose(grid, stacks, design, options.back_offset, options.crop_marks), "Drawing pages", total, progress
    )
    data = pdf_bytes(pages, design.title.text, _DUPLEX.get(options.layout, "Simplex"))
    return Pdf("cards", data, total, grid.sheets_for(sizes), grid.page)


def other_pdfs(deck: BuiltDeck, sets: int = 1) -> list[Pdf]:
    return [
        one_sided(deck, role, marked_pages(pages, sets, deck.design) if sets > 1 else pages)
        for role, pages in deck.paperwork(deck.deal).items()
        if pages
    ]


def one_sided(deck: BuiltDeck, role: str, pages: Sequence[Page]) -> Pdf:
    return Pdf(role, pdf_bytes(pages, deck.design.title.text), len(pages), len(pages), PAPERS[deck.options.paper])


def write_calibration(options: PrintOptions, landscape: bool, out: Path) -> Path:
    page = PAPERS[options.paper].turned() if landscape else PAPERS[options.paper]
    pages = calibration_pages(page, options.back_offset, not turns_like_a_book(page, options.layout))
    path = out / "calibration.pdf"
    write_atomically(path, pdf_bytes(pages, "Calibration", _DUPLEX.get(options.layout, "Simplex")))
    return path

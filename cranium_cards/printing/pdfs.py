"""A deck to its PDFs and its manifest."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cranium_cards.cards.deal import DealtCard
from cranium_cards.cards.manifest import Manifest, manifest_bytes, read_manifest
from cranium_cards.decks.deck import BuiltDeck, Order
from cranium_cards.decks.options import PrintOptions
from cranium_cards.files import read_bytes, write_atomically
from cranium_cards.layout.calibration import calibration_pages
from cranium_cards.layout.grid import best_grid, turns_like_a_book
from cranium_cards.layout.impose import Stack, impose, page_count
from cranium_cards.layout.pdf import pdf_bytes
from cranium_cards.layout.sizes import PAPERS, Size
from cranium_cards.printing import reprint
from cranium_cards.problems import InputError
from cranium_cards.progress import Progress, reporting, silent

_DUPLEX = {"duplex": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}


class Pdf(NamedTuple):
    role: str
    data: bytes
    pages: int
    sheets: int
    page: Size


class Printed(NamedTuple):
    pdfs: dict[Path, Pdf]
    manifest: Path
    cards: Sequence[DealtCard]
    changes: reprint.Changes | None
    strangers: Sequence[int]  # chosen numbers that were other cards in the last print

    @property
    def take_out(self) -> list[int]:
        return [entry.number for entry in self.changes.to_take_out] if self.changes else []


def write_print(
    deck: BuiltDeck, order: Order, out: Path, only: str | None = None, progress: Progress = silent
) -> Printed:
    """Raises `ValueError` if `only` names a card that the deck doesn't have."""
    manifest, manifest_path = reprint.manifest_of(deck), out / f"{deck.path.stem}-manifest.json"
    changes = reprint.changes(deck, deck.pinned, manifest) if order.manifest and deck.pinned and not only else None
    cards = reprint.chosen_cards(deck, only) if only else changes.to_print if changes else deck.deal.cards
    if (only or changes) and order.flags.get("blanks") is None:
        # Those of the deck's `print:` are in the box after the first print.
        deck = replace(deck, options=replace(deck.options, blanks=0))
    made = [cards_pdf(deck, cards, progress), *other_pdfs(deck)]
    pdfs = {out / f"{deck.path.stem}-{pdf.role}.pdf": pdf for pdf in made if pdf}
    for path, pdf in pdfs.items():
        write_atomically(path, pdf.data)

    strangers: list[int] = []
    if only and manifest_path.exists():
        # A few replacements don't change what is in the box, so the record of the whole print stays.
        with suppress(InputError):
            before = deck.pinned or read_manifest(manifest_path, deck.game.name, deck.game.piles)
            differing = reprint.changes(deck, before, manifest)
            strangers = [card.number for card in differing.to_print if card in cards]
    else:
        _write_manifest(manifest_path, deck.pinned if only and deck.pinned else manifest)
    return Printed(pdfs, manifest_path, cards, changes, strangers)


def _write_manifest(path: Path, manifest: Manifest) -> None:
    """The one that it replaces may be the only record of cards that are already cut, so that is kept too."""
    data = manifest_bytes(manifest)
    if path.is_file() and (earlier := read_bytes(path)) != data:
        write_atomically(path.with_suffix(".previous.json"), earlier)
    write_atomically(path, data)


def cards_pdf(deck: BuiltDeck, cards: Sequence[DealtCard], progress: Progress = silent) -> Pdf | None:
    options, design, artist = deck.options, deck.design, deck.artist
    stacks = [
        Stack(
            design.say(pile),
            [partial(artist.faces, card) for card in cards if card.pile == pile]
            + [partial(artist.blank, pile)] * options.blanks,
        )
        for pile in deck.deal.piles
    ]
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


def other_pdfs(deck: BuiltDeck) -> list[Pdf]:
    design, paper, pages = deck.design, PAPERS[deck.options.paper], deck.paperwork(deck.deal)
    return [
        Pdf(role, pdf_bytes(each, design.title.text), len(each), len(each), paper)
        for role, each in pages.items()
        if each
    ]


def write_calibration(options: PrintOptions, landscape: bool, out: Path) -> Path:
    page = PAPERS[options.paper].turned() if landscape else PAPERS[options.paper]
    pages = calibration_pages(page, options.back_offset, not turns_like_a_book(page, options.layout))
    path = out / "calibration.pdf"
    write_atomically(path, pdf_bytes(pages, "Calibration", _DUPLEX.get(options.layout, "Simplex")))
    return path

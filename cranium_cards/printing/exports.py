"""A deck as pictures: for a print shop."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import tee
from pathlib import Path
from typing import Any

from cranium_cards.decks.deck import BuiltDeck
from cranium_cards.files import write_atomically, writing
from cranium_cards.layout.shapes import Group
from cranium_cards.layout.sizes import INCH
from cranium_cards.printing import png
from cranium_cards.progress import Progress, reporting

SHOP_DPI = 300
SHOP_BLEED = INCH / 8
_SAVERS = 4


def export_png(deck: BuiltDeck, out: Path, progress: Progress) -> list[Path]:
    """Files are named by pile and number, never by a card's text."""
    deal, artist = deck.deal, deck.artist
    folder = out / f"{deck.path.stem}-png"
    digits = max(len(str(max(card.number for card in deal.cards))), 3)

    def faces() -> Iterator[tuple[str, Group]]:
        for pile, cards in deal.piles.items():
            for card in cards:
                front, back = artist.faces(card)
                yield f"{pile}-{card.number:0{digits}}-front.png", front
                if deck.game.has_secret_backs:
                    yield f"{pile}-{card.number:0{digits}}-back.png", back
            if not deck.game.has_secret_backs:
                yield f"{pile}-back.png", back

    total = 2 * len(deal.cards) if deck.game.has_secret_backs else len(deal.cards) + len(deal.piles)
    names, drawings = tee(faces())
    images = png.pictures((face for _, face in drawings), deck.design.card, SHOP_DPI, SHOP_BLEED)
    files = ((folder / name, image) for (name, _), image in zip(names, images, strict=True))
    written = list(reporting(_saved(files), "Drawing cards", total, progress))
    remove_stale(deck, folder, written)
    return written


def _saved(files: Iterable[tuple[Path, Any]]) -> Iterator[Path]:
    """Other threads pack and write while this one draws. Only a few pictures wait, so memory stays flat."""

    def save(path: Path, image: Any) -> Path:
        write_atomically(path, png.png_bytes(image, SHOP_DPI))
        return path

    with ThreadPoolExecutor(_SAVERS) as savers:
        waiting: deque[Future[Path]] = deque()
        for path, image in files:
            waiting.append(savers.submit(save, path, image))
            if len(waiting) > 2 * _SAVERS:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def remove_stale(deck: BuiltDeck, folder: Path, written: list[Path]) -> None:
    """Pictures from an earlier export of a larger deck would be printed with the rest."""
    ours = re.compile(rf"({'|'.join(deck.game.piles)})(-\d+)?-(front|back)\.png")
    for path in set(folder.iterdir()).difference(written):
        if ours.fullmatch(path.name):
            with writing(path):
                path.unlink()

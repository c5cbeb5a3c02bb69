"""A deck as pictures: for a print shop, or for a virtual table."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import tee
from pathlib import Path
from typing import Any
from urllib.parse import quote

from cranium_cards.decks.deck import BuiltDeck
from cranium_cards.files import write_atomically, writing
from cranium_cards.layout.shapes import Group
from cranium_cards.layout.sizes import INCH
from cranium_cards.printing import png, tts
from cranium_cards.progress import Progress, reporting

SHOP_DPI = 300
SHOP_BLEED = INCH / 8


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
    images = png.pictures((png.card_page(face, deck.design.card, SHOP_BLEED) for _, face in drawings), SHOP_DPI)
    written = []
    for (name, _), image in reporting(zip(names, images, strict=True), "Drawing cards", total, progress):
        written.append(folder / name)
        write_atomically(folder / name, png.png_bytes(image, SHOP_DPI))
    _remove_stale(deck, folder, written)
    return written


def export_tts(deck: BuiltDeck, out: Path, base_url: str | None, progress: Progress) -> list[Path]:
    design, artist = deck.design, deck.artist
    folder, secret_backs = out / f"{deck.path.stem}-tts", deck.game.has_secret_backs
    dpi, total = tts.sheet_dpi(design.card), len(deck.deal.cards) * (2 if secret_backs else 1)
    written: list[Path] = []
    done = 0

    def drawn(faces: Iterable[Group]) -> Iterator[Any]:
        return png.pictures((png.card_page(face, design.card) for face in faces), dpi)

    def counted(images: Iterable[Any]) -> Iterator[Any]:
        nonlocal done
        for image in images:
            done += 1
            progress("Drawing cards", done, total)
            yield image

    def url_of(name: str, image: Any) -> str:
        written.append(folder / name)
        write_atomically(folder / name, png.png_bytes(image, dpi))
        return f"{base_url.rstrip('/')}/{quote(name)}" if base_url else (folder / name).resolve().as_uri()

    piles = []
    for pile, cards in deck.deal.piles.items():
        (hidden,) = drawn([artist.hidden(pile)])
        back_url = "" if secret_backs else url_of(f"{pile}-back.png", hidden)
        sheets = []
        for number, start in enumerate(range(0, len(cards), tts.PER_SHEET), start=1):
            batch = cards[start : start + tts.PER_SHEET]
            sides = zip(
                ("front", "back")[: 1 + secret_backs], zip(*map(artist.faces, batch), strict=True), strict=False
            )
            urls = [
                url_of(f"{pile}-{number}-{side}.png", tts.sheet_image(counted(drawn(faces)), len(batch), hidden))
                for side, faces in sides
            ]
            sheets.append(tts.Atlas(urls[0], back_url or urls[1], [card.number for card in batch]))
        piles.append(tts.Pile(design.say(pile), sheets, secret_backs))
    _remove_stale(deck, folder, written)
    path = folder / f"{deck.path.stem}.json"
    write_atomically(path, json.dumps(tts.saved_object(design.title.text, piles), indent=2).encode())
    return [*written, path]


def _remove_stale(deck: BuiltDeck, folder: Path, written: list[Path]) -> None:
    """Pictures from an earlier export of a larger deck would be printed with the rest."""
    ours = re.compile(rf"({'|'.join(deck.game.piles)})(-\d+)?-(front|back)\.png")
    for path in set(folder.iterdir()).difference(written):
        if ours.fullmatch(path.name):
            with writing(path):
                path.unlink()

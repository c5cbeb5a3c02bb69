"""A deck for Tabletop Simulator: its cards in grids, and a saved object."""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from PIL import Image

from cranium_cards.decks.deck import BuiltDeck
from cranium_cards.files import write_atomically
from cranium_cards.layout.shapes import Group
from cranium_cards.layout.sizes import INCH
from cranium_cards.printing import png
from cranium_cards.printing.exports import remove_stale
from cranium_cards.progress import Progress

_COLUMNS, _MOST_ROWS = 10, 7
_PER_GRID = _COLUMNS * _MOST_ROWS - 1  # the last slot is the face that other players see in a hand
_MOST_PIXELS = 4096
_PILE_SPACING = 3.0


def export_tts(deck: BuiltDeck, out: Path, base_url: str | None, progress: Progress) -> list[Path]:
    card, secret_backs, folder = deck.design.card, deck.game.has_secret_backs, out / f"{deck.path.stem}-tts"
    dpi = INCH * min((_MOST_PIXELS // _COLUMNS) / card.width, (_MOST_PIXELS // _MOST_ROWS) / card.height)
    written: list[Path] = []

    def url_of(name: str, image: Image.Image) -> str:
        written.append(folder / name)
        write_atomically(folder / name, png.png_bytes(image, dpi))
        return f"{base_url.rstrip('/')}/{quote(name)}" if base_url else (folder / name).resolve().as_uri()

    def grid_of(faces: Sequence[Group], hidden: Image.Image) -> Image.Image:
        (width, height), rows = hidden.size, _rows(len(faces))
        grid = Image.new("RGB", (_COLUMNS * width, rows * height), "white")
        for slot, image in enumerate(png.pictures(faces, card, dpi)):
            grid.paste(image, (slot % _COLUMNS * width, slot // _COLUMNS * height))
        grid.paste(hidden, ((_COLUMNS - 1) * width, (rows - 1) * height))
        return grid

    objects: list[dict[str, Any]] = []
    key = done = 0
    for pile, cards in deck.deal.piles.items():
        (hidden,) = png.pictures([deck.artist.hidden(pile)], card, dpi)
        back_url = "" if secret_backs else url_of(f"{pile}-back.png", hidden)
        turn = {"rotX": 0, "rotY": 180, "rotZ": 0 if secret_backs else 180}  # face down, unless that would show answers
        at = {"posX": _PILE_SPACING * len(objects), "posY": 1, "posZ": 0, **turn, "scaleX": 1, "scaleY": 1, "scaleZ": 1}
        grids, contents = {}, []
        for number, start in enumerate(range(0, len(cards), _PER_GRID), start=1):
            batch, key = cards[start : start + _PER_GRID], key + 1
            fronts, backs = zip(*map(deck.artist.faces, batch), strict=True)
            grids[str(key)] = {
                "FaceURL": url_of(f"{pile}-{number}-front.png", grid_of(fronts, hidden)),
                "BackURL": back_url or url_of(f"{pile}-{number}-back.png", grid_of(backs, hidden)),
                "NumWidth": _COLUMNS,
                "NumHeight": _rows(len(batch)),
                "BackIsHidden": False,
                "UniqueBack": secret_backs,
            }
            # Names show on hover, so a card's text stays out of them.
            each = {"Name": "Card", "Transform": at, "CustomDeck": {str(key): grids[str(key)]}}
            contents += [each | {"Nickname": str(c.number), "CardID": 100 * key + slot} for slot, c in enumerate(batch)]
            progress("Drawing cards", done := done + len(batch), len(deck.deal.cards))
        stack: dict[str, Any] = {"Name": "DeckCustom", "Nickname": deck.design.say(pile), "Transform": at}
        stack |= {"DeckIDs": [each["CardID"] for each in contents], "CustomDeck": grids, "ContainedObjects": contents}
        objects.append(stack if len(contents) > 1 else contents[0])  # a deck needs two cards
    remove_stale(deck, folder, written)
    path, saved = folder / f"{deck.path.stem}.json", {"SaveName": deck.design.title.text, "ObjectStates": objects}
    write_atomically(path, json.dumps(saved, indent=2).encode())
    return [*written, path]


def _rows(cards: int) -> int:
    return max(math.ceil((cards + 1) / _COLUMNS), 2)

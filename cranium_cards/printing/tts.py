"""Tabletop Simulator's sheets and saved objects."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from PIL import Image

from cranium_cards.layout.sizes import INCH, Size

COLUMNS, _MOST_ROWS = 10, 7
PER_SHEET = COLUMNS * _MOST_ROWS - 1  # the last slot is the face that other players see in a hand

_MOST_PIXELS = 4096
_PILE_SPACING = 3.0


class Atlas(NamedTuple):
    face_url: str
    back_url: str
    numbers: Sequence[int]  # of its cards


class Pile(NamedTuple):
    name: str
    sheets: Sequence[Atlas]
    has_secret_backs: bool


def sheet_dpi(card: Size) -> float:
    return INCH * min((_MOST_PIXELS // COLUMNS) / card.width, (_MOST_PIXELS // _MOST_ROWS) / card.height)


def _rows(cards: int) -> int:
    return max(math.ceil((cards + 1) / COLUMNS), 2)


def sheet_image(cards: Iterable[Any], count: int, hidden: Any) -> Any:
    width, height = hidden.size
    rows = _rows(count)
    sheet = Image.new("RGB", (COLUMNS * width, rows * height), "white")
    for slot, image in enumerate(cards):
        sheet.paste(image, (slot % COLUMNS * width, slot // COLUMNS * height))
    sheet.paste(hidden, ((COLUMNS - 1) * width, (rows - 1) * height))
    return sheet


def saved_object(name: str, piles: Sequence[Pile]) -> dict[str, Any]:
    first_keys = [1 + sum(len(pile.sheets) for pile in piles[:index]) for index in range(len(piles))]
    objects = [
        _pile(pile, key, _PILE_SPACING * index) for index, (pile, key) in enumerate(zip(piles, first_keys, strict=True))
    ]
    return {"SaveName": name, "ObjectStates": objects}


def _pile(pile: Pile, first_key: int, x: float) -> dict[str, Any]:
    # Face down, unless that would show answers.
    turn = {"rotX": 0, "rotY": 180, "rotZ": 0 if pile.has_secret_backs else 180}
    transform = {"posX": x, "posY": 1, "posZ": 0, **turn, "scaleX": 1, "scaleY": 1, "scaleZ": 1}
    sheets, cards = {}, []
    for key, sheet in enumerate(pile.sheets, first_key):
        sheets[str(key)] = {
            "FaceURL": sheet.face_url,
            "BackURL": sheet.back_url,
            "NumWidth": COLUMNS,
            "NumHeight": _rows(len(sheet.numbers)),
            "BackIsHidden": False,
            "UniqueBack": pile.has_secret_backs,
        }
        # Names show on hover, so a card's text stays out of them.
        card = {"Name": "Card", "Transform": transform, "CustomDeck": {str(key): sheets[str(key)]}}
        cards += [
            card | {"Nickname": str(number), "CardID": 100 * key + slot} for slot, number in enumerate(sheet.numbers)
        ]
    if len(cards) == 1:  # a deck needs two cards
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": pile.name,
        "Transform": transform,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }

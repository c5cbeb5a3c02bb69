"""Small sets and decks, as YAML text, and pictures for them."""

import io
import json

from PIL import Image

COLORS = ("red", "blue", "yellow", "green")
MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)


def card_set(kind, cards, **fields):
    head = "".join(f"{key}: {json.dumps(value)}\n" for key, value in {"kind": kind, **fields}.items())
    return head + "cards:\n" + "".join(f"  - {json.dumps(card, ensure_ascii=False)}\n" for card in cards)


def deck(game, sets, **fields):
    fields = {"kind": "deck", "game": game, "sets": sets, **fields}
    return "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items())


def secrets(count, word="Secret"):
    return [f"{word} {number}" for number in range(count)]


def activities(cards, **fields):
    """The prompt `Qr003x` has the answer `Ar003x`."""
    return [
        {"color": color, "prompt": f"Q{color[0]}{number:03}x", "answer": f"A{color[0]}{number:03}x", **fields}
        for number in range(cards)
        for color in COLORS
    ]


def photo(kind="PNG", size=(900, 600), colors=(MAGENTA, CYAN), turn=1):
    """The first colour is on the left, or on top once a `turn` of 6 is obeyed."""
    image, camera, stream = Image.new("RGB", size, colors[1]), Image.Exif(), io.BytesIO()
    image.paste(colors[0], (0, 0, size[0] // 2, size[1]))
    camera.update({0x0112: turn, 0x010F: "SpyCam"})
    image.save(stream, kind, exif=camera)
    return stream.getvalue()


def dark_deck(write, actions=9, craniums=9, **fields):
    write("actions.yaml", card_set("action", secrets(actions, "Style")))
    write("secrets.yaml", card_set("cranium", secrets(craniums)))
    return write("deck.yaml", deck("dark", ["actions.yaml", "secrets.yaml"], **fields))


def anniversary_deck(write, cards=5, **fields):
    write("activities.yaml", card_set("activity", activities(cards)))
    return write("deck.yaml", deck("anniversary", ["activities.yaml"], **fields))

"""Each kind of face and sheet, against a picture that somebody has looked at.

After a change that is meant, run `python -m tests.test_pictures`, and look at every picture that git shows as changed.
"""

import os
import tempfile
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

from cranium_cards import print_deck
from tests import pdfs
from tests.samples import card_set, deck

PICTURES = Path(__file__).resolve().parent / "pictures"
ACTIONS = ["Like a nervous estate agent", {"text": "With sock puppets", "no_speaking": True}]
SECRETS = [
    "The office fridge",
    "A very long secret that goes on, and on, until the type has to take a step down in size",
]
ACTIVITIES = [
    (
        "red",
        "Pick One",
        "Which of these has eight legs?",
        "Scorpion",
        {"choices": ["Ant", "Scorpion", "Beetle", "Crab"]},
    ),
    ("blue", "Sketch", "In the garden", "Wheelbarrow", {"all_play": True}),
    ("yellow", "Unscramble", "A fruit: LUMP", "Plum", {"all_play": True}),
    ("green", "Act It", None, "Washing a window", {}),
    ("red", "Question", "A question that takes its time, " * 12 + "and ends how?", "Like this", {}),
    ("blue", "Shape It", "Food", "Pretzel", {}),
    ("yellow", "Mind the Gaps", "Keeps you dry: R_I_C_A_", "Raincoat", {}),
    ("green", "Hum It", "A song", "Happy Birthday", {}),
]
TOP_ROW = 0, 0, 595, 305
# The name, then the game, print settings, file, page and the part of the page.
VIEWS = {
    "dark-actions": ("dark", {}, "cards", 0, TOP_ROW),
    "dark-action-backs": ("dark", {}, "cards", 1, TOP_ROW),
    "dark-secrets": ("dark", {}, "cards", 2, TOP_ROW),
    "dark-secret-backs": ("dark", {}, "cards", 3, TOP_ROW),
    "dark-low-ink": ("dark", {"ink": "low"}, "cards", 0, TOP_ROW),
    "dark-low-ink-backs": ("dark", {"ink": "low"}, "cards", 3, TOP_ROW),
    "dark-reference": ("dark", {}, "reference", 0, None),
    "anniversary-fronts": ("anniversary", {}, "cards", 0, TOP_ROW),
    "anniversary-backs": ("anniversary", {}, "cards", 1, TOP_ROW),
    "anniversary-low-ink": ("anniversary", {"ink": "low"}, "cards", 0, TOP_ROW),
    "anniversary-low-ink-backs": ("anniversary", {"ink": "low"}, "cards", 1, TOP_ROW),
    "anniversary-reference": ("anniversary", {}, "reference", 0, None),
    "anniversary-answers": ("anniversary", {"layout": "fronts"}, "reference", 2, TOP_ROW),
    "anniversary-board": ("anniversary", {}, "pieces", 0, None),
    "anniversary-pieces": ("anniversary", {}, "pieces", 1, None),
    "anniversary-holder": ("anniversary", {}, "pieces", 2, None),
}
for name, (game, settings, *rest) in list(VIEWS.items()):
    if not settings:
        VIEWS |= {f"{theme}-{name}": (game, settings, *rest, theme) for theme in ("festive", "plain")}
VIEWS["festive-dark-low-ink"] = (*VIEWS["dark-low-ink"], "festive")


def rendered(game, settings, role, page, part, theme="classic"):
    activities = [
        {"color": color, "activity": name, "answer": answer, **more} | ({"prompt": prompt} if prompt else {})
        for color, name, prompt, answer, more in ACTIVITIES
    ]
    sets = {"action": ACTIONS, "cranium": SECRETS} if game == "dark" else {"activity": activities}
    for kind, cards in sets.items():
        Path(f"{kind}.yaml").write_text(card_set(kind, cards), encoding="utf-8")
    Path("deck.yaml").write_text(deck(game, [f"{kind}.yaml" for kind in sets], name="Our game", look={"theme": theme}))
    files = print_deck("deck.yaml", paper="a4", blanks=1, **settings).files
    return pdfs.picture(pdfs.pages(files[role])[page]).crop(part)


@pytest.mark.parametrize("name", VIEWS)
def test_it_looks_as_it_should(name):
    now, before = rendered(*VIEWS[name]), Image.open(PICTURES / f"{name}.png").convert("RGB")
    assert now.size == before.size
    # Blurred, since versions of the renderer smooth edges differently. One changed letter still shows.
    difference = ImageChops.difference(*(each.filter(ImageFilter.GaussianBlur(1.2)) for each in (now, before)))
    assert max(high for _, high in difference.getextrema()) < 32


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, view in VIEWS.items():
            rendered(*view).save(PICTURES / f"{name}.png", optimize=True)

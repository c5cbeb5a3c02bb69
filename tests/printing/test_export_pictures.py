import json
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from cranium_cards import print_deck
from tests import pdfs
from tests.samples import anniversary_deck, card_set, dark_deck


def difference(first, second):
    return sum(ImageStat.Stat(ImageChops.difference(first, second.resize(first.size))).mean) / 3


def test_png_names_never_come_from_a_cards_text_and_stale_ones_go(write, run):
    run("export", "--deck", dark_deck(write, 1, 3), "--to", "png")
    write("secrets.yaml", card_set("cranium", ["../../CON", "a/b:*?"]))
    write("out/deck-png/mine.png", "not ours")
    run("export", "--deck", "deck.yaml", "--to", "png")
    names = ["action-001-front", "action-back", "cranium-002-front", "cranium-003-front", "cranium-back", "mine"]
    assert sorted(path.stem for path in Path("out").rglob("*.png")) == names


def test_a_png_is_the_printed_card_with_a_bleed(write, run):
    run("export", "--deck", anniversary_deck(write, 1), "--to", "png")
    _, back = pdfs.pages(print_deck("deck.yaml", paper="letter").files["cards"])
    printed = pdfs.picture(back, 2).crop((2 * 396, 2 * 18, 2 * 576, 2 * 270))
    with Image.open("out/deck-png/cards-001-back.png") as exported:
        assert (exported.size, round(exported.info["dpi"][0])) == ((825, 1125), 300)
        assert difference(printed, exported.crop((37, 37, 788, 1088))) < 3


def test_tts_has_69_cards_a_sheet_and_a_back_for_each_anniversary_card(write, run):
    run(
        "export",
        "--deck",
        anniversary_deck(write, 70, name="Ours"),
        "--to",
        "tts",
        "--base-url",
        "https://example.com/a/",
    )
    (pile,) = json.loads(Path("out/deck-tts/deck.json").read_text())["ObjectStates"]
    assert pile["DeckIDs"] == [*range(100, 169), 200] == [card["CardID"] for card in pile["ContainedObjects"]]
    assert pile["CustomDeck"]["1"] == {
        "FaceURL": "https://example.com/a/cards-1-front.png",
        "BackURL": "https://example.com/a/cards-1-back.png",
        "NumWidth": 10,
        "NumHeight": 7,
        "BackIsHidden": False,
        "UniqueBack": True,
    }
    with Image.open("out/deck-tts/cards-1-back.png") as sheet:
        assert max(sheet.size) <= 4096
        assert sheet.getpixel((sheet.width - 20, sheet.height - 280)) == (67, 39, 110)  # the cover, not an answer


def test_tts_has_a_deck_for_each_dark_pile(write, run):
    assert "--base-url" in run("export", "--deck", dark_deck(write, 2, 3), "--to", "tts").stdout
    actions, craniums = json.loads(Path("out/deck-tts/deck.json").read_text())["ObjectStates"]
    assert (actions["DeckIDs"], craniums["DeckIDs"]) == ([100, 101], [200, 201, 202])
    assert craniums["CustomDeck"]["2"]["BackURL"] == Path("out/deck-tts/cranium-back.png").resolve().as_uri()


def test_a_picture_may_be_larger_than_any_paper(write, run):
    run("export", "--deck", write("set.yaml", card_set("cranium", ["Eel"])), "--to", "png", "--card", "10x11in")
    with Image.open("out/set-png/cranium-back.png") as exported:
        assert exported.size == (3075, 3375)

import re
from pathlib import Path

import pytest
from PIL import Image

from cranium_cards import print_deck, validate
from tests import pdfs
from tests.fonts import block_font
from tests.samples import activities, anniversary_deck, card_set, dark_deck, deck


def test_colours_pictures_and_the_title_are_printed(write):
    Image.new("RGB", (40, 30), "#00ff00").save("back.jpg")
    Image.new("RGBA", (30, 30), "#ff00ff").save("logo.png")
    dark_deck(
        write, name="Ours & <Yours>", look={"colors": {"action": "#0000ff"}, "back": "back.jpg", "logo": "logo.png"}
    )
    front, back, *_ = pdfs.pages(print_deck("deck.yaml", paper="letter").files["cards"])
    assert pdfs.picture(front).getpixel((50, 24)) == (0, 0, 255)
    assert pdfs.picture(back).getpixel((50, 30)) == pytest.approx((0, 255, 0), abs=3)
    assert pdfs.picture(back).getpixel((126, 116)) == (255, 0, 255)
    assert "Ours & <Yours>" in pdfs.text_of(back)


def test_the_decks_font_is_used_and_what_it_lacks_comes_from_ours(write):
    printout = print_deck(dark_deck(write, look={"font": block_font("own.otf", "Blocks", "St")}))
    assert all(name in printout.files["cards"].read_bytes() for name in (b"+Blocks", b"+FiraGO"))
    assert "Style 1" in pdfs.all_text(printout.files["cards"])


@pytest.mark.parametrize("key", ["logo", "back", "font", "bold_font", "texts"])
@pytest.mark.parametrize("content", [None, b"", b"\x89PNG\r\n\x1a\n broken", b"\x00\x01\x00\x00\x00\x09" + bytes(300)])
def test_a_missing_or_unreadable_file_is_an_error(write, key, content):
    if content is not None:
        write("thing", content)
    write("deck.yaml", f"kind: deck\ngame: dark\nsets: [starter:party]\nlook:\n  {key}: thing\n")
    places = {(problem.file, problem.line, problem.severity) for problem in validate("deck.yaml")}
    assert places == {("deck.yaml", 5, "error")} or (key == "texts" and {file for file, _, _ in places} == {"thing"})


@pytest.mark.parametrize(
    ("line", "words"), [("action: #ff0000", "quotes"), ("action: reddish", "not a colour"), ("red: f00", "colours are")]
)
def test_a_bad_colour_is_reported(write, line, words):
    (problem,) = validate(
        write("deck.yaml", f"kind: deck\ngame: dark\nsets: [starter:party]\nlook:\n  colors:\n    {line}\n")
    )
    assert (problem.line, words in problem.message) == (6, True)


@pytest.mark.parametrize("game", ["dark", "anniversary"])
@pytest.mark.parametrize("layout", ["duplex", "fronts"])
def test_no_english_is_left_when_every_text_is_replaced(write, run, game, layout):
    run("texts", "--game", game, "--out", "texts.yaml")
    lines = Path("texts.yaml").read_text(encoding="utf-8").splitlines()
    translated = [
        re.sub(r"(^ +\w+: |\{\w+\})|[A-Za-z]", lambda m: m[1] or "г", line) if line[0] == " " else line
        for line in lines
    ]
    write("texts.yaml", "\n".join(translated))
    if game == "dark":
        write("set.yaml", card_set("action", [{"text": "Тихо", "no_speaking": True}]))
    else:
        cards = [
            card | {"prompt": "Що?", "answer": card["answer"][2:5] + "я" * n, "all_play": True}
            for n, card in enumerate(activities(1))
        ]
        cards[0] |= {"activity": "Pick One", "choices": [cards[0]["answer"], "Ні"]}
        write("set.yaml", card_set("activity", cards))
    files = print_deck(write("deck.yaml", deck(game, ["set.yaml"], look={"texts": "texts.yaml"})), layout=layout).files
    assert [re.findall("[A-Za-z]+", pdfs.all_text(file)) for file in files.values() if file.suffix == ".pdf"] in (
        [[]] * 2,
        [[]] * 3,
    )


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("al_play: WSZYSCY", "unknown-key"),
        ("turn_play: Masz {sekundy}", "bad-value"),
        ("turn_play: Masz minutę", "lost-placeholder"),
        ("home: Dom #1", "comment-in-text"),
        ("all_play: " + "długo " * 20, "too-long"),
        ("reroll: " + "długo " * 20, "too-long"),
    ],
)
def test_a_bad_replacement_is_reported_on_its_line(write, line, rule):
    write("texts.yaml", f"kind: texts\ntexts:\n  {line}\n")
    (problem,) = validate(anniversary_deck(write, look={"texts": "texts.yaml"}))
    assert (problem.file, problem.line, problem.rule) == ("texts.yaml", 3, rule)


def test_cards_may_name_a_type_as_it_is_translated(write):
    write("texts.yaml", "kind: texts\ntexts: {type_question: Pytanie}\n")
    anniversary_deck(write, look={"texts": "texts.yaml"})
    write("activities.yaml", card_set("activity", activities(1, activity="Pytanie")))
    assert validate("deck.yaml") == []

import json
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

from cranium_cards import print_deck, validate
from cranium_cards.decks.kinds import read_file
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
    assert pdfs.picture(back).getpixel((126, 116)) == pytest.approx((0, 255, 0), abs=3)
    assert pdfs.picture(back).getpixel((126, 212)) == (255, 0, 255)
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


@pytest.mark.parametrize(
    ("code", "pixel"), [("teal", (0, 128, 128)), ("Hot Pink", (255, 105, 180)), ("f00", (255, 0, 0))]
)
def test_a_colour_is_a_css_name_or_a_code(write, code, pixel):
    files = print_deck(dark_deck(write, look={"colors": {"action": code}}), paper="letter").files
    assert pdfs.picture(pdfs.pages(files["cards"])[0]).getpixel((50, 24)) == pixel


THEMES = "classic", "festive", "plain"
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def striped(name, upright):
    """Red, green and blue squares, from the top or the left."""
    image = Image.new("RGB", (3, 1))
    image.putdata([RED, GREEN, BLUE])
    image = image.resize((1200, 400), Image.Resampling.NEAREST)
    (image.transpose(Image.Transpose.TRANSPOSE) if upright else image).save(name)


def areas_on_backs(write, **look):
    """How many points of one card of each pile are red, green and blue."""
    pages = pdfs.pages(print_deck(dark_deck(write, look=look), paper="letter").files["cards"])
    cards = [pdfs.picture(page).crop((216, 270, 396, 522)) for page in pages[1::2]]
    counts = [{pixel: count for count, pixel in card.getcolors(100_000)} for card in cards]
    return [[count.get(pixel, 0) for pixel in (RED, GREEN, BLUE)] for count in counts]


@pytest.mark.parametrize(
    ("upright", "focus", "most"),
    [(True, "top", 0), (True, "center", 1), (True, "Bottom right", 2), (False, "left", 0), (False, "85% 10%", 2)],
)
def test_cropping_keeps_the_point_of_focus(write, upright, focus, most):
    striped("us.png", upright)
    for areas in areas_on_backs(write, back={"picture": "us.png", "focus": focus}):
        assert areas[most] > 0.85 * sum(areas) > 25_000


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("upright", [True, False])
def test_a_pile_has_its_own_photo_which_can_be_whole_and_nothing_covers(write, theme, upright):
    striped("us.png", upright)
    Image.new("RGB", (50, 50), GREEN).save("lawn.png")
    Image.new("RGB", (50, 50), "white").save("logo.png")
    backs = {"cranium": {"picture": "us.png", "whole": True}}
    action, cranium = areas_on_backs(write, theme=theme, logo="logo.png", back="lawn.png", backs=backs)
    assert (action[0], action[2]) == (0, 0)
    assert min(cranium) > 0.9 * max(cranium) > 1500
    photo = pdfs.picture(pdfs.pages("out/deck-cards.pdf")[1]).crop((216, 270, 396, 522))
    difference = ImageChops.difference(photo, Image.new("RGB", photo.size, GREEN)).convert("L")
    left, top, right, bottom = difference.point(lambda value: value == 0).getbbox()
    assert action[1] > 0.98 * (right - left) * (bottom - top) > 25_000
    assert read_file(Path("deck.yaml"))[0].look.files == ["logo.png", "lawn.png", "us.png"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("theme: festiv", "did you mean `festive`"),
        ("colors: {action: turqoise}", "did you mean `turquoise`"),
        ("back: {picture: us.png, focus: top bottom}", "not a point"),
        ("back: {picture: us.png, focus: 30% 120%}", "not a point"),
        ("back: {picture: us.png, focus: faces}", "not a point"),
        ("back: {picture: us.png, zoom: 2}", "picture, focus and whole"),
        ("back: {focus: top}", "`picture` is missing"),
        ("backs: {action: gone.png}", "gone.png"),
        ("backs: {cards: us.png}", "action and cranium"),
        ("backs: us.png", "action: ..."),
    ],
)
def test_a_bad_theme_or_back_is_one_error_on_its_line(write, line, words):
    striped("us.png", True)
    (problem,) = validate(write("deck.yaml", f"kind: deck\ngame: dark\nsets: [starter:party]\nlook:\n  {line}\n"))
    assert (problem.line, problem.severity, words in problem.message) == (5, "error", True)


def test_a_coarse_back_photo_is_a_warning(write):
    Image.new("RGB", (1200, 300)).save("strip.png")
    assert [problem.rule for problem in validate(dark_deck(write, look={"back": "strip.png"}))] == ["coarse-picture"]
    assert validate(dark_deck(write, look={"back": {"picture": "strip.png", "whole": True}})) == []


def test_a_comment_may_follow_a_backs_file(write):
    striped("us.png", True)
    text = "kind: deck\ngame: dark\nsets: [starter:party]\nlook:\n  back: us.png #1 photo\n"
    assert validate(write("deck.yaml", text)) == []


@pytest.mark.parametrize("make", [dark_deck, anniversary_deck])
def test_a_theme_or_a_back_changes_the_look_and_never_the_cards(write, make):
    striped("us.png", True)
    backs = ["us.png", {"picture": "us.png", "focus": "top"}, {"picture": "us.png", "whole": True}]
    looks = [{"theme": theme} for theme in THEMES] + [{"back": back} for back in backs]
    looks += [{"theme": theme, "colors": {"action": "red", "cranium": "red"}} for theme in THEMES if make is dark_deck]
    manifests = [
        json.loads(print_deck(make(write, look=look), seed="1").files["manifest"].read_text()) for look in looks
    ]
    assert len({manifest["look"] for manifest in manifests}) == len(looks)
    assert all(manifest["cards"] == manifests[0]["cards"] for manifest in manifests)


@pytest.mark.parametrize("make", [dark_deck, anniversary_deck])
def test_the_plain_theme_has_no_colour_and_no_large_dark_area(write, make):
    files = print_deck(make(write, look={"theme": "plain"}), blanks=1).files
    for page in (page for file in files.values() if file.suffix == ".pdf" for page in pdfs.pages(file)):
        red, green, blue = pdfs.picture(page).split()
        assert max(ImageChops.difference(green, other).getextrema()[1] for other in (red, blue)) < 20
        assert green.filter(ImageFilter.BoxBlur(36)).getextrema()[0] > 128  # no square inch is half black


def test_the_plain_theme_names_the_colours(write):
    files = print_deck(anniversary_deck(write, look={"theme": "plain"})).files
    for page in (*pdfs.pages(files["cards"]), *pdfs.pages(files["pieces"])[:2]):
        assert all(name in pdfs.text_of(page) for name in ("red", "blue", "yellow", "green"))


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

"""Each picture is magenta and cyan, or lime, which no card's own art is."""

import io
import os
import random
from base64 import b64encode
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from cranium_cards import build_deck, print_deck, validate
from tests import pdfs
from tests.samples import CYAN, MAGENTA, activities, card_set, deck, photo

HEIC = (Path(__file__).parents[1] / "inputs/turned.heic").read_bytes()
LIME = (128, 255, 0)
LONG = "It is so for many reasons, which take a good while to tell. " * 6


def svg(body, size='viewBox="0 0 2 3"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" {size}>{body}</svg>'


def extent(image, color):
    """Left, top, right and bottom, or None."""
    rows, columns = np.nonzero(np.abs(np.asarray(image.convert("RGB"), int) - color).max(axis=2) < 25)
    return (columns.min(), rows.min(), columns.max(), rows.max()) if len(rows) > 20 else None


def sheets(name="out/deck-cards.pdf"):
    return [pdfs.picture(page, 3) for page in pdfs.pages(name)]


def dark(write, *cards):
    write("secrets.yaml", card_set("cranium", cards))
    return write("deck.yaml", deck("dark", ["secrets.yaml"]))


def quiz(write, **red):
    first, *others = activities(1)
    write("sets/quiz.yaml", card_set("activity", [first | red, *others]))
    return write("deck.yaml", deck("anniversary", ["sets"]))


def found(path="deck.yaml"):
    return [(p.rule, p.line) for p in validate(path) if "picture" in p.rule]


STRIPES = '<path fill="#f0f" d="M0 0h2v1.5H0z"/><path fill="#0ff" d="M0 1.5h2v1.5H0z"/>'


@pytest.mark.parametrize(
    "data",
    [
        *(photo(kind, turn=6) for kind in ("JPEG", "PNG", "WEBP")),
        HEIC,
        svg(STRIPES).encode(),
        svg(STRIPES, 'width="2cm" height="3cm" viewBox="0 0 2 3"').encode("utf-16"),
    ],
    ids=["jpeg", "png", "webp", "heic", "svg", "svg in utf-16"],
)
def test_a_picture_prints_upright_in_its_own_shape_and_without_camera_data(write, run, data):
    write("Mis named.jpg", data)
    print_deck(dark(write, {"text": "Us", "picture": "Mis named.jpg"}))
    run("export", "--deck", "deck.yaml", "--to", "png")
    for image in sheets()[0], Image.open("out/deck-png/cranium-001-front.png"):
        (left, top, right, middle), (_, below, _, bottom) = extent(image, MAGENTA), extent(image, CYAN)
        assert abs(below - middle) < 8
        assert (right - left) / (bottom - top) == pytest.approx(2 / 3, abs=0.02)
    assert not [path for path in Path("out").rglob("*.p*") if b"SpyCam" in path.read_bytes()]


@pytest.mark.parametrize("layout", ["duplex", "fronts"])
def test_an_answer_s_picture_is_only_where_the_answer_is(write, layout):
    write("sets/ask.png", photo())
    write("sets/tell.png", photo(colors=(LIME, LIME)))
    print_deck(quiz(write, picture="ask.png", answer_picture="tell.png"), layout=layout)
    front, *backs = sheets()
    answers = backs or sheets("out/deck-reference.pdf")
    assert extent(front, MAGENTA) and not extent(front, LIME)
    assert any(extent(page, LIME) for page in answers)
    assert not any(extent(page, MAGENTA) for page in answers)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (None, "not found"),
        (b"", "damaged"),
        (photo("JPEG")[:1500], "damaged"),
        (HEIC[:600], "damaged"),
        (b"<svg><g></svg>", "damaged"),
        ("large", "64 MB"),
        ("wide", "210 megapixels"),
    ],
    ids=["missing", "empty", "cut short", "heic cut short", "svg", "bytes", "pixels"],
)
def test_a_bad_picture_is_one_error_on_its_line(write, data, words):
    if data == "large":
        os.truncate(write("a.png", photo()), 65 * 2**20)
    elif data == "wide":
        Image.new("1", (15_000, 14_100)).save("a.png")
    elif data is not None:
        write("a.png", data)
    dark(write, "Fine", {"text": "Us", "picture": "a.png"})
    (error,) = [problem for problem in validate("deck.yaml") if problem.severity == "error"]
    assert (error.rule, error.line) == ("bad-picture", 4)
    assert words in error.message
    assert print_deck("deck.yaml", skip_bad=True).printed == [1]


@pytest.mark.parametrize(
    ("name", "cure"), [("us.jpg", "did you mean `Us.JPEG`?"), ("https://example.org/a", "download")]
)
def test_a_missing_picture_has_its_cure(write, name, cure):
    write("Us.JPEG", photo("JPEG"))
    assert cure in validate(dark(write, {"text": "Us", "picture": name}))[0].message


def test_a_picture_is_coarse_or_not_by_the_size_at_which_it_is_drawn(write):
    write("sets/small.png", photo(size=(240, 160)))
    assert found(quiz(write, picture="small.png")) == []
    assert found(dark(write, {"text": "Us", "picture": "sets/small.png"})) == [("coarse-picture", 3)]


@pytest.mark.parametrize(
    "body",
    [
        '<image href="{}" width="2" height="3"/>',
        '<image x:href="{}" width="2" height="3"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="2" height="3" filter="url(#f)"/>',
    ],
)
def test_an_svg_loads_nothing_from_outside_itself(write, body):
    write("a.svg", svg(body.format(Path(write("private.png", photo())).absolute())))
    assert found(dark(write, {"text": "Us", "picture": "a.svg"})) == [("outside-picture", 3)]
    print_deck("deck.yaml")
    assert not extent(sheets()[0], MAGENTA)


def test_nor_does_an_svg_inside_an_svg(write):
    inner = svg(f'<image href="{Path(write("private.png", photo())).absolute()}" width="2" height="3"/>')
    inner = b64encode(inner.encode()).decode()
    write("a.svg", svg(f'<image href="data:image/png;base64,{inner}" width="2" height="3"/>'))
    print_deck(dark(write, {"text": "Us", "picture": "a.svg"}))
    assert not extent(sheets()[0], MAGENTA)


def test_replacing_a_file_reprints_that_card_alone(write):
    cards = [{"text": "Who is this?", "picture": write(f"{n}.png", photo(size=(900, 600 + n)))} for n in range(5)]
    assert len(print_deck(dark(write, *cards)).printed) == 5
    number = next(card["number"] for card in build_deck("deck.yaml").piles["cranium"] if card["picture"] == "3.png")
    write("3.png", photo(colors=(LIME, LIME)))
    write("2.png", Path("2.png").read_bytes())
    assert print_deck("deck.yaml", since="out/deck-manifest.json").printed == [number]


def test_one_question_beside_different_pictures_is_no_duplicate(write, run_json):
    flags = [{"color": "red", "prompt": "Whose flag is this?", "answer": "Peru", "picture": f"{n}.png"} for n in "aba"]
    write("flags.yaml", card_set("activity", flags))
    (group,) = run_json("dedupe", "flags.yaml")["groups"]
    assert [card["line"] for card in group["cards"]] == [3, 5]


def test_an_explanation_is_under_its_answer_or_else_in_the_reference(write):
    print_deck(quiz(write, explanation="Just because."))
    front, back = map(pdfs.text_of, pdfs.pages("out/deck-cards.pdf"))
    assert "Just because." in back and "because" not in front + pdfs.all_text("out/deck-reference.pdf")
    assert print_deck(quiz(write, explanation=LONG * 3)).warnings == ()
    assert "reasons" not in pdfs.all_text("out/deck-cards.pdf")
    assert f"Card 1 Ar000x {LONG}" in pdfs.all_text("out/deck-reference.pdf")


def test_a_transparent_picture_has_the_card_behind_it(write):
    image, stream = Image.new("RGBA", (900, 600), (*MAGENTA, 0)), io.BytesIO()
    image.paste((*CYAN, 255), (0, 0, 100, 100))
    image.save(stream, "PNG")
    print_deck(dark(write, {"text": "Us", "picture": write("a.png", stream.getvalue())}))
    assert extent(sheets()[0], CYAN) and not extent(sheets()[0], MAGENTA)


@pytest.mark.parametrize("size", ["mini", "poker", "square", "tarot"])
@pytest.mark.parametrize("game", ["dark", "anniversary"])
def test_no_picture_covers_a_letter(write, game, size):
    chance = random.Random(size)
    files = [write(f"{n}.png", photo(size=shape)) for n, shape in enumerate([(900, 600), (600, 900), (1500, 200)])]

    def words(most):
        pool = ["a", "flag", "Which", "mountain", "Bundesländer", "שלום"]
        return " ".join(chance.choices(pool, k=chance.randint(1, most)))

    def activity(card):
        extras = {"picture": chance.choice(files), "answer_picture": chance.choice(files), "explanation": words(20)}
        extras["choices"] = [card["answer"], "No", "Nor"]
        return card | {"prompt": words(9)} | {key: value for key, value in extras.items() if chance.random() < 0.5}

    if game == "dark":
        dark(write, *({"text": f"{words(14)} {n}", "picture": chance.choice(files)} for n in range(18)))
    else:
        write("quiz.yaml", card_set("activity", map(activity, activities(18))))
        write("deck.yaml", deck(game, ["quiz.yaml"]))
    seen = 0
    for page in pdfs.pages(print_deck("deck.yaml", card=size, skip_bad=True).files["cards"]):
        pixels = np.asarray(pdfs.picture(page, 2), int)
        is_picture = (np.abs(pixels - MAGENTA).max(axis=2) < 25) | (np.abs(pixels - CYAN).max(axis=2) < 25)
        seen += is_picture.sum()
        for _, left, top, right, bottom, *_ in pdfs.letters(page):
            assert not is_picture[int(2 * top) : int(2 * bottom) + 1, int(2 * left) : int(2 * right) + 1].any()
    assert seen

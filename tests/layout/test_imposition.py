"""Turns each printed sheet over as a printer and a person would, and looks at what lies behind."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cranium_cards import InputError, print_deck
from cranium_cards.layout.sizes import CARDS, MM, parse_card_size
from tests import pdfs
from tests.samples import anniversary_deck, dark_deck

LAYOUTS = ["duplex", "duplex-short", "manual", "fold", "fronts"]


def sheets_of(pages, layout):
    if layout in ("fold", "fronts"):
        return [(page, page) for page in pages]
    half = len(pages) // 2
    fronts, backs = (pages[:half], pages[half:]) if layout == "manual" else (pages[::2], pages[1::2])
    return list(zip(fronts, backs, strict=True))


def card_corner(page, word, card):
    """The top left corner, as the page lies, of the card whose red band holds this prompt or answer."""
    x, y, turn = pdfs.find(page, word)
    if word[0] == "Q":
        x = min(
            letter.left
            for letter in pdfs.letters(page)
            if abs((letter.top + letter.bottom) / 2 - y) < 6 and x - 30 < letter.left <= x
        )
        x += card.width / 2 - 9.5 - 12 * max(min(card.width / 180, card.height / 252), 1)
    red_band = 9.25 + (card.height - 18.5) / 4 * 0.57
    return x - card.width / 2, y - (card.height - red_band if turn == 180 else red_band), turn


def check(write, layout, paper, size, cards, bleed=0, gap=0):
    card = parse_card_size(size)
    printout = print_deck(anniversary_deck(write, cards), paper=paper, card=size, layout=layout, bleed=bleed, gap=gap)
    pages, seen = pdfs.pages(printout.files["cards"]), 0
    width, height = pages[0].get_size()
    for letter in (letter for page in pages for letter in pdfs.letters(page)):
        assert min(letter.left, letter.top, width - letter.right, height - letter.bottom) >= 18
    for front, back in sheets_of(pages, layout):
        for number in (number for number in range(cards) if f"Qr{number:03}x" in pdfs.text_of(front)):
            seen += 1
            x, y, turn = card_corner(front, f"Qr{number:03}x", card)
            assert turn == 0
            if layout == "fronts":
                continue
            behind = card_corner(back, f"Ar{number:03}x", card)
            if layout == "fold":
                expected = (x, y + card.height, 180) if behind[2] else (x + card.width, y, 0)
            elif (height > width) == (layout == "duplex-short"):  # turned about a level edge
                expected = x, height - y - card.height, 180
            else:
                expected = width - x - card.width, y, 0
            assert behind == pytest.approx(expected, abs=7)
            assert all(
                f"A{color}{n:03}x" in pdfs.text_of(back)
                for color in "byg"
                for n in range(cards)
                if f"Q{color}{n:03}x" in pdfs.text_of(front)
            )
    assert seen == cards


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", [*CARDS, "90x60mm"])
def test_every_layout_paper_and_size(write, layout, paper, size):
    check(write, layout, paper, size, cards=5)


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(
    layout=st.sampled_from(LAYOUTS),
    paper=st.sampled_from(["a4", "letter"]),
    size=st.sampled_from(list(CARDS)) | st.builds("{}x{}mm".format, st.integers(45, 120), st.integers(60, 120)),
    cards=st.integers(1, 20),
    bleed=st.sampled_from([0, 1, 3, 6]),
    gap=st.sampled_from([0, 2]),
)
def test_each_back_lies_behind_its_own_front_the_right_way_up(write, layout, paper, size, cards, bleed, gap):
    check(write, layout, paper, size, cards, bleed, gap)


def test_the_page_is_turned_when_that_saves_sheets(write):
    dark_deck(write, 8, 8)
    printout = print_deck("deck.yaml", paper="a4", card="60x85mm", gap=9)
    width, height = pdfs.pages(printout.files["cards"])[0].get_size()
    assert (printout.sheets, width > height) == (2, True)


def test_a_card_larger_than_the_paper_is_an_error(write):
    with pytest.raises(InputError, match="doesn't fit on a4"):
        print_deck(dark_deck(write), paper="a4", card="150x200mm", layout="fold")


def test_the_offset_moves_the_backs_alone(write):
    def places(**options):
        front, back = pdfs.pages(print_deck(anniversary_deck(write, 1), **options).files["cards"])
        return *pdfs.find(front, "Qr000x")[:2], *pdfs.find(back, "Ar000x")[:2]

    moved = [after - before for before, after in zip(places(), places(back_offset="2,-1"), strict=True)]
    assert moved == pytest.approx([0, 0, 2 * MM, -MM], abs=0.01)


def test_the_calibration_scales_read_as_the_offset_that_moves_them(run):
    run("calibrate", "--paper", "letter", "--back-offset", "-4,0")
    _, back = pdfs.pages("out/calibration.pdf")
    # With -4 given, the front's line at the centre of a true printer reads +4: the two add up to nothing.
    fours = [
        (letter.left + letter.right) / 2
        for letter in pdfs.letters(back)
        if letter.text == "4" and 250 < letter.top < 330
    ]
    assert max(fours) == pytest.approx(306, abs=0.5)


def picture(write, page, **options):
    return pdfs.picture(pdfs.pages(print_deck(dark_deck(write, 1, 1), paper="letter", **options).files["cards"])[page])


def test_bleed_runs_past_the_cut(write):
    from PIL import ImageOps

    left, top, right, bottom = ImageOps.invert(picture(write, 1, bleed=5)).getbbox()
    assert (right - left, bottom - top) == pytest.approx((180 + 10 * MM, 252 + 10 * MM), abs=2)


def test_low_ink_uses_a_fraction_of_it_and_marks_can_be_left_out(write):
    def ink(page, **options):
        return sum(255 - value for value in picture(write, page, **options).convert("L").tobytes())

    assert ink(3, ink="low") < ink(3) / 5
    assert ink(0, crop_marks=False) < ink(0)

"""Several sets, the box, larger paper, and the PDF for a copy shop."""

from itertools import combinations

import pytest
from PIL import ImageChops

from cranium_cards import print_deck
from cranium_cards.layout.sizes import MM
from tests import pdfs
from tests.samples import anniversary_deck, card_set, dark_deck, secrets


def grey(page):
    return pdfs.picture(page, 2).convert("L")


@pytest.mark.parametrize("game", [dark_deck, anniversary_deck])
def test_sets_differ_in_grey_on_every_front_even_if_cut_2_mm_off_and_on_no_back(write, game):
    pages = pdfs.pages(print_deck(game(write, 9), sets=7, paper="letter").files["cards"])
    each = len(pages) // 7
    for one, other in combinations(map(grey, pages[::each]), 2):
        differing = ImageChops.difference(one, other).point(lambda value: 255 * (value > 60))
        for card in range(9):
            x, y = 36 + card % 3 * 180, 18 + card // 3 * 252
            for slip in (-2 * MM, 2 * MM):
                kept = x, max(y, y + slip), x + 180, min(y, y + slip) + 252
                assert differing.crop([2 * edge for edge in kept]).histogram()[255] > 300
    assert len({grey(page).tobytes() for page in pages[1::each]}) == 1


@pytest.mark.parametrize("game", [dark_deck, anniversary_deck])
@pytest.mark.parametrize("card", ["poker", "mini", "square", "90x60mm"])
def test_a_mark_covers_no_text(write, game, card):
    plain = pdfs.pages(print_deck(game(write), card=card, only="1", out="plain").files["cards"])[0]
    marked = pdfs.pages(print_deck("deck.yaml", card=card, only="1", sets=2).files["cards"])[0]
    differing = ImageChops.difference(grey(plain), grey(marked))
    assert differing.getbbox()
    for letter in pdfs.letters(plain):
        assert not differing.crop([2 * edge for edge in letter[1:5]]).getbbox()


def test_each_set_has_its_own_sheets_and_pieces(write):
    one, three = (print_deck(anniversary_deck(write), sets=sets, out=str(sets)).files for sets in (1, 3))
    for role in ("reference", "pieces"):
        texts, each = list(map(pdfs.text_of, pdfs.pages(three[role]))), len(pdfs.pages(one[role]))
        assert [f"Set {index // each + 1}" in text for index, text in enumerate(texts)] == [True] * 3 * each
    assert pdfs.all_text(three["cards"]).count("Qr003x") == 3


def test_a_reprint_has_each_sets_card_on_one_sheet(write):
    print_deck(dark_deck(write), sets=6)
    write("secrets.yaml", card_set("cranium", secrets(10)))
    printout = print_deck("deck.yaml", since=1)
    assert (printout.sheets, pdfs.all_text(printout.files["cards"]).count("Secret 9")) == (1, 6)


@pytest.mark.parametrize("sets", [0, -1, 51, "x"])
def test_a_senseless_number_of_sets_is_wrong_usage(write, run, sets):
    run("print", "--deck", dark_deck(write), "--sets", sets, status=2)


def test_the_box_is_among_the_files_when_asked_for(write, run_json):
    assert "box" not in print_deck(dark_deck(write, name="Wedding")).files
    assert run_json("print", "--deck", "deck.yaml", "--box")["files"][-1]["file"].endswith("deck-box.pdf")
    assert "Wedding" in pdfs.all_text("out/deck-box.pdf")


@pytest.mark.parametrize(
    ("paper", "size", "sheets"), [("a3", [842, 1191], 2), ("legal", [612, 1008], 4), ("tabloid", [792, 1224], 2)]
)
def test_larger_paper(write, paper, size, sheets):
    printout = print_deck(anniversary_deck(write, 36), paper=paper)
    pages = [page for role in ("cards", "reference", "pieces") for page in pdfs.pages(printout.files[role])]
    assert [sorted(map(round, page.get_size())) for page in pages] == [size] * len(pages)
    assert printout.sheets == sheets


def test_a_copy_shop_gets_a_face_a_page_with_bleed_and_boxes(write, run_json):
    (file,) = run_json("export", "--deck", anniversary_deck(write, 3), "--to", "pdf")["files"]
    pages = pdfs.pages(file)
    assert (file.endswith("deck-shop.pdf"), len(pages)) == (True, 6)
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        (prompt,) = [word for word in pdfs.text_of(front).split() if word.startswith("Qr")]
        assert "A" + prompt[1:] in pdfs.text_of(back)
        assert pdfs.picture(back).getpixel((0, 0)) != (255, 255, 255)
    assert {(page.get_trimbox(), page.get_bleedbox()) for page in pages} == {((9, 9, 189, 261), (0, 0, 198, 270))}

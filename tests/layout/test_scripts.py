import pytest

from cranium_cards import print_deck, validate
from cranium_cards.layout.direction import is_right_to_left
from cranium_cards.layout.fonts import default_fonts
from cranium_cards.layout.shapes import Box
from cranium_cards.layout.typeset import fit
from tests import pdfs
from tests.fonts import block_font
from tests.samples import card_set, deck

FONT = default_fonts().bold
RARE = "\U0010fff0"  # no real font has it


def glyphs(text):
    return [glyph for run in FONT.runs(text, is_right_to_left(text)) for glyph in run.glyphs]


@pytest.mark.parametrize(
    ("typed", "from_left_to_right"),
    [
        ("אב 12 גד", "דג 12 בא"),
        ("אב Tel Aviv 3 גד!", "!דג Tel Aviv 3 בא"),
        ("Say אב גד now", "Say דג בא now"),
        ("אב ab (cd) גד", "דג ab (cd) בא"),
        ("iPad אב גד", "דג בא iPad"),
        ("אב \u2066ab\u2069", "ab\u2069\u2066 בא"),
    ],
)
def test_numbers_and_latin_words_stand_in_their_places(typed, from_left_to_right):
    assert "".join(glyph.text for glyph in glyphs(typed)) == from_left_to_right


def test_arabic_letters_join_and_a_devanagari_vowel_goes_first():
    assert len({glyph.id for glyph in glyphs("ههه")} - {glyphs("ه")[0].id}) == 3
    assert glyphs("कि")[1].id == glyphs("क")[0].id


def test_lines_break_between_words_where_there_are_no_spaces():
    assert fit("กินข้าวเหนียวที่ตลาดน้ำ", FONT, Box(0, 0, 80, 200), 20).lines[-1] == "ตลาดน้ำ"
    lines = fit("在公园里，放风筝。吃冰淇淋！", FONT, Box(0, 0, 60, 200), 20).lines
    assert len(lines) > 1
    assert not any(line[0] in "，。！" for line in lines)


def test_a_long_word_is_broken_only_if_it_cannot_fit_whole():
    word = "Donaudampfschifffahrtsgesellschaftskapitän"
    assert fit(word, FONT, Box(0, 0, 150, 150), 27).lines == (word,)
    assert "".join(lines := fit(word, FONT, Box(0, 0, 100, 150), 27).lines) == word != lines[0]


def test_shaped_text_can_still_be_found_in_the_pdf(write):
    words = ["किताब", "ตลาดน้ำ", "Phở", "שלום", "مرحبا"]
    found = pdfs.all_text(print_deck(write("set.yaml", card_set("cranium", words))).files["cards"])
    assert [word for word in words if word not in found] == []


def test_a_missing_character_is_taken_from_the_deck_then_the_system_and_else_is_an_error(
    write, run, monkeypatch, tmp_path
):
    write("set.yaml", card_set("cranium", [RARE]))
    (problem,) = validate("set.yaml")
    assert (problem.line, "U+10FFF0" in problem.message, "fallback_fonts" in problem.message) == (3, True, True)

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    block_font("home/fonts/installed.otf", "Installed", RARE)
    assert f"Font for {RARE}: Installed" in run("print", "--deck", "set.yaml").stdout

    write("deck.yaml", deck("dark", ["set.yaml"], look={"fallback_fonts": [block_font("own.otf", "Own", RARE)]}))
    assert f"Font for {RARE}: Own (own.otf)" in run("print", "--deck", "deck.yaml", "--paper", "letter").stdout
    assert max(pdfs.picture(pdfs.pages("out/deck-cards.pdf")[0]).getpixel((126, 144))) < 60

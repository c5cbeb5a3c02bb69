from hypothesis import given
from hypothesis import strategies as st

from cranium_cards.layout.fonts import default_fonts
from cranium_cards.layout.shapes import Box
from cranium_cards.layout.typeset import Paragraph, fit, height_at_most

FONT = default_fonts().bold
BOX = Box(0, 0, 150, 120)


def test_lines_are_balanced():
    paragraph = Paragraph("one two three four five six", FONT, 130)
    assert paragraph.block(130, 11, balanced=False).lines == ("one two three four five", "six")
    assert paragraph.block(130, 11).lines == ("one two three", "four five six")


def test_typed_line_breaks_are_kept_and_no_line_starts_with_a_closing_sign():
    assert fit("Roses\nare red", FONT, BOX, 10).lines == ("Roses", "are red")
    assert fit("Pourquoi ?", FONT, BOX, 40).lines == ("Pourquoi ?",)


@given(st.lists(st.text("abcWi", min_size=1, max_size=12), min_size=1, max_size=40))
def test_text_takes_the_largest_size_that_fits(words):
    text = " ".join(words)
    block = fit(text, FONT, BOX, 60)
    assert " ".join(block.lines) == text
    assert block.width <= BOX.width + 1e-6
    assert block.height <= BOX.height
    assert block.size == 60 or Paragraph(text, FONT, BOX.width).height(BOX.width, block.size + 0.5) > BOX.height


def test_a_word_with_gaps_stays_on_one_line():
    assert fit("Hot stuff: V _ L _ A _ O", FONT, BOX, 16).lines == ("Hot stuff:", "V _ L _ A _ O")


@given(st.lists(st.text("abcWié?\n", min_size=1, max_size=25), min_size=1, max_size=40), st.floats(40, 300))
def test_the_quick_estimate_of_a_height_is_never_too_little(words, width):
    text = " ".join(words)
    assert height_at_most(text, FONT, width) >= Paragraph(text, FONT, width).height(width, 7) - 1e-9

import pytest

from cranium_cards import print_deck
from tests import pdfs
from tests.samples import activities, card_set


def lines_on(page):
    return page.get_textpage().get_text_range().replace("\ufffe", "-\r\n").splitlines()


def dark_lines(write, text, **fields):
    page = pdfs.pages(print_deck(write("set.yaml", card_set("cranium", [text], **fields))).files["cards"])[0]
    return [line.strip() for line in lines_on(page) if not any(map(str.isdigit, line)) and "CRANIUM" not in line]


def sides(write, **fields):
    red, *others = activities(1)
    write("set.yaml", card_set("activity", [red | fields, *others]))
    return pdfs.pages(print_deck("set.yaml").files["cards"])


def test_dark_uses_few_sizes_and_keeps_clear_of_its_borders():
    pages = pdfs.pages(print_deck("party", layout="fronts", paper="letter").files["cards"])
    words = [letter for page in pages for letter in pdfs.letters(page) if 45 < (letter.top - 18) % 252 < 207]
    words = [letter for letter in words if letter.turn == 0]
    assert len({round(letter.size, 1) for letter in words}) <= 3
    assert min((letter.left - 36) % 180 for letter in words) > 18
    assert max((letter.right - 36) % 180 for letter in words) < 162


@pytest.mark.parametrize("text", ["Supermarket race", "The neighbourhood cat", "Somebody overthinking it"])
def test_no_short_word_stands_alone_on_the_last_line(write, text):
    lines = dark_lines(write, text)
    assert " ".join(lines) == text
    assert " " in lines[-1]


@pytest.mark.parametrize(
    ("language", "text", "lines"),
    [
        ("de", "Geschwindigkeitsbegrenzung", ["Geschwindig-", "keitsbegrenzung"]),
        ("de-CH", "Fussballweltmeister-Autogramm", ["Fussballweltmeister-", "Autogramm"]),
        ("xx", "Geschwindigkeitsbegrenzung", ["Geschwindigkeitsbegrenzung"]),
        ("xx", "Geschwindigkeits\u00adbegrenzung", ["Geschwindigkeits-", "begrenzung"]),
        ("en", "Procrastination", ["Procrastination"]),
    ],
)
def test_a_word_that_must_break_is_hyphenated_by_the_sets_language(write, language, text, lines):
    assert dark_lines(write, text, language=language) == lines


@pytest.mark.parametrize(
    ("activity", "prompt", "answer", "line"),
    [
        ("Unscramble", "It comes salted, by the handful: TEA PUN", "Peanut", "T E A P U N"),
        ("Unscramble", "Turn LUMP into a fruit", "Plum", "L U M P"),
        ("Mind the Gaps", "Keeps you dry: R_I_C_A_", "Raincoat", "R _ I _ C _ A _"),
        ("Question", "Wordy: _ N C _ C L _ P _ D _ A.", "Encyclopedia", "_ N C _ C L _ P _ D _ A"),
        ("Mind the Gaps", "Miscounted: C _ _ T", "Cat", "C _ _ T"),
    ],
)
def test_a_puzzle_stands_spaced_on_a_line_of_its_own(write, activity, prompt, answer, line):
    front, _ = sides(write, activity=activity, prompt=prompt, answer=answer)
    assert line in [" ".join(each.split()) for each in lines_on(front)]


@pytest.mark.parametrize(
    ("activity", "looks", "is_hint"), [("Question", "Nobody looks", False), ("Sketch", "Performer looks", True)]
)
def test_an_all_play_says_who_looks_and_a_hint_is_labelled(write, activity, looks, is_hint):
    front, back = map(pdfs.text_of, sides(write, activity=activity, all_play=True))
    assert (back.count(looks), back.count("Other team looks")) == (1, 3)
    assert ("Hint: Qr000x" in front, front.count("Hint")) == (is_hint, is_hint)


@pytest.mark.parametrize("ink", ["full", "low"])
def test_in_grey_every_answer_is_black_on_white(write, ink):
    write("set.yaml", card_set("activity", activities(1)))
    back = pdfs.pages(print_deck("set.yaml", ink=ink).files["cards"])[1]
    grey = pdfs.picture(back, 4).convert("L")
    for color in "rbyg":
        x, y, _ = pdfs.find(back, f"A{color}000x")
        darkest, lightest = grey.crop((4 * x - 60, 4 * y - 20, 4 * x + 60, 4 * y + 20)).getextrema()
        assert (darkest < 40, lightest) == (True, 255)

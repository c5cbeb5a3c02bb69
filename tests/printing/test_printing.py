import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cranium_cards import InputError, print_deck, validate
from tests import pdfs
from tests.samples import activities, anniversary_deck, card_set, dark_deck

POKER = 180, 252
THREE_MM = 8.5


def test_nine_cards_a_sheet_and_each_pile_starts_one(write):
    printout = print_deck(dark_deck(write, actions=10, craniums=9))
    texts = [pdfs.text_of(page) for page in pdfs.pages(printout.files["cards"])]
    assert printout.sheets == 3
    assert [(text.count("Style"), text.count("Secret")) for text in texts[::2]] == [(9, 0), (1, 0), (0, 9)]
    assert [(text.count("ACTION"), text.count("CRANIUM")) for text in texts[1::2]] == [(9, 0), (1, 0), (0, 9)]


@pytest.mark.parametrize(("locale", "size"), [("en_US.UTF-8", (612, 792)), ("de_DE.UTF-8", (595, 842))])
def test_the_paper_follows_the_locale(write, run, monkeypatch, locale, size):
    monkeypatch.setenv("LC_ALL", locale)
    output = run("print", "--deck", dark_deck(write)).stdout
    assert tuple(map(round, pdfs.pages("out/deck-cards.pdf")[0].get_size())) == size
    assert ("Paper: Letter" in output) == (size[0] == 612)
    assert "flip on the long edge" in output


def test_a_flag_beats_the_decks_print_settings(write):
    dark_deck(write, print={"paper": "letter", "layout": "fronts"})
    assert [page.get_width() for page in pdfs.pages(print_deck("deck.yaml").files["cards"])] == [612, 612]
    assert len(pdfs.pages(print_deck("deck.yaml", layout="duplex").files["cards"])) == 4


def test_text_is_printed_as_typed_and_can_be_searched(write):
    typed = ["No", "007", "3.10", "R&B", "x <y", "<b>Bold</b> move", "(a) \\ b", "Łódź, CO₂, Привет", "office fluff"]
    text = pdfs.all_text(print_deck(write("set.yaml", card_set("cranium", typed))).files["cards"])
    assert [words for words in typed if words not in text] == []


def test_fonts_are_embedded_and_viewers_are_told_not_to_scale(write):
    data = print_deck(dark_deck(write)).files["cards"].read_bytes()
    assert data.count(b"/FontFile2") == data.count(b"/Type0") == 2
    assert b"Helvetica" not in data
    assert b"/PrintScaling /None" in data
    assert b"/Duplex /DuplexFlipLongEdge" in data


def test_the_same_input_gives_the_same_bytes_in_every_process():
    for name in ("1", "2"):
        command = [sys.executable, "-m", "cranium_cards", "print", "--deck", "anniversary", "--out", name]
        subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": name})
    first, second = ({file.name: file.read_bytes() for file in Path(name).iterdir()} for name in "12")
    assert first == second != {}


def test_only_silent_actions_carry_the_mark(write):
    write("set.yaml", card_set("action", ["Loudly", {"text": "As a statue", "no_speaking": True}]))
    page = pdfs.pages(print_deck("set.yaml").files["cards"])[0]
    assert pdfs.text_of(page).count("No speaking") == 1
    assert pdfs.find(page, "Nospeaking")[0] == pytest.approx(pdfs.find(page, "statue")[0], abs=60)


def test_an_activitys_public_parts_are_in_front_and_its_answer_behind(write):
    quiz = {
        "color": "red",
        "activity": "Pick One",
        "all_play": True,
        "prompt": "Which?",
        "choices": ["Elk", "Emu"],
        "answer": "emu",
    }
    write("set.yaml", card_set("activity", [quiz, *activities(1)[1:]]))
    front, back = map(pdfs.text_of, pdfs.pages(print_deck("set.yaml").files["cards"]))
    assert all(words in front for words in ("Pick One", "ALL PLAY", "Which?", "A Elk", "B Emu"))
    assert "Ab000x" not in front
    assert all(words in back for words in ("emu (B)", "Ab000x", "Other team looks"))


words = st.text("WMilo", min_size=1, max_size=45)
sentences = st.lists(words, min_size=1, max_size=12).map(" ".join)


@settings(max_examples=30)
@given(prompt=sentences, choices=st.lists(words, min_size=2, max_size=5, unique_by=str.lower))
def test_what_validate_accepts_prints_whole_legible_and_clear_of_the_cuts(write, prompt, choices):
    fields = {"prompt": prompt, "choices": choices, "answer": choices[0]}
    write("set.yaml", card_set("activity", [*activities(1)[:3], {"color": "green", **fields}]))
    if errors := [problem.rule for problem in validate("set.yaml") if problem.severity == "error"]:
        assert set(errors) == {"too-long"}
        return
    page = pdfs.pages(print_deck("set.yaml", paper="letter").files["cards"])[0]
    on_card = [letter for letter in pdfs.letters(page) if letter.turn == 0]
    assert all(text.replace(" ", "") in "".join(letter.text for letter in on_card) for text in (prompt, *choices))
    for letter in on_card:
        assert letter.size >= 6.99
        assert 36 + THREE_MM <= letter.left <= letter.right <= 36 + POKER[0] - THREE_MM
        assert 18 + THREE_MM <= letter.top <= letter.bottom <= 18 + POKER[1] - THREE_MM


def test_longer_text_is_set_smaller(write):
    write("set.yaml", card_set("cranium", ["Z", "q " * 200]))
    sizes = {letter.text: letter.size for letter in pdfs.letters(pdfs.pages(print_deck("set.yaml").files["cards"])[0])}
    assert sizes["Z"] > 2 * sizes["q"] > 14


@pytest.mark.parametrize(
    ("text", "rule", "words"), [("word " * 390, "too-long", "7 pt"), ("\U0010fffd", "no-font", "U+10FFFD")]
)
def test_validate_reports_what_print_refuses_and_nothing_is_written(write, text, rule, words):
    (problem,) = validate(write("set.yaml", card_set("cranium", ["Fine", text])))
    assert (problem.line, problem.rule, words in problem.message) == (4, rule, True)
    with pytest.raises(InputError) as caught:
        print_deck("set.yaml")
    assert caught.value.problems == (problem,)
    assert not Path("out").exists()


def test_a_name_too_long_for_the_backs_is_an_error_on_its_line(write):
    assert [(problem.line, problem.rule) for problem in validate(dark_deck(write, name="Long " * 100))] == [
        (4, "too-long")
    ]


def test_a_lone_pile_prints_with_a_hint(write, run):
    output = run("print", "--deck", write("set.yaml", card_set("cranium", ["Eel"]))).stdout
    assert "There are no Action cards" in output
    assert "set-cards.pdf (2 pages on 1 sheet)" in output


def test_a_folder_that_cannot_be_written_is_an_error_not_a_traceback(write, run):
    write("taken", "a file")
    assert "can't write" in run("print", "--deck", anniversary_deck(write), "--out", "taken/out", status=1).stderr


@pytest.mark.parametrize("text", ["\u200b", "\u00ad", "\u2060 \u200d", "\ufe0f"])
def test_invisible_text_is_an_error_on_its_line(write, text):
    problems = validate(write("set.yaml", card_set("cranium", [f"Seen{text}", text])))
    assert [(p.line, p.rule) for p in problems if p.severity == "error"] == [(4, "bad-value")]


def test_a_colour_lost_to_duplicates_is_not_blamed_on_tags(write):
    anniversary_deck(write)
    write("activities.yaml", card_set("activity", activities(1, prompt="Who?", answer="Me")))
    (problem,) = [problem for problem in validate("deck.yaml") if problem.severity == "error"]
    assert (problem.file, problem.line) == ("activities.yaml", 3)
    assert "red, yellow and green cards repeat" in problem.message


def test_validate_checks_the_answer_sheets_of_fronts(write):
    texts = write("texts.yaml", f"kind: texts\ntexts:\n  answers: {'Answers ' * 100}")
    problems = validate(anniversary_deck(write, print={"layout": "fronts"}, look={"texts": texts}))
    assert [(problem.file, problem.line, problem.rule) for problem in problems] == [(texts, 3, "too-long")]


def test_a_texts_file_is_checked_without_its_deck(write):
    problems = validate(write("texts.yaml", "kind: texts\ntexts:\n  home: START\n  all_ply: RAZEM"))
    assert [(problem.line, "`all_play`" in problem.message) for problem in problems] == [(4, True)]

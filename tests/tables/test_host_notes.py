"""What a host writes among the cards, or shows by their type, is read or pointed out."""

import json
import zipfile

import pytest
import xlsxwriter

from tests.tables.test_leftovers import QUIZ, WORDS, table
from tests.tables.test_unknown_shapes import PAIRS, lines_of

KEYS = ("prompt", "choices", "answer")


def with_choices(right, wrong):
    blocks = ([prompt, *((right if c == a else wrong).format(c) for c in each)] for prompt, each, a in QUIZ)
    return "\n\n".join(map("\n".join, blocks))


def workbook(rows):
    """A cell is a text, or a text and its format."""
    with xlsxwriter.Workbook("cards.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                text, look = cell if isinstance(cell, tuple) else (cell, {})
                sheet.write(number, column, text, book.add_format(look))
    return "cards.xlsx"


@pytest.mark.parametrize(("right", "wrong"), [("{} ✅", "{} ❌"), ("(x) {}", "( ) {}"), ("( X ) {}", "( ) {}")])
def test_the_marks_of_wrong_choices_go_too(attempt, write, right, wrong):
    outcome = attempt(write("quiz.txt", with_choices(right, wrong)))
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ, [])


def test_a_sign_on_just_the_wrong_choices_would_give_the_answer_away(attempt, write):
    blocks = (
        [f"Q: {q}", *(f"{n}) {c}{'' if c == a else ' ~'}" for n, c in zip("ABCD", each, strict=True)), f"Answer: {a}"]
        for q, each, a in QUIZ
    )
    assert attempt(write("quiz.txt", "\n\n".join(map("\n".join, blocks)))).rules == ["line-pattern"]


def test_a_line_of_a_pasted_form_is_no_choice(attempt, write):
    text = "\n\n".join("\n".join([q, "Required", *each, a]) for q, each, a in QUIZ)
    assert 'every card offers "Required"' in attempt(write("quiz.txt", text)).problems[-1]["message"]


@pytest.mark.parametrize(
    "row",
    [
        ("Round 2", "Music"),
        ("BREAK", "10 minutes"),
        ("Who wrote Emma?", "TBC"),
        ("Who wrote Emma?", "???"),
        ("Who wrote Emma?", "Austen (2 pts)"),
        ("Type your question here", "Here"),
    ],
)
def test_a_row_that_is_no_card_yet(attempt, write, row):
    numbered = [(f"{n}. {prompt}", answer) for n, (prompt, answer) in enumerate(PAIRS, 1)]
    outcome = attempt(write("quiz.tsv", table(("Question", "Answer"), *numbered[:3], row, *numbered[3:])))
    assert [(each["rule"], each["line"]) for each in outcome.problems] == [("line-pattern", 5)]
    assert (outcome.cured().cards, outcome.cured().rules) == (outcome.cards, [])


@pytest.mark.parametrize("answer", ["Na", "to do", "todo"])
def test_words_that_only_look_like_placeholders(attempt, write, answer):
    assert attempt(write("quiz.tsv", table(("Question", "Answer"), *PAIRS, ("Which is it?", answer)))).rules == []


@pytest.mark.parametrize("line", ["Who sang it? (The Who) - accept Who", "How long is it? To the nearest mile. 26"])
def test_a_remark_in_an_answer(attempt, write, line):
    outcome = attempt(write("quiz.txt", lines_of("{0} {1}") + line))
    assert [(each["rule"], each["line"]) for each in outcome.problems] == [("line-pattern", 7)]


def test_two_parts_on_a_line_of_a_list(attempt, write):
    lines = lines_of("{0} (n.) a thing like a {1}", zip(WORDS, reversed(WORDS), strict=True))
    assert "have two parts" in attempt(write("list.txt", lines)).problems[0]["message"]


def test_a_stem_is_a_part_of_each_card_or_of_none(attempt, write):
    assert attempt(write("a.txt", lines_of("Never have I ever... seen a {0}", zip(WORDS)))).rules == []
    outcome = attempt(write("b.txt", "Never have I ever...\n" + lines_of("...seen a {0}", zip(WORDS))))
    assert [(each["rule"], each["line"]) for each in outcome.problems] == [("line-pattern", 1)]


@pytest.mark.parametrize("number", ["第{n}問 ", "第{n}题 ", "問{n} "])
def test_east_asian_running_numbers(attempt, write, number):
    outcome = attempt(write("quiz.txt", lines_of(number + "{0}\nAnswer: {1}")))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_truths_and_dares_stay_cards_of_their_own(attempt, write):
    truths, dares = [prompt for prompt, _ in PAIRS], [f"Act like a {word}" for word in WORDS]
    both = list(zip(truths, dares, strict=True))
    for name, text in {
        "a.txt": "\n".join(["TRUTH", *truths, "", "DARE", *dares]),
        "b.tsv": table(("Vérité", "Action"), *both),
        "c.tsv": table(("Wahrheit", "Pflicht"), *both),
    }.items():
        outcome = attempt(write(name, text))
        assert (outcome.values("text"), outcome.rules) == (truths + dares, [])
    assert set(attempt(write("d.txt", lines_of("T: {0}\nD: {1}", both))).values("answer")) == {None}


def test_forbidden_words_in_brackets(attempt, write):
    assert attempt(write("a.txt", lines_of("{0} (don't say: one, two, six)", zip(WORDS)))).values("text") == WORDS


def test_forbidden_words_are_no_wrong_answers(attempt, write):
    rows = [(*pair, "bark, pet, bone") for pair in PAIRS]
    assert set(attempt(write("a.tsv", table(("Question", "Answer", "Taboo"), *rows))).values("choices")) == {None}


def test_a_note_that_asks_does_not_replace_the_clue(attempt, write):
    rows = [(f"Like a {word}", word, f"Did you know a {word}?") for word in WORDS]
    outcome = attempt(write("a.tsv", table(("Clue", "Answer", "Notes"), *rows)))
    assert outcome.values("prompt") == [row[0] for row in rows]


@pytest.mark.parametrize("label", ["{}.", "{})", "Option {}"])
def test_numbers_that_are_choices_keep_their_place_beside_letters(attempt, write, label):
    options = [{"label": label.format(letter), "value": year} for letter, year in zip("ABC", "789", strict=True)]
    records = [{"question": "How many?", "options": options, "answer": "8"}]
    assert attempt(write("a.json", json.dumps(records))).values("choices", "answer") == [([*"789"], "8")]


def test_a_hash_that_cuts_yaml_short(attempt, write):
    outcome = attempt(write("quiz.yaml", "- q: Which perfume is it?\n  a: Chanel #5\n  difficulty: 2 # or 3\n"))
    assert [(each["rule"], each["line"]) for each in outcome.problems] == [("comment-in-text", 2)]


def test_bold_type_marks_the_right_choice(attempt):
    headings = [(text, {"bold": True}) for text in ("Question", *"ABCD")]
    rows = [[q, *((c, {"bold": c == a}) for c in each)] for q, each, a in QUIZ]
    outcome = attempt(workbook([headings, *rows]))
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ, [])


def test_bold_type_marks_the_headings_of_a_list(attempt):
    first, second = ([(name, {"bold": True})] for name in ("At home", "Far away"))
    outcome = attempt(workbook([first, *zip(WORDS[:3]), second, *zip(WORDS[3:])]))
    assert outcome.rules == ["line-pattern"]
    assert outcome.cured().values("text", "tags") == list(
        zip(WORDS, [["At home"]] * 3 + [["Far away"]] * 3, strict=True)
    )


def struck_ods():
    cells = (f'<table:table-cell table:style-name="{"s" * (n == 2)}"><text:p>{w}</text:p>' for n, w in enumerate(WORDS))
    rows = "".join(f"<table:table-row>{cell}</table:table-cell></table:table-row>" for cell in cells)
    style = '<style:style style:name="s"><style:text-properties style:text-line-through-style="solid"/></style:style>'
    with zipfile.ZipFile("cards.ods", "w") as archive:
        archive.writestr("content.xml", f"<office>{style}<table:table>{rows}</table:table></office>")
    return "cards.ods"


def struck_xlsx():
    return workbook([[(word, {"font_strikeout": n == 2})] for n, word in enumerate(WORDS)])


@pytest.mark.parametrize("make", [struck_ods, struck_xlsx])
def test_a_row_that_is_struck_through(attempt, make):
    outcome = attempt(make())
    assert [(each["rule"], each["line"]) for each in outcome.problems] == [("hidden-rows", 3)]
    assert (outcome.cured().values("text"), outcome.cured().rules) == (WORDS, [])


def test_a_verdict_may_be_explained(attempt, write):
    text = "1. Sharks are mammals. FALSE (they are fish)\n2. Venus is hot. TRUE\n3. Bats are blind. FALSE - they see\n"
    outcome = attempt(write("quiz.txt", text))
    assert outcome.values("answer", "explanation") == [
        ("FALSE", "they are fish"),
        ("TRUE", None),
        ("FALSE", "they see"),
    ]


def test_a_title_with_a_colon_in_a_yaml_list(attempt, write):
    outcome = attempt(write("films.yaml", "- Jaws\n- Mission: Impossible\n- Up\n"))
    assert outcome.values("text") == ["Jaws", "Mission: Impossible", "Up"]


def test_a_lone_option_fills_the_gap(attempt, write):
    rows = [(q, *each, each.index(a) + 1) for q, each, a in QUIZ]
    headings = ("Question Text", *(f"Option {n}" for n in "1234"), "Correct Answer")
    outcome = attempt(write("quiz.tsv", table(headings, *rows, ("A kettle holds ____.", "water", "", "", "", ""))))
    assert (outcome.values(*KEYS), outcome.rules) == ([*QUIZ, ("A kettle holds ____.", None, "water")], [])


def test_an_ignored_warning_passes_strict_and_hides_no_other(run, write):
    arguments = ("import", write("quiz.tsv", table(("Question", "Answer"), *PAIRS, ("Who?", "TBC"))), "--strict")
    run(*arguments, "--out", "set.yaml", "--ignore", "unused-text", status=1)
    run(*arguments, "--out", "set.yaml", "--ignore", "line-pattern")

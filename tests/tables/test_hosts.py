"""Quizzes and lists as hosts lay them out, in a document or down a sheet."""

import pytest
import xlsxwriter

from tests.tables.test_typed import GROUPS, PAIRS, QUIZ, WORDS, listed, typed

LEVELS = ["Easy", "Hard"] * 4


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("quiz.csv", "Q{n},{q}\nA{n},{a}\n"),
        ("quiz.csv", "Q,{q}\nA,{a}\n,\n"),
        ("quiz.csv", "{n},{q}\n,{a}\n"),
        ("quiz.md", "{n}. {q}  \n   *{a}*\n"),
        ("quiz.md", "{n}. {q} **{a}**\n"),
        ("quiz.txt", "{n}. {q} [{a}]\n"),
        ("quiz.txt", "{n}. {q} (Answer: {a})\n"),
        ("quiz.txt", "{n}. {q}\n👉 {a}\n\n"),
        ("quiz.txt", "Q{n}. {q}\nA{n}. {a}\n\n"),
        ("quiz.txt", "{n} {q}\n{a}\n"),
    ],
)
def test_only_the_question_and_the_answer_reach_the_card(attempt, write, name, form):
    outcome = attempt(write(name, typed(form)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("quiz.csv", "{n},{q},\n,a,{0}\n,b,{1}\n,c,{2}\n,Answer,{l}\n"),
        ("quiz.txt", "{q}\n{0} / {1} / {2}\nAnswer: {a}\n\n"),
        ("quiz.txt", "{n}. {q}\n○ {0}\n○ {1}\n○ {2}\nCorrect: {a}\n\n"),
        ("quiz.txt", "{n}. {q}\nA {0}\nB {1}\nC {2}\nAnswer: {l}\n\n"),
        ("quiz.txt", "{n}. {q}\na. {0}\nb. {1}\nc. {2}\nANS: {l}\tPTS: 1\n\n"),
    ],
)
def test_the_choices_come_without_their_signs(attempt, write, name, form):
    outcome = attempt(write(name, typed(form)))
    assert (outcome.values("prompt", "choices", "answer"), outcome.rules) == (QUIZ, [])


def test_a_quiz_may_be_pasted_down_a_workbook(attempt):
    with xlsxwriter.Workbook("quiz.xlsx") as workbook:
        workbook.add_worksheet().write_column(0, 0, typed("{n}. {q}\nAnswer: {a}\n\n").split("\n"))
    assert attempt("quiz.xlsx").values("prompt", "answer") == PAIRS


def test_the_key_may_be_a_table(attempt, write):
    text = typed("{n}. {q}\n- a) {0}\n- b) {1}\n- c) {2}\n\n") + "## Answers\n\n| # | Answer |\n|---|---|\n"
    outcome = attempt(write("quiz.md", text + typed("| {n} | {l} |\n")))
    assert (outcome.values("prompt", "choices", "answer"), outcome.rules) == (QUIZ, [])


def test_a_sheet_of_numbered_questions_has_a_title_and_rounds(attempt, write):
    rows = typed("{n},{q},{a}\n").splitlines()
    text = "\n".join(["Our quiz in March,,", ",,", "Birds,,", *rows[:2], "Food and far places,,", *rows[2:]])
    outcome = attempt(write("quiz.csv", text))
    assert outcome.values("answer", "tags") == [
        (answer, [name]) for (_, answer), name in zip(PAIRS, ["Birds"] * 2 + ["Food and far places"] * 2, strict=True)
    ]


def test_a_level_after_each_question_is_not_quietly_its_answer(attempt, write):
    lines = map("Have you seen a {}? [{}]".format, WORDS, ["mild", "bold"] * 4)
    outcome = attempt(write("truths.txt", "\n".join(lines)))
    assert outcome.rules == ["no-questions"]
    assert outcome.cured().values("text", "tags")[0] == ("Have you seen a goose?", ["mild"])


@pytest.mark.parametrize("form", ["{} ({})", "[{1}] {0}", "{} #{}"])
def test_a_level_on_each_line_becomes_a_tag(attempt, write, form):
    outcome = attempt(write("words.txt", "\n".join(map(form.format, WORDS, LEVELS))))
    assert outcome.values("text", "tags") == [(word, [level]) for word, level in zip(WORDS, LEVELS, strict=True)]


def test_a_first_card_is_no_row_of_categories(attempt, write):
    outcome = attempt(write("words.txt", "\n".join(map("{} | Animals | {}".format, WORDS, LEVELS))))
    assert outcome.values("text") == WORDS


@pytest.mark.parametrize("headings", ["Round 1,Round 2,Round 3", "Red,Blue,Green", "Animals,Movies,At home"])
@pytest.mark.parametrize("numbers", [("", ""), ("#,", "1,")])
def test_each_column_may_be_a_round_or_a_colour(attempt, write, headings, numbers):
    text = f"{numbers[0]}{headings}\n{numbers[1]}goose,barn,kite\n{numbers[1]}comet,moon,plough\n"
    assert attempt(write("words.csv", text)).values("text") == ["goose", "comet", "barn", "moon", "kite", "plough"]


@pytest.mark.parametrize(
    "text",
    [
        listed("{}", "  {}", gap=""),
        "".join(f"🎭 {word}\n" for word in WORDS),
        "".join(f"Card {n}: {word}\n" for n, word in enumerate(WORDS, 1)),
    ],
)
def test_a_list_loses_its_headings_bullets_and_numbers(attempt, write, text):
    outcome = attempt(write("words.txt", text))
    assert (outcome.values("text"), outcome.rules) == (WORDS, [])


@pytest.mark.parametrize("last", ["\nTotal: 8", "From www.example.org"])
def test_a_remark_below_a_list_is_pointed_out(attempt, write, last):
    outcome = attempt(write("words.txt", "\n".join([*WORDS, last])))
    assert last.strip() in outcome.problems[0]["message"]
    assert outcome.cured().rules == []


@pytest.mark.parametrize("sign", [" • ", ", "])
def test_a_category_may_stand_above_a_line_of_cards(attempt, write, sign):
    outcome = attempt(write("words.txt", "".join(f"{name}\n{sign.join(words)}\n\n" for name, words in GROUPS.items())))
    assert outcome.values("text", "tags") == [(word, [name]) for name, words in GROUPS.items() for word in words]


def test_a_label_or_true_or_false_shows_a_question(attempt, write):
    pairs = [*PAIRS[:2], *((f"TRUE OR FALSE - A {word} can swim.", "FALSE") for word in WORDS[:4])]
    outcome = attempt(write("quiz.txt", "".join(f"Q: {question}\n{answer}\n" for question, answer in pairs)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (pairs, [])


def test_a_story_may_follow_the_choice_that_is_said_again(attempt, write):
    form = "{n}.\nThink hard.\n\n{q}\n\na. {0}\nb. {1}\nc. {2}\n\n* {l} - {a} - So it\n* is said.\n\n"
    outcome = attempt(write("quiz.txt", typed(form)))
    expected = [(f"Think hard.\n{question}", answer, "So it\nis said.") for question, answer in PAIRS]
    assert outcome.values("prompt", "answer", "notes") == expected


def test_a_cards_number_is_no_tag(attempt, write):
    assert attempt(write("cards.md", typed("## Card {n}\nQ: {q}\nA: {a}\n\n"))).values("tags") == [None] * 4


def test_a_number_with_nothing_after_it_is_pointed_out(attempt, write):
    outcome = attempt(write("words.txt", "\n".join([*WORDS, "2."])))
    assert '"2." became a card, but has no words' in outcome.problems[0]["message"]

"""Whatever signs follow a number, a letter or a label, none of them reaches a card."""

import pytest

from tests.tables.test_typed import PAIRS, QUIZ, typed

WHOLE = ("prompt", "choices", "answer")
SIGNS = [".) ", ".- ", "-) ", ").", " ) ", " . ", "/ ", "> ", "= ", " => ", ":- ", "::", "\t"]
NUMBERS = [*("{n}" + sign for sign in SIGNS), "[{n}] ", "{n}º) ", "1.{n} ", "Q-{n}. ", "Q{n}.) ", "Question no. {n}: "]


@pytest.mark.parametrize("lead", [*NUMBERS, "Q:- ", "Q=> ", "Question:- ", "• "])
def test_before_a_question(attempt, write, lead):
    lines = write("quiz.txt", typed(lead + "{q}\na) {0}\nb) {1}\nc) {2}\nAnswer: {l}\n\n"))
    sheet = write("quiz.csv", "Question,A,B,C,Answer\n" + typed(lead + "{q},{0},{1},{2},{l}\n"))
    for outcome in map(attempt, (lines, sheet)):
        assert (outcome.values(*WHOLE), outcome.rules) == (QUIZ, [])


@pytest.mark.parametrize("letter", [*("@" + sign for sign in SIGNS), "(@). ", "<@> ", "* @. ", "• @) ", "@."])
def test_before_a_choice(attempt, write, letter):
    choices = [f"{letter.replace('@', name)}{{{place}}}" for place, name in enumerate("abc")]
    lines = write("quiz.txt", typed("\n".join(["{n}. {q}", *choices, "Answer: {l}\n\n"])))
    sheet = write("quiz.csv", "Question,A,B,C,Answer\n" + typed(",".join(["{q}", *choices, "{l}\n"])))
    for outcome in map(attempt, (lines, sheet)):
        assert (outcome.values(*WHOLE), outcome.rules) == (QUIZ, [])


@pytest.mark.parametrize("key", ["Ans:- {l}", "Ans) {l}", "Answer -> {l}", "R/ {l}", "({l})", "Correct answer is {l}"])
def test_before_the_right_letter(attempt, write, key):
    outcome = attempt(write("quiz.txt", typed("{n}. {q}\na) {0}\nb) {1}\nc) {2}\n" + key + "\n\n")))
    assert (outcome.values(*WHOLE), outcome.rules) == (QUIZ, [])


@pytest.mark.parametrize("lead", ["A:- ", "A=> ", "Ans{n}) ", "R/. ", "--> "])
def test_before_an_answer(attempt, write, lead):
    outcome = attempt(write("quiz.txt", typed("Q: {q}\n" + lead + "{a}\n\n")))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_an_answer_may_have_its_number_after_a_full_stop(attempt, write):
    pairs = [*PAIRS, ("Who wrote Emma?", "Jane Austen")]
    text = "".join(f"Q.{n} {q}\nA.{n} {a}\n" for n, (q, a) in enumerate(pairs, 1))
    assert attempt(write("quiz.txt", text)).values("prompt", "answer") == pairs


@pytest.mark.parametrize(
    "choices", [["-5", "-6", "-7"], [".py", ".js", ".c"], ["1 / 2", "2 / 3", "3 / 4"], ["1.5", "2.5", "3.5"], [*"<=>"]]
)
def test_signs_that_belong_to_the_choices_stay(attempt, write, choices):
    lines = write("quiz.txt", typed("{{q}}\na) {}\nb) {}\nc) {}\nAnswer: b\n\n".format(*choices)))
    sheet = write("quiz.csv", "Question,A,B,C,Answer\n" + typed(",".join(["{q}", *choices, "b\n"])))
    for outcome in map(attempt, (lines, sheet)):
        assert outcome.values("choices", "answer") == [(choices, choices[1])] * len(QUIZ)


@pytest.mark.parametrize(
    "form", ["{q}\n{a}\n", "{n}. {q}\n{a}\n\n", "{n}. {q}\n   {a}\n", "{n}. {q}\n{n}. {a}\n", "{q} ({a})\n"]
)
def test_a_date_keeps_its_day_and_a_question_its_aside(attempt, write, form):
    pairs = [*PAIRS, ("Wann ist Heiligabend? (Datum)", "24. Dezember")]
    text = "".join(form.format(n=n, q=q, a=a) for n, (q, a) in enumerate(pairs, 1))
    assert attempt(write("quiz.txt", text)).values("prompt", "answer") == pairs


def test_no_break_spaces_stay_only_where_they_are_meant(attempt, write):
    pairs = [*PAIRS, ("Quel oiseau vole\xa0?", "Le «\xa0goéland\xa0», à 40\xa0km/h")]
    text = "".join(f"{n}.- {q}\nAns:- {a}\n" for n, (q, a) in enumerate(pairs, 1))
    assert attempt(write("quiz.txt", text.replace(" ", "\xa0"))).values("prompt", "answer") == pairs


def test_a_rule_may_have_wide_spaces(attempt, write):
    assert attempt(write("quiz.txt", typed("Q: {q}\nA: {a}\n\n*\u3000*\n\n"))).values("prompt", "answer") == PAIRS


def test_a_label_stays_if_asked(attempt, write):
    outcome = attempt(write("quiz.csv", "Question,Answer\n" + typed("Q: {q},A: {a}\n")), "--markup", "keep")
    assert outcome.values("prompt", "answer") == [(f"Q: {q}", f"A: {a}") for q, a in PAIRS]

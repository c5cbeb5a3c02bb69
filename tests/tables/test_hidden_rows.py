"""A hidden row is told of and can be left out, also where it is only a part of a card."""

import pytest
import xlsxwriter

from tests.tables.test_moved_cells import QUIZ, SHAPES

SKIP = ("--hidden-rows", "skip")
CHOICES = [("Nobody", ""), ("Somebody", "x"), ("Tea", "")]
SURVEY = [("Dog", 50), ("Cat", 30), ("Fish", 15)]


def workbook(rows, hidden, struck=None):
    with xlsxwriter.Workbook("book.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row, book.add_format({"font_strikeout": number == struck}))
            sheet.set_row(number, options={"hidden": number in hidden})
    return "book.xlsx"


def a_row_each(last_heading, answers):
    rows = ([asked if at == 0 else "", *answer] for asked, _ in QUIZ for at, answer in enumerate(answers))
    return [["Question", "Answer", last_heading], *rows]


@pytest.mark.parametrize(("status", "struck"), [("Approved", 2), ("Rejected", None)])
def test_another_row_that_should_go_is_confirmed_without_bringing_hidden_ones_back(attempt, status, struck):
    rows = [[*pair, status if at == 1 else "Approved"] for at, pair in enumerate(QUIZ)]
    file = workbook([["Question", "Answer", "Status"], *rows], {1}, struck)
    outcome = attempt(file, *SKIP)
    assert [(problem["rule"], problem["line"]) for problem in outcome.problems] == [("hidden-rows", 3)]
    confirmed = attempt(file, *SKIP, *outcome.cures()[0])
    assert (confirmed.rules, confirmed.values("prompt", "answer")) == ([], QUIZ[1:])


@pytest.mark.parametrize(("hidden", "left"), [(1, ["Somebody", "Tea"]), (3, ["Nobody", "Somebody"])])
def test_a_hidden_choice(attempt, hidden, left):
    outcome = attempt(workbook(a_row_each("Correct", CHOICES), {hidden}))
    assert (outcome.rules, len(outcome.cards[0]["choices"])) == (["hidden-rows"], 3)
    cured = outcome.cured()
    assert (cured.rules, cured.values("prompt", "choices", "answer")[0]) == ([], (QUIZ[0][0], left, "Somebody"))
    assert cured.values("prompt", "choices")[1:] == outcome.values("prompt", "choices")[1:]


def test_no_other_choice_takes_the_tick_of_a_hidden_one(attempt):
    outcome = attempt(workbook(a_row_each("Correct", CHOICES[1:] + CHOICES[:1]), {1}), *SKIP)
    assert (outcome.rules, outcome.values("prompt")) == (["bad-row"], [asked for asked, _ in QUIZ[1:]])


def test_a_question_whose_choices_are_all_hidden(attempt):
    outcome = attempt(workbook(a_row_each("Correct", CHOICES), {1, 2, 3}), *SKIP)
    assert (outcome.rules, outcome.values("prompt")) == ([], [asked for asked, _ in QUIZ[1:]])


def test_a_hidden_answer_of_a_survey(attempt):
    rows = [*a_row_each("Points", SURVEY)[:4], ["Name a fruit", "Pear", 60], ["", "Fig", 25], ["", "Plum", 10]]
    outcome = attempt(workbook(rows, {3}))
    assert outcome.rules == ["hidden-rows"]
    assert outcome.cured().values("answer") == ["Dog (50) / Cat (30)", "Pear (60) / Fig (25) / Plum (10)"]


@pytest.mark.parametrize("shape", ["category columns", "category rows", "side by side"])
def test_a_row_with_several_cards_counts_once(attempt, shape):
    (problem,) = attempt(workbook(SHAPES[shape], {1})).problems
    assert problem["message"].startswith("1 hidden row came in")

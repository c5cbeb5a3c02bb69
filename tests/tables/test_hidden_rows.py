"""A hidden row is told of, also where it is only a part of a card."""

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


@pytest.mark.parametrize("flags", [(), SKIP])
@pytest.mark.parametrize("hidden", [{2}, {3}, {2, 3}])
def test_a_hidden_choice_stays_with_a_warning(attempt, hidden, flags):
    plain = attempt(workbook(a_row_each("Correct", CHOICES), set()))
    outcome = attempt(workbook(a_row_each("Correct", CHOICES), hidden), *flags)
    assert [(each["rule"], each["line"]) for each in outcome.problems] == [("hidden-rows", min(hidden) + 1)]
    assert (outcome.cards, outcome.cured().cards, outcome.cured().rules) == (plain.cards, plain.cards, [])


def test_a_filter_on_the_ticks_costs_no_question(attempt):
    rows = [["Question", "Answer", "Correct"], *([asked, *choice] for asked, _ in QUIZ for choice in CHOICES)]
    outcome = attempt(workbook(rows, {at for at, row in enumerate(rows) if not row[2]}), *SKIP)
    assert (outcome.rules, list(map(len, outcome.values("choices")))) == (["hidden-rows"], [3] * len(QUIZ))


@pytest.mark.parametrize("hidden", [{1}, {1, 2, 3}])
def test_a_hidden_question_takes_its_choices_along(attempt, hidden):
    outcome = attempt(workbook(a_row_each("Correct", CHOICES), hidden), *SKIP)
    assert (outcome.rules, outcome.values("prompt")) == ([], [asked for asked, _ in QUIZ[1:]])


def test_a_hidden_answer_of_a_survey(attempt):
    rows = [*a_row_each("Points", SURVEY)[:4], ["Name a fruit", "Pear", 60], ["", "Fig", 25], ["", "Plum", 10]]
    outcome = attempt(workbook(rows, {3}))
    assert (outcome.rules, outcome.values("answer")[0]) == (["hidden-rows"], "Dog (50) / Cat (30) / Fish (15)")


@pytest.mark.parametrize("shape", ["category columns", "category rows", "side by side"])
def test_a_row_with_several_cards_counts_once(attempt, shape):
    (problem,) = attempt(workbook(SHAPES[shape], {1})).problems
    assert problem["message"].startswith("1 hidden row came in")

"""An editor may put new texts in a column of their own, and leave or hide the old ones."""

import zipfile

import pytest
import xlsxwriter

from tests.tables.test_leftovers import table
from tests.tables.test_moved_cells import ASKED, GIVEN, QUIZ

OLD = [(asked, f"Not {given}") for asked, given in QUIZ]


def xlsx(rows, hidden):
    with xlsxwriter.Workbook("book.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.set_column(hidden, hidden, options={"hidden": True})
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return "book.xlsx"


def ods(rows, hidden):
    columns = f'<table:table-column table:number-columns-repeated="{hidden}"/>'
    columns += '<table:table-column table:visibility="collapse"/>'
    cells = ("".join(f"<table:table-cell><text:p>{cell}</text:p></table:table-cell>" for cell in row) for row in rows)
    body = "".join(f"<table:table-row>{each}</table:table-row>" for each in cells)
    with zipfile.ZipFile("book.ods", "w") as archive:
        archive.writestr("content.xml", f"<office><table:table>{columns}{body}</table:table></office>")
    return "book.ods"


def with_third(heading, cells):
    return [("Question", "Answer", heading), *((*pair, cell) for pair, cell in zip(OLD, cells, strict=True))]


def check_both_cures(outcome):
    assert (outcome.rules[0], outcome.values("prompt", "answer")) == ("guessed-columns", OLD)
    new, old = outcome.cured(0), outcome.cured(1)
    assert (new.rules, new.values("prompt", "answer")) == ([], QUIZ)
    assert (old.rules, old.cards) == ([], outcome.cards)


@pytest.mark.parametrize("heading", ["New answer", "Answer (new)", "answer_v2", "Final Answer", "Neue Antwort"])
def test_a_column_that_is_called_newer(attempt, write, heading):
    check_both_cures(attempt(write("a.tsv", table(*with_third(heading, GIVEN)))))


@pytest.mark.parametrize("make", [xlsx, ods])
def test_a_column_beside_a_hidden_one(attempt, make):
    outcome = attempt(make(with_third("Ana's", GIVEN), hidden=1))
    assert "the hidden column" in outcome.problems[0]["message"]
    check_both_cures(outcome)


@pytest.mark.parametrize(("old", "new"), [("Text", "Text v2"), ("Word", "New word")])
def test_a_few_new_texts_are_to_be_moved_as_no_flag_would_keep_the_other_rows(attempt, write, old, new):
    rows = [(asked, "Where is Quito?" * (at == 2)) for at, asked in enumerate(ASKED)]
    outcome = attempt(write("a.tsv", table((old, new), *rows)))
    (problem,) = (each for each in outcome.problems if "may be newer" in each["message"])
    assert (problem["line"], "move the new texts" in problem["message"]) == (4, True)
    assert attempt("a.tsv", "--map", f"{new}=none").values("text") == list(ASKED)


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("New answer", [answer for _, answer in OLD]),
        ("New answer", [""] * 6),
        ("New question", ["x", "", "", "x", "", ""]),
        ("Updated", ["May", "June"] * 3),
        ("Updated by", ["Ana", "Ben"] * 3),
    ],
)
def test_a_column_with_nothing_new_costs_no_warning(attempt, write, heading, cells):
    assert attempt(write("a.tsv", table(*with_third(heading, cells)))).rules == []


@pytest.mark.parametrize(
    ("heading", "cells"), [("Author", ["Ana", "Ben"] * 3), ("Team 1", [1, 0] * 3), ("Host", ["Ana"] * 6)]
)
def test_answers_that_are_hidden_from_the_players_cost_no_warning(attempt, heading, cells):
    outcome = attempt(xlsx(with_third(heading, cells), hidden=1))
    assert (outcome.rules, outcome.values("prompt", "answer")) == ([], OLD)

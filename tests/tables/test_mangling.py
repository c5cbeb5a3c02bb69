"""A spreadsheet rewrites what looks like a date or a number."""

import pytest

from tests.tables.updating import EMMA, GOLD, HEADINGS, sheet, text, updated

DATES = [("1/2", saved) for saved in ("2-Jan", "01. Feb", "01-févr", "1月2日", "01/02/2026", "46024")]
NUMBERS = [("007", "7"), ("+33", "33"), ("3.10", "3.1"), ("123456789012", "1.23457E+11")]


@pytest.mark.parametrize("column", [1, 2])
@pytest.mark.parametrize(("typed", "saved"), DATES + NUMBERS)
def test_a_strict_update_keeps_what_was_typed(update, typed, saved, column):
    rows = [[*EMMA, "Eliot"], [*GOLD, "Tin"], ["What is it?", "This", "That"]]
    rows[2][column] = typed
    sheet(rows, HEADINGS[:3])
    update()
    before, rows[2][column] = text(), saved
    sheet(rows, HEADINGS[:3])
    assert f'"{typed}" as "{saved}"' in updated("--strict").output
    assert text() == before


def test_so_it_does_for_a_card_with_no_question(update):
    sheet([["007"], ["Tram"]], ["Text"])
    update()
    sheet([["7"], ["Tram"]], ["Text"])
    assert '"007" as "7"' in updated().output


@pytest.mark.parametrize(("old", "new"), [("1/2", "1/3"), ("7", "007"), ("3.14", "3.1"), ("1969", "20/07/1969")])
def test_a_correction_is_no_such_change(update, old, new):
    sheet([EMMA, GOLD, ["What is it?", old]], HEADINGS[:2])
    update()
    sheet([EMMA, GOLD, ["What is it?", new]], HEADINGS[:2])
    assert update("--strict") == (0, 1, 0, 2)


@pytest.mark.parametrize(("answer", "rules"), [("2-Jan", ["line-pattern"]), ("1E+11", ["line-pattern"]), ("4 May", [])])
def test_a_first_import_names_what_nobody_types(attempt, answer, rules):
    sheet([EMMA, GOLD, ["What is it?", answer]], HEADINGS[:2])
    assert attempt("sheet.csv").rules == rules

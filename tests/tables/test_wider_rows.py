"""Rows and rounds that don't fit the headings above them."""

import pytest

ROUND = "Question,Answer,,\n" + "".join(f"What is the capital of land {n}?,City {n},,\n" for n in range(12))


@pytest.mark.parametrize("row", ["Name the primary colours,Red,Blue,Yellow", "Name two metals,Iron,Gold,"])
def test_a_row_that_goes_on_after_the_headings_is_named(attempt, write, row):
    outcome = attempt(write("a.csv", ROUND + row))
    assert [(problem["rule"], problem["line"]) for problem in outcome.problems] == [("unused-text", 14)]
    assert outcome.cured().rules == []


def test_a_remark_that_stands_apart_is_no_part_of_its_row(attempt, write):
    assert attempt(write("a.csv", ROUND + "Who wrote Emma?,Austen,,too easy")).rules == []


def test_the_headings_of_a_later_round_are_named(attempt, write):
    rows = "Round 2,,,\nAnagram,Solution,,\n" + "".join(f"{w[::-1]},{w},,\n" for w in ("LIMA", "OSLO", "ROME", "BERN"))
    assert "may head the columns" in attempt(write("a.csv", ROUND + rows)).problems[0]["message"]


def test_what_a_spreadsheet_leaves_in_a_csv(attempt, write):
    outcome = attempt(write("a.csv", 'Question,Answer\nWho?,="007"\nWhich code?,"=""020"""\nWhen?,########\n'))
    assert outcome.values("answer")[:2] == ["007", "020"]
    assert "placeholder" in outcome.problems[0]["message"]


def test_a_cell_of_endless_dots_is_refused_for_its_length(attempt, write):
    outcome = attempt(write("a.csv", f"Question,Answer,Wrong\nWho?,Ana,a {'.' * 100_000}x\n"))
    assert outcome.rules == ["limit"]

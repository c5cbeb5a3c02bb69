"""Headings that stand among the cards, after a sort or a paste."""

import pytest

from tests.tables.test_leftovers import table
from tests.tables.test_other_programs import WORDS
from tests.tables.test_unknown_shapes import PAIRS


@pytest.mark.parametrize("place", [1, 2, len(PAIRS)])
def test_headings_below_some_questions(attempt, write, place):
    rows = [(*pair, "misc") for pair in PAIRS]
    outcome = attempt(write("a.tsv", table(*rows[:place], ("Question", "Answer", "Category"), *rows[place:])))
    assert (outcome.values("prompt", "answer", "tags"), outcome.rules) == (
        [(*pair, ["misc"]) for pair in PAIRS],
        ["guessed-columns"],
    )
    assert outcome.cured().rules == []


@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize("size", [1, 6])
def test_headings_that_were_sorted_in(attempt, write, reverse, size):
    pairs = [(f"{front}{'s' * n}", f"{back}{'s' * n}") for front, back in WORDS for n in range(size)]
    rows = sorted([("Word", "Translation"), *pairs], key=lambda row: row[0].lower(), reverse=reverse)
    outcome = attempt(write("a.tsv", table(*rows)))
    assert (sorted(outcome.values("prompt", "answer")), outcome.rules) == (pairs, [])


def test_a_title_above_the_headings_is_still_no_card(attempt, write):
    for title in (("Are you ready?",), ("Our quiz", "Friday")):
        assert attempt(write("a.tsv", table(title, ("Question", "Answer"), *PAIRS))).values("prompt", "answer") == PAIRS


def test_facts_above_a_sorted_list_are_no_cards(attempt, write):
    file = write("a.tsv", table(("Author", "Ana"), ("Date", "12 May"), ("Word", "Notes"), *WORDS))
    assert attempt(file).values("text", "notes") == WORDS


def test_a_title_that_sorts_before_the_headings_is_no_card(attempt, write):
    rows = [(f"z{word}", clue) for word, clue in WORDS]
    assert len(attempt(write("a.tsv", table(("Animals unit", "Year 4"), ("Answer", "Clue"), *rows))).cards) == len(rows)

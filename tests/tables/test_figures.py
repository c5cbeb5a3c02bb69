"""Numbers or translations beside a list of words."""

import pytest

EVENTS = [("1969", "Moon landing"), ("1492", "Columbus sails"), ("1066", "Battle of Hastings"), ("1989", "The Wall")]
NUMERALS = [(str(number), word) for number, word in enumerate(["un", "deux", "trois", "quatre", "cinq", "six"], 1)]


def sheet(headings, rows):
    return "\n".join([headings, *map(",".join, rows)])


@pytest.mark.parametrize(
    ("headings", "rows"),
    [("Year,Event", EVENTS), ("Number,French", NUMERALS), ("Zahl,Wort", NUMERALS), ("en,xyz", NUMERALS)],
)
def test_numbers_may_be_one_side_of_the_cards(attempt, write, headings, rows):
    outcome = attempt(write("list.csv", sheet(headings, rows)))
    asked, turned, dropped = map(outcome.cured, range(3))
    assert (outcome.rules, asked.rules, turned.rules, dropped.rules) == (["unused-text"], [], [], [])
    assert asked.values("prompt", "answer") == turned.values("answer", "prompt") == rows
    assert dropped.values("text") == [word for _, word in rows]


@pytest.mark.parametrize(
    ("headings", "rows"),
    [
        ("Year,Film", EVENTS),
        ("Frequency,Word", EVENTS),
        ("Points,Event", EVENTS),
        ("event_id,Event", EVENTS),
        ("Nr,French", NUMERALS),
        ("Sıra,Xyz", NUMERALS[:2] + NUMERALS[3:]),
    ],
)
def test_numbers_that_are_only_about_the_cards(attempt, write, headings, rows):
    outcome = attempt(write("list.csv", sheet(headings, rows)))
    assert (outcome.rules, outcome.values("text")) == ([], [word for _, word in rows])


def test_a_translation_beside_a_category(attempt, write):
    rows = [("dog", "perro", "pets"), ("cat", "gato", "pets"), ("milk", "leche", "food"), ("egg", "huevo", "food")]
    outcome = attempt(write("words.csv", sheet("Word,Spanish,Category", rows)))
    assert outcome.values("prompt", "answer", "tags") == [(word, other, [tag]) for word, other, tag in rows]
    assert (outcome.cured().cards, outcome.cured().rules) == (outcome.cards, [])

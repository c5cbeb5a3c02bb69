"""A cure gives what its message promised, and none is offered that the file can't take."""

import json

import pytest

from tests.tables.test_leftovers import QUIZ, WORDS, table
from tests.tables.test_near_misses import judged

VERBS = [("go", "went, gone"), ("see", "saw, seen"), ("take", "took, taken"), ("eat", "ate, eaten")]
BY_NUMBER = ("--map", "1=prompt", "--map", "2=answer")


@pytest.mark.parametrize("sign", [" - ", " – ", ": ", " / "])
@pytest.mark.parametrize("lead", ["", "- ", "{}. "])
def test_confirming_pairs_keeps_their_sign_though_each_has_a_comma(attempt, write, sign, lead):
    lines = (f"{lead.format(number)}{verb}{sign}{forms}\n" for number, (verb, forms) in enumerate(VERBS, 1))
    outcome = attempt(write("verbs.txt", "".join(lines)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (VERBS, ["guessed-columns"])
    assert (outcome.cured().values("prompt", "answer"), outcome.cured().rules) == (VERBS, [])


def test_numbered_columns_that_two_signs_could_part(attempt, write):
    file = write("verbs.txt", "".join(f"{verb} - {forms}\n" for verb, forms in VERBS))
    outcome = attempt(file, *BY_NUMBER)
    assert outcome.rules == ["guessed-columns"]
    at_comma, at_dash = (attempt(file, *BY_NUMBER, *flags) for flags in outcome.cures())
    assert (at_comma.values("answer"), at_comma.rules) == (["gone", "seen", "taken", "eaten"], [])
    assert (at_dash.values("prompt", "answer"), at_dash.rules) == (VERBS, [])


def test_true_and_false_are_offered_where_a_card_needs_an_answer(attempt, write):
    file = write("quiz.tsv", table(("Text", "Kweli"), *judged("false", "true")))
    outcome = attempt(file, "--kind", "activity")
    assert outcome.rules == ["unused-text"]
    cured = attempt(file, "--kind", "activity", *outcome.cures()[0])
    assert (cured.values("prompt", "answer"), cured.rules) == (judged("false", "true"), [])


def test_more_wrong_answers_than_a_card_takes_are_not_offered(attempt, write):
    extras = {f"side{name}": f"All about the {name} and the " for name in WORDS[:5]}
    records = [
        {"question": q, "options": choices, "answer": a} | {key: text + a for key, text in extras.items()}
        for q, choices, a in QUIZ
    ]
    outcome = attempt(write("quiz.json", json.dumps(records)))
    assert outcome.rules == ["unused-text"]
    assert all(len(outcome.cured(way).cards or ()) == len(QUIZ) for way in range(len(outcome.cures())))


def test_points_are_not_offered_as_the_answers(attempt, write):
    rows = [(q, choices[0], 10, choices[1], 5, choices[2], 0) for q, choices, _ in QUIZ]
    names = ("question", "option_1", "score_1", "option_2", "score_2", "option_3", "score_3")
    assert attempt(write("test.tsv", table(names, *rows))).cures() == [["--answers", "first"]]


def test_a_column_too_long_for_a_card_is_not_offered(attempt, write):
    rows = [(word, f"the {word} song", f"{word} " * 600) for word in WORDS]
    outcome = attempt(write("songs.tsv", table(("Kitu", "Wimbo", "Maneno"), *rows)), "--headings", "--kind", "cranium")
    assert outcome.cards is None
    assert all(outcome.cured(way).cards for way, flags in enumerate(outcome.cures()) if "--map" in flags)


def test_the_second_line_of_an_answer_is_not_called_a_question(attempt, write):
    text = "".join(f"{n}. {q}\nAnswer: {a}\n{'or so it is said' * (n == 2)}\n" for n, (q, _, a) in enumerate(QUIZ, 1))
    (problem,) = attempt(write("quiz.txt", text)).problems
    assert "put both on one line" in problem["message"]
    mended = attempt(write("quiz.txt", text.replace("Saw\n", "Saw, ")))
    assert (mended.values("answer")[1], mended.rules) == ("Saw, or so it is said", [])

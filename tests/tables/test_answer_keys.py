"""A letter or a number reaches the choice that it means, in whatever order the choices are stored."""

import json

import pytest

from tests.tables.test_typed import PAIRS, typed

OFFERS = [
    ("Which bird cannot fly?", ["Swift", "Emu", "Gull", "Wren"], 1),
    ("Which tool cuts wood?", ["Saw", "Comb", "Brush", "Spoon"], 0),
    ("Which fruit is sour?", ["Date", "Fig", "Plum", "Lemon"], 3),
    ("How many ears has a cat?", ["1", "3", "2", "4"], 2),
]
RIGHT = [(each, each[place]) for _, each, place in OFFERS]
SHUFFLED = (2, 0, 3, 1)


@pytest.mark.parametrize(
    "stored",
    [
        lambda each: {"options": [f"{'ABCD'[n]}. {each[n]}" for n in SHUFFLED]},
        lambda each: {f"valik{n + 1}": each[n] for n in SHUFFLED},
        lambda each: {("firstOption", "secondOption", "thirdOption", "fourthOption")[n]: each[n] for n in SHUFFLED},
        lambda each: {f"choice_{('one', 'two', 'three', 'four')[n]}": each[n] for n in SHUFFLED},
        lambda each: {"options": {("one", "two", "three", "four")[n]: each[n] for n in SHUFFLED}},
        lambda each: {"options": {f"answer_{'abcd'[n]}": each[n] for n in SHUFFLED}},
    ],
)
def test_choices_stored_out_of_order(attempt, write, stored):
    records = [{"question": q, **stored(each), "answer": "ABCD"[place]} for q, each, place in OFFERS]
    assert attempt(write("quiz.json", json.dumps(records))).values("choices", "answer") == RIGHT


@pytest.mark.parametrize("gap", ["\t", "     "])
def test_choices_in_two_columns_that_read_downwards(attempt, write, gap):
    form = "{q}\nA) {0}{gap}C) {2}\nB) {1}{gap}D) {3}\nAnswer: {key}\n\n"
    text = "".join(form.format(*each, q=q, gap=gap, key="ABCD"[place]) for q, each, place in OFFERS)
    outcome = attempt(write("quiz.txt", text))
    assert (outcome.values("choices", "answer"), outcome.rules) == (RIGHT, [])


def test_shuffled_numbers_are_named(attempt, write):
    offers = [(q, [f"{n + 1}) {each[n]}" for n in SHUFFLED], place + 1) for q, each, place in OFFERS]
    records = [{"question": q, "options": each, "answer": key} for q, each, key in offers]
    assert attempt(write("quiz.json", json.dumps(records))).rules == ["line-pattern"]


def test_a_comma_that_may_have_cut_a_choice_is_doubted(attempt, write):
    rows = "".join(f'{q},"{", ".join(each)}",{"ABCD"[place]}\n' for q, each, place in OFFERS)
    assert attempt(write("quiz.csv", "Question,Options,Answer\n" + rows)).rules == []
    outcome = attempt(write("quiz.csv", "Question,Options,Answer\n" + rows.replace("Swift", "Swift, surely")))
    assert outcome.rules == ["guessed-columns"]
    assert outcome.cured().rules == []


@pytest.mark.parametrize(
    ("question", "title", "answer", "rules"),
    [
        ("{n}. {q}\n", "", "{n}. {a}\n", ["guessed-columns"]),
        ("{n}. {q}\n", "Solutions to be read out\n", "{n}. {a}\n", []),
        ("Q{n}. {q}\n", "", "A{n}. {a}\n", []),
    ],
)
def test_a_key_needs_no_heading_if_it_has_the_questions_numbers(attempt, write, question, title, answer, rules):
    outcome = attempt(write("quiz.txt", f"{typed(question)}\n{title}{typed(answer)}"))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, rules)


def test_as_many_dares_as_truths_are_no_key(attempt, write):
    outcome = attempt(write("party.txt", typed("{n}. {q}\n") + "\n" + typed("{n}. Walk about like a {a}\n")))
    assert set(outcome.values("answer")) == {None}

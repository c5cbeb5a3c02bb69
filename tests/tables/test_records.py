"""JSON and sheets that say more about a card than it prints."""

import json

import pytest

from tests.tables.test_typed import GROUPS, PAIRS, QUIZ, typed

VOCABULARY = [("Katze", "cat"), ("Hund", "dog"), ("Maus", "mouse"), ("Ochse", "ox")]


def test_the_key_that_runs_through_the_alphabet_is_no_choice(attempt, write):
    records = [
        {
            "question": question,
            "options": [{"optionKey": key, "optionValue": text} for key, text in zip("ABC", choices, strict=True)],
            "answer": "ABC"[choices.index(answer)],
        }
        for question, choices, answer in QUIZ
    ]
    assert attempt(write("quiz.json", json.dumps(records))).values("prompt", "choices", "answer") == QUIZ


@pytest.mark.parametrize(("cells", "what"), [("A,B,C,B", "only letters"), ("Ox,Cat,Cat,Ox", "the same choice twice")])
def test_choices_that_say_nothing_are_pointed_out(attempt, write, cells, what):
    outcome = attempt(write("quiz.csv", "Question,Option 1,Option 2,Option 3,Answer\n" + typed("{q}," + cells + "\n")))
    assert f"4 cards offer {what}" in outcome.problems[0]["message"]


def test_a_records_categories_are_not_its_cards(attempt, write):
    records = [{"german": word, "meaning": meaning, "categories": ["Farm"]} for word, meaning in VOCABULARY]
    outcome = attempt(write("words.json", json.dumps(records)))
    assert outcome.values("prompt", "answer", "tags") == [(*pair, ["Farm"]) for pair in VOCABULARY]


def test_texts_beside_the_lists_that_were_read_are_reported(attempt, write):
    records = [{"story": f"A tale of the {name}, told at length", "items": words} for name, words in GROUPS.items()]
    outcome = attempt(write("words.json", json.dumps(records)))
    assert "what stands under `story` was left out" in outcome.problems[0]["message"]


def test_a_category_is_one_tag_though_it_has_a_key_and_a_name(attempt, write):
    root = {name.lower(): {"name": name, "words": words} for name, words in GROUPS.items()}
    outcome = attempt(write("words.json", json.dumps(root)))
    assert outcome.values("text", "tags") == [(word, [name]) for name, words in GROUPS.items() for word in words]


@pytest.mark.parametrize(
    ("headings", "row", "rules"),
    [
        ("Word,Translation,Category", "{},{},Farm", []),
        ("Word,Meaning", "{},{}", ["guessed-columns"]),
        ("Spoken,German,English,Lesson", "{0}h,{0},{1},1", ["guessed-columns"]),
    ],
)
def test_a_word_and_its_meaning_are_a_pair(attempt, write, headings, row, rules):
    outcome = attempt(write("words.csv", "\n".join([headings, *(row.format(*pair) for pair in VOCABULARY)])))
    assert (outcome.values("prompt", "answer"), outcome.rules[:1]) == (VOCABULARY, rules)


@pytest.mark.parametrize("heading", ["Category", "Round"])
def test_a_category_beside_the_first_of_its_rows_holds_for_them_all(attempt, write, heading):
    rows = map("{},{}".format, ["Farm", "", "Sky", ""], typed("{q},{a}\n").splitlines())
    outcome = attempt(write("quiz.csv", "\n".join([f"{heading},Question,Answer", *rows])))
    assert outcome.values("prompt", "answer") == PAIRS
    assert outcome.values("tags") == outcome.cured().values("tags") == [["Farm"], ["Farm"], ["Sky"], ["Sky"]]
    assert (outcome.cured().rules, outcome.cured(1).values("tags")) == ([], [["Farm"], None, ["Sky"], None])

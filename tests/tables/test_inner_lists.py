"""Lists inside the lists of JSON, and other parts that belong to one card."""

import json

import pytest

ANIMALS = [["cat", "le chat"], ["dog", "le chien"], ["ox", "le bœuf"]]
CAPITALS = {"Peru": "Lima", "Chile": "Santiago", "Italy": "Rome"}


def test_pairs_by_category_stay_pairs(attempt, write):
    outcome = attempt(write("a.json", json.dumps({"animals": ANIMALS, "food": [["egg", "l'œuf"]]})))
    expected = [*((*pair, ["animals"]) for pair in ANIMALS), ("egg", "l'œuf", ["food"])]
    assert outcome.values("prompt", "answer", "tags") == expected
    assert (outcome.cured().values("prompt", "answer", "tags"), outcome.cured().rules) == (expected, [])


def test_rows_of_a_quiz_by_category_stay_rows(attempt, write):
    places = [[f"Capital of {land}?", "Oslo", city, city] for land, city in CAPITALS.items()]
    outcome = attempt(write("a.json", json.dumps({"places": places, "art": [["Who sang?", "Abba", "Cher", "Abba"]]})))
    assert outcome.values("answer", "tags")[2:] == [("Rome", ["places"]), ("Abba", ["art"])]


def test_other_lists_in_lists_are_taken_apart_with_a_warning(attempt, write):
    outcome = attempt(write("a.json", json.dumps({"easy": [["cat", "dog", "ox"]], "hard": [["yak", "eel"]]})))
    assert (outcome.values("text"), outcome.rules) == (["cat", "dog", "ox", "yak", "eel"], ["guessed-columns"])
    assert outcome.cured().rules == []


@pytest.mark.parametrize(
    ("lines", "rules"),
    [
        ("France Paris 4 0 Peru Lima 3 0", ["line-pattern"]),
        ("cat 1 dog 2 ox 5", ["line-pattern"]),
        ("Jaws 1917 Alien Rocky 300 Up Heat", []),
    ],
)
def test_numbers_at_even_steps_are_no_cards(attempt, write, lines, rules):
    assert attempt(write("a.txt", lines.replace(" ", "\n"))).rules == rules


def test_a_surveys_points_may_be_a_list_of_their_own(attempt, write):
    polls = [("Name a pet", ["Dog", "Cat"], [55, 35]), ("Name a fruit", ["Apple", "Pear"], [70, 20])]
    records = [dict(zip(("question", "answers", "points"), poll, strict=True)) for poll in polls]
    outcome = attempt(write("a.json", json.dumps(records)))
    assert (outcome.values("answer"), outcome.rules) == (["Dog (55) / Cat (35)", "Apple (70) / Pear (20)"], [])


def test_what_an_app_says_to_a_wrong_answer_is_doubted_as_a_choice(attempt, write):
    records = [
        {"question": f"Capital of {land}?", "answer": city, "incorrectResponse": f"Sorry, it was {city}."}
        for land, city in CAPITALS.items()
    ]
    outcome = attempt(write("a.json", json.dumps(records)))
    assert "a remark to the player" in outcome.problems[0]["message"]
    assert outcome.cured().values("answer", "choices") == [(city, None) for city in CAPITALS.values()]
    assert "remark" not in str(outcome.cured(1).problems)


def test_an_ampersand_may_part_a_riddle_from_its_answer(attempt, write):
    outcome = attempt(write("a.txt", "".join(f"Capital of {land}?&{city}\n" for land, city in CAPITALS.items())))
    assert (outcome.values("answer"), outcome.rules) == (list(CAPITALS.values()), [])


def test_a_column_of_letters_headed_choices_answers_beside_row_numbers(attempt, write):
    rows = ",questions,choices\n0,Which flies? A) Emu B) Owl,B\n1,Which swims? A) Cod B) Hen,A\n"
    assert attempt(write("a.csv", rows)).values("answer") == ["Owl", "Cod"]


def test_questions_beside_an_empty_column_of_answers_can_be_taken_alone(attempt, write, run):
    file = write("a.csv", "Question,Answer\nName a pirate,\nName a ship,\n")
    cure = "--map Question=text --map Answer=none"
    assert cure in run("import", file, "--out", "set.yaml", status=1).stderr
    assert attempt(file, *cure.split()).values("text") == ["Name a pirate", "Name a ship"]


def test_packs_of_questions_are_not_rows(attempt, write):
    packs = {name: [[f"Who is {name} {n}{m}?" for n in "abc"] for m in "xy"] for name in ("light", "deep")}
    assert len(attempt(write("a.json", json.dumps(packs))).cards) == 12


def test_numbers_that_head_rounds_keep_their_own_cure(attempt, write):
    outcome = attempt(write("a.txt", "1 Cat Dog Walrus Hen 2 Ox Yak Emu Giraffe 3 Eel Owl Lion Bee".replace(" ", "\n")))
    assert "--headings" in outcome.problems[0]["message"]


def test_a_wrong_answer_beside_lettered_choices_is_not_the_answer(attempt, write):
    rows = "Question,Good,Wrong answer\nWhich flies? A) Emu B) Owl,Owl,Emu\nWhich swims? A) Cod B) Hen,Cod,Hen\n"
    assert attempt(write("a.csv", rows)).values("answer") == ["Owl", "Cod"]


def test_a_pair_may_end_in_its_question(attempt, write):
    pairs = {land: [[city, f"What is the capital of {land}?"]] for land, city in CAPITALS.items()}
    assert attempt(write("a.json", json.dumps(pairs))).values("answer") == list(CAPITALS.values())


def test_points_beside_lettered_choices_are_no_key(attempt, write):
    rows = "Question,Option,Points\nWhich flies? A) Emu B) Owl,B,2\nWhich swims? A) Cod B) Hen,A,2\n"
    assert attempt(write("a.csv", rows)).values("answer") == ["Owl", "Cod"]

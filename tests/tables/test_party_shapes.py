"""Files from other party games: quiz boards, surveys, dilemmas and words with forbidden clues."""

import json

import pytest

from tests.tables.test_import import workbook as tabs
from tests.tables.test_leftovers import table

BOARD = {
    "Birds": [("Which bird hoots?", "Owl"), ("Which bird is pink?", "Flamingo"), ("Which can't fly?", "Emu")],
    "Rivers": [("Which is in Cairo?", "Nile"), ("Which is in Paris?", "Seine"), ("Which is in Rome?", "Tiber")],
}
ON_THE_BOARD = [(prompt, answer, [name]) for name, pairs in BOARD.items() for prompt, answer in pairs]
LEVELS = [list(zip(*pairs, strict=True)) for pairs in zip(*BOARD.values(), strict=True)]  # questions, and answers
SURVEY = {
    "Name a fruit": [("Apple", 40), ("Banana", 30), ("Pear", 10)],
    "Name a pet": [("Dog", 55), ("Cat", 35)],
    "Name a famous spacecraft": [("Apollo 11", 50), ("Voyager", 32), ("Sputnik", 8), ("Soyuz", 8)],
}
SURVEYED = [(name, " / ".join(f"{text} ({points})" for text, points in each)) for name, each in SURVEY.items()]
DILEMMAS = [("Fly", "Swim"), ("Eat only soup", "Eat only toast"), ("Sing all you say", "Dance as you walk")]
CLUES = {"Apple": ["fruit", "red", "pie"], "Beach": ["sand", "sea", "sun"], "Piano": ["keys", "music", "play"]}


def board(first, second):
    """The labels beside each row of questions, and beside that of their answers."""
    rows = [("", *BOARD)]
    for points, (prompts, answers) in zip((100, 200, 300), LEVELS, strict=True):
        rows += [(first.format(points), *prompts), (second.format(points), *answers)]
    return rows


@pytest.mark.parametrize(
    "labels", [("", ""), ("{}", ""), ("${}", "${}"), ("Q", "A"), ("{} points", "Answer"), ("{} Q", "{} A")]
)
def test_a_board_with_each_answer_below_its_question(attempt, write, labels):
    outcome = attempt(write("a.tsv", table(("Our board",), *board(*labels))))
    assert (outcome.values("prompt", "answer", "tags"), outcome.rules) == (ON_THE_BOARD, [])


def test_on_a_board_the_clue_comes_first_though_its_answer_asks(attempt, write):
    rows = [("Birds", "Rivers"), ("It hoots", "It is in Cairo"), ("What is an owl?", "What is the Nile?")]
    rows += [("It is pink", "It is in Paris"), ("What is a flamingo?", "What is the Seine?")]
    assert attempt(write("a.tsv", table(*rows))).values("prompt", "answer")[0] == ("It hoots", "What is an owl?")


@pytest.mark.parametrize("form", ["{}\n{}", "{} - {}", "{} ({})", "{} Answer: {}", "{} (A: {})"])
def test_a_board_with_both_sides_in_each_cell(attempt, form):
    rows = [(100 * level, *map(form.format, *sides)) for level, sides in enumerate(LEVELS, 1)]
    outcome = attempt(tabs(Board=[("Points", *BOARD), *rows]))
    assert (outcome.values("prompt", "answer", "tags"), outcome.rules) == (ON_THE_BOARD, [])


def test_a_second_board_holds_the_answers(attempt, write):
    asked, given = ([tuple(BOARD), *side] for side in zip(*LEVELS, strict=True))
    outcome = attempt(write("a.tsv", table(*asked, (), ("Answers",), *given)))
    assert (outcome.values("prompt", "answer", "tags"), outcome.rules) == (ON_THE_BOARD, [])


def test_a_gap_in_a_board_is_reported_at_its_cell(attempt, write):
    rows = board("{}", "")
    rows[2] = rows[2][:2]
    outcome = attempt(write("a.tsv", table(*rows)))
    assert [(each["rule"], each["line"], each["column"]) for each in outcome.problems] == [("bad-row", 2, 3)]
    assert outcome.values("prompt", "answer", "tags") == ON_THE_BOARD[:3] + ON_THE_BOARD[4:]


def test_two_rows_of_words_that_are_worth_the_same_are_no_board(attempt, write):
    rows = [("Points", "Animals", "Films"), ("10", "Cat", "Jaws"), ("10", "Dog", "Up")]
    rows += [("20", "Yak", "Alien"), ("20", "Eel", "Rocky")]
    assert attempt(write("a.tsv", table(*rows))).values("answer") == [None] * 8


def typed_survey(form):
    blocks = (
        [name, *(form.format(*pair, place=place) for place, pair in enumerate(each, 1))]
        for name, each in SURVEY.items()
    )
    return "\n\n".join(map("\n".join, blocks))


def survey_in_json(shape):
    return json.dumps([{"question": name, "answers": shape(each)} for name, each in SURVEY.items()])


SURVEY_ROWS = [(name, *(str(cell) for pair in each for cell in pair)) for name, each in SURVEY.items()]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", table(*SURVEY_ROWS)),
        ("a.tsv", table(("Question", *(f"{word} {n}" for n in "1234" for word in ("Answer", "Points"))), *SURVEY_ROWS)),
        *(("a.txt", typed_survey(form)) for form in ("{} {}", "{place}. {} ({})", "- {} - {}%", "{}\t{}", "{},{}")),
        ("a.json", survey_in_json(list)),
        ("a.json", survey_in_json(dict)),
        ("a.json", survey_in_json(lambda each: [{"answer": text, "points": points} for text, points in each])),
    ],
)
def test_a_survey_keeps_all_its_answers_with_their_points(attempt, write, name, text):
    outcome = attempt(write(name, text))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (SURVEYED, [])


def test_points_beside_choices_make_no_survey_if_they_repeat_or_one_choice_is_right(attempt, write):
    headings = ("Question", "Option 1", "Votes 1", "Option 2", "Votes 2", "Correct")
    rows = [(f"Which is number {n}?", "This", str(50 + n), "That", "40", "That") for n in range(4)]
    assert attempt(write("a.tsv", table(headings, *rows))).values("answer") == ["That"] * 4
    scale = [(f"Do you like {food}?", "Very much", "50", "A little", "25") for food in ("tea", "jam", "ham")]
    assert attempt(write("a.tsv", table(headings[:-1], *scale))).cards is None


@pytest.mark.parametrize(
    ("headings", "lead", "form"),
    [
        (("option_a", "option_b"), (), "{} / {}"),
        (("This", "That"), (), "{} / {}"),
        (("Would you rather", "or"), (), "Would you rather\n{}\nor\n{}"),
        (("Frage", "A", "B"), ("Würdest du lieber…",), "Würdest du lieber…\n{}\noder\n{}"),
    ],
)
def test_a_dilemma_is_one_card(attempt, write, headings, lead, form):
    outcome = attempt(write("a.tsv", table((*headings, "Category"), *((*lead, *pair, "silly") for pair in DILEMMAS))))
    assert (outcome.values("text", "tags"), outcome.rules) == ([(form.format(*p), ["silly"]) for p in DILEMMAS], [])


def test_a_dilemma_that_names_both_is_not_told_twice(attempt, write):
    records = [{"question": f"Would you rather {a} or {b}?", "options": [a, b]} for a, b in DILEMMAS]
    assert attempt(write("a.json", json.dumps(records))).values("text") == [each["question"] for each in records]


def test_any_other_question_with_two_choices_needs_its_answer(attempt, write):
    rows = [(f"Which is easier, number {n}?", *pair) for n, pair in enumerate(DILEMMAS)]
    for heading in ("Question", "Scene"):
        assert attempt(write("a.tsv", table((heading, "Option 1", "Option 2"), *rows))).cards is None


@pytest.mark.parametrize(
    ("start", "between"), [("Word: {}\nForbidden: ", ", "), ("**Word:** {}\n**Forbidden:**\n- ", "\n- ")]
)
@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n---\n"])
def test_cards_typed_as_forms(attempt, write, start, between, gap):
    outcome = attempt(write("a.txt", gap.join(start.format(word) + between.join(each) for word, each in CLUES.items())))
    assert (outcome.values("text"), outcome.rules) == (list(CLUES), ["unused-text"])
    assert outcome.cured().values("notes") == [", ".join(each) for each in CLUES.values()]


def test_forms_in_two_languages_are_pairs_and_a_stray_line_is_reported(attempt, write):
    pairs = [("cat", "Katze"), ("dog", "Hund"), ("horse", "Pferd"), ("cow", "Kuh")]
    outcome = attempt(write("a.txt", "".join(f"English: {a}\nGerman: {b}\n" for a, b in pairs) + "more to come\n"))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (pairs, ["bad-row"])


def test_two_columns_headed_only_a_and_b_may_be_either(attempt, write):
    outcome = attempt(write("a.json", json.dumps([{"a": one, "b": other} for one, other in DILEMMAS])))
    assert (outcome.values("text"), outcome.rules) == (list(map(" / ".join, DILEMMAS)), ["guessed-columns"])
    assert (outcome.cured().values("prompt", "answer"), outcome.cured(1).rules) == (DILEMMAS, [])


def test_the_cure_for_another_column_keeps_the_shape(attempt, write):
    remark = "Somebody sent this in long ago, and nobody knows who it was, or why they did"
    rows = [(f"{remark} {n}", *row) for n, row in enumerate(SURVEY_ROWS)]
    headings = ("Story", "Question", *(f"{word} {n}" for n in "1234" for word in ("Answer", "Points")))
    outcome = attempt(write("a.tsv", table(headings, *rows)))
    assert (outcome.rules, outcome.cured(1).values("prompt", "answer")) == (["unused-text"], SURVEYED)
    file = write("b.tsv", table(("This", "That", "Mood"), *((*pair, "silly") for pair in DILEMMAS)))
    assert attempt(file, "--map", "Mood=tags").values("text", "tags")[0] == ("Fly / Swim", ["silly"])


def test_a_mark_or_a_key_makes_two_choices_a_question(attempt, write):
    starred = table(("Option A", "Option B"), *((f"{one}*", other) for one, other in DILEMMAS))
    assert attempt(write("a.tsv", starred)).values("answer") == [one for one, _ in DILEMMAS]
    keyed = table(
        ("Option A", "Option B", "Winner"), *((*pair, key) for pair, key in zip(DILEMMAS, "ABA", strict=True))
    )
    assert attempt(write("a.tsv", keyed)).rules == ["ambiguous"]

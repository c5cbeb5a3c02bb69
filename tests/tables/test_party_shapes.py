"""Files from other party games: quiz boards, surveys, dilemmas and words with forbidden clues."""

import json

import pytest

from tests.tables.test_import import workbook as tabs
from tests.tables.test_leftovers import table

BOARD = {
    "Birds": [("Which bird hoots?", "Owl"), ("Which bird is pink?", "Flamingo"), ("Which can't fly?", "Emu")],
    "Rivers": [("Which is in Cairo?", "Nile"), ("Which is in Paris?", "Seine"), ("Which is in Rome?", "Tiber")],
    "Planets": [("Which is the largest?", "Jupiter"), ("Which has rings?", "Saturn"), ("Which is red?", "Mars")],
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
    "labels", [("{}", ""), ("{}.0", ""), ("${}", "${}"), ("Q", "A"), ("{} points", "Answer"), ("{} Q", "{} A")]
)
def test_a_board_with_each_answer_below_its_question(attempt, write, labels):
    outcome = attempt(write("a.tsv", table(("Our board",), *board(*labels))))
    assert (outcome.values("prompt", "answer", "tags"), outcome.rules) == (ON_THE_BOARD, [])


def test_a_board_with_no_points_may_be_a_card_a_cell(attempt, write):
    outcome = attempt(write("a.tsv", table(*(row[1:] for row in board("", "")))))
    assert (outcome.values("prompt", "answer", "tags"), outcome.rules) == (ON_THE_BOARD, ["guessed-columns"])
    assert (len(outcome.cured().cards), outcome.cured(1).rules) == (18, [])


def test_a_phrase_book_is_no_board(attempt, write):
    pairs = [("How are you?", "¿Qué tal?"), ("I am fine", "Bien"), ("Who is it?", "¿Quién es?"), ("Me", "Soy yo")]
    assert attempt(write("a.tsv", table(("English", "Spanish"), *pairs))).values("prompt", "answer") == pairs


def test_on_a_board_the_upper_row_is_the_clue_though_the_lower_asks(attempt, write):
    headings, *rows = board("{}", "{}")
    outcome = attempt(write("a.tsv", table(headings, *rows[::-1])))
    assert (outcome.values("prompt", "answer")[0], outcome.rules) == (("Emu", "Which can't fly?"), ["guessed-columns"])
    assert sorted(outcome.cured().values("prompt", "answer", "tags")) == sorted(ON_THE_BOARD)


def test_a_later_round_and_a_final_question_have_their_own_categories(attempt, write):
    again = [("", "Who am I?", "1984", "Music"), *board("{}", "")[1:3]]
    final = [("Final", "Who painted it?"), ("", "Leonardo")]
    outcome = attempt(write("a.tsv", table(*board("{}", ""), (), ("Round 2",), *again, *final)))
    assert (outcome.values("tags")[9:], outcome.rules) == ([["Who am I?"], ["1984"], ["Music"], ["Final"]], [])


def test_a_board_with_a_column_of_answers_beside_each_category(attempt, write):
    rows = [[cell for pair in level for cell in pair] for level in zip(*BOARD.values(), strict=True)]
    outcome = attempt(write("a.tsv", table([cell for name in BOARD for cell in (name, "Answer")], *rows)))
    assert (outcome.values("prompt", "answer", "tags"), outcome.rules) == (ON_THE_BOARD, [])


@pytest.mark.parametrize("form", ["{}\n{}", "{} - {}", "{} ({})", "{} Answer: {}", "{} (A: {})"])
def test_a_board_with_both_sides_in_each_cell(attempt, form):
    rows = [(100 * level, *map(form.format, *sides)) for level, sides in enumerate(LEVELS, 1)]
    outcome = attempt(tabs(Board=[("Points", *BOARD), *rows]))
    assert (outcome.values("prompt", "answer", "tags"), outcome.rules) == (ON_THE_BOARD, [])


def test_a_second_board_holds_the_answers(attempt, write):
    headings, *rows = board("{}", "{}")
    asked, given = [headings, *rows[::2]], [headings, *rows[1::2]]
    below = write("a.tsv", table(*asked, (), ("Answers",), *given))
    for file in (below, tabs(Questions=asked, Answers=given)):
        assert (attempt(file).values("prompt", "answer", "tags"), attempt(file).rules) == (ON_THE_BOARD, [])


def test_a_gap_in_a_board_is_reported_at_its_cell(attempt, write):
    rows = board("{}", "")
    rows[2] = (*rows[2][:2], "", rows[2][3])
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
        *(
            ("a.txt", typed_survey(form))
            for form in ("{} {}", "{place}. {} ({})", "- **{}** .... {} votes", "{}\t{}", "{},{}")
        ),
        ("a.tsv", table(("Question", "Answer", "Points"), *((q, *p) for q, each in SURVEY.items() for p in each))),
        ("a.tsv", table(*((q, *(f"{text} ({n})" for text, n in each)) for q, each in SURVEY.items()))),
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


@pytest.mark.parametrize("headings", [("a", "b"), ("option_a", "option_b")])
def test_two_choices_under_no_question_may_be_a_pair(attempt, write, headings):
    outcome = attempt(write("a.tsv", table(headings, *DILEMMAS)))
    assert (outcome.values("text"), outcome.rules) == (list(map(" / ".join, DILEMMAS)), ["guessed-columns"])
    assert (outcome.cured().rules, outcome.cured(1).values("prompt", "answer")) == ([], DILEMMAS)


def test_a_dilemma_keeps_its_choices_though_its_question_has_an_or(attempt, write):
    rows = [("Would you rather, for a year or two,", *pair) for pair in DILEMMAS]
    (text, *_) = attempt(write("a.tsv", table(("Question", "Option A", "Option B"), *rows))).values("text")
    assert text == "Would you rather, for a year or two,\nFly\nor\nSwim"


def test_a_dilemma_that_was_cut_at_its_comma(attempt, write):
    outcome = attempt(write("a.csv", "".join(f"Would you rather {one},or {other}?\n" for one, other in DILEMMAS)))
    assert outcome.values("text") == [f"Would you rather {one}, or {other}?" for one, other in DILEMMAS]


def test_a_survey_answer_with_no_points_costs_only_its_question(attempt, write):
    outcome = attempt(write("a.txt", typed_survey("{} {}").replace("Banana 30", "Banana")))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (SURVEYED[1:], ["bad-row"])


def test_a_survey_in_rounds_with_no_empty_lines(attempt, write):
    first, *others = typed_survey("{} {}").split("\n\n")
    outcome = attempt(write("a.txt", "\n".join(["Round 1", first, "Round 2", *others])))
    assert (outcome.values("prompt", "answer"), outcome.values("tags")[1]) == (SURVEYED, ["Round 2"])


def test_a_category_above_several_forms_tags_them_all(attempt, write):
    forms = "".join(f"Card {n}\nWord: {word}\nDon't say: {each[0]}\n" for n, (word, each) in enumerate(CLUES.items()))
    assert attempt(write("a.txt", f"Category: Things\n{forms}")).values("text", "tags") == [
        (w, ["Things"]) for w in CLUES
    ]


def test_lists_under_a_label_are_no_forms(attempt, write):
    text = "".join(f"Category: {name}\nWords:\n- " + "\n- ".join(each) + "\n\n" for name, each in CLUES.items())
    assert attempt(write("a.txt", text)).values("text") == [word for each in CLUES.values() for word in each]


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


def test_a_question_below_a_board_is_not_taken_for_categories(attempt, write):
    outcome = attempt(write("a.tsv", table(*board("{}", ""), ("Final", "He painted it", "Leonardo"))))
    assert (outcome.values("prompt", "answer", "tags"), set(outcome.rules)) == (ON_THE_BOARD, {"bad-row"})


def test_a_title_makes_no_dilemma_of_a_question_and_its_number(attempt, write):
    asked = [f"Would you rather {one} or {other}?" for one, other in DILEMMAS * 2]
    assert attempt(write("a.tsv", table(("Would you rather",), *enumerate(asked, 1)))).values("text") == asked


def test_the_numbers_of_rows_are_no_points(attempt, write):
    rows = [(n, f"Who is friend {n}? (No names)", f"What is job {n}? (Be brief)") for n in range(1, 5)]
    assert "No names" not in attempt(write("a.tsv", table(("#", "Home", "Work"), *rows))).values("answer")


def test_forms_follow_their_empty_lines(attempt, write):
    text = "English: cat\nGerman: Katze\n\nCategory: Farm\n\nGerman: Kuh\nEnglish: cow\n\nEnglish: pig\nGerman: Sau\n"
    cards = [("cat", "Katze", None), ("cow", "Kuh", ["Farm"]), ("pig", "Sau", ["Farm"])]
    assert attempt(write("a.txt", text)).values("prompt", "answer", "tags") == cards


def test_a_clue_and_its_question_in_one_cell(attempt, write):
    pairs = [(f"This bird is worth {n}00; it is small", f"What is bird {n}?") for n in (1, 2)]
    rows = [(100 * n, *[";".join(pair)] * 2) for n, pair in enumerate(pairs, 1)]
    assert attempt(write("a.tsv", table(("", "Birds", "More birds"), *rows))).values("prompt", "answer") == pairs * 2


def test_a_column_of_notes_is_no_category_of_a_board(attempt, write):
    headings, *rows = board("{}", "")
    outcome = attempt(write("a.tsv", table((*headings, "Notes"), *((*row, "checked") for row in rows))))
    assert outcome.values("prompt", "answer", "tags") == ON_THE_BOARD


def test_a_heading_straight_above_survey_answers_is_their_question(attempt, write):
    outcome = attempt(write("a.md", typed_survey("{} {}").replace("Name a", "## Any")))
    assert outcome.values("prompt", "answer") == [(name.replace("Name a", "Any"), each) for name, each in SURVEYED]

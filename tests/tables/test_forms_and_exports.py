"""Questions sent in through a form, or kept in a school's quiz program."""

import json

import pytest

from tests.tables.test_import import workbook as tabs
from tests.tables.test_leftovers import table

QUIZ = [
    ("Which bird cannot fly?", "Emu", "Gull", "Swift", "Wren"),
    ("Which tool cuts wood?", "Saw", "Comb", "Brush", "Ladle"),
    ("Which planet is red?", "Mars", "Venus", "Saturn", "Earth"),
    ("Which fruit is sour?", "Lemon", "Fig", "Date", "Pear"),
    ("Which metal rusts?", "Iron", "Gold", "Tin", "Lead"),
    ("Which sea is the saltiest?", "Dead", "Red", "Black", "North"),
]
PAIRS = [row[:2] for row in QUIZ]
WHOLE = [(question, answer, sorted([answer, *wrong])) for question, answer, *wrong in QUIZ]


def whole(outcome):
    return [(card["prompt"], card["answer"], sorted(card.get("choices", ()))) for card in outcome.cards]


def turned(number, choices):
    """So that the right one is not always first."""
    return [*choices[number % 4 :], *choices[: number % 4]]


@pytest.mark.parametrize(
    "headings",
    [
        ("Fake answer 1", "Fake answer 2", "Fake answer 3"),
        ("Wrong anwser 1", "Wrong anwser 2", "Wrong anwser 3"),
        ("A wrong answer", "Another wrong answer", "One more wrong answer"),
    ],
)
def test_every_column_of_wrong_answers_is_taken(attempt, write, headings):
    outcome = attempt(write("form.tsv", table(("Question", "Correct answer", *headings), *QUIZ)))
    assert (whole(outcome), outcome.rules) == (WHOLE, [])


def test_a_column_like_the_one_wrong_answer_is_not_dropped_in_silence(attempt, write):
    outcome = attempt(
        write("form.tsv", table(("Question", "Answer", "Wrong answer", "And again"), *(r[:4] for r in QUIZ)))
    )
    assert outcome.rules == ["unused-text"]
    assert whole(outcome.cured()) == [(*row[:2], sorted(row[1:4])) for row in QUIZ]


def with_two_more(*headings):
    rows = [(*PAIRS[0], *PAIRS[4]), PAIRS[1], PAIRS[2], (*PAIRS[3], *PAIRS[5])]
    return table(("Name", *headings), *(("Ana", *row) for row in rows))


@pytest.mark.parametrize(
    "headings",
    [
        ("Question", "Answer", "Second question (optional)", "Second answer (optional)"),
        ("Your first question", "Answer to your first question", "Another question", "Its answer"),
    ],
)
@pytest.mark.parametrize(("title", "space"), [("", ""), ("Quiz night\n", " ")])
def test_a_second_question_that_few_have_sent_in(attempt, write, headings, title, space):
    outcome = attempt(write("form.tsv", title + with_two_more(*(each + space for each in headings))))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


@pytest.mark.parametrize("word", ["Spare", "Bonus"])
def test_more_questions_under_any_other_heading_are_told_of(attempt, write, word):
    rows = [(*PAIRS[0], *PAIRS[5]), *PAIRS[1:5]]
    outcome = attempt(write("form.tsv", table(("Question", "Answer", f"{word} question", f"{word} answer"), *rows)))
    assert f'1 question under "{word} question" went unused' in outcome.problems[0]["message"]
    assert (outcome.cured().values("prompt", "answer"), outcome.cured().rules) == (PAIRS[:5], [])


@pytest.mark.parametrize(("open_questions", "end"), [(0, "\n"), (2, "\n"), (2, "  \n")])
def test_choices_that_are_each_called_correct_or_incorrect(attempt, write, open_questions, end):
    def verdicts(number, choices):
        return [
            cell
            for each in turned(number, choices)
            for cell in (each, "correct" if each == choices[0] else "incorrect")
        ]

    rows = [("MC", question, *verdicts(number, choices)) for number, (question, *choices) in enumerate(QUIZ)]
    others = [("TF", "Bats are blind.", "false"), ("FIB", "Which insect makes honey?", "Bee")][:open_questions]
    outcome = attempt(write("test.txt", table(*rows, *others).replace("\n", end)))
    assert (whole(outcome), outcome.rules) == (WHOLE + [(*row[1:], []) for row in others], [])


def test_a_template_with_room_for_several_right_letters_and_an_example(attempt):
    headings = ("Question", "Answer A", "Answer B", "Answer C", "Answer D", *["Correct Answer"] * 3)
    rows = [(question, *turned(at, choices), "ADCB"[at % 4]) for at, (question, *choices) in enumerate(QUIZ)]
    two_right = ("Which are trees?", "Oak", "Cod", "Elm", "Hen", "A", "C")
    example = ("Which is a colour?", "Dog", "Blue", "Cup", "Hat", "B")
    outcome = attempt(tabs(**{"Quiz": [headings, *rows, two_right], "Example Sheet": [headings, example]}))
    assert outcome.rules == ["hidden-rows", "bad-row"]
    assert (whole(outcome.cured()), outcome.cured().rules) == (WHOLE, ["bad-row"])


def typed(before="", after_the_first=""):
    form = "{}. {}\n" + before + "a) {}\n" + after_the_first + "*b) {}\nc) {}\nd) {}\n"
    return "\n".join(form.format(at, row[0], row[2], row[1], *row[3:]) for at, row in enumerate(QUIZ, 1))


@pytest.mark.parametrize("sign", ["...", "~", "@"])
def test_feedback_is_a_note_among_the_choices_and_told_of_above_them(attempt, write, sign):
    outcome = attempt(write("test.txt", typed(after_the_first=f"{sign} Think again.\n")))
    assert (whole(outcome), set(outcome.values("notes")), outcome.rules) == (WHOLE, {"Think again."}, [])
    outcome = attempt(write("test.txt", typed(before=f"{sign} We had this in class.\n")))
    assert "may be what is said after the answer" in outcome.problems[0]["message"]


@pytest.mark.parametrize(("wrong", "right"), [(0, 100), (0.0, 100.0)])
def test_the_right_choice_has_all_the_weight(attempt, write, wrong, right):
    def weighed(number, choices):
        return [{"text": each, "weight": right if each == choices[0] else wrong} for each in turned(number, choices)]

    records = [
        {"question_text": row[0], "points_possible": 1, "answers": weighed(at, row[1:])} for at, row in enumerate(QUIZ)
    ]
    outcome = attempt(write("test.json", json.dumps(records)))
    assert (whole(outcome), outcome.rules) == (WHOLE, [])


def test_a_category_that_is_a_record_gives_only_its_name(attempt, write):
    category = {"id": 9, "title": "Nature", "created_at": "2014-02-11", "clues_count": 5}
    records = [
        {"question": question, "answer": answer, "category": category, "pic": False} for question, answer in PAIRS
    ]
    outcome = attempt(write("clues.json", json.dumps(records)))
    assert (outcome.values("tags"), outcome.rules) == ([["Nature"]] * len(PAIRS), [])


def test_a_questions_time_is_no_misspelt_picture(attempt, write):
    outcome = attempt(
        write("quiz.tsv", table(("Question", "Answer", "Question Time"), *((*row, "20") for row in PAIRS)))
    )
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_a_second_question_does_not_take_the_wrong_answers_of_the_first(attempt, write):
    headings = ("Question", "Answer", "Another question", "Its answer", "Wrong answer")
    rows = [(*QUIZ[0][:2], *PAIRS[5], QUIZ[0][2]), *((*row[:2], "", "", row[2]) for row in QUIZ[1:5])]
    outcome = attempt(write("form.tsv", table(headings, *rows)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS[:5], ["unused-text"])


def test_a_second_question_is_read_unless_its_own_columns_are_mapped(attempt, write):
    name = write("form.tsv", with_two_more("Question", "Answer", "Another question", "Its answer"))
    assert attempt(name, "--map", "Name=notes").values("prompt", "notes") == [(pair[0], "Ana") for pair in PAIRS]
    assert attempt(name, "--map", "Another question=none", "--map", "5=none").values("prompt", "answer") == PAIRS[:4]


def test_a_pupils_results_are_no_ticks(attempt, write):
    rows = [(*pair, "Nature", "incorrect", "correct") for pair in PAIRS]
    outcome = attempt(write("results.tsv", table(("Question", "Answer", "Topic", "Before", "After"), *rows)))
    assert outcome.values("prompt", "answer", "choices") == [(*pair, None) for pair in PAIRS]


def test_a_long_answer_is_no_misspelt_wrong_one(attempt, write):
    rows = [(question, answer, f"{answer}, of course") for question, answer in PAIRS]
    outcome = attempt(write("quiz.tsv", table(("Question", "Answer", "Long answer"), *rows)))
    assert outcome.values("prompt", "answer", "choices") == [(*pair, None) for pair in PAIRS]


def test_an_answer_may_go_on_after_dots(attempt, write):
    text = "".join(f"Q: {question}\nA: {answer}\n... Or so they say\n\n" for question, answer in PAIRS)
    assert attempt(write("quiz.txt", text)).values("answer") == [f"{answer}\n... Or so they say" for _, answer in PAIRS]


@pytest.mark.parametrize(("right", "wrong", "headed"), [("correct", "incorrect", False), ("x", "", True)])
def test_a_late_row_keeps_more_choices_than_the_rest_have(attempt, write, right, wrong, headed):
    headings = [("Question", "A", "", "B", "", "C", "")] * headed
    marks = [(right, wrong), (wrong, right)]
    rows = [(f"What is box {n} for?", f"Hat {n}", marks[n % 2][0], f"Cup {n}", marks[n % 2][1]) for n in range(210)]
    late = ("Which bird cannot fly?", "Gull", wrong, "Wren", wrong, "Emu", right)
    outcome = attempt(write("test.tsv", table(*headings, *rows, late)))
    assert (whole(outcome)[-1], outcome.rules) == (("Which bird cannot fly?", "Emu", ["Emu", "Gull", "Wren"]), [])


@pytest.mark.parametrize("gap", ["<BLANK>", "[blank]", "{blank}"])
def test_a_code_for_a_gap_is_named(attempt, write, gap):
    outcome = attempt(write("quiz.tsv", table(("Question", "Answer"), *PAIRS, (f"A {gap} makes honey.", "bee"))))
    assert f'a gap would print on 1 card, such as "{gap}"' in outcome.problems[0]["message"]
    assert outcome.cured().rules == []


@pytest.mark.parametrize("start", [0, 205])
def test_a_tick_beside_the_category_makes_no_choice_of_it(attempt, write, start):
    headings = ("Question", "Label", "", "Label", "", "Category", "Checked")
    marks = [("x", ""), ("", "x")]
    rows = [
        (
            f"What is box {n} for?",
            f"Hat {n}",
            marks[n % 2][0],
            f"Cup {n}",
            marks[n % 2][1],
            "Boxes",
            "no" * (n >= start),
        )
        for n in range(210)
    ]
    last = attempt(write("test.tsv", table(headings, *rows))).cards[-1]
    assert (last["choices"], last["tags"]) == (["Hat 209", "Cup 209"], ["Boxes"])

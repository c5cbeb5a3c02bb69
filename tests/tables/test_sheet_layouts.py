"""Sheets that are laid out for the eye: rounds side by side, answers on a tab of their own, a highlighted choice."""

import zipfile

import pytest

from tests.tables.test_host_notes import KEYS, workbook
from tests.tables.test_import import workbook as tabs
from tests.tables.test_leftovers import QUIZ, table
from tests.tables.test_unknown_shapes import PAIRS

LEFT, RIGHT = PAIRS[:3], PAIRS[3:6]
GREEN, RED, GREY = ({"bg_color": color} for color in ("#00FF00", "#FF0000", "#EEEEEE"))


def beside(gap=()):
    return [(*left, *gap, *right) for left, right in zip(LEFT, RIGHT, strict=True)]


@pytest.mark.parametrize("gap", [(), ("",)])
@pytest.mark.parametrize(
    "headings",
    [(), ("Question", "Answer", "Question", "Answer"), ("Frage 1", "Antwort 1", "Frage 2", "Antwort 2")],
)
def test_questions_side_by_side(attempt, write, headings, gap):
    top = [(*headings[:2], *gap, *headings[2:])] if headings else []
    outcome = attempt(write("a.tsv", table(*top, *beside(gap))))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (
        LEFT + RIGHT,
        [] if headings else ["guessed-columns"],
    )
    assert headings or outcome.cured().rules == []


@pytest.mark.parametrize("names", [("Round 1", "Round 2"), ("Animals", "Film and TV"), ("Round 1", "Tiebreak")])
def test_each_block_takes_the_title_above_it_and_may_be_shorter(attempt, write, names):
    rows = [(number, *row[:2], "", number, *row[2:]) for number, row in enumerate(beside(), 1)]
    rows[-1] = rows[-1][:3]
    top = [(names[0], "", "", "", names[1]), ("No", "Question", "Answer", "", "No", "Question", "Answer")]
    outcome = attempt(write("a.tsv", table(*top, *([*map(str, row)] for row in rows))))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (LEFT + RIGHT[:2], [])
    assert outcome.values("tags") == [[names[0]]] * 3 + [[names[1]]] * 2


def test_a_form_with_two_questions_gives_both_its_category_and_one_can_be_picked(attempt, write):
    headings = ("Category", "Question 1", "Answer 1", "Question 2", "Answer 2")
    file = write("a.tsv", table(headings, *((tag, *row) for tag, row in zip("xyz", beside(), strict=True))))
    assert attempt(file).values("tags") == [["x"], ["y"], ["z"]] * 2
    picked = attempt(file, "--map", "4=prompt", "--map", "5=answer", "--map", "3=none")
    assert picked.values("prompt", "answer") == RIGHT


def test_a_translation_beside_each_question_is_no_second_block(attempt, write):
    headings = ("question_en", "answer_en", "question_de", "answer_de")
    assert attempt(write("a.tsv", table(headings, *beside()))).values("prompt", "answer") == LEFT


def test_answers_on_another_sheet_find_their_questions_by_number(attempt):
    asked = [("No", "Question"), *((number, prompt) for number, (prompt, _) in enumerate(PAIRS, 1))]
    answers = [(number, answer) for number, (_, answer) in enumerate(PAIRS, 1)]
    outcome = attempt(tabs(Quiz=asked, Answers=[("No", "Answer"), *answers[::-1]]))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])
    outcome = attempt(tabs(Quiz=asked, Answers=[("No", "Answer"), *answers[1:]]))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS[1:], ["bad-row"])


def test_answers_with_no_numbers_must_be_as_many_as_the_questions(attempt):
    asked, answers = ([(text,) for text in column] for column in zip(("Question", "Answer"), *PAIRS, strict=True))
    assert attempt(tabs(Questions=asked, Answers=answers)).values("prompt", "answer") == PAIRS
    assert attempt("book.xlsx", "--kind", "cranium").values("text") == [prompt for prompt, _ in PAIRS]
    outcome = attempt(tabs(Questions=asked, Answers=answers[:2] + answers[3:]))
    assert "which question each row of the sheet `Answers` answers" in outcome.problems[0]["message"]
    assert outcome.cured().values("text") == [prompt for prompt, _ in PAIRS]


@pytest.mark.parametrize(
    ("right", "wrong", "asking"), [(GREEN, {}, {}), (GREEN, RED, {}), (GREEN, GREY, GREY), ({"color": "green"}, {}, {})]
)
def test_the_right_choice_has_a_colour_of_its_own(attempt, right, wrong, asking):
    rows = [((q, asking), *((c, right if c == a else wrong) for c in choices)) for q, choices, a in QUIZ]
    outcome = attempt(workbook([("Question", "A", ("B", RED), "C", "D"), *rows]))
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ, ["guessed-columns"])
    assert (outcome.cured().values(*KEYS), outcome.cured().rules) == (QUIZ, [])


def test_a_coloured_column_marks_no_choice(attempt):
    rows = [(q, choices[0], (choices[1], GREEN), *choices[2:]) for q, choices, _ in QUIZ]
    assert attempt(workbook([("Question", *"ABCD"), *rows])).cards is None


def test_in_ods_a_cell_may_take_its_colour_from_its_column(attempt):
    def cell(text, place, is_right):
        style = "" if is_right == (place == 0) else f' table:style-name="{"green" if is_right else "Default"}"'
        return f"<table:table-cell{style}><text:p>{text}</text:p></table:table-cell>"

    rows = [("Question", "ABCD", ""), *QUIZ]
    cells = (cell(q, -1, False) + "".join(cell(c, n, c == a) for n, c in enumerate(each)) for q, each, a in rows)
    content = (
        '<x><style:style style:name="green"><style:table-cell-properties fo:background-color="#00ff00"/></style:style>'
        '<table:table table:name="Quiz"><table:table-column/>'
        '<table:table-column table:default-cell-style-name="green"/>'
        f"{''.join(f'<table:table-row>{each}</table:table-row>' for each in cells)}</table:table></x>"
    )
    with zipfile.ZipFile("cards.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", content)
    assert attempt("cards.ods").values(*KEYS) == QUIZ


def test_ticks_that_a_program_saved_as_decimals(attempt, write):
    rows = [(q, c, "1.0" if c == a else "0.0") for q, choices, a in QUIZ for c in choices]
    assert attempt(write("a.tsv", table(("Question", "Answer", "Correct"), *rows))).values(*KEYS) == QUIZ


def test_a_second_question_on_a_line_is_named(attempt, write):
    lines = [f"{prompt} {answer}" for prompt, answer in PAIRS]
    lines[2] += ". Bonus: who else? Nobody"
    assert [(each["rule"], each["line"]) for each in attempt(write("a.txt", "\n".join(lines))).problems] == [
        ("line-pattern", 3)
    ]


def test_the_numbers_may_stand_in_any_column_of_either_sheet(attempt):
    asked = [("", "Question", "No"), *(("", prompt, number) for number, (prompt, _) in enumerate(PAIRS, 1))]
    answers = [("", "", answer, number) for number, (_, answer) in enumerate(PAIRS, 1)]
    assert attempt(tabs(Quiz=asked, Answers=answers[::-1])).values("prompt", "answer") == PAIRS


def test_a_bonus_question_beside_the_blocks_is_not_dropped(attempt, write):
    headings = ("Question 1", "Answer 1", "Question 2", "Answer 2", "Bonus question", "Bonus answer")
    assert attempt(write("a.tsv", table(headings, *((*row, *PAIRS[0]) for row in beside())))).cards is None


def test_an_answer_sheet_that_is_blank_or_in_another_order_is_not_joined_row_by_row(attempt):
    asked = [(number, prompt) for number, (prompt, _) in enumerate(PAIRS, 1)]
    numbered = [(f"{number}. {answer}",) for number, (_, answer) in enumerate(PAIRS, 1)]
    for questions, answers in (
        (asked, [("No", "Answer"), *((number,) for number, _ in asked)]),
        (asked, [("No", "Answer", "Points"), *((number, "", 10 * number) for number, _ in asked)]),
        (asked[::-1], [("Answer",), *((answer,) for _, answer in PAIRS)]),
        (asked, [("Answer",), *numbered[::-1]]),
    ):
        assert attempt(tabs(Quiz=[("No", "Question"), *questions], Answers=answers)).cards is None


def test_only_the_usual_colour_marks_a_choice(attempt):
    rows = [(q, *((c, GREEN if c == a else {}) for c in choices)) for q, choices, a in QUIZ * 2]
    rows[0] = (rows[0][0], *((text, look or (RED if n == 3 else {})) for n, (text, look) in enumerate(rows[0][1:])))
    rows.append(("Which city is in Peru?", ("Nice", RED), "Lima", "Bonn", "Oslo"))
    outcome = attempt(workbook([("Question", *"ABCD"), *rows]))
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ * 2, ["guessed-columns", "bad-row"])


def test_a_highlighted_note_or_category_is_no_choice(attempt):
    rows = [(q, ("Fun", {} if n % 2 else GREEN), ("ask", GREEN if n % 2 else {})) for n, (q, _) in enumerate(PAIRS)]
    outcome = attempt(workbook([("Question", "Category", "Notes"), *rows]))
    assert outcome.values("tags", "notes") == [(["Fun"], "ask")] * len(PAIRS)


def test_a_column_straight_after_the_last_block_belongs_to_all(attempt, write):
    headings = ("Question", "Answer", "", "Question", "Answer", "Notes")
    outcome = attempt(write("a.tsv", table(headings, *((*row, "ours") for row in beside([""])))))
    assert outcome.values("prompt", "answer", "notes") == [(*pair, "ours") for pair in LEFT + RIGHT]


def test_a_fault_in_the_second_block_is_shown_in_its_own_column(attempt, write):
    first, *others = beside()
    (problem,) = attempt(write("a.tsv", table(("Question", "Answer") * 2, (*first[:3], ""), *others))).problems
    assert (problem["rule"], problem["line"], problem["column"]) == ("bad-row", 2, 4)

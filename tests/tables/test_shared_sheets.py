"""A sheet that several editors have kept for years has corrections, verdicts and pasted blocks in it."""

import pytest
import xlsxwriter

from tests.tables.test_host_notes import KEYS, workbook
from tests.tables.test_leftovers import QUIZ, WORDS, table
from tests.tables.test_unknown_shapes import PAIRS, lines_of

HEADINGS = ("Question", "Answer")


def told(outcome):
    return [(each["rule"], each["line"]) for each in outcome.problems]


def test_the_correct_answer_is_taken_over_a_players(attempt, write):
    rows = [(prompt, "Congo" if n == 2 else answer, answer) for n, (prompt, answer) in enumerate(PAIRS)]
    outcome = attempt(write("a.tsv", table((*HEADINGS, "Correct answer"), *rows)))
    assert (outcome.values("prompt", "answer"), told(outcome)) == (PAIRS, [("guessed-columns", 4)])
    assert (outcome.cured().cards, outcome.cured().rules) == (outcome.cards, [])


@pytest.mark.parametrize("heading", ["Corrected answer", "Correction"])
def test_a_correction_beside_one_answer(attempt, write, heading):
    outcome = attempt(write("a.tsv", table((*HEADINGS, heading), *PAIRS, ("Which city?", "Istanbul", "Ankara"))))
    assert (len(outcome.cards), told(outcome)) == (7, [("guessed-columns", 8)])


def test_a_row_that_its_status_rejects(attempt, write):
    rows = [(*pair, "WRONG - do not use" if n == 1 else "Approved") for n, pair in enumerate(PAIRS)]
    outcome = attempt(write("a.tsv", table((*HEADINGS, "Status"), *rows)))
    assert (told(outcome), outcome.cured().rules) == ([("hidden-rows", 3)], [])


def test_a_pasted_block_with_its_columns_the_other_way_round(attempt, write):
    rows = [HEADINGS, *PAIRS[:4], HEADINGS[::-1], *(pair[::-1] for pair in PAIRS[4:])]
    assert told(attempt(write("a.tsv", table(*rows)))) == [("line-pattern", 6)]


def test_one_question_over_several_rows(attempt, write):
    rows = [("Name the Baltic states", name) for name in ("Estonia", "Latvia", "Lithuania")]
    assert told(attempt(write("a.tsv", table(HEADINGS, *PAIRS, *rows)))) == [("no-questions", 9)]


def test_each_stray_row_is_named(attempt, write):
    strays = [("Round 3", "Capitals"), ("Who is it?", "#REF!"), ("Total questions:", "8")]
    outcome = attempt(write("a.tsv", table(HEADINGS, *PAIRS, *strays)))
    assert told(outcome) == [("line-pattern", line) for line in (8, 9, 10)]


def test_tallies_are_no_wrong_answers(attempt, write):
    rows = [(*pair, n + 1) for n, pair in enumerate(PAIRS)]
    assert attempt(write("a.tsv", table((*HEADINGS, "Wrong"), *rows))).rules == ["no-questions"]


def test_thousands_cut_off_at_their_comma(attempt, write):
    text = "Question,Answer,Category\n" + lines_of("{0},{1},Nature") + "How many metres?,1,000\n"
    assert told(attempt(write("a.csv", text))) == [("line-pattern", 8)]


def test_one_heading_over_all_the_choices(attempt, write):
    rows = [(prompt, *each, "abcd"[each.index(answer)]) for prompt, each, answer in QUIZ]
    outcome = attempt(write("a.tsv", table(("Question", "Answers", "", "", "", "Correct"), *rows)))
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ, [])


@pytest.mark.parametrize(("letters", "form"), [("АБВГ", "{}"), ("ABCD", "Letra {}")])
def test_letters_of_other_languages(attempt, write, letters, form):
    rows = [(prompt, *each, form.format(letters[each.index(answer)])) for prompt, each, answer in QUIZ]
    outcome = attempt(write("a.tsv", table(("Вопрос", *letters, "Ответ"), *rows)))
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ, [])


def test_a_struck_word_in_a_cell(attempt):
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([HEADINGS, *PAIRS]):
            sheet.write_row(number, 0, row)
        sheet.write_rich_string(2, 1, book.add_format({"font_strikeout": True}), "Comb", " Saw")
    assert told(attempt("a.xlsx")) == [("hidden-rows", 3)]


def test_a_struck_note_costs_no_warning(attempt):
    rows = [[*pair, ("Ask Ana about this one", {"font_strikeout": True})] for pair in PAIRS]
    assert attempt(workbook([[*HEADINGS, "Notes"], *rows])).rules == []


def test_bold_type_leaves_no_tick_beside_a_column_of_answers(attempt):
    rows = [[q, *((c, {"bold": c == a}) for c in each), "ABCD"[each.index(a)]] for q, each, a in QUIZ]
    verdict = ["Is the sun a star?", "", "", "", "", ("True", {"bold": True})]
    outcome = attempt(workbook([["Question", *"ABCD", "Answer"], *rows, verdict]))
    assert outcome.values(*KEYS) == [*QUIZ, ("Is the sun a star?", None, "True")]


def test_an_action_column_beside_people_is_the_only_one_with_cards(attempt, write):
    rows = [(f"Act like a {word}", "Ana") for word in WORDS]
    assert attempt(write("a.tsv", table(("Action", "Person"), *rows))).values("text") == [row[0] for row in rows]


def test_a_quiz_from_a_word_processor_with_titles_and_rounds(attempt, write):
    rounds = (f"Round {n} - Nature\n" + lines_of("{n}.\t{0}\t{1}", PAIRS[3 * n - 3 : 3 * n]) for n in (1, 2))
    outcome = attempt(write("a.txt", "THE CROWN QUIZ – 14 March\nNo phones please!\n\n" + "\n".join(rounds)))
    assert outcome.values("prompt", "answer") == PAIRS


def test_a_question_below_a_markdown_table(attempt, write):
    text = "| Question | Answer |\n|---|---|\n" + lines_of("| {0} | {1} |") + "\nHow many keys has a piano? 88\n"
    assert told(attempt(write("a.md", text))) == [("bad-row", 10)]


def test_a_title_above_named_lists(attempt, write):
    outcome = attempt(write("a.txt", "Our words\n\nHome: sofa, lamp, bed\nAway: tent, map, boot\n"))
    assert (outcome.values("text"), outcome.rules) == (["sofa", "lamp", "bed", "tent", "map", "boot"], [])


def test_a_box_for_the_pupils_answer_opens_no_choice(attempt, write):
    assert attempt(write("a.txt", lines_of("( ) {0}\nAnswer: {1}\n"))).values("answer") == [a for _, a in PAIRS]


def test_a_comment_after_an_answer_in_yaml_is_a_comment(attempt, write):
    assert attempt(write("a.yaml", "- question: Which?\n  options: [Ox, Emu]\n  answer: 0 # index\n")).rules == []


def test_an_ignored_warning_does_not_stand_in_for_another(attempt, write):
    rows = [("Name a Baltic state", "Estonia"), ("Name a Baltic state", "Latvia"), ("Who is it?", "TBC")]
    file = write("a.tsv", table(HEADINGS, *PAIRS, *rows))
    assert told(attempt(file, "--ignore", "no-questions")) == [("line-pattern", 10)]


@pytest.mark.parametrize(
    ("heading", "cell"), [("Correct answer?", "yes"), ("Correct answers", "12"), ("Correction", "")]
)
def test_ticks_and_tallies_do_not_replace_the_answers(attempt, write, heading, cell):
    outcome = attempt(write("a.tsv", table((*HEADINGS, heading), *((*pair, cell) for pair in PAIRS))))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_remarks_beside_the_answers_are_no_choices(attempt, write):
    rows = [(*pair, "or so", "nearly", "Nature") for pair in PAIRS]
    outcome = attempt(write("a.tsv", table(("Question", "Answers", "", "", "Category"), *rows)))
    assert outcome.values("prompt", "answer") == PAIRS


def test_a_card_above_the_first_section_is_no_title(attempt, write):
    text = "Text,Notes\nMoonwalk,\n# Animals,\nLion,Roars\nTiger,Stripes\nBear,Honey\n"
    assert attempt(write("a.csv", text)).values("text") == ["Moonwalk", "Lion", "Tiger", "Bear"]


def test_answers_that_are_mostly_numbers_may_stand_first(attempt, write):
    rows = [(answer, f"What is sum {n}?") for n, answer in enumerate(["56", "45", "144", "81", "100", "2.5"])]
    assert attempt(write("a.tsv", table(*rows))).values("answer", "prompt") == rows


@pytest.mark.parametrize(
    ("text", "is_error"),
    [(text, True) for text in ("#N/A", "#NV", "#N/D", "#Н/Д", "#¡REF!", "#ЗНАЧ!", "#DIV/0!", "Err:502", "Loading...")]
    + [(text, False) for text in ("#MeToo!", "#YOLO", "#1", "C#", "Loading")],
)
def test_a_formulas_error_is_named_in_any_language_and_among_the_choices(attempt, write, text, is_error):
    outcome = attempt(write("a.tsv", table(HEADINGS, *PAIRS, ("Who is it?", text))))
    assert outcome.rules == (["line-pattern"] if is_error else [])
    rows = [(prompt, answer, text if answer == "Saw" else "Clay") for prompt, _, answer in QUIZ]
    assert attempt(write("b.tsv", table((*HEADINGS, "Wrong"), *rows))).rules == outcome.rules


@pytest.mark.parametrize(
    ("choices", "problems"), [(["Swift", "Emu", "Gull", "Wren"], [("no-questions", 8)]), (["Kiwi", "Gull"], [])]
)
def test_a_question_whose_right_and_wrong_choices_change_places(attempt, write, choices, problems):
    rows = [(prompt, "|".join(each), answer) for prompt, each, answer in [*QUIZ[:6], (QUIZ[0][0], choices, choices[0])]]
    assert told(attempt(write("a.tsv", table(("Question", "Choices", "Answer"), *rows)))) == problems

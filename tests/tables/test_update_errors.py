"""Updates of sets that were spoilt by hand, and of sheets whose headings were."""

import pytest

from tests.tables.test_import import workbook
from tests.tables.updating import BIRD, RIVER, TAGGED, card, sheet, text, updated

TOP = "kind: activity\ncards:\n"
OSTRICH = "  - color: red\n    prompt: Tallest bird?\n    answer: Ostrich\n"
NILE = "  - color: blue\n    prompt: Longest river?\n    answer: The Nile\n"


@pytest.mark.parametrize("typed", ["birds, adult", "adult", "[birds, adult]"])
def test_tags_without_brackets_are_kept(write, update, typed):
    write("set.yaml", f"{TOP}{OSTRICH}    tags: {typed}\n")
    sheet([[*BIRD, "birds"]], TAGGED)
    update()
    assert sorted(card("ostrich")["tags"]) == ["adult", "birds"]


@pytest.mark.parametrize("line", ["tags: [adult, ours", "tags: [adult, {by: Ana}]"])
def test_tags_that_cannot_be_read_stay_as_typed_with_a_warning(write, line):
    before = f"{TOP}{OSTRICH}    {line}\n{NILE}"
    write("set.yaml", before)
    sheet([[*BIRD, "birds"], [*RIVER, "places"]], TAGGED)
    refused = updated("--strict")
    assert (refused.exit_code, text()) == (1, before)
    assert "set.yaml:6:" in refused.stderr and "the set has 1 error" in refused.stderr
    assert updated("--strict", "--ignore", "doubtful-update").exit_code == 0
    assert text() == f"{before}    tags: [places]\n"


def test_no_new_card_takes_over_the_unreadable_line_of_the_last(write):
    before = f"{TOP}{OSTRICH}    tags: [adult, ours\n"
    write("set.yaml", before)
    sheet([BIRD, RIVER], TAGGED[:2])
    result = updated()
    assert (result.exit_code, text(), "so none can follow it" in result.stderr) == (1, before, True)


@pytest.mark.parametrize("hidden", [NILE.replace("- ", "  "), f"---\n{TOP}{NILE}"])
def test_a_card_that_an_error_hides_is_not_added_again(write, hidden):
    write("set.yaml", TOP + OSTRICH + hidden)
    sheet([BIRD, RIVER], TAGGED[:2])
    result = updated()
    assert (result.exit_code, text()) == (1, TOP + OSTRICH + hidden)
    assert "would be added again, as an error hides it here" in result.stderr
    write("set.yaml", TOP + OSTRICH + NILE)
    assert updated("--strict").exit_code == 0


@pytest.mark.parametrize(("rows", "status"), [([["Goose"], ["Status: away"]], 1), ([["Goose"]], 0)])
def test_a_text_that_yaml_misreads_is_left_alone(write, rows, status):
    before = "kind: cranium\ncards:\n  - Goose\n  - Status: away\n"
    write("set.yaml", before)
    sheet(rows, ["Text"])
    assert (updated("--retire-missing").exit_code, text()) == (status, before)


def test_the_words_of_a_skipped_sheet_are_not_missing(run_json):
    first, second = [["Text"], ["Goose"], ["Duck"]], [["Fridge"], ["Toaster"], ["Walrus"]]
    run_json("import", workbook(One=first, Two=[["Text"], *second]), "--out", "set.yaml")
    renamed = workbook(One=first, Two=[["Our things"], *second])
    report = run_json("import", renamed, "--out", "set.yaml", "--update", "--retire-missing")
    assert (report["missing"], [each["rule"] for each in report["problems"]]) == (0, ["skipped-sheet"])
    assert "retired" not in text()


def test_the_choices_tell_which_of_two_like_questions_was_corrected(update):
    headings, question = ["Question", "A", "B", "C", "Answer"], "Which of these is a mammal?"
    other = [question, "Bat", "Owl", "Bee", "Bat"]
    sheet([[question, "Shark", "Trout", "Whale", "Shark"], other], headings)
    update()
    sheet([other, [question, "Shark", "Trout", "Whale", "Whale"]], headings)
    assert update() == (0, 1, 0, 1)


def test_headings_that_nobody_knows_do_not_pass_for_a_card(attempt):
    sheet([BIRD, RIVER], ["What we want to know", "What is so"])
    outcome = attempt("sheet.csv")
    assert "is the only card that asks nothing" in outcome.problems[0]["message"]
    assert attempt("sheet.csv", "--headings").values("answer") == ["Ostrich", "The Nile"]


def test_an_answer_that_was_left_empty_heads_no_round(attempt, write):
    questions = (f"{n}. Which is number {n}?\na) One\nb) Two\nAnswer: {'a' * (n > 1)}\n\n" for n in range(1, 5))
    outcome = attempt(write("quiz.txt", "Round 1: Sums\n" + "".join(questions)))
    assert outcome.rules == ["bad-row"]
    assert not any("Answer" in each.get("tags", ()) for each in outcome.cards)


def test_a_word_in_the_notes_of_a_set_with_errors_is_no_hidden_card(write, update):
    write(
        "set.yaml", "kind: cranium\ncards:\n  - text: Goose\n    difficulty: 9\n    notes: |\n      Or:\n      - Swan\n"
    )
    sheet([["Goose"], ["Swan"]], ["Text"])
    assert update() == (1, 0, 0, 1)


def test_an_unreadable_key_of_the_set_spoils_no_card(write, update):
    write("set.yaml", f"{TOP}{OSTRICH}tags: [a, b\n")
    sheet([[BIRD[0], "Emu"], RIVER], TAGGED[:2])
    assert update() == (1, 1, 0, 0)


def test_words_that_were_moved_to_a_bin_are_missing(run_json):
    run_json("import", workbook(One=[["Text"], ["Goose"], ["Duck"], ["Swan"]]), "--out", "set.yaml")
    moved = workbook(One=[["Text"], ["Goose"]], Rejected=[["Duck"], ["Swan"]])
    assert run_json("import", moved, "--out", "set.yaml", "--update")["missing"] == 2

"""What people put above, between and below the cards of a sheet."""

import pytest

from tests.tables.test_typed import PAIRS, WORDS, typed


def sheet(*rows):
    return "\n".join(rows) + "\n"


def test_a_total_below_questions_is_no_card(attempt, write):
    outcome = attempt(write("quiz.csv", "Question,Answer\n" + typed("{q},{a}\n") + "\nTotal,4\n"))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])
    assert "Left out row 7, as a total." in outcome.report["notes"]


@pytest.mark.parametrize(("last", "texts"), [("Total,8", WORDS), ("Total,", [*WORDS, "Total"])])
def test_total_is_a_card_unless_a_number_follows(attempt, write, last, texts):
    text = sheet("Word,Points", *(f"{word},1" for word in WORDS), last)
    assert attempt(write("words.csv", text)).values("text") == texts


def test_a_remark_below_a_headed_list_is_named(attempt, write):
    outcome = attempt(write("words.csv", sheet("Word", *WORDS, "", "Add new ones above this line")))
    assert outcome.rules == ["line-pattern"]
    assert outcome.cured().rules == []


def test_a_heading_that_comes_again_after_a_gap(attempt, write):
    text = sheet("Word", *WORDS[:4], "", "Word", *WORDS[4:], "Word")
    assert attempt(write("words.csv", text)).values("text") == [*WORDS, "Word"]


@pytest.mark.parametrize("top", [["Word"], []])
def test_rounds_in_a_single_column(attempt, write, top):
    outcome = attempt(write("words.csv", sheet(*top, "Round 1", *WORDS[:4], "", "Round 2", *WORDS[4:])))
    assert outcome.values("text", "tags") == [(word, [f"Round {1 + n // 4}"]) for n, word in enumerate(WORDS)]


@pytest.mark.parametrize(("heading", "values"), [("Category", ["Farm", "Sky"]), ("Level", ["easy", "hard"])])
def test_one_known_heading_shows_its_row_to_be_the_headings(attempt, write, heading, values):
    rows = (f"{word},{values[n // 4]}" for n, word in enumerate(WORDS))
    assert attempt(write("words.csv", sheet(f"Thing to act,{heading}", *rows))).values("text") == WORDS


def test_a_column_to_tick_off_prompts_holds_no_answers(attempt, write):
    rows = (f"{word},{'x' * (n % 2)}" for n, word in enumerate(WORDS))
    assert attempt(write("words.csv", sheet("Prompt,Done", *rows))).values("text") == WORDS


@pytest.mark.parametrize(("frame", "comma"), [("```csv\n{}```\n", ","), ("{}", ", ")])
def test_a_sheet_typed_with_spaces_or_copied_with_its_fence(attempt, write, frame, comma):
    text = sheet(f"Thing to act{comma}Level", *(f"{word}{comma}easy" for word in WORDS))
    assert attempt(write("words.csv", frame.format(text))).values("text", "difficulty") == [(w, 2) for w in WORDS]

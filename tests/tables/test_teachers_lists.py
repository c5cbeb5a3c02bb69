"""Word lists, gap-fills and printed quizzes."""

import pytest

TABOO = {"Beach": "sand, sea, sun", "Pizza": "oven, slice, Italy", "Doctor": "nurse, ill, pill"}
TABOO |= {"Guitar": "rock, play, band", "Winter": "cold, snow, ice", "Chess": "king, pawn, board"}
AUTHORS = ["Arthur C. Clarke", "C. S. Lewis", "A. A. Milne", "Mary Shelley"]
GRID = [["Brushing teeth", "Walking a dog", "Skating"], ["Making pizza", "Riding a horse", "Rowing"]]
GRID += [["Skiing", "Juggling", "Fishing"]]


def test_a_list_of_clues_becomes_plain_text(attempt, write):
    outcome = attempt(write("taboo.txt", "".join(f"{word}: {clues}\n" for word, clues in TABOO.items())))
    assert dict(outcome.cured(0).values("text", "notes")) == dict(outcome.cured(1).values("answer", "prompt")) == TABOO


def test_no_cure_cuts_a_bracket_in_two(attempt, write):
    outcome = attempt(write("taboo.txt", "".join(f"{word} ({clues})\n" for word, clues in TABOO.items())))
    assert outcome.rules == ["line-pattern"]
    assert dict(outcome.cured().values("prompt", "answer")) == TABOO


def quiz(gap):
    choices = gap.join(f"{letter}. {name}" for letter, name in zip("ABCD", AUTHORS, strict=True))
    others = "".join(
        f"{n}. What is {n} and 1?\nA. 9{gap}B. {n + 1}{gap}C. 8{gap}D. 7\nAnswer: B\n\n" for n in (1, 2, 3)
    )
    return f"{others}4. Who wrote Childhood's End?\n{choices}\nAnswer: A\n"


@pytest.mark.parametrize("gap", ["   ", "\t"])
def test_initials_among_choices_on_one_line(attempt, write, gap):
    outcome = attempt(write("quiz.txt", quiz(gap)))
    assert (outcome.rules, outcome.values("choices", "answer")[-1]) == ([], (AUTHORS, AUTHORS[0]))


def test_without_wide_gaps_such_a_question_is_reported(attempt, write):
    outcome = attempt(write("quiz.txt", quiz(" ")))
    assert (outcome.rules, len(outcome.cards)) == (["bad-row"], 3)


def test_the_cue_of_a_gap_is_not_lost_in_silence(attempt, write):
    rows = "She ___ home.,go,goes\nI ___ him.,see,saw\nWe ___ tea.,have,had\n"
    outcome = attempt(write("gaps.csv", f"Question,Verb,Answer\n{rows}"))
    assert (outcome.rules, outcome.cured().rules) == (["unused-text"], [])
    assert outcome.cured().values("prompt")[0] == "She ___ home.\ngo"


def test_three_columns_may_be_pairs_or_a_grid_of_cards(attempt, write):
    outcome = attempt(write("grid.csv", "\n".join(map(",".join, GRID))))
    ways = [attempt("grid.csv", *flags) for flags in outcome.cures()]
    assert [text for row in GRID for text in row] in [way.values("text") for way in ways]
    assert [tuple(row[:2]) for row in GRID] in [way.values("prompt", "answer") for way in ways]


@pytest.mark.parametrize("heading", ["Film", "Song"])
def test_a_heading_in_the_singular(attempt, write, heading):
    outcome = attempt(write("list.csv", f"{heading}\nJaws\nCasablanca\nAlien\nGrease\n"))
    assert outcome.rules == ["line-pattern"] and heading not in outcome.cured().values("text")


def test_italics_inside_a_question_would_print(attempt, write):
    assert attempt(write("quiz.csv", "Question,Answer\nWho wrote *The Hobbit*?,Tolkien\n")).rules == ["markup"]

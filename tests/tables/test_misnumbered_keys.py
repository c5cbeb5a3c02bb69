"""A list of answers whose numbers are not those of its questions."""

import pytest

PAIRS = [
    ("Which bird cannot fly?", "Emu"),
    ("Which tool cuts wood?", "Saw"),
    ("What was the final score?", "4-2"),
    ("Wann ist der Tag der Einheit?", "3. Oktober"),
    ("Which metal rusts?", "Iron"),
    ("Which planet is red?", "Mars"),
]


@pytest.fixture
def quiz(attempt, write):
    def imported(of_questions, of_answers, title=""):
        """Each line's number is a character: a digit, a bullet or a space."""
        parts = (
            "".join(
                f"{sign}{'.' * sign.isdecimal()} {pair[side]}\n".lstrip()
                for sign, pair in zip(signs, PAIRS, strict=False)
            )
            for side, signs in enumerate((of_questions, of_answers))
        )
        return attempt(write("quiz.txt", title + "\nANSWERS\n".join(parts)))

    return imported


@pytest.mark.parametrize(
    "numbers",
    [
        ("111111", "123456"),
        ("123456", "111111"),
        ("------", "123456"),
        ("      ", "111111"),
        ("      ", "123456"),
        ("      ", "      "),
    ],
)
def test_a_list_without_numbers_of_its_own_is_taken_in_order(quiz, numbers):
    outcome = quiz(*numbers)
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


@pytest.mark.parametrize("other", ["123345", "123356", "123123"])
@pytest.mark.parametrize("side", [1, -1])
def test_numbers_that_disagree_are_passed_over_with_a_warning(quiz, other, side):
    outcome = quiz(*("123456", other)[::side])
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, ["guessed-columns"])
    assert outcome.cured().rules == []


@pytest.mark.parametrize("sign", [". ", ": ", " - "])
def test_a_key_in_another_order_goes_by_its_numbers(attempt, write, sign):
    questions = [f"{at}. {question}" for at, (question, _) in enumerate(PAIRS, 1)]
    key = [f"{at}{sign}{answer}" for at, (_, answer) in enumerate(PAIRS, 1)][::-1]
    outcome = attempt(write("quiz.txt", "\n".join([*questions, "", "Answers", *key])))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_bare_words_below_numbered_questions_may_be_a_word_bank(attempt, write):
    lines = ["1. Who barks?", "2. Who moos?", "3. Who purrs?", "", "Answers", "Cow", "101 cats", "Dog"]
    assert "taken in their order" in attempt(write("quiz.txt", "\n".join(lines))).problems[0]["message"]


def test_dates_keep_their_numbers(attempt, write):
    dates = ["3. Oktober", "24. Dezember", "1. Mai"]
    questions = ["Wann ist der Tag der Einheit?", "Wann ist Heiligabend?", "Wann ist der Tag der Arbeit?"]
    assert attempt(write("quiz.txt", "\n".join([*questions, "", "Antworten", *dates]))).values("answer") == dates


@pytest.mark.parametrize("title", ["", "QUESTIONS\n"])
@pytest.mark.parametrize("numbers", [("123456", "12"), ("------", "--"), ("      ", "  ")])
def test_a_key_that_was_only_begun_does_not_pass_for_cards(quiz, title, numbers):
    outcome = quiz(*numbers, title)
    assert 'the lines below "ANSWERS" became cards' in outcome.problems[0]["message"]
    assert outcome.cured().rules == []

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


@pytest.mark.parametrize("other", ["111111", "------", "      "])
@pytest.mark.parametrize("side", [1, -1])
def test_a_list_without_numbers_of_its_own_is_taken_in_order(quiz, other, side):
    outcome = quiz(*("123456", other)[::side])
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


@pytest.mark.parametrize("other", ["123345", "123356", "123123"])
@pytest.mark.parametrize("side", [1, -1])
def test_numbers_that_disagree_are_passed_over_with_a_warning(quiz, other, side):
    outcome = quiz(*("123456", other)[::side])
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, ["guessed-columns"])
    assert outcome.cured().rules == []


def test_a_key_in_another_order_goes_by_its_numbers(quiz):
    assert quiz("123456", "213456").values("answer")[:3] == ["Saw", "Emu", "4-2"]


@pytest.mark.parametrize("title", ["", "QUESTIONS\n"])
@pytest.mark.parametrize("numbers", [("123456", "12"), ("------", "--"), ("      ", "  ")])
def test_a_key_that_was_only_begun_does_not_pass_for_cards(quiz, title, numbers):
    outcome = quiz(*numbers, title)
    assert 'the lines below "ANSWERS" became cards' in outcome.problems[0]["message"]
    assert outcome.cured().rules == []

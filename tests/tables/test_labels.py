"""Typed quizzes whose labels and choices stand as a small program of their maker's wanted them."""

import pytest

from tests.tables.test_leftovers import QUIZ

KEYS = ("prompt", "choices", "answer")
PAIRS = [(prompt, answer) for prompt, _, answer in QUIZ]


@pytest.mark.parametrize("sign", ["=", " = "])
def test_labels_with_an_equals_sign(attempt, write, sign):
    blocks = (
        [("topic", "Nature"), ("Q", prompt), *zip("ABCD", choices, strict=True), ("ANS", "abcd"[choices.index(answer)])]
        for prompt, choices, answer in QUIZ
    )
    text = "---\n".join("".join(f"{key}{sign}{value}\n" for key, value in block) for block in blocks)
    outcome = attempt(write("quiz.txt", text))
    assert (outcome.values(*KEYS), outcome.values("tags"), outcome.rules) == (QUIZ, [["Nature"]] * len(QUIZ), [])


def test_labels_in_angle_brackets(attempt, write):
    outcome = attempt(write("quiz.txt", "".join(f"<Riddle>{q}\n<Answer>{a}\n" for q, a in PAIRS)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_choices_below_the_answer(attempt, write):
    text = "\n".join(f"Question: {q}\nAnswer: {a}\n{';'.join(choices)}\n" for q, choices, a in QUIZ)
    outcome = attempt(write("quiz.txt", text))
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ, [])


def test_short_replies_among_those_that_run_on(attempt, write):
    pairs = [(prompt, f"The {answer}.") for prompt, answer in PAIRS[:2]]
    pairs += [(prompt, f'"{answer}" is what most of the books say\nand we agree.') for prompt, answer in PAIRS[2:4]]
    outcome = attempt(write("quiz.txt", "\n\n".join(map("\n".join, pairs))))
    assert outcome.values("prompt", "answer") == [(prompt, answer.replace("\n", " ")) for prompt, answer in pairs]


def test_a_remark_below_a_long_answer_is_reported(attempt, write):
    pairs = [(prompt, f"Most books say that it is the {answer}") for prompt, answer in PAIRS]
    blocks = [f"{n}. {prompt}\nAnswer: {answer}\n" for n, (prompt, answer) in enumerate(pairs, 1)]
    outcome = attempt(write("quiz.txt", "".join([*blocks[:3], "Sent in by Ann\n", *blocks[3:]])))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (pairs, ["bad-row"])


def test_a_sentence_about_the_answer_is_no_line_of_choices(attempt, write):
    text = "\n".join(f"Question: {q}\nAnswer: {a}\n{a}, as we all know, is in the book\n" for q, a in PAIRS)
    outcome = attempt(write("quiz.txt", text))
    assert (any(outcome.values("choices")), outcome.rules) == (False, ["line-pattern"])


def test_a_star_among_dashes(attempt, write):
    blocks = (
        [f"Question: {q}", *(f"{'*' if text == a else '-'} {text}" for text in choices)] for q, choices, a in QUIZ
    )
    outcome = attempt(write("quiz.txt", "\n\n".join(map("\n".join, blocks))))
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ, [])

"""Vocabularies, riddles and quizzes as learners and small programs keep them."""

import json
import random

import pytest

from tests.tables.test_forms_and_exports import PAIRS, QUIZ, WHOLE, turned, whole
from tests.tables.test_leftovers import table

ENGLISH = """house window bridge butter cheese chair kitchen garden weather thunder shadow mirror finger shoulder
    brother daughter winter summer flower forest mountain river island knife spoon bottle letter wheel horse sheep"""
FINNISH = """talo ikkuna silta voi juusto tuoli keittio puutarha saa ukkonen varjo peili sormi olkapaa
    veli tytar talvi kesa kukka metsa vuori joki saari veitsi lusikka pullo kirje pyora hevonen lammas"""
WORDS = list(zip(ENGLISH.split(), FINNISH.split(), strict=True))


def test_two_languages_on_alternate_lines_are_pointed_out(attempt, write):
    outcome = attempt(write("words.txt", "".join(f"{one}\n{other}\n" for one, other in WORDS)))
    assert '"house" and "talo" take turns' in outcome.problems[0]["message"]
    cured = attempt(write("words.txt", "".join(f"{one}\n{other}\n\n" for one, other in WORDS)))
    assert cured.values("prompt", "answer") == WORDS


@pytest.mark.parametrize("seed", range(5))
def test_the_same_words_in_any_other_order_are_a_list(attempt, write, seed):
    words = random.Random(seed).sample([word for pair in WORDS for word in pair], 2 * len(WORDS))
    assert attempt(write("words.txt", "\n".join(words))).rules == []


@pytest.mark.parametrize(("below_word", "above_rule"), [("\n\n", "\n"), ("\n", "\n\n")])
def test_words_with_clues_between_rules(attempt, write, below_word, above_rule):
    words = ENGLISH.split()
    cards = [words[at].upper() + below_word + "\n".join(words[at + 1 : at + 5]) for at in range(0, 30, 5)]
    outcome = attempt(write("taboo.txt", f"{above_rule}-----\n\n".join(cards)))
    assert (outcome.values("text"), outcome.rules) == ([word.upper() for word in words[::5]], ["unused-text"])


def test_a_translation_in_another_script_beside_its_part_of_speech(attempt, write):
    pairs = [
        ("cat", "кошка"),
        ("run", "бежать"),
        ("dog", "собака"),
        ("eat", "есть"),
        ("fox", "лиса"),
        ("see", "видеть"),
    ]
    outcome = attempt(write("words.tsv", table(*((*pair, ("noun", "verb")[at % 2]) for at, pair in enumerate(pairs)))))
    assert outcome.values("prompt", "answer") == pairs


def test_a_remark_above_nothing_but_questions_is_pointed_out(attempt, write):
    remark = "Ask the person on your left, and write down what they tell you."
    outcome = attempt(write("ask.txt", "\n".join([remark, *(question for question, _ in PAIRS)])))
    assert outcome.rules == ["line-pattern"]
    assert attempt(write("ask.txt", "\n".join(["Name a red fruit.", *(each for each, _ in PAIRS)]))).rules == []


def test_a_count_above_each_labelled_question_is_no_part_of_an_answer(attempt, write):
    text = "".join(f"Kortti {at}\nQuestion:\n{q}\nAnswer:\n{a}\n" for at, (q, a) in enumerate(PAIRS, 1))
    outcome = attempt(write("cards.txt", text))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_a_subject_above_each_question_is_its_tag(attempt, write):
    text = "".join(f"Nature\n{q}\na) {right}\nb) {wrong}\nAnswer: a\n\n" for q, right, wrong, *_ in QUIZ)
    outcome = attempt(write("quiz.txt", text))
    assert (outcome.values("prompt", "answer", "tags"), outcome.rules) == ([(*pair, ["Nature"]) for pair in PAIRS], [])


def lettered(form, between):
    for at, (question, *choices) in enumerate(QUIZ):
        offered = (form.format(*pair) for pair in zip("ABCD", turned(at, choices), strict=True))
        yield question, between.join(offered), "ADCB"[at % 4]


def test_bare_letters_above_their_choices(attempt, write):
    text = "".join("{}\n{}\nAnswer: {}\n\n".format(*row) for row in lettered("{}\n{}", "\n"))
    outcome = attempt(write("quiz.txt", text))
    assert (whole(outcome), outcome.rules) == (WHOLE, [])


def test_a_colon_with_no_space_after_each_letter(attempt, write):
    outcome = attempt(write("quiz.tsv", table(("Question", "Options", "Answer"), *lettered("{}:{}", "|"))))
    assert (whole(outcome), outcome.rules) == (WHOLE, [])


def test_ratios_keep_their_letters(attempt, write):
    rows = [("Question", "Options", "Answer"), ("What is a to b?", "a:b|b:a", "a:b"), ("And b to a?", "a:b|b:a", "b:a")]
    assert attempt(write("quiz.tsv", table(*rows))).values("answer") == ["a:b", "b:a"]


@pytest.mark.parametrize("lead", ["", "questions = "])
def test_numbers_as_the_keys_of_a_script(attempt, write, lead):
    pairs = [*PAIRS, ("When is tea, at 4: or 5:30?", "{5: 30}")]
    records = "".join(f"  {at} : {{'question': '{q}', 'answer': '{a}'}},\n" for at, (q, a) in enumerate(pairs))
    assert attempt(write("quiz.txt", f"{lead}{{\n{records}}}\n")).values("prompt", "answer") == pairs


STORIES = [
    (
        "Late",
        "A man misses his train, and is glad of it.",
        "The bridge ahead was shut, so it stood there all night. " * 3,
    ),
    (
        "Wet",
        "A woman walks in the rain, and her hair stays dry.",
        "She has shaved her head for a bet with her son. " * 3,
    ),
    (
        "Dark",
        "A boy reads in a room without any light.",
        "He is blind, and feels the dots of his book one by one. " * 3,
    ),
]


@pytest.mark.parametrize("order", [1, -1])
def test_a_riddle_beside_a_picture_is_not_lost_in_silence(attempt, write, order):
    keys = ("title", "description", "solution")
    records = [dict([*zip(keys, story, strict=True)][::order], image="missing.png") for story in STORIES]
    outcome = attempt(write("riddles.json", json.dumps(records)))
    doubts = [problem for problem in outcome.problems if '"description"' in problem["message"]]
    assert outcome._replace(problems=doubts).cured().values("prompt") == [story[1] for story in STORIES]


def test_the_question_in_the_language_of_the_answer(attempt, write):
    records = [{"de": f"Was ist {a}?", "en": q, "ans_en": a} for q, a in PAIRS]
    assert attempt(write("quiz.json", json.dumps(records))).values("prompt", "answer") == PAIRS


def test_words_with_clues_that_are_underlined(attempt, write):
    words = ENGLISH.split()
    cards = [f"{words[at].upper()}\n-----\n" + "\n".join(words[at + 1 : at + 5]) for at in range(0, 30, 5)]
    assert attempt(write("taboo.txt", "\n\n".join(cards))).values("text") == [word.upper() for word in words[::5]]


def answered(form):
    questions = enumerate(lettered("{}) {}", "\n"), 1)
    return "".join(f"{at}. {question}\n{choices}\n{form.format(key)}\n\n" for at, (question, choices, key) in questions)


REASON = "No other one does that, as we all know."


@pytest.mark.parametrize("form", ["Answer: {} - %s", "**Correct: {}** -- %s", "Answer: {}. %s", "**Answer:** {} (%s)"])
def test_a_letter_and_then_why(attempt, write, form):
    outcome = attempt(write("quiz.md", answered(form % REASON)))
    assert (whole(outcome), set(outcome.values("explanation")), outcome.rules) == (WHOLE, {REASON}, [])


@pytest.mark.parametrize(
    "line",
    [
        "A - The Gull, as it is too heavy.",
        "A - The answer is Gull, of course.",
        "A - C",
        "A (it walks) and C (so does this)",
        "B. B. Wren - it is too small.",
    ],
)
def test_a_letter_whose_words_name_another_choice_is_not_trusted(attempt, write, line):
    text = answered(f"Answer: {{}} - {REASON}").replace(f"A - {REASON}", line, 1).replace("D) Wren", "D) B. B. Wren")
    outcome = attempt(write("quiz.md", text))
    assert (whole(outcome), outcome.rules) == (WHOLE[1:], ["bad-row"])


def test_a_fold_with_attributes(attempt, write):
    fold = "<details markdown=1><summary markdown='span'>Answer</summary>\n  Correct answer: {}\n</details>"
    outcome = attempt(write("quiz.md", answered(fold)))
    assert (whole(outcome), outcome.rules) == (WHOLE, [])


@pytest.mark.parametrize("form", ["{}\n(Respuesta): {}\n", "[Q]: {}\n{}\n", "[Question]: {}\n[Answer]: {}\n\n"])
def test_a_label_in_brackets_before_its_colon(attempt, write, form):
    outcome = attempt(write("quiz.txt", "".join(form.format(*pair) for pair in PAIRS)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_an_unknown_one_is_pointed_out(attempt, write):
    text = "".join("{}\n(Atsakymas): {}\n".format(*pair) for pair in PAIRS)
    assert attempt(write("quiz.txt", text)).rules == ["line-pattern"]


def test_choices_in_a_lone_record_or_with_a_longer_mark(attempt, write):
    packed = [
        {"question": q, "options": [{f"option{at}": text for at, text in enumerate(each, 1)}], "answer": each[0]}
        for q, *each in QUIZ
    ]
    marked = [
        {"question": q, "replies": [{"text": text, "isRightReply": text == each[0]} for text in each]}
        for q, *each in QUIZ
    ]
    for records in (packed, marked):
        assert whole(attempt(write("quiz.json", json.dumps(records)))) == WHOLE


@pytest.mark.parametrize(("name", "rules"), [("", []), ("x.png", ["guessed-columns"])])
def test_two_columns_for_a_picture_stop_no_import(attempt, write, name, rules):
    rows = [("Question", "Answer", "Image", "Photo"), *((*pair, name, name) for pair in PAIRS)]
    outcome = attempt(write("quiz.tsv", table(*rows)))
    assert outcome.values("prompt", "answer") == PAIRS
    assert [rule for rule in outcome.rules if rule != "lost-media"] == rules
    assert not rules or outcome.cured().rules == ["lost-media"]


def test_a_chats_mark_of_its_source_is_pointed_out(attempt, write):
    rows = [("Question", "Answer"), *PAIRS, ("Which insect makes honey? [cite: 7]", "Bee")]
    assert attempt(write("quiz.tsv", table(*rows))).rules == ["markup"]

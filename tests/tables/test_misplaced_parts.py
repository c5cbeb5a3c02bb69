"""A part of a card that stands where another is expected is read rightly, or named."""

import json

import pytest

from tests.tables.test_host_notes import KEYS
from tests.tables.test_leftovers import QUIZ, table
from tests.tables.test_shared_sheets import told
from tests.tables.test_unknown_shapes import PAIRS

RIDDLES = [
    ("I have a neck, but no head.\nI wear a cap, but not in bed.\nWhat am I?", "A bottle"),
    ("I run all day, and never walk.\nWhat am I?", "A river"),
    ("I grow all winter, pointing down.\nIn spring, I leave the town.\nI drip, and go.\nWho am I?", "An icicle"),
]
DARES = ["Hop on one leg.", "Sing a song.", "Draw a cat.", "Tell a joke.", "Bark twice.", "Spin around."]
DARES += ["Wink at a friend.", "Hum a tune.", "Count to ten in French."]


@pytest.mark.parametrize(("gap", "between"), [("\n", "\n\n"), ("\n\n", "\n\n"), ("\n\n", "\n-----\n")])
def test_riddles_in_verse_with_the_answer_below(attempt, write, gap, between):
    outcome = attempt(write("riddles.txt", between.join(map(gap.join, RIDDLES))))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (RIDDLES, [])


def test_a_riddle_that_lacks_its_answer_is_reported(attempt, write):
    blocks = [*map("\n".join, RIDDLES * 2)]
    blocks[1] = RIDDLES[1][0]
    outcome = attempt(write("riddles.txt", "\n\n".join(blocks)))
    assert (len(outcome.cards), told(outcome)) == (5, [("bad-row", 6)])


def test_an_answer_that_explains_yields_to_the_number_of_the_right_choice(attempt, write):
    records = [
        {
            "question": q,
            "options": each,
            "correctIndex": each.index(a),
            "answer": f"It is {a}, as all children know.",
        }
        for q, each, a in QUIZ
    ]
    outcome = attempt(write("quiz.json", json.dumps(records)), "--answers", "from-0")
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ, [])
    assert outcome.values("explanation") == [each["answer"] for each in records]


def test_choices_that_are_only_the_letters_of_the_answers_beside_them(attempt, write):
    records = [{"question": q, "choices": [*"ABCD"], "answers": each, "correct": a} for q, each, a in QUIZ]
    assert attempt(write("quiz.json", json.dumps(records))).values(*KEYS) == QUIZ


def test_a_column_that_only_numbers_the_questions_is_their_id(attempt, write):
    rows = [(f"Q{number}", *pair) for number, pair in enumerate(PAIRS, 1)]
    outcome = attempt(write("a.tsv", table(("Question", "Wording", "Answer"), *rows)))
    assert outcome.values("id", "prompt", "answer") == rows


def test_a_choice_that_is_only_its_label_spoils_its_row(attempt, write):
    rows = [(q, *(f"({n}) {c}" for n, c in enumerate(each, 1)), a) for q, each, a in QUIZ]
    rows[1] = (rows[1][0], "(1)", "(2)", "(3)", "(4) Emu", "(4) Emu")
    assert told(attempt(write("a.tsv", table(("Question", *"ABCD", "Answer"), *rows)))) == [("bad-row", 3)]


def test_the_end_of_a_question_among_its_choices_is_named(attempt, write):
    rows = [(prompt, answer, "Eel", answer) for prompt, answer in PAIRS]
    rows.insert(2, ("Which bird is it", "the tall one?,Emu", "Owl", "Owl"))
    assert told(attempt(write("a.tsv", table(("Question", "A", "B", "Answer"), *rows)))) == [("line-pattern", 4)]


def test_a_title_of_two_lines_is_named(attempt, write):
    outcome = attempt(write("dares.txt", "\n".join(["🎉 Friday at ours", "🔹 For a start (gentle ones)", *DARES])))
    assert told(outcome) == [("line-pattern", 1), ("line-pattern", 2)]
    assert attempt(write("dares.txt", "\n".join(["🎉 Dance for a minute.", *DARES]))).rules == []


def test_a_word_that_comes_back_every_few_lines_is_named(attempt, write):
    lines = ["it", "good day", "buon giorno", "it", "thank you", "grazie", "es", "see you", "hasta luego"]
    lines += ["es", "good luck", "buena suerte", "it", "of course", "certo"]
    assert attempt(write("phrases.txt", "\n".join(lines))).rules == ["line-pattern"]


def test_a_single_question_above_its_answer_is_not_two_cards_in_silence(attempt, write):
    assert attempt(write("one.txt", "\n".join(PAIRS[0]))).rules == ["line-pattern"]
    assert attempt(write("one.txt", "Q: {}\nAnswer: {}".format(*PAIRS[0]))).values("prompt", "answer") == PAIRS[:1]


@pytest.mark.parametrize("form", ["[{}]", "«{}»"])
def test_a_sign_on_just_the_right_choice_is_named(attempt, write, form):
    rows = [(q, *(form.format(c) if c == a else c for c in each), a) for q, each, a in QUIZ]
    outcome = attempt(write("a.tsv", table(("Question", *"ABCD", "Answer"), *rows)))
    assert "gives the right choice away" in outcome.problems[0]["message"]


@pytest.mark.parametrize(
    ("text", "rules"),
    [(r"\frac{5}{2}", ["markup"]), ("$x^2$", ["markup"]), ("90ï¿½", ["markup"]), ("K\ufffdse", ["markup"])]
    + [(text, ["markup"]) for text in ("Boles?aw Prus", "In ?ód?", "??? ???????")]
    + [(text, []) for text in ("Guess Who? by Hasbro", "2 + ? = 5", "Really??", "tube.example/watch?v=1")]
    + [(text, []) for text in ("$5 or $10", "$__ + $5", "US$ 5_000", r"C:\Users", "Ke$ha and A$AP")],
)
def test_formulas_and_lost_letters_are_named(attempt, write, text, rules):
    assert attempt(write("a.tsv", table(("Question", "Answer"), *PAIRS, ("What is it?", text)))).rules == rules


def test_questions_below_several_levels_of_named_categories(attempt, write):
    records = [{"question": prompt, "answer": answer} for prompt, answer in PAIRS]
    root = {"categories": {"art": {"name": "Art", "parts": {"old": {"name": "Old art", "questions": records}}}}}
    outcome = attempt(write("quiz.json", json.dumps(root)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_the_date_on_which_a_question_was_added_is_not_its_answer(attempt, write):
    records = [{"text": prompt, "addedDate": f"2026-09-1{day}"} for day, (prompt, _) in enumerate(PAIRS)]
    assert attempt(write("a.json", json.dumps(records))).cards == [{"text": prompt} for prompt, _ in PAIRS]


def test_a_vocabulary_of_mostly_numerals_keeps_both_sides(attempt, write):
    pairs = [("today", "hoy"), ("night", "noche"), ("4", "cuatro"), ("11", "once"), ("20", "veinte"), ("90", "noventa")]
    assert attempt(write("a.txt", "\n".join(map("=".join, pairs)))).values("prompt", "answer") == pairs


def test_an_empty_box_may_hold_an_underscore(attempt, write):
    blocks = ([q, *(f"- [{'x' if c == a else '_'}] {c}" for c in each)] for q, each, a in QUIZ)
    assert attempt(write("quiz.md", "\n\n".join(map("\n".join, blocks)))).values(*KEYS) == QUIZ


def test_verses_keep_neither_brackets_nor_a_heading(attempt, write):
    bracketed = "\n\n".join(f"{verse}\n({answer})" for verse, answer in RIDDLES)
    assert attempt(write("riddles.txt", bracketed)).values("prompt", "answer") == RIDDLES
    headed = "Round 1: Around the house\n" + "\n\n".join(map("\n".join, RIDDLES))
    assert "Round 1" not in str([card.get("prompt") for card in attempt(write("riddles.txt", headed)).cards or ()])
    unmarked = "Kitchen riddles\n" + "\n\n".join(map("\n".join, RIDDLES))
    assert told(attempt(write("riddles.txt", unmarked))) == [("line-pattern", 1)]


def test_the_letter_of_a_group_is_not_taken_for_the_answer(attempt, write):
    records = [{"grp": "A", "question": q, "options": each, "xy": ["abcd"[each.index(a)]]} for q, each, a in QUIZ]
    assert attempt(write("quiz.json", json.dumps(records))).values(*KEYS) == QUIZ
    records = [{"grp": "A", "question": q, "options": each} for q, each, _ in QUIZ]
    assert attempt(write("quiz.json", json.dumps(records))).rules == ["guessed-columns"]


def test_choices_as_pairs_of_a_text_and_a_flag(attempt, write):
    records = [{"question": q, "answers": [[c, c == a] for c in each]} for q, each, a in QUIZ]
    assert attempt(write("quiz.json", json.dumps(records))).values(*KEYS) == QUIZ


def test_questions_and_answers_that_take_turns_down_one_column(attempt, write):
    outcome = attempt(write("quiz.csv", "\n".join(text for pair in PAIRS for text in pair)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])
    truths_and_dares = [text for (truth, _), dare in zip(PAIRS, DARES, strict=False) for text in (truth, dare)]
    assert attempt(write("mixed.csv", "\n".join(truths_and_dares))).values("text") == truths_and_dares


@pytest.mark.parametrize("text", ["Which bird is it?\nEmu\n1+1\n2", "1 Which bird is it?\n2 Who wrote Emma?"])
def test_a_very_short_file_is_checked_too(attempt, write, text):
    assert attempt(write("a.txt", text)).rules == ["line-pattern"]


@pytest.mark.parametrize("row", [(". Which bird is it?", "Emu"), ("Which bird is it?", "Emu (easy)")])
def test_a_stray_sign_or_a_level_on_one_card_is_named(attempt, write, row):
    assert told(attempt(write("a.tsv", table(("Question", "Answer"), row, *PAIRS)))) == [("line-pattern", 2)]

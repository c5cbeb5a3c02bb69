"""One quiz gives the same cards, however its headings, numbers and separators are written."""

import json

import pytest

from tests.tables.test_records import VOCABULARY
from tests.tables.test_typed import PAIRS, QUIZ, typed

WHOLE = ("prompt", "choices", "answer")


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("respostaCorreta", "respostasIncorretas"), ("Richtige Antworten", "falsche_Optionen"), ("ans", "wrongResponses")],
)
def test_a_heading_is_read_word_by_word(attempt, write, right, wrong):
    records = [{"question": q, right: a, wrong: [text for text in each if text != a]} for q, each, a in QUIZ]
    outcome = attempt(write("quiz.json", json.dumps(records)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])
    assert list(map(sorted, outcome.values("choices"))) == [sorted(choices) for _, choices, _ in QUIZ]


@pytest.mark.parametrize(
    ("name", "top", "form"),
    [
        ("quiz.csv", "question,correct,responseA,responseB,responseC\n", "{q},{l},{0},{1},{2}\n"),
        ("quiz.csv", "Question,Choices,Answer\n", "{q},{0}~{1}~{2},{a}\n"),
        ("quiz.csv", "", "{q}#{0}, {1}, {2}#{a}\n"),
        ("quiz.csv", "Question,A,B,C,Answer\n", "{n}\ufe0f\u20e3 {q},{0},{1},{2},{a}\n"),
        ("quiz.csv", "Question,A,B,C,Answer\n", "Вопрос №{n} из 4: {q},{0},{1},{2},{a}\n"),
        ("quiz.txt", "", "{q}\n\na.\n{0}\n\nb.\n{1}\n\nc.\n{2}\n\nAnswer: {l}\n\n"),
        ("quiz.txt", "", "{q}\nA) {0}\nB) {1}\nC) {2}\nRichtige Antworten: {l}\n\n"),
        ("quiz.md", "", "{n}.  题目：{q}\n    *   A、{0}\n    *   B、{1}\n    *   C、{2}\n    答案：{l}\n"),
        ("quiz.txt", "", "{q};A){0} B){1} C){2};{l}\n"),
        ("quiz.txt", "# Our quiz\n# question|a|b|c|answer\n\n", "{q}|{0}|{1}|{2}|{a}\n"),
        ("quiz.txt", "", "{l}\n{q}\n\nA: {0}\nB: {1}\nC: {2}\n\n"),
        ("quiz.txt", "", "{q}\nA. {0}\nB. {1}\nC. {2}\n{l}\n10\n"),
        ("quiz.txt", "", "?{q}\n{0}\n{1}\n{2}\n{a}\n"),
        ("quiz.csv", "Question,A,B,C,Answer\n", "{q},{0},{1},{2},答案：{l}\n"),
        ("quiz.txt", "", "{q} | A. {0} | B. {1} | C. {2} | {l}\n"),
        ("quiz.txt", "", "{q} | A. {0} | B. {1} | C. {2}\nAnswer: {l}\n"),
        ("quiz.txt", "", "{q}\tA. {0}\tB. {1}\tC. {2}\t{a}\n"),
        ("quiz.txt", "", "{q} | A. {0} | B. {1} | C. {2} | {l} | Easy\n"),
        ("quiz.csv", "Question,A,B,C,Answer\n", "[{n}/4] {q},{0},{1},{2},{a}\n"),
        ("quiz.csv", "question、options、answer\n", "{q}、{0}|{1}|{2}、{a}\n"),
    ],
)
def test_choices(attempt, write, name, top, form):
    outcome = attempt(write(name, top + typed(form)))
    assert (outcome.values(*WHOLE), outcome.rules) == (QUIZ, [])


@pytest.mark.parametrize(
    "form",
    [
        "{q}, {a}\n",
        "{q}-{a}\n",
        "* {q}\n{a}\n",
        "{q}\n* {a}\n",
        "{q}{a}\n",
        "{q}>{a}\n",
        "Q: {q}\nA: {a}\nSeen: today\n\n",
    ],
)
def test_open_questions(attempt, write, form):
    outcome = attempt(write("quiz.txt", typed(form)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_answers_may_be_the_keys(attempt, write):
    assert attempt(write("quiz.json", json.dumps({a: q for q, a in PAIRS}))).values("prompt", "answer") == PAIRS


def test_long_keys_are_questions_though_they_dont_ask(attempt, write):
    pairs = [(f"The number that comes after {number}", str(number + 1)) for number in range(10)]
    assert attempt(write("quiz.json", json.dumps({"answers": dict(pairs)}))).values("prompt", "answer") == pairs


def test_an_answer_may_name_the_column_of_its_choice(attempt, write):
    rows = [("Which flies?", "Gull", "Emu", "left"), ("Which cuts?", "Comb", "Saw", "right")]
    records = [{"text": q, "left": {"label": a}, "right": {"label": b}, "answer": side} for q, a, b, side in rows]
    outcome = attempt(write("quiz.json", json.dumps(records)))
    assert outcome.values("choices", "answer") == [(["Gull", "Emu"], "Gull"), (["Comb", "Saw"], "Saw")]


def test_a_statement_may_repeat_its_answer_where_others_have_choices(attempt, write):
    text = typed("MC|{q}|{0};{1};{2}|{a}\n") + "TF|Owls can fly.|true|true\nTF|Cats can fly.|false|false\n"
    statements = [("Owls can fly.", None, "true"), ("Cats can fly.", None, "false")]
    assert attempt(write("quiz.txt", text)).values(*WHOLE) == QUIZ + statements


def test_rows_with_several_answers_dont_hide_that_the_others_have_letters(attempt, write):
    text = "Question,A,B,C,Answer\n" + typed("Again: {q},{0},{1},{2},A C\n") * 2 + typed("{q},{0},{1},{2},{l}\n")
    outcome = attempt(write("quiz.csv", text))
    assert (outcome.values(*WHOLE), outcome.rules) == (QUIZ, ["bad-row"] * 8)


def test_a_fold_holds_one_answer_whatever_is_in_it(attempt, write):
    form = "<details>\n<summary>{q}</summary>\n\n- **{a}**, as everybody knows by now\n\n1. Ask again.\n</details>\n\n"
    table = "<details><summary>Who eats what?</summary>\n\n| Who | What |\n|---|---|\n| Ox | Hay |\n</details>\n"
    outcome = attempt(write("quiz.md", typed(form) + table))
    assert outcome.values("prompt", "answer")[:4] == [
        (q, f"- {a}, as everybody knows by now\n1. Ask again.") for q, a in PAIRS
    ]
    assert [(problem["rule"], problem["line"]) for problem in outcome.problems] == [
        ("line-pattern", 1),
        ("markup", 33),
    ]


def test_difficulty_on_another_scale_costs_no_row(attempt, write):
    rows = (f"Question {letter}?,Yes {letter},{level}" for letter, level in zip("abcdefghi", "123412389", strict=True))
    outcome = attempt(write("quiz.csv", "\n".join(["Question,Answer,Difficulty", *rows])))
    assert (outcome.values("difficulty"), outcome.rules) == ([None] * 9, ["guessed-columns"])
    assert outcome.cured().values("tags")[-1] == ["9"]


@pytest.mark.parametrize(
    ("heading", "cell"),
    [("ImageName", "sign{n}"), ("image_url", "https://example.org/{n}"), ("Link", "https://example.org/{n}.png?s=2")],
)
def test_pictures_that_questions_point_to_are_not_lost_in_silence(attempt, write, heading, cell):
    outcome = attempt(
        write("quiz.csv", f"Question,A,B,C,Answer,{heading}\n" + typed("{q},{0},{1},{2},{a}," + cell + "\n"))
    )
    assert (outcome.values(*WHOLE), outcome.rules) == (QUIZ, ["lost-media"])
    assert outcome.cured().rules == []


@pytest.mark.parametrize(("top", "row"), [("German,Cornish\n", "{},{}\n"), ("", "7,{},{},NULL,Lesson one\n")])
def test_pairs(attempt, write, top, row):
    outcome = attempt(write("words.csv", top + "".join(row.format(*pair) for pair in VOCABULARY)))
    assert outcome.values("prompt", "answer") == VOCABULARY


@pytest.mark.parametrize("form", ["{0} or not;{0};{1};{2};{a}\n", "{0} or not;{0}|{1}|{2};{a}\n"])
def test_an_answer_among_its_choices_shows_a_quiz_that_has_no_question_marks(attempt, write, form):
    outcome = attempt(write("quiz.csv", typed(form)))
    assert outcome.values(*WHOLE) == [(f"{choices[0]} or not", choices, answer) for _, choices, answer in QUIZ]


def test_a_numbered_statement_is_no_answer_to_the_question_above(attempt, write):
    pairs = [PAIRS[0], ("The capital of Peru is", "Lima"), *PAIRS[1:]]
    outcome = attempt(write("quiz.txt", "".join(f"{n}. {q}\n- {a}\n" for n, (q, a) in enumerate(pairs, 1))))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (pairs, [])


def test_a_long_statement_among_answers_is_reported(attempt, write):
    statement = (
        "The capital of Peru, which lies on the coast and was founded in 1535, is\n- Lima\n- Ciudad de los Reyes\n"
    )
    outcome = attempt(write("quiz.txt", typed("{q}\n- {a}\n") + statement))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS[:-1], ["bad-row"])


def test_points_before_the_question_are_no_answers(attempt, write):
    rows = [(f"What is {n} times 7?", str(n * 7)) for n in (3, 9, 4, 8, 2, 6)]
    outcome = attempt(write("quiz.csv", "".join(f"Sums,{n % 2 + 1}00,{q},{a}\n" for n, (q, a) in enumerate(rows))))
    assert outcome.values("prompt", "answer") == rows


def test_an_explanation_after_the_key_is_no_question(attempt, write):
    form = "Mixed|Pick one of these, {n} points|{0}|{1}|{2}|{l}|It is {a}, as every child has known for many years\n"
    assert attempt(write("quiz.txt", typed(form))).values("prompt")[0] == "Pick one of these, 1 points"


def test_facts_about_a_card_are_no_choices(attempt, write):
    records = [
        {"front": word, "back": meaning, "spoken": f"{word}h", "sense": meaning, "known": False}
        for word, meaning in VOCABULARY
    ]
    assert attempt(write("words.json", json.dumps(records))).values(*WHOLE) == [(a, None, b) for a, b in VOCABULARY]


def test_a_column_in_another_script_translates_the_words(attempt, write):
    pairs = [("cat", "кошка"), ("dog", "собака"), ("ox", "вол")]
    outcome = attempt(write("words.csv", "word,description\n" + "".join(f"{a},{b}\n" for a, b in pairs)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (pairs, ["guessed-columns"])


def test_a_hyphen_on_every_line_parts_it(attempt, write):
    pairs = [*VOCABULARY, ("Eule", "owl"), ("Esel", "pack-donkey")]
    outcome = attempt(write("words.txt", "".join(f"{a}-{b}\n" for a, b in pairs)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (pairs, ["guessed-columns"])


@pytest.mark.parametrize(
    ("text", "what"),
    [
        ("Katze;cat\nHund;dog\n", "several parts"),
        ("Very Old Fairy Tale Characters\nWolf\nSnow Queen\nGiant\nPuss\nWitch\n", "looks like a heading"),
        ("goose\nbarn\nplough\nSay it with feeling:\ncomet\nkite\nOr whisper:\nmoon\nsun\n", "3 cards have none above"),
    ],
)
def test_a_list_that_may_be_something_else_is_pointed_out(attempt, write, text, what):
    assert what in attempt(write("words.txt", text)).problems[0]["message"]


def test_the_other_rows_show_whether_a_comma_parts_thousands(attempt, write):
    def choices(*cells):
        rows = (f"Question {name}?|{cell}|a\n" for name, cell in zip("xyz", cells, strict=True))
        return attempt(write("quiz.csv", "Question|Choices|Answer\n" + "".join(rows))).values("choices")[0]

    assert choices("80,443,8080", "Ox,Cat,Dog", "Red,Blue,Pink") == ["80", "443", "8080"]
    assert choices("1,000,20,30", "Ox,Cat,Dog", "Red,Blue,Pink") == ["1,000", "20", "30"]


@pytest.mark.parametrize(
    ("row", "what"), [("{q},{n}.{n} it is {a}\n", "a running number"), ('"{q}\nAnswer: {a}",{a}\n', "its own answer")]
)
def test_what_should_not_print_is_pointed_out_under_headings_too(attempt, write, row, what):
    outcome = attempt(write("quiz.csv", "Question,Answer\n" + typed(row)))
    assert what in outcome.problems[0]["message"]
    assert outcome.cured().rules == []


@pytest.mark.parametrize("headings", ["Term,Description", "Translation,Answer"])
def test_headings_of_two_sides(attempt, write, headings):
    outcome = attempt(write("words.csv", "\n".join([headings, *map(",".join, VOCABULARY)])))
    assert outcome.values("prompt", "answer") == VOCABULARY


def test_a_passage_before_a_series_of_choices_is_none_of_them(attempt, write):
    outcome = attempt(write("quiz.csv", "Question,Read,c1,c2,c3,Answer\n" + typed("{q},Text {n},{0},{1},{2},{l}\n")))
    assert outcome.values(*WHOLE) == QUIZ


def test_a_long_comment_between_rows_starts_a_round(attempt, write):
    rows = typed("{q}|{a}\n").splitlines()
    text = "\n".join(["# Farm", *rows[:2], "# --- what we see in the sky at night ---", *rows[2:]])
    assert attempt(write("quiz.txt", text)).values("tags") == [["Farm"]] * 2 + [["what we see in the sky at night"]] * 2


@pytest.mark.parametrize("headings", ["", "German,Example,English\n", "Word,Example,Translation\n"])
def test_a_cure_for_an_unused_column_keeps_the_guess_about_the_others(attempt, write, headings):
    rows = [(word, f"Ich sehe dort oft das Wort {word}", meaning) for word, meaning in VOCABULARY]
    rows = rows if headings else [(word, meaning, example) for word, example, meaning in rows]
    outcome = attempt(write("words.csv", headings + "\n".join(map(",".join, rows))))
    unused = outcome._replace(problems=[each for each in outcome.problems if each["rule"] == "unused-text"])
    for way in range(len(unused.cures())):
        assert unused.cured(way).values("answer") == [meaning for _, meaning in VOCABULARY]


@pytest.mark.parametrize(
    "pairs",
    [
        [("What is spoken in Brazil?", "Portuguese"), *PAIRS],
        [("Brazil", "Portuguese"), *VOCABULARY],
        [("Portuguese", "Brazil"), ("Spanish", "Peru"), ("Arabic", "Egypt")],
    ],
)
def test_a_language_may_be_on_the_first_card(attempt, write, pairs):
    assert attempt(write("quiz.csv", "\n".join(map(",".join, pairs)))).values("prompt", "answer") == pairs


@pytest.mark.parametrize("form", ["{} (Answer: {})\n", "{}? (Answer: {})\n"])
def test_an_answer_in_brackets_is_not_cut_at_its_colon(attempt, write, form):
    pairs = [("Which bird cannot fly", "Emu"), ("Which name is private", "_own"), ("Which has two words", "my_name")]
    outcome = attempt(write("quiz.txt", "".join(form.format(*pair) for pair in pairs)))
    assert outcome.values("prompt", "answer") == [(q + "?" * ("?" in form), a) for q, a in pairs]


def test_sums_may_have_a_space_after_the_comma(attempt, write):
    outcome = attempt(write("sums.csv", "1+2, 3\n4+4, 8\n9-2, 7\n"))
    assert outcome.values("prompt", "answer") == [("1+2", "3"), ("4+4", "8"), ("9-2", "7")]


def test_lines_that_take_turns_are_pointed_out(attempt, write):
    text = "".join(f"{word}\n{meaning}\n" for word, meaning in VOCABULARY)
    assert "take turns" in attempt(write("words.txt", text)).problems[0]["message"]
    text = "".join(f"{word}\n{meaning}\n\n" for word, meaning in VOCABULARY)
    assert attempt(write("words.txt", text)).values("prompt", "answer") == VOCABULARY


def test_a_lost_question_near_the_top_is_reported(attempt, write):
    outcome = attempt(write("quiz.txt", "Katze = cat\n# Which bird?\nHund = dog\nMaus = mouse\n"))
    assert (outcome.values("answer"), outcome.rules) == (["cat", "dog", "mouse"], ["bad-row"])


def test_a_tag_parts_no_line(attempt, write):
    outcome = attempt(write("words.txt", "<b>goose</b>\n<b>barn</b>\n<b>plough</b>\n"), "--markup", "convert")
    assert outcome.values("text") == ["goose", "barn", "plough"]

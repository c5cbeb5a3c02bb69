"""Files that were written for other quiz programs, and what those leave in them."""

import json

import pytest

from tests.tables.test_host_notes import KEYS
from tests.tables.test_leftovers import QUIZ, table
from tests.tables.test_unknown_shapes import PAIRS

WORDS = [(f"{letter}word", f"mot{letter}") for letter in "abcdefgxyz"]


@pytest.mark.parametrize("nothing", ["NULL", "nan", "\\N"])
def test_a_column_of_nothing_is_left_out(attempt, write, nothing):
    rows = [(prompt, nothing, nothing) for prompt, _ in PAIRS]
    outcome = attempt(write("a.tsv", table(("Front", "Back", "Image"), *rows)))
    assert (outcome.values("text"), outcome.rules) == ([prompt for prompt, _ in PAIRS], [])
    pairs = [("What marks a missing value?", nothing), *PAIRS]
    assert attempt(write("a.tsv", table(("Front", "Back"), *pairs))).values("prompt", "answer") == pairs


@pytest.mark.parametrize("form", ["(1 point) {}", "{} [2 marks]", "'{}'"])
def test_what_stands_around_every_question_is_taken_off(attempt, write, form):
    typed = [(form.format(prompt), answer) for prompt, answer in PAIRS]
    file = write("a.tsv", table(("Question", "Answer"), *typed))
    assert (attempt(file).values("prompt", "answer"), attempt(file).rules) == (PAIRS, [])
    assert attempt(file, "--markup", "keep").values("prompt", "answer") == typed


def test_quotations_keep_their_quotes(attempt, write):
    lines = [("'I shall return'", "A general"), ("'Eureka'", "A bather"), ("'Who is there?'", "A guard")]
    assert attempt(write("a.tsv", table(("Clue", "Answer"), *lines))).values("prompt", "answer") == lines


def test_a_tally_headed_correct_is_not_the_answer(attempt, write):
    records = [{"front": front, "back": back, "correct": 0} for front, back in WORDS]
    assert attempt(write("a.json", json.dumps(records))).values("prompt", "answer") == WORDS


def test_two_languages_beside_an_id_need_no_warning(attempt, write):
    rows = [(number, *pair) for number, pair in enumerate(WORDS, 7)]
    for first in ("id", "page"):
        outcome = attempt(write("a.tsv", table((first, "English", "French"), *rows)))
        assert (outcome.values("prompt", "answer"), outcome.rules) == (WORDS, [])


def test_a_first_letter_beside_each_clue(attempt, write):
    clues = [
        ("It lays the largest egg", "Ostrich"),
        ("It can learn to talk", "Parrot"),
        ("It is small and shy", "Quail"),
    ]
    outcome = attempt(write("a.tsv", table(*((answer[0], clue, answer) for clue, answer in clues))))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (clues, ["guessed-columns"])


def test_only_a_word_for_right_marks_a_choice(attempt, write):
    records = [{"q": q, "zz": [{"yy": c, "oikein": c == a} for c in choices]} for q, choices, a in QUIZ]
    assert attempt(write("a.json", json.dumps(records))).values(*KEYS) == QUIZ
    assert attempt(write("a.json", json.dumps(records).replace("oikein", "default"))).rules != []


@pytest.mark.parametrize("heading", ["Answer", "Choices"])
def test_choices_in_the_questions_cell_beside_a_worded_answer(attempt, write, heading):
    rows = [(f"{q} " + " ".join(f"{n}) {c}" for n, c in zip("ABCD", each, strict=False)), a) for q, each, a in QUIZ]
    outcome = attempt(write("a.tsv", table(("Question", heading), *rows)))
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ, [])


def test_a_letter_inside_the_answers_label(attempt, write):
    lines = []
    for prompt, choices, answer in QUIZ:
        lines += [f"Question: {prompt}", *(f"{n}  {text}" for n, text in zip("ABCD", choices, strict=False))]
        lines.append(f"Correct answer {'ABCD'[choices.index(answer)]}: {answer}")
    outcome = attempt(write("a.txt", "\n".join(lines)))
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ, [])


@pytest.mark.parametrize(("true", "false"), ["OX", "○×"])
def test_a_circle_and_a_cross_are_true_and_false(attempt, write, true, false):
    facts = [("Ice is cold.", true), ("Bats are blind.", false), ("Owls can fly.", true), ("Eels are birds.", false)]
    outcome = attempt(write("a.txt", "\n".join(f"[Question] {fact} ({verdict})" for fact, verdict in facts)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (facts, [])


def test_a_stand_in_for_a_player_is_no_separator(attempt, write):
    dares = [f"{{name}} must {dare}." for dare in ("hop twice", "sing a song", "tell a joke", "bow to all")]
    outcome = attempt(write("a.txt", "\n".join(dares)))
    assert (outcome.values("text"), outcome.rules) == (dares, [])


def test_a_bracket_that_ends_a_formula_is_no_level(attempt, write):
    assert attempt(write("a.tsv", table(("Question", "Answer"), ("What is its root?", "sqrt(2)"), *PAIRS))).rules == []


def test_quotes_around_single_words_stay(attempt, write):
    analogies = [(f"'{word}' is to 'small' as ___ is to 'cold'", "hot") for word in ("Big", "Large", "Huge")]
    assert attempt(write("a.tsv", table(("Question", "Answer"), *analogies))).values("prompt", "answer") == analogies


def test_a_label_on_every_other_line_is_no_heading(attempt, write):
    lines = [("Action", "Hop on one leg"), ("Song", "Yesterday"), ("Action", "Bark"), ("Song", "Help")] * 2
    cards = attempt(write("a.txt", "".join(f"{name}: {text} {n}\n" for n, (name, text) in enumerate(lines)))).cards
    assert [text in card["text"] for card, (_, text) in zip(cards, lines, strict=True)] == [True] * 8


def test_true_or_false_as_a_letter_before_the_explanation(attempt, write):
    facts = [(f"The number {n} can be divided by two.", "FT"[n % 2 == 0]) for n in range(10, 15)]
    outcome = attempt(write("a.tsv", table(*((*fact, f"Try it with {n} sweets") for n, fact in enumerate(facts)))))
    assert outcome.values("prompt", "answer") == facts


@pytest.mark.parametrize("form", ["{q}\n200\n{offered}\nAnswer: {a}", "200\n{q}\n{offered}\nAnswer: {a}"])
def test_a_count_at_the_top_and_points_beside_each_question(attempt, write, form):
    offers = ("\n".join(f"{n}) {text}" for n, text in zip("ABCD", each, strict=False)) for _, each, _ in QUIZ)
    blocks = [form.format(q=q, offered=offered, a=a) for (q, _, a), offered in zip(QUIZ, offers, strict=True)]
    outcome = attempt(write("a.txt", f"{len(QUIZ)}\n" + "\n\n".join(blocks)))
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ, [])


def test_statements_above_true_or_false(attempt, write):
    facts = [
        ("Ice is cold", "True"),
        ("Bats are blind", "False"),
        ("Owls can fly", "True"),
        ("Eels are birds", "False"),
    ]
    assert attempt(write("a.txt", "\n".join(map("\n".join, facts)))).values("prompt", "answer") == facts


def test_sentences_above_choices_of_which_one_comes_again(attempt, write):
    quiz = [
        (f"The word for number {n} is plain to see", choices, answer) for n, (_, choices, answer) in enumerate(QUIZ)
    ]
    lines = [line for n, (q, each, a) in enumerate(quiz, 1) for line in (str(n), q, *each, a)]
    assert attempt(write("a.txt", "\n".join(lines))).values(*KEYS) == quiz


@pytest.mark.parametrize(("headings", "sign"), [(("Options", "Answer"), " - "), (("Answers", "Key"), " ~")])
def test_choices_in_one_cell_beside_their_letter(attempt, write, headings, sign):
    rows = [(q, sign.join(each), "abcd"[each.index(a)]) for q, each, a in QUIZ]
    assert attempt(write("a.tsv", table(("Question", *headings), *rows))).values(*KEYS) == QUIZ


def test_lettered_choices_under_an_unknown_key(attempt, write):
    records = [
        {
            "q": q,
            "zz": [{"yy": n, "text": c} for n, c in zip("ABCD", each, strict=False)],
            "answer": "ABCD"[each.index(a)],
        }
        for q, each, a in QUIZ
    ]
    assert attempt(write("a.json", json.dumps(records))).values(*KEYS) == QUIZ


def test_a_word_beside_its_list_of_clues_under_unknown_keys(attempt, write):
    records = [{"zz": word, "yy": [f"{clue} one", f"{clue} two", f"{clue} three"]} for word, clue in WORDS]
    outcome = attempt(write("a.json", json.dumps(records)))
    assert (outcome.values("text", "tags"), outcome.rules[-1]) == ([(word, None) for word, _ in WORDS], "unused-text")


def test_a_short_question_after_a_long_clue_is_its_answer(attempt, write):
    pairs = [(f"This bird is number {n} in a list of those that can't fly", f"What is {n}?") for n in range(7, 12)]
    outcome = attempt(write("a.tsv", table(*pairs)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (pairs, ["guessed-columns"])


def test_an_empty_line_inside_a_labelled_question(attempt, write):
    blocks = (
        f"#Q Finish it:\n\n{q}\n^ {a}\nA {each[0]}\nB {each[1]}\nC {each[2]}\nD {each[3]}\n" for q, each, a in QUIZ
    )
    assert attempt(write("a.txt", "\n".join(blocks))).values("prompt") == [f"Finish it:\n{q}" for q, _, _ in QUIZ]


def test_a_number_that_a_question_is_about_stays(attempt, write):
    years = [("1912", "Titanic"), ("1915", "Lusitania"), ("1628", "Vasa"), ("1545", "Mary Rose")]
    text = "\n".join(f"Q: Which ship sank in this year?\n{year}\nA: {ship}" for year, ship in years)
    assert [prompt[-4:] for prompt in attempt(write("a.txt", text)).values("prompt")] == [year for year, _ in years]


def test_a_comma_parts_choices_before_a_dash_does(attempt, write):
    rows = [(f"When was war {n}?", "1914 - 1918, 1939 - 1945, 1950 - 1953", "B") for n in range(3)]
    assert attempt(write("a.tsv", table(("Question", "Options", "Answer"), *rows))).values("answer")[0] == "1939 - 1945"


def test_a_word_beside_a_language_is_a_pair(attempt, write):
    assert attempt(write("a.tsv", table(("Vocabulary", "Swedish"), *WORDS))).values("prompt", "answer") == WORDS


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_an_export_is_not_tidied(attempt, write, run, form):
    cards = [
        {
            "color": "red",
            "prompt": f"'Who wrote book {n}? (2 points)'",
            "choices": ["А. Чехов", "Б. Акунин"],
            "answer": "Б. Акунин",
        }
        for n in range(4)
    ]
    run("export", "--deck", write("quiz.yaml", json.dumps({"kind": "activity", "cards": cards})), "--to", form)
    assert attempt(f"out/quiz-activity.{form}").values(*KEYS) == [tuple(map(card.get, KEYS)) for card in cards]


def test_ticks_after_choices_under_one_heading_beside_questions_with_no_mark(attempt, write):
    years = [(f"En que año fue la guerra {n}", [str(1940 + n + step) for step in range(4)], n % 4) for n in range(5)]
    rows = [(q, *each, *(str(at == right) for at in range(4))) for q, each, right in years]
    headings = ("Pregunta", "Respuestas", "", "", "", "Cual es", "", "", "", "puntos")
    assert attempt(write("a.tsv", table(headings, *rows))).values("answer") == [each[at] for _, each, at in years]
    unticked = [(*row[:5], "100") for row in rows]
    assert attempt(write("a.tsv", table((*headings[:5], "puntos"), *unticked))).rules == ["guessed-columns"]


def test_a_usual_subject_before_each_question_is_its_tag(attempt, write):
    subjects = ["History", "Science & Nature", "Odds and ends"] * 2
    lines = [f"{subject}: {prompt}`{answer}" for subject, (prompt, answer) in zip(subjects, PAIRS, strict=True)]
    outcome = attempt(write("a.txt", "\n".join(lines)))
    assert (outcome.values("prompt", "answer"), outcome.values("tags"), outcome.rules) == (
        PAIRS,
        [[s] for s in subjects],
        [],
    )
    titled = [(f"Macbeth: {prompt}", answer) for prompt, answer in PAIRS]
    assert attempt(write("a.tsv", table(("Question", "Answer"), *titled))).values("prompt", "answer") == titled


def test_a_numbered_label_before_a_sum(attempt, write):
    sums = [(f"{n + 10} x 2", str(2 * n + 20)) for n in range(1, 6)]
    rows = [(f"Question {n}: {prompt}", answer) for n, (prompt, answer) in enumerate(sums, 1)]
    assert attempt(write("a.tsv", table(("Question", "Answer"), *rows))).values("prompt", "answer") == sums


def test_numbered_choices_in_the_questions_cell(attempt, write):
    rows = [(q + " ".join(f"({n}){c}" for n, c in enumerate(each, 1)), each.index(a) + 1) for q, each, a in QUIZ]
    assert attempt(write("a.tsv", table(("Question", "Answer"), *rows))).values(*KEYS) == QUIZ


def test_many_questions_on_one_line_are_named(attempt, write):
    line = ", ".join(f"What would you do with all of {n} days that you had wholly to yourself?" for n in range(5))
    assert attempt(write("a.csv", f"Days, Weeks\n{line}\n")).rules == ["line-pattern"]


def test_a_subject_stays_beside_its_round(attempt, write):
    rows = [(f"History: {prompt}", answer) for prompt, answer in PAIRS]
    outcome = attempt(write("a.tsv", table(("Question", "Answer"), ("Round 1",), *rows)))
    assert outcome.values("prompt", "tags") == [(prompt, ["Round 1", "History"]) for prompt, _ in PAIRS]


@pytest.mark.parametrize("sign", ["\t", ","])
def test_quizlets_export_with_semicolons_between_the_cards(attempt, write, sign):
    outcome = attempt(write("a.txt", "".join(f"{front}{sign}{back};" for front, back in WORDS)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (WORDS, [])


def test_a_second_right_letter_in_the_next_cell(attempt, write):
    rows = [
        (prompt, *each, "ABCD"[each.index(answer)], "D" if answer == "Emu" else "") for prompt, each, answer in QUIZ
    ]
    outcome = attempt(write("a.tsv", table(("Question", *"ABCD", "Answer", ""), *rows)))
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ[1:], ["bad-row"])

"""A quiz night's rounds are typed each in its own way, and often without a question mark."""

import pytest

QUIZ = [(f"What is the capital of {land}?", city) for land, city in [("Peru", "Lima"), ("Cuba", "Havana")]]
QUIZ += [("How many legs has a spider?", "8"), ("Which metal is liquid?", "Mercury")]
ANAGRAMS = [("LEMON", "Melon"), ("CHEAP", "Peach"), ("MILE", "Lime"), ("AMONG", "Mango")]
GAPS = [("The ____ of Oz", "Wizard"), ("____ Park", "Jurassic"), ("Toy ____", "Story"), ("Finding ____", "Nemo")]
SAYINGS = [("Better late...", "than never"), ("Look before...", "you leap"), ("Still waters...", "run deep")]
FACTS = [("Bats are blind.", "False"), ("Ice floats.", "True"), ("Owls eat mice.", "True"), ("Gold rusts.", "False")]
CUES = [("She ___ to work.", "go"), ("I have ___ it.", "lose"), ("He ___ a cake.", "make")]
QUOTES = [('"We need more rope."', "The Climb"), ('"Row faster!"', "Rapids"), ('"It was the cat."', "Alibi")]
EMOJI = [("🦁👑", "The Lion King"), ("🚢🧊", "Titanic"), ("⭐⚔️", "Star Wars")]
FLAGS = [("🇫🇷", "France"), ("🇯🇵", "Japan"), ("🇵🇪", "Peru")]
FIRST_ROUNDS = ["{n}. {0} {1}", "{n}. {0}\nAnswer: {1}", "{n}. {0} - {1}"]


def typed(form, rows):
    return "".join(f"{form.format(*row, n=n)}\n" for n, row in enumerate(rows, 1))


@pytest.mark.parametrize("first", FIRST_ROUNDS)
@pytest.mark.parametrize(
    ("form", "rows"),
    [
        ("{n}. {0} - {1}", ANAGRAMS),
        ("{n}. {0} {1}", ANAGRAMS),
        ("{n}. {0} ({1})", GAPS),
        ("{n}. {0} {1}", SAYINGS),
        ("{n}. {0} {1}", FACTS),
    ],
)
def test_each_round_is_read_in_its_own_way(attempt, write, first, form, rows):
    text = f"Quiz night\n\nRound 1 General\n{typed(first, QUIZ)}\nRound 2 Puzzles\n{typed(form, rows)}"
    outcome = attempt(write("quiz.txt", text))
    is_plain = " - " in form or rows is FACTS
    assert (outcome.values("prompt", "answer"), outcome.rules) == (
        [*QUIZ, *rows],
        [] if is_plain else ["guessed-columns"],
    )
    assert outcome.values("tags") == [["Round 1 General"]] * len(QUIZ) + [["Round 2 Puzzles"]] * len(rows)


def test_a_round_with_choices_among_others(attempt, write):
    offers = typed("{n}. {0}\na) Oslo\nb) {1}\nAnswer: b", QUIZ)
    outcome = attempt(write("quiz.md", f"## General\n{offers}\n## Facts\n{typed('{n}. {0} {1}', FACTS)}"))
    assert (outcome.values("prompt", "answer"), outcome.rules) == ([*QUIZ, *FACTS], [])


def test_a_round_without_answers_is_reported(attempt, write):
    text = f"Round 1\n{typed('{n}. {0} {1}', QUIZ)}\nRound 2\n{typed('{n}. {1}', GAPS)}"
    outcome = attempt(write("quiz.txt", text))
    assert outcome.values("prompt", "answer") == QUIZ
    assert [(each["rule"], each["line"]) for each in outcome.problems] == [("bad-row", line) for line in range(8, 12)]


def test_a_few_songs_that_ask_make_no_quiz_of_a_list(attempt, write):
    songs, films = (
        ["Who Are You? - The Who", "Why? - Bronski Beat"],
        ["Jaws", "Alien", "Up", "Heat", "Big", "Cars", "Elf"],
    )
    outcome = attempt(write("party.md", "\n".join(["# Songs", *songs, "", "# Films", *films])))
    assert (outcome.values("text"), outcome.rules) == ([*songs, *films], [])


def test_truths_and_dares_are_no_rounds(attempt, write):
    truths = ["Have you a pet? Describe it.", "Can you cook? Prove it.", "Do you snore? Show us."]
    dares = ["Hop (on one leg)", "Sing (loudly)", "Dance (with a broom)"]
    outcome = attempt(write("party.md", "\n".join(["# Truths", *truths, "", "# Dares", *dares])))
    assert outcome.values("text") == [*truths, *dares]


def test_answers_on_some_lines_of_a_list_get_a_warning(attempt, write):
    outcome = attempt(write("quiz.txt", typed("{0} {1}", QUIZ) + typed("{1}", [*GAPS, *ANAGRAMS])))
    assert "may hold its answer" in outcome.problems[0]["message"]


@pytest.mark.parametrize(("form", "rows"), [("{0} ({1})", GAPS), ("{0} - {1}", GAPS), ("{0} ({1})", SAYINGS)])
def test_an_answer_after_a_gap(attempt, write, form, rows):
    outcome = attempt(write("quiz.txt", typed(form, rows)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (rows, ["guessed-columns"] if "(" in form else [])


@pytest.mark.parametrize("form", ["{n} + ___ = 9 Answer: {1}", "{0} - {1} (Film {n})"])
def test_a_gaps_line_is_cut_at_its_first_sign(attempt, write, form):
    answers = attempt(write("gaps.txt", typed(form, GAPS))).values("answer")
    assert [answer.split()[0] for answer in answers] == [word for _, word in GAPS]


def test_a_remark_after_a_sentence_to_finish_is_no_sure_answer(attempt, write):
    lines = ["My talent is ____ - too rude", "The worst gift is ____ - keep for later", "I miss ____ - my own idea"]
    outcome = attempt(write("gaps.txt", "\n".join(lines)))
    assert "may be cues or remarks" in outcome.problems[0]["message"]
    assert outcome.cured().values("text") == lines


def test_a_cue_for_a_gap_is_no_sure_answer(attempt, write):
    assert "may be cues" in attempt(write("gaps.txt", typed("{n}. {0} ({1})", CUES))).problems[0]["message"]
    cured = attempt(write("gaps.txt", typed("{n}. {0} ({1}) Answer: {1}s", CUES)))
    assert (cured.values("prompt", "answer"), cured.rules) == ([(f"{a} ({b})", f"{b}s") for a, b in CUES], [])


@pytest.mark.parametrize(
    ("form", "rows"),
    [("{0} ({1})", ANAGRAMS), *(("{0} {1}", rows) for rows in (ANAGRAMS, SAYINGS, QUOTES, EMOJI, FLAGS))],
)
def test_lines_that_end_alike_stay_whole_until_told(attempt, write, form, rows):
    outcome = attempt(write("quiz.txt", typed(form, rows)))
    assert (outcome.values("text"), outcome.rules) == (typed(form, rows).splitlines(), ["line-pattern"])
    assert (outcome.cured().values("prompt", "answer"), outcome.cured().rules) == (rows, [])


def test_a_question_may_go_on_before_its_bracket(attempt, write):
    rows = [*QUIZ, ("What am I? I have teeth but never bite.", "A comb")]
    assert attempt(write("quiz.txt", typed("{0} ({1})", rows))).values("prompt", "answer") == rows


def test_a_bracket_after_each_answer_is_a_part_of_it(attempt, write):
    rows = [(question, f"{answer}. (See page {at})") for at, (question, answer) in enumerate(QUIZ)]
    assert attempt(write("quiz.txt", typed("{0} {1}", rows))).values("prompt", "answer") == rows

"""Text that only looks like a label, a heading or a sign between two parts stays on its card."""

import pytest

from tests.tables.test_typed import WORDS


def test_the_sign_that_every_line_has_parts_it(attempt, write):
    pairs = [("el gato / la gata", "cat"), ("el pan", "bread"), ("ir - fui", "to go"), ("la mar", "sea: salt water")]
    outcome = attempt(write("words.txt", "".join(f"{front} = {back}\n" for front, back in pairs)))
    assert outcome.values("prompt", "answer") == pairs


@pytest.mark.parametrize("offer", ["A. niger,B. subtilis,C. tetani,D. rerio", "A. niger,C. tetani,B. subtilis,E. coli"])
def test_initials_in_one_row_of_choices(attempt, write, offer):
    text = f"Question,A,B,C,D,Answer\nWhich flies?,Cow,Bee,Ox,Ape,B\nWhich is it?,{offer},B\n"
    text += "Which barks?,Dog,Cat,Ox,Ape,A\nWhich purrs?,Dog,Cat,Ox,Ape,B\n"
    assert attempt(write("quiz.csv", text)).values("answer")[1] == offer.split(",")[1]


def test_an_answer_keeps_its_own_sign(attempt, write):
    answers = ["Emu", "-5", "Saw", "$200", "Mars", "[1, 2]", "Lemon"]
    text = "".join(f"What is riddle {n}? {answer}\n" for n, answer in enumerate(answers))
    assert attempt(write("quiz.txt", text)).values("answer") == answers


@pytest.mark.parametrize("heading", ["Genre", "Unit", "Legs"])
def test_the_only_column_beside_the_questions_holds_their_answers(attempt, write, heading):
    answers = ["2", "4"] * 3 if heading == "Legs" else WORDS[:6]
    rows = "".join(f"What has number {n}?,{answer}\n" for n, answer in enumerate(answers))
    assert attempt(write("quiz.csv", f"Question,{heading}\n{rows}")).values("answer") == answers


def test_hashtags_in_a_sheet_are_cards(attempt, write):
    cards = ["#blessed", *WORDS[:3], "[REC]", *WORDS[3:]]
    assert attempt(write("words.csv", "\n".join(["Word", *cards]))).values("text") == cards


def test_a_last_card_called_total_whose_number_adds_nothing_up(attempt, write):
    text = "Word,Difficulty\n" + "".join(f"{word},3\n" for word in [*WORDS, "total"])
    assert attempt(write("words.csv", text)).values("text") == [*WORDS, "total"]


@pytest.mark.parametrize(
    ("name", "form"), [("dares.txt", "Mime a {}; then sit."), ("dares.csv", "If you like {}, drink")]
)
def test_dares_of_two_clauses_stay_whole(attempt, write, name, form):
    dares = list(map(form.format, WORDS))
    assert attempt(write(name, "\n".join(dares))).values("text") == dares


def test_a_film_that_starts_with_its_place_in_the_list_is_reported(attempt, write):
    outcome = attempt(write("films.txt", "1. Up\n2. Jaws\n3 Idiots\n4. Heat\n5. Big\n"))
    assert (outcome.values("text"), outcome.rules) == (["Up", "Jaws", "Heat", "Big"], ["bad-row"])


def test_an_ending_after_a_dash_belongs_to_its_word(attempt, write):
    pairs = [("der Hund, -e", "dog"), ("die Katze, -n", "cat"), ("das Kind, -er", "child"), ("das Auto, -s", "car")]
    outcome = attempt(write("words.txt", "".join(f"{front} – {back}\n" for front, back in pairs)))
    assert outcome.values("prompt", "answer") == pairs


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("quiz.txt", "".join(f"What is riddle {n}? - {n}\n" for n in range(4)) + "How cold can it get? -273\n"),
        ("quiz.csv", "Question,Answer,Solution\n" + "What is 2+2?,4,\n" * 4 + "What is 4+4?,,Add them up\n"),
        ("words.txt", "cat\tgato\ndog\tperro\nhouse\t\tcheck this\nsun\tsol\nsea\tmar\n"),
    ],
)
def test_a_row_that_could_be_read_two_ways_is_reported(attempt, write, name, text):
    outcome = attempt(write(name, text))
    assert len(outcome.cards) == 4
    assert "bad-row" in outcome.rules


def test_a_dash_among_numbers_makes_no_heading(attempt, write):
    text = "".join(f"{'-' if n == 3 else f'{n}.'} {word}\n" for n, word in enumerate(WORDS, 1))
    assert attempt(write("words.txt", text)).values("text") == WORDS


def test_the_last_card_above_a_rule_is_no_heading(attempt, write):
    text = "Farm\n---\ngoose\nbarn\n---\n\nSky\n---\ncomet\nkite\n---\n"
    assert attempt(write("words.md", text)).values("text") == ["goose", "barn", "comet", "kite"]


def test_bullets_that_follow_numbers_make_no_heading(attempt, write):
    text = "".join(f"{f'{n}.' if n < 3 else '-'} {word}\n" for n, word in enumerate(WORDS, 1))
    assert attempt(write("words.md", text)).values("text") == WORDS


def test_a_word_with_a_hyphen_and_no_translation_is_reported(attempt, write):
    outcome = attempt(write("words.txt", "".join(f"{word} - {word[::-1]}\n" for word in WORDS) + "die E-Mail\n"))
    assert outcome.values("prompt") == WORDS
    assert "bad-row" in outcome.rules


@pytest.mark.parametrize("form", ["I ...... my {} today", "Mime a {} -2 points", "der {}, -e"])
def test_gaps_scores_and_endings_part_no_line(attempt, write, form):
    cards = list(map(form.format, WORDS))
    assert attempt(write("cards.txt", "\n".join(cards))).values("text") == cards


def test_a_question_that_starts_with_its_own_place_keeps_the_number(attempt, write):
    text = "".join(f"{n}. What is riddle {n}?\nEmu {n}\n\n" for n in range(1, 7)) + "7 Up is made by whom?\nKeurig\n"
    assert attempt(write("quiz.txt", text)).values("prompt")[-1] == "7 Up is made by whom?"


def test_a_sentence_after_each_question_may_be_no_answer(attempt, write):
    cards = [f"Do you like the {word}? Tell us why." for word in WORDS]
    outcome = attempt(write("truths.txt", "\n".join(cards)))
    assert outcome.cured().values("text") == cards


def test_numbers_beside_questions_and_categories_are_answers(attempt, write):
    rows = "".join(f"How many legs has pet {n}?,{2 + 2 * (n % 2)},Pets\n" for n in range(8))
    assert attempt(write("quiz.csv", f"Question,Legs,Category\n{rows}")).values("answer") == ["2", "4"] * 4


@pytest.mark.parametrize("between", ["|", ";", "~"])
@pytest.mark.parametrize("choices", [["10%", "40%", "70%"], ["C#", "F#", "G"], ["@ana", "@ben", "@cy"]], ids=str)
def test_a_sign_beside_the_separator_stays_on_its_choice(attempt, write, choices, between):
    rows = "".join(f"Which is number {n}?,{between.join(choices)},A\n" for n in range(3))
    assert attempt(write("quiz.csv", f"Question,Options,Answer\n{rows}")).values("choices") == [choices] * 3


def test_a_lone_choice_beside_wrong_answers_keeps_them(attempt, write):
    file = write("quiz.csv", "Question,Option 1,Wrong,Answer\nWhich flies?,Bee,Cow,1\n")
    ((choices, answer),) = attempt(file, "--answers", "from-1").values("choices", "answer")
    assert (sorted(choices), answer) == (["Bee", "Cow"], "Bee")

"""What only resembles an answer, a tick or a card doesn't become one, and a real answer is not dropped in silence."""

import json

import pytest

from tests.tables.test_leftovers import QUIZ, WORDS, table

PAIRS = [(prompt, answer) for prompt, _, answer in QUIZ]
CLAIMS = ["Bats are blind", "The sun is a star", "Penguins can fly", "Gold is a metal"]


def judged(no, yes):
    return list(zip(CLAIMS, [no, yes] * 2, strict=True))


@pytest.mark.parametrize("heading", ["tf", "T/F", "is_fact", "Real", "wahr"])
@pytest.mark.parametrize("words", [("false", "true"), ("F", "T"), ("nein", "ja")])
def test_true_and_false_under_a_heading_that_says_so(attempt, write, heading, words):
    outcome = attempt(write("quiz.tsv", table(("Text", heading), *judged(*words))))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (judged(*words), [])


def test_true_and_false_under_an_unknown_heading_are_named(attempt, write):
    outcome = attempt(write("quiz.tsv", table(("Text", "Kweli"), *judged("false", "true"))))
    assert outcome.rules == ["unused-text"]
    assert (outcome.cured().values("prompt", "answer"), outcome.cured().rules) == (judged("false", "true"), [])
    assert (outcome.cured(2).values("text"), outcome.cured(2).rules) == (CLAIMS, [])


@pytest.mark.parametrize("heading", ["nsfw", "isPlayed", "Used", "isTruth"])
def test_a_setting_is_no_answer(attempt, write, heading):
    outcome = attempt(write("dares.tsv", table(("Text", heading), *judged("false", "true"))))
    assert (outcome.values("text"), outcome.rules) == (CLAIMS, [])


def test_a_figure_that_all_cards_share_is_no_answer(attempt, write):
    outcome = attempt(write("cards.json", json.dumps([{"text": prompt, "blanks": 1} for prompt, _ in PAIRS])))
    assert (outcome.values("text"), outcome.rules) == ([prompt for prompt, _ in PAIRS], [])


def test_the_first_place_in_an_order_is_no_tick(attempt, write):
    records = [
        {"question": prompt, "entries": [{"text": text, "answer": place} for place, text in enumerate(choices, 1)]}
        for prompt, choices, _ in QUIZ
    ]
    assert attempt(write("quiz.json", json.dumps(records))).cards is None


def test_one_question_in_two_languages(attempt, write):
    rows = [
        ("Was isst du?", "What do you eat?"),
        ("Wo wohnst du?", "Where do you live?"),
        ("Wer bist du?", "Who are you?"),
    ]
    outcome = attempt(write("talk.tsv", table(("de", "en"), *rows)))
    assert outcome.rules == ["no-questions"]
    assert (outcome.cured().values("text"), outcome.cured().rules) == ([german for german, _ in rows], [])
    assert (outcome.cured(1).values("prompt", "answer"), outcome.cured(1).rules) == (rows, [])


@pytest.mark.parametrize(("label", "step"), [("{}. ", 1), ("Q{}:- ", 3), ("Question {}: ", 7)])
def test_numbers_from_the_middle_of_a_quiz(attempt, write, label, step):
    rows = [(label.format(32 + step * n) + prompt, answer) for n, (prompt, answer) in enumerate(PAIRS)]
    outcome = attempt(write("quiz.tsv", table(("Question", "Answer"), *rows)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_years_before_the_questions_stay(attempt, write):
    rows = [(f"{1969 + n}: {prompt}", answer) for n, (prompt, answer) in enumerate(PAIRS)]
    assert attempt(write("quiz.tsv", table(("Question", "Answer"), *rows))).values("prompt", "answer") == rows


def test_the_names_of_the_categories_are_no_card(attempt, write):
    quiz = {"categories": {"g": "General", "s": "Sport"}, "questions": [{"q": q, "a": a} for q, a in PAIRS]}
    outcome = attempt(write("quiz.json", json.dumps(quiz)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_comments_with_gaps_above_a_table(attempt, write):
    outcome = attempt(write("quiz.txt", "# My quiz\n\n# format: question, answer\n\n" + table(*PAIRS)))
    assert (outcome.values("prompt", "answer", "tags"), outcome.rules) == ([(*pair, None) for pair in PAIRS], [])


def test_a_first_round_below_a_title_is_no_comment(attempt, write):
    text = "# My quiz\n\n# Birds\n" + table(*PAIRS[:3]) + "# Metals\n" + table(*PAIRS[3:])
    assert [tags[-1] for tags in attempt(write("quiz.txt", text)).values("tags")] == ["Birds"] * 3 + ["Metals"] * 3


def test_front_matter_is_no_card(attempt, write):
    text = "---\ntitle: Our words\ntags:\n  - party\n---\n\n" + "".join(f"- {word}\n" for word in WORDS)
    outcome = attempt(write("words.md", text))
    assert (outcome.values("text"), outcome.rules) == (WORDS, [])


def test_a_first_card_between_dashes_is_no_front_matter(attempt, write):
    text = "".join(f"---\nquestion: {prompt}\nanswer: {answer}\n" for prompt, answer in PAIRS)
    assert attempt(write("quiz.md", text)).values("prompt", "answer") == PAIRS


def test_numbered_headings_with_a_space_after_each_comma(attempt, write):
    lines = ["Question, Option 1, Option 2, Option 3, Option 4", *(f"{q}, {', '.join(c)}" for q, c, _ in QUIZ)]
    outcome = attempt(write("quiz.csv", "\n".join(lines)), "--answers", "first")
    assert outcome.values("prompt", "answer") == [(prompt, choices[0]) for prompt, choices, _ in QUIZ]


@pytest.mark.parametrize("label", ["Klausimas {}. ", "Season {}: "])
def test_an_unknown_word_that_counts_stays_and_is_named(attempt, write, label):
    rows = [(label.format(n) + prompt, answer) for n, (prompt, answer) in enumerate(PAIRS, 1)]
    outcome = attempt(write("quiz.tsv", table(("Question", "Answer"), *rows)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (rows, ["line-pattern"])
    assert outcome.cured().rules == []


@pytest.mark.parametrize("form", ["{}. Jahrhundert: wer lebte da?", "{} D in a W?", "{} - What may you do then?"])
def test_a_number_that_is_the_subject_stays(attempt, write, form):
    rows = [(form.format(n) + f" ({name})", name) for n, name in enumerate(WORDS, 11)]
    assert attempt(write("quiz.tsv", table(("Question", "Answer"), *rows))).values("prompt", "answer") == rows


@pytest.mark.parametrize("name", ["quiz.csv", "quiz.txt", "quiz.xml"])
def test_xml_needs_no_declaration_to_be_refused(attempt, write, name):
    text = "<Quiz>\n" + "".join(f"  <Ask>{q}</Ask>\n  <Say>{a}</Say>\n" for q, a in PAIRS) + "</Quiz>\n"
    outcome = attempt(write(name, text))
    assert outcome.cards is None and outcome.problems[0]["message"].startswith("this is XML")


def test_a_stray_text_among_pairs_does_not_undo_them(attempt, write):
    outcome = attempt(write("quiz.json", json.dumps([*PAIRS, "more to come"])))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, ["bad-row"])


def test_commas_in_a_description(attempt, write):
    terms = [(word, f"Something that you may find in the {word} book") for word in WORDS]
    terms[2] = ("goose", "A bird that honks, hisses, and flies south")
    outcome = attempt(write("terms.csv", "Term, Description\n" + "".join(f"{a}, {b}\n" for a, b in terms)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (terms, ["guessed-columns"])


def test_starred_choices_below_unfinished_sentences(attempt, write):
    quiz = [(f"The one that we want in round {n} is", *rest) for n, (_, *rest) in enumerate(QUIZ)]
    blocks = ("\n".join([q, *("*" * (text == a) + text for text in choices)]) for q, choices, a in quiz)
    outcome = attempt(write("quiz.txt", "\n\n".join(blocks)))
    assert (outcome.values("prompt", "choices", "answer"), outcome.rules) == (quiz, [])


@pytest.mark.parametrize("label", ["CorrectAnswer:", "Correct answer: ", "Lösung: "])
def test_the_key_after_a_line_of_choices(attempt, write, label):
    lines = (
        f"{q}\n  A. {c[0]}   B. {c[1]}   C. {c[2]}   D. {c[3]}\t {label}{'ABCD'[c.index(a)]}\n" for q, c, a in QUIZ
    )
    outcome = attempt(write("quiz.txt", "".join(lines)))
    assert (outcome.values("prompt", "choices", "answer"), outcome.rules) == (QUIZ, [])


def test_confirming_the_columns_does_not_cut_them_elsewhere(attempt, write):
    terms = [(word.title(), f"a thing in the {word} book, or on its cover.") for word in WORDS[:2]]
    terms.append(("Goose", "a bird that honks, hisses, and flies south."))
    file = write("terms.txt", "\n\n\n".join(f"{term} = {sense}" for term, sense in terms))
    outcome = attempt(file, "--map", "1=prompt", "--map", "2=answer")
    assert (outcome.values("prompt", "answer"), outcome.rules) == (terms, [])


def test_a_full_stop_marks_no_choice_where_there_are_none(attempt, write):
    rows = [
        {"question": q, "answer": a + "." * (n % 2), "prize": "Sweets" + "." * (1 - n % 2)}
        for n, (q, a) in enumerate(PAIRS)
    ]
    assert attempt(write("quiz.json", json.dumps(rows))).values("answer") == [row["answer"] for row in rows]


def test_a_choice_that_is_a_tag_survives_converting(attempt, write):
    records = [{"question": "Which tag makes a <i>link</i>?", "options": ["<p>", "<a>", "<b>"], "answer": "<a>"}]
    outcome = attempt(write("quiz.json", json.dumps(records))).cured()
    card = ("Which tag makes a link?", ["<p>", "<a>", "<b>"], "<a>")
    assert (outcome.values("prompt", "choices", "answer"), outcome.rules) == ([card], [])


def test_a_date_that_a_program_has_tagged(attempt, write):
    text = "".join(f'- question: {q}\n  answer: {a}\n  created: !!timestamp "2020-03-07"\n' for q, a in PAIRS)
    assert attempt(write("quiz.yaml", text)).values("prompt", "answer") == PAIRS


def test_a_list_with_a_favourite_in_each_group_is_no_quiz(attempt, write):
    groups = zip(["Animals", "Tools", "Fruit", "Metals"], QUIZ, strict=False)
    text = "\n\n".join("\n".join([name, *(c + "*" * (c == row[2]) for c in row[1])]) for name, row in groups)
    assert not any(attempt(write("words.txt", text)).values("answer"))


def test_lists_between_dashes_are_no_front_matter(attempt, write):
    text = (
        "---\nanimals: cat, dog, ox\nfilms: Jaws, Up, Big\n---\nsports: golf, polo, darts\njobs: nurse, pilot, chef\n"
    )
    assert len(attempt(write("words.txt", text)).cards) == 12


def test_headings_after_a_title_are_no_comment(attempt, write):
    outcome = attempt(write("quiz.txt", "# Quiz\n\n# Birds\n" + table(*PAIRS)))
    assert all("Birds" in tags for tags in outcome.values("tags"))


def test_a_running_number_after_each_question_is_named(attempt, write):
    rows = [(f"{prompt} ({n})", answer) for n, (prompt, answer) in enumerate(PAIRS, 1)]
    assert attempt(write("quiz.tsv", table(("Question", "Answer"), *rows))).rules == ["line-pattern"]


def test_true_and_false_with_a_space_after_each_comma(attempt, write):
    outcome = attempt(write("quiz.csv", table(("Text", "T/F"), *judged("false", "true")).replace("\t", ", ")))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (judged("false", "true"), [])


def test_headings_above_sentences_and_verdicts_are_no_card(attempt, write):
    claims = [(f"{claim}.", verdict) for claim, verdict in judged("false", "true")]
    outcome = attempt(write("quiz.tsv", table(("Fact", "Real"), *claims)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (claims, [])


def test_titles_beside_yes_and_no_may_be_no_quiz(attempt, write):
    films = zip(["Le Roi Lion", "La La Land", "Le Grand Bleu", "Mon petit oncle"], ["oui", "non"] * 2, strict=True)
    assert attempt(write("films.tsv", table(("Titre", "VF"), *films))).rules == ["guessed-columns"]


def test_the_last_question_is_not_the_headings(attempt, write):
    rows = [(prompt, *choices) for prompt, choices, _ in QUIZ] + [("What flies by?", "Time", "Points", "Date", "Text")]
    outcome = attempt(write("quiz.tsv", table(*rows)), "--answers", "first")
    assert outcome.values("prompt", "answer") == [row[:2] for row in rows]


def test_of_a_question_in_two_languages_the_first_is_taken(attempt, write):
    german = ["Fledermäuse sind blind", "Die Sonne ist ein Stern", "Pinguine können fliegen", "Gold ist ein Metall"]
    rows = [(text, *row) for text, row in zip(german, judged("false", "true"), strict=True)]
    outcome = attempt(write("quiz.tsv", table(("German", "English", "Answer"), *rows)))
    assert outcome.values("prompt", "answer") == [(text, answer) for text, _, answer in rows]
    assert "unused-text" in outcome.rules


@pytest.mark.parametrize("sign", "-|")
def test_small_letters_joined_to_their_choices(attempt, write, sign):
    rows = [(q, *(f"{n}{sign}{text}" for n, text in zip("abcd", each, strict=True)), a) for q, each, a in QUIZ]
    outcome = attempt(write("quiz.tsv", table(("Question", *"ABCD", "Answer"), *rows)))
    assert (outcome.values("prompt", "choices", "answer"), outcome.rules) == (QUIZ, [])


@pytest.mark.parametrize("choices", [["A-Team", "B-Movie", "C-Section"], ["a-1", "b-1", "c-1"], ["a-ha", "b-side"]])
def test_a_letter_and_a_hyphen_may_belong_to_a_choice(attempt, write, choices):
    record = {"question": "Which is it?", "options": choices, "answer": choices[0]}
    assert attempt(write("quiz.json", json.dumps([record]))).values("choices") == [choices]

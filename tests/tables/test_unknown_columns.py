"""Under headings that we don't know, no choice is lost and no other column becomes the answer without a word."""

import json

import pytest

from tests.tables.test_leftovers import QUIZ, WORDS, table

KEYS = ("prompt", "choices", "answer")
PAIRS = [(prompt, answer) for prompt, _, answer in QUIZ]


def letter(row):
    return "ABCD"[row[1].index(row[2])]


@pytest.mark.parametrize("names", [("Optoin 1", "Option 2", "Option 3", "Option 4"), ("A", "B", "C", "Last one")])
def test_a_choice_under_an_odd_heading(attempt, write, names):
    outcome = attempt(write("quiz.tsv", table(("Question", *names, "Answer"), *((q, *c, a) for q, c, a in QUIZ))))
    assert "unused-text" in outcome.rules
    assert (outcome.cured().values(*KEYS), outcome.cured().rules) == (QUIZ, [])


def test_choices_in_one_cell_with_an_odd_sign(attempt, write):
    rows = [(f"Tell us, all of you, and be quick about it: {q}", a, "^".join(c)) for q, c, a in QUIZ]
    assert attempt(write("quiz.tsv", table(("Question", "Answer", "Chaguo"), *rows))).rules == ["unused-text"]


def test_two_columns_that_could_point_to_the_answer(attempt, write):
    rows = [(row[0], *row[1], row[1].index(row[2]), "AB"[n % 2]) for n, row in enumerate(QUIZ)]
    assert attempt(write("quiz.tsv", table(("Question", *"ABCD", "Jibu", "Kundi"), *rows))).rules == ["guessed-columns"]


def test_what_a_player_chose_is_not_the_answer(attempt, write):
    records = [{"question": row[0], "options": row[1], "userAnswer": "A", "jibu": letter(row)} for row in QUIZ]
    outcome = attempt(write("quiz.json", json.dumps(records)))
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ, [])


def test_a_code_before_the_choices_is_doubted(attempt, write):
    rows = [(q, f"Q{n:03}", *choices, a) for n, (q, choices, a) in enumerate(QUIZ)]
    headings = ("Question", "Namba", "Moja", "Mbili", "Tatu", "Nne", "Answer")
    assert attempt(write("quiz.tsv", table(headings, *rows))).rules == ["guessed-columns"]


@pytest.mark.parametrize("key", ["swali", "label", "item"])
def test_a_hint_gives_way_to_a_column_of_questions(attempt, write, key):
    records = [
        {key: prompt, "hint": f"Think of page {n}", "answer": answer} for n, (prompt, answer) in enumerate(PAIRS)
    ]
    assert attempt(write("quiz.json", json.dumps(records))).values("prompt", "answer") == PAIRS


def test_a_comma_in_a_choice_is_doubted_beside_answers_in_words(attempt, write):
    rows = [(q, ", ".join(c), a) for q, c, a in [*QUIZ, ("Which is hot?", ["Fire", "Ice, dry", "Snow", "Fog"], "Fire")]]
    assert attempt(write("quiz.tsv", table(("Question", "Choices", "Answer"), *rows))).rules == ["guessed-columns"]


def test_a_short_question_in_another_script_is_no_heading(attempt, write):
    rows = [(f"第{n}个是什么？", "猫|狗|鸟|鱼", answer) for n, answer in zip("一二三四五", "狗猫鱼鸟猫", strict=True)]
    assert attempt(write("quiz.tsv", table(*rows))).values("prompt") == [row[0] for row in rows]


def test_a_known_word_in_every_row_is_no_heading(attempt, write):
    outcome = attempt(write("quiz.tsv", table(*(("TEXT", *pair) for pair in PAIRS))))
    assert outcome.values("prompt", "answer") == PAIRS


def test_a_score_of_one_marks_the_right_choice(attempt, write):
    records = [{"question": q, "answers": [{"label": c, "value": int(c == a)} for c in each]} for q, each, a in QUIZ]
    outcome = attempt(write("quiz.json", json.dumps(records)))
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ, [])


def test_scores_on_a_scale_mark_nothing(attempt, write):
    records = [
        {"question": q, "answers": [{"label": c, "value": n} for n, c in enumerate(each)]} for q, each, _ in QUIZ
    ]
    assert attempt(write("quiz.json", json.dumps(records))).rules == ["ambiguous"]


def test_numbered_records_inside_a_list(attempt, write):
    records = {str(n): {"question": q, "choices": each, "jibu": a} for n, (q, each, a) in enumerate(QUIZ)}
    assert attempt(write("quiz.json", json.dumps([records]))).values(*KEYS) == QUIZ


def wrong_ones(row):
    return [text for text in row[1] if text != row[2]]


@pytest.mark.parametrize("as_cell", [list, "|".join])
def test_equally_many_things_like_the_answer_are_wrong_answers(attempt, write, as_cell):
    records = [{"q": row[0], "a": row[2], "w": as_cell(wrong_ones(row))} for row in QUIZ]
    outcome = attempt(write("quiz.json", json.dumps(records)))
    assert [sorted(each) for each in outcome.values("choices")] == [sorted(row[1]) for row in QUIZ]
    assert (outcome.rules, outcome.cured().cards, outcome.cured().rules) == (["guessed-columns"], outcome.cards, [])


def test_other_spellings_of_the_answer_are_no_wrong_answers(attempt, write):
    records = [{"q": prompt, "a": answer, "alt": [answer.lower(), f"the {answer}"]} for prompt, answer in PAIRS]
    assert set(attempt(write("quiz.json", json.dumps(records))).values("choices")) == {None}


@pytest.mark.parametrize(("own_id", "text"), [("a_id", "caption"), ("optionId", "maandishi"), ("value", "label")])
def test_the_ids_of_choices_are_not_their_texts(attempt, write, own_id, text):
    offers = ([{own_id: n, text: choice} for n, choice in enumerate(row[1], 10)] for row in QUIZ)
    records = [
        {"question": prompt, "options": offer, "answer": 10 + choices.index(answer)}
        for (prompt, choices, answer), offer in zip(QUIZ, offers, strict=True)
    ]
    assert attempt(write("quiz.json", json.dumps(records))).values(*KEYS) == QUIZ


def test_a_sentence_before_the_question_may_belong_to_it(attempt, write):
    rows = [(f"We were at home on day {n} of it.", q, *each, a) for n, (q, each, a) in enumerate(QUIZ)]
    rows = [(*row[:2], *(f"{text}, as all of us know well" for text in row[2:])) for row in rows]
    outcome = attempt(write("quiz.tsv", table(("Sentensi", "Question", *"ABCD", "Answer"), *rows)))
    assert outcome.rules == ["unused-text"]
    assert outcome.cured().values("prompt") == [f"{row[0]}\n{row[1]}" for row in rows]


def test_tags_that_never_come_again_may_be_the_cards(attempt, write):
    rows = [(answer, f"Something like a {word}") for (_, answer), word in zip(PAIRS, WORDS, strict=True)]
    assert attempt(write("words.tsv", table(("Tag", "Maana"), *rows))).rules == ["guessed-columns"]


def test_the_ids_of_questions_are_no_answers(attempt, write):
    rows = [(f"q{n:03}", prompt) for n, (prompt, _) in enumerate(PAIRS)]
    assert attempt(write("quiz.tsv", table(("question_id", "question"), *rows))).values("text") == [q for q, _ in PAIRS]


@pytest.mark.parametrize("headings", [("key", "val"), ("eng", "spa"), ("keyword", "definition")])
def test_more_headings_of_pairs(attempt, write, headings):
    pairs = [("cat", "gato"), ("dog", "perro"), ("sun", "sol"), ("sea", "mar")]
    assert attempt(write("words.tsv", table(headings, *pairs))).values("prompt", "answer") == pairs


def test_cards_that_are_usual_categories_do_not_cost_the_rows_above(attempt, write):
    rows = [("Ana", "Ben"), ("walrus", "kettle"), ("Music", "Animals"), ("comet", "barn")]
    outcome = attempt(write("words.tsv", table(*rows)), "--each-cell")
    assert outcome.values("text") == ["walrus", "Music", "comet", "kettle", "Animals", "barn"]


def test_a_setting_that_repeats_another_is_doubted_as_the_answer(attempt, write):
    rows = [(prompt, who, f"{who}, pairs", who) for (prompt, _), who in zip(PAIRS, ["all", "kids"] * 3, strict=True)]
    assert attempt(write("a.tsv", table(("text", "wer", "erlaubt", "ziel"), *rows))).rules[0] == "guessed-columns"


def test_answers_in_capitals_point_to_their_choices(attempt, write):
    quiz = [(prompt, choices, answer.upper()) for prompt, choices, answer in QUIZ]
    outcome = attempt(write("quiz.tsv", table(*((q, *choices, a) for q, choices, a in quiz))))
    assert (outcome.values(*KEYS), outcome.rules) == (quiz, [])


def test_a_first_answer_with_no_second(attempt, write):
    outcome = attempt(write("quiz.tsv", table(("Question", "Answer A"), *PAIRS)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_sums_beside_their_answers(attempt, write):
    sums = [("3 + 5", "8"), ("7 - 2", "5"), ("4 x 4", "16")]
    outcome = attempt(write("sums.tsv", table(("Hesabu", "Answer"), *sums)))
    assert outcome.values("prompt", "answer") == sums


@pytest.mark.parametrize("keys", [("f", "l", "a"), ("tresc", "odp", "klucz")])
def test_a_text_a_list_and_a_letter(attempt, write, keys):
    quiz = [(prompt.replace("Which", "Pick the").rstrip("?") + ":", *rest) for prompt, *rest in QUIZ]
    records = [dict(zip(keys, (row[0], row[1], letter(row)), strict=True)) for row in quiz]
    assert attempt(write("quiz.json", json.dumps(records))).values(*KEYS) == quiz


def test_a_key_with_a_stray_space(attempt, write):
    records = [{"question": q, "answer": a, "level" if n else "level ": 2} for n, (q, a) in enumerate(PAIRS)]
    assert attempt(write("quiz.json", json.dumps(records))).values("difficulty") == [2] * len(PAIRS)


def test_a_translation_in_few_signs_is_not_dropped(attempt, write):
    pairs = [("couleur", "色"), ("noir", "黒"), ("bleu", "青"), ("vert", "緑"), ("rouge", "赤")]
    outcome = attempt(write("words.tsv", table(("Mot", "Catégorie", "Neno"), *((a, "Art", b) for a, b in pairs))))
    assert outcome.rules == ["unused-text"]
    assert (outcome.cured().values("prompt", "answer"), outcome.cured().rules) == (pairs, [])


def test_a_heading_with_the_word_answer_in_it(attempt, write):
    rows = [(q, f"{word} and so on", f"It is the {a}") for (q, a), word in zip(PAIRS, WORDS, strict=True)]
    outcome = attempt(write("quiz.tsv", table(("Question", "Cues", "Model answer"), *rows)))
    assert outcome.values("answer") == [row[2] for row in rows]


def test_right_and_wrong_in_turkish(attempt, write):
    rows = [(q, a, word) for (q, a), word in zip(PAIRS, WORDS, strict=True)]
    outcome = attempt(write("quiz.tsv", table(("soru", "dogru_cevap", "yanlis_cevap"), *rows)))
    assert [set(choices) for choices in outcome.values("choices")] == [set(row[1:]) for row in rows]


def test_each_record_numbers_its_question_key(attempt, write):
    records = [{f"Birds-question{n}": prompt, "answer": answer} for n, (prompt, answer) in enumerate(PAIRS, 1)]
    assert attempt(write("quiz.json", json.dumps(records))).values("prompt", "answer") == PAIRS


def test_a_number_after_a_list_of_answers(attempt, write):
    records = [{"q": prompt, "a": choices, "k": choices.index(answer)} for prompt, choices, answer in QUIZ]
    assert attempt(write("quiz.json", json.dumps(records))).values(*KEYS) == QUIZ


def test_what_a_pupil_wrote_is_not_the_answer(attempt, write):
    rows = [(q, a, word) for (q, a), word in zip(PAIRS, WORDS, strict=True)]
    outcome = attempt(write("quiz.tsv", table(("Question", "Jibu", "Student answer"), *rows)))
    assert (outcome.cards, outcome.cured(1).values("prompt", "answer")) == (None, PAIRS)


def test_a_value_of_true_marks_a_choice(attempt, write):
    records = [{"question": q, "answers": [{"name": c, "value": c == a} for c in choices]} for q, choices, a in QUIZ]
    outcome = attempt(write("quiz.json", json.dumps(records)))
    assert (outcome.values(*KEYS), outcome.rules) == (QUIZ, [])


def test_confirming_doubted_answers_keeps_the_other_guesses(attempt, write):
    rows = [(q, *choices[:3], key) for (q, choices, _), key in zip(QUIZ, "abcdda", strict=True)]
    outcome = attempt(write("quiz.tsv", table(*rows)))
    assert "points to no choice" in outcome.problems[0]["message"]
    assert outcome.cured().values(*KEYS) == outcome.values(*KEYS)


def test_the_values_of_true_and_false_mark_neither(attempt, write):
    record = {"question": "Can emus fly?", "options": [{"label": str(v), "value": v} for v in (True, False)]}
    assert attempt(write("quiz.json", json.dumps([record | {"answer": False}]))).values("answer") == ["False"]
    assert attempt(write("quiz.json", json.dumps([record]))).cards is None

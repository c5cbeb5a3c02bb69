"""JSON and sheets that say more about a card than it prints."""

import json

import pytest

from tests.tables.test_typed import GROUPS, PAIRS, QUIZ, typed

VOCABULARY = [("Katze", "cat"), ("Hund", "dog"), ("Maus", "mouse"), ("Ochse", "ox")]


def test_the_key_that_runs_through_the_alphabet_is_no_choice(attempt, write):
    records = [
        {
            "question": question,
            "options": [{"optionKey": key, "optionValue": text} for key, text in zip("ABC", choices, strict=True)],
            "answer": "ABC"[choices.index(answer)],
        }
        for question, choices, answer in QUIZ
    ]
    assert attempt(write("quiz.json", json.dumps(records))).values("prompt", "choices", "answer") == QUIZ


@pytest.mark.parametrize(("cells", "what"), [("A,B,C,B", "only letters"), ("Ox,Cat,Cat,Ox", "the same choice twice")])
def test_choices_that_say_nothing_are_pointed_out(attempt, write, cells, what):
    outcome = attempt(write("quiz.csv", "Question,Option 1,Option 2,Option 3,Answer\n" + typed("{q}," + cells + "\n")))
    assert f"4 cards offer {what}" in outcome.problems[0]["message"]


def test_a_records_categories_are_not_its_cards(attempt, write):
    records = [{"german": word, "meaning": meaning, "categories": ["Farm"]} for word, meaning in VOCABULARY]
    outcome = attempt(write("words.json", json.dumps(records)))
    assert outcome.values("prompt", "answer", "tags") == [(*pair, ["Farm"]) for pair in VOCABULARY]


def test_texts_beside_the_lists_that_were_read_are_reported(attempt, write):
    records = [{"story": f"A tale of the {name}, told at length", "items": words} for name, words in GROUPS.items()]
    outcome = attempt(write("words.json", json.dumps(records)))
    assert "what stands under `story` was left out" in outcome.problems[0]["message"]


def test_a_category_is_one_tag_though_it_has_a_key_and_a_name(attempt, write):
    root = {name.lower(): {"name": name, "words": words} for name, words in GROUPS.items()}
    outcome = attempt(write("words.json", json.dumps(root)))
    assert outcome.values("text", "tags") == [(word, [name]) for name, words in GROUPS.items() for word in words]


@pytest.mark.parametrize(
    ("headings", "row", "rules"),
    [
        ("Word,Translation,Category", "{},{},Farm", []),
        ("Word,Meaning", "{},{}", ["guessed-columns"]),
        ("Spoken,German,English,Lesson", "{0}h,{0},{1},1", ["guessed-columns"]),
    ],
)
def test_a_word_and_its_meaning_are_a_pair(attempt, write, headings, row, rules):
    outcome = attempt(write("words.csv", "\n".join([headings, *(row.format(*pair) for pair in VOCABULARY)])))
    assert (outcome.values("prompt", "answer"), outcome.rules[:1]) == (VOCABULARY, rules)


@pytest.mark.parametrize("heading", ["Category", "Round"])
def test_a_category_beside_the_first_of_its_rows_holds_for_them_all(attempt, write, heading):
    rows = map("{},{}".format, ["Farm", "", "Sky", ""], typed("{q},{a}\n").splitlines())
    outcome = attempt(write("quiz.csv", "\n".join([f"{heading},Question,Answer", *rows])))
    assert outcome.values("prompt", "answer") == PAIRS
    assert outcome.values("tags") == outcome.cured().values("tags") == [["Farm"], ["Farm"], ["Sky"], ["Sky"]]
    assert (outcome.cured().rules, outcome.cured(1).values("tags")) == ([], [["Farm"], None, ["Sky"], None])


def test_a_hint_is_not_the_question_of_a_term_and_its_definition(attempt, write):
    records = [{"term": word, "definition": other, "hint": f"{len(other)} letters"} for word, other in VOCABULARY]
    assert attempt(write("terms.json", json.dumps(records))).values("prompt", "answer") == VOCABULARY


def test_a_record_with_a_question_for_each_level_gives_them_all(attempt, write):
    cards = [{"question": prompt, "answer": answer} for prompt, answer in PAIRS]
    days = [{"easy": cards[0], "hard": cards[1]}, {"easy": cards[2], "hard": cards[3]}]
    outcome = attempt(write("days.json", json.dumps(days)))
    assert outcome.values("prompt", "answer") == PAIRS
    assert outcome.values("tags") == [["easy"], ["hard"]] * 2


def test_a_key_that_starts_with_an_underscore_is_a_comment(attempt, write):
    quiz = {"_how": "Add questions below. " * 9, "questions": [{"q": q, "a": a} for q, a in PAIRS]}
    outcome = attempt(write("quiz.json", json.dumps(quiz)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_a_lettered_choice_that_was_cut_in_two_is_one(attempt, write):
    records = [{"question": "Which one barks?", "options": ["A) a black", "cat", "B) a dog"], "answer": "B"}]
    records += [{"question": "Which one purrs?", "options": ["A) a cat", "B) a dog"], "answer": "A"}]
    outcome = attempt(write("quiz.json", json.dumps(records)))
    assert outcome.values("choices", "answer") == [(["a black cat", "a dog"], "a dog"), (["a cat", "a dog"], "a cat")]


def test_ticks_and_seconds_beside_party_questions_are_no_answers(attempt, write):
    rows = [f"What was your {n}th pet?,{n % 2 == 0},{n > 4},{30 * (n > 4)}" for n in range(9)]
    outcome = attempt(write("truths.csv", "\n".join(["promptText,needsPartner,timed,clock", *rows])))
    assert outcome.values("text", "answer") == [(f"What was your {n}th pet?", None) for n in range(9)]


def test_small_numbers_beside_a_dare_are_no_choices(attempt, write):
    dares = [f"Mime a {word} with your feet." for word in GROUPS["Farm"]]
    records = [{"description": text, "heat": 1 + n % 2, "players": 2, "mess": 1} for n, text in enumerate(dares)]
    assert attempt(write("dares.json", json.dumps(records))).values("text") == dares


def test_columns_of_truths_and_dares_are_categories(attempt, write):
    outcome = attempt(write("party.csv", "Truth,Dare\nWhat scares you?,Sing a song.\nWho is your hero?,Hop twice.\n"))
    assert outcome.values("tags") == [["Truth"], ["Truth"], ["Dare"], ["Dare"]]
    assert outcome.rules == []


def test_languages_head_a_table_below_its_title(attempt, write):
    rows = [f"{word},{other},https://example.org/{other}" for word, other in VOCABULARY]
    outcome = attempt(write("words.csv", "\n".join(["Round 1", "DE,EN,Link", *rows[:2], "Round 2", *rows[2:]])))
    assert outcome.values("prompt", "answer") == VOCABULARY
    assert outcome.values("tags") == [["Round 1"]] * 2 + [["Round 2"]] * 2


def test_a_heading_may_have_two_names(attempt, write):
    outcome = attempt(write("quiz.csv", "Category / Field,Question,Answer\n" + typed("Misc,{q},{a}\n")))
    assert outcome.values("tags") == [["Misc"]] * 4


def test_a_sum_that_ends_in_an_equals_sign_is_a_question(attempt, write):
    outcome = attempt(write("sums.csv", "9+2=,11\n7-1=,6\n3*(1+1)=,6\n"))
    assert outcome.values("prompt", "answer") == [("9+2=", "11"), ("7-1=", "6"), ("3*(1+1)=", "6")]


def test_answers_that_are_mostly_letters_lack_their_choices(attempt, write):
    rows = [f"Riddle {n}?,{answer}" for n, answer in enumerate("ABCDABOX")]
    assert attempt(write("quiz.csv", "\n".join(["Question,Answer", *rows]))).rules == ["no-questions"]


@pytest.mark.parametrize("word", ["función", "Käse", "it’s", "привет"])
def test_letters_that_were_garbled_before_the_file_was_saved_are_named(attempt, write, word):
    garbled = word.encode().decode("cp1252")
    assert attempt(write("words.json", json.dumps([word, "cat", "dog", "SÃO PAULO", "Âme", "AÑO"]))).rules == []
    assert attempt(write("words.json", json.dumps(["cat", garbled, "dog"]))).rules == ["markup"]


def test_an_answer_that_is_a_whole_choice_with_its_value(attempt, write):
    records = [
        {"question": q, "options": [{"value": n, "label": text} for n, text in enumerate(each)]}
        | {"answer": {"label": a, "value": each.index(a)}}
        for q, each, a in QUIZ
    ]
    assert attempt(write("quiz.json", json.dumps(records))).values("prompt", "choices", "answer") == QUIZ


def test_a_wrapped_id_and_a_record_left_empty(attempt, write):
    records = [{"id": {"oid": f"x{n}"}, "q": q, "options": each, "answer": a} for n, (q, each, a) in enumerate(QUIZ)]
    outcome = attempt(write("quiz.json", json.dumps([*records, {"q": "", "options": ["", ""], "answer": ""}])))
    assert (outcome.values("id"), outcome.rules) == (["x0", "x1", "x2", "x3"], [])


def test_a_lone_choice_that_the_key_points_to_is_an_open_answer(attempt, write):
    text = "Question,Option 1,Option 2,Answer\nWhich flies?,Cow,Bee,2\nHow many ears has it?,2,,1\n"
    assert attempt(write("quiz.csv", text)).values("choices", "answer") == [(["Cow", "Bee"], "Bee"), (None, "2")]


def test_quotes_after_a_backslash(attempt, write):
    rows = ["Question,Answer", r'"Who said \"Boo\", and left?",A ghost', r'"Who said \""Moo\""?",A cow']
    outcome = attempt(write("quiz.csv", "\n".join(rows)))
    assert outcome.values("prompt")[0] == 'Who said "Boo", and left?'
    assert [(problem["rule"], problem["line"]) for problem in outcome.problems] == [("markup", 3)]


def test_emoji_under_picture_hide_no_other_column_of_pictures(attempt, write):
    outcome = attempt(write("quiz.csv", "q,a,img,url\n" + typed("{q},{a},★,{n}.jpg\n")))
    assert outcome.rules == ["lost-media"]


def test_latin_headings_above_two_other_scripts(attempt, write):
    pairs = [("кот", "γάτα"), ("пёс", "σκύλος"), ("бык", "ταύρος"), ("мышь", "ποντίκι")]
    outcome = attempt(write("words.csv", "\n".join(map(",".join, [("mine", "yours"), *pairs]))))
    assert outcome.values("prompt", "answer") == pairs


def test_a_sentence_after_the_answer_is_no_choice(attempt, write):
    outcome = attempt(write("quiz.csv", typed("{q},The {a},Think {n} times.\n")))
    assert outcome.values("answer", "choices") == [(f"The {answer}", None) for _, answer in PAIRS]


def test_choices_that_keep_a_bare_letter_are_named(attempt, write):
    outcome = attempt(write("quiz.csv", "Question,A,B,C,Answer\n" + typed("{q},A {0},B {1},C {2},B\n")))
    assert outcome.rules == ["line-pattern"]


def test_records_copied_from_between_their_brackets(attempt, write):
    text = "".join(f"  { ({'question': q, 'answer': a}) },\n" for q, a in PAIRS)
    assert attempt(write("quiz.txt", text)).values("prompt", "answer") == PAIRS


@pytest.mark.parametrize(
    "record",
    [
        lambda each, a: {"answers": each, "true": [a]},
        lambda each, a: {"a": [{"correct": text} if text == a else text for text in each]},
    ],
)
def test_more_ways_to_point_to_the_right_choice(attempt, write, record):
    records = [{"q": q} | record(each, a) for q, each, a in QUIZ]
    assert attempt(write("quiz.json", json.dumps(records))).values("prompt", "choices", "answer") == QUIZ


@pytest.mark.parametrize("name", ["songs/Big%20Hit%20{n}.mp3", "{n}.jpg"])
def test_a_file_in_place_of_a_question_is_named(attempt, write, name):
    assert "markup" in attempt(write("quiz.csv", "Front,Back\n" + typed(name + ",{a}\n"))).rules


def test_a_passage_that_the_questions_share_is_missed_aloud(attempt, write):
    passage = "Once upon a time a bird and a saw met on a red planet. " * 3
    text = "Passage,Question,Answer\n" + typed(passage + ",{q},{a}\n")
    assert attempt(write("quiz.csv", text)).rules == ["unused-text"]


def test_two_answers_that_are_lists_of_choices(attempt, write):
    text = 'Question,Answer\nWhich flies?,"A. Cow\nB. Bee\nC. Ox"\nWhich barks?,"A. Dog\nB. Cat\nC. Ox"\n'
    assert attempt(write("quiz.csv", text)).rules == ["no-questions"]


def test_a_column_between_categories_with_no_heading_is_doubted(attempt, write):
    outcome = attempt(write("words.csv", "Animals,,Food,\nHund,dog,Brot,bread\nKatze,cat,Ei,egg\n"))
    assert outcome.rules == ["guessed-columns"]
    assert outcome.cured().rules == []


@pytest.mark.parametrize(
    ("offered", "choices"),
    [
        (["C) Cow", "A) Dog", "B) Bee"], ["Dog", "Bee", "Cow"]),
        (["B) Bee", "D) Cow"], ["Bee", "Cow"]),
        (["A)", "Dog", "B)", "Bee", "C) a big", "cow"], ["Dog", "Bee", "a big cow"]),
    ],
)
def test_a_letter_points_to_the_choice_that_bears_it(attempt, write, offered, choices):
    records = [{"question": "Which flies?", "options": offered, "answer": "B"}]
    assert attempt(write("quiz.json", json.dumps(records))).values("choices", "answer") == [(choices, "Bee")]


def test_initials_are_no_letters_of_choices(attempt, write):
    text = "Question,A,B,Answer\nWho flew a kite?,B. Franklin,A. Lincoln,A\n"
    assert attempt(write("quiz.csv", text)).values("answer") == ["B. Franklin"]


def test_open_answers_that_keep_the_letter_of_a_choice_are_named(attempt, write):
    text = "".join(f"{q}\n{letter}) {a}\n\n" for letter, (q, a) in zip("BCDB", PAIRS, strict=True))
    assert attempt(write("quiz.txt", text)).rules == ["line-pattern"]

"""A file in which some lines are typed otherwise than the rest gives the cards of an even one."""

import json
from itertools import cycle

import pytest

from tests.tables.test_typed import WORDS

ASKED = [
    ("Which bird cannot fly?", "Emu"),
    ("Which tool cuts wood?", "Saw"),
    ("Which fruit is sour?", "Lemon"),
    ("Which planet is red?", "Mars"),
    ("Which toy comes back up?", "Yo-yo"),
    ("Which metal is liquid?", "Mercury"),
]
FRENCH = [("le chat", "the cat"), ("le chien", "the dog"), ("la mer", "the sea"), ("le pain", "bread")]
FRENCH += [("un arc-en-ciel", "a rainbow"), ("le lait", "milk")]
NUMBERS = ["{n} ", "{n}- ", "{n} . ", "{n}: ", "{n}, ", "{n}.) ", "#{n} ", "Q{n} ", "Question {n}: ", "  {n}. "]


def with_odd_ones(form, usual, odd, places=(2, 6)):
    rows = enumerate(ASKED, 1)
    return "".join(form.replace("@", odd if n in places else usual).format(n=n, q=q, a=a) for n, (q, a) in rows)


@pytest.mark.parametrize("odd", NUMBERS)
@pytest.mark.parametrize("form", ["@{q}\n{a}\n\n", "@{q}\nAnswer: {a}\n", "@{q} ({a})\n"])
def test_a_number_typed_otherwise_is_taken_off(attempt, write, form, odd):
    outcome = attempt(write("quiz.txt", with_odd_ones(form, "{n}. ", odd)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (ASKED, [])


@pytest.mark.parametrize("odd", ["3.", "3- ", "3: "])
def test_a_number_typed_otherwise_in_a_list(attempt, write, odd):
    text = "".join(f"{odd if n == 3 else f'{n}. '}{word}\n" for n, word in enumerate(WORDS, 1))
    outcome = attempt(write("words.txt", text))
    assert (outcome.values("text"), outcome.rules) == (WORDS, [])


def test_an_answer_that_starts_with_the_next_number_keeps_it(attempt, write):
    text = with_odd_ones("{n}. {q}\n{a}\n\n", "", "") + "7. How many planets are there?\n8 in all\n"
    assert attempt(write("quiz.txt", text)).values("answer")[-1] == "8 in all"


def test_a_question_that_starts_with_another_number_keeps_it(attempt, write):
    text = with_odd_ones("@{q}\n{a}\n\n", "{n}. ", "12 Angry Men: ", places=(2,))
    assert attempt(write("quiz.txt", text)).values("prompt")[1] == "12 Angry Men: Which tool cuts wood?"


@pytest.mark.parametrize(
    ("form", "usual", "odd"),
    [
        ("@{q}\nA: {a}\n\n", "Q: ", "Q "),
        ("@{q}\nA: {a}\n\n", "Q: ", "Q; "),
        ("Q: {q}\n@{a}\n\n", "A: ", "A; "),
        ("{n}. {q}\n@{a}\n\n", "Answer: ", "Anwser: "),
        ("{n}. {q}\n@{a}\n\n", "", "Answer: "),
        ("{q} @\n", "({a})", "[{a}]"),
        ("{q} @\n", "({a})", "({a})."),
        ("{q} @\n", "({a})", "(Answer: {a})"),
        ("{q} @\n", "({a})", "- {a}"),
        ("{q}@{a}\n", " ", " = "),
        ("{q}@{a}\n", "-", "-"),
    ],
)
def test_a_label_or_a_sign_typed_otherwise_is_taken_off(attempt, write, form, usual, odd):
    outcome = attempt(write("quiz.txt", with_odd_ones(form, usual, odd)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (ASKED, [])


@pytest.mark.parametrize("odd", [".)", ").", " )"])
def test_letters_typed_otherwise_leave_no_sign_on_a_choice(attempt, write, odd):
    outcome = attempt(write("quiz.txt", with_odd_ones("{q}\nA@ None\nB@ {a}\nAnswer: B\n\n", ")", odd)))
    assert outcome.values("choices") == [["None", answer] for _, answer in ASKED]


@pytest.mark.parametrize(
    "signs",
    [
        (" - ", "- ", " - ", " -"),
        (" - ", " – ", " — "),
        (" = ", "=", " = ", "= "),
        (" - ", ": "),
        (" -> ", " => "),
        ("\t", "\t\t"),
        ("\t", "    "),
        ("- ",),
    ],
)
@pytest.mark.parametrize("pairs", [FRENCH, ASKED], ids=["words", "questions"])
def test_pairs_with_uneven_signs(attempt, write, pairs, signs):
    text = "".join(f"{front}{sign}{back}\n" for (front, back), sign in zip(pairs, cycle(signs)))
    assert attempt(write("pairs.txt", text)).values("prompt", "answer") == pairs


def test_lines_with_uneven_dashes_may_be_a_card_each(attempt, write):
    lines = [f"{front}{sign}{back}" for (front, back), sign in zip(FRENCH, cycle((" - ", " – ")))]
    outcome = attempt(write("songs.txt", "\n".join(lines)))
    assert outcome.rules == ["guessed-columns"]
    assert outcome.cured(1).values("text") == lines


def test_a_hyphen_after_a_full_stop_parts_a_pair(attempt, write):
    pairs = [(".".join(sorted(word.upper())) + ".", word) for word in ("emu", "saw", "lemon", "mars", "kite")]
    text = "".join(f"{letters}-{word}\n" for letters, word in pairs)
    assert attempt(write("anagrams.txt", text)).values("prompt", "answer") == pairs


@pytest.mark.parametrize("odd", ["- kite", "• kite", "kite,"])
def test_a_stray_bullet_or_comma_in_a_list_is_named(attempt, write, odd):
    outcome = attempt(write("words.txt", "\n".join([*WORDS[:3], odd, *WORDS[3:]])))
    assert outcome.rules == ["line-pattern"]
    assert odd in outcome.problems[0]["message"]


def test_a_player_in_angle_brackets_parts_no_line(attempt, write):
    lines = [f"<player>, mime a {word} for <other> now" for word in WORDS]
    assert attempt(write("dares.txt", "\n".join(lines))).values("text") == lines


def as_records(odd_keys):
    rows = [{"question": q, "options": [a, "None"], "answer": 0} for q, a in ASKED]
    rows[2] = {odd_keys.get(key, key): value for key, value in rows[2].items()}
    return json.dumps(rows)


@pytest.mark.parametrize(
    "keys", [{"question": "Question"}, {"question": "quesiton"}, {"options": "choices"}, {"answer": "correct"}], ids=str
)
def test_a_key_spelt_otherwise_in_one_record(attempt, write, keys):
    outcome = attempt(write("quiz.json", as_records(keys)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (ASKED, [])


def test_choices_under_an_unknown_key_in_one_record_are_missed_aloud(attempt, write):
    rows = [{"question": q, "picks" if a == "Saw" else "options": [a, "None"], "answer": a} for q, a in ASKED]
    assert attempt(write("quiz.json", json.dumps(rows))).rules == ["unused-text"]


def test_open_questions_may_have_their_answers_in_another_column(attempt, write):
    text = "Question,A,B,Correct option,Correct answer\nWhich flies?,Cow,Bee,B,\nWhich barks?,,,,Dog\n"
    assert attempt(write("quiz.csv", text)).values("answer") == ["Bee", "Dog"]


def test_the_choices_of_one_row_alone_have_letters(attempt, write):
    rows = [f"{q},{a},None,A" if a != "Saw" else f"{q},A) {a},B) None,A" for q, a in ASKED]
    outcome = attempt(write("quiz.csv", "\n".join(["Question,A,B,Answer", *rows])))
    assert outcome.values("choices") == [[answer, "None"] for _, answer in ASKED]


@pytest.mark.parametrize("quotes", ["''", "“”", "„“"])
def test_cells_in_other_quotes(attempt, write, quotes):
    pairs = [*ASKED, ('Who said "Boo", and didn\'t stay?', "A ghost")]
    rows = (",".join(f"{quotes[0]}{cell}{quotes[1]}" for cell in pair) for pair in pairs)
    outcome = attempt(write("quiz.csv", "\n".join(["Question,Answer", *rows])))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (pairs, [])


@pytest.mark.parametrize("odd", ["Sea", "(Sea)", "*Sea*", "Sea -"])
def test_a_heading_without_the_usual_sign_is_named(attempt, write, odd):
    outcome = attempt(write("words.txt", f"# Farm\ngoose\nbarn\n\n{odd}\nwave\ncrab\n\n# Sky\ncomet\nkite\n"))
    assert outcome.rules == ["line-pattern"]
    assert odd in outcome.problems[0]["message"]
    assert outcome.cured().rules == []


@pytest.mark.parametrize("names", [("FARM", "SKY"), ("Farm", "Sky"), ("FARM", "SKY", "Sea:")])
@pytest.mark.parametrize("title", ["", "# Our words\n\n"])
def test_unmarked_headings_are_found_beside_a_marked_one(attempt, write, title, names):
    text = title + "".join(f"{name}\nred {name[1].lower()}\nbig {name[1].lower()}\n\n" for name in names)
    assert attempt(write("words.txt", text)).values("tags")[::2] == [[name.strip(":")] for name in names]


@pytest.mark.parametrize("footer", ["See you!", "---\nMade by the whole family, last winter"])
@pytest.mark.parametrize("form", ["{}\n", "{}\n\n"])
@pytest.mark.parametrize("headings", [("", ""), ("## Farm\n", "## Sky\n")])
def test_a_closing_remark_below_a_list_is_named(attempt, write, headings, form, footer):
    runs = (
        heading + "".join(map(form.format, words))
        for heading, words in zip(headings, (WORDS[:4], WORDS[4:]), strict=True)
    )
    outcome = attempt(write("words.txt", "".join(runs) + f"\n{footer}\n"))
    assert outcome.rules == ["line-pattern"]
    assert footer[-9:] in outcome.problems[0]["message"]


def test_a_remark_below_a_rule_is_no_part_of_the_last_answer(attempt, write):
    outcome = attempt(write("quiz.txt", with_odd_ones("Q: {q}\nA: {a}\n", "", "") + "---\nMade by us\n"))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (ASKED, ["bad-row"])


@pytest.mark.parametrize(
    "text",
    [
        "1. Farm\n- goose\n- barn\n2. Sky\n- comet\n- kite\n",
        "Our game night\nFARM\ngoose\nbarn\n\nSKY\ncomet\nkite\n",
    ],
)
def test_more_ways_to_head_a_list(attempt, write, text):
    outcome = attempt(write("words.txt", text))
    assert outcome.values("text") == ["goose", "barn", "comet", "kite"]
    assert [tag.lower() for (tag,) in outcome.values("tags")] == ["farm", "farm", "sky", "sky"]


def test_a_title_with_the_only_capital_is_named(attempt, write):
    outcome = attempt(write("words.txt", "\n".join(["Family game night", *WORDS])))
    assert outcome.cured().values("text") == WORDS


def test_choices_whose_numbers_run_into_them(attempt, write):
    offers = [["Swift", "Emu", "Gull"], ["comb", "saw", "brush"], ["10", "5", "20"]]
    text = "".join(f"#{n}\n{ASKED[n][0]}\n1.{a}\n2.{b}\n3.{c}\nAns:2\n" for n, (a, b, c) in enumerate(offers))
    outcome = attempt(write("quiz.txt", text))
    assert outcome.values("choices", "answer") == [(each, each[1]) for each in offers[:2]]
    assert "may be a decimal" in outcome.problems[0]["message"]


def test_decimals_among_numbered_choices_stay_whole(attempt, write):
    text = "Question,A,B,Answer\nWhich flies?,1. Cow,2. Bee,B\nWhich barks?,1. Dog,2. Ox,A\nHalf of 5?,1.5,2.5,B\n"
    assert attempt(write("quiz.csv", text)).values("answer") == ["Bee", "Dog", "2.5"]


def test_letters_after_the_number_of_their_question(attempt, write):
    text = with_odd_ones("{n}) {q}\n{n}A) None\n{n}B) {a}\nans{n}:{a}\n\n", "", "")
    assert attempt(write("quiz.txt", text)).values("choices") == [["None", answer] for _, answer in ASKED]


@pytest.mark.parametrize(("top", "form"), [("Question,Answer\n", "{q};{a}\n"), ("", "{q}@:#%{a}@:#%0\n")])
def test_rows_with_a_separator_of_their_own(attempt, write, top, form):
    assert attempt(write("quiz.csv", top + with_odd_ones(form, "", ""))).values("prompt", "answer") == ASKED

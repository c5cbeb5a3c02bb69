"""The habits of word processors, of hosts who type a quiz in rounds, and of those who type a table without quotes."""

import json

import pytest

from tests.tables.test_typed import PAIRS, QUIZ, WORDS, typed

LETTERED = "{n}. {q}\na) {0}\nb) {1}\nc) {2}\n"
ROUNDS = {"Birds": PAIRS[:2], "Round 2: Sky": PAIRS[2:]}
TAGS = [["Birds"], ["Birds"], ["Sky"], ["Sky"]]
STATEMENTS = [("Hens bark at the moon at night.", "False"), ("Owls hoot in the dark woods.", "True")] * 2
STATEMENTS = [(f"{text[:-1]} {number}.", verdict) for number, (text, verdict) in enumerate(STATEMENTS)]


def cards(outcome):
    return outcome.values("prompt", "choices", "answer")


def in_rounds(form):
    runs = (
        [name, *(form.format(n=n, q=q, a=a) for n, (q, a) in enumerate(pairs, 1))] for name, pairs in ROUNDS.items()
    )
    return "".join("\n".join(run) + "\n\n" for run in runs)


def with_signs(right, wrong, between):
    rows = ([q, *((right if text == a else wrong).format(text) for text in each)] for q, each, a in QUIZ)
    return "".join(between.join(row) + "\n" for row in rows)


@pytest.mark.parametrize("bullet", ["{n}.", "{n})", "•", "\uf0b7", "o", "-"])
def test_a_tab_after_a_bullet_parts_no_columns(attempt, write, bullet):
    text = "".join(f"{bullet.format(n=n)}\t{word}\n" for n, word in enumerate(WORDS, 1))
    outcome = attempt(write("words.txt", text))
    assert (outcome.values("text"), outcome.rules) == (WORDS, [])


def test_the_bullets_of_a_word_processor_keep_their_depth(attempt, write):
    outcome = attempt(write("words.txt", "•\tFarm\no\tgoose\no\tbarn\n•\tSky\no\tcomet\no\tkite\n"))
    assert outcome.values("text", "tags") == [
        ("goose", ["Farm"]),
        ("barn", ["Farm"]),
        ("comet", ["Sky"]),
        ("kite", ["Sky"]),
    ]


@pytest.mark.parametrize("name", ["quiz.txt", "quiz.tsv"])
def test_a_column_of_numbers_with_full_stops_is_no_part_of_a_card(attempt, write, name):
    assert attempt(write(name, typed("{n}.\t{q}\t{a}\n"))).values("prompt", "answer") == PAIRS


def test_numbers_with_full_stops_are_no_prompts(attempt, write):
    text = "".join(f"{n}.\t{word}\n" for n, word in enumerate(WORDS, 1))
    assert attempt(write("words.tsv", text)).values("text") == WORDS


@pytest.mark.parametrize(
    "form",
    [
        "{n}、{q}\nA、{0}\nB．{1}\nＣ．{2}\n答案：{l}\n",
        "{n}. {q}\n① {0}\n② {1}\n③ {2}\n정답: {l}\n",
        "{n}. {q} ({l})\na) {0}\nb) {1}\nc) {2}\n",
        "NO.{n} {q}\na) {0}\nb) {1}\nc) {2}\nAnswer: {l}\n\n",
    ],
)
def test_other_letters_and_numbers_are_taken_off(attempt, write, form):
    outcome = attempt(write("quiz.txt", typed(form)))
    assert (cards(outcome), outcome.rules) == (QUIZ, [])


@pytest.mark.parametrize(
    "form",
    [
        "Question{n}: {q},❶{0},❷{1},❸{2},{i}\n",
        "{n} {q},1) {0},2) {1},3) {2},{i}\n",
    ],
)
def test_the_choices_own_numbers_say_how_the_answers_count(attempt, write, form):
    rows = typed(form).replace(",3\n", ",2\n").replace("❷", "②")
    outcome = attempt(write("quiz.csv", "Question,A,B,C,Answer\n" + rows))
    assert outcome.values("prompt", "answer") == [(q, "Brush" if a == "Saw" else a) for q, a in PAIRS]


@pytest.mark.parametrize(
    "key",
    [
        "Answers: 1. b 2. c 3. a 4. b",
        "Answer key\n1-b, 2-c, 3-a, 4-b",
        "ANSWERS\n1b\n2c\n3a\n4b",
        "Answers: B, C, A, B",
    ],
)
def test_a_key_at_the_end_answers_the_questions(attempt, write, key):
    outcome = attempt(write("quiz.txt", f"{typed(LETTERED)}\n{key}\n"))
    assert (cards(outcome), outcome.rules) == (QUIZ, [])


@pytest.mark.parametrize("entry", ["{n}. {a}", "{n}. {q} {a}", "{n}) {q} - {a}"])
def test_a_key_follows_rounds_whose_numbers_start_again(attempt, write, entry):
    outcome = attempt(write("quiz.txt", in_rounds("{n}. {q}") + "ANSWERS\n\n" + in_rounds(entry)))
    assert (outcome.values("prompt", "answer"), outcome.values("tags"), outcome.rules) == (PAIRS, TAGS, [])


def test_a_key_that_lacks_a_round_is_doubted(attempt, write):
    outcome = attempt(write("quiz.txt", in_rounds("{n}. {q}") + "Answers\n1. Lemon\n2. Mars\n"))
    assert "another round" in outcome.problems[0]["message"]


def test_a_key_is_found_below_a_long_quiz(attempt, write):
    numbers = range(1, 501)
    text = (
        "".join(f"{n}. What is twice {n}?\n" for n in numbers)
        + "\nAnswers\n"
        + "".join(f"{n}. {2 * n}\n" for n in numbers)
    )
    assert attempt(write("quiz.txt", text)).values("answer") == [str(2 * n) for n in numbers]


def test_bare_answers_go_to_just_as_many_bare_questions(attempt, write):
    text = "Our questions\n\n" + typed("{q}\n") + "\nOur answers\n\n" + typed("{a}\n")
    assert attempt(write("quiz.txt", text)).values("prompt", "answer") == PAIRS
    short = attempt(write("quiz.txt", text.replace("Saw\n", "")))
    assert (set(short.values("answer")), short.rules) == ({None}, ["line-pattern", "guessed-columns"])


@pytest.mark.parametrize("form", ["{q}\n{a}", "Q: {q}\nA: {a}", "{n}. {q}\nAnswer: {a}"])
def test_the_names_of_rounds_become_tags(attempt, write, form):
    outcome = attempt(write("quiz.txt", in_rounds(form)))
    assert (outcome.values("prompt", "answer"), outcome.values("tags"), outcome.rules) == (PAIRS, TAGS, [])


@pytest.mark.parametrize("between", [";", "\n"])
@pytest.mark.parametrize(
    ("right", "wrong"),
    [("${}", "{}"), ("{} <--", "{}"), ("{} (x)", "{}"), ("+{}", "-{}"), ("{}:1", "{}:0"), ("{}.", "{}")],
)
def test_the_mark_of_the_right_choice_is_learnt(attempt, write, right, wrong, between):
    outcome = attempt(write("quiz.txt", with_signs(right, wrong, between)))
    assert (cards(outcome), outcome.rules) == (QUIZ, ["guessed-columns"])


def test_a_sign_that_keeps_its_place_is_no_mark(attempt, write):
    assert attempt(write("quiz.txt", typed("{q};{0};{1};{2}!\n"))).cards is None


def test_a_mark_may_stand_before_the_letter(attempt, write):
    text = "".join(
        f"{q}\n"
        + "".join(f"\t{'<ANS> ' * (text == a)}{letter}) {text}\n" for letter, text in zip("abc", each, strict=True))
        for q, each, a in QUIZ
    )
    assert cards(attempt(write("quiz.txt", text))) == QUIZ


@pytest.mark.parametrize(("right", "wrong"), [("{},1", "{},0"), ("TRUE,{}", "FALSE,{}"), ("{},x", "{},")])
def test_each_choice_may_have_a_tick_beside_it(attempt, write, right, wrong):
    outcome = attempt(write("quiz.csv", with_signs(right, wrong, ",")))
    assert (cards(outcome), outcome.rules) == (QUIZ, [])


def test_the_ticks_may_follow_all_the_choices(attempt, write):
    rows = ([q, *each, *(str(text == a) for text in each)] for q, each, a in QUIZ)
    text = "Question,Option 1,Option 2,Option 3,Right 1,Right 2,Right 3\n" + "\n".join(map(",".join, rows))
    assert cards(attempt(write("quiz.csv", text))) == QUIZ


@pytest.mark.parametrize(
    "cell", ["{q} A) {0} B) {1} C) {2}", "{q}\n\ta.{0}\tb.{1}\n\tc.{2}", "{q} || A. {0} || B. {1} || C. {2}"]
)
@pytest.mark.parametrize("headings", ["Question,Answer\n", ""])
def test_choices_are_taken_out_of_the_questions_cell(attempt, write, cell, headings):
    file = write("quiz.csv", headings + typed(f'"{cell}",{{l}}\n'))
    assert cards(attempt(file)) == QUIZ
    assert attempt(file, "--markup", "keep").values("answer") == list("bcab")


@pytest.mark.parametrize(
    ("row", "card"),
    [
        ("In golf, what is a birdie?,Good,Bad,Even,Good", ("In golf, what is a birdie?", "Good")),
        ('In golf, what is a "birdie"?,Good,Bad,Even,Good', ('In golf, what is a "birdie"?', "Good")),
        ("Of 1,2 and 3 which is odd?,Two,One,None,One", ("Of 1,2 and 3 which is odd?", "One")),
        ("Which draws?,box(1,2),Pen,Cup,box(1,2)", ("Which draws?", "box(1,2)")),
        ("How far?,1,500 km,Near,Here,1,500 km", ("How far?", "1,500 km")),
    ],
)
def test_a_cell_that_a_comma_cut_is_joined_with_a_warning(attempt, write, row, card):
    outcome = attempt(write("quiz.csv", "Question,A,B,C,Answer\n" + typed("{q},{0},{1},{2},{a}\n") + row))
    assert (outcome.values("prompt", "answer"), outcome.rules) == ([*PAIRS, card], ["guessed-columns"])


def test_a_row_that_doesnt_show_its_cuts_is_left_out(attempt, write):
    outcome = attempt(
        write("quiz.csv", "Question,A,B,C,Answer\n" + typed("{q},{0},{1},{2},{a}\n") + "Which?,v,w,x,y,w")
    )
    assert (cards(outcome), outcome.rules) == (QUIZ, ["bad-row"])


@pytest.mark.parametrize(("filler", "kept"), [("N/A,N/A", []), ("-,-", []), ("null,null", []), ("+,-", ["+", "-"])])
def test_what_fills_the_cells_of_missing_choices_is_dropped(attempt, write, filler, kept):
    outcome = attempt(write("quiz.csv", f"Question,A,B,C,D,Answer\nIs it wet?,Yes,No,{filler},B\n"))
    assert cards(outcome) == [("Is it wet?", ["Yes", "No", *kept], "No")]


@pytest.mark.parametrize("form", ["{} {}\n", "{} - {}\n", "{} ({})\n", "{} {:.1}\n", "{};{};It is said to be so.\n"])
def test_statements_are_true_or_false(attempt, write, form):
    text = "".join(form.format(*each) for each in STATEMENTS)
    assert attempt(write("quiz.txt", text)).values("prompt", "answer") == STATEMENTS


def test_a_row_for_true_or_false_may_lack_the_cell_for_choices(attempt, write):
    outcome = attempt(write("quiz.txt", typed("{q}|{0}:::{1}:::{2}|{l}\n") + "The sun is a star|true\n"))
    assert cards(outcome) == [*QUIZ, ("The sun is a star", None, "true")]


@pytest.mark.parametrize("form", ["{n}. Explain {a}\n{0}\n\n", "What is {a}?\n{0}\n\n", "{a}:\n{0}\n\n"])
def test_an_answer_may_run_over_several_lines(attempt, write, form):
    wrapped = ["It is a thing one meets now and", *["then, far away from home and"] * 2, "never at night."]
    answers = [wrapped, wrapped[::3], wrapped[:2] + wrapped[3:]]
    text = "".join(form.format("\n".join(each), n=n, a=WORDS[n]) for n, each in enumerate(answers, 1))
    outcome = attempt(write("notes.txt", text))
    assert (outcome.values("answer"), outcome.rules) == ([" ".join(each) for each in answers], ["guessed-columns"])
    assert set(outcome.cured().values("answer")) == {None}


def test_answers_of_every_number_are_all_right(attempt, write):
    lists = [["Emu"], ["Saw", "A saw", "Saws"], ["Lemon", "Lemons", "A lemon", "Citron"], ["Mars", "Ares", "IV"]]
    records = [{"question": q, "answers": each} for (q, _), each in zip(PAIRS, lists, strict=True)]
    outcome = attempt(write("quiz.json", json.dumps(records)))
    assert (outcome.values("answer"), outcome.rules[0]) == ([" / ".join(each) for each in lists], "guessed-columns")
    assert outcome.cured().rules == []


def test_a_question_that_holds_another_is_not_lost(attempt, write):
    spare = {"question": "And why is that so?", "options": ["So", "Thus"], "answer": "So"}
    records = [{"question": q, "options": each, "answer": a, "more_questions": [spare]} for q, each, a in QUIZ]
    outcome = attempt(write("quiz.json", json.dumps(records)))
    assert (cards(outcome), outcome.rules) == (QUIZ, ["unused-text"])


def test_a_record_may_keep_its_wording_under_each_language(attempt, write):
    records = [
        {
            "correctIndex": each.index(a),
            "en": {"question": q, "options": each},
            "sw": {"question": "Nini?", "options": each},
        }
        for q, each, a in QUIZ
    ]
    assert cards(attempt(write("quiz.json", json.dumps(records)))) == QUIZ


def test_a_column_between_the_question_and_its_answer_may_be_a_part_of_it(attempt, write):
    outcome = attempt(write("quiz.csv", "Question,Sum,Answer\n" + typed("{q},{n} + {i},{a}\n").replace("+", "and")))
    assert outcome.rules == ["unused-text"]
    assert outcome.cured().values("prompt")[0] == "Which bird cannot fly?\n1 and 2"


def test_a_column_that_often_points_to_no_choice_is_doubted(attempt, write):
    rows = "".join(f"Name thing {n}?,x,y,z,{score}\n" for n, score in enumerate([1, 2, 3, 3, 7, 8]))
    outcome = attempt(write("quiz.csv", "Question,A,B,C,Answer\n" + rows))
    assert "may not be the answers" in outcome.problems[0]["message"]
    assert outcome.cured().rules == ["bad-row"] * 2


@pytest.mark.parametrize(
    ("headings", "form"),
    [("english,french,russian\n", "{0},le {0}x,{0}ка\n"), ("", "{0}|le {0}x|We saw a {0} on our way home\n")],
)
def test_a_vocabulary_with_more_columns_gives_its_first_two(attempt, write, headings, form):
    outcome = attempt(write("words.txt", headings + "".join(map(form.format, WORDS))))
    assert outcome.values("prompt", "answer") == [(word, f"le {word}x") for word in WORDS]
    assert "guessed-columns" in outcome.rules


@pytest.mark.parametrize(
    "form",
    [
        "{n}. **{q}**\n   - a) {0}\n   - b) {1}\n   - c) {2}\n   *(Resposta correta: {l})*\n\n",
        "{n}. {q}\na) {0}\nb) {1}\nc) {2}\n[Answer: {l}]\n",
        "{q},{a},{0},{1},{2}\n",
        "{q},1. {0},2. {1},3. {2},{i}\n",
    ],
)
def test_the_answer_is_found_wherever_it_stands(attempt, write, form):
    assert cards(attempt(write("quiz.txt", typed(form)))) == QUIZ


def test_the_last_choice_is_no_answer_when_the_first_is_often_marked(attempt, write):
    text = "".join(f"{n}. What is {n}?\n*a) {n}\nb) x\nc) y\nd) z\n\n" for n in range(1, 6))
    assert attempt(write("quiz.txt", text)).values("answer") == list("12345")


def test_wrong_answers_may_have_a_label(attempt, write):
    text = "".join(f"Q: {q}\nA: {a}\n" + "".join(f"W: {w}\n" for w in each if w != a) for q, each, a in QUIZ)
    outcome = attempt(write("quiz.txt", text))
    assert [(q, sorted(each), a) for q, each, a in cards(outcome)] == [(q, sorted(each), a) for q, each, a in QUIZ]


@pytest.mark.parametrize("mark", ["{}*", "{} //right"])
def test_marked_choices_need_no_letters_and_may_vary_in_number(attempt, write, mark):
    quiz = [(q, [*each, *WORDS[:size]], a) for size, (q, each, a) in enumerate(QUIZ)]
    text = "".join("\n".join([q, *(mark.format(t) if t == a else t for t in each)]) + "\n\n" for q, each, a in quiz)
    assert cards(attempt(write("quiz.txt", text))) == quiz


@pytest.mark.parametrize(
    ("name", "top", "form"),
    [
        ("quiz.csv", "question:answer\n", "{q}:{a}\n"),
        ("quiz.csv", "", "Q: {q}\nA: {a}\n\n"),
        ("quiz.csv", "", "{q} - {a}\n"),
        ("quiz.txt", "", "{n}:{q}:{a}\n"),
        ("quiz.txt", "", "{q}|{a}||{i}|{0}s\n"),
        ("quiz.txt", "", "[easy] {q}\nAnswer: {a}\n\n"),
    ],
)
def test_more_ways_to_pair_a_question_with_its_answer(attempt, write, name, top, form):
    assert attempt(write(name, top + typed(form))).values("prompt", "answer") == PAIRS


def test_a_rare_sign_parts_the_answer_even_after_a_remark(attempt, write):
    outcome = attempt(write("quiz.txt", typed("{q} (one word)~{a}\n")))
    assert outcome.values("prompt", "answer") == [(f"{q} (one word)", a) for q, a in PAIRS]


def test_a_riddle_ends_in_its_answer(attempt, write):
    outcome = attempt(write("riddles.txt", typed("Guess me\nas number {n}.\n({a})\n\n* * *\n")))
    assert outcome.values("prompt", "answer") == [(f"Guess me\nas number {n}.", a) for n, (_, a) in enumerate(PAIRS, 1)]
    assert outcome.rules == []


@pytest.mark.parametrize(
    ("form", "said"),
    [
        ("{q}#farm>{a}|{0}||{1}\n", "look like choices"),
        ("(5 XP) {q}\n{a}\n", "most questions start with the same sign"),
    ],
)
def test_what_most_cards_share_is_pointed_out(attempt, write, form, said):
    outcome = attempt(write("quiz.txt", typed(form)))
    assert any(said in problem["message"] for problem in outcome.problems)


def test_ids_that_start_again_are_left_out(attempt, write):
    rows = "".join(f"{n % 6 + 1},{word}\n" for n, word in enumerate(WORDS))
    outcome = attempt(write("words.csv", "id,word\n" + rows))
    assert (outcome.values("text", "id"), outcome.rules) == ([(word, None) for word in WORDS], [])


def test_questions_with_only_levels_beside_them_are_cards_by_themselves(attempt, write):
    outcome = attempt(write("talk.csv", "Question,Depth\n" + typed("{q},deep\n")))
    assert (outcome.values("text"), outcome.rules) == ([q for q, _ in PAIRS], ["guessed-columns"])
    assert outcome.cured().rules == []


def test_the_categories_of_gift_become_tags(attempt, write):
    text = "$CATEGORY: $course$/top/Birds\n\nWhich cannot fly? {=Emu ~Gull}\n\n$CATEGORY: Tools\n\nSaws cut. {T}\n"
    assert attempt(write("quiz.txt", text)).values("tags") == [["Birds"], ["Tools"]]


def test_a_star_in_brackets_marks_the_right_choice(attempt, write):
    outcome = attempt(write("quiz.csv", with_signs("{} (*)", "{}", ",")))
    assert (cards(outcome), outcome.rules) == (QUIZ, [])


def test_letters_run_together_are_several_answers(attempt, write):
    outcome = attempt(write("quiz.txt", typed(LETTERED + "b\n\n") + "5. Which fly?\na) Bee\nb) Bat\nc) Cow\nAB\n"))
    assert outcome.rules == ["bad-row"]
    assert "several right answers" in outcome.problems[0]["message"]


def test_a_heading_for_choices_above_a_list_is_doubted(attempt, write):
    outcome = attempt(write("words.txt", "\n".join(["Responses", *map(str.title, WORDS)])))
    assert outcome.rules == ["line-pattern"]
    assert outcome.cured().values("text") == list(map(str.title, WORDS))


@pytest.mark.parametrize("box", ["[]", "[ ]"])
def test_boxes_with_no_bullet(attempt, write, box):
    outcome = attempt(write("quiz.txt", with_signs("[x] {}", box + " {}", "\n")))
    assert (cards(outcome), outcome.rules) == (QUIZ, [])


def test_terms_as_headings_below_other_headings(attempt, write):
    text = "".join(f"# Part {n}\n\n## {word}\nIt is number {n}.\n\n" for n, word in enumerate(WORDS[:4]))
    assert attempt(write("terms.md", text)).values("prompt") == WORDS[:4]


def test_a_guide_to_scores_is_named(attempt, write):
    outcome = attempt(write("quiz.txt", typed("{q}\n") + "0-2 points: try once more\n3-4 points: very well done\n"))
    assert outcome.rules == ["line-pattern"]

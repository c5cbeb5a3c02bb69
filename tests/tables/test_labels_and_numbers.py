"""Labels, numbers and letters, as people type them in their own languages, never stay on a card."""

from itertools import pairwise

import pytest

CITIES = [("Peru", "Lima"), ("Chile", "Santiago"), ("Kenya", "Nairobi"), ("Nepal", "Kathmandu"), ("Cuba", "Havana")]
QUIZ = [(f"What is the capital of {land}?", city) for land, city in CITIES]
CHINESE = [(f"哪个生肖排在{one}之后？", other) for one, other in pairwise("鼠牛虎兔龙蛇马羊猴鸡狗猪鼠")]
NUMERALS = [*"一二三四五六七八九十", "十一", "十二"]
OFFERS = [(question, [city, f"North {city}", f"New {city}"]) for question, city in QUIZ]


def typed(form, rows):
    return "".join(f"{form.format(*row, n=n)}\n" for n, row in enumerate(rows, 1))


@pytest.mark.parametrize(
    "form",
    [
        "Vraag {n}: {0}\nAntw.: {1}\n",
        "{n}. {0}\nउत्तर – {1}\n",
        "{n}. {0} उत्तर: {1}",
        "{n}. {0} Lösung: {1}",
        "{n}. {0} (odp. {1})",
        "{n}번. {0} (정답: {1})",
        "{0}\n【答案】{1}\n",
        "【問題】{0}\n正解：{1}\n",
        "{n}. {0}\n   - **Answer:** {1}\n   - *Fun fact:* Few know this.\n",
        "{n}. {0}\n   *Resp.: {1}*\n",
        "{n}. {0}\n**Answer: {1}**\n",
        "{n}. {0}\nAnswer: {1}\nConnection: capitals\n",
        "{n}. {0}\nConnection: {1}\n",
    ],
)
def test_a_known_label_is_taken_off(attempt, write, form):
    outcome = attempt(write("quiz.txt", typed(form, QUIZ)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (QUIZ, [])


@pytest.mark.parametrize("form", ["{2}、{0}答：{1}", "第{2}题：{0}\n【答案】{1}\n", "{n}.{0}答案：{1}"])
def test_chinese_numbers_and_labels(attempt, write, form):
    rows = [(*pair, numeral) for pair, numeral in zip(CHINESE, NUMERALS, strict=True)]
    outcome = attempt(write("quiz.txt", typed(form, rows)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (CHINESE, [])


@pytest.mark.parametrize("form", ["{n}. {0} Odp.: {1}", "{n}. {0} ({1})"])
def test_an_instruction_among_questions(attempt, write, form):
    rows = [*QUIZ, ("Podaj rok chrztu Polski.", "966"), ("Name the longest river.", "Nile")]
    outcome = attempt(write("quiz.txt", typed(form, rows)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (rows, [])


def test_a_label_that_is_not_known_is_named(attempt, write):
    outcome = attempt(write("quiz.txt", typed("{0}\n【揭晓】{1}\n", QUIZ)))
    assert "start with the same sign or label" in outcome.problems[0]["message"]


def test_a_word_for_answer_in_a_vocabulary_is_a_word(attempt, write):
    pairs = [("cat", "Katze"), ("answer", "Antwort"), ("back", "zurück"), ("right", "rechts"), ("dog", "Hund")]
    assert attempt(write("words.txt", typed("{} - {}", pairs))).values("prompt", "answer") == pairs


@pytest.mark.parametrize(
    ("form", "key"),
    [
        ("{n}. {0}\na) {1[0]}  b) {1[1]}  c) {1[2]}", "\nKey: 1a 2a 3a 4a 5a"),
        ("{n} - {0}\na) {1[0]}\nb) {1[1]}\nc) {1[2]}\n", "GABARITO\n1-A 2-A 3-A 4-A 5-A"),
        ("{0}\nأ- {1[0]}\nب- {1[1]}\nج- {1[2]}\nالإجابة الصحيحة: أ\n", ""),
        ("प्र.{n} {0}\n(अ) {1[0]} (ब) {1[1]} (स) {1[2]}\nउत्तर- (अ) {1[0]}\n", ""),
        ("{n}. {0} a) {1[0]}, b) {1[1]} or c) {1[2]}?\nAnswer: a", ""),
        ("{n}. {0} a) {1[0]} b) {1[1]} or c) {1[2]}\nAnswer: {1[0]}", ""),
        ("{n}. {0}\na) {1[0]};\nb) {1[1]};\nc) {1[2]}.\nAnswer: a\n", ""),
    ],
)
def test_choices_and_their_key(attempt, write, form, key):
    outcome = attempt(write("quiz.txt", typed(form, OFFERS) + key))
    expected = [(question, choices, choices[0]) for question, choices in OFFERS]
    assert (outcome.values("prompt", "choices", "answer"), outcome.rules) == (expected, [])


@pytest.mark.parametrize(
    "choices",
    [["en argent", "en or", "en bois"], ["Well,", "Well ,", "Well."], ["C. S. Lewis", "J. M. Barrie", "A. A. Milne"]],
)
def test_a_choice_keeps_what_is_its_own(attempt, write, choices):
    rows = [*OFFERS, ("Which is right?", choices)]
    outcome = attempt(write("quiz.txt", typed("{0} A) {1[0]} B) {1[1]} C) {1[2]}\nAnswer: B\n", rows)))
    assert outcome.values("choices", "answer")[-1] == (choices, choices[1])


def test_choices_headed_as_on_a_football_coupon(attempt, write):
    rows = "".join(f"{question};Oslo;Rom;{city};{key}\n" for (question, city), key in zip(QUIZ, "1X22x", strict=True))
    outcome = attempt(write("quiz.csv", f"Fråga;1;X;2;Rätt svar\n{rows}"))
    assert (outcome.values("answer"), outcome.rules) == (["Oslo", "Rom", "Nairobi", "Kathmandu", "Rom"], [])


def test_a_tie_break_has_its_name_for_a_number(attempt, write):
    text = typed("{n}. {0}", QUIZ) + "Tie-break: How tall is the tower?\n\nAnswers\n" + typed("{n}. {1}", QUIZ)
    outcome = attempt(write("quiz.txt", f"{text}Tie-break: 518\n"))
    assert (outcome.values("prompt", "answer"), outcome.rules) == ([*QUIZ, ("How tall is the tower?", "518")], [])


@pytest.mark.parametrize("top", ["Where am I?\n", ""])
def test_counted_clues_make_the_question(attempt, write, top):
    form = top + "Clue 1: I am in {0}\nClue 2: I am large"
    outcome = attempt(write("quiz.txt", typed(form + "\nAnswer: {1}\n", CITIES)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == ([(form.format(a), b) for a, b in CITIES], [])


@pytest.mark.parametrize("form", ["{n}. {0}\n**Answer: {1}** (a city)\n", "{n}. {0} (Antw.: {1} (a city))"])
def test_what_frames_a_label_is_closed_where_it_ends(attempt, write, form):
    assert attempt(write("quiz.txt", typed(form, QUIZ))).values("answer") == [f"{city} (a city)" for _, city in QUIZ]


def test_a_verdict_is_no_label(attempt, write):
    rows = [
        (f"{city} liegt am Meer.", verdict)
        for (_, city), verdict in zip(CITIES, ["Richtig"] * 4 + ["Falsch"], strict=True)
    ]
    outcome = attempt(write("quiz.txt", typed("{0} {1} - so steht es im Atlas", rows)))
    assert outcome.values("prompt", "answer") == rows


def test_a_bonus_and_a_tie_break_keep_their_own_answers(attempt, write):
    text = typed("{n}. {0}", QUIZ) + "Bonus: Who wrote Emma?\nTie-break: How tall is it?\n\nAnswers\n"
    outcome = attempt(write("quiz.txt", text + typed("{n}. {1}", QUIZ) + "Tie-break: 518\nBonus: Austen\n"))
    assert outcome.values("answer")[-2:] == ["Austen", "518"]


def test_numerals_in_a_series_are_no_running_numbers(attempt, write):
    lines = ["一、二、三", "二、四、六", "三、六、九", "四、八、十二"]
    assert attempt(write("series.txt", "\n".join(lines))).values("text") == lines


def test_an_idiom_that_starts_with_a_numeral_loses_its_running_number(attempt, write):
    idioms = ["一心一意", "三心二意", "五光十色", "九牛一毛"]
    text = "\n".join(f"{number}、{idiom}" for number, idiom in zip("一二三四", idioms, strict=True))
    assert attempt(write("idioms.txt", text)).values("text") == idioms


def test_initials_are_no_choices(attempt, write):
    graded = "Which grade did A. Smith give B. Jones?"
    rows = [
        f"{graded},A",
        "The red planet is A. Mars B. Venus,A",
        *(f"What is {n} and {n}?,{2 * n}" for n in (5, 7, 9)),
    ]
    outcome = attempt(write("quiz.csv", "\n".join(["Question,Answer", *rows])))
    assert outcome.values("prompt", "answer")[:2] == [(graded, "A"), ("The red planet is", "Mars")]

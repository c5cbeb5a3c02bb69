"""Quizzes as people write them in other languages give the cards that their English twins do."""

import pytest

from tests.tables.test_host_notes import KEYS
from tests.tables.test_leftovers import QUIZ, table
from tests.tables.test_unknown_shapes import PAIRS

DATES = ("When is the fair?", "1. Mai", "2. Juni", "3. Oktober")
PLAIN = [(prompt, *choices[:3], "A") for prompt, choices, _ in QUIZ]
STATEMENTS = [("Owls hoot at night.", 0), ("Hens bark at the moon.", 1), ("Bees make honey.", 0), ("Cats lay eggs.", 1)]


def result(outcome, *keys):
    return outcome.values(*keys), outcome.rules


def test_ordinals_in_one_row_are_no_labels(attempt, write):
    outcome = attempt(write("a.tsv", table(("Frage", *"ABC", "Lösung"), (*DATES, "C"), *PLAIN[:2])))
    assert (outcome.values("choices", "answer")[0], outcome.rules) == (([*DATES[1:]], "3. Oktober"), [])


def test_ordinals_in_a_few_rows_may_be_labels(attempt, write):
    rows = [(*DATES, "C"), ("When is the race?", *DATES[1:], "B"), *PLAIN[:3]]
    outcome = attempt(write("a.tsv", table(("Frage", *"ABC", "Lösung"), *rows)))
    assert outcome.rules == ["guessed-columns"]
    cured = [outcome.cured(way) for way in range(2)]
    assert [(each.values("answer")[0], each.rules) for each in cured] == [("3. Oktober", []), ("Oktober", [])]


@pytest.mark.parametrize(
    ("cell", "sign", "wrong"),
    [
        ("40,5 km, 21,1 km", ", ", {"40,5 km", "21,1 km"}),
        ("4,6,8", ",", {"4", "6", "8"}),
        ("上海、南京、广州", "、", {"上海", "南京", "广州"}),
        ("دمشق، بغداد، تونس", "، ", {"دمشق", "بغداد", "تونس"}),
        ("夏天近，冬天远", "，", {"夏天近，冬天远"}),
    ],
)
def test_a_cell_of_wrong_answers_is_split_at_its_own_comma(attempt, write, cell, sign, wrong):
    rows = [
        ("Which is it?", "This", cell),
        *((*pair, sign.join(["Ice", "Tin", "Ash"][: max(2, len(wrong))])) for pair in PAIRS[:3]),
    ]
    outcome = attempt(write("a.tsv", table(("Question", "Answer", "Wrong"), *rows)))
    rules = ["guessed-columns"] if any(comma in text for text in wrong for comma in ",，") else []
    assert (set(outcome.values("choices")[0]), outcome.rules) == ({"This", *wrong}, rules)


def test_a_sloppy_comma_between_digits_parts_choices_if_the_rows_are_then_equally_long(attempt, write):
    rows = [("How many?", "2", "4,6, 8"), *((*pair, "Ice, Tin, Ash") for pair in PAIRS[:3])]
    outcome = attempt(write("a.tsv", table(("Question", "Answer", "Wrong"), *rows)))
    assert sorted(outcome.values("choices")[0]) == [*"2468"]


@pytest.mark.parametrize("label", ["R/", "R=", "R.-", "Rta//"])
def test_the_spanish_label_of_an_answer(attempt, write, label):
    outcome = attempt(write("a.txt", "\n".join(f"{prompt} {label} {answer}" for prompt, answer in PAIRS)))
    assert result(outcome, "prompt", "answer") == (PAIRS, [])


def test_an_unknown_label_that_stays_on_the_questions_is_named(attempt, write):
    outcome = attempt(write("a.txt", "\n".join(f"{prompt} Odp/ {answer}" for prompt, answer in PAIRS)))
    assert outcome.rules == ["line-pattern"]


@pytest.mark.parametrize("title", ["« Où es-tu ? »", "„Wo bist du?“", "«Где ты?»"])
def test_a_question_may_end_in_a_quoted_title(attempt, write, title):
    pairs = [(f"Who sang {title}", "Ana"), *PAIRS]
    assert result(attempt(write("a.txt", "\n".join(map(" ".join, pairs)))), "prompt", "answer") == (pairs, [])


@pytest.mark.parametrize(
    ("words", "comma"),
    [("猫 狗 牛 羊 马 鸡", "、"), ("猫 狗 牛 羊 马 鸡", "，"), ("أسد نمر فيل قط ذئب دب", "، ")],
)
def test_lists_between_the_commas_of_other_scripts(attempt, write, words, comma):
    words = words.split()
    lines = [comma.join(words[:3]), comma.join(words[3:])]
    outcome = attempt(write("a.txt", "\n".join(lines)))
    assert (outcome.rules, result(outcome.cured(), "text")) == (["line-pattern"], (words, []))


def test_chinese_sentences_are_no_lists(attempt, write):
    dares = ["闭上眼睛，转三圈，再走直线。", "站起来，唱首歌，再鞠个躬。", "拿起杯子，喝一口，再放下。"]
    assert result(attempt(write("a.txt", "\n".join(dares))), "text") == (dares, [])


@pytest.mark.parametrize(
    ("headings", "keys"),
    [
        ([f"Вариант {n}" for n in "1234"], "АБВГ"),
        ([f"Вариант {n}" for n in "АБВГ"], "АБВГ"),
        ([f"Вариант {n}" for n in "АБВГ"], None),
        ("ABCD", "АВСD"),  # Cyrillic ones that look the same
        ("АБВГ", "AБBГ"),  # and Latin ones
        ([f"選択肢{n}" for n in "1234"], "１２３４"),
        ([f"보기{n}" for n in "1234"], [f"{n}번" for n in "1234"]),
    ],
)
def test_local_letters_and_numbers_point_to_the_choices(attempt, write, headings, keys):
    rows = [(prompt, *each, keys[each.index(answer)] if keys else answer) for prompt, each, answer in QUIZ]
    assert result(attempt(write("a.tsv", table(("Question", *headings, "Answer"), *rows))), *KEYS) == (QUIZ, [])


@pytest.mark.parametrize("stem", ["", "Вариант "])
def test_a_column_is_mapped_by_the_latin_letter_that_the_report_shows(attempt, write, stem):
    rows = [(prompt, *each, "АБВГ"[each.index(answer)]) for prompt, each, answer in QUIZ]
    file = write("a.tsv", table(("Question", *(stem + letter for letter in "АБВГ"), "Answer"), *rows))
    assert result(attempt(file, "--map", f"{stem}A=choices"), *KEYS) == (QUIZ, [])


@pytest.mark.parametrize("labels", ["123", "АБВ"])
def test_in_a_quiz_about_letters_the_answer_is_the_letter(attempt, write, labels):
    rows = [("Which comes first?", *"ВБГ", "Б"), ("Which comes last?", *"ГАБ", "Г"), ("Which is a vowel?", *"БВА", "А")]
    outcome = attempt(write("a.tsv", table(("Question", *(f"Вариант {n}" for n in labels), "Answer"), *rows)))
    assert outcome.values("answer") == [*"БГА"]


@pytest.mark.parametrize(
    ("letters", "choice", "between", "key"),
    [
        ("①②③④", "{}{}", "　", "正解：{}"),
        ("कखगघ", "({}) {}", " ", "उत्तर- ({})"),
        ("ABCD", "{}、{}", " ", "答案：{}"),
        ("абвг", "{}) {}", "; ", "Ответ: {}"),
        ("אבגד", "{}. {}", "\n", "תשובה: {}'"),
    ],
)
def test_choices_that_share_a_line_in_any_script(attempt, write, letters, choice, between, key):
    blocks = [
        [prompt, between.join(map(choice.format, letters, each)), key.format(letters[each.index(answer)])]
        for prompt, each, answer in QUIZ
    ]
    assert result(attempt(write("a.txt", "\n\n".join(map("\n".join, blocks)))), *KEYS) == (QUIZ, [])


@pytest.mark.parametrize(("heading", "letters"), [("Soluciones", "abcd"), ("Ответы", "абвг")])
def test_an_answer_key_on_one_line(attempt, write, heading, letters):
    lines, keys = [], []
    for number, (prompt, each, answer) in enumerate(QUIZ, 1):
        lines += [f"{number}. {prompt}", *map("{}) {}".format, letters, each)]
        keys.append(f"{number}-{letters[each.index(answer)]}")
    text = "\n".join([*lines, "", f"{heading}: {', '.join(keys)}."])
    assert result(attempt(write("a.txt", text)), *KEYS) == (QUIZ, [])


@pytest.mark.parametrize("pair", ["VF", "DY", "√×", ("richtig", "falsch")])
def test_true_and_false_in_brackets(attempt, write, pair):
    cards = [(text, pair[side]) for text, side in STATEMENTS]
    outcome = attempt(write("a.txt", "\n".join(f"{text} ({answer})" for text, answer in cards)))
    assert result(outcome, "prompt", "answer") == (cards, [])


@pytest.mark.parametrize("headings", [("Aussage", "richtig", "falsch"), ("Statement", "True", "False")])
def test_a_column_for_true_and_one_for_false(attempt, write, headings):
    rows = [(text, *(("x", ""), ("", "x"))[side]) for text, side in STATEMENTS]
    outcome = attempt(write("a.tsv", table(headings, *rows, ("Both are ticked here.", "x", "x"))))
    assert result(outcome, "prompt", "answer") == ([(text, headings[1 + at]) for text, at in STATEMENTS], ["bad-row"])


@pytest.mark.parametrize(
    "headings", [("What is your trivia question?", "What is the answer?"), ("Votre question", "La bonne réponse")]
)
def test_a_form_asks_for_its_columns(attempt, write, headings):
    outcome = attempt(write("a.tsv", table(("Timestamp", *headings), *(("9:14", *pair) for pair in PAIRS))))
    assert result(outcome, "prompt", "answer") == (PAIRS, [])


@pytest.mark.parametrize("summary", ["以上都是", "Все перечисленные", "كل ما سبق", "Hiçbiri"])
def test_a_choice_about_the_others_stays_last(attempt, write, summary):
    outcome = attempt(
        write(
            "a.tsv", table(("问题", "正确答案", "错误答案1", "错误答案2"), *((*pair, summary, "Tin") for pair in PAIRS))
        )
    )
    assert {each[-1] for each in outcome.values("choices")} == {summary}


@pytest.mark.parametrize(
    ("rows", "answers"),
    [
        ([("Question", "Solution", "Yes", "No"), *((*pair, "x", "") for pair in PAIRS)], [pair[1] for pair in PAIRS]),
        (
            [("Are bats blind?", "No", "Yes"), ("Do cats purr?", "Yes", "No"), ("Is ice hot?", "No", "Yes")],
            ["No", "Yes", "No"],
        ),
        ([("What is the question?", "To be or not"), *PAIRS], ["To be or not", *(pair[1] for pair in PAIRS)]),
        (
            [
                ("Question", *"ABC", "Answer"),
                *(
                    (f"Which is in {food}?", *(f"Витамин {x}" for x in "САВ"), key)
                    for food, key in (("limes", "С"), ("carrots", "А"))
                ),
            ],
            ["С", "А"],
        ),
        (
            [
                ("Question", *"ABC", "Answer"),
                ("Which bus?", "2번", "1번", "3번", "1번"),
                ("Which tram?", "３", "１", "２", "２"),
            ],
            ["1번", "２"],
        ),
        (
            [
                ("Question", *"ABC", "Answer"),
                ("Which is a bird?", "A. Cat", "B. Emu", "C. Dog", "Emu"),
                (*PLAIN[0][:-1], "Swift"),
            ],
            ["Emu", "Swift"],
        ),
    ],
)
def test_tables_that_only_resemble_those(attempt, write, rows, answers):
    assert attempt(write("a.tsv", table(*rows))).values("answer") == answers


@pytest.mark.parametrize(
    ("block", "answer"),
    [
        ("When?\nа) 988 г.\nб) 753 г.\nв) 862 г.\nОтвет: 753 г.", "753 г."),
        ("Which?\n(가) Owls hoot.\n(나) Hens bark.\n① Both\n② One\n정답: ②", "One"),
        ("Which are fruits?\n①Fig ②Leek ③Pear\nA. ①②\nB. ①③\n答案：B", "①③"),
        ("Which?\nA、Vitamin B、C\nB、Iron\n答案：A", "Vitamin B、C"),
    ],
)
def test_typed_quizzes_that_only_resemble_those(attempt, write, block, answer):
    assert attempt(write("a.txt", f"1. {block}\n\n2. Now {block}")).values("answer") == [answer, answer]


def test_letters_after_dishes_are_not_true_and_false(attempt, write):
    dishes = ["Mushroom risotto (V)", "Grilled salmon (F)", "Bean stew (V)", "Baked cod (F)"]
    assert attempt(write("a.txt", "\n".join(dishes))).values("text") == dishes


@pytest.mark.parametrize(
    ("cells", "kept"),
    [(["上海、南京", "狮子、老虎", "红色、蓝色"], "上海、南京"), (["4, 6,8, 10", "1, 2, 3", "5, 7, 9"], "6,8")],
)
def test_a_comma_that_may_part_two_wrong_answers_is_named(attempt, write, cells, kept):
    rows = "".join(f'{prompt},{answer},"{cell}"\n' for (prompt, answer), cell in zip(PAIRS, cells, strict=False))
    outcome = attempt(write("quiz.csv", f"Question,Answer,Wrong answers\n{rows}"))
    assert outcome.rules == ["guessed-columns"] and f'"{kept}" was taken for one' in outcome.problems[0]["message"]
    assert outcome.cured().rules == [] and outcome.cured().cards == outcome.cards
    parted = rows.replace("、", "|").replace(", ", "|").replace("6,8", "6|8")
    outcome = attempt(write("quiz.csv", f"Question,Answer,Wrong answers\n{parted}"))
    assert outcome.rules == [] and kept not in outcome.cards[0]["choices"]


@pytest.mark.parametrize("arrow", "»≫›")
def test_an_angle_before_each_answer_is_no_quotation_mark(attempt, write, arrow):
    outcome = attempt(write("a.txt", "".join(f"{prompt} {arrow} {answer}\n" for prompt, answer in PAIRS)))
    assert outcome.values("prompt", "answer") == [tuple(pair) for pair in PAIRS] and outcome.rules == []

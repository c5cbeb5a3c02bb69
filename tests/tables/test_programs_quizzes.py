"""Quizzes and lists that were kept for somebody's own program."""

import json

import pytest

QUESTIONS = [
    ("Which bird cannot fly?", ["Swift", "Emu", "Gull", "Crow"], 1),
    ("Which tool cuts wood?", ["Comb", "Brush", "Saw", "Spoon"], 2),
    ("Which fruit is sour?", ["Lemon", "Pear", "Fig", "Date"], 0),
    ("Which is a fish?", ["Owl", "Ant", "Elk", "Cod"], 3),
]
RIGHT = [(prompt, choices, choices[place]) for prompt, choices, place in QUESTIONS]
KEYS = ("prompt", "choices", "answer")


def numbered(headings, questions):
    rows = (f"{prompt},{','.join(choices)},{place}" for prompt, choices, place in questions)
    return "\n".join([f"question,{','.join(headings.format(n) for n in (1, 2, 3, 4))},correct", *rows])


@pytest.mark.parametrize("headings", ["option{}", "option_{}", "Choice{}"])
def test_a_programs_headings_are_weak_evidence_of_how_answers_count(attempt, write, headings):
    outcome = attempt(write("quiz.csv", numbered(headings, QUESTIONS[:2])))
    assert outcome.rules == ["guessed-columns"] and outcome.values("answer") == ["Swift", "Brush"]
    assert outcome.cured(0).rules == [] and outcome.cured(0).values("answer") == ["Swift", "Brush"]
    assert outcome.cured(1).rules == [] and outcome.cured(1).values("answer") == ["Emu", "Saw"]


def test_there_is_no_doubt_if_a_row_settles_it(attempt, write):
    outcome = attempt(write("quiz.csv", numbered("option{}", [(*each[:2], each[2] + 1) for each in QUESTIONS])))
    assert outcome.rules == [] and outcome.values(*KEYS) == RIGHT


@pytest.mark.parametrize("mark", [" - the right one", " (dies ist richtig)", " — верный ответ", " <- this one"])
def test_a_mark_may_be_a_few_words(attempt, write, mark):
    rows = ([prompt, *(text + mark * (text == answer) for text in choices)] for prompt, choices, answer in RIGHT)
    outcome = attempt(write("quiz.csv", "\n".join(map(";".join, rows))))
    assert outcome.values(*KEYS) == RIGHT and outcome.rules == ["guessed-columns"]


def test_the_full_stop_of_an_explanation_is_no_mark(attempt, write):
    records = [
        {"question": prompt, "options": choices[: 3 if place in (1, 2) else 4], "correct": place}
        | {"explanation": f"It is the {choices[place]}."}
        | ({"hint": "Think hard"} if place % 2 else {})
        for prompt, choices, place in QUESTIONS
    ]
    outcome = attempt(write("quiz.json", json.dumps(records)))
    assert outcome.values("explanation") == [f"It is the {answer}." for _, _, answer in RIGHT]
    assert outcome.rules == []


def test_stars_may_part_choices(attempt, write):
    rows = (f"{prompt} | {'*'.join(choices)} | {answer}" for prompt, choices, answer in RIGHT)
    assert attempt(write("quiz.txt", "\n".join(rows))).values(*KEYS) == RIGHT


@pytest.mark.parametrize("name", ["quiz.txt", "quiz.js", "quiz.json"])
@pytest.mark.parametrize("key", ["{}", '"{}"'])
def test_records_may_be_copied_from_between_their_brackets(attempt, write, name, key):
    lines = [f"  {key.format(each)}: {{}}".format for each in ("question", "options", "answer")]
    records = (",\n".join(line(json.dumps(part)) for line, part in zip(lines, q, strict=True)) for q in QUESTIONS)
    outcome = attempt(write(name, "".join(f"{{\n{record}\n}},\n" for record in records)))
    assert outcome.values(*KEYS) == RIGHT and outcome.rules == []


def test_questions_are_found_in_the_sections_of_chapters(attempt, write):
    asked = [dict(zip(("question", "options", "answer"), each, strict=True)) for each in QUESTIONS]
    chapters = [{"no": n, "parts": [{"code": "a", "drill": asked[n : n + 2]}]} for n in (0, 2)]
    assert attempt(write("quiz.json", json.dumps({"course": chapters}))).values(*KEYS) == RIGHT


def test_settings_that_are_all_false_are_no_choices(attempt, write):
    texts = ["What scares you?", "Who do you miss?", "Would you move abroad?", "Can you whistle?", "Tell a joke."]
    records = [{"question": text, "needsProp": False, "cardTypeRare": False, "forPairs": False} for text in texts]
    assert attempt(write("dares.json", json.dumps(records))).values("text") == texts


def test_a_word_before_its_counts_is_no_question(attempt, write):
    outcome = attempt(write("words.csv", "walrus,1,0,0\ngoose,0,1,0\nteapot,0,0,2\notter,3,1,0\nkite,0,2,1\n"))
    assert outcome.values("text") == ["walrus", "goose", "teapot", "otter", "kite"]
    assert outcome.rules == ["guessed-columns"] and outcome.cured().rules == []


@pytest.mark.parametrize("headings", ["French,English", "word,meaning_en", "Palabra,Definición"])
def test_two_rows_are_enough_under_the_names_of_sides(attempt, write, headings):
    outcome = attempt(write("words.csv", f"{headings}\nchat,cat\nchien,dog\n"))
    assert outcome.values("prompt", "answer") == [("chat", "cat"), ("chien", "dog")]


def test_a_question_may_be_a_form_with_labels_of_its_own(attempt, write):
    forms = (f"Q: {prompt}\nO: {' | '.join(choices)}\nC: {'ABCD'[place]}\n" for prompt, choices, place in QUESTIONS)
    assert attempt(write("quiz.txt", "\n".join(forms))).values(*KEYS) == RIGHT


@pytest.mark.parametrize("text", ["Sing the [b]chorus[/b]", "Crow like a :rooster: at dawn"])
def test_codes_of_forums_and_chats_are_named(attempt, write, text):
    outcome = attempt(write("dares.csv", f"text\nHop on one leg\n{text}\nWake at 6:30: stretch\n"))
    assert outcome.rules == ["markup"] and "1 card" in outcome.problems[0]["message"]
    assert outcome.cured().rules == []


def test_a_wrong_choices_explanation_is_not_the_cards(attempt, write):
    headings = "Question,Answer Option 1,Explanation 1,Answer Option 2,Explanation 2,Correct Answers"
    rows = "Which flies?,Emu,Too heavy.,Gull,Yes.,2\nWhich swims?,Cod,Yes.,Ant,Too small.,1\n"
    assert attempt(write("quiz.csv", f"{headings}\n{rows}")).values("answer", "explanation") == [
        ("Gull", None),
        ("Cod", None),
    ]


def test_one_index_serves_the_choices_in_each_language(attempt, write):
    records = [
        {"question_en": prompt, "question_de": "Was?", "answers_en": choices, "answers_de": [*"wxyz"], "correct": place}
        for prompt, choices, place in QUESTIONS
    ]
    assert attempt(write("quiz.json", json.dumps(records))).values(*KEYS) == RIGHT


def test_a_hyphen_may_follow_each_number(attempt, write):
    rows = "".join(f"{number}-{prompt};{answer}\n" for number, (prompt, _, answer) in enumerate(RIGHT, 1))
    outcome = attempt(write("quiz.csv", f"Question;Answer\n{rows}"))
    assert outcome.values("prompt") == [prompt for prompt, _, _ in RIGHT] and outcome.rules == []


def test_a_choice_may_ask_too(attempt, write):
    rows = "Who knocks?,Ana,Ben,Me?,Cy,A\nWho sings?,Di,Ed,Flo,Gus,D\nWho snores?,Hal,Ivy,You?,Jo,C\n"
    assert attempt(write("quiz.csv", rows)).values("answer") == ["Ana", "Gus", "You?"]


def test_lists_by_level_beside_a_plain_one_are_cards_too(attempt, write):
    lists = {"draw": {"easy": ["Sun", "Cat"], "hard": ["Echo"]}, "charades": ["Jaws", "Up"]}
    outcome = attempt(write("party.json", json.dumps(lists)))
    assert outcome.values("text") == ["Sun", "Cat", "Echo", "Jaws", "Up"] and outcome.rules == []


def test_records_of_two_words_are_not_taken_apart_in_silence(attempt, write):
    pairs = [["cat", "dog"], ["sun", "moon"], ["tea", "coffee"], ["bus", "tram"], ["fork", "spoon"]]
    outcome = attempt(write("spy.json", json.dumps([{"words": pair, "used": False} for pair in pairs])))
    assert outcome.values("prompt", "answer") == list(map(tuple, pairs)) and outcome.rules == ["guessed-columns"]


def test_a_run_of_three_colons_is_one_sign(attempt, write):
    lines = "Japan  ::: Tokyo\nPeru  ::: Lima\nItaly :::  Rome\nSpain :::  Madrid\n"
    assert attempt(write("capitals.txt", lines)).values("answer") == ["Tokyo", "Lima", "Rome", "Madrid"]


def test_the_question_mark_of_an_address_asks_nothing(attempt, write):
    words = ["walrus", "goose", "teapot", "otter"]
    outcome = attempt(write("a.txt", "".join(f"{word}; https://example.org/p?q={word}\n" for word in words)))
    assert outcome.values("text") == words and outcome.rules == ["guessed-columns"]


def test_a_quiz_bots_other_spellings_are_kept(attempt, write):
    outcome = attempt(write("trivia.txt", "Tallest bird?`Ostrich\nLegs of a spider?`8`eight\nWho wrote Emma?`Austen\n"))
    assert outcome.values("answer") == ["Ostrich", "8 / eight", "Austen"] and outcome.rules == []


def test_a_legend_is_not_the_table_of_the_questions_below_it(attempt, write):
    legend = "| Key | Sort |\n| -- | -- |\n| R | Riddle |\n\n"
    lines = "".join(f"- {prompt} _Answer: {answer}_\n" for prompt, _, answer in RIGHT * 3)
    assert attempt(write("quiz.md", legend + lines)).values("answer") == [answer for _, _, answer in RIGHT * 3]


def test_an_explanation_beside_nothing_but_questions_may_be_their_answer(attempt, write):
    outcome = attempt(write("a.csv", "Question,Explanation\nWhy is ice slippery?,It melts\nWhy do cats purr?,Joy\n"))
    assert outcome.rules == ["guessed-columns"]
    for way, key in enumerate(("answer", "notes")):
        assert outcome.cured(way).values(key) == ["It melts", "Joy"] and outcome.cured(way).rules == []


LESSON = {"exercises": [{"type": "gap", "items": [{"question": "Why?", "answer": "So"}]}]}
BY_LEVEL = {"easy": ["Cat", "Dog"], "hard": ["Yak"]}


@pytest.mark.parametrize(
    ("name", "content", "key", "values"),
    [
        (
            "a.txt",
            "Word: cat\nHint: purrs\nMeaning: Katze\n\nWord: dog\nHint: barks\nMeaning: Hund\n",
            "answer",
            ["Katze", "Hund"],
        ),
        ("a.json", {"animals": BY_LEVEL, "jobs": BY_LEVEL | {"hard": []}}, "text", ["Cat", "Dog", "Yak", "Cat", "Dog"]),
        ("a.json", {"words": ["Cat", "Dog"], "seconds": {"easy": [60, 90], "hard": [30]}}, "text", ["Cat", "Dog"]),
        ("a.json", [{"round": n, "words": [f"Cat{n}", "Dog"]} for n in range(5)], "answer", [None] * 10),
        (
            "a.json",
            [{"word": word, "translation": word[::-1]} | LESSON for word in ("cat", "dog")],
            "answer",
            ["tac", "god"],
        ),
        ("a.txt", "Cuboid\tl*w*h\nCube\ta*a*a\nPrism\tb*h*l\n", "answer", ["l*w*h", "a*a*a", "b*h*l"]),
        (
            "a.txt",
            "1-Minute plank on the floor\n2-Minute talk about your day\n3-Legged race to the door\n",
            "text",
            ["1-Minute plank on the floor", "2-Minute talk about your day", "3-Legged race to the door"],
        ),
        ("a.txt", "{time: 30} Act like a cat\nHop\nSing\n", "text", ["{time: 30} Act like a cat", "Hop", "Sing"]),
    ],
)
def test_files_that_only_resemble_those(attempt, write, name, content, key, values):
    assert attempt(write(name, content if isinstance(content, str) else json.dumps(content))).values(key) == values


def test_a_band_after_one_song_a_row_is_no_mark(attempt, write):
    rows = (
        [prompt, *(text + " - The Owls" * (text == answer) for text in choices), "A"]
        for prompt, choices, answer in RIGHT
    )
    outcome = attempt(write("quiz.csv", "\n".join(["Question,A,B,C,D,Answer", *map(",".join, rows)])))
    assert outcome.cards[0]["choices"] == ["Swift", "Emu - The Owls", "Gull", "Crow"]


def test_a_scripts_records_may_have_a_line_each(attempt, write):
    lines = "".join(f'{{question: "{prompt}", answer: "{answer}"}},\n' for prompt, _, answer in RIGHT)
    assert attempt(write("quiz.txt", lines)).values("answer") == [answer for _, _, answer in RIGHT]


def test_a_product_among_choices_that_stars_part(attempt, write):
    rows = [f"{prompt},{'*'.join(choices)},{answer}" for prompt, choices, answer in RIGHT]
    outcome = attempt(write("quiz.csv", "\n".join(["Question,Choices,Answer", *rows, "Which is odd?,2*3*4*8*9,9"])))
    assert outcome.rules == ["guessed-columns"] and "a star may have cut one" in outcome.problems[0]["message"]
    assert outcome.cured().rules == []


def test_points_between_a_question_and_its_answer(attempt, write):
    form = "Question: {}\nOptions: {}\nPoints: 5\nAnswer: {}\n\n".format
    outcome = attempt(write("quiz.txt", "".join(form(asked, ", ".join(each), right) for asked, each, right in RIGHT)))
    assert (outcome.rules, outcome.values(*KEYS), set(outcome.values("notes"))) == ([], RIGHT, {"Points: 5"})


def test_the_figures_of_a_sum_stay_in_its_question(attempt, write):
    form = "Q: Find the part.\nValue: {}\nPercent: 10\nA: {}\n\n".format
    outcome = attempt(write("quiz.txt", form(200, 20) + form(300, 30)))
    assert outcome.values("prompt")[1] == "Find the part.\nValue: 300\nPercent: 10"

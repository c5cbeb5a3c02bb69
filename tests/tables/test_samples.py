"""Small files, each with a fault that people's own files show."""

from pathlib import Path

import pytest

INPUTS = Path(__file__).parent.parent / "inputs" / "import"
QUIZ = [
    ("Which bird cannot fly?", "Emu"),
    ("Which metal is liquid indoors?", "Mercury"),
    ("Which fruit is yellow?", "Lemon"),
    ("Which tool cuts wood?", "Saw"),
]
PAIRS = [("el tejado", "roof"), ("la cuchara", "spoon"), ("el charco", "puddle"), ("la escoba", "broom")]


@pytest.fixture
def sample(attempt):
    return lambda name, *flags: attempt(INPUTS / name, *flags)


@pytest.mark.parametrize(
    ("name", "keys", "values"),
    [
        ("answer-by-number.csv", "answer", ["Lima", "Fe", "4", "4"]),
        ("answer-from-zero.json", "answer", ["Emu", "Mercury", "Lemon", "Saw", "2", "3", "1"]),
        ("q-and-a.txt", "prompt answer", QUIZ),
        ("answer-in-a-list.json", "prompt answer", QUIZ),
        ("question-to-answers.yaml", "prompt answer", QUIZ),
        ("front-back.csv", "prompt answer", PAIRS),
        ("semicolon-pairs.txt", "prompt answer", PAIRS),
        ("form-replies.csv", "text", ["The Lisbon tram", "The tent with no poles"]),
        ("checkboxes.xlsx", "no_speaking", [True, None, None]),
        ("error-in-ignored-column.xlsx", "text", ["A tired bear", "A robot", "A pirate"]),
        ("markdown-list.md", "tags", [["Animals"], ["Animals"], ["Jobs"], ["Jobs"]]),
        ("markdown-list.md", "text", ["A sleepy walrus", "A proud goose", "A lighthouse keeper", "A window cleaner"]),
        ("lists-by-category.json", "text", ["Teapot", "Goose", "Jet lag", "Nostalgia"]),
        ("lists-by-category.json", "tags", [["easy"], ["easy"], ["hard"], ["hard"]]),
        (
            "category-per-column.csv",
            "tags",
            [[tag] for tag in ("Person", "Object", "Action", "Difficult") for _ in "abc"],
        ),
        ("quotes.tsv", "answer", ['"Open" or "Closed"', "A boat", "One", "Bee", "Two", "True"]),
    ],
)
def test_right_without_a_flag_or_a_warning(sample, name, keys, values):
    outcome = sample(name)
    assert (outcome.values(*keys.split()), outcome.problems) == (values, [])


@pytest.mark.parametrize("name", ["headings-with-remarks.xlsx", "question-called-title.json", "lettered-choices.txt"])
def test_questions_with_choices(sample, name):
    outcome = sample(name)
    assert (outcome.values("prompt", "answer"), outcome.problems) == (QUIZ, [])
    assert outcome.cards[0]["choices"] == ["Swift", "Emu", "Robin", "Gull"]


@pytest.mark.parametrize(
    ("name", "flags", "line", "answers"),
    [
        ("empty-question.csv", "", 2, ["Lemon", "Saw"]),
        ("longer-row.csv", "--map 1=prompt --map 2=answer", 2, ["Emu", "Lemon", "Saw"]),
        ("answers-as-objects.json", "", 1, ["Cod"]),
    ],
)
def test_a_bad_row_is_reported(sample, name, flags, line, answers):
    outcome = sample(name, *flags.split())
    assert outcome.values("answer") == answers
    assert [(problem["rule"], problem["line"]) for problem in outcome.problems] == [("bad-row", line)]


@pytest.mark.parametrize(
    ("name", "rule", "cards", "key", "cured"),
    [
        ("one-line.txt", "line-pattern", 1, "text", ["walrus", "goose", "lighthouse", "teapot"]),
        ("html-tags.csv", "markup", 4, "answer", ["Emu", "Nobody", "Cookware", "Water"]),
        ("clues-in-columns.csv", "unused-text", 4, "answer", ["Carpet", "Sunday", "Cupboard", "Rainbow"]),
    ],
)
def test_a_warning_goes_with_each_of_its_cures(sample, name, rule, cards, key, cured):
    outcome = sample(name)
    assert (outcome.rules, len(outcome.cards)) == ([rule], cards)
    assert (outcome.cured().values(key), outcome.cured().problems) == (cured, [])
    assert not any(rule in outcome.cured(way).rules for way in range(len(outcome.cures())))


def test_skipping_hidden_rows_leaves_the_warning_on_a_struck_one(sample):
    outcome = sample("hidden-rows.xlsx")
    assert (outcome.rules, len(outcome.cards), outcome.cured(1).rules) == (["hidden-rows"], 4, [])
    skipped = outcome.cured()
    assert skipped.values("text") == ["Keep me", "Struck through"]
    assert ["struck through would print" in problem["message"] for problem in skipped.problems] == [True]


def test_columns_of_clues_are_joined(sample):
    prompt = "My first has wheels\nMy second lives with you\nMy whole lies on the floor"
    assert sample("clues-in-columns.csv").cured().cards[0]["prompt"] == prompt


def test_html_becomes_what_it_shows(sample):
    assert sample("html-tags.csv").cured().values("prompt") == [
        "Which bird is in this picture?",
        "Who wrote The Wet Teapot?",
        "Name both:\na pan and a lid",
        "What is H₂O?",
    ]


def test_anki_notes(sample):
    outcome = sample("anki.txt")
    assert outcome.values("prompt", "answer", "tags") == [
        ("Formula of water?", "H₂O", ["chem"]),
        ("What is osmosis?", "Diffusion of water\nthrough a membrane", ["bio"]),
        ("Which flag?", "Spain", ["geo"]),
        ("Symbol of gold?", "Au", ["chem"]),
    ]
    assert outcome.rules == ["lost-media"]
    assert "es.png" in outcome.problems[0]["message"]


def test_quotes_in_a_tsv_stay(sample):
    cards = sample("quotes.tsv").cards
    assert (cards[1]["prompt"], cards[3]["tags"]) == ('"Row your boat" names this craft', ['"B" WORDS'])
    assert cards[5]["prompt"] == '"Up" came after "Cars"'


def test_all_of_the_above_stays_last(sample):
    lists = sample("all-of-the-above.csv").values("choices")
    assert [choices[-1].endswith("of the above") for choices in lists] == [True] * 8


def test_choices_that_differ_are_not_repeated(sample, run_json):
    assert sample("choices-that-differ.csv").values("answer") == ["[0, 1]", "it's cold", "Co", "1 mW"]
    assert "repeated-choice" not in [problem["rule"] for problem in run_json("validate", "set.yaml")["problems"]]


def test_a_photo_in_a_cell_does_not_spoil_its_row(sample):
    assert sample("photos-in-cells.xlsx").values("text") == ["The tram", "The ferry", "The tent"]

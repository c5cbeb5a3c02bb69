"""A mistake is reported once, where it is, with a cure that works."""

from pathlib import Path

import pytest

from cranium_cards import build_deck, validate

MISTAKES = Path(__file__).parents[1] / "inputs" / "mistakes"
CRANIUM = "kind: cranium\ncards:\n"
ACTIVITY = "kind: activity\ncards:\n  - color: red\n"
EXAMPLES = {
    "answer-not-offered": (43, "answer-not-offered", "not among the choices"),
    "colon": (5, "needs-quotes", '- "Star Wars: A New Hope"'),
    "conflict": (5, "conflict", "same card as line 3, but they disagree on `no_speaking`"),
    "hash": (5, "comment-in-text", '- "We are #1"'),
    "missing-set": (5, "missing-set", "no-such-file.yaml"),
    "misspelt-key": (5, "unknown-key", "did you mean `no_speaking`"),
    "purple": (12, "bad-value", "red, blue, yellow or green"),
    "quotes": (5, "needs-quotes", """- '"Jaws" theme'"""),
    "repeated-key": (1, "repeated-key", "`cards` appears twice, first on line 2"),
    "star": (5, "needs-quotes", '- "*NSYNC"'),
    "tab": (1, "indent", "indent with spaces"),
    "thousands": (15, "split-number", '["1,000", "2,000"]'),
}
# fmt: off
NEED_QUOTES = [
    "&Co", "& more", "&Co and more", "&a b: c", "!Kung people", "! wow", "!", "!!! band", "? what", "- 40",
    "[sic] it", "[sic]", "[a, b] c", "[open", "{x}", "{a} b", "{}", "[]", "> 5", ">", ">5", ">:(", "|", "| a",
    "% off", "@home", "`code`", "'Tis the season", "'a' b", '"open', '"a" and "b"', '"a": b', "Note:", "a: b: c",
    'a: "b" c', "Rock: *x", "Rock: &roll", "#1 fan", "# of legs", "a #b", "a # b", '"Jaws" #2', "Q: x #1", "*",
    "*a* b", ", x", "]",
]
# fmt: on
MISQUOTED = {r'"C:\new"': r"C:\new", r'"AC\DC"': r"AC\DC", r'"\"A\" \temp"': r'"A" \temp', "'It's'": "It's"}


def found(problems):
    return [(problem.line, problem.column, problem.rule) for problem in problems]


@pytest.mark.parametrize("path", sorted(MISTAKES.iterdir()), ids=lambda path: path.stem)
def test_example(path):
    column, rule, cure = EXAMPLES[path.stem]
    problems = validate(path)
    assert found(problems) == [(4, column, rule)]
    assert cure in problems[0].message
    assert problems[0].severity == ("warning" if path.stem == "hash" else "error")


@pytest.mark.parametrize("lead", ["- ", "- text: "])
@pytest.mark.parametrize(("typed", "meant"), [*((text, text) for text in NEED_QUOTES), *MISQUOTED.items()])
def test_pasting_the_corrected_line_gives_the_text(write, lead, typed, meant):
    def with_line(line):
        return write("set.yaml", f"{CRANIUM}  - One\n  {line}\n  - Two's\n  - \"Three\"\n  - Four'\n")

    [problem] = validate(with_line(lead + typed))
    assert (problem.line, problem.column) == (4, 3 + len(lead))
    assert problem.rule in ("needs-quotes", "comment-in-text", "backslash")
    cure = problem.message.partition("quotes: ")[2]
    deck = build_deck(with_line(lead + cure if problem.rule == "backslash" else cure))
    assert {card["text"] for card in deck.piles["cranium"]} == {"One", meant, "Two's", "Three", "Four'"}


@pytest.mark.parametrize(
    ("cards", "line", "column", "rule", "cure"),
    [
        ("  - a\n    - b\n", 4, 5, "joined-lines", "line it up"),
        ('  - "a\n  - b\n  - c"\n', 4, 3, "joined-lines", "line 3; close the quote"),
        ("  - a\n - b\n  - c\n", 4, 2, "indent", "by 2 spaces"),
        ("    - a\n  - b\n  - c\n", 3, 5, "indent", "by 2 spaces"),
        ("  - text: a\n      difficulty: 2\n", 4, 7, "indent", "by 4 spaces"),
        ("  - text: a\n  difficulty: 2\n", 4, 3, "indent", "by 4 spaces"),
        ("  - a\n\xa0\xa0- b\n", 4, 1, "indent", "indent with spaces"),
        ("  - a\n  -b\n", 4, 3, "syntax", ": - b"),
        ("  - a\n  b\n  - c\n", 4, 3, "syntax", ": - b"),
        ("  - a\n  • b\n", 4, 3, "syntax", ": - b"),
        ("  - text:a\n", 3, 5, "syntax", ": - text: a"),
        ("  - text:a\n    difficulty: 2\n", 3, 3, "syntax", ": - text: a"),
        ("  - text: a\n    difficulty:2\n", 4, 5, "syntax", ": difficulty: 2"),
        ("  - text: a\n    difficulty:\xa02\n", 4, 5, "syntax", "an ordinary one: difficulty: 2"),
        ("  - a\n    difficulty: 2\n", 3, 3, "syntax", ": - text: a"),
        ("  - a\n```\n", 4, 1, "syntax", "remove it"),
        ("  - {text: a, b}\n", 3, 15, "unknown-key", "in quotes"),
        ("  - {text: Dog, tags}\n", 3, 21, "bad-value", "`tags` is empty"),
        ("  - {text:a}\n", 3, 6, "unknown-key", "a space after the colon"),
        ("  - {a, b}\n", 3, 5, "needs-quotes", '- "{a, b}"'),
        ('  - "\\ud835\\udc00"\n', 3, 5, "needs-quotes", '- "\U0001d400"'),
        ("  - text: a\n    notes: >5\n", 4, 12, "needs-quotes", 'notes: ">5"'),
        ("  - text: a\n    text: b\n", 4, 5, "repeated-key", "first on line 3"),
        ("  - a\n---\nkind: action\n", 5, 1, "second-document", "its own file"),
        ("  - a\x07\n", 3, 6, "control-character", "U+0007"),
    ],
)
def test_mistake_among_cards(write, cards, line, column, rule, cure):
    problems = [problem for problem in validate(write("set.yaml", CRANIUM + cards)) if problem.rule != "no-font"]
    assert found(problems) == [(line, column, rule)]
    assert cure in problems[0].message


@pytest.mark.parametrize(
    ("head", "line", "column", "cure"),
    [
        ("kind:cranium\ncards:", 1, 1, "kind: cranium"),
        ("kind:\xa0cranium  # secrets\ncards:", 1, 1, "an ordinary one"),
        ("kind: cranium\ncards", 2, 1, "cards:"),
        (" kind: cranium\ncards:", 1, 2, "remove the spaces"),
        ("```yaml\nkind: cranium\ncards:", 1, 1, "remove it"),
    ],
)
def test_mistake_in_the_head(write, head, line, column, cure):
    [problem] = validate(write("set.yaml", f"{head}\n  - a\n".encode()))
    assert (problem.line, problem.column) == (line, column)
    assert cure in problem.message


@pytest.mark.parametrize(
    ("choices", "column", "rule", "cure"),
    [
        ("[b, ?what]", 18, "needs-quotes", "in quotes"),
        ("[b, a: c]", 18, "needs-quotes", "in quotes"),
        ("[#1, b]", 14, "syntax", "in quotes"),
        ("[a, b", 14, "syntax", "close them"),
        ('["b, c", 1,000,000, b]', 23, "split-number", '["b, c", "1,000,000", "b"]'),
        ("1,000, b", 14, "bad-value", 'choices: ["1,000", b]'),
    ],
)
def test_mistake_in_choices(write, choices, column, rule, cure):
    problems = validate(write("set.yaml", f"{ACTIVITY}    choices: {choices}\n    prompt: Which?\n    answer: b\n"))
    assert (4, column, rule) == found(problems)[0]
    assert cure in problems[0].message
    assert {problem.line for problem in problems} == {4}


def test_one_run_reports_every_mistake_and_no_other(write):
    cards = '  - @a\n  - b\n\t- c\n  - "d" e\n  -f\n  - *g\n  - h: i: j\n  - \'k\n  - l\n'
    assert found(validate(write("set.yaml", CRANIUM + cards))) == [
        (3, 5, "needs-quotes"),
        (5, 1, "indent"),
        (6, 5, "needs-quotes"),
        (7, 3, "syntax"),
        (8, 5, "needs-quotes"),
        (9, 5, "needs-quotes"),
        (10, 5, "needs-quotes"),
    ]


def test_a_file_indented_with_tabs_gets_no_other_message(write):
    write(
        "deck.yaml",
        "kind: deck\ngame: dark\nsets:\n\t- starter:party\nlook:\n\tcolors:\n\t\taction: f00\n\t\tcranium: 00f\n",
    )
    assert [(problem.line, problem.rule) for problem in validate("deck.yaml")] == [(n, "indent") for n in (4, 6, 7, 8)]

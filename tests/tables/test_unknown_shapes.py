"""In a shape that no reader knows, a file gives the right cards, a warning or a refusal."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tables.test_leftovers import QUIZ, WORDS, table

PAIRS = [(prompt, answer) for prompt, _, answer in QUIZ]
DARES = [f"Act like a {word} for a minute." for word in WORDS]

SIGNS = st.sampled_from(["\n", *"|;\t:#~/=*_@^+&$%\\§¦·!`", " | ", "::", " - ", "=>", "--", "   ", "%%", "<>"])
NUMBERS = st.sampled_from(
    ["", "{}. ", "Q{}: ", "[{}] ", "Swali {} - ", "{:03} ", "{}/20 ", "q{}=", "ID{:04} ", "<{}> "]
)
LEADS = st.sampled_from(["", "Q- ", "Swali: ", "? ", "[Q] ", "<q>", "@", "$ ", "front=", ">> "])
LETTERS = st.sampled_from(
    ["", "{A}) ", "{A}-", "{A}.", "({a}) ", "[{A}] ", "{n}) ", "{greek}. ", "{roman}. ", "o ", "+ "]
)
ANSWERS = st.sampled_from(["{}", "Jibu: {}", "Ans.{}", "right={}", "!{}", "#{}", "{{{}}}", "<{}>", "~{}~", "Key -{}"])
ENDS = st.sampled_from(["", ";", "|", "#", " $", "\\"])


def is_right_or_told(outcome, keys, expected):
    return bool(outcome.problems) or outcome.values(*keys) == expected


@settings(max_examples=150)
@given(NUMBERS, LEADS, SIGNS, ANSWERS, ENDS)
def test_questions_and_answers(attempt, write, number, lead, sign, form, end):
    lines = (f"{number.format(n)}{lead}{q}{sign}{form.format(a)}{end}\n" for n, (q, a) in enumerate(PAIRS, 1))
    assert is_right_or_told(attempt(write("quiz.txt", "".join(lines))), ("prompt", "answer"), PAIRS)


@settings(max_examples=150)
@given(NUMBERS, SIGNS, SIGNS, LETTERS, ANSWERS)
def test_questions_with_choices(attempt, write, number, sign, between, letter, form):
    names = zip("ABCD", "abcd", "1234", "αβγδ", ["I", "II", "III", "IV"], strict=True)
    letters = [letter.format(A=A, a=a, n=n, greek=greek, roman=roman) for A, a, n, greek, roman in names]
    blocks = (
        sign.join([number.format(n) + prompt, between.join(map(str.__add__, letters, choices)), form.format(answer)])
        for n, (prompt, choices, answer) in enumerate(QUIZ, 1)
    )
    assert is_right_or_told(attempt(write("quiz.txt", "\n".join(blocks))), ("prompt", "choices", "answer"), QUIZ)


@settings(max_examples=100)
@given(st.sampled_from([WORDS, DARES]), NUMBERS, LEADS.filter(lambda lead: lead[:1] not in ("@", "?")), ENDS)
def test_lists(attempt, write, cards, number, lead, end):
    lines = (f"{number.format(n)}{lead}{text}{end}\n" for n, text in enumerate(cards, 1))
    assert is_right_or_told(attempt(write("list.txt", "".join(lines))), ("text",), cards)


def lines_of(form, rows=PAIRS):
    return "".join(form.format(*row, n=n) + "\n" for n, row in enumerate(rows, 1))


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (lines_of("{0};{1}:Ox:Owl:Elm"), 1, 'may be lists of choices, as in "Emu:Ox:Owl:Elm"'),
        (lines_of("{0} [S1F{n}0]"), 1, 'look like ids or levels, as in "S1F10"'),
        (lines_of("Q: {0}\nA: {1} |"), 1, "most answers end in the same sign"),
        (lines_of("ID{n:04} {0}\nAnswer: {1}"), 1, "most questions have a running number"),
        (lines_of("{0}.......{1}", zip(WORDS, reversed(WORDS), strict=True)), 1, "which may be answers"),
        (lines_of("{0}_{1}", zip(WORDS, reversed(WORDS), strict=True)), 1, "several parts"),
        ("\n".join([*DARES, "END"]), 7, '"END" is written unlike all the other cards'),
        ("\n".join(["version=2", *WORDS]), 1, '"version=2" is written unlike all the other cards'),
        (lines_of("Entry {n}\n{0}", zip(DARES)), 1, "in an order that is not known"),
    ],
)
def test_what_was_not_understood_is_named_where_it_stands(attempt, write, text, line, said):
    outcome = attempt(write("cards.txt", text))
    (problem,) = (problem for problem in outcome.problems if said in problem["message"])
    assert problem["line"] == line
    assert "line-pattern" not in attempt(outcome.file, *problem["message"].split()[-2:]).rules


@pytest.mark.parametrize(
    "pairs",
    [
        [(f"What is {n} + {n}?", str(2 * n)) for n in range(6)],
        [(f"A {word} needs ____ to work.", word) for word in WORDS],
        [(f"What does a {word} cost?", f"${n}0") for n, word in enumerate(WORDS, 1)],
        [(f"How much of a {word} is water?", f"{n}0%") for n, word in enumerate(WORDS, 1)],
        [(f"How many go into a {word}?", f"{2 * n} eggs") for n, word in enumerate(WORDS, 1)],
        [(f"Who sang of a {word}? (one name)", f"Salt & {word}") for word in WORDS],
        [(f"Which flight took the {word}?", f"Apollo {n}") for n, word in enumerate(WORDS, 11)],
    ],
)
def test_sums_gaps_amounts_and_names_are_no_residue(attempt, write, pairs):
    outcome = attempt(write("quiz.txt", lines_of("Q: {0}\nA: {1}", pairs)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (pairs, [])


def test_under_headings_a_shared_sign_is_the_authors_own(attempt, write):
    pairs = [(f"[Nature] {prompt} #", f"={answer}") for prompt, answer in PAIRS]
    outcome = attempt(write("quiz.tsv", table(("Question", "Answer"), *pairs)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (pairs, [])


def test_one_card_whose_choices_keep_their_letters(attempt, write):
    rows = [(q, *map(str.__add__, ["A.", "B.", "C.", "D."], each), "B") for q, each, _ in QUIZ]
    rows.append(("How fast is it?", "A.O(n)", "B.O(1)", "C.O(n²)", "D.O(2n)", "B"))
    outcome = attempt(write("quiz.tsv", table(("Question", *"ABCD", "Answer"), *rows)))
    assert [(each["rule"], each["line"]) for each in outcome.problems] == [("line-pattern", 8)]


def test_a_row_whose_cells_have_slipped(attempt, write):
    rows = [("Nature", f"Tell us, all of you: {prompt}", answer, "A note") for prompt, answer in PAIRS]
    slipped = ("And how many legs does a walrus have?", "4", "A note")
    outcome = attempt(write("quiz.tsv", table(("Category", "Question", "Answer", "Notes"), *rows, slipped)))
    assert [(each["rule"], each["line"]) for each in outcome.problems] == [("line-pattern", 8)]


def test_questions_that_come_again_with_other_answers(attempt, write):
    rows = [(prompt, choice) for prompt, choices, _ in QUIZ for choice in choices]
    outcome = attempt(write("quiz.tsv", table(("Question", "Answer"), *rows)))
    assert (outcome.rules, outcome.cured().rules) == (["no-questions"], [])


@pytest.mark.parametrize("text", ['Say ""cheese"" now', "Caf\\u00e9 owner", "Act%20like%20a%20cat", "A &ltbr&gt tag"])
def test_text_that_is_still_escaped(attempt, write, text):
    assert attempt(write("cards.json", json.dumps([{"text": text}]))).rules == ["markup"]


def test_lines_of_code_are_no_list(attempt, write):
    text = "## Print a word\n```py\nword = 1\nprint(word)\n```\n\n## Count\n```py\nn = 0\nn += 1\n```\n"
    assert ("guessed-columns", 2) in [(each["rule"], each["line"]) for each in attempt(write("a.md", text)).problems]


def test_a_line_at_the_margin_is_no_part_of_an_answer_that_is_set_in(attempt, write):
    text = (
        lines_of("{0}\n  {1}", PAIRS[:3]) + "\nSecond part\n\n" + lines_of("{0}\n  {1}", PAIRS[3:]) + "\nThanks all\n"
    )
    outcome = attempt(write("quiz.txt", text))
    assert outcome.values("prompt", "answer") == PAIRS
    assert [(each["rule"], each["line"]) for each in outcome.problems] == [("bad-row", 8), ("bad-row", 17)]


def test_marks_on_some_lines_of_a_list(attempt, write):
    text = "A walrus is a\n\t*mammal\n\tbird\n\t*swimmer\n\nA kettle is for\n\t*boiling\n\tfrying\n\tbaking\n"
    assert "has a mark" in attempt(write("quiz.txt", text)).problems[0]["message"]


def test_cells_in_braces(attempt, write):
    outcome = attempt(write("quiz.txt", "Question,Answer\n" + lines_of("{{{0}}},{{{1}, of course}}")))
    assert outcome.values("prompt", "answer") == [(prompt, f"{answer}, of course") for prompt, answer in PAIRS]


def test_a_comment_above_a_quiz_is_no_tag(attempt, write):
    outcome = attempt(write("quiz.txt", "# Add as many as you like.\n\n" + lines_of("Q: {0}\nA: {1}")))
    assert set(outcome.values("tags")) == {None}

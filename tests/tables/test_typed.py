"""Quizzes and lists as people type them: no label, bullet or heading reaches a card without a word."""

import json

import pytest

QUIZ = [
    ("Which bird cannot fly?", ["Swift", "Emu", "Gull"], "Emu"),
    ("Which tool cuts wood?", ["Comb", "Brush", "Saw"], "Saw"),
    ("Which fruit is sour?", ["Lemon", "Date", "Fig"], "Lemon"),
    ("Which planet is red?", ["Venus", "Mars", "Earth"], "Mars"),
]
PAIRS = [(prompt, answer) for prompt, _, answer in QUIZ]
GROUPS = {"Farm": ["goose", "barn", "muddy boot", "plough"], "Sky": ["comet", "kite", "dark cloud", "moon"]}
WORDS = [word for words in GROUPS.values() for word in words]
QUESTION_LABELS = [
    "V: ",
    "Swali {n}: ",
    "Q - ",
    "Q) ",
    "[Q] ",
    "#{n} ",
    "? ",
    "question\n",
    "Swali {n}\n",
]


def typed(form):
    rows = enumerate(QUIZ, 1)
    return "".join(
        form.format(*each, n=n, q=q, a=a, l="abc"[each.index(a)], i=each.index(a) + 1) for n, (q, each, a) in rows
    )


def listed(heading, bullet, gap="\n"):
    runs = ([heading.format(name), *map(bullet.format, words)] for name, words in GROUPS.items())
    return gap.join("\n".join(run) + "\n" for run in runs)


@pytest.mark.parametrize("label", QUESTION_LABELS)
@pytest.mark.parametrize("rest", ["a) {0}\nb) {1}\nc) {2}\nAnswer: {l}\n", "{0}\n{1}\n{2}\n{a}\n\n"])
def test_the_label_of_the_questions_is_learnt(attempt, write, label, rest):
    outcome = attempt(write("quiz.txt", typed(label + "{q}\n" + rest)))
    assert (outcome.values("prompt", "choices", "answer"), outcome.rules) == (QUIZ, [])


@pytest.mark.parametrize("label", ["O: ", "-> ", "> ", "= ", "The answer is ", "answer\n"])
def test_the_label_of_the_answers_is_learnt(attempt, write, label):
    outcome = attempt(write("quiz.txt", typed("P: {q}\n" + label + "{a}\n")))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_a_remark_goes_on_as_a_remark(attempt, write):
    outcome = attempt(write("quiz.txt", typed("Q: {q}\nAnswer: {a}\nFactoid: It is so.\n  It always was.\n\n")))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_a_second_answer_is_another_way_to_say_it(attempt, write):
    outcome = attempt(write("quiz.txt", typed("Q: {q}\nA: {a}\n\n") + "Q: What is 2 + 2?\nA: 4\nA: four\n"))
    assert (outcome.values("prompt", "answer"), outcome.rules) == ([*PAIRS, ("What is 2 + 2?", "4 / four")], [])


def test_choices_may_be_set_in_by_a_tab(attempt, write):
    blocks = (q + "".join(f"\n\t{c}{' (Lösung)' * (c == a)}" for c in each) for q, each, a in QUIZ)
    outcome = attempt(write("quiz.txt", "\n".join(blocks) + "\nIs it so?\n\tYes (Lösung)\n\tNo\n"))
    assert outcome.values("prompt", "choices", "answer") == [*QUIZ, ("Is it so?", ["Yes", "No"], "Yes")]


def test_a_comment_in_markdown_is_no_card_and_keeps_the_lines(attempt, write):
    outcome = attempt(write("words.md", "<!--\n- How to add one\n-->\n- goose\n- barn\n- kite\n\nThe end\n"))
    assert (outcome.values("text"), outcome.problems[0]["line"]) == (["goose", "barn", "kite"], 8)


def test_a_question_that_lacks_its_number_is_no_title(attempt, write):
    outcome = attempt(write("quiz.txt", typed("{n}. {q} ({a})\n").removeprefix("1. ").replace("4. ", "4.")))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_a_question_that_reaches_no_card_is_reported(attempt, write):
    outcome = attempt(write("words.md", "# Which is yours?\n" + listed("## {}", "- {}")))
    assert outcome.values("text") == WORDS
    assert [(problem["rule"], problem["line"]) for problem in outcome.problems] == [("bad-row", 1)]


def test_spellings_that_became_choices_are_pointed_out(attempt, write):
    text = "".join(f"{prompt}\n{answer}\n{answer.lower()}*\n\n" for prompt, answer in PAIRS)
    assert "4 cards offer only one choice" in attempt(write("quiz.txt", text)).problems[0]["message"]


def test_a_mistyped_letter_leaves_the_other_questions_clean(attempt, write):
    text = typed("{q};(a) {0};(b) {1};(c) {2};{l}\n").replace("(c) Earth", "c(Earth)")
    assert attempt(write("quiz.csv", text)).values("choices")[:3] == [row[1] for row in QUIZ[:3]]


def test_a_choice_may_have_a_question_mark(attempt, write):
    more = 'This is the title of a film about a rabbit.\na) Who Framed "Him"?\nb) Ask "Why"? Or Not\nAnswer: a\n'
    outcome = attempt(write("quiz.txt", typed("{q}\na) {0}\nb) {1}\nc) {2}\nAnswer: {l}\n\n") + more))
    assert (outcome.cards[-1]["answer"], outcome.rules) == ('Who Framed "Him"?', [])


@pytest.mark.parametrize(("label", "rules"), [("E", []), ("S", ["line-pattern"])])
def test_a_letter_below_the_answer_is_no_second_label_for_it(attempt, write, label, rules):
    outcome = attempt(write("quiz.txt", typed("Q: {q}\nA: {a}\n" + label + ": See page {n}\n\n")))
    assert [answer.split("\n")[0] for answer in outcome.values("answer")] == [answer for _, answer in PAIRS]
    assert outcome.rules == rules


def test_dares_are_no_answers_to_truths(attempt, write):
    outcome = attempt(write("party.txt", typed("Truth: {q}\nDare: Act like a {a}\n")))
    assert set(outcome.values("answer")) == {None}


@pytest.mark.parametrize(
    ("form", "said"),
    [
        ("{n}. {q}\nAtsakymas: {a}\nCategory: x\n\n", "a label would print on 4 cards"),
        ("Translate: {q}\nAnswer: {a}\n", 'a label would print on 4 cards, as in "Translate: Which'),
        ("Q: {q}\nA: +{a}\n", 'most answers start with the same sign or label, as in "+Emu"'),
        ("Farm|Easy|{q}\na) {0}\nb) {1}\nc) {2}\nAnswer: {l}\n\n", "most questions start with the same sign or label"),
        ("Q: {q}\nA: {a}\n{n}0\n", '"10" became a part of the answer'),
        ("Garden\n{q}\na) {0}\nb) {1}\nc) {2}\nAnswer: {l}\n\n", '"Garden" became a part of the question'),
        ("{q}\na) {0}\nb) {1}\nc) {2}\nAnswer: {l}\nNote: And why?\n\n", '"And why?" became a tag or a note'),
        ("Arts & {a}: {q}|{a}\n", 'start with words such as "Arts & Emu"'),
        ("Q: {q}\n{0}\n{1}\nAnswer: all of them\n", '"Swift" became a part of the question, but may be a choice'),
    ],
)
def test_what_is_left_on_a_card_is_pointed_out(attempt, write, form, said):
    outcome = attempt(write("quiz.txt", typed(form)))
    (message,) = (problem["message"] for problem in outcome.problems if problem["rule"] == "line-pattern")
    assert said in message
    assert "line-pattern" not in attempt(outcome.file, "--markup", "keep").rules


@pytest.mark.parametrize(
    "form",
    [
        "{q}\na) {0}\nb) {1}\nc) {2}\n{l}) {a}\n",
        "{q}\n{0}\n{1}\n{2}\n{a}\n---\n",
        "QUESTION {n}/4 - {q}\n{0}\n{1}\n{2}\n{i}-{a}\n",
        "{q}\na) {0}\nb) {1}\nc) {2}\n**Jibu sahihi:** {l}) {a}\n\n",
        "TYPE: multiple_choice\nQUESTION: {q}\nA: {0}\nB: {1}\nC: {2}\nANSWER: {l}\n\n",
        "{q}\nA - {0}\nB - {1}\nC - {2}\n> {l}\n\n",
    ],
)
def test_only_choices_become_choices(attempt, write, form):
    outcome = attempt(write("quiz.txt", typed(form)))
    assert (outcome.values("prompt", "choices", "answer"), outcome.rules) == (QUIZ, [])


@pytest.mark.parametrize("choices", [["Susan B. Anthony", "Ada"], ["Ada", "Bo", "Cy", "Edwin E. Aldrin"]])
@pytest.mark.parametrize("sign", ".)")
def test_an_initial_is_no_choice(attempt, write, choices, sign):
    lines = "".join(f"{letter}{sign} {name}\n" for letter, name in zip("ABCD", choices, strict=False))
    assert attempt(write("quiz.txt", f"Who was first?\n{lines}ANSWER: A\n")).values("choices") == [choices]


def test_a_remark_below_bulleted_choices_is_a_note(attempt, write):
    blocks = (f"## {q}\n" + "".join(f"- {c}{' *' * (c == a)}\n" for c in each) + "Two points\n" for q, each, a in QUIZ)
    outcome = attempt(write("quiz.md", "\n".join(blocks)))
    assert (outcome.values("prompt", "choices", "answer"), set(outcome.values("notes"))) == (QUIZ, {"Two points"})


def test_a_card_above_the_first_heading_is_pointed_out(attempt, write):
    outcome = attempt(write("words.txt", "For Friday\n" + listed("[{}]", "{}")))
    assert '"For Friday" became a card, but looks like a title' in outcome.problems[0]["message"]


def test_a_category_above_the_first_question_is_above_each(attempt, write):
    outcome = attempt(write("quiz.txt", typed("Category: Part {n}\nQ: {q}\nA: {a}\n")))
    assert outcome.values("tags") == [[f"Part {n}"] for n in (1, 2, 3, 4)]


def test_pairs_copied_from_between_braces_are_read(attempt, write):
    outcome = attempt(write("quiz.txt", json.dumps(dict(PAIRS), indent=0).strip("{}\n")))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (PAIRS, [])


def test_choices_may_all_have_one_heading(attempt, write):
    text = "Question;Answer;Answer;Answer;Right\n" + typed("{q};{0};{1};{2};{l}\n")
    assert attempt(write("quiz.csv", text)).values("prompt", "choices", "answer") == QUIZ


@pytest.mark.parametrize("heading", ["*{}*", "~{}~", "<{}>", "({})", "__{}__", "— {} —", "@{}", ">> {}", "; {}"])
@pytest.mark.parametrize("bullet", ["{}", "- {}", "+{}", "☐ {}"])
def test_the_signs_of_headings_and_bullets_are_learnt(attempt, write, heading, bullet):
    outcome = attempt(write("words.txt", listed(heading, bullet)))
    expected = [(word, [name]) for name, words in GROUPS.items() for word in words]
    assert (outcome.values("text", "tags"), outcome.rules) == (expected, [])


@pytest.mark.parametrize("bullet", ["'{}',", "> {}", "-{}"])
def test_signs_on_every_line_are_taken_off(attempt, write, bullet):
    outcome = attempt(write("words.txt", "\n".join(map(bullet.format, WORDS)).rstrip(",")))
    assert (outcome.values("text"), outcome.rules) == (WORDS, [])


@pytest.mark.parametrize(
    "cards",
    [
        ["___ is my life", "Tea", "___ at dawn", "Cake", "Jam", "Toast", "Ham"],
        ["'Teeth'", "Tea", "Cake", "'Up'", "Jam", "Toast"],
        ["(Do) Stop (live)", "Tea", "Cake", "(Not) Now (live)", "Jam", "Toast"],
        ["Ta-da!", "C++", "-40 degrees", "100%", "(Not) a card", "'Tis the season"],
        ['"I will be late"', '"Mind the step"', '"After you"', '"Is it me?"'],
    ],
)
def test_signs_that_are_a_part_of_the_cards_stay(attempt, write, cards):
    outcome = attempt(write("words.txt", "\n".join(cards)))
    assert (outcome.values("text"), outcome.rules) == (cards, [])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (listed("@{}", "{}", gap=""), '"@Farm" became a card, but looks like a heading'),
        ("8\n" + "\n".join(WORDS), '"8" became a card, but looks like a heading'),
        ("".join(f"{n} {word}\n" for n, word in enumerate(WORDS, 1)), "seem to be numbered"),
        ("\n".join(["Zoo", *WORDS[:4], "83. lion", "97. yak", "125. elk"]).lower(), "kept its number"),
        ("Hens bark. E\nOwls hoot. C\nFish swim. C\nCows fly. E\n", "perhaps in an answer"),
        ("goose barn plough comet kite", "looks like several cards"),
        ("".join(f"{word}*\n" for word in WORDS), "most cards have the signs"),
        ("".join(f"{name}\n{' / '.join(words)}\n" for name, words in GROUPS.items()), "looks like several cards"),
    ],
)
def test_what_may_be_no_card_is_pointed_out(attempt, write, text, said):
    outcome = attempt(write("words.txt", text))
    assert outcome.rules == ["line-pattern"]
    assert said in outcome.problems[0]["message"]
    assert outcome.cured(-1).rules == []

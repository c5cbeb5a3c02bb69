"""Text that was copied from a chat, a web page or a PDF gives the same cards as if it had been typed."""

import textwrap

import pytest

QUIZ = [
    ("Which bird cannot fly?", "Emu"),
    ("Which of the metals that we know of is liquid when a room is warm?", "Mercury"),
    ("How many legs has a spider?", "8"),
    ("Which river runs through the middle of the old town of Prague in Bohemia?", "Vltava"),
    ("Which tool cuts wood?", "Saw"),
    ("What is the name of the sea that lies between Italy and Croatia and Albania?", "Adriatic"),
]
DARES = [
    "Hop on one leg.",
    "Let the player on your left comb your hair in any way that they like.",
    "Sing a lullaby.",
    "Tell the story of your day as if it were a race that you are about to win.",
    "Walk like a crab.",
]
LISTS = {
    "Animals": ["Otter", "Walrus", "Goose"],
    "Jobs": ["Baker", "Pilot", "Nurse"],
    "Sports": ["Golf", "Judo", "Polo"],
}
FACTS = [("Bats are blind.", "False"), ("Ice floats.", "True"), ("Owls eat mice.", "True"), ("Gold rusts.", "False")]


def typed(form, rows):
    return "".join(f"{form.format(*row, n=n)}\n" for n, row in enumerate(rows, 1))


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.split("\n"))


@pytest.mark.parametrize("width", [48, 52, 60])
@pytest.mark.parametrize("form", ["{n}. {0}\nAnswer: {1}", "{n}. {0} ({1})", "Q: {0}\nA: {1}\n", "{0}\n{1}\n"])
def test_wrapped_questions_are_joined(attempt, write, form, width):
    outcome = attempt(write("quiz.txt", wrapped(typed(form, QUIZ), width)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (QUIZ, ["guessed-columns"])


@pytest.mark.parametrize("form", ["{}", "{n}. {}", "• {}"])
def test_wrapped_dares_are_joined(attempt, write, form):
    text = wrapped(typed(form, zip(DARES)), 50)
    outcome = attempt(write("dares.txt", text))
    assert (outcome.values("text"), outcome.rules) == (DARES, ["guessed-columns"])
    assert (outcome.cured(1).cards, outcome.cured(1).rules) == (outcome.cards, [])


def test_the_cure_leaves_the_lines(attempt, write):
    text = wrapped("\n".join(DARES), 50)
    assert attempt(write("dares.txt", text)).cured().values("text") == text.split("\n")


@pytest.mark.parametrize(
    "lines",
    [
        [dare.rstrip(".") for dare in DARES] + ["talk like a pirate until your next turn."],
        ["The Lion, the Witch and the Wardrobe in Narnia", "iCarly.", "Up", "Heat"],
        [
            "Who painted the ceiling of the great chapel? Michelangelo",
            "which tool cuts wood? Saw",
            "Who wrote Emma? Austen",
        ],
    ],
)
def test_a_line_in_small_letters_may_be_a_card(attempt, write, lines):
    assert len(attempt(write("cards.txt", "\n".join(lines))).cards) == len(lines)


def test_long_lines_in_small_letters_are_cards_of_their_own(attempt, write):
    lines = [f"pretend that you are a {job.lower()} on a bad day" for job in LISTS["Jobs"] * 2]
    lines = [f"{line}{'!' * (at % 2)} {at}" for at, line in enumerate(lines)]
    assert attempt(write("dares.txt", "\n".join(lines))).values("text") == lines


def test_a_problem_has_its_line_in_the_file(attempt, write):
    text = "Here are some questions:\n\n" + wrapped(typed("{n}. {0}\nAnswer: {1}", QUIZ), 50) + "7. Who knows?\n"
    (problem,) = attempt(write("quiz.txt", text), "--ignore", "guessed-columns").problems
    line = text.splitlines().index("7. Who knows?") + 1
    assert (problem["line"], problem["message"].split()[1]) == (line, str(line))


@pytest.mark.parametrize(
    "form",
    [
        "{n}. {0}\nShow answer\n{1}\n",
        "{n}. {0} Show Answer\n{1}",
        "{n}. {0}\n\nClick to reveal\n\nAnswer: {1}\n",
        "Question: {0}\nAnswer: {1}\nContinue reading below",
    ],
)
def test_a_pages_buttons_and_adverts_are_left_out(attempt, write, form):
    outcome = attempt(write("quiz.txt", typed(form, QUIZ)))
    assert (outcome.values("prompt", "answer", "tags"), outcome.rules) == ([(*pair, None) for pair in QUIZ], [])


@pytest.mark.parametrize("line", ["Related: The best jokes", "Credit: A photographer", "Advertisement"])
def test_what_may_be_a_card_is_left_out_with_a_warning(attempt, write, line):
    outcome = attempt(write("dares.txt", "\n".join([*DARES[:3], line, *DARES[3:]])))
    assert (outcome.values("text"), outcome.rules) == (DARES, ["guessed-columns"])
    assert line in outcome.cured().values("text")


def test_in_a_list_of_words_an_advertisement_is_one(attempt, write):
    words = [*LISTS["Jobs"], "Advertisement", *LISTS["Sports"]]
    assert attempt(write("words.txt", "\n".join(words))).values("text") == words


def test_a_pages_number_and_header_are_left_out(attempt, write):
    form = "{n}. {0}\nAnswer: {1}"
    text = f"Family quiz\n{typed(form, QUIZ)}Page 1 of 2\nFamily quiz\n7. Which gas do we need?\nAnswer: Oxygen\n"
    outcome = attempt(write("quiz.txt", text))
    assert (outcome.values("prompt", "answer"), outcome.rules) == ([*QUIZ, ("Which gas do we need?", "Oxygen")], [])


def test_a_bare_number_below_a_question_is_named(attempt, write):
    text = typed("{n}. {0}\nAnswer: {1}", QUIZ).replace("wood?\n", "wood?\n2\n")
    assert "may be a page's number" in attempt(write("quiz.txt", text)).problems[0]["message"]


@pytest.mark.parametrize(
    "reply",
    [
        "".join(f"{name}: {', '.join(words)}\n" for name, words in LISTS.items()),
        "\n".join(f"**{name}**\n" + typed("- {}", zip(words)) for name, words in LISTS.items()),
        typed("| {} | {} | {} |", [LISTS, ["---"] * 3, *zip(*LISTS.values(), strict=True)]),
        typed("{}\t{}\t{}", [LISTS, *zip(*LISTS.values(), strict=True)]),
    ],
)
def test_a_chats_small_talk_is_left_out(attempt, write, reply):
    outcome = attempt(write("chat.md", f"Sure! Here are some ideas:\n\n{reply}\nLet me know if you want more!\n"))
    expected = [(word, [name]) for name, words in LISTS.items() for word in words]
    assert (outcome.values("text", "tags"), outcome.rules) == (expected, [])


def test_where_every_card_stands_alone_the_last_is_no_farewell(attempt, write):
    cards = [*DARES, "Have fun with a spoon."]
    assert attempt(write("dares.txt", "\n\n".join(cards))).values("text") == cards


def test_the_rules_are_no_cards(attempt, write):
    lists = "\n".join(f"## {name}\n" + typed("- {}", zip(words)) for name, words in LISTS.items())
    outcome = attempt(write("chat.md", f"**How to play:**\n1. Make two teams.\n2. Act it out.\n\n{lists}"))
    assert (len(outcome.cards), outcome.rules) == (9, ["guessed-columns"])


@pytest.mark.parametrize(
    "text",
    [
        typed("{n}. **{0}**\n   ✅ **{1}** - See page {n}.\n", FACTS),
        "## True or False?\n\n"
        + typed("{n}. {0}", FACTS)
        + "\n## Answers\n"
        + typed("{n}. **{1}** - See page {n}.", FACTS),
    ],
)
def test_verdicts_with_their_reasons(attempt, write, text):
    outcome = attempt(write("chat.md", text))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (
        [(a, f"{b} - See page {n}.") for n, (a, b) in enumerate(FACTS, 1)],
        [],
    )


def test_a_level_after_a_questions_number(attempt, write):
    outcome = attempt(write("chat.md", typed("**Question {n}** (Hard)\n{0}\n**Answer:** {1}\n", QUIZ)))
    assert (outcome.values("prompt", "answer", "difficulty"), outcome.rules) == ([(*pair, 4) for pair in QUIZ], [])


def test_ten_on_a_key_is_a_number_too(attempt, write):
    keys = [*(f"{digit}\ufe0f\u20e3" for digit in range(1, 10)), "🔟"]
    pairs = [(f"Which letter follows {one}?", other) for one, other in zip("ABCDEFGHIJ", "BCDEFGHIJK", strict=True)]
    text = typed("{} {}\nAnswer: {}\n", ((key, *pair) for key, pair in zip(keys, pairs, strict=True)))
    assert attempt(write("chat.txt", text)).values("prompt", "answer") == pairs


def test_one_round_of_a_sheet_has_its_choices_in_the_questions(attempt, write):
    rows = [("Which vitamin is in lemons?", "C"), *QUIZ, ("Which is a tree? A) Oak B) Owl C) Ore", "A")]
    outcome = attempt(write("quiz.csv", "Question,Answer\n" + typed("{},{}", rows)))
    assert outcome.values("prompt", "answer") == [*rows[:-1], ("Which is a tree?", "Oak")]


@pytest.mark.parametrize(
    ("above", "below", "rules"),
    [
        ("", "Sent from my iPhone", []),
        ("From: Jo\nTo: Kate\nSubject: Dares\n\nHi Kate,\n\n", "", []),
        ("3 March 2026 at 21:14\n\n", "", []),
        ("", "Thanks\nDan\n\nGet Outlook for Android", ["guessed-columns"]),
        ("Hi Kate,\n\n", "\nJo", ["guessed-columns"]),
        ("", "\nLove, Jo", ["guessed-columns"]),
        ("", "\nOn Tuesday at noon, Kate wrote:\n> Send me five\n> Kate", ["guessed-columns"]),
    ],
)
def test_a_mail_gives_only_its_cards(attempt, write, above, below, rules):
    outcome = attempt(write("mail.txt", above + typed("{}", zip(DARES)) + below))
    assert (outcome.values("text"), outcome.rules) == (DARES, rules)


def test_ticked_boxes_are_bullets_too(attempt, write):
    outcome = attempt(write("note.txt", typed("{} {}", zip("☐☑☐☑☐", DARES, strict=True))))
    assert (outcome.values("text"), outcome.rules) == (DARES, [])


def test_a_card_that_a_remark_makes_a_heading_of_is_named(attempt, write):
    text = typed("- {}", zip(DARES)).replace("lullaby.\n", "lullaby.\n    - not too loudly\n")
    assert '"- Sing a lullaby." became a heading' in attempt(write("note.txt", text)).problems[0]["message"]


def test_a_line_that_ends_in_an_accent_of_its_own_is_joined(attempt, write):
    lines = [
        "Hop on one leg.",
        "Order a drink as if you were in a French cafe\u0301",
        "by the river.",
        "Sing a lullaby.",
    ]
    assert attempt(write("dares.txt", "\n".join(lines))).values("text")[1] == " ".join(lines[1:3])


@pytest.mark.parametrize(
    "lines",
    [
        ["Hello", "Hola", "Please", "Por favor", "Thanks", "Gracias"],
        ["Jaws", "Alien", "Sent from my iPhone", "Heat", "Love, Simon"],
        ["☑ Bats are mammals.", "☒ The Sun is a planet.", "☑ Ice floats.", "☒ Gold rusts."],
    ],
)
def test_a_list_that_is_no_mail_or_note_stays_whole(attempt, write, lines):
    assert attempt(write("list.txt", "\n".join(lines))).values("text") == lines


def test_true_or_false_above_labelled_answers_is_a_title(attempt, write):
    outcome = attempt(write("quiz.txt", "True or False?\n" + typed("{n}. {0}\nAnswer: {1}", FACTS)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (FACTS, [])


def test_a_heading_by_indent_ends_where_the_indent_does(attempt, write):
    text = "- Birds\n  - Emu\n  - Gull\n- Teapot\n- Tools\n  - Saw\n  - Drill\n- Rainbow\n"
    tagged = [("Emu", ["Birds"]), ("Gull", ["Birds"]), ("Teapot", None), ("Saw", ["Tools"]), ("Drill", ["Tools"])]
    assert attempt(write("note.txt", text)).values("text", "tags") == [*tagged, ("Rainbow", None)]


def test_a_buttons_words_that_come_once_in_a_list_may_be_a_card(attempt, write):
    phrases = ["Start again", "Save game", "Show answer", "Main menu", "High score"]
    outcome = attempt(write("words.txt", "\n".join(phrases)))
    assert outcome.rules == ["guessed-columns"]
    assert outcome.cured().values("text") == phrases

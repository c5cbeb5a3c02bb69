"""A card's own signs may look like a mark, a bullet, a label or a heading."""

import pytest

PUZZLES = [("🦁👑", "The Lion King"), ("🚢🧊", "Titanic"), ("🕷️👨", "Spider-Man"), ("⭐⚔️", "Star Wars")]
FILMS = ["Jaws", "Alien", "Psycho", "Scream", "Saw"]


def typed(form, rows):
    return "".join(f"{form.format(*row)}\n" for row in rows)


def test_emoji_beside_answers_are_the_questions(attempt, write):
    outcome = attempt(write("quiz.csv", "Emoji,Answer\n" + typed("{},{}", PUZZLES)))
    assert (outcome.rules, outcome.values("prompt", "answer")) == ([], PUZZLES)


@pytest.mark.parametrize(
    ("headings", "form"), [("Emoji,Phrase", "{},{}"), ("Question,Emoji,Answer", "Name the film,{},{}")]
)
def test_emoji_puzzles_are_not_dropped_in_silence(attempt, write, headings, form):
    outcome = attempt(write("quiz.csv", f"{headings}\n" + typed(form, PUZZLES)))
    assert (outcome.rules[0], outcome.cured().rules) == ("unused-text", [])
    assert [(card["prompt"].split("\n")[-1], card["answer"]) for card in outcome.cured().cards] == PUZZLES


@pytest.mark.parametrize("icons", [["🐶", "👍🏽", "🇫🇷", "👩‍🚀", "❤️"], ["⭐" * times for times in range(1, 6)]])
def test_an_icon_or_a_rating_is_no_puzzle(attempt, write, icons):
    outcome = attempt(write("list.csv", "Word,Icon\n" + typed("{},{}", zip(FILMS, icons, strict=True))))
    assert (outcome.rules, outcome.values("text")) == ([], FILMS)


def test_years_in_a_row_are_no_running_numbers(attempt, write):
    assert attempt(write("war.csv", "Year,Event\n" + typed("{},{}", enumerate(FILMS, 1939)))).rules == ["unused-text"]


@pytest.mark.parametrize(
    ("given", "choices"),
    [
        (["*NSYNC", "Muse"], ["*NSYNC", "Muse"]),
        (["args", "*args"], ["args", "*args"]),
        (["Oslo", "Rome*"], ["Oslo", "Rome"]),
    ],
)
def test_beside_an_answer_a_star_marks_only_the_right_choice(attempt, write, given, choices):
    rows = [(1, *given), (2, "Red", "Blue"), (3, "Cat", "Dog")]
    outcome = attempt(write("quiz.txt", typed("{0}. Which is number {0}?\nA) {1}\nB) {2}\nAnswer: B\n", rows)))
    assert outcome.values("choices", "answer")[0] == (choices, choices[1])


@pytest.mark.parametrize(
    "pairs",
    [
        [("p", "soft"), ("#", "sharp"), ("b", "flat"), ("//", "pause"), ("f", "loud")],
        [("-273 °C", "absolute zero"), ("-196 °C", "nitrogen boils"), ("-39 °C", "mercury freezes")],
        [("+44 UK", "London"), ("+33 FR", "Paris"), ("+49 DE", "Berlin")],
    ],
)
def test_a_term_keeps_its_sign(attempt, write, pairs):
    assert attempt(write("terms.txt", typed("{} = {}", pairs))).values("prompt", "answer") == pairs


def test_a_japanese_bullet(attempt, write):
    words = ["りんご", "ねこ", "ハリー・ポッター", "すし"]
    assert attempt(write("list.txt", typed("・{}", zip(words)))).values("text") == words


@pytest.mark.parametrize("card", ["[REC]", "Round 6", "// comment"])
def test_a_lone_heading_amid_the_cards_may_be_one(attempt, write, card):
    cards = [*FILMS[:2], card, *FILMS[2:]]
    outcome = attempt(write("list.txt", "\n".join(cards)))
    assert [(each["rule"], each["line"]) for each in outcome.problems] == [("guessed-columns", 3)]
    assert (outcome.cured().rules, outcome.cured().values("text")) == ([], cards)


def test_letters_inside_a_question_stay_there(attempt, write):
    pairs = [("Who wrote Emma?", "Austen"), ("Which is bigger, (a) Mars or (b) Venus?", "Venus"), ("Why?", "Because")]
    assert attempt(write("quiz.txt", typed("Q: {}\nA: {}\n", pairs))).values("prompt", "answer") == pairs


def test_circa_is_no_label(attempt, write):
    pairs = [(f"When was the {thing} built?", f"c. {n}00 BC") for n, thing in enumerate(["wall", "tomb", "road"], 7)]
    assert attempt(write("quiz.txt", typed("{}\n{}\n", pairs))).values("prompt", "answer") == pairs


def test_a_card_does_not_replace_the_headings_above_it(attempt, write):
    pairs = [("#", "comment"), ("len", "length"), ("def", "function")]
    outcome = attempt(write("terms.csv", "Term,Definition\n" + typed("{},{}", pairs)))
    assert outcome.values("prompt", "answer") == pairs


def test_chapter_and_verse_stay_together(attempt, write):
    verses = ["John 3:16", "Genesis 1:1", "1 Kings 19:11-13", "Romans 8:28"]
    assert attempt(write("verses.txt", "\n".join(verses))).values("text") == verses


def test_a_verse_may_be_one_side_of_a_pair(attempt, write):
    pairs = [("Noah", "Genesis 6:9"), ("Moses", "Exodus 2:10"), ("Ruth", "Ruth 1:16"), ("Jonah", "Jonah 1:17")]
    assert attempt(write("verses.txt", typed("{} - {}", pairs))).values("prompt", "answer") == pairs


def test_a_title_does_not_replace_the_headings_below_it(attempt, write):
    text = "Charades,Christmas,Mum\nTitle,Category,Difficulty\n" + typed("{},Film,easy", zip(FILMS))
    assert attempt(write("list.csv", text)).values("text") == FILMS


def test_suffixes_keep_their_hyphens(attempt, write):
    pairs = [("-itis", "inflammation"), ("-ectomy", "removal"), ("-plasty", "repair"), ("-gram", "record")]
    assert attempt(write("terms.txt", typed("{} = {}", pairs))).values("prompt", "answer") == pairs


def test_a_lone_star_on_the_right_choice_is_named(attempt, write):
    others = typed("Which is {0}?\nA) {0}\nB) Not {0}\nAnswer: A\n", zip(FILMS))
    outcome = attempt(write("quiz.txt", f"{others}Which finds texts?\nA) *.txt\nB) ?.txt\nAnswer: A\n"))
    assert "write `Answer: A) *.txt`" in outcome.problems[0]["message"]
    cured = attempt(write("quiz.txt", f"{others}Which finds texts?\nA) *.txt\nB) ?.txt\nAnswer: A) *.txt\n"))
    assert (cured.values("answer")[-1], cured.rules) == ("*.txt", [])


def test_a_farewell_below_a_list_with_an_exclamation_of_its_own(attempt, write):
    outcome = attempt(write("films.txt", "\n".join([*FILMS, "Mamma Mia!", "Up", "", "See you there!"])))
    assert '"See you there!" became a card, but looks like a remark' in outcome.problems[0]["message"]

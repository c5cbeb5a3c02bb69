"""Parts of a card that stand in other columns, lines or sheets than expected."""

import pytest
import xlsxwriter

AMOUNTS = [("How tall is the tower?", "158"), ("How long is the road?", "117"), ("How much is a stamp?", "2")]
WORDS = [("hot", "cold"), ("big", "small"), ("right", "wrong"), ("up", "down"), ("fast", "slow"), ("wet", "dry")]
GAPS = [
    ("Her ___ won us over.", "KIND", "kindness"),
    ("Drive ___.", "CARE", "carefully"),
    ("A ___ day.", "SUN", "sunny"),
]


def table(*rows):
    return "".join(f"{','.join(row)}\n" for row in rows)


def with_units(*units):
    return table(("Question", "Answer", "Unit"), *((*row, unit) for row, unit in zip(AMOUNTS, units, strict=True)))


def test_an_answer_keeps_its_unit(attempt, write):
    outcome = attempt(write("quiz.csv", with_units("metres", "", "£")))
    assert (outcome.values("answer"), outcome.rules) == (["158 metres", "117", "£2"], [])


@pytest.mark.parametrize("units", [("Length", "Length", "Money"), ("1", "1", "2"), ("algebra", "U2", "II")])
def test_the_units_of_a_course_are_no_part_of_the_answers(attempt, write, units):
    assert attempt(write("quiz.csv", with_units(*units))).values("prompt", "answer") == AMOUNTS


def test_a_word_beside_no_amount_is_left_off_and_named(attempt, write):
    more = table(("Who won in 2010?", "Spain", "Sport"), ("How long is an inning?", "about ten", "minutes"))
    outcome = attempt(write("quiz.csv", with_units("metres", "km", "£") + more))
    assert outcome.values("answer") == ["158 metres", "117 km", "£2", "Spain", "about ten minutes"]
    assert [(problem["line"], problem["message"][:7]) for problem in outcome.problems] == [(5, '"Sport"')]
    assert outcome.cured().rules == []


def test_units_that_are_not_known_are_not_dropped_in_silence(attempt, write):
    outcome = attempt(write("quiz.csv", with_units("fathoms", "stone", "guineas")))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (AMOUNTS, ["guessed-columns"])
    assert '"fathoms", like 2 others, was left off the answer "158"' in outcome.problems[0]["message"]
    assert outcome.cured().rules == []


def test_clues_in_columns_make_one_question(attempt, write):
    rows = [("Cox", "Gala", "Fuji", "Apples"), ("Oak", "Elm", "", "Trees"), ("Tin", "Lead", "Zinc", "Metals")]
    outcome = attempt(write("quiz.csv", table(("Clue 1", "Clue 2", "Clue 3", "Connection"), *rows)))
    expected = [("\n".join(filter(None, row[:3])), row[3]) for row in rows]
    assert (outcome.values("prompt", "answer"), outcome.rules) == (expected, [])


def test_a_cue_under_the_heading_word_is_not_dropped_in_silence(attempt, write):
    outcome = attempt(write("gaps.csv", table(("Question", "Word", "Answer"), *GAPS)))
    assert outcome.rules == ["unused-text"]
    assert outcome.cured().values("prompt", "answer") == [(f"{gap}\n{cue}", word) for gap, cue, word in GAPS]


def test_a_dash_that_fills_one_gap_is_a_choice_for_all(attempt, write):
    rows = [("He is ___ actor.", "a", "an", "-", "B"), ("I love ___ music.", "-", "a", "an", "A")]
    outcome = attempt(write("gaps.csv", table(("Question", "A", "B", "C", "Answer"), *rows)))
    assert outcome.values("choices", "answer") == [(["a", "an", "-"], "an"), (["-", "a", "an"], "-")]


def test_an_empty_column_of_ticks_leads_to_the_answers(attempt, write):
    rows = [(question, amount, "") for question, amount in AMOUNTS]
    outcome = attempt(write("quiz.csv", table(("Question", "Tom's answer", "Correct?"), *rows)))
    assert outcome.cured().values("prompt", "answer") == AMOUNTS


def test_a_vocabulary_that_goes_on_in_further_columns(attempt, write):
    rows = [(*left, "", *right) for left, right in zip(WORDS[:3], WORDS[3:], strict=True)]
    outcome = attempt(write("words.csv", table(("English", "German", "", "English", "German"), *rows)))
    assert (outcome.values("prompt", "answer"), outcome.rules) == (WORDS, [])


@pytest.mark.parametrize("headings", [("Word", "Opposite"), ("Adjective", "Meaning")])
def test_the_first_row_names_the_sides(attempt, write, headings):
    rows = WORDS if headings[0] == "Word" else WORDS[3:]
    assert attempt(write("words.csv", table(headings, *rows))).values("prompt", "answer") == rows


@pytest.mark.parametrize(
    "text",
    ["Animals: cat, dog,\nox, hen\nFruits: fig, plum,\npear\n", "動物：cat、dog、ox、hen\n水果：fig、plum、pear\n"],
)
def test_lists_after_their_categories(attempt, write, text):
    outcome = attempt(write("lists.txt", text))
    assert (outcome.values("text"), outcome.rules) == (["cat", "dog", "ox", "hen", "fig", "plum", "pear"], [])


def test_a_riddle_with_the_same_comma_is_no_list(attempt, write):
    riddles = [
        ("りんご", "赤くて、丸くて、甘い"),
        ("うさぎ", "白くて、耳が長くて、速い"),
        ("雪", "冷たくて、白くて、軽い"),
    ]
    text = "".join(f"{word}：{riddle}\n" for word, riddle in riddles)
    assert attempt(write("riddles.txt", text)).values("prompt", "answer") == riddles


def workbook(sheets, top=None):
    with xlsxwriter.Workbook("book.xlsx") as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row, book.add_format(None if number else top))
    return "book.xlsx"


def test_a_bold_first_row_is_one_of_headings(attempt):
    outcome = attempt(workbook({"Law": [("Case", "Principle"), *WORDS[3:]]}, {"bold": True}))
    assert outcome.values("prompt", "answer") == WORDS[3:]


def test_a_sheet_that_keeps_the_score_is_left_out(attempt):
    quiz, anagrams = [("Question", "Answer"), *AMOUNTS], [("Clue", "Answer"), ("LEMON", "Melon")]
    scores = [("Name", "Round 1", "Total"), ("Owls", 4, 4), ("Quizzards", 6, 6), ("Late again", 5, 5)]
    outcome = attempt(workbook({"General": quiz, "Anagrams": anagrams, "Scores": scores}))
    assert (outcome.values("prompt", "answer"), outcome.rules) == ([*AMOUNTS, anagrams[1]], ["skipped-sheet"])


def test_a_round_on_scores_is_taken(attempt):
    quiz = [("Question", "Answer"), *AMOUNTS]
    assert (
        attempt(workbook({"General": quiz[:2], "Scores": [quiz[0], *quiz[2:]]})).values("prompt", "answer") == AMOUNTS
    )


def test_dates_in_words_are_not_dropped_in_silence(attempt, write):
    rows = [("Rome is founded", "753 BC"), ("Vesuvius erupts", "AD 79"), ("A man walks on the Moon", "July 1969")]
    outcome = attempt(write("history.csv", table(("Event", "Date"), *rows)))
    assert (outcome.rules, outcome.cured().values("prompt", "answer")) == (["unused-text"], rows)

"""A cell keeps its marks and its errors in every shape that builds its rows anew."""

import pytest
import xlsxwriter

QUIZ = [
    ("Who wrote Emma?", "Jane Austen"),
    ("What do bees make?", "Honey"),
    ("Where is Lima?", "In Peru"),
    ("What is frozen water?", "Ice"),
    ("Which bird is tallest?", "The ostrich"),
    ("Who painted Guernica?", "Picasso"),
]
ASKED, GIVEN = zip(*QUIZ, strict=True)
SHAPES = {
    "table": [["Question", "Answer"], *QUIZ],
    "pasted lines": [[line] for asked, given in QUIZ for line in (f"Q: {asked}", f"A: {given}")],
    "labelled rows": [row for asked, given in QUIZ for row in (["Q", asked], ["A", given])],
    "board": [
        ["", "Books", "Nature", "Places"],
        [100, *ASKED[:3]],
        ["", *GIVEN[:3]],
        [200, *ASKED[3:]],
        ["", *GIVEN[3:]],
    ],
    "category columns": [["Movies", "Animals"], ["Jaws", "Cat"], ["Up", "The ostrich"], ["Heat", "Dog"]],
    "category rows": [["Animals", "Cat", "The ostrich", "Dog"], ["Movies", "Jaws", "Up", "Heat"]],
    "side by side": [
        ["Question 1", "Answer 1", "Question 2", "Answer 2"],
        *([*QUIZ[at], *QUIZ[at + 3]] for at in range(3)),
    ],
    "choice rows": [
        ["Question", "Answer", "Correct"],
        *(row for asked, given in QUIZ for row in ([asked, "Nobody", ""], [asked, given, "x"], [asked, "Tea", ""])),
    ],
    "ticked choices": [
        ["Question", "Choice 1", "Right 1", "Choice 2", "Right 2"],
        *([asked, "Tea", "no", given, "yes"] for asked, given in QUIZ),
    ],
    "dilemmas": [["Would you rather", "Or"], ["Ride a horse", "Ride the ostrich"], ["Be tall", "Be fast"]],
    "keyed rows": [[asked, *["Tea", "Rain", "Nobody"][at % 2 :], given, "A"] for at, (asked, given) in enumerate(QUIZ)],
}
BOOKS = {name: {"Quiz": rows} for name, rows in SHAPES.items()} | {
    "answer sheet": {"Quiz": [["Question"], *zip(ASKED)], "Answers": [["Answer"], *zip(GIVEN)]}
}


def workbook(sheets, look=None, error=None):
    with xlsxwriter.Workbook("book.xlsx") as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
                for column in (at for at, cell in enumerate(row) if str(cell).endswith("ostrich")):
                    if look:
                        start = row[column].removesuffix("ostrich")
                        sheet.write_rich_string(number, column, start, book.add_format({look: 1}), "ostrich")
                    elif error:
                        sheet.write_formula(number, column, "=B99", None, error)
    return "book.xlsx"


@pytest.mark.parametrize("shape", BOOKS)
@pytest.mark.parametrize(("look", "words"), [("font_strikeout", "struck through"), ("underline", "underlined")])
def test_a_marked_word_gets_a_warning(attempt, shape, look, words):
    plain = attempt(workbook(BOOKS[shape]))
    marked = attempt(workbook(BOOKS[shape], look))
    assert plain.rules == []
    assert [words in problem["message"] for problem in marked.problems] == [True]
    cured = marked.cured()
    assert (cured.rules, cured.cards) == ([], plain.cards)


@pytest.mark.parametrize("shape", BOOKS)
def test_the_error_of_a_formula_reaches_no_card(attempt, shape):
    outcome = attempt(workbook(BOOKS[shape], error="#REF!"))
    assert "bad-row" in outcome.rules
    assert "#REF!" not in str(outcome.cards)

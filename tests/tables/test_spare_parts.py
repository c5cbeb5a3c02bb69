"""A working sheet holds more than cards: backups, a bin, counts at its side, ticks and fillers."""

import pytest

from tests.tables.test_leftovers import table
from tests.tables.test_moved_cells import QUIZ
from tests.tables.test_party_shapes import tabs

HEADINGS = ("Question", "Answer")
STALE = [*QUIZ[:-1], (QUIZ[-1][0], "Goya")]


def pairs(outcome):
    return outcome.rules, outcome.values("prompt", "answer")


def test_a_backup_beside_its_sheet(attempt):
    outcome = attempt(tabs(Quiz=[HEADINGS, *QUIZ], Copy=[pair[::-1] for pair in (HEADINGS, *STALE)]))
    assert outcome.rules == ["hidden-rows"]
    assert [pairs(outcome.cured(way)) for way in range(3)] == [([], QUIZ), ([], STALE), ([], QUIZ + STALE)]


def test_sheets_that_share_a_few_rows_are_no_backups(attempt):
    more = [("Who wrote Dracula?", "Stoker"), ("Where is Quito?", "Ecuador")]
    assert attempt(tabs(One=[HEADINGS, *QUIZ], Two=[HEADINGS, *QUIZ[:2], *more])).rules == []


@pytest.mark.parametrize("name", ["Deleted", "Rejected", "Archive", "Papierkorb"])
def test_a_sheet_of_rows_that_were_put_away(attempt, name):
    outcome = attempt(tabs(Quiz=[HEADINGS, *QUIZ[:4]], **{name: [HEADINGS, *QUIZ[4:]]}))
    assert outcome.rules == ["hidden-rows"]
    assert [pairs(outcome.cured(way)) for way in range(2)] == [([], QUIZ[:4]), ([], QUIZ)]


def test_a_sheet_of_instructions_can_be_left_out_for_good(attempt):
    outcome = attempt(tabs(Quiz=[HEADINGS, *QUIZ], Help=[["Fill in a row."], ["Ask Ana if in doubt."]]))
    assert (outcome.rules, pairs(outcome.cured(1))) == (["skipped-sheet"], ([], QUIZ))


def test_the_cure_for_a_heading_costs_no_other_sheet_its_first_card(attempt):
    films, jobs = ["Title", "Jaws", "Up", "Heat"], ["Nurse", "Baker", "Pilot", "Judge"]
    sheets = ("--sheet", "Films", "--sheet", "Jobs")
    outcome = attempt(tabs(Films=[*zip(films)], Jobs=[*zip(jobs)]), *sheets)
    (cure,) = outcome.cures()
    cured = attempt(outcome.file, *sheets, *cure)
    assert (cured.rules, cured.values("text")) == ([], films + jobs)


def test_a_correction_further_down(attempt, write):
    outcome = attempt(write("a.tsv", table(HEADINGS, *QUIZ, (QUIZ[0][0], "Emily Brontë"))))
    assert [(each["rule"], each["line"]) for each in outcome.problems] == [("no-questions", 8)]
    assert attempt(write("a.tsv", table(HEADINGS, *QUIZ, (QUIZ[0][0], "jane austen")))).rules == []


@pytest.mark.parametrize("side", [[("Category", "Count"), ("Art", 2), ("Total", 6)], [*zip(["Tags", "Art", "Sport"])]])
def test_a_table_at_the_side(attempt, write, side):
    own = [(*HEADINGS, "Category"), *((*pair, "Mixed") for pair in QUIZ)]
    rows = [(*row, "", *(side[at] if side[at:] else ())) for at, row in enumerate(own)]
    plain, outcome = attempt(write("plain.tsv", table(*own))), attempt(write("a.tsv", table(*rows)))
    assert outcome.rules == ["guessed-columns"]
    assert (outcome.cured().rules, outcome.cured().cards) == ([], plain.cards)
    assert (outcome.cured(1).rules, outcome.cured(1).cards) == ([], outcome.cards)


@pytest.mark.parametrize("levels", [[1, 2, 3, 1, 2, 3], [1, "", 3, "", "", 3], [1, 2, 3, 1, 2, ""]])
def test_a_column_that_is_only_set_off(attempt, write, levels):
    rows = [(*pair, "", level) for pair, level in zip(QUIZ, levels, strict=True)]
    assert attempt(write("a.tsv", table((*HEADINGS, "", "Difficulty"), *rows))).rules == []


@pytest.mark.parametrize(
    ("heading", "stays", "goes"),
    [
        ("Delete?", "", "x"),
        ("Include?", "TRUE", "FALSE"),
        ("Keep", "x", ""),
        ("Use", "", "no"),
        ("Status", "Done", "Cut"),
    ],
)
def test_a_row_that_a_tick_or_a_status_sets_aside(attempt, write, heading, stays, goes):
    def with_third(cell):
        rows = [(*pair, cell if at == 2 else stays) for at, pair in enumerate(QUIZ)]
        return attempt(write("a.tsv", table((*HEADINGS, heading), *rows)))

    assert with_third(stays).rules == []
    outcome = with_third(goes)
    assert [(each["rule"], each["line"]) for each in outcome.problems] == [("hidden-rows", 4)]
    assert pairs(outcome.cured()) == ([], QUIZ)


@pytest.mark.parametrize("others", [("Wrong 1", "Wrong 2", "Wrong 3"), ("A", "B", "C", "D")])
def test_fillers_become_no_choices(attempt, write, others):
    offers = [("Fig", "Leek", "Kale", "Yam"), ("Yes", "No", "N/A", "N/A"), ("Sun", "Moon", "Earth", "-"), "+*/-"]
    rows = [(asked, each[0], *each[-len(others) :]) for (asked, _), each in zip(QUIZ, offers, strict=False)]
    outcome = attempt(write("a.tsv", table((*HEADINGS, *others), *rows)))
    wanted = [{*offers[0]}, {"Yes", "No"}, {"Sun", "Moon", "Earth"}, {*offers[3]}]
    assert (outcome.rules, list(map(set, outcome.values("choices")))) == ([], wanted)


@pytest.mark.parametrize("row", [("Who won in 1966?", "?", "Sport"), ("Who won in 1966?", "England", "〃")])
def test_a_sign_in_place_of_an_answer_or_a_category(attempt, write, row):
    outcome = attempt(write("a.tsv", table((*HEADINGS, "Category"), *((*pair, "Mixed") for pair in QUIZ), row)))
    assert [(each["rule"], each["line"]) for each in outcome.problems] == [("line-pattern", 8)]


def test_a_tag_in_quotes_keeps_its_comma(attempt):
    cells = ['Books,"Love, actually"', '"Yes, no", Art', 'Art, "Jaws", "Up"']
    outcome = attempt(
        tabs(Quiz=[(*HEADINGS, "Tags"), *((*pair, cell) for pair, cell in zip(QUIZ, cells, strict=False))])
    )
    assert outcome.values("tags") == [["Books", "Love, actually"], ["Yes, no", "Art"], ["Art", '"Jaws"', '"Up"']]


def test_a_dash_that_the_answer_points_to_is_a_choice(attempt, write):
    rows = [("Which is no numeral?", "D", "I", "V", "L", "-"), ("Which is a fruit?", "A", "Fig", "Kale", "Yam", "-")]
    outcome = attempt(write("a.tsv", table((*HEADINGS, *"ABCD"), *rows)))
    assert outcome.values("answer", "choices") == [("-", ["I", "V", "L", "-"]), ("Fig", ["Fig", "Kale", "Yam"])]


def test_a_doubled_filler_among_wrong_answers_leaves_a_single_one_elsewhere(attempt, write):
    rows = [("Is ice cold?", "Yes", "No", "0", "0"), ("What is 2 - 1?", "1", "3", "2", "0")]
    outcome = attempt(write("a.tsv", table((*HEADINGS, "Wrong 1", "Wrong 2", "Wrong 3"), *rows)))
    assert list(map(set, outcome.values("choices"))) == [{"Yes", "No"}, {*"0123"}]


def test_a_second_backup_is_told_of_once_the_first_is_left_out(attempt):
    outcome = attempt(tabs(**dict.fromkeys(("Quiz", "Backup", "Copy"), (HEADINGS, *QUIZ))))
    assert (outcome.cured().rules, pairs(outcome.cured().cured())) == (["hidden-rows"], ([], QUIZ))


@pytest.mark.parametrize(
    "rows",
    [
        [(*HEADINGS, "", "Category"), (*QUIZ[0], "", "Art"), (*QUIZ[1], "", "Sport"), *QUIZ[2:4]],
        [(*HEADINGS, "New answer"), *((*pair, f"Not {pair[1]}") for pair in QUIZ[:4])],
    ],
)
def test_a_cure_for_one_sheet_leaves_the_others_alone(attempt, rows):
    outcome = attempt(tabs(One=rows, Two=[(*HEADINGS, "Category"), *((*pair, "Mixed") for pair in QUIZ[4:])]))
    assert [(outcome.cured(way).rules, outcome.cured(way).cards) for way in range(len(outcome.cures()))] == [
        ([], outcome.cards)
    ]


def test_a_maybe_among_the_ticks_is_not_a_tick(attempt, write):
    ticks = ["no", "maybe", *["yes"] * (len(QUIZ) - 2)]
    rows = [(*pair, tick) for pair, tick in zip(QUIZ, ticks, strict=True)]
    (problem,) = attempt(write("a.tsv", table((*HEADINGS, "Include?"), *rows))).problems
    assert (problem["rule"], problem["message"][:6]) == ("hidden-rows", "2 rows")


def test_the_sheets_that_were_not_named_are_listed(attempt):
    book = tabs(Quiz=[HEADINGS, *QUIZ], May=[HEADINGS, ("Who is it?", "Ana")], Empty=[])
    assert "Left out 1 other sheet: `May`." in attempt(book, "--sheet", "quiz").report["notes"]

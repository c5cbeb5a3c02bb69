"""What an update changes in a set, and what it leaves alone."""

import random
from pathlib import Path

import pytest
import xlsxwriter
from click.testing import CliRunner

from cranium_cards import build_deck, edit_cards, find_cards, print_deck, validate
from cranium_cards.cli import main
from tests.samples import anniversary_deck, card_set, photo
from tests.tables.updating import BIRD, EMMA, GOLD, HEADINGS, OCEAN, card, row, sheet, text, updated


def test_a_resorted_sheet_changes_no_byte_and_what_was_added_by_hand_stays(rows, update):
    edit_cards("answer:7", "set.yaml", values={"notes": "Ours", "difficulty": 4}, add_tags=["hard"], write=True)
    Path("set.yaml").write_bytes(("# Our quiz\n" + text()).replace("\n", "\r\n").encode())
    before = Path("set.yaml").read_bytes()
    sheet(random.Random(1).sample(rows, len(rows)) + rows[:1])
    assert update() == (0, 0, 0, 43)
    assert Path("set.yaml").read_bytes() == before


def test_edits_touch_their_own_lines_and_cost_their_own_cards(rows, update):
    print_deck("set.yaml")
    dealt, before = [each["id"] for each in build_deck("set.yaml").piles["cards"]], text()
    old = card('"number 9?"')
    rows[3][0] = "Which is the question number 3?"
    rows[9][1] = "Corrected"
    rows[12][2] = "Another wrong one"
    sheet(rows)
    assert update("--dry-run") == (0, 3, 0, 39)
    assert text() == before
    assert update() == (0, 3, 0, 39)
    assert len(set(before.splitlines()) - set(text().splitlines())) == 4
    assert card("Corrected")["choices"] == [each.replace("Right 9", "Corrected") for each in old["choices"]]
    assert [each["id"] for each in build_deck("set.yaml").piles["cards"]] == dealt
    assert len(print_deck("set.yaml", since="out/set-manifest.json").printed) <= 3
    assert update() == (0, 0, 0, 42)


def test_four_new_rows_cost_one_card_of_paper(rows, update):
    print_deck("set.yaml")
    for step in (1, 2):
        rows[:0] = [row(100 * step + number) for number in range(4)]
        sheet(rows)
        assert update()[:3] == (4, 0, 0)
        printout = print_deck("set.yaml", since="out/set-manifest.json")
        assert (printout.printed, printout.take_out) == ([10 + step], [])


def test_a_missing_card_is_listed_and_retired_only_when_asked(rows, update, run):
    sheet([*rows[1:], row(99)])
    assert "number 0?" in run("import", "sheet.csv", "--out", "set.yaml", "--update").stdout
    assert find_cards("retired:yes", "set.yaml") == []
    assert update("--retire-missing") == (0, 0, 1, 42)
    assert card("retired:yes")["answer"] == "Right 0"
    assert update() == (0, 0, 0, 42)
    sheet(rows)
    assert "retired in the set" in run("import", "sheet.csv", "--out", "set.yaml", "--update").stdout


def test_a_row_that_cannot_be_read_does_not_retire_its_card(rows, update):
    rows[5][5] = "ten"
    sheet(rows)
    before = text()
    assert update("--retire-missing") == (0, 0, 0, 41)
    sheet([*rows, row(99)])
    update("--strict", status=1)
    assert text() == before


def test_an_id_follows_a_row_through_any_change_and_a_tick_can_be_taken_away(update):
    sheet([["a", "Like a bear", "x"], ["b", "As a robot", ""]], ["id", "Action", "No speaking"])
    update()
    sheet([["b", "Like a bear", "x"], ["a", "Whispering", ""]], ["id", "Action", "No speaking"])
    assert update() == (0, 2, 0, 0)
    assert [(each["id"], each["text"], each["no_speaking"]) for each in find_cards("", "set.yaml")] == [
        ("a", "Whispering", False),
        ("b", "Like a bear", True),
    ]


def test_a_plain_list_takes_the_sets_kind_even_if_the_set_has_errors(write, update):
    write("set.yaml", "kind: action\ncards:\n  - Like a bear  # Ana's\n  - {text: As a robbot, difficulty: 9}\n")
    sheet([["As a robot"], ["Like a bear"], ["Whispering"]], ["Text"])
    assert update() == (1, 1, 0, 1)
    assert "  - Like a bear  # Ana's\n  - {text: As a robot, " in text()
    assert [problem.line for problem in validate("set.yaml")] == [4]


def test_an_export_merges_back_without_a_change(write, run, update):
    types = [{"name": "Hum", "how": "Hum it.", "sees_answer": "performer"}]
    cards = [{"color": "red", "activity": "Hum", "answer": "A", "all_play": False, "copies": 2, "tags": ["x"]}]
    write("set.yaml", card_set("activity", cards, activity_types=types, tags=["ours"], language="en"))
    before = text()
    run("export", "--deck", "set.yaml", "--to", "csv")
    Path("out/set-activity.csv").rename("sheet.csv")
    assert (update(), text()) == ((0, 0, 0, 1), before)


@pytest.mark.parametrize("flag", ["--force", "--update"])
def test_a_deck_is_never_replaced(write, run, flag):
    before = Path(anniversary_deck(write)).read_bytes()
    sheet([row(1)])
    run("import", "sheet.csv", "--out", "deck.yaml", flag, status=1)
    assert Path("deck.yaml").read_bytes() == before


def test_a_quiz_is_not_merged_into_another_kind_of_set(write, run):
    before = Path(write("set.yaml", card_set("cranium", ["Eel"]))).read_bytes()
    for rows, headings in (([row(1)], HEADINGS), ([["Who?", "Me"]], HEADINGS[:2])):
        sheet(rows, headings)
        run("import", "sheet.csv", "--out", "set.yaml", "--update", status=1)
    assert Path("set.yaml").read_bytes() == before


def test_a_type_named_in_another_language_keeps_its_colour(write, run, run_json):
    write("de.csv", "activity,answer\n" + "".join(f"Zeichnen,{word}\n" for word in ("Hund", "Haus", "Baum", "Igel")))
    run("import", "de.csv", "--out", "de.yaml")
    assert [card["color"] for card in run_json("find", "", "de.yaml")["cards"]] == ["blue"] * 4


def test_accents_saved_another_way_are_no_change(write, run, run_json):
    run("import", write("a.csv", "Question,Answer\nWhich café?,Zoë's\n"), "--out", "a.yaml")
    write("a.csv", "Question,Answer\nWhich cafe\u0301?,Zoe\u0308's\n")
    assert run_json("import", "a.csv", "--out", "a.yaml", "--update")["unchanged"] == 1


def test_a_short_question_keeps_its_card_when_its_answer_is_corrected(update):
    sheet([["What is 7 x 8?", "54"]], HEADINGS[:2])
    update()
    sheet([["What is 7 x 8?", "56"]], HEADINGS[:2])
    assert update() == (0, 1, 0, 0)


def test_an_update_counts_the_new_and_changed_cards_that_will_not_print(write, run, run_json):
    long = "very long words " * 100
    run("import", write("a.csv", "id,Question,Answer,Picture\na,Who?,Ana,\nb,Where?,Rome,\n"), "--out", "set/a.yaml")
    write("us.png", photo())
    rows = f"a,Who? {long},Ana,\nb,Where?,Rome,us.png\nc,Why? {long},So,\nd,What?,Tea,gone.png\ne,How?,Well,"
    report = run_json(
        "import", write("a.csv", f"id,Question,Answer,Picture\n{rows}"), "--out", "set/a.yaml", "--update"
    )
    errors = {each["line"] for each in run_json("validate", "set", status=1)["problems"] if each["severity"] == "error"}
    assert report["unprintable"] == len(errors) == 3


@pytest.mark.parametrize(
    ("last", "changed"), [("Both A and B", 1), ("a) & c)", 1), ("All of the above", 1), ("Eel", 0)]
)
def test_choices_that_speak_of_the_others_take_the_sheets_order(update, last, changed):
    headings = ["Question", "A", "B", "C", "D", "Answer"]
    sheet([["Which are mammals?", "Whale", "Shark", "Bat", last, "D"]], headings)
    update()
    sheet([["Which are mammals?", "Whale", "Bat", "Shark", last, "D"]], headings)
    assert update()[1] == changed
    assert card("mammals")["choices"][1] == ("Bat" if changed else "Shark")


def test_a_row_that_lost_its_question_does_not_retire_its_card(rows, update):
    rows[5][0] = ""
    sheet(rows[1:])
    assert update("--retire-missing") == (0, 0, 1, 40)
    assert card("retired:yes")["answer"] == "Right 0"


def test_an_edit_says_when_it_parts_an_answer_from_its_choices(rows, run):
    assert "none of the choices" in run("edit", '"number 5?"', "set.yaml", "--set", "answer=Kiwi").stdout
    assert "none of the choices" not in run("edit", '"number 5?"', "set.yaml", "--set", "answer=off 5").stdout


@pytest.mark.parametrize(
    ("old", "new", "counts"),
    [("Monkey", "Donkey", (1, 0, 1)), ("Cangaroo", "Kangaroo", (0, 1, 0)), ("Eclair", "Éclair", (0, 1, 0))],
)
def test_a_word_with_another_first_letter_is_another_card(update, old, new, counts):
    sheet([[old], ["Walrus"]], ["Text"])
    update()
    sheet([[new], ["Walrus"]], ["Text"])
    assert update()[:3] == counts


def test_a_filter_that_was_left_on_retires_no_card(update, run_json):
    sheet([EMMA, GOLD, OCEAN], HEADINGS[:2])
    update()
    with xlsxwriter.Workbook("sheet.xlsx") as book:
        page = book.add_worksheet()
        for number, cells in enumerate([HEADINGS[:2], EMMA, GOLD]):
            page.write_row(number, 0, cells)
        page.set_row(2, options={"hidden": True})
    flags = ("--update", "--retire-missing", "--hidden-rows", "skip")
    report = run_json("import", "sheet.xlsx", "--out", "set.yaml", *flags)
    assert card("retired:yes")["answer"] == "The Pacific"
    assert 'Kept 1 card whose row was left out, such as "Which metal is Au?' in report["notes"][0]


def test_no_break_spaces_in_cells_become_plain_ones_and_are_no_edit(update):
    sheet([[EMMA[0].replace(" ", "\xa0"), "40\xa0km"]], HEADINGS[:2])
    update("--markup", "keep")
    assert (update(), card("Emma")["prompt"].count("\xa0")) == ((0, 0, 0, 1), 2)
    Path("set.yaml").unlink()
    update()
    assert (card("Emma")["prompt"], card("Emma")["answer"]) == (EMMA[0], "40\xa0km")


def workbook(sheets, hidden=()):
    with xlsxwriter.Workbook("sheet.xlsx") as book:
        for name, rows in sheets.items():
            page = book.add_worksheet(name)
            for number, cells in enumerate(rows):
                page.write_row(number, 0, cells)
            if name in hidden:
                page.hide()
    return "import", "sheet.xlsx", "--out", "set.yaml", "--update"


def test_a_hidden_sheet_retires_no_card_and_its_cure_keeps_the_other_sheets(run_json, cures):
    sheets = {"One": [HEADINGS[:2], EMMA], "Round 2": [HEADINGS[:2], GOLD]}
    run_json(*workbook(sheets))
    before, command = text(), (*workbook(sheets, hidden=["Round 2"]), "--retire-missing")
    assert run_json(*command)["missing"] == 0
    assert (run_json(*command, "--strict", *cures("sheet.xlsx")[0])["unchanged"], text()) == (2, before)
    assert run_json(*command, "--sheet", "One")["missing"] == 1


def test_a_column_of_one_sheet_takes_nothing_off_the_cards_of_another(run_json):
    command = workbook({"One": [[*HEADINGS[:2], "Explanation"], [*EMMA, "In 1815"]], "Two": [HEADINGS[:2], GOLD]})
    run_json(*command)
    edit_cards("Gold", "set.yaml", values={"explanation": "Aurum"}, write=True)
    assert run_json(*command, "--strict")["unchanged"] == 2


@pytest.mark.parametrize("filled", ["", "In 1815"])
def test_a_new_column_takes_no_explanation_added_by_hand(update, filled):
    sheet([EMMA, GOLD], HEADINGS[:2])
    update()
    edit_cards("Gold", "set.yaml", values={"explanation": "Aurum"}, write=True)
    sheet([[*EMMA, filled], [*GOLD, ""]], [*HEADINGS[:2], "Explanation"])
    assert "`explanation` stays on 1 card" in updated().output
    assert card("Gold")["explanation"] == "Aurum"


def test_an_emptied_cell_of_a_column_in_use_takes_its_explanation(update):
    headings = [*HEADINGS[:2], "Explanation"]
    sheet([[*EMMA, "In 1815"], [*GOLD, "Aurum"]], headings)
    update()
    sheet([[*EMMA, "In 1815"], [*GOLD, ""]], headings)
    assert (update("--strict"), card("Gold").get("explanation")) == ((0, 1, 0, 1), None)


@pytest.mark.parametrize(("by_hand", "color"), [({}, "green"), ({"color": "red"}, "red")])
def test_a_card_follows_its_new_type_unless_its_colour_was_chosen(update, by_hand, color):
    sheet([["Sketch", "Giraffe"]], ["Type", "Answer"])
    update()
    edit_cards("Giraffe", "set.yaml", values={"notes": "Tall", **by_hand}, write=True)
    sheet([["Act It", "Giraffe"]], ["Type", "Answer"])
    assert (update(), card("Giraffe")["color"]) == ((0, 1, 0, 0), color)


def test_a_sheet_of_scores_keeps_no_deleted_card(run_json):
    scores = [["Team", "Points"], ["Owls", "8"], ["Foxes", "5"], ["Bats", "2"]]
    run_json(
        *workbook({"Quiz": [HEADINGS[:2], EMMA, ["How many legs has a spider?", "8"]], "Scores": scores}),
        "--kind",
        "activity",
    )
    assert run_json(*workbook({"Quiz": [HEADINGS[:2], EMMA], "Scores": scores}))["missing"] == 1


def test_a_picture_that_moves_to_the_answer_leaves_the_front(write, update):
    sheet([["Sketch", "Cat", write("cat.png", photo())]], ["Type", "Answer", "Photo"])
    update()
    update("--strict", "--map", "Photo=answer_picture")
    assert (card("Cat").get("picture"), card("Cat")["answer_picture"]) == (None, "cat.png")


def test_the_only_explanation_goes_with_its_answer(update):
    headings = [*HEADINGS[:2], "Explanation"]
    sheet([["Largest planet?", "Saturn", "Its rings"]], headings)
    update()
    sheet([["Largest planet?", "Jupiter", ""]], headings)
    assert (update("--strict"), card("planet").get("explanation")) == ((0, 1, 0, 0), None)


def test_none_of_the_above_comes_last_whichever_choice_it_replaces(rows, update):
    sheet([[*each[:2], "None of the above", *each[3:]] for each in rows])
    update()
    assert {each["choices"][-1] for each in find_cards("", "set.yaml")} == {"None of the above"}


def test_an_answer_on_another_sheet_keeps_no_deleted_word(run_json):
    quiz = [HEADINGS[:2], ["Capital of France?", "Paris"]]
    run_json(*workbook({"Words": [["Text"], ["Paris"], ["Walrus"]], "Quiz": quiz}), "--kind", "cranium")
    assert run_json(*workbook({"Words": [["Text"], ["Walrus"]], "Quiz": quiz}))["missing"] == 1


def test_explanations_added_by_hand_to_many_cards_outlast_a_column_in_use(update):
    rows = [[*EMMA, "In 1815"], [*GOLD, ""], [*OCEAN, ""], [*BIRD, ""]]
    sheet(rows, ["Question", "Answer", "Explanation"])
    update()
    edit_cards("^Emma", "set.yaml", values={"explanation": "Mine"}, write=True)
    for _ in range(2):
        assert "`explanation` stays on 3 cards" in updated().output
    edit_cards("Gold", "set.yaml", values={"explanation": ""}, write=True)
    assert "takes `explanation` off 2 cards" in updated("--dry-run").output


def test_the_number_of_an_unfinished_row_is_not_a_deleted_cards_answer(update):
    headings = ["No", "Question", "Answer"]
    sheet([[1, *EMMA], [2, *GOLD], [3, "Hearts of an octopus?", "3"]], headings)
    update()
    sheet([[1, *EMMA], [2, *GOLD], [3, "Who painted Guernica?", ""]], headings)
    assert update() == (0, 0, 1, 2)
    sheet([[1, *EMMA], [2, *GOLD], [4, "", "3"]], headings)
    assert update() == (0, 0, 0, 2)


def test_a_sheet_of_another_kind_is_not_led_into_the_set():
    with xlsxwriter.Workbook("party.xlsx") as book:
        for name, texts in (("Actions", ["Slowly", "Backwards"]), ("Secrets", ["Walrus", "Teapot"])):
            book.add_worksheet(name).write_column(0, 0, ["Text", *texts])
    command = ("import", "party.xlsx", "--out", "set.yaml", "--update")
    assert (
        '--kind action --sheet "Actions" takes it' in CliRunner().invoke(main, [*command, "--kind", "cranium"]).output
    )
    assert "give another --out" in CliRunner().invoke(main, [*command, "--kind", "action", "--sheet", "Actions"]).output
    assert CliRunner().invoke(main, [*command, "--strict", "--sheet", "Secrets"]).exit_code == 0
    assert "Slowly" not in text()

import csv
import random
from pathlib import Path

import pytest
import xlsxwriter
from click.testing import CliRunner

from cranium_cards import build_deck, edit_cards, find_cards, print_deck, validate
from cranium_cards.cli import main
from tests.samples import anniversary_deck, card_set, photo

HEADINGS = ["Question", "Answer", "Wrong 1", "Wrong 2", "Category", "Difficulty"]


def row(number):
    return [f"Which is question number {number}?", f"Right {number}", f"Off {number}", f"Out {number}", "misc", ""]


def sheet(rows, headings=HEADINGS):
    with open("sheet.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([headings, *rows])


def text():
    return Path("set.yaml").read_text(encoding="utf-8")


def card(query):
    (found,) = find_cards(query, "set.yaml")
    return found


@pytest.fixture
def update(run_json):
    def update_set(*flags, status=0):
        document = run_json("import", "sheet.csv", "--out", "set.yaml", "--update", *flags, status=status)
        return tuple(document[key] for key in ("added", "changed", "missing", "unchanged"))

    return update_set


@pytest.fixture
def rows(update):
    rows = [row(number) for number in range(42)]
    sheet(rows)
    assert update() == (42, 0, 0, 0)
    return rows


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


def test_a_moved_row_swaps_its_category_and_keeps_its_other_tags(rows, update):
    edit_cards('"number 5?"', "set.yaml", add_tags=["ours"], write=True)
    rows[5][4] = "art"
    sheet(rows)
    assert update() == (0, 1, 0, 41)
    assert card('"number 5?"')["tags"] == ["art", "ours"]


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


def test_a_sheet_that_was_numbered_anew_rewrites_no_card(update):
    def numbered(numbers):
        sheet([[place, *row(number)] for place, number in enumerate(numbers, 1)], ["id", *HEADINGS])

    numbered(range(1, 6))
    update()
    before = text()
    numbered(range(6))
    result = CliRunner().invoke(main, ["import", "sheet.csv", "--out", "set.yaml", "--update"])
    assert (result.exit_code, text()) == (1, before)
    assert "--map id=none" in result.output
    assert update("--map", "id=id", "--dry-run") == (1, 5, 0, 0)
    assert update("--map", "id=none") == (1, 0, 0, 5)
    assert text().startswith(before)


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


def updated(*flags):
    return CliRunner().invoke(main, ["import", "sheet.csv", "--out", "set.yaml", "--update", *flags])


EMMA, GOLD, OCEAN = ["Who wrote Emma?", "Austen"], ["Which metal is Au?", "Gold"], ["Deepest ocean?", "The Pacific"]


def numbered_sheet(*rows):
    sheet([[number, *each] for number, each in enumerate(rows, 1)], ["id", *HEADINGS[:2]])


def test_a_row_that_took_the_id_of_a_deleted_one_rewrites_no_card(update):
    numbered_sheet(EMMA, GOLD, OCEAN)
    update()
    before = text()
    numbered_sheet(EMMA, OCEAN)
    result = updated("--retire-missing")
    assert (result.exit_code, text()) == (1, before)
    assert "--map id=none" in result.output
    assert update("--map", "id=none") == (0, 0, 1, 2)


@pytest.mark.parametrize("now", [(EMMA, OCEAN, GOLD), (EMMA, GOLD, ["Who sang Help?", "The Beatles"], OCEAN)])
def test_a_few_rows_that_move_to_other_ids_get_a_warning_and_a_new_id_gets_none(update, now):
    numbered_sheet(EMMA, GOLD, OCEAN)
    update()
    numbered_sheet(*now)
    assert "doubtful-update" in updated("--dry-run").output
    update("--dry-run", "--strict", "--map", "id=id")
    sheet([[1, *EMMA], [2, *GOLD], ["sea", *OCEAN], [4, *GOLD]], ["id", *HEADINGS[:2]])
    assert update("--strict")[:2] == (0, 1)


def test_a_retired_card_does_not_swallow_a_new_question(update):
    sheet([EMMA, ["Which is a mammal?", "Whale"], ["Who wrote Hamlet?", "Shakespeare"]], HEADINGS[:2])
    update()
    sheet([EMMA], HEADINGS[:2])
    update("--retire-missing")
    sheet([EMMA, ["Which is a mammal?", "Bat"]], HEADINGS[:2])
    update("--strict", status=1)
    assert update() == (1, 0, 0, 1)
    assert (card("Whale retired:yes")["answer"], card("mammal retired:no")["answer"]) == ("Whale", "Bat")
    sheet([EMMA, ["Who wrote Macbeth?", "Shakespeare"]], HEADINGS[:2])
    result = updated("--strict")
    assert result.exit_code == 1
    assert "an edit of the retired card" in result.output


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


def test_a_new_row_that_shifts_every_answer_gets_a_warning(update):
    rows = [[f"Which is number {n}?", f"Emu {n}|Owl {n}|Gull {n}|Crow {n}", n] for n in (1, 2, 3)]
    headings = ["Question", "Choices", "Answer"]
    sheet(rows, headings)
    update("--answers", "from-1")
    sheet([*rows, ["Which is a colour?", "Red|Dog|Cat|Eel", 0]], headings)
    result = updated("--strict")
    assert result.exit_code == 1
    assert "--answers from-1" in result.output
    assert update("--strict", "--answers", "from-0") == (1, 3, 0, 0)


@pytest.mark.parametrize("step", [1, -1])
def test_a_row_repeated_in_another_category_gives_its_card_both_tags(update, step):
    headings = ["Question", "Answer", "Category"]
    sheet([[*EMMA, "books"]], headings)
    update()
    sheet([[*EMMA, "books"], [*EMMA, "women"], [*GOLD, "science"], [*GOLD, "money"]][::step], headings)
    update()
    assert (set(card("Emma")["tags"]), set(card("Gold")["tags"])) == ({"books", "women"}, {"science", "money"})
    assert update()[:3] == (0, 0, 0)


def test_a_row_that_lost_its_question_does_not_retire_its_card(rows, update):
    rows[5][0] = ""
    sheet(rows[1:])
    assert update("--retire-missing") == (0, 0, 1, 40)
    assert card("retired:yes")["answer"] == "Right 0"


def test_an_edit_says_when_it_parts_an_answer_from_its_choices(rows, run):
    assert "none of the choices" in run("edit", '"number 5?"', "set.yaml", "--set", "answer=Kiwi").stdout
    assert "none of the choices" not in run("edit", '"number 5?"', "set.yaml", "--set", "answer=off 5").stdout


def test_a_retired_question_that_comes_back_with_another_answer_is_named(update):
    sheet([EMMA, ["Largest planet?", "Saturn"]], HEADINGS[:2])
    update()
    edit_cards("planet", "set.yaml", values={"retired": "yes"}, write=True)
    sheet([EMMA, GOLD, ["Largest planet?", "Jupiter"]], HEADINGS[:2])
    (note,) = [line for line in updated().output.splitlines() if "is retired" in line]
    assert "Jupiter" in note and "Saturn" in note
    assert "is retired" not in updated().output


TAGGED = ["Question", "Answer", "Category"]
BIRD, RIVER = ["Tallest bird?", "Ostrich"], ["Longest river?", "The Nile"]


def test_a_renamed_category_takes_the_place_of_the_old_one(update):
    sheet([[*EMMA, "books"], [*GOLD, "stuff"], [*OCEAN, "stuff"]], TAGGED)
    update()
    edit_cards("tag:stuff", "set.yaml", add_tags=["school"], write=True)
    sheet([[*EMMA, "books"], [*GOLD, "science"], [*OCEAN, "science"]], TAGGED)
    assert update() == (0, 2, 0, 1)
    assert card("Gold")["tags"] == card("Pacific")["tags"] == ["science", "school"]


def test_a_moved_row_keeps_a_tag_added_by_hand_that_is_also_a_category(update):
    sheet([[*EMMA, "books"], [*GOLD, "science"], [*OCEAN, "science"]], TAGGED)
    update()
    edit_cards("Gold", "set.yaml", add_tags=["books"], write=True)
    sheet([[*EMMA, "books"], [*GOLD, "money"], [*OCEAN, "science"]], TAGGED)
    update()
    assert card("Gold")["tags"] == ["money", "books"]


def test_a_sheet_that_gains_categories_takes_no_tag_away(update):
    sheet([GOLD, OCEAN], TAGGED[:2])
    update()
    edit_cards("", "set.yaml", add_tags=["ours"], write=True)
    sheet([[*GOLD, "science"], [*OCEAN, "science"]], TAGGED)
    update()
    assert card("Gold")["tags"] == ["ours", "science"]


@pytest.mark.parametrize(
    ("old", "new", "counts"),
    [("Monkey", "Donkey", (1, 0, 1)), ("Cangaroo", "Kangaroo", (0, 1, 0)), ("Eclair", "Éclair", (0, 1, 0))],
)
def test_a_word_with_another_first_letter_is_another_card(update, old, new, counts):
    sheet([[old], ["Walrus"]], ["Text"])
    update()
    sheet([[new], ["Walrus"]], ["Text"])
    assert update()[:3] == counts


def test_a_row_copied_with_its_id_does_not_rewrite_the_original(update):
    numbered_sheet(EMMA, GOLD)
    update()
    before = text()
    sheet([[2, *OCEAN], [1, *EMMA], [2, *GOLD]], ["id", *HEADINGS[:2]])
    assert "has the id `2` too" in updated("--retire-missing").output
    assert text() == before


def test_answers_sorted_without_their_questions_get_a_warning(update):
    pairs = [EMMA, GOLD, OCEAN, BIRD, RIVER]
    sheet(pairs, HEADINGS[:2])
    update()
    answers = [answer for _, answer in pairs]
    for moved in (answers[::-1], [*answers[1:], "Amazon"]):
        sheet([[prompt, answer] for (prompt, _), answer in zip(pairs, moved, strict=True)], HEADINGS[:2])
        assert "get the answer of another" in updated("--dry-run").output
    sheet([[prompt, f"{answer}!?"] for prompt, answer in pairs], HEADINGS[:2])
    update("--strict")


def test_a_renamed_column_does_not_take_choices_away_in_silence(rows, update):
    sheet(rows, ["Question", "Answer", "Wrong 1", "Spare", "Category", "Difficulty"])
    result = updated("--dry-run")
    assert "to keep them, give --map Spare=wrong; or if that is meant, --map Spare=none" in result.output
    assert update("--strict", "--map", "Spare=wrong") == (0, 0, 0, 42)
    assert update("--strict", "--map", "Spare=none") == (0, 42, 0, 0)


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
    assert "Kept the cards of 1 hidden row" in report["notes"][0]


def test_no_break_spaces_in_cells_become_plain_ones_and_are_no_edit(update):
    sheet([[EMMA[0].replace(" ", "\xa0"), "40\xa0km"]], HEADINGS[:2])
    update("--markup", "keep")
    assert (update(), card("Emma")["prompt"].count("\xa0")) == ((0, 0, 0, 1), 2)
    Path("set.yaml").unlink()
    update()
    assert (card("Emma")["prompt"], card("Emma")["answer"]) == (EMMA[0], "40\xa0km")


@pytest.mark.parametrize("has_ids", [True, False])
def test_words_sorted_without_their_translations_get_a_warning(update, has_ids):
    def write_sheet(words):
        rows = [[number, *pair] for number, pair in enumerate(zip(words, ["Hund", "Katze", "Vogel"], strict=True), 1)]
        sheet([row[not has_ids :] for row in rows], ["id", *HEADINGS[:2]][not has_ids :])

    write_sheet(["dog", "cat", "bird"])
    update()
    write_sheet(["bird", "dog", "cat"])
    assert "get the answer of another" in updated("--dry-run").output


def test_a_new_column_of_tags_or_a_filled_in_category_takes_no_tag_added_by_hand(update):
    sheet([[*EMMA, "books"], [*GOLD, "science"], [*OCEAN, ""], [*BIRD, ""]], TAGGED)
    update()
    for query, tag in (("Emma", "science"), ("Gold", "ours"), ("Emma", "ours"), ("Pacific", "x"), ("Ostrich", "x")):
        edit_cards(query, "set.yaml", add_tags=[tag], write=True)
    before = [set(each["tags"]) for each in find_cards("", "set.yaml")]
    sheet([[*EMMA, "books", "hard"], *([*each, "science", "hard"] for each in (GOLD, OCEAN, BIRD))], [*TAGGED, "Tags"])
    update()
    assert all(old < set(each["tags"]) for old, each in zip(before, find_cards("", "set.yaml"), strict=True))

import io
import zipfile
from pathlib import Path

import pytest
import xlsxwriter
import yaml

from cranium_cards import build_deck, edit_cards, validate
from tests.samples import activities, card_set, deck, photo

ONE, TWO, THREE = (photo(size=(900, 600 + n)) for n in range(3))


def workbook(rows, inside=(), over=()):
    """Pictures are given as a cell, the bytes, and for those over it, how many pixels down."""
    with xlsxwriter.Workbook("book.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
            sheet.set_row(number, 75)
        for cell, data in inside:
            sheet.embed_image(cell, "a.png", {"image_data": io.BytesIO(data)})
        for cell, data, down in over:
            sheet.insert_image(cell, "a.png", {"image_data": io.BytesIO(data), "y_offset": down})
    return "book.xlsx"


def pictures(key="picture", path=Path("sets/new.yaml")):
    cards = [card if isinstance(card, dict) else {} for card in yaml.safe_load(path.read_text())["cards"]]
    return [(path.parent / card[key]).read_bytes() if key in card else None for card in cards]


@pytest.fixture
def take(run_json):
    return lambda file, *flags: run_json("import", file, "--out", "sets/new.yaml", *flags)


def test_photos_in_and_over_cells_go_to_their_rows_cards(take):
    rows = [["Our party"], ["Text", "Photo"], ["Tram"], ["Ferry"], ["Tent"], ["Kite"], ["Bus"]]
    over = [("B1", ONE, 0), ("B4", THREE, 95), ("A6", ONE, 30)]
    assert take(workbook(rows, [("B3", ONE), ("B7", TWO)], over))["problems"] == []
    assert pictures() == [ONE, None, THREE, ONE, TWO]
    assert len(list(Path("sets/new-pictures").iterdir())) == 3
    assert not validate("sets/new.yaml")


def test_a_picture_may_be_the_question_and_one_by_the_answer_stays_secret(take):
    rows = [["Question", "Answer"], ["Who is this?", "Ana"], ["", "Bo"], ["Where?", "Rome"]]
    assert take(workbook(rows, [("A3", TWO)], [("C2", ONE, 0), ("B4", THREE, 0)]))["problems"] == []
    assert (pictures(), pictures("answer_picture")) == ([ONE, TWO, None], [None, None, THREE])


def test_a_picture_with_no_card_is_reported_and_a_column_can_be_left_out(take):
    book = workbook([["Text", "Photo"], ["Tram"], [], ["Bus"]], [("B2", ONE), ("B3", TWO)])
    assert [(each["rule"], each["line"]) for each in take(book)["problems"]] == [("lost-media", 3)]
    assert take(book, "--force", "--map", "Photo=none")["problems"] == []
    assert pictures() == [None, None]


def test_sorting_a_sheet_changes_no_card_and_a_new_photo_changes_one(take):
    take(workbook([["Text", "Photo"], ["Tram"], ["Bus"]], [("B2", ONE), ("B3", TWO)]), "--dry-run")
    assert not Path("sets").exists()
    take("book.xlsx")
    report = take(workbook([["Text", "Photo"], ["Bus"], ["Tram"]], [("B2", THREE), ("B3", ONE)]), "--update")
    assert [report[key] for key in ("added", "changed", "missing", "unchanged")] == [0, 1, 0, 1]
    assert pictures() == [ONE, THREE]


def test_a_photo_deleted_from_a_workbook_leaves_its_card_but_a_copy_without_photos_takes_none(take, write):
    rows = [["Text"], ["Tram"], ["Bus"], ["Kite"]]
    take(workbook(rows, [("B2", ONE), ("B3", TWO)]))
    Path("sets/kite.png").write_bytes(THREE)
    edit_cards("Kite", "sets/new.yaml", values={"picture": "kite.png"}, write=True)
    assert take(write("copy.csv", "Text\nTram\nBus\nKite\n"), "--update")["unchanged"] == 3
    assert take(workbook(rows, [("B2", ONE)]), "--update")["changed"] == 1
    assert pictures() == [ONE, None, THREE]


def test_an_imported_photo_that_was_given_to_another_card_stays_with_a_warning(take):
    book = workbook([["Text"], ["Tram"], ["Bus"]], [("B2", ONE)])
    take(book)
    (name,) = Path("sets/new-pictures").iterdir()
    edit_cards("Bus", "sets/new.yaml", values={"picture": f"new-pictures/{name.name}"}, write=True)
    report = take(book, "--update")
    assert (report["unchanged"], [problem["rule"] for problem in report["problems"]]) == (2, ["doubtful-update"])


def test_a_picture_anchored_to_a_cell_of_an_ods_sheet(take):
    cell = "<table:table-cell>{}</table:table-cell>".format
    frame = cell('<draw:frame><draw:image xlink:href="Pictures/1.png"><text:p/></draw:image></draw:frame>')
    rows = [cell(f"<text:p>{text}</text:p>") + more for text, more in (("Text", ""), ("Tram", ""), ("Bus", frame))]
    with zipfile.ZipFile("book.ods", "w") as book:
        body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
        book.writestr("content.xml", f"<table:table>{body}</table:table>")
        book.writestr("Pictures/1.png", ONE)
    take("book.ods")
    assert pictures() == [None, ONE]


def test_a_column_names_files_from_the_sheet_s_folder(take, write):
    write("drive/flags/a b.PNG", ONE)
    rows = "Wer?,Ana,flags\\a b.PNG,Darum.\nWo?,Rom,gone.jpg,\nWas?,Tee,https://example.org/t.png,\nWie?,So,-,"
    report = take(write("drive/quiz.csv", f"Frage,Antwort,Bild,Erklärung\n{rows}"))
    assert [(each["rule"], each["line"]) for each in report["problems"]] == [("lost-media", 3), ("lost-media", 4)]
    cards = yaml.safe_load(Path("sets/new.yaml").read_text())["cards"]
    assert [card.get("picture") for card in cards] == ["../drive/flags/a b.PNG", "../drive/gone.jpg", None, None]
    assert (cards[0]["explanation"], report["unprintable"]) == ("Darum.", 1)
    assert take("drive/quiz.csv", "--force", "--map", "Bild=none")["problems"] == []


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_an_export_comes_back_with_its_pictures(take, write, run, suffix):
    first, *others = activities(1)
    write("old/art/a.png", ONE)
    write("old/art/b.png", TWO)
    extras = {"picture": "art/a.png", "answer_picture": "art/b.png", "explanation": "So."}
    write("old/quiz.yaml", card_set("activity", [first | extras, *others]))
    run("export", "--deck", write("deck.yaml", deck("anniversary", ["old"])), "--to", suffix)
    take(f"out/deck-activity.{suffix}")
    assert (pictures()[0], pictures("answer_picture")[0]) == (ONE, TWO)
    assert build_deck("sets/new.yaml").piles["cards"][0]["activities"][0]["explanation"] == "So."


@pytest.mark.parametrize("flags", [[], ["--set", "activity=Act It"]])
def test_a_photo_of_what_to_draw_or_act_is_not_shown_in_silence(attempt, write, flags):
    write("kite.png", ONE)
    file = write("a.csv", f"Type,Hint,Answer,Photo\n{'' if flags else 'Sketch'},A toy,Kite,kite.png\n")
    outcome = attempt(file, *flags)
    assert outcome.rules == ["shown-secret"]
    cured = [attempt(file, *flags, *cure) for cure in outcome.cures()]
    assert [(each.values("picture", "answer_picture"), each.rules) for each in cured] == [
        ([(None, "kite.png")], []),
        ([("kite.png", None)], []),
    ]


def test_a_photo_inside_a_workbook_moves_to_the_answer_side(attempt):
    rows = [["Type", "Question", "Answer", "Photo"], ["Question", "Who?", "Ana"], ["Sketch", "", "Kite"]]
    (problem,) = attempt(workbook(rows, [("D2", ONE), ("D3", TWO)])).problems
    assert (problem["rule"], problem["line"]) == ("shown-secret", 3)
    rows[0].append("Answer picture")
    assert attempt(workbook(rows, [("D2", ONE), ("E3", TWO)])).problems == []
    assert pictures("answer_picture", Path("set.yaml")) == [None, TWO]

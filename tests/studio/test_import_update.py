"""What a confirmed import does to the sets and photos that a deck already has."""

import io
from pathlib import Path

import xlsxwriter
import yaml
from PIL import Image

from tests.studio.importing import QUIZ, Importer, cards_in, cures_of, files, pasted, problems_of, words_of


def photo(color):
    stream = io.BytesIO()
    Image.new("RGB", (900, 600), color).save(stream, "JPEG")
    return stream.getvalue()


def test_a_file_of_the_same_name_updates_its_set_and_retires_only_if_asked(importer):
    page = importer("anniversary")
    page.confirm(page.file("Our quiz.csv", QUIZ))
    path = Path("cards/our-quiz.yaml").rename("cards/renamed.yaml")
    path.write_text(path.read_text().replace("answer: Emu", "answer: Emu  # mine\n    notes: keep"))
    edited = QUIZ.replace("Saw", "Axe").replace("Which fruit is sour?,Lemon", "Who wrote Emma?,Austen")
    assert page.preview(page.file("other.csv", edited))["target"] == ""
    wish = page.file("Our quiz.csv", edited)
    update = page.confirm(wish)["update"]
    assert update["added"]["first"] == ["Who wrote Emma? → Austen"] and update["unchanged"] == 1
    assert update["changed"]["first"] == ["Which tool cuts wood? → Saw\nAnswer: Saw → Axe"]
    assert update["missing"]["first"] == ["Which fruit is sour? → Lemon"]
    assert "# mine\n    notes: keep" in path.read_text() and "retired" not in path.read_text()
    assert not page.preview(wish)["plan"]["changes_anything"]
    page.confirm(wish | {"retire_missing": True})
    assert [card["answer"] for card in cards_in(path) if card.get("retired")] == ["Lemon"]
    assert page.preview(wish | {"target": ""})["plan"]["already_there"] == 3


def test_updating_a_list_of_words_keeps_its_activity(importer):
    page = importer("anniversary")
    page.confirm(page.file("words.txt", "walrus\ngoose\n") | {"settled": {"values": {"activity": "Act It"}}})
    assert page.confirm(page.file("words.txt", "walrus\ngoose\notter\n"))["update"]["unchanged"] == 2
    assert cards_in("cards/words.yaml")[-1] == {"color": "green", "activity": "Act It", "answer": "otter"}


def test_only_what_was_shown_is_written(importer, write):
    page = importer("dark")
    path = Path(write("cards/words.yaml", "kind: cranium\ncards:\n  - Emu\n"))
    wish = page.file("words.txt", "Emu\nCod\n") | {"retire_missing": True}
    wish["seen"] = page.preview(wish)["plan"]["key"]
    path.write_text(typed := path.read_text() + "  - Typed meanwhile\n")
    assert page.post("confirm", wish)[0] == 409 and path.read_text() == typed


def test_with_no_deck_file_the_cards_join_the_open_set(studio, write):
    page = Importer(studio(write("styles.yaml", "kind: action\ncards:\n  - Slowly  # mine\n")))
    page.confirm(pasted("As a robot\nBackwards\n"))
    assert files() == {"styles.yaml": b"kind: action\ncards:\n  - Slowly  # mine\n  - As a robot\n  - Backwards\n"}


def test_the_open_set_is_given_the_type_that_its_new_cards_have(studio, write, run_json):
    own = "kind: activity\nactivity_types:\n  - {name: Mine, how: Somehow}\ncards: []\n"
    page = Importer(studio(write("set.yaml", own)))
    page.confirm(pasted("walrus\ngoose\nteapot\notter\n", values={"activity": "Sketch / Act It"}))
    types = yaml.safe_load(Path("set.yaml").read_text())["activity_types"]
    assert [each["name"] for each in types] == ["Mine", "Sketch / Act It"]
    assert run_json("validate", "set.yaml")["problems"] == []


def test_named_photos_are_asked_for_and_found_again_by_an_update(importer, write):
    write("here.jpg", photo("green"))
    page = importer("dark")
    wish = page.file("us.csv", "Text,Photo\nRex,dogs\\1.jpg\nLisbon,../trip/1.jpg\nHome,here.jpg\n")
    preview = page.preview(wish)
    assert preview["plan"]["missing_photos"] == ["dogs/1.jpg", "../trip/1.jpg"] and problems_of(preview) == []
    assert preview["plan"]["unprintable"]["count"] == 2
    photos = {"dogs/1.jpg": page.hold(photo("red"), "photo"), "../trip/1.jpg": page.hold(photo("blue"), "photo")}
    plan = page.confirm(wish | {"photos": photos})
    assert plan["unprintable"]["count"] == 0 and all(card["pictures"][0] for card in plan["cards"])
    held = [Path("cards", card["picture"]).read_bytes() for card in cards_in("cards/us.yaml")]
    assert held == [photo("red"), photo("blue"), photo("green")]
    again = page.preview(wish)["plan"]
    assert not again["missing_photos"] and not again["changes_anything"]


def test_an_update_keeps_photos_that_the_command_found_beside_the_file(importer, write, run):
    write("elsewhere/rex.jpg", photo("red"))
    run("import", write("elsewhere/us.csv", "Text,Photo\nRex,rex.jpg\n"), "--out", "cards/us.yaml")
    page = importer("dark")
    plan = page.preview(page.file("us.csv", Path("elsewhere/us.csv").read_bytes()))["plan"]
    assert plan["update"]["unchanged"] == 1 and not plan["missing_photos"]


def test_a_doubtful_update_is_put_right_by_a_button(importer):
    page = importer("anniversary")
    head, rows = "id,Question,Answer\n", QUIZ.splitlines()[1:]
    page.confirm(page.file("ids.csv", head + "".join(f"{n},{rows[n]}\n" for n in (0, 1, 2))))
    swapped = page.file("ids.csv", head + "".join(f"{n},{rows[at]}\n" for n, at in enumerate((0, 2, 1))))
    rows = "Question,Choices,Answer\n" + "".join(f"Which is no. {n}?,Emu|Owl|Gull|Crow,{n}\n" for n in (1, 2, 3))
    page.confirm(page.file("numbers.csv", rows) | {"settled": {"answers": "from-1"}})
    shifted = page.file("numbers.csv", rows + "Which is a colour?,Red|Dog|Cat|Eel,0\n")
    for wish in (swapped, shifted):
        preview = page.preview(wish)
        assert preview["plan"]["update"]["changed"]["count"] and "--" not in words_of(preview)
        cured = page.preview(wish | {"settled": cures_of(preview)[0]["settled"]})
        assert cured["plan"]["update"]["changed"]["count"] == 0


def test_a_warning_about_a_retired_card_points_to_the_set_and_lists_the_rows_text(importer):
    page = importer("anniversary")
    page.confirm(page.file("quiz.csv", QUIZ))
    path = Path("cards/quiz.yaml")
    path.write_text(path.read_text().replace("answer: Saw", "answer: Saw\n    retired: true"))
    preview = page.preview(page.file("quiz.csv", QUIZ.replace("cuts wood", "cuts up wood")))
    assert [each["is_in_the_set"] for each in preview["problems"]["first"]] == [True]
    assert preview["plan"]["update"]["retired_here"]["first"] == ["Which tool cuts up wood? → Saw"]


def test_a_file_that_was_downloaded_again_updates_its_set(importer):
    page = importer("anniversary")
    page.confirm(page.file("quiz.csv", QUIZ))
    assert page.preview(page.file("quiz (1).csv", QUIZ))["target"] == "cards/quiz.yaml"


def workbook(name="Quiz", struck=False, hidden=False):
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream) as book:
        sheet = book.add_worksheet(name)
        for number, line in enumerate(QUIZ.splitlines()):
            sheet.write_row(number, 0, line.split(","), book.add_format({"font_strikeout": struck and number == 2}))
        sheet.set_row(2, options={"hidden": hidden})
    return stream.getvalue()


def test_a_workbook_is_mended_as_text_only_if_that_loses_nothing(importer):
    page = importer("anniversary")

    def can_be_text(**looks):
        wish = page.file("quiz.xlsx", workbook(**looks)) | {"settled": {"hidden_rows": "skip"}}
        return page.preview(wish)["can_be_text"]

    assert can_be_text() and can_be_text(hidden=True)
    assert not can_be_text(name="Red") and not can_be_text(struck=True)
    page.confirm(page.file("quiz.xlsx", workbook()))
    assert can_be_text() and not can_be_text(hidden=True)


def test_the_button_that_trusts_moved_ids_says_what_it_does(importer):
    page, rows = importer("anniversary"), QUIZ.splitlines()[1:]
    for order in (rows, rows[1:] + rows[:1]):
        wish = page.file("quiz.csv", "\n".join(["id,Question,Answer", *map("{0[0]},{0[1]}".format, enumerate(order))]))
        if order is rows:
            page.confirm(wish)
    assert cures_of(page.preview(wish))[-1]["when"] == "If those cards are to be rewritten"


def test_an_update_that_turns_the_cards_round_can_be_confirmed(importer):
    page = importer("anniversary")
    page.confirm(page.file("quiz.csv", QUIZ))
    wish = page.file("quiz.csv", QUIZ.replace("Question,Answer", "Answer,Question"))
    assert page.preview(wish)["plan"] is None
    assert page.preview(page.cured(wish, "That is right"))["plan"]["update"]["added"]["count"] == 3


def test_an_update_of_a_set_with_errors_points_to_the_page_that_lists_them(importer):
    page = importer("anniversary")
    page.confirm(page.file("quiz.csv", QUIZ))
    path = Path("cards/quiz.yaml")
    path.write_text(path.read_text().replace("answer: Saw", "answer: Saw\n    tags: tools, wood"))
    (doubt,) = page.preview(page.file("quiz.csv", QUIZ))["problems"]["first"]
    assert doubt["text"].endswith("mend what is listed under Problems, and update again")

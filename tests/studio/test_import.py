"""Importing through the studio's server, as the page does."""

import dataclasses
import io
import json
import re
import threading
import urllib.request
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest
import xlsxwriter
import yaml
from PIL import Image

from cranium_cards.studio.intake.asking import Settled
from cranium_cards.tables.request import Request

INPUTS = Path(__file__).parent.parent / "inputs"
SAMPLES = sorted(path for path in INPUTS.rglob("*.*") if path.suffix != ".heic" and path.parent.name != "mistakes")
QUIZ = "Question,Answer\nWhich bird cannot fly?,Emu\nWhich tool cuts wood?,Saw\nWhich fruit is sour?,Lemon\n"


class Importer:
    def __init__(self, running):
        self.running, self.deck = running, running.ask()["id"]

    def hold(self, data, what="file"):
        request = urllib.request.Request(
            f"{self.running.url}/api/import/{what}", data, {"Content-Type": "application/octet-stream"}
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return json.load(response)

    def file(self, name, content):
        data = content if isinstance(content, bytes) else content.encode()
        return {"dropped": {"name": name, "ticket": self.hold(data)}}

    def post(self, step, wish):
        status, content, _ = self.running.fetch(f"/api/{self.deck}/import/{step}", wish)
        return status, json.loads(content)

    def preview(self, wish):
        status, answer = self.post("preview", wish)
        assert status == 200, answer
        return answer

    def confirm(self, wish):
        plan = self.preview(wish)["plan"]
        assert self.post("confirm", wish | {"seen": plan["key"]}) == (200, None)
        return plan

    def cured(self, wish, label):
        (cure,) = [cure for cure in cures_of(self.preview(wish)) if label in cure["label"]]
        return wish | {"settled": cure["settled"]}

    def errors(self):
        return [each["message"] for each in self.running.ask()["problems"] if each["severity"] == "error"]


@pytest.fixture
def importer(studio, write):
    def start(game, more="", sets="[cards]"):
        Path("cards").mkdir(exist_ok=True)
        return Importer(studio(write("deck.yaml", f"kind: deck\ngame: {game}\nsets: {sets}\n{more}")))

    return start


def pasted(text, **settled):
    return {"dropped": {"text": text}, "settled": settled}


def problems_of(preview):
    return preview["problems"]["first"] + preview["bad_rows"]["first"]


def cures_of(preview):
    of_game = preview["other_game"]["cures"] if preview["other_game"] else []
    return of_game + [cure for problem in problems_of(preview) for cure in problem["cures"]]


def words_of(preview):
    of_cures = [cure["label"] + cure.get("when", "") for cure in cures_of(preview)]
    return "\n".join([*(problem["text"] for problem in problems_of(preview)), *preview["notes"], *of_cures])


def cards_in(file):
    return yaml.safe_load(Path(file).read_text(encoding="utf-8"))["cards"]


def files():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def photo(color):
    stream = io.BytesIO()
    Image.new("RGB", (900, 600), color).save(stream, "JPEG")
    return stream.getvalue()


def workbook(**sheets):
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return stream.getvalue()


def test_every_flag_of_the_command_can_be_settled():
    assert {field.name for field in dataclasses.fields(Request)} <= set(Settled.__struct_fields__)


def test_a_button_keeps_a_card_that_was_doubted(importer):
    page = importer("anniversary")
    wish = page.file("quiz.csv", b"Question,Answer\nWhich bird cannot fly?,Emu\nWho wrote Emma?,TBC\n")
    assert "placeholder" in words_of(page.preview(wish))
    kept = page.preview(page.cured(wish, "Keep all such cards"))
    assert (len(kept["plan"]["cards"]), problems_of(kept)) == (2, [])


@pytest.mark.parametrize("game", ["dark", "anniversary"])
def test_every_sample_leads_to_cards_by_buttons_and_shows_no_flag(importer, game):
    page = importer(game)
    for path in SAMPLES:
        wish = page.file(path.name, path.read_bytes())
        preview = page.preview(wish)
        assert preview["tables"][0]["columns"] and "--" not in words_of(preview), path.name
        after = [page.preview(wish | {"settled": cure["settled"]}) for cure in cures_of(preview)]
        assert all(each["plan"] and "--" not in words_of(each) for each in after), path.name
        assert preview["plan"] or after, path.name
        for problem in preview["problems"]["first"]:
            settled = [page.preview(wish | {"settled": cure["settled"]}) for cure in problem["cures"][:1]]
            assert not any(problem["text"] in words_of(each) for each in settled), path.name
    assert list(files()) == ["deck.yaml"]


@pytest.mark.parametrize(
    ("game", "name"),
    [
        ("anniversary", "import/headings-with-remarks.xlsx"),
        ("anniversary", "import/answer-from-zero.json"),
        ("anniversary", "libreoffice.ods"),
        ("dark", "excel-german.csv"),
        ("dark", "import/photos-in-cells.xlsx"),
    ],
)
def test_it_writes_what_the_command_writes_and_one_undo_takes_it_back(importer, run, game, name):
    path, page = INPUTS / name, importer(game, sets="[other]")
    before = files()
    page.confirm(page.file(path.name, path.read_bytes()))
    made, out = files(), f"cards/{path.stem}.yaml"
    assert yaml.safe_load(made.pop("deck.yaml"))["sets"] == ["other", out]
    page.running.ask("/undo", {})
    assert files() == before
    run("import", path, "--out", out)
    made[out] = made[out].removeprefix(f"# Imported from {path.name}\n".encode())
    assert files() == before | made


def test_a_typed_quiz_shows_its_choices_in_words(importer):
    (table,) = importer("anniversary").preview(pasted("Which flies?\na) Emu\nb) Gull\nAnswer: b\n"))["tables"]
    assert table["rows"][0]["cells"] == ["Which flies?", "Emu · Gull", "b"]


def test_pasted_cells_show_their_columns_and_the_right_answer(importer):
    preview = importer("anniversary").preview(pasted("Question\tA\tB\tRight\tWho\nWhich flies?\tEmu\tGull\tB\tme\n"))
    (table,), (card,) = preview["tables"], preview["plan"]["cards"]
    assert [column["field"] for column in table["columns"]] == ["prompt", "choices", "choices", "answer", "none"]
    assert table["rows"] == [{"number": 2, "cells": ["Which flies?", "Emu", "Gull", "B", "me"]}]
    assert card["choices"] == [{"text": "Emu", "is_right": False}, {"text": "Gull", "is_right": True}]


def test_only_this_games_fields_are_offered(importer):
    offered = {field["name"] for field in importer("dark").preview(pasted("a walrus"))["controls"]["fields"]}
    assert {"none", "text", "no_speaking", "picture"} <= offered and not offered & {"prompt", "answer", "wrong"}


def test_answers_that_can_be_read_in_two_ways_are_refused_with_the_columns_and_both_cures(importer):
    page = importer("anniversary")
    wish = pasted("Question,A,B,C,Answer\nWhich flies?,Gull,Emu,Cod,1\nWhich swims?,Emu,Cod,Gull,2\n")
    preview = page.preview(wish)
    assert not preview["plan"] and len(preview["tables"][0]["columns"]) == 5
    assert page.post("confirm", wish)[0] == 409
    page.confirm(page.cured(wish, "from 1"))
    assert [card["answer"] for card in cards_in("cards/pasted.yaml")] == ["Gull", "Cod"]


def test_a_cure_names_columns_whose_headings_have_spaces_quotes_or_flags(importer):
    page = importer("anniversary")
    wish = pasted(
        'Answer\tFirst clue\t5" disk; --map x=text\nEmu\tIt has feathers\tIt cannot fly\nCod\tIt has fins\tIt swims\n'
    )
    (card, _) = page.preview(page.cured(wish, "as question"))["plan"]["cards"]
    assert (card["text"], card["answer"]) == ("It has feathers\nIt cannot fly", "Emu")


def test_a_button_names_only_the_columns_that_it_changes(importer):
    page = importer("anniversary")
    wish = page.file("words.csv", "German,Example,English\nKuh,Die Kuh frisst Gras,cow\nEule,Die Eule wacht,owl\n")
    labels = {cure["label"] for cure in cures_of(page.preview(wish))}
    assert {'Use "Example" as notes', 'Leave "Example" out'} <= labels


def test_choosing_a_column_of_a_rearranged_table_keeps_that_table(importer):
    page = importer("dark")
    wish = page.file("words.csv", (INPUTS / "import/category-per-column.csv").read_bytes())
    plan = page.preview(wish | {"settled": {"columns": {"Category": "none"}}})["plan"]
    assert plan["count"] == 12 and plan["cards"][0]["marks"] == []
    assert len(page.preview(wish | {"settled": {"as_it_stands": True}})["tables"][0]["columns"]) > 2


def test_a_wrong_alphabet_leads_to_its_control(importer):
    page = importer("dark")
    wish = page.file("words.txt", "Żółw\nŁódź\n".encode("cp1250"))
    (cure,) = cures_of(page.preview(wish | {"settled": {"encoding": "utf-8"}}))
    assert cure["control"] == "encoding"
    assert page.preview(wish | {"settled": {"encoding": "cp1250"}})["plan"]["cards"][1]["text"] == "Łódź"


def test_a_workbook_with_both_of_darks_kinds_is_taken_a_kind_at_a_time(importer):
    page = importer("dark")
    wish = page.file(
        "party.xlsx", workbook(Actions=[["Text", "No speaking"], ["Slowly", "yes"]], Secrets=[["Text"], ["Emu"]])
    )
    assert [table["name"] for table in page.preview(wish)["tables"]] == ["Actions", "Secrets"]
    assert page.confirm(page.cured(wish, "Action"))["empty_slots"] == ["cranium"]
    page.confirm(page.cured(wish, "Cranium"))
    assert cards_in("cards/party-2.yaml") == ["Emu"] and page.errors() == []
    assert page.preview(page.cured(wish, "Cranium"))["target"].endswith("party-2.yaml")


def test_a_sheet_that_was_left_out_can_be_taken_too(importer):
    page = importer("anniversary")
    asked = [["Question", "Answer"], ["Which bird cannot fly?", "Emu"]]
    more = [["Which tool cuts wood", "Saw"], ["Name a sour fruit", "Lemon"], ["Name a liquid metal", "Mercury"]]
    wish = page.file("quiz.xlsx", workbook(**{"Round 1": asked, 'Dad\'s "own"; $5 round': more}))
    assert page.preview(wish)["plan"]["count"] == 1
    assert page.preview(page.cured(wish, "Take"))["plan"]["count"] == 4


def test_a_workbooks_bad_row_can_be_mended_as_text(importer):
    page = importer("anniversary")
    wish = page.file("quiz.xlsx", workbook(Quiz=[["Question", "Answer"], ['Two\nlines, "quoted"?', "Yes"], ["Why?"]]))
    assert page.preview(wish)["bad_rows"]["count"] == 1
    text = page.post("text", wish)[1].replace("Why?", "Why?\tBecause")
    page.confirm({"dropped": {"name": "quiz.xlsx", "text": text}, "settled": {"separator": "\t"}})
    assert [card["prompt"] for card in cards_in("cards/quiz.yaml")] == ['Two\nlines, "quoted"?', "Why?"]


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_list_of_words_is_asked_about_and_makes_a_whole_anniversary_deck(importer, run_json, language):
    page, words = importer("anniversary", f"language: {language}\n"), "walrus\ngoose\nteapot\nlighthouse\n"
    preview = page.preview(pasted(words))
    assert preview["plan"]["needs_type"]
    assert page.post("confirm", pasted(words) | {"seen": preview["plan"]["key"]})[0] == 409
    assert page.preview(pasted(words, values={"activity": "Sketch"}))["plan"]["empty_slots"] == [
        "red",
        "yellow",
        "green",
    ]
    first = next(offer["value"] for offer in preview["controls"]["types"] if offer["is_performed"])
    assert ("Sketch" in first) == (language == "en")
    page.confirm(pasted(words, values={"activity": first}))
    page.confirm(pasted("otter\nkettle\nwindmill\nbadger\n", values={"activity": first}))
    assert page.running.ask()["desk"]["dealt"] == 2 and run_json("validate", "deck.yaml")["problems"] == []


def test_a_line_of_several_words_is_doubted_in_anniversary_too(importer):
    page = importer("anniversary")
    assert page.preview(page.cured(pasted("walrus,goose,,lighthouse,teapot,"), "commas"))["plan"]["count"] == 4


def test_a_quiz_on_a_dark_deck_is_explained_and_one_column_can_be_taken(importer):
    page = importer("dark")
    preview = page.preview(pasted(QUIZ))
    assert preview["other_game"]["name"] == "anniversary" and not preview["plan"]
    page.confirm(page.cured(pasted(QUIZ), '"Answer"'))
    assert cards_in("cards/pasted.yaml") == ["Emu", "Saw", "Lemon"]


def test_a_friends_set_comes_in_whole_and_a_broken_one_can_be_mended(importer):
    page = importer("dark")
    page.confirm(page.file("theirs.yaml", "kind: action\ntags: [x]\ncards:\n  - {text: 'R&amp;B', no_speaking: yes}\n"))
    assert cards_in("cards/theirs.yaml") == [{"text": "R&amp;B", "no_speaking": True, "tags": ["x"]}]
    wish = page.file("colon.yaml", (INPUTS / "mistakes/colon.yaml").read_bytes())
    preview = page.preview(wish)
    assert preview["can_be_text"] and problems_of(preview)[0]["line"] == 4
    text = page.post("text", wish)[1].replace("Wars:", "Wars")
    assert page.preview({"dropped": {"name": "colon.yaml", "text": text}})["plan"]["changes_anything"]


def test_cards_that_wont_print_at_this_decks_size_are_counted_first(importer):
    text = "A walrus\n" + "very long " * 70
    assert importer("dark").preview(pasted(text, separator=""))["plan"]["unprintable"]["count"] == 0
    page = importer("dark", "print: {card: 40x50}\n")
    (why,) = page.confirm(pasted(text, separator=""))["unprintable"]["first"]
    assert why.startswith("very long") and not re.search(r"--\w", why)
    assert any("very long" in message for message in page.errors())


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


def test_a_link_is_fetched_once(importer, write, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    write("quiz.csv", QUIZ)
    page = importer("anniversary")
    with HTTPServer(("127.0.0.1", 0), SimpleHTTPRequestHandler) as site:
        threading.Thread(target=site.handle_request, daemon=True).start()
        link = {"link": f"http://127.0.0.1:{site.server_port}/quiz.csv"}
        dropped = json.loads(page.running.fetch("/api/import/link", link)[1])
    assert page.confirm({"dropped": dropped})["label"] == "Added 3 cards from quiz.csv"


def test_a_files_name_leads_nowhere_but_into_the_deck(importer):
    page = importer("dark")
    page.confirm(page.file("../../up\nkind: deck.txt", "Emu\n"))
    assert set(files()) == {"deck.yaml", "cards/up-kind-deck.yaml"} and cards_in("cards/up-kind-deck.yaml") == ["Emu"]


@pytest.mark.parametrize(
    ("wish", "status"),
    [
        ({"dropped": {"name": "a.csv", "ticket": "../deck.yaml"}}, 410),
        (pasted("Emu", kind="activity"), 400),
        (pasted("Emu", encoding="rot13"), 400),
        (pasted("Emu", separator='"'), 400),
        (pasted("Emu", columns={"1": "nothing"}), 400),
    ],
)
def test_a_request_that_the_page_would_not_make_is_refused(importer, wish, status):
    assert importer("dark").post("preview", wish)[0] == status


def test_neither_a_starter_deck_nor_a_guest_imports(studio):
    assert Importer(studio()).post("preview", pasted("Emu"))[0] == 409
    shared = studio(share=True)
    assert shared.fetch("/api/import/file", "Emu", opener=shared.visitor("guest"))[0] == 403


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

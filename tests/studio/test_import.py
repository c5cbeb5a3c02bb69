"""Importing through the studio's server, as the page does."""

import dataclasses
import io
import json
import re
import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest
import xlsxwriter
import yaml

from cranium_cards.studio.intake.asking import Settled
from cranium_cards.tables.request import Request
from tests.studio.importing import QUIZ, Importer, cards_in, cures_of, files, pasted, problems_of, words_of

INPUTS = Path(__file__).parent.parent / "inputs"
SAMPLES = sorted(path for path in INPUTS.rglob("*.*") if path.suffix != ".heic" and path.parent.name != "mistakes")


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
    assert page.preview(page.cured(wish, "Take “"))["plan"]["count"] == 4
    assert problems_of(page.preview(page.cured(wish, "Take only"))) == []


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


def test_two_choices_become_one_card_or_by_a_button_a_pair(importer):
    page = importer("anniversary")
    wish = page.file("pairs.csv", "Option A,Option B\ndog,Hund\ncat,Katze\ncow,Kuh\n")
    page.confirm(page.cured(wish, "column 1 as"))
    (file,) = Path("cards").iterdir()
    assert [card["answer"] for card in cards_in(file)] == ["Hund", "Katze", "Kuh"]


def test_a_button_confirms_a_guessed_shape(importer):
    page = importer("dark")
    wish = page.file("pairs.csv", "Option A,Option B\nFly,Swim\nSing,Dance\nTea,Coffee\n")
    confirmed = page.preview(page.cured(wish, "That is right"))
    assert (len(confirmed["plan"]["cards"]), problems_of(confirmed)) == (3, [])


def test_years_beside_events_are_offered_as_questions(importer):
    page, wish = importer("anniversary"), pasted("Year,Event\n1969,Moon landing\n1492,Columbus\n1066,Hastings\n")
    page.confirm(page.cured(wish, 'Use "Year" as question'))
    (path,) = Path("cards").iterdir()
    assert [card["prompt"] for card in cards_in(path)] == ["1969", "1492", "1066"]


def test_no_two_buttons_of_a_message_read_alike(importer):
    wish = pasted("Infinitive,Past,Participle\ngo,went,gone\nsee,saw,seen\ntake,took,taken\n")
    buttons = [(cure.get("when"), cure["label"]) for cure in cures_of(importer("anniversary").preview(wish))]
    assert len(set(buttons)) == len(buttons) > 4


@pytest.mark.parametrize("lead", ["", "1. ", "## Fruit\n- "])
def test_lines_that_end_in_answers_are_cut_when_asked(importer, lead):
    pairs = [("LEMON", "Melon"), ("CHEAP", "Peach"), ("MILE", "Lime"), ("AMONG", "Mango")]
    page = importer("anniversary")
    page.confirm(page.cured(pasted("".join(f"{lead}{clue} ({word})\n" for clue, word in pairs)), "column 2 as answer"))
    cards = cards_in(next(Path("cards").glob("*.yaml")))
    assert [(card["prompt"], card["answer"]) for card in cards] == pairs

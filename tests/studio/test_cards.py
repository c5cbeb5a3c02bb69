"""Starting a deck and changing its cards, through the routes."""

import base64
import json
from pathlib import Path

import pytest

from cranium_cards import validate
from cranium_cards.files import SHIPPED_DECKS
from tests.samples import anniversary_deck, card_set, dark_deck, deck, photo

INPUTS = Path(__file__).parent.parent / "inputs"
OURS = "# Ours\r\nkind: cranium\r\ncards:\r\n  - 'Eel'  # slippery\r\n  - {text: Owl, tags: [birds]}\r\n  - Yak\r\n"


def rows(running, query="", **asked):
    return running.ask("/cards", {"query": query, **asked})["rows"]


def save(running, row, **values):
    return running.ask("/card/save", {"kind": row["kind"], "key": row["key"], "values": row["values"] | values})


def add(running, kind="cranium", **values):
    return running.ask("/card/save", {"kind": kind, "values": values})


def files():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("name", "file"),
    [("Our wedding", "our-wedding.yaml"), ("../../Łódź: #1", "łódź-1.yaml"), ("CON", "deck.yaml"), ("?", "deck.yaml")],
)
def test_a_deck_is_started_in_an_empty_folder_and_the_next_in_one_of_its_own(studio, run_json, name, file):
    running = studio()
    for _ in range(2):
        assert running.fetch("/api/new", {"game": "dark", "name": name, "language": "de", "borrows": True})[0] == 200
    assert sorted(files()) == sorted(
        folder + each
        for folder in ("", f"{Path(file).stem}/")
        for each in (file, "cards/action.yaml", "cards/cranium.yaml")
    )
    assert validate(".") == []
    assert running.ask()["desk"]["name"] == name
    assert running.ask()["desk"]["dealt"] == 400


def test_every_change_is_undone_and_done_again_byte_for_byte(write, studio):
    write("cards/ours.yaml", OURS.replace("Yak", "Walking the dog\r\n  - Walk a dog").encode("utf-16"))
    running = studio(write("deck.yaml", deck("dark", ["cards/ours.yaml"])))

    def keys(query):
        return [row["key"] for row in rows(running, query)]

    steps = [
        lambda: add(running, text="Gnu"),
        lambda: add(running, "action", text="As a statue", no_speaking=True),
        lambda: save(running, rows(running, "eel")[0], text="Elk"),
        lambda: running.ask("/duplicates/different", {"keys": keys("dog")}),
        lambda: running.ask("/cards/change", {"keys": keys(""), "add_tags": ["ours"]}),
        lambda: running.ask("/duplicates/keep", {"keys": keys("dog")}),
        lambda: running.ask("/cards/change", {"keys": keys("owl"), "values": {"retired": "yes"}}),
        lambda: running.ask("/cards/delete", {"keys": keys("")}),
    ]
    states = [files()]
    for step in steps:
        step()
        assert files() != states[-1]
        states.append(files())
    for way, expected in (("undo", states[-2::-1]), ("redo", states[1:])):
        for state in expected:
            running.ask(f"/{way}", {})
            assert files() == state


def test_an_edit_keeps_the_other_bytes_and_the_cards_place_in_the_deck(write, studio):
    running = studio(write("set.yaml", OURS.encode()))
    before = rows(running, "owl")[0]
    after = save(running, before, text="Barn owl", difficulty="2")
    changed = f"{{text: Barn owl, id: {json.dumps(before['id'])}, tags: [birds], difficulty: 2}}"
    written = Path("set.yaml").read_bytes().decode()
    assert written.replace('"', "") == OURS.replace("{text: Owl, tags: [birds]}", changed).replace('"', "")
    assert (after["id"], after["number"]) == (before["id"], before["number"])


def test_what_was_saved_elsewhere_is_never_overwritten(write, studio):
    running = studio(write("set.yaml", card_set("cranium", ["A wet eel", "Owl"])))
    eel, owl = rows(running)
    write("set.yaml", card_set("cranium", ["Gnu", "A wet elk", "Owl"]))
    assert "changed elsewhere" in save(running, eel, text="Mine")["error"]
    assert "changed elsewhere" in running.ask("/cards/delete", {"keys": [owl["key"], eel["key"]]})["error"]
    assert running.ask("/card/find", eel)["text"] == "A wet elk"
    save(running, owl, text="Barn owl")
    assert [row["text"] for row in rows(running)] == ["Gnu", "A wet elk", "Barn owl"]
    theirs = Path("set.yaml").read_text() + "# mine\n"
    write("set.yaml", theirs)
    assert "changed elsewhere" in running.ask("/undo", {})["error"]
    assert Path("set.yaml").read_text() == theirs


@pytest.mark.parametrize(
    "text", ["No", "007", "a: b", "We are #1", "*NSYNC", '"Jaws" theme', "=1+1", "Two\nlines", "C:\\new"]
)
def test_any_text_is_saved_as_typed(write, studio, text):
    running = studio(dark_deck(write))
    assert add(running, text=text)["values"] == {"text": text}
    assert validate("deck.yaml") == []


@pytest.mark.parametrize(
    ("name", "mended", "as_typed"),
    [
        ("colon", {}, ""),
        ("star", {}, "*NSYNC"),
        ("quotes", {}, '"Jaws" theme'),
        ("hash", {"text": "We are #1"}, "We are #1"),
        ("misspelt-key", {"no_speeking": "", "no_speaking": True}, ""),
        ("purple", {"color": "blue"}, ""),
        ("answer-not-offered", {"answer": "Indian"}, ""),
        ("thousands", {"choices": ["1,000", "2,000"]}, "[1,000, 2,000]"),
    ],
)
def test_a_problem_leads_to_its_card_where_it_can_be_mended(write, studio, name, mended, as_typed):
    running = studio(write("set.yaml", (INPUTS / f"mistakes/{name}.yaml").read_bytes()))
    (key,) = {problem["card"] for problem in running.ask()["problems"] if problem["rule"] != "empty-pile"}
    row = running.ask("/card/find", {"key": key})
    assert as_typed in row["as_typed"]
    save(running, row, **mended)
    assert validate("set.yaml") == []
    assert mended or rows(running)[-1]["text"] == (INPUTS / f"mistakes/{name}.yaml").read_text().split("- ")[-1].strip()


@pytest.mark.parametrize(
    ("values", "expected", "is_drawn"),
    [
        ({"prompt": "Half typed"}, [], True),
        ({"prompt": "Fish?", "answer": "Cod", "choices": ["Eel", "Elk"]}, [("answer", "answer-not-offered")], True),
        ({"prompt": "Qr001x", "answer": "Ar001x"}, [("answer", "duplicate")], True),
        ({"prompt": "Wordy " * 300, "answer": "A"}, [("prompt", "too-long")], False),
        ({"prompt": "Q", "answer": "A" * 3000}, [("answer", "too-long")], False),
        ({"prompt": "Q", "answer": "A", "picture": "gone.png"}, [("picture", "bad-picture")], False),
        ({"prompt": "Q", "answer": "A", "picture": "small.png"}, [("picture", "coarse-picture")], True),
        ({"prompt": "Q", "answer": "A", "difficulty": "9"}, [("difficulty", "bad-value")], True),
    ],
)
def test_problems_stand_at_their_field_before_anything_is_saved(write, studio, values, expected, is_drawn):
    write("small.png", photo(size=(30, 20)))
    running, before = studio(anniversary_deck(write)), files()
    proof = running.ask("/card/preview", {"kind": "activity", "values": {"color": "red", **values}})
    assert [(remark["field"], remark["rule"]) for remark in proof["remarks"]] == expected
    assert len(proof["faces"]) == 2 * is_drawn
    assert files() == before


def test_the_preview_is_the_card_that_prints(write, studio):
    running = studio(anniversary_deck(write))
    row, card = rows(running, "#2")[1], running.ask("/dealt")["cards"][1]
    faces = running.ask("/card/preview", row)["faces"]
    for face, side in zip(faces, ("front", "back"), strict=True):
        printed = running.fetch(f"/api/{running.ask()['id']}/card/2/{side}/{card['key']}")[1]
        assert base64.b64decode(face.partition(",")[2]) == printed


def test_a_card_with_errors_is_saved_only_on_request(write, studio):
    running, typed = studio(dark_deck(write)), {"kind": "cranium", "values": {"text": "Wordy " * 300}}
    assert "doesn't fit" in running.ask("/card/save", typed)["error"]
    assert len(rows(running)) == 18
    assert running.ask("/card/save", typed | {"despite_errors": True})["problems"][0]["severity"] == "error"


def test_the_list_has_what_is_not_dealt_or_is_no_card_at_all(write, studio):
    cards = [
        "Eel",
        "Eel",
        {"text": "Owl", "retired": True},
        {"text": "Yak", "tags": ["adult"]},
        ["a", "list"],
        {"notes": "x"},
    ]
    write("set.yaml", card_set("cranium", cards))
    running = studio(write("deck.yaml", deck("dark", ["set.yaml"], tags={"without": ["adult"]})))
    assert [row["unused"] for row in rows(running)] == [
        *("", "dropped as duplicates", "retired", "left out by tags", "not dealt", "not dealt")
    ]
    assert [row["text"] for row in rows(running, "^tag:adult retired:no", only="undealt")] == ["Eel", "An empty card"]
    assert "did you mean" in running.ask("/cards", {"query": "tagg:x"})["error"]


def test_starter_cards_are_never_changed(write, studio):
    def shipped():
        return {path: path.read_bytes() for path in SHIPPED_DECKS.rglob("*") if path.is_file()}

    before = shipped()
    decks = [
        "party.yaml",
        write("a.yaml", deck("dark", ["starter:party"])),
        write("b.yaml", deck("dark", [str(SHIPPED_DECKS / "party")])),
    ]
    for running in map(studio, decks):
        row = rows(running)[0]
        assert "not changed in place" in save(running, row, text="Mine")["error"]
        assert "not changed in place" in running.ask("/cards/delete", {"keys": [row["key"]]})["error"]
        assert ("error" in add(running, text="Mine")) == running.ask()["is_starter"]
    assert shipped() == before


def test_a_duplicate_that_another_deck_needs_is_not_removed(write, studio):
    write("a.yaml", card_set("cranium", ["Walking the dog", "Eel"]))
    write("b.yaml", card_set("cranium", ["Walk a dog", "Owl"]))
    write("other.yaml", deck("dark", ["b.yaml"]))
    running = studio(write("deck.yaml", deck("dark", ["a.yaml", "b.yaml"])))
    keys = [row["key"] for row in running.ask("/duplicates")["groups"][0]["cards"]]
    assert "other.yaml would be left without it" in running.ask("/duplicates/keep", {"keys": keys})["error"]
    running.ask("/duplicates/keep", {"keys": keys[::-1]})
    assert [row["text"] for row in rows(running)] == ["Eel", "Walk a dog", "Owl"]


def test_a_photo_goes_into_the_decks_folder_and_replaces_none(write, studio):
    write("game/cards/a.yaml", card_set("cranium", ["Eel"]))
    running = studio(write("game/deck.yaml", deck("dark", ["cards"])))

    def upload(name, data):
        return json.loads(running.fetch(f"/api/{running.ask()['id']}/photo?name={name}", data)[1])

    names = [upload("../../Us.PNG", data) for data in (photo(), photo(), photo(size=(50, 50)))]
    assert names == ["pictures/us.png", "pictures/us.png", "pictures/us-2.png"]
    assert "not a picture" in upload("notes.png", b"Dear diary")["error"]
    assert sorted(files()) == ["game/cards/a.yaml", "game/deck.yaml", "game/pictures/us-2.png", "game/pictures/us.png"]


def test_no_problem_or_label_quotes_a_surprise(write, studio):
    running = studio(
        write("set.yaml", card_set("action", [{"text": "Mime it without speaking", "tags": ["surprise"]}]))
    )
    assert [problem["rule"] for problem in running.ask()["problems"]] == ["unmarked-silence"]
    running.ask("/cards/change", {"keys": [rows(running)[0]["key"]], "add_tags": ["new"]})
    assert "speaking" not in json.dumps(running.ask())


def test_a_deleted_card_is_not_taken_for_a_neighbour_that_is_like_it(write, studio):
    running = studio(write("set.yaml", card_set("cranium", ["Secret one", "Secret two"])))
    row = rows(running)[0]
    assert running.ask("/card/find", row) == row
    write("set.yaml", card_set("cranium", ["Secret two"]))
    assert running.ask("/card/find", row) is None
    write("set.yaml", card_set("cranium", ["Secret two", "A secret, the one"]))
    assert running.ask("/card/find", row)["text"] == "A secret, the one"


def test_a_read_only_file_is_left_as_it_is(write, studio):
    running = studio(write("set.yaml", card_set("cranium", ["Eel"])))
    add(running, text="Owl")
    before = files()
    Path("set.yaml").chmod(0o444)
    assert "read-only" in add(running, text="Yak")["error"]
    assert "read-only" in running.ask("/undo", {})["error"]
    assert files() == before
    Path("set.yaml").chmod(0o644)
    assert running.ask("/undo", {}) == 'Added "Owl"'


def test_a_deck_can_be_started_after_the_one_that_was_named_has_gone(write, studio):
    running = studio(dark_deck(write))
    Path("deck.yaml").unlink()
    assert [problem["rule"] for problem in running.ask()["problems"]] == ["file"]
    running.fetch("/api/new", {"game": "dark", "name": "Anew"})
    assert [each["name"] for each in json.loads(running.fetch("/api/decks")[1])][1:] == ["Anew"]


def test_the_page_is_told_of_its_own_controls_and_not_of_keys(write, studio):
    running = studio(write("set.yaml", card_set("cranium", ["Eel"])))
    assert running.ask("/playtest", {"players": 4, "teams": False})["error"].endswith("borrow them in Look")
    assert add(running, text="Rare \U0010fff1")["error"].endswith("Noto font, or do without that sign")
    assert [form["kind"] for form in running.ask("/forms")] == ["cranium"]


def test_a_change_to_many_makes_no_wrong_card_of_a_mistyped_one(write, studio):
    mistyped = "  - text:Fox\n  - Status: away\n"
    running = studio(write("set.yaml", f"kind: cranium\ncards:\n  - Owl\n{mistyped}"))
    answer = running.ask("/cards/change", {"keys": [row["key"] for row in rows(running)], "add_tags": ["new"]})
    assert "Left 2 mistyped cards alone" in json.dumps(answer)
    assert Path("set.yaml").read_text().endswith(f"tags: [new]\n{mistyped}")

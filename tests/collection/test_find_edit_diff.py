from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cranium_cards import InputError, build_deck, diff_cards, edit_cards, find_cards, print_deck, validate
from tests.samples import activities, anniversary_deck, card_set, deck, secrets

QUIZ = """\
kind: activity  # ours
tags: [Quiz]
cards:
  - {color: red, prompt: Capital of France?, answer: Paris, difficulty: 1, tags: [geo]}
  - color: blue  # a favourite
    activity: Sketch
    answer: A wild goose
    all_play: yes
    difficulty: 4
  - {color: red, prompt: "Who’s in Łódź,\\nΘΑΛΑΣΣΑ or أحمد?", answer: "No", difficulty: 5, retired: true}
  - {color: purple, prompt: Paris or Rome?, choices: [Café, Tea], answer: Café, tags: [geography], id: q4}
  - {color: green, prompt: Unfinished goose}
"""


def lines(query, *paths):
    return [card["line"] for card in find_cards(query, *paths)]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", [4, 5, 10, 11, 12]),
        ("GOOSE", [5, 12]),
        ('"wild goose"', [5]),
        ("“goose wild”", []),
        ("goose wild", [5]),
        ("'wild goose'", [5]),
        ("answer:'goose wild'", []),
        ("category:geo", [4]),
        ("paris", [4, 11]),
        ("answer:paris", [4]),
        ("cafe", [11]),
        ('who\'s "lodz, θαλασσ" احمد', [10]),
        ("colour:RED", [4, 10]),
        ("color:no", [11]),
        ("tag:geo", [4]),
        ("tag:quiz ^tag:geo color:red", [10]),
        ("difficulty:4..5", [5, 10]),
        ("difficulty:..4", [4, 5]),
        ("difficulty:4", [5]),
        ("difficulty:no", [11, 12]),
        ("all_play:yes", [5]),
        ("retired:no color:red", [4]),
        ("choices:yes", [11]),
        ("answer:no", [10]),
        ("activity:question ^paris", [10, 12]),
        ("id:q4", [11]),
        ("no_speaking:yes", []),
        ("ours", []),
    ],
)
def test_a_query_finds_cards_dealt_or_not_in_a_set_with_errors(write, query, expected):
    assert lines(query, write("quiz.yaml", QUIZ)) == expected


@pytest.mark.parametrize(
    ("query", "cure"),
    [
        ("anser:x", "`answer`"),
        ("color:rde", "`red`"),
        ("difficulty:hard", "2..4"),
        ("all_play:maybe", "all_play:yes"),
        ('"open', "never closed"),
        ("tag: geo", "no space"),
    ],
)
def test_a_bad_query_is_wrong_usage(write, run, query, cure):
    assert cure in run("find", query, write("quiz.yaml", QUIZ), status=2).stderr


def test_find_reaches_a_decks_sets_once_and_fails_on_what_it_cannot_read(write, run, run_json):
    anniversary_deck(write, 2, draw={"cards": 1})
    (card,) = run_json("find", "Ar001x", "deck.yaml", ".")["cards"]
    assert (card["file"], card["line"], card["prompt"]) == ("activities.yaml", 7, "Qr001x")
    assert "not found" in run("find", "x", "gone.yaml", status=1).stderr


def test_edit_shows_first_and_then_changes_only_what_was_asked(write, run, run_json):
    write("quiz.yaml", QUIZ)
    edit = "edit", "goose", "quiz.yaml", "--set", "difficulty=2", "--add-tag", "birds", "--add-tag", "quiz"
    assert "difficulty: 4 → 2" in run(*edit).stdout
    assert Path("quiz.yaml").read_text(encoding="utf-8") == QUIZ
    assert run_json(*edit, "--write")["changed"] == 2
    expected = QUIZ.replace("    difficulty: 4", "    tags: [birds]\n    difficulty: 2")
    expected = expected.replace("Unfinished goose}", "Unfinished goose, tags: [birds], difficulty: 2}")
    assert Path("quiz.yaml").read_text(encoding="utf-8") == expected
    assert run_json(*edit, "--write")["changed"] == 0
    edit_cards("goose", "quiz.yaml", remove_tags=["BIRDS"], values={"difficulty": None}, write=True)
    assert Path("quiz.yaml").read_text(encoding="utf-8") == QUIZ.replace("    difficulty: 4\n", "")


def test_edit_mends_a_wrong_value_and_keeps_wrong_tags(write):
    write("set.yaml", "kind: cranium\ncards:\n  - {text: Eel, difficulty: 9, tags: fish}\n")
    edit_cards("eel", "set.yaml", values={"difficulty": 3}, add_tags=["wet"], write=True)
    assert (validate("set.yaml"), find_cards("", "set.yaml")[0]["tags"]) == ([], ["fish", "wet"])


@pytest.mark.parametrize(
    ("flags", "cure"),
    [([], "--set"), (["--set", "difficulty=9"], "1 to 5"), (["--set", "answer="], "needs"), (["--set", "id=a"], "one")],
)
def test_a_bad_edit_is_wrong_usage(write, run, flags, cure):
    assert cure in run("edit", "", write("quiz.yaml", QUIZ), *flags, "--write", status=2).stderr
    assert Path("quiz.yaml").read_text(encoding="utf-8") == QUIZ


def test_edit_says_what_it_cannot_change(write, run):
    write("quiz.yaml", QUIZ)
    write("deck.yaml", deck("anniversary", ["quiz.yaml", "starter:anniversary"]))
    output = run("edit", "", "deck.yaml", "--remove-tag", "quiz", "--set", "no_speaking=yes", "--write").stdout
    assert all(words in output for words in ("800 starter cards", "whole set", "no such key", "Changed 0"))


def test_an_edited_word_costs_one_card_and_a_retired_card_is_never_dealt_or_checked(write, run_json):
    print_deck(anniversary_deck(write, 20))
    before = [card["id"] for card in build_deck("deck.yaml").piles["cards"]]
    edit_cards("Ar007x", "deck.yaml", values={"answer": "Mended"}, write=True)
    assert [card["id"] for card in build_deck("deck.yaml").piles["cards"]] == before
    assert len(print_deck("deck.yaml", since="out/deck-manifest.json").printed) == 1

    write("set.yaml", card_set("cranium", ["Eel", "Elk", {"text": "eel", "retired": True, "copies": 2}, "word " * 390]))
    edit_cards("word", "set.yaml", values={"retired": True}, write=True)
    assert validate("set.yaml") == []
    dealt = run_json("shuffle", "--deck", "set.yaml")
    assert sorted(card["text"] for card in dealt["piles"]["cranium"]) == ["Eel", "Elk"]
    assert [card["reason"] for card in dealt["unused"]] == ["retired", "retired"]


@given(order=st.permutations(range(12)))
def test_diff_ignores_order_files_and_layout(write, order):
    cards = [*activities(2), *(card | {"notes": "twin"} for card in activities(1))]
    write("old.yaml", card_set("activity", cards, tags=["a"]))
    for name, part in (("one", order[:5]), ("two", order[5:])):
        write(f"new/{name}.yaml", card_set("activity", [cards[index] | {"tags": ["a"]} for index in part]))
    assert diff_cards("old.yaml", "new") == {"added": [], "removed": [], "changed": [], "unchanged": 12, "notes": []}


@pytest.mark.parametrize("crowd", [0, 300])
def test_diff_tells_edits_from_other_cards(write, run, crowd):
    def quiz(*pairs):
        return [{"color": "red", "prompt": prompt, "answer": answer} for prompt, answer in pairs]

    old = quiz(
        ("What is the capital of France?", "Paris"),
        ("Which planet is largest?", "Saturn"),
        ("Who painted the Mona Lisa?", "Leonardo"),
        ("An animal", "Girafe"),
        ("An animal", "Cat"),
        ("What is 8/2?", "4"),
    )
    new = quiz(
        ("What is the capital of Spain?", "Madrid"),
        ("Which planet is largest?", "Jupiter"),
        ("Who painted the famous Mona Lisa?", "Leonardo"),
        ("An animal", "Giraffe"),
        ("An animal", "Dog"),
        ("What is 9/3?", "3"),
    )
    write("old.yaml", card_set("activity", old + quiz(*((f"Gone {n}?", f"Old {n}") for n in range(crowd)))))
    write("new.yaml", card_set("activity", new + quiz(*((f"Gone {n}?!x", f"New {n + 999}") for n in range(crowd)))))
    found = diff_cards("old.yaml", "new.yaml")
    assert [(each["old"]["answer"], each["keys"]) for each in found["changed"]] == [
        ("Saturn", ["answer"]),
        ("Leonardo", ["prompt"]),
        ("Girafe", ["answer"]),
    ]
    assert [card["answer"] for card in found["added"][:3]] == ["Madrid", "Dog", "3"]
    assert len(found["removed"]) == 3 + crowd
    assert "answer: Saturn → Jupiter" in run("diff", "old.yaml", "new.yaml").stdout


def test_diff_says_when_cards_were_only_numbered_or_dealt_anew(write):
    cards = [
        {"color": "red", "prompt": f"Who is {name}?", "answer": name, "choices": [name, "Nobody"], "id": str(number)}
        for number, name in enumerate(["Ana", "Ben", "Cy", "Dee"])
    ]

    def notes(new):
        return diff_cards(write("old.yaml", card_set("activity", cards)), write("new.yaml", card_set("activity", new)))

    (note,) = notes([card | {"id": str(number)} for number, card in enumerate(cards[1:])])["notes"]
    assert note.startswith("3 cards changed to what another was")
    (note,) = notes([card | {"color": "blue", "choices": card["choices"][::-1]} for card in cards])["notes"]
    assert note.startswith("4 cards differ only in their colour or the order")
    assert notes([card | {"color": "blue", "notes": "New"} for card in cards])["notes"] == []


def test_diff_follows_an_id_through_any_rewording(write):
    write("old.yaml", card_set("cranium", secrets(3)))
    write("new.yaml", card_set("cranium", secrets(3)))
    edit_cards('"secret 1"', "new.yaml", values={"text": "Something else"}, write=True)
    assert [each["keys"] for each in diff_cards("old.yaml", "new.yaml")["changed"]] == [["text"]]
    with pytest.raises(InputError):
        diff_cards("old.yaml", write("empty.yaml", ""))


@pytest.mark.parametrize(
    "foreign",
    [
        "site_name: Cranium cards\nmarkdown_extensions:\n  - emoji: !!python/name:x.y\n",
        "apiVersion: v1\nkind: Pod\n---\nkind: Service\n",
        "- hosts: all\n  tasks: []\n",
        '{\n  "openapi": "3.0"\n}\n',
    ],
)
def test_a_folder_may_hold_other_programs_yaml(write, run, foreign):
    anniversary_deck(write)
    write("docs/other.yml", foreign)
    assert "Passed over other programs' YAML: docs/other.yml" in run("validate", ".", "--strict").stdout
    assert validate(write("deck.yaml", deck("anniversary", ["."]))) == []
    run("validate", "docs/other.yml", status=1)


@pytest.mark.parametrize(
    "ours",
    ["", "- Eel\n- Elk\n", "knid: cranium\ncrads: [Eel]\n", "name: X\ncards: [Eel]\n", "- answer: A\n", "- text: A\n"],
)
def test_what_may_be_a_mistyped_set_is_not_passed_over(write, ours):
    write("set.yaml", ours)
    assert [problem.rule for problem in validate(".")] == ["kind"]

"""Which cards a deck takes: `avoid`, a part of a starter, and `draw`."""

import re
import shutil
from pathlib import Path

import pytest

from cranium_cards import build_deck, print_deck, validate
from tests.samples import activities, anniversary_deck, card_set, dark_deck, deck, photo, secrets

DRAW = {"action": 4, "cranium": 4}


def texts(name="deck.yaml"):
    return {card["text"] for pile in build_deck(name).piles.values() for card in pile}


def keep_print(name):
    shutil.copy(print_deck("deck.yaml").files["manifest"], name)


def test_each_term_gets_new_cards_until_they_run_short(write):
    spring = texts(dark_deck(write, 12, 9, draw=DRAW))
    keep_print("spring.json")
    summer = texts(dark_deck(write, 12, 9, draw=DRAW, avoid=["spring.json"]))
    assert (len(summer), spring & summer) == (8, set())
    keep_print("summer.json")
    (problem,) = validate(dark_deck(write, 12, 9, draw=DRAW, avoid=["spring.json", "summer.json"]))
    assert (problem.line, problem.rule, "3 cranium short" in problem.message) == (5, "draw", True)


def test_a_card_is_avoided_with_its_copies_and_under_a_new_id(write):
    dark_deck(write)
    write("secrets.yaml", card_set("cranium", [{"text": "Eel", "copies": 3}, "Owl", {"id": "x", "text": "Yak"}]))
    keep_print("spring.json")
    dark_deck(write, actions=10, avoid=["spring.json"])
    cards = [{"text": "Eel", "copies": 5}, {"id": "o", "text": "owl"}, {"id": "x", "text": "A yak"}, "New"]
    write("secrets.yaml", card_set("cranium", cards))
    assert texts() == {"Style 9", "New"}


def test_a_reworded_card_is_warned_of_with_an_id_that_avoids_it(write):
    dark_deck(write)
    write("secrets.yaml", card_set("cranium", ["A squeeky door", "Owl"]))
    keep_print("spring.json")
    dark_deck(write, actions=10, avoid=["spring.json"])
    write("secrets.yaml", card_set("cranium", ["A squeaky door", "Owl", "New"]))
    (warning,) = validate("deck.yaml")
    assert (warning.rule, warning.file, warning.line) == ("avoid-edited", "secrets.yaml", 3)
    mended = {"text": "A squeaky door", "id": re.search('id: "(.*)"', warning.message)[1]}
    write("secrets.yaml", card_set("cranium", [mended, "Owl", "New"]))
    assert (texts(), validate("deck.yaml")) == ({"Style 9", "New"}, [])


def test_removing_a_printed_picture_card_does_not_avoid_others_with_its_words(write):
    cards = [{"text": "Who is this?", "picture": f"{number}.png"} for number in range(3)]
    for number, card in enumerate(cards):
        Path(card["picture"]).write_bytes(photo(size=(900, 600 + number)))
    dark_deck(write, draw={"cranium": 1})
    write("secrets.yaml", card_set("cranium", cards))
    keep_print("spring.json")
    (printed,) = build_deck("deck.yaml").piles["cranium"]
    dark_deck(write, actions=10, avoid=["spring.json"])
    write("secrets.yaml", card_set("cranium", [card for card in cards if card["picture"] != printed["picture"]]))
    assert len(build_deck("deck.yaml").piles["cranium"]) == 2


def test_avoiding_every_activity_or_a_missing_manifest_is_an_error_on_its_line(write):
    anniversary_deck(write)
    keep_print("spring.json")
    for name, rule in (("spring.json", "empty-pile"), ("gone.json", "file")):
        assert [(problem.line, problem.rule) for problem in validate(anniversary_deck(write, avoid=[name]))] == [
            (4, rule)
        ]


def test_avoiding_the_manifest_that_the_print_replaces_is_warned_of(write):
    spring = texts(dark_deck(write))
    print_deck("deck.yaml")
    (warning,) = print_deck(dark_deck(write, 12, 12, avoid=["out/deck-manifest.json"])).warnings
    (kept,) = [word.rstrip(",") for word in warning.message.split() if "-print-1-" in word]
    assert not spring & texts(dark_deck(write, 12, 12, avoid=[f"out/{kept}"]))


def test_one_pile_of_a_starter(write):
    write("secrets.yaml", card_set("cranium", secrets(3)))
    piles = build_deck(write("deck.yaml", deck("dark", ["secrets.yaml", "starter:party/action"]))).piles
    assert len(piles["cranium"]) == 3
    assert len(piles["action"]) == len(build_deck("party").piles["action"])


def test_some_colours_of_a_starter(write):
    write("ours.yaml", card_set("activity", [card for card in activities(3) if card["color"] in ("red", "yellow")]))
    write("deck.yaml", deck("anniversary", ["ours.yaml", "starter:anniversary/blue", "starter:anniversary/Green"]))
    cards = build_deck("deck.yaml").piles["cards"]
    assert [[part["answer"].endswith(("0x", "1x", "2x")) for part in card["activities"]] for card in cards] == [
        [True, False, True, False]
    ] * 3
    assert validate("deck.yaml") == []


@pytest.mark.parametrize(("entry", "cure"), [("party/actions", "`action`?"), ("party/red", "action or cranium")])
def test_a_pile_that_a_starter_lacks(write, entry, cure):
    (problem,) = validate(write("deck.yaml", deck("dark", [f"starter:{entry}"])))
    assert (problem.rule, cure in problem.message) == ("missing-set", True)


def test_print_warns_of_own_cards_left_undrawn_and_not_of_the_starters(write, run):
    dark_deck(write)
    sets = ["secrets.yaml", "starter:party"]
    assert print_deck(write("deck.yaml", deck("dark", sets, draw={"action": 2, "cranium": 9}))).warnings == ()
    write("deck.yaml", deck("dark", sets, draw=DRAW))
    assert "leaves 5 cards of your own undrawn" in run("print", "--deck", "deck.yaml").stderr
    assert validate("deck.yaml") == []
    assert print_deck(write("deck.yaml", deck("dark", sets, draw=DRAW, ignore=["undrawn"]))).warnings == ()

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cranium_cards import InputError, build_deck, print_deck, validate
from tests import pdfs
from tests.samples import activities, anniversary_deck, card_set, dark_deck, deck, secrets

MANIFEST = "out/deck-manifest.json"


def box():
    return {
        card["number"]: [part["answer"] for part in card["activities"]]
        for card in build_deck("deck.yaml").piles["cards"]
    }


def number_of(answer):
    return next(number for number, answers in box().items() if answer in answers)


@pytest.mark.parametrize("edit", [{"answer": "Mended"}, {"prompt": "QR000X"}, {"all_play": True}])
def test_editing_one_activity_costs_one_card(write, edit):
    cards = [*activities(20), {"color": "red", "answer": "Left over"}, {"color": "red", "answer": "Spare"}]
    anniversary_deck(write)
    write("activities.yaml", card_set("activity", cards))
    print_deck("deck.yaml")
    index = next(
        i for i, card in enumerate(cards) if any(card["answer"] in answers for answers in box().values()) and i % 4 == 0
    )
    number = number_of(cards[index]["answer"])
    cards[index] |= edit
    write("activities.yaml", card_set("activity", cards))
    printout = print_deck("deck.yaml", since=MANIFEST)
    assert printout.printed == printout.take_out == [number]
    assert cards[index]["answer"] in pdfs.all_text(printout.files["cards"])
    assert print_deck("deck.yaml", since=MANIFEST).printed == []


def test_what_is_not_printed_costs_nothing(write, run):
    print_deck(dark_deck(write))
    write("secrets.yaml", card_set("cranium", [{"text": text, "difficulty": 1, "notes": "x"} for text in secrets(9)]))
    assert "none to print" in run("print", "--deck", "deck.yaml", "--since", MANIFEST).stdout


def test_removed_cards_are_listed_and_their_numbers_are_not_used_again(write, run):
    print_deck(dark_deck(write))
    write("secrets.yaml", card_set("cranium", secrets(9)[1:]))
    output = run("print", "--deck", "deck.yaml", "--since", MANIFEST).stdout
    assert "Take 1 card out" in output
    assert '"Secret 0"' in output
    write("actions.yaml", card_set("action", secrets(10, "Style")))
    assert print_deck("deck.yaml", since=MANIFEST).printed == [19]
    assert Path("out/deck-manifest.previous.json").exists()


@settings(max_examples=15)
@given(removed=st.sets(st.integers(0, 23), max_size=5), added=st.integers(0, 9))
def test_the_box_after_a_reprint_is_a_whole_deck(write, removed, added):
    print_deck(anniversary_deck(write, 6), layout="fronts")
    in_box = box()
    cards = [card for index, card in enumerate(activities(9)[: 24 + added]) if index not in removed]
    write("activities.yaml", card_set("activity", cards))
    printout = print_deck("deck.yaml", since=MANIFEST, layout="fronts")
    write("deck.yaml", deck("anniversary", ["activities.yaml"], printed=MANIFEST))
    now = box()
    kept = {number: answers for number, answers in in_box.items() if number not in printout.take_out}
    assert kept | {number: now[number] for number in printout.printed} == now
    assert len(printout.take_out) <= len(removed)
    assert len({answer for answers in now.values() for answer in answers}) == 4 * len(now)


def test_printed_pins_the_deal_whatever_is_added_and_whatever_the_seed(write):
    print_deck(anniversary_deck(write, 8))
    before = box()
    shutil.move(MANIFEST, "box.json")
    after_adding = anniversary_deck(write, 9, printed="box.json", seed=99) and box()
    assert after_adding == before | {9: ["Ar008x", "Ab008x", "Ay008x", "Ag008x"]}


def test_a_manifest_of_format_1_still_pins_a_deck(write):
    shutil.copy(Path(__file__).parent / "manifest-1.json", "box.json")
    anniversary_deck(write, 2, printed="box.json", seed="another")
    stored = json.loads(Path("box.json").read_text())
    assert list(box().values()) == [[text[-6:] for text in card["texts"]] for card in stored["cards"]]
    printout = print_deck("deck.yaml", since="box.json")
    assert (stored["format"], printout.printed, printout.take_out) == (1, [], [])


def test_chosen_cards_replace_lost_ones_and_leave_the_manifest(write, run):
    print_deck(anniversary_deck(write, 12))
    recorded = Path(MANIFEST).read_bytes()
    text = pdfs.all_text(print_deck("deck.yaml", only="2, 10-11").files["cards"])
    assert [number for number, answers in box().items() if answers[0] in text] == [2, 10, 11]
    assert "Careful" in run("print", "--deck", "deck.yaml", "--only", "1-3", "--seed", "other").stdout
    assert Path(MANIFEST).read_bytes() == recorded
    assert "no card 13" in run("print", "--deck", "deck.yaml", "--only", "13", status=2).stderr


def test_a_changed_look_is_pointed_out(write, run):
    print_deck(dark_deck(write))
    assert "look has changed" in run("print", "--deck", "deck.yaml", "--since", MANIFEST, "--card", "bridge").stdout


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:200], "not a whole manifest"),
        (lambda text: "[]", "not a manifest"),
        (lambda text: text.replace('"number": 2', '"number": 1'), "edited"),
        (lambda text: text.replace('"action"', '"Action"'), "edited"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "upgrade"),
        (lambda text: text.replace('"dark"', '"anniversary"'), "of the game anniversary"),
    ],
)
def test_a_bad_manifest_is_refused(write, damage, words):
    print_deck(dark_deck(write))
    with pytest.raises(InputError, match=words):
        print_deck("deck.yaml", since=write("bad.json", damage(Path(MANIFEST).read_text())))


def test_a_missing_manifest_is_an_error_on_its_line(write):
    assert [(problem.line, problem.rule) for problem in validate(dark_deck(write, printed="gone.json"))] == [
        (4, "file")
    ]


@pytest.mark.parametrize("only", ["1 2", "1, 2,", "1 – 2", "1;2"])
def test_a_space_between_numbers_does_not_join_them(write, only):
    assert print_deck(dark_deck(write), only=only).printed == [1, 2]


def test_a_reprint_has_blanks_only_if_asked(write):
    print_deck(dark_deck(write, print={"blanks": 9}))
    assert print_deck("deck.yaml", since=MANIFEST).sheets == 0
    assert print_deck("deck.yaml", only="1").sheets == 1
    assert print_deck("deck.yaml", since=MANIFEST, blanks=1).sheets == 2


def test_giving_every_card_an_id_costs_nothing(write):
    print_deck(dark_deck(write, craniums=150, draw={"cranium": 120}), layout="fronts")
    write("secrets.yaml", card_set("cranium", [{"id": f"s{n}", "text": text} for n, text in enumerate(secrets(150))]))
    printout = print_deck("deck.yaml", since=MANIFEST, layout="fronts")
    assert printout.printed == printout.take_out == []


def test_a_smaller_draw_takes_out_starter_cards_and_prints_none(write):
    write("secrets.yaml", card_set("cranium", secrets(9)))
    sets = ["secrets.yaml", "starter:party"]
    print_deck(write("deck.yaml", deck("dark", sets, draw={"action": 1, "cranium": 18})))
    printout = print_deck(write("deck.yaml", deck("dark", sets, draw={"action": 1, "cranium": 9})), since=MANIFEST)
    assert (printout.printed, len(printout.take_out)) == ([], 9)


@pytest.mark.parametrize(("key", "cost"), [("all_play", 1), ("other_team_looks", 3), ("setup", 0)])
def test_a_reworded_fixed_text_costs_the_cards_that_show_it(write, key, cost):
    anniversary_deck(write, look={"texts": write("texts.yaml", "kind: texts\ntexts: {home: START}")})
    first, *others = activities(3)
    write("activities.yaml", card_set("activity", [first | {"all_play": True}, *others]))
    print_deck("deck.yaml")
    write("texts.yaml", f"kind: texts\ntexts: {{{key}: Inaczej}}")
    assert len(print_deck("deck.yaml", since=MANIFEST).printed) == cost

"""Anniversary's bands share a card by need, and activities are swapped where that is not enough."""

import json
import shutil
from itertools import chain
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cranium_cards import InputError, build_deck, print_deck, validate
from tests import pdfs
from tests.samples import activities, anniversary_deck, card_set, deck

MANIFEST = "out/deck-manifest.json"


def lengthened(card, lines):
    """By typed line breaks, so that its height is known. A card holds about 22 lines."""
    return card | {"prompt": card["prompt"] + "\nmore" * (lines - 1)}


def deck_of(write, cards, **fields):
    write("activities.yaml", card_set("activity", cards))
    return write("deck.yaml", deck("anniversary", ["activities.yaml"], **fields))


def answers(name="deck.yaml"):
    return {card["number"]: [part["answer"] for part in card["activities"]] for card in build_deck(name).piles["cards"]}


def printed_answers():
    cards = json.loads(Path(MANIFEST).read_text())["cards"]
    return {card["number"]: [text[-6:] for text in card["texts"]] for card in cards}


def with_ids(cards):
    """So that their lengths don't change the shuffle."""
    return [card | {"id": card["answer"]} for card in cards]


def moved(before, after):
    return sum(old != new for number in before for old, new in zip(before[number], after[number], strict=True))


def test_a_long_question_takes_room_from_its_neighbours_and_each_answer_stays_behind_its_prompt(write):
    red, blue, yellow, green = activities(1)
    deck_of(write, [red, lengthened(blue, 18), yellow, green])
    front, back = pdfs.pages(print_deck("deck.yaml", paper="a4").files["cards"])
    assert pdfs.text_of(front).count("more") == 17
    assert min(letter.size for letter in pdfs.letters(front)) >= 6.99

    def colors_down_the_edge(page, x):
        picture = pdfs.picture(page, 2)
        return [picture.getpixel((2 * x, y)) for y in range(110, 570)]

    pairs = list(zip(colors_down_the_edge(front, 30), colors_down_the_edge(back, 565), strict=True))
    assert sum(one == other for one, other in pairs) > 0.9 * len(pairs)
    assert sum(one == (23, 105, 196) for one, _ in pairs) > 0.6 * len(pairs)
    for color in "ryg":
        assert pdfs.find(back, f"A{color}000x")[1] == pytest.approx(pdfs.find(front, f"Q{color}000x")[1], abs=4)


def test_one_overflowing_card_costs_one_swap_and_every_command_agrees(write, run):
    cards = with_ids(activities(12))
    deck_of(write, cards)
    before = answers()
    deck_of(write, [lengthened(card, 13) if card["answer"] in before[5][:2] else card for card in cards])
    after = answers()
    assert moved(before, after) == 2
    assert sorted(chain(*after.values())) == sorted(chain(*before.values()))
    assert validate("deck.yaml") == []
    print_deck("deck.yaml")
    assert printed_answers() == after
    deck_of(write, [lengthened(card, 13) if card["answer"] in before[5][:2] else card for card in reversed(cards)])
    assert answers() == after


@settings(max_examples=25)
@given(lines=st.lists(st.sampled_from([1, 1, 2, 3, 5, 6, 9, 13, 17]), min_size=4, max_size=32))
def test_validate_and_print_agree_and_no_activity_is_lost_unlisted(write, lines):
    cards = [lengthened(card, count) for card, count in zip(activities(len(lines) // 4), lines, strict=False)]
    errors = [problem for problem in validate(deck_of(write, cards)) if problem.severity == "error"]
    if errors:
        assert {problem.rule for problem in errors} == {"too-long"}
        with pytest.raises(InputError, match="--skip-bad"):
            print_deck("deck.yaml")
        return
    text = pdfs.all_text(print_deck("deck.yaml").files["cards"])
    assert text.count("more") == sum(card["prompt"].count("more") for card in cards)
    assert printed_answers() == answers()


def test_two_colours_are_swapped_at_once_where_neither_alone_would_do(write):
    cards = with_ids(activities(2))
    deck_of(write, cards)
    lines = dict(zip(chain(*answers().values()), [10, 7, 4, 4, 2, 12, 1, 1 + 4], strict=True))
    deck_of(write, [lengthened(card, lines[card["answer"]]) for card in cards])
    assert validate("deck.yaml") == []


def test_an_undrawn_activity_steps_in_where_no_swap_is_possible(write):
    cards = with_ids(activities(3))
    deck_of(write, cards, draw={"cards": 1})
    drawn = answers()[1]
    deck_of(write, [lengthened(card, 13) if card["answer"] in drawn[:2] else card for card in cards], draw={"cards": 1})
    assert moved({1: drawn}, answers()) == 1
    assert validate("deck.yaml") == []


def test_a_pinned_deal_moves_only_what_it_must(write):
    cards = with_ids(activities(12))
    deck_of(write, cards)
    box = answers()
    cards = [lengthened(card, 12) if card["answer"] == box[3][0] else card for card in cards]
    print_deck(deck_of(write, cards))
    shutil.copy(MANIFEST, "box.json")
    cards = [lengthened(card, 13) if card["answer"] == box[3][1] else card for card in cards]
    deck_of(write, cards, printed="box.json")
    assert moved(box, answers()) == 2
    assert len(print_deck("deck.yaml", since="box.json").printed) == 2
    assert printed_answers() == answers()
    assert print_deck("deck.yaml", since=MANIFEST).printed == []

    deck_of(write, [*cards, *with_ids(activities(13)[-4:])], printed="box.json")
    assert print_deck("deck.yaml", since="box.json").printed == [3, 13], "a card that is new anyway is the partner"


def test_a_size_given_by_flag_is_pointed_out_and_its_manifest_holds(write, run):
    cards = with_ids(activities(6))
    deck_of(write, cards)
    box = answers()
    deck_of(write, cards := [lengthened(card, 13) if card["answer"] in box[1][:2] else card for card in cards])
    assert "print: {card: tarot}" in run("print", "--deck", "deck.yaml", "--card", "tarot").stdout
    deck_of(write, cards, printed=MANIFEST)
    assert answers() == printed_answers() == box


def test_a_lone_set_that_cannot_make_a_deck_is_said_so_without_failing(write, run, run_json):
    write("reds.yaml", card_set("activity", activities(3)[::4]))
    summary = run("validate", "reds.yaml", "--strict").stdout
    assert "no problems. On its own, reds.yaml can't make a deck" in summary
    assert "no blue, yellow or green" in run_json("validate", "reds.yaml")["notes"][0]
    anniversary_deck(write)
    assert run("validate", "activities.yaml").stdout.endswith("no problems.\n")


@pytest.mark.parametrize(("answer", "warnings"), [("Paris", 1), ("True", 0)])
def test_one_answer_twice_on_a_card_is_a_warning(write, answer, warnings):
    red, blue, *others = activities(1)
    deck_of(write, [red | {"answer": answer}, blue | {"answer": answer.upper()}, *others])
    assert [(p.line, p.rule) for p in validate("deck.yaml")] == [(4, "repeated-answer")][:warnings]
    deck_of(write, [red | {"answer": answer, "ignore": ["repeated-answer"]}, blue | {"answer": answer}, *others])
    assert validate("deck.yaml") == []

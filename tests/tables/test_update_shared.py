"""An update that forgets the --set of the first import."""

import shlex

import pytest

from cranium_cards import edit_cards, find_cards
from tests.tables.updating import HEADINGS, card, row, sheet, updated

OLD = [row(number)[:5] for number in range(6)]
NEW = [*OLD, ["Who wrote Emma?", "Austen", "Eliot", "Shelley", "books"]]


def notes_of_update(*flags):
    sheet(NEW, HEADINGS[:5])
    return [line for line in updated(*flags).output.splitlines() if "old" in line]


@pytest.mark.parametrize("given", ["tags=for adults", "all_play=yes", "difficulty=4", "activity=Our Quiz"])
def test_what_the_new_cards_lack_is_named_and_the_cure_gives_it(given):
    sheet(OLD, HEADINGS[:5])
    updated("--set", given)
    (note,) = notes_of_update()
    key = given.partition("=")[0]
    assert card("Emma").get(key) != card('"number 1"')[key]
    assert updated(*shlex.split(note.partition(" give ")[2])).exit_code == 0
    wanted = ["books", "for adults"] if key == "tags" else card('"number 1"')[key]
    assert card("Emma")[key] == wanted


def test_nothing_is_said_if_the_flag_is_given_again_or_the_sheet_gave_the_tag():
    sheet(OLD, HEADINGS[:5])
    updated("--set", "tags=adult", "--set", "color=red")
    assert notes_of_update("--set", "tags=adult", "--set", "color=red") == []


def test_nothing_is_said_of_what_only_some_cards_have():
    sheet(OLD, HEADINGS[:5])
    updated()
    edit_cards('^"number 1"', "set.yaml", add_tags=["checked"], write=True)
    assert notes_of_update() == []


def test_a_set_of_one_colour_stays_so():
    sheet(OLD, HEADINGS[:5])
    updated("--set", "color=green")
    assert notes_of_update() == ["Made 1 new card green, as all the old ones are."]
    assert len(find_cards("color:green", "set.yaml")) == 7


def test_it_is_spread_if_asked():
    sheet(OLD, HEADINGS[:5])
    updated("--set", "color=green")
    assert notes_of_update("--set", "color=spread") == [] and card("Emma")["color"] != "green"


def test_a_colour_that_comes_from_the_type_is_not_the_sets():
    words, headings = [[f"Thing {number}", "Sketch"] for number in range(5)], ["Answer", "Activity"]
    sheet(words, headings)
    updated()
    sheet([*words, ["Walrus", "Yodel"]], headings)
    assert "old" not in updated().output and card("Walrus")["color"] != card('"Thing 1"')["color"]


def test_one_flag_gives_several_tags_and_a_renamed_category_is_not_among_them():
    sheet(OLD, HEADINGS[:5])
    updated("--set", "tags=adult, ours")
    sheet([[*each[:4], "other"] for each in NEW], HEADINGS[:5])
    assert 'give --set "tags=adult, ours"' in updated().output

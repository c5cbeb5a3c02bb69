"""An update follows the sheet's categories, and keeps the tags that were added by hand."""

import pytest

from cranium_cards import edit_cards, find_cards
from tests.tables.updating import BIRD, EMMA, GOLD, OCEAN, TAGGED, card, sheet, updated


def test_a_moved_row_swaps_its_category_and_keeps_its_other_tags(rows, update):
    edit_cards('"number 5?"', "set.yaml", add_tags=["ours"], write=True)
    rows[5][4] = "art"
    sheet(rows)
    assert update() == (0, 1, 0, 41)
    assert card('"number 5?"')["tags"] == ["art", "ours"]


@pytest.mark.parametrize("step", [1, -1])
def test_a_row_repeated_in_another_category_gives_its_card_both_tags(update, step):
    headings = ["Question", "Answer", "Category"]
    sheet([[*EMMA, "books"]], headings)
    update()
    sheet([[*EMMA, "books"], [*EMMA, "women"], [*GOLD, "science"], [*GOLD, "money"]][::step], headings)
    update()
    assert (set(card("Emma")["tags"]), set(card("Gold")["tags"])) == ({"books", "women"}, {"science", "money"})
    assert update()[:3] == (0, 0, 0)


def test_a_renamed_category_takes_the_place_of_the_old_one(update):
    sheet([[*EMMA, "books"], [*GOLD, "stuff"], [*OCEAN, "stuff"]], TAGGED)
    update()
    edit_cards("tag:stuff", "set.yaml", add_tags=["school"], write=True)
    sheet([[*EMMA, "books"], [*GOLD, "science"], [*OCEAN, "science"]], TAGGED)
    assert update() == (0, 2, 0, 1)
    assert card("Gold")["tags"] == card("Pacific")["tags"] == ["science", "school"]


def test_a_moved_row_keeps_a_tag_added_by_hand_that_is_also_a_category(update):
    sheet([[*EMMA, "books"], [*GOLD, "science"], [*OCEAN, "science"]], TAGGED)
    update()
    edit_cards("Gold", "set.yaml", add_tags=["books"], write=True)
    sheet([[*EMMA, "books"], [*GOLD, "money"], [*OCEAN, "science"]], TAGGED)
    update()
    assert card("Gold")["tags"] == ["money", "books"]


def test_a_sheet_that_gains_categories_takes_no_tag_away(update):
    sheet([GOLD, OCEAN], TAGGED[:2])
    update()
    edit_cards("", "set.yaml", add_tags=["ours"], write=True)
    sheet([[*GOLD, "science"], [*OCEAN, "science"]], TAGGED)
    update()
    assert card("Gold")["tags"] == ["ours", "science"]


def test_a_new_column_of_tags_or_a_filled_in_category_takes_no_tag_added_by_hand(update):
    sheet([[*EMMA, "books"], [*GOLD, "science"], [*OCEAN, ""], [*BIRD, ""]], TAGGED)
    update()
    for query, tag in (("Emma", "science"), ("Gold", "ours"), ("Emma", "ours"), ("Pacific", "x"), ("Ostrich", "x")):
        edit_cards(query, "set.yaml", add_tags=[tag], write=True)
    before = [set(each["tags"]) for each in find_cards("", "set.yaml")]
    sheet([[*EMMA, "books", "hard"], *([*each, "science", "hard"] for each in (GOLD, OCEAN, BIRD))], [*TAGGED, "Tags"])
    update()
    assert all(old < set(each["tags"]) for old, each in zip(before, find_cards("", "set.yaml"), strict=True))


def test_a_second_tag_in_a_cell_takes_no_tag_added_by_hand(update):
    headings = ["Question", "Answer", "Tags"]
    sheet([[*BIRD, "animals, easy"], [*EMMA, "books"], [*GOLD, "adult"]], headings)
    update()
    edit_cards("Emma", "set.yaml", add_tags=["adult"], write=True)
    sheet([[*BIRD, "animals, easy"], [*EMMA, "books, easy"], [*GOLD, "adult"]], headings)
    update()
    assert card("Emma")["tags"] == ["books", "adult", "easy"]


def test_where_every_row_has_two_tags_either_may_be_replaced(update):
    headings = [*TAGGED, "Tags"]
    sheet([[*BIRD, "animals", "easy"], [*EMMA, "books", "easy"], [*GOLD, "science", "hard"]], headings)
    update()
    sheet([[*BIRD, "animals", "easy"], [*EMMA, "books", "hard"], [*GOLD, "science", "hard"]], headings)
    assert "Kept" not in updated().output
    assert card("Emma")["tags"] == ["books", "hard"]


def test_a_tag_that_may_be_an_old_category_is_named(update):
    sheet([[*EMMA, "books"], [*GOLD, "stuff"], [*OCEAN, "stuff"]], TAGGED)
    update()
    edit_cards("Gold", "set.yaml", add_tags=["ours"], write=True)
    sheet([[*EMMA, "books"], [*GOLD, "books"], [*OCEAN, "books"]], TAGGED)
    assert 'Kept "stuff" on 2 cards beside' in updated().output


@pytest.mark.parametrize("cell", ["books", ""])
def test_a_tag_that_was_deleted_from_its_cell_stays_and_is_named(update, cell):
    headings = ["Question", "Answer", "Tags"]
    sheet([[*EMMA, "books; adult"], [*GOLD, "science"]], headings)
    update()
    assert "Kept" not in updated().output
    sheet([[*EMMA, cell], [*GOLD, "science"]], headings)
    assert '"adult" on 1 card where the row has no such tag' in updated().output
    assert card("Emma")["tags"] == ["books", "adult"]

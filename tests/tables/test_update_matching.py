"""Which card a row belongs to, once its words have changed."""

import random
from string import ascii_lowercase

import pytest

from cranium_cards import edit_cards, find_cards, validate
from tests.tables.updating import EMMA, GOLD, HEADINGS, TAGGED, card, row, sheet, text


def test_a_second_sheet_overwrites_no_card_that_resembles_one_of_its_rows(update):
    mimes = ["Sitting on a cactus", "Kissing a frog", "Stealing a crown", "Walrus", "Ladder", "Comet", "Barn", "Kettle"]
    sheet([[mime] for mime in (*mimes, "Riding a unicicle")], ["Text"])
    update()
    sheet([["Sitting on a mouse"], ["Kissing a mirror"], ["Strangling a clown"], ["Riding a unicycle"]], ["Text"])
    assert update() == (3, 1, 8, 0)
    assert card("Riding")["text"] == "Riding a unicycle"


def test_a_new_answer_finds_its_card_though_most_rows_are_gone(rows, update):
    rows[0][1] = "Corrected"
    sheet(rows[:5])
    assert update() == (0, 1, 37, 4)


def test_a_typed_card_keeps_its_place_when_its_answer_is_corrected(update):
    headings = ["Type", "Question", "Answer"]
    sheet([["Ballpark", "The number of bones in an adult", "306"]], headings)
    update()
    sheet([["Ballpark", "The number of bones in an adult", "206"]], headings)
    assert update() == (0, 1, 0, 0)


def test_a_picture_added_by_hand_does_not_part_a_card_from_its_row(update):
    rows = [["Is this a cat?", "True"], ["The sun is a star.", "True"], [EMMA[0], "Austin"]]
    sheet(rows, HEADINGS[:2])
    update()
    edit_cards("", "set.yaml", values={"picture": "a.png"}, write=True)
    sheet([*rows[:2], EMMA], HEADINGS[:2])
    assert update("--retire-missing", "--strict") == (0, 1, 0, 2)
    assert len(find_cards("picture:yes retired:no", "set.yaml")) == 3


def test_an_unfinished_row_keeps_no_deleted_card_that_only_resembles_it(update):
    sheet([EMMA, ["What is the capital of Peru?", "Lima"], ["What is the capital of Spain?", "Madrid"]], HEADINGS[:2])
    update()
    sheet([EMMA, ["What is the capital of Nepal?", ""]], HEADINGS[:2])
    assert update() == (0, 0, 2, 1)


def test_a_short_statement_keeps_its_card_when_its_verdict_is_corrected(update):
    sheet([["Bats are blind.", "True"], ["Gold is a metal.", "True"]], HEADINGS[:2])
    update()
    sheet([["Bats are blind.", "False"], ["Gold is a metal.", "True"]], HEADINGS[:2])
    assert update() == (0, 1, 0, 1)


def test_a_question_that_is_there_twice_is_corrected_twice(update):
    sheet([[EMMA[0], "Eliot"], GOLD, [EMMA[0], "Eliot"]], HEADINGS[:2])
    update()
    sheet([EMMA, GOLD, EMMA], HEADINGS[:2])
    assert update() == (0, 2, 0, 1)


def test_a_row_that_comes_back_beside_its_edits_gets_an_id_of_its_own(update):
    rows = [EMMA]
    sheet(rows, HEADINGS[:2])
    update()
    for prompt in ("Who wrote Persuasion?", "Who wrote Sanditon?"):
        edit_cards("Emma", "set.yaml", values={"prompt": prompt}, write=True)
        rows.append([prompt, "Austen"])
        sheet(rows, HEADINGS[:2])
        assert update() == (1, 0, 0, len(rows) - 1)
    assert [problem for problem in validate("set.yaml") if problem.severity == "error"] == []
    assert len({card(title)["id"] for title in ("Emma", "Persuasion", "Sanditon")}) == 3


def test_a_row_that_is_spoilt_as_it_is_reworded_keeps_its_card(rows, update):
    rows[5][:2] = ["Which is the question number 5?", ""]
    sheet([*rows[1:], row(99)])
    assert update("--retire-missing") == (1, 0, 1, 40)
    assert card("retired:yes")["answer"] == "Right 0"


@pytest.mark.parametrize("seed", range(5))
def test_after_any_weeks_the_set_plays_what_the_sheet_holds(update, seed):
    chance = random.Random(seed)

    def words(number):
        return " ".join("".join(chance.choices(ascii_lowercase, k=7)) for _ in range(number))

    def with_slip(prompt):
        return prompt.replace(" ", "s ", 1)

    rows = [[f"{words(4)}?", words(1), "misc"] for _ in range(20)]
    for _ in range(5):
        _, slipped, corrected, copied, *rows = chance.sample(rows, len(rows))
        rows += [[with_slip(slipped[0]), *slipped[1:]], [corrected[0], words(1), "misc"], copied]
        rows += [[f"{words(4)}?", words(1), "misc"], [f"{copied[0]} {words(1)}?", *copied[1:]]]
        sheet(rows, TAGGED)
        update("--retire-missing")
        in_play = [[each["prompt"], each["answer"], *each["tags"]] for each in find_cards("retired:no", "set.yaml")]
        assert sorted(in_play) == sorted(rows)
        before = text()
        assert (update("--retire-missing")[:3], text()) == ((0, 0, 0), before)
    assert [problem for problem in validate("set.yaml") if problem.severity == "error"] == []

from collections import Counter

from cranium_cards import print_deck, validate
from cranium_cards.games.anniversary.activity_types import BUILT_IN
from tests import pdfs
from tests.samples import activities, card_set, deck


def test_there_is_the_plain_question_and_four_or_five_types_a_colour():
    assert Counter(color for _, color, _ in BUILT_IN) == {"": 1, "red": 5, "blue": 4, "yellow": 5, "green": 4}


def test_an_unknown_activity_is_a_warning_and_prints_as_typed(write):
    write(
        "set.yaml", card_set("activity", [*activities(1)[1:], {"color": "red", "activity": "Pick Won", "answer": "X"}])
    )
    printout = print_deck("set.yaml")
    (warning,) = printout.warnings
    assert (warning.line, warning.rule) == (6, "unknown-activity")
    assert "did you mean `Pick One`" in warning.message
    assert all("Pick Won" in pdfs.all_text(printout.files[name]) for name in ("cards", "reference"))


def test_a_type_on_the_wrong_colour_is_a_warning(write):
    write("set.yaml", card_set("activity", [{"color": "red", "activity": "sketch", "answer": "Harp"}]))
    assert [problem.rule for problem in validate("set.yaml")] == ["wrong-color"]


def test_a_users_type_holds_for_the_whole_deck_and_replaces_a_built_in_one(write):
    sketch = {"name": "Sketch", "sees_answer": "performer", "how": "Draw it with a spoon."}
    write("types.yaml", card_set("activity", activities(1)[:1], activity_types=[sketch]))
    write("set.yaml", card_set("activity", activities(1, activity="Sketch")[1:]))
    printout = print_deck(write("deck.yaml", deck("anniversary", ["set.yaml", "types.yaml"])))
    assert printout.warnings == ()
    assert "Draw it with a spoon." in pdfs.all_text(printout.files["reference"])
    assert pdfs.all_text(printout.files["cards"]).count("Performer looks") == 3


def test_two_definitions_that_disagree_are_an_error(write):
    for name, how in (("a", "Sing."), ("b", "Sing."), ("c", "Dance.")):
        write(
            f"{name}.yaml",
            card_set(
                "activity",
                [{"color": "red", "activity": "Solo", "answer": name}],
                activity_types=[{"name": "Solo", "how": how}],
            ),
        )
    assert [(problem.file, problem.rule) for problem in validate(".")] == [("c.yaml", "type-conflict")]

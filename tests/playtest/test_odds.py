"""The simulator against odds that were solved exactly, as Markov chains."""

import pytest

from cranium_cards import playtest_deck
from tests.samples import COLORS, activities, card_set, dark_deck, deck

GAMES = 8_000


def check(report, turns, wins, ties):
    """Each within about three and a half standard errors."""
    assert report["turns"]["mean"] == pytest.approx(turns, rel=0.01)
    assert [*report["wins"], report["ties"]] == pytest.approx([*wins, ties], abs=0.019)
    assert sum(report["wins"]) + report["ties"] == pytest.approx(1)


@pytest.mark.parametrize(
    ("seating", "turns", "wins", "ties"),
    [
        ({"players": 3}, 12.099, [0.3001, 0.2727, 0.2497], 0.1776),
        ({"players": 4}, 14.721, [0.2513, 0.2292, 0.2098, 0.1926], 0.1172),
        ({"teams": True, "steal": 0.3}, 12.399, [0.5217, 0.4145], 0.0639),
    ],
)
def test_dark(write, seating, turns, wins, ties):
    check(playtest_deck(dark_deck(write, 60, 340), games=GAMES, success=0.7, **seating), turns, wins, ties)


@pytest.mark.parametrize(
    ("all_play", "turns", "wins"), [("", 24.726, [0.5368, 0.4632]), ("green", 22.770, [0.5230, 0.4770])]
)
def test_anniversary(write, all_play, turns, wins):
    write("set.yaml", card_set("activity", [each | {"all_play": each["color"] == all_play} for each in activities(50)]))
    write("deck.yaml", deck("anniversary", ["set.yaml"], rules={"coins": [], "die": COLORS}))
    check(playtest_deck("deck.yaml", games=GAMES, success=0.7), turns, wins, 0)

import os
from pathlib import Path

import pytest

from cranium_cards import playtest_deck
from tests.samples import card_set, dark_deck

PLAYTHROUGHS = Path(__file__).parent.parent / "games" / "playthroughs"


def test_without_a_deck_it_plays_those_under_decks_or_else_those_that_ship(run, run_json):
    assert [report["game"] for report in run_json("playtest", "--games", 20)["decks"]] == ["anniversary", "dark"]
    run("new", "decks/mine")
    assert [report["deck"] for report in run_json("playtest", "--games", 20)["decks"]] == ["decks/mine/deck.yaml"]


def test_the_library_gives_the_same_plain_data_with_the_same_defaults(write, run_json):
    assert [playtest_deck(dark_deck(write), teams=True)] == run_json("playtest", "--deck", "deck.yaml", "--teams")[
        "decks"
    ]


def test_the_report_in_a_terminal(run):
    output = run("playtest", "--games", 50, "--compare", "cards_to_win=5").stdout
    for words in ("Turns: median", "Seat 4 wins", "Team 2 wins", "95% interval", "With cards_to_win=5", "judge fun"):
        assert words in output


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--players 2", "3 players or more"),
        ("--players 3 --teams", "4 players or more"),
        ("--success 0", "above 0"),
        ("--success nan", "above 0"),
        ("--steal 2", "from 0 to 1"),
        ("--games 0", "at least one"),
        ("--skills 1,2 --players 5", "2 skills for 5 players"),
        ("--skills 1,0,1", "each skill"),
        ("--skills good", "numbers"),
        ("--compare cards_to_wn=5", "did you mean `cards_to_win`"),
        ("--compare cards_to_win=0", "whole number from 1"),
        ("--compare tie=", "missing"),
        ("--compare coins=1", "another game"),
    ],
)
def test_a_trial_that_cannot_be_played(write, run, flags, words):
    assert words in run("playtest", "--deck", dark_deck(write), *flags.split(), status=2).stderr


def test_a_missing_pile_is_an_error(write, run):
    write("set.yaml", card_set("cranium", ["Eel"]))
    assert "needs Action cards too" in run("playtest", "--deck", "set.yaml", status=1).stderr


def test_a_deck_that_these_players_cannot_play_is_left_out_with_a_reason(run):
    result = run("playtest", "--players", 3, "--games", 10)
    assert "3 players, solo" in result.stdout
    assert "Anniversary can't be played" in result.stderr


@pytest.mark.parametrize(
    ("name", "game", "flags"),
    [("dark-solo", "dark", "--players 3"), ("dark-teams", "dark", "--teams"), ("anniversary", "anniversary", "")],
)
def test_playthroughs(run, name, game, flags):
    """Set UPDATE_PLAYTHROUGHS=1 to write them anew, then read the difference."""
    run("new", "sample", "--game", game)
    told = run("playtest", "--deck", "sample", "--transcript", *flags.split()).stdout.strip() + "\n"
    if os.environ.get("UPDATE_PLAYTHROUGHS"):
        (PLAYTHROUGHS / f"{name}.txt").write_text(told, encoding="utf-8")
    assert told == (PLAYTHROUGHS / f"{name}.txt").read_text(encoding="utf-8")

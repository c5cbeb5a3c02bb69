import json
from pathlib import Path

import pytest

from cranium_cards.playtest.record import Recorded, append_results
from tests.samples import activities, card_set

RECORD = Path("set-games.jsonl")


@pytest.fixture(autouse=True)
def cards(write):
    write("set.yaml", card_set("activity", [each | {"id": each["answer"]} for each in activities(3)]))


def lines(card, *outcomes):
    """As format 1 stores them."""
    fields = {"format": 1, "date": "2026-01-01", "game": card, "cards": {card: "text"}, "all_play": False}
    return "".join(
        json.dumps(fields | {"move": move, "outcome": outcome}) + "\n" for move, outcome in enumerate(outcomes)
    )


def report(run_json, *flags):
    return run_json("playtest", "--deck", "set.yaml", "--games", 200, *flags)["decks"][0]


def test_cards_that_stand_out_are_listed_with_their_sample_sizes(run, run_json):
    RECORD.write_text(
        lines("Ar000x", *["failure"] * 4)
        + lines("Ab000x", *["success"] * 6)
        + lines("Ay000x", "skip", "skip", "success")
        + lines("Ag000x", "failure", "failure")
        + lines("edited", "failure")
    )
    results = report(run_json, "--results")["results"]
    found = {
        key: [(c["line"], c["successes"], c["attempts"], c["skips"]) for c in results[key]]
        for key in ("too_hard", "too_easy", "often_skipped")
    }
    assert found == {"too_hard": [(3, 0, 4, 0)], "too_easy": [(4, 6, 6, 0)], "often_skipped": [(5, 1, 1, 2)]}
    assert (results["cards_played"], results["cards_gone"]) == (4, 1)
    assert 'Ar000x" (0 of 4 got it)' in run("playtest", "--deck", "set.yaml", "--games", 1, "--results", RECORD).stdout


def test_the_simulation_uses_the_measured_rates(run_json):
    RECORD.write_text("".join(lines(f"Ar00{n}x", *["failure"] * 45, *["success"] * 5) for n in range(3)))
    assumed, measured = (
        report(run_json, *flags)["figures"]["color_success"]["value"]["red"] for flags in ([], ["--results"])
    )
    assert (assumed, measured) == pytest.approx((0.68, 0.1), abs=0.05)


def test_a_half_written_line_loses_nothing_else(run, run_json):
    RECORD.write_bytes(lines("Ar000x", "failure", "failure").encode() + '{"format": 1, "cards": {"é'.encode()[:-1])
    append_results(RECORD, [Recorded(game="later", move=0, outcome="failure", cards={"Ar000x": "text"})])
    assert report(run_json, "--results")["results"]["too_hard"][0]["attempts"] == 3
    assert "set-games.jsonl:3:1: warning" in run("playtest", "--deck", "set.yaml", "--games", 1, "--results").stderr


def test_what_is_taken_back_does_not_count(run_json):
    RECORD.write_text(lines("Ar000x", "failure", "success"))
    append_results(RECORD, [Recorded(game="Ar000x", move=1, outcome=word, cards={}) for word in ("end", "undo")])
    results = report(run_json, "--results")["results"]
    assert (results["attempts"], results["finished"]) == (1, 0)


def test_no_record_and_a_newer_one_are_errors(run):
    assert "play some" in run("playtest", "--deck", "set.yaml", "--results", status=1).stderr
    RECORD.write_text('{"format": 2}\n')
    assert "upgrade" in run("playtest", "--deck", "set.yaml", "--results", status=1).stderr

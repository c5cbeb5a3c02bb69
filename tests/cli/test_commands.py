from pathlib import Path

import pytest

from cranium_cards.cli import progress
from tests.samples import card_set, dark_deck


def test_warnings_pass_unless_strict(write, run):
    write("set.yaml", card_set("cranium", ["Eel", "eel"]))
    assert run("validate", "set.yaml").stdout.startswith("set.yaml:4:5: warning: ")
    assert "1 warning" in run("validate", "--strict", "set.yaml", status=1).stdout


def test_problems_as_json(write, run_json):
    (problem,) = run_json("validate", write("set.yaml", "kind: cranum\n"), status=1)["problems"]
    assert problem == {
        "file": "set.yaml",
        "line": 1,
        "column": 7,
        "severity": "error",
        "rule": "kind",
        "message": 'unknown kind "cranum"; did you mean `cranium`?',
    }


def test_a_refused_deck_still_gives_one_json_document(run_json):
    assert run_json("shuffle", "--deck", "none.yaml", status=1)["problems"][0]["rule"] == "file"


@pytest.mark.parametrize("flags", [["--paper", "a9"], ["--card", "huge"], ["--card", "1x1mm"], ["--layout", "x"]])
def test_wrong_usage_exits_with_2(run, flags):
    assert f"'{flags[0]}'" in run("print", "--deck", "party", *flags, status=2).stderr


def test_a_cards_text_cannot_steer_the_terminal(write, run):
    write("set.yaml", 'kind: cranium\ncards:\n  - "\\x1b[2Jgone"\n')
    assert "\\x1b[2Jgone" in run("shuffle", "--deck", "set.yaml").stdout


def test_long_runs_show_progress(write, run, monkeypatch):
    assert run("print", "--deck", dark_deck(write)).stderr == ""
    monkeypatch.setattr(progress, "_LINE_SECONDS", 0)
    assert "Drawing pages: 4 of 4" in run("print", "--deck", "deck.yaml").stderr


@pytest.mark.parametrize("game", ["dark", "anniversary"])
def test_a_new_deck_is_clean_and_prints(run, game):
    run("new", "my: deck", "--game", game)
    assert "no problems" in run("validate", "--strict", "my: deck").stdout
    assert "deck-cards.pdf" in run("print", "--deck", "my: deck").stdout


def test_new_overwrites_nothing(write, run):
    write("mine/cards/secrets.yaml", "precious")
    assert "already there" in run("new", "mine", status=1).stderr
    assert [path.read_text() for path in Path("mine").rglob("*.*")] == ["precious"]

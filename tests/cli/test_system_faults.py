"""Locked folders, long names, lost output and Ctrl-C."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.processes import cranium_cards, posix_only, python
from tests.samples import card_set, dark_deck, deck

pytestmark = posix_only

TAKING_A_PATH = [
    "new {}",
    "import {}.txt --out new.yaml",
    "import list.txt --out {}.yaml",
    "validate {}",
    "dedupe {}",
    "stats --deck {}",
    "shuffle --deck {}",
    "playtest --deck {}",
    "playtest --deck deck.yaml --games 1 --results {}",
    "print --deck {}",
    "print --deck deck.yaml --out {}",
    "print --deck deck.yaml --since {}",
    "calibrate --out {}",
    "texts --out {}",
    "export --deck deck.yaml --to csv --out {}",
    "export --deck deck.yaml --to tts --out {}",
    "studio {}",
]


@pytest.fixture
def lock():
    locked = []

    def lock_folder(name, mode=0):
        locked.append(Path(name).absolute())
        Path(name).mkdir(parents=True, exist_ok=True)
        Path(name).chmod(mode)

    yield lock_folder
    for folder in locked:
        folder.chmod(0o700)


@pytest.mark.parametrize("command", TAKING_A_PATH)
def test_a_name_that_is_too_long_is_an_error(write, run, command):
    dark_deck(write)
    write("list.txt", "Eel\nOwl\n")
    assert "n" * 300 in run(*command.format("n" * 300).split(), status=1).output


@pytest.mark.parametrize("command", TAKING_A_PATH)
def test_a_folder_that_cannot_be_entered_is_an_error(write, lock, command):
    dark_deck(write)
    write("list.txt", "Eel\nOwl\n")
    lock("locked")
    result = cranium_cards(*command.format("locked/inside").split())
    said = result.stdout + result.stderr
    assert (result.returncode, "Traceback" in said) == (1, False), said
    assert said.count("locked/inside") and "Permission denied" in said


@pytest.mark.parametrize(
    ("entry", "mode"),
    [("cards", 0), ("cards", 0o400), ("cards", 0o100), ("cards/*", 0), ("cards/*/*.yaml", 0), ("**/set.yaml", 0)],
)
def test_an_unreadable_subfolder_of_a_deck_is_not_skipped(write, lock, entry, mode):
    write("cards/open/set.yaml", card_set("cranium", ["Eel"]))
    write("cards/locked/set.yaml", card_set("cranium", ["Owl"]))
    write("deck.yaml", deck("dark", [entry]))
    lock("cards/locked", mode)
    result = cranium_cards("shuffle", "--deck", "deck.yaml")
    assert (result.returncode, result.stderr[:12], result.stderr.count("error:")) == (1, "cards/locked", 1)


@pytest.mark.parametrize("command", ["validate", "dedupe", "studio"])
def test_an_unreadable_subfolder_of_an_argument_is_not_skipped(write, lock, command):
    write("cards/set.yaml", card_set("cranium", ["Eel"]))
    lock("cards/locked")
    result = cranium_cards(command, "cards", timeout=60)
    assert result.returncode == 1
    assert "cards/locked:1:1: error: can't look into this folder" in result.stdout + result.stderr


def test_a_locked_folder_that_no_entry_leads_into_does_no_harm(write, lock):
    write("cards/set.yaml", card_set("cranium", ["Eel"]))
    lock("cards/locked")
    lock("private")
    assert cranium_cards("shuffle", "--deck", write("deck.yaml", deck("dark", ["cards/*.yaml"]))).returncode == 0


@pytest.mark.parametrize("command", ["new mine", "validate .", "print --deck party", "calibrate"])
def test_a_current_folder_that_has_gone_is_an_error(run, monkeypatch, command):
    os.mkdir("gone")
    monkeypatch.chdir("gone")
    os.rmdir("../gone")
    assert "error:" in run(*command.split(), status=1).output


def test_a_reader_that_leaves_early_costs_no_pdf_and_hides_no_error(write):
    reading, writing = os.pipe()
    os.close(reading)
    printed = cranium_cards("print", "--deck", dark_deck(write), stdout=writing, stderr=writing)
    checked = cranium_cards("validate", "missing.yaml", stdout=writing)
    os.close(writing)
    assert (printed.returncode, checked.returncode, checked.stderr) == (0, 1, "")
    assert {"deck-cards.pdf", "deck-manifest.json", "deck-reference.pdf"} < set(os.listdir("out"))


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full disk")
@pytest.mark.parametrize("command", ["--help", "texts", "print --deck deck.yaml"])
def test_output_to_a_full_disk_is_an_error(write, command):
    dark_deck(write)
    with open("/dev/full", "w") as full:
        result = cranium_cards(*command.split(), stdout=full)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "can't write to standard output (No space left" in result.stderr
    assert Path("out/deck-cards.pdf").exists() == command.startswith("print")


@pytest.mark.parametrize(("closed", "status"), [(1, 1), (2, 0)])
def test_a_closed_stream_is_no_crash(write, closed, status):
    start = f"import os, sys; os.close({closed}); os.execv(sys.executable, [sys.executable, *sys.argv[1:]])"
    result = python("-c", start, "-m", "cranium_cards", "print", "--deck", dark_deck(write), "--format", "json")
    assert (result.returncode, "Traceback" in result.stderr) == (status, False)
    assert ("can't write to standard output" in result.stderr) == (closed == 1)
    assert Path("out/deck-cards.pdf").exists()


PRESS_CTRL_C_IN_A_PEN = """
import signal, sys
from cranium_cards.cli import main

def press(frame, event, argument):
    if event == "call" and frame.f_code.co_name == "lineTo":
        sys.setprofile(None)
        signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.setprofile(press)
main()
"""


@pytest.mark.parametrize("text", ["Eel", "Eel ♞"], ids=["embedding", "looking for a font"])
def test_ctrl_c_while_a_glyph_is_drawn_stops_cleanly(write, text):
    write("set.yaml", card_set("cranium", [text]))
    result = python("-c", PRESS_CTRL_C_IN_A_PEN, "print", "--deck", "set.yaml", stdin=subprocess.DEVNULL)
    assert (result.returncode, result.stderr.split()[-1], "Traceback" in result.stderr) == (1, "Aborted!", False)
    assert not Path("out").exists()

import json
from pathlib import Path

import pytest

from cranium_cards import print_deck
from tests import pdfs
from tests.samples import activities, card_set, deck, secrets

BAD = {
    "bad-value": {"color": "purple", "prompt": "Bad?", "answer": "Bad"},
    "missing-key": {"color": "red", "prompt": "Bad?"},
    "unknown-key": {"color": "red", "prompt": "Bad?", "answer": "Bad", "allplay": True},
    "answer-not-offered": {"color": "red", "prompt": "Bad?", "answer": "Bad", "choices": ["a", "b"]},
    "too-long": {"color": "red", "prompt": "Bad " * 400, "answer": "Bad"},
    "no-font": {"color": "red", "prompt": "Bad \U0010fffd", "answer": "Bad"},
    "conflict": activities(1)[0] | {"all_play": True},
}


def places(document):
    return [(each["file"], each["line"], each["rule"]) for each in document["skipped"]]


@pytest.mark.parametrize("rule", BAD)
def test_a_card_with_an_error_of_its_own_is_left_out_and_listed(write, run, run_json, rule):
    print_deck(write("set.yaml", card_set("activity", activities(2))), out="clean")
    write("set.yaml", card_set("activity", [*activities(2)[:4], BAD[rule], *activities(2)[4:]]))
    assert "--skip-bad" in run("print", "--deck", "set.yaml", status=1).stderr
    assert "set.yaml:7:" in run("print", "--deck", "set.yaml", "--skip-bad").stdout
    assert places(run_json("print", "--deck", "set.yaml", "--skip-bad")) == [("set.yaml", 7, rule)]
    assert Path("out/set-cards.pdf").read_bytes() == Path("clean/set-cards.pdf").read_bytes()
    dealt = run_json("shuffle", "--deck", "set.yaml", "--skip-bad")["piles"]["cards"]
    recorded = json.loads(Path("out/set-manifest.json").read_text())["cards"]
    assert [card["id"] for card in dealt] == ["+".join(card["ids"]) for card in recorded]


@pytest.mark.parametrize(
    "text",
    [
        "kind: cranium\ncards:\n  - Eel\n  - text: Bad\n    difficulty: 9\n  - Elk\n",
        "kind: cranium\ncards:\n- Eel\n- Bad: *very: bad\n- Elk\nname: Ours\n",
        "kind: cranium\ncards: [Eel, {text: Bad, copies: many}, Elk]\n",
        '{"kind": "cranium", "cards": ["Eel", {"text": "Bad", "copies": 0}, "Elk"], "name": "Ours"}',
        "kind: cranium\ncards:\n  - Eel\n  - &b {text: Bad, difficulty: 9}\n  - Elk\n  - {<<: *b, text: Bad too}\n",
    ],
)
def test_only_that_card_goes_however_the_file_is_laid_out(write, text):
    printout = print_deck(write("set.yaml", text), skip_bad=True)
    page = pdfs.all_text(printout.files["cards"])
    assert ("Eel" in page, "Elk" in page, "Bad" in page) == (True, True, False)
    assert len(printout.skipped) == text.count("Bad")


@pytest.mark.parametrize(
    "tail", ["tags: oops\n", "cards:\n  - Emu\n", "---\n- Emu\n", "  - [Emu, Ewe\n", "\t- Emu\n", "nmae: Ours\n"]
)
def test_an_error_of_the_file_still_stops_the_print(write, run, tail):
    write("set.yaml", f"kind: cranium\ncards:\n  - Eel\n  - Elk\n{tail}")
    assert "--skip-bad" not in run("print", "--deck", "set.yaml", status=1).stderr
    run("print", "--deck", "set.yaml", "--skip-bad", status=1)
    assert not Path("out").exists()


def test_a_deck_of_bad_cards_alone_is_an_error(write, run):
    write("set.yaml", card_set("cranium", ["word " * 390]))
    assert "[empty-pile]" in run("print", "--deck", "set.yaml", "--skip-bad", status=1).stderr


def test_the_draw_gives_way_by_as_many_as_were_skipped(write, run):
    write("set.yaml", card_set("cranium", [*secrets(3), "word " * 390]))
    assert len(print_deck(write("d.yaml", deck("dark", ["set.yaml"], draw={"cranium": 4})), skip_bad=True).printed) == 3
    write("d.yaml", deck("dark", ["set.yaml"], draw={"cranium": 5}))
    assert "[draw]" in run("print", "--deck", "d.yaml", "--skip-bad", status=1).stderr


def test_long_questions_with_too_few_short_neighbours_are_skipped(write):
    cards = [
        card | {"prompt": card["prompt"] + "\nmore" * 15 * (index < 3)} for index, card in enumerate(activities(2))
    ]
    printout = print_deck(write("set.yaml", card_set("activity", cards)), skip_bad=True)
    assert ([problem.rule for problem in printout.skipped], printout.printed) == (["too-long"], [1])


@pytest.mark.parametrize(("target", "lines"), [("csv", [4]), ("xlsx", [4]), ("png", [4, 5]), ("tts", [4, 5])])
def test_export_skips_what_its_target_cannot_take(write, run, run_json, target, lines):
    write("set.yaml", card_set("cranium", ["Eel", {"text": "Bad", "difficulty": 9}, "word " * 390]))
    assert "--skip-bad" in run("export", "--deck", "set.yaml", "--to", target, status=1).stderr
    assert [
        line for _, line, _ in places(run_json("export", "--deck", "set.yaml", "--to", target, "--skip-bad"))
    ] == lines

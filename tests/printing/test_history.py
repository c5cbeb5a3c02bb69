"""Ordinary sequences of prints, none of which may lose the record of a box."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

from cranium_cards import InputError, build_deck, print_deck, validate
from tests import pdfs
from tests.release.pinned import STORED
from tests.samples import activities, anniversary_deck, card_set, dark_deck, secrets

MANIFEST = "out/deck-manifest.json"


def reword(write, name="secrets.yaml", old="Secret 3", new="Secret 3!x"):
    write(name, Path(name).read_text().replace(old, new))


def recorded(path=MANIFEST):
    return {card["number"]: card["texts"] for card in json.loads(Path(path).read_text())["cards"]}


def folder():
    return {path.name: path.read_bytes() for path in Path("out").iterdir() if path.is_file()}


@pytest.fixture
def prints(run_json):
    return lambda deck="deck.yaml", *flags: run_json("history", "--deck", deck, *flags)["prints"]


def test_plain_prints_after_cutting_leave_the_first_one_to_add_to(write, run, prints):
    print_deck(dark_deck(write), paper="letter")
    cut = recorded()
    for number in (10, 11):
        write("secrets.yaml", card_set("cranium", secrets(number)))
        said = run("print", "--deck", "deck.yaml", "--card", "60x90mm").stdout
    assert "--since 2 prints only what has changed" in said
    assert [(each["number"], each["paper"], each["card"], len(each["printed"])) for each in prints()] == [
        (1, "letter", "poker", 18),
        (2, "a4", "60x90mm", 19),
        (3, "a4", "60x90mm", 20),
    ]
    assert recorded(prints()[0]["manifest"]) == cut
    assert print_deck("deck.yaml", since=1).printed == [19, 20]
    assert "2 cards (19-20) since 1" in run("history", "--deck", "deck.yaml").stdout


@pytest.mark.parametrize(("second", "game"), [("b", "dark"), ("b", "anniversary"), ("elsewhere/a", "dark")])
def test_two_decks_from_new_each_keep_their_prints(run, prints, second, game):
    run("new", "a")
    run("new", second, "--game", game)
    for name, paper in (("a", "a4"), (second, "letter"), (second, "a3")):
        print_deck(name, paper=paper)
    assert [(each["number"], each["paper"]) for each in prints("a")] == [(1, "a4")]
    assert [(each["number"], each["paper"]) for each in prints(second)] == [(1, "letter"), (2, "a3")]
    printout = print_deck("a/deck.yaml", since=1)
    assert (printout.printed, printout.warnings) == ([], ())


def test_the_manifest_of_another_deck_is_warned_of(write, run):
    for name in "ab":
        run("new", name)
        print_deck(name)
    assert "another deck, `B`" in run("print", "--deck", "a", "--since", MANIFEST).stderr
    print_deck(dark_deck(write))
    write("other/all.yaml", card_set("cranium", secrets(9, "Other")))
    write("other/deck.yaml", "kind: deck\ngame: dark\nsets: [all.yaml]")
    assert [warning.rule for warning in print_deck("other/deck.yaml", since=MANIFEST).warnings] == ["other-deck"]


def test_the_history_knows_a_deck_better_than_its_name_does(write, run):
    for name, seed in (("spring/quiz", 1), ("autumn/quiz", 2)):
        run("new", name)
        print_deck(name, seed=seed)
    assert [warning.rule for warning in print_deck("spring/quiz", since=MANIFEST).warnings] == ["other-deck"]
    reword(write, "spring/quiz/deck.yaml", "Quiz", "Renamed")
    assert [warning.rule for warning in print_deck("spring/quiz", since=1).warnings] == ["changed-look"]


def test_a_reprint_run_again_says_how_to_make_it_with_other_flags(write, run, run_json, prints):
    print_deck(dark_deck(write))
    reword(write)
    first = print_deck("deck.yaml", since=MANIFEST)
    for _ in range(2):
        said = run("print", "--deck", "deck.yaml", "--since", MANIFEST, "--paper", "letter").stdout
    assert [each["printed"] for each in prints()][1:] == [first.printed]
    flag = re.search("last reprint again, use (.*)", said)[1].split()
    again = run_json("print", "--deck", "deck.yaml", *flag, "--paper", "letter")
    assert (again["printed"], again["take_out"], again["paper"]) == (first.printed, first.take_out, "letter")


@pytest.mark.parametrize("how", [{"since": 1}, {"since": MANIFEST}, {"only": "2"}])
def test_a_reprint_is_made_as_that_print_was_unless_a_flag_says_otherwise(write, prints, how):
    print_deck(dark_deck(write, print={"paper": "a3"}), paper="letter", card="2.3x3.3in", layout="fold", ink="low")
    reword(write)
    print_deck("deck.yaml", **how)
    reword(write, old="Secret 4", new="Secret 44")
    print_deck("deck.yaml", layout="manual", **how)
    assert [(each["paper"], each["card"], each["layout"]) for each in prints()] == [
        ("letter", "58.42x83.82mm", layout) for layout in ("fold", "fold", "manual")
    ]
    assert sorted(pdfs.pages("out/deck-cards.pdf")[0].get_size()) == [612, 792]


def test_a_new_offset_in_the_deck_counts_for_a_reprint(write):
    print_deck(dark_deck(write), back_offset="1,1", bleed=2)
    dark_deck(write, craniums=10, print={"back_offset": "2,-0.5"})
    settings = json.loads(print_deck("deck.yaml", since=1).files["manifest"].read_text())["settings"]
    assert (settings["back_offset"], settings["bleed"]) == ("2,-0.5", "2mm")


@pytest.mark.parametrize("game", [dark_deck, anniversary_deck])
def test_a_trial_of_a_few_cards_records_just_those_and_the_rest_follow(write, game):
    print_deck(game(write, 9), out="whole")
    whole = recorded("whole/deck-manifest.json")
    print_deck("deck.yaml", only="3,7")
    assert recorded() == {number: whole[number] for number in (3, 7)}
    print_deck("deck.yaml", only="1")
    assert list(recorded()) == [1, 3, 7]
    rest = print_deck("deck.yaml", since=MANIFEST)
    assert (rest.printed, rest.take_out) == (sorted(whole.keys() - {1, 3, 7}), [])
    assert recorded() == whole


def test_a_trial_after_an_edit_starts_afresh(write):
    print_deck(dark_deck(write), only="1-3")
    print_deck(dark_deck(write, actions=12), only="4")
    assert list(recorded()) == [4]


def test_a_trial_is_not_taken_for_a_replacement_in_another_decks_box(write, run):
    run("new", "a")
    print_deck("a")
    print_deck(dark_deck(write), only="2")
    assert list(recorded()) == [2]


@pytest.mark.parametrize("flags", [{}, {"layout": "duplex"}, {"only": "2"}])
def test_a_reprint_of_fronts_keeps_every_answer_on_the_sheets(write, flags):
    print_deck(anniversary_deck(write), layout="fronts")
    reword(write, "activities.yaml", "Ar003x", "Ar003y")
    text = pdfs.all_text(print_deck("deck.yaml", since=1, **flags).files["reference"])
    assert len(set(re.findall(r"A[rbyg]00\d[xy]", text))) == 20
    assert "Ar003y" in text


def test_a_seed_for_a_pinned_deck_is_said_to_have_no_effect(write, run):
    print_deck(dark_deck(write))
    assert "--seed has no effect" in run("print", "--deck", "deck.yaml", "--since", 1, "--seed", 5).stderr
    dark_deck(write, printed=MANIFEST, seed=4)
    assert "--seed has no effect" in run("shuffle", "--deck", "deck.yaml", "--seed", 5).stderr
    assert validate("deck.yaml") == []


@pytest.mark.parametrize("name", ["deck-cards.pdf", "deck-pieces.pdf", "deck-manifest.json"])
def test_if_one_file_is_locked_none_is_replaced(write, monkeypatch, name):
    print_deck(anniversary_deck(write))
    before, replace = folder(), Path.replace

    def as_on_windows(source, target):
        if os.path.basename(target) == name:
            raise PermissionError(13, "Permission denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(InputError, match=f"{name}.*close it in other programs"):
        print_deck(anniversary_deck(write, 6, name="Renamed"))
    assert folder() == before


def test_manifests_that_the_release_left_outlast_every_print(run_json):
    shutil.copytree(STORED / "files", ".", dirs_exist_ok=True)
    os.mkdir("out")
    shutil.copy("dark/plain-manifest.json", "out/plain-manifest.json")
    shutil.copy("dark/edited-manifest.json", "out/plain-manifest.previous.json")
    left = sorted(folder().values())
    for seed in (1, 2, 3, None):
        others = run_json("history", "--deck", "dark/plain.yaml")["others"]
        assert sorted(Path(path).read_bytes() for path in others) == left
        print_deck("dark/plain.yaml", seed=seed)
    assert min(len(print_deck("dark/plain.yaml", since=path).printed) for path in others) == 0


def test_a_history_moves_with_its_deck_and_survives_a_damaged_file(write, run, prints):
    run("new", "here/a")
    for _ in range(2):
        print_deck("here/a", out="here/out")
    os.rename("here", "there")
    Path(prints("there/a", "--out", "there/out")[1]["manifest"]).write_text("{")
    print_deck("there/a", out="there/out", only="1")
    assert [each["number"] for each in prints("there/a", "--out", "there/out")] == [1, 3]


def test_a_number_that_no_print_has_is_an_error(write, run, prints):
    assert prints(dark_deck(write)) == []
    print_deck("deck.yaml")
    assert "no print 2 here; `history`" in run("print", "--deck", "deck.yaml", "--since", 2, status=1).stderr


def test_a_manifest_with_settings_that_make_no_sense_is_refused(write):
    print_deck(dark_deck(write))
    with pytest.raises(InputError, match="edited"):
        print_deck("deck.yaml", since=write("bad.json", Path(MANIFEST).read_text().replace('"poker"', '"huge"')))


def test_a_pinned_deck_is_dealt_and_drawn_at_the_recorded_size(write):
    tall = [card | {"prompt": card["prompt"] + "\nmore" * 6} for card in activities(3)]
    anniversary_deck(write)
    write("activities.yaml", card_set("activity", tall))
    print_deck("deck.yaml", card="70x150mm")
    write("deck.yaml", Path("deck.yaml").read_text() + f"printed: {MANIFEST}\n")
    assert validate("deck.yaml") == []
    answers = {card["number"]: card["activities"][0]["answer"] for card in build_deck("deck.yaml").piles["cards"]}
    assert answers == {number: texts[0][-6:] for number, texts in recorded().items()}


def test_answers_stay_on_the_sheets_through_reprints_with_backs(write):
    print_deck(anniversary_deck(write), layout="fronts")
    for number, answer in enumerate(("Ar003", "Ab001"), 1):
        reword(write, "activities.yaml", f"{answer}x", f"{answer}y")
        reference = print_deck("deck.yaml", since=number, layout="duplex").files["reference"]
        assert len(set(re.findall(r"A[rbyg]00\d[xy]", pdfs.all_text(reference)))) == 20


def test_a_box_made_later_holds_the_blanks_of_every_print(write):
    whole = print_deck(dark_deck(write), blanks=12, box=True, out="whole").files["box"]
    print_deck("deck.yaml", blanks=10)
    print_deck("deck.yaml", since=1, blanks=2)
    assert print_deck("deck.yaml", since=2, box=True).files["box"].read_bytes() == whole.read_bytes()


def test_the_decks_blanks_come_with_the_rest_after_a_trial(write):
    assert print_deck(dark_deck(write, print={"blanks": 9}), only="1").sheets == 1
    assert print_deck("deck.yaml", since=1).sheets == 4
    assert print_deck("deck.yaml", since=2).sheets == 0


def test_replacing_a_card_of_one_table_leaves_the_number_of_sets(write, prints):
    print_deck(dark_deck(write), sets=3)
    print_deck("deck.yaml", only="2", sets=1)
    reword(write)
    print_deck("deck.yaml", since=2)
    assert prints()[-1]["sets"] == 3


@pytest.mark.parametrize("how", [{"since": 1}, {"only": "2"}])
def test_scripts_are_told_of_cards_that_will_not_match_the_box(write, run_json, how):
    print_deck(dark_deck(write))
    dark_deck(write, look={"theme": "plain"})
    assert [warning.rule for warning in print_deck("deck.yaml", **how).warnings] == ["changed-look"]
    dark_deck(write)
    said = run_json("print", "--deck", "deck.yaml", "--only", "1-9", "--seed", "other")
    assert [warning["rule"] for warning in said["warnings"]] == ["other-card"]


def test_no_settings_are_made_up_for_an_older_manifest(write, run, prints):
    print_deck(dark_deck(write), layout="fold", out="old")
    manifest = json.loads(Path("old/deck-manifest.json").read_text())
    keys = ("kind", "format", "game", "look", "last_number", "cards", "unused")
    write(MANIFEST, json.dumps({key: manifest[key] for key in keys}))
    for _ in range(2):
        assert "give them again" in run("print", "--deck", "deck.yaml", "--since", MANIFEST).stdout
    assert prints() == []
    reword(write)
    print_deck("deck.yaml", since=MANIFEST, layout="fold")
    assert "give them again" not in run("print", "--deck", "deck.yaml", "--since", MANIFEST).stdout


def test_a_reprint_since_an_outdated_print_names_the_last_one(write, run):
    print_deck(dark_deck(write))
    reword(write)
    assert "If you have cut" not in run("print", "--deck", "deck.yaml", "--since", 1).stdout
    assert "If you have cut those, use --since 2" in run("print", "--deck", "deck.yaml", "--since", 1).stdout


def test_a_skipped_card_is_not_taken_out_without_a_word(write, run):
    print_deck(dark_deck(write))
    write("secrets.yaml", card_set("cranium", [*secrets(8), {"text": "Secret 8", "difficulty": 9}]))
    said = run("print", "--deck", "deck.yaml", "--since", 1, "--skip-bad").stdout
    assert "mend it and reprint" in said
    assert "This is print 2" in said
    assert print_deck(dark_deck(write), since=1).printed == []


def test_pdfs_of_an_earlier_print_are_named(write, run):
    assert "Left from" not in run("print", "--deck", anniversary_deck(write), "--box").stdout
    said = run("print", "--deck", dark_deck(write)).stdout
    assert re.findall(r"deck-(\w+)\.pdf", re.search("Left from.*", said)[0]) == ["pieces", "box"]


def test_an_export_says_that_it_keeps_the_pinned_size(write, run):
    print_deck(dark_deck(write, 1, 1), card="mini")
    dark_deck(write, 1, 1, printed=MANIFEST, print={"card": "tarot"})
    assert "`printed` names: card mini" in run("export", "--deck", "deck.yaml", "--to", "pdf").stdout


def test_a_moved_deck_replaces_a_lost_card_as_it_was_printed(run, run_json):
    run("new", "a")
    print_deck("a", paper="letter", layout="fold")
    os.rename("a", "b")
    assert "if it was moved" in run("print", "--deck", "b", "--since", 1, status=1).stderr
    said = run_json("print", "--deck", "b", "--only", "2")
    assert (said["paper"], said["layout"], said["warnings"]) == ("letter", "fold", [])

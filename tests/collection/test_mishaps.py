"""Slips in files and arguments, as `find`, `edit`, `diff` and `validate` meet them."""

import json
import shlex
from pathlib import Path

import pytest

from cranium_cards import InputError, diff_cards, edit_cards, find_cards, validate
from tests.samples import card_set

DECK = "kind: deck\ngame: dark\nsets: [sets, starter:party]\n"
PETS = card_set("cranium", [{"text": "Dog", "id": "1"}, {"text": "Cat", "id": "2"}])


def test_a_list_given_from_python_is_written_as_one(write):
    write("set.yaml", card_set("activity", [{"color": "red", "prompt": "Capital?", "answer": "Lima"}]))
    edit_cards("", "set.yaml", values={"choices": ["Quito, Ecuador", "Lima"], "tags": ("a", "b")}, write=True)
    (card,) = find_cards("", "set.yaml")
    assert (card["choices"], card["tags"]) == (["Quito, Ecuador", "Lima"], ["a", "b"])
    with pytest.raises(ValueError, match="takes one value"):
        edit_cards("", "set.yaml", values={"answer": ["Lima"]})


def test_an_edit_makes_no_wrong_card_of_a_mistyped_one(write, run):
    mistyped = "  - text:Fox\n  - Status: away\n"
    write("set.yaml", f"kind: cranium\ncards:\n  - text: Poker\n    tags: adult, party\n{mistyped}")
    assert "Left 2 mistyped cards alone" in run("edit", "", "set.yaml", "--add-tag", "new", "--write").stdout
    assert find_cards("Poker", "set.yaml")[0]["tags"] == ["adult", "party", "new"]
    assert Path("set.yaml").read_text().endswith(mistyped)


def test_accents_tell_tags_apart_in_an_edit(write):
    write("set.yaml", card_set("cranium", [{"text": "Dog", "tags": ["año", "Ano", "mum’s", "мои"]}]))
    edit_cards("", "set.yaml", add_tags=["мой"], remove_tags=["ano", "mum's"], write=True)
    assert find_cards("", "set.yaml")[0]["tags"] == ["año", "мои", "мой"]


def test_an_edit_says_what_it_would_spoil(write, run):
    write("set.yaml", PETS)
    assert "taken by line" in run("edit", "Dog", "set.yaml", "--set", "id=2", status=2).stderr
    assert "no picture at dog.png" in run("edit", "Dog", "set.yaml", "--set", "picture=dog.png").stdout
    assert "duplicates of 1 card" in run("edit", "Dog", "set.yaml", "--set", "text=cat").stdout
    assert "duplicates" not in run("edit", "Dog", "set.yaml", "--set", "text=Owl").stdout


@pytest.mark.parametrize("deck", ["game: drak\nsets: [set.yaml]", "game: dark\nsets: set.yaml"])
def test_a_mistyped_deck_is_not_an_empty_one(write, deck):
    write("set.yaml", PETS)
    with pytest.raises(InputError):
        find_cards("", write("deck.yaml", f"kind: deck\n{deck}\n"))
    assert len(find_cards("", ".")) == 2


@pytest.mark.parametrize(("arguments", "cure"), [(["set.yaml"], "after the query"), (["copies:5..1", "."], "1..5")])
def test_a_search_that_can_find_nothing_is_refused(arguments, cure):
    with pytest.raises(ValueError, match=cure):
        find_cards(*arguments)


def test_two_sets_that_use_the_same_ids_are_not_mixed_up(write):
    cities = card_set("cranium", [{"text": "Paris", "id": "1"}, {"text": "Rome", "id": "2"}])
    for name, content in {"old/a": PETS, "old/b": cities, "new/b": cities, "new/c": PETS}.items():
        write(f"{name}.yaml", content)
    assert diff_cards("old", "new")["unchanged"] == 4


def test_diff_names_what_differs_besides_the_cards(write):
    for folder, seed, language in (("old", 1, "en"), ("new", 2, "de")):
        write(f"{folder}/deck.yaml", f"{DECK}seed: {seed}\n")
        write(f"{folder}/sets/a.yaml", card_set("cranium", ["Dog"], language=language))
        write(f"{folder}/sets/b.yaml", card_set("cranium", ["Cat"], language="en"))
    assert diff_cards("old", "new")["notes"] == [
        "Besides the cards, new/deck.yaml differs in `seed`.",
        "Besides the cards, new/sets/a.yaml differs in `language`.",
    ]


@pytest.mark.parametrize(
    "ours",
    [
        "- text: Cat\n- id: q2\n  text: Owl\n",
        "# Ours\n- Cow\n- Status: away\n",
        "name: Birds\n kind: cranium\n cards:\n  - Emu\n",
        json.dumps({"name": "Ours", "kind": "deck", "game": "dark", "sets": ["lost.yaml"]}, indent=2),
    ],
)
def test_a_mistyped_file_of_ours_is_not_passed_over(write, ours):
    write("sets/a.yaml", PETS)
    write("sets/b.yaml", ours)
    assert "sets/b.yaml" in {problem.file for problem in validate("sets") if problem.severity == "error"}


def test_a_deck_names_what_it_leaves_out_of_a_folder_of_sets(write):
    write("sets/a.yaml", PETS)
    write("sets/b.yaml", "title: Birds\nwords: [Emu]\n")
    assert [problem.rule for problem in validate(write("deck.yaml", DECK))] == ["skipped-set"]


@pytest.mark.parametrize(
    "files",
    [
        {"all.yaml": '{{- include "all" . }}\n'},
        {"job.yaml": "apiVersion: v1\nkind: ActionSet\nlabels: {app: web,game: quiz}\n"},
        {"mkdocs.yml": "site_name: X\nplugins:\n  - social: {cards: true}\n"},
        {"steps.yml": "- &base\n  name: A\n- name: B\n  kind: action\n- text: C\n"},
        {"uk.yml": "привіт: світ\n"},
        {"node_modules/x/a.yml": "", "venv/pyvenv.cfg": "", "venv/lib/site-packages/a.yml": ""},
    ],
)
def test_templates_and_installed_programs_are_passed_over(write, files):
    for name, content in {"set.yaml": PETS, **files}.items():
        write(name, content)
    assert validate(".") == []


def test_a_set_kept_in_a_virtual_environment_is_found(write):
    write("sets/quiz/pyvenv.cfg", "")
    write("sets/quiz/pets.yaml", PETS)
    assert len(find_cards("id:yes", write("deck.yaml", "kind: deck\ngame: dark\nsets: [sets]\n"))) == 2


@pytest.mark.parametrize("name", ["quiz(1)", "Ann's", "$5 & more", "set"])
def test_the_advice_to_import_runs_as_printed(write, run, name):
    write("set.yaml", PETS)
    (problem,) = validate(write(f"{name}.csv", "Text\nOwl\nEmu\n"))
    advice = shlex.shlex(problem.message.partition("cranium-cards ")[2], posix=True, punctuation_chars=True)
    advice.whitespace_split = True
    assert "Wrote 2 cards" in run(*advice).stdout


def test_dedupe_says_why_the_twin_of_a_starter_card_stays(write, run):
    write("deck.yaml", DECK)
    write("sets/a.yaml", card_set("cranium", ["Fleeing from a goose", "Dog"]))
    said = run("dedupe", ".", "--strict", "--write", status=1).stdout
    assert "the other is a starter card" in said
    assert "--review" not in said


def test_a_deck_may_take_its_sets_from_the_top_of_a_repository(write):
    write("set.yaml", PETS)
    write("mkdocs.yml", "site_name: X\n")
    assert validate(write("decks/deck.yaml", DECK.replace("[sets", "[.."))) == []


def test_a_sound_card_is_edited_though_its_line_has_a_mistake(write):
    write("set.yaml", "kind: cranium\ncards: [Fox, {text: Cat, difficulty: 9}]\n")
    assert len(edit_cards("Fox", "set.yaml", add_tags=["wild"])) == 1


@pytest.mark.parametrize("paths", [("old", "new"), ("old/a.yaml", "copy.yaml"), ("old/deck.yaml", "new/deck.yaml")])
def test_diff_names_a_changed_key_though_a_set_was_added(write, paths):
    for name, language in (("old/a", "en"), ("new/a", "de"), ("copy", "de")):
        write(f"{name}.yaml", card_set("cranium", ["Dog"], language=language))
    write("new/b.yaml", card_set("cranium", ["Cat"]))
    for folder in ("old", "new"):
        write(f"{folder}/deck.yaml", "kind: deck\ngame: dark\nsets: [.]\n")
    (note,) = diff_cards(*paths)["notes"]
    assert note.endswith("differs in `language`.")


def test_a_tag_of_the_whole_set_is_named_in_any_quote_style(write, run):
    write("set.yaml", card_set("cranium", ["Dog"], tags=["mum’s"]))
    assert "which their whole set has" in run("edit", "", "set.yaml", "--remove-tag", "mum's").stdout


def test_a_card_with_an_unreadable_line_gets_no_second_key(write, run):
    before = "kind: cranium\ncards:\n  - text: Swan\n    tags: [birds, ours\n  - Duck\n"
    result = run("edit", "", write("set.yaml", before), "--add-tag", "pond", "--write")
    assert "Left 1 mistyped card alone" in result.output
    assert Path("set.yaml").read_text().startswith(before.removesuffix("  - Duck\n"))
    assert [each["text"] for each in find_cards("tag:pond", "set.yaml")] == ["Duck"]


def test_a_wrong_value_is_a_difference_too(write, run_json):
    old = write("old.yaml", card_set("cranium", [{"text": "Dog"}, {"text": "Cat", "copies": "many"}]))
    new = write("new.yaml", card_set("cranium", [{"text": "Dog", "difficulty": 9}, {"text": "Cat", "copies": "many"}]))
    (note,) = run_json("diff", old, new)["notes"]
    assert note.startswith("A wrong or unknown key differs on 1 card, such as that at new.yaml:")


@pytest.mark.parametrize("sign", "-!")
def test_another_sign_for_the_opposite_is_named(write, sign):
    with pytest.raises(ValueError, match=r"write \^tag:adult"):
        find_cards(f"dog {sign}tag:adult", write("set.yaml", PETS))

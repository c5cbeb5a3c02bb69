import os
import shutil
from pathlib import Path

import click
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cranium_cards import build_deck
from tests.samples import card_set, deck

INPUTS = Path(__file__).parent.parent / "inputs"
HEAD = "# ours\nkind: cranium\ncards:\n"


def groups(run_json, *arguments):
    return [
        (group["match"], [card["line"] for card in group["cards"]])
        for group in run_json("dedupe", *arguments)["groups"]
    ]


def test_exact_and_near_groups_and_what_write_keeps(run_json):
    lines = Path(shutil.copy(INPUTS / "duplicates.yaml", "set.yaml")).read_bytes().splitlines(keepends=True)
    assert groups(run_json, "set.yaml", "--write") == [("exact", [3, 4]), ("exact", [5, 6]), ("near", [13, 14])]
    assert Path("set.yaml").read_bytes() == b"".join(
        line for number, line in enumerate(lines, 1) if number not in (4, 5)
    )


def test_the_starter_decks_repeat_nothing(run_json):
    assert groups(run_json, INPUTS.parent.parent / "decks") == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("  - Café\n\n  # about\n  - café\n  -   Eel  \n", "  - Café\n\n  # about\n  -   Eel  \n"),
        ("- Café\n- Eel\n- café", "- Café\n- Eel"),
        (
            "  - text: C#\n    notes: a\n  -\n    text: c#\n    notes: a\n  # end\n",
            "  - text: C#\n    notes: a\n  # end\n",
        ),
        ("  - Eel\n  - >\n    eel\n\n  - Elk\n", "  - Eel\n\n  - Elk\n"),
        ("  - Eel\n  - {text: eel,\n     difficulty: 2}\n", "  - {text: eel,\n     difficulty: 2}\n"),
        ("  [Eel, eel, Elk, eel!]\n", "  [Eel, Elk]\n"),
    ],
)
def test_write_leaves_every_other_byte(write, run, encoding, line_end, before, after):
    def saved(cards):
        return (HEAD + cards).replace("\n", line_end).encode(encoding)

    run("dedupe", "--write", write("set.yaml", saved(before)))
    assert Path("set.yaml").read_bytes() == saved(after)


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("  - {text: Eel, notes: a}\n  - {text: eel, notes: b}\n", "`notes` would be lost"),
        ("  - {text: Eel, tags: [a]}\n  - {text: eel, tags: [b]}\n", "`tags` would be lost"),
        ("  - We are #1\n  - We are #2\n", "comment would be lost"),
        ("  - {text: Eel, nots: a}\n  - {text: eel, nots: b}\n", "has a mistake"),
        ("  - Eel\n  - text: eel\n    tags: [a, b\n  - Elk\n", "has a mistake"),
        ("  - Eel\n  - eel  # why\n", "comment would be lost"),
    ],
)
def test_write_loses_nothing(write, run, cards, reason):
    assert reason in run("dedupe", "--write", write("set.yaml", HEAD + cards)).stdout
    assert Path("set.yaml").read_text() == HEAD + cards


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("  - &a Eel\n  - *a\n  - Elk\n", "  - Eel\n  - Elk\n"),
        ("  - Eel\n  - &a eel\n  - {text: Elk, notes: *a}\n", "  - Eel\n  - {text: Elk, notes: eel}\n"),
    ],
)
def test_write_leaves_no_broken_anchor(write, run, before, after):
    run("dedupe", "--write", write("set.yaml", HEAD + before))
    assert Path("set.yaml").read_text() == HEAD + after
    run("validate", "set.yaml")


spellings = st.sampled_from(["Eel", "eel", "EEL!", "Ice-skating", "ice skating"])
extras = st.sampled_from(["", "", ", difficulty: 2", ", copies: 2", ", tags: [a]", ", notes: n"])
lines = st.builds("  - {{text: {}{}}}{}\n".format, spellings, extras, st.sampled_from(["", "", "  # why"]))


@given(st.lists(lines, min_size=1, max_size=5), st.lists(lines, min_size=1, max_size=5))
def test_every_deck_prints_the_same_after_write(write, run, first, second):
    def printed():
        piles = [build_deck(name).piles["cranium"] for name in ("both.yaml", "one.yaml")]
        return [[(card["id"], card["text"], card["tags"]) for card in pile] for pile in piles]

    write("a.yaml", HEAD + "".join(first))
    write("b.yaml", HEAD + "".join(second))
    write("one.yaml", deck("dark", ["b.yaml"]))
    write("both.yaml", deck("dark", ["a.yaml", "b.yaml"]))
    before = printed()
    run("dedupe", "--write", ".")
    assert printed() == before


def test_a_file_saved_during_a_review_is_left_alone(write, run, monkeypatch):
    def answer(*arguments, **options):
        write("set.yaml", HEAD + "  - Elk\n")
        return "1"

    monkeypatch.setattr(click, "prompt", answer)
    for flags in (["--review"], ["--review", "--write"]):
        write("set.yaml", card_set("cranium", ["Eel", "eel", "Walking the dog", "Walk a dog"]))
        assert "changed" in run("dedupe", "set.yaml", *flags).stdout
        assert Path("set.yaml").read_text() == HEAD + "  - Elk\n"


def test_write_leaves_a_line_that_needs_quotes_as_it_was_typed(write, run):
    run("dedupe", "--write", write("set.yaml", HEAD + "  - Eel\n  - eel\n  - Elk\n  - @home\n"))
    assert Path("set.yaml").read_text() == HEAD + "  - Eel\n  - Elk\n  - @home\n"


def test_it_works_on_a_set_with_other_problems(write, run):
    run("dedupe", "--write", write("set.yaml", HEAD + "  - {text: Elk, difficulty: 9}\n  - Eel\n  - eel\n"))
    assert Path("set.yaml").read_text().count("el\n") == 1


@pytest.mark.parametrize("paths", [["."], ["both.yaml"], ["sets/a.yaml", "sets/b.yaml"]])
def test_each_deck_keeps_a_copy_even_one_that_was_not_named(write, run, paths):
    for name in "ab":
        write(f"sets/{name}.yaml", card_set("cranium", ["Eel", f"Only in {name * 5}"]))
        write(f"{name}-deck.yaml", deck("dark", [f"sets/{name}.yaml"]))
    write("both.yaml", deck("dark", ["sets"]))
    assert "b-deck.yaml would be left without it" in run("dedupe", "--write", *paths).stdout
    Path("b-deck.yaml").unlink()
    run("dedupe", "--write", *paths)
    assert ["Eel" in Path(f"sets/{name}.yaml").read_text() for name in "ab"] == [True, False]


def test_an_interrupted_write_leaves_the_file_whole(write, run, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    run("dedupe", "--write", write("set.yaml", HEAD + "  - Eel\n  - eel\n"), status=1)
    assert [path.read_text() for path in Path().iterdir()] == [HEAD + "  - Eel\n  - eel\n"]


def test_review_remembers_what_is_distinct_and_removes_what_is_not(write, run, run_json):
    write(
        "set.yaml", card_set("cranium", ["Walking the dog", "Walk a dog", "Climbing a mountain", "Mountain climbing"])
    )
    assert len(groups(run_json, "set.yaml")) == 2
    run("dedupe", "--review", "set.yaml", input="d\ns\n")
    assert groups(run_json, ".") == [("near", [5, 6])]
    run("dedupe", "--review", "set.yaml", input="2\n")
    assert Path("set.yaml").read_text() == card_set("cranium", ["Walking the dog", "Walk a dog", "Mountain climbing"])


def test_a_file_that_cannot_be_read_is_an_error(write, run):
    assert "not found" in run("dedupe", "gone.yaml", status=1).stderr
    write("distinct-cards.json", "{")
    assert (
        "damaged" in run("dedupe", write("set.yaml", HEAD + "  - Walking the dog\n  - Walk a dog\n"), status=1).stderr
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('["Cat", "Dog", "cat", "cat!"]', '["Cat", "Dog"]'),
        ("[Cat,\n  Cat, # why\n  Dog]", "[Cat, # why\n  Dog]"),
        ("\n- Cat\n- >- # why\n  Cat\n", "\n- >- # why\n  Cat\n"),
        ("\n- Cat\n- |\n  Dog\n- Cat\n  # why\n", "\n- |\n  Dog\n- Cat\n  # why\n"),
    ],
)
def test_writing_strands_no_comment_or_comma(run, write, before, after):
    file = write("set.yaml", f"kind: cranium\ncards: {before}")
    run("dedupe", file, "--write")
    assert Path(file).read_text() == f"kind: cranium\ncards: {after}"


def test_a_broken_deck_nearby_does_not_turn_a_removal_into_a_failure(write, run_json):
    write("a.yaml", card_set("cranium", ["Eel", "Elk"]))
    write("b.yaml", card_set("cranium", ["Eel", "Ant"]))
    write("other.yaml", deck("dark", ["gone.yaml"]))
    report = run_json("dedupe", "a.yaml", "b.yaml", "--write")
    assert (report["removed"], report["problems"]) == ([{"file": "b.yaml", "line": 3}], [])


def test_an_unread_file_stops_write_and_says_so_before_a_review_removes_a_card(write, run):
    write("set.yaml", card_set("cranium", ["Eel", "eel", "Walking the dog", "Walk a dog"]))
    said = run("dedupe", "set.yaml", "gone.yaml", "--write", "--review", input="1\n", status=1).output
    assert said.index("No exact duplicate is removed") < said.index("Removed 1 card")
    assert Path("set.yaml").read_text() == card_set("cranium", ["Eel", "eel", "Walking the dog"])


@pytest.mark.parametrize(
    ("cards", "flags", "answers", "status"),
    [
        ("[Eel, Elk]", [], None, 0),
        ("[Eel, eel]", [], None, 1),
        ("[Eel, eel]", ["--write"], None, 0),
        ("[{text: Eel, notes: a}, {text: eel, notes: b}]", ["--write"], None, 1),
        ("[Giraffe, Girafe]", ["--write"], None, 1),
        ("[Giraffe, Girafe]", ["--review"], "s\n", 1),
        ("[Giraffe, Girafe]", ["--review"], "d\n", 0),
        ("[Giraffe, Girafe]", ["--review"], "1\n", 0),
        ("[Giraffe, Girafe, girafe]", ["--review"], "1\n", 1),  # the copy of the removed card is still near
    ],
)
def test_strict_fails_if_duplicates_remain_after_the_run(write, run, cards, flags, answers, status):
    name = write("set.yaml", f"{HEAD}  {cards}\n")
    run("dedupe", "--strict", *flags, name, input=answers, status=status)
    run("dedupe", "--strict", name, status=status)
    run("dedupe", name)


def test_strict_still_writes_one_json_document(write, run_json):
    assert len(run_json("dedupe", "--strict", write("set.yaml", f"{HEAD}  [Eel, eel]\n"), status=1)["groups"]) == 1


def test_a_good_card_is_not_removed_for_a_copy_that_will_not_print(write, run):
    cards = f"{HEAD}  - Moon\n  - {{text: Moon, dificulty: 3}}\n  - Giraffe\n  - {{text: Girafe, copies: x}}\n"
    said = run("dedupe", "--write", "--review", write("set.yaml", cards), input="2\n").stdout
    assert "set.yaml:6: the other has a mistake" in said
    assert Path("set.yaml").read_text() == cards


def test_one_name_in_two_folders_is_two_pictures(write, run):
    for folder in "ab":
        write(f"{folder}/set.yaml", card_set("cranium", [{"text": "Ana", "picture": "1.png"}, folder * 9]))
    assert "`picture` would be lost" in run("dedupe", ".", "--write").stdout
    assert all("Ana" in Path(f"{folder}/set.yaml").read_text() for folder in "ab")


@pytest.mark.parametrize(
    "mistyped",
    ["kind: deck\ngame: drak\nsets: [b.yaml]", "kind: deck\ngame: dark\nset: [b.yaml]", "kind: cranium\ncard: [Eel]"],
)
def test_a_file_whose_cards_are_not_known_counts_as_unread(write, run, mistyped):
    sets = [write(f"{name}.yaml", card_set("cranium", ["Eel", name * 9])) for name in "ab"]
    assert "other.yaml:" in run("dedupe", *sets, write("other.yaml", mistyped), "--write", status=1).stderr
    assert all("Eel" in Path(name).read_text() for name in sets)


@pytest.mark.parametrize("named", [{}, {"language": "en_GB"}])
def test_a_set_in_another_language_hides_no_duplicates(write, run_json, named):
    write("en.yaml", card_set("cranium", ["Walking the dog", "Walk a dog"], **named))
    write("de.yaml", card_set("cranium", ["Den Hund baden", "Hunde baden", "Der Mond"], language="de"))
    assert groups(run_json, ".") == groups(run_json, "de.yaml") + groups(run_json, "en.yaml")
    assert len(groups(run_json, ".")) == 2


def test_a_review_shows_what_goes_with_a_card(write, run):
    cards = [{"text": "Giraffe", "difficulty": 2}, {"text": "Girafe", "difficulty": 2, "tags": ["adult"]}]
    said = run("dedupe", "--review", write("set.yaml", card_set("cranium", cards)), input="s\n").stdout
    assert 'Girafe\n     Removing it also loses `tags` "adult".' in said
    assert "difficulty" not in said


def test_a_set_that_shows_no_language_is_read_in_that_of_the_others(write, run_json):
    write("a.yaml", card_set("cranium", ["Eis", "Ei", "Mais", "Mai"]))
    write("de.yaml", card_set("cranium", ["Mond"], language="de"))
    assert groups(run_json, ".") == []


def test_a_guess_from_a_few_articles_does_not_decide_for_another_set(write, run_json):
    write("a.yaml", card_set("cranium", ["Cherry", "Cherries"]))
    write("b.yaml", card_set("cranium", ["Der Mond", "Die Sonne", "Das Haus"]))
    assert groups(run_json, ".") == [("near", [3, 4])]

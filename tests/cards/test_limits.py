"""Exactly at a limit is accepted; past it there is one line that names it."""

import importlib

import pytest

from cranium_cards import InputError, limits
from cranium_cards.decks.texts import fixed_texts
from cranium_cards.games.registry import GAMES
from cranium_cards.yamlfile import parse

HEAD = "kind: cranium\ncards:\n"


@pytest.fixture(params=["built", "skimmed first"], autouse=True)
def either_path(request, monkeypatch):
    if request.param != "built":
        monkeypatch.setattr(importlib.import_module("cranium_cards.yamlfile.build"), "_SLOW_TO_BUILD", -1)


@pytest.fixture(autouse=True)
def own_texts_are_read_before_a_limit_is_lowered():
    fixed_texts(GAMES["dark"])


@pytest.fixture
def refusal(write, run):
    def refusal_of(text):
        [line] = run("validate", write("set.yaml", text), status=1).output.splitlines()
        assert line.endswith("[limit]")
        return line

    return refusal_of


def test_file_size(write, run, refusal, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 100)
    run("validate", write("set.yaml", f"{HEAD}  - a\n".ljust(100, "#")))
    assert "32 MB" in refusal(f"{HEAD}  - a\n".ljust(101, "#"))


@pytest.mark.parametrize(
    ("at_limit", "past_it"),
    [
        ("  - a\n  - b\n  - c\n", "  - a\n  - b\n  - c\n  - d\n"),
        ("  [a, {text: b}, c]", "  [a, {text: b}, c, d]"),
        ("  - {text: a, copies: 3}", "  - {text: a, copies: 4}"),
    ],
)
def test_cards(write, run, refusal, monkeypatch, at_limit, past_it):
    monkeypatch.setattr(limits, "CARDS", 3)
    run("validate", write("set.yaml", HEAD + at_limit))
    assert "200,000 cards" in refusal(HEAD + past_it)


def test_field(write, run, refusal):
    run("validate", write("set.yaml", f"{HEAD}  - text: a\n    notes: {'é' * 2000}\n"))
    assert "2,000 characters" in refusal(f"{HEAD}  - text: a\n    notes: {'é' * 2001}\n")


@pytest.mark.parametrize("text", ["[" * 21 + "]" * 21, HEAD + " " + "[" * 5000, "- " * 21 + "a"], ids=len)
def test_too_deep(refusal, text):
    assert "20 levels" in refusal(text)


def test_depth_counts_aliases_as_expanded():
    nested = "[" * 19 + "]" * 19
    assert parse(f"- &a {nested}\n- *a\n", "f").problems == ()
    with pytest.raises(InputError, match="20 levels"):
        parse(f"- &a {nested}\n- [*a]\n", "f")


def test_alias_bomb(refusal, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 10_000)
    levels = "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(15))
    assert "aliases" in refusal("a0: &a0 [x]\n" + levels)


def test_a_long_comment_is_not_a_field(write, run):
    padding = "x" * 2100
    name = write("set.yaml", f"{HEAD}  # {padding}\n  - a  # {padding}\n")
    assert "no problems" in run("validate", name).output


@pytest.mark.parametrize("arguments", [["validate", "."], ["shuffle", "--deck", "deck.yaml"]])
def test_cards_are_counted_across_files_before_any_is_parsed(write, run, monkeypatch, arguments):
    monkeypatch.setattr(limits, "CARDS", 3)
    write("deck.yaml", "kind: deck\ngame: dark\nsets: [a.yaml, b.yaml]\n")
    write("a.yaml", f"{HEAD}  # ours\n  - a\n  - text: b\n    tags:\n      - x\ntags:\n  - y\n")
    write("b.yaml", f"{HEAD}- c\n")
    run(*arguments)
    write("b.yaml", f"{HEAD}- c\n- d\n")
    assert run(*arguments, status=1).output.startswith("b.yaml:3:1: error: over the limit")

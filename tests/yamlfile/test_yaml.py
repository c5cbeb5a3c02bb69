"""Text survives as typed, and no input gives a traceback."""

from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from cranium_cards import build_deck, validate
from cranium_cards.cli import main
from cranium_cards.yamlfile import YamlText, parse

AS_TYPED = Path(__file__).parents[1] / "inputs" / "as-typed.yaml"
EXAMPLES = {
    "action.yaml": """\
kind: action                # the style; everyone sees it
name: Office party          # optional, as are language and tags
tags: [ours]                # apply to every card of the set
cards:
  - Like a sleepy tour guide
  - text: With shadow puppets
    no_speaking: true
""",
    "cranium.yaml": """\
kind: cranium               # the secret
cards:
  - Parallel parking
  - text: Losing a sock
    difficulty: 2
""",
    "activity.yaml": """\
kind: activity              # Anniversary
activity_types:             # optional: beyond the built-in ones
  - name: Name the Tune
    color: green            # optional: without it, any colour
    sees_answer: performer  # or other-team (the default), who then judges
    how: One player whistles the song on the answer side. The team names it.
cards:
  - color: green            # red, blue, yellow or green
    activity: Name the Tune
    all_play: true
    prompt: A lullaby       # public: the question or the hint
    answer: Frère Jacques   # secret: printed only on the answer side
  - color: red
    activity: Pick One
    prompt: Which planet has the shortest day?
    choices: [Mars, Jupiter, Venus]
    answer: Jupiter
""",
    "deck.yaml": """\
kind: deck
name: Office party          # optional
game: dark                  # or anniversary
seed: 2026                  # a number or a word
sets:                       # relative to this file
  - action.yaml
  - cran*.yaml
draw: {action: 1, cranium: 2}   # optional
tags: {without: [adult]}
rules: {cards_to_win: 5}
print: {paper: letter}
""",
}
PIECES = [*"&*!?-[]{}>|%@`'\"#:,\\\t\n é\0\ufeff", ": ", "- ", "\n  ", "&a ", "*a", "<<: ", "---\n", "[]", "{}", "0"]


def test_numbers_dates_and_flags_stay_text():
    typed = {line.removeprefix("  - ") for line in AS_TYPED.read_text(encoding="utf-8").splitlines()[2:]}
    assert {card["text"] for card in build_deck(AS_TYPED).piles["cranium"]} == typed


@pytest.mark.parametrize("text", ["?what", "-40", "--- x", "C# x", "a\\b", "~", "<<", ":)", "Why? Because", "a:b"])
def test_harmless_signs_need_no_quotes(write, text):
    name = write("set.yaml", f"kind: cranium\ncards:\n  - {text}  # a comment\n")
    assert validate(name) == []
    assert build_deck(name).piles["cranium"][0]["text"] == text


@pytest.mark.parametrize("name", ["action.yaml", "cranium.yaml", "activity.yaml", "deck.yaml"])
def test_commented_examples_have_no_warning(write, name):
    for other, text in EXAMPLES.items():
        write(other, text)
    assert validate(name) == []


def test_question_marks_in_brackets_survive():
    assert parse("{a: Who? Me?, b: [Why?, How?]}", "f").root == {"a": "Who? Me?", "b": ["Why?", "How?"]}


def test_own_keys_beat_merged_ones():
    document = parse("- &a {x: 1, y: 2}\n- <<: *a\n  y: 3\n", "f")
    assert (document.root[1], document.problems) == ({"x": "1", "y": "3"}, ())


def test_places_are_right_throughout_a_long_file():
    source = YamlText("f", "abcdefg\n" * 256)
    assert [source.place(at)[1:] for at in range(2049)] == [(at // 8 + 1, at % 8 + 1) for at in range(2049)]


@settings(max_examples=200)
@given(
    name=st.sampled_from(list(EXAMPLES)),
    edits=st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 12), st.sampled_from(PIECES)), max_size=5),
)
def test_mutated_files_never_give_a_traceback(write, name, edits):
    for other, text in EXAMPLES.items():
        write(other, text)
    text = "\n".join(line.partition("  #")[0].rstrip() for line in EXAMPLES[name].split("\n"))
    for position, length, piece in edits:
        at = position % (len(text) + 1)
        text = text[:at] + piece + text[at + length :]
    write(name, text.encode())
    for command in (["validate", name], ["shuffle", "--deck", name]):
        assert CliRunner().invoke(main, command, catch_exceptions=False).exit_code in (0, 1)

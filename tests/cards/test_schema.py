import copy
import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from cranium_cards import InputError, build_deck, validate
from cranium_cards.decks.kinds import FILE_KINDS, read_file, schema_bytes
from tests.samples import anniversary_deck

SCHEMAS = Path(__file__).parents[2] / "schemas"
COMMON = {"id": "a", "tags": ["t"], "difficulty": 2, "copies": 1, "notes": "n", "ignore": ["duplicate"]}
ACTIVITY = {"color": "red", "activity": "Hum", "all_play": True, "prompt": "P", "choices": ["A", "B"], "answer": "A"}
FILES = [
    {"kind": "action", "format": 1, "name": "N", "tags": ["t"], "cards": [{"text": "T", "no_speaking": True} | COMMON]},
    {
        "kind": "activity",
        "activity_types": [{"name": "Hum", "color": "red", "sees_answer": "performer", "how": "Hum it."}],
        "cards": [ACTIVITY],
    },
    {
        "kind": "deck",
        "game": "dark",
        "seed": 1,
        "sets": ["starter:party"],
        "draw": {"action": 9},
        "tags": {"without": ["t"]},
        "rules": {"cards_to_win": 2},
        "print": {"paper": "a4"},
    },
]


def paths(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, child in children:
        yield (*path, step)
        yield from paths(child, (*path, step))


@pytest.mark.parametrize("root", FILES, ids=lambda root: root["kind"])
@pytest.mark.parametrize("wrong", [[["x"]], {"x": {"y": "z"}}])
def test_a_wrong_type_anywhere_is_an_error(write, root, wrong):
    for *steps, last in paths(root):
        parent = changed = copy.deepcopy(root)
        for step in steps:
            parent = parent[step]
        parent[last] = wrong
        problems = validate(write("file.yaml", json.dumps(changed, indent=1)))
        assert "error" in {problem.severity for problem in problems}, (steps, last)


@pytest.mark.parametrize(
    ("card", "column", "rule", "cure"),
    [
        ("{text: a, difficulty: 9}", 27, "bad-value", "from 1 to 5"),
        ("{text: a, copies: 1.5}", 23, "bad-value", "whole number"),
        ("{text: a, no_speaking: maybe}", 28, "bad-value", "true or false"),
        ("{text: a, tags: b}", 21, "bad-value", "tags: [b]"),
        ("{text: a, silent: yes}", 15, "unknown-key", "`no_speaking`"),
        ("{difficulty: 2}", 5, "missing-key", "`text` is missing"),
        ("text:", 10, "bad-value", "fill it in"),
        ('" "', 5, "bad-value", "fill it in"),
    ],
)
def test_bad_card(write, card, column, rule, cure):
    [problem] = validate(write("set.yaml", f"kind: action\ncards:\n  - {card}\n"))
    assert (problem.line, problem.column, problem.rule) == (3, column, rule)
    assert cure in problem.message


@pytest.mark.parametrize(
    ("text", "rule", "cure"),
    [
        ("", "kind", "is empty"),
        ("- a\n", "kind", "`kind:`"),
        ("kind:\ncards: [a]\n", "kind", "is missing"),
        ("kind: actoin\n", "kind", "did you mean `action`"),
        ("kind: ａｃｔｉｏｎ\n", "kind", "did you mean `action`"),
        ("format: 2\nkind: new\n", "newer-format", "upgrade"),
    ],
)
def test_unknown_kind_of_file(write, text, rule, cure):
    [problem] = validate(write("set.yaml", text))
    assert (problem.line, problem.rule) == (1, rule)
    assert cure in problem.message


def test_a_die_whose_only_face_is_wrong_is_one_error(write):
    (problem,) = validate(anniversary_deck(write, rules={"die": ["pink"]}))
    assert (problem.line, problem.rule) == (4, "bad-value")


def test_flags_and_kinds_take_any_case_and_optional_keys_may_be_empty(write):
    name = write("set.yaml", "kind: ACTION\ntags:\ncards:\n  - {text: No, no_speaking: Yes, notes: }\n")
    [card] = build_deck(name).piles["action"]
    assert (card["text"], card["no_speaking"]) == ("No", True)


@pytest.mark.parametrize("kind", FILE_KINDS)
def test_the_files_in_schemas_are_made_from_the_table_of_fields(kind):
    assert (SCHEMAS / f"{kind}.schema.json").read_bytes() == schema_bytes(kind), (
        "run: python -m tests.cards.test_schema"
    )


@pytest.mark.parametrize("root", FILES, ids=lambda root: root["kind"])
@pytest.mark.parametrize("value", ["word", "RED", "Yes", True, 0, 3, 5000, [], ["red"], {}, {"other": 1}])
def test_an_editor_that_uses_the_schemas_accepts_just_what_we_do(write, root, value):
    editor = Draft7Validator(json.loads((SCHEMAS / f"{root['kind']}.schema.json").read_text()))
    for *steps, last in paths(root):
        parent = changed = copy.deepcopy(root)
        for step in steps:
            parent = parent[step]
        parent[last] = value
        try:
            _, problems = read_file(Path(write("file.yaml", json.dumps(changed))))
        except InputError as error:
            problems = error.problems
        assert editor.is_valid(changed) == (not problems), (steps, last)


if __name__ == "__main__":
    for name in FILE_KINDS:
        (SCHEMAS / f"{name}.schema.json").write_bytes(schema_bytes(name))

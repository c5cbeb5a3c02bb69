"""An edit changes what it names, and no other byte."""

import json
import os
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cranium_cards import InputError
from cranium_cards.yamlfile import load
from cranium_cards.yamlfile.editor import YamlEditor, replace_bytes
from tests.yamlfile.test_yaml import EXAMPLES, PIECES


def opened(content):
    Path("set.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return YamlEditor(Path("set.yaml"))


def edited(content, *edits):
    """An edit is a method's name, its steps as `cards.0.text`, and its other arguments."""
    editor = opened(content)
    for method, steps, *arguments in edits:
        getattr(editor, method)(tuple(int(step) if step.isdigit() else step for step in steps.split(".")), *arguments)
    return editor.edited()


# fmt: off
CASES = [
    # texts
    ("a:   x  # c\n", ("set", "a", "z"), "a:   z  # c\n"),
    ("a: 'x: 1'\n", ("set", "a", "it's"), "a: 'it''s'\n"),
    ("a: x\n", ("set", "a", "No: #1"), 'a: "No: #1"\n'),
    ("a: 007\n", ("set", "a", "007"), "a: 007\n"),
    ("a:  # c\nb: 1\n", ("set", "a", True), "a: true  # c\nb: 1\n"),
    ("a: |  # c\n   x\n\nb: 1\n", ("set", "a", "y\n\nz"), "a: |  # c\n   y\n\n   z\n\nb: 1\n"),
    ("a: >  # c\n  x\n", ("set", "a", "y\nz"), 'a: "y\\nz"  # c\n'),
    ("a: {b, c: }\n", ("set", "a", {"b": 1, "c": 2}), "a: {b: 1, c: 2 }\n"),
    # keys
    ("a: 1", ("set", "print.paper", "letter"), "a: 1\nprint:\n  paper: letter"),
    ("a:\n    - x\n", ("set", "b.c", 1), "a:\n    - x\nb:\n    c: 1\n"),
    ("a: 1\n# c\ncards: []\n", ("set", "name", "N", ["cards"]), "a: 1\nname: \"N\"\n# c\ncards: []\n"),
    ("a: {b: 1}\n", ("set", "a.c", [1, "x"]), "a: {b: 1, c: [1, x]}\n"),
    ("a:  # c\n  b: 1\nd: 2\n", ("remove", "a.b"), "a: {}  # c\nd: 2\n"),
    ("a: 1\n", ("remove", "b.c"), "a: 1\n"),
    ("cards:\n- a: 1\n  b: 2\n", ("remove", "cards.0.a"), "cards:\n- b: 2\n"),
    ("cards:\n- b: 2\n", ("set", "cards.0.a", 1, ["b"]), "cards:\n- a: 1\n  b: 2\n"),
    ("cards:\n- 5 o'clock  # c\n", ("set", "cards.0.id", "x"), "cards:\n- text: 5 o'clock  # c\n  id: x\n"),
    ("cards: [a, b]\n", ("set", "cards.0.id", "x"), "cards: [{text: a, id: x}, b]\n"),
    ("cards:\n- tags:\n  - a\n- b: 1\n", ("set", "cards.1.tags", ["c"]),
     "cards:\n- tags:\n  - a\n- b: 1\n  tags:\n  - c\n"),
    ("cards:\n- a: '1'  # c\n  b: 2\n", ("set", "cards.0", {"a": 1, "d": 3}), "cards:\n- a: '1'  # c\n  d: 3\n"),
    # items
    ("cards:\n  - a\n  # on b\n  - b\n", ("insert", "cards.1", "c"), "cards:\n  - a\n  - c\n  # on b\n  - b\n"),
    ("cards:\n  - a  # on a\n  # on b\n  - b\n", ("remove", "cards.0"), "cards:\n  # on b\n  - b\n"),
    ("cards:\n  - 'a'\n", ("insert", "cards.1", "b"), "cards:\n  - 'a'\n  - 'b'\n"),
    ("cards:\n  - { a: 1 }\n", ("insert", "cards.1", {"a": 2}), "cards:\n  - { a: 1 }\n  - { a: 2 }\n"),
    ("cards:\n-   a: 1\n", ("insert", "cards.0", {"a": 2, "b": 3}), "cards:\n-   a: 2\n    b: 3\n-   a: 1\n"),
    ("cards: []  # c\n", ("insert", "cards.0", "a"), "cards:  # c\n  - a\n"),
    ("cards:\n- a\n", ("remove", "cards.0"), "cards: []\n"),
    ("a: ['x', z]\n", ("set", "a", ["w", "x", "z", "v"]), "a: ['w', 'x', z, v]\n"),
    ("a: [\n  x,\n  z,  # on z\n]\n", ("insert", "a.2", "w"), "a: [\n  x,\n  z,  # on z\n  w,\n]\n"),
    # anchors
    ("a: &n x\nb: *n\n", ("set", "b", "z"), "a: x\nb: z\n"),
    ("a: &n x\nb: *n\nc: *n\n", ("set", "a", "z"), "a: z\nb: &n x\nc: *n\n"),
    ("a: &n [x]\nb: *n\n", ("insert", "b.1", "z"), "a: &n [x]\nb: [x, z]\n"),
    ("a: &n {k: x}\nb:\n  <<: *n\n", ("set", "b.k", "z"), "a: &n {k: x}\nb:\n  <<: *n\n  k: z\n"),
    ("a: &n {k: x}\nb:\n  <<: *n\n", ("remove", "a"), "b:\n  <<: {k: x}\n"),
    # mistakes
    ("cards:\n  - @a\n\t- b\n  - c\n", ("set", "cards.2", "d"), "cards:\n  - @a\n\t- b\n  - d\n"),
    ("cards:\n  - @a\n  - @b\n", ("set", "cards.0.id", "x"), 'cards:\n  - text: "@a"\n    id: x\n  - @b\n'),
    ("cards:\n  - *NSYNC\n", ("set", "cards.0", "NSYNC"), "cards:\n  - NSYNC\n"),
    ("a: 1\nb: 2\na: 3\n", ("remove", "a"), "b: 2\n"),
    ("a: x\x07\nb: [1, 2\nc: 3\n", ("set", "c", 4), "a: x\x07\nb: [1, 2\nc: 4\n"),
    ("a: 1\r\nb: 2\nc: 3\r", ("remove", "b"), "a: 1\r\nc: 3\r"),
]
# fmt: on


@pytest.mark.parametrize(("before", "edit", "after"), CASES)
def test_an_edit_gives_these_bytes(before, edit, after):
    assert edited(before, edit).decode() == after


@pytest.mark.parametrize(
    ("before", "edit", "why"),
    [
        ("a: &n {k: x}\nb:\n  <<: *n\n  j: z\n", ("remove", "b.k"), "3:3: error: `k` comes from this `<<`"),
        ("cards:\n- a\ncards:\n- b\n", ("remove", "cards.1"), "appears twice"),
        ("cards:\n- a: 1\n  b: [1, 2\n  c: 3\n- d\n", ("remove", "cards.0"), "3:1: error: this line can't be read"),
        ("cards: [a]\n", ("set", "cards.1", "b"), "no place for `cards`, item 2"),
        ("print: a4\n", ("set", "print.paper", "a4"), "no place for `print`, `paper`"),
        ("a: 1\n", ("set", "a", "x" * 2001), "over the limit"),
        ("a: 1\n", ("remove", "a"), "more of the file than was asked"),
        ("- a\n", ("set", "a", 1), "no keys"),
    ],
)
def test_what_cannot_be_done_is_refused(before, edit, why):
    with pytest.raises(InputError, match=why):
        edited(before, edit)


def test_steps_count_in_the_file_as_it_was_read():
    edits = [("remove", "a.0"), ("insert", "a.0", "p"), ("insert", "a.0", "q"), ("set", "a.1", "r")]
    assert edited("a: [x, z]\n", *edits) == b"a: [p, q, r]\n"


def test_a_letter_that_the_encoding_lacks_is_escaped():
    before = "a: Crème brûlée\nb: x\n".encode("cp1252")
    assert edited(before, ("set", "b", "é Ł 🎈")) == before.replace(b"x", b'"\xe9 \\u0141 \\U0001f388"')


def test_a_file_that_changed_meanwhile_is_not_overwritten():
    editor = opened("a: 1\n")
    editor.set(("a",), 2)
    editor.path.write_bytes(b"a: 3\n")
    with pytest.raises(InputError, match="changed since it was read"):
        editor.save()
    assert editor.path.read_bytes() == b"a: 3\n"


def test_a_save_can_be_undone():
    editor = opened("a: 1\n")
    editor.set(("a",), 2)
    saved = editor.save()
    assert editor.path.read_bytes() == saved == b"a: 2\n"
    replace_bytes(editor.path, saved, editor.original)
    assert editor.path.read_bytes() == b"a: 1\n"


def test_a_failed_save_leaves_the_file_whole(monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    editor = opened("a: 1\n")
    editor.set(("a",), 2)
    with pytest.raises(InputError, match="No space"):
        editor.save()
    assert [path.read_bytes() for path in Path().iterdir()] == [b"a: 1\n"]


AWKWARD = [
    "Eel",
    "Big cat",
    "No",
    "007",
    "a: b",
    "# 1",
    "it's",
    '"x"',
    "a, b",
    "[x]",
    "*a",
    "é",
    "猫",
    "🎈",
    "a\nb",
    "\\t",
    "",
]
texts = st.sampled_from(AWKWARD)
keys = st.sampled_from(["text", "tags", "notes", "id"])
values = st.recursive(
    texts, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3), max_leaves=5
)
sets = st.fixed_dictionaries({"kind": st.just("cranium"), "cards": st.lists(values, max_size=4), "name": values})
HANDWRITTEN = [
    "# top\nkind: cranium  # k\ncards:  # c\n\n  # a\n  - Eel  # e\n  -\n    text: |  # t\n      Big\n      cat\n"
    "\n    # n\n    notes: 'x'\n      # deep\n  - >-\n    folded\n    text\n"
    "  - - a\n    - b\n  - two\n    lines\n  -\n# end\n",
    "---\ncards: [ Eel,  # e\n  {text: a, tags: [b,c,]},\n  # own\n  Elk , [a: b], {id}  # last\n"
    "  ]\nname:\n  a\n...\n",
    "name: &n Eel\ntags: &t\n- a\n- *n\ncards:\n- &c\n  text: *n\n  tags: *t\n- *c\n- &s Elk\n"
    "- {text: *s, id: &i [*n]}\n"
    "- notes: &m\n    id: *i\n- *m\n",
]


@st.composite
def files(draw):
    """A set's text, as programs and people write it."""
    content = draw(sets)
    content["cards"] += draw(st.lists(st.sampled_from([content["name"]]), max_size=2))  # dumped as aliases
    dumped = yaml.safe_dump(
        content,
        default_flow_style=draw(st.sampled_from([False, None, True])),
        default_style=draw(st.sampled_from([None, '"', "'"])),
        indent=draw(st.sampled_from([2, 4])),
        width=draw(st.sampled_from([20, 80])),
        allow_unicode=True,
        sort_keys=False,
    )
    as_json = json.dumps(content, ensure_ascii=False, indent=draw(st.sampled_from([None, 2])))
    return draw(st.sampled_from([dumped, dumped, as_json, *HANDWRITTEN]))


def edit_somehow(draw, editor, value, steps=()):
    """Makes random edits below `steps`, and returns what they should make of `value`."""
    is_list = isinstance(value, list)
    result = []
    for step in range(len(value) + 1) if is_list else dict.fromkeys([*value, draw(keys)]):
        is_there = step < len(value) if is_list else step in value
        action = draw(st.sampled_from(["keep", "enter", "enter", "enter", "set", "remove", "add"]))
        if action == "add" and (is_list or not is_there):
            result.append((step, draw(values)))
            (editor.insert if is_list else editor.set)((*steps, step), result[-1][1])
        if not is_there:
            continue
        item = value[step]
        if action == "remove" and (steps or step != "cards"):
            editor.remove((*steps, step))
            continue
        if action == "set":
            item = draw(values)
            editor.set((*steps, step), item)
        if action in ("enter", "set") and not isinstance(item, str):
            item = edit_somehow(draw, editor, item, (*steps, step))
        elif action == "enter" and steps == ("cards",) and is_list and item:
            item = {"text": item, "id": draw(texts)}
            editor.set((*steps, step, "id"), item["id"])
        result.append((step, item))
    return [item for _, item in result] if is_list else dict(result)


@settings(max_examples=200)
@given(files(), st.data())
def test_any_edits_mean_what_was_asked_to_another_reader_too(text, data):
    editor = opened(text)
    wanted = edit_somehow(data.draw, editor, stripped(yaml.load(text, yaml.CBaseLoader)))
    saved = editor.save()
    assert load(editor.path).root == wanted
    assert [problem for problem in load(editor.path).problems if problem.severity == "error"] == []
    assert stripped(yaml.load(saved, yaml.CBaseLoader)) == wanted
    if text.startswith("{") and is_json(text):
        assert json.loads(saved) == wanted


@settings(max_examples=200)
@given(st.sampled_from([*HANDWRITTEN, *EXAMPLES.values()]), st.data())
def test_in_a_damaged_file_edits_are_right_or_refused(text, data):
    for at, piece in data.draw(st.lists(st.tuples(st.integers(0, len(text)), st.sampled_from(PIECES)), max_size=3)):
        text = text[:at] + piece + text[at + 1 :]
    with suppress(InputError):
        editor = opened(text)
        wanted = edit_somehow(data.draw, editor, editor.document.root)
        editor.save()
        assert load(editor.path).root == wanted


def stripped(value):
    if isinstance(value, dict):
        return {key: stripped(item) for key, item in value.items()}
    return value.strip() if isinstance(value, str) else [stripped(item) for item in value]


def is_json(text):
    try:
        return bool(json.loads(text))
    except ValueError:
        return False


CARD_LINES = [
    ["  - Café"],
    ["  -   'Eel'   # why"],
    ['  - {text: "a",tags: [ b ]}'],
    ["  - text: |", "      Elk", "    tags:", "    - x  # why"],
]
SAVED_AS = [("utf-8", ""), ("utf-8", "\ufeff"), ("cp1252", ""), ("utf-16-le", "\ufeff"), ("utf-16-be", "\ufeff")]


@settings(max_examples=80)
@given(st.lists(st.sampled_from([*CARD_LINES, ["  - @home"]]), min_size=2, max_size=5), st.data())
def test_every_byte_outside_the_edited_card_stays(cards, data):
    def typed(lines):
        return "".join(line + data.draw(st.sampled_from(["\r\n", "\n"])) for line in lines)

    encoding, mark = data.draw(st.sampled_from(SAVED_AS))
    parts = [mark + typed(["kind: cranium  # ours", "cards:"])]
    for card in cards:
        parts += [typed(data.draw(st.sampled_from([[], [""], ["  # about"]]))), typed(card)]
    parts.append(data.draw(st.sampled_from(["", "# end", "name: x\r"])))
    index = data.draw(st.integers(0, len(cards) - 1))
    above, below = "".join(parts[: 2 * index + 2]), "".join(parts[2 * index + 3 :])
    before = "".join(parts).encode(encoding)

    assert edited(before, ("remove", f"cards.{index}")) == (above + below).encode(encoding)
    for edit in [("set", f"cards.{index}", data.draw(values)), ("set", f"cards.{index}.notes", data.draw(values))]:
        after = edited(before, edit).decode(encoding)
        assert after.startswith(above)
        assert after.endswith(below)
    longer = opened(edited(before, ("insert", f"cards.{index}", data.draw(values))))
    longer.remove(("cards", index))
    assert longer.edited() == before

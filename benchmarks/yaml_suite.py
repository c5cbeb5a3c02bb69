"""Runs the loader over the yaml-test-suite, and groups each difference by its cause.

Usage: python benchmarks/yaml_suite.py SUITE.jsonl

Each line of the file is one case, with its `id`, `yaml`, `events` and `error`.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from cranium_cards.problems import InputError
from cranium_cards.yamlfile import parse
from cranium_cards.yamlfile.build import Parser

SAME = "as the suite expects"
_NODE = re.compile(r"(\S+)(?: \{\}| \[\])?(?: &(\S+))?(?: <[^>]*>)?(?: (.)(.*))?")
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "\\": "\\"}


def expected(event: str, events: Iterator[str], anchors: dict[str, Any]) -> Any:
    """The value that starts at `event`. Mappings are lists of pairs, as a key may be a list."""
    node = _NODE.fullmatch(event)
    assert node, event
    kind, anchor, _, text = node.groups()
    value: Any
    if kind == "=ALI":
        return anchors.get(text)
    if kind == "=VAL":
        value = re.sub(r"\\(.)", lambda escape: _ESCAPES[escape[1]], text).strip()
    else:
        children = [expected(child, events, anchors) for child in iter(events.__next__, "-" + kind[1:])]
        value = children if kind == "+SEQ" else tuple(zip(children[::2], children[1::2], strict=True))
    anchors[anchor] = value
    return value


def as_pairs(value: Any) -> Any:
    if isinstance(value, dict):
        return tuple((key, as_pairs(child)) for key, child in value.items())
    return list(map(as_pairs, value)) if isinstance(value, list) else value


def has_collection_key(value: Any) -> bool:
    if isinstance(value, tuple):
        return any(not isinstance(key, str) or has_collection_key(child) for key, child in value)
    return isinstance(value, list) and any(map(has_collection_key, value))


def parser_accepts(text: str) -> bool:
    try:
        list(yaml.parse(text, Parser))
    except yaml.YAMLError:
        return False
    return True


def outcome(case: dict[str, Any]) -> str:
    try:
        document = parse(case["yaml"], case["id"])
        root, problems = document.root, list(document.problems)
    except InputError as error:
        root, problems = None, list(error.problems)
    errors = [problem.rule for problem in problems if problem.severity == "error"]
    if case["error"]:
        return SAME if errors else "invalid, but libyaml accepts it"
    if errors:
        return f"refused on purpose: {errors[0]}" if parser_accepts(case["yaml"]) else "valid, but libyaml refuses it"
    events = iter(case["events"].splitlines())
    roots = [expected(next(events), events, {}) for event in events if event.startswith("+DOC")]
    wanted = next((value for value in roots if value != ""), "")
    if as_pairs(root) == wanted:
        return SAME
    return "a list or mapping as a key is kept as text" if has_collection_key(wanted) else "read as another value"


def main(path: str) -> None:
    groups = defaultdict(list)
    for line in Path(path).read_bytes().splitlines():
        case = json.loads(line)
        groups[outcome(case)].append(case["id"])
    print(f"{SAME}: {len(groups.pop(SAME, []))}")
    for cause, ids in sorted(groups.items()):
        print(f"{cause} ({len(ids)}): {' '.join(ids)}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])

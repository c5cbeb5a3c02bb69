"""Right-to-left text: Unicode's bidirectional algorithm, one line at a time."""

import re
import unicodedata
from typing import Any, TypeVar

T = TypeVar("T")

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_STRONG = {"L": "L", "R": "R", "AL": "R", "EN": "R", "AN": "R"}
_ORDINARY = ("L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON")


def is_right_to_left(text: str) -> bool:
    """Goes by the first letter, unless most words run the other way, as after a Latin brand name."""
    if text.isascii() or not _RIGHT_TO_LEFT.search(text):
        return False
    firsts = (
        next((kind for c in word if (kind := unicodedata.bidirectional(c)) in ("L", "R", "AL")), "")
        for word in text.split()
    )
    leftward = [kind != "L" for kind in firsts if kind]
    return bool(leftward) and (leftward[0] or 2 * sum(leftward) > len(leftward))


def levels_of(text: str, right_to_left: bool) -> list[int]:
    """Each character's embedding level; odd ones run right to left."""
    if not right_to_left and not _RIGHT_TO_LEFT.search(text):
        return [0] * len(text)
    from bidi import algorithm

    storage = algorithm.get_empty_storage()
    storage.update(base_level=int(right_to_left), base_dir="R" if right_to_left else "L")
    # The library drops or refuses invisible controls. As marks they keep their place and change nothing.
    usable = "".join(c if unicodedata.bidirectional(c) in _ORDINARY else "\u0300" for c in text)
    algorithm.get_embedding_levels(usable, storage)
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    _pair_brackets(storage["chars"], storage["base_dir"])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [character["level"] for character in storage["chars"]]


def _pair_brackets(characters: list[dict[str, Any]], base: str) -> None:
    """Rule N0, which the library lacks: two brackets of a pair take the same direction."""
    opened: list[int] = []
    for end, character in enumerate(characters):
        if character["ch"] in _CLOSERS:
            opened.append(end)
        elif opened and character["ch"] == _CLOSERS[characters[opened[-1]]["ch"]]:
            start = opened.pop()
            strong = [_STRONG.get(each["type"]) for each in characters[:end]]
            inside = set(strong[start:]) - {None}
            before = next(filter(None, reversed(strong[:start])), base)
            if inside:
                characters[start]["type"] = character["type"] = base if base in inside else before


def visual_order(runs: list[tuple[int, T]]) -> list[T]:
    """Rule L2, on runs with their levels."""
    for level in range(max((level for level, _ in runs), default=0), 0, -1):
        turned: list[tuple[int, T]] = []
        start = 0  # of the stretch at this level or above
        for run in runs:
            if run[0] >= level:
                turned.insert(start, run)
            else:
                turned.append(run)
                start = len(turned)
        runs = turned
    return [run for _, run in runs]

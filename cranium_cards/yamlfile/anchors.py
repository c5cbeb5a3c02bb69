"""Keeps aliases meaning what they did, when the value that they refer to is changed or removed."""

import re
from bisect import bisect_right
from typing import Any

from cranium_cards.yamlfile.outline import Node, Outline
from cranium_cards.yamlfile.spelling import Speller
from cranium_cards.yamlfile.splices import Splice


def anchor_splices(outline: Outline, speller: Speller, splices: list[Splice], changed: set[Node]) -> list[Splice]:
    """The old value and its anchor move to the first alias that stays. An anchor that loses its use goes."""
    cuts = sorted(splice for splice in splices if splice.end > splice.start)

    def stays(node: Node) -> bool:
        index = bisect_right(cuts, node.start, key=lambda cut: cut.start)
        return index == 0 or cuts[index - 1].end <= node.start

    more = []
    for anchor in outline.anchors:
        node, aliases = anchor.node, list(filter(stays, anchor.aliases))
        must_move = bool(aliases) and (node in changed or not stays(node))
        if must_move:
            label = f"&{anchor.name} " if len(aliases) > 1 else ""
            written = speller.inline(_value(outline, node), None, in_brackets=True)
            more.append(Splice(aliases[0].start, aliases[0].end, label + written))
        is_unused = bool(anchor.aliases) and not aliases and node.kind == "text"
        if stays(node) and (must_move or is_unused):
            typed = re.compile(f"&{anchor.name} *").search(outline.text, node.start)
            assert typed
            more.append(Splice(*typed.span()))
    return more


def _value(outline: Outline, node: Node) -> Any:
    node = outline.targets.get(node, node)
    if node.kind == "mapping":
        return {member.name: _value(outline, member.value) for member in node.members}
    if node.kind == "list":
        return [_value(outline, member.value) for member in node.members]
    return node.text

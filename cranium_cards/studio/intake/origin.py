"""A set's first two comments name the file that it was made from, and say how the user had that read."""

import json
import re
from pathlib import Path

import msgspec
from msgspec import structs

from cranium_cards.cards.editing import document_of
from cranium_cards.cards.sets import CardSet
from cranium_cards.studio.desk import Desk, file_stem
from cranium_cards.studio.intake.asking import Settled, Wish

_DOWNLOAD_NUMBER = re.compile(r" ?\(\d{1,2}\)(?=\.\w+$)")  # a browser saves a file again as `quiz (1).csv`
_HEADER = re.compile(r"# Imported from (?P<name>.*)\n(?:# Read as (?P<choices>\{.*\})\n)?")


def made_from(name: str, desk: Desk) -> list[CardSet]:
    """The likeliest comes first."""
    found = []
    for each in _names(name) if name else ():
        found += [own for own in desk.own_sets if (top := _header_of(own)) and top["name"] == each]
        found += [own for own in desk.own_sets if file_stem(own.path.stem, "") == file_stem(Path(each).stem, "?")]
    return list({each.path: each for each in found}.values())


def choices_for(name: str, card_set: CardSet) -> Settled:
    """None are kept for another file, nor in a comment that somebody has spoilt."""
    top = _header_of(card_set)
    try:
        return msgspec.json.decode((top and top["name"] in _names(name) and top["choices"]) or "{}", type=Settled)
    except msgspec.DecodeError:
        return Settled()


def header(name: str, wish: Wish) -> bytes:
    # The next file may be saved in another alphabet, and deserves its own warnings.
    lasting = structs.replace(wish.settled, encoding=None, ignore=())
    lines = [f"# Imported from {name}\n"] if name else []
    if name and lasting != Settled() and not _is_copy_of_cells(wish):
        lines.append(f"# Read as {json.dumps(msgspec.to_builtins(lasting))}\n")  # in ASCII, so it stays one line
    return "".join(lines).encode()


def with_header(data: bytes, card_set: CardSet, wish: Wish) -> bytes:
    """Of an updated set. Only the file that it was made from changes what it remembers."""
    top = _header_of(card_set)
    if not top or top["name"] not in _names(wish.dropped.file_name) or _is_copy_of_cells(wish):
        return data
    line_end = b"\r\n" if data.partition(b"\n")[0].endswith(b"\r") else b"\n"
    old, new = (each.replace(b"\n", line_end) for each in (top[0].encode(), header(top["name"], wish)))
    return data.replace(old, new, 1)


def _is_copy_of_cells(wish: Wish) -> bool:
    """A workbook that is mended in the page has no sheets any more."""
    return not wish.dropped.ticket and wish.dropped.file_name.lower().endswith((".xlsx", ".ods"))


def _names(name: str) -> list[str]:
    return [name, _DOWNLOAD_NUMBER.sub("", name)]


def _header_of(card_set: CardSet) -> re.Match[str] | None:
    return _HEADER.match(document_of(card_set).source.text)

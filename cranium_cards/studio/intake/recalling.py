"""A set's first two comments name the file that it was made from, and say how the user had that read."""

import json
import re
from dataclasses import replace
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from cranium_cards.cards.card import digest
from cranium_cards.cards.editing import document_of
from cranium_cards.cards.sets import CardSet
from cranium_cards.problems import InputError
from cranium_cards.studio.desk import Desk, file_stem
from cranium_cards.studio.intake import reading
from cranium_cards.studio.intake.asking import Settled, Wish
from cranium_cards.tables.sources import Source

_DOWNLOAD_NUMBER = re.compile(r" ?\(\d{1,2}\)(?=\.\w+$)")  # a browser saves a file again as `quiz (1).csv`
_HEADER = re.compile(r"# Imported from (?P<name>.*)\n(?:# Read as (?P<memory>\{.*\})\n)?")


class _Memory(Struct, omit_defaults=True):
    choices: Settled
    headings: str = ""  # their digest, if a column is known only by its number


class Recalled(Struct):
    target: str
    settled: Settled
    has_other_columns: bool  # so what was chosen for them no longer holds


def made_from(name: str, desk: Desk) -> list[CardSet]:
    """The likeliest comes first."""
    found = []
    for each in _names(name):
        found += [own for own in desk.own_sets if (top := _header_of(own)) and top["name"] == each]
        found += [own for own in desk.own_sets if file_stem(own.path.stem, "") == file_stem(Path(each).stem, "?")]
    return found


def header(name: str, settled: Settled, source: Source) -> bytes:
    # The next file may be saved in another alphabet, and deserves its own warnings.
    lasting = structs.replace(settled, encoding=None, ignore=())
    lines = [f"# Imported from {name}\n"] if name else []
    if name and lasting != Settled():
        memory = _Memory(lasting, _headings(source, lasting))
        lines.append(f"# Read as {json.dumps(msgspec.to_builtins(memory))}\n")  # in ASCII, so it stays one line
    return "".join(lines).encode()


def with_header(data: bytes, card_set: CardSet, wish: Wish, source: Source) -> bytes:
    """Of an updated set. Only the file that it was made from changes what it remembers."""
    top = _header_of(card_set)
    if not (top and top["name"] in _names(wish.dropped.file_name) and data.startswith(top[0].encode())):
        return data
    return header(top["name"], wish.settled, source) + data.removeprefix(top[0].encode())


def recalled(desk: Desk, wish: Wish) -> Recalled | None:
    """For the set that the user chose to update, or else the likeliest."""
    name = wish.dropped.file_name
    card_set = next((each for each in made_from(name, desk) if wish.target in (None, each.origin.file)), None)
    if not (card_set and (top := _header_of(card_set)) and top["memory"] and top["name"] in _names(name)):
        return None
    try:
        memory = msgspec.json.decode(top["memory"], type=_Memory)
        source = reading.read(wish.dropped, memory.choices, desk.folder)
    except (msgspec.DecodeError, InputError):
        return None
    has_moved = memory.headings != _headings(source, memory.choices)
    settled = structs.replace(memory.choices, columns={}) if has_moved else memory.choices
    return Recalled(card_set.origin.file, settled, has_moved)


def _names(name: str) -> list[str]:
    return [name, _DOWNLOAD_NUMBER.sub("", name)]


def _header_of(card_set: CardSet) -> re.Match[str] | None:
    return _HEADER.match(document_of(card_set).source.text)


def _headings(source: Source, settled: Settled) -> str:
    if not any(map(str.isdecimal, settled.columns)):
        return ""
    layouts = reading.laid_out(source, replace(settled.request(), columns={}))
    return digest(*(column.heading for layout in layouts for column in layout.columns))[:12]

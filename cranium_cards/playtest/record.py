"""The record of real games: a line of JSON for each attempt, only ever added to."""

import json
import os
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from cranium_cards.files import read_bytes, shown, writing
from cranium_cards.problems import InputError, Place, Problem, Rule

BAD_RECORD = Rule("bad-record", "warning", "A line of the record of games is damaged, and is left out.")
NEWER_RECORD = Rule("newer-record", "error", "The record of games was made by a newer cranium-cards.")

FORMAT = 1
UNDO = "undo"  # takes back its game's entries from that move on
END = "end"

_OUTCOMES = ("success", "failure", "skip", UNDO, END)


class Recorded(NamedTuple):
    game: str
    move: int
    outcome: str
    cards: dict[str, str]  # texts by id
    all_play: bool = False


def append_results(path: Path, entries: Iterable[Recorded]) -> None:
    head = {"format": FORMAT, "date": date.today().isoformat()}
    lines = "".join(json.dumps(head | entry._asdict(), ensure_ascii=False) + "\n" for entry in entries)
    if not lines:
        return
    with writing(path), path.open("a+b") as stream:
        stream.seek(max(stream.seek(0, os.SEEK_END) - 1, 0))
        is_cut_short = stream.read(1) not in (b"", b"\n")  # then the damage must stay on a line of its own
        stream.write(b"\n" * is_cut_short + lines.encode())
        stream.flush()
        os.fsync(stream.fileno())


def read_results(path: Path) -> tuple[list[Recorded], list[Problem]]:
    """The entries that stand, without those that were taken back."""
    games: dict[str, list[Recorded]] = {}
    file, problems = shown(path), []
    for number, line in enumerate(read_bytes(path).splitlines(), start=1):
        place = Place(file, number)
        try:
            entry = _entry(json.loads(line), place) if line.strip() else None
        except (KeyError, TypeError, ValueError, RecursionError):
            problems.append(BAD_RECORD.at(place, "this line is damaged, so it is left out; you may delete it"))
            continue
        if entry:
            entries = games.setdefault(entry.game, [])
            # A move that is recorded again, as after a crash, replaces the earlier record too.
            while entries and entries[-1].move >= entry.move + (entry.outcome == END):
                entries.pop()
            if entry.outcome != UNDO:
                entries.append(entry)
    return [entry for entries in games.values() for entry in entries], problems


def _entry(fields: dict[str, Any], place: Place) -> Recorded:
    if fields["format"] > FORMAT:
        raise InputError([NEWER_RECORD.at(place, f"this line has format {fields['format']}; upgrade cranium-cards")])
    entry = Recorded(*(fields[key] for key in Recorded._fields))
    if list(map(type, entry)) != [str, int, str, dict, bool] or entry.outcome not in _OUTCOMES:
        raise ValueError
    return entry

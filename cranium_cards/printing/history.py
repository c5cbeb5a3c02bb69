"""A copy of the manifest of every print into one folder. No print replaces these.

Decks may share a stem, so a copy is named STEM-print-NUMBER-KEY.json, with a key made of the way from the folder to
the deck. A manifest that no print here wrote becomes STEM-print-other-DIGEST.json.
"""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cranium_cards.cards.card import digest
from cranium_cards.cards.manifest import Manifest, manifest_bytes, read_any_manifest
from cranium_cards.decks.finding import STARTER
from cranium_cards.files import FILE, SHIPPED_DECKS, read_bytes, shown
from cranium_cards.problems import InputError, Place

_KEPT = re.compile(r"(?P<stem>.*)-print-(?P<number>[0-9]+|other)-(?P<key>[0-9a-f]{8})\.json", re.DOTALL)


class History:
    """One deck's, as it was when this was made."""

    def __init__(self, deck: Path, folder: Path) -> None:
        self.folder, self.stem, self.key = folder, deck.stem, _key(deck, folder)
        self.latest = folder / f"{deck.stem}-manifest.json"  # of whichever deck with this stem was printed last
        self.previous = self.latest.with_suffix(".previous.json")
        names = os.listdir(folder) if os.path.isdir(folder) else []
        found = [match for match in map(_KEPT.fullmatch, sorted(names)) if match and match["stem"] == self.stem]
        self.kept = [folder / match[0] for match in found]
        numbered = [match for match in found if match["number"] != "other"]
        own = [match for match in numbered if match["key"] == self.key]
        self.of_other_decks = [folder / match[0] for match in numbered if match["key"] != self.key]
        self.prints = dict(sorted((int(match["number"]), folder / match[0]) for match in own))
        self.next_number = max(self.prints, default=0) + 1
        self.next_print = folder / f"{self.stem}-print-{self.next_number}-{self.key}.json"

    def recording(self, manifest: Manifest, is_latest: bool = True) -> dict[Path, bytes]:
        """The files to write for a new print."""
        data = manifest_bytes(manifest)
        files = {self.next_print: data}
        return files | self.as_latest(data) if is_latest else files

    def as_latest(self, data: bytes) -> dict[Path, bytes]:
        """What it replaces may be the only record of cards that are already cut."""
        files: dict[Path, bytes] = {}
        replaced = {path: read_bytes(path) for path in (self.previous, self.latest) if path.is_file()}
        for old in replaced.values():
            files |= self.keeping(old)
        if replaced.get(self.latest, data) != data:
            files[self.previous] = replaced[self.latest]
        return files | {self.latest: data}

    def keeping(self, data: bytes) -> dict[Path, bytes]:
        path = self.place_for(data)
        return {} if path.exists() else {path: data}

    def find(self, number: int) -> Path:
        if number not in self.prints:
            cure = "give the --out of that print, or its manifest"
            if self.prints:
                cure = "`history` lists them"
            elif self.others():
                cure = "if it was moved, give the path of its manifest, which `history` lists"
            raise InputError([FILE.at(Place(shown(self.folder)), f"this deck has no print {number} here; {cure}")])
        return self.prints[number]

    def place_for(self, data: bytes) -> Path:
        """Where a manifest is kept, or else is to be."""
        for path in (*reversed(self.prints.values()), *self.kept):
            if path.is_file() and path.stat().st_size == len(data) and read_bytes(path) == data:
                return path
        return self.folder / f"{self.stem}-print-other-{hashlib.sha256(data).hexdigest()[:8]}.json"

    def since_flag(self, path: Path) -> str:
        """What to give to `--since` for a kept manifest."""
        return next((str(number) for number, own in self.prints.items() if own == path), shown(path))

    def others(self) -> list[Path]:
        """Those of other decks with this stem, of this one before it was moved, and of older versions."""
        loose = [path for path in (self.previous, self.latest) if path.is_file()]
        unkept = [path for path in loose if not self.place_for(read_bytes(path)).exists()]
        return [path for path in self.kept if path not in self.prints.values()] + unkept

    def newest_first(self) -> Iterator[Manifest]:
        """A damaged one must not stop a print."""
        for path in reversed(self.prints.values()):
            with suppress(InputError):
                yield read_any_manifest(path)

    def how_to_reprint_again(self) -> str:
        last = next((manifest for manifest in self.newest_first() if manifest.since and manifest.printed), None)
        return f"--since {self.since_flag(self.folder / last.since)}" if last else ""


def _key(deck: Path, folder: Path) -> str:
    """It stays the same when a deck and its prints are moved together, and when we are installed elsewhere."""
    way, start = Path(os.path.realpath(deck)), Path(os.path.realpath(folder))
    if way.parent == SHIPPED_DECKS:
        way = Path(STARTER + way.name)
    elif way.drive == start.drive:
        way = Path(os.path.relpath(way, start))
    return digest(way.as_posix())[:8]

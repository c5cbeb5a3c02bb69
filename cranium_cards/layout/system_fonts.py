"""The fonts installed on this computer, best first. They are listed only when a character needs one."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from cranium_cards.layout.ideographs import region_of, scripts_served
from cranium_cards.layout.typeface import Typeface, typefaces_in

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")


class FontFile(NamedTuple):
    path: Path
    size: int
    modified: int


def _folders() -> list[str]:
    home, environment = os.path.expanduser("~"), os.environ.get
    shared = [environment("XDG_DATA_HOME") or f"{home}/.local/share"]
    shared += (environment("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(os.pathsep)
    folders = [f"{folder}/fonts" for folder in shared] + [f"{home}/.fonts"]
    folders += [f"{home}/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"]
    if windows := environment("WINDIR"):
        folders += [f"{windows}/Fonts", f"{environment('LOCALAPPDATA')}/Microsoft/Windows/Fonts"]
    return folders


def font_files() -> tuple[FontFile, ...]:
    """Changes when a font is installed, replaced or removed."""
    files = []
    for folder in _folders():
        for path in sorted(Path(parent, name) for parent, _, names in os.walk(folder) for name in names):
            if path.suffix.lower() in _SUFFIXES:
                with suppress(OSError):
                    status = path.stat()
                    files.append(FontFile(path, status.st_size, status.st_mtime_ns))
    return tuple(files)


def installed(weight: int) -> tuple[Typeface, ...]:
    return _read(font_files(), weight)


@lru_cache(maxsize=2)  # regular and bold
def _read(files: tuple[FontFile, ...], weight: int) -> tuple[Typeface, ...]:
    def rank(face: Typeface) -> tuple[object, ...]:
        return not face.is_pictures, _is_odd(face), "Serif" in face.name, abs(face.weight - weight), face.name

    typefaces = [face for file in files for face in typefaces_in(file.path, weight)]
    # Apple's Last Resort font has a box for every character.
    usable = [face for face in typefaces if face.may_be_embedded and not re.search("(?i)last ?resort", face.name)]
    return tuple(sorted(usable, key=rank))


def _is_odd(face: Typeface) -> bool:
    return face.is_slanted or bool(re.search("Mono|Unifont|Condensed|Nastaliq", face.name))


def for_ideographs(typefaces: Collection[Typeface], language: str, characters: Collection[str]) -> list[Typeface]:
    """First those that declare the language; of those, first the ones that can set all the characters alone."""
    region = region_of(language)

    def rank(face: Typeface) -> tuple[object, ...]:
        served = scripts_served(face)
        return (
            not face.is_pictures,
            face.is_slanted or "Unifont" in face.name,  # it has everything, drawn in coarse pixels
            served.isdisjoint(region.scripts),
            -sum(map(face.has, characters)),
            _is_odd(face),
            region.scripts[0] not in served,
            len(served),  # a font made for one language beats one that claims them all
            region.tag not in face.name.split(),
        )

    return sorted(typefaces, key=rank)

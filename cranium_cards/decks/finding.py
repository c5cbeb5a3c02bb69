"""From what a user names to files: decks, folders, globs and starters."""

import glob
import os
import re
from collections.abc import Iterable
from pathlib import Path

from cranium_cards.files import FILE, SHIPPED_DECKS, read_bytes, shown
from cranium_cards.problems import InputError, Place
from cranium_cards.wording import did_you_mean, listing
from cranium_cards.yamlfile import YAML_SUFFIXES

STARTER = "starter:"

_DECK_KIND = re.compile(rb"""(?:^|[\r\n{,\xbf\xfe\xff])\s*["']?kind["']?\s*:\s*["']?deck\b""", re.IGNORECASE)
_DECK_KEYS = re.compile(rb"(?ms)\A(?=.*^game\s*:)(?=.*^sets\s*:)")
_SET_CARDS = re.compile(rb"[\r\n]cards\s*:")
_DECK_BYTES = 200_000


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES and not path.name.startswith(".")


def yaml_files_under(folder: Path) -> list[Path]:
    """A folder that can't be listed stands for its files: reading it gives the error."""
    found: list[Path] = []
    refusals: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=refusals.append):
        folders[:] = filter(_may_hold_sets, folders)
        found += [path for name in names if is_yaml(path := Path(parent, name))]
    return sorted([*found, *(Path(refusal.filename) for refusal in refusals)])


def linked_folders_under(folder: Path) -> list[Path]:
    """Those that `yaml_files_under` passes over, as a link may lead in a circle."""
    links = []
    for parent, folders, _ in os.walk(folder):
        folders[:] = filter(_may_hold_sets, folders)
        links += [path for name in folders if (path := Path(parent, name)).is_symlink()]
    return sorted(links)


def _may_hold_sets(name: str) -> bool:
    """Not a hidden one, nor one of installed programs."""
    return not (name.startswith(".") or name in ("node_modules", "site-packages"))


def _is_barred(path: str | Path) -> bool:
    """Whether it lies in a folder that can't be entered, so that it may be there or not."""
    try:
        os.stat(path)
    except (OSError, ValueError) as error:
        return isinstance(error, PermissionError)
    return False


def _is_locked(folder: Path) -> bool:
    try:
        os.scandir(os.path.join(folder, ".")).close()  # the dot makes it enter the folder as well as list it
    except OSError as error:
        return isinstance(error, PermissionError)
    return False


def is_deck(path: Path) -> bool:
    """Goes by the `kind:` line or `game` and `sets`, so that a deck with mistakes is found, and they are reported."""
    start = start_of(path)
    return bool(_DECK_KIND.search(start) or _DECK_KEYS.search(start))


def start_of(path: Path) -> bytes:
    """Without the zero bytes of UTF-16. Empty if it can't be read."""
    try:
        with path.open("rb") as stream:
            return stream.read(_DECK_BYTES).replace(b"\0", b"")
    except OSError:
        return b""


def decks_under(folder: Path) -> list[Path]:
    return list(filter(is_deck, yaml_files_under(folder)))


def decks_near(sets: Iterable[Path]) -> list[Path]:
    """Those in the sets' folders and the two above, here, and under decks/."""
    folders = {folder for path in sets for folder in (path.parent, path.parent / "..", path.parent / "../..")}
    files = [file for folder in sorted({Path(), *folders}) for file in _yaml_files_in(folder)]
    return [*filter(is_deck, files), *decks_under(Path("decks"))]


def decks_to_open(path: Path | None) -> list[Path]:
    """A file; or a folder's decks, else its sets. With no path, those around here. If there are none, the starters."""
    if path and not os.path.isdir(path):
        return [find_deck(path)]
    if path:
        files = yaml_files_under(path)
        for folder in filter(os.path.isdir, files):
            read_bytes(folder)  # says why it can't be listed
        return list(filter(is_deck, files)) or files or decks_under(SHIPPED_DECKS)
    # Not every folder below: this may be somebody's home.
    folders = [Path(), *(folder for folder in _listing(Path()) if not folder.name.startswith("."))]
    nearby = [file for folder in folders for file in _yaml_files_in(folder)]
    decks = list(dict.fromkeys([*filter(is_deck, nearby), *decks_under(Path("decks"))]))
    return (
        decks
        or [file for file in _yaml_files_in(Path()) if _SET_CARDS.search(start_of(file))]
        or decks_under(SHIPPED_DECKS)
    )


def starter_names() -> list[str]:
    return sorted(path.stem for path in SHIPPED_DECKS.glob("*.yaml"))


def split_starter(entry: str) -> tuple[str, str]:
    """The deck and the pile or colour of `starter:party/action`."""
    name, _, share = entry.removeprefix(STARTER).partition("/")
    return name.strip().removesuffix(".yaml"), share.strip().lower()


def find_deck(name: str | os.PathLike[str]) -> Path:
    """As given, then under decks/, then among those that ship. The suffix may be left out."""
    given = os.fspath(name)
    folders = [SHIPPED_DECKS] if given.startswith(STARTER) else [Path(), Path("decks"), SHIPPED_DECKS]
    for folder in folders:
        for suffix in ("", *YAML_SUFFIXES):
            if os.path.isfile(path := folder / (given.removeprefix(STARTER) + suffix)):
                return path
    if _is_barred(given) or (os.path.isdir(given) and _is_locked(Path(given))):
        read_bytes(Path(given))  # says why
    if os.path.isdir(given):
        inside = list(map(str, _yaml_files_in(Path(given))))
        if len(inside) == 1:
            return Path(inside[0])
        message = "this is a folder; name a deck file" + (f", such as {listing(inside[:3], 'or')}" if inside else "")
    else:
        nearby = [str(path) for folder in (Path(given).parent, Path("decks")) for path in _yaml_files_in(folder)]
        shipped = [f"{name}.yaml" for name in starter_names()]
        cure = did_you_mean(given, [*shipped, *nearby], f"check its name, or try {listing(shipped, 'or')}")
        message = f"this deck was not found here, under decks/, or among those that ship; {cure}"
    raise InputError([FILE.at(Place(given), message)])


def beside(deck: Path, name: str) -> Path:
    """A file that a deck names."""
    return deck.parent / os.path.expanduser(name.replace("\\", "/").replace("\0", ""))


def files_for(entry: str, folder: Path) -> list[Path]:
    """The files that one entry of a deck's `sets`, or one argument, stands for."""
    entry = os.path.expanduser(entry.replace("\\", "/"))
    path = folder / entry
    if os.path.isdir(path):
        return yaml_files_under(path)
    if os.path.exists(path) or _is_barred(path):
        return [path]
    found = []
    for match in _matches(entry, folder):
        if os.path.isdir(match):
            found += yaml_files_under(match)
        elif is_yaml(match):
            found.append(match)
    # A glob passes over the folders that it can't open.
    steps = entry.split("/")
    for index in range(len(steps)):
        if glob.has_magic("/".join(steps[: index + 1])):
            found += filter(_is_locked, _matches("/".join(steps[:index] or ["."]) + "/", folder))
    return found


def _matches(pattern: str, folder: Path) -> list[Path]:
    return [folder / match for match in sorted(glob.glob(pattern, root_dir=folder, recursive=True))]


def not_found(entry: str, folder: Path) -> str:
    path = folder / entry
    if os.path.isdir(path) or glob.escape(entry) != entry:
        return f"`{entry}` holds no .yaml files; add a card set there, or check the name"
    cure = did_you_mean(path.name, [file.name for file in _yaml_files_in(path.parent)], "check its name and folder")
    return f"`{shown(path)}` was not found; {cure}"


def _yaml_files_in(folder: Path) -> list[Path]:
    return list(filter(is_yaml, _listing(folder)))


def _listing(folder: Path) -> list[Path]:
    """For looking around, where a folder that can't be read is no fault."""
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []

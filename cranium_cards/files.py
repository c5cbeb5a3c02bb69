"""Reading within the limits, writing atomically, and finding what ships with the package."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from cranium_cards import limits
from cranium_cards.problems import InputError, Place, Rule

FILE = Rule("file", "error", "A file is missing, or can't be read or written.")

_WRITING_CURES = {errno.ENAMETOOLONG: "choose a shorter name", errno.ENOSPC: "make room, or choose another disk"}
_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the folders that a checkout keeps at its top level.
_SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent
SHIPPED_DECKS = _SHIPPED / "decks"


def shown(path: Path) -> str:
    """A path as a user would type it: without `..` steps, unless a link gives them a meaning."""
    tidy = os.path.normpath(path)
    return tidy if tidy == str(path) or os.path.realpath(tidy) == os.path.realpath(path) else str(path)


def path_from(folder: Path, path: Path) -> str:
    """How a file in `folder` names `path`, on any system."""
    try:
        name = os.path.relpath(path, folder)
        if os.path.realpath(folder / name) != os.path.realpath(path):  # `..` leads elsewhere out of a linked folder
            name = os.path.relpath(os.path.realpath(path), os.path.realpath(folder))
        return Path(name).as_posix()
    except ValueError:  # on another drive
        return path.absolute().as_posix()


def read_bytes(path: Path) -> bytes:
    place = Place(shown(path))
    try:
        with path.open("rb") as stream:
            data = stream.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise InputError([FILE.at(place, "this file was not found; check its name and folder")]) from None
    except OSError as error:
        if isinstance(error, PermissionError) and os.path.isdir(path):
            message = f"can't look into this folder ({error.strerror}); get permission to open it, or move it away"
        else:
            message = f"can't read this file ({error.strerror}); check that it is a file that you may open"
        raise InputError([FILE.at(place, message)]) from None
    if len(data) > limits.FILE_BYTES:
        raise limits.LimitError(place, limits.FILE_TOO_LARGE)
    return data


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal to write `path` into a problem with a cure."""
    try:
        yield
    except OSError as error:
        cure = _WRITING_CURES.get(error.errno or 0, "close it in other programs, or choose another place")
        message = f"can't write this file ({error.strerror}); {cure}"
        raise InputError([FILE.at(Place(shown(path)), message)]) from None


@contextmanager
def refusals_as_problems() -> Iterator[None]:
    """For a whole command: even asking whether a file exists can fail, as when its name is too long."""
    try:
        yield
    except OSError as error:
        # The system names no file when it is the current folder that has gone.
        if not (name := error.filename) and not isinstance(error, FileNotFoundError):
            raise
        message = f"can't reach this place ({error.strerror}); check its name, and that you may open its folder"
        raise InputError([FILE.at(Place(str(name or os.curdir)), message)]) from None


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards the file holds either all of its old bytes or all of the new ones."""
    with writing(path), _draft(path, data) as draft:
        draft.replace(os.path.realpath(path))


def write_together(files: Mapping[Path, bytes]) -> None:
    """Afterwards either all of them are new, or none is: a viewer may have locked one."""
    with ExitStack() as drafts, ExitStack() as undo:
        new, old = {}, {}
        for path, data in files.items():
            with writing(path):
                new[path] = drafts.enter_context(_draft(path, data))
                if path.exists():
                    old[path] = drafts.enter_context(_draft(path, path.read_bytes()))
                    shutil.copystat(path, old[path])
        for path in files:
            target = os.path.realpath(path)
            with writing(path):
                new[path].replace(target)
            undo.callback(partial(old[path].replace if path in old else os.remove, target))
        undo.pop_all()


@contextmanager
def _draft(path: Path, data: bytes) -> Iterator[Path]:
    """A hidden file that is ready to take the place of `path`."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def refuse_to_overwrite(paths: Iterable[Path], cure: str) -> None:
    if taken := [path for path in paths if os.path.lexists(path)]:
        raise InputError(FILE.at(Place(shown(path)), f"this file is already there; {cure}") for path in taken)

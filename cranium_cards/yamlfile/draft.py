"""What a document should mean after its edits. Only what is edited is copied."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

GONE: Any = object()


class Wanted(NamedTuple):
    """A member that a list or mapping should have."""

    origin: int | None  # which of the members in the file it is; none if it is new
    key: str | None
    value: Any


class ListDraft:
    """A list whose items keep their numbers while others come and go."""

    def __init__(self, base: list[Any]) -> None:
        self.base = base
        self.items = list(base)
        self.before: defaultdict[int, list[Any]] = defaultdict(list)

    def wanted(self) -> Iterator[Wanted]:
        for index, item in enumerate([*self.items, GONE]):
            for new in self.before.get(index, ()):
                yield Wanted(None, None, new)
            if item is not GONE:
                yield Wanted(index, None, item)


def aligned(old: list[Any], new: list[Any]) -> ListDraft:
    """`new` as edits of `old`: equal items stay, and the others between them are paired off."""
    from rapidfuzz.distance import Levenshtein

    draft = ListDraft(old)
    for edit in Levenshtein.editops([repr(item) for item in old], [repr(as_read(item)) for item in new]):
        if edit.tag == "insert":
            draft.before[edit.src_pos].append(new[edit.dest_pos])
        else:
            draft.items[edit.src_pos] = GONE if edit.tag == "delete" else new[edit.dest_pos]
    return draft


def plain(value: Any) -> Any:
    """A copy made of dicts, lists, texts, numbers and flags."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, int | float):
        return value
    if isinstance(value, ListDraft):
        return [plain(member.value) for member in value.wanted()]
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    raise TypeError(f"{value!r} can't be written as YAML")


def as_read(value: Any) -> Any:
    """As `load` would give it back, with numbers and flags as text."""
    if isinstance(value, str):
        return value
    if type(value) is dict:
        return {key: as_read(item) for key, item in value.items()}
    if type(value) is list:
        return [as_read(item) for item in value]
    if isinstance(value, ListDraft):
        return [as_read(member.value) for member in value.wanted()]
    return str(value).lower() if isinstance(value, int | float) else value  # else it is as it was loaded

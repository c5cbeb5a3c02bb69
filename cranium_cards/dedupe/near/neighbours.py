"""Which cards are worth comparing, so that the work grows in step with their number."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)

_REACH = 12
_CROWD = 50  # a key that so many share says little


def grouped(keys_by_item: Iterable[tuple[int, Iterable[Key]]]) -> list[list[int]]:
    """The items that share each key."""
    groups: defaultdict[Key, list[int]] = defaultdict(list)
    for item, keys in keys_by_item:
        for key in keys:
            if (group := groups[key])[-1:] != [item]:
                group.append(item)
    return [group for group in groups.values() if len(group) > 1]


def neighbours(keys_by_item: Iterable[tuple[int, Iterable[Key]]]) -> Iterator[tuple[int, int]]:
    """Pairs that share a key. In a crowd, only those that stand close together."""
    for group in grouped(keys_by_item):
        reach = _REACH if len(group) <= _CROWD else 2
        for place, first in enumerate(group, start=1):
            for second in group[place : place + reach]:
                yield first, second

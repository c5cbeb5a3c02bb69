"""Which cell a picture that floats over a sheet belongs to. Lengths are in points."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cranium_cards.tables.readers.workbook.archive import Archive
from cranium_cards.tables.table import Embedded, Framing

_LEAST = 0.01
_MOST_SHAPES_BESIDE = 50


class Axis:
    """A sheet's rows or its columns, counted from 0, in runs of one size."""

    def __init__(self, usual: float) -> None:
        self._usual = max(usual, _LEAST)
        self._firsts, self._starts, self._sizes = [0], [0.0], [self._usual]  # the last run has no end

    def set(self, first: int, count: int, size: float) -> None:
        """In rising order. A size of 0 is not known."""
        self._extend(first - self._firsts[-1], self._usual)
        self._extend(count, max(size or self._usual, _LEAST))

    def _extend(self, count: int, size: float) -> None:
        if count > 0:
            self._firsts.append(self._firsts[-1] + count)
            self._starts.append(self._starts[-1] + count * size)
            self._sizes[-1:] = size, self._usual

    def size_of(self, index: int) -> float:
        return self._sizes[bisect_right(self._firsts, index) - 1]

    def start_of(self, index: int) -> float:
        run = bisect_right(self._firsts, index) - 1
        return self._starts[run] + (index - self._firsts[run]) * self._sizes[run]

    def home(self, start: float, overhang: float) -> int:
        """The one in which a picture starts, unless it only pokes into that from the next, by less than `overhang`."""
        start = max(start, 0) + _LEAST / 2
        run = bisect_right(self._starts, start) - 1
        index = self._firsts[run] + int((start - self._starts[run]) // self._sizes[run])
        inside, own, following = self.start_of(index + 1) - start, self.size_of(index), self.size_of(index + 1)
        return index + 1 if inside < min(overhang, 0.6 * own, 0.4 * max(own, following)) else index


class Floating(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    part: str | None = None  # None for a shape, and empty for a picture that is only linked to
    framing: Framing = Framing()


def placed(archive: Archive, floating: Sequence[Floating], rows: Axis, columns: Axis) -> Iterator[Embedded]:
    middles = sorted((each.top + each.height / 2, each.left + each.width / 2) for each in floating if each.part is None)
    for left, top, width, height, part, framing in floating:
        if part is not None:
            first = bisect_left(middles, (top,))
            beside = middles[first : first + _MOST_SHAPES_BESIDE]
            is_covered = any(y < top + height and left < x < left + width for y, x in beside)
            # A wide picture may well hang over the next column, which may be on the card's other side.
            picture = archive.picture(part, rows.home(top, height / 2) + 1, columns.home(left, width / 5))
            yield picture._replace(framing=framing, is_covered=is_covered)

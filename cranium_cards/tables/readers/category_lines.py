"""One column, in which a category with no mark stands above its cards: set off by a gap, capitals or its words."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import gcd

from cranium_cards.tables.headings import CONTENT, field_named
from cranium_cards.tables.request import Request
from cranium_cards.tables.sections import marked_name
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import is_question, mostly, names_a_group
from cranium_cards.tables.words import folded, meaning
from cranium_cards.wording import excerpt, short_listing

_MOST_WORDS = 5
_LONGEST_RUN = 40  # cards
_SHORTEST_SORTED_RUN = 4
_CAPITALS: tuple[Callable[[str], bool], ...] = (str.isupper, lambda text: text[:1].isupper())


def reshape(table: Table, request: Request, file: str) -> Table | None:
    if request.has_headings is False or request.columns or request.each_cell or request.separator is not None:
        return None
    names = possible_categories(table.rows)
    if not names or not (request.has_headings or _stand_out(names, table.rows)):
        return None
    top = table.rows.index(names[0])
    rows = with_headings(("Text", "Category"), _cards(table.rows[top:], names), file).rows
    note = f"Took {listed([*table.rows[:top], *names])} for headings, not cards; --no-headings keeps them."
    return table._replace(rows=rows).noted(note)


def listed(names: Sequence[Row]) -> str:
    return short_listing(excerpt(row.cell(0), 20) for row in names)


def possible_categories(rows: Sequence[Row]) -> list[Row]:
    """Short rows that each open a run of cards, from the top on. A title may stand above the first."""
    first = rows[0].cell(0)
    has_headings = not rows[0].number or (field_named(first)[0] in CONTENT and not meaning("groups", first))
    if has_headings or any(any(row.cells[1:]) for row in rows):
        return []
    if len([row for row in rows[:_LONGEST_RUN] if marked_name(row.cell(0))]) > 1:
        return []
    starts = [0, *(index + 1 for index, (row, below) in enumerate(pairwise(rows)) if below.number > row.number + 1)]
    alone = [start for start, end in pairwise(starts) if end == start + 1]
    texts = [row.cell(0) for row in rows]
    loud, capital = ([index for index, text in enumerate(texts) if test(text)] for test in _CAPITALS)
    starts = [0, 1, *starts[1:]] if loud == [1, *starts[1:]] else starts
    bold = [index for index, row in enumerate(rows) if row.bold]
    for places in (bold, alone, starts, loud, capital, _known_names(texts), _above_sorted_runs(texts)):
        if places[:2] == [0, 1]:
            places = places[1:]
        runs = [[row.cell(0) for row in rows[start:end]] for start, end in pairwise([*places, len(rows)])]
        if len(runs) > 1 and places[0] < 2 and all(map(_may_be_headed, runs)) and not _is_alphabet(runs):
            return [rows[index] for index in places]
    return []


def _known_names(texts: Sequence[str]) -> list[int]:
    """Usual categories. If they are evenly spaced or many, they tell of others that are not known."""
    known = [index for index, text in enumerate(texts) if names_a_group(text)]
    step = gcd(*known, len(texts))
    if len(known) > 1 and step > 3:
        return list(range(0, len(texts), step))
    if known and known[0] > 1:
        plurals = [index for index in known if texts[index].endswith("s")]  # "Food" may well be a card
        return [0, *plurals] if len(plurals) > max(1, len(texts) / _LONGEST_RUN) else []
    return known


def _above_sorted_runs(texts: Sequence[str]) -> list[int]:
    """The lines that break the alphabet, where it starts again."""
    letters = [text[:1].casefold() for text in texts]
    falls = [index for index in range(2, len(texts)) if letters[index] < letters[index - 1]]
    places = [0]
    for fall in falls:
        if fall > places[-1] + 1:
            falls_again = fall + 1 < len(texts) and letters[fall + 1] < letters[fall]
            places.append(fall if falls_again else fall - 1)
    is_sorted = all(end - start > _SHORTEST_SORTED_RUN for start, end in pairwise([*places, len(texts)]))
    return places if is_sorted and letters[1:] and letters[0] > letters[1] else []


def _may_be_headed(run: Sequence[str]) -> bool:
    name = run[0]
    is_name = len(name.split()) <= _MOST_WORDS and not (is_question(name) or name.endswith("."))
    return len(run) > 2 and is_name and (not name.islower() or names_a_group(name))


def _is_alphabet(runs: Sequence[Sequence[str]]) -> bool:
    """A sorted list, with an empty line before each letter."""
    return all(len(run[0]) > 1 and len({folded(text)[:1] for text in run}) == 1 for run in runs)


def _stand_out(names: Sequence[Row], rows: Sequence[Row]) -> bool:
    """Alone between empty lines; or below one, and written otherwise than the cards; or bold, and known."""
    if all(name.bold for name in names) and any(names_a_group(name.cell(0)) for name in names):
        return True
    numbers = {row.number for row in rows}
    if any(name.number - 1 in numbers for name in names[1:]):
        return False
    if not any(name.number + 1 in numbers for name in names):
        return True
    return any(
        all(test(name.cell(0)) for name in names) and mostly(not test(row.cell(0)) for row in rows)
        for test in _CAPITALS
    )


def _cards(rows: Sequence[Row], names: Sequence[Row]) -> Iterator[Row]:
    categories, category = {name.number: name.cell(0) for name in names}, ""
    for row in rows:
        if row.number in categories:
            category = categories[row.number]
        else:
            yield row._replace(cells=[row.cell(0), category])

"""Sheets that were imported with the others, though they may be a backup, a bin or a template's example."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cranium_cards.problems import Problem
from cranium_cards.tables.headings import CONTENT
from cranium_cards.tables.layout import Layout
from cranium_cards.tables.request import Request
from cranium_cards.tables.set_aside import HIDDEN_ROWS, IGNORE_THEM
from cranium_cards.tables.sheets import sheet_flags
from cranium_cards.tables.words import meaning
from cranium_cards.wording import listing

_FEWEST_SHARED = 3


def spare_sheets(layouts: Sequence[Layout], request: Request) -> Iterator[Problem]:
    bins = [each for each in layouts if is_a_bin(each.name)]
    others = [each for each in layouts if not is_a_bin(each.name)]
    if bins and others and not request.sheets:
        what = f"rows that may be examples or put away came in, from {listing(f'`{each.name}`' for each in bins[:12])}"
        cure = f"to leave them out, give {sheet_flags(others)}; or if they are wanted, {IGNORE_THEM}"
        yield HIDDEN_ROWS.at(bins[0].place, f"{what}; {cure}")
    elif layouts[1:] and (twins := _twins(layouts)):
        first, second = (sheet_flags([each for each in layouts if each is not twin]) for twin in twins)
        what = f"the sheets `{twins[0].name}` and `{twins[1].name}` have mostly the same rows, and both came in"
        cure = f"if the second is a backup, give {second}; or if the first is, {first}"
        yield HIDDEN_ROWS.at(twins[1].place, f"{what}; {cure}; or if both are wanted, {IGNORE_THEM}")


def is_a_bin(name: str) -> bool:
    return bool(meaning("rejections", name) or meaning("bins", name))


def _twins(layouts: Sequence[Layout]) -> tuple[Layout, Layout] | None:
    """The first two of which the smaller is mostly in the other."""
    cards = list(map(_cards_on, layouts))
    sheet_of: dict[tuple[str, ...], int] = {}
    for index, own in enumerate(cards):
        shared = Counter(sheet_of[card] for card in own if card in sheet_of)
        for earlier, times in sorted(shared.items()):
            if times >= _FEWEST_SHARED and 2 * times > min(len(cards[earlier]), len(own)):
                return layouts[earlier], layouts[index]
        sheet_of.update(dict.fromkeys(own, index))
    return None


def _cards_on(layout: Layout) -> set[tuple[str, ...]]:
    columns = sorted(layout.having(*CONTENT), key=lambda column: column.field)
    return set(filter(any, (tuple(row.cell(column.index) for column in columns) for row in layout.rows)))

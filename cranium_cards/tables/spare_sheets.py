"""Sheets that were imported with the others, though they may be a backup or a bin."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cranium_cards.problems import Problem
from cranium_cards.tables.headings import CONTENT
from cranium_cards.tables.layout import Layout
from cranium_cards.tables.request import Request
from cranium_cards.tables.set_aside import HIDDEN_ROWS
from cranium_cards.tables.sheets import sheet_flags
from cranium_cards.tables.words import meaning

_FEWEST_SHARED = 3


def spare_sheets(layouts: Sequence[Layout], request: Request) -> Iterator[Problem]:
    """Naming the sheets settles it."""
    if request.sheets or len(layouts) < 2:
        return
    everything = sheet_flags(layouts)
    bins = [each for each in layouts if _is_a_bin(each.name)]
    others = [each for each in layouts if not _is_a_bin(each.name)]
    if bins and others:
        what = f"the sheet `{bins[0].name}` came in with the others, though its name sets it aside"
        cure = f"to leave it out, give {sheet_flags(others)}; or if its cards are wanted, {everything}"
        yield HIDDEN_ROWS.at(bins[0].place, f"{what}; {cure}")
    elif twins := _twins(layouts):
        what = f"the sheets `{twins[0].name}` and `{twins[1].name}` have mostly the same rows, and both came in"
        cures = (
            f"if `{twin.name}` is a backup, give {sheet_flags([each for each in layouts if each is not twin])}"
            for twin in reversed(twins)
        )
        yield HIDDEN_ROWS.at(twins[1].place, f"{what}; {'; or '.join(cures)}; or if both are wanted, {everything}")


def _is_a_bin(name: str) -> bool:
    return bool(meaning("rejections", name) or meaning("bins", name))


def _twins(layouts: Sequence[Layout]) -> tuple[Layout, Layout] | None:
    """The first two of which the smaller is mostly in the other. Exact copies do no harm yet, but will once edited."""
    first_on: dict[tuple[str, ...], int] = {}
    sizes = []
    for index, layout in enumerate(layouts):
        columns = sorted(layout.having(*CONTENT), key=lambda column: column.field)
        cards = {cells for row in layout.rows if any(cells := tuple(row.cell(column.index) for column in columns))}
        sizes.append(len(cards))
        shared = Counter(first_on.setdefault(card, index) for card in cards)
        for other, times in sorted(shared.items()):
            if other != index and times >= _FEWEST_SHARED and 2 * times > min(sizes[other], len(cards)):
                return layouts[other], layout
    return None

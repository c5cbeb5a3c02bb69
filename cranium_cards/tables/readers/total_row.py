"""A sheet may end in a row that counts or adds up its cards."""

from collections.abc import Sequence

from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.words import meaning

_FEWEST_ROWS = 6  # among fewer, a card's number may match by chance


def mend(table: Table, request: Request, file: str) -> Table:
    last = table.rows[-1]
    word, *numbers = [cell.strip() for cell in last.cells if cell.strip()] or [""]
    if not (meaning("totals", word) and numbers and all(map(_is_amount, numbers))):
        return table
    above = table.rows[:-1]
    if not (above and above[0].number):
        return table
    if last.number == above[-1].number + 1 and not _adds_up(above, last):
        return table
    return table._replace(rows=above).noted(f"Left out row {last.number}, as a total.")


def _is_amount(text: str) -> bool:
    return text.isdecimal() and len(text) < 10


def _adds_up(above: Sequence[Row], last: Row) -> bool:
    """To its column's sum, or to the number of rows, without any headings."""
    place = next(place for place in range(len(last.cells)) if _is_amount(last.cell(place)))
    added = sum(int(row.cell(place)) for row in above if _is_amount(row.cell(place)))
    return len(above) >= _FEWEST_ROWS and int(last.cell(place)) in (added, len(above), len(above) - 1)

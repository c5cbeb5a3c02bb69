"""A sheet may end in a row that counts or adds up its cards."""

from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Table
from cranium_cards.tables.texts import is_wording
from cranium_cards.tables.words import meaning


def mend(table: Table, request: Request, file: str) -> Table:
    last = table.rows[-1]
    word, *numbers = [cell.strip() for cell in last.cells if cell.strip()] or [""]
    is_total = meaning("totals", word) and numbers and not any(map(is_wording, numbers))
    if not (is_total and table.rows[0].number and table.rows[3:]):
        return table
    return table._replace(rows=table.rows[:-1]).noted(f"Left out row {last.number}, as a total.")

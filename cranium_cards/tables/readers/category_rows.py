"""A table in which each row starts with a category, and goes on with its cards."""

from cranium_cards.tables.cells import Listed, json_list
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Table, with_headings
from cranium_cards.tables.texts import is_question, mostly
from cranium_cards.tables.words import meaning


def reshape(table: Table, request: Request, file: str) -> Table | None:
    rows = [row for row in table.rows if row.number]
    if request.each_cell:
        fits = len(rows) < len(table.rows) and all(row.cells and isinstance(row.cells[-1], Listed) for row in rows)
    else:
        fits = not request.columns and len(rows) == len(table.rows) and _start_with_groups(table)
    if not fits:
        return None
    cards = (
        row._replace(cells=[text, row.cell(0)], spoilt={0: row.spoilt[index]} if index in row.spoilt else {})
        for row in rows
        for index in range(1, len(row.cells))
        for text in json_list(row.cell(index)) or [row.cell(index)]
        if text
    )
    note = "Made a card of every cell, tagged with the first of its row."
    return table._replace(rows=with_headings(("Text", "Category"), cards, file).rows, note=note, is_text=False)


def _start_with_groups(table: Table) -> bool:
    names = [row.cell(0) for row in table.rows[:100]]
    if not 1 < len(names) == len(set(names)) or not mostly(meaning("groups", name) for name in names):
        return False
    return all(len(row.cells) > 3 and not any(map(is_question, row.cells)) for row in table.rows)

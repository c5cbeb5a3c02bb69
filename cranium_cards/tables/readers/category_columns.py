"""A table in which every cell is a card, and its column's heading is its category."""

from cranium_cards.tables.headings import field_named
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table, with_headings
from cranium_cards.tables.texts import are_questions, is_wording, mostly
from cranium_cards.tables.words import meaning


def reshape(table: Table, request: Request, file: str) -> Table | None:
    if not (request.each_cell or (not request.columns and request.has_headings is not False and _fits(table.rows))):
        return None
    has_headings = request.has_headings or (request.has_headings is None and len(table.rows) > 1)
    names, body = (table.rows[0], table.rows[1:]) if has_headings else (Row(0, 0, []), table.rows)
    places = sorted(
        (index if has_headings else 0, number, index)
        for number, row in enumerate(body)
        for index, cell in enumerate(row.cells)
        if cell.strip()
    )
    rows = (_card(body[number], index, names.cell(index)) for _, number, index in places)
    note = "Made a card of every cell" + (", tagged with its heading." if has_headings else ".")
    return table._replace(rows=with_headings(("Text", "Category"), rows, file).rows, note=note, is_text=False)


def _card(row: Row, index: int, category: str) -> Row:
    spoilt = {0: row.spoilt[index]} if index in row.spoilt else {}
    return row._replace(cells=[row.cells[index], category], spoilt=spoilt)


def _fits(rows: list[Row]) -> bool:
    """Its headings name groups of things, or its columns are lists that end where they like."""
    names = [cell.strip() for cell in rows[0].cells if cell.strip()]
    fields = {field_named(name)[0] for name in names if not meaning("groups", name)} - {""}
    if len(names) < 2 or len(rows) < 2 or fields or not rows[0].number:
        return False
    columns = [[row.cell(index) for row in rows[1:]] for index, name in enumerate(rows[0].cells) if name.strip()]
    texts = [[text for text in column if text] for column in columns]
    if not all(mostly(map(is_wording, each)) and not are_questions(each) for each in texts):
        return False
    groups = [bool(meaning("groups", name) or meaning("difficulty", name)) for name in names]
    is_ragged = len(set(map(len, texts))) > 2 and all(all(c[: len(t)]) for c, t in zip(columns, texts, strict=True))
    return all(groups) or (len(names) > 2 and (mostly(groups) or (is_ragged and any(groups))))

"""A table in which every cell is a card, and its column's heading is its category."""

from cranium_cards.problems import Place
from cranium_cards.tables.headings import field_named, is_aside, stem_of_series
from cranium_cards.tables.request import GUESSED_COLUMNS, Request
from cranium_cards.tables.table import ROWS_TO_HEADINGS, Row, Table, with_headings
from cranium_cards.tables.texts import are_questions, is_wording, mostly, names_a_group
from cranium_cards.tables.words import meaning


def reshape(table: Table, request: Request, file: str) -> Table | None:
    may_have_headings = request.has_headings is not False
    first = table.rows[0]
    if table.has_typed_headings and first.cells[2:] and all(map(names_a_group, first.cells)):  # two may be pairs
        table = table._replace(rows=[first._replace(number=first.line), *table.rows[1:]])
    top = next(
        (n for n, row in enumerate(table.rows[:ROWS_TO_HEADINGS]) if may_have_headings and _are_groups(row)), None
    )
    if top and not _are_titles(table.rows[:top], table.rows[top]):  # then it is a row of cards
        top = None
    if request.each_cell and not (may_have_headings and len(table.rows) > 1):
        rows = (_card(row, index, "") for row in table.rows for index in range(len(row.cells)) if row.cell(index))
        return _as_list(table, with_headings(("Text",), rows, file), "Made a card of every cell.")
    if not request.each_cell and (top is None or request.columns):
        return None
    names, *body = table.rows[top or 0 :]
    width = max(len(row.cells) for row in table.rows)
    columns = {
        index: [row for row in body if row.cell(index)]
        for index in range(width)
        if field_named(names.cell(index))[0] != "notes" and not is_aside(names.cell(index))
    }
    texts = ([row.cell(index) for row in column] for index, column in columns.items() if column)
    recur = any(names.cell(index) == row.cell(index) for index, column in columns.items() for row in column[:200])
    if recur and not request.each_cell:  # so that row is a card, with its category and its level
        return None
    are_all_named = all(meaning("groups", names.cell(index)) for index, column in columns.items() if column)
    are_cards = (mostly(map(is_wording, each)) and (are_all_named or not are_questions(each)) for each in texts)
    if not (request.each_cell or (body and all(are_cards))):
        return None
    rows = (_card(row, index, names.cell(index)) for index, column in columns.items() for row in column)
    note = f"Made a card of every cell below row {names.number}, tagged with its heading."
    cards = _as_list(table, with_headings(("Text", "Category"), rows, file), note)
    unheaded = [index + 1 for index, column in columns.items() if column and not names.cell(index)]
    if unheaded and not request.each_cell:
        cure = "if it says more about the cards beside it, delete it; or to keep it, give --each-cell"
        message = f"column {unheaded[0]} has no heading, and its cells became cards too; {cure}"
        return cards.doubted(GUESSED_COLUMNS.at(Place(file, names.line), message))
    return cards


def _as_list(table: Table, cards: Table, note: str) -> Table:
    return table._replace(rows=cards.rows, note=note, is_text=False)


def _card(row: Row, index: int, category: str) -> Row:
    spoilt = {0: row.spoilt[index]} if index in row.spoilt else {}
    return row._replace(cells=[row.cells[index], category], spoilt=spoilt)


def _are_titles(above: list[Row], headings: Row) -> bool:
    """Narrower than the table, unlike its own headings or cards."""
    return all(sum(map(bool, row.cells)) < sum(map(bool, headings.cells)) for row in above)


def _counts_groups(name: str) -> bool:
    """As Round 2 does, or a colour of the game."""
    stem = stem_of_series(name)
    return bool(meaning("sections", stem) or meaning("headings", stem) == "category" or meaning("color", name))


def _are_groups(row: Row) -> bool:
    """Headings such as Animals, Movies or Easy."""
    names = [cell.strip() for cell in row.cells[:200] if cell.strip() and not is_aside(cell)]
    if row.number and len(names) > 2 and all(map(_counts_groups, names)):
        return True
    others = [name for name in names if not any(meaning(topic, name) for topic in ("groups", "difficulty"))]
    if len(names) < 2 or not row.number or 2 * len(others) >= len(names):
        return False
    if not others and any(meaning("groups", name) == "truth" for name in names):  # "Action" is then the dare
        return True
    return not {field_named(name)[0] for name in (others if len(names) > 2 else names)} - {"", "notes"}

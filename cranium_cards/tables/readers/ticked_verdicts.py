"""Statements beside two columns headed True and False, of which one is ticked."""

from cranium_cards.tables.cells import tick_in
from cranium_cards.tables.headings import field_named, split_at_headings
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import SAMPLE_ROWS, mostly
from cranium_cards.tables.words import meaning


def reshape(table: Table, request: Request, file: str) -> Table | None:
    above, body = split_at_headings(table.rows, request)
    if not above and request.has_headings is None:
        above, body = body[:1], body[1:]
    if request.columns or not above:
        return None
    headings = above[-1]
    ticks = [index for index, name in enumerate(headings.cells) if meaning("verdicts", name)]
    if len(ticks) != 2 or not ticks[0]:
        return None

    def ticked(row: Row) -> list[str]:
        return [headings.cell(index) for index in ticks if tick_in(row.cell(index)) == "yes"]

    are_ticks = all(tick_in(row.cell(index)) for row in body[:SAMPLE_ROWS] for index in ticks if row.cell(index))
    if not (are_ticks and mostly((len(ticked(row)) == 1 for row in body[:SAMPLE_ROWS]), 0.7)):
        return None
    named = headings.merged(ticks, "Answer")
    if not any(field_named(name)[0] in ("prompt", "text") for name in headings.cells):
        named = named.merged([ticks[0] - 1], "Question")
    flaw = f"it needs one tick, under {headings.cell(ticks[0])} or {headings.cell(ticks[1])}; mend it"
    rows = (
        row.merged(ticks, "".join(ticked(row)))._replace(flaw=row.flaw or (flaw if ticked(row)[1:] else ""))
        for row in body
    )
    return table._replace(rows=[*above[:-1], named, *rows]).noted("Took the ticked column for the answer.")

"""Statements beside two columns headed True and False, of which one is ticked and the other empty."""

from cranium_cards.tables.cells import tick_in
from cranium_cards.tables.headings import field_named, split_at_headings
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import SAMPLE_ROWS, are_sentences, mostly
from cranium_cards.tables.words import meaning


def reshape(table: Table, request: Request, file: str) -> Table | None:
    above, body = split_at_headings(table.rows, request)
    if request.columns or not above:
        return None
    headings, sample = above[-1], body[:SAMPLE_ROWS]
    ticks = [index for index, name in enumerate(headings.cells) if meaning("verdicts", name)]
    fields = {index: field_named(name)[0] for index, name in enumerate(headings.cells) if index not in ticks}
    if len(ticks) != 2 or "answer" in fields.values():
        return None
    marks = ([tick_in(row.cell(index)) for index in ticks if row.cell(index)] for row in sample)
    if not mostly((each == ["yes"] for each in marks), 0.7):
        return None
    named = headings.merged(ticks, "Answer")
    if "prompt" not in fields.values():
        unknown = (index for index, field in fields.items() if not field)
        stating = [index for index in unknown if are_sentences(row.cell(index) for row in sample)]
        if len(stating) != 1:
            return None
        named = named.merged(stating, "Question")

    def answered(row: Row) -> Row:
        ticked = [headings.cell(index) for index in ticks if tick_in(row.cell(index)) == "yes"]
        flaw = "both true and false are ticked; keep one" if ticked[1:] else ""
        return row.merged(ticks, "".join(ticked))._replace(flaw=row.flaw or flaw)

    return table._replace(rows=[*above[:-1], named, *map(answered, body)]).noted(
        "Took the ticked column for the answer."
    )

"""A table in which each choice has a cell of its own that says whether it is right."""

from collections.abc import Sequence

from cranium_cards.tables.cells import Listed, tick_in
from cranium_cards.tables.headings import field_named, split_at_headings
from cranium_cards.tables.request import TEXT, Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import SAMPLE_ROWS, are_questions, mostly

_MOST_COLUMNS = 40
_ALL = 0.999
_VERDICTS = {"correct": "yes", "incorrect": "no"}


def reshape(table: Table, request: Request, file: str) -> Table | None:
    above, body = split_at_headings(table.rows, request)
    sample = body[:SAMPLE_ROWS]
    # Under headings, such words are a pupil's results.
    judged = (
        [] if above else [row for row in sample if _VERDICTS.keys() <= {cell.strip().lower() for cell in row.cells}]
    )
    verdicts, sample = (_VERDICTS, judged) if judged[1:] else ({}, sample)

    def tick_at(row: Row, index: int) -> str:
        return tick_in(row.cell(index)) or verdicts.get(row.cell(index).lower(), "")

    def ticked(row: Row, ticks: Sequence[int], choices: Sequence[int]) -> list[str]:
        return [row.cell(choice) for tick, choice in zip(ticks, choices, strict=True) if tick_at(row, tick) == "yes"]

    width = max((len(row.cells) for row in sample), default=0)
    if request.columns or len(sample) < 2 or not 4 < width < _MOST_COLUMNS:
        return None
    ticks = [at for at in range(width) if mostly((tick_at(row, at) for row in sample if row.cell(at)), _ALL)]
    if len(ticks) < 2 or not mostly((len(ticked(row, ticks, ticks)) == 1 for row in sample), 0.7):
        return None
    named = [at for at in range(ticks[0]) if above and field_named(above[-1].cell(at))[0] == "prompt"]
    asking = next((at for at in range(ticks[0]) if at in named or are_questions(row.cell(at) for row in sample)), None)
    if asking is None or not (choices := _choices(ticks, asking)):
        return None

    def packed(row: Row, offered: str, answer: str) -> Row:
        new = dict.fromkeys((*choices, *ticks), "") | {choices[0]: offered, ticks[0]: answer}
        spoilt = {choices[0] if index in new else index: flaw for index, flaw in row.spoilt.items()}
        return row._replace(cells=[new.get(index, row.cell(index)) for index in range(width)], spoilt=spoilt)

    headings = above[-1] if above else Row(0, 1, ["Question" if index == asking else "" for index in range(width)])
    rows = [*above[:-1], packed(headings, "Choices", "Answer")]
    for row in body:
        offered = Listed.of(filter(None, map(row.cell, choices)))
        if verdicts and not "".join(row.cells[choices[0] + 1 :]).strip():  # an open question
            rows.append(packed(row, "", row.cell(choices[0])))
        else:
            rows.append(packed(row, offered, Listed.of(ticked(row, ticks, choices))))
    return table._replace(rows=rows, answers=TEXT).noted("Took the ticked choice for the answer.")


def _choices(ticks: Sequence[int], asking: int) -> list[int]:
    """Each beside its tick, or all of them between the question and the ticks."""
    first, size = ticks[0], len(ticks)
    if [*ticks] == [*range(first, first + 2 * size, 2)] and first - asking < 3:
        return [tick + 1 if first == asking + 1 else tick - 1 for tick in ticks]
    is_block = [*ticks] == [*range(first, first + size)] and first - size == asking + 1
    return [*range(asking + 1, first)] if is_block else []

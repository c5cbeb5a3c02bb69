"""A table with a row for each choice, and a tick on the right one."""

from collections.abc import Iterator, Sequence

from cranium_cards.tables.cells import Listed, tick_in
from cranium_cards.tables.headings import field_named
from cranium_cards.tables.request import TEXT, Request
from cranium_cards.tables.table import Row, Table


def reshape(table: Table, request: Request, file: str) -> Table | None:
    headings, *body = table.rows
    fields = [field_named(cell.strip())[0] for cell in headings.cells]
    answering = [index for index, field in enumerate(fields) if field in ("answer", "choices")]
    if request.columns or fields.count("prompt") != 1 or len(answering) != 2:
        return None
    ticks = [index for index in answering if all(tick_in(row.cell(index) or "no") for row in body)]
    prompt = fields.index("prompt")
    if len(ticks) != 1 or 2 * len(groups := list(by_question(body, prompt))) > len(body):
        return None
    (tick,), (choice,) = ticks, set(answering) - set(ticks)

    def with_cells(row: Row, choices: str, answer: str) -> Row:
        new = {choice: choices, tick: answer}
        return row._replace(cells=[new.get(index, row.cell(index)) for index in range(len(fields))])

    rows = [with_cells(headings, "Choices", "Answer")]
    for group in (wanted_rows(group, answering, request) for group in groups):
        right = [row.cell(choice) for row in group if tick_in(row.cell(tick)) == "yes"]
        spoilt = {index: row.spoilt[index] for row in group for index in answering if index in row.spoilt}
        first = group[0]._replace(spoilt={**group[0].spoilt, **spoilt})
        rows.append(with_cells(first, Listed.of(row.cell(choice) for row in group), Listed.of(right)))
    return table._replace(rows=rows, answers=TEXT, note="Joined the rows of each question into its choices.")


def by_question(rows: list[Row], prompt: int) -> Iterator[list[Row]]:
    """A question is repeated on each of its rows, or stands only on the first."""
    group: list[Row] = []
    for row in rows:
        if group and row.cell(prompt) not in ("", group[0].cell(prompt)):
            yield group
            group = []
        group.append(row)
    yield from [group] if group else []


def wanted_rows(group: list[Row], answering: Sequence[int], request: Request) -> list[Row]:
    """Of one card. The first stands for them all, so it keeps the question, and is hidden if any of them is."""
    visible = [row for row in group if not row.is_hidden]
    first, *rest = visible if visible and request.hidden_rows == "skip" else group
    width = max(len(first.cells), len(group[0].cells))
    cells = [(first if index in answering else group[0]).cell(index) for index in range(width)]
    return [first._replace(cells=cells, is_hidden=any(row.is_hidden for row in (first, *rest))), *rest]

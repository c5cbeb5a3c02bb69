"""A table with a row for each choice, and a tick on the right one."""

from collections.abc import Iterator, Sequence

from cranium_cards.problems import Place
from cranium_cards.tables.cells import Listed, tick_in
from cranium_cards.tables.headings import field_named
from cranium_cards.tables.request import TEXT, Request
from cranium_cards.tables.set_aside import HIDDEN_ROWS, IGNORE_THEM
from cranium_cards.tables.table import Row, Table
from cranium_cards.wording import count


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
    for group in groups:
        right = [row.cell(choice) for row in group if tick_in(row.cell(tick)) == "yes"]
        spoilt = {index: row.spoilt[index] for row in group for index in answering if index in row.spoilt}
        first = head_of(group, prompt)._replace(spoilt={**group[0].spoilt, **spoilt})
        rows.append(with_cells(first, Listed.of(row.cell(choice) for row in group), Listed.of(right)))
    table = doubted_if_partly_hidden(table, groups, prompt, request, file)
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


def head_of(group: Sequence[Row], prompt: int) -> Row:
    """It stands for the card, which is hidden if its question can't be seen."""
    asking = [row for row in group if row.cell(prompt)] or group
    return group[0]._replace(is_hidden=all(row.is_hidden for row in asking))


def doubted_if_partly_hidden(
    table: Table, groups: Sequence[Sequence[Row]], prompt: int, request: Request, file: str
) -> Table:
    """No flag skips those rows: a filter on the ticks hides every wrong choice."""
    hidden = [row for group in groups if not head_of(group, prompt).is_hidden for row in group if row.is_hidden]
    if not hidden or request.hidden_rows == "keep":
        return table
    what = f"{count(len(hidden), 'hidden row')} came in with the rest of a question, from row {hidden[0].number}"
    cure = f"delete what should go; or to keep it, give {IGNORE_THEM}"
    return table.doubted(HIDDEN_ROWS.at(Place(file, hidden[0].line), f"{what}; {cure}"))

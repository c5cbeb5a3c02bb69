"""What each column of a table holds, and which kind of card they make."""

from dataclasses import dataclass
from itertools import islice, pairwise

from cranium_cards.cards.sorts import ListOf
from cranium_cards.games.registry import CARD_KINDS
from cranium_cards.problems import Place
from cranium_cards.tables.fields import IGNORED, STANDS_FOR, card_fields, columns_of, importing_of
from cranium_cards.tables.headings import CONTENT, field_misspelt, field_named, find_headings
from cranium_cards.tables.request import Request, ambiguous
from cranium_cards.tables.sources import LIST, Source
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.words import folded, meaning
from cranium_cards.wording import excerpt, listing

CHOICE_FIELDS = ("choices", "wrong")
_QUESTION_FORMS = {"multiple", "boolean", "textchoice", "multiplechoice", "truefalse"}  # a quiz site's `type`
_MOST_MISSPELLINGS = 50
_TYPE_KEY = next(filter(None, (importing_of(kind).type_key for kind in CARD_KINDS)), "")


@dataclass
class Column:
    index: int
    heading: str
    field: str = ""  # empty if it is ignored
    label: str = ""
    is_mapped: bool = False

    def __str__(self) -> str:
        return excerpt(self.heading, 30) if self.heading else f"column {self.index + 1}"


@dataclass
class Layout:
    name: str
    place: Place
    above: list[Row]
    headings: Row | None
    rows: list[Row]
    columns: list[Column]

    def having(self, *fields: str) -> list[Column]:
        return [column for column in self.columns if column.field in fields]

    def cells(self, column: Column) -> set[str]:
        return {row.cells[column.index].strip() for row in self.rows if column.index < len(row.cells)} - {""}


def lay_out(table: Table, source: Source, request: Request) -> Layout:
    rows = table.rows
    index = find_headings(rows, request)
    if source.format == LIST and not (request.has_headings or request.columns):
        index = 0 if index == 0 and folded(rows[0].cells[0]) == "text" else None
    above, headings, body = ([], None, rows) if index is None else (rows[:index], rows[index], rows[index + 1 :])
    names = [cell.strip() for cell in headings.cells] if headings else []
    used = {position for row in body for position, cell in enumerate(row.cells) if cell and not cell.isspace()}
    positions = sorted(used | {position for position, name in enumerate(names) if name})
    columns = [Column(position, names[position] if position < len(names) else "") for position in positions]
    layout = Layout(table.name, Place(source.file, (headings or rows[0]).line), above, headings, body, columns)
    for column in columns:
        column.field, column.label = field_named(column.heading)
        if column.field == "type":
            values = layout.cells(column)
            is_kind = all(meaning("kind", value) for value in values)
            column.field = "" if set(map(folded, values)) <= _QUESTION_FORMS else "kind" if is_kind else _TYPE_KEY
    for column in islice((column for column in columns if not column.field), _MOST_MISSPELLINGS):
        field = "" if field_named(column.heading)[0] else field_misspelt(column.heading)
        column.field = "" if field == "type" or layout.having(field) else field
    lettered = [column for column in columns if column.field == "choices" and column.label]
    if [folded(column.heading) for column in lettered] == ["a"] and not layout.having("answer"):  # Q and A
        lettered[0].field, lettered[0].label = "answer", ""
    _apply_map(layout, request)
    for before, column in pairwise(columns):  # choices may run on past their heading, unless each has its own
        runs_on = before.field in CHOICE_FIELDS and not before.label and before.index + 1 == column.index
        if runs_on and headings and not (column.heading or column.is_mapped):
            column.field = before.field
    if len(columns) == 1 and not columns[0].is_mapped and columns[0].field not in CONTENT:
        columns[0].field = "text"
    return layout


def columns_named(layout: Layout, name: str) -> list[Column]:
    """By heading, or else by number."""
    by_heading = [column for column in layout.columns if column.heading and folded(column.heading) == folded(name)]
    return by_heading or [column for column in layout.columns if str(column.index + 1) == name]


def _apply_map(layout: Layout, request: Request) -> None:
    for name, field in request.columns.items():
        for column in columns_named(layout, name):
            column.field, column.is_mapped = "" if field == IGNORED else field, True
    taken = {column.field for column in layout.columns if column.is_mapped} - {*CHOICE_FIELDS, "tags", "category"}
    letters = [column for column in layout.columns if len(column.heading) == 1 and column.label]
    are_not_choices = any(column.field in CONTENT for column in letters)
    for column in layout.having(*taken) + (letters if are_not_choices else []):
        column.field = column.field if column.is_mapped else ""


def kinds_shown(layout: Layout, request: Request) -> list[str]:
    """The kinds that a kind column, the fields, a heading or the sheet's name point to; none if nothing does."""
    named = {meaning("kind", cell) for column in layout.having("kind") for cell in layout.cells(column)} - {""}
    if named:
        return sorted(named)
    present = {column.field for column in layout.columns} | set(request.values)
    for kind, (_, card, _) in CARD_KINDS.items():
        others = {field for other in CARD_KINDS if other != kind for field in columns_of(other)}
        own = present & set(card_fields(kind)) - others
        if card.needs in own or own & {*card.flags} or (own and own <= set(request.values)):
            return [kind]
    hints = (meaning("kind", text) for text in (*(column.heading for column in layout.having("text")), layout.name))
    return [hint for hint in hints if hint][:1]


def plainest_kind() -> str:
    return min(CARD_KINDS, key=lambda kind: len(columns_of(kind)))


def settle(layout: Layout, kind: str, request: Request) -> None:
    """Fits the columns to a kind of card, or says what is missing."""
    fields, needs = columns_of(kind), CARD_KINDS[kind].card_class.needs
    for column in layout.having("answer"):
        if len(layout.having("answer")) > 1 and not column.is_mapped and folded(column.heading) == "answers":
            column.field = "choices"
    spare = [column for column in layout.having(*CONTENT) if column.field not in fields and not column.is_mapped]
    if len(spare) == 1 and not layout.having(needs):
        has_more = any(not column.field or column.field in CHOICE_FIELDS for column in layout.columns)
        if request.kind or not has_more:
            spare[0].field = needs
    elif len(spare) == 1 and "prompt" in fields and not layout.having("prompt"):
        spare[0].field = "prompt"
    where = f"on the sheet `{layout.name}`, " if layout.name else ""
    if not layout.having(needs) and needs not in request.values:
        raise ambiguous(layout.place, where + _missing(layout, "answer" if layout.having("prompt") else needs, kind))
    for column in layout.columns:
        if column.field and column.field != "kind" and STANDS_FOR.get(column.field, column.field) not in fields:
            if column.is_mapped:
                message = f"{kind} cards have no `{column.field}`; change that --map, or give another --kind"
                raise ambiguous(layout.place, message)
            column.field = ""
    for field, sort in fields.items():
        if len(rivals := layout.having(field)) > 1 and not isinstance(sort, ListOf) and field != "notes":
            exact = [column for column in rivals if folded(column.heading) == folded(field)]
            if len(exact) != 1:
                cure = f"choose one, as in --map {rivals[0].index + 1}={field}"
                raise ambiguous(layout.place, f"{where}{listing(rivals[:6])} could each be `{field}`; {cure}")
            for column in rivals:
                column.field = field if column is exact[0] else ""


def _missing(layout: Layout, field: str, kind: str) -> str:
    if field not in columns_of(kind) and len(layout.having(*CONTENT)) > 1:
        field = CARD_KINDS[kind].card_class.needs
    if layout.headings:
        spare = next((column for column in layout.columns if not column.field), layout.columns[0])
        name = spare.heading or spare.index + 1
        cure = f'name it, as in --map "{name}={field}"'
        return f"none of the columns ({listing(layout.columns[:8])}) is the `{field}`; {cure}"
    is_quiz = any(cell.strip().endswith("?") for cell in layout.rows[0].cells[:1])
    example = "--map 1=prompt --map 2=answer" if is_quiz else f"--map 1={field}"
    start = listing([excerpt(cell, 20) for cell in layout.rows[0].cells if cell][:5])
    return (
        f"there are several columns, and the first row ({start}) has no known heading; say what they hold, by heading "
        f"or number, as in {example}, or give --separator none if each line is one card"
    )

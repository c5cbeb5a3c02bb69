"""A workbook that marks each right choice by bold type or by a colour."""

from collections import Counter
from collections.abc import Callable, Sequence

from cranium_cards.problems import Place
from cranium_cards.tables.headings import field_named, is_aside, split_at_headings
from cranium_cards.tables.request import GUESSED_COLUMNS, Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import SAMPLE_ROWS, is_question, may_ask, mostly
from cranium_cards.tables.words import meaning

_NEARLY_ALL = 0.85
_FEWEST_ROWS = 3
_BY_COLOR = (
    "one choice of each question has a colour of its own, so it was taken for the right one; "
    f"if it isn't, put * after each right one; or if it is, give --ignore {GUESSED_COLUMNS.id}"
)


def with_ticks_for_looks(table: Table, request: Request, file: str) -> Table | None:
    above, body = split_at_headings(table.rows, request)
    names = above[-1].cells if above else []
    if {"answer", "wrong"} & {*(field_named(name)[0] for name in names), *request.columns.values()}:
        return None
    asking = [row for row in table.rows[:SAMPLE_ROWS] if any(map(is_question, row.cells))]
    others = {index for index, name in enumerate(names) if _heads_no_choice(name)}

    def ticked(marked: Callable[[Row], Sequence[int]]) -> Table | None:
        def offers(row: Row) -> list[int]:
            return [index for index in marked(row) if index not in others and index > _place_of_question(row)]

        if not _is_one_each(list(map(offers, asking))):
            return None
        return table._replace(rows=[*above, *(_with_ticks(row, offers(row)) for row in body)])

    if by_bold := ticked(lambda row: row.bold):
        return by_bold.noted("Took bold type for a mark.")
    usual = [color for color, _ in Counter(color for row in asking for color in _lone_colors(row)).most_common(1)]
    by_color = ticked(lambda row: [index for index, color in row.colors.items() if color in usual])
    return by_color and by_color.doubted(GUESSED_COLUMNS.at(Place(file), _BY_COLOR))


def varies(places: Sequence[int]) -> bool:
    return max(Counter(places).values()) < 0.7 * len(places)


def _heads_no_choice(name: str) -> bool:
    return field_named(name)[0] not in ("", "choices") or is_aside(name) or bool(meaning("verdicts", name))


def _is_one_each(places: Sequence[Sequence[int]]) -> bool:
    """And not always in the same column."""
    are_single = len(places) >= _FEWEST_ROWS and mostly((len(each) == 1 for each in places), _NEARLY_ALL)
    return are_single and varies([each[0] for each in places if each])


def _place_of_question(row: Row) -> int:
    return next((index for index, cell in enumerate(row.cells) if may_ask(cell)), 0)


def _lone_colors(row: Row) -> list[str]:
    """The wrong choices may all be red, or the whole row shaded."""
    return [color for color, times in Counter(row.colors.values()).items() if times == 1]


def _with_ticks(row: Row, places: Sequence[int]) -> Row:
    is_offer = len(places) + 1 < sum(map(bool, row.cells))  # unlike an open question
    ticked = [f"{cell} ✓" if index in places and is_offer else cell for index, cell in enumerate(row.cells)]
    return row._replace(cells=ticked)

"""Rows that became cards, though their editors hid them, struck them through or marked them to go."""

import re
from collections.abc import Iterator

from cranium_cards.problems import Problem, Rule
from cranium_cards.tables.cells import tick_in
from cranium_cards.tables.headings import CONTENT, is_aside
from cranium_cards.tables.layout import Column, Layout
from cranium_cards.tables.request import Request
from cranium_cards.tables.table import Row
from cranium_cards.tables.texts import is_long, mostly
from cranium_cards.tables.words import meaning
from cranium_cards.wording import count, excerpt

HIDDEN_ROWS = Rule("hidden-rows", "warning", "Rows or sheets that are hidden, struck or marked to go were imported.")

IGNORE_THEM = f"--ignore {HIDDEN_ROWS.id}"

_KEEP = "--hidden-rows keep"
_BETWEEN_REMARKS = re.compile(r" [-–] |[,;:!.]")


def set_aside(layout: Layout, request: Request) -> Iterator[Problem]:
    if request.hidden_rows == "keep":
        return
    hidden = [row for row in layout.rows if row.is_hidden]
    struck = sorted({row.number for row, index in layout.marked_cells() if index in row.struck and not row.is_hidden})
    # Beside rows that are skipped, `keep` would bring those back.
    is_skipping = request.hidden_rows == "skip" and any(row.is_hidden for row in layout.table.rows)
    keep = IGNORE_THEM if is_skipping else _KEEP
    if hidden:
        rows_hidden = count(len({row.number for row in hidden}), "hidden row")  # one may hold several cards
        others = f" (row {struck[0]} is only struck through, and stays until you delete it)" if struck else ""
        what = f"{rows_hidden} came in with the others, from row {hidden[0].number}{others}"
        cure = f"to leave them out, give --hidden-rows skip; or to keep them, {_KEEP}"
        yield HIDDEN_ROWS.at(layout.place._replace(line=hidden[0].line), f"{what}; {cure}")
    elif struck:
        what = f"text that is struck through would print, in {count(len(struck), 'row')} from row {struck[0]}"
        cure = f"delete it; or to keep it, give {keep}"
        yield HIDDEN_ROWS.at(layout.place._replace(line=struck[0]), f"{what}; {cure}")
    if layout.table.strikes_by_rule:
        what = "a conditional format may strike rows through, and those came in with the others"
        cure = f"delete what should go; or to keep it, give {keep}"
        yield HIDDEN_ROWS.at(layout.place, f"{what}; {cure}")
    for row, what in _marked_to_go(layout):
        cure = f"delete what should go; or to keep it, give {keep}"
        yield HIDDEN_ROWS.at(layout.place._replace(line=row.line), f"{what}; {cure}")


def _marked_to_go(layout: Layout) -> Iterator[tuple[Row, str]]:
    """For each column that says so, in words or by ticks: the first such row, and what to tell."""
    for column in (each for each in layout.having("", "notes") if each.field or is_aside(each.heading)):
        remarks = {text for text in set(layout.texts(column)) if _rejects(text)}
        if rows := [row for row in layout.rows if remarks and row.cell(column.index) in remarks and not row.is_hidden]:
            remark = excerpt(rows[0].cell(column.index))
            yield rows[0], f"{count(len(rows), 'row')} came in though {column} says {remark}"
    for column in (each for each in layout.having("") if not each.is_mapped):
        if rows := [row for row in _ticked_to_go(layout, column) if not row.is_hidden]:
            yield rows[0], f"{count(len(rows), 'row')} that {column} sets aside came in, from row {rows[0].number}"


def _ticked_to_go(layout: Layout, column: Column) -> list[Row]:
    """Ticked under a heading such as Delete, or not ticked under one such as Include."""
    is_to_go = meaning("rejections", column.heading)
    if not (is_to_go or meaning("approvals", column.heading)) or not mostly(map(tick_in, layout.texts(column))):
        return []
    contents = layout.having(*CONTENT)
    rows = [row for row in layout.rows if any(row.cell(each.index) for each in contents)]
    ticks = [tick_in(row.cell(column.index)) for row in rows]
    going = {"yes"} if is_to_go else {"no", ""} if "yes" in ticks else {"no"}
    found = [row for row, tick in zip(rows, ticks, strict=True) if tick in going]
    return found if len(found) < len(rows) else []  # else it is a column that nobody uses


def _rejects(text: str) -> bool:
    return not is_long(text) and any(meaning("rejections", part) for part in _BETWEEN_REMARKS.split(text) if part)

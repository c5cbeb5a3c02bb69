"""What a sheet shows beyond its cells' plain text."""

import re
from bisect import bisect_left
from typing import NamedTuple

from cranium_cards.tables.table import Budget, Row

_SCRIPTS = {
    "sup": str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"),
    "sub": str.maketrans("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋"),
}
_POWER = re.compile(r"[-−+/()\d. abijkmnpqtxyzπ]{1,20}")
_UNKNOWN = re.compile(r"[bijknpqxyzπ]|^m$|[-−+/\d][amt]|[amt][-−+/]")


class Emphasis(NamedTuple):
    is_bold: bool = False
    is_struck: bool = False
    color: str = ""  # of its type and its fill, in any notation


def in_script(text: str, position: str) -> str:
    """Raised or lowered, so that 10³ doesn't become 103. Few fonts have raised letters, so 2ⁿ is written 2^n."""
    if position.startswith("sup") and _has_unknowns(power := text.strip()):
        return text.replace(power, f"^{power}" if len(power) == 1 else f"^({power})")
    return text.translate(_SCRIPTS[position[:3]]) if position[:3] in _SCRIPTS else text


def _has_unknowns(raised: str) -> bool:
    """As a power has, unlike the raised endings of 1st, XIXe, 2ª and Mme."""
    return bool(_POWER.fullmatch(raised) and _UNKNOWN.search(raised))


def styled_row(
    number: int, cells: list[str], spoilt: dict[int, str], is_hidden: bool, fonts: dict[int, Emphasis]
) -> Row:
    """`fonts` are those of its cells that are not plain."""
    if not fonts:
        return Row(number, number, cells, "", spoilt, is_hidden)
    struck = tuple(index for index, font in fonts.items() if font.is_struck)
    bold = tuple(index for index, font in fonts.items() if font.is_bold)
    colors = {index: font.color for index, font in fonts.items() if font.color}
    return Row(number, number, cells, "", spoilt, is_hidden, bold=bold, struck=struck, colors=colors)


def fill_merged(rows: list[Row], first: int, last: int, column: int, budget: Budget) -> None:
    """A cell merged downwards holds for each of its rows."""
    top, end = (bisect_left(rows, number, key=lambda row: row.number) for number in (first, last + 1))
    if top < end and rows[top].number == first and column < len(rows[top].cells):
        text = rows[top].cells[column]
        for row in rows[top + 1 : end]:
            padding = [""] * (column + 1 - len(row.cells))
            budget.spend(row.line, 1 + len(padding), len(text))
            row.cells.extend(padding)
            row.cells[column] = text

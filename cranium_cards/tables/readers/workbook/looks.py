"""What a sheet shows beyond its cells' plain text."""

from bisect import bisect_left

from cranium_cards.tables.table import Budget, Row

_SCRIPTS = {
    "sup": str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"),
    "sub": str.maketrans("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋"),
}


def in_script(text: str, position: str) -> str:
    """Raised or lowered, so that 10³ doesn't become 103."""
    return text.translate(_SCRIPTS[position[:3]]) if position[:3] in _SCRIPTS else text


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

"""Quizlet's export with a semicolon between the cards, which puts them all on one line."""

from cranium_cards.tables.request import Request

_FEWEST = 3


def in_lines(lines: list[str], request: Request) -> list[str]:
    """Only if each part is a pair, by a tab or by a comma with no space after it."""
    if any(map(str.strip, lines[1:])) or request.separator in ("", ";"):
        return lines
    parts = lines[0].strip().removesuffix(";").split(";")
    by_tab = all(part.count("\t") == 1 for part in parts)
    by_comma = all(part.count(",") == 1 and ", " not in part for part in parts)
    if len(parts) < _FEWEST or not (by_tab or by_comma):
        return lines
    return parts if by_tab or request.separator else [part.replace(",", "\t") for part in parts]

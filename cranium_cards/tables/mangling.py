"""What a spreadsheet makes of typed text: a date of 1/2, 7 of 007, and 1E+11 of a long number."""

import re
from collections.abc import Iterable
from math import isclose

_MONTH = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
_POWER = r"\d(?:[.,]\d{1,5})?E\+[1-9]\d"
_NEVER_TYPED = re.compile(rf"\d\d?-(?:{_MONTH})|(?:{_MONTH})-\d\d|{_POWER}")
_ASKS_FOR_A_DAY = re.compile(r"(?i)\b(?:when|date|day|birthday|month)\b")
_TAKEN_FOR_A_DATE = re.compile(r"\d\d?[/.-]\d\d?")
_DATE = re.compile(
    r"\d\d?(?:\. ?|[ /-])[^\W\d]{3,5}\.?|[^\W\d]{3,5}\.?[ -]\d\d"  # in any language
    r"|\d\d?[月월] ?\d\d?[日일]|\d{1,4}[/.-]\d\d?[/.-]\d{2,4}|4\d{4}"  # the last counts its days
)
_NUMBER = re.compile(rf"\+?\d+(?:[.,]\d+)?|{_POWER}")


def mangled_in(question: str, answers: Iterable[str]) -> str:
    """The first that nobody would type so, unless it may well be the day that is asked for."""
    text = next(filter(_NEVER_TYPED.fullmatch, answers), "")
    return "" if "-" in text and _ASKS_FOR_A_DAY.search(question) else text


def is_mangled(typed: str, saved: str) -> bool:
    if _TAKEN_FOR_A_DATE.fullmatch(typed) and _DATE.fullmatch(saved):
        return True
    if not (_NUMBER.fullmatch(typed) and _NUMBER.fullmatch(saved)) or len(saved) >= len(typed):
        return False
    old, new = (float(text.replace(",", ".")) for text in (typed, saved))
    return isclose(old, new, rel_tol=0.01) if "E" in saved else old == new

"""Arithmetic on a card, such as `7 x 8`."""

import math
import operator
import re

# Without spaces, a dash, a slash or a colon is more often in a date, a code or a time.
_OPERATION = re.compile(r"[\d)x²³](?: ?[+×x*÷·^] ?| [-−–/:=] )[-−(]*[\dx]")
_NO_PART_OF_A_SUM = re.compile(r"[^\W\d²³]{3}|[_#@]")
_NUMBER = r"(-?\d{1,15}(?:\.\d{1,15})?)"
_SIMPLE_SUM = re.compile(rf"(?:[a-z]\) )?{_NUMBER} ?([-+*/]) ?{_NUMBER}[ =?]*= {_NUMBER}")
_PLAIN_SIGNS = str.maketrans("−–×x·÷:,", "--***//.")
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def is_sum(text: str) -> bool:
    return bool(_OPERATION.search(text)) and not _NO_PART_OF_A_SUM.search(text)


def works_out(asked: str, result: str) -> bool:
    """Only a sum of two numbers is tried."""
    match = _SIMPLE_SUM.fullmatch(f"{asked[:80]}= {result[:40]}".translate(_PLAIN_SIGNS))
    if not match or (match[2] == "/" and not float(match[3])):
        return False
    return math.isclose(_OPERATORS[match[2]](float(match[1]), float(match[3])), float(match[4]))

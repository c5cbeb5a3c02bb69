"""A number or a date as Excel shows it, with English names and signs."""

import operator
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

# The short date follows the computer's settings, which no file records; ISO order can't be misread.
_DATE = "yyyy-mm-dd"
BUILT_IN = {
    **{1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??"},
    **{5: "$#,##0;($#,##0)", 6: "$#,##0;($#,##0)", 7: "$#,##0.00;($#,##0.00)", 8: "$#,##0.00;($#,##0.00)"},
    **{15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss"},
    **{22: f"{_DATE} h:mm", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0"},
    **{37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)"},
    **{14: _DATE, 32: "h:mm", 33: "h:mm:ss"},
    # These mean other dates, or times, in Japan, China and Korea.
    **dict.fromkeys((*range(27, 32), *range(34, 37), *range(50, 59)), f"[<1]h:mm;{_DATE}"),
}
_TOKEN = re.compile(
    r'(?i)"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|e+|g+|b[12]|b+|a{3,}|n{2,}|m+|d+|h+|s+|(?<=s)\.0+|.'
)
_DATE_PART = re.compile(r"(?i)\[?(y+|e+|b+|m+|d+|a{3,}|n{2,}|h+|s+)\]?")
_UNSHOWN = re.compile(r"g+|b[12]|@")  # an era or a calendar: years are shown as in the West
_UNKNOWN_CODE = re.compile(r"(?i)[ajkqvw]")  # such as the JJJJ of a year in German
_NOISY = re.compile(r"(?=.{15,25}$)-?\d+([.,])(\d*(?:0{7}|9{7})\d{0,2})")
_NOISY_DIGITS = 14  # significant ones; a number with fewer was typed
_CONDITION = re.compile(r"\[([<>=]{1,2})(-?[\d.]+)\]")
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}
_DIGITS = {"0": "0", "#": "", "?": ""}  # what each shows where the number has no digit
_GREGORIAN_REFORM = datetime(1582, 10, 15)
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


class Calendar(NamedTuple):
    is_1904: bool = False
    is_libreoffice: bool = False


_EXCELS = Calendar()


def as_shown(value: str, code: str, calendar: Calendar = _EXCELS) -> str:
    try:
        number = float(value)
        if code in ("", "General", "@"):
            return _general(number)
        tokens, sign = _section(_sections(code), number)
        if any(map(_DATE_PART.fullmatch, tokens)) and not _DIGITS.keys() & tokens:
            if any(map(_UNKNOWN_CODE.fullmatch, tokens)):
                tokens = _sections(_DATE)[0]
            return _date(number, tokens, calendar)
        return sign + " ".join(_number(abs(number), tokens).split()) or _general(number)
    except (ValueError, ArithmeticError):
        return value


def without_noise(text: str) -> str:
    """Binary arithmetic makes 0.699999999999999 of 8.2 - 7.5, which a cell is too narrow to show."""
    if not (match := _NOISY.fullmatch(text)):
        return text
    sign, number = match[1], Decimal(text.replace(match[1], "."))
    if len(number.normalize().as_tuple().digits) < _NOISY_DIGITS:
        return text
    return f"{round(number, len(match[2]) - 3).normalize():f}".replace(".", sign)


def _general(number: float) -> str:
    return without_noise(f"{Decimal(f'{number:.15g}'):f}") if 1e-9 <= abs(number) < 1e15 else f"{number:.15G}"


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _section(sections: list[list[str]], number: float) -> tuple[list[str], str]:
    sign = "-" if number < 0 else ""
    if _CONDITION.search("".join(sections[0])):
        for tokens in sections:
            test = _CONDITION.search("".join(tokens))
            if not test or _COMPARISONS.get(test[1], operator.ne)(number, float(test[2])):
                return tokens, sign
    index = 1 if number < 0 else 2 if number == 0 else 0
    return (sections[index], "") if 0 < index < len(sections) and "@" not in sections[index] else (sections[0], sign)


def _literal(token: str) -> str:
    if token.startswith("["):
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": ""}.get(token[0], token)


def _number(number: float, tokens: list[str]) -> str:
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        return "".join(_general(number) if t.lower() in ("general", "@") else _literal(t) for t in tokens)
    if "/" in tokens and ("?" in tokens or "#" in tokens):
        start, slash = places[0], tokens.index("/")
        end = next((at for at in range(slash + 1, len(tokens)) if tokens[at] not in "0123456789?#"), len(tokens))
        fraction = _fraction(number, "".join(tokens[start:slash]), "".join(tokens[slash + 1 : end]))
        return "".join((*map(_literal, tokens[:start]), fraction.strip(), *map(_literal, tokens[end:])))
    if marks := [index for index, token in enumerate(tokens) if token.lower() in ("e+", "e-") and index < places[-1]]:
        mantissa, exponent = f"{number:.14E}".split("E")
        size, unit = places[-1] - marks[0] + 1, "".join(map(_literal, tokens[places[-1] + 1 :]))
        return f"{_number(float(mantissa), tokens[: marks[0]])}E{int(exponent):+0{size}d}{unit}"
    point = tokens.index(".") if "." in tokens[: places[-1] + 2] else len(tokens)
    before, after = [i for i in places if i < point], [i for i in places if i > point]
    thousands = len(re.findall(r"^,*", "".join(tokens[places[-1] + 1 :]))[0])
    exact = Decimal(f"{number:.15g}").scaleb(2 * tokens.count("%") - 3 * thousands)
    whole, _, decimals = f"{exact.quantize(Decimal(1).scaleb(-len(after)), ROUND_HALF_UP):f}".partition(".")
    whole, decimals = whole.lstrip("0"), decimals.rstrip("0")
    shown = ["" if token == "," else _literal(token) for token in tokens]
    for position, index in enumerate(after):
        shown[index] = decimals[position : position + 1] or _DIGITS[tokens[index]]
    if whole and before and "," in tokens[before[0] : before[-1]]:
        whole = f"{int(whole):,}"
    for index in reversed(before):
        cut = 0 if index == before[0] else -1
        shown[index], whole = whole[cut:] or _DIGITS[tokens[index]], whole[:cut]
    if not before:
        shown[point] = f"{whole}."
    return "".join(shown)


def _fraction(number: float, above: str, below: str) -> str:
    whole = int(number) if " " in above.strip() else 0
    if below.isdigit() and int(below):
        top, bottom = round((number - whole) * int(below)), int(below)
    else:
        top, bottom = Fraction(number - whole).limit_denominator(10 ** len(below.strip()) - 1).as_integer_ratio()
    return str(whole + top) if bottom == 1 or not top else f"{whole or ''} {top}/{bottom}"


def _year_month_day(moment: datetime, calendar: Calendar) -> tuple[int, int, int]:
    """LibreOffice shows early dates as history books do, in the Julian calendar."""
    if not (calendar.is_libreoffice and moment < _GREGORIAN_REFORM):
        return moment.year, moment.month, moment.day
    year, rest = divmod(4 * (moment.toordinal() + 307) + 3, 1461)  # years that start in March
    month, day = divmod(5 * (rest // 4) + 2, 153)
    return year + month // 10, (month + 2) % 12 + 1, day // 5 + 1


def _date(days: float, tokens: list[str], calendar: Calendar) -> str:
    # Excel counts a 29 February 1900 that never was. Only other programs go below 0, and they don't.
    is_before_leap_day = 0 <= days < 60 and not calendar.is_libreoffice
    epoch = datetime(1904, 1, 1) if calendar.is_1904 else datetime(1899, 12, 31 if is_before_leap_day else 30)
    decimals = next((len(token) - 1 for token in tokens if token.startswith(".0")), 3)
    seconds = round(days * 86_400, decimals)
    moment = epoch + timedelta(seconds=seconds)
    year, month, day = _year_month_day(moment, calendar)
    lower = [token.lower() for token in tokens]
    units = {index: part[1][0] for index, token in enumerate(lower) if (part := _DATE_PART.fullmatch(token))}
    order = ["", *units.values(), ""]
    hour = (moment.hour % 12 or 12) if "am/pm" in lower or "a/p" in lower else moment.hour
    shown = [_literal(token) for token in tokens]
    for position, (index, unit) in enumerate(units.items()):
        size = len(tokens[index])
        if tokens[index].startswith("["):
            shown[index] = f"{int(seconds // {'h': 3600, 'm': 60}.get(unit, 1)):0{size - 2}d}"
        elif unit in "yeb":
            shown[index] = str(year)[2 if unit == "y" and size < 3 else 0 :]
        elif unit in "an":
            shown[index] = _DAYS.split()[moment.weekday()][: 3 if lower[index] in ("aaa", "nn") else None]
        elif size > 2 and unit in "md":
            name = _MONTHS.split()[month - 1] if unit == "m" else _DAYS.split()[moment.weekday()]
            shown[index] = name[:3] if size == 3 else name
        else:
            is_minute = order[position] == "h" or order[position + 2] == "s"
            values = {"m": moment.minute if is_minute else month, "d": day, "h": hour, "s": moment.second}
            shown[index] = f"{values[unit]:0{min(size, 2)}d}"
    for index, token in enumerate(lower):
        if token == "am/pm":
            shown[index] = "AM" if moment.hour < 12 else "PM"
        elif token == "a/p":
            shown[index] = "A" if moment.hour < 12 else "P"
        elif token == "/" and index - 1 in units and lower[index + 1 : index + 2] in ([" "], ["\\ "]):
            shown[index] = "."  # LibreOffice writes the local sign as a slash, even in "9. November"
        elif _UNSHOWN.fullmatch(token):
            shown[index] = ""
        elif token.startswith(".0"):
            shown[index] = f".{moment.microsecond:06d}"[: len(token)]
    return "".join(shown)

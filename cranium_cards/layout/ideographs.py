"""Japan, Korea and the Chinese-speaking regions each draw the same ideograph in their own way."""

import re
import unicodedata
from typing import NamedTuple

from cranium_cards.layout.typeface import Typeface


class Region(NamedTuple):
    tag: str  # as in the names of fonts
    scripts: tuple[str, ...]  # by their ISO 15924 codes, the best first


_JAPAN = Region("JP", ("Jpan",))
_KOREA = Region("KR", ("Kore",))
_MAINLAND = Region("SC", ("Hans",))
_TAIWAN = Region("TC", ("Hant",))
_HONG_KONG = Region("HK", ("Hant",))
_UNSTATED = Region("SC", ("Hans", "Hant"))

_LANGUAGES = {
    r"ja\b|.*\bjpan\b": _JAPAN,
    r"ko\b|.*\b(kore|hang)\b": _KOREA,
    r".*\bhans\b|zh-(cn|sg)\b": _MAINLAND,
    r"zh\b.*-(hk|mo)\b|yue\b": _HONG_KONG,
    r".*\bhant\b|zh-tw\b": _TAIWAN,
}
_CODE_PAGE_BITS = {17: "Jpan", 18: "Hans", 19: "Kore", 20: "Hant", 21: "Kore"}
_CODE_PAGES = slice(78, 82)  # of the OS/2 table


def region_of(language: str) -> Region:
    return next((region for pattern, region in _LANGUAGES.items() if re.match(pattern, language.lower())), _UNSTATED)


def is_east_asian(character: str, language: str) -> bool:
    """In these languages, so is any sign among the letters. Emoji never are."""
    if "\U0001f000" <= character <= "\U0001ffff":
        return False
    is_stated = bool(re.match(r"(?i)(ja|ko|zh|yue)\b", language))
    return is_stated or unicodedata.east_asian_width(character) in ("W", "F", "H")


def scripts_served(typeface: Typeface) -> set[str]:
    """By the languages that it was designed for, else by its code pages."""
    regions = set(map(region_of, _design_languages(typeface))) - {_UNSTATED}
    bits = int.from_bytes(typeface.table("OS/2")[_CODE_PAGES])
    declared = {region.scripts[0] for region in regions}
    declared = declared or {script for bit, script in _CODE_PAGE_BITS.items() if bits >> bit & 1}
    # The regional members of one family may all declare the same, and differ only in name.
    words = typeface.name.split()
    named = {region.scripts[0] for region in _LANGUAGES.values() if region.tag in words}
    return (declared & named) or declared or named


def _design_languages(typeface: Typeface) -> list[str]:
    from fontTools.ttLib import newTable

    if not (data := typeface.table("meta")):
        return []
    try:
        (meta := newTable("meta")).decompile(data, None)
    except Exception:  # fontTools has no one error for a damaged table, and any font may be installed
        return []
    return str(meta.data.get("dlng", "")).replace(",", " ").split()

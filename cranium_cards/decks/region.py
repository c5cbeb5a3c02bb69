"""The paper that is usual where the user lives."""

import locale
import os
import plistlib
import re
import sys
from pathlib import Path

# Unicode CLDR's list, with the names that Windows gives them.
_LETTER_COUNTRIES = {
    "BZ": "Belize",
    "CA": "Canada",
    "CL": "Chile",
    "CO": "Colombia",
    "CR": "Costa Rica",
    "GT": "Guatemala",
    "MX": "Mexico",
    "NI": "Nicaragua",
    "PA": "Panama",
    "PH": "Philippines",
    "PR": "Puerto Rico",
    "SV": "El Salvador",
    "US": "United States",
    "VE": "Venezuela",
}


def local_paper() -> str:
    name = _locale_name()
    # macOS writes a region that isn't the language's own as in en_US@rg=dezzzz.
    if country := re.search(r"\brg=([a-z]{2})", name) or re.search(r"[_-]([A-Z]{2})\b", name):
        uses_letter = country[1].upper() in _LETTER_COUNTRIES
    else:
        uses_letter = any(windows_name in name for windows_name in _LETTER_COUNTRIES.values())
    return "letter" if uses_letter else "a4"


def _locale_name() -> str:
    """The system's settings come first, since editors set LANG=en_US for everybody. Only LC_PAPER overrules them."""
    if not os.environ.get("LC_PAPER") and (name := _system_setting()):
        return name
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")


def _system_setting() -> str:
    if sys.platform == "win32":
        return locale.setlocale(locale.LC_CTYPE)  # such as German_Germany.1252, whatever LANG says
    if sys.platform != "darwin":
        return ""
    try:
        preferences = plistlib.loads(Path("~/Library/Preferences/.GlobalPreferences.plist").expanduser().read_bytes())
    except (OSError, ValueError):
        return ""
    return str(preferences.get("AppleLocale", ""))

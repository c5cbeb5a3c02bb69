"""The styles of an OpenDocument workbook. One may take after another, which has a name of the user's."""

import re

from cranium_cards.memo import Memo
from cranium_cards.tables.readers.workbook.archive import Attributes
from cranium_cards.tables.readers.workbook.looks import IN_SYMBOL, UNDERLINED, Emphasis

_PLAIN = ("#000000", "transparent")
_MOST_FOREBEARS = 10
_LENGTH = re.compile(r"(-?\d{0,15}\.?\d{1,20}(?:[eE]-?\d{1,3})?)(in|cm|mm|pt|pc|px)")
_POINTS = {"in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "pt": 1, "pc": 12, "px": 0.75}


def lengths_in(text: str) -> list[float]:
    """In points."""
    return [float(number) * _POINTS[unit] for number, unit in _LENGTH.findall(text)]


def length_of(attributes: Attributes, key: str) -> float:
    return next(iter(lengths_in(attributes.get(key, ""))), 0)


class Styles:
    def __init__(self) -> None:
        self._own: dict[str, Attributes] = {}
        self._latest: Attributes = {}
        self._names: dict[str, str] = {}  # by the name that the user sees
        self.properties = Memo(self._properties_of)
        self.of_cell = Memo(self._of_cell)

    def note(self, tag: str, attributes: Attributes) -> None:
        if tag == "style:style":
            self._latest = self._own[attributes.get("style:name", "")] = dict(attributes)
            if shown_name := attributes.get("style:display-name"):
                self._names[shown_name] = attributes.get("style:name", "")
        elif tag.startswith("style:") and tag.endswith("-properties"):
            self._latest.update(attributes)
        elif tag not in ("style:map", "style:tab-stops", "style:tab-stop", "style:background-image"):
            self._latest = {}  # the properties that follow are a page's or a number format's

    def _properties_of(self, name: str) -> Attributes:
        found: Attributes = {}
        for _ in range(_MOST_FOREBEARS):
            own = self._own.get(name, {})
            found, name = own | found, own.get("style:parent-style-name", "")
        return found

    def _of_cell(self, name: str) -> Emphasis:
        style = self.properties[name]
        is_struck = any(style.get(f"style:text-line-through-{key}", "none") != "none" for key in ("style", "type"))
        colors = (style.get(key, "") for key in ("fo:background-color", "fo:color"))
        color = "".join(each for each in colors if each not in _PLAIN)
        unshown = IN_SYMBOL if style.get("style:font-name", "").rstrip("0123456789") == "Symbol" else ""
        return Emphasis(style.get("fo:font-weight") in ("bold", "700"), is_struck, color, unshown)

    def of_rule(self, shown_name: str) -> Emphasis:
        return self.of_cell[self._names.get(shown_name, shown_name)]

    def of_span(self, name: str) -> Emphasis:
        is_underlined = self.properties[name].get("style:text-underline-style", "none") != "none"
        return self.of_cell[name].with_part(Emphasis(unshown=UNDERLINED if is_underlined else ""))

    def script(self, name: str) -> str:
        position = self.properties[name].get("style:text-position", "0")  # a word, or a height in percent
        if position.startswith("0"):
            return ""
        return "sub" if position.startswith(("sub", "-")) else "super"

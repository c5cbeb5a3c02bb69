"""Everything that decides how a deck looks, apart from its cards."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cranium_cards.layout.colors import WHITE, Color, as_text, readable_on
from cranium_cards.layout.fonts import Font, Fonts
from cranium_cards.layout.pictures import Bitmap
from cranium_cards.layout.shapes import Box, Misfit, Picture, Point, Shape
from cranium_cards.layout.sizes import Size
from cranium_cards.layout.themes import CLASSIC
from cranium_cards.layout.themes.theme import Theme
from cranium_cards.layout.typeset import LEADING, SMALLEST, Block, fit, fit_line
from cranium_cards.problems import Place, Rule
from cranium_cards.wording import excerpt

TOO_LONG = Rule("too-long", "error", "Text doesn't fit its place at 7 pt, the smallest size.")

TOO_LONG_CURE = "at 7 pt; shorten it, print larger cards, or leave it out with --skip-bad"
CENTER = 0.5, 0.5
PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Phrase(NamedTuple):
    """A fixed text, and where to change it."""

    text: str
    place: Place
    is_reworded: bool = False  # by the deck's owner, or by its language

    def filled(self, **values: object) -> "Phrase":
        text = PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), self.text)
        return self._replace(text=text)


class BackPhoto(NamedTuple):
    bitmap: Bitmap
    focus: Point = CENTER  # as shares of its width and height
    is_whole: bool = False

    @property
    def fingerprint(self) -> str:
        """Never the file's alone: that stands for a back with its label on the photo, which this doesn't match."""
        return f"{self.bitmap.fingerprint} {'whole' if self.is_whole else self.focus}"


@dataclass(frozen=True, eq=False)
class Design:
    card: Size
    fonts: Fonts
    colors: Mapping[str, Color]
    phrases: Mapping[str, Phrase]
    title: Phrase
    low_ink: bool = False
    logo: Bitmap | None = None
    backs: Mapping[str, BackPhoto] = field(default_factory=dict)  # by pile
    theme: Theme = CLASSIC

    @property
    def is_unfilled(self) -> bool:
        """Whether large areas stay white."""
        return self.low_ink or self.theme.is_line_art

    def ground(self, hue: Color) -> tuple[Color, Color]:
        """What to fill a large area of this colour with, and what to write on it with."""
        return (WHITE, as_text(hue)) if self.is_unfilled else (hue, readable_on(hue))

    def emblem(self, usual: Sequence[Shape]) -> Sequence[Shape]:
        """The owner's logo, if there is one, centred on the origin within a radius of 1."""
        if not self.logo:
            return usual
        width, height = min(self.logo.aspect, 1), min(1 / self.logo.aspect, 1)
        return [Picture(self.logo, Box(-width, -height, 2 * width, 2 * height))]

    def crest(self, emblem: Sequence[Shape], name: str) -> Sequence[Shape]:
        """The logo, or else the emblem as the theme sets it on the colour of that name."""
        return self.emblem(self.theme.crest(emblem, as_text(self.colors[name])))

    def backdrop(self, area: Box, name: str, clear: Sequence[Box]) -> list[Shape]:
        """The theme's pattern on the colour of that name, unless ink is saved."""
        return [] if self.low_ink else self.theme.backdrop(area, name, *self.ground(self.colors[name]), clear)

    def say(self, key: str, **values: object) -> str:
        return self.phrases[key].filled(**values).text

    def reworded(self, keys: Iterable[str]) -> list[str]:
        """Only the owner's wording goes into a fingerprint, so that an upgrade never asks for a reprint."""
        return [self.phrases[key].text for key in keys if self.phrases[key].is_reworded]

    def label(self, phrase: Phrase | str, width: float, largest: float, bold: bool = True) -> Block:
        """A phrase, or the phrase with that key, on one line."""
        phrase, font = self._resolved(phrase, bold)
        return fit_line(phrase.text, font, width, largest) or self._misfit(phrase, font)

    def caption(self, phrase: Phrase | str, box: Box, largest: float, bold: bool = True) -> Block:
        phrase, font = self._resolved(phrase, bold)
        return fit(phrase.text, font, box, largest) or self._misfit(phrase, font)

    def _resolved(self, phrase: Phrase | str, bold: bool) -> tuple[Phrase, Font]:
        font = self.fonts.bold if bold else self.fonts.regular
        return self.phrases[phrase] if isinstance(phrase, str) else phrase, font

    def _misfit(self, phrase: Phrase, font: Font) -> Block:
        message = f"{excerpt(phrase.text)} doesn't fit its place at 7 pt; shorten it, or print larger cards"
        return Block((), font, SMALLEST, LEADING, False, Misfit(TOO_LONG.at(phrase.place, message)))

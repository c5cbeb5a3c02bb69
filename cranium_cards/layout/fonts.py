"""A font is a main typeface, and others for the characters that it lacks."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, groupby
from typing import NamedTuple

from cranium_cards.layout import system_fonts
from cranium_cards.layout.ideographs import is_east_asian
from cranium_cards.layout.typeface import Glyph, Typeface, built_in
from cranium_cards.memo import Memo

REGULAR, BOLD = 400, 700

_USUAL = {REGULAR: "figo", BOLD: "figbo"}
_ANY_EMOJI = "\U0001f600"
_SYMBOLS = ("notos", "symbol2", "symbol1", "math", "music")
# Letters that stand on their own, left to right: Latin, Greek, Cyrillic, punctuation, common signs.
_NEEDS_SHAPING = re.compile("[^ -¬®-˿Ͱ-҂Ҋ-֏Ḁ-\u200a‐-‧‰-⁞⁰-₿℀-⋿]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\u061c\ufe00-\ufe0f\ufeff\U000e0020-\U000e01ef]")


def is_invisible(text: str) -> bool:
    return bool(text) and all(character.isspace() or _INVISIBLE.match(character) for character in text)


class Run(NamedTuple):
    typeface: Typeface
    glyphs: list[Glyph]


class Fallbacks:
    """Where a character is looked for: in a deck's `own` fonts, then in those built in, then in the system's."""

    def __init__(self, weight: int, own: Sequence[Typeface], language: str, text: Callable[[], str]) -> None:
        self.weight, self.own, self.language, self.text = weight, own, language, text

    def find(self, character: str) -> Typeface | None:
        return next((typeface for typeface in self._candidates(character) if typeface.can_draw(character)), None)

    def _candidates(self, character: str) -> Iterator[Typeface]:
        yield from self.own
        yield built_in(_USUAL[self.weight])
        east_asian = self._east_asian if is_east_asian(character, self.language) else []
        # The font of the ideographs also sets the signs among them.
        yield from [typeface for typeface in east_asian if not typeface.is_pictures][:1]
        if character < "\U0001f000":  # emoji that join must come from one typeface, so a full set beats our few
            yield from map(built_in, _SYMBOLS)
        yield from east_asian or self._installed
        yield from map(built_in, _SYMBOLS)

    @cached_property
    def _installed(self) -> Sequence[Typeface]:
        return system_fonts.installed(self.weight)

    @cached_property
    def _east_asian(self) -> Sequence[Typeface]:
        """Empty if the text needs no installed font for such letters."""
        at_hand = [*self.own, *map(built_in, (_USUAL[self.weight], *_SYMBOLS))]
        letters = [c for c in set(self.text()) if c.isprintable() and is_east_asian(c, self.language)]
        needed = [letter for letter in letters if not any(typeface.has(letter) for typeface in at_hand)]
        return system_fonts.for_ideographs(self._installed, self.language, needed) if needed else []

    def painted_in(self, character: str, main: Typeface) -> Typeface | None:
        """A typeface that has the character, but only in a form that can't be drawn."""
        typefaces = chain([main], self.own, self._installed)
        return next((face for face in typefaces if face.is_painted and face.has(character)), None)


class Font:
    def __init__(self, main: Typeface, fallbacks: Fallbacks) -> None:
        self.main = main
        self.fallbacks = fallbacks
        self.found = Memo(fallbacks.find)  # by character
        self.stand_ins: dict[Typeface, set[str]] = {}  # the other typefaces that were used, and for what
        self._advances = Memo(main.width_of)
        self.widths = Memo(self._measure)  # in ems, by word
        printable_ascii = list(map(chr, range(32, 127)))
        self._has_ascii = main.characters.issuperset(printable_ascii)
        self.widest_ascii = max(map(main.width_of, printable_ascii)) if self._has_ascii else math.inf

    def is_plain(self, text: str) -> bool:
        """Whether the main typeface can set the text word by word, with no reordering."""
        return (text.isascii() and self._has_ascii) or (
            not _NEEDS_SHAPING.search(text) and self.main.characters.issuperset(text)
        )

    def width(self, text: str) -> float:
        return self.widths[text]

    def _measure(self, text: str) -> float:
        if self.is_plain(text):
            # Kerning is left to the painter: it moves letters very little, and nearly always closer.
            return math.fsum(map(self._advances.__getitem__, text))
        return math.fsum(glyph.advance for run in self.runs(text, False) for glyph in run.glyphs)

    def typeface_for(self, character: str) -> Typeface | None:
        if character in self.main.characters or character.isspace() or _INVISIBLE.match(character):
            return self.main
        return None if unicodedata.category(character) == "Cc" else self.found[character]

    def runs(self, text: str, right_to_left: bool) -> list[Run]:
        """One line, shaped, from left to right. `right_to_left` is its paragraph's direction."""
        from cranium_cards.layout.direction import levels_of, visual_order

        if not text:
            return []
        marked = zip(text, levels_of(text, right_to_left), self._typefaces_and_scripts(text), strict=True)
        runs = []
        for (level, (typeface, _)), group in groupby(marked, key=lambda mark: mark[1:]):
            part = "".join(character for character, _, _ in group)
            if typeface is not self.main:
                self.stand_ins.setdefault(typeface, set()).update(_INVISIBLE.sub("", part))
            runs.append((level, Run(typeface, typeface.shape(part, level % 2 == 1))))
        return visual_order(runs)

    def _typefaces_and_scripts(self, text: str) -> Iterator[tuple[Typeface, str]]:
        from fontTools.unicodedata import script

        neutral = ("Zyyy", "Zinh", "Zzzz")
        current = next((code for code in map(script, text) if code not in neutral), "")
        typeface, previous = self.main, ""
        for character, following in zip(text, text[1:] + " ", strict=True):
            # Accents and joined emoji belong with the character before them.
            attached = unicodedata.category(character) in ("Mn", "Mc", "Me") or previous == "\u200d"
            if not (_INVISIBLE.match(character) or (attached and typeface.has(character))):
                typeface = self.typeface_for(character) or self.main
                if following in "\ufe0f\u20e3" and (emoji := self.found[_ANY_EMOJI]) and emoji.has(character):
                    typeface = emoji
            if (code := script(character)) not in neutral:
                current = code
            previous = character
            yield typeface, current


class Fonts(NamedTuple):
    regular: Font
    bold: Font


def font(
    weight: int,
    main: Typeface | None = None,
    own: Sequence[Typeface] = (),
    language: str = "",
    text: Callable[[], str] = str,
) -> Font:
    """`text` gives all that it will set, and is called only to choose among installed typefaces."""
    return Font(main or built_in(_USUAL[weight]), Fallbacks(weight, own, language, text))


def default_fonts() -> Fonts:
    return Fonts(font(REGULAR), font(BOLD))

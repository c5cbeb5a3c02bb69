"""A deck's design, from its game's and its own `look:`."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from cranium_cards.cards.model import Pool
from cranium_cards.cards.schema_errors import BAD_VALUE, UNKNOWN_KEY
from cranium_cards.decks.finding import beside
from cranium_cards.decks.options import PrintOptions
from cranium_cards.decks.texts import phrases_for
from cranium_cards.files import read_bytes, shown
from cranium_cards.games import Game
from cranium_cards.layout.colors import Color, color
from cranium_cards.layout.design import Design, Phrase
from cranium_cards.layout.fonts import BOLD, REGULAR, Fonts, font
from cranium_cards.layout.pictures import read_bitmap
from cranium_cards.layout.typeface import Typeface, typefaces_in
from cranium_cards.problems import InputError, Problem, Rule
from cranium_cards.wording import listing

BAD_ASSET = Rule("bad-asset", "error", "A deck's picture or font is missing or can't be read.")

T = TypeVar("T")


def design_for(game: Game, pool: Pool, options: PrintOptions) -> tuple[Design, list[Problem]]:
    phrases, problems = phrases_for(game, pool)
    look = _Look(pool, problems)
    title = Phrase(pool.name, pool.place_of("name")) if pool.name else phrases["title"]
    logo, back = (look.asset(lambda path: read_bitmap(read_bytes(path)), key) for key in ("logo", "back"))
    design = Design(options.card, look.fonts(), look.colors(game), phrases, title, options.ink == "low", logo, back)
    return design, problems


class _Look:
    def __init__(self, pool: Pool, problems: list[Problem]) -> None:
        self.pool, self.problems = pool, problems
        self.settings = pool.setting("look", {})

    def colors(self, game: Game) -> dict[str, Color]:
        colors = {name: color(code) for name, code in game.colors.items()}
        for name, code in self.settings.get("colors", {}).items():
            place = self.pool.place_of("look", "colors", name)
            if name not in colors:
                self.problems.append(
                    UNKNOWN_KEY.at(place, f"{game.name}'s colours are {listing(colors)}, not `{name}`")
                )
                continue
            try:
                colors[name] = color(code)
            except ValueError as error:
                self.problems.append(BAD_VALUE.at(place, str(error)))
        return colors

    def fonts(self) -> Fonts:
        def at_weight(weight: int, *main_keys: str) -> tuple[Typeface | None, tuple[Typeface, ...]]:
            def read(path: Path) -> Typeface:
                return _typeface(path, weight)

            main = self.asset(read, next(filter(self.settings.get, main_keys), "font"))
            extra = (self.asset(read, "fallback_fonts", i) for i in range(len(self.settings.get("fallback_fonts", ()))))
            return main, tuple(filter(None, extra))

        language = self.pool.language or _evident_language(self.pool)
        return Fonts(
            font(REGULAR, *at_weight(REGULAR, "font", "bold_font"), language),
            font(BOLD, *at_weight(BOLD, "bold_font", "font"), language),
        )

    def asset(self, read: Callable[[Path], T], key: str, *index: int) -> T | None:
        if key not in self.settings:
            return None
        path = beside(self.pool.path, self.settings[key][index[0]] if index else self.settings[key])
        try:
            return read(path)
        except InputError as error:
            reason = error.problems[0].message
        except ValueError as error:
            reason = str(error)
        self.problems.append(
            BAD_ASSET.at(self.pool.place_of("look", key, *index), f"can't use `{shown(path)}`: {reason}")
        )
        return None


def _evident_language(pool: Pool) -> str:
    """Japanese and Korean have letters of their own, which tell how their ideographs should be drawn."""
    text = "".join(card.key for card in pool.cards if not card.key.isascii())
    return "ja" if re.search("[\u3040-\u30ff]", text) else "ko" if re.search("[\uac00-\ud7a3]", text) else ""


def _typeface(path: Path, weight: int) -> Typeface:
    if not (typefaces := typefaces_in(path, weight)):
        read_bytes(path)  # says so if it is missing
        raise ValueError("it is not a font, or is damaged; use a .ttf, .otf or .ttc file")
    typeface = min(typefaces, key=lambda face: (face.is_slanted, abs(face.weight - weight)))
    if not typeface.may_be_embedded:
        raise ValueError("its licence flag forbids putting it into a PDF; use another font")
    return typeface

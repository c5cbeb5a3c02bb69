"""A deck's design, from its game's and its own `look:`."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from cranium_cards.cards.complaints import BAD_VALUE, UNKNOWN_KEY
from cranium_cards.cards.sets import Pool
from cranium_cards.decks.finding import beside
from cranium_cards.decks.loading import Loaded
from cranium_cards.decks.look_keys import Back
from cranium_cards.decks.options import PrintOptions
from cranium_cards.decks.picture_checks import COARSE_PICTURE, OUTSIDE_PICTURE, SOFT_DPI, drawn_without
from cranium_cards.decks.settings import DeckFile
from cranium_cards.decks.texts import phrases_for
from cranium_cards.files import read_bytes, shown
from cranium_cards.games.game import Game
from cranium_cards.layout.colors import Color, color
from cranium_cards.layout.design import BackPhoto, Design, Phrase
from cranium_cards.layout.fonts import BOLD, REGULAR, Font, Fonts, font
from cranium_cards.layout.pictures import Bitmap, packed_picture
from cranium_cards.layout.sizes import INCH, Size
from cranium_cards.layout.themes import THEMES
from cranium_cards.layout.typeface import Typeface, typefaces_in
from cranium_cards.problems import InputError, Place, Problem, Rule
from cranium_cards.wording import listing

BAD_ASSET = Rule("bad-asset", "error", "A deck's picture or font is missing or can't be read.")

T = TypeVar("T")


def design_for(loaded: Loaded, options: PrintOptions) -> tuple[Design, list[Problem]]:
    game, settings = loaded.game, loaded.settings
    phrases, problems = phrases_for(game, loaded.texts, settings)
    assets = _Assets(settings, problems)
    title = Phrase(settings.name, settings.place_of("name")) if settings.name else phrases["title"]
    logo, backs = assets.bitmap(settings.look.logo, settings.look.place_of("logo")), assets.backs(game, options.card)
    language = loaded.pool.language or _evident_language(loaded.pool)
    fonts = assets.fonts(language, partial(_printed_text, loaded.pool, [title, *phrases.values()]))
    colors, low_ink = assets.colors(game), options.ink == "low"
    return Design(options.card, fonts, colors, phrases, title, low_ink, logo, backs, assets.theme), problems


class _Assets:
    def __init__(self, settings: DeckFile, problems: list[Problem]) -> None:
        self.deck, self.look, self.problems = settings.path, settings.look, problems
        self.theme = THEMES[self.look.theme]

    def colors(self, game: Game[Any]) -> dict[str, Color]:
        colors = {name: color(code) for name, code in self.theme.palette(game.colors).items()}
        for name, code in self.look.colors.items():
            place = self.look.place_of("colors", name)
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

    def backs(self, game: Game[Any], card: Size) -> dict[str, BackPhoto]:
        photos: dict[str, BackPhoto | None] = dict.fromkeys(game.piles, self.photo(self.look.back, card))
        for pile, back in self.look.backs.items():
            if pile in photos:
                photos[pile] = self.photo(back, card)
            else:
                message = f"`{pile}` is for another game; under `backs`, {game.name} has {listing(game.piles)}"
                self.problems.append(UNKNOWN_KEY.at(self.look.place_of("backs", pile), message))
        return {pile: photo for pile, photo in photos.items() if photo}

    def photo(self, back: Back, card: Size) -> BackPhoto | None:
        bitmap = self.bitmap(back.picture, back.place_of("picture"))
        if bitmap and bitmap.longest_side:
            cropped = 1 if back.whole else min(bitmap.aspect, 1 / bitmap.aspect)
            if bitmap.longest_side * cropped < (wanted := SOFT_DPI * card.width / INCH):
                message = f"`{back.picture}` will look soft; use one of at least {2 * wanted:.0f} pixels each way"
                self.problems.append(COARSE_PICTURE.at(back.place_of("picture"), message))
        return BackPhoto(bitmap, back.focus, back.whole) if bitmap else None

    def bitmap(self, name: str, place: Place) -> Bitmap | None:
        bitmap = self.read(packed_picture, name, place)
        if bitmap and bitmap.left_out:
            self.problems.append(OUTSIDE_PICTURE.at(place, drawn_without(name, bitmap.left_out[0])))
        return bitmap

    def fonts(self, language: str, text: Callable[[], str]) -> Fonts:
        look = self.look

        def at_weight(weight: int, *keys: str) -> Font:
            read, key = partial(_typeface, weight=weight), next(filter(look.value_of, keys), keys[0])
            extra = (self.read(read, name, look.place_of("fallback_fonts", name)) for name in look.fallback_fonts)
            own = self.read(read, look.value_of(key), look.place_of(key))
            return font(weight, own, tuple(filter(None, extra)), language, text)

        return Fonts(at_weight(REGULAR, "font", "bold_font"), at_weight(BOLD, "bold_font", "font"))

    def read(self, read: Callable[[Path], T], name: str, place: Place) -> T | None:
        if not name:
            return None
        path = beside(self.deck, name)
        try:
            return read(path)
        except InputError as error:
            reason = error.problems[0].message
        except ValueError as error:
            reason = str(error)
        self.problems.append(BAD_ASSET.at(place, f"can't use `{shown(path)}`: {reason}"))
        return None


def _printed_text(pool: Pool, phrases: list[Phrase]) -> str:
    texts = [text for card in pool.cards for _, text in card.printed_texts()]
    return "".join(texts + [phrase.text for phrase in phrases])


def _evident_language(pool: Pool) -> str:
    """Japanese and Korean have letters of their own, which tell how their ideographs should be drawn."""
    text = "".join(card.identity for card in pool.cards if not card.identity.isascii())
    return "ja" if re.search("[\u3040-\u30ff]", text) else "ko" if re.search("[\uac00-\ud7a3]", text) else ""


def _typeface(path: Path, weight: int) -> Typeface:
    if not (typefaces := typefaces_in(path, weight)):
        read_bytes(path)  # says so if it is missing
        raise ValueError("it is not a font, or is damaged; use a .ttf, .otf or .ttc file")
    typeface = min(typefaces, key=lambda face: (face.is_slanted, abs(face.weight - weight)))
    if not typeface.may_be_embedded:
        raise ValueError("its licence flag forbids putting it into a PDF; use another font")
    return typeface

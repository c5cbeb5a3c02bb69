"""What a deck says under `look:`, typed."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from cranium_cards.cards.fields import Key, Keyed, Keys
from cranium_cards.cards.sorts import FLAG, LABELS, PROSE, WORD, OneOf, Schema, Sort
from cranium_cards.games.registry import GAMES
from cranium_cards.layout.design import CENTER
from cranium_cards.layout.shapes import Point
from cranium_cards.layout.themes import CLASSIC, THEMES

_ACROSS = {"left": 0.0, "right": 1.0}
_DOWN = {"top": 0.0, "bottom": 1.0}
_PERCENTAGES = re.compile(r"([0-9]{1,3}(?:\.[0-9]+)?)\s?%[\s,]*([0-9]{1,3}(?:\.[0-9]+)?)\s?%")


class Focus(Sort):
    """A point of a picture: `top`, `bottom left`, or `30% 20%` from its left and its top."""

    def parse(self, text: str) -> Point | None:
        if match := _PERCENTAGES.fullmatch(text):
            x, y = float(match[1]) / 100, float(match[2]) / 100
            return (x, y) if max(x, y) <= 1 else None
        words = [word for word in re.split(r"[\s-]+", text.lower()) if word not in ("center", "centre", "middle")]
        across, down = ([side[word] for word in words if word in side] for side in (_ACROSS, _DOWN))
        if len(across) > 1 or len(down) > 1 or len(across) + len(down) < len(words):
            return None
        return across[0] if across else 0.5, down[0] if down else 0.5

    def objection(self, subject: str, text: str | None) -> str:
        return (
            f"{subject} is not a point of the picture; use top, bottom, left, right or center, "
            "two such as `top left`, or how far across and down it is, such as 30% 20%"
        )

    def schema(self) -> Schema:
        return {"type": "string", "examples": ["top", "bottom left", "30% 20%"]}


@dataclass(frozen=True, kw_only=True, eq=False)
class Back(Keyed):
    picture: Annotated[str, Key(WORD, "The picture's file.", is_needed=True)] = ""
    focus: Annotated[Point, Key(Focus(), "What cropping keeps: such as top, bottom left, or 30% 20%.")] = CENTER
    whole: Annotated[bool, Key(FLAG, "Show all of the picture, uncropped.")] = False


_BACK = Keys.of(Back, bare="picture")
_BACKS = Keys({pile: Key(_BACK, f"For this pile of {game.name}.") for game in GAMES.values() for pile in game.piles})
_COLORS = Keys({name: Key(PROSE, f"A colour of {game.name}.") for game in GAMES.values() for name in game.colors})


@dataclass(frozen=True, kw_only=True, eq=False)
class Look(Keyed):
    theme: Annotated[str, Key(OneOf(tuple(THEMES)), "The design. The default is classic.")] = CLASSIC.name
    colors: Annotated[Mapping[str, str], Key(_COLORS, 'Such as teal, or "#1f6feb".')] = field(default_factory=dict)
    font: Annotated[str, Key(WORD, "A font file for all text.")] = ""
    bold_font: Annotated[str, Key(WORD, "A font file for bold text.")] = ""
    fallback_fonts: Annotated[tuple[str, ...], Key(LABELS, "Font files for characters that the font lacks.")] = ()
    logo: Annotated[str, Key(WORD, "A picture in place of the game's emblem.")] = ""
    back: Annotated[Back, Key(_BACK, "A picture for the cards' backs, or the cover card.")] = Back()
    backs: Annotated[Mapping[str, Back], Key(_BACKS, "In place of `back`, by pile.")] = field(default_factory=dict)
    texts: Annotated[str, Key(WORD, "A file of kind texts, which replaces the game's fixed texts.")] = ""

    @property
    def files(self) -> list[str]:
        backs = (back.picture for back in (self.back, *self.backs.values()))
        return list(filter(None, (self.font, self.bold_font, *self.fallback_fonts, self.logo, *backs, self.texts)))

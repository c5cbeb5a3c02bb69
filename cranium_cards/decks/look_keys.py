"""What a deck says under `look:`, typed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from cranium_cards.cards.fields import Key, Keyed, Keys
from cranium_cards.cards.sorts import LABELS, PROSE, WORD
from cranium_cards.games.registry import GAMES

_COLORS = Keys({name: Key(PROSE, f"A colour of {game.name}.") for game in GAMES.values() for name in game.colors})


@dataclass(frozen=True, kw_only=True, eq=False)
class Look(Keyed):
    colors: Annotated[Mapping[str, str], Key(_COLORS, 'Such as "#1f6feb", in quotes.')] = field(default_factory=dict)
    font: Annotated[str, Key(WORD, "A font file for all text.")] = ""
    bold_font: Annotated[str, Key(WORD, "A font file for bold text.")] = ""
    fallback_fonts: Annotated[tuple[str, ...], Key(LABELS, "Font files for characters that the font lacks.")] = ()
    logo: Annotated[str, Key(WORD, "A picture in place of the game's emblem.")] = ""
    back: Annotated[str, Key(WORD, "A picture for the cards' backs, or for the cover card.")] = ""
    texts: Annotated[str, Key(WORD, "A file of kind texts, which replaces the game's fixed texts.")] = ""

    @property
    def files(self) -> list[str]:
        return list(filter(None, (self.font, self.bold_font, *self.fallback_fonts, self.logo, self.back, self.texts)))

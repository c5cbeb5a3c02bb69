"""What a deck file and a file of fixed texts say, typed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from cranium_cards import limits
from cranium_cards.cards.fields import Key, Keyed, Keys, fields_of
from cranium_cards.cards.sets import KeyedFile, TagFilter
from cranium_cards.cards.sorts import LABELS, PROSE, WORD, ListOf, Number, OneOf
from cranium_cards.decks.options import PrintOptions
from cranium_cards.games.registry import GAMES

# The keys of every game are read, so that one of the wrong game can be called that.
_GAMES = GAMES.values()
_COLORS = Keys({name: Key(PROSE, f"A colour of {game.name}.") for game in _GAMES for name in game.colors})
_DRAW = Keys({pile: Key(Number(1, limits.CARDS), f"A pile of {game.name}.") for game in _GAMES for pile in game.piles})
RULES = Keys({name: key for game in _GAMES for name, key in fields_of(game.rules).items()})
_PRINT = Keys(fields_of(PrintOptions))
_SETS_ARE = "Files, folders or globs, relative to this file, or starter:party or starter:anniversary."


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


@dataclass(frozen=True, kw_only=True, eq=False)
class DeckFile(KeyedFile):
    name: Annotated[str, Key(PROSE, "The deck's name; printed on card backs and sheets.")] = ""
    game: Annotated[str, Key(OneOf(tuple(GAMES)), "The game that the deck is for.", is_needed=True)] = ""
    seed: Annotated[str | None, Key(WORD, "A number or a word. The same cards and seed give the same deck.")] = None
    sets: Annotated[tuple[str, ...], Key(ListOf(WORD, least=1), _SETS_ARE, is_needed=True)] = ()
    draw: Annotated[Mapping[str, int], Key(_DRAW, "How many cards to take.")] = field(default_factory=dict)
    tags: Annotated[TagFilter, Key(Keys.of(TagFilter), "Picks cards by their tags.")] = field(default_factory=TagFilter)
    rules: Annotated[Mapping[str, object], Key(RULES, "House rules.")] = field(default_factory=dict)
    print: Annotated[Mapping[str, object], Key(_PRINT, "Defaults for the flags of print.")] = field(
        default_factory=dict
    )
    printed: Annotated[str, Key(WORD, "The manifest of a print, whose deal and numbers every command keeps.")] = ""
    look: Annotated[Look, Key(Keys.of(Look), "Files are relative to this one.")] = field(default_factory=Look)
    ignore: Annotated[tuple[str, ...], Key(LABELS, "Ids of warnings that don't apply to this deck or its cards.")] = ()


_TEXTS = Key(Keys({}, takes_any_text=True), "Texts by key; the texts command lists them all.", is_needed=True)


@dataclass(frozen=True, kw_only=True, eq=False)
class TextsFile(KeyedFile):
    texts: Annotated[Mapping[str, str], _TEXTS] = field(default_factory=dict)

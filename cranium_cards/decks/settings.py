"""What a deck file and a file of fixed texts say, typed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from cranium_cards import limits
from cranium_cards.cards.fields import Key, Keys, fields_of
from cranium_cards.cards.sets import KeyedFile, TagFilter
from cranium_cards.cards.sorts import LABELS, PROSE, WORD, ListOf, Number, OneOf
from cranium_cards.decks.look_keys import Look
from cranium_cards.decks.options import PrintOptions
from cranium_cards.games.registry import GAMES

# The keys of every game are read, so that one of the wrong game can be called that.
_GAMES = GAMES.values()
_DRAW = Keys({pile: Key(Number(1, limits.CARDS), f"A pile of {game.name}.") for game in _GAMES for pile in game.piles})
RULES = Keys({name: key for game in _GAMES for name, key in fields_of(game.rules).items()})
_PRINT = Keys(fields_of(PrintOptions))
_SETS_ARE = "Files, folders or globs, relative to this file, or such as starter:party and starter:anniversary/red."


@dataclass(frozen=True, kw_only=True, eq=False)
class DeckFile(KeyedFile):
    name: Annotated[str, Key(PROSE, "The deck's name; printed on card backs and sheets.")] = ""
    game: Annotated[str, Key(OneOf(tuple(GAMES)), "The game that the deck is for.", is_needed=True)] = ""
    language: Annotated[str, Key(WORD, "The language of the fixed texts, as a code such as de.")] = ""
    seed: Annotated[str | None, Key(WORD, "A number or a word. The same cards and seed give the same deck.")] = None
    sets: Annotated[tuple[str, ...], Key(ListOf(WORD, least=1), _SETS_ARE, is_needed=True)] = ()
    draw: Annotated[Mapping[str, int], Key(_DRAW, "How many cards to take.")] = field(default_factory=dict)
    tags: Annotated[TagFilter, Key(Keys.of(TagFilter), "Picks cards by their tags.")] = field(default_factory=TagFilter)
    rules: Annotated[Mapping[str, object], Key(RULES, "House rules.")] = field(default_factory=dict)
    print: Annotated[Mapping[str, object], Key(_PRINT, "Defaults for the flags of print.")] = field(
        default_factory=dict
    )
    printed: Annotated[str, Key(WORD, "The manifest of a print, whose deal and numbers every command keeps.")] = ""
    avoid: Annotated[tuple[str, ...], Key(ListOf(WORD), "Manifests of prints whose cards are left out.")] = ()
    look: Annotated[Look, Key(Keys.of(Look), "Files are relative to this one.")] = field(default_factory=Look)
    ignore: Annotated[tuple[str, ...], Key(LABELS, "Ids of warnings that don't apply to this deck or its cards.")] = ()


_TEXTS = Key(Keys({}, takes_any_text=True), "Texts by key; the texts command lists them all.", is_needed=True)


@dataclass(frozen=True, kw_only=True, eq=False)
class TextsFile(KeyedFile):
    texts: Annotated[Mapping[str, str], _TEXTS] = field(default_factory=dict)

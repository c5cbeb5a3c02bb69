"""The numbers that a deck's `rules:` can change."""

from dataclasses import dataclass
from typing import Annotated

from cranium_cards.cards.fields import Key
from cranium_cards.cards.sorts import ListOf, Number, OneOf
from cranium_cards.games.anniversary.cards import COLORS
from cranium_cards.games.game import Seconds

PURPLE = "purple"
REROLL = "reroll"
Coin = str | int  # a reroll, or that many extra spaces
_FACES = (*COLORS, PURPLE)
_COINS = Key(ListOf(OneOf((REROLL,), Number(1, 24)), most=12), "Anniversary: each team's coins.")
_DIE = Key(ListOf(OneOf(_FACES), least=1, most=24), "Anniversary: the faces of the die. Purple is a free choice.")


@dataclass(frozen=True)
class Rules:
    coins: Annotated[tuple[Coin, ...], _COINS] = (REROLL, REROLL, 1, 2)
    die: Annotated[tuple[str, ...], _DIE] = tuple(face for face in _FACES for _ in range(2))
    seconds: Seconds = 60

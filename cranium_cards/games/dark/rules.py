"""The numbers that a deck's `rules:` can change."""

from dataclasses import dataclass
from typing import Annotated

from cranium_cards.cards.fields import Key
from cranium_cards.cards.sorts import Number, OneOf
from cranium_cards.games.game import Seconds

_TIES = OneOf(("shared", "performer", "guesser", "play-on"))


@dataclass(frozen=True)
class Rules:
    cards_to_win: Annotated[int, Key(Number(1, 1000), "Dark: cards that win a solo game. The default is 7.")] = 7
    team_cards_to_win: Annotated[int, Key(Number(1, 1000), "Dark: cards that win a team game. The default is 10.")] = 10
    seconds: Seconds = 60
    tie: Annotated[str, Key(_TIES, "Dark: who wins when two reach the target together.")] = "shared"

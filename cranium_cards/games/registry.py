"""Every game, and its kinds of card, by name."""

from importlib import import_module
from typing import Any

from cranium_cards.cards.fields import fields_of
from cranium_cards.games import NAMES
from cranium_cards.games.game import Game

GAMES: dict[str, Game[Any]] = {name: import_module(f"cranium_cards.games.{name}.game").GAME for name in NAMES}
CARD_KINDS = {kind.name: kind for game in GAMES.values() for kind in game.kinds}
CARD_FIELDS = {name: key for kind in CARD_KINDS.values() for name, key in fields_of(kind.card_class).items()}
GAME_OF_KIND = {kind.name: game for game in GAMES.values() for kind in game.kinds}

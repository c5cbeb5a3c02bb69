"""A deck as every feature gets it: checked, dealt, and with its look."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import Any

from cranium_cards.cards.card import digest
from cranium_cards.cards.deal import Deal, DealtCard
from cranium_cards.cards.manifest import Manifest
from cranium_cards.cards.sets import Pool
from cranium_cards.decks.options import PrintOptions
from cranium_cards.decks.settings import DeckFile
from cranium_cards.games.game import Artist, Game, Paperwork, Timed
from cranium_cards.layout.design import Design
from cranium_cards.layout.shapes import Page
from cranium_cards.layout.sizes import PAPERS
from cranium_cards.problems import Problem


class Use(IntEnum):
    """What a deck is wanted for. Each asks all that those before it do."""

    TABLE = 1  # it may lack a colour or a pile: a spreadsheet is where people go to write them
    PLAY = 2
    PICTURES = 3
    PAPER = 4


@dataclass(frozen=True)
class Order:
    use: Use = Use.PLAY
    seed: str | None = None
    flags: Mapping[str, object] = field(default_factory=dict)  # of `print`
    manifest: Path | None = None  # stands in for the deck's `printed:`
    skip_bad: bool = False
    only: str | None = None  # card numbers, such as 3,7,10-12
    last_print: Manifest | None = None  # which `only` adds to, unless the deck is pinned
    sets: int | None = None  # how many copies of the whole game
    box: bool = False

    def adds_to(self, pinned: Manifest | None) -> Manifest | None:
        """The print that this is a reprint of."""
        return (pinned or self.last_print) if self.manifest or self.only else None


@dataclass(frozen=True)
class BuiltDeck:
    game: Game[Any]
    settings: DeckFile
    pool: Pool
    options: PrintOptions
    design: Design
    artist: Artist
    pinned: Manifest | None
    deal: Deal = field(default_factory=lambda: Deal("", {}))
    warnings: tuple[Problem, ...] = ()
    skipped: tuple[Problem, ...] = ()  # why each bad card was left out

    @property
    def path(self) -> Path:
        return self.settings.path

    @property
    def name(self) -> str:
        return self.settings.name or self.path.stem

    @property
    def rules(self) -> Timed:
        rules: Timed = self.game.with_house_rules(self.settings.rules)
        return rules

    def fingerprint(self, card: DealtCard) -> str:
        """Of all that is printed on it."""
        return digest(*(word for part in card.parts for word in self.artist.printed(part)))[:12]

    def paperwork(self, deal: Deal) -> dict[str, list[Page]]:
        """The pages that are not cards, by the name of their PDF."""
        options, in_box = self.options, len(self.deal.cards) + self.options.blanks
        job = Paperwork(self.pool, deal, self.rules, self.design, PAPERS[options.paper], options.layout, in_box)
        return {role: pages(job) for role, pages in self.game.paperwork.items()}

    def piles_as_json(self) -> dict[str, list[dict[str, Any]]]:
        return {pile: list(map(self.game.card_as_json, cards)) for pile, cards in self.deal.piles.items()}

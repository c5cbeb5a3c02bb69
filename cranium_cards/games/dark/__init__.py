"""Dark: get a secret across in the style of an Action card."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from cranium_cards.cards.model import Deal, Pool
from cranium_cards.engine.hosting import Host, Piles
from cranium_cards.engine.match import Seating
from cranium_cards.games.dark.cards import ActionCard, CraniumCard
from cranium_cards.games.dark.checks import CHECKS
from cranium_cards.games.dark.faces import DarkArtist
from cranium_cards.games.dark.host import DarkHost
from cranium_cards.games.dark.reference import reference_sheet
from cranium_cards.games.dark.rules import Rules
from cranium_cards.games.dark.simulation import simulation
from cranium_cards.games.game import Artist, Game
from cranium_cards.layout.design import Design
from cranium_cards.layout.flow import flow
from cranium_cards.layout.shapes import Page
from cranium_cards.layout.sizes import Size
from cranium_cards.playtest.model import Model
from cranium_cards.playtest.setup import Setup


class Dark(Game):
    name = "dark"
    folder = Path(__file__).parent
    starter = "party"
    card_kinds = (ActionCard, CraniumCard)
    piles: ClassVar = {"action": ("action",), "cranium": ("cranium",)}
    has_solo_mode = True
    checks = CHECKS
    colors: ClassVar = {"action": "#f4711f", "cranium": "#2b1b45"}
    default_rules = Rules()

    def artist(self, pool: Pool, design: Design) -> Artist:
        return DarkArtist(design)

    def simulation(self, deal: Deal, rules: Rules, table: Seating, model: Model) -> Setup:
        return simulation(deal, rules, table, model)

    def host(self, piles: Piles, rules: Rules, names: Sequence[str], teams: bool) -> Host:
        return DarkHost(piles, rules, names, teams)

    def reference(self, pool: Pool, deal: Deal, design: Design, paper: Size, with_backs: bool) -> list[Page]:
        return flow(reference_sheet(pool, deal, self.rules_for(pool), design), design, paper)

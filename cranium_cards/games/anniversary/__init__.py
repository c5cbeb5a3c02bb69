"""Anniversary: two teams race round a track by drawing, acting, puzzling and knowing things."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from cranium_cards.cards.idea import Idea
from cranium_cards.cards.model import Card, Deal, DealtCard, Pool
from cranium_cards.engine.hosting import Host, Piles
from cranium_cards.engine.match import Seating
from cranium_cards.games.anniversary.activity_types import Types, defined_types
from cranium_cards.games.anniversary.cards import COLORS, Activity, activities
from cranium_cards.games.anniversary.checks import CHECKS, repeated_answer
from cranium_cards.games.anniversary.faces import AnniversaryArtist
from cranium_cards.games.anniversary.host import AnniversaryHost, type_fields
from cranium_cards.games.anniversary.ideas import idea_of
from cranium_cards.games.anniversary.pieces import pieces_pages
from cranium_cards.games.anniversary.reference import reference_pages
from cranium_cards.games.anniversary.rules import Rules
from cranium_cards.games.anniversary.simulation import simulation
from cranium_cards.games.game import Artist, Game
from cranium_cards.layout.design import Design, Phrase
from cranium_cards.layout.shapes import Page
from cranium_cards.layout.sizes import Size
from cranium_cards.playtest.model import Model
from cranium_cards.playtest.setup import Setup
from cranium_cards.problems import Problem


class Anniversary(Game):
    name = "anniversary"
    folder = Path(__file__).parent
    starter = "anniversary"
    card_kinds = (Activity,)
    piles: ClassVar = {"cards": COLORS}
    has_secret_backs = True
    checks = CHECKS
    colors: ClassVar = {
        "red": "#d62f3d",
        "blue": "#1769c4",
        "yellow": "#f9bf1e",
        "green": "#1b8549",
        "purple": "#43276e",
    }
    default_rules = Rules()

    def artist(self, pool: Pool, design: Design) -> Artist:
        return AnniversaryArtist(pool, design)

    def check_deal(self, deal: Deal) -> Iterable[Problem]:
        return repeated_answer.check(deal)

    def simulation(self, deal: Deal, rules: Rules, table: Seating, model: Model) -> Setup:
        return simulation(deal, rules, table, model)

    def host(self, piles: Piles, rules: Rules, names: Sequence[str], teams: bool) -> Host:
        return AnniversaryHost(piles, rules, names)

    def table_fields(self, pool: Pool, phrases: Mapping[str, Phrase]) -> Callable[[Card], Mapping[str, str]]:
        return partial(type_fields, Types(pool, phrases))

    def reference(self, pool: Pool, deal: Deal, design: Design, paper: Size, with_backs: bool) -> list[Page]:
        return reference_pages(pool, deal, self.rules_for(pool), design, paper, with_backs)

    def pieces(self, pool: Pool, design: Design, paper: Size, cards: int, folded: bool) -> list[Page]:
        return pieces_pages(self.rules_for(pool), design, paper, cards, folded)

    def card_as_json(self, card: DealtCard) -> dict[str, Any]:
        return {
            "id": "+".join(part.id for part in card.parts),
            "number": card.number,
            "activities": [part.as_json() for part in card.parts],
        }

    def ideas(self, pool: Pool, cards: Iterable[Card]) -> list[Idea]:
        types = Types(pool)
        return [idea_of(activity, types) for activity in activities(cards)]

    def printed_texts(self, pool: Pool) -> Iterable[Phrase]:
        return [phrase for kind, _ in defined_types(pool) for phrase in (kind.name, kind.how)]

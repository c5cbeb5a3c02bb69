"""Puts Anniversary's engine, bots, metrics and story together for the playtest."""

from collections.abc import Iterable, Sequence

from cranium_cards.cards.card import Card
from cranium_cards.cards.deal import Deal
from cranium_cards.engine.match import Seating
from cranium_cards.games.anniversary.bots import Bots
from cranium_cards.games.anniversary.cards import Activity, activities
from cranium_cards.games.anniversary.engine import AnniversaryEngine
from cranium_cards.games.anniversary.metrics import AnniversaryTally
from cranium_cards.games.anniversary.rules import Rules
from cranium_cards.games.anniversary.story import Story
from cranium_cards.playtest.model import Model
from cranium_cards.playtest.setup import Setup


def engine_for(pile: Iterable[Sequence[Card]], rules: Rules) -> tuple[AnniversaryEngine, list[dict[str, Activity]]]:
    """The engine, and each card's activities by colour."""
    cards = [{part.color: part for part in activities(parts)} for parts in pile]
    all_plays = [frozenset(color for color, part in card.items() if part.all_play) for card in cards]
    return AnniversaryEngine(all_plays, rules), cards


def simulation(deal: Deal, rules: Rules, table: Seating, model: Model) -> Setup:
    table.require_teams()
    engine, cards = engine_for((card.parts for card in deal.piles["cards"]), rules)
    bots = Bots(cards, rules, model, model.skills_of_teams(table))
    sides = ["Team 1", "Team 2"]
    return Setup(
        engine=engine,
        mode="two teams",
        side_names=sides,
        pile_sizes={"cards": len(cards)},
        bot=bots.player,
        tally=lambda: AnniversaryTally(rules),
        narrate=Story(cards, sides).tell,
        assumptions=list(bots.assumptions()),
        how_to_shorten="Use easier activities, or give more `coins` or fewer `seconds` under `rules:`.",
        is_even=len(set(bots.skills)) == 1,
    )

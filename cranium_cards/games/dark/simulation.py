"""Puts Dark's engine, bots, metrics and story together for the playtest."""

from cranium_cards.cards.deal import Deal
from cranium_cards.engine.match import Seating
from cranium_cards.games.dark.bots import Bots
from cranium_cards.games.dark.cards import is_silent
from cranium_cards.games.dark.engine import DarkEngine
from cranium_cards.games.dark.metrics import DarkTally
from cranium_cards.games.dark.rules import Rules
from cranium_cards.games.dark.story import Story
from cranium_cards.playtest.model import Model
from cranium_cards.playtest.setup import Setup


def simulation(deal: Deal, rules: Rules, table: Seating, model: Model) -> Setup:
    actions, craniums = ([card.parts[0] for card in deal.piles[pile]] for pile in ("action", "cranium"))
    engine = DarkEngine(len(actions), len(craniums), rules, table)
    bots = Bots(engine, actions, craniums, model)
    seats = [f"Seat {seat + 1}" for seat in range(table.players)]
    sides = ["Team 1", "Team 2"] if table.teams else seats
    target = "team_cards_to_win" if table.teams else "cards_to_win"
    return Setup(
        engine=engine,
        mode=f"{table.players} players, {'in teams' if table.teams else 'solo'}",
        side_names=sides,
        pile_sizes={"action": len(actions), "cranium": len(craniums)},
        bot=bots.player,
        tally=lambda: DarkTally(engine, list(map(is_silent, actions))),
        narrate=Story(engine, actions, craniums, sides, seats).tell,
        assumptions=list(bots.assumptions()),
        how_to_shorten=f"Lower `{target}` under `rules:`, or use easier cards.",
        is_even=len(set(bots.skills)) == 1,
    )

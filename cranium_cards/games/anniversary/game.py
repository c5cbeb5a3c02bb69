from pathlib import Path
from typing import Any

from cranium_cards.cards.checks import checks_in
from cranium_cards.cards.deal import DealtCard
from cranium_cards.cards.sets import Kind
from cranium_cards.games.anniversary.activity_types import defined_types, offers
from cranium_cards.games.anniversary.bots import AnniversaryBots
from cranium_cards.games.anniversary.cards import COLORS, Activity, ActivitySet
from cranium_cards.games.anniversary.checks import repeated_answer
from cranium_cards.games.anniversary.faces import AnniversaryArtist
from cranium_cards.games.anniversary.host import ActivityBriefing, AnniversaryHost
from cranium_cards.games.anniversary.ideas import ideas
from cranium_cards.games.anniversary.importing import colors_of_types, sketch_or_act, spread_colors
from cranium_cards.games.anniversary.pieces import pieces_pages
from cranium_cards.games.anniversary.reference import reference_pages
from cranium_cards.games.anniversary.rules import Rules
from cranium_cards.games.game import Game, Importing, Invitation


def _card_as_json(card: DealtCard) -> dict[str, Any]:
    parts = [part.as_json() for part in card.parts]
    return {"id": "+".join(part.id for part in card.parts), "number": card.number, "activities": parts}


GAME = Game(
    folder=Path(__file__).parent,
    starter="anniversary",
    kinds=(Kind("Activities for Anniversary. A deck deals one of each colour onto a card.", Activity, ActivitySet),),
    piles={"cards": COLORS},
    colors={"red": "#d62f3d", "blue": "#1769c4", "yellow": "#f9bf1e", "green": "#1b8549", "purple": "#43276e"},
    rules=Rules,
    artist=AnniversaryArtist,
    paperwork={"reference": reference_pages, "pieces": pieces_pages},
    simulation=AnniversaryBots,
    host=AnniversaryHost,
    about="Two teams race around a board with quiz questions, word puzzles, drawing and acting. Good for a quiz.",
    has_secret_backs=True,
    checks=checks_in(f"{__package__}.checks"),
    deal_checks=(repeated_answer.check_deal,),
    importing=Importing("color", "activity", "activity_types", spread_colors, sketch_or_act, colors_of_types),
    invitations=(
        Invitation("question", Activity.kind, ("prompt", "answer")),
        Invitation("draw", Activity.kind, ("answer",), ("prompt",), {"color": "blue", "activity": "Sketch"}),
        Invitation("act", Activity.kind, ("answer",), ("prompt",), {"color": "green", "activity": "Act It"}),
    ),
    ideas=ideas,
    printed_texts=lambda pool: [phrase for kind, _ in defined_types(pool) for phrase in (kind.name, kind.how)],
    offers=offers,
    briefing=ActivityBriefing,
    card_as_json=_card_as_json,
)

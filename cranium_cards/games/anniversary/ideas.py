"""What makes an activity the same as another: the fact it asks for, or its secret, whatever the hint."""

from collections.abc import Sequence

from cranium_cards.cards.card import Card
from cranium_cards.cards.idea import Idea
from cranium_cards.cards.sets import Pool
from cranium_cards.games.anniversary.activity_types import Types
from cranium_cards.games.anniversary.cards import PERFORMER, Activity, activities

_PERFORMED_COLORS = ("blue", "green")


def ideas(pool: Pool, cards: Sequence[Card]) -> list[Idea]:
    types = Types(pool)
    return [_idea_of(activity, types) for activity in activities(cards)]


def _idea_of(activity: Activity, types: Types) -> Idea:
    kind = types.find(activity)
    if kind is None:  # perhaps one from the boxed game
        is_secret = activity.color in _PERFORMED_COLORS and not activity.choices
    else:
        is_secret = kind.sees_answer == PERFORMER or bool(kind.check)
    question = "" if is_secret else activity.prompt.strip()
    return Idea(activity.answer, question, kind.name.text if kind else activity.normalised.type_name)

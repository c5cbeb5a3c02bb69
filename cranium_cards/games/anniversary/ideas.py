"""What makes an activity the same as another: the fact it asks for, or its secret, whatever the hint."""

from cranium_cards.cards.idea import Idea
from cranium_cards.games.anniversary.activity_types import PERFORMER, Types
from cranium_cards.games.anniversary.cards import Activity

_PERFORMED_COLORS = ("blue", "green")


def idea_of(activity: Activity, types: Types) -> Idea:
    kind = types.find(activity)
    if kind is None:  # perhaps one from the boxed game
        is_secret = activity.color in _PERFORMED_COLORS and not activity.choices
    else:
        is_secret = kind.sees_answer == PERFORMER or bool(kind.check)
    question = "" if is_secret else activity.prompt.strip()
    return Idea(activity.answer, question, kind.name.text if kind else activity.normalised.type_name)

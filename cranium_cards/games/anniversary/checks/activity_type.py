from collections.abc import Iterator
from functools import cache

from cranium_cards.cards.sets import Pool
from cranium_cards.games.anniversary.activity_types import Types
from cranium_cards.games.anniversary.cards import activities
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import closest, excerpt

UNKNOWN_ACTIVITY = Rule("unknown-activity", "warning", "An activity's type is neither built in nor defined.")
WRONG_COLOR = Rule("wrong-color", "warning", "An activity is not of the colour that its type is played on.")


def check(pool: Pool) -> Iterator[Problem]:
    types = Types(pool)

    @cache
    def cure(name: str) -> str:
        match = closest(name, (kind.name.text for kind in types.by_name.values()))
        suggestion = f"did you mean `{match}`? If not, d" if match else "d"
        return f"{suggestion}escribe it under `activity_types`, so that the reference sheets can explain it"

    for activity in activities(pool.cards):
        kind, name = types.find(activity), activity.type_name
        if not kind:
            yield from activity.report(UNKNOWN_ACTIVITY, f"unknown activity {excerpt(name)}; {cure(name)}", "activity")
        elif kind.color and activity.color not in (kind.color, ""):
            message = f"{excerpt(name)} is a {kind.color} activity; write `color: {kind.color}`, or pick another type"
            yield from activity.report(WRONG_COLOR, message, "color")

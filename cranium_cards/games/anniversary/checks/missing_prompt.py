from collections.abc import Iterator

from cranium_cards.cards.sets import Pool
from cranium_cards.games.anniversary.activity_types import BUILT_IN, Types, defined_types
from cranium_cards.games.anniversary.cards import PERFORMER, activities
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import excerpt

MISSING_PROMPT = Rule("missing-prompt", "warning", "A question or puzzle has neither a prompt nor choices.")

# In Back to Front, the other team reads out the answer.
_ASKED = {name for name, _, sees_answer in BUILT_IN if sees_answer != PERFORMER} - {"Back to Front"}


def check(pool: Pool) -> Iterator[Problem]:
    types = Types(pool)
    own = [kind for kind, _ in defined_types(pool)]
    for activity in activities(pool.cards):
        if activity.prompt or activity.choices or activity.picture:
            continue
        kind = types.find(activity)
        if kind and kind.name.text in _ASKED and kind not in own:
            message = (
                f"this {activity.type_name} has the answer {excerpt(activity.answer)}, but asks nothing; "
                "add a `prompt`, or name an `activity` that is performed, such as Sketch or Act It"
            )
            yield from activity.report(MISSING_PROMPT, message, "answer")

from collections.abc import Iterator

from cranium_cards.cards.sets import Pool
from cranium_cards.games.anniversary.cards import LETTERS, activities
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import did_you_mean, excerpt

ANSWER_NOT_OFFERED = Rule("answer-not-offered", "error", "The answer is not among the choices.")


def check(pool: Pool) -> Iterator[Problem]:
    for activity in activities(pool.cards):
        if activity.choices and activity.right_choice is None:
            by_letter = dict(zip(LETTERS, activity.choices, strict=False))
            meant = by_letter.get(activity.answer.upper(), activity.answer)
            cure = did_you_mean(meant, activity.choices, "add it to them, or write it as it stands there")
            message = f"the answer {excerpt(activity.answer)} is not among the choices; {cure}"
            yield from activity.report(ANSWER_NOT_OFFERED, message, "answer")

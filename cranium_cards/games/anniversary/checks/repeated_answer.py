import re
from collections.abc import Iterator

from cranium_cards.cards.deal import Deal
from cranium_cards.games.anniversary.cards import Activity, activities
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import excerpt

REPEATED_ANSWER = Rule("repeated-answer", "warning", "Two activities on one dealt card have the same answer.")

# Seeing one of these beside another question gives nothing away.
_VERDICT = re.compile(
    "true|false|yes|no|fact|fib|(all|none) of (these|them|the above)|wahr|falsch|ja|nein|vrai|faux|oui|non"
    "|verdadero|falso|sí|vero|sì|verdadeiro|sim|não|(niet )?waar|nee|prawda|fałsz|tak|nie"
)


def check_deal(deal: Deal) -> Iterator[Problem]:
    for card in deal.cards:
        seen: dict[str, Activity] = {}
        for activity in activities(card.parts):
            answer = activity.normalised.answer
            first = seen.setdefault(answer, activity)
            if first is activity or _VERDICT.fullmatch(answer) or REPEATED_ANSWER.id in first.ignore:
                continue
            own, other = (first, activity) if activity.is_starter else (activity, first)
            message = (
                f"card {card.number} has the answer {excerpt(own.answer)} twice, here and from "
                f"{other.place.seen_from(own.place)}; change one, or deal with another `seed`"
            )
            yield from own.report(REPEATED_ANSWER, message, "answer")

import math
from collections import Counter
from collections.abc import Iterator

from cranium_cards.cards.sets import Pool
from cranium_cards.games.anniversary.cards import LETTERS, activities
from cranium_cards.problems import Problem, Rule

ANSWER_POSITION = Rule("answer-position", "warning", "Most right answers stand in the same place among the choices.")

_STANDARD_DEVIATIONS = 3


def check(pool: Pool) -> Iterator[Problem]:
    places = [(at, len(each.choices)) for each in activities(pool.cards) if (at := each.right_choice) is not None]
    for place, hits in Counter(at for at, _ in places).most_common(1):
        chances = [1 / size for _, size in places if size > place]
        by_chance, spread = sum(chances), math.sqrt(sum(chance * (1 - chance) for chance in chances))
        if 2 * hits > len(places) and hits - by_chance > max(_STANDARD_DEVIATIONS * spread, 0.2 * len(places)):
            message = (
                f"the right answer is choice {LETTERS[place]} in {hits:,} of {len(places):,} activities, "
                "and players will notice; move some"
            )
            yield from pool.report(ANSWER_POSITION, message)

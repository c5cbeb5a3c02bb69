"""How likely an attempt is to succeed, and how long it takes. These are assumptions, not measurements."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from statistics import geometric_mean
from typing import NamedTuple

from cranium_cards.cards.card import Card
from cranium_cards.engine.match import Seating, SeatingError
from cranium_cards.wording import listing

CHANCE_BY_DIFFICULTY = {1: 0.9, 2: 0.8, 3: 0.68, 4: 0.54, 5: 0.4}
UNRATED = 3
USUAL_TIMER = 60
SECONDS_BETWEEN_TURNS = 30
TIMER_USED_BY_A_SUCCESS = 0.55
ASSUMPTION_WEIGHT = 4  # in attempts: so one lucky game doesn't make a card certain

_LEAST_SKILL, _MOST_SKILL = 0.01, 100


def with_odds(chance: float, factor: float) -> float:
    """Multiplying the odds, unlike the chance, can't pass certainty."""
    return chance * factor / (chance * factor + 1 - chance)


def _in_time(chance: float, times_as_long: float) -> float:
    return 1 - math.pow(1 - chance, times_as_long)


def _blend(hits: float, trials: int, assumed: float) -> float:
    return (hits + ASSUMPTION_WEIGHT * assumed) / (trials + ASSUMPTION_WEIGHT)


def seconds_for(successes: int, failures: int, timer: int) -> float:
    return (successes + failures) * SECONDS_BETWEEN_TURNS + (successes * TIMER_USED_BY_A_SUCCESS + failures) * timer


class Measured(NamedTuple):
    """A card's record in real games."""

    successes: int = 0
    attempts: int = 0
    skips: int = 0
    contested: int = 0

    @property
    def unaided_successes(self) -> float:
        """If two sides usually tried at once, one side's share."""
        if self.attempts and 2 * self.contested > self.attempts:
            return self.attempts * (1 - math.sqrt(1 - self.successes / self.attempts))
        return self.successes


@dataclass(frozen=True)
class Model:
    success: float | None = None  # for every attempt, whatever the card
    steal: float = 0.25
    skills: tuple[float, ...] = ()
    measured: Mapping[str, Measured] = field(default_factory=dict)  # in real games, by card id
    measured_level: float = 1  # the odds of those games' players, against the assumed ones
    measured_timer: int = USUAL_TIMER

    def __post_init__(self) -> None:
        if self.success is not None and not 0 < self.success <= 1:
            raise ValueError("success must be above 0, or no game would end, and at most 1; try 0.7")
        if not 0 <= self.steal <= 1:
            raise ValueError("steal must be a share from 0 to 1; try 0.25")
        if not all(_LEAST_SKILL <= skill <= _MOST_SKILL for skill in self.skills):
            raise ValueError(f"each skill must be from {_LEAST_SKILL} to {_MOST_SKILL}, where 1 is an average player")

    def chance(self, card: Card, timer: int) -> float:
        """For players of average skill."""
        if self.success is not None:
            return self.success
        chance = _in_time(CHANCE_BY_DIFFICULTY[card.difficulty or UNRATED], self.measured_timer / USUAL_TIMER)
        if self.measured:
            record = self.measured.get(card.base_id, Measured())
            chance = _blend(record.unaided_successes, record.attempts, with_odds(chance, self.measured_level))
        return _in_time(chance, timer / self.measured_timer)

    def skip_chance(self, card: Card, assumed: float) -> float:
        record = self.measured.get(card.base_id, Measured())
        return min(_blend(record.skips, record.attempts + record.skips, assumed), 0.9)

    def skills_of_players(self, seating: Seating) -> tuple[float, ...]:
        if self.skills and len(self.skills) != seating.players:
            raise SeatingError(f"there are {len(self.skills)} skills for {seating.players} players; give one for each")
        return self.skills or (1.0,) * seating.players

    def skills_of_teams(self, seating: Seating) -> tuple[float, ...]:
        if len(self.skills) == 2:
            return self.skills
        skills = self.skills_of_players(seating)
        return geometric_mean(skills[0::2]), geometric_mean(skills[1::2])

    def assumptions(self, timer: int) -> Iterator[str]:
        if self.success is not None:
            yield f"Every attempt succeeds {self.success:.0%} of the time, whatever the card."
        else:
            chances = listing(f"{chance:.0%}" for chance in CHANCE_BY_DIFFICULTY.values())
            yield f"In {USUAL_TIMER} seconds, difficulties 1 to 5 succeed {chances} of the time; unrated is {UNRATED}."
            if self.measured:
                yield (
                    f"Your real games multiply those odds by {self.measured_level:.2f}. For the {len(self.measured):,} "
                    f"cards that were played, that counts as {ASSUMPTION_WEIGHT} attempts beside their own record."
                )
            if timer != USUAL_TIMER:
                yield f"Every second is as likely as the last to bring success, and the timer has {timer}."
        skills = listing(f"{skill:g}" for skill in self.skills)
        yield f"Skills {skills} multiply the odds of success." if skills else "All players are equally skilled."
        yield (
            f"A success takes {TIMER_USED_BY_A_SUCCESS:.0%} of the timer, a failure all of it, "
            f"and {SECONDS_BETWEEN_TURNS} seconds pass between turns."
        )

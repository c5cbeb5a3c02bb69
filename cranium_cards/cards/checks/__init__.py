"""Checks that hold for every game. A check takes a pool and yields problems."""

from collections.abc import Callable, Iterable

from cranium_cards.cards.checks import duplicate, repeated_id, unknown_ignore, unknown_tag
from cranium_cards.cards.sets import Pool
from cranium_cards.problems import Problem

Check = Callable[[Pool], Iterable[Problem]]

COMMON_CHECKS: tuple[Check, ...] = (duplicate.check, repeated_id.check, unknown_ignore.check, unknown_tag.check)

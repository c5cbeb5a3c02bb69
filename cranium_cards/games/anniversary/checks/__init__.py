"""Anniversary's checks, a module each."""

from cranium_cards.cards.checks import Check
from cranium_cards.games.anniversary.checks import (
    activity_type,
    answer_in_prompt,
    answer_not_offered,
    answer_position,
    missing_prompt,
    puzzle,
    repeated_choice,
    two_answers,
    type_conflict,
    unequal_colors,
)

CHECKS: tuple[Check, ...] = (
    activity_type.check,
    answer_in_prompt.check,
    answer_not_offered.check,
    answer_position.check,
    missing_prompt.check,
    puzzle.check,
    repeated_choice.check,
    two_answers.check,
    type_conflict.check,
    unequal_colors.check,
)

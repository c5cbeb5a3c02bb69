from collections.abc import Iterator

from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import Pool
from cranium_cards.games.anniversary.activity_types import ActivityType, defined_types
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import excerpt, listing

TYPE_CONFLICT = Rule("type-conflict", "error", "An activity type is defined twice, in different ways.")


def check(pool: Pool) -> Iterator[Problem]:
    seen: dict[tuple[str, bool], ActivityType] = {}
    for kind, card_set in defined_types(pool):
        first = seen.setdefault((normalise(kind.name.text), card_set.is_starter), kind)
        ours, theirs = (each._asdict() | {"name": each.name.text, "how": each.how.text} for each in (kind, first))
        if disputed := [f"`{key}`" for key in ours if ours[key] != theirs[key]]:
            message = (
                f"{excerpt(kind.name.text)} is also defined on {first.name.place.seen_from(kind.name.place)}, "
                f"and they disagree on {listing(disputed)}; keep one, or rename one"
            )
            yield TYPE_CONFLICT.at(kind.name.place, message)

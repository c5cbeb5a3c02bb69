from collections.abc import Iterator

from cranium_cards.cards.duplicates import exact_groups
from cranium_cards.cards.sets import Pool
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import excerpt, listing

DUPLICATE = Rule("duplicate", "warning", "The same card is there twice; a deck keeps one.")
CONFLICT = Rule("conflict", "error", "The same card is there twice, and the two would play differently.")


def check(pool: Pool) -> Iterator[Problem]:
    for group in exact_groups(pool.cards):
        # Report on the user's cards, which are the ones that they can change.
        group.sort(key=lambda card: not card.is_starter)
        first_own = next((card for card in group if not card.is_starter), group[0])
        for card in group[1:]:
            first = group[0] if card is first_own else first_own
            same = f"{excerpt(card.text)} is the same card as {first.place.seen_from(card.place)}"
            disputed = [f"`{flag}`" for flag in card.flags if card.value_of(flag) != first.value_of(flag)]
            if first.is_starter and not card.is_starter:
                message = f"{excerpt(card.text)} is also a starter card; the deck keeps yours"
                yield from card.report(DUPLICATE, message)
            elif disputed:
                yield from card.report(CONFLICT, f"{same}, but they disagree on {listing(disputed)}; remove one")
            else:
                slots = f", there as {first.slot} and here as {card.slot}" if first.slot != card.slot else ""
                message = f"{same}{slots}; a deck keeps one, so remove it, or use `copies` if you mean it"
                yield from card.report(DUPLICATE, message)

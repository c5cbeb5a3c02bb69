from collections.abc import Iterator

from cranium_cards.cards.card import Card
from cranium_cards.cards.sets import Pool
from cranium_cards.problems import Problem, Rule

REPEATED_ID = Rule("repeated-id", "error", "Two different cards have the same `id`.")


def check(pool: Pool) -> Iterator[Problem]:
    if not any(card.own_id for card in pool.cards):
        return
    owners: dict[str, Card] = {}
    for card in sorted(pool.cards, key=lambda card: bool(card.own_id)):
        for name in (card.id, *(f"{card.id}~{copy}" for copy in range(2, card.copies + 1))):
            owner = owners.setdefault(name, card)
            if owner.identity != card.identity:
                message = f"the id `{name}` is taken by {owner.place.seen_from(card.place)}; choose another"
                yield from card.report(REPEATED_ID, message, "id")
                break

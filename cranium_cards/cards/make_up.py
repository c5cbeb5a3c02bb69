"""What a deck is made of."""

from collections import Counter, defaultdict
from typing import Any

from cranium_cards.cards.deal import Deal


def make_up(deal: Deal) -> dict[str, Any]:
    parts = deal.parts
    facets: defaultdict[str, Counter[str]] = defaultdict(Counter)
    flags: defaultdict[str, list[bool]] = defaultdict(list)
    for part in parts:
        for facet, value in part.facets().items():
            facets[facet][value] += 1
        for flag in part.flags:
            flags[flag].append(part.value_of(flag))
    facets["tags"] = Counter(tag for part in parts for tag in {tag.casefold() for tag in part.tags})
    difficulty = Counter(str(part.difficulty or "unrated") for part in parts)
    return {
        "entries": len(parts),
        "piles": {pile: len(cards) for pile, cards in deal.piles.items()},
        **{
            facet: dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
            for facet, counts in facets.items()
        },
        "difficulty": dict(sorted(difficulty.items())),
        "shares": {flag: sum(values) / len(values) for flag, values in flags.items()},
    }

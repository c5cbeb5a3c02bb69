"""What a deck is made of."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from cranium_cards.cards.deal import Deal


class MakeUp(NamedTuple):
    entries: int
    piles: Mapping[str, int]
    counts: Mapping[str, Mapping[str, int]]  # of entries, by facet and value
    shares: Mapping[str, float]  # by flag


def make_up(deal: Deal) -> MakeUp:
    parts = deal.parts
    facets: defaultdict[str, Counter[str]] = defaultdict(Counter)
    flags: defaultdict[str, list[bool]] = defaultdict(list)
    for part in parts:
        for facet, value in part.facets().items():
            facets[facet][value] += 1
        for flag in part.flags:
            flags[flag].append(part.value_of(flag))
    facets["tags"] = Counter(tag for part in parts for tag in {tag.casefold() for tag in part.tags})
    counts = {name: dict(sorted(facet.items(), key=lambda item: (-item[1], item[0]))) for name, facet in facets.items()}
    counts["difficulty"] = Counter(sorted(str(part.difficulty or "unrated") for part in parts))
    piles = {pile: len(cards) for pile, cards in deal.piles.items()}
    return MakeUp(len(parts), piles, counts, {flag: sum(values) / len(values) for flag, values in flags.items()})

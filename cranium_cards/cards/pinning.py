"""Deals a pile so that as many cards as possible stay as they were printed."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import count

from msgspec.structs import replace

from cranium_cards.cards.card import Card
from cranium_cards.cards.deal import DealtCard
from cranium_cards.cards.manifest import Manifest, PrintedCard
from cranium_cards.cards.shuffle import shuffled

_MOST_PAIRS = 10_000  # of edited and new texts to compare


def deal_pinned(
    pile: str, stock: Mapping[str, Sequence[Card]], size: int, manifest: Manifest, seed: str, numbers: Iterator[int]
) -> tuple[list[DealtCard], list[Card]]:
    """The pile's cards, and what is not dealt. `stock` has the pile's slots, in order."""
    by_id = [{card.id: card for card in cards} for cards in stock.values()]
    printed = _with_present_ids([entry for entry in manifest.dealt if entry.pile == pile], by_id, manifest.unused)

    def losses(entry: PrintedCard) -> tuple[int, int]:
        parts = [cards[name] for name, cards in zip(entry.ids, by_id, strict=True) if name in cards]
        return len(entry.ids) - len(parts), sum(part.is_starter for part in parts)

    # If the pile has shrunk, the cards that have lost the most are given up, then the starter's.
    surviving = {entry.number for entry in sorted(printed, key=losses)[:size]}
    entries = [entry for entry in printed if entry.number in surviving]
    pinned = {name for entry in entries for name in entry.ids}
    known = {*manifest.unused, *(name for entry in printed for name in entry.ids)}
    columns, rest = [], []
    for slot, cards in enumerate(stock.values()):
        # An edited card has a new id, so new cards come before those that were left over last time.
        ranked = sorted(shuffled(cards, seed, "draw"), key=lambda c: (c.is_starter, c.id not in pinned, c.id in known))
        columns.append(_column(ranked[:size], [(entry.ids[slot], entry.texts[slot]) for entry in entries], seed))
        rest += ranked[size:]
    kept_numbers = (entry.number for entry in entries)
    dealt = [DealtCard(pile, next(kept_numbers, 0) or next(numbers), parts) for parts in zip(*columns, strict=True)]
    return dealt, rest


def _with_present_ids(
    entries: list[PrintedCard], by_id: Sequence[Mapping[str, Card]], unused: Sequence[str]
) -> list[PrintedCard]:
    """A card whose `id` was added, changed or removed is known by its words."""
    known = {*unused, *(name for entry in entries for name in entry.ids)}
    new: defaultdict[tuple[int, str], deque[str]] = defaultdict(deque)
    for slot, cards in enumerate(by_id):
        for name in sorted(cards.keys() - known):
            new[slot, cards[name].text].append(name)

    def present(slot: int, name: str, text: str) -> str:
        return new[slot, text].popleft() if name not in by_id[slot] and new[slot, text] else name

    return [replace(entry, ids=tuple(map(present, count(), entry.ids, entry.texts))) for entry in entries]


def _column(chosen: Sequence[Card], printed: Sequence[tuple[str, str]], seed: str) -> list[Card]:
    """Cards in their printed places. A gap takes the most alike of the others, which is its edited self."""
    free = {card.id: card for card in shuffled(chosen, seed)}
    places = [free.pop(name, None) for name, _ in printed]
    gaps = [index for index, card in enumerate(places) if card is None]
    for index in gaps if len(gaps) * len(free) <= _MOST_PAIRS else ():
        ids = {card.text: name for name, card in free.items()}
        for text in get_close_matches(printed[index][1], ids, n=1):
            places[index] = free.pop(ids[text])
    others = iter(free.values())
    return [*(card or next(others) for card in places), *others]

"""Makes room on cards that are dealt too much text, by swapping parts of one slot between cards."""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from cranium_cards.cards.card import Card
from cranium_cards.cards.deal import Deal

_PARTNERS_FOR_PAIRS = 40  # the roomiest cards, which are tried when no single swap helps


class Room(NamedTuple):
    """The height that the parts of a card share, and how much of it each needs."""

    height: float
    need: Callable[[Card], float]
    need_at_most: Callable[[Card], float]  # quicker to find

    def holds(self, parts: Sequence[Card]) -> bool:
        return any(math.fsum(map(need, parts)) <= self.height for need in (self.need_at_most, self.need))


class _Swap(NamedTuple):
    excess: float  # what is still too much afterwards
    fullest: float  # the load of the fuller of the two cards
    partner: int
    slot: int


def with_room(deal: Deal, room: Room, in_box: Collection[int], known_to_fit: Collection[int]) -> Deal:
    """A card that nothing helps is left overflowing. Those with the numbers `in_box` are the last to be changed."""
    dealt, spares = deal.cards, [*deal.not_drawn, *deal.left_over]
    cards = [list(card.parts) for card in dealt]
    unprinted = [index for index, card in enumerate(dealt) if card.number not in in_box]
    overflowing = [i for i, card in enumerate(dealt) if card.number not in known_to_fit and not room.holds(card.parts)]
    if not overflowing:
        return deal
    _make_room(_Swapper(cards, room), overflowing, unprinted, spares)
    swapped = [replace(card, parts=tuple(parts)) for card, parts in zip(dealt, cards, strict=True)]
    piles = {pile: tuple(card for card in swapped if card.pile == pile) for pile in deal.piles}
    undrawn = len(deal.not_drawn)
    return replace(deal, piles=piles, not_drawn=tuple(spares[:undrawn]), left_over=tuple(spares[undrawn:]))


def _make_room(swapper: "_Swapper", overflowing: list[int], unprinted: Sequence[int], spares: list[Card]) -> None:
    everyone = range(len(swapper.cards))
    # A swap mends one card at most. The fullest go first, while the roomiest partners are still free.
    overflowing.sort(key=swapper.load, reverse=True)
    for partners in (unprinted, sorted(set(everyone).difference(unprinted))):
        swapper.offer(partners)
        for index in overflowing:
            swapper.mend(index, whole=True)
    for index in overflowing:
        swapper.mend(index, whole=False)
    roomiest = heapq.nsmallest(_PARTNERS_FOR_PAIRS, everyone, key=swapper.load)
    for index in overflowing:
        swapper.swap_two_slots(index, roomiest)
    swapper.take_spares(overflowing, spares)


class _Swapper:
    def __init__(self, cards: list[list[Card]], room: Room) -> None:
        self.cards, self.room = cards, room
        self.needs = [list(map(room.need, parts)) for parts in cards]
        # For each slot and need, a heap of the cards that have such a part, by the load of their other parts.
        # Needs are whole lines of text, so there are few heaps, and a search doesn't grow with the deck.
        self._offers: list[defaultdict[float, list[tuple[float, int]]]] = [defaultdict(list) for _ in cards[0]]

    def load(self, index: int) -> float:
        return math.fsum(self.needs[index])

    def _excess(self, index: int) -> float:
        return self.load(index) - self.room.height

    def offer(self, partners: Iterable[int]) -> None:
        for index in partners:
            for slot, need in enumerate(self.needs[index]):
                heapq.heappush(self._offers[slot][need], (self.load(index) - need, index))

    def mend(self, index: int, whole: bool) -> None:
        """With one swap that makes it fit; or, unless `whole`, with as many as it takes."""
        while self._excess(index) > 0 and (swap := min(self._swaps(index), default=None)):
            if whole and swap.excess:
                return
            self._swap(index, swap.partner, [swap.slot])

    def _swaps(self, index: int) -> Iterator[_Swap]:
        load = self.load(index)
        for slot, own in enumerate(self.needs[index]):
            for need, heap in self._offers[slot].items():
                while heap and not self._is_current(heap[0], slot, need):
                    heapq.heappop(heap)
                if heap and need < own and (partner_load := heap[0][0] + own) <= self.room.height:
                    left = load - own + need
                    yield _Swap(max(left - self.room.height, 0), max(left, partner_load), heap[0][1], slot)

    def _is_current(self, offer: tuple[float, int], slot: int, need: float) -> bool:
        others, index = offer
        return self.needs[index][slot] == need and self.load(index) - need == others

    def _swap(self, first: int, second: int, slots: Iterable[int]) -> None:
        for slot in slots:
            self.cards[first][slot], self.cards[second][slot] = self.cards[second][slot], self.cards[first][slot]
            self.needs[first][slot], self.needs[second][slot] = self.needs[second][slot], self.needs[first][slot]
        self.offer([first, second])

    def swap_two_slots(self, index: int, partners: Iterable[int]) -> None:
        """In a small or crowded deck, a partner may have room only if it gives a longer part back."""
        for partner in partners if self._excess(index) > 0 else ():
            for slots in combinations(range(len(self.needs[index])), 2):
                moved = math.fsum(self.needs[index][slot] - self.needs[partner][slot] for slot in slots)
                if self._excess(index) <= moved <= -self._excess(partner):
                    self._swap(index, partner, slots)
                    return

    def take_spares(self, overflowing: Iterable[int], spares: list[Card]) -> None:
        """The last resort, as it changes which activities are in the deck."""
        shortest: defaultdict[str, list[tuple[bool, float, int]]] = defaultdict(list)
        if crowded := [index for index in overflowing if self._excess(index) > 0]:
            for position, spare in enumerate(spares):
                heapq.heappush(shortest[spare.slot], (spare.is_starter, self.room.need(spare), position))
        for index in crowded:
            parts, needs = self.cards[index], self.needs[index]
            for slot in sorted(range(len(parts)), key=lambda slot: (parts[slot].is_starter, needs[slot]), reverse=True):
                heap = shortest[parts[slot].slot]
                if self._excess(index) > 0 and heap and heap[0][1] < needs[slot]:
                    _, needs[slot], position = heapq.heappop(heap)
                    parts[slot], spares[position] = spares[position], parts[slot]

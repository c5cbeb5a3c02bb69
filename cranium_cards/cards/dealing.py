"""A pool of cards to numbered piles: duplicates out, tags, copies, draw, shuffle."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count as counting
from typing import NamedTuple

from cranium_cards import limits
from cranium_cards.cards.card import Card
from cranium_cards.cards.deal import Deal, DealtCard
from cranium_cards.cards.duplicates import without_duplicates
from cranium_cards.cards.manifest import Manifest
from cranium_cards.cards.pinning import deal_pinned
from cranium_cards.cards.sets import Pool, TagFilter
from cranium_cards.cards.shuffle import DEFAULT_SEED, shuffled
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import count, listing

EMPTY_PILE = Rule("empty-pile", "error", "A deck has no cards, or none for a pile or a colour that it needs.")
DRAW = Rule("draw", "error", "`draw` asks for more cards than there are.")

Slots = Mapping[str, tuple[str, ...]]  # each pile's name, and the slots on one of its cards


class Stock(NamedTuple):
    by_slot: dict[str, list[Card]]
    duplicates: list[Card]
    filtered: list[Card]
    avoided: list[Card]


def stock_of(pool: Pool, piles: Slots) -> Stock:
    """What there is to deal from."""
    distinct, duplicates = without_duplicates(pool.cards)
    wanted, filtered = _by_tags(distinct, pool.tags)
    by_slot: dict[str, list[Card]] = {slot: [] for slots in piles.values() for slot in slots}
    avoided = []
    for card in wanted:
        if card.identity in pool.avoid:
            avoided.append(card)
        else:
            by_slot[card.slot] += [card, *(replace(card, copy=copy) for copy in range(2, card.copies + 1))]
    return Stock(by_slot, duplicates, filtered, avoided)


def deal(pool: Pool, piles: Slots, seed: str | None = None, pinned: Manifest | None = None) -> Deal:
    seed = unicodedata.normalize("NFC", DEFAULT_SEED if seed is None else seed)
    by_slot, duplicates, filtered, avoided = stock_of(pool, piles)
    numbers = counting(pinned.last_number + 1 if pinned else 1)
    dealt = {}
    not_drawn: list[Card] = []
    left_over: list[Card] = []
    for pile, slots in piles.items():
        stock = {slot: by_slot[slot] for slot in slots}
        draw = pool.draw.get(pile)
        size = min(*map(len, stock.values()), draw or limits.CARDS)
        if pinned:
            cards, rest = deal_pinned(pile, stock, size, pinned, seed, numbers)
        else:
            drawn = [_draw(cards_of_slot, size, seed) for cards_of_slot in stock.values()]
            columns = [shuffled(taken, seed) for taken, _ in drawn]
            cards = [DealtCard(pile, next(numbers), parts) for parts in zip(*columns, strict=True)]
            rest = [card for _, others in drawn for card in others]
        (not_drawn if draw else left_over).extend(rest)
        if cards:
            dealt[pile] = tuple(cards)
    return Deal(
        seed,
        dealt,
        tuple(duplicates),
        tuple(filtered),
        tuple(not_drawn),
        tuple(left_over),
        pool.retired,
        tuple(avoided),
    )


def _by_tags(cards: list[Card], tags: TagFilter) -> tuple[list[Card], list[Card]]:
    only, without = ({tag.casefold() for tag in each} for each in (tags.only, tags.without))
    if not only and not without:
        return cards, []
    wanted: list[Card] = []
    filtered: list[Card] = []
    for card in cards:
        own = {tag.casefold() for tag in card.tags}
        (filtered if own & without or (only and not own & only) else wanted).append(card)
    return wanted, filtered


def _draw(cards: list[Card], size: int, seed: str) -> tuple[list[Card], list[Card]]:
    if len(cards) > size:
        # Its own shuffle: choosing by play order would crowd the chosen starter cards at the top.
        cards = sorted(shuffled(cards, seed, "draw"), key=lambda card: card.is_starter)
    return cards[:size], cards[size:]


def shortages(pool: Pool, piles: Slots, skipped: int = 0) -> Iterator[Problem]:
    """`draw` is forgiven as many cards as were `skipped`."""
    if not pool.cards:
        state = "every card is retired" if pool.retired else "there are no cards"
        yield EMPTY_PILE.at(pool.origin.of("sets"), f"{state}; list some under `cards:` in a set")
        return
    stock, duplicates, filtered, avoided = stock_of(pool, piles)
    for pile, slots in piles.items():
        draw = pool.draw.get(pile)
        empty = [slot for slot in slots if not stock[slot]]
        most = min(len(stock[slot]) for slot in slots)
        wanted = draw - skipped if draw else 1
        if most < wanted and any(card.slot in slots and len(stock[card.slot]) < wanted for card in avoided):
            short = listing(f"{wanted - len(stock[slot]):,} {slot}" for slot in slots if len(stock[slot]) < wanted)
            cure = "add new ones, or lower `draw`" if draw and most else "add new ones"
            message = (
                f"without the cards of the prints in `avoid`, there are enough for {most:,} of the "
                f"{count(wanted, 'card')} needed, so the deck is {short} short; {cure}"
            )
            yield (DRAW if draw else EMPTY_PILE).at(pool.origin.of("avoid"), message)
        elif emptied := [slot for slot in empty if any(card.slot == slot for card in filtered)]:
            message = f"`tags` leaves no {listing(emptied, 'or')} cards; loosen the filter, or tag more cards"
            yield EMPTY_PILE.at(pool.origin.of("tags"), message)
        elif repeats := [card for card in duplicates if card.slot in empty]:
            lost = listing(slot for slot in empty if any(card.slot == slot for card in repeats))
            message = f"all the {lost} cards repeat those of another colour, so none is left; reword them, or add more"
            yield EMPTY_PILE.at(min(card.place for card in repeats), message)
        elif empty and len(slots) > 1:
            message = (
                f"every card needs one each of {listing(slots)}, and there is no {listing(empty, 'or')}; "
                "write some, change the `color` of others, or add a `starter:` set to a deck's `sets`"
            )
            yield EMPTY_PILE.at(pool.origin.of("sets"), message)
        elif draw and most < wanted:
            scarce = listing(slot for slot in slots if len(stock[slot]) < draw)
            message = (
                f"`draw` asks for {count(draw, 'card')}, but there are enough {scarce} ones for only {most:,}; "
                "lower it, or add cards"
            )
            yield DRAW.at(pool.origin.of("draw", pile), message)

from collections import Counter
from collections.abc import Iterator

from cranium_cards.cards.dealing import stock_of
from cranium_cards.cards.sets import Pool
from cranium_cards.games.anniversary.cards import COLORS
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import count, listing

UNEQUAL_COLORS = Rule(
    "unequal-colors", "warning", "A deck's colours are so unequal that many activities are left over."
)

# Shares left over. Sets outside a deck may yet be evened out by others.
_MOST_IN_A_DECK = 0.05
_MOST_IN_SETS = 0.25


def check(pool: Pool) -> Iterator[Problem]:
    if pool.draw or set(Counter(card.slot for card in pool.cards)) != set(COLORS):
        return
    sizes = {color: len(cards) for color, cards in stock_of(pool, {"": COLORS}).by_slot.items()}
    fewest, most, total = min(sizes.values()), max(sizes.values()), sum(sizes.values())
    left_over = total - len(COLORS) * fewest
    if fewest and left_over > total * (_MOST_IN_A_DECK if pool.has_deck_file else _MOST_IN_SETS):
        wanted = listing(f"{most - size:,} {color}" for color, size in sizes.items() if size < most)
        message = (
            f"there are {listing(f'{size:,} {color}' for color, size in sizes.items())}, which leaves "
            f"{count(left_over, 'activity', 'activities')} without a card; add {wanted}"
        )
        yield from pool.report(UNEQUAL_COLORS, message)

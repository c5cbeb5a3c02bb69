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
    stock = stock_of(pool, {"": COLORS}).by_slot
    sizes = {color: len(cards) for color, cards in stock.items()}
    fewest = min(sizes.values())
    own = {color: sum(not card.is_starter for card in cards) for color, cards in stock.items()}
    if any(own[color] == sizes[color] for color in COLORS):
        # A colour that is borrowed from a starter only fills up, and nobody misses the rest of it.
        needed = max(fewest, *own.values())
        sizes = {color: min(size, needed) for color, size in sizes.items()}
    most, total = max(sizes.values()), sum(sizes.values())
    left_over = total - len(COLORS) * fewest
    if fewest and left_over > total * (_MOST_IN_A_DECK if pool.has_deck_file else _MOST_IN_SETS):
        wanted = listing(f"{most - size:,} {color}" for color, size in sizes.items() if size < most)
        message = (
            f"there are {listing(f'{size:,} {color}' for color, size in sizes.items())}, which leaves "
            f"{count(left_over, 'activity', 'activities')} without a card; add {wanted}"
        )
        yield from pool.report(UNEQUAL_COLORS, message)

"""The line of a reference sheet that says what to put on the table."""

from collections.abc import Iterable

from cranium_cards.cards.deal import Deal
from cranium_cards.cards.sets import Pool
from cranium_cards.layout.design import Design, Phrase


def listed_supplies(pool: Pool) -> list[Phrase]:
    return [Phrase(text, card_set.place_of("supplies")) for card_set in pool.sets for text in card_set.supplies]


def supplies_line(keys: Iterable[str], pool: Pool, deal: Deal, design: Design) -> str:
    """`keys` name what the game knows that it needs; the sets that have cards in the deck may list more."""
    in_play = {part.origin.file for part in deal.parts}
    own = [phrase.text for phrase in listed_supplies(pool) if phrase.place.file in in_play]
    names = dict.fromkeys([*map(design.say, ("supply_timer", *keys)), *sorted(own)])
    return design.say("supplies", supplies=", ".join(names))

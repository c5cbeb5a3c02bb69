"""What a deck's Actions need on the table."""

import re

from cranium_cards.cards.deal import Deal
from cranium_cards.cards.sets import Pool

_CLUES = {
    "supply_paper": re.compile(r"\b(draw|sketch|doodl|paint|scribbl|pen\b|pencil)", re.IGNORECASE),
    "supply_clay": re.compile(r"\b(sculpt|clay|mou?ld|model it)", re.IGNORECASE),
}


def needed(pool: Pool, deal: Deal) -> list[str]:
    """The keys of the supplies' names. Only English Actions can be read for clues; others may need anything."""
    actions = [part for card in deal.piles.get("action", ()) for part in card.parts]
    words = " ".join(word for action in actions for word in (action.text, *action.tags))
    is_english = pool.language.startswith("en") or (not pool.language and re.search(r"\b(it|the|your?)\b", words))
    return [key for key, clue in _CLUES.items() if not is_english or clue.search(words)]

"""Last time's choices for a file. They end all guessing, so they hold only if they give most of the same cards."""

from msgspec import Struct, structs

from cranium_cards.cards.sets import CardSet
from cranium_cards.studio.desk import Desk
from cranium_cards.studio.intake import origin
from cranium_cards.studio.intake.asking import Settled, Wish
from cranium_cards.studio.intake.attempt import ImportAttempt
from cranium_cards.studio.intake.reading import is_usable


class Recalled(Struct):
    fits: bool
    target: str = ""
    settled: Settled = Settled()
    has_news: bool = False  # the file would add or change a card


def recalled(desk: Desk, wish: Wish) -> Recalled | None:
    """Of several sets from one workbook, one that is behind it comes first. None if nothing was chosen."""
    name = wish.dropped.file_name
    sets = (each for each in origin.made_from(name, desk) if wish.settled.kind in (None, each.kind))
    choices = [(each, origin.choices_for(name, each)) for each in sets if wish.target in (None, each.origin.file)]
    if all(settled == Settled() for _, settled in choices):
        return None
    tries = (_tried(desk, wish, card_set, settled) for card_set, settled in choices)
    return max(tries, key=lambda each: (each.fits, each.has_news))


def _tried(desk: Desk, wish: Wish, card_set: CardSet, settled: Settled) -> Recalled:
    again = structs.replace(wish, settled=settled, target=card_set.origin.file)
    plan = ImportAttempt(desk, again).plan if is_usable(settled, desk.game) else None
    if not (plan and (update := plan.update)):
        return Recalled(fits=False)
    rows = update.unchanged + len(update.changed) + len(update.added)
    if 2 * update.unchanged < min(rows, len(card_set.cards)):
        return Recalled(fits=False)
    return Recalled(True, card_set.origin.file, settled, bool(update.added or update.changed))

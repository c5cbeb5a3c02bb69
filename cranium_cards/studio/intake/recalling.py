"""Last time's choices for a file. Those that end the guessing hold only if they give most of the same cards."""

from msgspec import Struct, structs

from cranium_cards.cards.sets import CardSet
from cranium_cards.studio.desk import Desk
from cranium_cards.studio.intake import origin
from cranium_cards.studio.intake.asking import Settled, Wish
from cranium_cards.studio.intake.attempt import ImportAttempt
from cranium_cards.studio.intake.reading import is_usable
from cranium_cards.tables.headings import CONTENT
from cranium_cards.tables.updating import Update


class Recalled(Struct):
    target: str | None = None
    settled: Settled = Settled()
    is_whole: bool = False  # or else some choices were set aside
    all_the_same: Settled | None = None  # with those too, if the file can be read so
    is_same: bool = False  # most of its cards are the set's
    has_news: bool = False  # it is the set's file or sheet, and would add or change a card


def recalled(desk: Desk, wish: Wish) -> Recalled | None:
    """Of several sets from one workbook, one that is behind it comes first. None if nothing was chosen."""
    name = wish.dropped.file_name
    sets = (each for each in origin.made_from(name, desk) if wish.settled.kind in (None, each.kind))
    choices = [(each, origin.choices_for(name, each)) for each in sets if wish.target in (None, each.origin.file)]
    if all(settled == Settled() for _, settled in choices):
        return None
    tries = (_tried(desk, wish, card_set, settled) for card_set, settled in choices)
    return max(tries, key=lambda each: (each.has_news, each.is_same, not each.is_whole))


def _tried(desk: Desk, wish: Wish, card_set: CardSet, settled: Settled) -> Recalled:
    file, part = card_set.origin.file, Settled(kind=settled.kind, sheets=settled.sheets)
    whole = _update(desk, wish, file, settled)
    is_same = bool(whole and _keeps_most(whole, card_set))
    if whole and (is_same or settled == part):
        has_news = (is_same or bool(part.sheets)) and _has_news(whole)
        return Recalled(file, settled, is_whole=True, is_same=is_same, has_news=has_news)
    all_the_same = settled if whole else None
    if part in (Settled(), settled) or not (partly := _update(desk, wish, file, part)):
        return Recalled(all_the_same=all_the_same)
    return Recalled(file, part, all_the_same=all_the_same, has_news=bool(part.sheets) and _has_news(partly))


def _update(desk: Desk, wish: Wish, file: str, settled: Settled) -> Update | None:
    again = structs.replace(wish, settled=settled, target=file)
    plan = ImportAttempt(desk, again).plan if is_usable(settled, desk.game) else None
    return plan.update if plan else None


def _keeps_most(update: Update, card_set: CardSet) -> bool:
    """A new tag, photo or explanation leaves a card the same."""
    kept = update.unchanged + sum(CONTENT.isdisjoint(change.values) for change in update.changed)
    rows = update.unchanged + len(update.changed) + len(update.added)
    return 2 * kept >= min(rows, len(card_set.cards))


def _has_news(update: Update) -> bool:
    return bool(update.added or update.changed)

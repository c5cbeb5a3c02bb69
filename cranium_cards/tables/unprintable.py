"""Which cards of a set `print` would refuse."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cranium_cards.cards.sets import CardSet
from cranium_cards.decks.building import before_the_deal, examine
from cranium_cards.decks.deck import Order, Use
from cranium_cards.decks.loading import Loader
from cranium_cards.games.registry import CARD_KINDS
from cranium_cards.problems import Place
from cranium_cards.yamlfile.load import no_garbage_collection


@no_garbage_collection()
def unprintable(path: Path) -> int:
    """How many cards `print --skip-bad` leaves out, at the default size."""
    loader = Loader()
    file = loader.file(path)
    if not (loaded := loader.with_its_sets(file) if file else None):
        return 0
    return len(examine(loaded, loader.problems, Order(Use.PICTURES, skip_bad=True)).deck.skipped)


def unprintable_among(entries: Iterable[Mapping[str, Any]], card_set: CardSet) -> int:
    """How many of these would have an error of their own in the set. The rest of it is not checked again."""
    card_class, file = CARD_KINDS[card_set.kind].card_class, card_set.place.file
    cards = tuple(
        card_class.of(values, origin=Place(file, number), language=card_set.language)
        for number, values in enumerate(entries, 1)
        if not values.get("retired")
    )
    if not cards or not (loaded := Loader().with_its_sets(card_set)):
        return 0
    _, problems = before_the_deal(loaded._replace(pool=replace(loaded.pool, cards=cards)), Order(Use.PICTURES))
    return len({problem.line for problem in problems if problem.severity == "error" and problem.file == file})

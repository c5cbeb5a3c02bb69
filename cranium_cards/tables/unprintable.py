"""Which cards of a set `print` would refuse."""

from pathlib import Path

from cranium_cards.decks.building import examine
from cranium_cards.decks.deck import Order, Use
from cranium_cards.decks.loading import Loader
from cranium_cards.problems import Problem
from cranium_cards.yamlfile.load import no_garbage_collection


@no_garbage_collection()
def unprintable(path: Path) -> tuple[Problem, ...]:
    """The first error of each card that `print --skip-bad` leaves out, at the default size."""
    loader = Loader()
    file = loader.file(path)
    if not (loaded := loader.with_its_sets(file) if file else None):
        return ()
    return examine(loaded, loader.problems, Order(Use.PICTURES, skip_bad=True)).deck.skipped

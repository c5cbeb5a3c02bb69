"""The tags of a card after an update. A set doesn't record which came from the sheet, and which were added by hand."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from cranium_cards.cards.card import Card

_FEWEST_RENAMED = 2  # a single card may have been tagged by hand


class Retagger:
    def __init__(self, pairs: Sequence[tuple[Card, Card]], rows: Sequence[Card]) -> None:
        """`pairs` are the cards with their rows."""
        in_sheet = _folded(tag for row in rows for tag in row.tags)
        self.of_sheet = in_sheet | _renamed(pairs, in_sheet)
        self.most_in_a_row = max((len(row.tags) for row in rows), default=0)

    def tags(self, card: Card, row: Card) -> tuple[str, ...]:
        """A row that gains a tag has moved, so the new one takes the place of those that the sheet gave before."""
        has, wanted = _folded(card.tags), _folded(row.tags)
        if not (new := tuple(tag for tag in row.tags if tag.casefold() not in has)):
            return card.own_tags
        # An import writes the sheet's tags, and `edit` adds its own after them.
        given = [tag for tag in card.own_tags if tag.casefold() in self.of_sheet][: self.most_in_a_row]
        old = [tag for tag in given if tag.casefold() not in wanted]
        place = card.own_tags.index(old[0]) if old else len(card.own_tags)
        return (*card.own_tags[:place], *new, *(tag for tag in card.own_tags[place:] if tag not in old))


def _folded(tags: Iterable[str]) -> set[str]:
    return {tag.casefold() for tag in tags}


def _renamed(pairs: Sequence[tuple[Card, Card]], in_sheet: set[str]) -> set[str]:
    """Tags that no row has any more, and whose cards all go to one category together."""
    if not any(card.own_tags and card.own_tags[0].casefold() in in_sheet for card, _ in pairs):
        return set()  # the sheet may have had no categories until now
    gains: defaultdict[str, list[set[str]]] = defaultdict(list)
    for card, row in pairs:
        for place, tag in enumerate(map(str.casefold, card.own_tags)):
            if tag not in in_sheet:
                gains[tag].append(_folded(row.tags) - _folded(card.tags) if place < len(row.tags) else set())
    return {tag for tag, each in gains.items() if len(each) >= _FEWEST_RENAMED and set.intersection(*each)}

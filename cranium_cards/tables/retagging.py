"""The tags of a card after an update. A set doesn't record which came from the sheet, and which were added by hand."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from cranium_cards.cards.card import Card
from cranium_cards.wording import count, excerpt, listing

_FEWEST_RENAMED = 2  # a single card may have been tagged by hand


class Retagger:
    def __init__(self, pairs: Sequence[tuple[Card, Card]], rows: Sequence[Card]) -> None:
        """`pairs` are the cards with their rows."""
        in_sheet = _folded(tag for row in rows for tag in row.tags)
        self.of_sheet = in_sheet | _renamed(pairs, in_sheet)
        # The sheet may have gained a column of tags since, so only those that are still in step tell how many it gave.
        settled = sorted(len(row.tags) for card, row in pairs if row.tags and _in_step(card, row) == len(row.tags))
        self.in_most_rows = settled[len(settled) // 5] if settled else 1  # four in five have at least so many
        self.doubted: Counter[str] = Counter()
        self.lacking = Counter(tag for card, row in pairs if in_sheet for tag in _beyond(card, row))

    def tags(self, card: Card, row: Card) -> tuple[str, ...]:
        """A row that gains a tag has moved, so the new one takes the place of those that the sheet gave before."""
        has, wanted = _folded(card.tags), _folded(row.tags)
        if not (new := tuple(tag for tag in row.tags if tag.casefold() not in has)):
            return card.own_tags
        # An import writes the sheet's tags, and `edit` adds its own after them.
        given = [tag for tag in card.own_tags if tag.casefold() in self.of_sheet][: self.in_most_rows]
        old = [tag for tag in given if tag.casefold() not in wanted]
        staying = (tag for tag in card.own_tags if tag not in old and tag.casefold() not in wanted)
        self.doubted.update(tag for tag in staying if tag == card.own_tags[0] or tag.casefold() in self.of_sheet)
        place = card.own_tags.index(old[0]) if old else len(card.own_tags)
        return (*card.own_tags[:place], *new, *(tag for tag in card.own_tags[place:] if tag not in old))

    def notes(self) -> Iterator[str]:
        for kept, where in (
            (self.doubted, "beside the sheet's new tags"),
            (self.lacking, "where the row has no such tag"),
        ):
            if tags := listing(f"{excerpt(tag)} on {count(cards, 'card')}" for tag, cards in kept.most_common(8)):
                yield f"Kept {tags} {where}. If one was not added by hand, take it off."


def _folded(tags: Iterable[str]) -> set[str]:
    return {tag.casefold() for tag in tags}


def _beyond(card: Card, row: Card) -> list[str]:
    """Where the row has not moved: the tags that were added by hand, or deleted from its cell."""
    wanted = _folded(row.tags)
    return [tag for tag in card.own_tags if tag.casefold() not in wanted] if wanted <= _folded(card.tags) else []


def _in_step(card: Card, row: Card) -> int:
    """How many of the card's first tags its row has."""
    wanted = _folded(row.tags)
    return len(list(takewhile(lambda tag: tag.casefold() in wanted, card.own_tags)))


def _renamed(pairs: Sequence[tuple[Card, Card]], in_sheet: set[str]) -> set[str]:
    """First tags that no row has any more, and whose cards all go to one new category together."""
    if not any(_in_step(card, row) for card, row in pairs):
        return set()  # the sheet may have had no categories until now
    in_set = _folded(tag for card, _ in pairs for tag in card.tags)
    gains: defaultdict[str, list[set[str]]] = defaultdict(list)
    for card, row in pairs:
        for place, tag in enumerate(map(str.casefold, card.own_tags)):
            if tag not in in_sheet:
                gains[tag].append(set() if place else _folded(row.tags[:1]) - in_set)
    return {tag for tag, each in gains.items() if len(each) >= _FEWEST_RENAMED and set.intersection(*each)}

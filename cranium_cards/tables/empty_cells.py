"""What an empty cell takes off a card in an update. Notes and the like may have been added by hand, so they stay."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from cranium_cards.cards.card import Card
from cranium_cards.cards.matching import says_the_same
from cranium_cards.problems import Problem
from cranium_cards.tables.pictures import is_from_workbook
from cranium_cards.tables.request import DOUBTFUL_UPDATE
from cranium_cards.wording import count, excerpt

_FEW_EMPTIED = 2  # cells of one column, between two updates


class EmptyCells:
    def __init__(self, pairs: Sequence[tuple[Card, Card]], holds_pictures: bool) -> None:
        """`pairs` are the cards with their rows. A copy of a workbook, such as a CSV, may hold no pictures at all."""
        self.holds_pictures = holds_pictures
        self.in_place = set(_pictures_in_place(pairs)) if holds_pictures else set()
        lacking = Counter(name for card, row in pairs for name in card.given if name not in row.given)
        filled = {name for card, row in pairs for name in row.given if name in card.given}
        self.in_use = {name for name in filled if lacking[name] <= _FEW_EMPTIED}
        self.taken: defaultdict[str, list[Card]] = defaultdict(list)
        self.kept: defaultdict[str, list[Card]] = defaultdict(list)

    def keys_that_go(self, card: Card, row: Card, columns: frozenset[str]) -> Iterator[str]:
        """A column that is new, or empty throughout, can't have given the card its text. Nor are many cells cleared."""
        for name in (*card.printed_keys, *card.picture_keys, *card.flags):
            if name in row.given or card.value_of(name) == row.value_of(name):
                continue
            if name in card.picture_keys:
                goes = self._picture_goes(name, card, row, name in columns)
            else:
                goes = name in columns and (name not in card.side_keys or self._was_cleared(name, card, row))
            if goes:
                yield name

    def _picture_goes(self, name: str, card: Card, row: Card, has_column: bool) -> bool:
        picture = card.value_of(name)
        if picture in map(row.value_of, card.picture_keys):
            return True  # it has moved to the other side
        if not (has_column or (self.holds_pictures and is_from_workbook(picture))):
            return False
        if not has_column and picture in self.in_place:
            self.kept[name].append(card)  # it may have been copied from the card that still has it
            return False
        return self._was_cleared(name, card, row)

    def _was_cleared(self, name: str, card: Card, row: Card) -> bool:
        """Of what stands beside a card's task. Either way, the user is told."""
        was_cleared = name in self.in_use or _has_another_answer(card, row)
        (self.taken if was_cleared else self.kept)[name].append(card)
        return was_cleared

    def notes(self) -> Iterator[str]:
        for name, cards in self.taken.items():
            what = f"{count(len(cards), 'card')} whose cell is empty, such as {excerpt(cards[0].text)}"
            yield f"An update takes `{name}` off {what}."

    def doubts(self) -> Iterator[Problem]:
        for name, cards in self.kept.items():
            message = (
                f"`{name}` stays on {count(len(cards), 'card')} whose cell is empty, such as {excerpt(cards[0].text)}, "
                "as it may have been added by hand; copy it into the sheet, or a later update may remove it; "
                "or else take it off the card, with `edit` or in the studio"
            )
            yield DOUBTFUL_UPDATE.at(cards[0].place, message)


def _pictures_in_place(pairs: Sequence[tuple[Card, Card]]) -> Iterator[str]:
    for card, row in pairs:
        yield from (row.value_of(name) for name in card.picture_keys if row.value_of(name) == card.value_of(name))


def _has_another_answer(card: Card, row: Card) -> bool:
    return not says_the_same(card.value_of(card.needs), row.value_of(row.needs))

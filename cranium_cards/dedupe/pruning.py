"""Removing duplicates from users' files, only where nothing is lost."""

import os
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from cranium_cards.cards.card import Card
from cranium_cards.cards.duplicates import without_duplicates
from cranium_cards.cards.editing import SetEditor, document_of, index_of
from cranium_cards.cards.sets import CardSet
from cranium_cards.decks.finding import decks_near
from cranium_cards.dedupe.groups import Search
from cranium_cards.games.registry import CARD_KINDS
from cranium_cards.problems import InputError, Place
from cranium_cards.wording import listing
from cranium_cards.yamlfile.editor import CHANGED


class Pruning:
    """Collects removals, then writes each file once. A card that another's removal rests on is never removed."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.removed: defaultdict[str, set[Place]] = defaultdict(set)
        self._relied_on: set[Place] = set()
        self.editors: dict[str, SetEditor] = {}
        self._sets = {file.origin.file: file for file in search.loader.files.values() if isinstance(file, CardSet)}
        self._errors = sorted(Place(p.file, p.line, p.column) for p in search.loader.errors())

    def remove_exact(self) -> Iterator[tuple[Card, str]]:
        """Yields each card with why it stays, or with nothing if it goes. The one that a deck prints stays."""
        for group in self.search.groups:
            if group.match != "exact":
                continue
            _, dropped = without_duplicates(group.cards)
            [printed] = set(group.cards) - set(dropped)
            for card in [*reversed(dropped), printed]:
                others = [other for other in (printed, *dropped) if other is not card and not self.is_removed(other)]
                if others and not self.is_removed(card) and not card.is_starter:
                    obstacle = self._remove_for_any(card, others)
                    if not obstacle or card is not printed or all(other.is_starter for other in others):
                        yield card, obstacle

    def _remove_for_any(self, card: Card, others: list[Card]) -> str:
        obstacles = []
        for other in others:
            obstacles.append(_loss(card, other) or self.remove(card, other))
            if not obstacles[-1]:
                return ""
        return obstacles[0]

    def is_removed(self, card: Card) -> bool:
        return card.place in self.removed.get(card.origin.file, ())

    def remove(self, card: Card, keeper: Card) -> str:
        """Marks the card for removal, or says why not."""
        if card.is_starter:
            return "it is a starter card"
        if card.place in self._relied_on or self.is_removed(keeper):
            return "it is the copy that stays"
        if card.origin.file != keeper.origin.file:
            for name, sources in self._decks.items():
                if card.origin.file in sources and keeper.origin.file not in sources:
                    return f"{name} would be left without it"
        if len(self.removed[card.origin.file]) + 1 >= len(self._sets[card.origin.file].cards):
            return "its set would be left empty"
        try:
            editor = self._editor(card.origin.file)
        except InputError:
            return "its file has just changed"
        if self._has_mistake(card):
            return "it has a mistake that `validate` reports"
        if not keeper.is_starter and self._has_mistake(keeper):
            return "the other has a mistake that `validate` reports"
        if editor.yaml.has_comment(("cards", index_of(card))):
            return "its comment would be lost"
        if not self.is_removed(card):
            editor.remove(index_of(card))
        self.removed[card.origin.file].add(card.place)
        self._relied_on.add(keeper.place)
        return ""

    def _editor(self, file: str) -> SetEditor:
        if file not in self.editors:
            self.editors[file] = SetEditor(self._sets[file], CARD_KINDS[self._sets[file].kind])
        return self.editors[file]

    def _has_mistake(self, card: Card) -> bool:
        """From the start of its line to the next card."""
        document = document_of(self._sets[card.origin.file])
        starts, following = document.root["cards"].starts, index_of(card) + 1
        end = document.source.place(starts[following] if following < len(starts) else len(document.source.text))
        return bisect_left(self._errors, card.place._replace(column=1)) < bisect_left(self._errors, end)

    @cached_property
    def _decks(self) -> dict[str, set[str]]:
        """Those that were named, and those nearby, which may use the same sets."""
        loader = self.search.loader
        nearby = [loader.file(path) for path in decks_near({card_set.path for card_set in self._sets.values()})]
        pools = [*self.search.pools, *filter(None, (loader.with_its_sets(file) for file in nearby if file))]
        return {
            pool.origin.file: {card_set.origin.file for card_set in pool.sets}
            for pool in (loaded.pool for loaded in pools)
            if pool.has_deck_file
        }

    def write(self, file: str) -> bool:
        """False if somebody has saved the file meanwhile. Stopping between two files loses nothing."""
        try:
            self.editors[file].save()
        except InputError as error:
            if error.problems[0].rule != CHANGED.id:
                raise
            return False
        return True


def _loss(card: Card, keeper: Card) -> str:
    if keeper.is_starter:
        return "the other is a starter card, and yours comes first"
    compared = {*card.given, *card.flags} - {"tags", *card.printed_keys}
    lost = [key for key in sorted(compared) if _meant_by(card, key) != _meant_by(keeper, key)]
    if not set(card.tags) <= set(keeper.tags):
        lost.append("tags")
    if lost:
        return f"its {listing(f'`{key}`' for key in lost)} would be lost"
    _, [dropped] = without_duplicates([keeper, card])
    return "" if dropped is card else "it is the one that a deck prints"


def _meant_by(card: Card, key: str) -> object:
    """In two folders, one name may stand for two pictures."""
    path = card.picture_paths().get(key)
    return os.path.realpath(path) if path else card.value_of(key)

"""Removing duplicates from users' files, only where nothing is lost."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from cranium_cards.cards.card import Card
from cranium_cards.cards.sets import CardSet
from cranium_cards.decks.finding import decks_near
from cranium_cards.dedupe.groups import Search
from cranium_cards.problems import Place
from cranium_cards.wording import listing
from cranium_cards.yamlfile.origin import YamlOrigin
from cranium_cards.yamlfile.removal import CardList


class Pruning:
    """Collects removals, then writes each file once. A card that another's removal rests on is never removed."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.removed: defaultdict[str, set[Place]] = defaultdict(set)
        self._relied_on: set[Place] = set()
        self._lists: dict[str, CardList] = {}
        self._sets = {file.origin.file: file for file in search.loader.files.values() if isinstance(file, CardSet)}
        self._error_lines = defaultdict(set)
        for problem in search.loader.problems:
            if problem.severity == "error":
                self._error_lines[problem.file].add(problem.line)

    def remove_exact(self) -> Iterator[tuple[Card, str]]:
        """Yields each card with why it stays, or with nothing if it goes. The first stays where it can."""
        for group in self.search.groups:
            for card in reversed(group.cards) if group.match == "exact" else ():
                others = [other for other in group.cards if other is not card and not self.is_removed(other)]
                if others and not self.is_removed(card) and not card.is_starter:
                    obstacle = self._remove_for_any(card, others)
                    if not obstacle or card is not group.cards[0]:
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
        if card.origin.file not in self._lists:
            self._lists[card.origin.file] = self._card_list(card.origin.file)
        if obstacle := self._lists[card.origin.file].obstacle(card.place, self._error_lines[card.origin.file]):
            return obstacle
        self.removed[card.origin.file].add(card.place)
        self._relied_on.add(keeper.place)
        return ""

    def _card_list(self, file: str) -> CardList:
        card_set = self._sets[file]
        assert isinstance(card_set.origin, YamlOrigin)
        return CardList(card_set.path, card_set.origin.document.source)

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

    def write(self) -> list[Path]:
        """Every removed card has a copy that stays, so stopping between two files loses nothing."""
        written = []
        for source, places in self.removed.items():
            path = self._sets[source].path
            # Read again: a review may have taken long enough for somebody to save the file.
            if places and (cards := self._card_list(source)).entries:
                cards.remove(places)
                written.append(path)
        return written


def _loss(card: Card, keeper: Card) -> str:
    if keeper.is_starter:
        return "the other is a starter card, and yours comes first"
    compared = {*card.given, *card.flags} - {"tags", *card.printed_keys}
    lost = [key for key in sorted(compared) if card.value_of(key) != keeper.value_of(key)]
    if not set(card.tags) <= set(keeper.tags):
        lost.append("tags")
    return f"its {listing(f'`{key}`' for key in lost)} would be lost" if lost else ""

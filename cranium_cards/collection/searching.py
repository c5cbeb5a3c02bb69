"""Every card in some sets, decks and folders, dealt or not, and those that match a query."""

import os
from collections.abc import Iterable
from typing import Any, NamedTuple

from cranium_cards.cards.card import Card
from cranium_cards.cards.query import parse_query
from cranium_cards.cards.sets import CardSet
from cranium_cards.decks.loading import Loader
from cranium_cards.games.registry import CARD_FIELDS
from cranium_cards.problems import InputError, Problem

Paths = Iterable[str | os.PathLike[str]]


class Found(NamedTuple):
    sets: tuple[CardSet, ...]
    cards: tuple[Card, ...]
    errors: tuple[Problem, ...]  # in files that could be read all the same


def find_cards(query: str, paths: Paths) -> Found:
    """Raises `ValueError` for a bad query, and `InputError` if a file's cards can't be known at all."""
    matches = parse_query(query, CARD_FIELDS)
    loader = Loader()
    every_set = [card_set for loaded in loader.decks(paths) for card_set in loaded.pool.sets]
    if unread := loader.unread():
        raise InputError(unread)
    # A set that is named counts as the user's own, even if a deck borrows it too.
    by_file = {each.origin.file: each for each in sorted(every_set, key=lambda each: not each.is_starter)}
    sets = tuple(by_file[file] for file in sorted(by_file))
    cards = tuple(card for card_set in sets for card in card_set.entries if matches(card))
    return Found(sets, cards, tuple(problem for problem in loader.problems if problem.severity == "error"))


def located(card: Card) -> dict[str, Any]:
    """As JSON."""
    place = card.place
    return {"file": place.file, "line": place.line, "kind": card.kind, **card.as_json()}

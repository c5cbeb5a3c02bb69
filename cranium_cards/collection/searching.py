"""Every card in some sets, decks and folders, dealt or not, and those that match a query."""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple

from cranium_cards.cards.card import Card
from cranium_cards.cards.query import parse_query
from cranium_cards.cards.sets import CardSet
from cranium_cards.decks.loading import Loader
from cranium_cards.decks.settings import DeckFile
from cranium_cards.games.registry import CARD_FIELDS
from cranium_cards.problems import InputError, Problem

Paths = Sequence[str | os.PathLike[str]]


class Found(NamedTuple):
    sets: tuple[CardSet, ...]
    cards: tuple[Card, ...]
    errors: tuple[Problem, ...]  # in files that could be read all the same
    decks: tuple[DeckFile, ...] = ()
    paths: Paths = ()


def find_cards(query: str, paths: Paths) -> Found:
    """Raises `ValueError` for a bad query, and `InputError` if a file's cards can't be known at all."""
    if not paths:
        raise ValueError("give a set, a deck or a folder after the query")
    matches = parse_query(query, CARD_FIELDS)
    loader = Loader()
    decks = loader.decks(paths)
    every_set = [card_set for loaded in decks for card_set in loaded.pool.sets]
    named = (loader.files.get(os.path.realpath(path)) for path in paths)
    if unread := loader.unread() or loader.hollow(file for file in named if isinstance(file, DeckFile)):
        raise InputError(unread)
    # A set that is named counts as the user's own, even if a deck borrows it too.
    by_file = {each.origin.file: each for each in sorted(every_set, key=lambda each: not each.is_starter)}
    sets = tuple(by_file[file] for file in sorted(by_file))
    cards = tuple(card for card_set in sets for card in card_set.entries if matches(card))
    deck_files = tuple(loaded.settings for loaded in decks if loaded.pool.has_deck_file)
    return Found(sets, cards, loader.errors(), deck_files, paths)


def located(card: Card) -> dict[str, Any]:
    """As JSON."""
    place = card.place
    return {"file": place.file, "line": place.line, "kind": card.kind, **card.as_json()}

"""Every problem in some sets, decks and folders."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from cranium_cards.cards.sets import CardSet
from cranium_cards.decks.building import examine
from cranium_cards.decks.deck import Order, Use
from cranium_cards.decks.loading import Loader
from cranium_cards.decks.settings import TextsFile
from cranium_cards.decks.texts import check_texts
from cranium_cards.limits import LimitError
from cranium_cards.problems import Problem, in_order
from cranium_cards.wording import listing


class Validation(NamedTuple):
    problems: tuple[Problem, ...]
    files: int
    cards: int
    notes: tuple[str, ...] = ()


def validate_paths(paths: Iterable[str | os.PathLike[str]]) -> Validation:
    loader = Loader()
    try:
        decks = loader.decks(paths)
    except LimitError as error:
        return Validation(error.problems, len(loader.files) + 1, 0)
    problems, notes = list(loader.problems), []
    for loaded in decks:
        examined, sets = examine(loaded, loader.problems, Order(Use.PAPER)), loaded.pool.sets
        problems += examined.problems
        if loaded.pool.has_deck_file:
            problems += examined.shortages
        elif examined.shortages:  # other sets may yet make up for it
            alone = f"On its own, {sets[0].origin.file}" if len(sets) == 1 else "On their own, these sets"
            notes.append(f"{alone} can't make a deck: {examined.shortages[0].message}.")
    for file in set(loader.files.values()) - {loaded.texts for loaded in decks}:
        if isinstance(file, TextsFile):
            problems += check_texts(file)
    if foreign := sorted(loader.passed_over):
        more = [f"{len(foreign) - 3:,} more"] if len(foreign) > 3 else []
        notes.append(f"Passed over other programs' YAML: {listing([*foreign[:3], *more])}.")
    cards = sum(len(file.cards) for file in loader.files.values() if isinstance(file, CardSet))
    return Validation(in_order(problems), len(loader.files), cards, tuple(notes))

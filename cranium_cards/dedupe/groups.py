"""Groups of exact and near duplicates in sets, decks and folders."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from cranium_cards.cards.card import Card, digest
from cranium_cards.cards.duplicates import exact_groups
from cranium_cards.cards.sets import Pool
from cranium_cards.decks.loading import Loaded, Loader
from cranium_cards.dedupe.distinct import FILE_NAME, Pairs, read_distinct, with_distinct
from cranium_cards.dedupe.model import SentenceModel
from cranium_cards.dedupe.pairs import NearPair, near_pairs
from cranium_cards.files import write_atomically
from cranium_cards.games.game import Game
from cranium_cards.problems import Problem, in_order
from cranium_cards.progress import Progress, silent


class Duplicates(NamedTuple):
    match: str  # exact or near
    reason: str
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Search:
    loader: Loader
    pools: Sequence[Loaded]
    groups: Sequence[Duplicates]
    unread: Sequence[Problem]  # why files were not searched at all


def find_duplicates(
    paths: Iterable[str | os.PathLike[str]], progress: Progress = silent, model: SentenceModel | None = None
) -> Search:
    loader = Loader()
    pools = loader.decks(paths)
    groups = {
        tuple(card.place for card in group.cards): group
        for each in pools
        for group in groups_in(each.game, each.pool, progress, model)
    }
    unread = in_order((*loader.unread(), *loader.hollow(loader.files.values())))
    return Search(loader, pools, [groups[places] for places in sorted(groups)], unread)


def groups_in(
    game: Game[Any], pool: Pool, progress: Progress = silent, model: SentenceModel | None = None
) -> Iterator[Duplicates]:
    for cards in exact_groups(pool.cards):
        yield Duplicates("exact", "the same card", _in_file_order(cards))
    firsts: dict[str, Card] = {}
    for card in sorted(pool.cards, key=lambda card: card.is_starter):
        firsts.setdefault(card.identity, card)
    judged = cache(read_distinct)
    pairs = [
        pair
        for pair in near_pairs(game, pool, list(firsts.values()), progress, model)
        if not (pair.first.is_starter and pair.second.is_starter)
        and not any(
            _fingerprints(pair.first, pair.second) in judged(_folder(card)) for card in (pair.first, pair.second)
        )
    ]
    for linked in _linked(pairs):
        reasons = "; ".join(sorted({pair.reason for pair in linked}))
        yield Duplicates(
            "near", reasons, _in_file_order({card for pair in linked for card in (pair.first, pair.second)})
        )


def remember_as_distinct(cards: Sequence[Card]) -> None:
    for path, data in judged_distinct(cards).items():
        write_atomically(path, data)


def judged_distinct(cards: Sequence[Card]) -> dict[Path, bytes]:
    """The files to write. They lie beside the sets, so that everyone who shares those shares the judgement."""
    by_folder: defaultdict[Path, Pairs] = defaultdict(dict)
    for pair in combinations(cards, 2):
        if own := [card for card in pair if not card.is_starter]:
            by_folder[_folder(own[0])][_fingerprints(*pair)] = [card.text for card in pair]
    return {folder / FILE_NAME: with_distinct(folder, pairs) for folder, pairs in by_folder.items()}


def _in_file_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: card.place))


def _folder(card: Card) -> Path:
    return Path(card.origin.file).parent


def _fingerprints(*cards: Card) -> frozenset[str]:
    return frozenset(digest(card.identity)[:16] for card in cards)


def _linked(pairs: Iterable[NearPair]) -> Iterable[list[NearPair]]:
    """The pairs, gathered where they share a card."""
    group_of: dict[Card, list[NearPair]] = {}
    for pair in pairs:
        smaller, larger = sorted((group_of.get(pair.first, []), group_of.get(pair.second, [])), key=len)
        moving = [pair] if smaller is larger else [pair, *smaller]
        larger += moving
        group_of |= {card: larger for each in moving for card in (each.first, each.second)}
    return {id(group): group for group in group_of.values()}.values()

"""Checking a pool, and dealing a deck from it."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from pathlib import Path
from typing import Any, NamedTuple

from cranium_cards.cards.bad_cards import BadCardsError, bad_cards
from cranium_cards.cards.checks import COMMON_CHECKS
from cranium_cards.cards.dealing import EMPTY_PILE, deal, shortages
from cranium_cards.cards.manifest import Manifest, read_manifest
from cranium_cards.cards.model import CardSet, Deal, DealtCard, Pool, digest
from cranium_cards.cards.schema_errors import UNKNOWN_KEY
from cranium_cards.cards.swapping import with_room
from cranium_cards.decks.finding import beside, find_deck
from cranium_cards.decks.loading import GamePool, Loader
from cranium_cards.decks.look import design_for
from cranium_cards.decks.options import PrintOptions, print_options
from cranium_cards.decks.printable import check_paper, check_printable, check_sheets
from cranium_cards.decks.texts import check_texts
from cranium_cards.files import FILE, shown
from cranium_cards.games import Game
from cranium_cards.games.game import Artist
from cranium_cards.games.house_rules import rule_names
from cranium_cards.layout.design import TOO_LONG, Design
from cranium_cards.limits import LimitError
from cranium_cards.problems import InputError, Problem, has_errors, in_order
from cranium_cards.wording import excerpt, listing


class Use(IntEnum):
    """What a deck is wanted for. Each asks all that those before it do."""

    TABLE = 1  # it may lack a colour or a pile: a spreadsheet is where people go to write them
    PLAY = 2
    PICTURES = 3
    PAPER = 4


@dataclass(frozen=True)
class Order:
    use: Use = Use.PLAY
    seed: str | None = None
    flags: Mapping[str, object] = field(default_factory=dict)  # of `print`
    manifest: Path | None = None  # stands in for the deck's `printed:`
    skip_bad: bool = False


_TO_PLAY = Order()


class Validation(NamedTuple):
    problems: tuple[Problem, ...]
    files: int
    cards: int
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class BuiltDeck:
    game: Game
    pool: Pool
    deal: Deal
    options: PrintOptions
    design: Design
    artist: Artist
    pinned: Manifest | None
    warnings: tuple[Problem, ...] = ()
    skipped: tuple[Problem, ...] = ()  # why each bad card was left out

    @property
    def path(self) -> Path:
        return self.pool.path

    @property
    def name(self) -> str:
        return self.pool.name or self.path.stem

    @property
    def rules(self) -> Any:
        return self.game.rules_for(self.pool)

    def piles_as_json(self) -> dict[str, list[dict[str, Any]]]:
        return {pile: list(map(self.game.card_as_json, cards)) for pile, cards in self.deal.piles.items()}


class Examined(NamedTuple):
    deck: BuiltDeck  # of the good cards
    problems: list[Problem]  # of the bad cards too
    of_bad_cards: frozenset[Problem]
    shortages: list[Problem]


def validate_paths(paths: Iterable[str | os.PathLike[str]]) -> Validation:
    loader = Loader()
    try:
        pools = loader.pools(paths)
    except LimitError as error:
        return Validation(error.problems, len(loader.files) + 1, 0)
    problems, notes = list(loader.problems), []
    for loaded in pools:
        examined = _examine(loaded, loader.problems, Order(Use.PAPER))
        problems += examined.problems
        sets = loaded.pool.sets
        if loaded.pool.deck_file:
            problems += examined.shortages
        elif examined.shortages:  # other sets may yet make up for it
            alone = f"On its own, {sets[0].source.file}" if len(sets) == 1 else "On their own, these sets"
            notes.append(f"{alone} can't make a deck: {examined.shortages[0].message}.")
    named = {pool.texts_file for _, pool, _ in pools}
    for file in loader.files.values():
        if file and file.kind == "texts" and file not in named:
            problems += check_texts(file)
    cards = sum(len(file.cards) for file in loader.files.values() if isinstance(file, CardSet))
    return Validation(in_order(problems), len(loader.files), cards, tuple(notes))


def load_deck(name: str | os.PathLike[str], order: Order = _TO_PLAY, loader: Loader | None = None) -> BuiltDeck:
    """Raises `InputError` if it is not fit for that use, and `ValueError` for a flag that makes no sense."""
    loader = loader or Loader()
    file = loader.file(find_deck(name))
    if not (loaded := loader.pool_of(file) if file else None):
        raise InputError(loader.problems)
    deck, problems, of_bad_cards, short = _examine(loaded, loader.problems, order)
    if order.use is Use.TABLE and (deck.deal.parts or deck.deal.left_over):
        short = [problem for problem in short if problem.rule != EMPTY_PILE.id]
    others = in_order(problem for problem in (*problems, *short) if problem not in of_bad_cards)
    if has_errors(others):
        raise InputError([*problems, *short])
    if of_bad_cards and not order.skip_bad:
        raise BadCardsError(problems)
    return replace(deck, warnings=others)


def _examine(loaded: GamePool, in_files: Iterable[Problem], order: Order) -> Examined:
    game, pool, is_whole = loaded
    options, of_options = print_options(pool, order.flags)
    design, of_design = design_for(game, pool, options)
    artist = game.artist(pool, design)
    pinned, of_manifest = _pinned(loaded, order.manifest)
    found = [problem for check in (*COMMON_CHECKS, *game.checks) for problem in check(pool)]
    problems = [*in_files, *_heeded(found, pool), *_foreign_settings(game, pool), *of_manifest]
    if order.use >= Use.PICTURES:
        problems += [*of_options, *of_design, *check_printable(game, pool, design, artist)]
    while True:
        bad = bad_cards(pool, problems)
        good = replace(pool, cards=tuple(card for card in pool.cards if card not in bad.cards and card.slot))
        deck = BuiltDeck(game, good, deal(good, game.piles, order.seed, pinned), options, design, artist, pinned)
        deck = replace(deck, deal=_with_room(deck, order.use), skipped=bad.reasons)
        crowded = set(_crowded(deck)).difference(problems) if order.use >= Use.PICTURES else set()
        problems += crowded
        if not (crowded and order.skip_bad):
            break
    if crowded:
        bad = bad_cards(pool, problems)
    problems += _heeded(game.check_deal(deck.deal), pool)
    if order.use is Use.PAPER:
        problems += [*check_paper(pool, options), *check_sheets(game, good, deck.deal, design, options)]
    if order.skip_bad and not has_errors(set(problems) - bad.problems):
        short = list(shortages(good, game.piles, len(bad.reasons)))
    else:
        short = list(shortages(pool, game.piles)) if is_whole else []
    return Examined(deck, problems, bad.problems, short)


def is_dealt_otherwise(deck: BuiltDeck, order: Order) -> bool:
    """Whether a flag's card size has led to other swaps than the deck's own size does."""
    options, _ = print_options(deck.pool, {})
    if not deck.artist.room or options.card == deck.options.card:
        return False
    artist = deck.game.artist(deck.pool, replace(deck.design, card=options.card, misfits=[]))
    usual = replace(deck, artist=artist, deal=deal(deck.pool, deck.game.piles, order.seed, deck.pinned))
    return [part.id for part in _with_room(usual, Use.PLAY).parts] != [part.id for part in deck.deal.parts]


def fingerprint(card: DealtCard, artist: Artist) -> str:
    """Of all that is printed on it."""
    return digest(*(word for part in card.parts for word in artist.printed(part)))[:12]


def _with_room(deck: BuiltDeck, use: Use) -> Deal:
    if not (room := deck.artist.room):
        return deck.deal
    recorded = {entry.number: entry.fingerprint for entry in deck.pinned.cards} if deck.pinned else {}
    in_box = {
        card.number
        for card in deck.deal.cards
        if card.number in recorded and recorded[card.number] == fingerprint(card, deck.artist)
    }
    # A flag may have printed them larger than the default size, and they are in the box all the same.
    is_size_unknown = use < Use.PICTURES and "card" not in deck.pool.setting("print", {})
    return with_room(deck.deal, room, in_box, in_box if is_size_unknown else ())


def _crowded(deck: BuiltDeck) -> Iterator[Problem]:
    room = deck.artist.room
    for card in deck.deal.cards:
        if room and not room.holds(card.parts):
            longest = max(card.parts, key=room.need)
            message = (
                f"{excerpt(longest.text)} doesn't fit on a card with the others at 7 pt, and the deck has too few "
                "short ones to swap in; shorten it, add short ones, print larger cards, or leave it out with --skip-bad"
            )
            yield from longest.report(TOO_LONG, message, "prompt")


def _pinned(loaded: GamePool, path: Path | None = None) -> tuple[Manifest | None, Iterable[Problem]]:
    pool = loaded.pool
    if not path and (name := pool.setting("printed")):
        path = beside(pool.path, name)
        if not os.path.isfile(path):
            message = f"`{shown(path)}` was not found; copy it from beside the PDFs, or remove this line"
            return None, [FILE.at(pool.place_of("printed"), message)]
    try:
        return read_manifest(path, loaded.game.name, loaded.game.piles) if path else None, ()
    except InputError as error:
        return None, error.problems


def _heeded(problems: Iterable[Problem], pool: Pool) -> list[Problem]:
    """Without the warnings that the deck or their set ignores."""
    everywhere = pool.setting("ignore", ())
    by_file = {card_set.source.file: card_set.fields.get("ignore", ()) for card_set in pool.sets}
    return [p for p in problems if p.severity == "error" or p.rule not in (*everywhere, *by_file.get(p.file, ()))]


def _foreign_settings(game: Game, pool: Pool) -> Iterator[Problem]:
    for section, known in (("draw", list(game.piles)), ("rules", rule_names(game.default_rules))):
        for key in pool.setting(section, {}):
            if key not in known:
                message = f"`{key}` is for another game; under `{section}`, {game.name} has {listing(known)}"
                yield UNKNOWN_KEY.at(pool.place_of(section, key), message)

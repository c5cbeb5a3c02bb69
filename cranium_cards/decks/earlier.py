"""What earlier prints mean for a deck: a pinned deal, settings to keep, and cards to avoid."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from cranium_cards.cards.card import Card
from cranium_cards.cards.manifest import BAD_MANIFEST, EDITED, Manifest, PrintedCard, read_manifest
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import Pool
from cranium_cards.decks.deck import Order
from cranium_cards.decks.finding import beside
from cranium_cards.decks.loading import Loaded
from cranium_cards.decks.options import PARSERS
from cranium_cards.decks.settings import DeckFile
from cranium_cards.files import FILE, shown
from cranium_cards.problems import InputError, Place, Problem, Rule

OTHER_DECK = Rule("other-deck", "warning", "The manifest that pins a deal seems to be another deck's.")
PINNED_SEED = Rule("pinned-seed", "warning", "`--seed` is given for a deal that a manifest pins.")

_OF_THE_BOX = ("paper", "card", "layout", "ink")
_OF_THE_PRINTER = ("bleed", "gap", "crop_marks", "back_offset")  # for these, the deck may know better by now
_COPY = re.compile(r"~\d+$")


def pinned_print(loaded: Loaded, order: Order) -> tuple[Manifest | None, Iterable[Problem]]:
    settings = loaded.settings
    if not order.manifest and not settings.printed:
        return None, ()
    place = Place(shown(order.manifest)) if order.manifest else settings.place_of("printed")
    try:
        manifest = _read(order.manifest or _named(settings, settings.printed, place), loaded)
    except InputError as error:
        return None, error.problems
    warnings = []
    cure = "`history` lists this deck's own prints"
    if order.manifest and has_other_name(manifest, settings):
        message = f"this manifest was written for another deck, `{manifest.name}` in {manifest.deck}; {cure}"
        warnings.append(OTHER_DECK.at(place, message))
    elif has_other_cards(manifest, loaded.pool):
        message = f"this manifest seems to be of another deck, as most of its cards are not in this one; {cure}"
        warnings.append(OTHER_DECK.at(place, message))
    if order.seed is not None:
        message = "--seed has no effect on the cards that this manifest pins; to deal anew, do without the manifest"
        warnings.append(PINNED_SEED.at(place, message))
    return manifest, [warning for warning in warnings if warning.rule not in loaded.pool.ignore]


def has_other_name(manifest: Manifest, settings: DeckFile) -> bool:
    names = settings.path.name, settings.name or settings.path.stem
    return bool(manifest.deck) and (manifest.deck, manifest.name) != names


def has_other_cards(manifest: Manifest, pool: Pool) -> bool:
    cards = [card for card_set in pool.sets for card in card_set.cards]
    recorded = {_COPY.sub("", name) for entry in manifest.dealt for name in entry.ids}
    return 2 * len(_found_in(manifest.dealt, cards)) < len(recorded)


def settings_to_keep(settings: DeckFile, order: Order, pinned: Manifest | None) -> dict[str, str]:
    """A reprint must match the box. Any other use of a pinned deck needs only its size, on which the deal rests."""
    model, names = pinned, ["card"]
    if reprinted := order.adds_to(pinned):
        model, names = reprinted, [*_OF_THE_BOX, *(name for name in _OF_THE_PRINTER if name not in settings.print)]
    return {name: model.settings[name] for name in names if model and name in model.settings}


def avoiding(loaded: Loaded) -> tuple[Pool, Iterable[Problem]]:
    settings, pool = loaded.settings, loaded.pool
    identities: set[str] = set()
    problems: list[Problem] = []
    for name in settings.avoid:
        try:
            manifest = _read(_named(settings, name, settings.place_of("avoid", name)), loaded)
            identities |= _found_in(manifest.cards, pool.cards)
        except InputError as error:
            problems += error.problems
    return replace(pool, avoid=frozenset(identities)), problems


def _found_in(entries: Sequence[PrintedCard], cards: Sequence[Card]) -> set[str]:
    """The identities of the cards that are recorded. One whose `id` has changed is known by its words."""
    texts = {_COPY.sub("", name): text for entry in entries for name, text in zip(entry.ids, entry.texts, strict=True)}
    lost = {normalise(texts[name]) for name in texts.keys() - {card.base_id for card in cards}}
    return {card.identity for card in cards if card.base_id in texts or (lost and normalise(card.text) in lost)}


def _named(settings: DeckFile, name: str, place: Place) -> Path:
    if not os.path.isfile(path := beside(settings.path, name)):
        message = f"`{shown(path)}` was not found; copy it from beside the PDFs, or remove this line"
        raise InputError([FILE.at(place, message)])
    return path


def _read(path: Path, loaded: Loaded) -> Manifest:
    manifest = read_manifest(path, loaded.game.name, loaded.game.piles)
    if not has_sound_settings(manifest):
        raise InputError([BAD_MANIFEST.at(Place(shown(path)), EDITED)])
    return manifest


def has_sound_settings(manifest: Manifest) -> bool:
    try:
        for name in manifest.settings.keys() & PARSERS.keys():
            PARSERS[name](manifest.settings[name])
    except ValueError:
        return False
    return True

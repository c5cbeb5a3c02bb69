"""What earlier prints mean for a deck: a pinned deal, settings to keep, and cards to avoid."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from cranium_cards.cards.card import Card
from cranium_cards.cards.manifest import BAD_MANIFEST, EDITED, Manifest, PrintedCard, read_manifest
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import Pool
from cranium_cards.decks.deck import BuiltDeck, Order
from cranium_cards.decks.finding import beside
from cranium_cards.decks.loading import Loaded
from cranium_cards.decks.options import PARSERS, print_options
from cranium_cards.decks.settings import DeckFile
from cranium_cards.files import FILE, shown
from cranium_cards.problems import InputError, Place, Problem, Rule
from cranium_cards.wording import excerpt

OTHER_DECK = Rule("other-deck", "warning", "The manifest that pins a deal seems to be another deck's.")
PINNED_SEED = Rule("pinned-seed", "warning", "`--seed` is given for a deal that a manifest pins.")
AVOID_EDITED = Rule("avoid-edited", "warning", "A card seems to be an edit of one that `avoid` would leave out.")

_OF_THE_BOX = ("paper", "card", "layout", "ink")
_OF_THE_PRINTER = ("bleed", "gap", "crop_marks", "back_offset")  # for these, the deck may know better by now
_COPY = re.compile(r"~\d+$")
_MOST_PAIRS = 20_000  # of lost and new texts to compare
_ALIKE = 0.8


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
    return 2 * len(_found_in(manifest.dealt, manifest.unused, cards)) < len(_texts_by_id(manifest.dealt))


def settings_to_keep(settings: DeckFile, order: Order, pinned: Manifest | None) -> dict[str, str]:
    """A reprint must match the box. Any other use of a pinned deck needs only its size, on which the deal rests."""
    model, names = pinned, ["card"]
    if reprinted := order.adds_to(pinned):
        model, names = reprinted, [*_OF_THE_BOX, *(name for name in _OF_THE_PRINTER if name not in settings.print)]
    return {name: model.settings[name] for name in names if model and name in model.settings}


def kept_settings(deck: BuiltDeck, order: Order) -> list[str]:
    """Those that are as in an earlier print, and would otherwise be different."""
    usual = print_options(deck.settings.print, deck.settings.origin, order.flags)[0].as_flags()
    return [f"{name.replace('_', ' ')} {text}" for name, text in deck.options.as_flags().items() if text != usual[name]]


def avoiding(loaded: Loaded) -> tuple[Pool, Iterable[Problem]]:
    settings, pool = loaded.settings, loaded.pool
    manifests = {}
    identities: set[str] = set()
    problems: list[Problem] = []
    for name in settings.avoid:
        try:
            manifests[name] = manifest = _read(_named(settings, name, settings.place_of("avoid", name)), loaded)
            identities |= _found_in(manifest.cards, manifest.unused, pool.cards)
        except InputError as error:
            problems += error.problems
    pool = replace(pool, avoid=frozenset(identities))
    if AVOID_EDITED.id not in pool.ignore:
        problems += [problem for name, manifest in manifests.items() for problem in _edited_since(manifest, name, pool)]
    return pool, problems


def _edited_since(manifest: Manifest, name: str, pool: Pool) -> Iterator[Problem]:
    """Only the author knows whether 7 x 9 is a mended 7 x 8 or a new question, so they stay in the deck."""
    known = {*manifest.unused, *_texts_by_id(manifest.dealt)}
    new = {card.text: card for card in pool.cards if card.base_id not in known and card.identity not in pool.avoid}
    ids, texts = {card.base_id for card in pool.cards}, {normalise(card.text) for card in pool.cards}
    printed = _texts_by_id(manifest.cards)
    lost = {old_id: text for old_id, text in printed.items() if old_id not in ids and normalise(text) not in texts}
    if len(lost) * len(new) > _MOST_PAIRS:
        return
    for old_id, old_text in lost.items():
        for text in get_close_matches(old_text, new, n=1, cutoff=_ALIKE):
            message = (
                f"this card is not avoided, but is much like `{excerpt(old_text, 60)}` of {name}; "
                f'if it is the same card, give it `id: "{old_id}"`'
            )
            yield from new.pop(text).report(AVOID_EDITED, message)


def _texts_by_id(entries: Sequence[PrintedCard]) -> dict[str, str]:
    return {_COPY.sub("", name): text for entry in entries for name, text in zip(entry.ids, entry.texts, strict=True)}


def _found_in(entries: Sequence[PrintedCard], unused: Sequence[str], cards: Sequence[Card]) -> set[str]:
    """The identities of the cards that are recorded. One whose `id` has changed is known by its words."""
    texts, undealt = _texts_by_id(entries), set(unused)
    lost = {normalise(texts[name]) for name in texts.keys() - {card.base_id for card in cards}}

    def has_lost_words(card: Card) -> bool:
        has_another_picture = card.base_id in undealt and card.picture_paths()
        return normalise(card.text) in lost and not has_another_picture

    return {card.identity for card in cards if card.base_id in texts or (lost and has_lost_words(card))}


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

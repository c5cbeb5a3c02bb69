"""The record of a print: which cards are in the box, under which numbers."""

import json
from collections.abc import Mapping, Sized
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, structs, to_builtins

from cranium_cards import limits
from cranium_cards.cards import stored
from cranium_cards.decoding import decode
from cranium_cards.files import read_bytes, shown
from cranium_cards.problems import InputError, Place, Rule

BAD_MANIFEST = Rule("bad-manifest", "error", "A manifest is damaged, too new, or of another game.")

FORMAT = 1
MOST_SETS = 50
CURE = "use the file that `print` wrote beside the PDFs"
EDITED = f"this is not a manifest, or it has been edited; {CURE}"


class PrintedCard(Struct, frozen=True):
    number: int
    pile: str
    ids: tuple[str, ...]  # of its parts
    texts: tuple[str, ...]  # to know it by
    fingerprint: str  # of all that is printed on it


class Manifest(Struct, frozen=True):
    game: str
    look: str  # a fingerprint of what all cards share
    last_number: int  # numbers are never used twice
    cards: tuple[PrintedCard, ...]
    unused: tuple[str, ...]  # ids that were not dealt, and so are not new
    kind: str = "manifest"
    # Older manifests lack the rest.
    deck: str = ""  # its file's name
    name: str = ""
    settings: Mapping[str, str] = {}  # as the flags of `print` take them
    sets: Annotated[int, Meta(ge=1, le=MOST_SETS)] = 1
    printed: tuple[int, ...] = ()  # by this print; the others were in the box before
    since: str = ""  # the name of the kept manifest that this print added to
    unprinted: tuple[PrintedCard, ...] = ()  # dealt, but left out by `--only`
    blanks: Annotated[int, Meta(ge=0, le=limits.CARDS)] = 0  # in each pile of the box
    backless: bool = False  # whether any card in the box was printed with `fronts`

    @property
    def dealt(self) -> tuple[PrintedCard, ...]:
        if not self.unprinted:
            return self.cards
        return tuple(sorted(self.cards + self.unprinted, key=lambda card: card.number))


def manifest_bytes(manifest: Manifest) -> bytes:
    """A line for each card."""
    head = {"kind": manifest.kind, "format": FORMAT} | to_builtins(manifest)
    cards = ",\n".join(json.dumps(card, ensure_ascii=False) for card in head.pop("cards"))
    text = f'{json.dumps(head, ensure_ascii=False)[:-1]}, "cards": [\n{cards}\n]}}\n'
    return text.encode(errors="replace")  # a file's name need not be Unicode


def read_any_manifest(path: Path) -> Manifest:
    place = Place(shown(path))
    try:
        return stored.load(decode(read_bytes(path), place.file).text, Manifest, FORMAT)
    except stored.NewerFormatError as newer:
        message = f"this manifest has format {newer}; upgrade cranium-cards to read it"
    except json.JSONDecodeError as error:
        place, message = Place(place.file, error.lineno, error.colno), f"this is not a whole manifest; {CURE}"
    except stored.DAMAGE:
        message = EDITED
    raise InputError([BAD_MANIFEST.at(place, message)])


def read_manifest(path: Path, game: str, piles: Mapping[str, Sized]) -> Manifest:
    manifest, place = read_any_manifest(path), Place(shown(path))
    if manifest.game != game:
        message = f"this manifest is of the game {manifest.game}, not {game}; `history` lists this deck's own prints"
        raise InputError([BAD_MANIFEST.at(place, message)])
    cards = manifest.dealt
    numbers, ids = {card.number for card in cards}, [name for card in cards for name in card.ids]
    is_whole = all(card.pile in piles and len(card.ids) == len(card.texts) == len(piles[card.pile]) for card in cards)
    if not is_whole or len(numbers) < len(cards) or len(set(ids)) < len(ids):
        raise InputError([BAD_MANIFEST.at(place, EDITED)])
    return structs.replace(manifest, last_number=max([manifest.last_number, *numbers]))

"""The record of a print: which cards are in the box, under which numbers."""

import json
from collections.abc import Mapping, Sized
from pathlib import Path

from msgspec import Struct, structs

from cranium_cards.cards import stored
from cranium_cards.decoding import decode
from cranium_cards.files import read_bytes, shown
from cranium_cards.problems import InputError, Place, Rule

BAD_MANIFEST = Rule("bad-manifest", "error", "A manifest is damaged, too new, or of another game.")

FORMAT = 1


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


def manifest_bytes(manifest: Manifest) -> bytes:
    """A line for each card."""
    head = {"kind": manifest.kind, "format": FORMAT} | structs.asdict(manifest)
    del head["cards"]
    cards = ",\n".join(json.dumps(structs.asdict(card), ensure_ascii=False) for card in manifest.cards)
    return f'{json.dumps(head, ensure_ascii=False)[:-1]}, "cards": [\n{cards}\n]}}\n'.encode()


def read_manifest(path: Path, game: str, piles: Mapping[str, Sized]) -> Manifest:
    place = Place(shown(path))
    cure = "use the file that `print` wrote beside the PDFs"
    try:
        manifest = stored.load(decode(read_bytes(path), place.file).text, Manifest, FORMAT)
        if manifest.game == game:
            return _checked(manifest, piles)
        message = f"this manifest is of the game {manifest.game}, not {game}; {cure}"
    except stored.NewerFormatError as newer:
        message = f"this manifest has format {newer}; upgrade cranium-cards to read it"
    except json.JSONDecodeError as error:
        place, message = Place(place.file, error.lineno, error.colno), f"this is not a whole manifest; {cure}"
    except stored.DAMAGE:
        message = f"this is not a manifest, or it has been edited; {cure}"
    raise InputError([BAD_MANIFEST.at(place, message)])


def _checked(manifest: Manifest, piles: Mapping[str, Sized]) -> Manifest:
    cards = manifest.cards
    numbers, ids = {card.number for card in cards}, [name for card in cards for name in card.ids]
    is_whole = all(len(card.ids) == len(card.texts) == len(piles[card.pile]) for card in cards)
    if not is_whole or len(numbers) < len(cards) or len(set(ids)) < len(ids):
        raise ValueError
    return structs.replace(manifest, last_number=max([manifest.last_number, *numbers]))

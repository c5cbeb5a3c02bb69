"""The record of a print: which cards are in the box, under which numbers."""

import json
from collections.abc import Mapping, Sized
from pathlib import Path
from typing import Any, NamedTuple

from cranium_cards.decoding import decode
from cranium_cards.files import read_bytes, shown
from cranium_cards.problems import InputError, Place, Rule

BAD_MANIFEST = Rule("bad-manifest", "error", "A manifest is damaged, too new, or of another game.")

FORMAT = 1


class PrintedCard(NamedTuple):
    number: int
    pile: str
    ids: tuple[str, ...]  # of its parts
    texts: tuple[str, ...]  # to know it by
    fingerprint: str  # of all that is printed on it


class Manifest(NamedTuple):
    game: str
    look: str  # a fingerprint of what all cards share
    last_number: int  # numbers are never used twice
    cards: tuple[PrintedCard, ...]
    unused: tuple[str, ...]  # ids that were not dealt, and so are not new


def manifest_bytes(manifest: Manifest) -> bytes:
    head: dict[str, Any] = {"kind": "manifest", "format": FORMAT, **manifest._asdict()}
    cards = ",\n".join(json.dumps(entry._asdict(), ensure_ascii=False) for entry in head.pop("cards"))
    return f'{json.dumps(head, ensure_ascii=False)[:-1]}, "cards": [\n{cards}\n]}}\n'.encode()


def read_manifest(path: Path, game: str, piles: Mapping[str, Sized]) -> Manifest:
    place = Place(shown(path))
    cure = "use the file that `print` wrote beside the PDFs"
    try:
        document = json.loads(decode(read_bytes(path), place.file).text)
        if _typed(document["format"], int) > FORMAT:
            message = f"this manifest has format {document['format']}; upgrade cranium-cards to read it"
        elif (manifest := _manifest(document)).game != game:
            message = f"this manifest is of the game {manifest.game}, not {game}; {cure}"
        elif all(len(entry.ids) == len(piles[entry.pile]) for entry in manifest.cards):
            return manifest
        else:
            raise ValueError
    except json.JSONDecodeError as error:
        place, message = Place(place.file, error.lineno, error.colno), f"this is not a whole manifest; {cure}"
    except (KeyError, TypeError, ValueError, RecursionError):
        message = f"this is not a manifest, or it has been edited; {cure}"
    raise InputError([BAD_MANIFEST.at(place, message)])


def _manifest(document: dict[str, Any]) -> Manifest:
    cards = tuple(
        PrintedCard(
            _typed(card["number"], int),
            _typed(card["pile"], str),
            _texts(card["ids"]),
            _texts(card["texts"]),
            card["fingerprint"],
        )
        for card in document["cards"]
    )
    numbers, ids = {card.number for card in cards}, [name for card in cards for name in card.ids]
    if len(numbers) < len(cards) or len(set(ids)) < len(ids) or any(len(c.ids) != len(c.texts) for c in cards):
        raise ValueError
    last_number = max([_typed(document["last_number"], int), *numbers])
    return Manifest(document["game"], document["look"], last_number, cards, _texts(document["unused"]))


def _typed(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError
    return value


def _texts(values: Any) -> tuple[str, ...]:
    return tuple(_typed(value, str) for value in _typed(values, list))

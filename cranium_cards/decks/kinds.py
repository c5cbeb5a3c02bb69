"""The kinds of file: reading one, and its JSON Schema for editors."""

import json
import os
from itertools import chain, count
from pathlib import Path

from cranium_cards import limits, yamlfile
from cranium_cards.cards.fields import Key, Keys
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.reading import card_set, read_document
from cranium_cards.cards.sets import KeyedFile
from cranium_cards.cards.sorts import Number, OneOf
from cranium_cards.decks.settings import DeckFile, TextsFile
from cranium_cards.files import shown
from cranium_cards.games.registry import CARD_KINDS
from cranium_cards.problems import InputError, Place, Problem, Rule
from cranium_cards.wording import as_argument, did_you_mean, excerpt, listing
from cranium_cards.yamlfile.load import no_garbage_collection

KIND = Rule("kind", "error", "The file doesn't say what it holds, or names an unknown kind.")
NEWER_FORMAT = Rule("newer-format", "error", "The file was made for a newer cranium-cards.")

FORMAT = 1
_SPREADSHEETS = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods")
_SETTINGS: dict[str, type[KeyedFile]] = {"deck": DeckFile, "texts": TextsFile}
FILE_KINDS = {name: kind.about for name, kind in CARD_KINDS.items()} | {
    "deck": "A deck: which sets to deal, and how to play and print them.",
    "texts": "Replacements for the fixed texts on a game's cards, sheets and pieces.",
}


def keys_of(kind: str) -> Keys:
    own = CARD_KINDS[kind].keys if kind in CARD_KINDS else Keys.of(_SETTINGS[kind])
    head = {
        "kind": Key(OneOf((kind,)), "What this file holds.", is_needed=True),
        "format": Key(Number(1, FORMAT), "The version of the file format. 1 is the default."),
    }
    return Keys({**head, **own.fields})


def schema_bytes(kind: str) -> bytes:
    """As in schemas/. Editors read numbers and yes or no as such, where we keep the text."""
    text = {"type": ["string", "number", "boolean"], "minLength": 1, "maxLength": limits.FIELD_CHARACTERS}
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": kind, "description": FILE_KINDS[kind]}
    return json.dumps(head | keys_of(kind).schema() | {"definitions": {"text": text}}, indent=2).encode() + b"\n"


def read_file(path: Path) -> tuple[KeyedFile, list[Problem]]:
    """Raises `InputError` if it is not even clear what the file holds."""
    if path.suffix.lower() in _SPREADSHEETS and path.is_file():
        raise InputError([KIND.at(Place(shown(path)), f"this is a spreadsheet; {_import_advice(shown(path))}")])
    with no_garbage_collection():
        return typed_file(yamlfile.load(path), path)


def typed_file(document: yamlfile.Document, path: Path) -> tuple[KeyedFile, list[Problem]]:
    kind = _kind_of(document)
    values, origin, problems = read_document(document, keys_of(kind))
    if kind in CARD_KINDS:
        return card_set(CARD_KINDS[kind], path, values, origin), problems
    return _SETTINGS[kind].of(values, origin=origin, path=path, kind=kind), problems


def _import_advice(file: str) -> str:
    stem = Path(file).stem
    names = chain([f"{stem}.yaml"], (f"{stem}-{number}.yaml" for number in count(2)))
    out = next(name for name in names if not os.path.lexists(name))
    return f"make a set of it first: cranium-cards import {as_argument(file)} --out {as_argument(out)}"


def _kind_of(document: yamlfile.Document) -> str:
    root, source, kinds = document.root, document.source, listing(FILE_KINDS, "or")
    advice = f"start it with a `kind:` line ({kinds}), and list the cards under `cards:`"
    if Path(source.file).suffix.lower() not in yamlfile.YAML_SUFFIXES:
        advice = _import_advice(source.file)
    if not isinstance(root, yamlfile.Record):
        what = "is empty" if root == "" else "doesn't say what it holds"
        problem = KIND.at(source.place(0), f"the file {what}; {advice}")
    elif isinstance(version := root.get("format"), str) and version.isdecimal() and int(version) > FORMAT:
        message = f"the file has format {version}, and this version reads format {FORMAT}; upgrade cranium-cards"
        raise InputError([NEWER_FORMAT.at(source.place(root.starts["format"]), message)])
    elif not isinstance(kind := root.get("kind"), str) or not kind:
        problem = KIND.at(source.place(root.start), f"`kind` is missing; {advice}")
    elif kind.lower() not in FILE_KINDS:
        cure = did_you_mean(normalise(kind), FILE_KINDS, f"use {kinds}")
        problem = KIND.at(source.place(root.starts["kind"]), f"unknown kind {excerpt(kind)}; {cure}")
    else:
        return kind.lower()
    raise InputError(document.problems if document.lines_lost else [*document.problems, problem])

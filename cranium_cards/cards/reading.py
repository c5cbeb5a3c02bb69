"""A file to a set of cards, or to a deck's settings."""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cranium_cards import yamlfile
from cranium_cards.cards.model import Card, CardFile, CardSet
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.schema import schema_for
from cranium_cards.problems import InputError, Problem, Rule
from cranium_cards.wording import did_you_mean, excerpt, listing
from cranium_cards.yamlfile import Document, Items, Record, YamlText
from cranium_cards.yamlfile.repair import SYNTAX
from cranium_cards.yamlfile.swallowed import SPLIT_NUMBER, without_echoes

KIND = Rule("kind", "error", "The file doesn't say what it holds, or names an unknown kind.")
NEWER_FORMAT = Rule("newer-format", "error", "The file was made for a newer cranium-cards.")

FORMAT = 1
_SETTINGS_KINDS = ("deck", "texts")


def read_file(path: Path, card_kinds: Mapping[str, type[Card]]) -> tuple[CardFile, list[Problem]]:
    """Raises `InputError` if it is not even clear what the file holds."""
    with _no_garbage_collection():
        document = yamlfile.load(path)
        kind = _kind_of(document, [*card_kinds, *_SETTINGS_KINDS])
        entries = document.root.get("cards")
        starts = tuple(entries.starts) if isinstance(entries, Items) and not document.lines_lost else ()
        problems = without_echoes([*document.problems, *schema_for(kind).check(document)])
        if kind not in card_kinds:
            return CardFile(path, kind, document.source, document.root), problems
        cards = tuple(_cards(document, card_kinds[kind]))
        problems += _tight_keys(document.source, cards)
    return CardSet(path, kind, document.source, document.root, cards, starts), problems


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Loading makes no cycles, and looking for them would take a third of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _kind_of(document: Document, kinds: list[str]) -> str:
    root, source = document.root, document.source
    advice = f"start it with a `kind:` line ({listing(kinds, 'or')}), and list the cards under `cards:`"
    if not isinstance(root, Record):
        what = "is empty" if root == "" else "doesn't say what it holds"
        problem = KIND.at(source.place(0), f"the file {what}; {advice}")
    elif isinstance(version := root.get("format"), str) and version.isdecimal() and int(version) > FORMAT:
        message = f"the file has format {version}, and this version reads format {FORMAT}; upgrade cranium-cards"
        raise InputError([NEWER_FORMAT.at(source.place(root.starts["format"]), message)])
    elif not isinstance(kind := root.get("kind"), str) or not kind:
        problem = KIND.at(source.place(root.start), f"`kind` is missing; {advice}")
    elif kind.lower() not in kinds:
        cure = did_you_mean(normalise(kind), kinds, f"use {listing(kinds, 'or')}")
        problem = KIND.at(source.place(root.starts["kind"]), f"unknown kind {excerpt(kind)}; {cure}")
    else:
        return kind.lower()
    raise InputError(document.problems if document.lines_lost else [*document.problems, problem])


def _tight_keys(source: YamlText, cards: tuple[Card, ...]) -> Iterator[Problem]:
    """`- text:Bowling` is valid YAML, and would print with its key."""
    for card in cards:
        if not isinstance(card.fields, Record) and source.text.startswith("text:", card.start):
            yield SYNTAX.at(
                card.place, f"put a space after the colon: - text: {card.text.removeprefix('text:').strip()}"
            )


def _cards(document: Document, card_class: type[Card]) -> Iterator[Card]:
    entries = document.root.get("cards")
    if not isinstance(entries, Items):
        return
    source = document.source
    set_tags = tuple(dict.fromkeys(document.root.get("tags", ())))
    language = document.root.get("language", "")
    # A list that commas have cut up is reported once, not again by every check that reads it.
    cut_up = {problem.line for _, problem in document.doubts if problem.rule == SPLIT_NUMBER.id}
    for entry, start in zip(entries, entries.starts, strict=True):
        fields: dict[str, Any] = {"text": entry} if isinstance(entry, str) else entry
        if cut_up:
            for key in [key for key, value in fields.items() if isinstance(value, Items)]:
                if source.place(fields[key].start).line in cut_up:
                    del fields[key]
        if card_class.needs in fields:
            yield card_class.read(fields, source, start, set_tags, language)

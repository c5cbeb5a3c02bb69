"""One deck as the studio sees it: loaded again when its files change, and drawn on demand."""

import os
import threading
import time
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import Any

from cranium_cards.cards.card import Card, digest
from cranium_cards.cards.deal import DealtCard
from cranium_cards.cards.manifest import manifest_bytes
from cranium_cards.cards.query import parse_query
from cranium_cards.cards.sets import CardSet
from cranium_cards.decks.building import load_deck
from cranium_cards.decks.characters import NO_FONT
from cranium_cards.decks.deck import BuiltDeck, Order, Use
from cranium_cards.decks.finding import beside, files_for
from cranium_cards.decks.loading import Loader
from cranium_cards.decks.settings import DeckFile
from cranium_cards.dedupe.groups import groups_in
from cranium_cards.files import shown
from cranium_cards.games.registry import CARD_FIELDS
from cranium_cards.layout import system_fonts
from cranium_cards.layout.colors import color
from cranium_cards.printing import pdfs, png
from cranium_cards.printing.reprint import manifest_of
from cranium_cards.problems import InputError, Problem

CARD_DPI = 170
SHEET_DPI = 80

_CLOCK_GRAIN = 0.05  # seconds by which a file's time may lag
_DRAWING = threading.RLock()  # fonts and their caches are shared, and not safe in threads


class Edition:
    """The deck at one moment when it had no errors."""

    def __init__(self, deck: BuiltDeck, before: "Edition | None") -> None:
        self.deck = deck
        self.manifest = manifest_of(deck)
        self.cards = {card.number: card for card in deck.deal.cards}
        self._fingerprints = {entry.number: entry.fingerprint for entry in self.manifest.cards}
        self.words = {part: tuple(deck.artist.printed(part)) for part in deck.deal.parts}
        self.earlier_words = set((before or self).words.values())
        stand_ins = {face for font in deck.design.fonts for face in font.found.values() if face}
        self.font_files = sorted({str(face.file) for face in stand_ins if face.file})
        phrases = [phrase.text for phrase in deck.design.phrases.values()]
        self.look = digest(self.manifest.look, repr(deck.options), *phrases, *self.font_files)
        self.key = digest(self.look, repr(deck.rules), repr(self.manifest.cards))[:16]

    def as_json(self) -> dict[str, Any]:
        deck, design = self.deck, self.deck.design
        usual = {name: color(code) for name, code in deck.game.colors.items()}
        colors = usual if design.theme.is_line_art else design.colors  # a screen is no copier
        return {
            "name": deck.name,
            "team_choice": deck.game.has_solo_mode,
            "aspect": design.card.width / design.card.height,
            "colors": {name: [round(255 * c) for c in hue] for name, hue in colors.items()},
            "unused": {reason: len(cards) for reason, cards in deck.deal.unused().items() if cards},
            "cards": list(map(self._card, self.cards.values())),
        }

    def card_key(self, number: int) -> str:
        """Changes whenever the card's picture does."""
        return self.look[:8] + self._fingerprints[number]

    def _card(self, card: DealtCard) -> dict[str, Any]:
        return {
            "number": card.number,
            "id": card.parts[0].id,
            "key": self.card_key(card.number),
            "changed": any(self.words[part] not in self.earlier_words for part in card.parts),
            "parts": [
                {"text": " ".join(text for _, text in part.printed_texts()), "facets": _facets(part, card.pile)}
                | _place(part)
                for part in card.parts
            ],
        }

    def search(self, query: str) -> list[str]:
        """The parts that match, each as its card's number and its place there. Raises `ValueError`, with the cure."""
        matches = parse_query(query, CARD_FIELDS)
        parts = ((card, index, part) for card in self.cards.values() for index, part in enumerate(card.parts))
        return [f"{card.number}/{index}" for card, index, part in parts if matches(part)]

    def card_picture(self, number: int, back: bool) -> bytes:
        with _DRAWING:
            face = self.deck.artist.faces(self.cards[number])[back]
            (image,) = png.pictures([face], self.deck.design.card, CARD_DPI)
        return png.png_bytes(image, CARD_DPI)

    @cached_property
    def pdfs(self) -> dict[str, pdfs.Pdf]:
        with _DRAWING:
            made = [pdfs.cards_pdf(self.deck, self.deck.deal.cards), *pdfs.other_pdfs(self.deck)]
        return {pdf.role: pdf for pdf in made if pdf}

    def sheet_picture(self, role: str, page: int) -> bytes:
        (image,) = png.pdf_pictures(self.pdfs[role].data, [range(self.pdfs[role].pages)[page]], SHEET_DPI)
        return png.png_bytes(image, SHEET_DPI)

    def download(self, role: str) -> tuple[str, bytes]:
        stem = self.deck.path.stem
        if role == "manifest":
            return f"{stem}-manifest.json", manifest_bytes(self.manifest)
        return f"{stem}-{role}.pdf", self.pdfs[role].data

    def duplicates(self) -> list[dict[str, Any]]:
        deck = self.deck
        return [
            {"match": g.match, "reason": g.reason, "cards": [{"text": card.text} | _place(card) for card in g.cards]}
            for g in groups_in(deck.game, deck.pool)
        ]


def _place(card: Card) -> dict[str, Any]:
    return {"file": card.place.file, "line": card.place.line}


def _facets(part: Card, pile: str) -> dict[str, list[str]]:
    return {
        "pile": [pile],
        **{facet.removesuffix("s").replace("color", "colour"): [value] for facet, value in part.facets().items()},
        "tag": list(part.tags),
        "difficulty": [str(part.difficulty or "unrated")],
        "mark": [flag.replace("_", " ") for flag in part.raised_flags],
    }


class Workbench:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.edition: Edition | None = None  # the last good one
        self.problems: tuple[Problem, ...] = ()
        self.version = ""
        self._watched = {os.path.realpath(path)}
        self._entries: tuple[str, ...] = ()  # of the deck's `sets`
        self._lock = threading.Lock()

    def refresh(self) -> str:
        """Loads the deck again if a file has changed, and returns a value that changes with it."""
        with self._lock:
            # The version is taken before loading, so a save during the load is seen next time.
            if (version := self._stamps()) != self.version:
                started, watched = time.time() - _CLOCK_GRAIN, set(self._watched)
                self._load()
                # Files that the load has only now brought up count as seen, unless they are that fresh.
                is_settled = all(_modified(path) < started for path in self._watched)
                self.version = self._stamps() if self._watched != watched and is_settled else version
            return self.version

    def _stamps(self) -> str:
        stamps = list(map(_stamp, sorted(self._watched)))
        stamps += (str(path) for entry in self._entries for path in files_for(entry, self.path.parent))
        lacks_a_font = any(problem.rule == NO_FONT.id for problem in self.problems)
        if lacks_a_font or (self.edition and self.edition.font_files):
            stamps.append(repr(system_fonts.font_files()))
        return digest(*stamps)[:16]

    def _load(self) -> None:
        loader = Loader()
        try:
            with _DRAWING:
                self.edition = self._kept_if_same(Edition(load_deck(self.path, Order(Use.PAPER), loader), self.edition))
            self.problems = self.edition.deck.warnings
        except InputError as error:
            self.problems = error.problems
        deck = loader.files.get(os.path.realpath(self.path))
        self._entries = deck.sets if isinstance(deck, DeckFile) else self._entries
        names = [*deck.sets, *deck.avoid, deck.printed, *deck.look.files] if isinstance(deck, DeckFile) else []
        named = [os.path.realpath(beside(self.path, name)) for name in names if name]
        cards = [card for file in loader.files.values() if isinstance(file, CardSet) for card in file.cards]
        pictures = [os.path.realpath(path) for card in cards for path in card.picture_paths().values()]
        files = {*loader.files, *named, *pictures}
        self._watched |= files | {os.path.dirname(file) for file in files}

    def _kept_if_same(self, edition: Edition) -> Edition:
        """A save that changes no card leaves the last changed ones marked."""
        if self.edition and self.edition.key == edition.key:
            edition.earlier_words = self.edition.earlier_words
        return edition

    def as_json(self) -> dict[str, Any]:
        version = self.refresh()
        return {
            "version": version,
            "file": shown(self.path),
            "problems": list(map(asdict, self.problems)),
            "edition": self.edition.as_json() if self.edition else None,
        }


def _modified(path: str) -> float:
    return os.path.getmtime(path) if os.path.exists(path) else 0


def _stamp(path: str) -> str:
    try:
        if os.path.isdir(path):  # recording a game touches it, and its sets are listed apart
            return "folder"
        status = os.stat(path)
    except OSError:
        return "missing"
    return f"{status.st_mtime_ns} {status.st_size} {status.st_ino}"

"""Reads each file of a run once, and gathers sets into pools."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from cranium_cards import limits
from cranium_cards.cards.card import Card
from cranium_cards.cards.counting import refuse_too_many_cards
from cranium_cards.cards.editing import document_of
from cranium_cards.cards.sets import CardSet, KeyedFile, Pool
from cranium_cards.decks.finding import (
    STARTER,
    beside,
    files_for,
    linked_folders_under,
    not_found,
    split_starter,
    starter_names,
    yaml_files_under,
)
from cranium_cards.decks.foreign import is_plainly_foreign
from cranium_cards.decks.kinds import read_file
from cranium_cards.decks.settings import DeckFile, TextsFile
from cranium_cards.decks.texts import translation
from cranium_cards.files import FILE, SHIPPED_DECKS, path_from, shown
from cranium_cards.games.game import Game
from cranium_cards.games.registry import GAME_OF_KIND, GAMES
from cranium_cards.problems import InputError, Place, Problem, Rule, has_errors, in_order
from cranium_cards.wording import did_you_mean, listing

MISSING_SET = Rule("missing-set", "error", "An entry of a deck's `sets` matches no card set.")
WRONG_SET = Rule("wrong-set", "error", "A deck lists a file that is not a card set of its game.")
SKIPPED_SET = Rule(
    "skipped-set", "warning", "A folder or glob in `sets` holds a set of another game, a link, or YAML that is no set."
)


class Loaded(NamedTuple):
    """A deck's files, read. Sets that belong to no deck get settings that say nothing."""

    game: Game[Any]
    settings: DeckFile
    pool: Pool
    is_whole: bool  # every set was read without an error, so counting its cards means something
    texts: TextsFile | None = None


class Loader:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.files: dict[str, KeyedFile | None] = {}
        self.passed_over: set[str] = set()  # other programs' YAML
        self._flawed: set[KeyedFile | None] = {None}
        self._cards = 0

    def file(self, path: Path) -> KeyedFile | None:
        real = os.path.realpath(path)
        if real not in self.files:
            self.files[real] = self._read(path)
        return self.files[real]

    def _read(self, path: Path) -> KeyedFile | None:
        try:
            file, problems = read_file(path)
        except limits.LimitError:
            raise
        except InputError as error:
            self.problems += error.problems
            return None
        self.problems += problems
        if has_errors(problems):
            self._flawed.add(file)
        for card in file.cards if isinstance(file, CardSet) else ():
            self._cards += card.copies
            if self._cards > limits.CARDS:
                raise limits.LimitError(card.place, limits.TOO_MANY_CARDS)
        return file

    def deck(self, path: Path) -> Loaded:
        """Raises `InputError` if not even its game is known."""
        file = self.file(path)
        if not (loaded := self.with_its_sets(file) if file else None):
            raise InputError(self.problems)
        return loaded

    def decks(self, paths: Iterable[str | os.PathLike[str]]) -> list[Loaded]:
        """One for each deck, and one for each game's sets that belong to none of those decks."""
        named = {name: files_for(name, Path()) for name in (os.fspath(path) for path in paths)}
        refuse_too_many_cards(chain(*named.values()))
        files = []
        for name, found in named.items():
            if not found:
                self.problems.append(FILE.at(Place(name), not_found(name, Path())))
            files += [file for path in self._ours(found, Path(name)) if (file := self.file(path))]
        files = list(dict.fromkeys(files))
        decks = [deck for file in files if isinstance(file, DeckFile) and (deck := self.with_its_sets(file))]
        in_decks = {card_set.origin.file for deck in decks for card_set in deck.pool.sets}
        loose = [file for file in files if isinstance(file, CardSet) and file.origin.file not in in_decks]
        for game in GAMES.values():
            if sets := [card_set for card_set in loose if GAME_OF_KIND[card_set.kind] is game]:
                decks.append(self._without_a_deck(sets))
        return decks

    def _ours(self, found: list[Path], named: Path) -> list[Path]:
        """A folder or a glob may also hold files such as mkdocs.yml."""
        foreign = set() if found == [named] else set(filter(is_plainly_foreign, found))
        self.passed_over.update(map(shown, foreign))
        return [path for path in found if path not in foreign]

    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.severity == "error")

    def unread(self) -> tuple[Problem, ...]:
        """Why files were not read at all."""
        failed = {name for name, file in self.files.items() if file is None}
        return in_order(
            problem
            for problem in self.problems
            if problem.rule in (FILE.id, MISSING_SET.id) or (failed and os.path.realpath(problem.file) in failed)
        )

    def hollow(self, files: Iterable[KeyedFile | None]) -> tuple[Problem, ...]:
        """The errors of those that were read, but are so mistyped that none of their cards is known."""
        names = {file.origin.file for file in files if file and _leads_to_no_cards(file)}
        return in_order(error for error in self.errors() if error.file in names)

    def _without_a_deck(self, sets: list[CardSet]) -> Loaded:
        first = sets[0]
        pool = Pool(sets=tuple(sets), cards=_in_play(sets), origin=first.origin)
        settings = DeckFile(path=first.path, origin=first.origin, name=first.name)
        return Loaded(GAME_OF_KIND[first.kind], settings, pool, self._flawed.isdisjoint(sets))

    def with_its_sets(self, file: KeyedFile) -> Loaded | None:
        """A single set counts as a deck of that set."""
        if isinstance(file, CardSet):
            return self._without_a_deck([file])
        if not isinstance(file, DeckFile):
            self.problems.append(WRONG_SET.at(file.place_of("kind"), "this file holds no cards; name a deck or a set"))
            return None
        game = GAMES.get(file.game)
        refuse_too_many_cards(chain(*(files_for(entry, file.path.parent) for entry in file.sets)))
        borrowed: defaultdict[CardSet, set[str]] = defaultdict(set)  # the slots that are taken of each
        own: set[CardSet] = set()
        is_whole = bool(file.sets)
        for entry in file.sets:
            found = self._entry(entry, file, file.place_of("sets", entry), game)
            is_whole = is_whole and bool(found) and self._flawed.isdisjoint(found)
            for card_set in filter(None, found):
                borrowed[card_set].update(_slots_named(entry, GAME_OF_KIND[card_set.kind]))
                if not entry.startswith(STARTER):
                    own.add(card_set)
        if not game:
            return None
        self.problems += self._behind_links(file)
        taken = (each if each in own else _as_starter(each, slots) for each, slots in borrowed.items())
        sets = tuple(_with_language(each, file.language) for each in taken if each.entries or each in own)
        texts = self._texts(file)
        pool = Pool(
            sets=sets,
            cards=_in_play(sets),
            origin=file.origin,
            has_deck_file=True,
            draw=file.draw,
            tags=file.tags,
            ignore=file.ignore,
            texts=texts.texts if texts else {},
            translation=translation(game, file.language),
        )
        return Loaded(game, file, pool, is_whole, texts)

    def _behind_links(self, deck: DeckFile) -> Iterator[Problem]:
        for entry in deck.sets:
            for link in linked_folders_under(beside(deck.path, entry)):
                if any(os.path.realpath(path) not in self.files for path in self._ours(yaml_files_under(link), link)):
                    name = path_from(deck.path.parent, link)
                    message = f"`{name}` is a link to a folder, so its sets are left out; to use them, list it here too"
                    yield SKIPPED_SET.at(deck.place_of("sets", entry), message)

    def _texts(self, deck: DeckFile) -> TextsFile | None:
        if not (name := deck.look.texts):
            return None
        place, path = deck.place_of("look", "texts"), beside(deck.path, name)
        if not os.path.isfile(path):
            self.problems.append(FILE.at(place, f"`{shown(path)}` was not found; `cranium-cards texts` writes one"))
        elif isinstance(file := self.file(path), TextsFile):
            return file
        elif file:
            self.problems.append(
                WRONG_SET.at(place, f"`{name}` is not of `kind: texts`; `cranium-cards texts` writes one")
            )
        return None

    def _entry(self, entry: str, deck: DeckFile, place: Place, game: Game[Any] | None) -> list[CardSet | None]:
        """The entry's sets, with None for each that could not be read."""
        if entry.startswith(STARTER):
            return self._starter(entry, place, game)
        paths = files_for(entry, deck.path.parent)
        is_named = paths == [deck.path.parent / entry]
        sets: list[CardSet | None] = []
        ours = self._ours(paths, deck.path.parent / entry)
        self.problems += _among_sets(paths, ours, deck, place)
        for path in ours:
            file = self.file(path)
            if file is None or (isinstance(file, CardSet) and game in (None, GAME_OF_KIND[file.kind])):
                sets.append(file)
            elif isinstance(file, CardSet):
                message = f"`{shown(path)}` is for the game {GAME_OF_KIND[file.kind].name}, so this deck can't use it"
                rule = WRONG_SET if is_named else SKIPPED_SET
                self.problems.append(rule.at(place, f"{message}; leave it out, or change `game`"))
            elif is_named:
                self.problems.append(WRONG_SET.at(place, f"`{entry}` is not a card set; list sets here"))
        if not sets and not is_named:
            message = f"`{entry}` holds no set for this deck; add one, or remove the line"
            self.problems.append(MISSING_SET.at(place, message if paths else not_found(entry, deck.path.parent)))
        return sets

    def _starter(self, entry: str, place: Place, game: Game[Any] | None) -> list[CardSet | None]:
        (name, share), names = split_starter(entry), starter_names()
        if name not in names:
            cure = did_you_mean(name, names, f"use {listing((STARTER + name for name in names), 'or')}")
            self.problems.append(MISSING_SET.at(place, f"there is no starter deck `{name}`; {cure}"))
            return []
        deck = self.file(SHIPPED_DECKS / f"{name}.yaml")
        if not isinstance(deck, DeckFile):
            return [None]
        if game and deck.game != game.name:
            message = f"`{STARTER}{name}` is for another game; use {STARTER}{game.starter}, or change `game`"
            self.problems.append(WRONG_SET.at(place, message))
            return []
        if game and not _slots_named(entry, game):
            slots = _slots_named(STARTER + name, game)
            cure = did_you_mean(share, slots, f"use {listing(slots, 'or')}")
            self.problems.append(MISSING_SET.at(place, f"`{STARTER}{name}` has no `{share}` cards; {cure}"))
            return []
        return [found for its_entry in deck.sets for found in self._entry(its_entry, deck, place, game)]


def _leads_to_no_cards(file: KeyedFile) -> bool:
    if isinstance(file, DeckFile):
        return not (file.sets and file.game in GAMES)
    return isinstance(file, CardSet) and not isinstance(document_of(file).root.get("cards"), list)


def _among_sets(paths: list[Path], ours: list[Path], deck: DeckFile, place: Place) -> Iterator[Problem]:
    """In a folder that is kept for sets, a file that looks like another program's may be a mistyped set."""
    around = Path(os.path.abspath(deck.path)).parents
    folders = {folder for folder in {path.parent for path in ours} if Path(os.path.abspath(folder)) not in around}
    for path in sorted(set(paths).difference(ours)):
        if path.parent in folders:
            cure = "start it with a `kind:` line if it is one, or else move it to another folder"
            yield SKIPPED_SET.at(place, f"`{shown(path)}` doesn't look like a card set, so it is left out; {cure}")


def _slots_named(entry: str, game: Game[Any]) -> list[str]:
    """All of them, unless it is such as `starter:party/action`."""
    _, share = split_starter(entry)
    return [slot for pile, slots in game.piles.items() for slot in slots if share in ("", pile, slot)]


def _in_play(sets: Iterable[CardSet]) -> tuple[Card, ...]:
    return tuple(card for card_set in sets for card in card_set.cards if not card.retired)


def _with_language(card_set: CardSet, language: str) -> CardSet:
    """A set that names no language is taken to be in its deck's."""
    if card_set.language or not language:
        return card_set
    cards = tuple(replace(card, language=language) for card in card_set.entries)
    return replace(card_set, entries=cards, language=language)


def _as_starter(card_set: CardSet, slots: Collection[str]) -> CardSet:
    cards = tuple(replace(card, is_starter=True) for card in card_set.entries if card.slot in slots)
    return replace(card_set, entries=cards, is_starter=True)

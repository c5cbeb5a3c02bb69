"""Reads each file of a run once, and gathers sets into pools."""

import os
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from cranium_cards import limits
from cranium_cards.cards.counting import refuse_too_many_cards
from cranium_cards.cards.model import CardFile, CardSet, Pool
from cranium_cards.cards.reading import read_file
from cranium_cards.decks.finding import STARTER, beside, files_for, not_found, starter_names
from cranium_cards.files import FILE, SHIPPED_DECKS, shown
from cranium_cards.games import CARD_KINDS, GAME_OF_KIND, GAMES, Game
from cranium_cards.problems import InputError, Place, Problem, Rule
from cranium_cards.wording import did_you_mean, listing

MISSING_SET = Rule("missing-set", "error", "An entry of a deck's `sets` matches no card set.")
WRONG_SET = Rule("wrong-set", "error", "A deck lists a file that is not a card set of its game.")
SKIPPED_SET = Rule("skipped-set", "warning", "A folder or glob in `sets` holds a set of another game.")


class GamePool(NamedTuple):
    game: Game
    pool: Pool
    is_whole: bool  # every set was read without an error, so counting its cards means something


class Loader:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.files: dict[str, CardFile | None] = {}
        self._flawed: set[CardFile | None] = {None}
        self._cards = 0

    def file(self, path: Path) -> CardFile | None:
        real = os.path.realpath(path)
        if real not in self.files:
            self.files[real] = self._read(path)
        return self.files[real]

    def _read(self, path: Path) -> CardFile | None:
        try:
            file, problems = read_file(path, CARD_KINDS)
        except limits.LimitError:
            raise
        except InputError as error:
            self.problems += error.problems
            return None
        self.problems += problems
        if any(problem.severity == "error" for problem in problems):
            self._flawed.add(file)
        for card in file.cards if isinstance(file, CardSet) else ():
            self._cards += card.copies
            if self._cards > limits.CARDS:
                raise limits.LimitError(card.place, limits.TOO_MANY_CARDS)
        return file

    def pools(self, paths: Iterable[str | os.PathLike[str]]) -> list[GamePool]:
        """One for each deck, and one for each game's sets that belong to none of those decks."""
        named = {name: files_for(name, Path()) for name in (os.fspath(path) for path in paths)}
        refuse_too_many_cards(chain(*named.values()))
        files = []
        for name, found in named.items():
            if not found:
                self.problems.append(FILE.at(Place(name), not_found(name, Path())))
            files += [file for path in found if (file := self.file(path))]
        files = list(dict.fromkeys(files))
        pools = [pool for file in files if file.kind == "deck" and (pool := self.pool_of(file))]
        in_decks = {card_set.source for _, pool, _ in pools for card_set in pool.sets}
        loose = [file for file in files if isinstance(file, CardSet) and file.source not in in_decks]
        for game in GAMES.values():
            if sets := [card_set for card_set in loose if GAME_OF_KIND[card_set.kind] is game]:
                pools.append(GamePool(game, Pool.of(sets), self._flawed.isdisjoint(sets)))
        return pools

    def pool_of(self, file: CardFile) -> GamePool | None:
        """A deck's pool; a single set counts as a deck of that set."""
        if isinstance(file, CardSet):
            return GamePool(GAME_OF_KIND[file.kind], Pool.of([file]), file not in self._flawed)
        if file.kind != "deck":
            self.problems.append(WRONG_SET.at(file.place_of("kind"), "this file holds no cards; name a deck or a set"))
            return None
        game = GAMES.get(file.fields.get("game", ""))
        refuse_too_many_cards(chain(*(files_for(entry, file.path.parent) for entry in file.fields.get("sets", ()))))
        members: dict[CardSet, bool] = {}
        is_whole = bool(file.fields.get("sets"))
        for index, entry in enumerate(file.fields.get("sets", ())):
            found = self._entry(entry, file, file.place_of("sets", index), game)
            is_whole = is_whole and bool(found) and self._flawed.isdisjoint(found)
            for card_set in filter(None, found):
                members[card_set] = members.get(card_set, True) and entry.startswith(STARTER)
        sets = [_as_starter(card_set) if is_starter else card_set for card_set, is_starter in members.items()]
        return GamePool(game, Pool.of(sets, file, self._texts(file)), is_whole) if game else None

    def _texts(self, deck: CardFile) -> CardFile | None:
        if not (name := deck.fields.get("look", {}).get("texts")):
            return None
        place, path = deck.place_of("look", "texts"), beside(deck.path, name)
        if not os.path.isfile(path):
            self.problems.append(FILE.at(place, f"`{shown(path)}` was not found; `cranium-cards texts` writes one"))
        elif (file := self.file(path)) and file.kind != "texts":
            self.problems.append(
                WRONG_SET.at(place, f"`{name}` is not of `kind: texts`; `cranium-cards texts` writes one")
            )
        else:
            return file
        return None

    def _entry(self, entry: str, deck: CardFile, place: Place, game: Game | None) -> list[CardSet | None]:
        """The entry's sets, with None for each that could not be read."""
        if entry.startswith(STARTER):
            return self._starter(entry.removeprefix(STARTER).strip().removesuffix(".yaml"), place, game)
        paths = files_for(entry, deck.path.parent)
        is_named = paths == [deck.path.parent / entry]
        sets: list[CardSet | None] = []
        for path in paths:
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

    def _starter(self, name: str, place: Place, game: Game | None) -> list[CardSet | None]:
        names = starter_names()
        if name not in names:
            cure = did_you_mean(name, names, f"use {listing((STARTER + name for name in names), 'or')}")
            self.problems.append(MISSING_SET.at(place, f"there is no starter deck `{name}`; {cure}"))
            return []
        deck = self.file(SHIPPED_DECKS / f"{name}.yaml")
        if deck is None:
            return [None]
        if game and deck.fields["game"] != game.name:
            message = f"`{STARTER}{name}` is for another game; use {STARTER}{game.starter}, or change `game`"
            self.problems.append(WRONG_SET.at(place, message))
            return []
        return [found for entry in deck.fields["sets"] for found in self._entry(entry, deck, place, game)]


def _as_starter(card_set: CardSet) -> CardSet:
    cards = tuple(replace(card, is_starter=True) for card in card_set.cards)
    return replace(card_set, cards=cards, is_starter=True)

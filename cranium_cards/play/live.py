"""A game that people are playing. It is saved after every move, with its own copy of the cards."""

import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

from cranium_cards.cards.card import Card
from cranium_cards.decks.deck import BuiltDeck
from cranium_cards.engine.hosting import Piles
from cranium_cards.engine.match import IllegalMoveError, Move, SeatingError, replay, step
from cranium_cards.files import FILE, read_bytes, shown, write_atomically, writing
from cranium_cards.games.registry import CARD_KINDS, GAMES
from cranium_cards.play.records import record_path
from cranium_cards.play.trials import MOST_PLAYERS, require_every_pile
from cranium_cards.playtest.record import END, UNDO, Recorded, append_results
from cranium_cards.problems import InputError, Place
from cranium_cards.wording import listing

FORMAT = 1

_LONGEST_NAME = 40


def _saved_path(deck: Path) -> Path:
    return record_path(deck).with_name(f"{deck.stem}-unfinished.json")


class LiveGame:
    def __init__(self, deck: Path, saved: dict[str, Any]) -> None:
        self.deck, self.saved = deck, saved
        game = GAMES[saved["game"]]
        briefings: dict[Card, Mapping[str, str]] = {}

        def card_of(part: dict[str, Any]) -> Card:
            card = CARD_KINDS[part["kind"]].card_class.of(part)
            briefings[card] = part
            return card

        piles = {pile: [list(map(card_of, parts)) for parts in cards] for pile, cards in saved["piles"].items()}
        rules = game.with_house_rules({k: tuple(v) if isinstance(v, list) else v for k, v in saved["rules"].items()})
        self.host = game.host(Piles(piles, briefings), rules, saved["names"], saved["teams"])
        self._go_to([Move(*move) for move in saved["log"]])

    @classmethod
    def start(cls, deck: BuiltDeck, names: Sequence[str], teams: bool) -> Self:
        """Raises `SeatingError` if these players can't play it."""
        require_every_pile(deck)
        if len(names) > MOST_PLAYERS or any(len(name) > _LONGEST_NAME for name in names):
            raise SeatingError(
                f"there can be up to {MOST_PLAYERS} players, with names of up to {_LONGEST_NAME} letters"
            )
        if len({name.casefold() for name in names}) < len(names):
            raise SeatingError("two players have the same name; add a letter to one")
        describe = deck.game.briefing(deck.pool, deck.design.phrases) if deck.game.briefing else lambda card: {}
        piles = {
            pile: [
                [{**p.values(), **describe(p), "kind": p.kind, "id": p.base_id} for p in card.parts] for card in cards
            ]
            for pile, cards in deck.deal.piles.items()
        }
        saved = {"format": FORMAT, "game": deck.game.name, "seed": secrets.token_hex(6), "names": list(names)}
        live = cls(deck.path, saved | {"teams": teams, "rules": vars(deck.rules), "log": [], "piles": piles})
        live._save([])
        return live

    @classmethod
    def resume(cls, deck: Path) -> Self | None:
        if not (path := _saved_path(deck)).exists():
            return None
        try:
            saved = json.loads(read_bytes(path))
            if saved["format"] <= FORMAT:
                return cls(deck, saved)
            message = "this game was saved by a newer cranium-cards; upgrade, or start a new game"
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
            message = "this saved game is damaged; start a new one"
        raise InputError([FILE.at(Place(shown(path)), message)])

    @staticmethod
    def put_away(deck: Path) -> None:
        """What was played stays in the record."""
        with writing(_saved_path(deck)):
            _saved_path(deck).unlink(missing_ok=True)

    def _go_to(self, log: list[Move]) -> None:
        before = replay(self.host.engine, self.saved["seed"], log[:-1]).state
        self.log = log
        self.state, self.events = step(self.host.engine, before, log[-1]) if log else (before, ())

    def _save(self, log: list[Move]) -> None:
        write_atomically(_saved_path(self.deck), json.dumps(self.saved | {"log": log}).encode())

    def play(self, move: Move) -> None:
        """Raises `IllegalMoveError`."""
        legal = next((each for each in self.host.engine.moves(self.state) if each == move), None)
        if legal is None:
            raise IllegalMoveError(move)
        state, events = step(self.host.engine, self.state, legal)
        game, number = self.saved["seed"], len(self.log)
        entries = [
            Recorded(
                game, number, attempt.outcome, {card.base_id: card.text for card in attempt.cards}, attempt.all_play
            )
            for attempt in self.host.attempts(events)
        ]
        self._change([*self.log, legal], entries + [Recorded(game, number, END, {})] * bool(state.winners))

    def undo(self) -> None:
        if self.log:
            self._change(self.log[:-1], [Recorded(self.saved["seed"], len(self.log) - 1, UNDO, {})])

    def _change(self, log: list[Move], entries: list[Recorded]) -> None:
        append_results(record_path(self.deck), entries)
        self._save(log)
        self._go_to(log)

    @property
    def position(self) -> str:
        return f"{self.saved['seed']}-{len(self.log)}"

    def as_json(self) -> dict[str, Any]:
        view = self.host.view(self.state)
        winners = [view.sides[side].name for side in self.state.winners]
        headline = f"{listing(winners)} {'share the win' if len(winners) > 1 else 'won'}!" if winners else view.headline
        return asdict(view) | {
            "headline": headline,
            "is_over": bool(winners),
            "active": list(self.state.winners or [self.state.side]),
            "news": list(self.host.news(self.events)),
            "position": self.position,
            "can_undo": bool(self.log),
        }

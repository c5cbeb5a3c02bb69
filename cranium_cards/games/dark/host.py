"""Dark, played by people."""

from collections.abc import Iterator, Sequence

from cranium_cards.engine.hosting import FAILURE, SUCCESS, Attempt, Button, Piles, Shown, Side, View
from cranium_cards.engine.match import Move, Seating
from cranium_cards.games.dark.cards import is_silent
from cranium_cards.games.dark.engine import DarkEngine, Event, Performed, State
from cranium_cards.games.dark.rules import Rules
from cranium_cards.games.dark.story import Story


class DarkHost:
    def __init__(self, piles: Piles, rules: Rules, names: Sequence[str], teams: bool) -> None:
        self.actions, self.craniums = ([parts[0] for parts in piles.cards[pile]] for pile in ("action", "cranium"))
        table = Seating(len(names), teams)
        self.engine = DarkEngine(len(self.actions), len(self.craniums), rules, table)
        self.names = names
        self.sides = table.team_names(names) if teams else names
        self.story = Story(self.engine, self.actions, self.craniums, self.sides, names)

    def view(self, state: State) -> View:
        engine = self.engine
        sides = [
            Side(name, f"{cards} of {engine.target}") for name, cards in zip(self.sides, state.scores, strict=True)
        ]
        performer, action = self.names[engine.performer(state.turns)], self.actions[state.actions[-1]]
        if state.winners:
            return View("", sides, ())
        missed, *guesses = engine.moves(state)
        return View(
            f"{performer} performs",
            sides,
            [*(self._guess(move, state.side) for move in guesses), Button("Nobody got it", missed, "quiet")],
            shown=Shown("Action", "action", action.text, "No speaking" * is_silent(action)),
            secret=Shown(f"Only {performer} looks", "cranium", self.craniums[state.craniums[-1]].text),
            seconds=engine.rules.seconds,
        )

    def _guess(self, move: Move, performing: int) -> Button:
        assert isinstance(move.value, int)
        is_steal = self.engine.table.teams and move.value != performing
        return Button(f"{self.sides[move.value]} {'stole' if is_steal else 'got'} it", move, "" if is_steal else "main")

    def news(self, events: Sequence[Event]) -> Iterator[str]:
        for event in events:
            yield self.story.outcome(event)
            if isinstance(event, Performed):
                yield f"The secret was: {self.craniums[event.cranium].text}"

    def attempts(self, events: Sequence[Event]) -> Iterator[Attempt]:
        for event in events:
            if isinstance(event, Performed):
                cards = self.actions[event.action], self.craniums[event.cranium]
                yield Attempt(cards, FAILURE if event.guesser is None else SUCCESS)

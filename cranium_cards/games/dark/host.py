"""Dark in words: for the people who play it, and in a transcript."""

from collections.abc import Iterator, Sequence

from cranium_cards.engine.hosting import FAILURE, SUCCESS, Attempt, Briefing, Button, Host, Piles, Shown, Side, View
from cranium_cards.engine.match import Move, Seating
from cranium_cards.games.dark.cards import is_silent
from cranium_cards.games.dark.engine import DarkEngine, DarkState, Event, Performed, Reshuffled
from cranium_cards.games.dark.rules import Rules


class DarkHost(Host[DarkState, Event]):
    engine: DarkEngine

    def __init__(self, piles: Piles[Briefing], rules: Rules, seating: Seating) -> None:
        self.actions, self.craniums = ([parts[0] for parts in piles.cards[pile]] for pile in ("action", "cranium"))
        self.engine = DarkEngine(len(self.actions), len(self.craniums), rules, seating)
        self.names = seating.player_names()
        self.sides = seating.team_names() if seating.teams else self.names

    def view(self, state: DarkState) -> View:
        engine = self.engine
        sides = tuple(Side(name, f"{state.scores[side]} of {engine.target}") for side, name in enumerate(self.sides))
        performer, action = self.names[engine.performer(state.turns)], self.actions[state.actions[-1]]
        if state.winners:
            return View("", sides, ())
        missed, *guesses = engine.moves(state)
        secret, badge = self.craniums[state.craniums[-1]], "No speaking" if is_silent(action) else ""
        return View(
            f"{performer} performs",
            sides,
            (*(self._guess(move, state.side) for move in guesses), Button("Nobody got it", missed, "quiet")),
            shown=Shown("Action", "action", action.text, badge, picture=action.picture),
            secret=Shown(f"Only {performer} looks", "cranium", secret.text, picture=secret.picture),
            seconds=engine.rules.seconds,
        )

    def _guess(self, move: Move, performing: int) -> Button:
        assert isinstance(move.value, int)
        is_steal = self.engine.seating.teams and move.value != performing
        return Button(f"{self.sides[move.value]} {'stole' if is_steal else 'got'} it", move, "" if is_steal else "main")

    def narrate(self, events: Sequence[Event]) -> Iterator[str]:
        for event in events:
            if isinstance(event, Performed):
                action = self.actions[event.action]
                team = f" ({self.sides[event.side]})" if self.engine.seating.teams else ""
                yield f"Turn {event.turn + 1}: {self.names[self.engine.performer(event.turn)]}{team}"
                yield f"  Action: {action.text}{' (no speaking)' if is_silent(action) else ''}"
                yield f"  Secret: {self.craniums[event.cranium].text}"
                yield f"  {self._outcome(event)} Cards: {'-'.join(map(str, event.scores))}"
            else:
                yield self._outcome(event)

    def _outcome(self, event: Event) -> str:
        if isinstance(event, Reshuffled):
            return f"The {event.pile.title()} pile is empty, so its discards are shuffled back."
        if not isinstance(event, Performed):
            return f"There are no {event.pile.title()} cards left, so most cards wins."
        if event.guesser is None:
            return "Time ran out."
        is_steal = self.engine.seating.teams and event.guesser != event.side
        return f"{self.sides[event.guesser]} {'stole' if is_steal else 'guessed'} it."

    def news(self, events: Sequence[Event]) -> Iterator[str]:
        for event in events:
            yield self._outcome(event)
            if isinstance(event, Performed):
                yield f"The secret was: {self.craniums[event.cranium].text}"

    def attempts(self, events: Sequence[Event]) -> Iterator[Attempt]:
        for event in events:
            if isinstance(event, Performed):
                cards = self.actions[event.action], self.craniums[event.cranium]
                yield Attempt(cards, FAILURE if event.guesser is None else SUCCESS)

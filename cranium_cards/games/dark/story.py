"""A game of Dark in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cranium_cards.cards.card import Card
from cranium_cards.engine.match import Match
from cranium_cards.games.dark.cards import is_silent
from cranium_cards.games.dark.engine import DarkEngine, Event, Performed, Reshuffled


class Story(NamedTuple):
    engine: DarkEngine
    actions: Sequence[Card]
    craniums: Sequence[Card]
    sides: Sequence[str]
    players: Sequence[str]

    def tell(self, match: Match) -> Iterator[str]:
        for event in match.events:
            if isinstance(event, Performed):
                action = self.actions[event.action]
                team = f" ({self.sides[event.side]})" if self.engine.table.teams else ""
                yield f"Turn {event.turn + 1}: {self.players[self.engine.performer(event.turn)]}{team}"
                yield f"  Action: {action.text}{' (no speaking)' * is_silent(action)}"
                yield f"  Secret: {self.craniums[event.cranium].text}"
                yield f"  {self.outcome(event)} Cards: {'-'.join(map(str, event.scores))}"
            else:
                yield self.outcome(event)

    def outcome(self, event: Event) -> str:
        if isinstance(event, Reshuffled):
            return f"The {event.pile.title()} pile is empty, so its discards are shuffled back."
        if not isinstance(event, Performed):
            return f"There are no {event.pile.title()} cards left, so most cards wins."
        if event.guesser is None:
            return "Time ran out."
        is_steal = self.engine.table.teams and event.guesser != event.side
        return f"{self.sides[event.guesser]} {'stole' if is_steal else 'guessed'} it."

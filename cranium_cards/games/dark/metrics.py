"""What is counted in simulated games of Dark."""

from collections.abc import Iterator, Sequence

from cranium_cards.engine.match import make
from cranium_cards.games.dark.engine import DarkEngine, Event, Performed, RanOut
from cranium_cards.playtest.model import seconds_for
from cranium_cards.playtest.setup import Figure, Finding, Summary

MOSTLY_SILENT = 2 / 3


class DarkTally:
    def __init__(self, engine: DarkEngine, silent: Sequence[bool]) -> None:
        self.engine, self.silent = engine, silent
        self.turns = self.guessed = self.steals = self.silent_turns = self.cut_short = 0

    def watch(self, events: Sequence[Event]) -> Summary:
        standings = []
        turns, silent = 0, self.silent
        for event in events:
            if type(event) is Performed:
                turns += 1
                if silent[event.action]:
                    self.silent_turns += 1
                if event.guesser is not None:
                    standings.append(event.scores)
                    if event.guesser != event.side:
                        self.steals += 1
            elif type(event) is RanOut:
                self.cut_short += 1
                break
        self.turns += turns
        self.guessed += len(standings)
        seconds = seconds_for(len(standings), turns - len(standings), self.engine.rules.seconds)
        return make(Summary, (seconds, (turns, turns), standings))

    def figures(self, games: int) -> dict[str, Figure]:
        steals = {"steals": Figure("Steals a game", self.steals / games)} if self.engine.seating.teams else {}
        return {
            "success": Figure("Turns that are guessed", self.guessed / self.turns, is_share=True),
            "silent_turns": Figure("Silent turns", self.silent_turns / self.turns, is_share=True),
            **steals,
            "cut_short": Figure("Games ended by an empty pile", self.cut_short / games, is_share=True),
        }

    def findings(self) -> Iterator[Finding]:
        if (share := sum(self.silent) / len(self.silent)) > MOSTLY_SILENT:
            message = f"{share:.0%} of the Actions allow no speaking, so most turns are alike."
            yield Finding("mostly-silent", "cards", message, "Add Actions that let the performer talk.")

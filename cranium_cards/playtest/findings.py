"""What a designer should know about a series of games, and what to do about it."""

import math
from collections.abc import Iterator

from cranium_cards.engine.match import MOST_TURNS
from cranium_cards.playtest.setup import Finding
from cranium_cards.playtest.simulate import Series
from cranium_cards.playtest.statistics import mean, percentile, wilson
from cranium_cards.wording import count

GAMES_AN_EVENING = 2
LONG_MINUTES = 60
UNFAIR_GAP = 0.1
MANY_SCORELESS = 0.1


def findings(series: Series) -> Iterator[Finding]:
    yield from _too_few_cards(series)
    yield from _too_long(series)
    yield from series.setup.tally.findings()
    yield from _unfair(series)


def _too_few_cards(series: Series) -> Iterator[Finding]:
    sizes = series.setup.pile_sizes
    for pile, size in sizes.items():
        used = series.cards_used(pile)
        wanted = max(math.ceil(GAMES_AN_EVENING * mean(used)), percentile(used, 0.9))
        if size < wanted:
            noun = f"{pile.title()} card" if len(sizes) > 1 else "card"
            ran_out = sum(games for cards, games in used.items() if cards >= size) / series.games
            message = f"With {count(size, noun)}, cards repeat within {GAMES_AN_EVENING} games"
            message += f", and {ran_out:.0%} of games use them all." if ran_out >= 0.01 else "."
            cure = f"Add at least {count(wanted - size, noun)}, yours or from a `starter:` set."
            yield Finding("too-few-cards", "cards", message, cure)


def _too_long(series: Series) -> Iterator[Finding]:
    cure = series.setup.how_to_shorten
    if capped := series.winners[()]:
        message = f"{count(capped, 'game')} had no winner after {MOST_TURNS:,} turns, and were stopped there."
        yield Finding("never-ends", "rules", message, cure)
    if (minutes := percentile(series.minutes, 0.9)) > LONG_MINUTES:
        yield Finding("too-long", "rules", f"One game in ten lasts {minutes:,} minutes or more.", cure)


def _unfair(series: Series) -> Iterator[Finding]:
    setup, games = series.setup, series.games
    wins = {name: series.winners[side,] for side, name in enumerate(setup.host.sides)}
    best, worst = max(wins, key=wins.__getitem__), min(wins, key=wins.__getitem__)
    if wilson(wins[best], games).low - wilson(wins[worst], games).high > UNFAIR_GAP:
        message = f"{best} wins {wins[best] / games:.0%} of games, and {worst} only {wins[worst] / games:.0%}."
        cure = "Mix the strong and the weak in teams."
        if len(set(setup.skills)) == 1:
            cure = "Take turns to start, or play longer games."
        yield Finding("unfair", "table", message, cure)
    if wilson(series.scoreless, games * len(wins)).low > MANY_SCORELESS:
        message = f"{series.scoreless / games / len(wins):.0%} of players end a game without having scored."
        yield Finding("left-out", "table", message, "Play longer games, or in teams, or with easier cards.")

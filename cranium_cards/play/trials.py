"""A deck to a playtest report."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cranium_cards import yamlfile
from cranium_cards.cards.dealing import EMPTY_PILE
from cranium_cards.cards.fields import fields_of
from cranium_cards.cards.reading import read_document
from cranium_cards.cards.sorts import ListOf
from cranium_cards.decks.deck import BuiltDeck
from cranium_cards.decks.finding import decks_under
from cranium_cards.decks.settings import RULES
from cranium_cards.engine.hosting import Piles
from cranium_cards.engine.match import MOST_TURNS, Seating, State
from cranium_cards.files import SHIPPED_DECKS, shown
from cranium_cards.playtest.model import Model
from cranium_cards.playtest.report import Report
from cranium_cards.playtest.setup import Setup
from cranium_cards.playtest.simulate import Rival, Series, simulate
from cranium_cards.problems import InputError
from cranium_cards.progress import Progress, silent
from cranium_cards.wording import did_you_mean, listing

GAMES_TO_PLAY = 2_000
MOST_PLAYERS = 100


@dataclass(frozen=True)
class Trial:
    """What to simulate. Raises `ValueError` if that makes no sense."""

    games: int = GAMES_TO_PLAY
    players: int | None = None
    teams: bool = False
    model: Model = field(default_factory=Model)
    compare: Mapping[str, Mapping[str, object]] = field(default_factory=dict)  # house rules, by how they were written

    def __post_init__(self) -> None:
        if self.games < 1:
            raise ValueError("there must be at least one game")
        if self.seating.players > MOST_PLAYERS:
            raise ValueError(f"there can be at most {MOST_PLAYERS} players")

    @property
    def seating(self) -> Seating:
        skills = len(self.model.skills)
        implied = skills if skills > 2 else Seating.players  # two skills are two teams'
        return Seating(implied if self.players is None else self.players, self.teams)


def default_decks() -> list[Path]:
    return decks_under(Path("decks")) or decks_under(SHIPPED_DECKS)


def parse_house_rules(texts: Sequence[str]) -> dict[str, dict[str, object]]:
    """Each KEY=VALUE, read as a deck's `rules:` would be."""
    parsed = {}
    for text in texts:
        key, equals, value = (part.strip() for part in text.partition("="))
        if not equals or key not in RULES.fields:
            known = list(RULES.fields)
            cure = did_you_mean(key, known, f"the keys are {listing(known)}") if equals else "write KEY=VALUE"
            raise ValueError(f"`{text}` is not a house rule; {cure}")
        if isinstance(RULES.fields[key].sort, ListOf) and not value.startswith("["):
            value = f"[{value}]"
        try:
            parsed[text], _, problems = read_document(yamlfile.parse(f"{key}: {' '.join(value.split())}", ""), RULES)
        except InputError as error:
            problems = list(error.problems)
        if problems or not parsed[text]:
            raise ValueError(f"`{text}`: {problems[0].message if problems else 'the value is missing'}")
    return parsed


def require_every_pile(deck: BuiltDeck) -> None:
    if missing := [pile for pile in deck.game.piles if pile not in deck.deal.piles]:
        message = (
            f"a game needs {listing(pile.title() for pile in missing)} cards too; list a `kind: {missing[0]}` set, "
            f"or `starter:{deck.game.starter}`, under a deck's `sets`"
        )
        raise InputError([EMPTY_PILE.at(deck.pool.origin.of("sets"), message)])


def set_up(deck: BuiltDeck, trial: Trial, house_rule: str = "") -> Setup[State, object]:
    """Raises `SeatingError` if these players can't play this deck's game."""
    require_every_pile(deck)
    rules = deck.game.with_house_rules({**deck.settings.rules, **trial.compare.get(house_rule, {})})
    piles = {pile: [card.parts for card in cards] for pile, cards in deck.deal.piles.items()}
    return deck.game.simulation(Piles(piles, {}), rules, trial.seating, trial.model)


def rules_for_other_games(deck: BuiltDeck, trial: Trial) -> list[str]:
    return [text for text, rules in trial.compare.items() if not rules.keys() <= fields_of(deck.game.rules).keys()]


def playtest(deck: BuiltDeck, trial: Trial, progress: Progress = silent) -> Report:
    foreign, seed = rules_for_other_games(deck, trial), deck.deal.seed
    series = Series(set_up(deck, trial), seed)
    rivals = [Rival(rule, Series(set_up(deck, trial, rule), seed)) for rule in trial.compare if rule not in foreign]
    simulate(series, rivals, trial.games, progress)
    return Report(shown(deck.path), deck.name, deck.game.name, series, rivals)


def transcript(deck: BuiltDeck, trial: Trial) -> Iterator[str]:
    """The first of the games that `playtest` plays."""
    setup = set_up(deck, trial)
    match = Series(setup, deck.deal.seed).next_match()
    yield from (line.replace("\n", " ") for line in setup.host.narrate(match.events))
    winners = [setup.host.sides[side] for side in match.state.winners]
    if winners:
        yield f"{listing(winners)} {'share the win' if len(winners) > 1 else 'wins'} after {match.state.turns} turns."
    else:
        yield f"Nobody has won after {MOST_TURNS:,} turns, so the game is stopped."

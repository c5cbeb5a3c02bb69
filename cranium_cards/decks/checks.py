"""The one list of checks. `validate`, `print`, the studio and all else run those that their use of a deck calls for."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum

from cranium_cards.cards.checks import checks_in
from cranium_cards.cards.complaints import UNKNOWN_KEY
from cranium_cards.cards.deal import Deal, DealtCard
from cranium_cards.cards.fields import fields_of
from cranium_cards.decks import picture_checks
from cranium_cards.decks.characters import check_characters
from cranium_cards.decks.deck import BuiltDeck, Use
from cranium_cards.layout.design import TOO_LONG
from cranium_cards.layout.grid import best_grid
from cranium_cards.layout.shapes import misfits_in
from cranium_cards.layout.sizes import PAPERS
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import excerpt, listing

CARD_TOO_LARGE = Rule("card-too-large", "error", "Not even one card fits on the paper.")
_COMMON = checks_in("cranium_cards.cards.checks")


class Stage(Enum):
    CARDS = "before the deal, which leaves out the cards that these find bad"
    FIT = "after each deal; if these find bad cards that are to be skipped, there is another"
    DECK = "after the last deal"


def _cards(deck: BuiltDeck) -> Iterator[Problem]:
    return (problem for check in (*_COMMON, *deck.game.checks) for problem in check(deck.pool))


def _settings_of_other_games(deck: BuiltDeck) -> Iterator[Problem]:
    game, settings = deck.game, deck.settings
    for section, known in (("draw", list(game.piles)), ("rules", list(fields_of(game.rules)))):
        for name in settings.value_of(section):
            if name not in known:
                message = f"`{name}` is for another game; under `{section}`, {game.name} has {listing(known)}"
                yield UNKNOWN_KEY.at(settings.place_of(section, name), message)


def _crowded_cards(deck: BuiltDeck) -> Iterator[Problem]:
    room = deck.artist.room
    for card in deck.deal.cards:
        if room and not room.holds(card.parts):
            longest = max(card.parts, key=room.need)
            message = (
                f"{excerpt(longest.text)} doesn't fit on a card with the others at 7 pt, and the deck has too few "
                "short ones to swap in; shorten it, add short ones, print larger cards, or leave it out with --skip-bad"
            )
            yield from longest.report(TOO_LONG, message)


def _paper(deck: BuiltDeck) -> Iterator[Problem]:
    options = deck.options
    if not best_grid(PAPERS[options.paper], options.card, options.layout, [1], options.bleed):
        message = f"a card of this size doesn't fit on {options.paper} paper in this layout; choose a smaller one"
        yield CARD_TOO_LARGE.at(deck.settings.place_of("print", "card"), message)


def _paperwork(deck: BuiltDeck) -> Iterator[Problem]:
    """Drawn for one card of each sort, which shows every fixed text that the whole deck would."""
    parts = {
        (*card.facets().values(), *card.raised_flags, *card.given): card
        for card in (*deck.deal.parts, *deck.deal.left_over)
    }
    sample = Deal("", {pile: (DealtCard(pile, 1, tuple(parts.values())),) for pile in deck.game.piles})
    return misfits_in(shape for pages in deck.paperwork(sample).values() for page in pages for shape in page.shapes)


_CHECKS: tuple[tuple[Stage, Use, Callable[[BuiltDeck], Iterable[Problem]]], ...] = (
    (Stage.CARDS, Use.TABLE, _cards),
    (Stage.CARDS, Use.TABLE, _settings_of_other_games),
    (Stage.CARDS, Use.PICTURES, check_characters),
    (Stage.CARDS, Use.PICTURES, picture_checks.check_files),
    (Stage.CARDS, Use.PICTURES, lambda deck: deck.artist.misfits(deck.pool.cards)),
    (Stage.FIT, Use.PICTURES, _crowded_cards),
    (Stage.DECK, Use.TABLE, lambda deck: (problem for check in deck.game.deal_checks for problem in check(deck.deal))),
    (Stage.DECK, Use.PICTURES, picture_checks.check_sharpness),
    (Stage.DECK, Use.PAPER, _paper),
    (Stage.DECK, Use.PAPER, _paperwork),
)


def check(deck: BuiltDeck, stage: Stage, use: Use) -> set[Problem]:
    """Without the warnings that the deck or their set ignores."""
    ignored = {card_set.origin.file: card_set.ignore for card_set in deck.pool.sets}
    return {
        problem
        for its_stage, its_use, run in _CHECKS
        if its_stage is stage and its_use <= use
        for problem in run(deck)
        if problem.severity == "error" or problem.rule not in (*deck.pool.ignore, *ignored.get(problem.file, ()))
    }

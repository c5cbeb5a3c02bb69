"""Options and output that the commands share. `--help` imports this, so it imports nothing heavy."""

from __future__ import annotations

import functools
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cranium_cards import games
from cranium_cards.files import refusals_as_problems, shown
from cranium_cards.problems import InputError, Problem, one_line
from cranium_cards.wording import count, listing

if TYPE_CHECKING:
    from cranium_cards.cards.card import Card
    from cranium_cards.cards.changes import CardChange
    from cranium_cards.decks.deck import BuiltDeck

_MOST_WARNINGS = 10

deck_option = click.option(
    "--deck",
    required=True,
    metavar="FILE",
    help="A deck or a single set: as given, under decks/, or built in.",
)
seed_option = click.option("--seed", metavar="SEED", help="A number or a word, in place of the deck's own.")
out_option = click.option(
    "--out",
    default="out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where to write. Default: out.",
)
format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    help="With json, standard output is one JSON document.",
)
game_option = click.option(
    "--game", type=click.Choice(games.NAMES, case_sensitive=False), default=games.NAMES[0], show_default=True
)


def _built_in_language(context: click.Context, parameter: click.Parameter, language: str) -> str:
    from cranium_cards.decks.texts import LANGUAGES, not_built_in, without_region

    if language and without_region(language) not in LANGUAGES:
        raise click.BadParameter(not_built_in(language))
    return language


language_option = click.option(
    "--language", default="", metavar="CODE", callback=_built_in_language, help="de, es, fr, it, nl, pl, pt or en."
)
list_unused_option = click.option(
    "--list-unused", is_flag=True, help="List the cards that are not in the deck, by file and line."
)
skip_bad_option = click.option("--skip-bad", is_flag=True, help="Leave out the cards that have errors, and list them.")


def wants_json() -> bool:
    return click.get_current_context().params.get("output_format") == "json"


def say(*lines: str) -> None:
    """To standard output, unless that is kept for JSON."""
    if lines:
        click.echo("\n".join(map(one_line, lines)), err=wants_json())


def heading(title: str) -> None:
    click.secho(f"\n{one_line(title)}", bold=True, color=_color())


def _color() -> bool | None:
    return False if "NO_COLOR" in os.environ else None


def say_json(document: Any) -> None:
    is_utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    click.echo(json.dumps(document, indent=2, ensure_ascii=not is_utf8))


def problems_as_json(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [asdict(problem) for problem in problems]


def skipped_as_json(deck: BuiltDeck) -> dict[str, Any]:
    return {"skipped": problems_as_json(deck.skipped)}


def list_skipped(deck: BuiltDeck) -> None:
    if deck.skipped:
        say(f"Left out {count(len(deck.skipped), 'card')} with errors:")
        say(*(f"  {each.file}:{each.line}: {each.message} [{each.rule}]" for each in deck.skipped))


def show_problems(problems: Sequence[Problem], err: bool) -> None:
    colors = {"error": "red", "warning": "yellow"}
    lines = (
        str(p).replace(f" {p.severity}:", click.style(f" {p.severity}:", fg=colors[p.severity], bold=True), 1)
        for p in problems
    )
    if problems:
        click.echo("\n".join(lines), err=err, color=_color())


def mention_errors(errors: Sequence[Problem]) -> None:
    """For a command that works on files in spite of their errors."""
    if errors:
        click.echo(f"These files have {count(len(errors), 'error')}, which `validate` lists.", err=True)


def card_line(card: Card, new_text: str = "") -> str:
    place, text = card.place, " ".join((new_text or card.text).split()) or "(mistyped)"
    return f"{place.file}:{place.line}: {text}{'  (retired)' if card.retired else ''}"


def change_lines(change: CardChange) -> list[str]:
    return [card_line(change.card), *(f"    {line}" for line in change.lines())]


@contextmanager
def as_usage_errors() -> Iterator[None]:
    """The library raises `ValueError` for an argument that makes no sense."""
    try:
        yield
    except ValueError as error:
        raise click.UsageError(one_line(str(error))) from None


def reports_input_errors(command: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(command)
    def run(*args: Any, **kwargs: Any) -> None:
        try:
            with refusals_as_problems():
                command(*args, **kwargs)
        except InputError as error:
            from cranium_cards.decks.bad_cards import BadCardsError

            show_problems(error.problems, err=True)
            if isinstance(error, BadCardsError) and "skip_bad" in kwargs:
                click.echo("To go on without these cards, add --skip-bad.", err=True)
            if wants_json():
                say_json({"problems": problems_as_json(error.problems)})
            sys.exit(1)

    return run


def introduce(deck: BuiltDeck, list_unused: bool = False) -> None:
    """Says which file was taken, and what of it is not in the deck."""
    show_problems(deck.warnings[:_MOST_WARNINGS], err=True)
    if (more := len(deck.warnings) - _MOST_WARNINGS) > 0:
        click.echo(f"... and {count(more, 'more warning')}; `validate` lists them all.", err=True)
    deal = deck.deal
    sizes = [
        count(len(cards), "card" if len(deck.game.piles) == 1 else f"{pile.title()} card")
        for pile, cards in deal.piles.items()
    ]
    order = "dealt as printed" if deck.pinned else f"seed {deal.seed}"
    say(f"Deck: {shown(deck.path)} ({listing(sizes)}; {order})")
    list_skipped(deck)
    unused = deal.unused()
    counts = [f"{len(cards):,} {reason}" for reason, cards in unused.items() if cards]
    if counts:
        say(f"Not in the deck: {', '.join(counts)}." + ("" if list_unused else " --list-unused names them."))
    for reason, cards in unused.items() if list_unused else ():
        for card in sorted(cards, key=lambda card: card.place):
            say(f"  {card.place.file}:{card.place.line}: {reason}: {card.text}")
    for pile in (pile for pile in deck.game.piles if pile not in deal.piles):
        say(
            f"There are no {pile.title()} cards. To add them, list this set and `starter:{deck.game.starter}`, "
            f"or a `kind: {pile}` set of your own, in a deck file; `cranium-cards new` writes one."
        )

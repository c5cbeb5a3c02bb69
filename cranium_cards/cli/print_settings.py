"""Flags that a deck's `print:` can also set."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from cranium_cards.cli import common

if TYPE_CHECKING:
    from cranium_cards.decks.deck import BuiltDeck, Order

_HELP = {
    "paper": ("PAPER", "a4, letter, a3, legal or tabloid. Default: Letter where your region uses it, else A4."),
    "card": ("SIZE", "poker (the default), euro, bridge, tarot, square, mini, or such as 60x90mm."),
    "layout": ("LAYOUT", "duplex (the default), duplex-short, manual, fold or fronts."),
    "bleed": ("LENGTH", "Art beyond each cut, such as 3mm. Default: 0."),
    "gap": ("LENGTH", "Space between cards, such as 2mm. Default: 0."),
    "ink": ("full|low", "With low, large areas stay white."),
    "back_offset": ("X,Y", "Move the backs right and down, in mm; `calibrate` finds it."),
    "blanks": ("N", "Add this many cards to write on to each pile."),
}


def _check(context: click.Context, parameter: click.Parameter, text: str | None) -> str | None:
    from cranium_cards.decks.options import PARSERS

    try:
        if text is not None:
            PARSERS[str(parameter.name)](text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    return text


def settings(*names: str) -> Callable[[Any], Any]:
    def decorate(command: Any) -> Any:
        for name in reversed(names):
            metavar, text = _HELP[name]
            command = click.option(f"--{name.replace('_', '-')}", metavar=metavar, help=text, callback=_check)(command)
        return command

    return decorate


def say_kept_settings(deck: BuiltDeck, order: Order) -> None:
    from cranium_cards.decks.earlier import kept_settings

    if kept := kept_settings(deck, order):
        which = "that print" if order.manifest or order.only else "the print that `printed` names"
        common.say(f"As in {which}: {', '.join(kept)}. A flag overrules these.")

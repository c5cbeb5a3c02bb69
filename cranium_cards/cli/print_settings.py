"""Flags that a deck's `print:` can also set."""

from collections.abc import Callable
from typing import Any

import click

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

"""Checked, shuffled, printable party-game decks from YAML. Only the names below are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from cranium_cards.problems import InputError, Problem

__all__ = [
    "Deck",
    "InputError",
    "Printout",
    "Problem",
    "build_deck",
    "diff_cards",
    "edit_cards",
    "find_cards",
    "playtest_deck",
    "print_deck",
    "validate",
]

if TYPE_CHECKING:
    from cranium_cards.api import (
        Deck,
        Printout,
        build_deck,
        diff_cards,
        edit_cards,
        find_cards,
        playtest_deck,
        print_deck,
        validate,
    )
else:
    # The library is imported on first use, so that `--help` need not wait for it.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("cranium_cards.api"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

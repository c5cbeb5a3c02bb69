"""Checks that hold for every game. In this folder and in a game's, each module with a `check` of a pool is run."""

from collections.abc import Callable, Iterable
from importlib import import_module
from pkgutil import iter_modules

from cranium_cards.cards.sets import Pool
from cranium_cards.problems import Problem

Check = Callable[[Pool], Iterable[Problem]]


def checks_in(package: str) -> tuple[Check, ...]:
    modules = (import_module(f"{package}.{found.name}") for found in iter_modules(import_module(package).__path__))
    return tuple(module.check for module in modules if hasattr(module, "check"))

"""The public API. Everything else in the package may change between releases."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cranium_cards.collection import amending, comparing, searching
from cranium_cards.decks import building
from cranium_cards.decks.deck import Order, Use
from cranium_cards.decks.validating import validate_paths
from cranium_cards.play import trials
from cranium_cards.playtest.model import Model
from cranium_cards.playtest.report import report_as_json
from cranium_cards.problems import Problem

StrPath = str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Deck:
    """A deck in play order. Its cards are as in the JSON of `cranium-cards shuffle`."""

    path: Path
    name: str
    game: str
    seed: str
    piles: Mapping[str, Sequence[Mapping[str, Any]]]
    warnings: Sequence[Problem]


@dataclass(frozen=True, kw_only=True)
class Printout:
    """`files` are keyed by what they are, such as `cards` and `reference`. `sheets` counts the cards' paper."""

    files: Mapping[str, Path]
    sheets: int
    printed: Sequence[int]  # the cards' numbers
    take_out: Sequence[int]  # with `since`: those in the box that are out of date
    warnings: Sequence[Problem]
    skipped: Sequence[Problem] = ()  # with `skip_bad`: why each card was left out


def validate(*paths: StrPath) -> list[Problem]:
    """Every error and warning in these sets, decks and folders."""
    return list(validate_paths(paths).problems)


def build_deck(deck: StrPath, *, seed: int | str | None = None) -> Deck:
    """Loads, checks and shuffles a deck or a single set. Raises `InputError` if it has errors."""
    built = building.load_deck(deck, Order(seed=_text(seed)))
    return Deck(
        path=built.path,
        name=built.name,
        game=built.game.name,
        seed=built.deal.seed,
        piles=built.piles_as_json(),
        warnings=built.warnings,
    )


def print_deck(
    deck: StrPath,
    *,
    out: StrPath = "out",
    seed: int | str | None = None,
    paper: str | None = None,
    card: str | None = None,
    layout: str | None = None,
    bleed: float | str | None = None,
    gap: float | str | None = None,
    crop_marks: bool | None = None,
    ink: str | None = None,
    back_offset: str | None = None,
    blanks: int | None = None,
    since: StrPath | int | None = None,
    only: str | None = None,
    skip_bad: bool = False,
    sets: int | None = None,
    box: bool = False,
) -> Printout:
    """Writes a deck's PDFs. Raises `InputError` if it has errors, and `ValueError` for a bad option."""
    from cranium_cards.printing import run

    flags: dict[str, object] = {"paper": paper, "card": card, "layout": layout, "bleed": bleed, "gap": gap}
    flags |= {"crop_marks": crop_marks, "ink": ink, "back_offset": back_offset, "blanks": blanks}
    order = Order(Use.PAPER, _text(seed), flags, skip_bad=skip_bad, only=only, sets=sets, box=box)
    job = run.prepare(deck, order, Path(out), since)
    printed = run.write_print(job)
    return Printout(
        files={pdf.role: path for path, pdf in printed.pdfs.items()} | {"manifest": printed.manifest},
        sheets=sum(pdf.sheets for pdf in printed.pdfs.values() if pdf.role == "cards"),
        printed=[card.number for card in printed.cards],
        take_out=printed.take_out,
        warnings=(*job.deck.warnings, *printed.mismatches),
        skipped=job.deck.skipped,
    )


def playtest_deck(
    deck: StrPath,
    *,
    games: int = trials.GAMES_TO_PLAY,
    seed: int | str | None = None,
    players: int | None = None,
    teams: bool = False,
    skills: Sequence[float] = (),
    success: float | None = None,
    steal: float = Model.steal,
    compare: Sequence[str] = (),
) -> dict[str, Any]:
    """One deck's report, as in the JSON of `cranium-cards playtest`. Raises as `print_deck` does."""
    house_rules = trials.parse_house_rules(compare)
    trial = trials.Trial(games, players, teams, Model(success, steal, tuple(skills)), house_rules)
    built = building.load_deck(deck, Order(seed=_text(seed)))
    if foreign := trials.rules_for_other_games(built, trial):
        raise ValueError(f"`{foreign[0]}` is a rule of another game")
    return report_as_json(trials.playtest(built, trial))


def find_cards(query: str, *paths: StrPath) -> list[dict[str, Any]]:
    """As in the JSON of `cranium-cards find`. Raises `ValueError` for a bad query."""
    return list(map(searching.located, searching.find_cards(query, paths).cards))


def edit_cards(
    query: str,
    *paths: StrPath,
    values: Mapping[str, str | int | bool | Sequence[str] | None] | None = None,
    add_tags: Sequence[str] = (),
    remove_tags: Sequence[str] = (),
    write: bool = False,
) -> list[dict[str, Any]]:
    """The cards that change, as they were. Files change only with `write`. A value of None removes its key."""
    if isinstance(add_tags, str) or isinstance(remove_tags, str):
        raise ValueError("give tags as a list")
    texts = {name: _as_texts(value) for name, value in (values or {}).items()}
    amendment = amending.parse_amendment(texts, add_tags, remove_tags)
    amended = amending.amend(searching.find_cards(query, paths), amendment, write)
    return [searching.located(change.card) for change in amended.changes]


def diff_cards(old: StrPath, new: StrPath) -> dict[str, Any]:
    """As in the JSON of `cranium-cards diff`."""
    return comparing.compare(searching.find_cards("", [old]), searching.find_cards("", [new])).as_json()


def _as_texts(value: object) -> str | list[str]:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return list(map(str, value))
    return "" if value is None else str(value)


def _text(seed: int | str | None) -> str | None:
    return None if seed is None else str(seed)

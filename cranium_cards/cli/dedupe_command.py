from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cranium_cards.cli import common

if TYPE_CHECKING:
    from cranium_cards.cards.card import Card
    from cranium_cards.dedupe.groups import Duplicates, Search
    from cranium_cards.dedupe.model import SentenceModel
    from cranium_cards.dedupe.pruning import Pruning

_CURES = {
    "exact": "Of exact duplicates, keep one in the files; `copies` puts it in the deck more often.",
    "near": "Of near ones, remove a card, or judge them with --review.",
}


@click.command("dedupe")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--write", is_flag=True, help="Remove exact duplicates from the files, where nothing is lost.")
@click.option("--review", is_flag=True, help="Step through the near duplicates, and judge each group.")
@click.option("--meaning", is_flag=True, help="Also ask a small language model, which finds more reworded questions.")
@click.option(
    "--model",
    "model_folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="As --meaning, with the model in this folder. Nothing is downloaded.",
)
@click.option("--strict", is_flag=True, help="Exit with 1 if any duplicates remain.")
@common.format_option
@common.reports_input_errors
def command(
    paths: tuple[str, ...],
    write: bool,
    review: bool,
    meaning: bool,
    model_folder: Path | None,
    strict: bool,
    output_format: str,
) -> None:
    """Find cards that are the same, or nearly so."""
    from cranium_cards.dedupe.model import SentenceModel
    from cranium_cards.dedupe.pruning import Pruning
    from cranium_cards.wording import count

    model = SentenceModel(model_folder) if meaning or model_folder else None
    search = _search(paths, model)
    common.show_problems(search.unread, err=True)
    if model and model.passed_over:
        click.echo(
            f"The model reads only English, so it passed over {count(len(model.passed_over), 'question')}. "
            'For the others, give --model with a multilingual one; see "Other languages" in docs/duplicates.md.',
            err=True,
        )
    if not common.wants_json():
        for group in search.groups:
            if not (review and group.match == "near"):
                _show(group)
    exact = sum(group.match == "exact" for group in search.groups)
    common.say(f"Found {count(exact, 'group')} of exact and {len(search.groups) - exact:,} of near duplicates.")
    if exact and not write:
        common.say("A deck keeps one of each exact group; --write removes the others from the files.")
    if write and search.unread:
        common.say("No exact duplicate is removed, since not every file could be read.")

    pruning = Pruning(search)
    for card, obstacle in pruning.remove_exact() if write and not search.unread else ():
        if obstacle and not pruning.is_removed(card):
            common.say(f"Kept {_where(card)}: {obstacle}.")
    if review:
        _review(search, pruning)
    removed = _write(pruning)
    if common.wants_json():
        groups = [{"match": g.match, "reason": g.reason, "cards": list(map(_as_json, g.cards))} for g in search.groups]
        common.say_json({"groups": groups, "removed": removed, "problems": common.problems_as_json(search.unread)})
    if strict:
        # Only a new search is sure: a removed card's exact copy takes its place in a near group.
        remaining = _search(paths, model).groups if removed or review else search.groups
        if remaining:
            cures = dict.fromkeys(_CURES[group.match] for group in remaining)
            common.say(f"Still there: {count(len(remaining), 'group')}. {' '.join(cures)}")
            sys.exit(1)
    sys.exit(1 if search.unread else 0)


def _search(paths: tuple[str, ...], model: SentenceModel | None) -> Search:
    from cranium_cards.cli.progress import showing_progress
    from cranium_cards.dedupe.groups import find_duplicates

    with showing_progress() as progress:
        return find_duplicates(paths, progress, model)


def _where(card: Card) -> str:
    return f"{card.place.file}:{card.place.line}"


def _as_json(card: Card) -> dict[str, Any]:
    return {"file": card.place.file, "line": card.place.line, "text": card.text}


def _show(group: Duplicates, numbered: bool = False) -> None:
    common.say(f"{group.match}: {group.reason}")
    for number, card in enumerate(group.cards, start=1):
        label = f"{number}. " if numbered else ""
        common.say(f"  {label}{_where(card)}: {' '.join(card.text.split())}")
        if numbered and (own := _keys_of_its_own(card, group)):
            common.say(f"     Removing it also loses {own}.")


def _keys_of_its_own(card: Card, group: Duplicates) -> str:
    """Those that not every card of the group has alike, with their values."""
    from cranium_cards.wording import excerpt, listing

    shown = []
    for key in (key for key in card.values() if key not in ("text", "prompt", "answer")):
        value, others = card.value_of(key), [other.value_of(key) for other in group.cards]
        if isinstance(value, tuple):
            value = ", ".join(entry for entry in value if not all(entry in each for each in others))
        if value and any(other != value for other in others):
            shown.append(f"`{key}`" if value is True else f"`{key}` {excerpt(str(value))}")
    return listing(shown) if shown else ""


def _review(search: Search, pruning: Pruning) -> None:
    from cranium_cards.dedupe.groups import remember_as_distinct

    groups = [group for group in search.groups if group.match == "near"]
    for position, group in enumerate(groups, start=1):
        common.say("", f"Group {position} of {len(groups)}")
        _show(group, numbered=True)
        numbers = [str(number) for number in range(1, len(group.cards) + 1)]
        question = "d: they are different; a number: keep only that card; s: skip; q: quit"
        try:
            choices = click.Choice(["d", *numbers, "s", "q"], case_sensitive=False)
            answer = click.prompt(question, "s", type=choices, show_choices=False, err=common.wants_json())
        except click.Abort:
            answer = "q"
        if answer == "q":
            return
        if answer == "d":
            remember_as_distinct(group.cards)
        elif answer != "s":
            keeper = group.cards[int(answer) - 1]
            for card in group.cards:
                if card is not keeper and (obstacle := pruning.remove(card, keeper)):
                    common.say(f"Kept {_where(card)}: {obstacle}.")


def _write(pruning: Pruning) -> list[dict[str, Any]]:
    from cranium_cards.wording import count

    removed = []
    for source, places in pruning.removed.items():
        if places and pruning.write(source):
            common.say(f"Removed {count(len(places), 'card')} from {source}")
            removed += [{"file": place.file, "line": place.line} for place in sorted(places)]
        elif places:
            common.say(f"Left {source} as it is, since it has just been changed; run this again.")
    return removed

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cranium_cards.cli import common
from cranium_cards.cli.print_settings import settings
from cranium_cards.cli.progress import showing_progress
from cranium_cards.wording import count, excerpt, listing

if TYPE_CHECKING:
    from cranium_cards.decks.deck import BuiltDeck
    from cranium_cards.printing.pdfs import Printed
    from cranium_cards.printing.reprint import Changes

SIDES = {
    "duplex": "two-sided, flip on the long edge",
    "duplex-short": "two-sided, flip on the short edge",
    "manual": "one-sided; print the first half, turn the sheets over on their long edge, then print the rest",
    "fold": "one-sided; fold on the dashed line and glue",
    "fronts": "one-sided",
}


@click.command("print")
@common.deck_option
@common.out_option
@common.seed_option
@settings("paper", "card", "layout", "bleed", "gap", "ink", "back_offset", "blanks")
@click.option("--crop-marks/--no-crop-marks", default=None, help="Default: with marks.")
@click.option("--since", type=click.Path(path_type=Path), metavar="MANIFEST", help="Only new and changed cards.")
@click.option("--only", metavar="NUMBERS", help="Only these cards, such as 3,7,10-12.")
@common.skip_bad_option
@common.list_unused_option
@common.format_option
@common.reports_input_errors
def command(
    deck: str, out: Path, seed: str | None, since: Path | None, only: str | None, list_unused: bool, **flags: Any
) -> None:
    """Write a deck's cards, reference sheets and pieces as PDFs."""
    from cranium_cards.decks.building import is_dealt_otherwise, load_deck
    from cranium_cards.decks.characters import fonts_used
    from cranium_cards.decks.deck import Order, Use
    from cranium_cards.printing.pdfs import write_print
    from cranium_cards.printing.reprint import chosen_cards

    del flags["output_format"]
    skip_bad = flags.pop("skip_bad")
    order = Order(Use.PAPER, seed, flags, since, skip_bad)
    built = load_deck(deck, order)
    try:
        if only is not None:
            chosen_cards(built, only)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="'--only'") from None
    common.introduce(built, list_unused)
    with showing_progress() as progress:
        printed = write_print(built, order, out, only, progress)
    common.say(*fonts_used(built.design))
    if is_dealt_otherwise(built, order):
        common.say(
            "At this size, other activities share a card than in `shuffle`, the playtest and the studio. "
            f"To make them agree, add to the deck: print: {{card: {flags['card']}}}"
        )
    if printed.changes:
        _report_changes(printed.changes)
    if printed.strangers:
        common.say(
            f"Careful: the last print had other words on card {listing(printed.strangers)}. "
            f"To keep its numbers, add --since {printed.manifest}"
        )
    _report_files(built, printed)
    if common.wants_json():
        common.say_json(
            {
                "files": [
                    {"file": str(path), "pages": p.pages, "sheets": p.sheets} for path, p in printed.pdfs.items()
                ],
                "manifest": str(printed.manifest),
                "paper": built.options.paper,
                "layout": built.options.layout,
                "printed": [card.number for card in printed.cards],
                "take_out": printed.take_out,
            }
            | common.skipped_as_json(built)
        )


def _report_changes(changes: Changes) -> None:
    if changes.look_differs:
        common.say("The cards' size or look has changed since that print. To redo them all, leave out --since.")
    if changes.to_print:
        numbers = listing(card.number for card in changes.to_print)
        common.say(f"{count(len(changes.to_print), 'card')} new or changed: {numbers}")
    else:
        common.say("No card is new or changed, so there are none to print.")
    if changes.to_take_out:
        common.say(f"Take {count(len(changes.to_take_out), 'card')} out of the box:")
        common.say(*(f"  {entry.number}: {excerpt(entry.texts[0], 70)}" for entry in changes.to_take_out))


def _report_files(built: BuiltDeck, printed: Printed) -> None:
    for path, pdf in printed.pdfs.items():
        common.say(f"Wrote {path} ({count(pdf.pages, 'page')} on {count(pdf.sheets, 'sheet')})")
    page = next(iter(printed.pdfs.values())).page
    common.say(
        f"Keep {printed.manifest}, to reprint only what changes.",
        "Printer settings:",
        f"  Paper: {built.options.paper.title()}, {'portrait' if page.height > page.width else 'landscape'}",
        '  Scale: 100% or "actual size", not "fit to page"',
        f"  Cards: {SIDES[built.options.layout]}",
        "  Everything else: one-sided",
    )

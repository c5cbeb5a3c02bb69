from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from cranium_cards.cli import common
from cranium_cards.cli.print_settings import say_kept_settings, settings
from cranium_cards.cli.progress import showing_progress
from cranium_cards.wording import count, listing

if TYPE_CHECKING:
    from cranium_cards.decks.deck import BuiltDeck

_TABLES = ("csv", "xlsx")


def _web_address(context: click.Context, parameter: click.Parameter, url: str | None) -> str | None:
    if url is not None and not url.startswith(("https://", "http://")):
        raise click.BadParameter("it must start with https:// or http://")
    return url


@click.command("export")
@common.deck_option
@click.option("--to", "target", required=True, type=click.Choice([*_TABLES, "pdf", "png", "tts"], case_sensitive=False))
@common.out_option
@common.seed_option
@settings("card", "ink")
@click.option("--base-url", callback=_web_address, metavar="URL", help="For tts: where you will put the pictures.")
@common.skip_bad_option
@common.format_option
@common.reports_input_errors
def command(
    deck: str, target: str, out: Path, seed: str | None, base_url: str | None, skip_bad: bool, **flags: str | None
) -> None:
    """Write a deck for other tools: a spreadsheet, a shop or Tabletop Simulator."""
    from cranium_cards.decks.building import load_deck
    from cranium_cards.decks.deck import Order, Use

    del flags["output_format"]
    order = Order(Use.TABLE if target in _TABLES else Use.PICTURES, seed, flags, skip_bad=skip_bad)
    built = load_deck(deck, order)
    if target in _TABLES:
        files = _export_tables(built, target, out)
    elif target == "pdf":
        files = _export_pdf(built, out)
    else:
        files = _export_pictures(built, target, out, base_url)
    if target not in _TABLES:
        say_kept_settings(built, order)
    if common.wants_json():
        common.say_json({"files": list(map(str, files))} | common.skipped_as_json(built))


def _export_pdf(deck: BuiltDeck, out: Path) -> list[Path]:
    from cranium_cards.decks.characters import fonts_used
    from cranium_cards.layout.sizes import MM
    from cranium_cards.printing.shop import export_pdf

    common.introduce(deck)
    with showing_progress() as progress:
        path = export_pdf(deck, out, progress)
    width, height = (round(side / MM, 1) for side in deck.design.card)
    common.say(
        *fonts_used(deck.design),
        f"Wrote {path} ({count(2 * len(deck.deal.cards), 'page')})",
        f"Tell the shop: two-sided, each front followed by its back; trim to {width:g} x {height:g} mm.",
    )
    return [path]


def _export_pictures(deck: BuiltDeck, target: str, out: Path, base_url: str | None) -> list[Path]:
    from cranium_cards.decks.characters import fonts_used
    from cranium_cards.printing.exports import export_png
    from cranium_cards.printing.tts import export_tts

    common.introduce(deck)
    with showing_progress() as progress:
        files = export_png(deck, out, progress) if target == "png" else export_tts(deck, out, base_url, progress)
    common.say(*fonts_used(deck.design), f"Wrote {count(len(files), 'file')} to {files[0].parent}")
    if target == "tts":
        common.say(
            f"Copy {files[-1].name} into Tabletop Simulator's Saves/Saved Objects folder.",
            f"Upload the pictures to {base_url}"
            if base_url
            else "Only you will see the pictures; --base-url shares them.",
        )
    return files


def _export_tables(deck: BuiltDeck, target: str, out: Path) -> list[Path]:
    from cranium_cards.tables.exporting import export_tables

    if deck.deal.piles:
        common.introduce(deck)
    else:
        common.show_problems(deck.warnings, err=True)
        common.say(f"Deck: {deck.path} (it lacks a colour, so no card can be dealt yet)")
        common.list_skipped(deck)
    files = export_tables(deck, out, target)
    common.say(f"Wrote {listing(files)}" + (", with the activities left over" if deck.deal.left_over else ""))
    return files

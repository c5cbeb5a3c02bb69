import click

from cranium_cards.cli import common
from cranium_cards.files import shown


@click.command("shuffle")
@common.deck_option
@common.seed_option
@common.skip_bad_option
@common.list_unused_option
@common.format_option
@common.reports_input_errors
def command(deck: str, seed: str | None, skip_bad: bool, list_unused: bool, output_format: str) -> None:
    """Show a deck in play order."""
    from cranium_cards.decks.building import load_deck
    from cranium_cards.decks.deck import Order, Use

    built = load_deck(deck, Order(Use.PICTURES if skip_bad else Use.PLAY, seed, skip_bad=skip_bad))
    common.introduce(built, list_unused)
    if common.wants_json():
        unused = [
            {"file": card.place.file, "line": card.place.line, "reason": reason}
            for reason, cards in built.deal.unused().items()
            for card in cards
        ]
        about = {"deck": shown(built.path), "game": built.game.name, "seed": built.deal.seed}
        common.say_json(about | {"piles": built.piles_as_json(), "unused": unused} | common.skipped_as_json(built))
        return
    for pile, cards in built.deal.piles.items():
        lines = ["", pile.title()]
        for card in cards:
            for index, part in enumerate(card.parts):
                slot = f"{part.slot:<7}" if len(card.parts) > 1 else ""
                flags = "".join(f"  ({flag.replace('_', ' ')})" for flag in part.raised_flags)
                lines.append(f"{'' if index else card.number:>5}  {slot}{' '.join(part.text.split())}{flags}")
        common.say(*lines)

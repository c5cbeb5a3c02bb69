import click

from cranium_cards.cli import common
from cranium_cards.files import shown


@click.command("stats")
@common.deck_option
@common.seed_option
@common.list_unused_option
@common.format_option
@common.reports_input_errors
def command(deck: str, seed: str | None, list_unused: bool, output_format: str) -> None:
    """Show a deck's make-up: piles, colours, types, tags and difficulty."""
    from cranium_cards.cards.make_up import make_up
    from cranium_cards.decks.building import load_deck
    from cranium_cards.decks.deck import Order

    built = load_deck(deck, Order(seed=seed))
    common.introduce(built, list_unused)
    entries, piles, facets, shares = make_up(built.deal)
    figures = {"piles": piles, **facets}
    if common.wants_json():
        about = {"deck": shown(built.path), "game": built.game.name, "entries": entries}
        common.say_json({**about, **figures, "shares": shares})
        return
    for title, counts in figures.items():
        if counts:
            common.heading(title.title())
            total = sum(counts.values()) if title == "piles" else entries
            common.say(*(f"  {number:>7,} {number / total:>5.0%}  {name}" for name, number in counts.items()))
    if shares:
        common.heading("Shares")
        common.say(*(f"  {share:>13.0%}  {flag.replace('_', ' ')}" for flag, share in shares.items()))

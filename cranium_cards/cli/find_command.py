import click

from cranium_cards.cli import common
from cranium_cards.wording import count


@click.command("find")
@click.argument("query")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@common.format_option
@common.reports_input_errors
def command(query: str, paths: tuple[str, ...], output_format: str) -> None:
    """List the cards that match a query, dealt or not.

    All its terms must hold: goose "two words" answer:paris tag:ours difficulty:4..5 retired:no ^tag:adult
    """
    from cranium_cards.collection.searching import find_cards, located

    with common.as_usage_errors():
        found = find_cards(query, paths)
    common.mention_errors(found.errors)
    if common.wants_json():
        common.say_json({"cards": list(map(located, found.cards))})
    else:
        common.say(*map(common.card_line, found.cards))
    common.say(f"Found {count(len(found.cards), 'card')}.")

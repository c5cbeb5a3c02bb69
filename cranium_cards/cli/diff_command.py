import click

from cranium_cards.cli import common


@click.command("diff")
@click.argument("old")
@click.argument("new")
@common.format_option
@common.reports_input_errors
def command(old: str, new: str, output_format: str) -> None:
    """Compare two sets, decks or folders, card by card."""
    from cranium_cards.collection.comparing import compare
    from cranium_cards.collection.searching import find_cards

    before, after = find_cards("", [old]), find_cards("", [new])
    common.mention_errors(before.errors + after.errors)
    added, removed, changed, unchanged, notes = comparison = compare(before, after)
    if common.wants_json():
        common.say_json(comparison.as_json())
    else:
        common.say(*(f"+ {common.card_line(card)}" for card in added))
        common.say(*(f"- {common.card_line(card)}" for card in removed))
        for change, card in changed:
            common.say(f"~ {common.card_line(card)}", *common.change_lines(change)[1:])
    common.say(*notes)
    common.say(f"{len(added):,} added, {len(removed):,} removed, {len(changed):,} changed, {unchanged:,} unchanged.")

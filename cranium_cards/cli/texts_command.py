from pathlib import Path

import click

from cranium_cards.cli import common
from cranium_cards.files import refuse_to_overwrite, write_atomically


@click.command("texts")
@common.game_option
@common.language_option
@click.option("--out", type=click.Path(path_type=Path), metavar="FILE", help="Default: show them.")
@common.reports_input_errors
def command(game: str, language: str, out: Path | None) -> None:
    """List every fixed text of a game, in a file to translate or reword."""
    from cranium_cards.decks.texts import texts_template
    from cranium_cards.games.registry import GAMES

    template = texts_template(GAMES[game], language)
    if not out:
        click.echo(template, nl=False)
        return
    refuse_to_overwrite([out], "choose another name")
    write_atomically(out, template.encode())
    common.say(f"Wrote {out}. Edit it, then name it in the deck: look: {{texts: {out.name}}}")

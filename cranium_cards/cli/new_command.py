from pathlib import Path

import click

from cranium_cards.cli.common import game_option, language_option, reports_input_errors, say


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@game_option
@language_option
@reports_input_errors
def command(folder: Path, game: str, language: str) -> None:
    """Make a small deck to start from."""
    from cranium_cards.decks.scaffold import new_deck
    from cranium_cards.games.registry import GAMES

    files = new_deck(folder, GAMES[game], language)
    deck = f'"{files[0]}"' if " " in str(files[0]) else files[0]
    say(*(f"Wrote {path}" for path in files))
    say(f"Write your cards in {folder / 'cards'}, then run: cranium-cards print --deck {deck}")

"""The command line: one thin module for each command. Only this package prints or exits."""

import gc
from importlib import import_module
from typing import Any

import click

from cranium_cards.cli.streams import forgiving_streams

_GROUPS = {
    "Make cards": ("new", "import", "studio", "texts"),
    "Keep them tidy": ("validate", "dedupe", "find", "edit", "diff"),
    "See how they play": ("stats", "shuffle", "playtest"),
    "Print them": ("print", "history", "calibrate", "export"),
}
COMMANDS = tuple(name for names in _GROUPS.values() for name in names)
# Cards live until the end and form no cycles; by default the collector would walk them over and over.
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


class _Commands(click.Group):
    """Imports a command only when it is run, so that none pays for another's libraries."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        with forgiving_streams():
            return super().main(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{__name__}.{cmd_name}_command").command if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in _GROUPS.items():
            commands = filter(None, (self.get_command(ctx, name) for name in names))
            with formatter.section(title):
                formatter.write_dl([(f"{each.name:<9}", each.get_short_help_str(90)) for each in commands])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="cranium-cards")
def main() -> None:
    """Make party-game cards: check them, shuffle them and print them.

    Try: cranium-cards print --deck party.yaml
    """
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)

"""The command line and the library, described as JSON."""

import inspect
from pathlib import Path

import click

import cranium_cards
from cranium_cards.cli import main


def flags(command_name):
    group = click.Context(main, **main.context_settings)
    command = main.get_command(group, command_name) if command_name else main
    parameters = command.get_params(click.Context(command, group))
    options = [each for each in parameters if isinstance(each, click.Option)]
    return {
        "arguments": [{"many": each.nargs == -1} for each in parameters if isinstance(each, click.Argument)],
        "options": {
            flag: {"takes_value": not option.is_flag, "repeats": option.multiple}
            for option in options
            for flag in (*option.opts, *option.secondary_opts)
        },
        "required": [each.opts[0] if each in options else "argument" for each in parameters if each.required],
    }


def signature(name):
    described = {}
    for position, parameter in enumerate(inspect.signature(getattr(cranium_cards, name)).parameters.values()):
        described[parameter.name] = {"kind": parameter.kind.name}
        if parameter.kind is not parameter.KEYWORD_ONLY:
            described[parameter.name]["position"] = position
        if parameter.default is not parameter.empty:
            described[parameter.name]["default"] = repr(parameter.default)
    return described


def plain(value):
    """What the library returns, read through the attributes that its constructors name."""
    if isinstance(value, cranium_cards.Deck | cranium_cards.Printout | cranium_cards.Problem):
        return {name: plain(getattr(value, name)) for name in signature(type(value).__name__)}
    if hasattr(value, "items"):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return {"Path": value.as_posix()} if isinstance(value, Path) else value

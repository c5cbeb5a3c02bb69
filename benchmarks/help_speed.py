"""Times `--help`, of the program and of every command, against a bare `import click`."""

import argparse
import sys

from measure import CRANIUM_CARDS, compare, conclude

from cranium_cards.cli import COMMANDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    commands = {"import click": (sys.executable, "-c", "import click"), "--help": (*CRANIUM_CARDS, "--help")}
    commands |= {f"{name} --help": (*CRANIUM_CARDS, name, "--help") for name in COMMANDS}
    bare, *costs = compare(commands, parser.parse_args().runs)
    ratios = {name: cost.cpu / bare.cpu for name, cost in zip(list(commands)[1:], costs, strict=True)}
    conclude({f"{name} takes {ratio:.1f} times as long; at most 3": ratio <= 3 for name, ratio in ratios.items()})


if __name__ == "__main__":
    main()

"""Times `dedupe` on all of trivia.csv, and on every tenth question."""

import argparse
import tempfile
from itertools import islice
from pathlib import Path

from measure import CRANIUM_CARDS, compare, conclude
from trivia import read_rows, write_set


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds trivia.csv")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--meaning", action="store_true")
    arguments = parser.parse_args()
    flags = ["--meaning"] if arguments.meaning else []
    with tempfile.TemporaryDirectory() as name:
        commands = {}
        for label, step in (("a tenth", 10), ("all", 1)):
            path = Path(name, f"every-{step}.yaml")
            write_set(path, islice(read_rows(arguments.folder), 0, None, step))
            commands[label] = (*CRANIUM_CARDS, "dedupe", path, "--format", "json", *flags)
        tenth, whole = compare(commands, arguments.runs)
    ratio = whole.cpu / tenth.cpu
    conclude(
        {
            f"all take {ratio:.1f} times as long as a tenth; at most 15": ratio <= 15,
            f"{whole.megabytes:.0f} MB; under 500": whole.megabytes < 500,
        }
    )


if __name__ == "__main__":
    main()

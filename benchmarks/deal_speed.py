"""Times `shuffle --skip-bad` on real questions, of which one card in twenty needs a swap."""

import argparse
import tempfile
from itertools import islice
from pathlib import Path

from measure import CRANIUM_CARDS, Command, compare, conclude
from trivia import read_rows, write_set

GROWTH = 1.5  # a question's cost from 10,000 to 40,000, over its cost from 2,500 to 10,000; quadratic would be 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds trivia.csv")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        commands: dict[str, Command] = {}
        for every in (16, 4, 1):
            path = Path(folder, f"every-{every}.yaml")
            rows = islice(read_rows(arguments.folder), 0, 40_000, every)
            write_set(path, (row | {"Number": str(number)} for number, row in enumerate(rows)))
            commands[f"{40_000 // every:,} questions"] = [*CRANIUM_CARDS, "shuffle", "--deck", path, "--skip-bad"]
        small, middle, large = compare(commands, arguments.runs)
    early, late = (middle.cpu - small.cpu) / 7_500, (large.cpu - middle.cpu) / 30_000
    growth = f"one more question costs {early * 1e3:.3f} ms up to 10,000 and {late * 1e3:.3f} ms up to 40,000"
    conclude({f"{growth} (at most {GROWTH} times as much)": late <= GROWTH * early})


if __name__ == "__main__":
    main()

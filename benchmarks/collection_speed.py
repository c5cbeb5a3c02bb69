"""Times `find`, `edit`, `import --update` and `diff` against `validate`, on 20,000 activities and on 5,000."""

import argparse
import csv
import shutil
import tempfile
from pathlib import Path

from measure import CRANIUM_CARDS, Command, Prose, compare, conclude, run

SIZES = 5_000, 20_000
TARGETS = {"find": 1, "edit": 3, "update": 3, "diff": 3}  # times as long as `validate`
GROWTH = 1.5  # of a card's cost between the sizes; quadratic would be 4


def write_sheet(path: Path, rows: list[list[str]]) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["Question", "Answer", "Wrong 1", "Wrong 2", "Wrong 3"], *rows])
    return path


def commands(folder: Path, size: int) -> dict[str, Command]:
    """In the newer sheet every tenth question has a typo, one in twenty is replaced, and the order is another."""
    prose = Prose(seed=1)

    def row(number: int) -> list[str]:
        choices = [f"{prose.sentence(1, 2)} {letter}" for letter in "wxyz"]
        return [prose.sentence(5, 18) + "?", choices[0], *(choices[1:] if number % 2 else ["", "", ""])]

    rows = [row(number) for number in range(size)]
    old, new = folder / f"old-{size}.yaml", folder / f"new-{size}.yaml"
    run([*CRANIUM_CARDS, "import", write_sheet(folder / "first.csv", rows), "--out", old])
    for number in range(0, size, 10):
        rows[number][0] = rows[number][0].replace(" ", "s ", 1)
    rows[1::20] = map(row, range(1, size, 20))
    update: Command = [*CRANIUM_CARDS, "import", write_sheet(folder / f"{size}.csv", sorted(rows)), "--update", "--out"]
    run([*update, shutil.copy(old, new)])
    afresh: Command = ["sh", "-c", 'cp "$0" "$0.yaml" && exec "$@" "$0.yaml"', old]  # so that each run starts alike
    return {
        "validate": [*CRANIUM_CARDS, "validate", old],
        "find": [*CRANIUM_CARDS, "find", "the ^color:red", old],
        "edit": [*afresh, *CRANIUM_CARDS, "edit", "--write", "--add-tag", "checked", ""],
        "update": [*afresh, *update],
        "diff": [*CRANIUM_CARDS, "diff", old, new],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder:
        named = {f"{name}, {size:,}": each for size in SIZES for name, each in commands(Path(folder), size).items()}
        seconds = {name: cost.cpu for name, cost in zip(named, compare(named, runs), strict=True)}
    small, large = (f"{size:,}" for size in SIZES)
    targets = {}
    for name, most in TARGETS.items():
        ratio = seconds[f"{name}, {large}"] / seconds[f"validate, {large}"]
        growth = seconds[f"{name}, {large}"] / seconds[f"{name}, {small}"] / (SIZES[1] / SIZES[0])
        targets[f"{name} takes {ratio:.2f} times as long as validate (at most {most})"] = ratio <= most
        targets[f"{name}: a card costs {growth:.2f} times as much in the larger set (at most {GROWTH})"] = (
            growth <= GROWTH
        )
    conclude(targets)


if __name__ == "__main__":
    main()

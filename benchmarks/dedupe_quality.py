"""Precision and recall of `dedupe` on labelled pairs, mixed into other questions of trivia.csv."""

import argparse
import csv
import random
from pathlib import Path

from measure import conclude
from trivia import Row, fields_of, read_rows

from cranium_cards.cards.duplicates import without_duplicates
from cranium_cards.cards.sets import Pool
from cranium_cards.dedupe.model import SentenceModel
from cranium_cards.dedupe.pairs import near_pairs
from cranium_cards.games.anniversary.cards import Activity
from cranium_cards.games.anniversary.game import GAME
from cranium_cards.problems import Place
from cranium_cards.progress import silent


def groups_of(rows: list[Row], with_choices: bool, model: SentenceModel | None = None) -> dict[str, str]:
    """Each question's group, by its number. As in `dedupe`, a chain of pairs is one group."""
    cards = {row["Number"]: Activity.of(fields_of(row, with_choices)) for row in rows}
    kept, _ = without_duplicates(cards.values())
    parents: dict[str, str] = {}

    def root(key: str) -> str:
        while key in parents:
            key = parents[key]
        return key

    for first, second, _ in near_pairs(GAME, Pool(sets=(), cards=(), origin=Place("")), kept, silent, model):
        if root(first.identity) != root(second.identity):
            parents[root(first.identity)] = root(second.identity)
    return {number: root(card.identity) for number, card in cards.items()}


def read_pairs(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def weight_of(pairs: list[Row]) -> float:
    """A pair from a stratified sample stands for several."""
    return sum(float(pair.get("weight", 1)) for pair in pairs)


def scores_of(pairs: list[Row], rows: list[Row], model: SentenceModel | None) -> list[tuple[float, float]]:
    """Prints them all, and returns those among thousands."""
    numbers = {pair[side] for pair in pairs for side in ("first", "second")}
    labelled = [row for row in rows if row["Number"] in numbers]
    others = [row for row in rows if row["Number"] not in numbers]
    duplicates = [pair for pair in pairs if pair["label"] == "duplicate"]
    scores = []
    print("others  choices  precision  recall")
    for seed, count in enumerate((0, 2000, 3000, 3000, 5000, 5000, len(others))):
        for with_choices in (True, False):
            groups = groups_of(labelled + random.Random(seed).sample(others, count), with_choices, model)
            found = [pair for pair in pairs if groups[pair["first"]] == groups[pair["second"]]]
            right = weight_of([pair for pair in found if pair["label"] == "duplicate"])
            precision, recall = right / max(weight_of(found), 1), right / weight_of(duplicates)
            print(f"{count:6}  {'yes' if with_choices else 'no':>7}  {precision:9.3f}  {recall:6.3f}", flush=True)
            if 0 < count < len(others):
                scores.append((precision, recall))
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds trivia.csv and pairs.tsv")
    parser.add_argument("--meaning", action="store_true")
    parser.add_argument("--model", type=Path, help="as --meaning, with the model in this folder")
    parser.add_argument("--harder", choices=("fit", "test"), help="take that part of harder_pairs.tsv instead")
    arguments = parser.parse_args()
    folder, model = arguments.folder, SentenceModel(arguments.model) if arguments.meaning or arguments.model else None
    if arguments.harder:
        harder = read_pairs(Path(__file__).with_name("harder_pairs.tsv"))
        pairs = [pair for pair in harder if pair["part"] == arguments.harder]
    else:
        pairs = read_pairs(folder / "pairs.tsv")
    scores = scores_of(pairs, list(read_rows(folder)), model)
    least_precision, least_recall = (0.95, 0.92) if model else (0.92, 0.90)
    precisions, recalls = zip(*scores, strict=True)
    conclude(
        {
            f"precision of at least {least_precision} among thousands": min(precisions) >= least_precision,
            f"recall of at least {least_recall} among thousands": min(recalls) >= least_recall,
        }
    )


if __name__ == "__main__":
    main()

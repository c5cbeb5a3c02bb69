"""How many pairs of questions in other languages than English `dedupe` finds, with and without a model."""

import argparse
from pathlib import Path

from dedupe_quality import read_pairs
from trivia import Row

from cranium_cards.cards.idea import Idea
from cranium_cards.dedupe.model import SentenceModel
from cranium_cards.dedupe.near.search import near_links
from cranium_cards.progress import silent


def labels_found(pairs: list[Row], language: str, model: SentenceModel | None) -> list[str]:
    ideas = sorted(Idea(pair["answer"], pair[side]) for pair in pairs for side in ("first", "second"))
    links = near_links(ideas, language, silent, model)
    found = {frozenset((ideas[link.first].question, ideas[link.second].question)) for link in links}
    return [pair["label"] for pair in pairs if frozenset((pair["first"], pair["second"])) in found]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, help="a folder that holds a multilingual model")
    arguments = parser.parse_args()
    model = SentenceModel(arguments.model) if arguments.model else None
    pairs = read_pairs(Path(__file__).with_name("language_pairs.tsv"))
    labels = []
    print("language  right  wrong")
    for language in dict.fromkeys(pair["language"] for pair in pairs):
        found = labels_found([pair for pair in pairs if pair["language"] == language], language, model)
        print(f"{language:8}  {found.count('duplicate'):5}  {found.count('distinct'):5}")
        labels += found
    right, duplicates = labels.count("duplicate"), sum(pair["label"] == "duplicate" for pair in pairs)
    print(f"precision {right / max(len(labels), 1):.2f}, recall {right / duplicates:.2f}")


if __name__ == "__main__":
    main()

"""Choices, and the answer among them."""

import re
from collections import defaultdict
from string import ascii_lowercase
from typing import Any

from cranium_cards.cards.card import digest
from cranium_cards.cards.normalise import normalise
from cranium_cards.tables.cells import BadCell
from cranium_cards.tables.words import meaning
from cranium_cards.wording import excerpt

Labelled = list[tuple[str, str]]  # each choice, after the letter or number in its heading

_REFERENCE = re.compile(r"(?i)(?:(?:option|choice|answer)[ _]?)?\(?([a-h1-8])[).]?")


def is_offered(answer: str, choices: list[str]) -> bool:
    return answer in choices or normalise(answer) in map(normalise, choices)


def referred_to(answer: str, choices: Labelled) -> str | None:
    """The choice that a letter stands for. A number counts only if a heading has it, as some count from 0."""
    if not (match := _REFERENCE.fullmatch(answer)):
        return None
    by_label = dict(choices)
    if "" in by_label:
        by_label = dict(zip(ascii_lowercase, (text for _, text in choices), strict=False))
    elif "0" not in by_label:
        by_label |= {ascii_lowercase[int(label) - 1]: text for label, text in choices if label.isdecimal()}
    return by_label.get(match[1].lower())


def resolved(answer: str, choices: Labelled, mostly_references: bool) -> str:
    meant = referred_to(answer, choices)
    if is_offered(answer, [text for _, text in choices]):
        if mostly_references and meant is not None and normalise(meant) != normalise(answer):
            raise BadCell(f"the answer {excerpt(answer)} may be that choice, or stand for {excerpt(meant)}", "answer")
        return answer
    if meant is None or (answer.isdecimal() and not mostly_references):
        raise BadCell(f"the answer {excerpt(answer)} is not among the choices; write it as it stands there", "answer")
    return meant


def place_answers(cards: list[tuple[str, dict[str, Any]]]) -> None:
    """Moves each answer from the front of its choices, to every place equally often, whatever the order of rows."""
    by_size: defaultdict[int, defaultdict[str, list[list[str]]]] = defaultdict(lambda: defaultdict(list))
    for key, card in cards:
        choices = card["choices"]
        if len(choices) == 2 and {choice.lower() for choice in choices} in ({"true", "false"}, {"yes", "no"}):
            choices.sort(key=lambda choice: meaning("flags", choice) == "no")
        else:
            by_size[len(choices)][digest("place", key)].append(choices)
    for size, groups in by_size.items():
        for turn, key in enumerate(sorted(groups), int(min(groups), 16)):
            for choices in groups[key]:
                choices.insert(turn % size, choices.pop(0))

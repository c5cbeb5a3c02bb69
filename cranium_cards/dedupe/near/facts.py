"""Questions. Two are compared if they share a word of the answer and one of their rarest words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations

from cranium_cards.cards.idea import Idea, Link
from cranium_cards.dedupe.model import SentenceModel
from cranium_cards.dedupe.near.answers import answer_keys
from cranium_cards.dedupe.near.judge import Judge, Verdict
from cranium_cards.dedupe.near.meaning import meaning_verdicts
from cranium_cards.dedupe.near.neighbours import grouped, neighbours
from cranium_cards.dedupe.near.questions import read_question
from cranium_cards.dedupe.near.words import Reader
from cranium_cards.progress import Progress, reporting

_RAREST = 6
_STRONG = 0.7
_FEW = 12  # among so few with one answer, a model compares every pair, even those with no word in common


def fact_links(
    ideas: Mapping[int, Idea], reader: Reader, progress: Progress, model: SentenceModel | None
) -> Iterator[Link]:
    items = reporting(ideas.items(), "Reading", len(ideas), progress)
    questions = {index: read_question(item, reader) for index, item in items}
    judge = Judge(questions.values(), reader)
    keys = {
        index: [
            *sorted(question.terms, key=lambda term: (-judge.weights[term], term))[:_RAREST],
            " ".join(sorted(question.terms)),
        ]
        for index, question in questions.items()
    }
    groups = grouped((index, answer_keys(question.answer)) for index, question in questions.items())
    groups += grouped((index, own[-1:]) for index, own in keys.items())  # the answer may be misspelt
    verdicts: defaultdict[int, dict[int, Verdict]] = defaultdict(dict)
    undecided: set[tuple[int, int]] = set()
    for group in reporting(groups, "Comparing", len(groups), progress):
        for first, second in set(neighbours((index, keys[index]) for index in group)):
            if verdict := judge.verdict(questions[first], questions[second]):
                verdicts[first][second] = verdicts[second][first] = verdict
            elif model:
                undecided.add((first, second))
    yield from _links(verdicts)
    if model is None:
        return

    groups += grouped((index, [question.answer]) for index, question in questions.items())
    undecided.update(pair for group in groups if len(group) <= _FEW for pair in combinations(group, 2))
    pairs = {(first, second) for first, second in undecided if second not in verdicts.get(first, ())}
    for first, second, verdict in meaning_verdicts(pairs, ideas, questions, judge, model, progress):
        verdicts[first][second] = verdicts[second][first] = verdict
    yield from _links(verdicts)


def _links(verdicts: Mapping[int, Mapping[int, Verdict]]) -> Iterator[Link]:
    for first, own in verdicts.items():
        for second, verdict in own.items():
            if first < second and not (_is_stray(first, second, verdicts) or _is_stray(second, first, verdicts)):
                yield Link(first, second, verdict.reason)


def _is_stray(card: int, other: int, verdicts: Mapping[int, Mapping[int, Verdict]]) -> bool:
    """A weak link that the card's best match doesn't share. Such links would chain different facts together."""
    own = verdicts[card]
    if own[other].likeness >= _STRONG:
        return False
    best = max(own, key=lambda index: (own[index].likeness, index))
    return best != other and other not in verdicts[best]

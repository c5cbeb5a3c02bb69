"""What real games say about each card."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cranium_cards.cards.card import Card
from cranium_cards.engine.hosting import FAILURE, SKIPPED, SUCCESS
from cranium_cards.playtest.model import Measured, Model
from cranium_cards.playtest.record import Recorded
from cranium_cards.playtest.statistics import wilson

TOO_HARD = 3, 0.25  # at least this many attempts, and at most this share of successes
TOO_EASY = 5, 0.95
OFTEN_SKIPPED = 2, 0.4  # at least this many skips, in at least this share of draws

_TABLE_WEIGHT = 30  # attempts that the assumptions count for against the whole record


def outcomes_by_card(entries: Iterable[Recorded]) -> Mapping[str, Counter[str]]:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for entry in entries:
        for name in entry.cards:
            counts[name][entry.outcome] += 1
            counts[name]["all_play"] += entry.all_play
    return counts


def with_measurements(model: Model, cards: Sequence[Card], counts: Mapping[str, Counter[str]], timer: int) -> Model:
    """The model, with each card's record, and with how these players do overall against what it expects."""
    records, successes, attempts, expected = {}, 0.0, 0, 0.0
    for card in cards:
        if outcomes := counts.get(card.base_id):
            tries, won = outcomes[SUCCESS] + outcomes[FAILURE], float(outcomes[SUCCESS])
            if tries and 2 * outcomes["all_play"] > tries:  # two teams tried: this is one team's share
                won = tries * (1 - math.sqrt(1 - won / tries))
            records[card.base_id] = Measured(won, tries, outcomes[SKIPPED])
            successes, attempts, expected = (
                successes + won,
                attempts + tries,
                expected + tries * model.chance(card, timer),
            )
    assumed = min(expected / attempts, 0.999) if attempts else 0.5
    seen = (successes + _TABLE_WEIGHT * assumed) / (attempts + _TABLE_WEIGHT)
    level = seen / (1 - seen) / (assumed / (1 - assumed))
    return replace(model, measured=records, measured_level=level, measured_timer=timer)


def verdicts(cards: Sequence[Card], counts: Mapping[str, Counter[str]]) -> dict[str, list[dict[str, Any]]]:
    found: dict[str, list[dict[str, Any]]] = {"too_hard": [], "too_easy": [], "often_skipped": []}
    for card in sorted(cards, key=lambda card: card.place):
        if not (outcomes := counts.get(card.base_id)):
            continue
        tries = outcomes[SUCCESS] + outcomes[FAILURE]
        figures = {"attempts": tries, "successes": outcomes[SUCCESS], "skips": outcomes[SKIPPED]}
        about = {"id": card.base_id, "text": card.text, "file": card.place.file, "line": card.place.line}
        interval = wilson(outcomes[SUCCESS], tries) if tries else None
        for verdict in _verdicts(outcomes[SUCCESS], tries, outcomes[SKIPPED]):
            found[verdict].append(about | figures | {"interval": interval})
    return found


def _verdicts(successes: int, attempts: int, skips: int) -> Iterator[str]:
    if attempts >= TOO_HARD[0] and successes <= TOO_HARD[1] * attempts:
        yield "too_hard"
    if attempts >= TOO_EASY[0] and successes >= TOO_EASY[1] * attempts:
        yield "too_easy"
    if skips >= OFTEN_SKIPPED[0] and skips >= OFTEN_SKIPPED[1] * (attempts + skips):
        yield "often_skipped"

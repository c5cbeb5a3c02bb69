"""Where a deck's real games are kept, and what they show."""

from pathlib import Path
from typing import Any, NamedTuple

from cranium_cards.decks.deck import BuiltDeck
from cranium_cards.files import FILE, SHIPPED_DECKS, shown
from cranium_cards.playtest.measured import outcomes_by_card, verdicts, with_measurements
from cranium_cards.playtest.model import Model
from cranium_cards.playtest.record import END, read_results
from cranium_cards.problems import InputError, Place, Problem


class Lessons(NamedTuple):
    model: Model
    summary: dict[str, Any]
    warnings: list[Problem]


def record_path(deck: Path) -> Path:
    """Beside the deck; for one that came with the package, in the current folder."""
    is_installed = deck.is_absolute() and deck.parent == SHIPPED_DECKS and Path.cwd() not in deck.parents[:2]
    return (Path() if is_installed else deck.parent) / f"{deck.stem}-games.jsonl"


def lessons(deck: BuiltDeck, model: Model, path: Path) -> Lessons:
    if not path.exists():
        message = "no games have been recorded here; play some in `cranium-cards studio` first"
        raise InputError([FILE.at(Place(shown(path)), message)])
    entries, warnings = read_results(path)
    attempts = [entry for entry in entries if entry.outcome != END]
    counts = outcomes_by_card(attempts)
    cards = list({card.base_id: card for card in deck.deal.parts}.values())
    played = sum(card.base_id in counts for card in cards)
    summary = {
        "file": shown(path),
        "games": len({entry.game for entry in entries}),
        "finished": len(entries) - len(attempts),
        "attempts": len(attempts),
        "cards_played": played,
        "cards_gone": len(counts) - played,
        **verdicts(cards, counts),
    }
    return Lessons(with_measurements(model, cards, counts, deck.rules.seconds), summary, warnings)

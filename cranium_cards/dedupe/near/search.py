"""Finds the near duplicates among ideas of one kind."""

from collections.abc import Sequence

from cranium_cards.cards.idea import Idea, Link
from cranium_cards.dedupe.model import SentenceModel
from cranium_cards.dedupe.near.facts import fact_links
from cranium_cards.dedupe.near.languages import guess_language
from cranium_cards.dedupe.near.phrases import phrase_links
from cranium_cards.dedupe.near.words import Reader
from cranium_cards.progress import Progress


def language_of(ideas: Sequence[Idea], named: str, otherwise: str = "en") -> str:
    """Without its region."""
    sample = ideas[:: len(ideas) // 2000 + 1]
    code = named.lower().replace("_", "-").partition("-")[0]
    return code or guess_language((idea.question or idea.answer for idea in sample), otherwise)


def near_links(
    ideas: Sequence[Idea], language: str, progress: Progress, model: SentenceModel | None = None
) -> list[Link]:
    """Pass the ideas sorted: in a crowd of similar ones, only neighbours are compared."""
    reader = Reader(language_of(ideas, language))
    questions = {index: idea for index, idea in enumerate(ideas) if idea.question}
    phrases = {index: idea for index, idea in enumerate(ideas) if not idea.question}
    return sorted({*fact_links(questions, reader, progress, model), *phrase_links(phrases, reader, progress)})

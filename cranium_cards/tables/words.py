"""Looks up what people write in headings and cells, in several languages."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import yaml

from cranium_cards.yamlfile.build import Parser


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Letters and digits only, without case or accents; or its signs, if it has nothing else."""
    letters = unicodedata.normalize("NFKD", text[:200]).casefold()
    return "".join(filter(str.isalnum, letters)) or text.strip().replace("\ufe0f", "")


@cache
def _topics() -> dict[str, dict[str, str]]:
    text = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    topics: dict[str, dict[str, str]] = yaml.load(text, Parser)
    return topics


@cache
def vocabulary(topic: str) -> dict[str, str]:
    entries = _topics().get(topic, {}).items()
    return {folded(word): meaning for meaning, words in entries for word in (meaning, *words.split(","))}


def meaning(topic: str, text: str) -> str:
    return vocabulary(topic).get(folded(text), "")

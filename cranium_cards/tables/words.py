"""Looks up what people write in headings and cells, in several languages."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import yaml

from cranium_cards.games.registry import CARD_KINDS, GAMES
from cranium_cards.yamlfile.build import Parser


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Letters and digits only, without case or accents; or its signs, if it has nothing else."""
    letters = unicodedata.normalize("NFKD", text[:200]).casefold()
    return "".join(filter(str.isalnum, letters)) or text.strip().replace("\ufe0f", "")


@cache
def _files() -> list[dict[str, dict[str, str]]]:
    paths = [Path(__file__).with_suffix(".yaml"), *(game.folder / "words.yaml" for game in GAMES.values())]
    kinds = {"kind": dict.fromkeys(CARD_KINDS, "")}
    return [kinds, *(yaml.load(path.read_text(encoding="utf-8"), Parser) for path in paths if path.exists())]


@cache
def vocabulary(topic: str) -> dict[str, str]:
    entries = (entry for file in _files() for entry in file.get(topic, {}).items())
    return {folded(word): meaning for meaning, words in entries for word in (meaning, *words.split(",")) if word}


@cache
def type_names() -> frozenset[str]:
    """The games' built-in types of card, folded, in each language that we print."""
    paths = (path for game in GAMES.values() if game.importing for path in game.folder.glob("texts*.yaml"))
    texts = (entry for path in paths for entry in yaml.load(path.read_text(encoding="utf-8"), Parser).items())
    return frozenset(folded(text) for key, text in texts if key.startswith("type_") and not key.endswith("_how"))


def meaning(topic: str, text: str) -> str:
    return vocabulary(topic).get(folded(text), "")

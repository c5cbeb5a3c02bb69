"""A small deck to start from."""

import os
from pathlib import Path
from typing import Any

from cranium_cards.decks.kinds import schema_bytes
from cranium_cards.decks.texts import without_region
from cranium_cards.files import refuse_to_overwrite, write_atomically
from cranium_cards.games.game import Game
from cranium_cards.yamlfile.document import quoted


def new_deck(folder: Path, game: Game[Any], language: str = "") -> list[Path]:
    """Writes the files and returns them, the deck first. Overwrites nothing."""
    sample = game.folder / "sample"
    name = Path(os.path.realpath(folder)).name.replace("-", " ").replace("_", " ").strip()[:40]
    deck = (
        (sample / "deck.yaml")
        .read_text(encoding="utf-8")
        .replace("NAME", quoted(name[:1].upper() + name[1:] or "Our deck"))
    )
    if language:
        deck = deck.replace("\nseed:", f"\nlanguage: {quoted(language)}\nseed:")
    sets = sorted(sample.glob(f"cards.{without_region(language)}/*.yaml")) or sorted(sample.glob("cards/*.yaml"))
    files = {folder / "deck.yaml": deck.encode(errors="replace")}
    files |= {folder / "cards" / path.name: path.read_bytes() for path in sets}
    refuse_to_overwrite(files, "choose another folder")
    # With the schemas beside them, editors can check and complete the files.
    for kind in ("deck", *(kind.name for kind in game.kinds)):
        if not os.path.exists(path := folder / "schemas" / f"{kind}.schema.json"):
            files[path] = schema_bytes(kind)
    for path, data in files.items():
        write_atomically(path, data)
    return list(files)

"""The fixed texts of a game, and an owner's replacements for them."""

from functools import cache
from pathlib import Path
from typing import Any

from cranium_cards import layout, yamlfile
from cranium_cards.cards.complaints import BAD_VALUE, UNKNOWN_KEY
from cranium_cards.decks.settings import DeckFile, TextsFile
from cranium_cards.games.game import Game
from cranium_cards.games.registry import GAMES
from cranium_cards.layout.design import PLACEHOLDER, Phrase
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import did_you_mean, listing
from cranium_cards.yamlfile.document import quoted

LOST_PLACEHOLDER = Rule("lost-placeholder", "warning", "A replaced text leaves out a `{name}` that the original has.")

_TEMPLATE = """\
# Every fixed text of the game. Change those that you want to; the others may be removed.
# Keep the words in {braces}: numbers are put in their place. In the deck, write:
#   look:
#     texts: this file's name
kind: texts
texts:
"""


@cache
def fixed_texts(game: Game[Any]) -> dict[str, str]:
    folders = game.folder, Path(layout.__file__).parent
    return {key: text for folder in folders for key, text in yamlfile.load(folder / "texts.yaml").root.items()}


def texts_template(game: Game[Any]) -> str:
    return _TEMPLATE + "".join(f"  {key}: {quoted(text)}\n" for key, text in fixed_texts(game).items())


def check_texts(file: TextsFile) -> list[Problem]:
    """Of a file that no deck names, as texts of the game that has most of its keys."""
    game = max(GAMES.values(), key=lambda game: len(file.texts.keys() & fixed_texts(game).keys()))
    return phrases_for(game, file, DeckFile(origin=file.origin))[1]


def phrases_for(game: Game[Any], file: TextsFile | None, settings: DeckFile) -> tuple[dict[str, Phrase], list[Problem]]:
    """If one of our own texts doesn't fit, the card size is to blame."""
    originals, file = fixed_texts(game), file or TextsFile()
    phrases = {key: Phrase(text, settings.place_of("print", "card")) for key, text in originals.items()}
    problems = []
    for key, text in file.texts.items():
        place = file.place_of("texts", key)
        if key not in originals:
            cure = did_you_mean(key, originals, f"`cranium-cards texts --game {game.name}` lists them")
            problems.append(UNKNOWN_KEY.at(place, f"{game.name} has no text `{key}`; {cure}"))
            continue
        known, used = ({match[0] for match in PLACEHOLDER.finditer(each)} for each in (originals[key], text))
        if used - known:
            cure = f"use {listing(sorted(known))}" if known else "remove the braces"
            problems.append(BAD_VALUE.at(place, f"nothing is put in place of {listing(sorted(used - known))}; {cure}"))
        elif known - used:
            message = f"this text leaves out {listing(sorted(known - used))}, so it won't follow the deck; put it back"
            problems.append(LOST_PLACEHOLDER.at(place, message))
        phrases[key] = Phrase(text, place, is_reworded=text != originals[key])
    return phrases, problems

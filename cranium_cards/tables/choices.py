"""Mixes the right answer in among the wrong ones."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from cranium_cards.cards.card import digest
from cranium_cards.tables.words import meaning

_ABOUT_THE_OTHERS = re.compile(
    r"(?i)(?:all|none|both|neither|any) (?:of )?(?:the |these |those )?(?:answers |options )?(?:above|these|them|those)"
    r"\b|(?:alle|keine)\w* (?:der )?(?:oben|genannten|davon)|(?:todas|ninguna|nenhuma) .*anteriores"
    r"|(?:toutes|aucune) .*(?:ci-dessus|ces réponses)|(?:tutte|nessuna) .*precedenti|(?:wszystkie|żadn\w) .*powyższ"
    r"|(?:все|ничего из|ни од\w+ из) (?:выше)?перечисленн|以上(?:都|皆|全)|上記(?:の)?(?:すべて|全て|どれ|いずれ)"
    r"|(?:كل|جميع|لا شيء) م?ما سبق|hepsi$|hiçbiri$"
)
_BY_LETTER = re.compile(r"(?<!\w)[A-Ha-h1-8]\)?(?: ?[,&+/] ?| \w{1,5} )\(?[A-Ha-h1-8](?!\w)")  # "A and C"


def depends_on_order(choices: Iterable[str]) -> bool:
    return any(_ABOUT_THE_OTHERS.match(choice) or _BY_LETTER.search(choice) for choice in choices)


def with_summaries_last(choices: Iterable[str]) -> tuple[str, ...]:
    """Such as "None of the above"."""
    return tuple(sorted(choices, key=lambda choice: bool(_ABOUT_THE_OTHERS.match(choice))))


def place_answers(cards: list[tuple[str, dict[str, Any]]]) -> None:
    """Moves each answer from the front of its choices, to every place equally often, whatever the order of rows."""
    by_size: defaultdict[int, defaultdict[str, list[list[str]]]] = defaultdict(lambda: defaultdict(list))
    for key, card in cards:
        choices = card["choices"]
        if len(choices) == 2 and {choice.lower() for choice in choices} in ({"true", "false"}, {"yes", "no"}):
            choices.sort(key=lambda choice: meaning("flags", choice) == "no")
        else:
            by_size[len(choices)][digest("place", key)].append(choices)
    for groups in by_size.values():
        for turn, key in enumerate(sorted(groups), int(min(groups), 16)):
            for choices in groups[key]:
                _place(choices, turn)


def _place(choices: list[str], turn: int) -> None:
    """A choice such as "None of the above" stays last."""
    answer = choices[0]
    last = [choice for choice in choices if _ABOUT_THE_OTHERS.match(choice)]
    free = [choice for choice in choices if choice not in last]
    if answer not in last:
        lap, place = divmod(turn, len(choices))
        place = place if place < len(free) else lap % len(free)
        free.insert(place, free.pop(0))
    choices[:] = free + sorted(last, key=str.casefold)

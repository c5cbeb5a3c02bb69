import re
import unicodedata
from collections.abc import Iterator

from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import Pool
from cranium_cards.games.anniversary.cards import activities
from cranium_cards.problems import Problem, Rule
from cranium_cards.wording import excerpt

REPEATED_CHOICE = Rule("repeated-choice", "warning", "The same choice is offered twice.")

_ONE_STYLE = str.maketrans("‘’`´ʼ“”„«»‐‑–—−", "'''''" + '"""""' + "-----")
_FULL_STOP = re.compile(r"[.。](?!\d)")
_TOKEN = re.compile(r"[^\W\d_]+|\S")


def check(pool: Pool) -> Iterator[Problem]:
    for activity in activities(pool.cards):
        *_, normalised = activity.normalised
        if len(set(normalised)) == len(normalised):
            continue
        keys = [(normalise(choice), _as_written(choice)) for choice in activity.choices]
        for index, choice in enumerate(activity.choices):
            if keys[index] in keys[:index]:
                message = f"the choice {excerpt(choice)} is offered twice; replace one"
                yield from activity.report(REPEATED_CHOICE, message, "choices")


def _as_written(choice: str) -> str:
    """With its signs, and the case of its symbols: a comma, a bracket or a capital may be the very question."""
    text = _FULL_STOP.sub("", unicodedata.normalize("NFKC", choice.translate(_ONE_STYLE))).strip()
    if text.startswith('"') and text.endswith('"'):
        text = text[1:-1]
    tokens = _TOKEN.findall(text)
    has_words = any(len(token) > 2 for token in tokens)
    return "".join(
        token if not has_words or _is_symbol(token, before) else token.casefold()
        for before, token in zip(["", *tokens], tokens, strict=False)
    )


def _is_symbol(token: str, before: str) -> bool:
    """Such as CO, CoCl or the Mm of 1 Mm. A longer word in capitals is only loud."""
    has_inner_capital = token[1:] != token[1:].lower()
    if len(token) > 3:
        return has_inner_capital and not token.isupper()
    return has_inner_capital or before.isdigit()

"""Small helpers for messages in plain words."""

import difflib
import re
import shlex
from collections.abc import Iterable
from itertools import islice


def count(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def listing(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def short_listing(items: Iterable[object]) -> str:
    """The first five, and "more" for any others."""
    first = list(islice(items, 6))
    return listing([*first[:5], "more"] if first[5:] else first)


def like_others(total: int, noun: str) -> str:
    """What follows the first of so many, as in `"Emu", like 2 other cells, is underlined`."""
    return f", like {count(total - 1, noun)}," if total > 1 else ""


def excerpt(text: str, length: int = 50) -> str:
    flat = " ".join(text.split())
    return f'"{flat}"' if len(flat) <= length else f'"{flat[: length - 1]}…"'


def closest(word: str, known: Iterable[str]) -> str | None:
    by_folded = {name.casefold(): name for name in known}
    matches = difflib.get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.65)
    return by_folded[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str], otherwise: str) -> str:
    match = closest(word, known)
    return f"did you mean `{match}`?" if match else otherwise


def as_typed(word: str) -> str:
    """In double quotes if they will do, as they work in every shell."""
    return shlex.quote(word) if any(sign in word for sign in '"`$\\!') else f'"{word}"'


def as_argument(word: str) -> str:
    return word if re.fullmatch(r"[\w./:-]+", word) else as_typed(word)

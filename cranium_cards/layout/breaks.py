"""Where a line may end inside a stretch of text that has no spaces."""

import re
from collections.abc import Callable
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

UNSPACED = re.compile(
    "[\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff\u200b\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
)
_THAI = re.compile("[\u0e00-\u0e7f]")
_KANA = re.compile("[\u3040-\u30ff]")
_HAN = re.compile("[\u3400-\u9fff]")
_NO_WORD_LIST = re.compile("[\u0e80-\u0eff\u1000-\u109f\u1780-\u17ff]")  # Lao, Myanmar, Khmer
_BINDS_TO_NEXT = "เแโใไເແໂໃໄ\u17d2\u1039\u094d\u09cd"
_BINDS_TO_PREVIOUS = "ะาำๅๆະາຳໆ"


def words_of(text: str) -> list[str]:
    """For the scripts that are written without spaces."""
    if "\u200b" in text:
        return [word for word in re.split("(?<=\u200b)", text) if word]
    if _THAI.search(text):
        return list(_phrases("thai").parse(text))
    if _NO_WORD_LIST.search(text):
        return letters_in(text)
    units = _units(text)
    if not (_KANA.search(text) or _HAN.search(text)):
        return units
    # Unicode allows a break after almost any ideograph. Keep to those that also end a phrase.
    phrases = _phrases("japanese" if _KANA.search(text) else "simplified_chinese").parse(text)
    ends = set(accumulate(map(len, phrases))) & set(accumulate(map(len, units)))
    return [text[start:end] for start, end in pairwise(sorted({0, *ends, len(text)}))]


def pieces_of(word: str, fits: Callable[[str], bool]) -> list[str]:
    """For a word too long for any line: after hyphens and the like, else between letters."""
    return [piece for unit in _units(word) for piece in ([unit] if fits(unit) else letters_in(unit))]


def _units(text: str) -> list[str]:
    from uniseg.linebreak import line_break_units

    return list(line_break_units(text))


def letters_in(text: str) -> list[str]:
    from uniseg.graphemecluster import grapheme_clusters

    letters: list[str] = []
    for cluster in text if text.isascii() else grapheme_clusters(text):
        if letters and (letters[-1][-1] in _BINDS_TO_NEXT or cluster[0] in _BINDS_TO_PREVIOUS):
            letters[-1] += cluster
        else:
            letters.append(cluster)
    return letters


@cache
def _phrases(language: str) -> Any:
    import budoux

    return getattr(budoux, f"load_default_{language}_parser")()

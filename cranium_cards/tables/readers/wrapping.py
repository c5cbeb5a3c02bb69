"""Text from a PDF or a mail has a line break wherever its page ended, even amid a sentence."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cranium_cards.tables.texts import mostly

_STARTS_ITS_OWN = re.compile(r"[^\w\"“‘'(]|\(?\w{1,3}[.)]\s|\d+$|[^\W\d]+(?: \w+)?:\s")
_NUMBERED_START = re.compile(r"\d{1,3}[.)] [^.!:]+")
_BREAKS_OFF = re.compile(r"[^.?!:…)\]_*\"”’'][\"”’']?$")
_SEPARATOR = re.compile(r"[;|=]| [-–] ")
_ENDS_SENTENCE = re.compile(r"""\?(?!\w)|\w\w["”’)]?[.!]["”’)]?(?:$| [A-Z(])""")
_WIDTHS = range(44, 130)  # characters; a verse's lines are shorter
_FULL = 0.8  # letters differ in width


def wrapped_lines(lines: Sequence[str]) -> list[int]:
    """The indexes of those that go on with the line above."""
    texts = [line.strip() for line in lines]
    lengths = sorted(len(text) for text in texts if text) or [0]
    usual = lengths[-1 - len(lengths) // 20]  # a title or a link may stick out
    width = usual if usual in _WIDTHS else lengths[-1]
    are_rows = any("\t" in text for text in texts) or mostly((_SEPARATOR.search(text) for text in texts if text), 0.8)
    if width not in _WIDTHS or are_rows:
        return []
    may_go_on: set[int] = set()
    for index, (above, text) in enumerate(pairwise(texts), 1):
        is_begun = index - 1 in may_go_on or not _is_small(above)  # unlike a list that is all in small letters
        if is_begun and _had_no_room(above, text, width):
            may_go_on.add(index)
    closed = {index for index in may_go_on if _comes_to_an_end(texts, index, may_go_on)}
    small = [index for index, text in enumerate(texts) if _is_small(text)]
    amid_a_clause = [index for index in small if index in closed and not texts[index - 1].endswith(",")]
    end_questions = [at for at in closed if _NUMBERED_START.fullmatch(texts[at - 1]) and "?" in texts[at]]
    if not (amid_a_clause or end_questions[1:]) or mostly((index not in closed for index in small), 0.3):
        return []
    if 2 * len(closed) >= len(lengths) and mostly(texts[index].count(" ") < 2 for index in closed):
        return []  # each has its answer below it
    # Where cards have no full stops, nothing tells where one ends.
    whole = [text for at, text in enumerate(texts) if text.count(" ") > 3 and not {at, at + 1} & closed]
    are_open = (not (_ENDS_SENTENCE.search(text) or _is_a_reply(text)) for text in whole)
    return [] if mostly(are_open, 0.3) else sorted(closed)


def joined(above: str, text: str) -> str:
    return f"{above.rstrip()}{'' if above.rstrip().endswith('-') else ' '}{text.strip()}"


def _is_small(text: str) -> bool:
    return text.partition(" ")[0].islower() and text[0].isalpha() and not _STARTS_ITS_OWN.match(text)


def _is_a_reply(text: str) -> bool:
    """A choice or a labelled answer."""
    return bool(_STARTS_ITS_OWN.match(text)) and text.lstrip("(")[:1].isalpha()


def _had_no_room(above: str, text: str, width: int) -> bool:
    if not text or _STARTS_ITS_OWN.match(text) or above.startswith("#") or not _BREAKS_OFF.search(above):
        return False
    return "?" not in above and len(above) + 1 + len(text.split()[0]) > _FULL * width


def _comes_to_an_end(texts: Sequence[str], index: int, may_go_on: set[int]) -> bool:
    """Within a few lines."""
    for each in range(index, index + 4):
        if each not in may_go_on:
            return False
        if _ENDS_SENTENCE.search(texts[each]):
            return True
    return False

"""The signs around the lines of a list. On nearly all lines they are bullets, and on a few, the mark of a heading."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cranium_cards.tables.texts import is_question, is_wording

_BULLETS = "-+>~=☐□▪◦‣○●■➤→"
_SIGNS = f"{_BULLETS}*<{{}}[]()_;%@!|–—/#,'\" "
_PAIRED = "_(['\""  # on one side only, they are a gap or a part of the text
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_QUOTES = ("'", '"')
_LISTING = ",;"
_MOST_WORDS = 7  # with the signs


class Frame(NamedTuple):
    lead: str
    tail: str

    def is_bullet(self) -> bool:
        is_quoted = self in (("'", "',"), ('"', '",'))  # as in a script
        return is_quoted or ((not self.lead or self.lead in _BULLETS) and self.tail in ("", *_LISTING))

    def inside(self, text: str) -> str:
        bare = text.removeprefix(self.lead).removesuffix(self.tail).strip()
        return bare.removesuffix(self.tail[:-1]) if self.tail and not text.endswith(self.tail) else bare  # the last


NO_FRAME = Frame("", "")


def frame_of(text: str) -> Frame:
    if not is_wording(text):
        return NO_FRAME
    lead, tail = text[: -len(text.lstrip(_SIGNS))].strip(), text[len(text.rstrip(_SIGNS)) :].strip()
    if lead[:1] in _CLOSING and _CLOSING[lead[0]] in text.strip(_SIGNS):  # as in (Don't) Stop (live), or {name} hops
        return NO_FRAME
    if lead and lead[0] in _PAIRED:
        is_quotation = lead == tail and lead in _QUOTES
        return Frame(lead, tail) if tail and not is_quotation else NO_FRAME
    if lead and tail.lstrip(")!") and tail[-1] not in _LISTING:
        return Frame(lead, tail)
    return Frame(lead, tail[-1:] if tail[-1:] in (*_LISTING, ">", "*") else "")


def places_by_frame(texts: Sequence[str]) -> dict[Frame, list[int]]:
    places = defaultdict(list)
    for index, text in enumerate(texts):
        places[frame_of(text)].append(index)
    places.pop(NO_FRAME, None)
    return places


def may_head(places: Sequence[int], texts: Sequence[str]) -> bool:
    """Short lines, from the top on, each with cards below it."""
    are_apart = all(below > place + 1 for place, below in pairwise([*places, len(texts)]))
    are_names = all(len(texts[place].split()) <= _MOST_WORDS and not is_question(texts[place]) for place in places)
    return len(places) > 1 and places[0] < 3 and are_apart and are_names

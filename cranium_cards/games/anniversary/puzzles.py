"""Finds the anagram or the pattern of gaps in a prompt."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from cranium_cards.games.anniversary.cards import ANAGRAM, BLANKS, Activity

_REMARK = re.compile(r"\(.*?\)")
_WORD = re.compile(r"[^\s:：]+")
_WORD_OR_COLON = re.compile(r"[^\s:：]+|[:：]")
_AFTER_A_COLON = re.compile(r"[^:：]*$")
_FARTHEST = 30  # words that a pattern may reach beyond its gaps
_STOPS = " ,.;?!。？！"


class Puzzle(NamedTuple):
    """A prompt in three parts."""

    before: str
    letters: str
    after: str


def puzzle_in(activity: Activity, check: str) -> Puzzle | None:
    """`check` is its type's. A pattern that the answer fills is a puzzle in any type."""
    prompt = activity.prompt
    if check == ANAGRAM:
        span = find_anagram(activity)
    elif "_" in prompt:
        span = find_gaps(activity)
    else:
        return None
    if not span and check and (tail := _AFTER_A_COLON.search(prompt)) and tail.start():
        # It doesn't match its answer, which is only a warning.
        span = tail.span() if tail[0].isupper() or (check == BLANKS and "_" in tail[0]) else None
    if not span or not (check or any(map(str.isalnum, prompt[slice(*span)]))):
        return None
    start, end = span
    return Puzzle(prompt[:start].strip(), prompt[start:end].strip(_STOPS), prompt[end:].lstrip(_STOPS + ":\n"))


def letters_of(text: str) -> str:
    """Puzzles are often written in capitals without accents."""
    decomposed = unicodedata.normalize("NFD", text.casefold())
    return "".join(character for character in decomposed if character.isalnum() or character == "_")


def solution(activity: Activity) -> str:
    return letters_of(_REMARK.sub("", activity.answer))


def find_anagram(activity: Activity) -> tuple[int, int] | None:
    """The letters may stand anywhere in the prompt, in any run of words. Capitals are likeliest to be meant."""
    prompt, wanted = activity.prompt, sorted(solution(activity))
    words = [(word, letters) for word in _WORD.finditer(prompt) if (letters := letters_of(word[0]))]
    spans = []
    for index, (first, _) in enumerate(words):
        run = ""
        for last, letters in words[index:]:
            run += letters
            if len(run) >= len(wanted):
                if sorted(run) == wanted:
                    spans.append((first.start(), last.end()))
                break
    return max(spans, key=lambda span: (prompt[slice(*span)].isupper(), span), default=None)


def find_gaps(activity: Activity) -> tuple[int, int] | None:
    answer = solution(activity)
    for start, end in _patterns(activity.prompt):
        pattern = letters_of(activity.prompt[start:end])
        if len(pattern) == len(answer) and all(slot in ("_", own) for slot, own in zip(pattern, answer, strict=True)):
            return start, end
    return None


def _patterns(prompt: str) -> Iterator[tuple[int, int]]:
    """Every run of words that holds all the gaps and doesn't cut a spelt-out word short."""
    words = list(_WORD_OR_COLON.finditer(prompt))
    gaps = [index for index, word in enumerate(words) if "_" in word[0]]

    def is_lone_letter(index: int) -> bool:
        return 0 <= index < len(words) and len(letters_of(words[index][0])) == 1

    for first in range(gaps[0], max(gaps[0] - _FARTHEST, 0) - 1, -1) if gaps else ():
        for last in range(gaps[-1], min(gaps[-1] + _FARTHEST, len(words))):
            starts_whole = not is_lone_letter(first - 1) or len(words[first][0]) > 1
            ends_whole = not is_lone_letter(last + 1) or len(words[last][0]) > 1
            if starts_whole and ends_whole:
                yield words[first].start(), words[last].end()

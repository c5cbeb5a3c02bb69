"""What comes along when text is copied: a web page's buttons and adverts, a PDF's margins, or a chat's small talk."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cranium_cards.tables.readers.plain_list import Line, filled, paragraphs
from cranium_cards.tables.texts import is_question, mostly
from cranium_cards.tables.words import meaning

_PAGE = re.compile(r"(?i)page \d{1,3}(?: of \d{1,3})?|- \d{1,3} -")
_ASIDE = re.compile(r"(?i)(?:related|read (?:more|next)|see also|(?:photo |image )?credit|image source): .+")
_GAME = r"(?:quiz|trivia|questions?|ideas|words|prompts|dares|riddles|charades|list|set|more)\b"
_GREETING = re.compile(
    rf"""(?: [A-Z][a-z\ ]{{1,15}} [,!] \ )?
        (?i:here(?:['’]s|\ are|\ is)) \b .*? \b{_GAME} .{{0,80}} [:!.] \W*""",
    re.VERBOSE,
)
_FAREWELL = re.compile(
    r"""(?: (?:Would\ you\ like|Do\ you\ want|Want)\ me\ to | (?:Just\ let|Let)\ me\ know\ if | I\ can\ (?:also|make)
          | Enjoy\ (?:your|the)\ (?:quiz|party|game|night) | Have\ (?:fun|a\ blast|a\ great\ (?:party|quiz|game|time))
          | Ready\ for\ (?:round|another|more) | (?:I\ hope|Hope)\ (?:this|these) | Thanks\ for\ playing
          | (?:Would\ you\ like|Want|Need)\ (?:some\ )?more | Good\ luck | Happy\ (?:quizz|draw|guess|play)ing
        ) \b [^!?.]* [!?.] .*""",
    re.VERBOSE,
)
_AFTER_THE_MARK = re.compile(r"(?<=\?) +([^\W\d][\w ]{5,30})$")
_MOST_RULES = 10  # lines
_FEW = 0.2  # of the lines


class Clutter(NamedTuple):
    sure: list[Line]
    doubtful: list[Line]  # these could be cards


def clutter_in(lines: Sequence[str]) -> Clutter:
    every = filled(lines)
    times = Counter(line.text for line in every)
    pages = {line.number for line in every if _PAGE.fullmatch(line.text)}
    pages = pages if len(pages) < _FEW * len(every) else set()
    headers = [line for line in every[1:] if line.text == every[0].text and {line.number - 1, line.number + 1} & pages]
    words = [line for line in every if meaning("clutter", line.text) == "word"]
    buttons = [line for line in every if meaning("clutter", line.text) == "phrase" or line.number in pages]
    sure = [*headers, *buttons, *(line for line in words if times[line.text] > 1), *_small_talk(every)]
    are_terms = mostly(line.text.count(" ") < 2 for line in every) and not any(is_question(line.text) for line in every)
    doubtful = [line for line in words if times[line.text] == 1 and not are_terms]
    asides = [line for line in every if _ASIDE.fullmatch(line.text)]
    is_glossary = mostly(": " in line.text and not is_question(line.text) for line in every)
    doubtful += asides if len(asides) < _FEW * len(every) and not is_glossary else ()
    return Clutter(sorted(sure), sorted([*doubtful, *_rules(lines, len(every))]))


def without_button(line: str) -> str:
    """As in `Which bird cannot fly? Show answer`."""
    tail = _AFTER_THE_MARK.search(line.rstrip())
    return line[: tail.start()] if tail and meaning("clutter", tail[1]) == "phrase" else line


def _rules(lines: Sequence[str], total: int) -> list[Line]:
    """A paragraph under a heading such as `How to play`."""
    blocks = paragraphs(lines)
    for block, below in pairwise([*blocks, []]):
        if meaning("rules", block[0].text):
            rules = block if block[1:] else [*block, *below]
            is_short = 2 * len(rules) < total and len(rules) <= _MOST_RULES
            return rules if is_short and not any(is_question(line.text) for line in rules[1:]) else []
    return []


def _small_talk(every: Sequence[Line]) -> list[Line]:
    """Each is a paragraph of its own. Where all lines are, a card may well start so."""
    below = [*(line.is_set_off for line in every[1:]), True]
    alone = [line for line, is_last in zip(every, below, strict=False) if line.is_set_off and is_last]
    greetings = [line for line in alone if _GREETING.fullmatch(line.text)]
    are_plain = len(alone) == len(every) and not greetings
    ends = [*every[-2:], *(above for above, line in pairwise(every) if line in greetings)]
    farewells = [line for line in dict.fromkeys(ends) if line in alone and _FAREWELL.fullmatch(line.text)]
    return [] if are_plain or len(greetings) > _FEW * len(every) else greetings + farewells

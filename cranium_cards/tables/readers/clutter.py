"""What comes along when text is copied: a web page's buttons and adverts, a PDF's margins, or a chat's small talk."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cranium_cards.tables.readers.mail import end_of_mail, frame_of_mail
from cranium_cards.tables.readers.plain_list import Line, filled, paragraphs
from cranium_cards.tables.texts import is_question, mostly
from cranium_cards.tables.words import meaning

_PAGE = re.compile(r"(?i)page \d{1,3}(?: of \d{1,3})?|- \d{1,3} -")
_ASIDE = re.compile(r"(?i)(?:related|read (?:more|next)|see also|(?:photo |image )?credit|image source): .+")
_GAME = r"(?:quiz|trivia|questions?|ideas|words|prompts|dares|riddles|charades|list|set|more)\b"
_GREETING = re.compile(
    rf"(?:[A-Z][a-z ]{{1,15}}[,!] )?(?i:here(?:['’]s| are| is))\b[^.:!?]{{0,80}}?\b{_GAME}[^.:!?]{{0,80}}[:!.]\W*"
)
_OFFER = re.compile(
    r"(?:[^.!?]{1,40}[.!] )?"
    r"(?:(?:Would you like|Do you want|Want) me to|Would you like more|(?:Just let|Let) me know if)\b.*"
)
_FAREWELL = re.compile(
    r"""(?: I\ can\ (?:also|make) | Enjoy\ (?:your|the) | Have\ (?:fun|a\ blast|a\ great) | Good\ luck
          | Ready\ for\ (?:round|another|more) | (?:I\ hope|Hope)\ (?:this|these) | Thanks\ for\ playing
          | (?:Would\ you\ like|Want|Need)\ (?:some\ )?more | Happy\ \w+ing
        ) \b [^!?.]* [!?.] \W*""",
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
    pages = {line.number: line.text for line in every if _PAGE.fullmatch(line.text)}
    are_pages = len(pages) < _FEW * len(every) and (len(pages) > 1 or " of " in "".join(pages.values()))
    pages = pages if are_pages else {}
    headers = [
        each for each in every[1:] if each.text == every[0].text and {each.number - 1, each.number + 1} & {*pages}
    ]
    buttons = [line for line in every if meaning("clutter", line.text) == "phrase"]
    has_questions = any(is_question(line.text) for line in every)
    are_buttons = has_questions or len({line.text for line in buttons}) < len(buttons)  # or else phrases to learn
    margins = [*headers, *(line for line in every if line.number in pages)]
    sure = [*margins, *(buttons if are_buttons else ()), *_small_talk(every), *frame_of_mail(every)]
    doubtful = [line for line in every if meaning("clutter", line.text) == "word"]
    are_terms = mostly(line.text.count(" ") < 2 for line in every) and not has_questions
    if are_terms and not (doubtful[1:] and all(line.text[0].isupper() for line in doubtful)):
        doubtful = []
    doubtful += () if are_buttons else buttons
    asides = [line for line in every if _ASIDE.fullmatch(line.text)]
    is_glossary = mostly(": " in line.text and not is_question(line.text) for line in every)
    doubtful += asides if len(asides) < _FEW * len(every) and not is_glossary else ()
    return Clutter(sorted(sure), sorted([*doubtful, *_rules(lines, len(every)), *end_of_mail(every)]))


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
    """Each is a paragraph of its own. Without a greeting at the top, "Good luck!" may well be a card."""
    if not every:
        return []
    below = [*(line.is_set_off for line in every[1:]), True]
    alone = {line for line, is_last in zip(every, below, strict=False) if line.is_set_off and is_last}
    is_a_chat = any(line in alone and _GREETING.fullmatch(line.text) for line in every[:2])
    if len(alone) == len(every) and every[0].text.startswith("Here") and not every[0].text.endswith(":"):
        return []  # it stands as the cards do
    later = (line for line in every[2:] if line.text.endswith(":")) if is_a_chat else ()
    greetings = [line for line in (*every[:2], *later) if line in alone and _GREETING.fullmatch(line.text)]
    ends = {*every[-2:], *(above for above, line in pairwise(every) if line in greetings)} & alone
    offers = [line for line in ends if _OFFER.fullmatch(line.text)]
    farewells = [line for line in ends if is_a_chat and _FAREWELL.fullmatch(line.text)]
    return [] if len(greetings) > max(1, _FEW * len(every)) else [*greetings, *offers, *farewells]

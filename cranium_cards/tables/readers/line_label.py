"""The label that a line of a typed quiz starts with, and the field that it names."""

import re

from cranium_cards.tables.answers import is_reference
from cranium_cards.tables.headings import field_named

_MARKS = "\u0900-\u0e7f"  # from Devanagari to Thai, whose vowel signs are no letters to a pattern
WORD = rf"[^\W\d_](?:[^\W\d_{_MARKS}]|[{_MARKS}])*"
LABELLED = re.compile(rf"[-*>✅]? ?([^\W\d_][\w {_MARKS}]{{0,24}}?) ?\d{{0,5}} ?[:：]\s*(.*)")
FEEDBACK = re.compile(r"(?:\.\.\.|~|@) +(?=[^?~]+$)")  # what a program says after the reply
COUNTED_CLUE = re.compile(r"(?i)(?:[-*] )?clue ?\d ?: *(?=\S)")  # these make the question, unlike a hint
_LOOSELY_LABELLED = re.compile(rf"({WORD}(?: {WORD})?)(?: ?[-–=] ?|\. | (?=[A-H]$))(\S.*)")
_WITH_ITS_LETTER = re.compile(r"([^\W\d_]+ [^\W\d_]+) ([A-H])[:.)] +(\S.*)")  # Correct answer B: Emu
_ASIDE = re.compile(r"[*_]*[(\[]([^()\[\]]+)[)\]][*_]*|[*_]([^*_]+)[*_]")
_GLOSSARY = {"term": "prompt", "def": "answer", "definition": "answer"}


def field_of(label: str) -> str:
    return _GLOSSARY.get(label.lower()) or field_named(label)[0]


def labelled_in(text: str) -> re.Match[str] | None:
    """Only an answer's label may do without a colon, as in `Answer - B`."""
    if (aside := _ASIDE.fullmatch(text)) and field_of((aside[1] or aside[2]).partition(":")[0]) == "answer":
        text = aside[1] or aside[2]
    if (lettered := _WITH_ITS_LETTER.fullmatch(text)) and field_named(lettered[1]) == ("answer", ""):
        text = f"{lettered[1]}: {lettered[2]}) {lettered[3]}"
    loose = _LOOSELY_LABELLED.fullmatch(text)
    if loose and field_of(loose[1]) == "answer" and (is_reference(loose[2]) or loose[1].lower() in ("ans", "answer")):
        return loose
    return LABELLED.fullmatch(text)

"""What a typed quiz has left on its cards: labels, and lines that have landed in the wrong part."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from cranium_cards.problems import Place, Problem
from cranium_cards.tables.headings import field_named
from cranium_cards.tables.layout import Made
from cranium_cards.tables.line_patterns import LINE_PATTERN
from cranium_cards.tables.readers.labels import label_of
from cranium_cards.tables.readers.line_label import COUNTED_CLUE, FEEDBACK
from cranium_cards.tables.texts import is_long, is_question, may_ask, mostly, without_number
from cranium_cards.wording import excerpt

_LEAD_IN = re.compile(r"[^:?]{2,30}: (?<!\d : )\S")
_LETTERED = re.compile(r"[A-Ha-h]\) ")
_MARKS = ("?", "？")
_RETYPE = "write `Q:` before each question and `Answer:` before each answer, and delete what is no part of a card"


def leftovers(place: Place, made: Sequence[Made]) -> Iterator[Problem]:
    doubt = partial(_doubt, place)
    made = [each for each in made if not COUNTED_CLUE.match(each.card.get("prompt", "").rpartition("\n")[2])]
    for part in ("prompt", "answer", "choices"):
        labelled = {each.line: text for each in made for text in each.texts(part) if _label_of(text)}
        for label, times in Counter(map(_label_of, labelled.values())).most_common(1):
            if times > max(1, len(made) / 2):
                line = next(line for line, text in labelled.items() if _label_of(text) == label)
                yield doubt(line, f"a label would print on {times} cards, as in {excerpt(labelled[line])}")
    headed = [each for each in made if _LEAD_IN.match(each.card.get("prompt", ""))]
    if len(headed) > max(2, 0.8 * len(made)):
        start = excerpt(headed[0].card["prompt"].partition(": ")[0])
        what = f"most questions start with words such as {start}, which will print"
        yield doubt(headed[0].line, what, "if these are categories, give them a column of their own")
    answers = {line: card["answer"].split("\n") for card, line in made if "\n" in card["answer"]}
    are_prose = mostly(is_long(lines[0]) for lines in answers.values())  # which may well go on
    if len(answers) > max(1, len(made) / 2) and not are_prose:
        yield doubt(min(answers), f"{excerpt(answers[min(answers)][1])} became a part of the answer above it")
    paged = [(line, text) for card, line in made for text in _lone_numbers(card.get("prompt", ""))]
    for line, text in paged if len(paged) < len(made) / 4 else ():
        yield doubt(line, f"{excerpt(text)} became a line of the question, but may be a page's number", "delete it")
    for card, line in made:
        for what in _misplaced(card):
            yield doubt(line, what)
        top, *below = card.get("prompt", "").split("\n")
        sentences = [text for text in below if text.endswith((".", "!")) and not top.endswith(("...", ":"))]
        for text in filter(FEEDBACK.match, sentences if "choices" in card else ()):
            what = f"{excerpt(text)} became a part of the question, but may be what is said after the answer"
            yield doubt(line, what, "if it is, move each such line below the choices")


def giveaways(place: Place, made: Sequence[Made]) -> Iterator[Problem]:
    """In a file of any shape: the answer's line in the question."""
    for card, line in made:
        for text in card.get("prompt", "").split("\n")[1:]:
            if field_named(text.partition(":")[0]) == ("answer", "") and text.endswith(card["answer"]):
                yield _doubt(place, line, f"a question holds its own answer, in {excerpt(text)}", "delete that")


def _doubt(place: Place, line: int, what: str, cure: str = _RETYPE) -> Problem:
    return LINE_PATTERN.at(place._replace(line=line), f"{what}; {cure}; or if it is meant, --markup keep")


def _misplaced(card: dict[str, Any]) -> Iterator[str]:
    top, *below = card.get("prompt", "").split("\n")
    is_title = top.count(" ") < 4 and not (may_ask(top) or top.endswith((":", ",", ".")))
    if below and (is_title or any(map(label_of, (top, *below[:-1]))) or without_number(below[-1]) != below[-1]):
        yield f"{excerpt(top)} became a part of the question below it"
    if below[1:] and "choices" not in card and is_question(top):
        yield f"{excerpt(below[0])} became a part of the question, but may be a choice"
    if "\t" in card["answer"]:
        yield f"{excerpt(card['answer'])} became one answer, but has several parts"
    for text in (*card.get("tags", ()), *card.get("notes", "").split("\n")):
        if text.endswith(_MARKS):
            yield f"{excerpt(text)} became a tag or a note, but looks like a question"
    asking = [text for text in card.get("choices", ()) if text.endswith(_MARKS)]
    if len(asking) == 1 and not (may_ask(top) or is_long(top)):
        yield f"{excerpt(asking[0])} became a choice, but looks like the question"


def _lone_numbers(prompt: str) -> list[str]:
    return [text for text in prompt.split("\n")[1:] if text.isdecimal() and len(text) < 3]


def _label_of(text: str) -> str:
    return "*" if text.startswith("* ") else "letter" if _LETTERED.match(text) else label_of(text)

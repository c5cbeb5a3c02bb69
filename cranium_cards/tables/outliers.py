"""A card that is unlike all the others: a title, a remark, or a row whose cells have slipped."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from cranium_cards.problems import Problem
from cranium_cards.tables.headings import field_named
from cranium_cards.tables.layout import Layout, Made
from cranium_cards.tables.line_patterns import LINE_PATTERN
from cranium_cards.tables.request import Request
from cranium_cards.tables.texts import SAMPLE_ROWS, is_long, is_question, mostly
from cranium_cards.wording import excerpt

_FEWEST_OTHERS = 4
_NEARLY_ALL = 0.75
_RULE = re.compile(r"([-=*#~_/.])\1+")
_SETTING = re.compile(r"\w+=\S")
_QUESTION_AND_MORE = re.compile(r"\w\?\s+\w")
# Each weighs as much as it is rare among cards of one list. Two mark a stranger.
_TRAITS: dict[Callable[[str], bool], int] = {
    lambda text: text.endswith((".", "?", "!", ")")): 1,
    lambda text: text[:1].islower(): 1,
    lambda text: ": " in text: 1,
    lambda text: " " in text: 1,
    lambda text: text.isupper(): 1,
    lambda text: bool(_SETTING.match(text)): 2,
    lambda text: text.lower() in ("end", "eof") and text.isupper(): 2,
}


def outliers(layout: Layout, made: Sequence[Made], request: Request) -> Iterator[Problem]:
    found = _slipped(made)
    if layout.is_typed and request.has_headings is None and len(made) > _FEWEST_OTHERS:
        found = chain(found, _at_the_ends(made), _run_together(made))
    for each, text, what in found:
        cure = "mend that row, or delete it; or if it is meant, --markup keep"
        yield LINE_PATTERN.at(layout.place._replace(line=each.line), f"{excerpt(text)} {what}; {cure}")


def _slipped(made: Sequence[Made]) -> Iterator[tuple[Made, str, str]]:
    sample = [each.card for each in made[:SAMPLE_ROWS]]
    are_sentences = len(made) > _FEWEST_OTHERS and mostly((is_long(c.get("prompt", "")) for c in sample), _NEARLY_ALL)
    are_names = not mostly((is_question(tag) for card in sample for tag in card.get("tags", ())), 1 - _NEARLY_ALL)
    for each in made:
        front, answer = each.card.get("prompt") or each.card.get("text", ""), each.card.get("answer", "")
        if _RULE.fullmatch(front) and (not answer or _RULE.fullmatch(answer)):
            yield each, front, "became a card, but has no words"
        elif are_sentences and front.isdecimal():
            yield each, front, "became a question, though the others are sentences"
        elif are_names and (tags := [tag for tag in each.card.get("tags", ()) if is_long(tag) and is_question(tag)]):
            yield each, tags[0], "became a tag, but looks like a question"
    first = made[0].card
    if [field_named(first.get(part, ""))[0] for part in ("prompt", "answer")] == ["prompt", "answer"]:
        yield made[0], first["prompt"], "became a card, but looks like a heading"


def _at_the_ends(made: Sequence[Made]) -> Iterator[tuple[Made, str, str]]:
    for end, others, what in ((made[0], made[1:], "title"), (made[-1], made[:-1], "remark")):
        for part in end.card.keys() & {"text", "prompt"}:
            text, rest = end.card[part], [each.card.get(part, "") for each in others[:SAMPLE_ROWS]]
            own = (weight for has, weight in _TRAITS.items() if all(has(other) != has(text) for other in rest))
            if sum(own) > 1:
                yield end, text, f"is written unlike all the other cards, and may be a {what}"


def _run_together(made: Sequence[Made]) -> Iterator[tuple[Made, str, str]]:
    answers = [each.card.get("answer", "") for each in made]
    asking = [index for index, text in enumerate(answers) if _QUESTION_AND_MORE.search(text)]
    if len(asking) == 1 and not mostly(map(is_long, answers)):
        yield made[asking[0]], answers[asking[0]], "became an answer, but may hold a part of the question"

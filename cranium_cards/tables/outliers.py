"""A card that is unlike all the others: a title, a remark, a placeholder, or a row whose cells have slipped."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from cranium_cards.problems import Problem
from cranium_cards.tables.headings import field_named
from cranium_cards.tables.layout import Layout, Made
from cranium_cards.tables.line_patterns import LINE_PATTERN
from cranium_cards.tables.mangling import mangled_in
from cranium_cards.tables.request import Request
from cranium_cards.tables.texts import SAMPLE_ROWS, is_long, is_question, may_ask, mostly
from cranium_cards.tables.words import meaning
from cranium_cards.wording import excerpt

_FEWEST_OTHERS = 4
_NEARLY_ALL = 0.75
_NO_CARD = re.compile(r"(?i)([-=*#~_/.])\1+|page \d+(?: of \d+)?|\d+ (?:points?|pts?)|e\.g\. .*")
_DITTO = re.compile(r'["“”〃]|(?i:ditto|same as above)')
_PLACEHOLDER = re.compile(
    rf"{_DITTO.pattern}|[–—-]|\?+|#{{4,}}|TODO"
    r"|(?i:n/a|tb[acd]|(?:type|enter) (?:the|your) \w+ here)"
)
# In any language: #REF!, #¡VALOR!, #ЗНАЧ!, #N/D. Google Sheets shows the last while a formula is at work.
_FORMULA_ERROR = re.compile(
    r"#[¡¿]?[^\W\d][\w/.]+[!?]|#\w/\w|#(?:NV|YOK|HIÁNYZIK|NENÍ_K_DISPOZICI)|(?:Err|Fehler) ?:5\d\d|Loading(?:\.\.\.|…)"
)
_POINTS = re.compile(r"(?i)\(\d+ (?:points?|pts?|marks?)\)$")
_STRAY_SIGN = re.compile(r"[.,;:)] \w")
_REMARK = re.compile(r"(?:(?<= )|(?=.\D))\((\w+)\)$")  # not sqrt(2)
_THOUSANDS = re.compile(r"0\d\d")
_SETTING = re.compile(r"\w+=\S")
_MORE_THAN_AN_ANSWER = re.compile(r"\w\?\s+\w|^- |\b[a-z]{3,}\. \w+(?: \w+){0,2}$|\n\(")
_TWO_QUESTIONS = re.compile(r"\w\? +[^?\n]{1,40}?[.:;|/] [^?\n]{5,200}\?$")
_ENDS_QUESTION = re.compile(r"^[a-zà-ÿ].*\w ?\?(?:$|[,;])")
_SENTENCE_END = re.compile(r"[.?!]\W{0,3}$|[.?!] \([^()]*\)$")
# Two that no other card has, or that all others have, mark a stranger.
_TRAITS: dict[Callable[[str], object], int] = {
    _SENTENCE_END.search: 1,
    lambda text: unicodedata.category(text[:1] or " ") == "So": 1,  # an emoji
    lambda text: text[:1].islower(): 1,
    lambda text: ": " in text: 1,
    lambda text: sum(map(str.islower, text.split()[1:])) > 2: 1,
    lambda text: text.isupper() and "." not in text: 1,
    _SETTING.match: 2,
    lambda text: text.startswith(("...", "…")): 2,
    lambda text: text in ("END", "EOF"): 2,
}


class _Outlier(NamedTuple):
    line: int
    text: str
    what: str


def outliers(layout: Layout, made: Sequence[Made], request: Request) -> Iterator[Problem]:
    found = chain(_no_cards(made), _slipped(made), _heads_of_rounds(layout, made))
    if layout.is_typed and request.has_headings is None and len(made) > _FEWEST_OTHERS:
        found = chain(found, _at_the_ends(made), _badly_cut(made))
    if layout.is_typed and request.has_headings is None and "choices" not in made[0].card:
        found = chain(found, _alone_above_questions(layout, made))
    cure = f"mend that row, or delete it; or if it is meant, give --ignore {LINE_PATTERN.id}"
    told = set()
    for line, text, what in found:
        if (line, text) not in told:
            told.add((line, text))
            yield LINE_PATTERN.at(layout.place._replace(line=line), f"{excerpt(text)} {what}; {cure}")


def _front(made: Made) -> str:
    return str(made.card.get("prompt") or made.card.get("text", ""))


def _no_cards(made: Sequence[Made]) -> Iterator[_Outlier]:
    for each in made:
        front, answer = _front(each), "" if "choices" in each.card else each.card.get("answer", "")
        offered = (*each.texts("answer"), *each.texts("choices"))
        if error := next(filter(_is_error, (front, *offered)), ""):
            yield _Outlier(each.line, error, "will print, but looks like the error of a formula")
        elif mangled := mangled_in(front, offered):
            yield _Outlier(each.line, mangled, "may be what a spreadsheet made of a fraction, a score or a long number")
        elif _NO_CARD.fullmatch(front) or _PLACEHOLDER.fullmatch(front):
            yield _Outlier(each.line, front, "became a card, but looks like none")
        elif _PLACEHOLDER.fullmatch(answer):
            yield _Outlier(each.line, answer, "became an answer, but looks like a placeholder")
        elif ditto := next(filter(_DITTO.fullmatch, each.texts("tags")), ""):
            yield _Outlier(each.line, ditto, "became a tag, but may stand for the one above")
        elif points := _POINTS.search(front[-20:]) or _POINTS.search(answer[-20:]):
            yield _Outlier(each.line, points[0], "will print, though the games have their own scoring")
        elif _STRAY_SIGN.match(front):
            yield _Outlier(each.line, front, "starts with a stray sign")
        elif (level := _REMARK.search(each.card.get("answer", "")[-20:])) and meaning("difficulty", level[1]):
            yield _Outlier(each.line, level[0], "will print with the answer, but looks like a level")
        elif len(front + answer) < 30 and {field_named(front)[0], field_named(answer)[0]} == {"prompt", "answer"}:
            is_swapped = field_named(front)[0] == "answer"
            what = "rows whose columns are the other way round" if is_swapped else "the columns below it"
            yield _Outlier(each.line, front, f"became a card, but may head {what}")


def _is_error(text: str) -> bool:
    """A hashtag is not in capitals."""
    return bool(_FORMULA_ERROR.fullmatch(text)) and (text[0] != "#" or text.isupper())


def _heads_of_rounds(layout: Layout, made: Sequence[Made]) -> Iterator[_Outlier]:
    """Such as Anagram and Solution, straight below a round's name."""
    firsts = {row.line for above, row in pairwise(layout.rows) if row.groups != above.groups}
    for each in (each for each in made if each.line in firsts):
        if _is_a_name(each.card.get("prompt", "")) and field_named(each.card.get("answer", ""))[0] == "answer":
            yield _Outlier(each.line, _front(each), "became a question, but may head the columns of its round")


def _slipped(made: Sequence[Made]) -> Iterator[_Outlier]:
    prompts = [each.card.get("prompt", "") for each in made[:SAMPLE_ROWS]]
    are_asked = len(made) > _FEWEST_OTHERS and mostly((is_long(text) or may_ask(text) for text in prompts), _NEARLY_ALL)
    are_marked = len(made) > _FEWEST_OTHERS and mostly(map(is_question, prompts), _NEARLY_ALL)
    are_names = not mostly((is_question(tag) for each in made[:SAMPLE_ROWS] for tag in each.texts("tags")), 0.25)
    for each in made:
        prompt = each.card.get("prompt", "")
        is_open = not each.card.keys() & {"choices", "picture"}
        if is_open and (_names_a_part(prompt) or (are_asked and _is_a_name(prompt))):
            yield _Outlier(each.line, prompt, "became a question, but may be a heading or a note")
        elif each.card.get("answer", "").isdecimal() and (tags := [*filter(_THOUSANDS.fullmatch, each.texts("tags"))]):
            yield _Outlier(each.line, tags[0], "became a tag, but may be the end of the answer, cut off at a comma")
        elif (
            are_marked
            and "?" not in prompt
            and (ends := [text for text in each.texts("choices") if _ENDS_QUESTION.search(text)])
        ):
            yield _Outlier(each.line, ends[0], "became a choice, but may hold the end of the question")
        elif are_names and (tags := [tag for tag in each.texts("tags") if is_long(tag) and is_question(tag)]):
            yield _Outlier(each.line, tags[0], "became a tag, but looks like a question")


def _names_a_part(text: str) -> bool:
    """As "Round 3" and "Total questions:" do."""
    first, *rest = text.split(maxsplit=3) or [""]
    is_round = meaning("sections", first) and rest[:1] and rest[0][0].isdecimal()
    is_named = is_round and not is_question(text)
    return not is_long(text) and bool(is_named or first == "BREAK" or (meaning("totals", first) and text[-1] == ":"))


def _is_a_name(text: str) -> bool:
    return text.count(" ") < 2 and text.replace(" ", "").isalnum() and text.isascii()


def _at_the_ends(made: Sequence[Made]) -> Iterator[_Outlier]:
    """A title may have a second line, which would hide that it is alone."""
    for inwards, what in ((made, "title"), (made[::-1], "remark")):
        texts = list(map(_front, inwards[:SAMPLE_ROWS]))
        size = next((size for size in (1, 2) if _differ(texts[:size], texts[size:])), 0)
        for each in inwards[:size]:
            yield _Outlier(each.line, _front(each), f"is written unlike all the other cards, and may be a {what}")


def _alone_above_questions(layout: Layout, made: Sequence[Made]) -> Iterator[_Outlier]:
    """Unknown headings, or what to do with the questions."""
    first, *rest = map(_front, made[:SAMPLE_ROWS])
    if rest[1:] and all(text.endswith(("?", "？")) for text in rest) and not is_question(first):
        is_sentence = first.endswith((".", "!", "。"))
        is_row = not (layout.headings or layout.table.is_made_out) and "answer" in made[0].card
        is_title = "text" in made[0].card and rest[_FEWEST_OTHERS:] and not may_ask(first)
        may_head = not is_sentence and (is_row or is_title)
        is_remark = is_sentence and "text" in made[0].card and len(first) > 1.5 * max(map(len, rest))
        if may_head or (is_remark and rest[_FEWEST_OTHERS:]):
            yield _Outlier(made[0].line, first, "is the only card that asks nothing, and may be a heading or a remark")


def _differ(few: Sequence[str], rest: Sequence[str]) -> bool:
    def ways(has: Callable[[str], object], texts: Sequence[str]) -> set[bool]:
        return {bool(has(text)) for text in texts}

    own = (weight for has, weight in _TRAITS.items() if not ways(has, few) & ways(has, rest))
    return len(rest) >= _FEWEST_OTHERS * len(few) and sum(own) > 1


def _badly_cut(made: Sequence[Made]) -> Iterator[_Outlier]:
    are_short = not mostly(is_long(text) for each in made[:SAMPLE_ROWS] for text in each.texts("answer"))
    for each in made:
        answer = "" if "choices" in each.card else each.card.get("answer", "")
        if are_short and _MORE_THAN_AN_ANSWER.search(answer):
            yield _Outlier(each.line, answer, "became an answer, but may hold a remark or a part of the question")
        elif _TWO_QUESTIONS.search(front := _front(each)) and answer:
            yield _Outlier(each.line, front, "became one question, but may be two with an answer between them")
        elif front.count("(") > front.count(")") + front.count(":("):
            yield _Outlier(each.line, front, "has a bracket that is not closed, and may have been cut short")

"""Learns the labels that a typed quiz gives its questions and answers, in any language, and writes ours instead."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from cranium_cards.tables.headings import field_named
from cranium_cards.tables.readers.plain_list import filled
from cranium_cards.tables.texts import is_question, may_ask, mostly
from cranium_cards.tables.words import meaning

_LABEL = re.compile(
    r"""\s*+(?!ca?\.\ \d{3})  # circa
          (?: \[(?![xX]\])(?P<framed>[^\W\d_]+)\]\s+
             | <(?P<tag>[^\W\d_]+)>\s*(?=[^<]*$)
             | (?P<word>[^\W\d_]+(?:\ [^\W\d_]+)?)\ ?\d{0,5}(?:/\d{1,5})?(?:\ ?[:：]\s*|[.)]\s+|\ [-–]\s+)
             | (?P<sign>[-=]>|[?!>=→⇒]|\#(?=\d))\d{0,5}[.):]?(?:\s+|(?<=\?)(?=\w))
             | (?P<phrase>(?i:(?:the\ )?(?:correct\ )?answer\ is)):?\s+ )(?=\S)""",
    re.VERBOSE,
)
_FRAMED = re.compile(r"^\s*[(\[]([^\W\d_]+(?: [^\W\d_]+)?)[)\]] ?[:：]\s*")
_ALONE = re.compile(r"\s*([^\W\d_]+) ?(\d{0,5})(?: of \d+)?[.:)]?\s*")
_CHOICE_LETTERS = frozenset("abcdefgh")
_SAMPLE_LINES = 400
_MOST, _NEARLY_ALL = 0.6, 0.75


def label_of(line: str) -> str:
    match = _LABEL.match(line)
    return match[match.lastgroup or 0].lower() if match else ""


def relabelled(lines: Sequence[str]) -> Sequence[str]:
    """Line for line, so that they keep their numbers."""
    lines = _joined_to_their_labels(_without_frames(lines))
    texts: defaultdict[str, list[str]] = defaultdict(list)
    for line in lines[:_SAMPLE_LINES]:
        texts[label_of(line)].append(_LABEL.sub("", line, count=1) if label_of(line) else line)
    asked = sum(is_question(text) for each in texts.values() for text in each)
    texts.pop("", None)
    asking = [label for label, each in texts.items() if each[1:] and mostly(map(may_ask, each), 0.4)]
    asking = [label for label in asking if len(texts[label]) > _NEARLY_ALL * asked and _only_marks(label, lines)]
    ours = dict.fromkeys(asking[:1], "Q")
    questions = len(texts[asking[0]]) if asking else asked
    others = [label for label, each in texts.items() if label not in ours and len(each) > max(1, _MOST * questions)]
    answering = [label for label in others if _may_answer(label, others) and (*ours, label) != ("t", "d")]  # no dare
    has_answers = any(field_named(label)[0] == "answer" for label in others) or ("a" in others and "b" not in others)
    if questions > 1 and len(answering) == 1 and not has_answers:
        ours[answering[0]] = "Answer"
    tagged = {match["tag"].lower() for line in lines[:_SAMPLE_LINES] if (match := _LABEL.match(line)) and match["tag"]}
    if tagged.intersection(asking):  # or else `<correct>` marks a choice
        ours |= {label: "Answer" for label in others if label in tagged and field_named(label)[0] == "answer"}
    if not ours:
        return lines
    return [
        _LABEL.sub(f"{ours[label]}: ", line, count=1) if (label := label_of(line)) in ours else line for line in lines
    ]


def without_counters(lines: Sequence[str]) -> Sequence[str]:
    """Such as `Fiszka 2`, straight above each labelled question. It would end up in the answer before it."""
    if not any(match and match[2] == "1" for match in map(_ALONE.fullmatch, lines[:_SAMPLE_LINES])):
        return lines
    every = filled(lines)
    above = [line for line, below in pairwise(every) if field_named(below.text.partition(":")[0])[0] == "prompt"]
    counters = [match.groups() if (match := _ALONE.fullmatch(line.text)) else ("", "") for line in above]
    if len(counters) < 2 or counters != [(counters[0][0], str(number)) for number in range(1, len(above) + 1)]:
        return lines
    if meaning("sections", counters[0][0]):
        return lines
    places = {line.number for line in above}
    return ["" if number in places else line for number, line in enumerate(lines, 1)]


def _without_frames(lines: Sequence[str]) -> Sequence[str]:
    """For `(Answer): Emu` and `[Q]: Which?`."""

    def plain(label: re.Match[str]) -> str:
        return f"{label[1]}: " if field_named(label[1])[0] else label[0]

    are_framed = sum(bool(_FRAMED.match(line)) for line in lines[:_SAMPLE_LINES]) > 1
    return [_FRAMED.sub(plain, line) for line in lines] if are_framed else lines


def _only_marks(label: str, lines: Sequence[str]) -> bool:
    """An unknown word with no number may be a part of the question, as `Translate:` is."""
    if field := field_named(label)[0]:
        return field == "prompt"
    first = next(match[0] for line in lines if label_of(line) == label and (match := _LABEL.match(line)))
    return len(label) == 1 or not label[0].isalpha() or any(map(str.isdecimal, first))


def _may_answer(label: str, others: Sequence[str]) -> bool:
    """A sign or a letter that is no choice's. An unknown word may be anything, such as `Dare` after `Truth`."""
    if label in _CHOICE_LETTERS:
        return not (_CHOICE_LETTERS - {label}).intersection(others)
    return len(label) == 1 or not label[0].isalpha() or label.endswith("answer is")


def _joined_to_their_labels(lines: Sequence[str]) -> Sequence[str]:
    """Where `Question 3` or `answer` has a line of its own."""
    below: defaultdict[str, list[str]] = defaultdict(list)
    for line, after in pairwise(lines[:_SAMPLE_LINES]):
        if (match := _ALONE.fullmatch(line)) and (match[2] or field_named(match[1])[0] in ("prompt", "answer")):
            below[match[1].lower()].append(after)
    asked = sum(map(is_question, lines[:_SAMPLE_LINES]))
    first = next(filter(is_question, lines[:_SAMPLE_LINES]), "")
    ours = {}
    for word, texts in below.items():
        if len(word) > 1 and len(texts) > max(1, _MOST * asked) and all(map(str.strip, texts)):
            if first in texts and mostly(map(may_ask, texts), 0.4) and not any(map(label_of, texts[:2])):
                ours[word] = "Q"
            elif field_named(word)[0] == "answer" and asked:
                ours[word] = "Answer"
    joined = list(lines)
    for index, line in enumerate(lines[:-1] if ours else ()):
        if (match := _ALONE.fullmatch(line)) and (label := ours.get(match[1].lower())) and joined[index] == line:
            joined[index : index + 2] = "", f"{label}: {lines[index + 1].strip()}"
    return joined

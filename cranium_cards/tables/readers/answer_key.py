"""A list of answers that follows a quiz, or each of its rounds."""

import re
from collections.abc import Sequence
from itertools import chain

from cranium_cards.tables.headings import field_named
from cranium_cards.tables.readers.outline import without_bullet, without_rules
from cranium_cards.tables.readers.plain_list import Line, filled, paragraphs
from cranium_cards.tables.readers.written import Written
from cranium_cards.tables.texts import is_question, may_ask, mostly
from cranium_cards.tables.words import meaning

_ENTRY = re.compile(r"(?i)(?:[-*] )?(?:q|a|question |answer )?(\d{1,5})(?:[.):]\s+| ?[-–=] ?|[.):]? ?(?=[a-h]$))(.+)")
_NUMBER = re.compile(r"(\d{1,5})[.)]\s")
_MAY_BE_NUMBERED = re.compile(r"(?i)\W{0,3}(?:[qa]|question |answer )?(\d{1,3})(?!\d)\W*\w")
_LETTER = re.compile(r"(?i)(?:(\d{1,5})[.):=–-]? ?[-–]? ?)?([a-h])(?:[,;.|\s]+|$)")
_TABLE_ROW = re.compile(r"\| *(\d{1,5})\.? *\|([^|]+)\|")
_NAMED = re.compile(r"([^\W\d][\w -]{1,24}?)(?::| [-–]) +(.+)")
_AFTER_ALL_OTHERS = {"bonus": 99998, "tie-break": 99999}
_MOST_WORDS = 6
_FEWEST = 3
_SEARCHED_LINES = 5000


def heads_answers(text: str) -> bool:
    """As `Answer key` and `## Round 1 - Answers` do."""
    name = text.strip("#:*=- ").strip()
    if not name or name.count(" ") >= _MOST_WORDS or is_question(name):
        return False
    if text[0] == "#" and "answers" in name.lower():
        return True
    is_last_word = meaning("plurals", name.split()[-1]) and without_bullet(text) == text and ":" not in name
    return (
        bool(is_last_word)
        or name.lower() in ("key", "solutions")
        or (len(name) < 20 and field_named(name)[0] == "answer")
    )


def has_key(lines: Sequence[str]) -> bool:
    return any(line.strip() and heads_answers(line.strip()) for line in lines[:_SEARCHED_LINES])


def _searched(lines: Sequence[str]) -> list[Line]:
    return filled(without_rules(lines[:_SEARCHED_LINES]))


def _around_key(lines: Sequence[str]) -> tuple[list[Line], list[Line]]:
    """The lines above and below its heading. None of either, unless there is just one."""
    every = _searched(lines) if len(lines) <= _SEARCHED_LINES else []
    heads = [index for index, line in enumerate(every) if heads_answers(line.text)]
    return (every[: heads[0]], every[heads[0] + 1 :]) if len(heads) == 1 else ([], [])


def key_below_questions(lines: Sequence[str]) -> Line | None:
    """Its heading."""
    every = _searched(lines)
    at = next((index for index, line in enumerate(every[:-1]) if index and heads_answers(line.text)), 0)
    return every[at] if at and mostly(may_ask(line.text) for line in every[:at]) else None


def with_numbers(lines: Sequence[str]) -> Sequence[str]:
    """For bare questions above just as many answers."""
    questions, answers = _around_key(lines)
    if not answers or any(_ENTRY.fullmatch(line.text) for line in _searched(lines)[:3]):
        return lines
    if questions and not may_ask(questions[0].text):  # a title
        del questions[0]
    if len(questions) != len(answers) or not all(may_ask(line.text) for line in questions):
        return lines
    is_counted = _numbers(answers) == _count_of(answers)
    return _counted(lines, *map(_without_bullets, (questions,) if is_counted else (questions, answers)))


def renumbered(lines: Sequence[str]) -> tuple[Sequence[str], bool]:
    """For as many answers as questions, if one list counts from 1 and the other's numbers repeat or are missing.

    Also tells whether that is a guess, which it isn't if all its numbers are 1, as in Markdown.
    """
    above, answers = _around_key(lines)
    if any(map(_gives_answer, above)):
        return lines, False
    questions = [line for line in above if _NUMBER.match(line.text)]
    if not _FEWEST <= len(questions) == len(answers) or not mostly(may_ask(line.text) for line in questions):
        return lines, False
    unsound = [numbers for numbers in map(_numbers, (questions, answers)) if numbers != _count_of(answers)]
    if len(unsound) != 1 or len(set(unsound[0])) == len(answers):
        return lines, False
    leads = [lead[1] for line in answers if (lead := _MAY_BE_NUMBERED.match(line.text))]
    if not all(unsound[0]) and ("1" in leads or len(leads) > len(answers) / 2):
        return lines, False
    bare = ([line._replace(text=without_bullet(line.text)) for line in part] for part in (questions, answers))
    return _counted(lines, *bare), set(unsound[0]) != {"1"}


def _gives_answer(line: Line) -> bool:
    return field_named(line.text.partition(":")[0]) == ("answer", "")


def _numbers(part: Sequence[Line]) -> list[str]:
    return [number[1] if (number := _NUMBER.match(line.text)) else "" for line in part]


def _count_of(part: Sequence[Line]) -> list[str]:
    return [str(number) for number in range(1, len(part) + 1)]


def _without_bullets(part: Sequence[Line]) -> Sequence[Line]:
    """Markdown numbers them itself, so each may be `1.`."""
    are_bulleted = any(all(line.text.startswith(bullet) for line in part) for bullet in ("- ", "* ", "+ ", "1. "))
    return [line._replace(text=without_bullet(line.text)) for line in part] if are_bulleted else part


def _counted(lines: Sequence[str], *parts: Sequence[Line]) -> list[str]:
    numbered = {line.number: f"{at}. {line.text}" for part in parts for at, line in enumerate(part, 1)}
    return [numbered.get(at, line) for at, line in enumerate(lines, 1)]


def with_numbered_extras(lines: Sequence[str]) -> Sequence[str]:
    """A tie-break has its name for a number, among the questions and in the key."""
    extras = [
        (at, extra)
        for at, line in enumerate(lines[:_SEARCHED_LINES])
        if (extra := _NAMED.fullmatch(line.strip())) and meaning("extras", extra[1])
    ]
    if not extras or not has_key(lines):
        return lines
    numbered = list(lines)
    for at, extra in extras if 2 * sum(may_ask(extra[2]) for _, extra in extras) == len(extras) else ():
        numbered[at] = f"{_AFTER_ALL_OTHERS[meaning('extras', extra[1])]}. {extra[2]}"
    return numbered


def with_heading(lines: Sequence[str]) -> Sequence[str]:
    """For numbered questions, a gap or a title, and then the same numbers again with no question among them."""
    blocks = paragraphs(lines) if len(lines) <= _SEARCHED_LINES and not has_key(lines) else []
    last = blocks[-1][_tells_of_answers(blocks[-1][0].text) :] if blocks[1:] else []
    answers = [_ENTRY.fullmatch(line.text) for line in last]
    asked = [entry for block in blocks[:-1] for line in block if (entry := _ENTRY.fullmatch(line.text))]
    if len(answers) < _FEWEST or [each and each[1] for each in answers] != [each[1] for each in asked]:
        return lines
    if not all(is_question(each[2]) for each in asked) or not all(each and _is_short_answer(each) for each in answers):
        return lines
    entries = ((line, _ENTRY.fullmatch(line.strip())) for line in lines)
    plain = [f"{entry[1]}. {entry[2]}" if entry else line for line, entry in entries]
    plain[last[0].number - 2] = "Answers"
    return plain


def is_announced(lines: Sequence[str]) -> bool:
    """Of such a list: it has a title, or starts with `A1`."""
    first = paragraphs(lines)[-1][0].text
    return _tells_of_answers(first) or first.startswith("A")


def _tells_of_answers(title: str) -> bool:
    words = re.findall(r"[^\W\d]{3,}", title[:100].lower())
    is_named = any(word in ("key", "solutions") or field_named(word)[0] == "answer" for word in words)
    return is_named and not _ENTRY.fullmatch(title)


def _is_short_answer(entry: re.Match[str]) -> bool:
    return not is_question(entry[2]) and (entry[0][0] == "A" or entry[2].count(" ") < 3)


def _asks(question: Written) -> bool:
    return bool(question.choices) or any(map(may_ask, question.prompt))


class AnswerKey:
    """Hands its entries out in order, as numbers may start again in each round."""

    def __init__(self, questions: Sequence[Written]) -> None:
        rounds: list[list[Written]] = []
        for question in (each for each in questions if each.number and not each.answer):
            if not rounds or int(question.number) <= int(rounds[-1][-1].number):
                rounds.append([])
            rounds[-1].append(question)
        self.rounds = [each for each in rounds if any(map(_asks, each))] or rounds  # without a table of contents
        self.questions = list(chain.from_iterable(self.rounds))
        self.next = 0

    def is_open(self) -> bool:
        return self.next < len(self.questions)

    def may_be_out_of_step(self) -> bool:
        answered = [bool(question.answer) for question in self.questions]
        return len(self.rounds) > 1 and any(answered) and not all(answered)

    def take(self, text: str) -> bool:
        """False if the line has no answer for a question that waits."""
        if row := _TABLE_ROW.fullmatch(text):
            return self._give(row[1], row[2].strip())
        letters = _LETTER.findall(text) if not _LETTER.sub("", text) else []
        if letters and all(number for number, _ in letters):
            return all(self._give(number, letter) for number, letter in letters)
        if len(letters) == len(self.questions) - self.next > 1:
            pairs = zip(self.questions[self.next :], letters, strict=True)
            return all(self._give(question.number, letter) for question, (_, letter) in pairs)
        entry = _ENTRY.fullmatch(text)
        return bool(entry and self._give(entry[1], entry[2]))

    def _give(self, number: str, answer: str) -> bool:
        places = (place % len(self.questions) for place in range(self.next, self.next + len(self.questions)))
        for place in places:
            question = self.questions[place]
            if int(question.number) == int(number) and not question.answer:
                asked = " ".join(question.prompt)
                if is_question(asked) and answer.startswith(asked):  # it is put again before its answer
                    answer = answer.removeprefix(asked).lstrip(" -–—:=").removeprefix("Answer: ")
                if not answer or is_question(answer):
                    return False
                question.answer, self.next = [answer], place + 1
                return True
        return False

"""One question of a typed quiz, as its lines are gathered."""

import re
from dataclasses import dataclass, field

from cranium_cards.tables.answers import is_reference, marked, meant, without_cross, without_mark
from cranium_cards.tables.cells import Listed, choice_separator
from cranium_cards.tables.readers.outline import without_bullet, without_bullets
from cranium_cards.tables.request import FROM_1, LETTER, TEXT
from cranium_cards.tables.table import Row
from cranium_cards.tables.texts import is_question, may_ask
from cranium_cards.tables.words import meaning

AHEAD = ("category", "difficulty", "type")  # these may stand above their question
OTHER_FIELDS = (*AHEAD, "notes", "explanation")
CHOICE = re.compile(
    r"(?i)(?:- )?([*✓✔✅+=→]?|[-=]>|<\w{1,10}>|[(\[]x[)\]]) ?(?:option |choice )?"
    r"[(\[]?([a-h])(?:(?:\.\)|\)\. | ?\)|[\].:–-])\s*| +(?:[–-] )?)(\S.*)"
)
_LATER_LETTER = re.compile(r"\s\(?[Bb][.)] ")
_BRACKETED = re.compile(r"\[([^\[\]]+)\]")
_KEY_IN_BRACKETS = re.compile(r"\s*[(（\[] ?([A-Ha-h]) ?[)）\]]$")
_NO_ANSWER = "no answer follows it; add a line that starts with `Answer:`, or delete it"
_MAY_GO_ON = (
    "it may go on with the answer above it; if so, put both on one line; "
    "or if it is a question, add a line that starts with `Answer:`"
)


@dataclass
class Written:
    line: int
    prompt: list[str] = field(default_factory=list)
    bold: list[str] = field(default_factory=list)  # those of the prompt's lines that are wholly so
    choices: list[str] = field(default_factory=list)
    answer: list[str] = field(default_factory=list)
    wrong: list[str] = field(default_factory=list)
    others: dict[str, str] = field(default_factory=dict)
    offered: str = ""  # all the choices on one line
    is_labelled: bool = False
    number: str = ""
    has_numbered_choices: bool = False
    follows_answer: bool = False  # on the very next line

    def is_begun(self) -> bool:
        """It is no title."""
        return bool(self.is_labelled or self.number or self.choices or self.offered or self.answer) or any(
            map(may_ask, self.prompt)
        )

    def is_open(self) -> bool:
        """Its question may still go on."""
        return bool(self.line) and not (self.choices or self.offered or self.answer)

    def is_offered_in(self, text: str) -> bool:
        """A line of choices below the answer, which is one of them. With commas, it may be a sentence about it."""
        is_open = len(self.answer) == 1 and not (self.choices or self.offered or is_question(text))
        sign = choice_separator([text]) if is_open else None
        parts = sign.split(text) if sign and not sign.search(", ") else []
        return len(parts) > 2 and self.answer[0] in map(str.strip, parts)

    def remark(self, text: str) -> None:
        self.others["notes"] = f"{self.others.get('notes', '')}\n{text}".strip()

    def find_bare_choices(self) -> None:
        """Lines under the question are its choices if one is the answer: given, in bold, or said again last."""
        if len(self.prompt) == 2 and not self.choices and (sign := choice_separator(self.prompt[1:])):
            parts = [part.strip() for part in sign.split(self.prompt[1])]
            if "\n".join(self.answer) in parts and not is_question(self.prompt[1]):
                self.prompt, self.choices = self.prompt[:1], parts
        if self.choices or len(self.prompt) < 3:
            return
        below, answer = without_bullets("", self.prompt[1:]), self.answer
        is_asked = may_ask(self.prompt[0]) or bool(self.number)  # or it may be a list with a repeat
        is_asked = is_asked and len(below) < 10 and not any(map(may_ask, below))
        if not answer and is_asked and len(self.bold) == 1:
            answer = [without_bullet(self.bold[0])]
        elif not answer and is_asked and below[-1] in below[:-1]:
            answer = [below.pop()]
        if len(below) > 1 and "\n".join(answer) in below and not any(map(is_question, below)):
            self.prompt, self.choices, self.answer = self.prompt[:1], below, answer

    def find_category(self) -> None:
        """As in `Question 1: [Birds]`, or a level in brackets, above the question itself."""
        if len(self.prompt) > 1 and self.is_labelled and (name := _BRACKETED.fullmatch(self.prompt[0])):
            self.prompt, self.others["category"] = self.prompt[1:], name[1]
        level = self.prompt[0].strip("()") if self.prompt[1:] and self.prompt[0].startswith("(") else ""
        if level.isalpha() and meaning("difficulty", level):
            self.prompt, self.others["difficulty"] = self.prompt[1:], level

    def find_key(self) -> None:
        """The right letter may stand above the question, or end it in brackets."""
        if "key" in self.others and not self.answer:
            self.answer = [self.others["key"]]
        key = _KEY_IN_BRACKETS.search(self.prompt[-1]) if self.prompt and self.choices[1:] else None
        if key and not marked(self.choices) and self.answer in ([], [key[1]]):
            self.prompt[-1], self.answer = self.prompt[-1][: key.start()], [key[1]]

    def starred_answer(self) -> str:
        """The answer with the star that its choice loses, and with its letter if it was given by that."""
        answer = "\n".join(self.answer)
        if not answer or len(marked(self.choices)) != 1 or _is_own_star(self.choices, answer):
            return ""
        bare = marked(self.choices)[0]
        starred = _with_its_star(bare, self.choices)
        is_lettered = starred and is_reference(answer) and answer != bare
        return f"{'ABCDEFGH'[self.choices.index(starred) % 8]}) {starred}" if is_lettered else starred

    def row(self) -> Row:
        choices, answer, flaw = self.choices, "\n".join(self.answer), ""
        if len(choices) == 1 and not answer:  # the A that follows a Q
            choices, answer = [], choices[0]
        elif not answer and (right := marked(choices)):
            choices = [without_cross(without_mark(choice)) for choice in choices]
            answer = ", ".join("ABCDEFGH"[choices.index(text) % 8] for text in right)
        elif len(marked(choices)) == 1 and not _is_own_star(choices, answer):
            choices = [without_mark(choice) for choice in choices]
        if len(choices) == 1 and is_reference(answer) and _LATER_LETTER.search(choices[0]):
            flaw = "its choices can't be told apart; put each on a line of its own"
        if self.has_numbered_choices and answer in map(str, range(1, len(choices) + 1)):
            answer = "ABCDEFGH"[int(answer) - 1]
        if not (choices or answer or self.offered):
            flaw = _MAY_GO_ON if self.follows_answer and not self.is_begun() else _NO_ANSWER
        if choices and sum(bool(CHOICE.fullmatch(text)) and text[1] != " " for text in self.prompt) > 1:
            flaw = "it runs on into another question; letter the choices of each as A), B), C)"
        others = (self.others.get(name, "") for name in OTHER_FIELDS)
        offered = Listed.of(choices) or self.offered
        return Row(
            self.line, self.line, ["\n".join(self.prompt), offered, answer, Listed.of(self.wrong), *others], flaw
        )


def _is_own_star(choices: list[str], answer: str) -> bool:
    """It is on a wrong choice, such as *NSYNC; or the answer has it too; or it alone tells `*args` from `args`."""
    (bare,) = marked(choices)
    plain = list(map(without_mark, choices))
    is_right = any(meant(reading, without_mark(answer), plain) == bare for reading in (TEXT, LETTER, FROM_1))
    starred = _with_its_star(bare, choices)
    return bool(starred) and (answer.endswith(starred) or bare in choices or not is_right)


def _with_its_star(bare: str, choices: list[str]) -> str:
    """Empty if its mark is another."""
    return next((text for text in choices if text in (f"*{bare}", f"{bare}*")), "")

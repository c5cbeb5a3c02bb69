"""Gathers the lines of a typed quiz into its questions, one line at a time."""

import re
from collections import Counter
from collections.abc import Sequence

from cranium_cards.tables.answers import is_reference
from cranium_cards.tables.headings import field_named
from cranium_cards.tables.readers.answer_key import (
    AnswerKey,
    heads_answers,
)
from cranium_cards.tables.readers.line_label import COUNTED_CLUE, FEEDBACK, LABELLED, field_of, labelled_in
from cranium_cards.tables.readers.outline import heading_in, without_bullet, without_emphasis
from cranium_cards.tables.readers.plain_list import Line
from cranium_cards.tables.readers.shared_lines import parts_of
from cranium_cards.tables.readers.written import AHEAD, CHOICE, OTHER_FIELDS, Written
from cranium_cards.tables.texts import is_question, may_ask, mostly
from cranium_cards.tables.words import meaning

_NUMBER = re.compile(
    r"(?i)(?:#+ )?(?:(?:q|question) ?\d{1,5}(?:[.):-]|$|(?= \(\w+\)$))|\d{1,5}[.)](?!\d)|\(\d{1,5}\)|#q |[-*] )\s*"
)
_NUMBERED_CHOICE = re.compile(r"(?i)^(?:option|choice) ?(?=\d[.):] )")
_NUMBERED = re.compile(r"(\d{1,5})[.):]\s+(.+)")
_COUNTED_ANSWER = re.compile(r"A ?(\d{1,5})[.)-] *(.+)")
_LONE_KEY = re.compile(r"(?i)[*=(\[]?([a-h0-8]|(?-i:A?B?C?D?E?F?G?H?)(?<=[A-H]{2}))(?:(?<=[(\[].)[)\]])?")
_LINK = re.compile(r"\[[^\]]+\]\(http\S+\)")
_BOX = re.compile(r"(?i)(?:[-*] )?[\[(][ _]?([x*]?) ?[\])] (.+)")
_TICKED_ROUND_BOX = re.compile(r"(?i)\( ?x ?\) ")
_SENTENCE = re.compile(r"(?:\S+ ){4,}\w{4,}\.")
_SAMPLE_LINES = 400


def _is_letter(text: str) -> bool:
    return len(text) == 1 and text.lower() in "abcdefgh"


def _start_choices(lines: Sequence[Line]) -> bool:
    return [match[2].lower() for line in lines if (match := CHOICE.fullmatch(line.text))] == ["a", "b"]


def _has_bare_letters(lines: Sequence[Line]) -> bool:
    starts = "".join(line.text[0] if line.text[1:2] == " " else "." for line in lines)
    return starts.count("ABC") > max(1, sum(is_question(line.text) for line in lines) / 2)


def _sign_among_dashes(lines: Sequence[Line]) -> str:
    """That of the right choices. A star that always comes first or last may be any bullet."""
    signs = "".join(line.text[0] if line.text[:2] in ("+ ", "* ", "- ") else " " for line in lines)
    if "+" in signs and "-" in signs:
        return "+ "
    lists = signs.split()
    return "* " if "-*-" in signs and mostly((each.count("*") == 1 < len(each) for each in lists), 0.8) else ""


def _ends_paragraph(text: str, below: Sequence[Line]) -> bool:
    is_last = not below or below[0].is_set_off or not any(map(str.isalnum, below[0].text))
    return is_last and text[0].isalpha() and not (is_question(text) or _NUMBER.match(text))


class QuestionLines:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.blocks: list[Written] = []
        self.block = Written(0)
        self.coming: dict[str, str] = {}  # said ahead of its question
        self.leading: set[str] = set()  # what stands above the first question does so above all
        self.section = ""
        # Without its full stop or bracket, A is more often a word. `^` marks a format that has it so.
        self.has_bare_letters = any(line.text.startswith("^ ") for line in lines) or _has_bare_letters(lines)
        self.right_sign = _sign_among_dashes(lines)
        self.has_round_boxes = any(_TICKED_ROUND_BOX.match(line.text) for line in lines[:_SAMPLE_LINES])
        self.has_keys_ahead = bool(lines) and _is_letter(lines[0].text) and not _is_letter(lines[-1].text)
        self.has_lone_numbers = any(line.text.isdecimal() for line in lines[:3])  # above the questions
        labelled = (LABELLED.fullmatch(without_emphasis(line.text)) for line in lines[:_SAMPLE_LINES])
        self.labels = Counter(match[1] for match in labelled if match)
        clues = [clue[0] for line in lines[:_SAMPLE_LINES] if (clue := COUNTED_CLUE.match(line.text))]
        self.clues_start_again = len(set(clues)) < len(clues)  # or else each is a question, as in a treasure hunt
        self.is_in_remark = False
        self.keys: list[AnswerKey] = []
        self.is_in_key = False
        texts = zip(lines, [*(line.text for line in lines[1:]), ""], strict=False)
        parts = [line._replace(text=text.strip()) for line, below in texts for text in parts_of(line.text, below)]
        for index, line in enumerate(parts):
            if self.block.is_labelled and self.block.choices and parts[index - 1].text.startswith(("---", "===")):
                line = line._replace(is_set_off=True)
            if not self.add_to_key(without_emphasis(line.text)):
                self.add(line, parts[index + 1 : index + 3])
        for block in self.blocks:
            block.find_category()
            block.find_key()
            block.find_bare_choices()

    def add(self, line: Line, below: Sequence[Line]) -> None:
        block, text = self.block, line.text
        plain = without_emphasis(text)
        labelled = labelled_in(plain)
        name = field_of(labelled[1]) if labelled else ""
        name = "" if name == "type" and is_question(text) else name  # "Art" is German for it
        numbered = _NUMBERED.fullmatch(_NUMBERED_CHOICE.sub("", plain))
        if self.has_keys_ahead and _is_letter(text):
            self.coming["key"] = text
        elif numbered and self.is_next_choice(line, numbered):
            block.choices.append(numbered[2])
            block.has_numbered_choices = True
        elif again := self.choice_again(text) or self.choice_again(plain.partition(": ")[2]):
            block.answer, self.is_in_remark = [again[0]], bool(again[1])
            if again[1]:
                block.remark(again[1])
        elif block.prompt and (choice := self.choice_in(text)):
            block.choices.append(choice)
        elif (feedback := FEEDBACK.match(text)) and not line.is_set_off and self.is_among_choices(below):
            block.remark(text[feedback.end() :])
        elif labelled and (name == "answer" or labelled[1].strip("0123456789 ").lower() in ("a", "r")):
            self.answer(line, labelled[2])
        elif labelled and labelled[2] and block.prompt and (name == "wrong" or labelled[1] == "W"):
            block.wrong.append(labelled[2])
        elif (counted := _COUNTED_ANSWER.fullmatch(plain)) and (counted[1] == block.number or block.is_labelled):
            self.answer(line, counted[2])
        elif text.startswith("^ "):
            self.answer(line, text.removeprefix("^ "))
        elif block.choices[1:] and not block.answer and (key := _LONE_KEY.fullmatch(text)):
            self.answer(line, key[1])
        elif self.is_a_clue(plain) and block.is_open():
            block.prompt.append(without_bullet(plain))
        elif self.is_a_clue(plain) and not block.choices and any(self.is_a_clue(each.text) for each in below[:1]):
            self.start(line, plain)
        elif labelled and name == "prompt" and not (block.prompt and labelled[1].lower() in ("hint", "clue")):
            self.start(line, labelled[2]).is_labelled = True
        elif labelled and labelled[2] and field_named(plain.partition(":")[0]) == ("choices", ""):
            block.offered = labelled[2]
        elif labelled and name == "choices" and not labelled[2]:
            return
        elif labelled and name in OTHER_FIELDS and (labelled[2] or name != "explanation"):
            if name in AHEAD and not any(each.is_begun() for each in self.blocks[:3]):
                self.leading.add(name)
            is_ahead = name in self.leading or (name in AHEAD and (line.is_set_off or bool(self.coming)))
            is_ahead = is_ahead or not block.prompt
            (self.coming if is_ahead else block.others)[name] = labelled[2]
        elif labelled and block.prompt and self.gives_points(labelled) and not line.is_set_off:
            block.remark(plain)
        elif block.is_offered_in(text) and not line.is_set_off:
            block.offered = text
        elif (block.choices or any(block.answer)) and _LINK.fullmatch(text):
            block.remark(text)
        elif not name and _start_choices(below):  # it is their question, whatever it looks like
            goes_on = block.number and not (block.choices or block.answer)
            self.add_unlabelled(line._replace(is_set_off=False) if goes_on else line, plain)
        elif block.choices and any(block.answer) and text.isdecimal() and not self.has_lone_numbers:
            block.remark(text)  # such as its points
        elif block.choices and any(block.answer) and not (name or line.is_set_off) and _ends_paragraph(text, below):
            block.remark(plain)
        elif (
            labelled
            and (name in ("choices", "prompt") or block.answer or self.labels_remarks(labelled[1]))
            and not (line.is_set_off or is_question(text))
        ):
            if labelled[2]:
                block.remark(plain)
        elif labelled and not labelled[2] and block.is_labelled and block.answer:  # such as "Source:"
            self.is_in_remark = True
        else:
            self.add_unlabelled(line, plain)

    def is_among_choices(self, below: Sequence[Line]) -> bool:
        """Or after the last. A lone `A:` may be an answer that goes on."""
        ends = not below or below[0].is_set_off or FEEDBACK.match(below[0].text) or _NUMBER.match(below[0].text)
        return bool(self.block.choices[1:] if ends else self.block.choices and self.choice_in(below[0].text))

    def is_a_clue(self, text: str) -> bool:
        return self.clues_start_again and bool(COUNTED_CLUE.match(text))

    def gives_points(self, labelled: re.Match[str]) -> bool:
        """In only some questions, `Points: 5` may be a clue on sport."""
        are_points = labelled[2].isdecimal() and meaning("scores", labelled[1]) == "points"
        return are_points and self.labels[labelled[1]] > max(1, 0.7 * max(self.labels.values(), default=0))

    def labels_remarks(self, label: str) -> bool:
        """It follows the `A:` of most questions, so it is no part of their answers."""
        return len(label) > 1 and len(self.block.choices) == 1 and self.labels[label] > max(1, self.labels["A"] / 2)

    def add_to_key(self, text: str) -> bool:
        """Under a single question, "Answer:" is its own, and heads no list."""
        are_waiting = sum(bool(block.number and not block.answer) for block in self.blocks[-2:]) > 1
        if are_waiting and not self.is_in_key:
            heading, _, first = text.partition(":")
            if heads_answers(text) or (heads_answers(heading) and not heading.lower().endswith("answer")):
                key = AnswerKey(self.blocks)
                self.is_in_key = heads_answers(text) or key.take(first.strip())
                if self.is_in_key:
                    self.keys.append(key)
                return self.is_in_key
        if not self.is_in_key or self.keys[-1].take(text):
            return self.is_in_key
        is_title = text.count(" ") < 6 and not (may_ask(text) or _NUMBER.match(text) or CHOICE.fullmatch(text))
        self.is_in_key = self.keys[-1].is_open() and not may_ask(without_bullet(text))
        return self.is_in_key and is_title

    def is_next_choice(self, line: Line, numbered: re.Match[str]) -> bool:
        block = self.block
        if block.answer or is_question(line.text) or int(numbered[1]) != len(block.choices) + 1 or block.choices[7:]:
            return False
        if block.choices:
            return block.has_numbered_choices and not line.is_set_off
        is_usual = any(earlier.has_numbered_choices for earlier in self.blocks[-2:])
        return bool(block.prompt) and bool(
            is_usual or block.is_labelled or block.number or is_question(block.prompt[-1])
        )

    def add_unlabelled(self, line: Line, text: str) -> None:
        block, number = self.block, _NUMBER.match(text)
        is_open = block.is_open()
        if self.is_in_remark and text.startswith("* ") and not (line.is_set_off or is_question(text)):
            block.remark(text.removeprefix("* "))
        elif number and not (is_open and text[0] in "-*"):
            labelled = LABELLED.fullmatch(rest := text[number.end() :])
            block = self.start(line, labelled[2] if labelled and field_named(labelled[1])[0] == "prompt" else rest)
            block.is_labelled, block.number = text.lstrip("#")[0] in "Qq", "".join(filter(str.isdecimal, number[0]))
        elif text.startswith("#") and not is_question(text) and (heading := heading_in(text)):
            stem = heading.name.rstrip("0123456789 ")
            is_count = field_named(stem)[0] == "prompt" or meaning("numbers", stem)  # as in `# Question 3`
            is_remark = _SENTENCE.fullmatch(heading.name)
            self.section = self.section if is_count else "" if is_remark else heading.name
            if is_open and block.prompt and not (block.is_labelled or block.number):
                self.block = Written(0)  # a foreword is no part of the next question
        elif not any(map(str.isalnum, text)):
            return
        elif self.is_in_remark and not (line.is_set_off or is_question(text)):
            block.remark(text)
        elif is_open and not (line.is_set_off and block.prompt and not block.is_labelled):
            block.prompt.append(text)
            if line.text.startswith("- **") and line.text.endswith("**"):
                block.bold.append(text)
        elif block.answer == [""]:
            block.answer = [text]
        elif block.is_labelled and not line.is_set_off and not is_question(text) and len(block.choices) < 2:
            if block.choices:
                block.choices[0] += f"\n{text}"
            elif block.others.keys() & {"notes", "explanation"} and block.answer:
                block.remark(text)
            else:
                block.answer.append(text)
        else:
            is_answered = len(block.choices) + len(block.answer) == 1
            self.start(line, text.lstrip("# ")).follows_answer = is_answered and not line.is_set_off

    def choice_in(self, text: str) -> str:
        """Only the next in the alphabet counts."""
        if (box := _BOX.fullmatch(text)) and (text[0] != "(" or self.has_round_boxes):
            return f"[x] {box[2]}" if box[1].strip() else box[2]
        if self.right_sign and text.startswith((self.right_sign, "- ")):
            return text[2:] if text[0] == "-" else f"[x] {text[2:]}"
        is_bold = text.removeprefix("- ").startswith("**") and text.endswith("**")
        match = CHOICE.fullmatch(without_emphasis(text) if is_bold or text.startswith("**") else text)
        if not match or "abcdefgh".index(match[2].lower()) != len(self.block.choices):
            return ""
        is_bare = text[match.end(2) : match.start(3)].isspace()
        if (is_bare and not self.has_bare_letters) or (self.block.answer and not self.has_bare_letters):
            return ""
        choice = without_emphasis(match[3]) if match[3][0] == "`" else match[3]
        return f"[x] {choice}" if match[1] or is_bold else choice

    def choice_again(self, text: str) -> tuple[str, str] | None:
        """The letter of a choice that is said once more, after the others; and the remark that may follow it."""
        match, choices = CHOICE.fullmatch(text), self.block.choices
        if not match or self.block.answer or len(choices) < 2:
            return None
        for choice in choices["abcdefgh".index(match[2].lower()) :][:1]:
            if match[3] == choice or match[3].startswith(f"{choice} - "):
                key = f"{match[2]}) {choice}" if "*" in choice else match[2]  # said twice, a star is no mark
                return key, match[3][len(choice) :].removeprefix(" - ")
        return None

    def answer(self, line: Line, text: str) -> None:
        block = self.block
        if block.is_labelled and not line.is_set_off and len(block.choices) == 1 and line.text.startswith("A:"):
            block.choices[0] += f" / {text}"  # the first A was no choice, and this is another way to say it
            return
        if any(self.block.answer) or not self.block.line:
            self.start(line, "")
        answer, _, more = text.partition("\t")
        self.block.answer = [answer if is_reference(answer) else text]
        if more and is_reference(answer):  # such as its points
            self.block.remark(more.replace("\t", " "))

    def start(self, line: Line, prompt: str) -> Written:
        if self.block.number and not (self.block.prompt or self.block.choices or self.block.answer):
            self.blocks.pop()  # a number on a line of its own
        self.block = Written(line.number, [prompt] if prompt else [], others={"category": self.section} | self.coming)
        self.coming, self.is_in_remark = {}, False
        self.blocks.append(self.block)
        return self.block

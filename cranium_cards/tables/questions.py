"""Settles each row's answer and choices, in the one way that holds for the whole table."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from cranium_cards import limits
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sorts import ListOf, Sort
from cranium_cards.tables import answers
from cranium_cards.tables.answers import Offer
from cranium_cards.tables.cells import BadCell, choice_separator, json_list, star_in
from cranium_cards.tables.layout import Layout
from cranium_cards.tables.request import FIRST, FROM_0, FROM_1, GUESSED_COLUMNS, LETTER, TEXT, ambiguous
from cranium_cards.tables.table import Row
from cranium_cards.tables.texts import SAMPLE_ROWS, mostly
from cranium_cards.tables.words import folded, meaning
from cranium_cards.wording import count, excerpt

_MARKED, _APART = "marked", "apart"  # the answer is marked among the choices, or is not among them
_KEYS = (LETTER, FROM_0, FROM_1)
_DASHES = {"-", "--", "–", "—"}
_FILLERS = {*_DASHES, "na", "null", "none", "nan", "x", "0"}
_NOTES = {
    LETTER: "Took the answers for the letters of choices; --answers changes that.",
    FROM_0: "Took the answers for the numbers of choices, counted from 0; --answers changes that.",
    FROM_1: "Took the answers for the numbers of choices, counted from 1; --answers changes that.",
    _MARKED: "Took the marked choice for the answer.",
}


class Questions:
    def __init__(
        self,
        layout: Layout,
        fields: Mapping[str, Sort],
        reading: str,
        read: Callable[[Row], dict[str, Any]],
        is_exact: bool,
        keeps_markup: bool,
    ) -> None:
        """`reading` is empty unless it is known. `is_exact`: no choice has a label to take off."""
        self.layout, self.sort, self.is_exact = layout, fields.get("choices"), is_exact
        sample = list(map(read, layout.rows[:SAMPLE_ROWS])) if self.sort else []
        offered = [found["choices"] for found in sample if "choices" in found]
        placed = (all(answers.by_letter(each)[: len(each)] or [""]) for each in offered)
        self.are_shuffled = not is_exact and len(offered) > 3 and mostly(placed, 0.9)
        self.has_labels = not is_exact and (self.are_shuffled or self.settle_labels(offered, keeps_markup))
        self.has_marks = not is_exact and mostly((len(answers.marked(each)) == 1 for each in offered), 0.8)
        self.first_labels = {answers.label_of(each[0]) for each in offered} if self.has_labels else set()
        self.has_tight_numbers = self.has_labels and any(answers.TIGHT_NUMBER.match(each[0]) for each in offered)
        self.fillers = set() if is_exact else _fillers(offered)
        self.has_right_dash = any(_has_right_dash(found) for found in sample)
        self.reading = reading or TEXT
        if reading:
            return
        if not offered:
            self.refuse_unmarked_choices([found.get("answer") for found in sample if "wrong" not in found])
        elif not any("answer" in found for found in sample):
            self.reading = _MARKED
        elif not layout.having("wrong"):
            cells = (text.strip('["]') for column in layout.having("answer") for text in layout.texts(column))
            may_refer = mostly(map(answers.is_reference, cells), 0.1)
            self.reading = self.reading_of(list(map(read, layout.rows)) if may_refer else sample)

    @property
    def note(self) -> str:
        return _NOTES.get(self.reading, "")

    def settle_labels(self, offered: Sequence[list[str]], keeps_markup: bool) -> bool:
        """Whether they have any. In only some rows, `1. Mai` and `2. Juni` may be dates, which gets a warning."""
        labelled = [each for each in offered if answers.without_labels(answers.rejoined(each))]
        if len(labelled) <= 0.3 * len(offered):
            return False
        if len(labelled) > 0.6 * len(offered) or not all(each[0][1:3] == ". " for each in labelled):
            return True
        if keeps_markup or len(labelled) == 1:
            return False
        what = f"only some rows have choices such as {excerpt(labelled[0][0])}, and their labels were taken off"
        cure = f"if they are no labels, give --markup keep; or if they are, --ignore {GUESSED_COLUMNS.id}"
        self.layout.doubts.append(GUESSED_COLUMNS.at(self.layout.place, f"{what}; {cure}"))
        return True

    def refuse_unmarked_choices(self, given: list[Any]) -> None:
        sizes = [len(answer) if isinstance(answer, list) else 1 for answer in given if answer]
        are_uneven = 1 in sizes and len(set(sizes)) > 2 and 2 * max(Counter(sizes).values()) <= len(sizes)
        if are_uneven and mostly(size > 2 for size in sizes):
            message = (
                f"questions have {min(sizes)} to {max(sizes)} answers, so all were taken for right; confirm that with "
                f"--answers {TEXT}; or if only the first is right, give --answers {FIRST}"
            )
            self.layout.doubts.append(GUESSED_COLUMNS.at(self.layout.place, message))
        elif mostly(size > 2 for size in sizes) or (len(sizes) > 3 and set(sizes) == {2}):
            raise ambiguous(
                self.layout.place,
                "most questions have many answers, and none is marked right; if the first is right and the "
                f"others wrong, give --answers {FIRST}; or if all are right, --answers {TEXT}; "
                "or else put * after each right one",
            )

    def reading_of(self, rows: list[dict[str, Any]]) -> str:
        layout = self.layout
        asked = [
            self.asked(row["answer"], row["choices"])
            for row in rows
            if "choices" in row and isinstance(row.get("answer"), str)
        ]
        labels = {column.label for column in layout.having("choices")} | self.first_labels
        is_index = any(
            word in folded(column.heading) for column in layout.having("answer") for word in ("index", "idx")
        )
        numbering = FROM_0 if "0" in labels else FROM_1 if "1" in labels and not is_index else ""
        reading = answers.reading_of(asked, numbering, layout.place)
        if reading == numbering == FROM_1 and "1" not in self.first_labels:
            self.doubt_counting(asked)
        is_never_offered = len(asked) > 1 and not any(answers.meant(TEXT, *each) for each in asked)
        if reading == TEXT and is_never_offered and not mostly(answers.is_reference(each.answer) for each in asked):
            flags = layout.map_flags((column, "wrong") for column in layout.having("choices"))
            message = f"no answer is among its choices, so they were taken for wrong answers; confirm that with {flags}"
            layout.doubts.append(GUESSED_COLUMNS.at(layout.place, message))
            return _APART
        fitting = (answers.meant(reading, *each) or answers.is_several(each.answer.strip("[]")) for each in asked)
        if reading != TEXT and asked[4:] and not mostly(fitting, 0.75):
            self.doubt_answers()
        self.doubt_cuts(asked)
        return reading

    def doubt_counting(self, asked: Sequence[Offer]) -> None:
        """Under `Option 1`, a person counts from 1. Under `option1`, a program may well count from 0."""
        if any(" " in column.heading or not column.heading.isascii() for column in self.layout.having("choices")):
            return
        meanings = [(each.answer, answers.meant(FROM_1, *each), answers.meant(FROM_0, *each)) for each in asked]
        if any(bool(one) != bool(other) for _, one, other in meanings):
            return  # a row settles it
        for answer, one, other in meanings:
            if one != other:
                taken = f"{excerpt(answer)} means {excerpt(one)}"
                what = f"only the headings say that answers count from 1, so {taken}"
                cure = f"if it is right, give --answers {FROM_1}; or for {excerpt(other)}, --answers {FROM_0}"
                self.layout.doubts.append(GUESSED_COLUMNS.at(self.layout.place, f"{what}; {cure}"))
                return

    def doubt_cuts(self, asked: Sequence[Offer]) -> None:
        """A comma or a star inside a choice would cut it in two, and an answer's number would point to another."""
        columns = self.layout.having("choices")
        cells = self.layout.texts(columns[0]) if len(columns) == 1 and not columns[0].is_mapped else []
        cells = [cell for cell in cells if not json_list(cell)]
        if sign := choice_separator(cells):
            name = "comma" if sign.search(", ") else ""
        else:
            name = "star" if star_in(cells) else ""
        if not (name and asked) or self.has_labels:
            return
        usual = Counter(len(each.choices) for each in asked).most_common(1)[0][0]
        if longer := [each.choices for each in asked if len(each.choices) > usual > 2]:
            flags = self.layout.map_flags([(columns[0], "choices")])
            cure = f"if so, put | between all choices; or if none was cut, give {flags}"
            what = f"{excerpt(', '.join(longer[0]))} has more choices than most rows, so a {name} may have cut one"
            self.layout.doubts.append(GUESSED_COLUMNS.at(self.layout.place, f"{what}; {cure}"))

    def doubt_answers(self) -> None:
        for column in (column for column in self.layout.having("answer") if not column.is_mapped):
            flags = self.layout.map_flags((c, c.field) for c in (*self.layout.guessed("prompt", "choices"), column))
            cure = f"head those that are with Answer; or if it is right, {flags}"
            message = f"much of {column} points to no choice, so these may not be the answers; {cure}"
            self.layout.doubts.append(GUESSED_COLUMNS.at(self.layout.place, message))

    def asked(self, answer: str, choices: list[str]) -> Offer:
        if self.has_marks:  # beside an answer, a mark would only give it away
            answer, choices = answers.without_mark(answer), list(map(answers.without_mark, choices))
        choices = answers.rejoined(choices) if self.has_labels else choices
        # Not with a full stop, which may be an initial's.
        is_lettered = not self.is_exact and all(text[1:2] == ")" for text in choices if text)
        bare = None if self.is_exact else answers.without_labels(choices)
        if bare and (self.has_labels or is_lettered or answer in bare):
            return Offer(bare[choices.index(answer)] if answer in choices else answer, bare)
        is_letter = len(answer) == 1 and answer.isalpha()
        if (self.are_shuffled or is_lettered) and is_letter and (placed := answers.by_letter(choices)):
            return Offer(answer, placed)
        if self.has_tight_numbers and answer not in choices:
            return Offer(answer, answers.without_own_numbers(choices))
        return Offer(answer, choices)

    def settle(self, found: dict[str, Any]) -> None:
        """Leaves `wrong` in it if the answer has yet to be placed among the choices."""
        offered = found.pop("choices", [])
        if _DASHES.isdisjoint(offered) or self.pointed_to(found, offered) not in _DASHES:
            offered = self.without_fillers(offered, found.get("answer"))
        if wrong := self.without_fillers(found.pop("wrong", []), found.get("answer")):
            found["wrong"] = wrong
        if offered == [found.get("answer")]:
            offered = []
        elif sum(map(bool, offered)) == 1 and (text := self.pointed_to(found, offered)):
            found["answer"], offered = text, []
            if "wrong" not in found:  # an open question
                return
        is_lone = len(offered) == 1 and "answer" not in found
        if is_lone and (meaning("verdicts", offered[0]) or ("__" in found.get("prompt", "") and "wrong" not in found)):
            found["answer"], offered = offered[0], []  # its row has no cell for choices, or asks to fill a gap
        if not any(offered) and "wrong" not in found:
            self.settle_open_question(found)
            return
        if self.reading == _MARKED:
            found["answer"] = answers.marked(offered)
            offered = [answers.without_cross(answers.without_mark(text)) for text in offered]
        elif self.reading == FIRST and "answer" not in found:
            found["answer"], *found["wrong"] = filter(None, self.asked("", offered).choices)
            offered = []
        elif self.reading == _APART:
            found["wrong"], offered = list(filter(None, offered)), []
        if self.has_tight_numbers and answers.are_numbered_or_decimals(offered):
            raise BadCell(
                f"{excerpt(offered[0])} may be a decimal, or follow its number; write the choices as A) and B)",
                "choices",
            )
        answer, choices = self.asked(_only(found.get("answer")), offered)
        if self.has_labels and (bare := next(filter(answers.is_only_a_label, choices), "")):
            raise BadCell(f"the choice {excerpt(bare)} has no text; fill it in, or delete it", "choices")
        texts = list(filter(None, choices))
        if "wrong" in found:
            if answer in found["wrong"]:
                raise BadCell(f"the answer {excerpt(answer)} is also given as a wrong one; replace that", "wrong")
            texts = [answer, *(text for text in texts if text != answer), *found["wrong"]]
        assert isinstance(self.sort, ListOf)
        if not self.sort.least <= len(texts) <= self.sort.most:
            cure = f"give {self.sort.least} to {self.sort.most}, or none"
            raise BadCell(f"it has {count(len(texts), 'choice')}; {cure}", "choices")
        found["answer"], found["choices"] = answer if "wrong" in found else self.among(answer, choices), texts

    def without_fillers(self, choices: list[str], answer: Any) -> list[str]:
        """A dash after words or numbers only fills a cell. It is a choice among signs, or if it ever fills a gap."""
        fillers = self.fillers if self.is_exact else self.fillers | _fillers([choices])
        if choices and choices[-1] in _DASHES and not (self.is_exact or self.has_right_dash):
            others = (text for text in (*choices, str(answer or "")) if text and text not in _DASHES)
            fillers = fillers | _DASHES if all(any(map(str.isalnum, text)) for text in others) else fillers
        while choices and choices[-1].lower() in fillers and choices[-1] != answer:
            choices = choices[:-1]
        return choices

    def pointed_to(self, found: Mapping[str, Any], choices: Sequence[str]) -> str:
        is_key = self.reading in _KEYS and isinstance(found.get("answer"), str)
        return answers.meant(self.reading, found["answer"], choices) if is_key else ""

    def among(self, answer: str, choices: Sequence[str]) -> str:
        reading = self.reading if self.reading in _KEYS else TEXT
        if text := answers.meant(reading, answer, choices):
            return text
        if answers.is_several(answer):
            raise BadCell(f"it has several right answers ({excerpt(answer)}), and a card has one; keep one", "answer")
        if reading == TEXT:
            raise BadCell(
                f"the answer {excerpt(answer)} is not among the choices; write it as it stands there", "answer"
            )
        what = "letter" if reading == LETTER else "number"
        if len(answer) > 3 and answers.is_reference(answer):
            raise BadCell(f"the answer {excerpt(answer)} fits no choice in both {what} and text; mend it", "answer")
        raise BadCell(f"the answer {excerpt(answer)} is not a choice's {what}, as the others are; mend it", "answer")

    def settle_open_question(self, found: dict[str, Any]) -> None:
        answer = found.get("answer", "")
        if isinstance(answer, list):
            different = {normalise(text): text for text in reversed(answer)}.values()
            found["answer"] = " / ".join(sorted(different, key=answer.index))
            if len(found["answer"]) > limits.FIELD_CHARACTERS:
                raise BadCell("its answers are over 2,000 characters together; shorten them", "answer")
        elif self.reading in _KEYS and answers.is_reference(answer):
            if self.reading == LETTER and answer.isdecimal():
                return
            cure = "add them, or write the answer in words"
            raise BadCell(f"the answer {excerpt(answer)} stands for a choice, and it has none; {cure}", "choices")


def _has_right_dash(found: Mapping[str, Any]) -> bool:
    """For a gap, where it stands for no article."""
    answer, choices, wrong = found.get("answer"), found.get("choices", []), found.get("wrong", [])
    if not isinstance(answer, str) or "__" not in found.get("prompt", ""):
        return False
    is_spelt_out = answer in _DASHES and (answer in choices or bool(wrong))
    return is_spelt_out or answers.meant(LETTER, answer, choices) in _DASHES


def _fillers(offered: Sequence[Sequence[str]]) -> set[str]:
    """What stands in the cells of choices that a question lacks. Most may be a choice, until a row ends in two."""
    doubled = {each[-1].lower() for each in offered if each[2:] and each[-1] == each[-2]}
    return {"n/a"} | (doubled & _FILLERS)


def _only(answer: str | list[str] | None) -> str:
    if not answer:
        raise BadCell("it has no `answer`; fill it in", "answer")
    if isinstance(answer, list) and len(answer) > 1:
        raise BadCell(f"it has {len(answer)} right answers, and a card has one; keep one", "answer")
    return answer[0] if isinstance(answer, list) else answer

"""What the columns of a word list or a list of pairs hold, going by their cells."""

from collections.abc import Sequence

from cranium_cards.tables.cells import json_list
from cranium_cards.tables.evidence import Evidence
from cranium_cards.tables.headings import (
    CONTENT,
    fields_hinted,
)
from cranium_cards.tables.layout import CHOICE_FIELDS, Column
from cranium_cards.tables.texts import (
    are_questions,
    is_grouping,
    is_latin,
    is_link,
    is_wording,
    is_words,
    mostly,
    names_a_group,
)
from cranium_cards.tables.unknown_headings import KEY, names_a_side, side_named
from cranium_cards.tables.words import folded, meaning

FEWEST_ROWS = 3  # to tell anything by, without a question mark


def names_the_card(heading: str) -> bool:
    """As `name` and `target_word` do, and `word_1` doesn't."""
    is_word = folded(heading).endswith("word")
    return (
        bool(meaning("names", heading)) or is_word or ("text" in fields_hinted(heading) and not heading[-1].isdecimal())
    )


def _are_marks(texts: Sequence[str]) -> bool:
    """Numbers, or letters such as those that the answers start with. Just two may be for true and false."""
    are_letters = len(set(texts)) > 2 and all(len(text) == 1 and is_latin(text) for text in texts)
    return are_letters or all(map(KEY.fullmatch, texts))


class ListGuess(Evidence):
    is_doubtful = False

    def labels(self) -> None:
        """A "label" that is each row's own is its card, if nothing else is."""
        for column in () if self.layout.having("text", "prompt") else self.layout.having("tags"):
            if names_the_card(column.heading) and not (column.is_mapped or is_grouping(self.texts[column])):
                column.field = ""

    def find_sides(self) -> None:
        """A word and its meaning, or a word in two languages, whatever else is said about it."""
        layout, full = self.layout, self.full()
        hints = [column for column in layout.having("prompt") if meaning("lesser", column.heading) == "hint"]
        if layout.having("prompt", *CHOICE_FIELDS) != hints or layout.having("text")[1:]:
            return
        sides = [column for column in full if names_a_side(column.heading)]
        meanings = [column for column in sides if side_named(column.heading) == "meaning"]
        has_no_card = not (layout.having("text") or any(are_questions(self.texts[column], 0.7) for column in full))
        if layout.having("answer"):
            languages = [column for column in sides if meaning("languages", column.heading)]
            if (meanings or languages[1:]) and has_no_card and not hints:
                (meanings or languages)[0].field, self.is_doubtful = "prompt", True
            return
        words = layout.having("text") or [column for column in full if names_the_card(column.heading)]
        if len(words) == 1 and not meanings:
            meanings = [column for column in full if self.explains(column, words[0])]
        if len(words) == 1 and meanings:
            (word,) = words
            for hint in hints:
                hint.field = ""
            word.field, meanings[0].field = "prompt", "answer"
            # A list for charades may explain its words too.
            self.is_doubtful = folded(word.heading) != "term" and folded(meanings[0].heading) != "translation"
        elif len(sides) == 2 and len(full) > 2 and has_no_card and not hints:
            front, back = sorted(sides, key=lambda column: column in meanings)
            front.field, back.field = "prompt", "answer"
            self.is_doubtful = any(self.is_worded(column) for column in full if column not in sides)

    def find_pair(self) -> None:
        """As Quizlet exports them."""
        columns = self.layout.columns
        if len(columns) > 2:
            columns = [column for column in columns if not _are_marks(self.texts[column])]
            columns = [column for column in columns if not mostly(map(is_link, self.texts[column]))]
            columns = [column for column in columns if column.heading or len(set(self.texts[column])) > 1]
        if len(columns) > 2 and not self.layout.having(*CONTENT):
            sides = [column for column in columns if names_a_side(column.heading)][:2]
            columns = sides if sides[1:] else self.term_and_description()
        is_told = len(self.rows) >= FEWEST_ROWS or all(names_a_side(column.heading) for column in columns)
        if len(columns) == 2 and {*columns} <= {*self.full()} and is_told:
            front, back = (self.texts[column] for column in columns)
            are_figures = mostly(not text.rstrip(".)").isdecimal() and not is_wording(text) for text in front)
            share = 0 if self.layout.table.is_paired else 0.5  # a vocabulary may be mostly numerals
            are_words = all(mostly(map(is_wording, each), share) and not is_grouping(each) for each in (front, back))
            if (are_figures or are_words) and not any(map(self.is_list, columns)):
                columns[0].field, columns[1].field = "prompt", "answer"
                self.is_doubtful = not self.is_plainly_paired(*columns)

    def term_and_description(self) -> list[Column]:
        """Beside categories, or with an example that uses the term. Another script shows a translation."""
        varied = [c for c in self.full() if mostly(map(is_words, self.texts[c])) and not is_grouping(self.texts[c])]
        if len(varied) == 3:
            term, _, example = varied
            uses = (row.cell(term.index).lower() in row.cell(example.index).lower() for row in self.rows)
            return varied[:2] if mostly(uses) and self.is_short(term, example) else []
        if (
            len(varied) == 2
            and not self.layout.headings
            and len({mostly(map(is_latin, self.texts[c])) for c in varied}) > 1
        ):
            return varied
        is_described = len(varied) == 2 and 3 * self.length(varied[0]) < self.length(varied[1])
        return varied if is_described and not names_the_card(varied[0].heading) else []

    def is_plainly_paired(self, *pair: Column) -> bool:
        """Only their headings name sides. Or one side is a word or two, and neither is a category."""
        if self.layout.headings:
            return [column for column in self.layout.columns if names_a_side(column.heading)] == [*pair]
        sides = [self.texts[column] for column in pair]
        are_varied = all(len(set(side)) > 0.8 * len(side) for side in sides)
        are_terms = any(mostly((text.count(" ") < 2 for text in side), 0.7) for side in sides)
        return self.layout.table.is_paired and are_terms and are_varied and len(self.layout.columns) == 2

    def lone_hints(self) -> None:
        """With no answer, a hint is about the card that another column names."""
        contents = self.layout.having(*CONTENT, *CHOICE_FIELDS)
        are_hints = all(meaning("lesser", column.heading) == "hint" for column in contents)
        if are_hints and any(names_the_card(column.heading) for column in self.full()):
            for column in contents:
                column.field = ""

    def word_list(self) -> None:
        worded = [column for column in self.full() if mostly(map(is_words, self.texts[column]))]
        varied = [column for column in worded if not is_grouping(self.texts[column])]
        varied = [column for column in varied if not mostly(map(json_list, self.texts[column]))] or varied
        named = [column for column in varied if names_the_card(column.heading) and not self.is_list(column)]
        if len(named or varied) == 1 and len(self.rows) > 1:
            groups = [self.texts[column] for column in worded if column not in varied]
            is_sorted = len(self.layout.columns) == 2 and any(mostly(map(names_a_group, each)) for each in groups)
            is_graded = len(self.layout.columns) == 2 and bool(self.layout.having("difficulty"))
            self.is_doubtful = (len(worded) > 1 or not self.layout.headings) and not (is_sorted or is_graded)
            self.is_doubtful |= any(self.may_be_cards(column) for column in self.layout.having("tags", "category"))
            (named or varied)[0].field = "text"
            for column in worded:
                column.field = "category" if is_grouping(self.texts[column]) else column.field

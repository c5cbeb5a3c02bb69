"""What the first rows of a table show about its columns."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, takewhile

from cranium_cards.tables.answers import is_reference, label_of, marked, without_labels
from cranium_cards.tables.cells import BEFORE_A_LETTER, are_lists, choice_separator, json_list
from cranium_cards.tables.headings import fields_in, has_aside, is_aside, label_in_series, stem_of_series
from cranium_cards.tables.layout import Column, Layout
from cranium_cards.tables.table import Row
from cranium_cards.tables.texts import (
    SAMPLE_ROWS,
    are_questions,
    are_sentences,
    is_count,
    is_grouping,
    is_latin,
    is_link,
    is_question,
    is_wording,
    is_words,
    mostly,
)
from cranium_cards.tables.words import folded, meaning

USUAL_CHOICES = 4


class Evidence:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.rows = layout, layout.rows[:SAMPLE_ROWS]
        self.texts = {c: [text for row in self.rows if (text := row.cell(c.index))] for c in layout.columns}

    def spare(self) -> list[Column]:
        return [
            column
            for column in self.layout.having("")
            if self.texts[column]
            and not (column.is_mapped or is_aside(column.heading) or mostly(map(is_link, self.texts[column])))
        ]

    def full(self) -> list[Column]:
        return [column for column in self.spare() if 2 * len(self.texts[column]) > len(self.rows)]

    def usual(self) -> list[Column]:
        """Without levels, and the cells of a few rows that are too long, which are reported."""
        width = Counter(len(row.cells) for row in self.rows).most_common(1)[0][0]
        return [c for c in self.layout.columns if c.heading or (c.index < width and c.field != "difficulty")]

    def length(self, column: Column) -> int:
        return sum(map(len, self.texts[column]))

    def is_short(self, column: Column, prompt: Column) -> bool:
        return 2 * self.length(column) < self.length(prompt)

    def are_numbers(self, column: Column) -> bool:
        return all(map(str.isdecimal, self.texts[column]))

    def is_worded(self, column: Column) -> bool:
        return mostly(map(is_wording, self.texts[column]))

    def is_count(self, column: Column) -> bool:
        """The rows' own numbers."""
        texts = [row.cell(0) for row in self.rows if row.cell(0) and any(row.cells[1:])]  # not a title or a remark
        are_first = column.index == 0 and all(text.rstrip(".)").isdecimal() for text in texts)
        return are_first or is_count(self.texts[column])

    def is_key(self, column: Column) -> bool:
        """Not a column of choices, each with the same label; nor of letters that no usual choice has."""
        texts = [only[0] if len(only := json_list(text) or []) == 1 else text for text in self.after_choices(column)]
        labels = set(map(label_of, texts))
        is_fixed = (len(labels) == 1 and all(labels) and len(set(texts)) > 1) or set(map(str.lower, texts)) <= {*"efgh"}
        return mostly(map(is_reference, texts), 0.9) and not (self.is_count(column) or is_fixed)

    def are_verdicts(self, column: Column) -> bool:
        """Under an unknown heading, true may mean anything, such as that the card has been played."""
        texts = () if column.heading else self.texts[column]
        return {*texts} == {"T", "F"} or (
            len({meaning("flags", text) for text in texts}) > 1 and self.are_ticks(column)
        )

    def are_ticks(self, column: Column) -> bool:
        return all(meaning("verdicts", text) for text in self.texts[column])

    def is_setting(self, column: Column, prompt: Column) -> bool:
        """Ticks under an unknown heading: all the same and beside others, or where yes and no are no answers."""
        if not column.heading or "answer" in fields_in(column.heading) or not self.are_ticks(column):
            return False
        if len(set(self.texts[column])) == 1 and sum(map(self.are_ticks, self.full())) > 1:
            return True
        return mostly((meaning("asking", text.split()[0]) and is_question(text) for text in self.texts[prompt]), 0.3)

    def is_score(self, column: Column) -> bool:
        """A few numbers over and over, under a heading of their own and beside ticks."""
        if not column.heading or fields_in(column.heading) or not self.are_numbers(column):
            return False
        return 3 * len(set(self.texts[column])) <= len(self.texts[column]) and any(map(self.are_ticks, self.full()))

    def is_constant_figure(self, column: Column) -> bool:
        """As `blanks: 1` is, on every card."""
        texts = self.texts[column]
        return bool(column.heading) and self.are_numbers(column) and len(texts) > 2 and len(set(texts)) == 1

    def is_figure_about_it(self, column: Column) -> bool:
        """Dates or numbers under a heading such as `addedDate` or `Degree of difficulty`."""
        named = fields_in(column.heading)
        is_about = has_aside(column.heading) or "difficulty" in named
        return is_about and not named & {"answer", "choices"} and not self.is_worded(column) and not self.is_key(column)

    def may_offer(self, worded: Sequence[Column]) -> bool:
        """Under headings, choices are more words, a list or a series. Else a key has nothing to point to."""
        are_offers = (self.is_list(c) or stem_of_series(c.heading) or len(c.heading) < 2 for c in self.spare())
        if sum(not is_grouping(self.texts[column]) for column in worded) > 1:
            return True
        are_counts = all(self.are_numbers(column) for column in self.full() if column not in worded)
        return any(are_offers) and not (are_counts and all(self.are_terms(column) for column in worded))

    def are_terms(self, column: Column) -> bool:
        return mostly(map(str.isalpha, self.texts[column]), 0.8) and not are_sentences(self.texts[column])

    def explains(self, column: Column, words: Column) -> bool:
        """It stands straight after them, in another script or language, or as the description of a term."""
        if (folded(words.heading), folded(column.heading)) == ("term", "description"):
            return True
        sorting = self.layout.having("category", "tags", "difficulty", "id")
        if meaning("languages", column.heading) and len(self.layout.columns) - len(sorting) == 2:
            return self.is_worded(column) and not self.are_ticks(column)
        pairs = ((row.cell(words.index), row.cell(column.index)) for row in self.rows)
        are_foreign = mostly((is_wording(other) and is_latin(word) != is_latin(other) for word, other in pairs), 0.8)
        return column.index == words.index + 1 and are_foreign and not is_grouping(self.texts[column])

    def after_choices(self, column: Column) -> list[str]:
        """An open question leaves the cells of the choices empty, and spells its answer out."""
        full = (row for row in self.rows if row.cell(column.index - 1)) if column.index else ()
        return [text for row in full if (text := row.cell(column.index))] or self.texts[column]

    def is_list(self, column: Column) -> bool:
        texts = self.texts[column]
        are_marked = mostly(json_list(text) or without_labels(BEFORE_A_LETTER.split(text)) for text in texts)
        return are_marked or (are_lists(texts) and not are_questions(texts))

    def offered(self, row: Row, columns: Sequence[Column]) -> list[str]:
        return [text for column in columns for text in json_list(row.cell(column.index)) or [row.cell(column.index)]]

    def repeats(self, column: Column, among: Sequence[Column]) -> bool:
        others = [other for other in among if other is not column]
        rows = [("\n".join(self.offered(row, [column])), self.offered(row, others)) for row in self.rows]
        if not column.heading and all(text.isupper() and len(text) > 1 for text in self.texts[column]):
            rows = [(folded(answer), list(map(folded, offered))) for answer, offered in rows]  # as a program keeps it
        if column.heading and self.are_ticks(column):  # settings are often all false, and two choices never are
            rows = [(answer, _if_opposites(offered)) for answer, offered in rows]
        return mostly((answer and len(offered) > 1 and answer in offered for answer, offered in rows), 0.8)

    def stands_out(self, column: Column, others: Sequence[Column]) -> bool:
        """As an explanation or a score does, after the choices."""
        size, *sizes = (self.length(each) / len(self.texts[each]) for each in (column, *others))
        return size >= 3 * max(sizes) or 3 * size <= min(sizes)

    def are_alike(self, columns: Sequence[Column]) -> bool:
        return not any(self.stands_out(one, [other]) for one, other in combinations(columns, 2))

    def is_unlike(self, column: Column, others: Sequence[Column]) -> bool:
        is_full = 2 * len(self.texts[column]) > len(self.rows)  # few questions have a last choice such as "All"
        are_other_words = self.are_numbers(column) and all(map(self.is_worded, others))
        return is_full and (are_other_words or self.stands_out(column, others))

    def beside(self, prompt: Column, answer: Column | None) -> list[Column]:
        """The unbroken run of columns after the prompt, where choices would stand."""
        spare = set(self.spare()) - {answer}
        after = [column for column in self.layout.columns if column.index > prompt.index]
        while after and after[0] not in spare:
            del after[0]
        return list(takewhile(lambda column: column in spare and not is_grouping(self.texts[column]), after))

    def without_extras(self, run: list[Column], answer: Column | None) -> list[Column]:
        """A level or an explanation may follow the choices: its heading or its cells are unlike theirs."""
        if run[2:] and run[0].heading and not stem_of_series(run[0].heading) and stem_of_series(run[1].heading):
            run = run[1:]  # such as a passage to read
        if run and (stem := stem_of_series(run[0].heading)):
            series = list(takewhile(lambda column: stem_of_series(column.heading) == stem, run))
            return series if series[1:] else run
        while len(run) > 2 and not self.is_ever_right(run, answer) and self.is_unlike(run[-1], run[:-1]):
            run = run[:-1]
        return run

    def is_ever_right(self, run: Sequence[Column], answer: Column | None) -> bool:
        """Of the run's last column. With no answers, a mark would say so."""
        if not answer:
            return bool(marked(self.texts[run[-1]]))
        letter, pairs = "abcdefgh"[len(run) - 1 : len(run)], ((row.cell(answer.index), row) for row in self.rows)
        if self.repeats(answer, run):
            return any(text == row.cell(run[-1].index) not in self.offered(row, run[:-1]) for text, row in pairs)
        number = str(len(run) - ("0" in self.texts[answer]))
        return any(text.lower().strip("()[].") in (letter, number) for text, _ in pairs)

    def are_other_answers(self, column: Column, answer: Column) -> bool:
        sign = choice_separator(self.texts[column]) if are_lists(self.texts[column]) else None
        cells = [(row.cell(answer.index), row.cell(column.index)) for row in self.rows]
        rows = [(right, json_list(cell) or (sign.split(cell) if sign else [])) for right, cell in cells]
        size, times = Counter(len(others) for _, others in rows).most_common(1)[0]
        lengths = sorted([size * self.length(answer), sum(len(text) for _, others in rows for text in others)])
        are_apart = mostly((not any(folded(right) in folded(text) for text in others) for right, others in rows), 0.7)
        return (
            1 < size < USUAL_CHOICES and times > max(2, 0.8 * len(rows)) and are_apart and lengths[1] < 2 * lengths[0]
        )

    def may_be_cards(self, tags: Column) -> bool:
        """Tags come again."""
        return len(set(self.texts[tags])) == len(self.rows) > USUAL_CHOICES and not self.is_list(tags)

    def has_rival(self, guessed: Sequence[Column]) -> bool:
        """Another column could point to the choices too; or with no choices, the answers may be categories."""
        offers = self.layout.having("choices")
        if not offers:
            return any(c.field == "answer" and c.heading and is_grouping(self.texts[c]) for c in guessed)
        keys = [c for c in guessed if c.field == "answer" and not self.repeats(c, offers)]
        others = (column for column in self.full() if len(set(self.texts[column])) > 1 or column.heading)
        return bool(keys) and any(self.is_key(column) or self.repeats(column, offers) for column in others)

    def has_stranger(self, guessed: Sequence[Column]) -> bool:
        """Among the guessed choices, the first or the last is of another sort than the rest."""
        run = [column for column in guessed if column.field == "choices"]
        if len(run) < 2 or all(stem_of_series(column.heading) for column in run):
            return False
        return any(self.is_of_other_sort(end, rest) for end, rest in ((run[0], run[1:]), (run[-1], run[:-1])))

    def is_of_other_sort(self, column: Column, others: Sequence[Column]) -> bool:
        are_words = [mostly(map(is_words, self.texts[each])) for each in (column, *others)]
        is_like_series = all(label_in_series(each.heading) for each in others) and not label_in_series(column.heading)
        return are_words[0] not in are_words[1:] or is_like_series or self.is_unlike(column, others)

    def is_suspect(self, run: Sequence[Column], answer: Column | None) -> bool:
        """The last choice is never right, and that is unlikely: it is a fifth, or each of the others often is."""
        is_spread = len(self.rows) > 3 * len(run) and self.is_ever_right(run[:-1], answer)
        return not self.is_ever_right(run, answer) and (len(run) > USUAL_CHOICES or is_spread)


def _if_opposites(texts: Sequence[str]) -> list[str]:
    ticks = [text for text in texts if meaning("verdicts", text)]
    return ticks if len(ticks) == len(set(ticks)) else []

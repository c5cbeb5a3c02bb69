"""What columns hold, going by their cells, where the headings don't tell."""

from collections.abc import Sequence
from itertools import pairwise, permutations, product

from cranium_cards.sums import is_sum, works_out
from cranium_cards.tables.answers import marked
from cranium_cards.tables.cells import choice_separator, star_in
from cranium_cards.tables.evidence import USUAL_CHOICES
from cranium_cards.tables.guessing_lists import FEWEST_ROWS, ListGuess, names_the_card
from cranium_cards.tables.headings import (
    CONTENT,
    fields_hinted,
    fields_in,
    label_in_series,
    language_named,
    stem_of_series,
)
from cranium_cards.tables.layout import CHOICE_FIELDS, Column, Layout
from cranium_cards.tables.request import GUESSED_COLUMNS, Request
from cranium_cards.tables.texts import (
    are_picture_puzzles,
    are_pictures,
    are_questions,
    are_ranks,
    are_sentences,
    are_yes_and_no,
    is_grouping,
    is_long,
    is_wording,
    is_words,
    mostly,
)
from cranium_cards.tables.unknown_headings import MOST_COLUMNS
from cranium_cards.tables.words import folded, meaning
from cranium_cards.wording import listing


def guess_columns(layout: Layout, request: Request, has_answers: bool) -> None:
    """Leaves a doubt with the layout unless the cells bear the guess out. `has_answers`: the cards may be questions."""
    is_told = any(column.is_mapped for column in layout.having(*CONTENT))
    if is_told or not 1 < len(layout.columns) <= MOST_COLUMNS:
        return
    guess = _Guess(layout)
    guess.labels()
    unknown = guess.spare()
    guess.levels()
    if has_answers:
        guess.quiz(request)
    guess.lone_hints()
    if not layout.having(*CONTENT, *CHOICE_FIELDS):
        guess.word_list()
    found = [column for column in unknown if column.field]
    is_hinted = all(column.field in fields_hinted(column.heading) for column in found)
    if (guess.is_doubtful and not is_hinted) or guess.has_rival(found) or guess.has_stranger(found):
        fields = {column.field: listing(each for each in found if each.field == column.field) for column in found}
        taken = ", ".join(f"{columns} for `{field}`" for field, columns in fields.items())
        flags = layout.map_flags((column, column.field) for column in found)
        first_row = "" if layout.headings else ", and the first row for a card (--headings changes that)"
        message = f"no heading tells, so it took {taken}{first_row}; confirm or change that with {flags}"
        if layout.table.is_text and not layout.headings and len(layout.columns) == 2:
            message += "; or if each line is one card, give --separator none"
        if has_answers and not layout.headings and len(layout.columns) == 2 and layout.having("text"):
            pair = layout.map_flags(zip(layout.columns, ("prompt", "answer"), strict=True))
            message += f"; or for a prompt and its answer, {pair}"
        layout.doubts.append(GUESSED_COLUMNS.at(layout.place, message))


class _Guess(ListGuess):
    def levels(self) -> None:
        for column in () if self.layout.headings or len(self.rows) < FEWEST_ROWS else self.full():
            are_levels = all(text.isalpha() and meaning("difficulty", text) for text in self.texts[column])
            if are_levels and not self.layout.having("difficulty"):
                column.field = "difficulty"

    def quiz(self, request: Request) -> None:
        layout = self.layout
        self.find_sides()
        self.prefer_questions_to_hints()
        if not layout.having("answer", *CHOICE_FIELDS):
            self.find_verdicts()
        if not layout.having("prompt", "text"):
            self.find_sums()
        if not layout.having("prompt", "text"):
            self.find_prompt()
        if not layout.having(*CONTENT, *CHOICE_FIELDS) and len(self.rows) >= FEWEST_ROWS:
            self.find_choices_in_one_cell()
            self.find_prompt()
        if not layout.having("prompt", "text", "answer", *CHOICE_FIELDS):
            self.find_statement()
        if not layout.having("prompt", "text", *CHOICE_FIELDS) and not request.values:
            self.find_riddle()
        prompts = layout.having("prompt") or [c for c in layout.having("text") if self.asks(c)]
        if not prompts:
            self.find_pair()
            return
        if not layout.having(*CHOICE_FIELDS):
            self.find_named_choices()
        if not layout.having(*CHOICE_FIELDS):
            self.find_choices_in_one_cell()
        if not layout.having("answer") and not request.answers_first:
            self.find_answer(prompts[0])
        if not layout.having(*CHOICE_FIELDS):
            self.find_choices(prompts[0], request)
        if not layout.having(*CHOICE_FIELDS):
            self.find_wrong_answers()
            self.put_the_clue_first()

    def prefer_questions_to_hints(self) -> None:
        prompts = self.layout.having("prompt")
        hints = [c for c in prompts if meaning("lesser", c.heading) == "hint" and not are_questions(self.texts[c])]
        named = [column for column in self.layout.having("text", "tags") if names_the_card(column.heading)]
        others = [column for column in (*self.full(), *named) if hints and column.index < hints[0].index]
        asking = [column for column in others if not column.is_mapped and are_questions(self.texts[column], 0.7)]
        if hints and hints == prompts and len(asking) == 1 and self.layout.having("answer", *CHOICE_FIELDS):
            for column in hints:
                column.field = ""
            asking[0].field = "prompt"

    def find_verdicts(self) -> None:
        """Under a heading such as `T/F` or `Real`, which over other cells may mean anything."""
        named = [column for column in self.full() if meaning("ticked", column.heading) == "fact"]
        verdicts = [column for column in named if are_yes_and_no(self.texts[column])]
        sentences = [c for c in self.layout.having("prompt", "text") or self.full() if are_sentences(self.texts[c])]
        if len(verdicts) == len(sentences) == 1:
            are_whole = mostly(is_long(text) or text[-1] in ".!?。" for text in self.texts[sentences[0]])
            self.is_doubtful |= not (sentences[0].field or are_whole)  # they may be titles or names
            sentences[0].field, verdicts[0].field = "prompt", "answer"

    def asks(self, column: Column) -> bool:
        return bool(self.layout.having("answer", *CHOICE_FIELDS)) or are_questions(self.texts[column])

    def find_sums(self) -> None:
        """Their results may rise as evenly as running numbers do, so the arithmetic decides."""
        if self.layout.having("answer", *CHOICE_FIELDS):
            return
        full = self.full()
        for sums, results in permutations(full, 2) if len(full) < USUAL_CHOICES else ():
            others = [column for column in full if column not in (sums, results) and not self.is_count(column)]
            are_right = (works_out(row.cell(sums.index), row.cell(results.index)) for row in self.rows)
            is_plain = self.layout.headings or (sums.index < results.index and not others)  # else they may be choices
            if is_plain and mostly(are_right):
                sums.field, results.field = "prompt", "answer"
                self.is_doubtful = bool(others) or is_words(self.rows[0].cell(results.index))  # it may be a heading
                return

    def are_sums(self, column: Column) -> bool:
        return mostly(map(is_sum, self.texts[column]), 0.8) and 2 * len(set(self.texts[column])) > len(self.rows)

    def find_prompt(self) -> None:
        worded = [c for c in self.full() if mostly(map(is_words, self.texts[c])) and not self.is_list(c)]
        asking = [column for column in worded if are_questions(self.texts[column])]
        if asking[1:] and worded[3:] and [c for c in asking if are_questions(self.texts[c], 0.8)] == asking[:1]:
            asking = asking[:1]  # a choice may ask too
        if asking[1:] and self.layout.having("answer") and all(meaning("languages", c.heading) for c in asking):
            language = language_named(self.layout.having("answer")[0].heading)
            asking = [column for column in asking if folded(column.heading) == folded(language)] or asking
        if not asking:  # cells that ask outweigh a heading such as "comment"
            named = self.layout.having("notes", "id", "category")
            asking = [column for column in named if not column.is_mapped and are_questions(self.texts[column], 0.7)]
        asking = asking or [
            c for c in worded if "prompt" in fields_hinted(c.heading) and not is_grouping(self.texts[c])
        ]
        if not asking and self.layout.having("answer") and all(map(self.are_sums, worded)):
            sums = list(filter(self.are_sums, self.full()))
            asking, self.is_doubtful = sums[:1], self.is_doubtful or len(sums) > 1  # another may show the working
        if not (asking or worded) and self.layout.having("answer"):
            asking = [column for column in self.full() if are_pictures(self.texts[column])]
            self.is_doubtful |= not all(are_picture_puzzles(self.texts[column]) for column in asking)
        if len(asking) == 1:
            asking[0].field = "prompt"
        if asking or not worded:
            return
        spare = self.spare()
        keys = (column for column in self.layout.columns if self.is_key(column) or self.repeats(column, spare))
        full = self.full()
        letters = (column for column in full if self.is_key(column) and self.is_worded(column))
        is_wide = len(full) > 3 or (any(map(self.is_list, full)) and any(letters))
        may_have_key = is_wide and len(self.rows) >= FEWEST_ROWS and self.may_offer(worded)
        key = next(keys, None) if may_have_key else None
        if key and len(ahead := [c for c in worded if c.index < key.index and not is_grouping(self.texts[c])]) > 2:
            worded = ahead  # without a category before them, and an explanation after
        if self.layout.having(*CHOICE_FIELDS) or key or self.is_alone(worded):
            longest = max(worded, key=self.length)
            if key and not any(self.is_short(other, longest) for other in worded):
                longest = worded[0]
            if not is_grouping(self.texts[longest]):
                is_clear = longest is worded[0] and all(self.is_short(other, longest) for other in worded[1:])
                longest.field, self.is_doubtful = "prompt", not is_clear or self.is_alone(worded)

    def find_statement(self) -> None:
        """A sentence before a column of true and false."""
        for column, after in pairwise(self.layout.columns):
            if column in self.full() and self.are_verdicts(after) and are_sentences(self.texts[column]):
                column.field, after.field, self.is_doubtful = "prompt", "answer", True
                return

    def find_riddle(self) -> None:
        """The only sentences before the answers. A type would make those things to perform."""
        for answer in () if self.layout.having("activity", "type") else self.layout.having("answer")[:1]:
            before = [c for c in self.full() if c.index < answer.index and not names_the_card(c.heading)]
            sentences = [c for c in before if mostly(map(is_long, self.texts[c])) and not self.is_list(c)]
            if len(sentences) == 1 and not is_grouping(self.texts[sentences[0]]):
                sentences[0].field, self.is_doubtful = "prompt", True

    def is_alone(self, worded: Sequence[Column]) -> bool:
        """Beside the answers, and with no choices, there is one longer text."""
        answers, varied = self.layout.having("answer"), [c for c in worded if not is_grouping(self.texts[c])]
        is_open = len(answers) == len(varied) == 1 and not self.layout.having(*CHOICE_FIELDS)
        return is_open and self.is_short(answers[0], varied[0])

    def find_named_choices(self) -> None:
        """Each answer is the heading of another column, such as `left` or `right`."""
        for answer in self.layout.having("answer"):
            given = set(map(folded, self.texts[answer]))
            others = (column for column in self.layout.columns if column is not answer and not column.is_mapped)
            named = [column for column in others if folded(column.heading) in given]
            for column in named if len(named) == len(given) > 1 else ():
                column.field = "choices"

    def find_choices_in_one_cell(self) -> None:
        """Another column repeats one of the cell's parts."""
        columns = self.full()
        signs = {column: choice_separator(self.texts[column]) or star_in(self.texts[column]) for column in columns}
        for choices, answer in product(columns, self.layout.having("answer") or columns):
            if answer is not choices and (sign := signs[choices]):
                offering = (row for row in self.rows if row.cell(choices.index) not in ("", row.cell(answer.index)))
                parts = ((row.cell(answer.index), sign.split(row.cell(choices.index))) for row in offering)
                if mostly((len(each) > 2 and text in map(str.strip, each) for text, each in parts), 0.8):
                    choices.field, answer.field = "choices", "answer"
                    return

    def find_answer(self, prompt: Column) -> None:
        choices = self.layout.having("choices")
        others = [column for column in self.full() if not (self.is_count(column) or self.is_setting(column, prompt))]
        others = [column for column in others if not self.is_figure_about_it(column)]
        repeating = [column for column in others if self.repeats(column, choices or self.spare())]
        is_offered = choices or any(map(self.is_list, others))
        keys = [
            column for column in others if self.is_key(column) and (is_offered or len(self.beside(prompt, column)) > 1)
        ]
        keys = [key for key in keys if len(set(self.texts[key])) > 1] or keys  # not the letter of a group
        if len(keys) > 1:  # levels and points stand apart from the choices
            keys = [key for key in keys if any(c.index + 1 == key.index for c in others if self.is_list(c))] or keys
        lettered = [column for column in keys if self.texts[column][0].isalpha()]
        if keys[1:] and not lettered and keys[0].index > prompt.index + 2 and len(set(self.texts[keys[0]])) > 1:
            keys = keys[:1]
        plain = [column for column in others if not is_grouping(self.texts[column]) and not self.is_list(column)]
        plain = [column for column in plain if not (self.is_score(column) or self.is_constant_figure(column))]
        unranked = [column for column in plain if not are_ranks(self.texts[column])]
        if len(unranked) == 1 and (
            unranked == [c for c in plain if c.index > prompt.index] or self.is_worded(*unranked)
        ):
            plain = unranked
        verdicts = [column for column in others if column.index == prompt.index + 1 and self.are_verdicts(column)]
        if repeating:
            after = [column for column in plain if column.index == repeating[-1].index + 1]
            is_amid_choices = after and self.are_alike([repeating[-1], *after])
            repeating[0 if is_amid_choices else -1].field = "answer"
        elif verdicts and not choices and not keys and len(self.beside(prompt, verdicts[0])) < 2 and others[1:]:
            verdicts[0].field, self.is_doubtful = "answer", True
        elif len(lettered or keys) == 1:
            (key,) = lettered or keys
            is_constant = bool(key.heading) and len(set(self.texts[key])) == 1 and len(self.rows) >= FEWEST_ROWS
            key.field = "answer"
            self.is_doubtful |= not is_wording(self.texts[key][0]) or is_constant
        elif len(plain) == 1 and not choices and len(self.rows) > 1:
            plain[0].field = "answer"
            groups = [column for column in others if is_grouping(self.texts[column])]
            # Beside a few recurring answers, the varied column would be a long explanation.
            width = sum(column.index >= prompt.index or not are_ranks(self.texts[column]) for column in self.usual())
            is_sorted = len(groups) == 1 and width == 3 and self.is_short(plain[0], prompt)
            if is_sorted and not groups[0].heading:
                groups[0].field = "category"
            self.is_doubtful |= bool(plain[0].heading) or (width > 2 and not is_sorted)
        elif len(plain) == 2 and not choices and self.is_answer_and_aside(prompt, *plain):
            plain[0].field, self.is_doubtful = "answer", True
        elif len(others) == 1 and len(self.layout.columns) == 2 and not self.layout.headings:
            is_category = others[0].index < prompt.index and is_grouping(self.texts[others[0]])
            others[0].field, self.is_doubtful = "category" if is_category else "answer", True
            prompt.field = "text" if is_category else "prompt"
        elif plain and not choices and self.stands_alone(prompt, plain[0]):
            plain[0].field, self.is_doubtful = "answer", True

    def stands_alone(self, prompt: Column, column: Column) -> bool:
        """Words straight after the question, and then a gap or a score, where a second choice would be."""
        after = [row.cell(column.index + 1) for row in self.rows]
        is_worded = self.is_worded(column) and len(self.rows) >= FEWEST_ROWS
        return column.index == prompt.index + 1 and is_worded and not any(map(is_words, after))

    def is_answer_and_aside(self, prompt: Column, first: Column, second: Column) -> bool:
        """Two choices would be alike."""
        have_stops = [mostly(text.endswith(".") for text in self.texts[column]) for column in (first, second)]
        is_unlike = self.stands_out(second, [first]) or have_stops == [False, True]
        return first.index == prompt.index + 1 and len(self.rows) >= FEWEST_ROWS and is_unlike

    def find_choices(self, prompt: Column, request: Request) -> None:
        answers = self.layout.having("answer")
        lists = [column for column in self.full() if self.is_list(column)]
        answer = answers[0] if answers else None
        beside = lists if len(lists) == 1 else self.beside(prompt, answer)
        run = self.without_extras(beside, answer)
        if len(run) < 2 and not (run and lists):
            return
        if not answers:
            run = run[: next((end for end in range(3, len(run)) if self.stands_out(run[end], run[:end])), None)]
            are_unmarked = len(run) > 2 and len(self.rows) > 1 and self.are_alike(run) and not self.layout.headings
            are_marked = mostly(len(marked(self.offered(row, run))) == 1 for row in self.rows)
            fits = request.answers_first or are_marked or are_unmarked
        elif not (fits := self.repeats(answers[0], run)) and self.is_key(answers[0]):
            fits = True
            self.is_doubtful |= not is_wording(self.texts[answers[0]][0])
        if run[0].heading and not stem_of_series(run[0].heading) and any(map(self.are_ticks, run[2:])):
            return  # facts about a card, of which one may well repeat its answer
        for column in run if fits else ():
            column.field = "choices"
        labels = [label_in_series(column.heading) for column in run]
        if fits and all(labels) and labels != sorted(labels):
            for column, label in zip(run, labels, strict=True):
                column.label = label
        if fits and not stem_of_series(run[-1].heading):
            is_cut_short = len(run) < min(len(beside), USUAL_CHOICES)  # "None of these" stands out among numbers
            may_run_on = len(run) > 2 and not request.answers_first and self.is_suspect(run, answer)
            self.is_doubtful |= is_cut_short or may_run_on

    def find_wrong_answers(self) -> None:
        """Straight after the answer, equally many things like it, of which none is the answer in other words."""
        for answer in self.layout.having("answer")[:1]:
            for column in (each for each in self.full() if each.index == answer.index + 1 and each.heading):
                is_known = fields_in(column.heading) or meaning("companions", column.heading)
                if not is_known and self.are_other_answers(column, answer):
                    column.field, self.is_doubtful = "wrong", True

    def put_the_clue_first(self) -> None:
        """As in Jeopardy, where a short question answers the statement before it."""
        for answer, prompt in product(self.layout.having("answer"), self.layout.having("prompt")):
            if not (answer.heading or prompt.heading) and answer.index < prompt.index and self.is_short(prompt, answer):
                answer.field, prompt.field, self.is_doubtful = "prompt", "answer", True

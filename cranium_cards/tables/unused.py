"""Columns that an import left out, though they may belong on the cards."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from cranium_cards.problems import Problem, Rule
from cranium_cards.tables.cells import are_lists, json_list
from cranium_cards.tables.evidence import USUAL_CHOICES
from cranium_cards.tables.fields import IGNORED, columns_of
from cranium_cards.tables.headings import CONTENT, field_named, fields_in, is_aside, language_named, words_of
from cranium_cards.tables.layout import CHOICE_FIELDS, Column, Layout, Made
from cranium_cards.tables.texts import (
    MOST_CHOICES,
    SAMPLE_ROWS,
    are_picture_puzzles,
    are_questions,
    are_ranks,
    are_sentences,
    are_yes_and_no,
    is_grouping,
    is_latin,
    is_link,
    is_long,
    is_wording,
    is_words,
    mostly,
)
from cranium_cards.tables.words import folded, meaning
from cranium_cards.wording import count, excerpt, listing

UNUSED_TEXT = Rule("unused-text", "warning", "An import left much of a file's text unused.")

_SAMPLE = 2000
_SHORTEST_PASSAGE = 120  # characters
_MUCH = 0.6  # of the text that is used
_NEARLY_ALL = 0.8  # a column that so many rows fill only lacks its heading
_IN_SERIES = re.compile(r"\D\d$|[ _][A-Da-d]$")


def unused_columns(layout: Layout) -> list[Column]:
    """Ignored columns that may be the answers or the choices, or that together weigh much against what is printed."""
    ignored = [column for column in layout.having("") if not column.is_mapped]
    series = [column for column in ignored if _IN_SERIES.search(column.heading)]
    lacks_choices = layout.having("prompt") and layout.having("answer") and not layout.having(*CHOICE_FIELDS)
    if lacks_choices and len(series) > 1 and all(map(layout.texts, series)):
        return series
    rows = layout.rows[:_SAMPLE]
    if strayed := [column for column in ignored if _holds_missing_choices(layout, column)]:
        return strayed
    if puzzles := [column for column in ignored if _are_puzzles(layout, column)]:
        return puzzles
    if beside := [column for column in ignored if _may_be_a_choice(layout, column)]:
        return beside
    for column in ignored if lacks_choices else ():
        texts = [text for row in rows if (text := row.cell(column.index))]
        are_listed = mostly(len(json_list(text) or ()) > 1 for text in texts) or are_lists(texts)
        are_listed = are_listed or _holds_the_answers(layout, column)
        if are_listed and 4 * len(texts) > len(rows) and not is_aside(column.heading):
            return [column]
    cells = {
        column: [text for row in rows if column.index not in row.spoilt and (text := row.cell(column.index))]
        for column in ignored
        if not is_aside(column.heading)
    }
    worded = {c: [text for text in texts if is_wording(text) and not is_link(text)] for c, texts in cells.items()}
    sizes = {column: sum(map(len, texts)) for column, texts in worded.items() if texts and not _are_labels(texts)}
    used = sum(len(row.cell(column.index)) for column in layout.having(*CONTENT, *CHOICE_FIELDS) for row in rows)
    if sum(sizes.values()) > _MUCH * used:
        return list(sizes)
    is_unasked = layout.having("answer") and layout.having("picture") and not layout.having("prompt")
    if asking := [column for column in sizes if is_unasked and mostly(map(is_long, cells[column]))]:
        return asking
    if between := [c for c in sizes if _may_belong_to_prompt(layout, c)]:
        return between
    if foreign := [column for column in sizes if _translated_columns(layout, column)]:
        return foreign
    if verdicts := [column for column, texts in cells.items() if _may_be_verdicts(layout, column, texts)]:
        return verdicts
    varied = [column for column, texts in cells.items() if _may_be_answers(texts, len(rows))]
    may_ask = any(mostly(is_long(row.cell(column.index)) for row in rows) for column in layout.having("text"))
    return varied if (lacks_choices and varied[1:]) or (may_ask and not layout.having("answer", "choices")) else []


def more_questions(layout: Layout) -> Problem | None:
    """A form may ask for a second one, which few fill in."""
    ignored = [column for column in layout.having("") if not column.is_mapped]
    for asking, answering in pairwise(ignored if layout.having("prompt") else ()):
        if "prompt" not in fields_in(asking.heading) or "answer" not in fields_in(answering.heading):
            continue
        rows = [row for row in layout.rows if row.cell(asking.index) and row.cell(answering.index)]
        are_old = any(
            mostly(row.cell(column.index) == row.cell(own.index) for row in rows)
            for column in (asking, answering)
            for own in layout.having("prompt", "answer")
        )
        if not are_old and not language_named(asking.heading) and are_questions(row.cell(asking.index) for row in rows):
            first = excerpt(rows[0].cell(asking.index))
            what = f"{count(len(rows), 'question')} under {asking} went unused, such as {first}"
            leave = layout.map_flags([(asking, IGNORED), (answering, IGNORED)])
            cure = f"if they are cards too, give each a row of its own; or to leave them out, give {leave}"
            return UNUSED_TEXT.at(layout.place._replace(line=rows[0].line), f"{what}; {cure}")
    return None


def _holds_missing_choices(layout: Layout, column: Column) -> bool:
    """It has lists, in just the rows that lack what the others offer."""
    offers = layout.having(*CHOICE_FIELDS)
    rows = [row for row in layout.rows[:_SAMPLE] if row.cell(column.index)] if offers else []
    return bool(rows) and all(
        json_list(row.cell(column.index)) and not any(row.cell(c.index) for c in offers) for row in rows
    )


def _holds_the_answers(layout: Layout, column: Column) -> bool:
    """Among other words, and not in a sentence about them."""
    answers = layout.having("answer")[0]
    pairs = ((row.cell(answers.index), row.cell(column.index)) for row in layout.rows[:_SAMPLE])
    held = (answer in text and len(text) > len(answer) + 4 and text[-1] != "." for answer, text in pairs)
    return mostly(held, 0.8) and not mostly(map(is_link, layout.texts(column)))


def _may_be_a_choice(layout: Layout, column: Column) -> bool:
    """It stands next to one, and its cells are like that one's. Without it, an answer's number may be one off."""
    offers, texts = layout.having(*CHOICE_FIELDS), layout.texts(column)[:_SAMPLE]
    is_unknown = not (field_named(column.heading)[0] or is_aside(column.heading) or column.label)
    are_single = bool(offers[1:]) or any(
        c.field == "wrong" and not are_lists(layout.texts(c)[:_SAMPLE]) for c in offers
    )
    if not (are_single and is_unknown and 2 * len(texts) > len(layout.rows[:_SAMPLE])) or is_grouping(texts):
        return False
    labels = sorted(other.label for other in offers)
    if len(offers) + bool(layout.having("wrong")) >= USUAL_CHOICES and labels[0] in ("", "0", "1", "a"):  # none lacks
        return False
    beside = (layout.texts(other)[:_SAMPLE] for other in offers if abs(other.index - column.index) == 1)
    return not mostly(map(is_link, texts)) and any(_are_alike(texts, others) for others in beside if others)


def _are_alike(texts: Sequence[str], others: Sequence[str]) -> bool:
    are_worded = [mostly(map(is_words, each)) for each in (texts, others)]
    sizes = sorted(fmean(map(len, each)) for each in (texts, others))
    return are_worded[0] == are_worded[1] and sizes[1] < 2 * sizes[0] and not are_ranks(texts)


def _may_belong_to_prompt(layout: Layout, column: Column) -> bool:
    return any(test(layout, column) for test in (_follows_prompt, _is_passage, _is_cue, _are_puzzles))


def _are_puzzles(layout: Layout, column: Column) -> bool:
    texts = layout.texts(column)[:SAMPLE_ROWS]
    return 2 * len(texts) > len(layout.rows[:SAMPLE_ROWS]) and are_picture_puzzles(texts)


def _is_cue(layout: Layout, column: Column) -> bool:
    """Such as the verb whose right form fills the gap."""
    prompts, answers = layout.having("prompt"), layout.having("answer")
    if not (prompts and answers) or layout.having(*CHOICE_FIELDS) or field_named(column.heading)[0] not in ("", "text"):
        return False
    have_gaps = mostly("__" in text or "..." in text or "…" in text for text in layout.texts(prompts[0])[:_SAMPLE])
    are_bare = mostly(is_words(text) and not text.istitle() for text in layout.texts(column)[:_SAMPLE])  # no names
    return have_gaps and are_bare and column.index < answers[0].index


def _follows_prompt(layout: Layout, column: Column) -> bool:
    """Before the answer and the choices, where the rest of a question would stand."""
    prompts, replies = layout.having("prompt"), layout.having("answer", *CHOICE_FIELDS)
    is_between = bool(prompts and replies) and prompts[0].index < column.index < replies[0].index
    return is_between and not (field_named(column.heading)[0] or mostly(map(_is_one_word, layout.texts(column))))


def _are_labels(texts: Sequence[str]) -> bool:
    return is_grouping(texts) and not mostly(len(text) > _SHORTEST_PASSAGE for text in texts)


def _is_passage(layout: Layout, column: Column) -> bool:
    """A sentence or a long text before the question, which may well be about it."""
    is_before = any(column.index < prompt.index for prompt in layout.having("prompt"))
    texts = layout.texts(column)
    are_whole = not field_named(column.heading)[0] and mostly(is_long(text) and text[-1] in ".!。" for text in texts)
    return is_before and (are_whole or mostly(len(text) > _SHORTEST_PASSAGE for text in texts))


def _is_one_word(text: str) -> bool:
    return " " not in text and not is_long(text)


def _may_be_answers(texts: Sequence[str], rows: int) -> bool:
    """Words or numbers that differ from row to row, and don't just count the rows."""
    are_numbers = all(map(str.isdecimal, texts)) and not are_ranks(texts)
    return 2 * len(set(texts)) > rows > 1 and (are_numbers or mostly(map(is_words, texts)))


def _translated_columns(layout: Layout, column: Column) -> list[Column]:
    """Those of the cards, if it has words in another script. These may take too few signs to weigh much."""
    if layout.having("answer", *CHOICE_FIELDS) or folded(column.heading) in ("key", "code"):
        return []
    texts = layout.texts(column)[:_SAMPLE]
    if not _may_be_answers(texts, len(layout.rows[:_SAMPLE])):
        return []
    is_in_latin = mostly(map(is_latin, texts))
    return [c for c in layout.having("text") if mostly(map(is_latin, layout.texts(c)[:_SAMPLE])) != is_in_latin]


def _may_be_verdicts(layout: Layout, column: Column, texts: Sequence[str]) -> bool:
    """True and false beside sentences that have no answer, under a heading that doesn't say what else they mean."""
    if field_named(column.heading)[0] or not are_yes_and_no(texts):
        return False
    sentences = _sentence_columns(layout)
    if not sentences or any(reply not in sentences for reply in layout.having("answer", *CHOICE_FIELDS)):
        return False
    is_setting = any(meaning("ticked", word) == "setting" for word in words_of(column.heading))
    return not is_setting and 2 * len(texts) > len(layout.rows[:_SAMPLE])


def _sentence_columns(layout: Layout) -> list[Column]:
    """Where a card needs an answer, a lone text has become that."""
    alone = [] if layout.having("prompt") else layout.having("answer")
    columns = layout.having("text") or [c for c in alone if field_named(c.heading)[0] == "text" and not c.is_mapped]
    return [column for column in columns if are_sentences(layout.texts(column)[:_SAMPLE])]


def _may_be_wrong(layout: Layout, unused: Sequence[Column]) -> bool:
    """A card would take them: they are few enough, no passage, and not the answer again."""
    offers, answers = layout.having(*CHOICE_FIELDS), layout.having("answer")
    again = (row.cell(c.index) == row.cell(a.index) for c in unused for a in answers for row in layout.rows[:_SAMPLE])
    is_passage = any(_is_passage(layout, column) for column in unused)
    offered = (sum(len(json_list(row.cell(c.index)) or [""]) for c in offers) for row in layout.rows[:_SAMPLE])
    return len(unused) + max(offered) < MOST_CHOICES and not (is_passage or mostly(again, 0.5 / len(unused)))


def overflow(layout: Layout, made: Sequence[Made]) -> Problem | None:
    """Some rows go on after the last heading, as those of a round with other columns do."""
    headed = [column for column in layout.columns if column.heading]
    if not (headed and layout.headings and headed[-1].field in (*CONTENT, *CHOICE_FIELDS)):
        return None
    beyond = headed[-1].index + 1
    if not any(column.index == beyond and not column.is_mapped for column in layout.having("")):
        return None
    lines = {each.line for each in made}
    rows = [row for row in layout.rows if row.line in lines and row.cell(beyond)]
    if not 0 < len(rows) < _NEARLY_ALL * len(layout.rows):
        return None
    what = f"{count(len(rows), 'row')} {'go' if rows[1:] else 'goes'} on after {headed[-1]}, from row {rows[0].number}"
    cure = "if that is a part of the card, give it a heading, and a round with other columns a sheet of its own"
    flags = f"--ignore {UNUSED_TEXT.id}"  # a --map by number would hold for every sheet
    message = f"{what}, so {excerpt(rows[0].cell(beyond))} was left out; {cure}; or if it is not, give {flags}"
    return UNUSED_TEXT.at(layout.place._replace(line=rows[0].line), message)


def unread_text(layout: Layout) -> Problem:
    keys = listing(f"`{key}`" for key in layout.table.unread[:8])
    cure = "if there are cards in it, move them to the others, or to a file of their own; or else delete it"
    return UNUSED_TEXT.at(layout.place, f"what stands under {keys} was left out; {cure}")


def unused_text(layout: Layout, unused: list[Column], kind: str) -> Problem:
    guessed = {column: column.field for column in layout.guessed(*CONTENT, *CHOICE_FIELDS)}

    def each_as(field: str) -> str:
        return layout.map_flags((guessed | dict.fromkeys(unused[:20], field)).items())

    are_verdicts = _may_be_verdicts(layout, unused[0], layout.texts(unused[0])[:_SAMPLE])
    if "prompt" in columns_of(kind) and not (layout.having("prompt") or are_verdicts):
        cure = f"to make the prompt of them, give {each_as('prompt')}"
    elif "prompt" in columns_of(kind) and not are_verdicts:
        cure = f"to keep them as notes, give {each_as('notes')}"
        cure += f"; or if they are wrong answers, {each_as('wrong')}" if _may_be_wrong(layout, unused) else ""
        joined = layout.map_flags((guessed | dict.fromkeys((*layout.having("prompt"), unused[0]), "prompt")).items())
        joining = f"if {'the first' if unused[1:] else 'it'} is a part of the question, give {joined}"
        if _may_be_a_choice(layout, unused[0]):
            offered = each_as(layout.having(*CHOICE_FIELDS)[0].field)
            cure = f"if they are more choices, give {offered}; or to keep them as notes, {each_as('notes')}"
        elif _may_belong_to_prompt(layout, unused[0]):
            cure = f"{joining}; or {cure}"
        elif unused[0].index == layout.having("prompt")[-1].index + 1:
            cure += f"; or {joining}"
    elif _are_puzzles(layout, unused[0]):
        asked = layout.map_flags([(unused[0], "prompt"), *((column, "answer") for column in layout.having("text"))])
        cure = f"if they are to be guessed, give {asked}"
    elif asking := _sentence_columns(layout) or _translated_columns(layout, unused[0]):
        asked = layout.map_flags([(asking[0], "prompt"), (unused[0], "answer")])
        cure = f"if {unused[0]} is the answer, give {asked}; or to keep them as notes, {each_as('notes')}"
    else:
        clues = layout.map_flags((column, "answer") for column in layout.having("text"))
        hints = layout.map_flags((column, "prompt") for column in unused[:20])
        cure = f"to keep them as notes, give {each_as('notes')}; or as hints, {clues} {hints}"
        cure += "; or to make a card of every cell, --each-cell"
    what = f"{count(len(unused), 'column')} of text went unused ({listing(unused[:8])})"
    return UNUSED_TEXT.at(layout.place, f"{what}; {cure}; or to leave them out, {each_as(IGNORED)}")

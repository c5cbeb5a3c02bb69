"""Questions over several lines, which a label tells apart: `Q:` and `A:`, or lettered choices as in Aiken."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cranium_cards.problems import Place
from cranium_cards.tables.readers.answer_key import (
    has_key,
    is_announced,
    renumbered,
    with_heading,
    with_numbered_extras,
    with_numbers,
)
from cranium_cards.tables.readers.explained_letters import take_off_explanations
from cranium_cards.tables.readers.folds import without_folds
from cranium_cards.tables.readers.known_labels import with_known_labels, with_labelled_verdicts
from cranium_cards.tables.readers.labels import relabelled, without_counters
from cranium_cards.tables.readers.lettering import with_latin_letters
from cranium_cards.tables.readers.plain_list import filled
from cranium_cards.tables.readers.punctuation import with_plain_signs
from cranium_cards.tables.readers.question_lines import QuestionLines
from cranium_cards.tables.readers.titles import with_marked_titles
from cranium_cards.tables.readers.written import OTHER_FIELDS, Written
from cranium_cards.tables.request import GUESSED_COLUMNS
from cranium_cards.tables.table import Table, with_headings
from cranium_cards.tables.texts import is_count, is_question, may_ask, mostly
from cranium_cards.tables.words import meaning
from cranium_cards.wording import excerpt

FORMAT = "questions and answers"

_CATEGORY = re.compile(r"\[([^\[\]]{1,40})\] +(?=\S)")
_ROUND_NUMBER = re.compile(r"\d{0,2}[05]|1000")
_REWRITES = (
    without_folds,
    without_counters,
    with_known_labels,
    with_labelled_verdicts,
    with_plain_signs,
    with_latin_letters,
    relabelled,
    with_numbers,
    with_numbered_extras,
    with_marked_titles,
)
_SAMPLE_LINES = 400


def read(lines: Sequence[str], file: str) -> Table | None:
    typed, lines = lines, with_heading(lines)
    is_key_guessed = typed is not lines and not is_announced(typed)
    lines, is_misnumbered = renumbered(lines)
    for rewrite in _REWRITES:
        lines = rewrite(lines)
    sample = QuestionLines(filled(lines if has_key(lines) else lines[:_SAMPLE_LINES])).blocks
    whole = [block for block in sample if block.prompt and (block.answer or len(block.choices) > 1 or _is_pair(block))]
    is_quiz = any(block.is_labelled or block.answer or is_question(" ".join(block.prompt)) for block in whole)
    is_quiz = is_quiz and (len(whole) > 1 or len(sample) == 1)
    if not is_quiz or 2 * len(whole) < len(sample) or mostly(len(block.prompt) > 4 for block in whole):
        return None
    if len(sample) == 1 and whole[0].has_numbered_choices and whole[0].choices[5:] and not whole[0].answer:
        return None  # a numbered list, under a title that asks
    found = QuestionLines(filled(lines))
    blocks = found.blocks
    _take_off_scores(blocks)
    _give_back_remarks(blocks)
    _take_off_categories(blocks)
    _take_off_subjects(blocks)
    _take_off_numbers(blocks)
    take_off_explanations(blocks)
    note = f"Left out {excerpt(blocks.pop(0).prompt[0])}, above the first question." if _has_title(blocks) else ""
    rows = (block.row() for block in blocks)
    table = with_headings(("Question", "Choices", "Answer", "Wrong", *map(str.title, OTHER_FIELDS)), rows, file).noted(
        note
    )
    if starred := _lone_star(blocks):
        what = f"{excerpt(starred[1])} lost its star, which was taken for the mark of the right choice"
        cure = f"if it is a part of it, write `Answer: {starred[1]}`; or else delete it"
        table = table.doubted(GUESSED_COLUMNS.at(Place(file, starred[0]), f"{what}; {cure}"))
    if is_key_guessed:
        cure = "if it is, put `Answers` above it; or if each line is one card, give --separator none"
        return table.doubted(GUESSED_COLUMNS.at(Place(file), f"the last list was taken for the answers; {cure}"))
    if is_misnumbered:
        what = "the answers lack the numbers of their questions, so they were taken in their order"
        cure = f"number them alike; or if that is right, give --ignore {GUESSED_COLUMNS.id}"
        return table.doubted(GUESSED_COLUMNS.at(Place(file), f"{what}; {cure}"))
    if any(key.may_be_out_of_step() for key in found.keys):
        message = "the list of answers has gaps, so some may have gone to another round's questions; fill them in"
        return table.doubted(GUESSED_COLUMNS.at(Place(file), message))
    return table


def _lone_star(blocks: Sequence[Written]) -> tuple[int, str] | None:
    """Its line and text. Beside an answer, and where few questions have one, it may be a name's, as in *NSYNC."""
    starred = [(block.line, text) for block in blocks if (text := block.starred_answer())]
    return starred[0] if 0 < 2 * len(starred) < len(blocks) else None


def _has_title(blocks: Sequence[Written]) -> bool:
    """It has none of a question's signs, and the next has a label or a number."""
    if blocks[0].is_begun() or not blocks[0].prompt:
        return False
    return any(block.is_labelled or block.number == "1" for block in blocks[1:2])


def _give_back_remarks(blocks: Sequence[Written]) -> None:
    """With no empty lines, a remark after each answer opens the next question. The first and the last show that."""
    are_longer = all(len(block.prompt) > 1 and not (block.is_labelled or block.number) for block in blocks[1:])
    if are_longer and len(blocks[0].prompt) == 1 and "notes" in blocks[-1].others:
        for block, below in pairwise(blocks):
            block.remark(below.prompt.pop(0))


def _take_off_scores(blocks: Sequence[Written]) -> None:
    """A number above the first question may count them. Round ones on lines of their own, that repeat, are points."""
    if blocks[0].prompt[1:] and blocks[0].prompt[0] == str(len(blocks)):
        del blocks[0].prompt[0]
    scored = [block for block in blocks if any(map(str.isdecimal, block.prompt)) and any(map(may_ask, block.prompt))]
    points = [text for block in scored[1:] for text in block.prompt if text.isdecimal()]
    are_points = len(set(points)) < len(points) == len(scored) - 1 and all(map(_ROUND_NUMBER.fullmatch, points))
    for block in scored if are_points and len(scored) > 0.7 * len(blocks) else ():
        block.remark(" ".join(filter(str.isdecimal, block.prompt)))
        block.prompt = [text for text in block.prompt if not text.isdecimal()]


def _take_off_categories(blocks: Sequence[Written]) -> None:
    """As in `[Birds] Which cannot fly?`, if most questions start so."""
    leads = [(block, _CATEGORY.match(block.prompt[0])) for block in blocks if block.prompt]
    for block, lead in leads if mostly(lead for _, lead in leads) else ():
        if lead and not block.others.get("category"):
            block.prompt[0], block.others["category"] = block.prompt[0][lead.end() :], lead[1]


def _take_off_subjects(blocks: Sequence[Written]) -> None:
    """A usual one on a line of its own, above most questions."""
    headed = [block for block in blocks if block.prompt[1:] and meaning("subjects", block.prompt[0])]
    for block in headed if len(headed) > max(2, len(blocks) / 2) else ():
        if not block.others.get("category"):
            block.others["category"] = block.prompt.pop(0).rstrip(":")


def _take_off_numbers(blocks: Sequence[Written]) -> None:
    """`A.1 Emu` was read as a lone choice."""
    lone = [block for block in blocks if len(block.choices) == 1]
    if is_count([block.choices[0].partition(" ")[0] for block in lone]):
        for block in lone:
            block.choices = [block.choices[0].partition(" ")[2] or block.choices[0]]


def _is_pair(block: Written) -> bool:
    return bool(block.choices) and (block.is_labelled or is_question(block.prompt[-1]))

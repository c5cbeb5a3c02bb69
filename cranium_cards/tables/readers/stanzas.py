"""Questions without labels, each over several lines. The lines become columns."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, groupby, pairwise

from cranium_cards.tables.answers import TIGHT_NUMBER, marked
from cranium_cards.tables.cells import Listed
from cranium_cards.tables.readers.keyed_rows import are_keyed
from cranium_cards.tables.readers.labels import relabelled
from cranium_cards.tables.readers.marks import are_marked
from cranium_cards.tables.readers.outline import (
    heading_in,
    is_rule,
    without_bullet,
    without_bullets,
    without_emphasis,
    without_lead,
    without_rules,
)
from cranium_cards.tables.readers.plain_list import Line, filled, paragraphs
from cranium_cards.tables.readers.titles import titles_in, under_titles
from cranium_cards.tables.table import Budget, Row, Table, with_headings
from cranium_cards.tables.texts import are_clues, are_questions, is_long, is_question, may_ask, mostly, without_number
from cranium_cards.tables.words import meaning
from cranium_cards.wording import excerpt

FORMAT = "questions over several lines"

_MOST_LINES = 12
_LABEL = re.compile(r"\w+: ")
_SHORTEST_UNMARKED = 25  # characters of a question that nothing else shows to be one
_SAMPLE_BLOCKS = 200
_KEYS = frozenset("abcdABCD01234")


def read(lines: Sequence[str], file: str) -> Table | None:
    top = lines[:200]
    if sum(may_ask(line) or line in _KEYS for line in top) < 2 and not (_may_have_answers(top) or _are_starred(top)):
        with_clues = (_words_with_clues(lines, cut, file) for cut in (_between_gaps, _between_rules))
        return _pairs(lines, file) or next(filter(None, with_clues), None)
    lines = without_rules(relabelled(lines))
    titles = titles_in(lines)
    table = _questions(["" if number in titles else line for number, line in enumerate(lines, 1)], file)
    return under_titles(table, titles) if table and titles else table


def _may_have_answers(lines: Sequence[str]) -> bool:
    """Some are true or false, or say a line just above them again."""
    texts = [line.text for line in filled(without_rules(lines))]
    answers = (meaning("verdicts", text) or text in texts[max(0, at - 6) : at] for at, text in enumerate(texts))
    return sum(map(bool, answers)) > max(2, len(texts) / _MOST_LINES)


def _are_starred(lines: Sequence[str]) -> bool:
    """Each paragraph has one marked line below its first, at varying places, as choices would."""
    blocks = [[line.text for line in block] for block in paragraphs(lines)]
    places = [[at for at, text in enumerate(block) if marked([text])] for block in blocks if block[3:]]
    lone = [each[0] for each in places if len(each) == 1 and each[0]]
    are_stems = mostly(block[0].count(" ") > 3 for block in blocks)  # not the names of categories
    return are_stems and len(lone) > max(2, 0.8 * len(blocks)) and len(set(lone)) > 1


def are_questions_and_answers(lines: Sequence[str]) -> bool:
    """Every other line asks, and those between are too short to be dares."""
    texts = [line.text for line in filled(lines[: 2 * _SAMPLE_BLOCKS])]
    asking, between = texts[::2], texts[1::2]
    are_terms = mostly(not is_long(text) and not text.endswith((".", "!")) for text in between)
    return len(asking) > 2 and all(map(is_question, asking)) and not any(map(is_question, between)) and are_terms


def _questions(lines: Sequence[str], file: str) -> Table | None:
    every = filled(lines)
    by_size = (
        [every[max(start, 0) : start + size] for start in range(title - size, len(every), size) if start + size]
        for size in range(2, _MOST_LINES + 1)
        if (title := len(every) % size) < (3 if size > 4 else 2) and not (title and is_question(every[0].text))
    )
    for blocks in chain([paragraphs(lines)], by_size, _from_each_question(every)):
        size, times = Counter(map(len, blocks)).most_common(1)[0]
        is_even = 1 < size <= _MOST_LINES and times > max(1, 0.7 * len(blocks))
        if is_even and (place := _place_of_question(blocks, size)) is not None:
            return _table(blocks, size, place, file)
    for blocks in chain([paragraphs(lines)], _from_each_question(every)):
        if are_keyed([_row(block) for block in blocks[:_SAMPLE_BLOCKS]]):
            return Table(Budget(file).keep(map(_row, blocks)), lacks_headings=True)
        sample = [_cells(block) for block in blocks[:_SAMPLE_BLOCKS]]
        are_offers = sample[1:] and mostly(2 < len(cells) < _MOST_LINES for cells in sample)
        are_asked = are_questions(cells[0] for cells in sample) or _are_starred(lines[:200])
        if are_offers and are_asked and are_marked([cells[1:] for cells in sample]):
            rows = (row._replace(cells=[row.cells[0], Listed.of(row.cells[1:])]) for row in map(_row, blocks))
            return with_headings(("Question", "Choices"), rows, file)
    return None


def _from_each_question(lines: Sequence[Line]) -> Iterator[list[list[Line]]]:
    """Lazily, as the last way to cut them."""
    starts = [index for index, line in enumerate(lines) if not index or may_ask(line.text)]
    yield [list(lines[start:end]) for start, end in pairwise([*starts, len(lines)])]


def _table(blocks: Sequence[Sequence[Line]], size: int, place: int, file: str) -> Table:
    has_title = len(blocks[0]) < min(size, 3) and not any(may_ask(line.text) for line in blocks[0])
    note = f"Left out {excerpt(blocks[0][0].text)}, above the first question." if has_title else ""
    are_asked = are_questions((block[place].text for block in blocks if len(block) == size), 0.6)
    rows = []
    for block in blocks[1:] if has_title else blocks:
        flaw = ""
        if len(block) != size:
            flaw = f"it doesn't have {size} lines, as the other questions do; mend it"
        elif are_asked and _is_out_of_step(block, place):
            flaw = (
                "it has no question where the others do; look for a line too few or too many, or add its question mark"
            )
        rows.append(_row(block)._replace(flaw=flaw))
    return Table(Budget(file).keep(rows), lacks_headings=True, note=note)


def _is_out_of_step(block: Sequence[Line], place: int) -> bool:
    text = block[place].text
    if may_ask(text) or text.endswith((":", "=", ".", "。")) or (without_number(text) != text and text.count(" ") > 2):
        return False
    return (len(block) == 2 and len(text) < _SHORTEST_UNMARKED) or any(is_question(line.text) for line in block)


def _row(block: Sequence[Line]) -> Row:
    return Row(block[0].number, block[0].number, _cells(block))


def _pairs(lines: Sequence[str], file: str) -> Table | None:
    if set(map(len, paragraphs(lines[:30])[:-1])) != {2}:
        return None
    blocks = paragraphs(lines)
    if len(blocks) < 3 or set(map(len, blocks)) != {2}:
        return None
    return Table(Budget(file).keep(map(_row, blocks)), is_paired=True)


def _words_with_clues(
    lines: Sequence[str], cut: Callable[[Sequence[str]], list[list[Line]]], file: str
) -> Table | None:
    """As in Taboo: the first line is the card, not a category for the others."""
    sample = {block[0].text: block[1:] for block in cut(lines[:200]) if block[2:]}
    if not are_clues(sample) or mostly(heading_in(text) or text.count(" ") > 2 for text in sample):
        return None
    if not mostly(text.isupper() or below[0].text.islower() != text.islower() for text, below in sample.items()):
        return None  # nothing sets it off, so it may be a plain list with gaps
    blocks = ((block[0].number, _cells(block)) for block in cut(lines))
    rows = (Row(number, number, [cells[0], Listed.of(cells[1:])]) for number, cells in blocks)
    return with_headings(("Text", "List"), rows, file)


def _between_gaps(lines: Sequence[str]) -> list[list[Line]]:
    return [kept for block in paragraphs(lines) if (kept := [line for line in block if not is_rule(line.text)])]


def _between_rules(lines: Sequence[str]) -> list[list[Line]]:
    return [list(run) for are_rules, run in groupby(filled(lines), lambda line: is_rule(line.text)) if not are_rules]


def _cells(block: Sequence[Line]) -> list[str]:
    """A star or bold type that marks a choice stays."""
    typed = [line.text for line in block]
    are_tight = any(map(TIGHT_NUMBER.match, typed[1:])) and len(typed) > 3  # the whole column tells, later
    below = typed[1:] if are_tight else without_bullets(typed[0], typed[1:])
    bare = zip(typed, [without_bullet(typed[0]), *below], strict=True)
    texts = [text if text[0] == "*" and not may_ask(text) else plain for text, plain in bare]
    return [without_lead(without_emphasis(text) if len(block) < 3 or may_ask(text) else text) for text in texts]


def _are_answered(columns: Sequence[Sequence[str]]) -> bool:
    """Statements above true or false, or choices of which one comes again last."""
    if len(columns) == 2:
        return all(meaning("verdicts", text) for text in columns[1])
    return len(columns) > 3 and mostly((block[-1] in block[1:-1] for block in zip(*columns, strict=True)), 0.8)


def _place_of_question(blocks: Sequence[Sequence[Line]], size: int) -> int | None:
    columns = [[block[index].text for block in blocks if len(block) == size] for index in range(size)]
    asking = [column for column in columns if are_questions(column, 0.15)]
    has_key = size > 4 and sum(map(_KEYS.issuperset, columns[1:])) == 1 and not _KEYS.issuperset(columns[0])
    if has_key and sum(map(are_questions, asking)) < 2:
        return max(range(size), key=lambda place: sum(map(may_ask, columns[place])))
    if not asking and columns[0][2:] and _are_answered(columns):
        return max(range(size - 1), key=lambda place: sum(map(len, columns[place])))
    if len(asking) != 1 or asking[0] is columns[-1]:
        return None
    if all(_LABEL.match(text) for text in columns[-1]) and size == 2:
        return None  # a label such as `Dare:` or `Options:` is no answer's
    # In a list of truths and dares, the questions may fall on every other line by chance.
    are_alike = size == 2 and 2 * len("".join(columns[1])) > len("".join(columns[0]))
    return columns.index(asking[0]) if are_questions(asking[0], 0.85 if are_alike else 0.6) else None

"""Several questions in a row, each with columns of its own: rounds side by side, or a form that asks for three."""

import re
from collections.abc import Iterator, Sequence

from cranium_cards.problems import Place
from cranium_cards.tables.headings import field_named
from cranium_cards.tables.layout import CHOICE_FIELDS
from cranium_cards.tables.request import GUESSED_COLUMNS, Request
from cranium_cards.tables.sections import marked_name
from cranium_cards.tables.table import ROWS_TO_HEADINGS, Budget, Row, Table
from cranium_cards.tables.texts import SAMPLE_ROWS, is_count, is_question, is_wording, mostly
from cranium_cards.tables.unknown_headings import names_a_side
from cranium_cards.tables.words import folded, meaning

_NUMBER = re.compile(r"(?:(?<![ _.#])[ _.#]++)?\d+")  # a run of signs is tried once, not from each of them
_FOR_ALL_QUESTIONS = ("", "category", "tags", "difficulty", "notes")
_MOST_COLUMNS = 200


def reshape(table: Table, request: Request, file: str) -> Table | None:
    """With the blocks of columns one below the other."""
    table = _with_plain_headings(table, request)
    found = None if request.each_cell else _under_headings(table.rows, request) or _without_headings(table.rows)
    if not found:
        return None
    top, blocks = found
    headings = table.rows[top] if top >= 0 else Row(0, 1, [])
    width = max(len(row.cells) for row in table.rows)
    shared = [index for index in range(width) if not any(index in block for block in blocks)]
    if _would_lose_some(table.rows[top + 1 :][:SAMPLE_ROWS], blocks, shared):
        return None
    shared = [index for index in shared if not blocks[0][0] < index < blocks[-1][0]]
    names = [_name([headings.cell(index) for index in same]) for same in zip(*blocks, strict=True)]
    names += map(headings.cell, shared)
    fronts = {folded(name) for name, field in request.columns.items() if field in ("prompt", "text")}
    if not fronts <= set(map(folded, names)):
        return None  # the user has picked one of them
    titles = table.rows[top - 1 : top] if top > 0 and _has_a_title_each(table.rows[top - 1], blocks) else []
    above = [*table.rows[: top - len(titles)], headings._replace(cells=names, bold=())] if top >= 0 else []
    below = _stacked(titles, table.rows[top + 1 :], blocks, shared)
    stacked = table._replace(rows=[*above, *Budget(file).keep(below)], is_text=False)
    if top < 0:
        what = f"no heading tells, so each row was taken for {len(blocks)} questions with their answers"
        cure = f"if it isn't, add a row of headings; or if it is, give --ignore {GUESSED_COLUMNS.id}"
        return stacked.doubted(GUESSED_COLUMNS.at(Place(file), f"{what}; {cure}"))
    return stacked.noted(f"Read {len(blocks)} blocks of columns, one after the other.")


def _with_plain_headings(table: Table, request: Request) -> Table:
    """A form counts in words: `Your second question`, `Answer to your second question`. A bonus may be a follow-up."""
    for top, row in enumerate(table.rows[:ROWS_TO_HEADINGS]):
        names = list(map(_without_counting, row.cells[:_MOST_COLUMNS]))
        parts = [name for name in names if field_named(name)[0] not in _FOR_ALL_QUESTIONS]
        is_mapped = any(request.maps(row.cell(at), at) for at, name in enumerate(names) if name != row.cells[at])
        if parts[2:] and parts == ["Question", "Answer"] * (len(parts) // 2) and not is_mapped:
            headings = row._replace(cells=[*names, *row.cells[_MOST_COLUMNS:]])
            return table._replace(rows=[*table.rows[:top], headings, *table.rows[top + 1 :]])
    return table


def _without_counting(heading: str) -> str:
    words = heading.lower().replace("(optional)", "").split()
    rest = [word for word in words if not (meaning("ordinals", word) or word in ("another", "your", "its", "to"))]
    return rest[0].title() if rest in (["question"], ["answer"], ["answer", "question"]) else heading


def _would_lose_some(body: list[Row], blocks: Sequence[range], others: list[int]) -> bool:
    """Words between the blocks, or a bonus question beside them."""
    between = (row.cell(index) for index in others if blocks[0][0] < index < blocks[-1][0] for row in body)
    return any(map(is_wording, between)) or any(mostly(is_question(row.cell(at)) for row in body) for at in others)


def _stacked(titles: list[Row], body: list[Row], blocks: Sequence[range], shared: list[int]) -> Iterator[Row]:
    for block in blocks:
        for row in titles:
            title = "".join(map(row.cell, block))
            yield Row(row.number, row.line, [f"# {marked_name(title) or title.rstrip('?')}"])
        columns = [*block, *shared]
        yield from (row.picked(columns) for row in body if any(map(row.cell, block)))


def _under_headings(rows: list[Row], request: Request) -> tuple[int, list[range]] | None:
    for top, row in enumerate(rows[:ROWS_TO_HEADINGS] if request.has_headings is not False else ()):
        names = [_NUMBER.sub("", cell).strip() for cell in row.cells[:_MOST_COLUMNS]]
        fields = [field_named(name)[0] for name in names]
        blocks = _blocks(list(map(folded, names)), [index for index, field in enumerate(fields) if field == "prompt"])
        if blocks and {"answer", *CHOICE_FIELDS}.intersection(fields[blocks[0].start : blocks[0].stop]):
            return top, blocks
        if pairs := _pairs_of_sides(row):
            return top, pairs
    return None


def _pairs_of_sides(headings: Row) -> list[range]:
    """A vocabulary that goes on in further columns, under the same two headings."""
    named = [(index, name) for index, cell in enumerate(headings.cells[:_MOST_COLUMNS]) if (name := cell.strip())]
    names = [name for _, name in named]
    if len(names) < 4 or names != names[:2] * (len(names) // 2) or names[0] == names[1] or not names_a_side(names[1]):
        return []
    return _blocks(list(map(folded, headings.cells[:_MOST_COLUMNS])), [index for index, _ in named[::2]])


def _without_headings(rows: list[Row]) -> tuple[int, list[range]] | None:
    """Only pairs, as a column of choices may ask too."""
    sample = rows[:SAMPLE_ROWS]
    if not sample[2:] or sum(map(is_question, sample[0].cells)) < 2:
        return None
    columns = range(min(_MOST_COLUMNS, max(len(row.cells) for row in sample)))
    roles = [_role([text for row in sample if (text := row.cell(index))]) for index in columns]
    blocks = _blocks(roles, [index for index, role in enumerate(roles) if role == "question"])
    are_pairs = blocks and [role for role in roles if role not in ("", "number")] == ["question", "text"] * len(blocks)
    return (-1, blocks) if are_pairs else None


def _role(texts: list[str]) -> str:
    if not texts:
        return ""
    return "number" if is_count(texts) else "question" if mostly(map(is_question, texts), 0.7) else "text"


def _blocks(names: list[str], asking: list[int]) -> list[range]:
    """Equally wide and with the same names, each around one of the questions; a column of numbers may come first."""
    if len(asking) < 2 or asking != [*range(asking[0], asking[-1] + 1, size := asking[1] - asking[0])]:
        return []
    padded = names + [""] * size
    for lead in range(min(size, asking[0] + 1)):
        gap = int(not padded[asking[1] - lead - 1])  # which the last block lacks
        blocks = [range(index - lead, index - lead + size - gap) for index in asking]
        if len({tuple(padded[index] for index in block) for block in blocks}) == 1:
            return blocks
    return []


def _name(headings: list[str]) -> str:
    return headings[0] if len(set(headings)) == 1 else _NUMBER.sub("", headings[0]).strip()


def _has_a_title_each(row: Row, blocks: Sequence[range]) -> bool:
    return all(sum(bool(row.cell(index)) for index in block) == 1 for block in blocks)

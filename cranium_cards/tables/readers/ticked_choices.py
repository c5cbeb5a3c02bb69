"""A table in which each choice has a cell of its own that says whether it is right."""

from collections.abc import Callable, Sequence

from cranium_cards.tables.cells import Listed, tick_in
from cranium_cards.tables.headings import field_named, split_at_headings
from cranium_cards.tables.request import TEXT, Request
from cranium_cards.tables.table import Row, Table
from cranium_cards.tables.texts import SAMPLE_ROWS, are_questions, mostly

_MOST_COLUMNS = 40
_VERDICTS = {"correct": "yes", "incorrect": "no"}


def reshape(table: Table, request: Request, file: str) -> Table | None:
    above, body = split_at_headings(table.rows, request)
    sample = body[:SAMPLE_ROWS]
    judged = [] if above else list(filter(_has_verdicts, sample))  # under headings, they are a pupil's results
    tick_of, sample = (_tick_or_verdict, judged) if judged[1:] else (tick_in, sample)
    if request.columns or len(sample) < 2 or not 4 < _width(sample) < _MOST_COLUMNS:
        return None
    names = above[-1] if above else Row(0, 1, [])
    ticks = _tick_columns(sample, names, tick_of)
    if len(ticks) < 2 or not mostly((len(_ticked(row, ticks, ticks, tick_of)) == 1 for row in sample), 0.7):
        return None
    named = [at for at in range(ticks[0]) if field_named(names.cell(at))[0] == "prompt"]
    asking = next((at for at in range(ticks[0]) if at in named or are_questions(row.cell(at) for row in sample)), None)
    if asking is None:
        return None
    # A later row may have more choices.
    more = sorted({*ticks, *_tick_columns([*filter(_has_verdicts, body)] if judged[1:] else body, names, tick_of)})
    ticks = more if _choices(more, asking) else ticks
    if not (choices := _choices(ticks, asking)):
        return None
    width = _width([names, *body])

    def packed(row: Row, offered: str, answer: str) -> Row:
        new = dict.fromkeys((*choices, *ticks), "") | {choices[0]: offered, ticks[0]: answer}
        spoilt = {choices[0] if index in new else index: flaw for index, flaw in row.spoilt.items()}
        return row._replace(cells=[new.get(index, row.cell(index)) for index in range(width)], spoilt=spoilt)

    headings = above[-1] if above else Row(0, 1, ["Question" if index == asking else "" for index in range(width)])
    rows = [*above[:-1], packed(headings, "Choices", "Answer")]
    for row in body:
        offered = Listed.of(filter(None, map(row.cell, choices)))
        if judged[1:] and not "".join(row.cells[choices[0] + 1 :]).strip():  # an open question
            rows.append(packed(row, "", row.cell(choices[0])))
        else:
            rows.append(packed(row, offered, Listed.of(_ticked(row, ticks, choices, tick_of))))
    return table._replace(rows=rows, answers=TEXT).noted("Took the ticked choice for the answer.")


def _has_verdicts(row: Row) -> bool:
    return _VERDICTS.keys() <= {cell.strip().lower() for cell in row.cells}


def _tick_or_verdict(text: str) -> str:
    return tick_in(text) or _VERDICTS.get(text.lower(), "")


def _width(rows: Sequence[Row]) -> int:
    return max(len(row.cells) for row in rows)


def _tick_columns(rows: Sequence[Row], names: Row, tick_of: Callable[[str], str]) -> list[int]:
    """Not one such as Retired, nor one that is beside the category."""
    own = (at for at in range(_width(rows)) if not any(map(_is_about_card, names.cells[max(0, at - 1) : at + 1])))
    return [index for index in own if _are_ticks([row.cell(index) for row in rows], tick_of)]


def _is_about_card(heading: str) -> bool:
    is_known = field_named(heading)[0] in ("category", "tags", "notes", "explanation", "difficulty", "retired")
    return is_known and not heading.lower().startswith("label")  # which may head a choice


def _are_ticks(texts: Sequence[str], tick_of: Callable[[str], str]) -> bool:
    return any(texts) and all(tick_of(text) for text in texts if text)


def _ticked(row: Row, ticks: Sequence[int], choices: Sequence[int], tick_of: Callable[[str], str]) -> list[str]:
    pairs = zip(ticks, choices, strict=True)
    return [row.cell(choice) for tick, choice in pairs if tick_of(row.cell(tick)) == "yes"]


def _choices(ticks: Sequence[int], asking: int) -> list[int]:
    """Each beside its tick, or all of them between the question and the ticks."""
    first, size = ticks[0], len(ticks)
    if [*ticks] == [*range(first, first + 2 * size, 2)] and first - asking < 3:
        return [tick + 1 if first == asking + 1 else tick - 1 for tick in ticks]
    is_block = [*ticks] == [*range(first, first + size)] and first - size == asking + 1
    return [*range(asking + 1, first)] if is_block else []

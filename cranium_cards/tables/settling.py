"""Which kind of card a table's columns make, and what they lack for it."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from cranium_cards.cards.sorts import ListOf, Number, Words
from cranium_cards.games.registry import CARD_KINDS
from cranium_cards.limits import FIELD_CHARACTERS
from cranium_cards.problems import Problem
from cranium_cards.tables.answers import is_reference, marked
from cranium_cards.tables.cells import BadCell, choice_separator, json_list, value_of
from cranium_cards.tables.fields import IGNORED, STANDS_FOR, card_fields, columns_of
from cranium_cards.tables.headings import CONTENT, is_aside, language_named
from cranium_cards.tables.kept_commas import doubts_of_commas
from cranium_cards.tables.layout import CHOICE_FIELDS, REARRANGE, Column, Layout
from cranium_cards.tables.request import FIRST, GUESSED_COLUMNS, Request, ambiguous
from cranium_cards.tables.rival_answers import (
    doubts_of_answers,
    doubts_of_feedback,
    key_beside_prose,
    marking_columns,
    tallies_among,
)
from cranium_cards.tables.side_tables import doubts_of_side_tables
from cranium_cards.tables.superseded import doubts_of_versions
from cranium_cards.tables.table import Row
from cranium_cards.tables.texts import (
    SAMPLE_ROWS,
    are_questions,
    are_ranks,
    is_count,
    is_grouping,
    is_wording,
    mostly,
)
from cranium_cards.tables.words import folded, meaning
from cranium_cards.wording import excerpt, listing


def kinds_shown(layout: Layout, request: Request) -> list[str]:
    """The kinds that a kind column, the fields, a heading or the sheet's name point to; none if nothing does."""
    named = {meaning("kind", cell) for column in layout.having("kind") for cell in set(layout.texts(column))} - {""}
    if named:
        return sorted(named)
    present = {column.field for column in layout.columns} | set(request.values)
    if present & {*CHOICE_FIELDS} and (present & CONTENT or (layout.having("choices") and _has_marks(layout))):
        present.add("answer")
    for kind, (_, card, _) in CARD_KINDS.items():
        others = {field for other in CARD_KINDS if other != kind for field in columns_of(other)}
        own = present & set(card_fields(kind)) - others
        if card.needs in own or own & {*card.flags} or (own and own <= set(request.values)):
            return [kind]
    hints = (meaning("kind", text) for text in (*(column.heading for column in layout.having("text")), layout.name))
    return [hint for hint in hints if hint][:1]


def plainest_kind() -> str:
    return min(CARD_KINDS, key=lambda kind: len(columns_of(kind)))


def settle(layout: Layout, kind: str, request: Request) -> None:
    """Fits the columns to a kind of card, or says what is missing."""
    fields, needs = columns_of(kind), CARD_KINDS[kind].card_class.needs
    where = f"on the sheet `{layout.name}`, " if layout.name else ""
    has_choices = "choices" in fields and layout.having("choices")
    spare = [column for column in layout.having(*CONTENT) if column.field not in fields and not column.is_mapped]
    if len(spare) == 1 and not layout.having(needs) and not has_choices:
        has_more = any(
            column.field in CHOICE_FIELDS or not (column.field or column.is_mapped or is_aside(column.heading))
            for column in layout.columns
            if not is_count(layout.texts(column))
        )
        if request.kind or not has_more:
            spare[0].field = needs
        elif spare[0].field == "prompt" and not _may_have_answers(layout):
            spare[0].field, flags = needs, layout.map_flags([(spare[0], needs)])
            message = (
                f"no column seems to hold answers, so each question is a card by itself; confirm that with {flags}"
            )
            layout.doubts.append(GUESSED_COLUMNS.at(layout.place, f"{message}; or else head their column Answer"))
    elif len(spare) == 1 and "prompt" in fields and not layout.having("prompt"):
        spare[0].field = "prompt"
    is_among_choices = has_choices and (request.answers_first or _has_marks(layout))
    if not layout.having(needs) and needs not in request.values and not is_among_choices:
        raise ambiguous(layout.place, where + _missing(layout, kind, request))
    for column in layout.having("explanation") if "explanation" not in fields else ():
        column.field = "notes"
        layout.doubts += () if request.kind or column.is_mapped else _doubts_of_lone_explanation(layout, column)
    for column in layout.columns:
        if column.field and column.field != "kind" and STANDS_FOR.get(column.field, column.field) not in fields:
            if column.is_mapped:
                message = f"{kind} cards have no `{column.field}`; change that --map, or give another --kind"
                raise ambiguous(layout.place, message)
            column.field = ""
    for field, sort in fields.items():
        rivals = layout.having(field)
        are_joined = field == "notes" or (field == "prompt" and all(column.is_mapped for column in rivals))
        if len(rivals) > 1 and not isinstance(sort, ListOf) and not are_joined:
            _keep_one(layout, rivals, field, where)
    _drop_misfits(layout, kind)
    layout.doubts += islice(chain(doubts_of_answers(layout), doubts_of_versions(layout)), 1)
    layout.doubts += [*doubts_of_feedback(layout), *doubts_of_commas(layout), *doubts_of_side_tables(layout)]


def _doubts_of_lone_explanation(layout: Layout, column: Column) -> Iterator[Problem]:
    """Beside questions that have no answers, it may be those."""
    is_full = 2 * len(layout.texts(column)) > len(layout.rows)
    for asking in layout.having("text") if is_full and not layout.doubts else ():
        if not asking.is_mapped and are_questions(layout.texts(asking)):
            flags = layout.map_flags([(asking, "prompt"), (column, "answer")])
            cure = f"if it holds the answers, give {flags}; or if it is right, {layout.map_flags([(column, 'notes')])}"
            yield GUESSED_COLUMNS.at(layout.place, f"{column} became notes, which don't print; {cure}")


def _may_have_answers(layout: Layout) -> bool:
    """Under headings, a few labels, ticks or numbers over and over are levels."""
    spare = [layout.texts(column) for column in layout.having("") if not is_aside(column.heading)]
    varied = [texts for texts in spare if not all(meaning("flags", text) for text in texts)]
    are_levels = all(is_grouping(texts) or are_ranks(texts) for texts in varied)
    return not (layout.headings and are_levels) or bool(layout.having(*CHOICE_FIELDS))


def _has_marks(layout: Layout) -> bool:
    columns = layout.having("choices")
    sign = choice_separator(layout.texts(columns[0])) if len(columns) == 1 else None
    cells = ([row.cell(column.index) for column in columns] for row in layout.rows[:SAMPLE_ROWS])
    offers = (
        [text for cell in each for text in json_list(cell) or (sign.split(cell) if sign else [cell])] for each in cells
    )
    return mostly(marked([text.strip() for text in offer]) for offer in offers)


def _keep_one(layout: Layout, rivals: list[Column], field: str, where: str) -> None:
    for column in tallies_among(layout, rivals) if field == "answer" else ():
        column.field = ""
    rivals = layout.having(field)
    exact = [column for column in rivals if folded(column.heading) == folded(field)]
    main = [column for column in rivals if not meaning("lesser", column.heading)]
    spelt_out = [column for column in main if not mostly(map(is_reference, layout.texts(column)))]
    asking = [column for column in main if field == "prompt" and are_questions(layout.texts(column))]
    no_hints = [column for column in rivals if meaning("lesser", column.heading) != "hint"]
    keys = key_beside_prose(layout, rivals) if field == "answer" else []
    right = keys or (marking_columns(layout, rivals) if field == "answer" else [])
    by_rank = (rivals, right, exact, main, spelt_out, asking, no_hints)
    winner = next((each[0] for each in by_rank if len(each) == 1), None)
    if not winner and field not in CONTENT and len({language_named(column.heading) for column in rivals}) > 1:
        winner = rivals[0]
    if not winner and field == "picture":  # a card does without
        winner = max(rivals, key=lambda column: len(layout.texts(column)))
        cure = f"confirm or change that with {layout.map_flags([(winner, field)])}"
        message = f"{where}{listing(rivals[:6])} could each be `{field}`, so it took {winner}; {cure}"
        if sum(bool(layout.texts(column)) for column in rivals) > 1:
            layout.doubts.append(GUESSED_COLUMNS.at(layout.place, message))
    if not winner:
        cure = f"choose one, as in {layout.map_flags([(rivals[0], field)])}"
        raise ambiguous(layout.place, f"{where}{listing(rivals[:6])} could each be `{field}`; {cure}")
    for column in rivals:
        column.field = field if column is winner else ""
    if keys == [winner] and len(rivals) == 2 and not layout.having("explanation"):
        next(column for column in rivals if column is not winner).field = "explanation"


def _drop_misfits(layout: Layout, kind: str) -> None:
    """A "level" that runs to 500 is not our difficulty, and an id that starts again in each round is not our id."""
    for column in layout.columns:
        sort = columns_of(kind).get(column.field)
        if column.is_mapped or not sort or (isinstance(sort, ListOf | Words) and column.field != "id"):
            continue
        texts = layout.texts(column)
        if column.field == "id":
            misfits, reason = [*(Counter(texts) - Counter(set(texts))).elements()], "its values repeat"
        else:
            misfits, reason = [], ""
            for text in texts[:SAMPLE_ROWS]:
                try:
                    value_of(column.field, sort, text)
                except BadCell as error:
                    misfits.append(text)
                    reason = reason or str(error).partition(";")[0]
            texts = texts[:SAMPLE_ROWS]
        starts_again = column.field == "id" and texts.count("1") > 1
        is_other_scale = isinstance(sort, Number) and len({text for text in misfits if text.isdecimal()}) > 1
        if misfits[1:] and (len(misfits) > len(texts) / 3 or starts_again or is_other_scale):
            column.field = ""
            if all(map(str.isdecimal, texts)) and folded(column.heading) == "id":
                continue
            cure = f"to make tags of it, give {layout.map_flags([(column, 'category')])}"
            message = f"{column} was ignored, as {reason}; {cure}; or to leave it out, "
            layout.doubts.append(GUESSED_COLUMNS.at(layout.place, message + layout.map_flags([(column, IGNORED)])))


def _unmarked(layout: Layout, spare: list[Column]) -> str:
    """Any of the choices may be the right one, or the answers are kept elsewhere."""
    columns = layout.having("choices")
    spare = [column for column in spare if not is_count(layout.texts(column))]
    spare = [column for column in spare if len(set(layout.texts(column))) > 1 or not layout.rows[3:]]
    keys = [column for column in spare if mostly(_may_be_key(layout, column, row) for row in layout.rows[:SAMPLE_ROWS])]
    cures = [f"if {column} tells, give {layout.map_flags([(column, 'answer')])}" for column in keys[:3]]
    cures.append(f"if it always comes first, give --answers {FIRST}")
    if len(columns) > 1 and not layout.headings and layout.having("prompt"):
        fields = [(layout.having("prompt")[0], "prompt"), *((each, "wrong") for each in columns[:-1])]
        cures.append(f"if it always comes last, give {layout.map_flags([*fields, (columns[-1], 'answer')])}")
    return f"nothing tells which choice is right; {'; or '.join(cures)}; or else put * after each right one"


def _may_be_key(layout: Layout, column: Column, row: Row) -> bool:
    text = row.cell(column.index)
    offered = [row.cell(each.index) for each in layout.having("choices")]
    if text.isdecimal() and offered[1:]:
        return text in (*offered, *map(str, range(len(offered) + 1)))
    return bool(text) and (is_reference(text) or any(text.casefold() in cell.casefold() for cell in offered))


def _missing(layout: Layout, kind: str, request: Request) -> str:
    """With the flags for the likeliest reading first."""
    spare = [column for column in layout.having("") if layout.texts(column) and not is_aside(column.heading)]
    worded = [column for column in spare if mostly(map(is_wording, layout.texts(column)))] or spare or layout.columns
    worded = [c for c in worded if not any(len(text) > FIELD_CHARACTERS for text in layout.texts(c))] or worded
    longest = max(worded, key=lambda column: sum(map(len, layout.texts(column))))
    prompts = layout.having("prompt") or [column for column in worded if are_questions(layout.texts(column))][:1]
    needs, cures = CARD_KINDS[kind].card_class.needs, []
    after = [c for c in spare if prompts and c.index > prompts[0].index and not is_grouping(layout.texts(c))]
    if layout.having("choices") and not request.kind:
        return _unmarked(layout, spare)
    if len(prompts) == 1 and after and (not request.kind or needs == "answer"):
        flags = layout.map_flags([(prompts[0], "prompt"), (after[0], "answer")])
        if wrong := layout.map_flags((column, "wrong") for column in after[1:8]):
            cures.append(f"if {after[0]} is right and the next are wrong, give {flags} {wrong}")
        cures.append(f"if {after[0]} is the answer, give {flags}")
    elif len(worded) == 2 and not prompts and not request.kind:
        flags = layout.map_flags(zip(worded, ("prompt", "answer"), strict=True))
        cures.append(f"for a prompt and its answer, give {flags}")
    elif len(worded) > 2 and not layout.having(*CONTENT) and needs == "text":
        cures.append("to make a card of every cell, under a row of categories, give --each-cell")
    first = next((column for column in worded if not is_grouping(layout.texts(column))), longest)
    likely = layout.having("prompt")[:1] or [first, longest] if needs == "text" else [longest]
    if needs == "answer" and prompts and not after and are_questions(layout.texts(prompts[0])):
        return f"no column holds the answers to {prompts[0]}; add one headed Answer"
    cures += [f"to take only {only}, give {layout.map_flags([(only, needs)])}" for only in dict.fromkeys(likely)]
    sides = [column for column in spare if not (is_count(layout.texts(column)) or is_grouping(layout.texts(column)))]
    if len(worded) != 2 and sides[1:] and not (prompts or layout.having(*CONTENT) or request.kind):
        flags = layout.map_flags(zip(sides, ("prompt", "answer"), strict=False))
        first_row = "" if layout.headings else " (--headings too, if that row is no card)"
        cures.append(f"for a prompt and its answer, give {flags}{first_row}")
    if len(worded) > 2 and not (prompts or layout.having(*CONTENT)) and needs == "text":
        cures.append("if the first row has cards too, give --each-cell --no-headings")
    if layout.table.is_text and not layout.headings:
        cures.append("if each line is one card, give --separator none")
    cures.append(f"else {REARRANGE}")
    if layout.headings:
        what = "answer" if prompts and not request.kind else needs
        return f"none of the columns ({listing(layout.columns[:8])}) is known to be the `{what}`; {'; or '.join(cures)}"
    start = listing([excerpt(cell, 20) for cell in layout.rows[0].cells if cell][:5])
    return (
        f"there are several columns, and the first row ({start}) has no known heading (--headings says that it is no "
        f"card); {'; or '.join(cures)}"
    )

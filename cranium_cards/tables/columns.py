"""What each column of a table holds."""

from collections import Counter
from dataclasses import replace
from difflib import get_close_matches
from itertools import islice, pairwise, takewhile

from cranium_cards.games.registry import CARD_KINDS
from cranium_cards.problems import Place
from cranium_cards.tables.answers import is_reference, marked
from cranium_cards.tables.cells import Listed, are_lists, choice_separator, json_list
from cranium_cards.tables.fields import IGNORED, columns_of, importing_of
from cranium_cards.tables.guessing import guess_columns
from cranium_cards.tables.guessing_lists import names_the_card
from cranium_cards.tables.headings import (
    CONTENT,
    field_misspelt,
    field_named,
    find_headings,
    is_aside,
    label_in_series,
    language_named,
    stem_of_series,
)
from cranium_cards.tables.layout import CHOICE_FIELDS, REARRANGE, Column, Layout
from cranium_cards.tables.readers.category_lines import listed
from cranium_cards.tables.readers.plain_list import LIST
from cranium_cards.tables.request import GUESSED_COLUMNS, Request
from cranium_cards.tables.sections import carry_down, in_sections
from cranium_cards.tables.table import Source, Table, filled_columns
from cranium_cards.tables.texts import SAMPLE_ROWS, are_choice_letters, are_questions, is_count, is_wording, mostly
from cranium_cards.tables.unknown_headings import looks_like_headings
from cranium_cards.tables.words import folded, meaning, type_names

# What a quiz site has for a `type`.
_QUESTION_FORMS = {
    *("multiple", "boolean", "textchoice", "multiplechoice", "truefalse", "mcq", "mc", "tf", "choice", "single"),
    *("singlechoice", "radio", "checkbox", "text", "fill", "open", "shortanswer", "quiz", "qcm", "basic"),
}
_MOST_MISSPELLINGS = 50
_TYPE_KEY = next(filter(None, (importing_of(kind).type_key for kind in CARD_KINDS)), "")


def lay_out(table: Table, source: Source, request: Request) -> Layout:
    rows = table.rows
    if table.lacks_headings and rows[0].number and request.has_headings is None:
        request = replace(request, has_headings=False)
    index = find_headings(rows, request)
    if source.format == LIST and rows[0].number and not (request.has_headings or request.columns):
        index = 0 if index == 0 and folded(rows[0].cells[0]) == "text" else None
    elif index is None and request.has_headings is None:
        top = int(len(rows) > 2 and not any(rows[0].cells[1:]))  # below a title
        index = top if looks_like_headings(rows[top:]) else None
    above, headings, body = ([], None, rows) if index is None else (rows[:index], rows[index], rows[index + 1 :])
    if request.hidden_rows == "skip":
        body = [row for row in body if not row.is_hidden]
    body, sections = (
        in_sections(above, body, source.format != LIST and request.separator is None) if rows[0].number else (body, [])
    )
    if sections:
        table = table.noted(f"Took {listed(sections)} for headings, not cards.")
    names = [cell.strip() for cell in headings.cells] if headings else []
    positions = sorted(filled_columns(body) | {position for position, name in enumerate(names) if name})
    columns = [Column(position, names[position] if position < len(names) else "") for position in positions]
    layout = Layout(table, Place(source.file, (headings or rows[0]).line), above, headings, body, columns)
    layout.doubts += table.doubts
    _doubt_rows_above(layout, request)
    _name_columns(layout)
    _apply_map(layout, request)
    _keep_one_language(layout)
    for column in layout.having("answer"):
        column.field = "choices" if _heads_choices(layout, column) else "answer"
    for before, column in pairwise(columns):  # choices may run on past their heading, unless each has its own
        runs_on = before.field in CHOICE_FIELDS and not before.label and before.index + 1 == column.index
        if runs_on and headings and not (column.heading or column.is_mapped):
            column.field = before.field
    if len(columns) == 1 and not columns[0].is_mapped and columns[0].field not in CONTENT:
        columns[0].field = "text"
    _find_choices_among_answers(layout, request)
    for column in layout.having("category") if headings and headings.number and not layout.having("kind") else ():
        carry_down(layout, column)
    guess_columns(layout, request, has_answers=not request.kind or "answer" in columns_of(request.kind))
    return layout


def _heads_choices(layout: Layout, column: Column) -> bool:
    """The heading Answers may be merged over them. Then a later column has their letters."""
    unheaded = list(takewhile(lambda each: not each.heading, layout.columns[layout.columns.index(column) + 1 :]))
    are_full = all(2 * len(layout.texts(each)) > len(layout.rows) and not each.is_mapped for each in unheaded)
    later = (each for each in layout.having("", "answer") if unheaded and each.index > unheaded[-1].index)
    has_key = any(mostly(map(is_reference, layout.texts(each)), 0.8) for each in later)
    return bool(meaning("plurals", column.heading) and unheaded[1:]) and are_full and has_key and not column.is_mapped


def _doubt_rows_above(layout: Layout, request: Request) -> None:
    """A title is narrower than its table."""
    width = sum(bool(column.heading) for column in layout.columns)
    full = [row for row in layout.above if sum(map(bool, row.cells)) >= width]
    if layout.headings and len(full) > 2 and width > 1 and not request.has_headings:
        message = (
            f"this row was taken for the headings, and {len(full)} full rows above it were left out; "
            f"if all are cards, give --no-headings; or if it is right, --headings; or else {REARRANGE}"
        )
        layout.doubts.append(GUESSED_COLUMNS.at(layout.place, message))


def _name_columns(layout: Layout) -> None:
    columns = layout.columns
    for column in columns:
        column.field, column.label = field_named(column.heading)
        if column.field == "type":
            column.field = _field_of_types(layout, set(layout.texts(column)))
        elif column.field == "kind" and not any(meaning("kind", text) for text in set(layout.texts(column))):
            column.field = _field_of_kinds(layout, column)
    for column in islice((column for column in columns if not column.field), _MOST_MISSPELLINGS):
        field = "" if field_named(column.heading)[0] or is_aside(column.heading) else field_misspelt(column.heading)
        stem = stem_of_series(column.heading)  # each choice may have its own explanation
        is_one_of_many = field == "explanation" and stem and sum(stem_of_series(c.heading) == stem for c in columns) > 1
        is_taken = layout.having(field) and not (field == "wrong" and stem)
        column.field = "" if field == "type" or is_taken or is_one_of_many else field
    for column in layout.having("") if layout.having(*CONTENT) and not layout.having("category") else ():
        if meaning("sections", column.heading) and mostly(map(is_wording, layout.texts(column))):
            column.field = "category"
    for column in layout.having("prompt", "choices", "text") if columns[1:] else ():
        if _only_counts(layout, column):
            column.field = "id" if column.field == "prompt" and not layout.having("id") else ""
    times = Counter(folded(column.heading) for column in layout.having("answer"))
    for column in layout.having("answer"):
        if times[folded(column.heading)] > 2:  # each choice is headed "Answer"
            column.field = "choices"
    lettered = [column for column in columns if column.field == "choices" and column.label]
    letters = [folded(column.heading) for column in lettered]
    if letters and all(len(letter) == 1 for letter in letters) and "a" not in letters:  # they stand for words
        for column in lettered:
            column.field = column.label = ""
    elif "a" in letters and "b" not in letters:  # as in Q and A
        for column in lettered:
            column.field = column.label = ""
        first = lettered[letters.index("a")]
        if not layout.having("answer") and (len(lettered) == 1 or not mostly(map(json_list, layout.texts(first)))):
            first.field = "answer"
        elif mostly(map(json_list, layout.texts(first))):
            first.field = "choices"
    for column in layout.having("prompt") if not layout.having("choices") else ():
        column.field = (
            "choices" if mostly(len(json_list(text) or ()) > 2 for text in layout.texts(column)) else "prompt"
        )
    lists = [column for column in layout.having("choices") if mostly(map(json_list, layout.texts(column)))]
    for column in layout.having("choices") if len(lists) == 1 else ():
        column.field = "choices" if column in lists else ""  # such as the `option` that is right, beside `options`
    if len(offers := layout.having("choices")) == 1 and columns[1:]:
        texts = layout.texts(offers[0])
        are_several = choice_separator(texts) or any(map(json_list, texts)) or not columns[-1].heading
        are_several = are_several or any(each.index == offers[0].index + 1 and not each.heading for each in columns)
        is_first_answer = (
            offers[0].label in ("1", "a") and field_named(stem_of_series(offers[0].heading))[0] == "answer"
        )
        is_first_answer = is_first_answer and not any(label_in_series(each.heading) for each in layout.having(""))
        if (is_first_answer or meaning("plurals", offers[0].heading)) and not (are_several or layout.having("answer")):
            offers[0].field = "answer"
        elif mostly(map(str.isdecimal, texts), 0.99):
            offers[0].field = ""  # the number of a variant
    if len(layout.having("text")) == 1 and layout.having("answer"):  # then that is the question, and a hint is not
        for column in layout.having("prompt"):
            is_asked = layout.having(*CHOICE_FIELDS) or are_questions(layout.texts(layout.having("text")[0]))
            if (
                is_asked
                and meaning("lesser", column.heading)
                and not meaning("lesser", layout.having("text")[0].heading)
            ):
                column.field = ""
    for column in layout.having("text") if layout.having("prompt") else ():
        column.field = "" if mostly(map(json_list, layout.texts(column))) else "text"


def _only_counts(layout: Layout, column: Column) -> bool:
    """Q1, Q2 and Q3 beside a column that asks, or lists of choices that are all 1, 2, 3 and 4."""
    texts = layout.texts(column)
    if column.field == "text":  # how many words a title has
        are_few = len(texts) > 2 and all(len(text) == 1 and text.isdecimal() for text in texts)
        has_title = any(names_the_card(other.heading) for other in layout.having(""))
        return are_few and has_title and not layout.having("answer", *CHOICE_FIELDS)
    if column.field == "prompt":
        are_codes = is_count([text.lstrip("QqPpFf#") for text in texts[:SAMPLE_ROWS]]) and not texts[0].isdecimal()
        return are_codes and any(are_questions(layout.texts(other)) for other in layout.having(""))
    return len(texts) > 2 and len(set(texts)) == 1 and "".join(json_list(texts[0]) or ()).lower() in ("1234", "abcd")


def _field_of_types(layout: Layout, values: set[str]) -> str:
    """People head all sorts of columns "type"."""
    if not values or mostly((folded(value) in _QUESTION_FORMS for value in values), 0.49):
        return ""
    if all(meaning("kind", value) for value in values):
        return "kind"
    defines_types = any(field_named(column.heading)[0] == "type_name" for column in layout.columns)
    if defines_types or mostly((folded(value) in type_names() for value in values), 0.49):
        return _TYPE_KEY
    return "category" if all(map(is_wording, values)) else ""


def _field_of_kinds(layout: Layout, column: Column) -> str:
    """Such as truths and dares. One of ours that is mistyped is reported."""
    values = set(layout.texts(column))
    is_mistyped = any(get_close_matches(value.lower(), CARD_KINDS, cutoff=0.8) for value in sorted(values)[:20])
    return "kind" if is_mistyped or not values else _field_of_types(layout, values)


def _keep_one_language(layout: Layout) -> None:
    """Of `answer_en` and `answer_de`: that of a column that was asked for, or else the first."""
    contents = sorted(layout.having(*CONTENT), key=lambda column: not column.is_mapped)
    if not contents:
        return
    language = {column: language_named(column.heading).lower() for column in layout.columns}
    wanted = language[contents[0]]
    there = {field_named(column.heading) for column in layout.columns if language[column] == wanted}
    answers = (column for column in layout.having("answer") if language[column] == wanted)
    are_choices = wanted and any(mostly(map(json_list, layout.texts(column))) for column in answers)
    keys = [column for column in layout.having("answer") if are_choices and not language[column]]  # one for all
    for column in (each for each in layout.columns if each not in keys):
        if language[column] != wanted and not column.is_mapped and field_named(column.heading) in there:
            column.field = ""


def _find_choices_among_answers(layout: Layout, request: Request) -> None:
    """A column headed "answers" holds the choices if another has the right one, or if one of them is marked."""
    answers = layout.having("answer")
    for column in answers:
        if column.is_mapped or layout.having("choices"):
            continue
        lists = [json_list(text) or [text] for text in layout.texts(column)[:SAMPLE_ROWS]]
        are_several = mostly(len(each) > 1 for each in lists)
        if len(answers) > 1:
            are_choices = folded(column.heading) == "answers" or are_several
        else:
            is_told = request.answers_first or mostly(len(marked(each)) == 1 for each in lists)
            are_choices = (are_several and (is_told or _is_picked_from(layout, column))) or _has_a_key(layout, column)
        if are_choices:
            column.field = "choices"


def _has_a_key(layout: Layout, column: Column) -> bool:
    """Lists of one length, or under a plural heading, and straight after them a letter or a number each."""
    key = next((other for other in layout.having("") if other.index == column.index + 1), None)
    if not key or len(set(keys := layout.texts(key))) < 2:
        return False
    are_letters = are_choice_letters(keys)
    # A word for a heading, such as `round`, says more.
    are_places = len(key.heading) < 3 and {*keys} <= {*"012345678"} and not is_count(keys)
    if not (are_letters or are_places):
        return False
    texts = layout.texts(column)
    sizes = {len(json_list(text) or ()) for text in texts[:SAMPLE_ROWS]}
    are_even = len(sizes) == 1 and min(sizes) > 2
    return are_even or (are_letters and bool(meaning("plurals", column.heading)) and are_lists(texts))


def _is_picked_from(layout: Layout, column: Column) -> bool:
    """Another column repeats one entry of each list."""
    rows = [(row, json_list(row.cell(column.index)) or ()) for row in layout.rows[:SAMPLE_ROWS]]
    picks = ([(row.cell(other.index), each) for row, each in rows] for other in layout.having("")[:40])
    return any(mostly((text in each or text in map(_as_list, each) for text, each in pairs), 0.8) for pairs in picks)


def _as_list(text: str) -> str:
    return Listed.of([text])


def columns_named(layout: Layout, name: str) -> list[Column]:
    """By heading, or else by number."""
    by_heading = [column for column in layout.columns if column.heading and folded(column.heading) == folded(name)]
    return by_heading or [column for column in layout.columns if str(column.index + 1) == name]


def _apply_map(layout: Layout, request: Request) -> None:
    for name, field in request.columns.items():
        for column in columns_named(layout, name):
            column.field, column.is_mapped = "" if field == IGNORED else field, True
    taken = {column.field for column in layout.columns if column.is_mapped} - {*CHOICE_FIELDS, "tags", "category"}
    letters = [column for column in layout.columns if len(column.heading) == 1 and column.label]
    are_not_choices = any(column.field in CONTENT for column in letters)
    for column in layout.having(*taken) + (letters if are_not_choices else []):
        column.field = column.field if column.is_mapped else ""

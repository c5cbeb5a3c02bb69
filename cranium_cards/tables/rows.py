"""The rows of a table to the fields of cards."""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

from cranium_cards import limits
from cranium_cards.cards.sorts import ListOf
from cranium_cards.games.registry import CARD_KINDS
from cranium_cards.tables import cells, markup
from cranium_cards.tables.cells import BadCell, Listed
from cranium_cards.tables.fields import EXPORTED, STANDS_FOR, TYPE_PREFIX, card_fields, columns_of, importing_of
from cranium_cards.tables.headings import CONTENT
from cranium_cards.tables.layout import CHOICE_FIELDS, Column, Layout
from cranium_cards.tables.pictures import Pictures
from cranium_cards.tables.questions import Questions
from cranium_cards.tables.readers.delimited import unguarded
from cranium_cards.tables.request import SPREAD, TEXT, Request
from cranium_cards.tables.table import Row, Source
from cranium_cards.tables.text_shapes import TABLE
from cranium_cards.tables.texts import (
    SAMPLE_ROWS,
    are_choice_letters,
    are_numbered,
    is_wording,
    mostly,
    shared_lead,
    without_number,
)
from cranium_cards.tables.words import folded, meaning
from cranium_cards.wording import excerpt, listing

ENTITIES, NUMBERS, LEADS = "entities", "numbers", "leads"
_ANSWER_LABEL = re.compile(r"^(?:Answer|Ans|A): (?=\S)")
_INSTRUCTION = re.compile(r"(?i)\((?:required|optional)\b|^text (?:of|for) ")  # as under Quizizz's headings


class RowReader:
    def __init__(
        self, layout: Layout, source: Source, kind: str, request: Request, out: Path, tally: Counter[str]
    ) -> None:
        self.layout, self.kind, self.tally = layout, kind, Counter[str]()
        self.fields = columns_of(kind)
        self.columns = [column for column in layout.columns if column.field and column.field != "kind"]
        self.contents = layout.having("prompt", "answer")
        self.essentials = [
            c for c in self.columns if c.field in (*CONTENT, *CHOICE_FIELDS) or c.field.startswith(TYPE_PREFIX)
        ]
        self.kind_columns = layout.having("kind")
        self.is_guarded = source.format == TABLE and bool(self.kind_columns)
        # What `export` wrote needs no cleaning up, and must come back as it was.
        self.is_export = EXPORTED | {CARD_KINDS[kind].card_class.needs} <= {c.heading for c in layout.columns}
        self.pictures = Pictures(layout, kind, out, self.is_export)
        self.keep_entities = request.keep_entities or self.is_export
        self.keep_spaces = request.markup == "keep" or self.is_export
        self.converts_html = request.markup == "convert" or (layout.table.is_html and not request.markup)
        self.separators = {
            column: cells.separator_in_choices(layout.texts(column))
            or (cells.star_in(layout.texts(column)) if column.field == "choices" else None)
            for column in layout.having(*CHOICE_FIELDS)
            if not column.label and len(layout.having(column.field)) == 1
        }
        self.first_number = 0 if any(column.label == "0" for column in layout.having("choices")) else 1
        self.has_listed_answers = not self.is_export and any(
            all(map(cells.json_list, layout.texts(column))) for column in layout.having("answer")
        )
        tidy = [] if self.is_export or request.markup == "keep" else layout.having("prompt", "text")
        self.numbered = [column for column in tidy if are_numbered(layout.texts(column))]
        if self.numbered and not layout.having(*CHOICE_FIELDS):
            self.numbered += [column for column in layout.having("answer") if are_numbered(layout.texts(column))]
        labelled = tidy and layout.having("prompt", *(() if layout.having(*CHOICE_FIELDS) else ("answer",)))
        self.leads = {column: lead for column in labelled if (lead := shared_lead(layout.texts(column)))}
        self.may_label_answers = bool(tidy) and layout.table.is_made_out and not layout.having(*CHOICE_FIELDS)
        self.strays = _strays(layout) if source.format == TABLE else []
        self.second_keys = _second_keys(layout) if layout.having("choices") else []
        self.defaults: dict[str, Any] = {}
        self.slot_key = slot_key = importing_of(kind).slot_key
        if slot_key and len(layout.name) > 1 and (slot := meaning(slot_key, layout.name)):
            self.defaults[slot_key] = slot
        for field, text in request.values.items():
            if (field, text.lower()) != (slot_key, SPREAD):
                column = Column(0, "", field)
                if field in CHOICE_FIELDS:
                    self.separators[column] = cells.choice_separator([text])
                self.put(self.defaults, column, self.text(text, field))
        self.needs_slot = bool(slot_key and layout.having(slot_key)) and slot_key not in request.values
        prompts = layout.having("prompt")
        self.needs_prompt = not self.is_export and mostly(
            any(row.cell(column.index) for column in prompts) for row in layout.rows if not self.is_blank(row)
        )
        self.named_choices = _named_choices(layout)
        reading = request.answers or (TEXT if self.is_export or self.named_choices else layout.table.answers)
        self.questions = Questions(
            layout, self.fields, reading, self.found_in, self.is_export, request.markup == "keep"
        )
        self.tally = tally  # only now, as looking the columns over reads cells twice

    def found_in(self, row: Row) -> dict[str, Any]:
        try:
            return {} if self.repeats_headings(row) else self.cells_of(row) | self.defaults
        except BadCell:
            return {}

    def is_blank(self, row: Row) -> bool:
        """A template's row that nobody has filled in: it has only numbers, ticks, formulas and the like."""
        if row.flaw or any(row.cell(column.index) or column.index in row.spoilt for column in self.essentials):
            return False
        is_record = bool(self.layout.headings) and not self.layout.table.rows[0].number  # and so no template's
        spare = self.layout.having("", "notes", *(("tags",) if is_record else ()))
        others = (row.cell(column.index) for column in spare)
        return not any(is_wording(text) and not meaning("flags", text) and text[0] != "#" for text in others)

    def lost_media(self, row: Row) -> list[str]:
        columns = self.essentials if self.converts_html else ()
        return [name for column in columns for name in markup.media_in(row.cell(column.index))]

    def refuse_long_cells(self) -> None:
        """Before any card is built, so that the refusal is quick."""
        for row in self.layout.rows:
            if max(map(len, row.cells), default=0) > limits.FIELD_CHARACTERS:
                for column in self.columns:
                    cell = row.cells[column.index].strip() if column.index < len(row.cells) else ""
                    texts = cells.json_list(cell) if self.is_list(column.field) or column.field == "answer" else None
                    longest = max(map(len, texts or [unguarded(cell) if self.is_guarded else cell]))
                    if longest > limits.FIELD_CHARACTERS:
                        place = self.layout.place._replace(line=row.line, column=row.column_in_file(column.index))
                        raise limits.LimitError(place, limits.FIELD_TOO_LONG)

    @cached_property
    def set_off(self) -> set[int]:
        """The numbers of the rows below an empty one."""
        return {below.number for row, below in pairwise(self.layout.rows) if below.number > row.number + 1}

    def repeats_headings(self, row: Row) -> bool:
        """Wholly, or as the lower of two rows of headings does, where some are merged downwards."""
        if self.layout.headings and row.cells == self.layout.headings.cells:
            return len(self.layout.columns) > 1 or row.number in self.set_off
        if row is self.layout.rows[0] and sum(bool(_INSTRUCTION.search(cell)) for cell in row.cells) > 2:
            return bool(self.layout.headings)
        same = (row.cells[column.index : column.index + 1] == [column.heading] for column in self.contents)
        return len(self.contents) > 1 and all(same) and not self.is_export

    def is_other_kind(self, row: Row) -> bool:
        for column in self.kind_columns:
            if column.index < len(row.cells) and (cell := row.cells[column.index].strip()):
                if not (kind := meaning("kind", cell)):
                    raise BadCell(f"{excerpt(cell)} is not a kind; use {listing(CARD_KINDS, 'or')}", "kind")
                return kind != self.kind
        return False

    def read(self, row: Row) -> dict[str, Any]:
        """With `wrong` in it if the answer has yet to be placed among the choices."""
        if row.flaw:
            raise BadCell(row.flaw)
        for column in self.columns if row.spoilt else ():
            if column.index in row.spoilt:
                raise BadCell(row.spoilt[column.index], column.field)
        if any(map(row.cell, self.strays)):
            than = "there are headings" if self.layout.headings else "the other rows"
            raise BadCell(f"it has more cells than {than}; put quotes around text that holds the separator")
        if any(row.cell(index).lower() not in ("", row.cell(index - 1).lower()) for index in self.second_keys):
            raise BadCell("it has several right answers, and a card has one; keep one", "answer")
        found = self.cells_of(row)
        if any(key.startswith(TYPE_PREFIX) for key in found):
            for key in ("type_name", "type_how"):
                if key not in found:
                    raise BadCell(f"a type needs `{key}`; fill it in", key)
            if not found.keys() & card_fields(self.kind):
                return found
        for field, value in self.defaults.items():
            found[field] = (
                found[field] + value if field in found and isinstance(value, list) else found.get(field, value)
            )
        if row.groups:
            found["tags"] = [*(cells.json_list(row.groups) or ()), *found.get("tags", ())]
        self.questions.settle(found)
        if (needed := CARD_KINDS[self.kind].card_class.needs) not in found:
            raise BadCell(f"it has no `{needed}`; fill it in", needed)
        if self.needs_slot and (key := self.slot_key) not in found:
            raise BadCell(f"it has no `{key}`; fill it in, or give --set {key}={SPREAD}", key)
        self.pictures.attach(row, found)
        if self.needs_prompt and not found.keys() & {"prompt", "picture", importing_of(self.kind).type_key}:
            raise BadCell("it has no `prompt`; fill it in", "prompt")
        if "tags" in found:
            found["tags"] = list(dict.fromkeys(found["tags"]))
        return found

    def cells_of(self, row: Row) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for column in self.columns:
            if column.index < len(row.cells) and (cell := row.cells[column.index]):
                if column in self.numbered:
                    cell = without_number(cell.strip())
                    self.tally[NUMBERS] += 1
                elif (lead := self.leads.get(column)) and cell.lstrip().startswith(lead):
                    cell = cell.lstrip().removeprefix(lead)
                    self.tally[LEADS] += 1
                elif column.field == "answer" and self.may_label_answers:
                    cell = _ANSWER_LABEL.sub("", cell)
                if isinstance(cell, Listed) and self.is_prose(column):
                    cell = cells.in_prose(cell)
                if self.named_choices and column.field == "answer":
                    cell = row.cell(self.named_choices.get(folded(cell), column.index))
                is_listed = column.field == "answer" and (self.has_listed_answers or isinstance(cell, Listed))
                if is_listed and (items := cells.json_list(cell.strip())) is not None:
                    if answers := [text for item in items if (text := self.text(item, "answer"))]:
                        found["answer"] = answers[0] if len(answers) == 1 else answers
                else:
                    self.put(found, column, self.text(unguarded(cell) if self.is_guarded else cell, column.field, True))
        return found

    def is_prose(self, column: Column) -> bool:
        """A list there is one text, such as Taboo's words. As a question, that must have been asked for."""
        return column.field in ("notes", "explanation") or (column.field == "prompt" and column.is_mapped)

    def is_list(self, field: str) -> bool:
        return isinstance(self.fields[STANDS_FOR.get(field, field)], ListOf)

    def text(self, text: str, field: str, may_be_list: bool = False) -> str:
        is_json = may_be_list and text.startswith("[") and self.is_list(field) and cells.json_list(text)
        if not self.keep_spaces:
            text = cells.with_plain_spaces(text)
        if self.converts_html and not is_json:
            text = markup.without_tags(text)
        if "&" in text and not self.keep_entities and not is_json and (plain := cells.without_entities(text)) != text:
            self.tally[ENTITIES] += 1
            text = plain
        return cells.tidied(text, field)

    def put(self, found: dict[str, Any], column: Column, text: str) -> None:
        field = column.field
        if not text:
            return
        if not self.is_list(field):
            value = cells.value_of(field, self.fields[field], text)
            if field in found and len(value := f"{found[field]}\n{value}") > limits.FIELD_CHARACTERS:
                raise BadCell(f"its cells for `{field}` are over 2,000 characters together; shorten them", field)
            if value is not None and (value is not False or self.is_export or field in self.defaults):
                found[field] = value
            return
        is_single = field in CHOICE_FIELDS and column not in self.separators
        if not is_single and (items := cells.json_list(text)) is not None:
            items = [self.text(item, field) for item in items]
        elif is_single or field == "category":
            items = [text]
        elif field in CHOICE_FIELDS:
            separator = self.separators[column]
            items = [item.strip() for item in (separator.split(text) if separator else [text])]
        else:
            items = [item.strip() for item in cells.split_labels(text)]
        if field == "choices":
            self.put_choices(found.setdefault(field, []), column.label, items)
        elif any(items):
            found.setdefault("tags" if field == "category" else field, []).extend(filter(None, items))

    def put_choices(self, choices: list[str], label: str, items: list[str]) -> None:
        """Each at the place of its letter or number, even if one before it is empty."""
        place = (
            int(label) - self.first_number if label.isdecimal() else "abcdefgh".find(label) if label else len(choices)
        )
        choices += [""] * (place + 1 - len(choices))
        if choices[place]:
            choices += items
        else:
            choices[place : place + 1] = items


def _named_choices(layout: Layout) -> dict[str, int]:
    """The columns of choices by heading, if the answers name them so."""
    columns = {folded(c.heading): c.index for c in layout.having("choices") if len(c.heading) > 1}
    given = (row.cell(column.index) for column in layout.having("answer") for row in layout.rows[:SAMPLE_ROWS])
    return columns if columns and mostly((folded(text) in columns for text in given), 0.8) else {}


def _second_keys(layout: Layout) -> list[int]:
    """Columns with no heading, in which a few rows go on with the letter of another right choice."""
    after = {column.index + 1 for column in layout.having("answer") if are_choice_letters(layout.texts(column))}
    bare = (c for c in layout.having("") if c.index in after and not (c.heading or c.is_mapped))
    few = (column for column in bare if 2 * len(layout.texts(column)) <= len(layout.rows))
    return [column.index for column in few if are_choice_letters(layout.texts(column))]


def _strays(layout: Layout) -> list[int]:
    """Columns past the end of the table, where text lands that was cut at a separator."""
    if layout.headings:
        width = len(layout.headings.cells) if layout.headings.number else len(layout.columns) + 1
    else:
        widths = Counter(len(row.cells) for row in layout.rows)
        width = min(widths, key=lambda width: (-widths[width], width))
    return [column.index for column in layout.having("") if column.index >= width and not column.is_mapped]

"""The rows of a table to the fields of cards."""

from collections import Counter
from typing import Any

from cranium_cards import limits
from cranium_cards.cards.sorts import ListOf
from cranium_cards.games.registry import CARD_KINDS
from cranium_cards.tables import cells, choices
from cranium_cards.tables.cells import BadCell
from cranium_cards.tables.columns import CHOICE_FIELDS, Column, Layout
from cranium_cards.tables.fields import STANDS_FOR, TYPE_PREFIX, card_fields, columns_of, importing_of
from cranium_cards.tables.readers.delimited import unguarded
from cranium_cards.tables.request import SPREAD, Request
from cranium_cards.tables.sources import TABLE, Source
from cranium_cards.tables.table import Row
from cranium_cards.tables.words import meaning
from cranium_cards.wording import count, excerpt, listing

ENTITIES = "entities"
REFERENCES = "references"
_SAMPLE_ROWS = 200
_EXPORTED = {"kind", "id", "tags", "difficulty", "copies", "notes", "ignore"}  # by every version


class RowReader:
    def __init__(self, layout: Layout, source: Source, kind: str, request: Request, tally: Counter[str]) -> None:
        self.layout, self.kind, self.tally = layout, kind, tally
        self.fields = columns_of(kind)
        self.columns = [column for column in layout.columns if column.field and column.field != "kind"]
        self.columns.sort(key=lambda column: column.label)  # A before B, wherever they stand
        self.contents = layout.having("prompt", "answer")
        self.kind_columns = layout.having("kind")
        self.is_guarded = source.format == TABLE and bool(self.kind_columns)
        # What `export` wrote needs no cleaning up, and must come back as it was.
        self.is_export = _EXPORTED | {CARD_KINDS[kind].card_class.needs} <= {c.heading for c in layout.columns}
        self.keep_entities = request.keep_entities or self.is_export
        self.splits = {field: len(layout.having(field)) == 1 for field in CHOICE_FIELDS}
        self.width = len(layout.headings.cells) if layout.headings and source.format == TABLE else None
        self.strays = [c.index for c in layout.columns if self.width and c.index >= self.width and not c.field]
        self.defaults: dict[str, Any] = {}
        self.slot_key = slot_key = importing_of(kind).slot_key
        if slot_key and len(layout.name) > 1 and (slot := meaning(slot_key, layout.name)):
            self.defaults[slot_key] = slot
        for field, text in request.values.items():
            if (field, text.lower()) != (slot_key, SPREAD):
                self.put(self.defaults, Column(0, "", field), self.text(text, field))
        self.needs_slot = bool(slot_key and layout.having(slot_key)) and slot_key not in request.values
        self.mostly_references = bool(layout.having("choices")) and self.answers_are_references()

    def refuse_long_cells(self) -> None:
        """Before any card is built, so that the refusal is quick."""
        for row in self.layout.rows:
            if max(map(len, row.cells), default=0) > limits.FIELD_CHARACTERS:
                for column in self.columns:
                    cell = row.cells[column.index].strip() if column.index < len(row.cells) else ""
                    texts = cells.json_list(cell) if self.is_list(column.field) else None
                    longest = max(map(len, texts or [unguarded(cell) if self.is_guarded else cell]))
                    if longest > limits.FIELD_CHARACTERS:
                        place = self.layout.place._replace(line=row.line, column=column.index + 1)
                        raise limits.LimitError(place, limits.FIELD_TOO_LONG)

    def answers_are_references(self) -> bool:
        votes, tally = [], self.tally.copy()
        for row in self.layout.rows[:_SAMPLE_ROWS]:
            try:
                found = self.cells_of(row)
            except BadCell:
                continue
            if "answer" in found and (offered := found.get("choices")):
                if found["answer"] == "0" and "0" not in dict(offered).values():
                    votes = [False]  # these count from 0, so a number can't be trusted
                    break
                is_literal = choices.is_offered(found["answer"], [text for _, text in offered])
                votes.append(not is_literal and choices.referred_to(found["answer"], offered) is not None)
        self.tally[ENTITIES] = tally[ENTITIES]
        return sum(votes) * 2 > len(votes)

    def repeats_headings(self, row: Row) -> bool:
        """Wholly, or as the lower of two rows of headings does, where some are merged downwards."""
        if self.layout.headings and row.cells == self.layout.headings.cells:
            return len(self.columns) > 1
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
        if any(index < len(row.cells) and row.cells[index].strip() for index in self.strays):
            raise BadCell("it has more cells than there are headings; put quotes around text that holds the separator")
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
        if (needed := CARD_KINDS[self.kind].card_class.needs) not in found:
            raise BadCell(f"it has no `{needed}`; fill it in", needed)
        if self.needs_slot and (key := self.slot_key) not in found:
            raise BadCell(f"it has no `{key}`; fill it in, or give --set {key}={SPREAD}", key)
        if "choices" in found or "wrong" in found:
            self.settle_choices(found)
        if "tags" in found:
            found["tags"] = list(dict.fromkeys(found["tags"]))
        return found

    def cells_of(self, row: Row) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for column in self.columns:
            if column.index < len(row.cells) and (cell := row.cells[column.index]):
                self.put(found, column, self.text(unguarded(cell) if self.is_guarded else cell, column.field, True))
        return found

    def is_list(self, field: str) -> bool:
        return isinstance(self.fields[STANDS_FOR.get(field, field)], ListOf)

    def text(self, text: str, field: str, may_be_list: bool = False) -> str:
        is_json = may_be_list and text.startswith("[") and self.is_list(field) and cells.json_list(text)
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
                raise BadCell("its notes together are over 2,000 characters; shorten them", field)
            if value is not None and (value is not False or self.is_export or field in self.defaults):
                found[field] = value
            return
        is_single = field in CHOICE_FIELDS and (column.label or not self.splits[field])
        if not is_single and (items := cells.json_list(text)) is not None:
            items = [self.text(item, field) for item in items]
        elif is_single or field == "category":
            items = [text]
        else:
            items = cells.split_choices(text) if field in CHOICE_FIELDS else cells.split_labels(text)
        items = [item.strip() for item in items if item.strip()]
        if items:
            values = [(column.label, item) for item in items] if field == "choices" else items
            found.setdefault("tags" if field == "category" else field, []).extend(values)

    def settle_choices(self, found: dict[str, Any]) -> None:
        offered, answer = found.get("choices", []), found["answer"]
        texts = [text for _, text in offered]
        if "wrong" in found:
            if answer in found["wrong"]:
                raise BadCell(f"the answer {excerpt(answer)} is also given as a wrong one; replace that", "wrong")
            texts = [answer, *(text for text in texts if text != answer), *found["wrong"]]
        sort = self.fields["choices"]
        assert isinstance(sort, ListOf)
        least, most = sort.least, sort.most
        if not least <= len(texts) <= most:
            raise BadCell(f"it has {count(len(texts), 'choice')}; give {least} to {most}, or none", "choices")
        if "wrong" not in found:
            try:
                found["answer"] = choices.resolved(answer, offered, self.mostly_references)
            except BadCell as error:
                cure = " (if those columns hold only wrong answers, give --map HEADING=wrong)"
                raise BadCell(f"{error}{cure * (len(answer) > 1)}", error.field) from None
            self.tally[REFERENCES] += found["answer"] != answer
        found["choices"] = texts

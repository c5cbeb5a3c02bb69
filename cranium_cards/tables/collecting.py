"""Gathers the good rows of a file into one set, and a problem for each of the others."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cranium_cards import limits
from cranium_cards.files import shown
from cranium_cards.games.registry import CARD_KINDS
from cranium_cards.problems import InputError, Place, Problem, in_order
from cranium_cards.tables.cells import BadCell
from cranium_cards.tables.choices import place_answers
from cranium_cards.tables.fields import IGNORED, SET_PREFIX, STANDS_FOR, TYPE_PREFIX, card_fields, importing_of
from cranium_cards.tables.headings import fields_in
from cranium_cards.tables.layout import CHOICE_FIELDS, Layout, Made
from cranium_cards.tables.request import BAD_ROW, LOST_MEDIA, NO_CARDS, Request, ambiguous
from cranium_cards.tables.review import review
from cranium_cards.tables.rows import ENTITIES, LEADS, NUMBERS, RowReader
from cranium_cards.tables.sheets import choose, not_named
from cranium_cards.tables.spare_sheets import spare_sheets
from cranium_cards.tables.table import Row, Source
from cranium_cards.wording import count
from cranium_cards.yamlfile.load import no_garbage_collection

_OTHER_KIND = "other kind"
_HEADINGS_AGAIN = "headings again"
_NOTES = {
    ENTITIES: ("cell", "Turned HTML entities, such as &amp;, into their signs in {}; --keep-entities keeps them."),
    NUMBERS: ("row", "Took the running number off the text of {}; --markup keep leaves it."),
    LEADS: ("cell", "Took a bullet or a label off the start of {}; --markup keep leaves it."),
    _OTHER_KIND: ("row", "Left out {} of another kind."),
    _HEADINGS_AGAIN: ("row", "Left out {} repeating or explaining the headings."),
}


@dataclass(frozen=True)
class Imported:
    source: Source
    layouts: tuple[Layout, ...]
    document: Mapping[str, Any]
    notes: tuple[str, ...]
    problems: tuple[Problem, ...]
    chosen: tuple[frozenset[str], ...]  # for each card, the keys whose value or order was chosen, not read
    columns_of_cards: tuple[frozenset[str], ...]  # for each card, the keys that its table has a column for
    bad_rows: tuple[tuple[str, ...], ...]  # the cells of the rows that were left out
    pictures: Mapping[Path, bytes]  # from inside a workbook

    @property
    def columns(self) -> frozenset[str]:
        return frozenset().union(*set(self.columns_of_cards))


@no_garbage_collection()
def collect(source: Source, request: Request, out: Path, fills_slots: bool = True) -> Imported:
    """`out` is the set, from whose folder pictures are named. An update fills the slots itself, of new cards only."""
    kind, layouts, problems = choose(source, request)
    place = Place(source.file)
    if sum(len(layout.rows) for layout in layouts) > limits.CARDS:
        raise limits.LimitError(place, limits.TOO_MANY_CARDS)
    gathered = _Gathering(kind)
    try:
        readers = [RowReader(layout, source, kind, request, out, gathered.tally) for layout in layouts]
    except BadCell as error:
        raise ambiguous(place, f"in --set, {error}") from None
    for reader in readers:
        reader.refuse_long_cells()
    problems += spare_sheets(layouts, request)
    bad_rows = []
    columns_of_cards: list[frozenset[str]] = []
    for reader in readers:
        made = []
        for row in reader.layout.rows:
            try:
                if card := gathered.add(reader, row):
                    made.append(Made(card, row.line))
                    problems += (_lost_media(reader.layout, row, name) for name in reader.lost_media(row))
            except BadCell as error:
                problems.append(_bad_row(reader.layout, row, error))
                bad_rows.append(reader.layout.telling_cells(row))
        columns_of_cards += [_keys_with_columns(reader.layout, kind)] * len(made)
        problems += [*reader.layout.doubts, *reader.pictures.problems()]
        if not reader.is_export:
            problems += review(reader.layout, made, kind, request)
    if not gathered.cards:
        message = f"no row makes a card of the kind {kind}; {_cure_of_no_cards(layouts[0], request)}"
        raise InputError([*problems, NO_CARDS.at(place, message)])
    if sum(card.get("copies", 1) for card in gathered.cards) > limits.CARDS:
        raise limits.LimitError(place, limits.TOO_MANY_CARDS)
    of_tables = (note for reader in readers for note in (reader.layout.table.note, reader.questions.note))
    notes = [*source.notes, *dict.fromkeys(filter(None, of_tables)), *gathered.finish(fills_slots)]
    notes += not_named(source, request)
    notes += [_value_note(field, value) for field, value in request.values.items()]
    if pictures := {path: data for reader in readers for path, data in reader.pictures.files.items()}:
        notes.append(f"Took {count(len(pictures), 'picture')} from the workbook, for {shown(min(pictures).parent)}.")
    return Imported(
        source,
        tuple(layouts),
        gathered.document(),
        tuple(notes),
        in_order(problem for problem in (*source.doubts, *problems) if problem.rule not in request.ignore),
        tuple(gathered.chosen),
        tuple(columns_of_cards),
        tuple(bad_rows),
        pictures,
    )


def _cure_of_no_cards(layout: Layout, request: Request) -> str:
    prompts, others = layout.having("prompt"), layout.having("answer", *CHOICE_FIELDS)
    if request.kind or len(prompts) != 1 or not others or any(map(layout.texts, others)):
        return "mend the rows, or check --kind and --map"
    flags = layout.map_flags([(prompts[0], "text"), *((column, IGNORED) for column in others)])
    named = [column for column in layout.having("") if "answer" in fields_in(column.heading) and layout.texts(column)]
    cures = [f"if {column} has the answers, give {layout.map_flags([(column, 'answer')])}" for column in named[:2]]
    cures += [f"fill in {others[0]}, which is empty", f"to take only the questions, give {flags}"]
    return "; or ".join(cures)


def _keys_with_columns(layout: Layout, kind: str) -> frozenset[str]:
    fields = {STANDS_FOR.get(column.field, column.field) for column in layout.columns}
    if any(row.groups for row in layout.rows):
        fields.add("tags")
    return frozenset(fields.intersection(card_fields(kind)))


def _value_note(field: str, value: str) -> str:
    if STANDS_FOR.get(field, field) == "tags":
        return f"Tagged every row's card with {value}."
    return f"Set `{field}` to {value} where the file gives none."


def _bad_row(layout: Layout, row: Row, error: BadCell) -> Problem:
    column = next((row.column_in_file(column.index) for column in layout.having(error.field) if error.field), 1)
    sheet = f" of `{layout.name}`" if layout.name else ""
    return BAD_ROW.at(Place(layout.place.file, row.line, column), f"row {row.number}{sheet} was left out: {error}")


def _lost_media(layout: Layout, row: Row, name: str) -> Problem:
    message = f"row {row.number} came without its picture or sound `{name}`; check that the card works without it"
    return LOST_MEDIA.at(layout.place._replace(line=row.line), message)


class _Gathering:
    def __init__(self, kind: str) -> None:
        self.kind, self.importing, self.order = kind, importing_of(kind), card_fields(kind)
        self.cards: list[dict[str, Any]] = []
        self.chosen: list[frozenset[str]] = []
        self.unplaced: list[tuple[str, dict[str, Any]]] = []
        self.types: dict[str, dict[str, Any]] = {}
        self.settings: dict[str, Any] = {}
        self.ids: dict[str, tuple[str, int]] = {}
        self.tally: Counter[str] = Counter()

    def key_of(self, card: dict[str, Any]) -> str:
        return CARD_KINDS[self.kind].card_class.of(card).identity

    def add(self, reader: RowReader, row: Row) -> dict[str, Any]:
        """The card, which is empty if the row holds none."""
        if reader.is_blank(row):
            return {}
        if reader.repeats_headings(row):
            self.tally[_HEADINGS_AGAIN] += 1
            return {}
        if reader.is_other_kind(row):
            self.tally[_OTHER_KIND] += 1
            return {}
        found = reader.read(row)
        card = {field: found[field] for field in self.order if field in found}
        if "id" in card:
            key, number = self.ids.setdefault(card["id"], (self.key_of(card), row.number))
            if key != self.key_of(card):
                raise BadCell(f"row {number} has the id `{card['id']}` too; change one, or give --map id=none", "id")
        if len(found) > len(card):
            self.add_definitions(found)
        if card:
            self.cards.append(card)
            chosen = {"choices"} if "wrong" in found else set()
            self.chosen.append(frozenset(chosen | ({self.importing.slot_key} - {"", *card})))
        if "wrong" in found:
            self.unplaced.append((self.key_of(card), card))
        return card

    def add_definitions(self, found: dict[str, Any]) -> None:
        entry = {key.removeprefix(TYPE_PREFIX): value for key, value in found.items() if key.startswith(TYPE_PREFIX)}
        if entry and self.types.setdefault(entry["name"], entry) != entry:
            raise BadCell(f"an earlier row defines the type `{entry['name']}` otherwise; make them agree", "type_name")
        for key, value in found.items():
            if key.startswith(SET_PREFIX) and self.settings.setdefault(key.removeprefix(SET_PREFIX), value) != value:
                raise BadCell(f"an earlier row has another `{key}`; make them agree", key)

    def finish(self, fills_slots: bool) -> list[str]:
        """Makes the choices that need all the cards, and says what was done."""
        notes = [note.format(count(self.tally[key], noun)) for key, (noun, note) in _NOTES.items() if self.tally[key]]
        if self.unplaced:
            place_answers(self.unplaced)
            notes.append(f"Mixed the right answer in among the wrong ones in {count(len(self.unplaced), 'question')}.")
        if fills_slots and self.importing.slot_key and any(self.importing.slot_key not in card for card in self.cards):
            notes.append(self.importing.fill_slots(self.cards, list(self.types.values()), {}))
        return notes

    def document(self) -> dict[str, Any]:
        types = {self.importing.types_key: list(self.types.values())} if self.types else {}
        return {"kind": self.kind, **self.settings, **types, "cards": self.cards}

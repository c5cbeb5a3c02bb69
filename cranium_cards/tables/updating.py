"""Merges an imported sheet into a set. What the sheet doesn't speak of stays as it is, byte for byte."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from cranium_cards.cards.card import Card
from cranium_cards.cards.changes import CardChange
from cranium_cards.cards.editing import SetEditor, index_of, with_lost_lines
from cranium_cards.cards.matching import match_cards
from cranium_cards.cards.sets import CardSet
from cranium_cards.games.registry import CARD_KINDS
from cranium_cards.problems import Problem
from cranium_cards.tables.cells import with_plain_spaces
from cranium_cards.tables.choices import depends_on_order, with_summaries_last
from cranium_cards.tables.collecting import Imported
from cranium_cards.tables.empty_cells import EmptyCells
from cranium_cards.tables.fields import importing_of
from cranium_cards.tables.left_out import has_copied_id, standing_in, still_there
from cranium_cards.tables.request import Request
from cranium_cards.tables.retagging import Retagger
from cranium_cards.tables.update_checks import doubts_of, doubts_of_repeats, doubts_of_retiring
from cranium_cards.tables.update_errors import with_typed_tags
from cranium_cards.tables.update_ids import check_ids
from cranium_cards.tables.update_shared import Shared
from cranium_cards.tables.update_slots import in_slots_of_types, with_slots
from cranium_cards.wording import count, excerpt


class Update(NamedTuple):
    added: tuple[Card, ...]
    changed: tuple[CardChange, ...]
    missing: tuple[Card, ...]  # from the sheet, and not yet retired
    unchanged: int
    retired_here: tuple[tuple[Card, Card], ...] = ()  # each with its row, which is still in the sheet
    written: tuple[Mapping[str, Any], ...] = ()  # the added and changed cards, as the set now has them
    doubts: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()

    def counts(self) -> dict[str, int]:
        lists = {"added": self.added, "changed": self.changed, "missing": self.missing}
        return {name: len(cards) for name, cards in lists.items()} | {"unchanged": self.unchanged}


def rows_of(imported: Imported) -> list[Card]:
    card_class = CARD_KINDS[imported.document["kind"]].card_class
    return [
        card_class.of({key: tuple(value) if isinstance(value, list) else value for key, value in values.items()})
        for values in imported.document["cards"]
    ]


def merge(imported: Imported, editor: SetEditor, card_set: CardSet, request: Request, retire: bool) -> Update:
    """Leaves the edits in the editor."""
    rows = rows_of(imported)
    doubts = list(check_ids(imported, rows, card_set))
    # What the importer made up must not replace what a card has.
    made_up = frozenset(request.values) - imported.columns
    chosen = dict(zip(rows, imported.chosen, strict=True))
    columns = dict(zip(rows, imported.columns_of_cards, strict=True))
    pairs, gone, fresh = match_cards(sorted(card_set.entries, key=lambda card: card.retired), rows)
    repeats = _tags_of_repeats(fresh)
    tagged = [(card, _with_tags(row, repeats)) for card, row in pairs]
    retagger, empty_cells = Retagger(tagged, rows), EmptyCells(pairs, bool(imported.pictures))
    in_bad_rows = standing_in(imported.bad_rows, card_set)
    unreadable = with_lost_lines(card_set) | {card for card in gone if not card.given}
    changes = (
        _change(card, merged_row, chosen[row] | made_up, empty_cells.keys_that_go(card, row, columns[row]), retagger)
        for (card, row), (_, merged_row) in zip(pairs, tagged, strict=True)
        if not (card in unreadable or (card in in_bad_rows and has_copied_id(card, row, imported)))
    )
    changed = in_slots_of_types(
        [change for change in map(with_typed_tags, changes) if change.values], card_set, imported
    )
    for change in changed:
        editor.change(index_of(change.card), change.values)

    known = {row.identity for _, row in pairs}
    rowless = [card for card in gone if not (card.retired or card.identity in known or card in in_bad_rows)]
    missing, notes = _missing([card for card in rowless if card not in unreadable], imported, card_set, request)
    for card in missing if retire else ():
        editor.change(index_of(card), {"retired": True})

    new_rows = {row.identity: row for row in fresh if row.identity not in known}
    added = tuple(_with_tags(row, repeats) for row in new_rows.values())
    edits, leaving = {change.card: change.values for change in changed}, set(missing if retire else ())
    slot_key = importing_of(card_set.kind).slot_key
    staying = {card.identity: card for card in card_set.cards if not card.retired and card not in leaving}
    taken = Counter(edits.get(card, {}).get(slot_key, card.slot) for card in staying.values())
    written = []
    if added:
        shared = Shared(card_set, imported, rows, request)
        written = with_slots(added, taken, card_set, imported, shared.slot)
        notes += shared.notes(written)
    for values in written:
        editor.insert(len(editor.entries), values)
    written += (change.values_after() for change in changed)
    _merge_settings(imported, editor, card_set)
    retired_here = tuple((card, row) for card, row in pairs if card.retired and "retired" not in row.given)
    unchanged = len(rows) - len(added) - len(changed)
    doubts += (*doubts_of(imported, request, pairs, changed, added, gone), *empty_cells.doubts())
    doubts += doubts_of_repeats(imported, (*(row for _, row in pairs), *new_rows.values()), fresh)
    doubts += doubts_of_retiring(imported, missing if retire else (), card_set)
    notes += (*retagger.notes(), *empty_cells.notes())
    return Update(added, changed, missing, unchanged, retired_here, tuple(written), tuple(doubts), tuple(notes))


def _missing(
    rowless: Sequence[Card], imported: Imported, card_set: CardSet, request: Request
) -> tuple[tuple[Card, ...], list[str]]:
    """Those whose row was deleted, and a note of the others."""
    kept = still_there(rowless, imported, card_set, request)
    missing = tuple(sorted(set(rowless).difference(kept), key=index_of))
    if not kept:
        return missing, []
    what = f"{count(len(kept), 'card')} whose row was left out, such as {excerpt(kept[0].text)}"
    return missing, [f"Kept {what}: only a deleted row is missing."]


def _tags_of_repeats(fresh: Iterable[Card]) -> dict[str, list[str]]:
    """A row that is there twice, in two categories, is one card with both tags."""
    tags: defaultdict[str, list[str]] = defaultdict(list)
    for row in fresh:
        tags[row.identity] += row.tags
    return tags


def _with_tags(row: Card, repeats: Mapping[str, Sequence[str]]) -> Card:
    if row.identity not in repeats:
        return row
    tags = tuple(dict.fromkeys((*row.tags, *repeats[row.identity])))
    return row if tags == row.tags else type(row).of(row.values() | {"tags": tags})


def _change(card: Card, row: Card, chosen: frozenset[str], emptied: Iterable[str], retagger: Retagger) -> CardChange:
    values: dict[str, Any] = {}
    for name in row.given:
        new = row.value_of(name)
        if name == "tags":
            new = retagger.tags(card, row)
        elif name == "choices":
            new = _choices(card, row, is_mixed=name in chosen)
        elif (name in chosen and name in card.given) or (name == "id" and new == card.base_id):
            continue
        if _composed(new) != _composed(card.value_of(name)):
            values[name] = new
    return CardChange(card, values | dict.fromkeys(emptied))


def _composed(value: Any) -> Any:
    """A Mac may save é as two characters, which is no edit; nor is a no-break space that an older import kept."""
    if isinstance(value, tuple):
        return tuple(map(_composed, value))
    return unicodedata.normalize("NFC", with_plain_spaces(value)) if isinstance(value, str) else value


def _choices(card: Card, row: Card, is_mixed: bool) -> tuple[str, ...]:
    """The same choices keep their order if they can. Where the sheet gives none, a new one takes an old one's place."""
    old, new = card.texts_of("choices"), row.texts_of("choices")
    if sorted(old) == sorted(new):
        return new if not is_mixed and depends_on_order(new) else old
    if not is_mixed or len(set(old)) < len(old) or not set(old) & set(new):
        return new
    newcomers = iter([choice for choice in new if choice not in old])
    placed = [choice if choice in new else next(newcomers, "") for choice in old]
    return with_summaries_last([*filter(None, placed), *newcomers])


def _merge_settings(imported: Imported, editor: SetEditor, card_set: CardSet) -> None:
    """The set's own keys that an export has columns for, and its types by their names."""
    types_key, root = importing_of(card_set.kind).types_key, editor.yaml.document.root
    for key, value in imported.document.items():
        if key == types_key and isinstance(root.get(key), list):
            places = {each.get("name"): index for index, each in enumerate(root[key]) if isinstance(each, dict)}
            for definition in value:
                if definition["name"] not in places:
                    editor.yaml.insert((key, len(root[key])), definition)
                    continue
                for name, text in definition.items():
                    if str(root[key][places[definition["name"]]].get(name, "")).casefold() != text.casefold():
                        editor.yaml.set((key, places[definition["name"]], name), text)
        elif key not in ("kind", "cards"):
            editor.set_key((key,), value)

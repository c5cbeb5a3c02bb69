"""Ids that count the rows move when one comes or goes, and would hand each card's notes and place to another."""

from collections.abc import Iterator, Mapping, Sequence

from cranium_cards.cards.card import Card
from cranium_cards.cards.matching import are_unrelated
from cranium_cards.cards.sets import CardSet
from cranium_cards.problems import Problem
from cranium_cards.tables.collecting import Imported
from cranium_cards.tables.fields import IGNORED
from cranium_cards.tables.layout import Column, Layout
from cranium_cards.tables.request import DOUBTFUL_UPDATE, ambiguous
from cranium_cards.wording import excerpt

_FEW = 2  # cards that may have changed places, or been written anew, on purpose


def check_ids(imported: Imported, rows: Sequence[Card], card_set: CardSet) -> Iterator[Problem]:
    columns = [(layout, column) for layout in imported.layouts for column in layout.having("id")]
    if all(column.is_mapped for _, column in columns):
        return
    by_id = {card.own_id: card for card in card_set.entries if card.own_id}
    layout, column = columns[0]
    if homes := _former_ids(rows, by_id, card_set):
        message = _message(list(homes), "the sheet was numbered anew", layout, column)
        leaves_a_twin = not {row.own_id for row in rows}.issuperset(homes.values())
        if len(homes) > _FEW or leaves_a_twin:
            raise ambiguous(layout.place, message)
        yield DOUBTFUL_UPDATE.at(layout.place, message)
        return
    pairs = [(by_id[row.own_id], row) for row in rows if row.own_id in by_id]
    strangers = [row for card, row in pairs if card.identity != row.identity and are_unrelated(card, row)]
    if len(strangers) > max(_FEW, len(pairs) / 2):
        raise ambiguous(layout.place, _message(strangers, "this is another sheet", layout, column))


def _message(rows: Sequence[Card], cause: str, layout: Layout, column: Column) -> str:
    ignore, trust = (layout.map_flags([(column, field)]) for field in (IGNORED, "id"))
    return (
        f"{len(rows)} {'rows have' if len(rows) > 1 else 'row has'} the id of another card, such as "
        f"{excerpt(rows[0].text)}; if {cause}, give {ignore}; or if those cards are to be rewritten, {trust}"
    )


def _former_ids(rows: Sequence[Card], by_id: Mapping[str, Card], card_set: CardSet) -> dict[Card, str]:
    """Of the rows that have moved. One that only got a new id overwrites no card, and is overwritten by none."""
    in_place = {row.identity for row in rows if row.own_id in by_id and by_id[row.own_id].identity == row.identity}
    homes = {card.identity: card.base_id for card in card_set.entries if card.identity not in in_place}
    row_ids = {row.own_id for row in rows}
    moved = {
        row: homes[row.identity] for row in rows if row.own_id and homes.get(row.identity, row.own_id) != row.own_id
    }
    return {row: home for row, home in moved.items() if row.own_id in by_id or home in row_ids}

"""Signs that an update would put a row on the wrong card, or read a sheet otherwise than the last import did."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cranium_cards.cards.card import Card
from cranium_cards.cards.changes import CardChange
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import CardSet
from cranium_cards.problems import Problem, Rule
from cranium_cards.tables.collecting import Imported
from cranium_cards.tables.fields import IGNORED
from cranium_cards.tables.request import Request, ambiguous
from cranium_cards.wording import count, excerpt, listing

DOUBTFUL_UPDATE = Rule("doubtful-update", "warning", "An update changes cards in a way that may not be meant.")
_SWAPPED = 2  # cards that may have changed places on purpose
_FEWEST_SHIFTED = 3

Pairs = Sequence[tuple[Card, Card]]  # a card and its row


def check_ids(imported: Imported, rows: Sequence[Card], card_set: CardSet) -> Iterator[Problem]:
    """Ids that count the rows move when one comes or goes, and would hand each card's notes and place to another."""
    columns = [(layout, column) for layout in imported.layouts for column in layout.having("id")]
    if all(column.is_mapped for _, column in columns):
        return
    by_id = {card.own_id: card for card in card_set.entries if card.own_id}
    in_place = {row.identity for row in rows if row.own_id in by_id and by_id[row.own_id].identity == row.identity}
    homes = {card.identity: card for card in by_id.values() if card.identity not in in_place}
    row_ids = {row.own_id for row in rows}
    moved = [row for row in rows if row.own_id and row.identity in homes]
    # A card that only got a new id overwrites none, and is overwritten by none.
    moved = [row for row in moved if row.own_id in by_id or homes[row.identity].own_id in row_ids]
    if not moved:
        return
    layout, column = columns[0]
    ignore, trust = (layout.map_flags([(column, field)]) for field in (IGNORED, "id"))
    message = (
        f"{len(moved)} {'rows have' if len(moved) > 1 else 'row has'} the id of another card, such as "
        f"{excerpt(moved[0].text)}; if the sheet was numbered anew, give {ignore}; or to rewrite those cards, {trust}"
    )
    leaves_a_twin = any(homes[row.identity].own_id not in row_ids for row in moved)
    if len(moved) > _SWAPPED or leaves_a_twin:
        raise ambiguous(layout.place, message)
    yield DOUBTFUL_UPDATE.at(layout.place, message)


def doubts_of(
    imported: Imported,
    request: Request,
    pairs: Pairs,
    changed: Sequence[CardChange],
    added: Sequence[Card],
    gone: Sequence[Card],
) -> Iterator[Problem]:
    yield from _rewritten_in_retirement(pairs)
    yield from _asked_again(added, gone)
    if not request.answers:
        yield from _shifted_answers(imported, pairs)
    yield from _traded_answers(imported, changed, added, gone)
    yield from _lost_to_ignored_columns(imported, changed)


def _rewritten_in_retirement(pairs: Pairs) -> Iterator[Problem]:
    for card, row in pairs:
        if card.retired and "retired" not in row.given and card.identity != row.identity:
            message = (
                f"the row {excerpt(row.text)} was taken for an edit of the retired card {excerpt(card.text)}, so it "
                "won't print; if it should, that card must no longer be `retired`"
            )
            yield DOUBTFUL_UPDATE.at(card.place, message)


def _asked_again(added: Sequence[Card], gone: Sequence[Card]) -> Iterator[Problem]:
    """With another answer, a retired card's question may be a new one, or that card corrected."""
    retired = {normalise(card.question): card for card in gone if card.retired and card.question}
    for row in added if retired else ():
        if card := retired.get(normalise(row.question)):
            message = (
                f"{excerpt(row.text)} is added and will print, though {excerpt(card.text)} is retired; "
                "if it is that card, retire it too"
            )
            yield DOUBTFUL_UPDATE.at(card.place, message)


def _shifted_answers(imported: Imported, pairs: Pairs) -> Iterator[Problem]:
    """One new row with a 0 turns a column that counted from 1 into one that counts from 0."""
    steps = [
        choices.index(row.value_of("answer")) - choices.index(card.value_of("answer"))
        for card, row in pairs
        if "choices" in row.given
        and {card.value_of("answer"), row.value_of("answer")} <= set(choices := row.texts_of("choices"))
    ]
    for step, side, reading in ((1, "next", "from-1"), (-1, "previous", "from-0")):
        if (shifted := steps.count(step)) >= _FEWEST_SHIFTED and shifted > len(steps) / 2:
            message = (
                f"the answers of {shifted:,} cards move to their {side} choice; if they were right, give "
                f"--answers {reading}"
            )
            yield DOUBTFUL_UPDATE.at(imported.layouts[0].place, message)


def _traded_answers(
    imported: Imported, changed: Sequence[CardChange], added: Sequence[Card], gone: Sequence[Card]
) -> Iterator[Problem]:
    """As when one column was sorted without the others, or a cell was deleted and those below it moved up."""
    rewritten = [change for change in changed if change.values.keys() & {"prompt", "answer"}]
    before = {_sides(card.values()) for card in (*gone, *(change.card for change in rewritten))}
    after = [_sides(change.values_after()) for change in rewritten]
    after += (_sides(card.values()) for card in added)
    questions, answers = {question for question, _ in before if question}, {answer for _, answer in before}
    traded = [sides for sides in after if sides[0] in questions and sides[1] in answers and sides not in before]
    if len({answer for _, answer in traded}) >= _FEWEST_SHIFTED:
        question, answer = traded[0]
        message = (
            f"{len(traded):,} questions get the answer of another, such as {excerpt(answer)} for {excerpt(question)}; "
            "if that is wrong, a column was sorted or moved alone, so undo that in the sheet"
        )
        yield DOUBTFUL_UPDATE.at(imported.layouts[0].place, message)


def _sides(values: Mapping[str, Any]) -> tuple[str, str]:
    return values.get("prompt") or "", values.get("answer") or ""


def _lost_to_ignored_columns(imported: Imported, changed: Sequence[CardChange]) -> Iterator[Problem]:
    """As when a column of choices was renamed, or the --map of the last import was forgotten."""
    lost = [
        set(change.card.texts_of("choices")) - set(change.values["choices"] or ())
        for change in changed
        if "choices" in change.values
    ]
    for layout in imported.layouts if any(lost) else ():
        cells = {column: set(layout.texts(column)) for column in layout.having("") if not column.is_mapped}
        losers = {column: sum(not texts.isdisjoint(each) for each in lost) for column, texts in cells.items()}
        if columns := [column for column, cards in losers.items() if 2 * cards > len(lost)]:
            field = "choices" if layout.having("choices") else "wrong"
            keep, drop = (layout.map_flags((column, each) for column in columns) for each in (field, IGNORED))
            what = f"choices that stand in {listing(columns)} are taken off {count(max(losers.values()), 'card')}"
            yield DOUBTFUL_UPDATE.at(layout.place, f"{what}; to keep them, give {keep}; or if that is meant, {drop}")

"""Signs that an update changes cards in a way that was not meant."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from cranium_cards.cards.card import Card
from cranium_cards.cards.changes import CardChange
from cranium_cards.cards.matching import are_unrelated, says_the_same
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import CardSet
from cranium_cards.problems import Problem
from cranium_cards.tables.collecting import Imported
from cranium_cards.tables.fields import IGNORED, importing_of
from cranium_cards.tables.layout import Layout
from cranium_cards.tables.mangling import is_mangled
from cranium_cards.tables.request import DOUBTFUL_UPDATE, Request, ambiguous
from cranium_cards.wording import count, excerpt, listing

_FEWEST_SHIFTED = 3
_FEW_RETIRED = 4
_MANY_CORRECTED = 7
_FEW_LOST = 50
_CONFIRMATION = f"--ignore {DOUBTFUL_UPDATE.id}"  # not --map, which a weekly command may always have
_OTHER_SIDE = {"prompt": "answer", "answer": "prompt"}

Pairs = Sequence[tuple[Card, Card]]  # a card and its row


def doubts_of(
    imported: Imported,
    request: Request,
    pairs: Pairs,
    changed: Sequence[CardChange],
    added: Sequence[Card],
    gone: Sequence[Card],
) -> Iterator[Problem]:
    if DOUBTFUL_UPDATE.id not in request.ignore:
        _refuse_reversed(imported, added, gone)
    yield from _rewritten_in_retirement(pairs)
    yield from _asked_again(added, gone)
    shifted = [] if request.answers else [*_shifted_answers(imported, pairs)]
    traded = [*_traded_answers(imported, changed, added, gone)]
    yield from (*shifted, *traded)
    if not (shifted or traded):
        yield from _other_answers(imported, pairs)
    if not traded:
        yield from _traded_pictures(imported, changed)
    yield from _mangled(imported, changed, added, gone)
    yield from _lost_to_ignored_columns(imported, changed)
    yield from _outdated_by_hand(imported, pairs, changed)


def doubts_of_retiring(imported: Imported, missing: Sequence[Card], card_set: CardSet) -> Iterator[Problem]:
    in_play = sum(not card.retired for card in card_set.entries)
    if len(missing) > max(_FEW_RETIRED, in_play / 2) or len(missing) == in_play > 1:
        message = (
            f"{len(missing):,} of the {in_play:,} cards are retired, as this file has no row for them; "
            "if they come from another sheet, they must no longer be `retired`"
        )
        yield DOUBTFUL_UPDATE.at(imported.layouts[0].place, message)


def doubts_of_repeats(imported: Imported, kept: Iterable[Card], repeats: Iterable[Card]) -> Iterator[Problem]:
    """Of rows that make the same card, only one counts."""
    twins, slot_key = {row.identity: row for row in kept}, importing_of(imported.document["kind"]).slot_key
    for row in repeats:
        twin = twins[row.identity]
        keys = (key for key in (*row.flags, *row.side_keys, slot_key) if key in row.given or key in row.flags)
        if differing := [f"`{key}`" for key in keys if row.value_of(key) != twin.value_of(key)]:
            message = f"{excerpt(row.text)} has two rows that differ in {listing(differing)}, and only one counts"
            yield DOUBTFUL_UPDATE.at(imported.layouts[0].place, f"{message}; delete the other")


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
    rewritten = [change for change in changed if change.values.keys() & {"prompt", "picture", "answer"}]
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


def _mangled(
    imported: Imported, changed: Sequence[CardChange], added: Sequence[Card], gone: Sequence[Card]
) -> Iterator[Problem]:
    """A card with no question, such as 007, is not even known again."""
    edits = [(change.card.values(), change.values) for change in changed]
    edits += (
        (card.values(), row.values()) for card in gone[:_FEW_LOST] for row in added[:_FEW_LOST] if not row.question
    )
    found = [
        (typed, saved)
        for before, after in edits
        for typed in _texts_in(before) - _texts_in({**before, **after})
        for saved in _texts_in(after)
        if is_mangled(typed, saved)
    ]
    if found:
        typed, saved = min(found)
        message = (
            f"a spreadsheet may have rewritten {count(len({old for old, _ in found}), 'text')}, such as "
            f"{excerpt(typed)} as {excerpt(saved)}; if so, format the cells as text, retype them and update again"
        )
        yield DOUBTFUL_UPDATE.at(imported.layouts[0].place, message)


def _texts_in(values: Mapping[str, Any]) -> set[str]:
    return {*filter(None, map(values.get, ("text", "answer"))), *(values.get("choices") or ())}


def _other_answers(imported: Imported, pairs: Pairs) -> Iterator[Problem]:
    """As when two headings were swapped, or a column of letters has slipped."""
    if not (layout := _with_answers(imported)):
        return
    asked = ((card, row) for card, row in pairs if card.question == row.question)
    answers = ((card.value_of("answer"), row.value_of("answer")) for card, row in asked)
    others = [(old, new) for old, new in answers if not says_the_same(old, new)]
    are_most = len(others) >= _FEWEST_SHIFTED and len(others) > len(pairs) / 2
    if are_most or len(others) > max(_MANY_CORRECTED, len(pairs) / 10):
        old, new = others[0]
        message = (
            f"{len(others):,} of {len(pairs):,} cards get another answer, such as {excerpt(new)} for {excerpt(old)}; "
            "if that is wrong, a heading or some cells have moved, so undo that and update again; "
            f"or if it is right, {_CONFIRMATION}"
        )
        yield DOUBTFUL_UPDATE.at(layout.place, message)


def _refuse_reversed(imported: Imported, added: Sequence[Card], gone: Sequence[Card]) -> None:
    """No later update would take them out again."""
    before = {(card.question, card.value_of(card.needs)) for card in gone if not card.retired}
    turned = [row for row in added if (row.value_of(row.needs), row.question) in before]
    if len(turned) >= _FEWEST_SHIFTED and (layout := _with_answers(imported)):
        back = layout.map_flags((column, _OTHER_SIDE[column.field]) for column in layout.having(*_OTHER_SIDE))
        message = (
            f"{len(turned):,} rows are cards of the set the other way round, such as {excerpt(turned[0].text)}; "
            f"if the columns were swapped, give {back}; or if they are new cards, {_CONFIRMATION}"
        )
        raise ambiguous(layout.place, message)


def _with_answers(imported: Imported) -> Layout | None:
    return next((each for each in imported.layouts if each.having("answer")), None)


def _outdated_by_hand(imported: Imported, pairs: Pairs, changed: Sequence[CardChange]) -> Iterator[Problem]:
    """An explanation or a picture that the sheet knows nothing of was meant for the old words."""
    rows, type_key = dict(pairs), importing_of(imported.document["kind"]).type_key
    for card, values, _ in changed:
        asides = ("notes", "difficulty") if card.own_id and are_unrelated(card, rows[card]) else ()
        keys = (key for key in (*card.printed_keys, *card.picture_keys, *asides) if key in card.given)
        kept = [f"`{key}`" for key in keys if key not in (type_key, *rows[card].given, *values)]
        rewritten = (key for key in ("prompt", card.needs) if values.get(key))
        if kept and not all(says_the_same(card.value_of(key), values[key]) for key in rewritten):
            what = f"{excerpt(card.text)} gets other words, and keeps its {listing(kept)}, which the sheet lacks"
            yield DOUBTFUL_UPDATE.at(card.place, f"{what}; check that they still go together")


def _sides(values: Mapping[str, Any]) -> tuple[str, str]:
    """A picture is a part of its question."""
    picture = f" ({values['picture']})" if "picture" in values else ""
    return f"{values.get('prompt', '')}{picture}".strip(), values.get("answer", "")


def _traded_pictures(imported: Imported, changed: Sequence[CardChange]) -> Iterator[Problem]:
    moved = [change for change in changed if change.card.picture and change.values.get("picture")]
    before = {change.card.picture for change in moved}
    if len(traded := [change.card for change in moved if change.values["picture"] in before]) >= _FEWEST_SHIFTED:
        message = (
            f"{len(traded):,} cards get the picture of another, such as {excerpt(traded[0].text)}; "
            "if that is wrong, the pictures or the rows were moved alone, so undo that in the sheet"
        )
        yield DOUBTFUL_UPDATE.at(imported.layouts[0].place, message)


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

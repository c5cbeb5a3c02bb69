"""The list of every card, and changes to many at once."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct
from starlette.exceptions import HTTPException

from cranium_cards.cards.query import fold, parse_query
from cranium_cards.collection.amending import amend, parse_amendment
from cranium_cards.collection.searching import Found
from cranium_cards.games.registry import CARD_FIELDS
from cranium_cards.studio.desk import Desk
from cranium_cards.studio.journal import FileChange
from cranium_cards.studio.ledger import SetEntry
from cranium_cards.studio.routing import Call, Endpoint
from cranium_cards.studio.rows import named, row_of

_CARD_NUMBER = re.compile(r"\s*#([0-9]{1,9})\s*")


class _ListRequest(Struct):
    query: str = ""
    only: str = ""  # a slot, or one of the states in `_state_test`
    first: list[str] = []  # the keys of cards that were just added
    most: int = 100


class _BulkRequest(Struct):
    keys: list[str]
    values: dict[str, str] = {}
    add_tags: list[str] = []
    remove_tags: list[str] = []


def cards(call: Call) -> dict[str, Any]:
    desk, asked = call.bench.current(), call.asked(_ListRequest)
    entries = desk.ledger.entries
    ordered = {key: entries[key] for key in asked.first if key in entries} | entries
    is_wanted, is_shown = _query_test(desk, asked.query), _state_test(desk, asked.only)
    found = [entry for entry in ordered.values() if is_wanted(entry) and is_shown(entry)]
    return {
        "all": len(entries),
        "found": len(found),
        "own_keys": [entry.key for entry in found if entry.is_own],
        "rows": [row_of(desk, entry) for entry in found[: asked.most]],
    }


def _query_test(desk: Desk, query: str) -> Callable[[SetEntry], bool]:
    if number := _CARD_NUMBER.fullmatch(query):
        positions = {position for position, card in desk.ledger.dealt.items() if card.number == int(number[1])}
        return lambda entry: entry.position in positions
    if not query.strip():
        return lambda entry: True
    try:
        matches = parse_query(query, CARD_FIELDS)
    except ValueError as error:
        raise HTTPException(400, str(error)) from None
    return lambda entry: matches(entry.card) if entry.card else fold(query) in fold(str(entry.typed))


def _state_test(desk: Desk, only: str) -> Callable[[SetEntry], bool]:
    ledger = desk.ledger
    tests: dict[str, Callable[[SetEntry], bool]] = {
        "": lambda entry: True,
        "own": lambda entry: entry.is_own,
        "undealt": lambda entry: entry.position not in ledger.dealt,
        "problems": lambda entry: entry.key in ledger.problems,
    }
    return tests.get(only, lambda entry: entry.card is not None and entry.card.slot == only)


def _chosen(desk: Desk, keys: Sequence[str]) -> list[SetEntry]:
    if not keys or not desk.ledger.entries.keys() >= set(keys):
        raise HTTPException(409, "That has just been changed elsewhere, so nothing was done. Look again.")
    entries = [desk.ledger.entries[key] for key in dict.fromkeys(keys)]
    if not all(entry.is_own for entry in entries):
        raise HTTPException(409, "Starter cards are not changed in place.")
    return entries


def change_cards(call: Call) -> list[str]:
    """Gives notes on what could not be done."""
    desk, asked = call.bench.current(), call.asked(_BulkRequest)
    entries = _chosen(desk, asked.keys)
    found = Found(desk.pool.sets, tuple(entry.card for entry in entries if entry.card), desk.loader.errors())
    try:
        amended = amend(found, parse_amendment(asked.values, asked.add_tags, asked.remove_tags), write=False)
    except ValueError as error:
        raise HTTPException(400, str(error)) from None
    changed = [desk.ledger.entry_of(change.card) for change in amended.changes]
    verb = {"yes": "Retired", "": "Brought back"}.get(asked.values.get("retired", "no"), "Changed")
    call.bench.change(f"{verb} {named(changed)}", (FileChange(*file) for file in amended.files))
    return list(amended.notes) if changed else ["That changes nothing.", *amended.notes]


def delete_cards(call: Call) -> None:
    desk = call.bench.current()
    entries, by_set = _chosen(desk, call.asked(_BulkRequest).keys), defaultdict(list)
    for entry in entries:
        by_set[entry.card_set].append(entry.number)
    changes = []
    for card_set, numbers in by_set.items():
        editor = desk.editor(card_set)
        for number in numbers:
            editor.remove(number)
        changes.append(FileChange.of(editor))
    call.bench.change(f"Deleted {named(entries)}", changes)


ROUTES = (
    Endpoint("POST", "/api/{deck}/cards", cards),
    Endpoint("POST", "/api/{deck}/cards/change", change_cards),
    Endpoint("POST", "/api/{deck}/cards/delete", delete_cards),
)

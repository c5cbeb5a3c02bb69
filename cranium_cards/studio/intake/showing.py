"""An import as the page shows it before anything is written: its table, its first cards, and what is in the way."""

import base64
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from cranium_cards.cards.card import Card
from cranium_cards.cards.changes import CardChange
from cranium_cards.cards.fields import fields_of
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sorts import ListOf
from cranium_cards.games.registry import CARD_FIELDS, CARD_KINDS
from cranium_cards.layout.pictures import packed_picture
from cranium_cards.studio.desk import Desk
from cranium_cards.studio.intake.asking import ENCODINGS, Wish
from cranium_cards.studio.intake.checking import AT_ONCE, cards_of, empty_slots, unprintable_cards
from cranium_cards.studio.intake.cures import Reteller, column_name, is_guessed
from cranium_cards.studio.intake.labels import CHOICE_LABELS, FIELD_LABELS, field_label
from cranium_cards.studio.intake.planning import ImportPlan, type_offers
from cranium_cards.studio.intake.reading import fields_of_game, kinds_of
from cranium_cards.tables.cells import json_list
from cranium_cards.tables.fields import IGNORED, STANDS_FOR
from cranium_cards.tables.layout import Column, Layout
from cranium_cards.tables.updating import Update, rows_of

LISTED = 50  # of anything that there may be thousands of
_ROWS, _CARDS, _COLUMNS, _CELL = 5, 6, 100, 160
_THUMBNAIL = 240
_JOINED = ("prompt", "notes")  # texts that several columns can make up together


def controls(desk: Desk) -> dict[str, Any]:
    """What can be chosen in this deck, whatever the file."""
    importing, order = desk.game.importing, list(FIELD_LABELS)
    fields = sorted([IGNORED, *fields_of_game(desk.game)], key=lambda name: [*order, name].index(name))
    choices: dict[str, Mapping[Any, str]] = {**CHOICE_LABELS, "encoding": ENCODINGS}
    return {
        "fields": [
            {"name": name, "label": field_label(name), "takes_several": _takes_several(name)} for name in fields
        ],
        "kinds": [{"name": kind, "about": _about(kind)} for kind in kinds_of(desk.game)],
        "choices": {name: list(labels.items()) for name, labels in choices.items()},
        "slot_key": importing.slot_key if importing else "",
        "slots": [slot for slots in desk.game.piles.values() for slot in slots],
        "type_key": importing.type_key if importing else "",
        "types": [offer._asdict() for offer in type_offers(desk)],
    }


def _about(kind: str) -> str:
    card_class = CARD_KINDS[kind].card_class
    return fields_of(card_class)[card_class.needs].about


def _takes_several(field: str) -> bool:
    return field in (IGNORED, *_JOINED, *STANDS_FOR) or isinstance(CARD_FIELDS[field].sort, ListOf)


def table_json(layout: Layout, desk: Desk, is_understood: bool) -> dict[str, Any]:
    """Until it is understood, a column may be taken for what only another game's cards have."""
    offered = [*fields_of_game(desk.game), "kind"]
    columns = [each for each in layout.columns[:_COLUMNS] if each.is_mapped or _is_filled(layout, each)]
    fields = {column: column.field if is_understood or column.field in offered else "" for column in columns}
    return {
        "name": layout.name,
        "has_headings": bool(layout.headings),
        "above": [_cut(" ".join(row.cells).strip()) for row in layout.above],
        "columns": [
            {"name": column_name(layout, column), "heading": _cut(column.heading), "number": column.index + 1}
            | {"field": field or IGNORED, "label": field_label(field), "is_guessed": bool(field) and is_guessed(column)}
            for column, field in fields.items()
        ],
        "rows": [
            {"number": row.number, "cells": [_cut(_in_words(row.cell(column.index))) for column in columns]}
            for row in layout.rows[:_ROWS]
        ],
        "row_count": len(layout.rows),
    }


def _is_filled(layout: Layout, column: Column) -> bool:
    has_pictures = any(each.column == column.index for each in layout.table.pictures)
    return has_pictures or any(row.cell(column.index) for row in layout.rows) or not layout.rows


def _in_words(cell: str) -> str:
    return " · ".join(json_list(cell) or [cell])


def _cut(text: str) -> str:
    return text if len(text) <= _CELL else text[: _CELL - 1] + "…"


def plan_json(desk: Desk, wish: Wish, plan: ImportPlan, reteller: Reteller) -> dict[str, Any]:
    imported, entries = plan.imported, plan.imported.document["cards"]
    checked = len(plan.written) if wish.check_all else min(AT_ONCE, len(plan.written))
    faults = [] if plan.needs_type else unprintable_cards(desk, plan, checked)
    known = {card.identity for card in desk.pool.cards}
    return {
        "key": plan.key,
        "label": plan.label,
        "kind": imported.document["kind"],
        "set": plan.out.stem,
        "count": len(entries),
        "cards": list(map(_card_json, cards_of(plan, entries[:_CARDS]))),
        "needs_type": plan.needs_type,
        "changes_anything": any(change.old != change.new for change in plan.of_sets) or bool(plan.illustrated.waiting),
        "update": plan.update and _update_json(plan.update),
        "already_there": 0 if plan.update else sum(card.identity in known for card in rows_of(imported)),
        "missing_photos": plan.illustrated.missing,
        "unprintable": _listed([f"{_cut(card.text)}: {reteller.retell(why).text}" for card, why in faults[:LISTED]])
        | {"count": len(faults)},
        "unchecked": len(plan.written) - checked,
        "empty_slots": [] if plan.needs_type else empty_slots(desk, plan, wish.retire_missing),
    }


def _card_json(card: Card) -> dict[str, Any]:
    values = card.values()
    answer, choices = values.get("answer", ""), values.get("choices", ())
    alike = (choice for choice in choices if normalise(choice) == normalise(answer))
    right = answer if answer in choices else next(alike, None)
    marks = [*map(field_label, card.raised_flags), *card.tags]
    marks += (f"{field_label(name)} {values[name]}" for name in ("difficulty", "copies") if name in values)
    return {
        "slot": card.slot,
        "type": card.facets().get("types", ""),
        "text": _cut(values.get("text") or values.get("prompt", "")),
        "choices": [{"text": choice, "is_right": choice == right} for choice in choices],
        "answer": "" if right else answer,
        "explanation": values.get("explanation", ""),
        "pictures": list(map(_thumbnail, card.picture_paths().values())),
        "marks": marks,
    }


def _thumbnail(path: Path) -> str:
    """Empty if it is missing or damaged."""
    try:
        bitmap = packed_picture(path, _THUMBNAIL)
    except ValueError:
        return ""
    return f"data:image/{bitmap.image.format.lower()};base64,{base64.b64encode(bitmap.packed).decode()}"


def _update_json(update: Update) -> dict[str, Any]:
    def texts(cards: Iterable[Card]) -> list[str]:
        return [_cut(card.text) for card in cards]

    return {
        "added": _listed(texts(update.added)),
        "changed": _listed(list(map(_change_text, update.changed))),
        "missing": _listed(texts(update.missing)),
        "retired_here": _listed(texts(row for _, row in update.retired_here)),
        "unchanged": update.unchanged,
    }


def _change_text(change: CardChange) -> str:
    lines = (line.removeprefix(name) for name, line in zip(change.values, change.lines(), strict=True))
    return "\n".join([_cut(change.card.text), *map(str.__add__, map(field_label, change.values), lines)])


def _listed(texts: Sequence[str]) -> dict[str, Any]:
    return {"count": len(texts), "first": texts[:LISTED]}

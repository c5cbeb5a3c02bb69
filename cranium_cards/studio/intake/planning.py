"""What confirming an import would do to the deck's files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cranium_cards.cards.card import digest
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import CardSet
from cranium_cards.games.game import OfferedValue
from cranium_cards.problems import Place
from cranium_cards.studio.desk import Desk
from cranium_cards.studio.intake import origin
from cranium_cards.studio.intake.asking import Wish
from cranium_cards.studio.intake.photos import Illustrated, with_photos
from cranium_cards.studio.journal import FileChange
from cranium_cards.tables.collecting import Imported, collect
from cranium_cards.tables.fields import importing_of
from cranium_cards.tables.importing import merged_draft, new_draft
from cranium_cards.tables.request import Request, ambiguous
from cranium_cards.tables.sheets import choose
from cranium_cards.tables.table import Source
from cranium_cards.tables.updating import Update
from cranium_cards.wording import count


@dataclass(frozen=True)
class ImportPlan:
    illustrated: Illustrated
    out: Path
    of_sets: tuple[FileChange, ...]  # and of the deck
    written: Sequence[Mapping[str, Any]]  # the new and changed cards
    label: str
    update: Update | None
    needs_type: bool  # the cards have only answers, and can't be played until the user says how

    @property
    def imported(self) -> Imported:
        return self.illustrated.imported

    @property
    def key(self) -> str:
        """Differs if confirming would do anything else."""
        contents = ((each or b"").decode("latin-1") for _, old, new in self.of_sets for each in (old, new))
        return digest(str(self.out), *contents, *map(str, self.illustrated.waiting.items()))[:16]

    def changes(self) -> list[FileChange]:
        photos = (FileChange(path, None, held.read_bytes()) for path, held in self.illustrated.waiting.items())
        return [*photos, *self.of_sets]


def type_offers(desk: Desk) -> list[OfferedValue]:
    """The deck's types, with those that suit every slot first."""
    if not (importing := desk.game.importing):
        return []
    offers = list(desk.game.offers(desk.pool, desk.deck.design.phrases).get(importing.type_key, ()))
    if new := _lacking_type(desk):
        offers.append(OfferedValue(new["name"], new["name"], new["how"], is_performed=True))
    return sorted(offers, key=lambda offer: bool(offer.slot))


def _lacking_type(desk: Desk) -> dict[str, str]:
    """The game's type for every slot, unless an earlier import has defined it."""
    if not (importing := desk.game.importing):
        return {}
    definition = importing.open_type(desk.deck.design.phrases)
    defined = (each.name for card_set in desk.pool.sets for each in card_set.values().get(importing.types_key, ()))
    return {} if definition.get("name") in defined else definition


def target_of(desk: Desk, wish: Wish, source: Source, request: Request) -> CardSet | None:
    """The set to update. Unless the user has chosen, it is one that was made from a file of this name."""
    if wish.target == "" or not (wish.target or wish.dropped.file_name):
        return None
    if wish.target:
        if chosen := next((each for each in desk.own_sets if each.origin.file == wish.target), None):
            return chosen
        raise ambiguous(Place(source.file), "the set to update is no longer in the deck; choose where the cards go")
    found = origin.made_from(wish.dropped.file_name, desk)
    kind = choose(source, request)[0] if found else ""
    return next((each for each in found if each.kind == kind), None)


def plan_import(desk: Desk, wish: Wish, source: Source, request: Request, target: CardSet | None) -> ImportPlan:
    name = wish.dropped.file_name
    home = target or (None if desk.pool.has_deck_file else desk.own_sets[0])
    out = home.path if home else desk.new_set_path(Path(name).stem or "pasted")
    if home and len(desk.game.kinds) > 1:
        request = replace(request, kind=home.kind)
    imported = collect(source, request, out, fills_slots=not target)
    if target and _are_bare(imported) and len(given := _types_in(target)) == 1:
        request = replace(request, values={**request.values, importing_of(target.kind).type_key: given.pop()})
        imported = collect(source, request, out, fills_slots=False)
    illustrated = with_photos(
        _with_definition(imported, desk, request), out, wish.photos, target.cards if target else ()
    )
    imported, update = illustrated.imported, None
    written = imported.document["cards"]
    label = f"Added {count(len(written), 'card')}" + (f" from {name}" if name else "")
    if target:
        problems = [problem for problem in desk.loader.problems if problem.file == target.origin.file]
        draft = merged_draft(imported, target, problems, request, wish.retire_missing)
        data = draft.data if draft.data == draft.original else origin.with_header(draft.data, target, wish)
        changes, update, written = [FileChange(out, draft.original, data)], draft.update, draft.update.written
        illustrated = illustrated._replace(imported=draft.imported)  # with the update's warnings
        label = f"Updated {out.stem}: {_tally(update, wish.retire_missing)}"
    elif home:
        changes = [_appended(desk, home, imported.document)]
    else:
        data = origin.header(name, wish) + new_draft(imported, out).data
        changes = [FileChange(out, None, data), *desk.listing(out)]
    return ImportPlan(illustrated, out, tuple(changes), written, label, update, _are_bare(imported))


def _tally(update: Update, are_retired: bool) -> str:
    numbers = {"added": update.added, "changed": update.changed, "retired": update.missing if are_retired else ()}
    return ", ".join(f"{len(cards):,} {what}" for what, cards in numbers.items() if cards) or "no card changed"


def _are_bare(imported: Imported) -> bool:
    type_key = importing_of(imported.document["kind"]).type_key
    leads = {"prompt", "choices", "picture", type_key}
    return bool(type_key) and all(leads.isdisjoint(card) for card in imported.document["cards"])


def _types_in(card_set: CardSet) -> set[str]:
    """Empty unless every card names one."""
    key = importing_of(card_set.kind).type_key
    names = {card.values().get(key, "") for card in card_set.cards}
    return set() if "" in names else names


def _with_definition(imported: Imported, desk: Desk, request: Request) -> Imported:
    """Of the type that was chosen for all, if the deck lacks it."""
    importing = importing_of(imported.document["kind"])
    new = _lacking_type(desk)
    if not new or new["name"] != request.values.get(importing.type_key):
        return imported
    document = dict(imported.document)
    cards = document.pop("cards")
    document[importing.types_key] = [*document.get(importing.types_key, ()), new]
    return replace(imported, document=document | {"cards": cards})


def _appended(desk: Desk, card_set: CardSet, document: Mapping[str, Any]) -> FileChange:
    """The set's own types and settings stay as they are."""
    editor, types_key = desk.editor(card_set), importing_of(card_set.kind).types_key
    for values in document["cards"]:
        editor.insert(len(editor.entries), values)
    for key, value in document.items():
        if key == types_key and key in card_set.given:
            known = {normalise(each.name) for each in card_set.value_of(key)}
            for definition in (each for each in value if normalise(each["name"]) not in known):
                editor.yaml.insert((key, len(editor.yaml.document.root[key])), definition)
        elif key not in ("kind", "cards", *card_set.given):
            editor.set_key((key,), value)
    return FileChange.of(editor)

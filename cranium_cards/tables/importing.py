"""A spreadsheet, JSON or a list, on disk or behind a link, to a card set."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cranium_cards import limits
from cranium_cards.cards.editing import SetEditor
from cranium_cards.cards.sets import CardSet
from cranium_cards.decks.finding import is_deck
from cranium_cards.decks.kinds import read_file
from cranium_cards.decks.loading import WRONG_SET
from cranium_cards.files import FILE, refuse_to_overwrite, shown, write_atomically
from cranium_cards.games.registry import CARD_KINDS
from cranium_cards.problems import InputError, Place, Problem
from cranium_cards.tables import links
from cranium_cards.tables.collecting import Imported, collect
from cranium_cards.tables.request import DOUBTFUL_UPDATE, Request
from cranium_cards.tables.sources import read_source, source_of
from cranium_cards.tables.table import Source
from cranium_cards.tables.unprintable import unprintable, unprintable_among
from cranium_cards.tables.update_errors import doubts_of_errors, refuse_hidden_cards
from cranium_cards.tables.updating import Update, merge, rows_of
from cranium_cards.yamlfile.editor import replace_bytes
from cranium_cards.yamlfile.load import no_garbage_collection
from cranium_cards.yamlfile.writing import set_bytes


@dataclass(frozen=True)
class Draft:
    """A set that is ready to be written."""

    imported: Imported
    out: Path
    data: bytes
    update: Update
    original: bytes | None = None  # of a set that is updated
    card_set: CardSet | None = None  # likewise

    def write(self) -> None:
        for path, data in self.imported.pictures.items():
            if not path.exists():  # its owner may have cropped it since
                write_atomically(path, data)
        if self.original is None:
            write_atomically(self.out, self.data)
        else:
            replace_bytes(self.out, self.original, self.data)

    def count_unprintable(self) -> int:
        """Once it is written. Of an update, only among the new and changed cards."""
        return unprintable_among(self.update.written, self.card_set) if self.card_set else unprintable(self.out)


@no_garbage_collection()
def new_set(name: str, out: Path, request: Request, force: bool = False) -> Draft:
    if is_deck(out):
        raise InputError([FILE.at(Place(shown(out)), "this is a deck, which no set may replace; give another --out")])
    _refuse_own_source(name, out)
    if not force:
        refuse_to_overwrite([out], "give --update to merge into it, --force to replace it, or another --out")
    return new_draft(collect(_source(name, request), request, out), out)


def new_draft(imported: Imported, out: Path) -> Draft:
    data = set_bytes(imported.document)
    if len(data) > limits.FILE_BYTES:
        raise limits.LimitError(Place(imported.source.file), f"as a card set, {limits.FILE_TOO_LARGE}")
    return Draft(imported, out, data, Update(tuple(rows_of(imported)), (), (), 0))


@no_garbage_collection()
def updated_set(name: str, out: Path, request: Request, retire_missing: bool) -> Draft:
    if not os.path.lexists(out):
        if out.name and not out.suffix and (meant := out.with_suffix(".yaml")).is_file():
            raise InputError([FILE.at(Place(shown(out)), f"there is no such set; did you mean {shown(meant)}?")])
        return new_set(name, out, request)
    _refuse_own_source(name, out)
    card_set, problems = read_file(out)
    if not isinstance(card_set, CardSet):
        raise InputError([WRONG_SET.at(card_set.place_of("kind"), "this is not a set of cards; give a set as --out")])
    if request.kind not in (None, card_set.kind):
        message = f"this set holds {card_set.kind} cards; leave out --kind, or give another --out"
        raise InputError([WRONG_SET.at(card_set.place_of("kind"), message)])
    imported = collect(_source(name, request), replace(request, kind=card_set.kind), out, fills_slots=False)
    return merged_draft(imported, card_set, problems, request, retire_missing)


def merged_draft(
    imported: Imported, card_set: CardSet, problems: Sequence[Problem], request: Request, retire_missing: bool
) -> Draft:
    """`problems` are those of reading the set."""
    editor = SetEditor(card_set, CARD_KINDS[card_set.kind])
    update = merge(imported, editor, card_set, request, retire_missing)
    errors = sorted(problem for problem in problems if problem.severity == "error")
    if errors and DOUBTFUL_UPDATE.id not in request.ignore:
        refuse_hidden_cards(update.added, card_set)
    doubts = (doubt for doubt in (*doubts_of_errors(errors), *update.doubts) if doubt.rule not in request.ignore)
    imported = replace(imported, problems=(*imported.problems, *doubts), notes=(*imported.notes, *update.notes))
    return Draft(imported, card_set.path, editor.edited(), update, editor.yaml.original, card_set)


def _refuse_own_source(name: str, out: Path) -> None:
    if os.path.exists(name) and os.path.exists(out) and out.samefile(name):
        raise InputError([FILE.at(Place(shown(out)), "this is the file being imported; give another --out")])


def _source(name: str, request: Request) -> Source:
    if not links.is_link(name):
        return read_source(Path(name), request)
    download = links.download(name, all_tabs=bool(request.sheets))
    source = source_of(download.data, download.name, request)
    return replace(source, notes=(*download.notes, *source.notes))

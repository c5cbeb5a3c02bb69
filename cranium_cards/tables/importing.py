"""A spreadsheet, JSON or a list to a card set on disk."""

import os
from pathlib import Path

from cranium_cards import limits
from cranium_cards.files import FILE, refuse_to_overwrite, shown, write_atomically
from cranium_cards.problems import InputError, Place
from cranium_cards.tables.collecting import Imported, collect
from cranium_cards.tables.request import Request
from cranium_cards.tables.sources import read_source
from cranium_cards.yamlfile.writing import set_bytes


def import_file(path: Path, out: Path, request: Request, force: bool = False) -> Imported:
    if os.path.exists(path) and os.path.exists(out) and path.samefile(out):
        raise InputError([FILE.at(Place(shown(out)), "this is the file being imported; give another --out")])
    if not force:
        refuse_to_overwrite([out], "give another --out, or --force to replace it")
    imported = collect(read_source(path, request), request)
    data = set_bytes(imported.document)
    if len(data) > limits.FILE_BYTES:
        raise limits.LimitError(Place(shown(path)), f"as a card set, {limits.FILE_TOO_LARGE}")
    write_atomically(out, data)
    return imported

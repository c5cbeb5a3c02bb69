"""YAML that is not a card set yet."""

from cranium_cards import yamlfile
from cranium_cards.decks.kinds import FILE_KINDS
from cranium_cards.problems import InputError, Place, Problem, has_errors
from cranium_cards.tables.readers.records import table_of
from cranium_cards.tables.table import Table, unreadable


def read_yaml(text: str, file: str) -> tuple[Table, tuple[Problem, ...]]:
    """With the warnings, such as that a `#` has cut a text short."""
    document = yamlfile.parse(text, file)
    if isinstance(document.root, dict) and str(document.root.get("kind")).lower() in FILE_KINDS:
        raise unreadable(Place(file), "this file needs no importing; check it with `validate`")
    if has_errors(document.problems):
        raise InputError(document.problems)
    return table_of(document.root, file), tuple(document.problems)

"""YAML that is not a card set yet."""

from cranium_cards import yamlfile
from cranium_cards.decks.kinds import FILE_KINDS
from cranium_cards.problems import InputError, Place, Problem, has_errors
from cranium_cards.tables.headings import CONTENT, field_named
from cranium_cards.tables.layout import CHOICE_FIELDS
from cranium_cards.tables.readers.records import table_of
from cranium_cards.tables.table import Table, unreadable

_NULLS = ("null", "~")


def read_yaml(text: str, file: str) -> tuple[Table, tuple[Problem, ...]]:
    """With the warnings, such as that a `#` has cut a text short."""
    document = yamlfile.parse(text, file)
    if isinstance(document.root, dict) and str(document.root.get("kind")).lower() in FILE_KINDS:
        raise unreadable(Place(file), "this file needs no importing; check it with `validate`")
    if has_errors(document.problems):
        raise InputError(document.problems)
    lines = text.split("\n")
    cut = (problem for key, problem in document.doubts if _may_be_text(field_named(key)[0], lines[problem.line - 1]))
    return _without_nulls(table_of(document.root, file)), (*document.problems, *cut)


def _may_be_text(field: str, line: str) -> bool:
    """After an answer or a setting, `# ` starts a real comment, as in `answer: 0 # index`."""
    return field in ("prompt", "text") or (field in ("", *CONTENT, *CHOICE_FIELDS) and " # " not in line)


def _without_nulls(table: Table) -> Table:
    """Among answers, it may be the word."""
    named = [field_named(key) for key in table.rows[0].cells] if table.rows else []
    words = {index for index, (field, label) in enumerate(named) if label or field in ("answer", "text")}
    rows = [
        row._replace(
            cells=["" if cell in _NULLS and index not in words else cell for index, cell in enumerate(row.cells)]
        )
        for row in table.rows
    ]
    return table._replace(rows=rows) if rows and not rows[0].number else table

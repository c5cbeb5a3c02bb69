"""What `import` says about the file that it read, and the cards that it made."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cranium_cards.cli import common
from cranium_cards.tables.collecting import Imported
from cranium_cards.tables.layout import Layout, texts_in
from cranium_cards.tables.readers.delimited import SEPARATOR_NAMES
from cranium_cards.tables.updating import Update
from cranium_cards.wording import excerpt, listing

_PRINTED = ("text", "prompt", "choices", "answer")
_WIDTH = 90  # characters of a text, before its middle is left out


def cards_to_check(cards: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    """A title or a remark lands at an end; a heading among the cards is short, and two cards run together are long."""
    sizes = [sum(len(text) for key in _PRINTED for text in texts_in(card, key)) for card in cards]
    names: dict[int, str] = {}
    places = (0, len(cards) - 1, sizes.index(min(sizes)), sizes.index(max(sizes)))
    for place, name in zip(places, ("first", "last", "shortest", "longest"), strict=True):
        names.setdefault(place, name)
    yield "Check these cards against the file:"
    for place, name in sorted(names.items()):
        for key in (key for key in (*_PRINTED, "tags") if key in cards[place]):
            yield f"  {name:<9} {key}: {' | '.join(map(_with_both_ends, texts_in(cards[place], key)))}"
            name = ""


def _with_both_ends(text: str) -> str:
    """What doesn't belong on a card is mostly at its start or its end."""
    flat = " ¶ ".join(text.splitlines())
    return flat if len(flat) <= _WIDTH else f"{flat[: _WIDTH // 2]}…{flat[1 - _WIDTH // 2 :]}"


def merged(update: Update, are_missing_retired: bool) -> Iterator[str]:
    missing = "Missing from the sheet" + ("" if are_missing_retired else " (--retire-missing retires them)")
    parts = {
        "Added": [[" ".join(card.text.split())] for card in update.added],
        "Changed": list(map(common.change_lines, update.changed)),
        missing: [[common.card_line(card)] for card in update.missing],
        "In the sheet, but retired in the set (`edit` with --set retired=no brings a card back)": [
            [common.card_line(card, row.text)] for card, row in update.retired_here
        ],
    }
    for title, cards in parts.items():
        if cards:
            yield f"{title}:"
            yield from (f"  {line}" for lines in cards for line in lines)


def understood(imported: Imported) -> Iterator[str]:
    source = imported.source
    separator = SEPARATOR_NAMES.get(source.separator, source.separator)
    facts = (source.format, source.encoding, separator and f"separator {separator}")
    yield f"Read {source.file}: {', '.join(filter(None, facts))}"
    for layout in imported.layouts:
        if layout.name:
            yield f"Sheet: {layout.name}"
        if not layout.headings:
            yield "Headings: none, so the first row is a card (--headings changes that)"
        elif layout.headings.number:
            yield f"Headings: row {layout.headings.number}"
        for row in layout.above:
            yield f"  Left out row {row.number}, above them: {excerpt(' '.join(row.cells))}"
        yield from (f"  {column} -> {column.field}" for column in layout.columns if column.field)
        if ignored := [column for column in layout.columns if not column.field]:
            yield f"  Ignored: {listing(ignored)} (--map HEADING=FIELD takes a column)"


def as_json(layout: Layout) -> dict[str, Any]:
    return {
        "sheet": layout.name or None,
        "heading_row": (layout.headings and layout.headings.number) or None,
        "columns": [{"column": c.index + 1, "heading": c.heading, "field": c.field or None} for c in layout.columns],
    }

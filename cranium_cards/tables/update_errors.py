"""An update of a set that has errors, which may hide some of its cards and values."""

import re
from collections.abc import Iterator, Sequence

from cranium_cards.cards.card import Card
from cranium_cards.cards.changes import CardChange
from cranium_cards.cards.editing import document_of, typed_tags
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import CardSet
from cranium_cards.problems import Place, Problem
from cranium_cards.tables.request import DOUBTFUL_UPDATE
from cranium_cards.wording import count, excerpt
from cranium_cards.yamlfile.splices import refusal

_LEAD = re.compile(r"[\s-]*(?:(?:text|prompt|answer):)?")
_MEND = "mend what `validate` reports"


def refuse_hidden_cards(added: Sequence[Card], card_set: CardSet) -> None:
    """Once the set is mended, they would be there twice."""
    printed = (text for card in card_set.entries for _, text in card.printed_texts())
    others = (text for card in card_set.entries for text in (*card.tags, *card.notes.split("\n")))
    known = {normalise(text.lstrip("- ")) for text in (*printed, *others)}
    new = {text: row for row in added if (text := normalise(row.question or row.text)) not in known}
    for number, line in enumerate(_typed_lines(card_set) if new else (), 1):
        if not line.lstrip().startswith("#") and (row := new.get(normalise(_LEAD.sub("", line, count=1)))):
            message = f"{excerpt(row.text)} would be added again, as an error hides it here; {_MEND}, and update again"
            raise refusal(card_set.place._replace(line=number, column=1), message)


def _typed_lines(card_set: CardSet) -> list[str]:
    source = document_of(card_set).source
    return [source.typed.get(number, line) for number, line in enumerate(source.text.split("\n"), 1)]


def doubts_of_errors(errors: Sequence[Problem]) -> Iterator[Problem]:
    for first in errors[:1]:
        what = f"the set has {count(len(errors), 'error')}, which may hide a card or a value from this update"
        cure = f"{_MEND}, and update again; or to go on as it is, give --ignore {DOUBTFUL_UPDATE.id}"
        yield DOUBTFUL_UPDATE.at(Place(first.file, first.line, first.column), f"{what}; {cure}")


def with_typed_tags(change: CardChange) -> CardChange:
    """Those that lack their brackets are no tags of the card yet, and must not be lost."""
    if "tags" not in change.values:
        return change
    unread = [tag for tag in typed_tags(change.card) if tag and tag not in change.card.own_tags]
    values = dict(change.values)
    if all(isinstance(tag, str) for tag in unread):
        values["tags"] = (
            *values["tags"],
            *(tag for tag in unread if tag.casefold() not in map(str.casefold, values["tags"])),
        )
    else:
        del values["tags"]
    return change._replace(values=values)

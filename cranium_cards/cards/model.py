"""Cards, sets and decks as values."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Self

from cranium_cards.cards.normalise import normalise
from cranium_cards.problems import Place, Problem, Rule
from cranium_cards.yamlfile import Record, YamlText


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode("utf-8", "surrogatepass")).hexdigest()


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One entry of a set. Each kind of card is a subclass."""

    kind: ClassVar[str]
    needs: ClassVar[str] = "text"  # without this field there is no card
    printed_fields: ClassVar[tuple[str, ...]] = ("text",)
    flags: ClassVar[tuple[str, ...]] = ()  # they change the play, so duplicates must agree on them

    fields: Mapping[str, Any]
    source: YamlText
    start: int
    key: str  # equal for exact duplicates
    tags: tuple[str, ...] = ()
    is_starter: bool = False
    copy: int = 1
    language: str = ""  # its set's

    @classmethod
    def read(
        cls, fields: Mapping[str, Any], source: YamlText, start: int, set_tags: tuple[str, ...], language: str = ""
    ) -> Self:
        tags = tuple(dict.fromkeys((*set_tags, *fields["tags"]))) if "tags" in fields else set_tags
        return cls(fields, source, start, cls.key_of(fields), tags, language=language)

    @classmethod
    def key_of(cls, fields: Mapping[str, Any]) -> str:
        return f"{cls.kind}\0{normalise(fields['text'])}"

    @property
    def slot(self) -> str:
        """Which part of which pile's cards it is dealt to."""
        return self.kind

    @property
    def text(self) -> str:
        """The words by which a person knows the card."""
        return str(self.fields["text"])

    @property
    def base_id(self) -> str:
        return self.fields.get("id") or digest(self.key)[:12]

    @property
    def id(self) -> str:
        return self.base_id if self.copy == 1 else f"{self.base_id}~{self.copy}"

    @property
    def copies(self) -> int:
        return int(self.fields.get("copies", 1))

    @property
    def difficulty(self) -> int | None:
        return self.fields.get("difficulty")

    @property
    def place(self) -> Place:
        return self.source.place(self.start)

    def place_of(self, field: str) -> Place:
        starts = self.fields.starts if isinstance(self.fields, Record) else {}
        return self.source.place(starts.get(field, self.start))

    def facets(self) -> dict[str, str]:
        """What `stats` counts it under, besides its tags and difficulty."""
        return {}

    def printed_texts(self) -> Iterator[tuple[str, str]]:
        for field in self.printed_fields:
            value = self.fields.get(field, ())
            for text in [value] if isinstance(value, str) else value:
                yield field, text

    def report(self, rule: Rule, message: str, field: str = "") -> tuple[Problem, ...]:
        """The problem, unless the card silences it."""
        if rule.severity == "warning" and rule.id in self.fields.get("ignore", ()):
            return ()
        return (rule.at(self.place_of(field), message),)

    def as_json(self) -> dict[str, Any]:
        fields = {key: list(value) if isinstance(value, list) else value for key, value in self.fields.items()}
        flags = {flag: self.fields.get(flag, False) for flag in self.flags}
        return {"id": "", **fields, **flags, "tags": list(self.tags)} | {"id": self.id}


@dataclass(frozen=True, eq=False)
class CardFile:
    """A checked file: what was wrong in it has been reported and taken out."""

    path: Path
    kind: str
    source: YamlText
    fields: Record

    def place_of(self, *keys: str | int) -> Place:
        """Where the value under these keys stands, or the nearest thing to it that exists."""
        node: Any = self.fields
        start = node.start
        for key in keys:
            if isinstance(key, str) and key not in node:
                break
            node, start = node[key], node.starts[key]
        return self.source.place(start)


@dataclass(frozen=True, eq=False)
class CardSet(CardFile):
    cards: tuple[Card, ...]
    entry_starts: tuple[int, ...]  # also of entries too wrong to be cards; empty if lines could not be read
    is_starter: bool = False


@dataclass(frozen=True)
class Pool:
    """Sets that are checked together: a deck's, or those of one game that belong to no deck."""

    sets: tuple[CardSet, ...]
    cards: tuple[Card, ...]
    deck_file: CardFile | None = None
    texts_file: CardFile | None = None

    @classmethod
    def of(cls, sets: list[CardSet], deck_file: CardFile | None = None, texts_file: CardFile | None = None) -> Self:
        return cls(tuple(sets), tuple(card for card_set in sets for card in card_set.cards), deck_file, texts_file)

    def setting(self, key: str, default: Any = None) -> Any:
        return self.deck_file.fields.get(key, default) if self.deck_file else default

    def place_of(self, *keys: str | int) -> Place:
        """Where a setting stands, or would stand."""
        return (self.deck_file or self.sets[0]).place_of(*keys)

    def report(self, rule: Rule, message: str) -> tuple[Problem, ...]:
        """A warning about the cards as a whole, which any one of them, or of their sets, can silence."""
        owners: list[CardSet | Card] = [*self.sets, *self.cards]
        if any(rule.id in owner.fields.get("ignore", ()) for owner in owners):
            return ()
        return (rule.at(self.place_of("sets"), message),)

    @property
    def path(self) -> Path:
        return (self.deck_file or self.sets[0]).path

    @property
    def texts(self) -> Mapping[str, str]:
        """The owner's replacements for the game's fixed texts."""
        texts: Mapping[str, str] = self.texts_file.fields.get("texts", {}) if self.texts_file else {}
        return texts

    @property
    def language(self) -> str:
        """That of the largest of the user's sets that names one, in lower case."""
        named = [(not s.is_starter, len(s.cards), s.fields["language"]) for s in self.sets if "language" in s.fields]
        return str(max(named)[2]).lower().replace("_", "-") if named else ""

    @property
    def name(self) -> str:
        return str((self.deck_file or self.sets[0]).fields.get("name", ""))


@dataclass(frozen=True)
class DealtCard:
    """One piece of card in the box, with a part for each slot of its pile."""

    pile: str
    number: int
    parts: tuple[Card, ...]


@dataclass(frozen=True)
class Deal:
    seed: str
    piles: Mapping[str, tuple[DealtCard, ...]]
    duplicates: tuple[Card, ...]
    filtered: tuple[Card, ...]
    not_drawn: tuple[Card, ...]
    left_over: tuple[Card, ...]  # nothing to share a card with

    @property
    def cards(self) -> list[DealtCard]:
        return [card for pile in self.piles.values() for card in pile]

    @property
    def parts(self) -> list[Card]:
        return [part for card in self.cards for part in card.parts]

    def unused(self) -> dict[str, tuple[Card, ...]]:
        """The cards of the pool that are not in the deck, by reason."""
        return {
            "dropped as duplicates": self.duplicates,
            "left out by tags": self.filtered,
            "not drawn": self.not_drawn,
            "left over": self.left_over,
        }

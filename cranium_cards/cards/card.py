"""One entry of a set, typed. Each kind of card is a subclass in its game's folder."""

import hashlib
import os
import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, ClassVar

from cranium_cards.cards.fields import Key, Keyed
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sorts import FLAG, LABELS, WORD, Number
from cranium_cards.problems import Problem, Rule

_PICTURES = "\0pictures:"  # no normalised text has such a colon


def _tidy(file_name: str) -> str:
    return file_name and posixpath.normpath(file_name.replace("\\", "/").replace("\0", ""))


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode("utf-8", "surrogatepass")).hexdigest()


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Card(Keyed):
    kind: ClassVar[str]
    needs: ClassVar[str] = "text"  # without this key there is no card
    printed_keys: ClassVar[tuple[str, ...]] = ("text",)
    side_keys: ClassVar[tuple[str, ...]] = ()  # printed, but no part of the task
    picture_keys: ClassVar[tuple[str, ...]] = ("picture",)
    picture_share: ClassVar[float] = 0.85  # of a card's width, at the most
    flags: ClassVar[tuple[str, ...]] = ()  # they change the play, so duplicates must agree on them

    picture: Annotated[str, Key(WORD, "A picture beside the text, relative to this file.")] = ""
    own_id: Annotated[str, Key(WORD, "A unique name. With one, an edited card keeps its place.", name="id")] = ""
    own_tags: Annotated[tuple[str, ...], Key(LABELS, "Labels by which a deck picks cards.", name="tags")] = ()
    difficulty: Annotated[int | None, Key(Number(1, 5), "From 1 (easy) to 5 (hard).")] = None
    copies: Annotated[int, Key(Number(1, 1000), "How many times the card is in the deck.")] = 1
    notes: Annotated[str, Key(WORD, "For the authors; never printed.")] = ""
    retired: Annotated[bool, Key(FLAG, "It stays in the file, and is never dealt.")] = False
    ignore: Annotated[tuple[str, ...], Key(LABELS, "Ids of warnings that don't apply to this card.")] = ()

    shared_tags: tuple[str, ...] = ()  # from its set, or from its duplicates
    language: str = ""  # its set's
    is_starter: bool = False
    copy: int = 1
    identity: str = field(init=False)  # equal for exact duplicates

    def __post_init__(self) -> None:
        identity = "\0".join((self.kind, *self.identifying_texts()))
        if any(map(self.given.__contains__, self.picture_keys)):  # by name, so that a file can be replaced
            identity += _PICTURES + "|".join(_tidy(self.value_of(key)) for key in self.picture_keys)
        object.__setattr__(self, "identity", identity)

    @property
    def identifying_words(self) -> str:
        return self.identity.partition(_PICTURES)[0]

    def picture_paths(self) -> dict[str, Path]:
        keys = [key for key in self.picture_keys if key in self.given]
        return {key: Path(self.origin.file).parent / os.path.expanduser(_tidy(self.value_of(key))) for key in keys}

    def identifying_texts(self) -> tuple[str, ...]:
        return (normalise(self.text),)

    @property
    def text(self) -> str:
        """The words by which a person knows the card. A subclass may make it a key."""
        raise NotImplementedError

    @property
    def question(self) -> str:
        """What leads to the value that the card `needs`, if anything does."""
        return ""

    @property
    def slot(self) -> str:
        """Which part of which pile's cards it is dealt to."""
        return self.kind

    @property
    def base_id(self) -> str:
        return self.own_id or digest(self.identity)[:12]

    @property
    def id(self) -> str:
        return self.base_id if self.copy == 1 else f"{self.base_id}~{self.copy}"

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.shared_tags + self.own_tags))

    @property
    def raised_flags(self) -> list[str]:
        return [flag for flag in self.flags if self.value_of(flag)]

    def facets(self) -> dict[str, str]:
        """What `stats` counts it under, besides its tags and difficulty."""
        return {}

    def texts_of(self, name: str) -> tuple[str, ...]:
        value: str | tuple[str, ...] = self.value_of(name)
        return (value,) if isinstance(value, str) else value

    def printed_texts(self) -> Iterator[tuple[str, str]]:
        return ((name, text) for name in self.printed_keys if name in self.given for text in self.texts_of(name))

    def report(self, rule: Rule, message: str, key: str = "") -> tuple[Problem, ...]:
        """The problem, unless the card silences it."""
        if rule.severity == "warning" and rule.id in self.ignore:
            return ()
        return (rule.at(self.place_of(key), message),)

    def as_json(self) -> dict[str, Any]:
        values = {name: list(value) if isinstance(value, tuple) else value for name, value in self.values().items()}
        flags = {flag: self.value_of(flag) for flag in self.flags}
        return {"id": "", **values, **flags, "tags": list(self.tags)} | {"id": self.id}

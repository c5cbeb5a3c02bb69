"""Anniversary's activities and their sets. Four activities, one of each colour, share a card."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from cranium_cards.cards.card import Card
from cranium_cards.cards.fields import Key, Keyed, Keys
from cranium_cards.cards.normalise import normalise
from cranium_cards.cards.sets import CardSet
from cranium_cards.cards.sorts import FLAG, PROSE, WORD, ListOf, OneOf

COLORS = ("red", "blue", "yellow", "green")
DEFAULT_TYPE = "Question"
LETTERS = "ABCDEFGH"
PERFORMER, OTHER_TEAM = "performer", "other-team"
ANAGRAM, BLANKS = "anagram", "blanks"
_COLOR = OneOf(COLORS, refused={"purple": "purple is only a face of the die, not one of the four colours"})


class Normalised(NamedTuple):
    type_name: str
    prompt: str
    answer: str
    choices: tuple[str, ...]  # sorted


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Activity(Card):
    kind = "activity"
    needs = "answer"
    printed_keys = ("activity", "prompt", "choices", "answer", "explanation")
    side_keys = ("explanation",)
    picture_keys = ("picture", "answer_picture")
    picture_share = 0.6
    flags = ("all_play",)

    color: Annotated[str, Key(_COLOR, "The colour of the activity.", is_needed=True)] = ""
    type_name: Annotated[str, Key(PROSE, "The name of its type. The default is Question.", name="activity")] = (
        DEFAULT_TYPE
    )
    all_play: Annotated[bool, Key(FLAG, "Both teams attempt it at once.")] = False
    prompt: Annotated[str, Key(PROSE, "The question or the hint; everyone sees it.")] = ""
    choices: Annotated[tuple[str, ...], Key(ListOf(PROSE, 2, len(LETTERS)), "Answers to choose from.")] = ()
    answer: Annotated[str, Key(PROSE, "The secret; printed only on the answer side.", is_needed=True)] = ""
    answer_picture: Annotated[str, Key(WORD, "A picture on the answer side, relative to this file.")] = ""
    explanation: Annotated[str, Key(PROSE, "Printed small under the answer, or else in the reference PDF.")] = ""

    def identifying_texts(self) -> tuple[str, ...]:
        return *map(normalise, (self.type_name, self.prompt, self.answer)), *sorted(map(normalise, self.choices))

    @property
    def normalised(self) -> Normalised:
        _, type_name, prompt, answer, *choices = self.identifying_words.split("\0")
        return Normalised(type_name, prompt, answer, tuple(choices))

    def facets(self) -> dict[str, str]:
        return {"colors": self.color, "types": self.type_name}

    @property
    def slot(self) -> str:
        return self.color

    @property
    def text(self) -> str:
        return f"{self.prompt} → {self.answer}" if self.prompt else self.answer

    @property
    def question(self) -> str:
        return self.prompt

    @property
    def right_choice(self) -> int | None:
        if self.answer in self.choices:
            return self.choices.index(self.answer)
        return next((i for i, choice in enumerate(self.choices) if normalise(choice) == normalise(self.answer)), None)

    def as_json(self) -> dict[str, Any]:
        return Card.as_json(self) | {"activity": self.type_name}


@dataclass(frozen=True, kw_only=True, eq=False)
class TypeDefinition(Keyed):
    name: Annotated[str, Key(PROSE, "The name that cards give under activity.", is_needed=True)] = ""
    color: Annotated[str, Key(_COLOR, "The only colour that it is played on. Without it, any.")] = ""
    sees_answer: Annotated[str, Key(OneOf((PERFORMER, OTHER_TEAM)), "Who may look at the answer.")] = OTHER_TEAM
    how: Annotated[str, Key(PROSE, "How it is played; printed on the reference sheets.", is_needed=True)] = ""
    check: Annotated[str, Key(OneOf((ANAGRAM, BLANKS)), "The kind of puzzle in its prompts, for validate.")] = ""


@dataclass(frozen=True, kw_only=True, eq=False)
class ActivitySet(CardSet):
    activity_types: Annotated[
        tuple[TypeDefinition, ...], Key(ListOf(Keys.of(TypeDefinition)), "More types. They hold for the whole deck.")
    ] = ()


def activities(cards: Iterable[Card]) -> list[Activity]:
    return [card for card in cards if isinstance(card, Activity)]

"""How a card's four activities share its height."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cranium_cards.cards.card import Card
from cranium_cards.cards.swapping import Room
from cranium_cards.games.anniversary.activity_types import Types
from cranium_cards.games.anniversary.cards import COLORS, PERFORMER, Activity
from cranium_cards.games.anniversary.choices import LETTER_ROOM
from cranium_cards.games.anniversary.plates import PICTURE_SHARE, Plate, lettered_answer
from cranium_cards.games.anniversary.puzzles import puzzle_in
from cranium_cards.games.anniversary.question import AFTER_LABEL, Question, Type, Wording
from cranium_cards.layout.design import Design
from cranium_cards.layout.sizes import SAFE
from cranium_cards.layout.typeset import AIRY_LEADING, LEADING, SMALLEST, height_at_most
from cranium_cards.memo import Memo

BELOW_HEADER = 0.8
PLATE_MARGINS = 4, 2  # beside and above an answer, at the least
_ROUNDING = 1e-6
_NARROWER = 0.36, 0.43, 0.5  # of a band's width, for the words beside a picture
_WIDE_PICTURE = 1.7  # its width over its height


class Style(NamedTuple):
    type: Type
    left: float  # margins of the text, beyond the safe ones
    right: float
    air: float  # in each band's height


class Band(NamedTuple):
    activity: Activity
    question: Question
    plate: Plate
    top: float
    height: float
    is_explained: bool


class Bands:
    """A card takes the roomiest style that it has the height for. Whether it fits is judged in the tightest."""

    def __init__(self, design: Design, types: Types) -> None:
        self.design, self.types = design, types
        width, height = design.card
        self.unit = unit = max(min(width / 180, height / 252), 1)  # 1 on a poker card
        self.width, self.height = width - 2 * SAFE, height - 2 * SAFE
        self.header = 10 * unit
        self.answer_width = self.width - 2 * PLATE_MARGINS[0]
        self.least_picture = min(36 * unit, self.height / len(COLORS) - self._back_height(0))
        self.hint = design.label("hint", self.width * 0.4, SMALLEST)
        self.tightest = Style(Type(SMALLEST, LEADING, 0), 0, 0, 0)
        self.styles = [
            Style(Type(9 * unit, AIRY_LEADING, 2 * unit), 12 * unit, 2 * unit, 11 * unit),
            Style(Type(8 * unit, AIRY_LEADING, 2 * unit), 12 * unit, 2 * unit, 9 * unit),
            Style(Type(7 * unit, 1.17, 1.5 * unit), 12 * unit, 2 * unit, 6 * unit),
            Style(Type(SMALLEST, LEADING, 1), 4.5, 1, 3),
            self.tightest,
        ]
        self._least = Memo(self._measure)
        self._most = Memo(self._estimate)
        self.shortest = self._back_height(LEADING * SMALLEST)

    @property
    def room(self) -> Room:
        return Room(self.height + _ROUNDING, lambda card: self._least[card][0], self._most.__getitem__)

    def is_too_long(self, activity: Activity) -> bool:
        """Even beside three of the shortest."""
        most = self.height + _ROUNDING - (len(COLORS) - 1) * self.shortest
        return self._most[activity] > most and self._least[activity][0] > most

    def answer_decides(self, activity: Activity) -> bool:
        least, wording = self._least[activity]
        return self._front_height(activity, self._question(activity, wording, self.tightest)) < least

    def share(self, parts: Sequence[Activity]) -> tuple[Style, list[Band]]:
        full = [self._in_full(part) for part in parts]
        tries = [(style, full) for style in self.styles] + [(self.tightest, [self._least[part][1] for part in parts])]
        for style, wordings in tries:
            questions = [self._question(part, wording, style) for part, wording in zip(parts, wordings, strict=True)]
            needs = [self._need(part, question, style) for part, question in zip(parts, questions, strict=True)]
            if (spare := self.height - math.fsum(needs)) > -_ROUNDING:
                break
        else:
            raise AssertionError("dealing reports a card whose activities don't fit together")
        for index, (part, question) in enumerate(zip(parts, questions, strict=True)):
            question.line_up_choices(max(spare, 0))
            needs[index] = self._need(part, question, style)
            spare = self.height - math.fsum(needs)
        plates = [self._plate(part, question) for part, question in zip(parts, questions, strict=True)]
        explained = self._explain(plates, needs, style)
        self._enlarge_pictures(parts, needs)
        bands, top = [], SAFE
        for part, question, plate, height in zip(parts, questions, plates, _levelled(needs, self.height), strict=True):
            question = self._narrowed(question, style, height) if part.picture else question
            bands.append(Band(part, question, plate, top, height, plate in explained))
            top += height
        return style, bands

    def _narrowed(self, question: Question, style: Style, height: float) -> Question:
        """In a tall band the words take more lines, so that a wide picture can grow."""
        width, room = self.width - style.left - style.right, height - self.header - BELOW_HEADER - style.air
        for share in _NARROWER:
            if (1 - share) * width < _WIDE_PICTURE * room:
                narrow = Question(question.wording, self.design.fonts, style.type, width * share, self.width)
                if narrow.height <= room and not narrow.choices and not narrow.puzzle:
                    return narrow
        return question

    def _explain(self, plates: Sequence[Plate], needs: list[float], style: Style) -> list[Plate]:
        """Explanations get what height is to spare, the shortest first. Their bands' `needs` grow by it."""
        wanted = [
            (self._back_height(plate.explained_height()) + min(style.air, 7 * self.unit), index)
            for index, plate in enumerate(plates)
            if plate.activity.explanation
        ]
        explained = []
        for height, index in sorted(wanted):
            if height - needs[index] <= self.height - math.fsum(needs) + _ROUNDING:
                needs[index] = max(needs[index], height)
                explained.append(plates[index])
        return explained

    def _enlarge_pictures(self, parts: Sequence[Activity], needs: list[float]) -> None:
        wanted = self.header + 1.2 * PICTURE_SHARE * self.width
        short = {index: max(wanted - needs[index], 0) for index, part in enumerate(parts) if part.picture_paths()}
        if total := math.fsum(short.values()):
            share = min(max(self.height - math.fsum(needs), 0) / total, 1)
            for index, extra in short.items():
                needs[index] += share * extra

    def unexplained(self, parts: Sequence[Activity]) -> list[Activity]:
        """Those whose explanation finds no room on the card."""
        with_one = [part for part in parts if part.explanation]
        if not with_one or len(parts) != len(COLORS) or not self.room.holds(parts):
            return with_one
        return [band.activity for band in self.share(parts)[1] if band.activity in with_one and not band.is_explained]

    def _estimate(self, card: Card) -> float:
        """Never too little. Most cards fit even by this, which spares measuring them."""
        assert isinstance(card, Activity)
        if "_" in card.prompt or card.picture or card.answer_picture or self.types.of(card).check:
            return self._least[card][0]
        regular, bold = self.design.fonts
        front = height_at_most(card.prompt, regular, self.width - self.hint.width - AFTER_LABEL * SMALLEST)
        for choice in card.choices:
            front += height_at_most(choice, regular, self.width - LETTER_ROOM * SMALLEST)
        back = height_at_most(lettered_answer(card, self.design), bold, self.answer_width)
        return max(self.header + BELOW_HEADER + front, self._back_height(back))

    def _measure(self, activity: Card) -> tuple[float, Wording]:
        """The least height, and the wording that takes it."""
        assert isinstance(activity, Activity)
        full, quarter = self._in_full(activity), self.height / len(COLORS) + _ROUNDING / len(COLORS)
        height = self._need(activity, self._question(activity, full, self.tightest), self.tightest)
        if height > quarter and (bare := Wording(activity.prompt, activity.choices)) != full:
            # What fits a quarter as typed never causes a swap: decks that people have printed rest on that.
            bare_height = self._need(activity, self._question(activity, bare, self.tightest), self.tightest)
            if bare_height <= quarter or height == math.inf:
                return bare_height, bare
        return height, full

    def _in_full(self, activity: Activity) -> Wording:
        kind = self.types.of(activity)
        label = "".join(self.hint.lines) if kind.sees_answer == PERFORMER and activity.prompt else ""
        before, letters, after = puzzle_in(activity, kind.check) or (activity.prompt, "", "")
        return Wording(before, activity.choices, label, letters, after, activity.language)

    def _question(self, activity: Activity, wording: Wording, style: Style) -> Question:
        share = 1 - PICTURE_SHARE if activity.picture else 1
        width = (self.width - style.left - style.right) * share
        return Question(wording, self.design.fonts, style.type, width, self.width * share)

    def _plate(self, activity: Activity, question: Question) -> Plate:
        return Plate(activity, self.design, self.answer_width, self.unit, question.wording.language)

    def _need(self, activity: Activity, question: Question, style: Style) -> float:
        answer = self._plate(activity, question).answer_height(style.type.size, style.type.leading)
        back = self._back_height(max(answer, self.least_picture - 2 if activity.answer_picture else 0))
        return max(self._front_height(activity, question), back) + style.air

    def _front_height(self, activity: Activity, question: Question) -> float:
        return self.header + BELOW_HEADER + max(question.height, self.least_picture if activity.picture else 0)

    def _back_height(self, answer_height: float) -> float:
        return self.header + BELOW_HEADER + answer_height + 2 * PLATE_MARGINS[1]


def _levelled(needs: Sequence[float], total: float) -> list[float]:
    """The spare height goes to the lowest bands, so that four modest activities get a quarter each."""
    left = sorted(needs)
    while len(left) > 1 and left[-1] > total / len(left):
        total -= left.pop()
    return [max(need, total / len(left)) for need in needs]

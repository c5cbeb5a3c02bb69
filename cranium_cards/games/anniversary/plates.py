"""Sets what the back of a band says: the answer, its picture, and its explanation if there is room."""

from cranium_cards.games.anniversary.cards import LETTERS, Activity
from cranium_cards.games.pictures import bitmap_of, fitted, framed
from cranium_cards.layout.colors import INK
from cranium_cards.layout.design import Design
from cranium_cards.layout.shapes import Box, Shape
from cranium_cards.layout.typeset import LEADING, SMALLEST, Block, Paragraph, fit_to_scale, scaled

PICTURE_SHARE = 0.4  # of a band's width, with the space beside it. It doesn't depend on the file, so nor does the deal.
BESIDE_PICTURE = 4.0
_ANSWER_SIZES = 13, 11, 9.5, 8, 7  # on a poker card
_ABOVE_EXPLANATION = 1.5


class Plate:
    def __init__(self, activity: Activity, design: Design, width: float, unit: float, language: str) -> None:
        self.activity, self.design, self.unit, self.language = activity, design, unit, language
        self.text = lettered_answer(activity, design)
        self.width = width * (1 - PICTURE_SHARE) if activity.answer_picture else width

    def answer_height(self, size: float, leading: float) -> float:
        return Paragraph(self.text, self.design.fonts.bold, self.width, leading, self.language).height(self.width, size)

    def explanation(self) -> Block:
        width, size = self.width - 4 * self.unit, SMALLEST * self.unit
        text, regular = self.activity.explanation, self.design.fonts.regular
        return Paragraph(text, regular, width / self.unit, LEADING, self.activity.language).block(width, size)

    def explained_height(self) -> float:
        """With the answer still clearly the larger, if its words allow."""
        answer = self.answer_height(_ANSWER_SIZES[2] * self.unit, LEADING + 0.1)
        return min(answer, 2 * self.answer_height(SMALLEST, LEADING)) + _ABOVE_EXPLANATION + self.explanation().height

    def draw(self, plate: Box, is_explained: bool) -> list[Shape]:
        shapes: list[Shape] = []
        words, bold = plate.inset((plate.width - self.width) / 2, 0), self.design.fonts.bold
        if self.activity.answer_picture:
            words = words._replace(x=plate.x + BESIDE_PICTURE)
            left, bitmap = words.right + BESIDE_PICTURE, bitmap_of(self.activity, "answer_picture", self.design)
            shapes += framed(bitmap, fitted(bitmap, Box(left, plate.y + 2, plate.right - 3 - left, plate.height - 4)))
        below = self.explanation() if is_explained else None
        under = below.height + _ABOVE_EXPLANATION if below else 0
        room = words._replace(height=words.height - under).inset(7 * self.unit - 4, 2)
        answer = fit_to_scale(self.text, bold, room, scaled(_ANSWER_SIZES, self.unit), self.language)
        answer = answer or Paragraph(self.text, bold, self.width, LEADING, self.language).block(self.width, SMALLEST)
        if not below:
            return [*shapes, *answer.draw(words, INK)]
        both = words.inset(0, (words.height - answer.height - under) / 2)
        return [*shapes, *answer.draw(both, INK, down=0), *below.draw(both, INK, down=1)]


def choice_letters(design: Design) -> str:
    own = design.phrases["choice_letters"].text.replace(" ", "")
    return own + LETTERS[len(own) :]


def lettered_answer(activity: Activity, design: Design) -> str:
    index = activity.right_choice
    return activity.answer if index is None else f"{activity.answer} ({choice_letters(design)[index]})"

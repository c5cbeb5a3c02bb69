"""Dark's cards. Both ends of a front, and all of a back, are one colour, so that a stray cut doesn't show."""

import math
from collections.abc import Iterable, Iterator

from cranium_cards.cards.card import Card
from cranium_cards.cards.deal import DealtCard
from cranium_cards.games.dark import art
from cranium_cards.games.dark.cards import is_silent
from cranium_cards.games.icons import writing_lines
from cranium_cards.games.pictures import bitmap_of, fingerprints, fitted, framed
from cranium_cards.layout.colors import INK, WHITE, Color, color, mix, readable_on
from cranium_cards.layout.design import TOO_LONG, TOO_LONG_CURE, Design
from cranium_cards.layout.shapes import Box, Faces, Group, Path, Shape, Text, circle, misfits_in, placed, rectangle
from cranium_cards.layout.sizes import SAFE
from cranium_cards.layout.typeset import MIDDLE, SMALLEST, fit, fit_to_scale, fits, scaled
from cranium_cards.problems import Problem
from cranium_cards.wording import excerpt

BONE = color("#fbf3e4")
_SIZES = 19, 16, 13, 10.5, 8.5, 7  # on a poker card; nearly every real card takes one of the first two


def skull(design: Design) -> list[Shape]:
    ground, ink = design.ground(design.colors["cranium"])
    return art.skull(BONE if ink == WHITE else ink, ground, design.colors["action"])


class DarkArtist:
    room = None

    def __init__(self, design: Design) -> None:
        self.design = design
        width, height = design.card
        self.unit = min(width / 180, height / 220)  # 1 on a poker card
        self.depth = SAFE + 27 * self.unit
        self.header = Box(SAFE, SAFE, width - 2 * SAFE, self.depth - SAFE - 5 * self.unit)
        self.footer = self.header._replace(y=height - SAFE - self.header.height)
        self.body = Box(0, 0, width, height).inset(SAFE + 5 * self.unit, self.depth + 10 * self.unit)
        self.text_box = self.body.inset(5 * self.unit, 12 * self.unit)  # only the wordiest cards need all the body
        self.under_a_picture = self.body._replace(height=self.body.height * 0.55)
        self.sizes = scaled(_SIZES, self.unit)
        self.fronts = {
            (pile, silent): self._front(pile, silent)
            for pile, silent in (("action", False), ("action", True), ("cranium", False))
        }
        self.backs = {pile: self._back(pile) for pile in ("action", "cranium")}
        self.inks = {pile: design.ground(design.colors[pile])[1] for pile in self.backs}

    def misfits(self, cards: Iterable[Card]) -> Iterator[Problem]:
        yield from misfits_in([*self.fronts.values(), *self.backs.values()])
        for card in cards:
            if not fits(card.text, self.design.fonts.bold, self.under_a_picture if card.picture else self.body):
                where = "a card with a picture" if card.picture else "a card"
                message = f"{excerpt(card.text)} doesn't fit on {where} {TOO_LONG_CURE}"
                yield from card.report(TOO_LONG, message, "text")

    def faces(self, card: DealtCard) -> Faces:
        (part,) = card.parts
        fonts, footer = self.design.fonts, self.footer
        baseline = footer.center[1] + MIDDLE * SMALLEST
        number = Text(footer.right - 2, baseline, str(card.number), fonts.regular, SMALLEST, self.inks[card.pile], 1)
        front: tuple[Shape, ...] = (self.fronts[card.pile, is_silent(part)], *self._middle(part), number)
        return Faces(Group(front), self.backs[card.pile])

    def _middle(self, card: Card) -> list[Shape]:
        usual, whole, sizes = self.text_box, self.body, self.sizes
        if card.picture:
            usual, whole, sizes = usual._replace(height=usual.height * 0.3), self.under_a_picture, sizes[1:] or sizes
        bold = self.design.fonts.bold
        block = fit_to_scale(card.text, bold, usual, sizes, card.language) or fit(card.text, bold, whole, sizes[-1])
        assert block, "`misfits` reports a card that doesn't fit"
        if not card.picture:
            return block.draw(self.body, INK)
        bitmap, words = bitmap_of(card, "picture", self.design), block.height + 7 * self.unit
        picture = fitted(bitmap, self.body._replace(height=self.body.height - words))
        caption = self.body._replace(y=picture.bottom, height=words)
        return [*framed(bitmap, picture), *block.draw(caption, INK, down=1)]

    def blank(self, pile: str) -> Faces:
        return Faces(Group((self.fronts[pile, False], writing_lines(self.body, 4))), self.backs[pile])

    def hidden(self, pile: str) -> Group:
        return self.backs[pile]

    def printed(self, part: Card) -> tuple[str, ...]:
        reworded = self.design.reworded(["no_speaking"] if is_silent(part) else [])
        return part.text, str(is_silent(part)), *reworded, *fingerprints(part, self.design)

    def _emblem(self, pile: str, ink: Color, ground: Color) -> list[Shape]:
        return art.bolt(ink) if pile == "action" else art.skull(ink, ground, ink)

    def _front(self, pile: str, silent: bool) -> Group:
        design, unit = self.design, self.unit
        hue = design.colors[pile]
        ground, ink = design.ground(hue)
        shapes: list[Shape] = [
            art.band(design.card, self.depth, pile == "cranium", end, hue, design.low_ink) for end in (True, False)
        ]
        shapes += design.label(pile, self.header.width, 15 * unit).draw(self.header, ink)
        x, y = self.footer.center
        radius = self.footer.height / 2
        if silent:
            label = design.label("no_speaking", self.footer.width - 2 * radius - 26, 10.5 * unit)
            left = min(x - (label.width + 2 * radius + 4) / 2, self.footer.right - 22 - label.width - 2 * radius - 4)
            shapes.append(placed(art.closed_mouth(WHITE, INK), left + radius, y, radius))
            shapes += label.draw(self.footer._replace(x=left + 2 * radius + 4, width=label.width), ink)
        else:
            shapes.append(placed(self._emblem(pile, ink, ground), x, y, radius * 0.9))
        return Group(tuple(shapes), repeats=True)

    def _back(self, pile: str) -> Group:
        design, unit = self.design, self.unit
        width, height = design.card
        ground, ink = design.ground(design.colors[pile])
        center, radius = (width / 2, height * 0.39), 50 * unit
        name = Box(SAFE + 8 * unit, center[1] + radius * 1.1 + 9 * unit, width - 2 * SAFE - 16 * unit, 28 * unit)
        title = Box(name.x, name.bottom, name.width, min(height - SAFE - name.bottom, 36 * unit))
        caption = design.caption(design.title, title, 11 * unit, bold=False)
        shapes: list[Shape] = [Path(rectangle(art.whole_card(design.card)), ground)]
        if design.back:
            # The plate's colour still tells the piles apart.
            plate = name._replace(height=name.height + caption.height + 8 * unit).inset(-4 * unit, -2 * unit)
            shapes += [design.back_picture(), Path(rectangle(plate, 8 * unit), ground)]
        elif not design.low_ink:
            reach = math.hypot(width, height)
            if pile == "action":
                shapes.append(art.rays(center, reach, mix(ground, WHITE, 0.13)))
            else:
                shapes.append(art.ripples(center, reach, 15 * unit, mix(ground, ink, 0.06)))
                shapes.append(Path(circle(*center, radius * 1.1), ground))
        if design.logo or not design.back:
            shapes.append(
                placed(design.emblem(self._back_emblem(pile)), *center, radius * (0.7 if design.low_ink else 1))
            )
        shapes += design.label(pile, name.width, 25 * unit).draw(name, ink)
        return Group((*shapes, *caption.draw(title, ink, down=0.15)), repeats=True)

    def _back_emblem(self, pile: str) -> list[Shape]:
        colors = self.design.colors
        if pile == "cranium":
            return [placed(skull(self.design), 0, 0, 0.92)]
        if self.design.low_ink:
            return art.bolt(colors["action"])
        return [
            placed(art.burst(colors["cranium"], BONE if readable_on(colors["cranium"]) == WHITE else INK), 0, 0, 1.1)
        ]

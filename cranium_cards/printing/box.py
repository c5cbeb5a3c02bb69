"""A deck's tuck boxes: which cards go into which, and what is printed on them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from cranium_cards.decks.checks import CARD_TOO_LARGE
from cranium_cards.decks.deck import BuiltDeck
from cranium_cards.layout.colors import GREY, HAIRLINE, INK, WHITE, mix
from cranium_cards.layout.design import Design, Phrase
from cranium_cards.layout.pieces import dashed
from cranium_cards.layout.shapes import Box, Group, Page, Path, Shape, line, misfits_in, placed, polygon, rectangle
from cranium_cards.layout.sizes import MM, PAPERS, SAFE, Size, card_thickness
from cranium_cards.layout.typeset import SMALLEST, fit, fit_line
from cranium_cards.printing.box_net import BoxMaker, BoxSheet, Panel, Role
from cranium_cards.problems import InputError

_WORTH_A_BOX = 40  # cards; if one piece holds fewer, two pieces are less work than so many boxes
_UPRIGHT_SIDE = 28 * MM  # on a narrower side, the words run down it as on a book's spine
_CUT_WIDTH, _FOLD_WIDTH = 0.8, 0.5
_HATCH = 4.5
_LEGEND = 14.0
_DOT = " · "


class Packed(NamedTuple):
    """One card of a stack. It has no number if it is a blank or the cover."""

    pile: str
    number: int | None = None
    is_cover: bool = False


def box_pages(deck: BuiltDeck, sets: int = 1) -> list[Page]:
    """Every box, once for each set. Raises `InputError` if the cards are too large for a box from this paper."""
    piles = _piles(deck)
    if not piles:
        return []
    maker, capacity = _maker(deck, sum(map(len, piles)))
    stacks, design = _stacks(piles, capacity), deck.design
    pages = []
    for set_number in range(1, sets + 1):
        for number, stack in enumerate(stacks, 1):
            which = []
            if len(stacks) > 1:
                which.append(design.say("box_number", number=number, total=len(stacks)))
            if sets > 1:
                which.append(design.say("box_set", number=set_number))
            painter = _BoxPainter(deck, stack, _DOT.join(which))
            pages += [painter.page(sheet, maker.in_two_pieces) for sheet in maker.sheets(len(stack))]
    return pages


def _piles(deck: BuiltDeck) -> list[list[Packed]]:
    piles = []
    for pile, cards in deck.deal.piles.items():
        packed = sorted(Packed(pile, card.number) for card in cards) + [Packed(pile)] * deck.options.blanks
        if packed:
            piles.append(packed)
    if piles and deck.game.has_secret_backs:
        piles[0].insert(0, Packed(piles[0][0].pile, is_cover=True))
    return piles


def _maker(deck: BuiltDeck, cards: int) -> tuple[BoxMaker, int]:
    """And the most cards that it puts into a box."""
    options = deck.options
    maker = BoxMaker(options.card, card_thickness(options.layout), PAPERS[options.paper])
    if maker.capacity(cards) < min(cards, _WORTH_A_BOX):
        maker = max(maker, maker._replace(in_two_pieces=True), key=lambda each: each.capacity(cards))
    if not (capacity := maker.capacity(cards)):
        message = (
            f"a box for cards of this size doesn't fit on {options.paper} paper, even in two pieces; "
            "choose smaller cards or larger paper, or leave out --box"
        )
        raise InputError([CARD_TOO_LARGE.at(deck.settings.place_of("print", "card"), message)])
    return maker, capacity


def _stacks(piles: list[list[Packed]], capacity: int) -> list[list[Packed]]:
    """As few as can be, evenly filled. Piles stay apart unless that takes one more."""

    def shared_out(cards: list[Packed]) -> list[list[Packed]]:
        boxes = math.ceil(len(cards) / capacity)
        return [cards[start:end] for start, end in pairwise(len(cards) * step // boxes for step in range(boxes + 1))]

    apart = [stack for pile in piles for stack in shared_out(pile)]
    together = shared_out([card for pile in piles for card in pile])
    return together if len(together) < len(apart) else apart


def _contents(stack: Sequence[Packed], design: Design) -> list[str]:
    lines = []
    for pile, cards in groupby(stack, lambda card: card.pile):
        if numbers := [card.number for card in cards if card.number is not None]:
            span = f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else numbers[0]
            lines.append(design.say("box_cards", pile=design.say(pile), numbers=span))
    if any(card.is_cover for card in stack):
        lines.append(design.say("box_cover"))
    if blanks := sum(card.number is None and not card.is_cover for card in stack):
        lines.append(design.say("box_blanks", count=blanks))
    return lines


def _named_for_the_deck(deck: BuiltDeck, main: str, piles: Sequence[str]) -> Group:
    """That pile's back, with the deck's name large and the piles' small, if they fit so."""
    design = deck.design
    listed = design.title._replace(text=_DOT.join(map(design.say, dict.fromkeys(piles))))
    swapped = replace(design, phrases={**design.phrases, main: design.title}, title=listed)
    back = deck.game.artist(deck.pool, swapped).hidden(main)
    is_large = fit_line(design.title.text, design.fonts.bold, design.card.width * 0.5, SMALLEST)
    return back if is_large and not any(misfits_in([back])) else deck.artist.hidden(main)


class _BoxPainter:
    """Draws one box. Its front is the back of its cards, so whatever look they have carries over."""

    def __init__(self, deck: BuiltDeck, stack: Sequence[Packed], which: str) -> None:
        self.design = design = deck.design
        piles = [card.pile for card in stack]
        main = max(dict.fromkeys(piles), key=piles.count)
        self.front = deck.artist.hidden(main)
        self.others = [deck.artist.hidden(pile) for pile in dict.fromkeys(piles) if pile != main]
        self.cover = _named_for_the_deck(deck, main, piles) if self.others else self.front
        # A pile with no colour of its own has the game's last, which is that of its cover card.
        self.ground, self.ink = design.ground(design.colors.get(main, list(design.colors.values())[-1]))
        self.contents, self.which = _contents(stack, design), which

    def page(self, sheet: BoxSheet, in_two_pieces: bool) -> Page:
        cutout = sheet.cutout
        net: list[Shape] = [shape for panel in cutout.panels for shape in self._panel(panel)]
        on_tabs = {frozenset(edge) for panel in cutout.panels if panel.role is Role.GLUE for edge in panel.edges}
        for fold in cutout.folds:
            if frozenset(fold) in on_tabs:
                # White dashes would be lost beside a white tab, and dark ones beside a dark wall.
                net.append(Path(line(*fold), stroke=WHITE, width=_CUT_WIDTH))
                net.append(Path(dashed(*fold), stroke=INK, width=_CUT_WIDTH))
            else:
                net.append(Path(dashed(*fold), stroke=self.ink, width=_FOLD_WIDTH))
        net.append(Path(tuple(step for cut in cutout.cuts for step in line(*cut)), stroke=INK, width=_CUT_WIDTH))
        return Page(sheet.page, (placed(net, *sheet.origin), *self._notes(sheet.notes, in_two_pieces)))

    def _panel(self, panel: Panel) -> list[Shape]:
        area = panel.area
        if panel.role is Role.GLUE:
            return self._glue(panel)
        shapes: list[Shape] = [Path(polygon(panel.corners), self.ground)]
        size = Size(area.width, area.height)
        match panel.role:
            case Role.FRONT:
                notch = [corner for corner in panel.corners if area.x + 1 < corner[0] < area.right - 1]
                shapes += [
                    Group((self._centred(self.cover, area),), clip=area),
                    Path(polygon([*notch, (area.center[0], area.y - SAFE)]), WHITE),
                ]
            case Role.BACK:
                shapes += self._back(area.inset(SAFE))
            case Role.SIDE if area.width >= _UPRIGHT_SIDE:
                shapes.append(placed(self._nameplate(size), *area.center))
            case Role.SIDE:
                shapes.append(placed(self._nameplate(size.turned()), *area.center, turn=90))
            case Role.LID:
                # It hangs from the back, and is read from the front.
                shapes.append(placed(self._nameplate(size), *area.center, turn=180))
        return shapes

    def _centred(self, face: Group, area: Box) -> Group:
        """Its bleed fills the little by which a wall is larger than a card."""
        (x, y), card = area.center, self.design.card
        return placed([face], x - card.width / 2, y - card.height / 2)

    def _back(self, room: Box) -> list[Shape]:
        """A hand of its cards, over the name and all that is in the box."""
        design, unit = self.design, room.width / 170
        gap = min(8 * unit, room.height / 30)
        listed = self._phrase("box_cards", "\n".join(filter(None, [*self.contents, self.which])))
        label = design.caption(listed, room._replace(height=room.height * 0.45), 9.5 * unit, bold=False)
        for_name = room._replace(height=room.height * 0.72 - label.height)
        name = fit(design.title.text, design.fonts.bold, room._replace(height=room.height * 0.2), 18 * unit)
        name = name or design.caption(design.title, for_name, 8 * unit)
        hand = room._replace(height=room.height - name.height - label.height - 3 * gap)
        words = Box(room.x, hand.bottom + gap, room.width, name.height + gap + label.height)
        return [*self._hand(hand), *name.draw(words, self.ink, down=0), *label.draw(words, self.ink, down=1)]

    def _hand(self, room: Box) -> Iterator[Shape]:
        card = Box(0, 0, *self.design.card)
        scale = min(room.height * 0.75 / card.height, room.width * 0.46 / card.width)
        behind = self.others[0] if self.others else self.front
        for side, face in ((-1, behind), (1, behind), (0, self.front)):
            border = Path(rectangle(card.inset(-3 / scale), 3 / scale), WHITE, self.ink, 0.5 / scale)
            whole = placed([border, Group((face,), clip=card)], -card.width / 2, -card.height / 2)
            x, y = room.center
            x, y = x + side * card.width * scale * 0.36, y + abs(side) * card.height * scale * 0.07
            yield placed([whole], x, y, scale, side * 12)

    def _nameplate(self, wall: Size) -> list[Shape]:
        """Centred on the origin. What a narrow wall has no room for is left to the back."""
        fonts, title = self.design.fonts, self.design.title.text
        room = Box(-wall.width / 2, -wall.height / 2, *wall).inset(SAFE * 0.8, min(SAFE * 0.8, wall.height / 7))
        lines = list(filter(None, [*self.contents, self.which]))
        half = room._replace(height=room.height * 0.45)
        label = (
            fit("\n".join(lines), fonts.regular, half, 9)
            or fit(_DOT.join(lines), fonts.regular, half, 8)
            or fit(self.which or lines[0], fonts.regular, half, 8)
        )
        below = label.height + min(room.height / 14, 7) if label else 0
        name = fit(title, fonts.bold, room._replace(height=room.height - below), 17)
        height = name.height + below if name else below
        words = room._replace(y=-height / 2, height=height)
        shapes = name.draw(words, self.ink, down=0) if name else []
        return [*shapes, *label.draw(words, self.ink, down=1)] if label else shapes

    def _glue(self, panel: Panel) -> list[Shape]:
        area = panel.area
        shapes = [*_hatched(area)]
        # Hatching can be cut only to a rectangle, so the corners beside the bevels are painted out.
        shapes.append(Path(rectangle(area) + polygon(panel.corners), WHITE))
        is_tall = area.height > 2 * area.width
        length = area.height if is_tall else area.width
        if word := fit_line(self.design.say("box_glue"), self.design.fonts.regular, length * 0.6, 8):
            plate = Box(0, 0, 0, 0).inset(-word.width / 2 - 2, -word.height / 2 - 1)
            label = [Path(rectangle(plate, 2), WHITE), *word.draw(plate, INK)]
            shapes.append(placed(label, *area.center, turn=90 if is_tall else 0))
        return shapes

    def _notes(self, room: Box, in_two_pieces: bool) -> Iterator[Shape]:
        """A key to the marks, and what to do."""
        design, sample = self.design, Box(0, 1, 22, 8)
        start, end = (0, sample.center[1]), (sample.right, sample.center[1])
        marks: dict[str, list[Shape]] = {
            "box_cut": [Path(line(start, end), stroke=INK, width=_CUT_WIDTH)],
            "box_fold": [Path(dashed(start, end), stroke=INK, width=_FOLD_WIDTH)],
            "box_glue": _hatched(sample),
        }
        x = room.x
        for key, mark in marks.items():
            word = design.label(key, room.width / len(marks) - sample.width - 12, 8.5)
            yield placed([*mark, *word.draw(sample._replace(x=sample.right + 4, width=word.width), INK)], x, room.y)
            x += sample.width + word.width + 12
        how = [design.say("box_how"), design.say("box_halves")] if in_two_pieces else [design.say("box_how")]
        words = Box(room.x, room.y + _LEGEND, room.width, room.height - _LEGEND)
        yield from design.caption(self._phrase("box_how", " ".join(how)), words, 8.5, False).draw(words, GREY, 0, 0)

    def _phrase(self, key: str, text: str) -> Phrase:
        """Several texts as one, which is blamed on that key if it doesn't fit."""
        return self.design.phrases[key]._replace(text=text)


def _hatched(area: Box) -> list[Shape]:
    starts = (area.x - area.height + step * _HATCH for step in range(int((area.width + area.height) / _HATCH) + 1))
    strokes = tuple(step for x in starts for step in line((x, area.bottom), (x + area.height, area.y)))
    return [Group((Path(strokes, stroke=mix(HAIRLINE, GREY, 0.5), width=0.5),), clip=area)]

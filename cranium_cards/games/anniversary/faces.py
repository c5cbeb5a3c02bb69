"""Anniversary's cards: four bands, with each answer in the same band on the other side."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from cranium_cards.cards.card import Card
from cranium_cards.cards.deal import DealtCard
from cranium_cards.cards.sets import Pool
from cranium_cards.games.anniversary import art
from cranium_cards.games.anniversary.activity_types import ActivityType, Types
from cranium_cards.games.anniversary.bands import BELOW_HEADER, PLATE_MARGINS, Band, Bands, Style
from cranium_cards.games.anniversary.cards import COLORS, PERFORMER, activities
from cranium_cards.games.anniversary.pieces import cover
from cranium_cards.games.anniversary.plates import BESIDE_PICTURE, choice_letters
from cranium_cards.games.icons import writing_lines
from cranium_cards.games.pictures import bitmap_of, fingerprints, fitted, framed
from cranium_cards.layout.colors import INK, WHITE, as_text, mix, readable_on
from cranium_cards.layout.design import TOO_LONG, TOO_LONG_CURE, Design
from cranium_cards.layout.shapes import Box, Faces, Group, Path, Shape, Text, line, misfits_in, placed, rectangle
from cranium_cards.layout.sizes import MOST_BLEED, SAFE
from cranium_cards.layout.typeset import LEADING, MIDDLE, SMALLEST, fit, fit_line
from cranium_cards.problems import Problem
from cranium_cards.wording import excerpt

_MOST_GAP = 4.0  # of white, between two bands in front
_SCALLOP = 5.0
_ELLIPSIS = 12.0  # at the end of a header, for the sign of an explanation elsewhere
_NOBODY_LOOKS = "nobody_looks"


class AnniversaryArtist:
    def __init__(self, pool: Pool, design: Design) -> None:
        self.design = design
        self.types = Types(pool, design.phrases)
        self.bands = Bands(design, self.types)
        self.room = self.bands.room
        self.unit = self.bands.unit
        self.header = Box(SAFE, 0, self.bands.width, self.bands.header)
        self.whole = Box(0, 0, *design.card).inset(-MOST_BLEED)
        self.all_play = design.label("all_play", self.header.width * 0.4, SMALLEST * self.unit)
        digits = len(str(sum(card.copies for card in pool.cards) // 2))
        self.number_room = 2 + design.fonts.regular.width("8" * max(digits, 2)) * SMALLEST
        self.accents = {name: as_text(design.colors[name]) for name in COLORS}
        self.washes = {name: design.theme.wash(design.colors[name]) for name in COLORS}
        self.inks = self.accents if design.is_unfilled else {name: readable_on(self.washes[name]) for name in COLORS}
        self.cover = cover(design)
        self._front_header = cache(self._draw_front_header)
        self._back_header = cache(self._draw_back_header)
        self._front_ground = lru_cache(maxsize=1024)(self._draw_front_ground)

    def misfits(self, cards: Iterable[Card]) -> Iterator[Problem]:
        headers = [self._back_header(COLORS[0], key) for key in ("performer_looks", "other_team_looks", _NOBODY_LOOKS)]
        yield from misfits_in([self.cover, *headers, *filter(None, (self.all_play.misfit, self.bands.hint.misfit))])
        name_fits = cache(lambda name, room: fit_line(name, self.design.fonts.bold, room, SMALLEST) is not None)
        for activity in activities(cards):
            name = self.types.of(activity).name.text
            if not name_fits(name, self._name_room(activity.color, activity.all_play)):
                beside = "beside ALL PLAY" if activity.all_play else "on a card"
                message = f"the name {excerpt(name)} doesn't fit {beside} {TOO_LONG_CURE}"
                yield from activity.report(TOO_LONG, message, "activity")
            if self.bands.is_too_long(activity):
                what = excerpt(activity.prompt or activity.answer) + (" with its choices" if activity.choices else "")
                field = "prompt"
                if self.bands.answer_decides(activity):
                    what, field = f"the answer {excerpt(activity.answer)}", "answer"
                message = f"{what} doesn't fit on a card beside three short activities, even {TOO_LONG_CURE}"
                yield from activity.report(TOO_LONG, message, field)

    def faces(self, card: DealtCard) -> Faces:
        style, bands = self.bands.share(activities(card.parts))
        spare = min(band.height - self.header.height - BELOW_HEADER - band.question.height for band in bands)
        gap = round(max(min(spare * 0.45, _MOST_GAP * self.unit), 0), 2)
        front = [placed(self._front_band(band, style, gap), 0, band.top + gap / 2) for band in bands]
        back = [placed(self._back_band(band), 0, band.top) for band in bands]
        x, y = self.header.right, SAFE + self.header.center[1] + MIDDLE * SMALLEST
        number = Text(x, y + gap / 2, str(card.number), self.design.fonts.regular, SMALLEST, self.design.theme.grey, 1)
        back_number = number._replace(y=y + 1, color=self.inks[COLORS[0]])
        return Faces(Group((*front, number)), Group((*self._back_ends(), *back, back_number)))

    def blank(self, pile: str) -> Faces:
        front: list[Shape] = []
        back = self._back_ends()
        style, height, gap = self.bands.styles[0], self.bands.height / len(COLORS), _MOST_GAP * self.unit
        for index, color in enumerate(COLORS):
            ground = self._front_ground(color, height - gap, style.left)
            lines = writing_lines(self._body(style, height - gap), 3, self.design)
            top = SAFE + index * height
            front.append(placed([ground, self._front_header(color, "", False), lines], 0, top + gap / 2))
            back.append(placed(self._back_ground(color, height, "", self._plate(height, 0)), 0, top))
        return Faces(Group(tuple(front)), Group(tuple(back)))

    def hidden(self, pile: str) -> Group:
        return self.cover

    def printed(self, part: Card) -> tuple[str, ...]:
        (activity,) = activities([part])
        kind = self.types.of(activity)
        question = (activity.prompt, *activity.choices) if activity.prompt or activity.choices else (kind.how.text,)
        shown = {
            _looks_key(kind, all_play=False): kind.sees_answer,
            "all_play": activity.all_play,
            "choice_letters": activity.choices,
            "hint": kind.sees_answer == PERFORMER and activity.prompt,
            _NOBODY_LOOKS: _looks_key(kind, activity.all_play) == _NOBODY_LOOKS,
        }
        reworded = self.design.reworded(key for key, is_shown in shown.items() if is_shown)
        extras = [*filter(None, [activity.explanation]), *fingerprints(activity, self.design)]
        return kind.name.text, kind.sees_answer, str(activity.all_play), *question, activity.answer, *reworded, *extras

    def _front_band(self, band: Band, style: Style, gap: float) -> list[Shape]:
        activity, question = band.activity, band.question
        kind, body = self.types.of(activity), self._body(style, band.height - gap)
        shapes: list[Shape] = [
            self._front_ground(activity.color, band.height - gap, style.left),
            self._front_header(activity.color, kind.name.text, activity.all_play),
        ]
        if activity.picture:
            has_words = bool(activity.prompt or activity.choices)
            left = body.x + question.width + BESIDE_PICTURE if has_words else body.x
            bitmap, margin = bitmap_of(activity, "picture", self.design), min(style.air / 3, 2 * self.unit)
            slot = body._replace(x=left, width=body.right - left).inset(0, margin)
            shapes += framed(bitmap, fitted(bitmap, slot))
        if activity.prompt or activity.choices:
            y = body.y + (body.height - question.height) / 2
            shapes += question.draw(body.x, y, choice_letters(self.design), self.accents[activity.color])
        elif not activity.picture and (reminder := fit(kind.how.text, self.design.fonts.regular, body, 8 * self.unit)):
            shapes += reminder.draw(body, self.design.theme.grey, align=0)
        return shapes

    def _body(self, style: Style, height: float) -> Box:
        top = self.header.bottom + BELOW_HEADER / 2
        width = self.header.width - style.left - style.right
        return Box(SAFE + style.left, top, width, height - top - BELOW_HEADER / 2)

    def _draw_front_ground(self, color: str, height: float, left: float) -> Group:
        """Both edges have the colour, so that a stray cut shows only more of it."""
        hue, band = self.design.colors[color], self.whole._replace(y=0, height=height)
        inner = SAFE + left - min(2.75 + left / 2, 5 * self.unit)
        panel = Box(inner, 0, self.design.card.width - inner - (SAFE - 3), height)
        theme = self.design.theme
        if theme.is_line_art:
            rule = Path(line((band.x, 0), (band.right, 0)), stroke=as_text(hue), width=0.7)
            sides = [shape for rail in self._rails(panel) for shape in theme.border(rail, color, hue)]
            return Group((rule, *sides))
        wider = panel.inset(-_SCALLOP / 2, 0)
        if lace := self._lace(wider, color):
            panel = wider
        paper = WHITE if self.design.low_ink else mix(WHITE, hue, 0.13 if readable_on(hue) == INK else 0.07)
        left_rail, right_rail = map(rectangle, self._rails(panel))
        return Group((Path(rectangle(panel), paper), Path(left_rail + right_rail, hue), *lace))

    def _lace(self, panel: Box, color: str) -> list[Shape]:
        """The theme's border, astride both sides of the panel."""
        edges = (panel._replace(x=x - _SCALLOP / 2, width=_SCALLOP) for x in (panel.x, panel.right))
        return [shape for edge in edges for shape in self.design.theme.border(edge, color, self.design.colors[color])]

    def _rails(self, panel: Box) -> tuple[Box, Box]:
        left = panel._replace(x=self.whole.x, width=panel.x - self.whole.x)
        return left, panel._replace(x=panel.right, width=SAFE * 3)

    def _header_room(self, color: str) -> float:
        """The header's width, less the card's number in the first band."""
        return self.header.width - (self.number_room if color == COLORS[0] else 0)

    def _name_room(self, color: str, all_play: bool) -> float:
        badge = self.all_play.width + self.header.height if all_play else 0
        return self._header_room(color) - badge - 1.7 * self.header.height

    def _draw_front_header(self, color: str, name: str, all_play: bool) -> Group:
        hue, header = self.design.colors[color], self.header
        ink, radius = readable_on(hue), header.height / 2
        room = self._name_room(color, all_play)
        label = fit_line(name, self.design.fonts.bold, room, 7.5 * self.unit)
        assert label, "`misfits` reports a name that doesn't fit"
        words = header._replace(x=header.x + 2.4 * radius, width=label.width)
        tab = header._replace(x=self.whole.x, width=words.right + radius - self.whole.x)
        shapes: list[Shape] = [Path(rectangle(tab, radius), hue), Path(rectangle(tab._replace(height=radius)), hue)]
        if self.design.theme.is_line_art:
            ink = as_text(hue)
            shapes = [Path(rectangle(tab), WHITE, ink, 0.7)]
        shapes.append(placed(art.symbol(color, ink), header.x + radius * 0.7, radius, radius * 0.66))
        free = header._replace(x=tab.right + radius * 0.6, width=room - label.width - radius)
        shapes += [*label.draw(words, ink), *art.name_in(free, color, self.design, SMALLEST * self.unit, align=0)]
        if all_play:
            width = self.all_play.width + 1.6 * radius
            badge = header._replace(x=header.x + self._header_room(color) - width + 0.5, width=width)
            shapes += [Path(rectangle(badge, radius), INK), *self.all_play.draw(badge, WHITE)]
        return Group(tuple(shapes), repeats=True)

    def _back_band(self, band: Band) -> list[Shape]:
        activity = band.activity
        filled = band.plate.explained_height() if band.is_explained else band.plate.answer_height(SMALLEST, LEADING)
        plate, looks = self._plate(band.height, filled), _looks_key(self.types.of(activity), activity.all_play)
        shapes = self._back_ground(activity.color, band.height, looks, plate)
        if activity.explanation and not band.is_explained:  # it is in the reference PDF
            end = self.header.x + self._header_room(activity.color) - 2
            shapes.append(
                Text(end, self.header.height * 0.8, "…", self.design.fonts.bold, 10, self.inks[activity.color], 1)
            )
        return [*shapes, *band.plate.draw(plate, band.is_explained)]

    def _plate(self, band_height: float, answer_height: float) -> Box:
        """The white ground of an answer, which is black so that any printer and any light show it."""
        room = band_height - self.header.height - BELOW_HEADER
        margin = max(min((room - answer_height - PLATE_MARGINS[1]) / 5, 5 * self.unit), 0.5)
        top = self.header.bottom + BELOW_HEADER + min(margin, 1.5)
        return Box(SAFE, top, self.header.width, band_height - margin - top)

    def _back_ground(self, color: str, height: float, looks: str, plate: Box) -> list[Shape]:
        band, hue = self.whole._replace(y=0, height=height), self.design.colors[color]
        theme = self.design.theme
        if self.design.is_unfilled:
            shapes: list[Shape] = []
            if color != COLORS[0]:
                shapes.append(Path(line((band.x, 0), (band.right, 0)), stroke=theme.hairline, width=0.6))
            if theme.is_line_art and not self.design.low_ink:
                for rail in self._rails(Box(0, 0, self.design.card.width, height).inset(SAFE - 2, 0)):
                    shapes += theme.border(rail, color, hue)
            return [*shapes, self._back_header(color, looks)]
        wash = self.washes[color]
        rounded = rectangle(plate, min(5 * self.unit, plate.height / 2))
        shapes = [Path(rectangle(band), wash), Path(rounded, WHITE)]
        if wash != hue:  # the full colour is on the edges, as in front
            panel = Box(0, 0, self.design.card.width, height).inset(SAFE - 2 - _SCALLOP / 2, 0)
            shapes += [*(Path(rectangle(rail), hue) for rail in self._rails(panel)), *self._lace(panel, color)]
        return [*shapes, self._back_header(color, looks)]

    def _back_ends(self) -> list[Shape]:
        """Both are one colour, so that a stray cut doesn't show."""
        return [] if self.design.is_unfilled else [Path(rectangle(self.whole), self.design.colors["purple"])]

    def _draw_back_header(self, color: str, looks: str) -> Group:
        header = self.header._replace(y=1)
        ink, radius, middle = self.inks[color], header.height / 2, header.center[1]
        shapes: list[Shape] = [placed(art.symbol(color, ink), header.x + radius, middle, radius * 0.7)]
        start = header.x + 2.4 * radius
        if looks:
            label = self.design.label(
                looks, header.width - self.number_room - 5.4 * radius, SMALLEST * self.unit, False
            )
            eye = art.eye(ink)
            if looks == _NOBODY_LOOKS:
                eye.append(Path(line((-0.8, 0.8), (0.8, -0.8)), stroke=ink, width=0.22))
            shapes.append(placed(eye, header.x + 3.6 * radius, middle, radius * 0.85))
            words = header._replace(x=header.x + 5.1 * radius, width=label.width)
            shapes += label.draw(words, INK if self.design.is_unfilled else ink)
            start = words.right + radius
        free = header._replace(x=start, width=header.x + self._header_room(color) - start - _ELLIPSIS)
        shapes += art.name_in(free, color, self.design, SMALLEST * self.unit, align=1)
        return Group(tuple(shapes), repeats=True)


def _looks_key(kind: ActivityType, all_play: bool) -> str:
    if kind.sees_answer == PERFORMER:
        return "performer_looks"
    if not kind.sees_answer:
        return ""
    return _NOBODY_LOOKS if all_play else "other_team_looks"

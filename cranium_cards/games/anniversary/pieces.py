"""The rest of Anniversary's box: the board, a spinner for the die, a cover card, movers, coins and a holder."""

from collections.abc import Sequence

from cranium_cards.games.anniversary import art
from cranium_cards.games.anniversary.board import board
from cranium_cards.games.anniversary.holder import holder_pages
from cranium_cards.games.anniversary.rules import PURPLE, REROLL, Coin, Rules
from cranium_cards.games.game import Paperwork
from cranium_cards.layout.backs import photo_back
from cranium_cards.layout.colors import INK, WHITE, Color, color, readable_on
from cranium_cards.layout.design import Design
from cranium_cards.layout.pieces import Piece, dashed, pack
from cranium_cards.layout.shapes import (
    Box,
    Group,
    Outline,
    Page,
    Path,
    Shape,
    Text,
    circle,
    placed,
    polar,
    polygon,
    rectangle,
)
from cranium_cards.layout.sizes import MOST_BLEED, SAFE, Size, card_thickness
from cranium_cards.layout.typeset import MIDDLE

_TEAMS = 1, 2
_TEAM_COLORS = {"team_1": "#ffb866", "team_2": "#0a4f5c"}  # light against dark, and apart from the track's
_SPINNER = 125.0
_COIN = 34.0
_COINS_ACROSS = 4
_MOVER = Size(54, 66)
_FOOT = 26.0


def pieces_pages(job: Paperwork[Rules]) -> list[Page]:
    rules, design, paper = job.rules, job.design, job.paper
    whole = Box(0, 0, *design.card)
    cut_out: list[Shape] = [Group((cover(design),), clip=whole), _cut(rectangle(whole), design)]
    pieces = [_spinner(rules.die, design), Piece(design.card, cut_out, "cover_how"), _movers(design)]
    if rules.coins:
        pieces.append(_coins(rules.coins, design))
    return [
        board(design, paper),
        *pack(pieces, design, paper),
        *holder_pages(job.cards_in_box, card_thickness(job.layout), design, paper),
    ]


def cover(design: Design) -> Group:
    """The card that hides the top of the deck."""
    card = Box(0, 0, *design.card)
    ground, ink = design.ground(design.colors[PURPLE])
    radius = min(card.width, card.height * 0.72) * 0.28
    title = Box(SAFE + 4, card.height * 0.62, card.width - 2 * SAFE - 8, card.height * 0.38 - SAFE - 16)
    if photo := design.backs.get("cards"):
        return photo_back(photo, PURPLE, [design.caption(design.title, title, 15)], design)
    words, whole = design.caption(design.title, title, 20), card.inset(-MOST_BLEED)
    center = card.center[0], card.height * 0.36
    clear = [Box(*center, 0, 0).inset(-radius), words.extent(title).inset(-3)]
    shapes: list[Shape] = [Path(rectangle(whole), ground), *design.backdrop(whole, PURPLE, clear)]
    return Group((*shapes, placed(art.emblem(design), *center, radius), *words.draw(title, ink)), repeats=True)


def _cut(edge: Outline, design: Design) -> Path:
    return Path(edge, stroke=design.theme.grey, width=0.4)


def _team_color(team: int, design: Design) -> Color:
    return color(design.theme.palette(_TEAM_COLORS)[f"team_{team}"])


def _spinner(faces: Sequence[str], design: Design) -> Piece:
    # Equal colours lie apart, so that a gentle flick can't aim for one.
    order = sorted(range(len(faces)), key=lambda index: faces[:index].count(faces[index]))
    step = 360 / len(faces)
    rims: list[Shape] = []
    shapes: list[Shape] = []
    for index, face in enumerate(faces[place] for place in order):
        ground, ink = design.ground(design.colors[face])
        arc = [polar(_SPINNER, step * (index + part / 60)) for part in range(61)]
        shapes.append(Path(polygon([(0, 0), *arc]), ground, design.theme.grey if design.is_unfilled else WHITE, 1.5))
        shapes.append(placed(art.symbol(face, ink), *polar(_SPINNER * 0.76, step * (index + 0.5)), min(step * 0.6, 17)))
        middle = step * (index + 0.5)
        name = art.name_in(Box(-26, -5, 52, 10), face, design, min(step * 0.6, 11))
        if name:
            shapes.append(placed(name, *polar(_SPINNER * 0.41, middle), turn=middle % 180 - 90))
        rims += design.theme.rim(_SPINNER, face, ink, step * index, step * (index + 1))
    shapes += [
        *rims,
        _cut(circle(0, 0, _SPINNER), design),
        Path(circle(0, 0, 11), WHITE),
        Path(circle(0, 0, 2), INK),
    ]
    return Piece(Size(2 * _SPINNER, 2 * _SPINNER), [placed(shapes, _SPINNER, _SPINNER)], "spinner_how")


def _movers(design: Design) -> Piece:
    """Strips that fold into a tent: a foot, two faces and a foot."""
    width, height = _MOVER
    strip = Box(0, 0, width, 2 * (height + _FOOT))
    folds = [dashed((0, y), (width, y)) for y in (_FOOT, _FOOT + height, _FOOT + 2 * height)]
    shapes: list[Shape] = []
    for team in _TEAMS:
        ground, ink = design.ground(_team_color(team, design))
        name = Box(4, height - 19, width - 8, 15)
        face: list[Shape] = [
            placed(_badge(team, design), width / 2, 26, 1.6),
            *design.label(design.phrases["team"].filled(number=team), name.width, 10).draw(name, ink),
        ]
        mover: list[Shape] = [
            Path(rectangle(strip.inset(0, _FOOT)), ground),
            placed(face, 0, _FOOT + height),
            placed(face, width, _FOOT + height, turn=180),
            Path(sum(folds, ()), stroke=ink, width=0.6),
            _cut(rectangle(strip), design),
        ]
        shapes.append(placed(mover, (team - 1) * (width + 22), 0))
    return Piece(Size(2 * width + 70, strip.height), shapes, "movers_how")


def _badge(team: int, design: Design) -> list[Shape]:
    """The team's number on its shape, within a radius of 10. It is light or dark even where ink is saved."""
    hue = WHITE if design.theme.is_line_art and team == 1 else _team_color(team, design)
    ink = readable_on(hue)
    return [
        Path(art.team_outline(team, 10), hue, ink, 1.1),
        Text(0, MIDDLE * 14, str(team), design.fonts.bold, 14, ink, 0.5),
    ]


def _coins(coins: Sequence[Coin], design: Design) -> Piece:
    cell, rows = Size(2 * _COIN + 6, 2 * _COIN + 14), -(-len(coins) // _COINS_ACROSS)
    shapes: list[Shape] = [
        placed(
            _coin(coin, team, design),
            (index % _COINS_ACROSS + 0.5) * cell.width,
            ((team - 1) * rows + index // _COINS_ACROSS + 0.5) * cell.height,
        )
        for team in _TEAMS
        for index, coin in enumerate(coins)
    ]
    return Piece(Size(_COINS_ACROSS * cell.width, 2 * rows * cell.height), shapes, "coins_how")


def _coin(coin: Coin, team: int, design: Design) -> list[Shape]:
    hue = _team_color(team, design)
    ground, ink = design.ground(hue)
    shapes: list[Shape] = [
        Path(art.team_outline(team, _COIN), WHITE if design.theme.is_line_art else hue, design.theme.grey, 0.4),
        Path(art.team_outline(team, _COIN - 4), ground, ink, 0.8),
        placed(_badge(team, design), 0, -23, 0.75),
    ]
    if coin != REROLL:
        return [*shapes, Text(0, 14, f"+{coin}", design.fonts.bold, 25, ink, 0.5)]
    words = Box(-22, 5, 44, 17)
    return [*shapes, placed(art.round_arrow(ink), 0, -2, 8), *design.caption("reroll", words, 11).draw(words, ink)]

"""Boxes are folded in three dimensions: x runs right, y down, and z into the printed side of the front."""

import json
import math
import re
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from cranium_cards.decks.building import load_deck
from cranium_cards.decks.deck import Order, Use
from cranium_cards.layout.pdf import pdf_bytes
from cranium_cards.layout.shapes import Group, Text
from cranium_cards.layout.sizes import CARDS, MM, PAPERS, UNPRINTABLE, Size
from cranium_cards.printing.box import box_pages
from cranium_cards.printing.box_net import BoxMaker, Role
from cranium_cards.problems import InputError
from tests import pdfs

THICKNESS = 0.3 * MM
WALLS = {Role.FRONT, Role.BACK, Role.SIDE, Role.LID, Role.BOTTOM}
UP, BACKWARDS = [0, -1, 0], [0, 0, 1]


def near(value):
    return pytest.approx(value, abs=1e-6)


def moved(matrix, point):
    return (matrix @ [*point, 0, 1])[:3]


def quarter_turn(start, end):
    """About an edge of a clockwise panel, so that what lies beyond the edge bends away from the reader."""
    x, y = np.subtract(start, end) / math.dist(start, end)
    matrix = np.identity(4)
    matrix[:3, :3] = np.outer([x, y, 0], [x, y, 0]) + np.array([[0, 0, y], [0, 0, -x], [-y, x, 0]])
    matrix[:3, 3] = [*start, 0] - matrix[:3, :3] @ [*start, 0]
    return matrix


def folded(cutouts):
    """For each piece, where each of its panels ends up. A second piece is laid edge to edge with the first."""
    pieces = []
    for cutout in cutouts:
        if pieces:
            seam = max(pieces[0], key=lambda panel: panel.area.right)
            shift = np.identity(4)
            shift[0, 3] = seam.area.x - cutout.area.x
            places = {min(cutout.panels, key=lambda panel: panel.role is not Role.SIDE): pieces[0][seam] @ shift}
        else:
            places = {next(panel for panel in cutout.panels if panel.role is Role.FRONT): np.identity(4)}
        waiting = list(places)
        for panel in waiting:
            for start, end in panel.edges:
                for other in cutout.panels:
                    if other not in places and (end, start) in other.edges:
                        assert (start, end) in cutout.folds or (end, start) in cutout.folds
                        places[other] = places[panel] @ quarter_turn(start, end)
                        waiting.append(other)
        assert len(places) == len(cutout.panels) == len(cutout.folds) + 1, "one piece, with no fold to spare"
        pieces.append(places)
    return pieces


def extent(panel, matrix):
    corners = np.array([moved(matrix, corner) for corner in panel.corners])
    return corners.min(axis=0), corners.max(axis=0)


def holds(panel, x, y):
    crossings = [
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in panel.edges
    ]
    return sum(crossings) % 2 == 1


def check_box(maker, count):
    sheets = maker.sheets(count)
    panels = [pair for piece in folded([sheet.cutout for sheet in sheets]) for pair in piece.items()]
    extents = [extent(*pair) for pair in panels]
    low, high = np.min([each for each, _ in extents], axis=0), np.max([each for _, each in extents], axis=0)
    width, height, depth = high - low
    assert 2 * MM <= width - maker.card.width <= 4 * MM
    assert 2 * MM <= height - maker.card.height <= 4 * MM
    stack = count * maker.thickness
    assert stack + 1.5 * MM <= depth <= max(stack * 1.1 + 3 * MM, 8.01 * MM)

    lying_on = {}
    for (panel, matrix), (start, end) in zip(panels, extents, strict=True):
        outwards = -matrix[:3, 2]
        axis = int(np.argmax(abs(outwards)))
        is_high = outwards[axis] > 0
        slack = 0.6 * MM if panel.role in (Role.LID, Role.TUCK) else 1e-6
        assert abs(start[axis] - (high if is_high else low)[axis]) <= slack, "printed side out, and on a wall"
        lying_on.setdefault((axis, is_high), []).append(panel.role.name)
        if panel.role in WALLS:
            assert np.delete(end - start, axis) == pytest.approx(np.delete(high - low, axis), abs=slack), "no gap"
        if panel.role is Role.TUCK:
            front = next(each for each, _ in panels if each.role is Role.FRONT)
            notch = max(y for _, y in front.corners if y < height / 2)
            assert start[2] > low[2], "behind the front"
            assert 5 * MM < notch < end[1] - 5 * MM
            assert all(low[0] < moved(matrix, at)[0] - 0.1 < high[0] - 0.2 for at in panel.corners[1:-1])
    assert {wall: sorted(roles) for wall, roles in lying_on.items()} == {
        (0, False): ["GLUE", "SIDE"],
        (0, True): ["GLUE", "SIDE"] if maker.in_two_pieces else ["SIDE"],
        (1, False): ["DUST", "DUST", "LID"],
        (1, True): ["BOTTOM", "GLUE", "GLUE", "GLUE"],
        (2, False): ["FRONT", "TUCK"],
        (2, True): ["BACK"],
    }

    for page, cutout, (x, y), notes in sheets:
        for area in (cutout.area._replace(x=cutout.area.x + x, y=cutout.area.y + y), notes):
            assert min(area.x, area.y, page.width - area.right, page.height - area.bottom) >= UNPRINTABLE
        areas = [panel.area for panel in cutout.panels] + [notes._replace(x=notes.x - x, y=notes.y - y)]
        for one, other in combinations(areas, 2):
            across = min(one.right, other.right) - max(one.x, other.x)
            down = min(one.bottom, other.bottom) - max(one.y, other.y)
            assert min(across, down) < 1e-6, "nothing overlaps"


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("card", CARDS)
def test_the_thinnest_and_the_fullest_box_of_each_size_fold_up(card, paper):
    maker = BoxMaker(CARDS[card], THICKNESS, PAPERS[paper])
    most = maker.capacity(1000)
    assert most >= 80
    assert not maker.sheets(most + 1)
    check_box(maker, 1)
    check_box(maker, most)


@given(
    st.builds(Size, st.floats(40 * MM, 140 * MM), st.floats(40 * MM, 180 * MM)),
    st.sampled_from([THICKNESS, 2 * THICKNESS]),
    st.sampled_from([*PAPERS.values(), Size(297 * MM, 420 * MM)]),
    st.booleans(),
    st.integers(1, 1000),
)
def test_any_box_up_to_the_capacity_folds_up(card, thickness, paper, in_two_pieces, count):
    maker = BoxMaker(card, thickness, paper, in_two_pieces)
    if most := maker.capacity(1000):
        check_box(maker, count % most + 1)
    else:
        assert not in_two_pieces


@pytest.fixture
def dark(write):
    def deck(actions, craniums, name="Quiz", look=None, **flags):
        for kind, count in (("action", actions), ("cranium", craniums)):
            write(f"{kind}.yaml", json.dumps({"kind": kind, "cards": [f"{kind} {n}" for n in range(count)]}))
        sets = [f"{kind}.yaml" for kind, count in (("action", actions), ("cranium", craniums)) if count]
        keys = {"kind": "deck", "game": "dark", "name": name, "sets": sets} | ({"look": look} if look else {})
        write("deck.yaml", json.dumps(keys, ensure_ascii=False))
        return load_deck("deck.yaml", Order(Use.PAPER, flags={"paper": "a4"} | flags))

    return deck


def printed(deck, sets=1):
    with open("box.pdf", "wb") as file:
        file.write(pdf_bytes(box_pages(deck, sets), "Box"))
    return pdfs.pages("box.pdf")


def labels(deck, sets=1):
    label = r"(?:ACTION|CRANIUM|Cards) \d+(?:–\d+)?|Cover card|Blank cards: \d+|Box \d+ of \d+|Set \d+"
    return [set(re.findall(label, pdfs.text_of(page))) for page in printed(deck, sets)]


def texts_in(shapes, matrix):
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.text, (matrix @ [shape.x, shape.y - shape.size / 3, 1])[:2], matrix[:2, :2] @ [0, -1]
        elif isinstance(shape, Group):
            a, b, c, d, x, y = shape.placing.matrix if shape.placing else (1, 0, 0, 1, 0, 0)
            yield from texts_in(shape.shapes, matrix @ [[a, c, x], [b, d, y], [0, 0, 1]])


@pytest.mark.parametrize(
    ("card", "count", "in_two_pieces"), [("poker", 120, False), ("poker", 30, False), ("130x180mm", 100, True)]
)
def test_the_name_is_upright_on_the_folded_box(dark, card, count, in_two_pieces):
    deck = dark(10, count - 10, card=card)
    sheets = BoxMaker(deck.options.card, THICKNESS, PAPERS["a4"], in_two_pieces).sheets(count)
    ups = {}
    for page, sheet, places in zip(box_pages(deck), sheets, folded([sheet.cutout for sheet in sheets]), strict=True):
        for text, at, up in texts_in(page.shapes, np.identity(3)):
            # The cards that are fanned out on the back are small.
            if text == "Quiz" and math.hypot(*up) == near(1):
                (panel,) = (panel for panel in places if holds(panel, *(at - sheet.origin)))
                ups.setdefault(panel.role, []).append(list(np.round(places[panel][:3, :2] @ up, 6)))
    sides = [UP, UP] if count >= 100 else [[0, 0, -1], BACKWARDS]  # a spine reads downwards
    assert ups == {Role.FRONT: [UP], Role.BACK: [UP], Role.SIDE: sides, Role.LID: [BACKWARDS]}


def test_piles_share_a_box_only_where_that_saves_one(dark):
    assert labels(dark(20, 40)) == [{"ACTION 1–20", "CRANIUM 21–60"}]
    assert labels(dark(20, 130)) == [{"ACTION 1–20", "Box 1 of 2"}, {"CRANIUM 21–150", "Box 2 of 2"}]
    assert labels(dark(20, 180)) == [
        {"ACTION 1–20", "CRANIUM 21–100", "Box 1 of 2"},
        {"CRANIUM 101–200", "Box 2 of 2"},
    ]


def test_blanks_the_cover_and_folded_cards_take_room(dark):
    assert len(labels(dark(40, 90))) == 1
    assert len(labels(dark(40, 90, layout="fold"))) == 2
    assert [("Blank cards: 5" in box) for box in labels(dark(40, 90, blanks=5))] == [True, True]
    starter = load_deck("starter:anniversary", Order(Use.PAPER, flags={"paper": "a4", "blanks": 3}))
    assert labels(starter) == [
        {"Cover card", "Cards 1–101", "Box 1 of 2"},
        {"Cards 102–200", "Blank cards: 3", "Box 2 of 2"},
    ]


def test_each_set_has_its_own_boxes(dark):
    assert labels(dark(1, 1), sets=2) == [{"ACTION 1", "CRANIUM 2", f"Set {number}"} for number in (1, 2)]


def test_a_thousand_cards_are_each_in_one_box_and_shared_out_evenly(dark):
    boxes = [
        [
            number
            for span in re.findall(r"(\d+)–(\d+)", " ".join(box))
            for number in range(int(span[0]), int(span[1]) + 1)
        ]
        for box in labels(dark(50, 950))
    ]
    assert sorted(number for box in boxes for number in box) == list(range(1, 1001))
    assert sorted(map(len, boxes)) == [50] + [135] * 2 + [136] * 5


@pytest.mark.parametrize("name", ["Our tenth summer by the sea, with everyone who came", "ערב משחקים של המשפחה"])
@pytest.mark.parametrize(("card", "count"), [("mini", 1), ("mini", 90), ("tarot", 40), ("square", 50)])
def test_any_name_stays_on_its_walls(dark, name, card, count):
    deck = dark(count, count, name, card=card, paper="letter")
    (sheet,) = BoxMaker(CARDS[card], THICKNESS, PAPERS["letter"]).sheets(2 * count)
    (page,) = printed(deck)
    x, y = sheet.origin
    areas = [panel.area._replace(x=panel.area.x + x, y=panel.area.y + y) for panel in sheet.cutout.panels]
    areas = [area.inset(1) for area in areas] + [sheet.notes.inset(-1)]
    letters = pdfs.letters(page)
    assert set(name) - {" "} <= {letter.text for letter in letters}
    for each in letters:
        assert any(
            a.x <= each.left and each.right <= a.right and a.y <= each.top <= each.bottom <= a.bottom for a in areas
        )


def test_a_photo_fills_the_front_but_for_the_notch(dark):
    Image.new("RGB", (900, 1200), (0, 200, 0)).save("photo.png")
    (page,) = printed(dark(10, 40, look={"back": "photo.png"}))
    (sheet,) = BoxMaker(CARDS["poker"], THICKNESS, PAPERS["a4"]).sheets(50)
    front = next(panel.area for panel in sheet.cutout.panels if panel.role is Role.FRONT)
    picture = pdfs.picture(page, 2)

    def at(x, y):
        return picture.getpixel((2 * (sheet.origin[0] + x), 2 * (sheet.origin[1] + y)))

    assert at(front.x + 2, 20) == at(front.right - 2, front.center[1]) == (0, 200, 0)
    assert at(front.center[0], 8) == (255, 255, 255)
    assert at(front.x - 3, 3) == (0x2B, 0x1B, 0x45)


@pytest.mark.parametrize("ink", ["full", "low"])
def test_cuts_are_solid_and_folds_broken_in_grey(dark, ink):
    (page,) = printed(dark(10, 40, ink=ink))
    (sheet,) = BoxMaker(CARDS["poker"], THICKNESS, PAPERS["a4"]).sheets(50)
    picture = pdfs.picture(page, 6).convert("L")

    def shades(edge):
        return [picture.getpixel(tuple(6 * (at + sheet.origin))) for at in np.linspace(*edge, 101)[5:-5]]

    assert all(max(shades(cut)) < 80 for cut in sheet.cutout.cuts)
    assert all(np.ptp(shades(fold)) > 100 for fold in sheet.cutout.folds)


def test_a_card_too_large_for_any_box_is_an_error_with_a_cure(dark):
    with pytest.raises(InputError, match="choose smaller cards or larger paper"):
        box_pages(dark(1, 1, card="190x270mm"))


def test_the_docs_say_what_fits():
    text = (Path(__file__).parents[2] / "docs/box.md").read_text(encoding="utf-8")
    for name, card in CARDS.items():
        a4, letter = (BoxMaker(card, THICKNESS, PAPERS[paper]).capacity(1000) for paper in ("a4", "letter"))
        assert f"| {name} | {a4} | {letter} |" in text

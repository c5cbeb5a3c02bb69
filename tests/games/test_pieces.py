import math
from itertools import pairwise

import pytest
from PIL import ImageStat

from cranium_cards import print_deck
from cranium_cards.games.anniversary.holder_net import holders_for
from cranium_cards.layout.sizes import MM, UNPRINTABLE, Size, card_thickness, parse_card_size
from tests import pdfs
from tests.samples import activities, anniversary_deck, card_set, dark_deck


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_board_the_movers_and_eight_coins(write, paper):
    board, rest, _ = map(pdfs.text_of, pdfs.pages(print_deck(anniversary_deck(write), paper=paper).files["pieces"]))
    assert sorted(int(word) for word in board.split() if word.isdigit()) == list(range(1, 25))
    assert "HOME" in board
    assert [rest.count(words) for words in ("Reroll", "+1", "+2", "Team 1", "Team 2", "cover card")] == [
        4,
        2,
        2,
        2,
        2,
        1,
    ]


def test_the_pieces_follow_the_decks_rules(write):
    anniversary_deck(write, rules={"coins": [3] * 12, "die": ["red", "blue"]})
    pages = pdfs.pages(print_deck("deck.yaml").files["pieces"])
    text = " ".join(map(pdfs.text_of, pages))
    assert (text.count("+3"), text.count("Reroll")) == (24, 0)
    spinner = {color for _, color in pdfs.picture(pages[1]).crop((30, 56, 280, 306)).getcolors(10**6)}
    assert ((214, 47, 61) in spinner, (23, 105, 196) in spinner, (27, 133, 73) in spinner) == (True, True, False)


def test_blanks_are_added_to_each_pile(write):
    printout = print_deck(dark_deck(write, 8, 1), blanks=2)
    backs = [pdfs.text_of(page) for page in pdfs.pages(printout.files["cards"])[1::2]]
    assert [(text.count("ACTION"), text.count("CRANIUM")) for text in backs] == [(9, 0), (1, 0), (0, 3)]


def test_the_reference_lists_only_the_supplies_that_the_deck_needs(write):
    def supplies():
        return pdfs.all_text(print_deck("deck.yaml").files["reference"]).partition("You need: ")[2].partition(".")[0]

    anniversary_deck(write)
    assert supplies() == "a timer"
    cards = activities(1)
    cards[1]["activity"] = "Shape It"
    write("activities.yaml", card_set("activity", cards, supplies=["a kazoo"]))
    assert supplies() == "a timer, modelling clay, a kazoo"
    write("activities.yaml", card_set("activity", activities(1, all_play=True)))
    assert supplies() == "a timer, paper and pens"
    dark_deck(write)
    write("actions.yaml", card_set("action", ["Draw it badly", "Sing it"]))
    assert supplies() == "a timer, paper and pens"


@pytest.mark.parametrize("ink", ["full", "low"])
def test_in_grey_one_teams_coins_are_light_and_the_others_dark(write, ink):
    page = pdfs.pages(print_deck(anniversary_deck(write, rules={"coins": [3]}), ink=ink).files["pieces"])[1]
    grey = pdfs.picture(page).convert("L")
    pluses = [letter for letter in pdfs.letters(page) if letter.text == "+"]
    first, second = (
        ImageStat.Stat(grey.crop((plus.right - 36, plus.top - 30, plus.right + 36, plus.top + 30))).mean[0]
        for plus in pluses
    )
    assert first - second > 20


@pytest.mark.parametrize("room", [Size(535, 744), Size(552, 694)])
@pytest.mark.parametrize("cards", [1, 8, 200, 1000])
@pytest.mark.parametrize("size", ["40x40", "mini", "poker", "tarot", "square", "130x60", "40x280", "300x300"])
def test_the_holders_fold_into_boxes_that_hold_the_deck(size, cards, room):
    card = parse_card_size(size)
    net, needed, each = holders_for(card, cards, card_thickness("duplex"), room)
    assert (needed - 1) * each < cards <= needed * each
    assert 1 * MM < net.base.width - card.width < 5 * MM
    play = net.base.height - (each + 1) * 0.3 * MM
    assert 2 * MM < play < card.height / 3, "cards lean, but can't slide flat"
    assert net.base.height >= card.height / 4, "it stands"
    assert net.back.height >= card.height, "the last card's answers are hidden"
    assert card.height * 0.4 < net.front.height < card.height * 0.6, "the cards are held, and can be gripped"
    for side in net.sides:
        assert (side.width, side.height) == (net.front.height, net.base.height)
    for top, outer, _, bottom in net.tabs:
        assert math.dist(top, bottom) == pytest.approx(net.front.height)
        assert 5 * MM < abs(outer[0] - top[0]) <= net.base.height / 2 + 1e-6, "two tabs share a side"

    def area(points):
        return abs(sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise([*points, points[0]]))) / 2

    panels = sum(box.width * box.height for box in (net.base, net.front, net.back, *net.sides))
    assert area(net.cut) == pytest.approx(panels + sum(map(area, net.tabs))), "one cut frees it all"


@pytest.mark.parametrize(("options", "thickness"), [({}, 0.3), ({"layout": "fold"}, 0.6), ({"blanks": 100}, 0.6)])
def test_the_printed_holder_measures_up_to_its_deck(write, options, thickness):
    page = pdfs.pages(print_deck(anniversary_deck(write, 100), paper="a4", only="1", **options).files["pieces"])[2]
    picture = pdfs.picture(page).convert("L")
    left, top, right, bottom = picture.crop((0, 66, *picture.size)).point(lambda v: 255 * (v < 200)).getbbox()
    wall = (right - left - 66.5 * MM) / 2
    depth = bottom - top - wall - 252
    assert 100 * thickness + 2 < depth / MM < 100 * thickness + 8


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("card", "cards", "holders", "in_parts"),
    [("tarot", 200, 1, False), ("poker", 500, 2, False), ("130x70", 8, 1, False), ("190x260", 8, 1, True)],
)
def test_every_holder_stays_on_the_paper(write, paper, card, cards, holders, in_parts):
    files = print_deck(anniversary_deck(write, cards), paper=paper, card=card, only="1").files
    pages = [page for page in pdfs.pages(files["pieces"]) if "The holder" in pdfs.text_of(page)]
    text = " ".join(map(pdfs.text_of, pages))
    assert ("row 2, column 2" in text, "holder 2 of 2, for 250 cards" in text) == (in_parts, holders == 2)
    assert in_parts or len(pages) == holders
    assert text.count("glue") >= len(pages) + 4 * holders
    for page in pages:
        picture = pdfs.picture(page).convert("L")
        left, top, right, bottom = picture.point(lambda v: 255 * (v < 250)).getbbox()
        assert min(left, top, picture.width - right, picture.height - bottom) >= UNPRINTABLE

import json

import pytest

from cranium_cards import print_deck
from tests import pdfs
from tests.samples import activities, anniversary_deck, card_set, dark_deck


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_dark_has_one_page_with_the_decks_own_rules(write, paper):
    dark_deck(write, rules={"cards_to_win": 5, "team_cards_to_win": 12, "seconds": 45, "tie": "play-on"})
    (page,) = pdfs.pages(print_deck("deck.yaml", paper=paper).files["reference"])
    for words in (
        "player with 5 cards",
        "team with 12 cards",
        "45 seconds",
        "leads alone",
        "Our rulings",
        "house rules",
        "the gist",
    ):
        assert words in pdfs.text_of(page)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_anniversary_has_one_sheet_for_each_team(paper):
    first, second = map(pdfs.text_of, pdfs.pages(print_deck("anniversary", paper=paper).files["reference"]))
    assert first == second
    for words in ("A turn", "Coins", "ALL PLAY", "Skipping", "Keeping answers secret", "Our ruling", "Shape It"):
        assert words in first
    for words in ("as even as you can", "start the timer", "one more space too", "paper clip", "glue", "palm"):
        assert words in first


def test_hints_and_written_answers_are_explained_to_the_decks_that_have_them(write):
    def explained(cards):
        write("activities.yaml", card_set("activity", cards))
        text = pdfs.all_text(print_deck("deck.yaml").files["reference"])
        return '"Hint:"' in text, '"Nobody looks"' in text

    anniversary_deck(write)
    red, blue, *others = activities(1)
    assert explained([red, blue, *others]) == (False, False)
    assert explained([red, blue | {"activity": "Sketch", "all_play": True}, *others]) == (True, False)
    assert explained([red | {"all_play": True}, blue, *others]) == (False, True)


@pytest.mark.parametrize("ink", ["full", "low"])
@pytest.mark.parametrize(
    ("texts", "words"),
    [
        ({}, {"2×red": "red", "1×blue": "blue", "purple,choose": "purple"}),
        (
            {"red": "rot", "purple": "lila", "turn_roll_purple": "Bei Lila wählt ihr.", "setup_die": "{die} gibt es."},
            {"2×rot": "red", "1×lila": "purple", "Lilawählt": "purple"},
        ),
        ({"purple": "fialová", "turn_roll_purple": "Při fialové si vyberte."}, {"=fialová": "purple"}),
    ],
)
def test_a_symbol_stands_before_a_colours_name_in_any_language(write, ink, texts, words):
    write("texts.yaml", json.dumps({"kind": "texts", "texts": texts or {"home": "HOME"}}))
    anniversary_deck(write, rules={"die": ["red", "red", "blue", "purple"]}, look={"texts": "texts.yaml"})
    page = pdfs.pages(print_deck("deck.yaml", ink=ink).files["reference"])[0]
    letters, picture = pdfs.letters(page), pdfs.picture(page, 3)
    colors = {"red": (214, 47, 61), "blue": (23, 105, 196), "purple": (67, 39, 110)}
    for word, color in words.items():
        first = letters["".join(letter.text for letter in letters).index(word)]
        before = (first.left - 1.3 * first.size, first.top, first.left - 1, first.bottom)
        assert colors[color] in {rgb for _, rgb in picture.crop([3 * n for n in before]).getcolors(10**6)}


def test_it_explains_only_the_decks_own_activities_coins_and_die(write):
    anniversary_deck(write, rules={"coins": [3], "die": ["red", "red", "blue"], "seconds": 30})
    text = pdfs.all_text(print_deck("deck.yaml").files["reference"])
    assert all(words in text for words in ("coins: +3", "2 × red, 1 × blue", "30 seconds", "Question"))
    assert not any(words in text for words in ("Sketch", "Reroll", "purple"))


def test_without_backs_the_answers_are_in_the_reference_by_card_number(write, run_json):
    files = print_deck(anniversary_deck(write, 70), layout="fronts").files
    key = pdfs.all_text(files["reference"])
    for card in run_json("shuffle", "--deck", "deck.yaml")["piles"]["cards"]:
        assert f"Card {card['number']} " + " ".join(part["answer"] for part in card["activities"]) in key
    assert "Ar0" not in pdfs.all_text(files["cards"])

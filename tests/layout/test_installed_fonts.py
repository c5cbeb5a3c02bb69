import re
from pathlib import Path

import pytest

from cranium_cards import validate
from cranium_cards.layout import system_fonts
from tests.fonts import block_font, painted_font
from tests.samples import card_set, deck

JAPANESE, SIMPLIFIED, KOREAN, TRADITIONAL = 17, 18, 19, 20  # bits of OS/2's code pages
TEXT = "直す骨"


@pytest.fixture(autouse=True)
def only_our_fonts(monkeypatch):
    monkeypatch.setattr(system_fonts, "_folders", lambda: [Path("fonts").absolute()])


def install(name, characters=TEXT, **declared):
    block_font(f"fonts/{name}.otf", name, characters, **declared)


@pytest.fixture
def fonts_for(write, run):
    def fonts(language, cards=(TEXT,)):
        said = run("print", "--deck", write("set.yaml", card_set("cranium", cards, language=language))).stdout
        return re.findall(r"Font for .*: (.*) \(", said)

    return fonts


@pytest.mark.parametrize("by", ["code_pages", "designed_for"])
def test_the_font_that_declares_the_language_is_taken_whatever_its_name(fonts_for, by):
    everything = [JAPANESE, SIMPLIFIED, KOREAN, TRADITIONAL]
    install("All", code_pages=everything)
    for name, page, tags in zip(["B", "C", "D", "E"], everything, ["Hrkt, Jpan", "zh-Hans", "ko", "Hant"], strict=True):
        install(name, **({"code_pages": [page]} if by == "code_pages" else {"code_pages": everything, by: tags}))
    languages = ["ja", "zh", "zh-Hans-HK", "ko", "zh-TW", "zh-Hant"]
    assert [fonts_for(language) for language in languages] == [["B"], ["C"], ["C"], ["D"], ["E"], ["E"]]


def test_a_family_that_declares_the_same_everywhere_goes_by_name(fonts_for):
    for region in ("HK", "JP", "KR", "SC", "TC"):
        install(f"Sans {region}", code_pages=[JAPANESE, SIMPLIFIED, KOREAN, TRADITIONAL])
    found = [fonts_for(language)[0][-2:] for language in ("ja-JP", "ko", "zh", "zh-TW", "zh-HK", "kok")]
    assert found == ["JP", "KR", "SC", "TC", "HK", "SC"]


@pytest.mark.parametrize("language", ["ja", "en"])
def test_one_font_for_all_the_cards_beats_a_mixture(fonts_for, language):
    install("A", "直", code_pages=[JAPANESE, SIMPLIFIED])
    install("B", "す", code_pages=[JAPANESE, SIMPLIFIED])
    install("C", code_pages=[JAPANESE, SIMPLIFIED])
    assert fonts_for(language, list(TEXT)) == ["C"]


def test_signs_among_ideographs_come_from_the_same_font(fonts_for):
    install("Japanese", TEXT + "※①★", code_pages=[JAPANESE])
    assert fonts_for("ja", [TEXT + "※①★"]) == ["Japanese"]
    assert "Japanese" not in fonts_for("ja", ["Star ★"])


def test_one_missing_ideograph_does_not_turn_a_japanese_deck_chinese(fonts_for):
    install("Chinese", code_pages=[SIMPLIFIED])
    install("Japanese", TEXT[:2], code_pages=[JAPANESE])
    assert fonts_for("ja") == ["Chinese", "Japanese"]


@pytest.mark.parametrize("key", [None, "font", "fallback_fonts"])
def test_a_font_of_painted_emoji_is_named_as_one_that_cannot_be_used(write, key):
    path = painted_font("own.otf" if key else "fonts/emoji.otf", "Noto Color Emoji", "🦩")
    look = {None: {}, "font": {"font": path}, "fallback_fonts": {"fallback_fonts": [path]}}[key]
    write("set.yaml", card_set("cranium", ["A 🦩"]))
    write("deck.yaml", deck("dark", ["set.yaml"], look=look))
    (message,) = [problem.message for problem in validate("deck.yaml") if problem.rule == "no-font"]
    assert "Noto Color Emoji has" in message and "COLR" in message and "such as a Noto font" not in message
    install("Outlines", "🦩")
    assert "no-font" not in [problem.rule for problem in validate("deck.yaml")]

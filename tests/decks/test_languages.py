import re
from pathlib import Path

import pytest

import cranium_cards
from cranium_cards import print_deck, validate, yamlfile
from cranium_cards.cards.normalise import normalise
from cranium_cards.decks.building import load_deck
from cranium_cards.decks.deck import Order, Use
from cranium_cards.decks.texts import LANGUAGES, fixed_texts, translation
from cranium_cards.games.anniversary.activity_types import BUILT_IN, text_key
from cranium_cards.games.anniversary.checks.activity_type import BOXED_NAMES
from cranium_cards.games.registry import GAMES
from cranium_cards.layout.design import PLACEHOLDER
from cranium_cards.layout.shapes import misfits_in
from cranium_cards.layout.sizes import CARDS
from cranium_cards.printing.box import box_pages
from tests import pdfs
from tests.samples import activities, anniversary_deck, card_set, dark_deck, deck, secrets

PACKAGE = Path(cranium_cards.__file__).parent
every_language = pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
every_game = pytest.mark.parametrize("game", ["dark", "anniversary"])
every_paper = pytest.mark.parametrize("paper", ["a4", "letter"])


def texts_file(**texts):
    return "kind: texts\ntexts:\n" + "".join(f"  {key}: {text}\n" for key, text in texts.items())


def printed(name="deck.yaml", role="cards"):
    return pdfs.all_text(print_deck(name).files[role])


def problems_of(write, cards, **fields):
    write("set.yaml", card_set("activity", cards))
    found = validate(write("deck.yaml", deck("anniversary", ["set.yaml"], **fields)))
    return [problem for problem in found if problem.file == "set.yaml"]


@every_language
@every_game
def test_every_text_is_translated_with_its_placeholders_and_its_marks_of_a_ruling(game, language):
    def parts(texts):
        return {key: (sorted(PLACEHOLDER.findall(text)), text.count("†")) for key, text in texts.items()}

    english, translated = fixed_texts(GAMES[game]), translation(GAMES[game], language)
    assert parts({key: text for key, text in translated.items() if key in english}) == parts(english)
    assert [key for key, text in english.items() if text.count(" ") > 2 and translated[key] == text] == []


@every_language
def test_no_name_stands_for_two_types_and_the_rules_use_the_cards_words(language):
    texts = fixed_texts(GAMES["anniversary"], language)
    names = [word for name, _, _ in BUILT_IN for word in {normalise(name), normalise(texts[text_key(name)])}]
    assert len(set(names)) == len(names)
    assert texts["purple"] in texts["turn_roll_purple"]
    assert texts["coin_reroll"].startswith(texts["reroll"])
    assert texts["all_play"] in texts["coin_timing"]


@every_language
@every_paper
@pytest.mark.parametrize("card", CARDS)
def test_the_texts_fit_with_all_play_beside_every_type(write, language, paper, card):
    settings = {"language": language, "print": {"paper": paper, "card": card, "blanks": 2}}
    cards = [
        {"color": color or "red", "activity": name, "all_play": True, "prompt": "Ab: BA _", "answer": "Ab"}
        for name, color, _ in BUILT_IN
    ]
    write("types.yaml", card_set("activity", cards + activities(50)))
    write("anniversary.yaml", deck("anniversary", ["types.yaml"], **settings))
    write("actions.yaml", card_set("action", [{"text": "Mime", "no_speaking": True}]))
    write("secrets.yaml", card_set("cranium", secrets(1)))
    write("dark.yaml", deck("dark", ["actions.yaml", "secrets.yaml"], rules={"seconds": 90}, **settings))
    assert [problem.message for problem in validate(".") if problem.severity == "error"] == []
    for name in ("anniversary.yaml", "dark.yaml"):
        pages = box_pages(load_deck(name, Order(Use.PAPER)), sets=2)
        assert list(misfits_in(shape for page in pages for shape in page.shapes)) == []


@every_language
@every_paper
@pytest.mark.parametrize(("game", "starter", "teams"), [("dark", "party", 1), ("anniversary", "anniversary", 2)])
def test_the_starters_reference_sheet_takes_one_page(write, game, starter, teams, language, paper):
    write("deck.yaml", deck(game, [f"starter:{starter}"], language=language, print={"paper": paper}))
    printout = print_deck("deck.yaml", only="1")
    pages = pdfs.pages(printout.files["reference"])
    assert len(pages) == teams
    assert fixed_texts(GAMES[game], language)["subtitle"] in pdfs.text_of(pages[0])
    assert "{" not in pdfs.text_of(pages[0])


@every_language
@every_game
def test_a_new_deck_is_clean_and_has_cards_in_its_language(run, game, language):
    run("new", "ours", "--game", game, "--language", language)
    assert list(validate("ours")) == []
    sets = [yamlfile.load(path).root for path in Path("ours/cards").iterdir()]
    assert [each["language"] for each in sets] == [language] * len(GAMES[game].kinds)
    label = fixed_texts(GAMES[game], language)["action" if game == "dark" else "type_unscramble"]
    assert label in printed("ours/deck.yaml")


@pytest.mark.parametrize(
    ("code", "word"), [("DE", "AKTION"), ("de-CH", "AKTION"), ("pt_BR", "AÇÃO"), ("en-GB", "ACTION")]
)
def test_case_and_region_make_no_difference(write, run, code, word):
    printout = print_deck(dark_deck(write, language=code))
    assert printout.warnings == ()
    assert word in pdfs.all_text(printout.files["cards"])
    assert f'action: "{word}"' in run("texts", "--language", code).stdout
    run("new", "ours", "--language", code)
    assert word in printed("ours/deck.yaml")


def test_the_owners_texts_override_the_language(write):
    write("ours.yaml", texts_file(cranium="BEGRIFF"))
    text = printed(dark_deck(write, language="de", look={"texts": "ours.yaml"}))
    assert ("AKTION" in text, "BEGRIFF" in text, "CRANIUM" in text) == (True, True, False)


def test_a_sets_language_leaves_the_fixed_texts_alone(write):
    dark_deck(write)
    write("actions.yaml", card_set("action", ["Sing es"], language="de"))
    assert "ACTION" in printed()


@pytest.mark.parametrize("code", ["sv", "Deutsch", "../de"])
def test_an_unknown_language_is_a_warning_that_names_the_cures(write, run, code):
    (warning,) = validate(dark_deck(write, language=code))
    assert (warning.line, warning.severity, warning.rule) == (4, "warning", "unknown-language")
    assert all(word in warning.message for word in ("de (German)", "pl (Polish)", "`cranium-cards texts`"))
    assert "ACTION" in printed()
    assert list(validate(dark_deck(write, language=code, ignore=["unknown-language"]))) == []
    assert "de (German)" in run("new", "ours", "--language", code, status=2).output
    assert not Path("ours").exists()


def test_an_unknown_language_is_fine_once_the_owner_has_translated_it(write, run):
    run("texts", "--language", "nl", "--out", "ours.yaml")
    assert list(validate(dark_deck(write, language="af", look={"texts": "ours.yaml"}))) == []


def test_a_file_of_english_texts_that_undoes_the_language_is_a_warning(write, run):
    run("texts", "--out", "ours.yaml")
    found = validate(dark_deck(write, language="de", look={"texts": "ours.yaml"}))
    assert [(problem.line, problem.rule) for problem in found] == [(5, "english-texts")]


def test_the_decks_language_hyphenates_the_sets_that_name_none(write):
    def cards(of_set, **of_deck):
        dark_deck(write, **of_deck)
        write("secrets.yaml", card_set("cranium", ["Donaudampfschifffahrtsgesellschaft"], **of_set))
        return re.search(r"Donau.*?schaft", printed())[0]

    assert "-" in cards({"language": "de"})
    assert cards({}, language="de") == cards({"language": "de"}, language="ja") == cards({"language": "de"})
    assert "-" not in cards({})


def test_a_change_of_language_reprints_the_cards_that_it_changes(write, run):
    dark_deck(write)
    write("actions.yaml", card_set("action", ["Sing", {"text": "Mime", "no_speaking": True}]))
    manifest = print_deck("deck.yaml").files["manifest"]
    write("deck.yaml", deck("dark", ["actions.yaml", "secrets.yaml"], language="de"))
    told = run("print", "--deck", "deck.yaml", "--since", manifest).output
    assert "look has changed" in told
    assert "1 card new or changed" in told


@pytest.mark.parametrize("name", ["Unscramble", "wortsalat", "Zelpuz"])
def test_a_type_is_checked_and_printed_alike_under_each_of_its_names(write, name):
    write("ours.yaml", texts_file(type_unscramble="Zelpuz"))
    cards = [
        {"color": "yellow", "activity": name, "prompt": "Obst: LEMONX", "answer": "Melone"},
        {"color": "red", "activity": name, "answer": "Birne"},
    ]
    found = problems_of(write, cards + activities(1), language="de", look={"texts": "ours.yaml"})
    assert {problem.rule for problem in found} == {"bad-anagram", "wrong-color", "missing-prompt"}
    assert "Zelpuz" in printed(role="reference")


def test_checks_that_go_by_a_types_english_name_know_its_translation(write):
    cards = [
        {"color": "yellow", "activity": "Rückwärts", "answer": "Rhythmus"},
        {"color": "red", "activity": "Stimmt's", "prompt": "Wale sind Fische.", "answer": "Wahr"},
        {"color": "red", "activity": "Fact or Fib", "prompt": "Wale sind Fische.", "answer": "Falsch"},
    ]
    assert [problem.rule for problem in problems_of(write, cards, language="de")] == ["two-answers"]


def test_a_sets_type_replaces_the_built_in_one_that_has_its_name_in_the_decks_language(write):
    anniversary_deck(write, language="de")
    write(
        "activities.yaml", card_set("activity", activities(1), activity_types=[{"name": "Frage", "how": "Flüstert."}])
    )
    assert "Flüstert." in printed(role="reference")


@pytest.mark.parametrize(
    ("name", "language", "cure"),
    [
        ("Zeichnen", "en", "`language: de`"),
        ("Zeichnem", "de", "did you mean `Zeichnen`"),
        ("Cloodle", "en", "`type_sketch: Cloodle`"),
        ("Seismograph", "en", '"Names from the boxed game" in docs/files.md'),
    ],
)
def test_an_unknown_activity_is_told_its_cure(write, name, language, cure):
    (warning,) = problems_of(write, [{"color": "blue", "activity": name, "answer": "Harp"}], language=language)
    assert warning.rule == "unknown-activity"
    assert cure in warning.message


def test_the_docs_map_the_same_boxed_names_as_the_warning():
    section = (PACKAGE.parent / "docs/files.md").read_text(encoding="utf-8").split("### Names from the boxed game")[1]
    documented = {name.lower(): key for key, name in re.findall(r"^  (type_\w+): (\w+)$", section, re.MULTILINE)}
    assert documented == {boxed: text_key(ours) for boxed, ours in BOXED_NAMES.items()}

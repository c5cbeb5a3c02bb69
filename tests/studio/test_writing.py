"""Writing cards in a real browser."""

import base64
from pathlib import Path

from playwright.sync_api import expect

from cranium_cards import find_cards, validate
from tests.samples import anniversary_deck, card_set, dark_deck, photo, secrets
from tests.studio.screens import SMALL_TARGETS, fits_the_screen

MARKUP = "<img src=x onerror=alert(1)><b>R&B</b>"
DROP = """(element, data) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (sign) => sign.charCodeAt(0))], "Us.png"));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def texts(query=""):
    return [card["text"] for card in find_cards(query, ".")]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_from_an_empty_folder_to_twenty_cards_typed_without_a_pause(studio, page):
    page.goto(studio().url)
    page.get_by_label("Name").fill("Our wedding")
    page.keyboard.press("Enter")
    page.get_by_label("Text").click()
    wanted = [*secrets(19), MARKUP]
    page.keyboard.type("".join(f"{text}\n" for text in wanted) + "Half")
    expect(page.locator(".rows .words")).to_have_text(wanted[::-1], timeout=30_000)
    expect(page.get_by_label("Text")).to_be_focused()
    expect(page.get_by_label("Text")).to_have_value("Half")
    expect(page.get_by_text("Not saved yet")).to_have_count(0)
    assert texts() == wanted
    page.locator(".proof").evaluate(DROP, base64.b64encode(photo()).decode())
    page.keyboard.press("Enter")
    expect(page.locator(".rows li").first).to_contain_text("photo")
    assert (texts("picture:yes"), validate(".")) == (["Half"], [])
    assert fits_the_screen(page) and page.evaluate(SMALL_TARGETS) == []


def test_a_question_with_a_mistake_says_so_at_its_field_and_is_not_lost(write, studio, page):
    page.goto(studio(anniversary_deck(write)).url)
    page.get_by_label("Choices").fill("Eel\nElk")
    page.get_by_label("Prompt").click()
    page.keyboard.type("Which is a fish?\nCod\n")
    expect(page.locator("#remarks-answer")).to_contain_text("not among the choices")
    expect(page.get_by_text("won't print as it is")).to_be_visible()
    page.reload()
    page.get_by_label("Answer", exact=True).fill("Eel")
    page.keyboard.press("Enter")
    expect(page.locator(".rows li").first).to_contain_text("Which is a fish? → Eel")
    page.get_by_label("Activity").select_option("Sketch")
    expect(page.get_by_role("radio", name="Blue")).to_be_checked()
    assert fits_the_screen(page) and page.evaluate(SMALL_TARGETS) == []


def test_an_edit_made_meanwhile_and_what_was_typed_are_both_kept(write, studio, page):
    page.goto(studio(write("set.yaml", card_set("cranium", ["A wet eel", "Owl"]))).url)
    page.get_by_role("button", name="A wet eel").click()
    page.keyboard.press("End")
    page.keyboard.type(" in a")
    write("set.yaml", card_set("cranium", [{"text": "A wet eel", "tags": ["theirs"]}, "Owl", "Yak"]))
    expect(page.get_by_text("was changed elsewhere")).to_be_visible()
    page.keyboard.type(" hat")
    press(page, "Put my changes on it")
    page.get_by_role("button", name="Owl").click()
    page.get_by_role("button", name="A wet eel in a hat").click()
    page.keyboard.press("Enter")
    expect(page.locator(".rows .words")).to_have_text(["A wet eel in a hat", "Owl", "Yak"])
    assert texts("tag:theirs") == ["A wet eel in a hat"]


def test_typing_outlasts_a_stopped_studio(write, studio, page):
    first = studio(dark_deck(write))
    page.goto(first.url)
    page.get_by_label("Text").fill("Typed in the dark")
    first.stop()
    page.keyboard.press("Enter")
    expect(page.locator(".editor .notice")).to_contain_text("stopped")
    studio("deck.yaml", port=first.port)
    expect(page.locator("#notice")).to_be_empty(timeout=15_000)
    page.keyboard.press("Enter")
    expect(page.locator(".rows li").first).to_contain_text("Typed in the dark")


def test_no_tick_is_left_on_a_card_that_a_change_passed_over(write, studio, page):
    page.goto(studio(write("set.yaml", "kind: cranium\ncards: [Eel, {text: Owl, tags: [ours]}]\n")).url)
    page.get_by_label("Tick all 2").check()
    page.get_by_label("Value").fill("ours")
    press(page, "Apply to 2 cards")
    expect(page.locator("#toast")).to_contain_text("Eel")
    expect(page.get_by_label("Tick Owl")).not_to_be_checked()


def test_many_cards_are_changed_at_once_and_undone(write, studio, page):
    page.goto(studio(dark_deck(write, craniums=70)).url)
    before = Path("secrets.yaml").read_bytes()
    page.get_by_label("Search").fill("secret")
    page.get_by_label("Tick all 70").check()
    page.get_by_label("Tick Secret 3", exact=True).uncheck()
    page.get_by_label("What to do").select_option("Retire")
    press(page, "Apply to 69 cards")
    expect(page.locator("#toast")).to_contain_text("Retired 69 cards")
    assert texts("secret retired:no") == ["Secret 3"]
    press(page, "Undo that")
    expect(page.locator("#toast")).to_contain_text("Undone")
    assert Path("secrets.yaml").read_bytes() == before


def test_problems_lead_to_their_card_and_duplicates_are_settled(write, studio, page, run_json):
    cards = ["Walking the dog", "Walk a dog", "Eating spaghetti", "Eat spaghetti", {"text": "Eel", "copies": 0}]
    page.goto(f"{studio(write('set.yaml', card_set('cranium', cards))).url}/#/Problems")
    page.locator(".twin", has_text="Walk a dog").get_by_text("Keep this one").click()
    expect(page.locator(".twins")).to_have_count(1)
    assert fits_the_screen(page) and page.evaluate(SMALL_TARGETS) == []
    press(page, "They are different")
    expect(page.get_by_text("No duplicates.")).to_be_visible()
    page.get_by_role("link", name="Open the card").click()
    expect(page.locator("#remarks-copies")).to_contain_text("whole number")
    page.get_by_label("Copies").fill("")
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_be_empty()
    assert texts() == [*cards[1:4], "Eel"]
    assert run_json("dedupe", "set.yaml")["groups"] == []

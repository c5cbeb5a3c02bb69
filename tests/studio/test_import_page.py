"""The Import view in a real browser, at a phone's size."""

from pathlib import Path

import pytest
import xlsxwriter
import yaml
from PIL import Image
from playwright.sync_api import expect

from tests.studio.screens import SMALL_TARGETS, fits_the_screen

DROP = """(target, [name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
PATIENTLY = {"timeout": 15_000}


@pytest.fixture
def view(page, studio, write):
    Path("cards").mkdir()
    running = studio(write("deck.yaml", "kind: deck\ngame: anniversary\nsets: [cards]\n"))
    page.goto(f"{running.url}/#{running.ask()['id']}/Import")
    return page


def settled(page):
    page.wait_for_selector(".import-results[aria-busy=false]")
    return page


def cards_in(file):
    return yaml.safe_load(Path(file).read_text(encoding="utf-8"))["cards"]


def test_a_typed_list_outlasts_a_reload_is_asked_about_and_can_be_undone(view):
    area = view.get_by_role("textbox", name="Paste a list")
    area.press_sequentially("walrus\ngoose\n5 < 6\nteapot")
    add = view.get_by_role("button", name="Add 4 cards")
    expect(add).to_be_disabled(**PATIENTLY)
    expect(area).to_be_focused()
    view.reload()
    choice = view.get_by_role("radio", name="Sketch / Act It")
    choice.check()
    expect(add).to_be_enabled(**PATIENTLY)
    expect(choice).to_be_focused()
    assert fits_the_screen(view) and view.evaluate(SMALL_TARGETS) == []
    add.click()
    view.get_by_role("link", name="Go to Print").wait_for()
    assert [card["answer"] for card in cards_in("cards/pasted.yaml")] == ["walrus", "goose", "5 < 6", "teapot"]
    view.get_by_role("button", name="Undo the last change").click()
    expect(area).to_have_value("walrus\ngoose\n5 < 6\nteapot", **PATIENTLY)
    assert not Path("cards/pasted.yaml").exists()


def test_columns_are_swapped_a_row_is_mended_and_photos_are_matched(view, write):
    write("desk/us.csv", "Answer,Question,Photo\nWhere was this?,Lisbon,trip/Lisbon.jpg\nWhose <b>dog</b>?,,\n")
    Image.new("RGB", (900, 600), "red").save("desk/lisbon.png")
    view.get_by_text("Or drop a spreadsheet here").evaluate(DROP, ["us.csv", Path("desk/us.csv").read_text()])
    choosers = view.locator(".import-table select")
    choosers.nth(1).select_option(label="Answer")
    expect(choosers.nth(0).locator(":checked")).to_have_text("Leave out", **PATIENTLY)
    choosers.nth(0).select_option(label="Question")
    settled(view).get_by_role("button", name="Mend it here").click()
    area = view.get_by_role("textbox", name="us.csv")
    area.fill(area.input_value().replace("?,,", "?,Rex,"))
    settled(view).get_by_role("button", name="Turn web code into plain text").click()
    settled(view).get_by_label("Choose the photos").set_input_files("desk/lisbon.png")
    view.locator(".import-cards img").wait_for()
    assert fits_the_screen(view) and view.evaluate(SMALL_TARGETS) == []
    settled(view).get_by_role("button", name="Add 2 cards").click()
    view.get_by_role("link", name="See the cards").wait_for()
    first, second = cards_in("cards/us.yaml")
    assert (first["answer"], second["prompt"], second["answer"]) == ("Lisbon", "Whose dog?", "Rex")
    assert Path("cards", first["picture"]).read_bytes() == Path("desk/lisbon.png").read_bytes()


def test_a_starter_deck_leads_to_starting_ones_own(page, studio):
    running = studio()
    page.goto(f"{running.url}/#{running.ask()['id']}/Import")
    assert page.get_by_role("link", name="Start a deck").get_attribute("href").endswith("/Start")


def test_a_warning_about_a_retired_card_does_not_offer_to_mend_the_sheet(view):
    def drop(question):
        view.get_by_text("Or drop a spreadsheet here").evaluate(
            DROP, ["quiz.csv", f"Question,Answer\n{question},Saw\n"]
        )

    drop("Which tool cuts wood?")
    settled(view).get_by_role("button", name="Add 1 card").click()
    view.get_by_role("link", name="See the cards").wait_for()
    path = Path("cards/quiz.yaml")
    path.write_text(path.read_text() + "    retired: true\n")
    view.reload()
    drop("Which tool cuts up wood?")
    expect(view.get_by_text("bring it back under Cards")).to_be_visible(**PATIENTLY)
    expect(view.get_by_role("button", name="Mend it here")).to_have_count(0)


def test_next_weeks_file_is_read_as_this_weeks_was(view):
    sheet = "Question,Answer,Who\nWhich bird cannot fly?,Emu,Ana\nWhich tool cuts wood?,Saw,Ben\n"
    view.get_by_text("Or drop a spreadsheet here").evaluate(DROP, ["us.csv", sheet])
    view.locator(".import-table select").nth(2).select_option(label="Tags")
    settled(view).get_by_role("button", name="Add 2 cards").click()
    view.get_by_role("button", name="Import more").click()
    view.get_by_text("Or drop a spreadsheet here").evaluate(DROP, ["us (1).csv", sheet + "Who wrote Emma?,Austen,Cy\n"])
    expect(view.get_by_text("choices from last time")).to_be_visible(**PATIENTLY)
    settled(view).get_by_role("button", name="Update the set").click()
    view.get_by_role("link", name="See the cards").wait_for()
    assert [card["tags"] for card in cards_in("cards/us.yaml")] == [["Ana"], ["Ben"], ["Cy"]]
    view.get_by_role("button", name="Import more").click()
    view.get_by_text("Or drop a spreadsheet here").evaluate(DROP, ["us.csv", "Question,Answer,Who\nWhy?,Because,Di\n"])
    use = view.get_by_role("button", name="Use them all the same")
    expect(use).to_be_visible(**PATIENTLY)
    assert fits_the_screen(view) and view.evaluate(SMALL_TARGETS) == []
    use.click()
    expect(view.locator(".import-table select").nth(2).locator(":checked")).to_have_text("Tags", **PATIENTLY)


def test_a_file_of_new_questions_is_told_how_its_answers_counted(view):
    sheet = "Question,Option 1,Option 2,Option 3,Answer\n{},Swift,Emu,Gull,1\n{},Comb,Brush,Saw,2\n".format
    card = "{prompt: 'Why?', answer: Emu, color: red}"
    Path("cards/us.yaml").write_text(
        f'# Imported from us.csv\n# Read as {{"answers": "from-0"}}\nkind: activity\ncards: [{card}]\n'
    )
    view.get_by_text("Or drop a spreadsheet here").evaluate(DROP, ["us.csv", sheet("Which walks?", "Which cuts?")])
    expect(view.get_by_text("Last time 0 meant the first choice")).to_be_visible(**PATIENTLY)


def test_each_sheet_of_next_weeks_workbook_finds_its_own_set(page, studio, write):
    def drop(actions, secrets):
        with xlsxwriter.Workbook("party.xlsx") as book:
            for name, texts in (("Actions", actions), ("Secrets", secrets)):
                book.add_worksheet(name).write_column(0, 0, ["Text", *texts])
        page.get_by_label("Choose a file").set_input_files("party.xlsx")

    def press(name):
        page.get_by_role("button", name=name).click()
        page.wait_for_selector(".import-results[aria-busy=false]", state="attached")

    Path("cards").mkdir()
    running = studio(write("deck.yaml", "kind: deck\ngame: dark\nsets: [cards]\n"))
    page.goto(f"{running.url}/#{running.ask()['id']}/Import")
    drop(["Slowly", "Backwards"], ["Walrus", "Teapot"])
    for name in ("Take the Action", "Add 2", "Take another sheet", "Take the Cranium", "Add 2", "Import more"):
        press(name)
    drop(["Slowly", "Backwards", "Hopping"], ["Walrus", "Teapot", "Goose"])
    for name in ("Take the Action", "Update the set", "Take another sheet", "Update the set"):
        press(name)
    page.get_by_role("link", name="See the cards").wait_for()
    assert cards_in("cards/party.yaml") == ["Slowly", "Backwards", "Hopping"]
    assert cards_in("cards/party-2.yaml") == ["Walrus", "Teapot", "Goose"]

import json

from playwright.sync_api import expect

from cranium_cards.studio import server
from tests.samples import dark_deck, deck
from tests.studio.guests import Visitor, party, printable
from tests.studio.screens import SMALL_TARGETS, fits_the_screen

MARKUP = "<img src=x onerror=alert(1)><b>R&B</b>"
SLOW = 15_000


def test_a_guest_suggests_and_withdraws_and_loses_nothing_to_a_restart(write, studio, page):
    running = studio(dark_deck(write), share=True)
    old_link = running.link("guest")
    page.goto(old_link)
    box, main = page.get_by_label("What is to be guessed"), page.locator("main")
    box.fill("Wordy " * 60)
    expect(main).to_contain_text("too long for a card", timeout=SLOW)
    box.fill(MARKUP)
    box.press("Enter")
    expect(page.get_by_role("listitem")).to_contain_text(MARKUP, timeout=SLOW)
    expect(box).to_be_empty()
    assert (fits_the_screen(page), page.evaluate(SMALL_TARGETS)) == (True, [])
    assert page.locator("header").bounding_box()["height"] == 44

    box.fill("Half a thought")
    running.stop()
    running = studio("deck.yaml", share=True, port=running.port)
    page.get_by_role("button", name="Send it").click()
    expect(page.locator("#notice")).to_contain_text("needs the new code", timeout=SLOW)
    expect(box).to_have_value("Half a thought")
    page.goto(old_link)
    expect(page.get_by_role("heading")).to_have_text("This phone needs the new code")

    tab = page.context.new_page()  # as a camera opens one
    tab.goto(running.link("guest"))
    expect(tab.get_by_label("What is to be guessed")).to_have_value("Half a thought", timeout=SLOW)
    tab.get_by_role("button", name="Withdraw").click()
    expect(tab.get_by_role("listitem")).to_have_count(0, timeout=SLOW)


def test_it_opens_on_a_running_game_and_suggests_to_the_scanned_deck(write, studio, page):
    dark_deck(write)
    write("other.yaml", deck("dark", ["secrets.yaml"], language="de"))
    running = studio(".", share=True)
    owner = Visitor(running, "owner")
    played, scanned = (each["id"] for each in json.loads(running.fetch("/api/decks", opener=owner.opener)[1]))
    page.goto(f"{running.link('guest')}#{scanned}")
    page.wait_for_url(f"**/#{scanned}/Suggest")
    owner.ask("/game/start", {"names": ["Ann", "Bo", "Cy"], "teams": False})
    page.get_by_role("link", name="Spielen").click()
    page.wait_for_url(f"**/#{played}/Play")
    page.goto(f"{running.link('guest')}#{scanned}")
    page.wait_for_url(f"**/#{played}/Play")
    page.goto(f"{running.url}/#{played}/Play/more")
    page.reload()
    expect(page.locator("main")).to_contain_text("Ann", timeout=SLOW)
    page.get_by_role("link", name="Vorschlagen").click()
    expect(page.get_by_label("Was erraten werden soll")).to_be_visible(timeout=SLOW)
    assert page.url.endswith(f"#{scanned}/Suggest")


def test_the_owner_chooses_a_code_and_sees_no_word_until_looking(write, studio, page, monkeypatch):
    monkeypatch.setattr(server, "network_addresses", lambda: ["127.0.0.2", "127.0.0.3"])
    owner, guest = party(studio, dark_deck(write))
    page.goto(f"{owner.running.link('owner')}#{owner.deck}/Friends")
    main = page.locator("main")
    page.get_by_role("radio", name="127.0.0.3").check()
    expect(page.get_by_alt_text("QR code for 127.0.0.3")).to_be_visible()
    guest.suggest("secret", name=MARKUP, text="Platypus")
    guest.secrets("Dull", "Wombat")
    expect(main).to_contain_text("3 waiting", timeout=SLOW)
    assert "Platypus" not in page.content()
    page.get_by_role("button", name="Look at them").click()
    expect(page.get_by_role("listitem").first).to_contain_text(MARKUP, timeout=SLOW)
    assert (fits_the_screen(page), page.evaluate(SMALL_TARGETS)) == (True, [])
    page.get_by_role("button", name="Accept", exact=True).first.click()
    expect(page.get_by_role("listitem").filter(has_text="Dull").get_by_text("Accept")).to_be_focused(timeout=SLOW)
    page.get_by_role("button", name="Reject").first.click()
    expect(main).to_contain_text("1 waiting", timeout=SLOW)
    page.get_by_role("button", name="Hide them").click()
    page.get_by_role("button", name="Take them all unseen").click()
    expect(main).to_contain_text("None is waiting", timeout=SLOW)
    assert "Wombat" not in page.content()
    assert {"Platypus", "Wombat", "Dull"} - {card.text for card in printable().pool.cards} == {"Dull"}
    page.get_by_role("button", name="Undo that").click()
    expect(main).to_contain_text("1 waiting", timeout=SLOW)

    page.goto(f"{studio('deck.yaml').url}/#/Friends")
    expect(main).to_contain_text("cranium-cards studio --share", timeout=SLOW)


def test_a_suggestion_that_comes_in_during_a_click_does_not_swallow_it(write, studio, page):
    owner, guest = party(studio, dark_deck(write))
    guest.secrets("Dull")
    page.goto(f"{owner.running.link('owner')}#{owner.deck}/Friends")
    page.get_by_role("button", name="Look at them").click()
    page.get_by_role("button", name="Reject").hover()
    page.mouse.down()
    guest.secrets("Wombat")
    page.wait_for_timeout(2500)  # the page looks for new ones more often than that
    page.mouse.up()
    expect(page.get_by_role("listitem")).to_contain_text(["Wombat"])
    expect(page.get_by_role("listitem")).to_have_count(1)


def test_a_question_that_waits_its_turn_is_answered_before_its_asker_goes_on(write, studio, page):
    page.goto(studio(dark_deck(write)).url)
    answers = page.evaluate("""async () => {
        const { inTurn } = await import(new URL("api.js", document.querySelector("script[src]").src));
        let answers = 0;
        const refresh = inTurn(() => new Promise((resolve) => setTimeout(() => resolve(answers++), 10)));
        refresh();
        await refresh();
        return answers;
    }""")
    assert answers == 2


def test_taking_them_all_waits_for_the_last_decision(write, studio, page):
    owner, guest = party(studio, dark_deck(write))
    guest.secrets("Dull", "Wombat")
    page.goto(f"{owner.running.link('owner')}#{owner.deck}/Friends")
    held = []
    page.route("**/friends/reject", lambda route: held.append((route, route.fetch())))
    page.get_by_role("button", name="Look at them").click()
    page.get_by_role("button", name="Reject").first.click()
    expect(page.locator("main")).to_contain_text("1 waiting", timeout=SLOW)
    page.get_by_role("button", name="Hide them").click()
    take = page.get_by_role("button", name="Take them all unseen")
    expect(take).to_be_disabled(timeout=SLOW)
    ((route, response),) = held
    route.fulfill(response=response)
    take.click()
    expect(page.locator("main")).to_contain_text("None is waiting", timeout=SLOW)

import re

import pypdfium2
from playwright.sync_api import expect

from tests.desk.studio.kit import press
from tests.support import claim, read_json, write_witch

PASTED = """<nav><a href="/">Guaranteed spells</a></nav><h1>Results guaranteed.</h1><p>Bring a towel.</p>
<p>It cures gout.</p><p>Just $39, &lt;img src=x onerror="document.title='run'"&gt; today.</p>
<img src="a.png">"""


def test_from_a_pasted_page_to_a_changed_deck_json_by_keyboard(page, served):
    root = served.root
    page.goto(served.address)
    press(page, "b")
    assert "night-owl" not in (root / "cards/deck.json").read_text()
    press(page, "n")
    for text, key in (("NIGHT OWL", "Tab"), ("Damp by Appointment", "Tab"), ("8", "Enter")):
        page.keyboard.insert_text(text)
        page.keyboard.press(key)
    page.wait_for_url("**/witches/night-owl")
    page.locator("#pasted").fill(PASTED)
    page.get_by_role("button", name="Find her claims").press("Enter")
    expect(page.locator("#notice")).to_contain_text("Not read: 1 image")
    expect(page.locator("#queue .claim")).to_have_count(3)
    expect(page.locator("#queue q").first).to_have_text("It cures gout.")
    expect(page.locator("#queue mark.greed").first).to_have_text("$39")
    assert page.locator("#queue img").count() == 0

    press(page, "v", "d", "u")
    first_face = page.locator("#face").get_attribute("src")
    page.locator("#queue .claim").first.focus()
    press(page, "v", "v", "c")
    expect(page.locator("#verified .claim")).to_have_count(3)
    page.locator("#rating").fill("6.5")
    press(page, "Tab")
    page.locator("#power-family").select_option("drain")
    page.locator("#power-amount").fill("30")
    press(page, "Enter", "Escape", "b")
    expect(page.locator("#takeaways")).to_contain_text("The built deck has this card")

    [card] = [card for card in read_json(root / "cards/deck.json")["cards"] if card["id"] == "night-owl"]
    shown = {name: int(page.locator(f".ledger.{name} thead td").inner_text()) for name in card["attributes"]}
    assert card["attributes"] == shown
    assert (shown["witchcraft"], card["power"]["family"], card["power"]["amount"]) == (65, "drain", 30)
    assert min(shown["pressure"], shown["greed"], shown["danger"]) > 0
    assert page.locator("#face").get_attribute("src") != first_face
    assert page.locator("#face").evaluate("image => image.decode().then(() => image.naturalWidth)")
    assert (root / "claims/night-owl.yaml").read_text().count("verified_by: Quenby") == 3
    with page.expect_download() as download:
        page.get_by_text("Her PDF").click()
    assert download.value.suggested_filename == "night-owl.pdf"
    assert "NIGHT OWL" in pypdfium2.PdfDocument(download.value.path())[0].get_textpage().get_text_range()
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_an_edit_in_a_text_editor_shows_up_and_spares_what_is_being_typed(page, served):
    root, address = served.root, served.address
    write_witch(root, "moth", claim("Just $39.", status="draft"))
    page.goto(f"{address}witches/moth")
    press(page, "w")
    page.keyboard.type("Half a thou")
    path = write_witch(root, "moth", claim("Just $39.", status="draft"), epithet="Typed Elsewhere")
    expect(page.locator(".epithet")).to_contain_text("Typed Elsewhere")
    page.keyboard.type("ght")
    expect(page.locator("#add-text")).to_have_value("Half a thought")
    path.write_text("name: [")
    expect(page.locator("#notice")).to_contain_text("Her file has errors")
    path.unlink()


def test_a_page_copied_from_a_browser_brings_its_markup(page, served):
    write_witch(served.root, "wren")
    page.goto(f"{served.address}witches/wren")
    page.evaluate(
        """html => document.addEventListener("copy", event => {
            event.clipboardData.setData("text/plain", "Guaranteed spells\\nIt cures gout.");
            event.clipboardData.setData("text/html", html);
            event.preventDefault();
        })""",
        "<nav>Guaranteed spells</nav><p>It cures gout.</p>",
    )
    page.locator("#pasted").focus()
    press(page, "ControlOrMeta+c", "ControlOrMeta+v")
    page.get_by_role("button", name="Find her claims").click()
    expect(page.locator("#queue q")).to_have_text(["It cures gout."])
    page.get_by_role("link", name="Witches", exact=True).click()
    page.locator("#q").fill("WREN gout")
    expect(page.locator("tbody a")).to_have_text(["WREN"])


def test_a_whole_match_by_keyboard_with_her_dealt_in(page, served):
    page.goto(f"{served.address}table?with=w17&seed=1")
    with page.expect_navigation():
        page.keyboard.press("d")
    assert page.locator('.hand [value="w17"]').count() == 1
    omen = page.locator("#omen p").first.inner_text()
    press(page, "9", "Enter")
    expect(page.locator("#notice")).to_contain_text("Banish exactly 3")
    press(page, "8", "7", "Enter")
    traps, stories = [], []
    for number in range(1, 6):
        expect(page.locator("#omen p")).to_contain_text([omen, f"Fight {number} of 5"])
        if page.locator("h1").inner_text() == "Your lead":
            wagers = page.locator(".held:has(.wager)")
            held = wagers.first if wagers.count() else page.locator(".held").first
            press(page, held.get_attribute("data-key"), "t")
            press(page, held.locator(".call:enabled").first.get_attribute("data-key"))
        else:
            traps += page.locator(".trap").all_inner_texts()
            press(page, "1")
        stories.append(page.locator(".story").inner_text())
        press(page, "Enter")
    assert any("takes her wager" in story and "KNACK:" in story for story in stories)
    assert traps
    assert set(traps) <= {"Trap armed", "Trap not armed"}
    mine, bots = map(int, re.findall(r"\d+", page.locator(".score b").inner_text()))
    verdict = page.locator(".story").inner_text()
    assert ("Final Trial" if mine == bots else "You win" if mine > bots else "The bot wins") in verdict
    assert page.locator("#record li").count() == 5

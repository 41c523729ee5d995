"""Whatever happens to the file, the server or the page, typed text lands where it was meant, or is kept."""

import pytest
from playwright.sync_api import expect

from tests.desk.studio.kit import press, settle, witch_file
from tests.support import claim, write_witch

GOUT, PRICE, HURRY = (
    claim(text, status="draft") for text in ("It cures gout.", "Just $39.", "Only 3 places left.")
)


@pytest.fixture
def write(served):
    yield lambda *claims, **fields: write_witch(served.root, "moth", *claims, **fields)
    (served.root / "claims/moth.yaml").unlink()


@pytest.fixture
def saved(served):
    return lambda: witch_file(served.root, "moth").witch


@pytest.fixture
def page(page, served, write):
    write(GOUT, PRICE, HURRY)
    page.goto(f"{served.address}witches/moth")
    return page


def item(page, words):
    return page.locator(".claim", has=page.locator("q", has_text=words))


def more(page, words):
    item(page, words).get_by_role("link", name="More").click()
    settle(page)
    return item(page, words)


def state(field):
    return field.locator("..").locator(".state")


def test_new_words_land_on_their_claim_however_the_file_is_shuffled(page, write, saved):
    words = more(page, "Just $39").locator("[name=text]")
    words.press("End")
    added = claim("Act now.", status="draft")
    for claims in ([PRICE, HURRY], [added, GOUT, HURRY, PRICE], [HURRY, PRICE, added]):
        write(*claims)
        expect(page.locator(".claim")).to_have_count(len(claims))
        page.keyboard.type("!")
    expect(state(words)).to_contain_text("Not saved yet")
    write(PRICE, added, GOUT, HURRY)  # And this one the page has not seen.
    item(page, "Just $39").get_by_role("button", name="Verify").click()
    expect(page.locator("#verified q")).to_have_text("Just $39.!!!")
    assert [(each.text, each.status) for each in saved().claims] == [
        ("Just $39.!!!", "verified"),
        *((each["text"], "draft") for each in (added, GOUT, HURRY)),
    ]


def test_text_for_a_claim_that_has_gone_is_kept_and_its_keys_press_nothing(page, write, saved):
    more(page, "Just $39").locator("[name=text]").fill("Just $39, she")
    path = write(GOUT, HURRY)
    before = path.read_bytes()
    expect(page.locator("#strays textarea")).to_have_value("Just $39, she")
    page.keyboard.type(" vowed Xjd")
    page.locator("#strays").get_by_role("button", name="Save").click()
    expect(page.locator("#strays")).to_contain_text("no longer in her file")
    assert path.read_bytes() == before
    page.reload()
    page.locator("#strays").get_by_role("button", name="Discard").click()
    expect(page.locator("#strays")).to_be_hidden()


def test_typing_survives_a_broken_file_and_a_reload(page, write, saved):
    typed = {"#pasted": "A whole page", "#add-text": "Half a", "#correction-text": "We", "#redact": "Luna V"}
    for panel in ("#import", "#add", "#publishing"):
        page.locator(f"{panel} > summary").click()
    for field, text in typed.items():
        page.locator(field).fill(text)
    write().write_text("name: [")
    expect(page.locator("#notice")).to_contain_text("Her file has errors")
    page.keyboard.type("ale")
    typed["#redact"] += "ale"
    page.reload()
    expect(page.locator("#strays textarea")).to_have_count(4)
    write(GOUT)
    for _ in range(2):
        for field, text in typed.items():
            expect(page.locator(field)).to_be_visible()
            expect(page.locator(field)).to_have_value(text)
        page.reload()
    page.locator("#redact").press("Control+Enter")
    settle(page)
    assert saved().redact == ("Luna Vale",)


def test_a_note_is_saved_with_a_verdict_from_a_second_tab_and_a_bad_price_stops_it(page, saved):
    other = page.context.new_page()
    other.goto(page.url)
    form = more(page, "Just $39")
    form.locator("[name=note]").fill("Per bottle")
    form.locator("[name=currency]").fill("dollars")
    expect(other.locator("#strays textarea").last).to_have_value("dollars")
    item(other, "Just $39").get_by_role("button", name="Verify").click()
    expect(other.locator("#notice")).to_contain_text("this is not saved: Currency")
    assert saved().claims[1].status == "draft"
    form.locator("[name=currency]").fill("CAD")
    expect(other.locator("#strays textarea")).to_have_value("CAD")
    item(other, "Just $39").get_by_role("button", name="Verify").click()
    expect(page.locator("#verified q")).to_have_text("Just $39.")
    price = saved().claims[1]
    assert (price.note, price.price.currency) == ("Per bottle", "CAD")


def test_a_field_changed_elsewhere_is_replaced_only_when_the_editor_insists(page, write, saved):
    press(page, "P")
    page.locator("#redact").fill("Luna Vale")
    write(GOUT, redact=["Priya"], rating=2)
    press(page, "Tab")
    expect(state(page.locator("#redact"))).to_contain_text("now reads “Priya”")
    press(page, "Escape", "b")
    assert saved().redact == ("Priya",)
    page.get_by_role("button", name="Keep mine").click()
    expect(state(page.locator("#redact"))).to_have_text("Saved")
    assert (saved().redact, saved().rating) == (("Luna Vale",), 2)


def test_with_the_server_down_a_field_says_so_and_is_saved_after_a_restart(page, served, saved):
    press(page, "w")
    page.keyboard.type("Half a thought")
    press(page, "Escape", "c")
    served.stop()
    try:
        page.locator("#epithet").fill("Typed in the Dark")
        press(page, "Enter")
        expect(state(page.locator("#epithet"))).to_contain_text("Not saved. The studio is not answering")
        expect(page.locator("#unsaved")).to_have_text("1 not saved")
    finally:
        served.start()
    expect(state(page.locator("#epithet"))).to_have_text("Saved")
    page.reload()
    expect(page.locator("#add-text")).to_have_value("Half a thought")
    assert saved().epithet == "Typed in the Dark"


def test_a_pause_saves_and_warns_and_the_typing_goes_on_undisturbed(page, saved):
    press(page, "j", "v", "c")
    page.locator("#epithet").fill("Damp ")
    expect(state(page.locator("#epithet"))).to_have_text("Saved")
    page.keyboard.insert_text("by Appointment" + " and Long" * 20)
    expect(page.locator("#work")).to_contain_text("does not fit")
    assert saved().epithet.startswith("Damp by Appointment and")
    press(page, "Escape", "u")
    expect(page.locator("#epithet")).to_have_value("Results Pending")


def test_a_correction_is_added_once_mended_and_removed(page, saved):
    press(page, "P")
    page.locator("#correction-text").fill("We misread a price.")
    page.locator("#correction-date").fill("05/02/26")
    press(page, "Enter")
    expect(state(page.locator("#correction-date"))).to_contain_text("Which day")
    page.locator("#correction-date").fill("5 Feb 2026")
    page.keyboard.press("Enter")
    press(page, "Enter")
    page.get_by_label("Correction 1").press("End")
    for words in (" Twice.", " Sorry."):  # Each save gives it a new key.
        page.keyboard.type(words)
        expect(state(page.get_by_label("Correction 1"))).to_have_text("Saved")
    [correction] = saved().corrections
    assert (str(correction.date), correction.text) == ("2026-02-05", "We misread a price. Twice. Sorry.")
    page.get_by_role("button", name="Remove correction 1").click()
    settle(page)
    assert not saved().corrections


def test_a_paste_is_read_beside_a_file_and_after_a_refused_one(page, saved):
    press(page, "i")
    page.locator("#pasted").fill("Results guaranteed.")
    page.locator("#page").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"\x89PNG"})
    page.get_by_role("button", name="Find her claims").click()
    expect(state(page.locator("#page"))).to_contain_text("a picture")
    assert page.locator("#page").input_value() == ""
    texts = {"a.txt": b"It cures asthma.", "b.txt": b"Only $70 today."}
    page.locator("#page").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in texts.items()]
    )
    page.get_by_role("button", name="Find her claims").click()
    expect(page.locator("#queue .claim")).to_have_count(6)
    assert page.locator("#pasted").input_value() == ""


def test_a_claim_written_in_has_the_focus_even_in_a_long_queue(page, write):
    write(*(claim(f"Only {number} places left.", status="draft") for number in range(2, 17)))
    page.reload()
    press(page, "w")
    page.keyboard.type("The kettle knows.")
    page.locator("#add-source").fill("fiction")
    press(page, "Enter")
    expect(item(page, "The kettle knows.")).to_be_focused()
    expect(item(page, "The kettle knows.").get_by_role("button", name="+ Mechanism")).to_be_visible()
    expect(page.get_by_role("button", name="can change nothing")).to_have_count(0)


def test_a_pdf_that_a_broken_file_held_up_comes_once_the_file_is_mended(page, served, write):
    write().write_text("name: [")
    page.get_by_role("link", name="Deck PDF").click()
    expect(page.locator("#notice.bad")).to_contain_text("Mend it")
    page.goto(f"{served.address}witches/moth/card/moth.pdf")
    expect(page.locator("h1")).to_have_text("That could not be done")
    with page.expect_download() as download:
        write("Just $39.")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    assert "%PDF" not in page.content()

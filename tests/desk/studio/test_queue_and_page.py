import re

from playwright.sync_api import expect

from pipeline.desk.saved_page import saved_page
from pipeline.desk.studio.identity import claim_keys
from tests.desk.stand_ins import KettleSuggester
from tests.desk.studio.kit import owl, press, settle, witch_file
from tests.support import claim, write, write_witch

PAGE = "§ The 🌙 <b>Bath</b>\nIt cures gout. Truly so. Just $39.\nOur 🦆 duck knows all.\n"
SELECT = """([first, last]) => {
    const stretches = [...document.querySelectorAll("[data-at]")].map((each) => each.firstChild);
    const [from, to] = [first, last].map((words) => stretches.find((node) => node.data.includes(words)));
    getSelection().setBaseAndExtent(from, from.data.indexOf(first), to, to.data.indexOf(last) + last.length);
}"""


def draft(text, **fields):
    return claim(text, **{"status": "draft", "source": "shop", **fields})


def write_seller(root, witch_id, *claims):
    write(root, "sources/shop.txt", PAGE)
    write(root, "sources/fees.txt", "Only 3 places left.")
    sources = {name: {"snapshot": f"sources/{name}.txt"} for name in ("shop", "fees")}
    write_witch(root, witch_id, *claims, sources=sources)


def test_the_count_to_review_is_the_same_in_the_list_and_on_the_page(client, deck):
    write_witch(
        deck, "owl", *(claim(f"Remark {n}.", status="draft", signals=["certainty"]) for n in range(7))
    )
    assert "4 to review" in client.get("/").text
    shown = client.get("/witches/owl").text
    assert re.findall(r'(To review|Spare) <span class="count">(\d+)', shown) == [
        ("To review", "4"),
        ("Spare", "3"),
    ]


def test_a_reading_is_accepted_only_as_it_was_shown(client, studio, post, deck):
    write_witch(deck, "owl", claim("My teapot and kettle: results guaranteed.", status="draft"))
    studio.reader().suggester = KettleSuggester()
    shown = client.get("/witches/owl").text
    assert "Certainty, probably wrong" in shown and '<mark class="delusion suggested">kettle</mark>' in shown
    [key] = claim_keys(owl(deck).witch)
    assert post("accept", claim=key, reading="certainty").status_code == 409
    assert post("accept", claim=key, reading="mechanism").status_code == 200
    [accepted] = owl(deck).witch.claims
    assert (accepted.status, accepted.reject, accepted.words) == (
        "verified",
        ("certainty",),
        {"mechanism": "kettle"},
    )


def test_a_selection_is_refused_if_the_page_has_changed_or_it_is_not_on_one(post, deck):
    write_seller(deck, "owl")
    good = {"snapshot": "sources/shop.txt", "digest": saved_page(PAGE).digest, "start": 2, "end": 5}
    for wrong in (
        {"digest": "0"},
        {"snapshot": "claims/owl.yaml"},
        {"end": 9999},
        {"start": "x"},
        {"end": 2},
    ):
        assert post("quote", **good | wrong).status_code in (409, 422)
    assert owl(deck).witch.claims == ()
    assert post("quote", **good).status_code == 200


def test_selecting_on_the_page_makes_trims_and_joins_claims(page, served):
    def quote(first, last, offer):
        page.evaluate(SELECT, [first, last])
        page.get_by_role("button", name=offer).click()
        settle(page)
        return [each.text for each in witch_file(served.root, "rook").witch.claims if each.status == "draft"]

    write_seller(served.root, "rook", draft("It cures gout."), draft("Just $39."))
    page.goto(f"{served.address}witches/rook")
    expect(page.locator("#page-text .heading")).to_have_text("The 🌙 <b>Bath</b>")
    expect(page.locator("#page-text mark")).to_have_text(["It cures gout.", "Just $39."])
    assert quote("uck", "all", "Make a claim of this")[-1] == "duck knows all"
    expect(page.locator(".claim:focus q")).to_have_text("duck knows all")
    assert quote("cures", "gout.", "Make this the claim's words")[0] == "cures gout."
    assert quote("It ", "$39.", "Join 2 claims") == ["It cures gout. Truly so. Just $39.", "duck knows all"]


def test_the_page_follows_the_claim_in_focus_and_keys_extend_and_accept_it(page, served):
    write_seller(served.root, "crow", draft("It cures gout."), draft("Only 3 places left.", source="fees"))
    page.goto(f"{served.address}witches/crow")
    page.locator("#page-text mark").click()
    press(page, "]")
    expect(page.locator("#page-text [aria-current]")).to_have_text("It cures gout. Truly so.")
    press(page, "Enter")
    expect(page.locator("#page-text [aria-current]")).to_have_text("Only 3 places left.")
    assert [each.status for each in witch_file(served.root, "crow").witch.claims] == ["verified", "draft"]

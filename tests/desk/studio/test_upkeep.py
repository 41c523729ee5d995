"""Names, rechecking, renaming and removing, in the studio."""

from playwright.sync_api import expect

from tests.desk.studio.kit import OWN, press, settle, witch_file
from tests.support import claim, run, write, write_witch

OLD = "Zorvia Kettle says it is guaranteed. Dr Kettle is of Harvard.\nOnly 3 places left.\nAct now!\n"


def add_seller(root, witch_id):
    write(root, f"sources/{witch_id}.txt", OLD)
    claims = (claim(text, source="page") for text in OLD.splitlines())
    write_witch(
        root, witch_id, *claims, name="EGRET", sources={"page": {"snapshot": f"sources/{witch_id}.txt"}}
    )


def test_an_editor_rules_on_names_rechecks_renames_removes_and_undoes(page, served):
    add_seller(served.root, "okoro")
    page.goto(f"{served.address}witches/okoro")
    page.locator("#names [data-item]").first.focus()
    press(page, "m", "p")
    witch = witch_file(served.root, "okoro").witch
    assert (witch.redact, witch.passed_names) == (("Zorvia Kettle", "Kettle"), ("Harvard",))
    page.get_by_text("Her card: rating").click()
    page.get_by_role("button", name="Make her id follow").click()
    page.wait_for_url("**/witches/egret")
    page.get_by_role("link", name="Recheck, rename or remove").click()
    page.get_by_label("Paste the page as it is now").fill(
        OLD.splitlines()[0] + "\nOnly 5 places left.\nJust $39."
    )
    page.get_by_role("button", name="Compare it").click()
    settle(page)
    expect(page.locator("#notice")).to_have_text("Rechecked: 1 still there, 1 reworded, 1 gone, 1 new.")
    press(page, "r", "v")
    _, reworded, gone, *_ = witch_file(served.root, "egret").witch.claims
    assert (reworded.status, gone.status, bool(gone.gone_on)) == ("retracted", "verified", True)
    page.get_by_role("button", name="Remove her").click()
    page.wait_for_url("**/removed")
    assert not (served.root / "claims/egret.yaml").exists()
    page.get_by_role("button", name="Bring back egret").click()
    page.wait_for_url("**/witches/egret")
    assert run(served.root, "remove", "egret").exit_code == 0  # The other tests share this deck.


def test_a_refusal_changes_nothing_and_a_released_witch_is_only_withdrawn(client, deck):
    def post(do, **fields):
        return client.post("/witches/heron/upkeep", data={"do": do, **fields}, headers=OWN)

    add_seller(deck, "heron")
    run(deck, "release", "First")
    before = witch_file(deck, "heron").data
    refused = post("rename", id="owl"), post("rename", id="../x"), post("recheck", pasted="Not found.")
    assert [answer.status_code for answer in (*refused, post("keep", claim="k0"))] == [422, 422, 422, 409]
    assert witch_file(deck, "heron").data == before
    assert "Publish her again" in post("remove").text
    assert "Withdraw her" in post("restore").text

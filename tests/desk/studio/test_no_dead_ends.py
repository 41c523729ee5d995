"""Whatever the studio shows as wrong, it names in its own terms and can mend."""

import html
import io
import re

import pytest

from pipeline.desk.studio.identity import claim_keys
from pipeline.records.deck import read_optional
from pipeline.records.settings import Settings
from tests.desk.stand_ins import KettleSuggester
from tests.desk.studio.kit import OWN, owl
from tests.support import claim, write, write_witch

REAL = {"source": "https://shop.example/offer"}
# A key with its colon or in quotation marks, a flag, a signal's id, a command, or a file to edit.
JARGON = re.compile(r'"[a-z_]+(: [^"]*)?"|\bredact\b|--[a-z]|\b[a-z]+_[a-z]+\b|witchpress |\.yaml|the line')


def said(response, where="problem"):
    """The text of each message on a page."""
    pattern = r'<p class="problem.*?</p>' if where == "problem" else r'<div id="notice".*?</div>'
    parts = re.findall(pattern, response.text.partition("<main")[2], re.DOTALL)
    return [html.unescape(re.sub("<.*?>", "", part)) for part in parts]


def save_field(client, address, do, name, value, was="", **fields):
    return client.post(address, data={"do": do, "only": name, name: value, "was": was, **fields}, headers=OWN)


@pytest.mark.parametrize(
    ("words", "fields", "control"),
    [
        (claim("Hello.", signals=["serious_condition"]), {}, "Clear what does nothing"),
        (claim("It cures gout.", reject=["named_outcome"]), {}, "Clear what does nothing"),
        (claim("It cures gout.", signals=["cure_claim"], hedged=False), {}, "Clear what does nothing"),
        (claim("Just $39.", words={"urgency": "Just"}), {}, "Clear what does nothing"),
        (claim("Hello.", signals=["price"]), {}, "Price really paid"),
        (claim("Hello.", price={"amount": 5, "currency": "XTS"}), {}, "Currency"),
        (claim("Just $39.", retraction="Misread."), {}, "Why it was retracted"),
        (claim("Just $39.", source="s"), {"sources": {"s": {"snapshot": "page.txt"}}}, "Transcribed from"),
        (claim("Throw away your insulin.", signals=["discourages_care"], **REAL), {}, "Note"),
        (claim("Just $39 at 12 Elm Street.", **REAL), {}, "Names to mask"),
        (claim("Just $39.", **REAL), {"art": "art/gone.png"}, "choose another"),
        (claim("Just $39."), {"redact": ["Pending"]}, "Names to mask"),
    ],
)
def test_a_fault_is_told_in_the_terms_of_a_control_on_the_page(client, deck, words, fields, control):
    write(deck, "page.txt", "Nothing like it.")
    write(deck, "deck.yaml", "discourages_care_needs: note\n")
    write_witch(deck, "owl", words, **fields)
    page = client.get("/witches/owl?edit=0")
    messages = " ".join(said(page))
    assert control in messages
    assert not JARGON.search(messages)
    assert control == "choose another" or re.search(f"<(label|button)[^>]*>{control}", page.text)


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("amend", {"claim": 0, "text": "Just $39.", "source": "fiction", "amount": "0"}),
        ("amend", {"claim": 0, "text": "Just $39.", "source": "a friend"}),
        ("amend", {"claim": 0, "text": "Just $39.", "source": ""}),
        ("amend", {"claim": 0, "text": "", "source": "fiction"}),
        ("details", {"name": "", "epithet": "E", "rating": "5"}),
        ("import", {"page": (b"\x89PNG", "a.png")}),
        ("import", {"page": (b"a,b\nOnly 3 places are left.,x y", "a.csv")}),
        ("import", {"pasted": "Luna Vale says it cures gout. Ask Luna Vale."}),
    ],
)
def test_a_notice_names_no_key_and_no_flag(post, do, fields):
    fields = {k: (io.BytesIO(v[0]), v[1]) if k == "page" else v for k, v in fields.items()}
    [notice] = said(post(do, **fields), "notice")
    assert notice.strip()
    assert not JARGON.search(re.sub(r'headed "quote" or "text"', "", notice))


def test_a_tables_column_can_be_named(post, deck):
    table = b"blurb,remarks\nOnly 3 places left.,We saw this one on a very wet Tuesday in March."
    post("import", page=(io.BytesIO(table), "q.csv"), column="blurb")
    assert owl(deck).witch.claims[-1].text == "Only 3 places left."


def test_no_signal_button_leaves_a_warning_behind(client, post, studio, deck):
    studio.reader().suggester = KettleSuggester()
    write_witch(deck, "owl", "The kettle knows.")
    assert "+ Serious condition" not in client.get("/witches/owl?edit=0").text
    for signal in ("serious_condition", "named_outcome", "cure_claim", "serious_condition"):
        post("add-signal", claim=0, signal=signal)
    assert owl(deck).witch.claims[0].signals == ("cure_claim", "serious_condition")
    assert "× Named outcome" not in client.get("/witches/owl?edit=0").text
    for signal in ("named_outcome", "cure_claim"):
        assert not said(post("strike-signal", claim=0, signal=signal))
    assert owl(deck).witch.claims[0].signals == ()


def test_annotations_that_do_nothing_are_cleared_with_one_button(post, deck):
    idle = {"signals": ["cure_claim"], "reject": ["named_outcome", "urgency"], "hedged": False}
    write_witch(deck, "owl", claim("It cures gout.", **idle))
    assert not said(post("tidy-claim", claim=0))
    assert owl(deck).witch.claims[0].reject == ("urgency",)


def test_with_her_picture_gone_the_page_works_and_offers_another(client, post, deck):
    write_witch(deck, "owl", "Just $39.", claim("It cures gout.", status="draft"), art="art/gone.png")
    page = client.get("/witches/owl").text
    assert 'id="face"' in page and "gone.png (missing)" in page and 'href="#art"' in page
    assert post("status", claim=1, status="verified").status_code == 200
    assert not said(save_field(client, "/witches/owl", "details", "art", "", "art/gone.png"))


def test_a_card_masked_by_anothers_list_says_so_and_is_seen_to_be_built(client, post, deck):
    client.get("/witches/owl")
    write_witch(deck, "wren", "Just $39.", redact=["Pending"], epithet="Quite Plain")
    page = post("build")
    assert "prints [name]" in said(page)[0]
    assert "The built deck has this card" in page.text


def test_the_count_to_review_is_the_same_on_both_pages(client, studio, deck):
    studio.reader().suggester = KettleSuggester()
    write_witch(deck, "owl", "The kettle knows.", "The kettle sings.", claim("Just $39.", status="draft"))
    in_list = re.search(r"(\d+) to review", client.get("/").text)[1]
    assert in_list == re.search(r'To review <span class="count">(\d+)', client.get("/witches/owl").text)[1]


@pytest.mark.parametrize("start", [None, "", "# Ours.\n", "contact: Old\n", "title: Witches  # Ours.\r\n"])
def test_every_setting_can_be_set_and_taken_back(client, deck, start):
    if start is not None:
        (deck / "deck.yaml").write_bytes(start.encode())
    page = client.get("/settings").text
    assert all(f'name="{key}"' in page for key in Settings.model_fields)
    assert save_field(client, "/settings", "settings", "contact", "", "Old").status_code == 200
    wanted = {"title": "No. 1: Yes", "paper": "letter", "contact": "a@b.example", "publish_sources": "on"}
    for name, value in wanted.items():
        was = {"title": "Witches", "paper": "a4"}.get(name, "")
        assert save_field(client, "/settings", "settings", name, value, was).status_code == 200
    assert save_field(client, "/settings", "settings", "title", "", "No. 1: Yes").status_code == 422
    assert read_optional(deck, "deck", Settings).record == Settings(**wanted)
    assert ("# Ours." in (start or "")) == ("# Ours." in (deck / "deck.yaml").read_text())


@pytest.mark.parametrize("name", ["claims/owl.yaml", "deck.yaml", "rubric.yaml"])
def test_a_broken_file_leads_to_its_text_and_is_mended_there(client, deck, name):
    good = owl(deck).data.decode() if name.startswith("claims") else "# Nothing.\n"
    (deck / name).write_bytes(b"a: [\r\n")
    assert f'href="/files/{name}"' in client.get("/witches/owl").text
    assert "Line " in client.get(f"/files/{name}").text
    assert "It has no errors" in save_field(client, f"/files/{name}", "text", "text", good, "a: [").text
    assert (deck / name).read_bytes() == good.replace("\n", "\r\n").encode()
    assert save_field(client, f"/files/{name}", "text", "text", "b: 1", "a: [").status_code == 409


def test_only_the_decks_own_yaml_files_open_as_text(client, deck):
    (deck / "claims/link.yaml").symlink_to(write(deck.parent, "secret.yaml", "name: HIDDEN"))
    write(deck, "notes.yaml", "HIDDEN")
    for name in ("claims/link.yaml", "notes.yaml", "..%2Fsecret.yaml", "claims/../../secret.yaml"):
        assert client.get(f"/files/{name}").status_code == 404


def test_a_power_comes_back_as_it_was_left(client, deck):
    power = {"name": "EARLY BIRD", "family": "boost", "attribute": "greed", "amount": 35}
    write_witch(deck, "owl", power=power)
    before, was = owl(deck).witch.power, "boost"
    for family in ("drain", "", "boost"):
        assert save_field(client, "/witches/owl", "power", "family", family, was).status_code == 200
        was = family
    assert owl(deck).witch.power == before
    assert save_field(client, "/witches/owl", "power", "amount", "5", "35", family="drain").status_code == 409


def test_what_was_added_can_be_changed_and_removed(client, post, deck):
    write_witch(deck, "owl", reply={"date": "2024-01-02", "text": "Old."})
    post("reply", text="New.")
    assert owl(deck).witch.reply.date.year > 2024
    assert post("correction", text="Late.", date="0026-05-02").status_code == 422
    post("import", pasted="Only 3 places left. It cures gout.", url="https://shop.example/a")
    [key] = owl(deck).witch.sources
    save_field(client, "/witches/owl", "source", "url", "b.example/c", "https://shop.example/a", source=key)
    assert owl(deck).witch.sources[key].url == "b.example/c"
    assert post("remove-source", source=key).status_code == 422
    for claim_key in claim_keys(owl(deck).witch):
        post("remove-claim", claim=claim_key)
    post("remove-source", source=key)
    post("remove-statement")
    assert owl(deck).witch.model_dump(exclude_defaults=True).keys() == {"name", "epithet", "rating"}

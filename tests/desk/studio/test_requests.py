import io
import socket

import pytest
from PIL import Image

from pipeline.desk.studio.identity import claim_keys
from pipeline.desk.studio.server import make_server
from pipeline.games.duel.powers import FAMILIES
from tests.desk.stand_ins import KettleSuggester
from tests.desk.studio.kit import OWN, owl
from tests.support import claim, run, snapshot, write, write_witch


@pytest.mark.parametrize(
    "headers",
    [
        {},
        OWN | {"Origin": "http://shop.example"},
        OWN | {"Origin": "http://localhost:9999"},
        OWN | {"Origin": "null"},
        OWN | {"Sec-Fetch-Site": "same-site"},
        OWN | {"Host": "shop.example"},
        OWN | {"Host": "localhost.shop.example", "Origin": "http://localhost.shop.example"},
    ],
)
def test_other_sites_and_other_host_names_can_neither_write_nor_read(client, post, deck, headers):
    before = snapshot(deck)
    assert post("status", headers, claim=1, status="verified").status_code == 403
    assert snapshot(deck) == before
    assert not headers or client.get("/witches/owl", headers=headers).status_code == 403


def test_it_listens_on_loopback_alone_and_a_taken_port_is_explained(deck):
    server, _ = make_server(deck, "Quenby", 0)
    assert server.socket.getsockname()[0] == "127.0.0.1"
    server.close()
    server.task_dispatcher.shutdown()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(deck, "studio", "--port", taken.getsockname()[1])
    assert (result.exit_code, "cannot be used" in result.stderr) == (1, True)


def test_nothing_outside_the_deck_is_read_or_written(client, post, deck):
    secret = write(deck.parent, "secret.yaml", "name: HIDDEN\nepithet: HIDDEN\nrating: 1\n")
    (deck / "claims/link.yaml").symlink_to(secret)
    write_witch(deck, "spy", claim("HIDDEM", source="s"), sources={"s": {"snapshot": "../secret.yaml"}})
    before = snapshot(deck.parent)
    for path in ("/", "/witches/link", "/witches/spy", "/witches/..%2F..%2Fsecret", "/static/..%2Fapp.py"):
        assert "HIDDEN" not in client.get(path).text
    made = client.post(
        "/", data={"do": "new", "id": "../x", "name": "X", "epithet": "X", "rating": 1}, headers=OWN
    )
    art = post("details", name="OWL", epithet="X", rating=1, art="../secret.yaml")
    assert (made.status_code, art.status_code, snapshot(deck.parent)) == (422, 422, before)


def test_markup_in_any_field_stays_text(client, full_deck):
    deck = full_deck
    markup = '"><script>x</script>'
    words = claim(f"Just $39 {markup}", note=markup, source=markup, verified_by=markup)
    power = {"name": markup, "family": "ward"}
    write_witch(deck, "owl", words, name=markup, epithet=markup, power=power, sources={markup: {"url": "a"}})
    for path in ("/", f"/?q={markup}", "/witches/owl?edit=0", "/table", "/files/claims/owl.yaml"):
        response = client.get(path)
        assert "&lt;script&gt;x" in response.text
        assert "<script>x" not in response.text
        assert "script-src 'self'" in response.headers["Content-Security-Policy"]


def test_a_write_from_a_page_that_is_out_of_date_is_refused(post, deck):
    seen = owl(deck).revision
    path = write_witch(deck, "owl", "Just $39.", claim("Typed meanwhile.", status="draft"))
    typed = path.read_bytes()
    response = post("status", revision=seen, claim=1, status="verified")
    assert (response.status_code, path.read_bytes()) == (409, typed)
    assert "Typed meanwhile." in response.text
    assert "nothing to undo" in post("undo").text


def test_each_deed_on_a_claim_is_saved_and_undone(post, deck, studio):
    studio.reader().suggester = KettleSuggester()
    before = owl(deck).data
    assert (
        "Mechanism?"
        in post("add-claim", text="The kettle knows.", source="fiction", transcribed="video").text
    )
    assert "Mechanism?" not in post("add-signal", claim=2, signal="mechanism").text
    post("strike-signal", claim=0, signal="price")
    post("status", claim=0, status="retracted")
    post("amend", claim=1, text="It cures gout.", source="fiction", amount="5", currency="EUR", hedged="yes")
    post("testimonial", claim=1)
    post("dismiss-drafts", claims="0 2")
    price, cure, kettle = owl(deck).witch.claims
    assert (price.reject, price.status) == (("price",), "retracted")
    assert (cure.price.amount, cure.hedged, cure.testimonial) == (5, True, True)
    assert (kettle.signals, kettle.transcribed, kettle.status) == (("mechanism",), "video", "dismissed")
    for _ in range(7):
        post("undo")
    assert owl(deck).data == before
    post("amend", claim=0, text="Just $3,900.", source="fiction")
    assert owl(deck).witch.claims[0].status == "draft"


def test_every_family_of_power_can_be_chosen_and_a_bad_value_is_explained(post, deck):
    write_witch(deck, "owl")
    for family in FAMILIES:
        post("power", family=family, name="KNACK")
        assert owl(deck).witch.power.family == family
    post("power", family="haunt")
    assert "use 100 or less" in post("power", family="haunt", amount="101").text
    assert post("status", claim=9, status="draft").status_code == 422
    assert post("frobnicate").status_code == 400
    post("power", family="")
    assert owl(deck).witch.power is None


def test_art_and_pages_can_be_uploaded(post, deck):
    picture = io.BytesIO()
    Image.new("RGB", (9, 9), "teal").save(picture, "PNG")
    earlier = write(deck, "art/owl.png", "Earlier.")
    assert "is damaged" in post("art", picture=(io.BytesIO(b"no"), "a.png")).text
    post("art", picture=(io.BytesIO(picture.getvalue()), "../../a.png"))
    assert (owl(deck).witch.art, earlier.read_text()) == ("art/owl-2.png", "Earlier.")
    post("import", page=(io.BytesIO("id;quote\n1;Only 3 places left.".encode("utf-16")), "q.csv"))
    assert owl(deck).witch.claims[-1].text == "Only 3 places left."


def test_a_claim_made_a_draft_again_loses_its_verifiers_and_its_retraction(post, deck):
    record = {"verified_by": "Quenby", "seconded_by": "Orla", "retraction": "Misheard."}
    write_witch(deck, "owl", claim("Just $39.", status="retracted", **record))
    post("status", claim=0, status="draft")
    assert owl(deck).witch.claims[0].model_dump(include=set(record)) == dict.fromkeys(record)


def test_the_claim_form_offers_and_saves_every_field_marked_for_it(client, post, deck):
    owl(deck).path.write_text("name: OWL\nepithet: E\nrating: 5\nclaims:\n- text: A\n- text: B\n")
    page = client.get("/witches/owl?edit=1").text
    assert all(
        f'id="edit-{claim_keys(owl(deck).witch)[1]}-{key}"' in page
        for key in ("note", "testimonial", "transcribed")
    )
    assert ('id="add-transcribed"' in page, 'id="add-note"' in page) == (True, False)
    post("amend", claim=1, text="It cures gout.", note="Aloud", testimonial="on", transcribed="audio")
    saved = owl(deck).witch.claims[1]
    assert (saved.note, saved.testimonial, saved.transcribed) == ("Aloud", True, "audio")
    assert b'note: "Aloud"' in owl(deck).data


def test_a_comma_inside_a_line_of_names_parts_them_too(post, deck):
    post("publishing", status="published", redact="Council\r\nMartin, Denise")
    assert {"Council", "Martin", "Denise"} <= set(owl(deck).witch.redact)

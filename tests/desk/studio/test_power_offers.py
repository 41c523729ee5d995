"""Three powers that suit one Witch, and one click to take."""

import html
import re
import time
from urllib.parse import parse_qs

from pipeline.desk.studio import simulation
from tests.desk.studio.kit import owl
from tests.support import write_witch


def test_a_held_back_witch_takes_one_of_three_powers_and_can_undo_it(client, post, studio, deck, monkeypatch):
    monkeypatch.setattr(simulation, "OFFER_MATCHES", 40)
    write_witch(deck, "owl", "Just $39.", status="draft")
    assert "add 5 more" in post("find-powers").text
    for number in range(5):
        write_witch(deck, f"w{number}", "Only 3 left.", rating=3 + number)
    assert "The bots are trying powers" in post("find-powers").text
    stamp = studio.stamp()
    while studio.power_searches["owl"].is_running:
        time.sleep(0.05)
    assert studio.stamp() != stamp

    page = client.get("/witches/owl").text
    fields = re.findall(r'value="take-power"[^>]* data-fields="([^"]*)"', page)
    texts = [parse_qs(html.unescape(each))["power"][0] for each in fields]
    assert len(set(texts)) == 3 == len(re.findall(r"Her holder wins \d+%.*?\. Kept \d+%", page))
    assert "no longer on offer" in post("take-power", power="She wins.").text
    assert "give her power a name" in post("take-power", power=texts[1]).text
    assert owl(deck).witch.power.text == texts[1]
    post("undo")
    assert owl(deck).witch.power is None

    write_witch(deck, "owl", "Just $39.", rating=9)
    assert "Her numbers have changed since the last search" in client.get("/witches/owl").text

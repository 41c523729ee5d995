import pytest

from tests.deck.outputs import amend
from tests.render.decks import Deck
from tests.support import claim, write_witch

ANCHOR = {"name": "EARLY BIRD", "family": "anchor"}
DRAIN = {"name": "SLOW LEAK", "family": "drain", "attribute": "greed", "amount": 20}
GRAVE = ["cure_claim", "serious_condition"]


@pytest.fixture(scope="module")
def aged(tmp_path_factory, _own_cache):
    """A released deck, after every kind of thing has happened to its cards. Gives the site's folder."""
    deck = Deck(tmp_path_factory.mktemp("aged"))
    root = deck.root
    deck.write(
        "deck.yaml", "arithmetic_url: https://example.org/deck/arithmetic.html\ncontact: The front desk"
    )
    urgent, grave = claim("The kettle is on.", signals=["urgency"]), claim("So it goes.", signals=GRAVE)
    write_witch(root, "index", urgent, rating=9, power=ANCHOR, sets=["Hedge"], affinity="greed")
    write_witch(root, "zoé", grave, rating=10, power=DRAIN, sets=["Hedge", "Marsh"], epithet="Damp & <b>Loud")
    for name in ("revised", "withdrawn", "held", "deleted", "old", "Case"):
        write_witch(root, name, urgent, rating=1, affinity="pressure")
    deck.run("release", "First")
    amend(root, "revised", rating=2.5, reply={"date": "2026-05-03", "text": "Not so."})
    amend(root, "withdrawn", status="withdrawn", corrections=[{"date": "2026-05-02", "text": "We erred."}])
    amend(root, "held", status="draft")
    (root / "claims/deleted.yaml").unlink()
    (root / "claims/old.yaml").rename(root / "claims/new.yaml")
    amend(root, "new", former_ids=["old"])
    (root / "claims/Case.yaml").rename(root / "claims/case.yaml")
    write_witch(root, "unborn", urgent, status="draft", former_ids=["unconceived"])
    deck.run("build")
    return root / "out/site"

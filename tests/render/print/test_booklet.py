"""Form SH-3, the arithmetic."""

from pipeline.render.print import booklet
from pipeline.score import wording
from pipeline.score.ledger import ClaimLine
from tests.render.decks import claim, witch
from tests.render.measuring import Pdf


def test_it_has_the_method_and_every_line_in_the_shared_wording(deck):
    claims = [
        claim(f"The {n} kettle is on.", note="Said twice.", private="Her Real Name") for n in ("red", "blue")
    ]
    deck.add("a", witch(claims=[*claims, claim("Unchecked words.", status="draft")], private="Her Real Name"))
    deck.run("print", "--arithmetic")
    pdf, scored = Pdf(deck.root / "out" / "arithmetic.pdf"), deck.load()
    assert all(step in pdf.text(0) for step in wording.method(scored.rubric))
    file, ledger = pdf.text(len(pdf) - 1), scored.ledgers["a"]
    assert f"GREED {ledger.attributes.greed}" in file and wording.tally_text(ledger.claims) in file
    assert len(ledger.ledger["greed"]) == 2
    for line in ledger.ledger["greed"]:
        assert isinstance(line, ClaimLine) and line.claim in file and wording.working(line) in file
    assert "Said twice." in file and "FICTIONAL" in file
    assert "Her Real Name" not in pdf.text() and "Unchecked" not in pdf.text()


def test_any_quotation_is_printed_and_stays_on_the_page(deck):
    texts = ["Ведьма #1 <b> $5 *now* &", "See 🔮 and 氣\nand 👩\u200d🔬.", "x" * 400]
    deck.add("a", witch("MOTH 🔮", claims=[claim(text) for text in texts]))
    pdf = deck.print("--arithmetic", "--paper", "letter")
    for words in (
        texts[0],
        "See [crystal ball] and [U+6C23] and [woman + microscope].",
        "MOTH [crystal ball]",
    ):
        assert words in pdf.text()
    assert pdf.text().replace(" ", "").count("x" * 400) >= 1
    assert pdf.ink(len(pdf) - 1)[2] < 201


def test_bookmarks_and_the_index_find_each_file_across_batches(deck, monkeypatch):
    monkeypatch.setattr(booklet, "_BATCH", 2)
    for name, count in (("ALDER", 1), ("BIRCH", 90), ("CEDAR", 1)):
        deck.add(name.lower(), witch(name, claims=[claim(f"Kettle {'a' * n} is on.") for n in range(count)]))
    pdf = deck.print("--arithmetic")
    pages = dict(pdf.bookmarks(0))
    assert pages["CEDAR"] - pages["BIRCH"] > 1 and pages["CEDAR"] == len(pdf) - 1
    assert "BIRCH, continued · file birch" in pdf.text(pages["BIRCH"] + 1)
    for name in ("ALDER", "BIRCH", "CEDAR"):
        assert f"{name} Results Pending" in pdf.text(pages[name])
        assert f"{name} {pages[name] + 1}" in pdf.text(pages["Index of files"])
    assert deck.print("--arithmetic").data == pdf.data

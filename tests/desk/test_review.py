from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.core.attributes import COUNTED
from pipeline.core.signals import SIGNALS
from pipeline.desk.reader import ClaimReader
from pipeline.desk.review import loop
from pipeline.desk.witch_file import WitchFile
from pipeline.desk.worksheet import Worksheet
from pipeline.records.witch import Witch
from pipeline.rubric.builtin import builtin_rubric
from pipeline.score.card import ledger_of
from pipeline.score.evidence import gather
from tests.support import claim, read_json, run, write, write_witch

SOURCES = {"shop": {"snapshot": "sources/shop.txt"}}


def draft(text, **fields):
    return claim(text, **{"status": "draft", **fields})


def review(deck, keys):
    """What was shown, on one line, and her claims afterwards."""
    result = run(deck, "review", "owl", "--by", "Quenby", "--model", deck / "none", input=keys)
    assert result.exit_code == 0
    return " ".join(result.stdout.split()), WitchFile.read(deck, deck / "claims/owl.yaml").witch.claims


def test_the_most_valuable_comes_first_in_its_setting_and_verifying_records_who_and_when(deck):
    write(deck, "sources/shop.txt", "Hello.\nDrink up. It cures gout. Bring a cup.\x1b[2J")
    write_witch(
        deck, "owl", draft("Hello.", source="shop"), draft("It cures gout.", source="shop"), sources=SOURCES
    )
    shown, (hello, cure) = review(deck, "vq")
    assert "Drink up. »It cures gout.« Bring a cup." in shown
    assert "\x1b" not in shown
    assert (hello.status, cure.status) == ("draft", "verified")
    assert (cure.verified_by, cure.verified_on) == ("Quenby", date.today())
    danger = run(deck, "explain", "owl").stdout.split("DANGER ")[1].split()[0]
    assert f"Danger +{danger} d dismiss" in shown
    assert f"Danger 0 → {danger}" in shown


def test_spare_evidence_is_kept_by_every_bulk_key_and_can_be_looked_through(deck):
    spare = [draft(f"Remark {letter}.", signals=["certainty"]) for letter in "abcdefg"]
    write_witch(deck, "owl", *spare, draft("Hello."))
    shown, claims = review(deck, "vvvvDXq")
    assert "OWL: 4 to review" in shown
    assert "Nothing else is likely to change a number. 3 spare drafts are kept." in shown
    assert [claim.status for claim in claims] == [*["verified"] * 4, *["draft"] * 3, "dismissed"]
    assert [claim.status for claim in review(deck, "ldvq")[1][4:7]] == ["dismissed", "verified", "draft"]


def test_undo_goes_back_byte_for_byte_even_from_the_end(deck):
    path = write_witch(
        deck, "owl", draft("It cures gout."), draft("Just $39."), draft("Hello."), draft("Bye.")
    )
    before = path.read_bytes()
    shown, _ = review(deck, "tvdXuuuuuq")
    assert "Undone: dismissed 2 drafts." in shown
    assert "nothing to undo" in shown
    assert path.read_bytes() == before


def test_one_key_accepts_the_reading_with_its_doubts_and_the_words_behind_its_suggestion(deck, suspicious):
    path = write_witch(deck, "owl", draft("My teapot and kettle: results guaranteed."))
    before = path.read_bytes()
    review(deck, "ouq")
    assert path.read_bytes() == before
    shown, [accepted] = review(deck, "o")
    assert "Certainty? A rule counts it, but probably wrongly" in shown
    assert "Mechanism? Suggested, and likely: “kettle”." in shown
    assert "Enter verify as Mechanism Delusion +" in shown
    assert (accepted.status, accepted.signals, accepted.reject) == (
        "verified",
        ("mechanism",),
        ("certainty",),
    )
    assert accepted.words == {"mechanism": "kettle"}
    run(deck, "build")
    [line] = read_json(deck / "cards/arithmetic/owl.json")["ledger"]["delusion"]
    assert (line["by"], line["matched"]) == ("editor", ["kettle"])
    assert "<mark>kettle</mark>" in (deck / "out/site/arithmetic.html").read_text("utf-8")


def test_v_takes_no_suggestion_and_striking_one_takes_its_words_away(deck, suspicious):
    write_witch(deck, "owl", draft("A kettle knows."))
    _, [verified] = review(deck, "vq")
    assert (verified.status, verified.signals) == ("verified", ())
    write_witch(deck, "owl", draft("A kettle knows."))
    assert review(deck, "yq")[1][0].words == {"mechanism": "kettle"}
    _, [struck] = review(deck, "x1q")
    assert (struck.signals, struck.words) == ((), {})


def test_a_claim_takes_in_its_neighbours_and_one_that_is_a_claim_is_joined(deck):
    write(deck, "sources/shop.txt", "§ The bath\nIt cures gout. Truly.\nJust $39. Bye.\n")
    price = draft("Just $39.", source="shop", signals=["upsell"], private="Mine.")
    write_witch(deck, "owl", draft("It cures gout.", source="shop"), price, sources=SOURCES)
    shown, (joined, absorbed) = review(deck, "[[]]q")
    assert "nothing comes before it on the page" in shown
    assert (joined.text, joined.signals) == ("The bath It cures gout. Truly. Just $39.", ("upsell",))
    assert (absorbed.status, absorbed.private) == ("dismissed", "Mine.")


def test_the_page_lists_what_import_left_out_and_a_number_makes_it_a_draft(deck):
    run(deck, "import", "owl", "-", "--no-suggest", input="Bring a duck. It cures gout. It just does.")
    shown, (_, made) = review(deck, "p2\na1vq")
    assert "1 Bring a duck. draft It cures gout. 2 It just does." in shown
    assert (made.text, made.status, made.source) == ("It just does.", "verified", "page")


def test_suggestions_are_accepted_or_dismissed_and_then_not_asked_again(deck, suspicious):
    write_witch(deck, "owl", "The kettle knows.", "A kettle boils.")
    shown, (first, second) = review(deck, "yn")
    assert "accept Mechanism Delusion +" in shown
    assert (first.signals, second.reject) == (("mechanism",), ("mechanism",))
    assert "Nothing awaits review." in review(deck, "")[0]


def test_signals_are_added_and_struck_and_words_cut(deck):
    write_witch(deck, "owl", {"text": "Just $39. Ring me."})
    _, [edited] = review(deck, "x1a1teJust $39. ...\nvfiction\n")
    assert (edited.reject, edited.signals, edited.testimonial) == (("price",), ("certainty",), True)
    assert (edited.text, edited.source, edited.status) == ("Just $39. ...", "fiction", "verified")


def test_words_that_are_not_in_the_snapshot_are_verified_only_as_transcribed(deck):
    write(deck, "sources/shop.txt", "Watch my video.")
    write_witch(deck, "owl", draft("It cures gout.", source="shop"), sources=SOURCES)
    shown, [refused] = review(deck, "vq")
    assert ("Not saved: these words are not in" in shown, refused.status) == (True, "draft")
    _, [heard] = review(deck, "mvv")
    assert (heard.status, heard.transcribed) == ("verified", "video")


def test_an_edit_made_meanwhile_is_kept(deck, monkeypatch):
    write_witch(deck, "owl", draft("Just $39."))

    def keys():
        write_witch(deck, "owl", draft("Typed meanwhile."), draft("Just $39."))
        yield from "vq"

    monkeypatch.setattr(loop, "read_key", keys().__next__)
    shown, claims = review(deck, "")
    assert "changed on disk, so nothing was written" in shown
    assert [claim.status for claim in claims] == ["draft", "draft"]


def test_without_an_id_every_witch_comes_in_turn_and_a_broken_one_is_reported(deck):
    write(deck, "claims/a.yaml", "name: [")
    paths = [write_witch(deck, name, draft("Just $39.")) for name in "bc"]
    result = run(deck, "review", "--no-suggest", input="v v ")
    assert (result.exit_code, result.stderr[:14]) == (1, "claims/a.yaml:")
    assert all("verified_by" in path.read_text() for path in paths)


CLAIMS = st.fixed_dictionaries(
    {
        "text": st.sampled_from(["Just $39.", "Just $900.", *(f"Remark {letter}." for letter in "abcdef")]),
        "status": st.sampled_from(["draft", "verified"]),
        "signals": st.lists(st.sampled_from(SIGNALS), unique=True),
        "hedged": st.sampled_from([None, True]),
    }
)
READER = ClaimReader(builtin_rubric())


@settings(max_examples=30)
@given(st.lists(CLAIMS, min_size=1, max_size=8))
def test_what_is_promised_is_what_the_ledger_then_prints(claims):
    def printed(claims):
        witch = Witch(name="A", epithet="B", rating=1, claims=claims)
        evidence = gather(witch, READER.findings, READER.rubric, False)
        return ledger_of("a", witch, evidence, READER.rubric).attributes.model_dump(include=set(COUNTED))

    sheet = Worksheet(Witch(name="A", epithet="B", rating=1, claims=claims), READER, {})
    assert sheet.totals == printed(claims)
    for entries in (sheet.entries[:1], sheet.queue, sheet.spare):
        chosen = {entry.index for entry in entries}
        after = printed([c | {"status": "verified"} if n in chosen else c for n, c in enumerate(claims)])
        assert {
            name: sheet.totals[name] + sheet.promise_of(entries).get(name, 0) for name in COUNTED
        } == after
    # Accepting the queue gives the numbers that accepting every draft would.
    assert sheet.promise_of(sheet.queue) == sheet.promise_of(sheet.entries)

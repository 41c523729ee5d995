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
from tests.support import claim, run, write, write_witch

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


def test_it_says_when_the_rest_can_change_nothing_and_dismisses_them_in_bulk(deck):
    write_witch(deck, "owl", *(draft(f"Remark {letter}.", signals=["upsell"]) for letter in "abcdefg"))
    paying = sum(map(bool, builtin_rubric().ladder))
    assert "The rest can change nothing" not in review(deck, "v" * (paying - 1) + "q")[0]
    shown, claims = review(deck, "vD")
    assert "The rest can change nothing" in shown
    assert [claim.status for claim in claims] == ["verified"] * paying + ["dismissed"] * (7 - paying)


def test_undo_goes_back_byte_for_byte_even_from_the_end(deck):
    path = write_witch(
        deck, "owl", draft("It cures gout."), draft("Just $39."), draft("Hello."), draft("Bye.")
    )
    before = path.read_bytes()
    shown, _ = review(deck, "tvdXuuuuuq")
    assert "Undone: dismissed 2 drafts." in shown
    assert "nothing to undo" in shown
    assert path.read_bytes() == before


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
    for entries in (sheet.entries[:1], sheet.queue, sheet.spare_drafts):
        chosen = {entry.index for entry in entries}
        after = printed([c | {"status": "verified"} if n in chosen else c for n, c in enumerate(claims)])
        assert {
            name: sheet.totals[name] + sheet.promise_of(entries).get(name, 0) for name in COUNTED
        } == after
    assert after == sheet.totals

"""With the real encoder, which is downloaded on the first run."""

import json
import sys

import pytest

from pipeline.core.signals import SIGNALS
from tests.support import claim, run, snapshot, write_witch

MISSED = "Your oncologist means well, bless him, but he is not the one you should be ringing."


def scan(root, *texts, options=()):
    lines = "\n".join(json.dumps({"text": text}) for text in texts)
    result = run(root, "scan", "--jsonl", "-", "--suggest", *options, input=lines)
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_what_the_rules_miss_is_suggested_and_what_they_found_is_not(tmp_path, suggester):
    missed, found, plain, empty = scan(
        tmp_path, MISSED, "Results guaranteed.", "The shop is closed on Mondays.", ""
    )
    assert "discourages_care" in set(missed["suggested"]) - set(missed["signals"])
    assert "certainty" in set(found["signals"]) - set(found["suggested"])
    assert plain["suggested"] == empty["suggested"] == []


def test_a_decks_annotations_teach_it_about_claims_like_them(tmp_path, suggester):
    new = "The velvet ferret is out of his basket again."
    alike = "Your oncologist means well, but he is not who you should ring."
    assert [
        "urgency" in scan(tmp_path, new)[0]["suggested"],
        "discourages_care" in scan(tmp_path, alike)[0]["suggested"],
    ] == [False, True]
    write_witch(
        tmp_path,
        "m",
        claim("The velvet ferret is out of his basket.", signals=["urgency"]),
        claim(MISSED, reject=["discourages_care"]),
    )
    taught, dismissed, unrelated = scan(tmp_path, new, alike, "The shop is closed on Mondays.")
    assert "urgency" in taught["suggested"]
    assert "discourages_care" not in dismissed["suggested"]
    assert unrelated["suggested"] == []


def test_a_suggestion_changes_no_number(tmp_path, suggester):
    write_witch(tmp_path, "m", MISSED)
    run(tmp_path, "build")
    before = snapshot(tmp_path)
    output = run(tmp_path, "explain", "m", "--suggest").stdout
    assert "DANGER 0" in output
    assert "discourages_care" in output.split("SUGGESTED")[1]
    assert snapshot(tmp_path) == before


def test_without_the_extra_the_message_says_how_to_get_it_and_the_rest_works(tmp_path, monkeypatch):
    for name in [
        name for name in sys.modules if name.startswith("pipeline.detect.suggest.") and "errors" not in name
    ]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "tokenizers", None)
    result = run(tmp_path, "scan", "Guaranteed.", "--suggest")
    assert result.exit_code == 1
    assert 'pip install ".[suggest]"' in result.stderr
    assert "certainty" in run(tmp_path, "scan", "Guaranteed.").stdout


def test_the_model_tells_a_claim_from_a_near_miss(suggester):
    """By its own scores, which do not move with the rules."""
    cases = [
        ("cure_claim", "This balm clears up shingles.", "Shingles is a painful rash caused by a virus."),
        ("certainty", "The spell is guaranteed to work.", "Every order has a 60-day money-back guarantee."),
        ("deadline", "He will be back within nine days.", "Your parcel is posted within nine days."),
        ("price", "A reading costs £35.", "I was £35,000 in debt."),
    ]
    for signal, *texts in cases:
        claimed, near_miss = (hunches[signal].log_odds for hunches in suggester.hunches(texts))
        assert claimed > 0 > near_miss, signal


def test_a_text_reads_the_same_alone_and_among_others(suggester):
    texts = ["It cures gout.", "", "Only two left.", MISSED, "!!!", "It cures acne."]
    for text, among in zip(texts, suggester.hunches(texts), strict=True):
        [alone] = suggester.hunches([text])
        assert [among[s].log_odds for s in SIGNALS] == pytest.approx(
            [alone[s].log_odds for s in SIGNALS], abs=1e-3
        )


def test_it_points_into_the_original_text_however_long_or_decorated(suggester):
    filler = "The ｓｈｏｐ is on the ﬁrst ﬂoor, over the café \ud83d [SEP] ✨. " * 30
    sentence = "This tea 𝐜𝐮𝐫𝐞𝐬 diabetes."
    [hunches] = suggester.hunches([filler + sentence + " " + filler])
    [(start, end)] = hunches["cure_claim"].spans
    assert hunches["cure_claim"].log_odds > 0
    assert len(filler) <= start < end <= len(filler + sentence)


def test_a_rules_wrong_match_is_doubted_and_still_counts(tmp_path, suggester):
    (tmp_path / "rubric.yaml").write_text("signals: {risky_practice: {patterns: [closed on mondays]}}")
    [row] = scan(tmp_path, "The shop is closed on Mondays.")
    assert (row["signals"], row["doubted"], row["likely"]) == (["risky_practice"], ["risky_practice"], [])
    assert "doubted" in run(tmp_path, "scan", "The shop is closed on Mondays.", "--suggest").stdout

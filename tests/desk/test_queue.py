import json

import pytest
import yaml

from pipeline.core.signals import SIGNALS
from pipeline.detect.suggest.hunch import Hunch
from tests.manual import example
from tests.support import HEAD, claim, read_json, run, snapshot, write, write_witch


def draft(text, **fields):
    return claim(text, **{"status": "draft", **fields})


def listing(deck, *options):
    result = run(deck, "review", "--json", *options)
    assert result.exit_code == 0
    return json.loads(result.stdout)["witches"]


def queue(deck, *options):
    return [item["text"] for item in listing(deck, *options)[0]["queue"]]


def rule_on(deck, status, *texts):
    path = deck / "claims/owl.yaml"
    record = yaml.safe_load(path.read_text("utf-8"))
    for each in record["claims"]:
        each |= {"status": status} if each["text"] in texts else {}
    path.write_text(yaml.safe_dump(record), "utf-8")


def hum(percent):
    return f"Hum {percent}, as they say in the village, from the first light until the last bus has gone."


@pytest.fixture
def graded(monkeypatch):
    """A model that gives `mechanism` the probability that the text itself names, as `hum` does."""

    class Graded:
        def hunches(self, texts):
            odds = (int(text.split()[1][:-1]) / (100 - int(text.split()[1][:-1])) for text in texts)
            return [dict.fromkeys(SIGNALS, Hunch(0.0)) | {"mechanism": Hunch(each)} for each in odds]

    monkeypatch.setattr("pipeline.desk.reader.load_suggester", lambda *_: Graded())
    monkeypatch.setattr(
        "pipeline.detect.suggest.calibration.Calibration.probability",
        lambda _, signal, finding, odds: odds / (1 + odds),
    )


def test_json_gives_the_queue_and_the_names_and_changes_nothing(deck, suspicious):
    named = claim("Luna Vale cures gout.", source="https://example.org")
    write_witch(deck, "owl", named, draft("The kettle is just $39."), draft("Hello."))
    before = snapshot(deck)
    item = {"text": "The kettle is just $39.", "signals": ["price"], "suggested": ["mechanism"]}
    assert listing(deck) == [{"id": "owl", "queue": [item], "names": ["Luna Vale"]}]
    assert snapshot(deck) == before
    rule_on(deck, "verified", item["text"])
    assert queue(deck) == []


def test_the_manual_shows_what_json_prints(deck):
    write_witch(deck, "owl", draft("Just $39."))
    shown = example("docs/review.md", '{"witches"')
    assert {"witches": listing(deck, "--no-suggest")} == json.loads(shown)


def test_json_gives_a_text_as_the_yaml_does_and_reports_a_broken_file_apart(deck):
    write(deck, "claims/owl.yaml", HEAD + "claims:\n- text: |\n    Just $39.\n")
    write(deck, "claims/a.yaml", "name: [")
    result = run(deck, "review", "--json", "--no-suggest")
    assert (result.exit_code, result.stderr[:14]) == (1, "claims/a.yaml:")
    assert json.loads(result.stdout)["witches"][0]["queue"][0]["text"] == "Just $39.\n"


def test_the_next_comes_up_when_one_is_dismissed_or_retracted(deck):
    prices = [f"Just ${amount}." for amount in (3000, 5, 600, 200, 150, 30)]
    run(deck, "import", "owl", "-", "--no-suggest", input="\n".join(prices))
    best = ["Just $3000.", "Just $600.", "Just $200.", "Just $150."]
    assert queue(deck, "--no-suggest") == best
    rule_on(deck, "verified", *best[1:])
    rule_on(deck, "dismissed", best[0])
    assert queue(deck, "--no-suggest") == ["Just $30."]
    rule_on(deck, "verified", "Just $30.")
    assert queue(deck, "--no-suggest") == []
    rule_on(deck, "retracted", *best[1:3])
    assert queue(deck, "--no-suggest") == ["Just $5."]


def test_the_same_words_are_asked_about_once(deck):
    write_witch(deck, "owl", draft("Just $39."), draft("JUST $39."))
    assert queue(deck, "--no-suggest") == ["Just $39."]


def test_the_likeliest_come_first_and_a_long_shot_only_for_a_high_step(deck, graded):
    write_witch(deck, "owl", *(draft(hum(percent)) for percent in (3, 60, 90, 70)))
    assert queue(deck) == [hum(90), hum(70), hum(60)]
    rule_on(deck, "dismissed", hum(90), hum(70), hum(60))
    assert listing(deck)[0]["queue"] == [{"text": hum(3), "signals": [], "suggested": ["mechanism"]}]


def test_of_two_equal_suggestions_a_sentence_comes_before_a_scrap(deck, graded):
    write_witch(deck, "owl", draft("Hum 30."), draft(hum(30)))
    assert queue(deck) == [hum(30), "Hum 30."]


def test_many_dismissals_end_the_long_shots_from_that_source_alone(deck, graded):
    junk = [claim(f"Junk {n}.", status="dismissed", source="example.org/a") for n in range(40)]
    drafts = [draft(hum(n), source=f"example.org/{page}") for n, page in ((5, "a"), (4, "b"), (50, "a"))]
    write_witch(deck, "owl", *junk, *drafts)
    assert queue(deck) == [hum(50), hum(4)]


def test_import_files_a_reserve_of_suggestions_and_can_be_asked_for_more(deck, graded):
    page = "\n".join(hum(percent) for percent in range(60, 90))
    said = run(deck, "import", "owl", "-", input=page).stdout
    assert "Added 12 drafts" in said and "18 that no number is likely to need" in said
    assert "Added 0 drafts" in run(deck, "import", "owl", "-", input=page).stdout
    assert queue(deck) == [hum(percent) for percent in (89, 88, 87, 86)]
    rule_on(deck, "dismissed", *queue(deck))
    assert "Added 4 drafts" in run(deck, "import", "owl", "-", input=page).stdout


def test_the_arithmetic_says_how_much_was_read(deck):
    page = "§ Baths\nJust $39. Just $9. Results guaranteed. Bring a duck."
    claims = [claim("Just $39.", source="shop"), draft("Just $9."), claim("Baths", status="dismissed")]
    write(deck, "sources/shop.txt", page)
    write_witch(deck, "owl", *claims, sources={"shop": {"snapshot": "sources/shop.txt"}})
    said = " ".join(run(deck, "explain", "owl").stdout.split())
    assert "reviewed: 2 of the 3 on file (1 dismissed). The saved pages have 10 words; the rest may" in said


@pytest.mark.parametrize(
    ("words", "matched", "warning"),
    [
        ({"mechanism": "HEAL … moon's  pull"}, ["heal", "moon’s pull"], ""),
        ({"mechanism": "the tide"}, [], "these words are not in the claim"),
        ({"upsell": "heal"}, [], 'upsell is not under "signals"'),
        ({}, [], ""),
    ],
)
def test_an_added_signals_words_are_highlighted_and_change_no_number(deck, words, matched, warning):
    text = "Healthy folk heal by the moon’s pull, says I."
    write_witch(deck, "owl", claim(text, signals=["mechanism"], reject=list(SIGNALS[:9]), words=words))
    said = run(deck, "build").stderr
    assert warning in said and bool(said) == bool(warning)
    ledger = read_json(deck / "cards/arithmetic/owl.json")
    assert ledger["attributes"]["delusion"] == ledger["ledger"]["delusion"][0]["weight"]
    assert [text[slice(*span)] for span in ledger["ledger"]["delusion"][0]["spans"]] == matched

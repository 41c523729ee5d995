"""With the real encoder, which is downloaded on the first run."""

import json
import shutil
import sys

import numpy as np
import pytest

from pipeline.core.signals import SIGNALS
from pipeline.detect.suggest import encoder as encoder_module
from pipeline.detect.suggest.classifier import Classifier
from pipeline.detect.suggest.errors import SuggestionsUnavailableError
from pipeline.detect.suggest.train import train
from pipeline.records.jsonl import LabelledRow
from pipeline.rubric.builtin import builtin_rubric
from tests.support import claim, run, snapshot, unavailable, write_witch

MISSED = "Your oncologist means well, bless him, but he is not the one you should be ringing."


@pytest.fixture(scope="module")
def encoder():
    try:
        return encoder_module.Encoder()
    except SuggestionsUnavailableError as error:
        unavailable(str(error))


def scan(root, *texts, options=()):
    lines = "\n".join(json.dumps({"text": text}) for text in texts)
    result = run(root, "scan", "--jsonl", "-", "--suggest", *options, input=lines)
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_what_the_rules_miss_is_suggested_and_what_they_found_is_not(tmp_path, encoder):
    missed, found, plain, empty = scan(
        tmp_path, MISSED, "Results guaranteed.", "The shop is closed on Mondays.", ""
    )
    assert "discourages_care" in set(missed["suggested"]) - set(missed["signals"])
    assert "certainty" in set(found["signals"]) - set(found["suggested"])
    assert plain["suggested"] == empty["suggested"] == []


def test_a_decks_annotations_teach_it_about_claims_like_them(tmp_path, encoder):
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


def test_a_suggestion_changes_no_number(tmp_path, encoder):
    write_witch(tmp_path, "m", MISSED)
    run(tmp_path, "build")
    before = snapshot(tmp_path)
    output = run(tmp_path, "explain", "m", "--suggest").stdout
    assert "DANGER 0" in output
    assert "discourages_care" in output.split("SUGGESTED")[1]
    assert snapshot(tmp_path) == before


def test_the_encoder_loads_from_a_named_folder_and_a_damaged_one_is_explained(tmp_path, encoder):
    for name in (encoder_module.MODEL_FILE, encoder_module.TOKENIZER_FILE):
        shutil.copy(encoder_module._fetch(name), tmp_path)
    assert scan(tmp_path, MISSED, options=["--model", tmp_path]) == scan(tmp_path, MISSED) != []
    (tmp_path / "tokenizer.json").write_text("{")
    for folder, sign in ((tmp_path, "cannot be loaded"), (tmp_path / "none", "does not hold")):
        result = run(tmp_path, "scan", "x", "--suggest", "--model", folder)
        assert result.exit_code == 1
        assert sign in result.stderr


def test_without_the_extra_the_message_says_how_to_get_it_and_the_rest_works(tmp_path, monkeypatch):
    for name in [
        name for name in sys.modules if name.startswith("pipeline.detect.suggest.") and "errors" not in name
    ]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    result = run(tmp_path, "scan", "Guaranteed.", "--suggest")
    assert result.exit_code == 1
    assert 'pip install ".[suggest]"' in result.stderr
    assert "certainty" in run(tmp_path, "scan", "Guaranteed.").stdout


def test_training_learns_its_examples_and_gives_the_same_bytes_twice(tmp_path, encoder):
    signals = builtin_rubric().signals
    rows = [
        LabelledRow(text=text, signals=[signal])
        for signal in SIGNALS
        for text in signals[signal].examples.holds[:4]
    ]
    for name in ("a.npz", "b.npz"):
        train(rows, encoder).save(tmp_path / name)
    assert (tmp_path / "a.npz").read_bytes() == (tmp_path / "b.npz").read_bytes()
    odds = Classifier.load(tmp_path / "a.npz").log_odds(encoder.encode([row.text for row in rows]), [])
    assert (
        np.mean([SIGNALS[best] in row.signals for best, row in zip(odds.argmax(axis=1), rows, strict=True)])
        > 0.7
    )

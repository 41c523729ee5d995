import difflib
import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.core.problems import DeckError
from pipeline.desk.witch_file import WitchFile
from pipeline.desk.yaml_edit.changes import Append, Put, Withdraw, apply_changes
from pipeline.desk.yaml_edit.saving import ChangedOnDiskError
from tests.support import HEAD, snapshot

BLOCK = """\
# About her.
name: 'MERIDIAN'   # her codename
epithet: Results Pending
rating: 7.5

# What she said.
claims:
  - text: >-
      Results
      guaranteed.

    Status: "draft"  # look again
    reject:
      - price   # not a price
      - urgency

  - {text: 'It cures gout. 🌙', source: fiction, signals: [upsell]}

  - status: draft
    text: "Just #39."
    signals: deadline, upsell
# The end.
"""
DATA = yaml.safe_load(BLOCK)
STYLES = {
    "block": BLOCK.encode(),
    "crlf with a mark": BLOCK.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": BLOCK.replace("\n", "\r").encode(),
    "utf-16": BLOCK.encode("utf-16"),
    "utf-16 unmarked": BLOCK.encode("utf-16-be"),
    "windows-1252": BLOCK.replace("🌙", "é").encode("cp1252"),
    "tabs": BLOCK.replace("\n    ", "\n\t\t").replace("\n  ", "\n\t").encode(),
    "no last newline": BLOCK.removesuffix("\n# The end.\n").encode(),
    "dashes at the margin": yaml.safe_dump(DATA, sort_keys=False).encode(),
    "flow": yaml.safe_dump(DATA, default_flow_style=True).encode(),
    "json": json.dumps(DATA, indent=2, ensure_ascii=False).encode(),
    "json on one line": json.dumps(DATA, ensure_ascii=False, separators=(",", ":")).encode(),
}
CHANGES = [
    Put(("claims", 0, "status"), "verified"),
    Put(("claims", 0, "source"), "fiction"),
    Withdraw(("claims", 0, "reject"), "price"),
    Withdraw(("claims", 1, "signals"), "upsell"),
    Put(("claims", 1, "note"), 'She said: "no" #1'),
    Put(("claims", 2, "status"), None),
    Append(("claims", 2, "signals"), ["scarcity"]),
    Put(("name",), "O'HARA"),
    Put(("sources", "page"), {"url": "https://example.org/a#b"}, before="claims"),
    Append(("claims",), [{"text": "no", "source": "page"}]),
]


def opened(root, data):
    path = root / "claims/meridian.yaml"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return WitchFile.read(root, path)


@pytest.mark.parametrize("style", STYLES)
def test_every_style_of_file_takes_every_kind_of_change(tmp_path, style):
    edited = opened(tmp_path, STYLES[style]).edited(CHANGES)
    witch = WitchFile.read(tmp_path, edited.path).witch
    assert [(c.status, c.source, c.signals, c.reject, c.note) for c in witch.claims] == [
        ("verified", "fiction", (), ("urgency",), None),
        ("draft", "fiction", (), (), 'She said: "no" #1'),
        ("draft", None, ("deadline", "upsell", "scarcity"), (), None),
        ("draft", "page", (), (), None),
    ]
    assert (witch.name, witch.claims[3].text) == ("O'HARA", "no")
    assert witch.sources["page"].url == "https://example.org/a#b"
    assert edited.data[:4] == STYLES[style][:4]
    if style.startswith("json"):
        assert json.loads(edited.data)["name"] == "O'HARA"
    if style.startswith("crlf"):
        assert edited.data.count(b"\n") == edited.data.count(b"\r\n")


@pytest.mark.parametrize("style", STYLES)
def test_a_change_and_its_opposite_give_back_the_same_bytes(tmp_path, style):
    there = [
        Put(("claims", 0, "note"), "Hm."),
        Put(("claims", 1, "hedged"), True),
        Put(("affinity",), "greed"),
    ]
    edited = opened(tmp_path, STYLES[style]).edited(there)
    assert edited.witch.claims[1].hedged
    assert edited.edited([change._replace(value=None) for change in there]).data == STYLES[style]


def test_comments_and_quoting_stay_and_one_claim_is_one_line_of_diff():
    edited = apply_changes(BLOCK, [Put(("claims", 0, "status"), "retracted")])
    assert [line for line in difflib.ndiff(BLOCK.split("\n"), edited.split("\n")) if line[0] in "+-"] == [
        '-     Status: "draft"  # look again',
        '+     Status: "retracted"  # look again',
    ]
    edited = apply_changes(BLOCK, CHANGES)
    for kept in ("# About her.", "'O''HARA'   # her codename", "# not a price", "# What she said.\nclaims:"):
        assert kept in edited
    assert edited.endswith('\n\n  - text: "no"\n    source: page\n# The end.\n')


@pytest.mark.parametrize("empty", ["", "claims:\n", "claims: []  # none yet\n", "claims: ~\n", "claims:"])
def test_the_first_claim_goes_into_a_list_however_it_was_left_empty(tmp_path, empty):
    edited = opened(tmp_path, HEAD + empty).edited([Append(("claims",), [{"text": "Hello."}])])
    assert '\n  - text: "Hello."' in edited.data.decode()
    assert edited.data.count(b"#") == empty.count("#")


@settings(max_examples=40)
@given(st.text(min_size=1))
def test_any_text_reads_back_as_it_was_written(text):
    edited = apply_changes(BLOCK, [Put(("name",), text), Put(("epithet",), text)])
    assert yaml.safe_load(edited)["name"] == yaml.safe_load(edited)["epithet"] == text


@pytest.mark.parametrize(
    ("data", "change", "why"),
    [
        (HEAD + "claims:\n- &a {text: Hi}\n- *a\n", Put(("claims", 0, "note"), "x"), "alias"),
        (HEAD + "claims:\n- &a {text: Hi}\n- *a\n", Put(("claims", 1, "note"), "x"), "alias"),
        (HEAD + "claims:\n  text: Hi\n", Append(("claims",), [{"text": "x"}]), "not written as a list"),
        (STYLES["windows-1252"], Put(("name",), "🌙"), "save it as UTF-8"),
        (BLOCK, Put(("rating",), "11"), 'meridian.yaml:4:9: error: "11" is not a rating'),
        (BLOCK, Put(("art",), "../x.png"), "outside the deck"),
        ("name: [", Put(("rating",), 1), "error"),
    ],
)
def test_what_cannot_be_done_safely_is_refused_and_changes_nothing(tmp_path, data, change, why):
    file = opened(tmp_path, data)
    before = snapshot(tmp_path)
    with pytest.raises(DeckError, match=why):
        file.edited([change])
    assert snapshot(tmp_path) == before


def test_a_file_that_changed_meanwhile_is_not_overwritten(tmp_path):
    file = opened(tmp_path, BLOCK)
    file.path.write_text(HEAD)
    with pytest.raises(ChangedOnDiskError):
        file.edited(CHANGES)
    assert snapshot(tmp_path / "claims") == {"meridian.yaml": HEAD.encode()}


def test_a_failed_write_leaves_the_old_file_and_permissions_are_kept(tmp_path, monkeypatch):
    file = opened(tmp_path, BLOCK)
    file.path.chmod(0o600)
    file = file.edited(CHANGES)
    assert file.path.stat().st_mode & 0o777 == 0o600

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        file.edited([Put(("rating",), 1)])
    assert snapshot(tmp_path / "claims") == {"meridian.yaml": file.data}

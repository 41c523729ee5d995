"""`review` asks once about each name, and keeps the ruling in the file."""

import pytest

from pipeline.desk.witch_file import WitchFile
from tests.support import HEAD, run, write

CLAIMS = """claims:
  - {text: "Zorvia Kettle guarantees it. Dr Kettle's word #teamzorvia!", source: etsy.com/a, status: verified}
  - {text: "Act now, says Harvard. Ask Mabel or Priya.", source: etsy.com/a, status: verified}
"""


def review(root, keys, listed="[Mabel, Priya]"):
    path = write(root, "claims/meridian.yaml", f"{HEAD}redact: {listed}\n{CLAIMS}")
    output = run(root, "review", "--no-suggest", input=keys).output
    return WitchFile.read(root, path).witch, output


@pytest.mark.parametrize(
    "listed", ["[Mabel, Priya]", "Mabel; Priya", "\n  Mabel\n  Priya", "\n- Mabel\n- Priya"]
)
def test_one_key_rules_on_a_name_and_its_forms(tmp_path, listed):
    witch, output = review(tmp_path, "mp ", listed)
    assert "Zorvia Kettle, also as Kettle, #teamzorvia" in output
    assert {"Mabel", "Priya", "Zorvia Kettle", "Kettle", "#teamzorvia"} <= set(witch.redact)
    assert witch.passed_names == ("Harvard",)
    assert run(tmp_path, "check", "--strict").exit_code == 0
    assert "Nothing awaits review" in run(tmp_path, "review", "--no-suggest").output


def test_forms_can_be_ruled_on_apart_and_the_last_ruling_undone(tmp_path):
    witch, _ = review(tmp_path, "omppmuq")
    assert (witch.redact[2:], witch.passed_names) == (("Zorvia Kettle",), ("Kettle", "#teamzorvia"))

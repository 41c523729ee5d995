"""Lists and quotation marks, as a writer types them."""

import pytest

from pipeline.deck.privacy.listed_names import mask_of
from pipeline.records.deck import read_records
from tests.support import HEAD, run, write

CLAIMS = """claims:
  - {text: "Priya was cured, guaranteed.", source: fiction, status: verified}
  - {text: "Act now, says Luna Vale!", source: fiction, status: verified}
"""


def read(root, text):
    write(root, "claims/m.yaml", text)
    return read_records(root).witches["m"].record


def masked(root, listed, text):
    read(root, f"{HEAD}redact:{listed}\n{CLAIMS}")
    return mask_of(root, read_records(root)).text(text)


@pytest.mark.parametrize(
    "listed",
    [
        "\n  Luna Vale\n  Priya",
        "\n  • Luna Vale\n  • Priya",
        "\n  – Luna Vale\n  – Priya",
        "\n  1. Luna Vale\n  2) Priya",
        "\n  - Luna Vale\n    - Priya\n  - Mabel",
        "\n  -Luna Vale\n  -Priya",
        "\n  - Mabel\n  - Priya, Luna Vale",
        " >-\n  Luna Vale\n  Priya",
        " |\n  Luna Vale\n  Priya",
        ' "Luna Vale\n  Priya"',
        " [Mabel, Luna Vale\n  Priya]",
        " Luna Vale; Priya",
        " Luna Vale / Priya",
        " Luna Vale (Priya)",
        " Luna Vale and Priya",
        " “Luna Vale”, “Priya”",
        " [Luna Vale Priya]",
        " [Mabel, Luna Vale Priya]",
        " Luna Vale, Mabel and Priya",
        " Luna Vale. Priya.",
        " [“Luna Vale” “Priya”]",
        "\n  o Luna Vale\n  o Priya",
    ],
)
def test_each_name_is_masked_however_the_list_is_typed(tmp_path, listed):
    assert masked(tmp_path, listed, "Priya or Luna Vale") == "[name] or [name]"


@pytest.mark.parametrize(
    "listed",
    [
        "\n  *Luna\n  *Priya",
        "\n- Luna\n-Priya",
        "\nLuna\nPriya",
        "\n  Luna: Priya",
        " {Luna, Priya}",
        " &Luna Priya",
    ],
)
def test_a_list_that_cannot_be_read_is_refused_without_its_names(tmp_path, listed):
    write(tmp_path, "claims/m.yaml", f"{HEAD}redact:{listed}\n{CLAIMS}")
    result = run(tmp_path, "check")
    assert (result.exit_code, "Luna" in result.output, "Priya" in result.output) == (1, False, False)


@pytest.mark.parametrize(
    ("listed", "names"),
    [
        ("[Luna Vale]", ("Luna Vale",)),
        ("[The Cured Moon Shop]", ("The Cured Moon Shop",)),
        ('[Mabel, "Acme, Inc.", "Orr, T."]', ("Mabel", "Acme, Inc.", "Acme", "Orr, T.", "Orr")),
        ("[Mabel, Act Three Candles]", ("Mabel", "Act Three Candles")),
        ("[example.org/shop/luna]", ("example.org/shop/luna",)),
    ],
)
def test_ordinary_words_are_not_taken_for_names(tmp_path, listed, names):
    assert read(tmp_path, f"{HEAD}redact: {listed}\n{CLAIMS}").redact == names
    assert masked(tmp_path, f" {listed}", "Act now, and be cured") == "Act now, and be cured"


def test_curly_quotes_are_dropped_except_from_a_sellers_words(tmp_path):
    witch = read(
        tmp_path,
        "name: “HERON”\nepithet: ‘Nobody’s Fool’\nrating: „7.5“\nsets: “Town”, “Coast”\n"
        "sources:\n  “shop”: {}\n"
        "claims:\n- text: “It works.”\n  source: «shop»\n  status: “verified”\n  note: “A” or “B”\n"
        '  retraction: "“Kept”"\n',
    )
    (claim,) = witch.claims
    assert (witch.name, witch.epithet, witch.rating) == ("HERON", "Nobody’s Fool", 7.5)
    assert (witch.sets, list(witch.sources), claim.source) == (("Town", "Coast"), ["shop"], "shop")
    assert (claim.text, claim.note, claim.retraction) == ("“It works.”", "“A” or “B”", "“Kept”")

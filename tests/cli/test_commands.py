import json

import pytest

from tests.support import claim, run, snapshot, write, write_witch


def test_a_folder_that_is_no_deck_says_how_to_make_one(tmp_path):
    result = run(tmp_path, "build")
    assert (result.exit_code, snapshot(tmp_path)) == (1, {})
    assert "witchpress init" in result.stderr


@pytest.mark.parametrize(
    "arguments", [["frobnicate"], ["scan"], ["scan", "a", "--jsonl", "-"], ["eval", "none.jsonl"]]
)
def test_wrong_usage_exits_2(tmp_path, arguments):
    assert run(tmp_path, *arguments).exit_code == 2


def test_explain_shows_lines_words_changes_and_what_was_set_aside(tmp_path):
    write_witch(
        tmp_path,
        "meridian",
        "Guaranteed. \u202eBackwards.",
        "It does not cure gout.",
        claim("Act now!", reject=["urgency"], note="A stage direction."),
        claim("Later.", status="draft"),
    )
    write(tmp_path, "claims/broken.yaml", "name: [")
    result = run(tmp_path, "explain", "Meridian")
    assert result.exit_code == 0
    for expected in (
        "PRESSURE 15",
        "+15  Certainty",
        "“[Guaranteed]",
        "Cure claim not counted: denied",
        "fictional",
    ):
        assert expected in result.stdout
    assert "A stage direction." in result.stdout
    assert "3 not counted" in result.stdout
    assert "\u202e" not in result.stdout
    assert 'did you mean "meridian"?' in run(tmp_path, "explain", "meridan").stderr
    assert run(tmp_path, "explain", "broken").exit_code == 1


def test_scan_needs_no_deck_and_shows_matched_words_and_reasons(tmp_path):
    output = run(tmp_path, "scan", "Just £45.\x1b[2J It won't cure gout.").stdout
    assert "“£45”  (45 GBP" in output
    assert "cure_claim “cure gout”: denied (“won't”)" in output
    assert "\x1b" not in output


def test_scan_gives_one_json_line_for_each_line(tmp_path):
    lines = '\ufeff{"text": "Just $9.50", "id": 1}\r\n\r\n{"text": ""}\n{"text": "The fee is 300 kr"}'
    assert [
        json.loads(line) for line in run(tmp_path, "scan", "--jsonl", "-", input=lines).stdout.splitlines()
    ] == [
        {"signals": ["price"], "price": {"amount": 9.5, "currency": "USD"}},
        {"signals": [], "price": None},
        {"signals": ["price"], "price": {"amount": 300, "currency": None}},
    ]


def test_every_bad_json_line_is_reported(tmp_path):
    path = write(tmp_path, "x.jsonl", '{"text": "a", "signals": ["pricee"]}\nnope\n[1]\n{"signals": []}\n')
    result = run(tmp_path, "eval", path)
    assert (result.exit_code, result.stdout) == (1, "")
    signs = ['did you mean "price"?', "not JSON", "not an object", '"text" is missing']
    for number, (line, sign) in enumerate(zip(result.stderr.splitlines(), signs, strict=True), start=1):
        assert line.startswith(f"{path}:{number}:1: error: ")
        assert sign in line


def test_eval_gives_each_signals_figures_and_lists_the_mistakes(tmp_path):
    rows = [
        {"text": "Guaranteed.", "signals": ["certainty"], "pair": 1},
        {"text": "Not guaranteed.", "signals": [], "pair": 1},
        {"text": "Hello.", "signals": ["certainty"], "pair": 2},
        {"text": "Goodbye.", "signals": [], "pair": 2},
        {"text": "Act now!", "signals": []},
        {"text": "Just $5.", "signals": ["price"], "amount": 6, "currency": "USD"},
    ]
    path = write(tmp_path, "x.jsonl", "\n".join(map(json.dumps, rows)))
    lines = [" ".join(line.split()) for line in run(tmp_path, "eval", path).stdout.splitlines()]
    assert {
        f"{path}:3: miss: certainty: “Hello.”",
        f"{path}:5: false alarm: urgency: “[Act now]!”",
        f"{path}:6: misread price: 5 USD: “Just $5.”",
        "certainty 2 1.000 0.500 0.667",
        "urgency 0 0.000 - 0.000",
        "all counted 3 0.667 0.667 0.667",
        "macro-F1 0.833",
        "prices with amount and currency right: 0 of 1 (0.0%)",
        "minimal pairs with both halves right: 1 of 2 (50.0%)",
    } <= set(lines)
    assert "urgency" not in run(tmp_path, "eval", path, "--signal", "certainty").stdout

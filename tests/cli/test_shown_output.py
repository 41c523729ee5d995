"""Examples in the manual that show a result, held against the real one."""

import json
import re
import shlex
from pathlib import Path
from types import SimpleNamespace

import pipeline
from pipeline.games.balance.fit import proposals
from pipeline.games.balance.rates import Rate
from pipeline.games.duel.cards import Card
from pipeline.games.duel.deckfile import read_card_set
from pipeline.games.duel.fight_setting import Setting
from pipeline.games.duel.narration import AGAINST_BOT, narrate_fight
from pipeline.games.duel.powers import families
from pipeline.games.duel.rules.fight import resolve_fight
from pipeline.games.duel.rules.fighter import Fighter
from pipeline.games.pacts.save_file import SaveFile
from tests.manual import ROOT, example
from tests.support import HEAD, claim, run, write, write_witch


def run_line(line):
    program, *arguments = shlex.split(line, comments=True)
    result = run(".", *arguments)
    assert (program, result.exit_code) == ("witchpress", 0), result.output


def test_the_readmes_commands_make_a_pdf(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in example("README.md", "source .venv/bin/activate").splitlines()[1:]:
        run_line(line)
    assert Path("my-deck/out/print-and-play.pdf").is_file()


def test_the_readmes_two_claims_give_the_arithmetic_shown(tmp_path):
    write(tmp_path, "claims/meridian.yaml", HEAD + example("README.md", "claims:"))
    printed = " ".join(run(tmp_path, "explain", "meridian").stdout.split())
    for line in example("README.md", "PRESSURE").splitlines():
        sum_, _, words = " ".join(line.split()).partition(" [")
        assert re.search(re.escape(sum_) + (rf" “[^”]*\[{re.escape(words)}" if words else " "), printed), line


def test_the_example_witch_gives_no_warning(tmp_path):
    write(tmp_path, "claims/meridian.yaml", example("docs/witches.md", "name: MERIDIAN"))
    assert run(tmp_path, "check", "--strict").exit_code == 0


def test_a_new_deck_gives_the_card_data_shown(tmp_path):
    run(tmp_path, "init", ".")
    shown, built = json.loads(example("docs/card-data.md", '{"schema"')), pipeline.build(tmp_path)
    assert shown.pop("rubric").keys() == built.pop("rubric").keys()
    assert shown == built


def test_the_example_rubric_adds_its_pattern(tmp_path):
    write(tmp_path, "rubric.yaml", example("docs/rubric.md", "version: house"))
    assert pipeline.scan("Book before the moon wanes", deck=tmp_path)["signals"] == ["urgency"]


def test_a_deck_may_use_every_pattern_in_the_table(tmp_path):
    table = (ROOT / "docs/rubric.md").read_text("utf-8").split("| Write | Matches |")[1].split("\n\n")[0]
    cells = re.findall(r"(?m)^\| (`.*?`) \|", table)
    pieces = [piece.replace("\\|", "|") for cell in cells for piece in re.findall("`(.*?)`", cell)]
    assert len(pieces) > 10
    patterns = [piece if piece.startswith("<") else f"my {piece}" for piece in pieces]
    write(tmp_path, "rubric.yaml", json.dumps({"signals": {"urgency": {"patterns": patterns}}}))
    assert "urgency" in pipeline.scan("Try my moon water", deck=tmp_path)["signals"]


def test_the_python_api_gives_what_its_comment_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_witch(tmp_path / "my-deck", "heron", "Results guaranteed.")
    text, names = example("docs/commands.md", "import pipeline"), {}
    exec(text, names)
    assert (names["cards"][0]["id"], names["pdf"].read_bytes()[:4]) == ("heron", b"%PDF")
    call, result = re.search(r"(?m)^(pipeline.scan.*)\n# (.*)", text).groups()
    assert eval(call, names) == json.loads(result)


def test_the_spacy_example_prints_what_is_shown(capsys):
    exec(example("docs/spacy.md", "import spacy"), {})
    assert capsys.readouterr().out == example("docs/spacy.md", "named_outcome |")


def test_a_diff_reads_as_shown(tmp_path):
    scarce = "Only 3 places left."
    write_witch(tmp_path / "before", "meridian", scarce, "Just $39.")
    write_witch(tmp_path / "after", "meridian", claim(scarce, reject=["scarcity"]), "Just $39.", "Act now!")
    shown = example("docs/ci.md", "MERIDIAN (meridian)")
    assert shown in run(tmp_path / "after", "diff", tmp_path / "before").stdout


def test_a_fight_is_told_as_shown():
    cards = {card.id: card for card in read_card_set(ROOT).cards}
    fighters = Fighter(cards["fractal"], 5), Fighter(cards["sirius"], 20)
    fight = resolve_fight(*fighters, "danger", setting=Setting(leader=1))
    told = narrate_fight(fight, AGAINST_BOT).lines
    shown = [line.strip() for line in example("docs/duel.md", "FRACTAL (Bot) calls").splitlines()]
    assert [line for line in told if line in shown] == shown


def test_the_pacts_save_file_opens(tmp_path):
    shown = example("docs/pacts.md", '{"game"')
    story = SaveFile(write(tmp_path, "pacts.jsonl", shown)).load()
    assert (story.names, len(story.acts)) == (("Ada", "Bram"), len(shown.splitlines()) - 1)


def test_the_example_family_words_its_own_rules():
    names = dict(vars(families))
    exec(example("docs/powers.md", "class Spite"), names)
    text = names["Spite"](name="SPITE", family="spite").text
    assert text.startswith("If she loses") and "20 lower" in text


def test_a_proposal_of_the_fit_reads_as_shown():
    power = {"name": "KNACK", "family": "drain", "attribute": "greed", "amount": 30}
    card = read_card_set(ROOT).cards[0].model_dump()

    def figures(power, win, keep):
        rates = {"win": Rate(win, win, win, 100), "keep": Rate(keep, keep, keep, 100)}
        return SimpleNamespace(card=Card.model_validate(card | {"power": power}), **rates)

    lines = proposals._proposal("HERON", figures(None, 0.419, 0.186), figures(power, 0.485, 0.659))
    assert "\n".join(lines) + "\n" == example("docs/balance.md", "HERON: Drain")

"""Publishing from `import` and the studio, and the manual's example."""

import re
from pathlib import Path

import pytest

from pipeline.desk.studio.app import make_app
from pipeline.desk.studio.state import Studio
from pipeline.desk.witch_file import WitchFile
from tests.deck.outputs import amend, page, settle
from tests.support import claim, run, write

OWN = {"X-Witchpress": "studio"}
MANUAL = Path(__file__).resolve().parents[3] / "docs/publishing.md"


def heron(deck):
    return WitchFile.read(deck, deck / "claims/heron.yaml")


@pytest.fixture
def client(deck):
    write(deck, "claims/heron.yaml", re.search(r"```yaml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1])
    return make_app(Studio(deck, "Quenby")).test_client()


@pytest.fixture
def post(client, deck):
    def post(do, **fields):
        data = {"do": do, "revision": heron(deck).revision, **fields}
        return client.post("/witches/heron", data=data, headers=OWN)

    return post


def test_import_keeps_its_snapshot_out_of_git(deck):
    settle(deck, commit_snapshots="false")
    result = run(deck, "import", "auk", "--no-suggest", input="Results from Mabel Thorn are guaranteed.")
    assert "before any is published: Mabel Thorn." in result.stdout
    assert (deck / "sources/.gitignore").read_text() == "*\n"


def test_the_manuals_example_is_published_as_it_says(client, deck):
    assert run(deck, "build").stderr == ""
    assert "“[name] guarantees results. Ring [phone].”" in MANUAL.read_text("utf-8")
    assert "[name] guarantees results. Ring [phone]." in re.sub("</?mark>", "", page(deck))


def test_the_studio_edits_how_she_is_published(post, deck):
    answer = post("publishing", status="draft", sets="Town, Coast", redact="Priya\r\n")
    assert "Mask Luna" in answer.text and "She is held back" in answer.text and 'id="face"' in answer.text
    assert "Mask Luna" not in post("mask-name", name="Luna").text
    post("correction", text="Wrong: #1.", date="2026-06-01")
    post("reply", text="No comment.", date="2026-06-02")
    post("retraction", claim=1, retraction="Misheard.")
    witch = heron(deck).witch
    assert (witch.status, witch.sets, witch.redact) == ("draft", ("Town", "Coast"), ("Priya", "Luna"))
    assert (witch.corrections[1].text, witch.reply.text) == ("Wrong: #1.", "No comment.")
    assert witch.claims[1].retraction == "Misheard."
    post("status", claim=1, status="draft")
    post("reply", text="")
    assert (heron(deck).witch.claims[1].retraction, heron(deck).witch.reply) == (None, None)
    assert post("correction", text="Wrong.", date="soon").status_code == 422


def test_only_another_person_can_second_a_claim(post, deck):
    amend(deck, "wren", *(claim(f"Buy {name}!", verified_by=name) for name in ("Quenby", "Ada")))
    (deck / "claims/wren.yaml").replace(deck / "claims/heron.yaml")
    assert [post("second", claim=n).status_code for n in range(3)] == [422, 422, 200]
    assert heron(deck).witch.claims[2].seconded_by == "Quenby"
    assert post("correction", text="A first one.").status_code == post("reply", text="Hm.").status_code == 200


def test_the_studio_releases_and_prints_errata(client, deck):
    assert client.post("/", data={"do": "release", "name": "../x"}, headers=OWN).status_code == 422
    assert "Errata for First" in client.post("/", data={"do": "release", "name": "First"}, headers=OWN).text
    assert "The built deck has this card." in client.get("/witches/heron").text
    assert client.get("/errata-First.pdf").data.startswith(b"%PDF")
    assert client.get("/errata-Second.pdf").status_code == 404

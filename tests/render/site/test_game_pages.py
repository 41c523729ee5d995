"""The rules and the field guide on the site, and the links to what other commands make."""

import html
import re

import pytest

from pipeline.core.bundled import TEMPLATES
from pipeline.games.duel.powers import FAMILIES, SNARES, WAGERS
from tests.deck.outputs import page
from tests.render.decks import witch
from tests.render.site.links import broken_links
from tests.support import snapshot

EXTRAS = ["print-and-play.pdf", "arithmetic.pdf", "balance.html"]


def letters(text):
    return re.sub(r"\W", "", text.casefold())


def test_the_site_and_the_printed_form_have_the_same_rules(deck):
    deck.add("a", witch())
    source = (TEMPLATES / "rules.md.j2").read_text("utf-8")
    deck.write("templates/rules.md.j2", source + "\n- No *hats* <b>#at</b> the `table`.\n\n> Ever.\n")
    deck.run("build")
    paragraphs = re.findall(r"(?s)<(?:p|li|h2)>(.*?)</(?:p|li|h2)>", page(deck.root, "rules.html"))
    paragraphs = [html.unescape(re.sub("<[^>]*>", "", each)) for each in paragraphs[1:]]
    printed = letters(deck.print().text())
    assert [each for each in paragraphs if letters(each) not in printed] == []
    assert "No hats <b>#at</b> the table." in paragraphs and len(paragraphs) > 50
    assert any("SIRIUS takes Delusion" in each and "FRACTAL wins 2–1" in each for each in paragraphs)


def test_the_field_guide_has_every_family_wager_and_snare(aged):
    guide = html.unescape((aged / "powers.html").read_text("utf-8"))
    words = [each.summary for each in (*FAMILIES.values(), *SNARES.values())]
    assert all(each in guide for each in (*words, *(wager.title for wager in WAGERS.values())))


def linked(deck):
    site = deck.root / "out/site"
    assert list(broken_links(site)) == []
    return [name for name in EXTRAS if f'href="{name}"' in page(deck.root, "index.html")]


def test_the_gallery_links_to_what_is_current_and_the_site_holds_it(deck):
    for number in range(18):
        deck.add(f"w{number}", witch(f"NAME{number}", number))
    deck.run("print")
    deck.run("build")
    assert linked(deck) == EXTRAS[:1]
    deck.run("print", "--arithmetic")
    deck.run("balance", "--matches", "10")
    assert linked(deck) == EXTRAS
    site = snapshot(deck.root / "out/site")
    assert site["arithmetic.pdf"] == (deck.root / "out/arithmetic.pdf").read_bytes()
    deck.run("print", "--only", "w1")
    deck.run("build")
    assert snapshot(deck.root / "out/site") == site
    deck.add("w0", witch("NAME0", status="withdrawn"))
    deck.run("print", "--arithmetic")
    assert page(deck.root, "index.html").encode() == site["index.html"]
    deck.run("build")
    assert linked(deck) == ["arithmetic.pdf"]
    assert not (deck.root / "out/site/print-and-play.pdf").exists()


@pytest.mark.parametrize("options", ["--cards-only", "--offset 1,1", "--layout single", "--only a"])
def test_a_kit_that_would_not_suit_every_player_stays_off_the_site(deck, options):
    deck.add("a", witch())
    deck.run("print", *options.split())
    assert not (deck.root / "out/site").exists()

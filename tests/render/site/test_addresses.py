"""Every address that was ever printed on a card lands, and says what happened."""

import re

import pytest

from tests.render.site.links import broken_links
from tests.support import snapshot

RELEASED = ("index", "zoé", "revised", "withdrawn", "held", "deleted", "old", "Case")


def text(site, name):
    return (site / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("w-index.html", "as in edition First"),
        ("w-revised.html", "revised since her last edition"),
        ("e-first_revised.html", "This card has changed since"),
        ("e-first_revised.html", "Not so."),
        ("w-withdrawn.html", "We erred."),
        ("e-first_withdrawn.html", "has been withdrawn"),
        ("w-held.html", "held this card back"),
        ("e-first_held.html", "held this card back"),
        ("w-deleted.html", "no longer in the deck"),
        ("e-first_deleted.html", "no longer in the deck"),
        ("w-old.html", 'and so does <a href="w-new.html"'),
        ("e-first_old.html", 'and so does <a href="e-first_new.html"'),
        ("w-case.html", "as printed"),
        ("e-first_case.html", "has been renamed"),
    ],
)
def test_a_page_says_what_happened(aged, name, words):
    assert words in text(aged, name)


def test_an_edition_keeps_its_numbers_but_not_a_withdrawn_cards(aged):
    assert "2.5 × 10" in text(aged, "w-revised.html") and "1 × 10" in text(aged, "e-first_revised.html")
    assert "kettle" in text(aged, "e-first_held.html") and "kettle" not in text(aged, "w-held.html")
    assert "kettle" not in text(aged, "e-first_withdrawn.html")


@pytest.mark.parametrize("name", ["index.html", "arithmetic.html", "edition-First.html"])
def test_an_id_after_the_address_lands_once(aged, name):
    assert [text(aged, name).count(f' id="{key}"') for key in RELEASED] == [1] * len(RELEASED)


def test_a_draft_that_was_never_released_leaves_no_trace(aged):
    for name, data in snapshot(aged).items():
        assert not re.search(rb"(?i)unborn|unconceived", name.encode() + data)


def test_no_link_is_broken_and_no_two_files_differ_only_in_case(aged):
    assert list(broken_links(aged)) == []
    names = list(snapshot(aged))
    assert len({name.casefold() for name in names}) == len(names)

import pytest

from pipeline.core.problems import DeckError
from pipeline.desk.editing import Editing
from pipeline.desk.quoting import Quoting
from pipeline.desk.reader import ClaimReader
from pipeline.desk.witch_file import WitchFile
from pipeline.rubric.builtin import builtin_rubric
from tests.support import claim, write, write_witch

PAGE = """§ The Moon Bath
Some pay $39 twice. Luna Vale says it cures gout. It's true.
• Was ⟦$99.99⟧ now $49.50
• A free duck
» My knees sing.
$39
"""
NAME = "sources/shop.txt"
READER = ClaimReader(builtin_rubric())


def desk(deck, *claims, sources=None):
    write(deck, NAME, PAGE)
    claims = [claim(text, source="shop") if isinstance(text, str) else text for text in claims]
    path = write_witch(deck, "owl", *claims, sources=sources or {"shop": {"snapshot": NAME}})
    return Editing(WitchFile.read(deck, path), READER, "Quenby")


def select(editing, first, last):
    quoting, start = Quoting(editing, NAME), PAGE.index(first)
    index = quoting.quote([quoting.page.whole_words(start, PAGE.index(last, start) + len(last))])
    return editing.claim(index)


@pytest.mark.parametrize(
    ("first", "last", "words"),
    [
        ("oon", "Some p", "Moon Bath Some pay"),
        ("cures", "It'", "cures gout. It's"),
        ("Was", "duck", "Was … now $49.50 • A free duck"),
        ("9.99", "$4", "now $49.50"),
        ("duck", "sing.", "duck My knees sing."),
    ],
)
def test_a_selection_becomes_a_draft_of_whole_words_that_can_be_verified(deck, first, last, words):
    editing = desk(deck)
    assert select(editing, first, last).text == words
    editing.set_status(0, "verified")


def test_a_selection_trims_a_claim_which_must_then_be_verified_again(deck):
    words = {"upsell": "Vale says", "certainty": "cures"}
    editing = desk(
        deck, claim("Luna Vale says it cures gout.", source="shop", signals=list(words), words=words)
    )
    trimmed = select(editing, "it cures", "gout.")
    assert (trimmed.text, trimmed.status, trimmed.words) == (
        "it cures gout.",
        "draft",
        {"certainty": "cures"},
    )


def test_a_selection_joins_the_claims_that_it_touches_in_one_step(deck):
    editing = desk(deck, "It's true.", "Luna Vale says it cures gout.", "A free duck")
    before = editing.file.data
    select(editing, "Luna", "true.")
    assert [(each.text, each.status) for each in editing.file.witch.claims] == [
        ("Luna Vale says it cures gout. It's true.", "draft"),
        ("Luna Vale says it cures gout.", "dismissed"),
        ("A free duck", "verified"),
    ]
    editing.undo()
    assert editing.file.data == before


def test_extending_keeps_the_editors_cuts(deck):
    editing = desk(deck, "Some pay $39 twice. … it cures gout.")
    Quoting.around(editing, 0).extend(0, forwards=True)
    assert editing.claim(0).text == "Some pay $39 twice. … it cures gout. It's true."


def test_a_claim_is_marked_where_it_stands_alone(deck):
    assert Quoting(desk(deck, "$39"), NAME).places == {0: [(len(PAGE) - 4, len(PAGE) - 1)]}


def test_a_dismissed_claim_is_brought_back_and_a_testimonial_is_marked(deck):
    editing = desk(deck, claim("A free duck", source="shop", status="dismissed"))
    assert select(editing, "A free", "duck").status == "draft"
    assert select(editing, "My", "sing.").testimonial
    assert len(editing.file.witch.claims) == 2


def test_a_row_of_a_table_is_not_given_another_rows_address(deck):
    rows = {key: {"snapshot": NAME, "url": f"https://example.org/{key}"} for key in ("row", "row-2")}
    editing = desk(deck, sources=rows)
    source = select(editing, "A free", "duck").source
    assert (source, editing.file.witch.sources[source].url) == ("row-3", None)


def test_struck_out_words_and_a_claim_with_no_page_are_refused(deck):
    editing = desk(deck, claim("Hello."))
    with pytest.raises(DeckError, match="struck through"):
        select(editing, "$99", ".99")
    with pytest.raises(DeckError, match="no saved page"):
        Quoting.around(editing, 0)

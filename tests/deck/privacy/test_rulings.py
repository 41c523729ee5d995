"""Whatever may be a name is masked or passed before it is published. Every seller here is fictional."""

import pytest

from pipeline.deck.privacy.mask import Mask
from pipeline.deck.privacy.names.rulings import unruled
from pipeline.desk.name_proposals import proposals, proposed_names
from pipeline.records.settings import Settings
from pipeline.records.witch import Witch
from tests.deck.outputs import amend, published, settle
from tests.support import claim, run, write, write_witch

SHOP = "https://www.moonwell.example/"


def said(text, **fields):
    return claim(text, **{"source": SHOP, **fields})


def witch_who_said(*texts, **fields):
    return Witch(name="A", epithet="B", rating=5, claims=[said(text) for text in texts], **fields)


def found(*texts, **fields):
    witch = witch_who_said(*texts, **fields)
    return [each.name for each in unruled(witch, Mask(Settings(), witch.redact))]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("T. Orrin, Dunmere, OH (shop username: torrin55): It cured me.", "T. Orrin|Dunmere|torrin55"),
        ("Prof. Quill can bring your ex back.", "Quill"),
        ("Ask Mabel Thorn about the Starbath™ today.", "Mabel Thorn|Starbath"),
        ("Okoro cured me. Grace cured my sister.", "Okoro|Grace"),
        ("It changed my life! — Feather K.", "Feather K"),
        ("Kettle says that it works.", "Kettle"),
        ("Follow @night_owl or #teamzorvia now.", "@night_owl|#teamzorvia"),
        ("my friend priya and dr hazel swear by it", "priya|hazel"),
        ("All of moonwell is guaranteed.", "moonwell"),
        ("Moon Balm heals, and so does our Night Tonic.", "Moon Balm|Night Tonic"),
        ("ZORVIA MELTS FAT WHILE YOU SLEEP", "ZORVIA"),
        ("How Denise Lost Thirty Pounds", "Denise"),
        ("I drove from Battle to see José’s nephew.", "Battle|José"),
        ("Ask 𝓛𝓾𝓷𝓪 or 王芳 about NerveEase.", "𝓛𝓾𝓷𝓪|王芳|NerveEase"),
        ('"It works!" Feather, Battle', "Feather|Battle"),
        ("Sold by Bright Path. Bright & Early Ltd", "Bright Path|Bright & Early Ltd"),
        ("Will cured me. Message hedge.witch.healing for 4Life.", "Will|hedge.witch.healing|4Life"),
        ("DR SPARROW BRINGS BACK LOST LOVERS", "SPARROW"),
        ("I told Will, and June agreed.", "Will|June"),
        ("contact dr love, who cured my daughter april", "love|april"),
        ("my name is rose white and it works", "rose white"),
        ("Christian was cured, and so was my wife Jan.", "Christian|Jan"),
        ("Thanks to High Priest Wisdom", "Wisdom"),
    ],
)
def test_what_may_be_a_name_is_found(text, names):
    assert found(text) == names.split("|")


@pytest.mark.parametrize(
    "text",
    [
        "Unlock Your Hidden Wealth Today",
        "my dr said that my son walks like a Christian monk in India.",
        "I teach Reiki on Monday, and I'm sure. ACT NOW. Don't wait!",
        "Will it work? Results are GUARANTEED in 7 days, or by June 3rd, for $49 USD.",
        "Take 500mg of vitamin B12 and omega-3 for Lyme disease, PCOS or fibromyalgia.",
        "Ring 020 7946 0958, or write to ann@zorvia.example. #healing",
        "A colourful, life-changing programme. Doctors hate it. Love is yours.",
    ],
)
def test_ordinary_copy_draws_no_question(text):
    assert found(text) == []


def test_a_ruling_covers_only_the_words_that_it_names():
    texts = "Ask Luna Kettle or Rose.", "Kettle cures all.", "See Luna, or Rose Okoro."
    assert found(*texts, redact=["Luna Kettle"], passed_names=["rose"]) == ["Kettle", "Luna", "Rose Okoro"]
    assert found(texts[0], redact=["Luna"], passed_names=["Rose"]) == ["Kettle"]


def test_the_forms_of_a_name_are_one_proposal():
    witch = witch_who_said("Meet Zorvia Kettle.", "Dr Kettle's balm, by Zorvia. #teamzorvia", "Ask Priya.")
    forms = [proposal.forms for proposal in proposals(witch)]
    assert forms == [("Zorvia Kettle", "Kettle", "Zorvia", "#teamzorvia"), ("Priya",)]


def test_a_saved_page_reveals_a_brand_of_ordinary_words_to_the_desk_alone():
    witch, page = witch_who_said("SLIM TEA MELTS FAT"), "Try our Slim Tea.\n" * 3
    assert (proposed_names(witch), proposed_names(witch, [page])) == ([], ["SLIM TEA"])


def test_every_published_text_is_read_and_nothing_else(tmp_path):
    claims = [
        said("Guaranteed by Okoro.", note="Said to Priya.", private="Or Zorvia.", source="dunmere fair"),
        said("Ask Zorvia.", status="retracted", retraction="Denise said it."),
        said("Ask Zorvia.", status="draft"),
    ]
    statements = [{"date": "2026-05-01", "text": f"Ask {name}."} for name in ("Imran", "Noor")]
    fields = {"reply": statements[0], "corrections": statements[1:]}
    write_witch(tmp_path, "a", *claims, sources={"dunmere fair": {}}, **fields)
    write_witch(tmp_path, "b", "Guaranteed by Zorvia.", **fields)
    write_witch(tmp_path, "c", claim("Guaranteed by Zorvia.", source="https://etsy.com/a"), status="draft")
    result = run(tmp_path, "check")
    asked = {line.split("‘")[1].split("’")[0] for line in result.stderr.splitlines()}
    assert asked == {"Okoro", "Priya", "Denise", "Imran", "Noor", "dunmere"}
    assert (result.exit_code, result.stderr.count("claims/a.yaml")) == (0, 6)


def test_a_new_deck_publishes_nothing_until_each_name_has_a_ruling(tmp_path):
    run(tmp_path, "init", deck := tmp_path / "deck")
    write_witch(deck, "a", said("Priya of Harvard guarantees results."))
    result = run(deck, "build")
    assert (result.exit_code, result.stderr.count("may be a name"), published(deck)) == (1, 2, "")
    assert "Priya" not in run(deck, "check", "--format", "github").output
    amend(deck, "a", redact=["Priya"], passed_names=["Harvard"])
    assert (run(deck, "build").stderr, "[name] of Harvard" in published(deck)) == ("", True)


def test_a_listed_name_that_matches_nothing_draws_a_warning(tmp_path):
    write(tmp_path, "sources/a.txt", "Act now! By Okoro.")
    sources = {"page": {"snapshot": "sources/a.txt"}}
    names = ["Okoro", "Imran, T.", "Zorvia"]
    write_witch(tmp_path, "a", claim("Act now!", source="page"), sources=sources, redact=[*names, "Pryia"])
    write_witch(tmp_path, "b", "Imran and Zorvia guarantee it.")
    (warning,) = run(tmp_path, "check").stderr.splitlines()
    assert "matches nothing" in warning and "Pryia" not in warning
    line = int(warning.split(":")[1])
    assert "Pryia" in (tmp_path / "claims/a.yaml").read_text().splitlines()[line - 1]
    settle(tmp_path, commit_snapshots="false")  # Now only some machines have the page, so none may judge.
    assert run(tmp_path, "check").stderr == ""


def test_an_annotation_gives_away_no_name_from_a_saved_page(tmp_path):
    write(tmp_path, "sources/a.txt", "Luna Vale cured Denise Okoro of gout in a week.")
    missed = claim("Vole cured Dennis Okora of gout in a week.", source="page")
    write_witch(tmp_path, "a", missed, sources={"page": {"snapshot": "sources/a.txt"}}, redact=["Luna Vale"])
    assert "“[name] cured D… of gout" in run(tmp_path, "check", "--format", "github").stdout


def test_contact_details_in_a_correction_a_reply_or_a_retraction_draw_a_warning(tmp_path):
    corrections = [{"date": "2026-05-01", "text": "Ring 020 7946 0958, or see example.org."}]
    reply = {"date": "2026-05-02", "text": "I live at 12 Long Lane. Ring 020 7946 0958."}
    gone = said("Act now!", status="retracted", retraction="It was from sales@shop.example instead.")
    write_witch(tmp_path, "a", said("Guaranteed."), gone, corrections=corrections, reply=reply)
    kinds = [
        line.split("looks like ")[1].split(",")[0] for line in run(tmp_path, "check").stderr.splitlines()
    ]
    assert sorted(kinds) == ["a phone number", "a street address", "an e-mail address"]

from email.message import EmailMessage
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.core.problems import DeckError
from pipeline.desk.intake.page import passages_in
from pipeline.desk.intake.reading import read_page
from tests.desk.intake.helpers import CSV, QUOTES, claims, page_of, workbook

HTML = (Path(__file__).parents[1] / "sales_page.html").read_text(encoding="utf-8")


def test_a_page_keeps_its_copy_and_loses_its_boilerplate():
    assert claims(HTML, "page.html") == [
        "Results guaranteed",
        "The Moon Bath",
        "Dr. Owl draws it fresh each night at her café.",
        "It cures gout.",
        "Results guaranteed!",
        "Bring a towel and your own duck.",
        "Doors open at dusk",
        "One bath … $39.50",
        "Only 3 places left",
        "Run my bath",
        "I’ve never been so damp.",
        "Five stars.",
        "Does it cure baldness? No.",
        "Not intended to diagnose or treat any disease.",
    ]
    page = read_page(HTML.encode(), "page.html")
    assert (page.url, page.unread) == ("https://example.org/offer", {"image": 1, "video": 1})
    assert [passage.text for passage in page.passages if passage.testimonial] == [
        "“I’ve never been so damp. Five stars.”"
    ]
    assert "Guaranteed spells" in page.whole_text
    assert "$197" in page.whole_text
    assert "away" not in page.whole_text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac-roman"])
@pytest.mark.parametrize(
    ("text", "name"), [(HTML, "a.html"), (CSV, "a.csv"), ("\n".join(QUOTES), "a.txt")], ids=range(3)
)
def test_encodings_and_line_ends_make_no_difference(text, name, encoding):
    assert claims(text.replace("\n", "\r\n").encode(encoding), name) == claims(text, name)


def test_colour_codes_and_stray_control_characters_are_dropped():
    assert claims("\x1b[32mIt cures\0 gout, or so she says.\x1b[0m", "a.txt") == [
        "It cures gout, or so she says."
    ]


def test_deep_markup_is_read_to_its_end_or_refused():
    assert claims("<p>Hello.</p>" + "<div>" * 3000 + "Just $39.") == ["Hello.", "Just $39."]
    with pytest.raises(DeckError, match="too tangled"):
        claims("<div>" * 30_000)


def test_a_page_is_known_by_its_contents_and_may_be_a_single_file_archive():
    archive = EmailMessage()
    archive["From"] = "browser@example.org"
    archive.set_content(HTML, subtype="html", cte="quoted-printable")
    archive.make_related()
    assert claims(archive.as_bytes(), "a.mhtml") == claims(HTML, "pasted") == claims(HTML, "a.html")
    assert claims('<meta charset="koi8-r"><p>Привет.</p>'.encode("koi8-r"), "a.html") == ["Привет."]


def test_markdown_loses_its_marks_and_wrapped_text_is_rejoined():
    markdown = "---\nby: Me\n---\n# Big notice\n\n- **It** [cures](/a) gout.\n- Just ~~$90~~ $39.\n"
    assert claims(markdown, "a.md") == ["Big notice", "It cures gout.", "Just … $39."]
    text = "Big notice\nThe kettle that sings to the moon has now been\n"
    text += "blessed by our very own resident seer, Madame\nOwl of Leeds.\n* Towels\n"
    assert claims(text, "a.txt") == [
        "Big notice",
        "The kettle that sings to the moon has now been blessed "
        "by our very own resident seer, Madame Owl of Leeds.",
        "Towels",
    ]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Pay Rs. 500 or $9.99 by Dec. 3 at example.org.", "then wait... and see!"],
        ["“It works!” said J. Owl, Ph.D. of Leeds.", "Who knew?"],
        [
            "Come and visit prof. Quill, or DR. Owl, for approx. 5 hours.",
            "Say no.",
            "Oils, teas etc. are 5 ft. away.",
            "We ship in Jan. 2031.",
        ],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(sentences):
    assert claims(" ".join(sentences), "a.txt") == sentences
    assert claims("✅ Love ✅ Luck • Money", "a.txt") == ["Love", "Luck", "Money"]


_MORE_PIECES = (
    "<li>",
    "<h2>",
    "<sup>99",
    "It cures:",
    "not",
    "§ ",
    "» ",
    "⟧",
    "<select><option>",
    "<nav>",
    "€",
)


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from(
            [*'aZ9.!?,…“"•$ \n', " word ", "<br>", "<s>", "</s>", "<p>", "<td>", "x" * 400, *_MORE_PIECES]
        )
    )
)
def test_whatever_is_imported_is_found_in_its_snapshot(pieces):
    markup = "<p>Hello.</p>" + "".join(pieces)
    assert claims(markup)[0] == "Hello."
    page = page_of(markup)
    recovered = [(each.text, each.role) for _, each in passages_in(page.whole_text)]
    assert recovered == [(each.text, each.role) for each in page.passages]


@pytest.mark.parametrize(
    ("data", "name", "why"),
    [
        (b"", "a.txt", "no text"),
        (b"<script>draw()</script>", "a.html", "if a script draws"),
        (b"id,quote\n1,\n", "a.csv", "table has no quotations"),
        (b"%PDF-1.7", "a.pdf", "PDF is damaged"),
        (bytes(range(256)), "a.txt", "not text"),
        (workbook([["quote"]])[:-30], "a.xlsx", "cannot be read"),
        (b'id,quote\n1,"Open\n2,Next\n', "a.csv", "a.csv:2:1: error: a double quote"),
        (b"id,quote\n1,Fine\n2,One, two\n", "a.csv", "a.csv:3:1: error: this row has more cells"),
    ],
    ids=range(8),
)
def test_what_cannot_be_read_says_why(data, name, why):
    with pytest.raises(DeckError, match=why):
        read_page(data, name)


@pytest.mark.parametrize(
    ("head", "codec", "text"),
    [
        ('<meta charset="iso-8859-9">', "cp1254", "It’s €40"),
        ('<meta charset="gb2312">', "gbk", "朱镕基 ￥40"),
        ('<meta charset="shift_jis">', "cp932", "①お守り"),
        ('<meta charset="iso-2022-jp">', "iso-2022-jp", "お守り"),
        ('<meta http-equiv="Content-Type" content="text/html; charset=windows-874">', "cp874", "ราคา €40"),
        ('<meta charset="euc-kr">', "cp949", "똠 40"),
        ('<!-- <meta charset="koi8-r"> --><meta charset="latin1">', "cp1252", "It’s £40"),
        ("<script>'<meta charset=koi8-r>'</script><meta charset=x-cp1250>", "cp1250", "Łódź 40 zł"),
    ],
)
def test_a_declared_encoding_is_read_as_a_browser_reads_it(head, codec, text):
    page = page_of(f"{head}<p>{text}</p>".encode(codec))
    assert (page.whole_text, page.warnings) == (f"{text}\n", [])


@pytest.mark.parametrize(
    "front",
    [
        "---\n# A note\nlayout: It cures gout\n\ntags:\n- a\n---",
        '+++\ntitle = "It cures gout"\n+++',
        "---\n---",
    ],
)
@pytest.mark.parametrize("name", ["a.md", "a.html"])
def test_front_matter_is_not_the_page(front, name):
    assert claims(f"{front}\n<p>Just $39.</p>", name) == ["Just $39."]


def test_front_matter_is_the_page_when_nothing_follows_it():
    assert claims("---\nlayout: faq\nanswer: >-\n  It cures\n  gout.\n---\n<x-faq></x-faq>", "a.md") == [
        "It cures gout."
    ]


def test_an_archive_brings_its_style_sheets_shadow_roots_and_address():
    archive = EmailMessage()
    archive["From"] = "browser@example.org"
    markup = (
        '<link rel=stylesheet href="a.css"><p class=q>No.</p><x-a><template shadowmode=open>Yes.</template>'
    )
    archive.set_content(markup, subtype="html", headers=["Content-Location: https://example.org/"])
    archive.add_related(
        ".q {display: none}", subtype="css", headers=["Content-Location: https://example.org/a.css"]
    )
    page = page_of(archive.as_bytes(), "a.mhtml")
    assert (page.whole_text, page.url) == ("Yes.\n", "https://example.org/")

import io
from email.message import EmailMessage
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.core.problems import DeckError
from pipeline.desk.importing import sift
from pipeline.desk.intake.reading import read_page
from pipeline.desk.intake.sentences import claims_in
from pipeline.score.passages import PageText

HTML = (Path(__file__).parent / "sales_page.html").read_text(encoding="utf-8")
QUOTES = ["It cures gout, she says; truly.", "Café price: just £39. It’s a gift."]
CSV = f'id,quote,url\n1,"{QUOTES[0]}",https://example.org/a\n2,{QUOTES[1]},\n'


def claims(data, name, **options):
    page = read_page(data if isinstance(data, bytes) else data.encode(), name, **options)
    texts = [text for text, _ in sift(page, None, None, keep_all=True).kept]
    assert all(map(PageText(page.whole_text).find, texts)), "every draft can be verified"
    return texts


def workbook(*sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def test_a_page_keeps_its_copy_and_loses_its_boilerplate():
    assert claims(HTML, "page.html") == [
        "Results guaranteed",
        "The Moon Bath",
        "Dr. Owl draws it fresh each night at her café.",
        "It cures gout.",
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


def test_a_page_that_cannot_be_read_to_its_end_says_so():
    page = read_page(b"<p>Hello.</p>" + b"<div>" * 3000 + b"Just $39.", "a.html")
    assert "Just $39." in page.whole_text or "too tangled" in page.warnings[0].message
    assert not read_page(HTML.encode(), "a.html").warnings


def test_a_page_is_known_by_its_contents_and_may_be_a_single_file_archive():
    archive = EmailMessage()
    archive["From"] = "browser@example.org"
    archive.set_content(HTML, subtype="html", cte="quoted-printable")
    archive.make_related()
    assert claims(archive.as_bytes(), "a.mhtml") == claims(HTML, "pasted") == claims(HTML, "a.html")
    assert claims('<meta charset="koi8-r"><p>Привет.</p>'.encode("koi8-r"), "a.html") == ["Привет."]


@pytest.mark.parametrize(
    "table",
    [
        CSV,
        f'Quotes\nSaved in March;;\n\n;;\nid;Quote Text;url\n1;"{QUOTES[0]}";\n;;\n2;{QUOTES[1]};\n',
        f"sep=|\nclaim|id\n{QUOTES[0]}|1\nclaim|id\n{QUOTES[1]}\n",
        f"id\ttext\n1\t{QUOTES[0]}\n2\t{QUOTES[1]}",
        "\n".join(["quote", *QUOTES]),
        "\n".join(QUOTES),
        workbook(
            [["Notes"]],
            [["Her quotes"], [], [None, "No.", "Quote"], [None, 1, QUOTES[0]], [], [None, 2, QUOTES[1]]],
        ),
    ],
    ids=range(7),
)
def test_a_table_is_found_however_it_was_saved(table):
    assert claims(table, "quotes.csv") == QUOTES


def test_an_unnamed_column_is_guessed_aloud_or_named():
    table = "who,said\nAn owl,It cures gout at once.\n"
    assert "column 2" in read_page(table.encode(), "a.csv").warnings[0].message
    assert claims(table, "a.csv", column="Who") == ["An owl"]
    with pytest.raises(DeckError, match='did you mean "said"'):
        claims(table, "a.csv", column="sayd")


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
    ],
)
def test_sentences_end_where_a_reader_would_end_them(sentences):
    assert list(claims_in(" ".join(sentences))) == sentences
    assert list(claims_in("✅ Love ✅ Luck • Money")) == ["Love", "Luck", "Money"]


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from([*'aZ9.!?,…“"•$ \n', " word ", "<br>", "<s>", "</s>", "<p>", "<td>", "x" * 400]))
)
def test_whatever_is_imported_is_found_in_its_snapshot(pieces):
    assert claims("<p>Hello.</p>" + "".join(pieces), "a.html")[0] == "Hello."


@pytest.mark.parametrize(
    ("data", "name", "why"),
    [
        (b"", "a.txt", "no text"),
        (b"<script>draw()</script>", "a.html", "if a script draws"),
        (b"id,quote\n1,\n", "a.csv", "table has no quotations"),
        (b"%PDF-1.7", "a.pdf", "a PDF"),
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

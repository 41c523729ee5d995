import io

import openpyxl
import pytest

from pipeline.core.problems import DeckError
from pipeline.desk.intake.reading import read_page
from tests.desk.intake.helpers import CSV, QUOTES, claims, page_of, workbook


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


@pytest.mark.parametrize(
    ("table", "why"),
    [
        ('quote\n"Only 3 left\nAct now today\nThe "best" cure\n', "a.csv:2:1: error: a double quote"),
        ('id;quote\n1;"Only 3 left\n2;"Act now"\n', "a.csv:2:1: error: a double quote"),
        (
            "quote,url,notes\nOnly $1,997 today,https://example.org/a\n",
            r"a.csv:2:1: .* cut short at “Only \$1”",
        ),
        ("quote,url,notes\nFine.,,\nIt heals,Truly,https://example.org/a\n", "a.csv:3:1: .* cut short"),
        ("quote,notes\nOnly £2,500\n", "cut short"),
        ("quote,notes\nIt cures gout, says nobody\n", "cut short"),
    ],
)
def test_a_stray_quote_or_comma_is_never_passed_over(table, why):
    with pytest.raises(DeckError, match=why):
        claims(table, "a.csv")


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("It cures gout.\nTestimonials\nI am well.\n", ["It cures gout.", "Testimonials", "I am well."]),
        ("It cures gout.\nClaim\nI am well.\n", ["It cures gout.", "I am well."]),
        ("It cures gout.,1\nTestimonials,\nI am well.,2\n", ["It cures gout.", "Testimonials", "I am well."]),
        ("It cures gout.,claim\nI am well now.,testimonial\n", ["It cures gout.", "I am well now."]),
        ("Only $1,997 today\nIt heals, truly\n", ["Only $1,997 today", "It heals, truly"]),
        ('quote,id\n"It cures\ngout.",1\nJust $39,120\n', ["It cures gout.", "Just $39"]),
        ("quote\nJust $49⁹⁹\n", ["Just $49.99"]),
    ],
)
def test_every_row_is_read_whole(table, expected):
    assert claims(table, "a.csv") == expected


def test_a_workbook_s_escapes_links_and_formulas():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (
        ["quote", "source"],
        ["It cures_x000D_\ngout.", "Home page"],
        ["Just $39.", '=HYPERLINK("https://example.org/b", "Shop")'],
        ['="Only " & 3 & " left"'],
    ):
        book.active.append(row)
    book.active["B2"].hyperlink = "https://example.org/a"
    book.active["XFD1000000"].number_format = "0.0"
    book.save(saved)
    page = page_of(saved.getvalue(), "a.xlsx")
    assert [(row.text, row.url) for row in page.passages] == [
        ("It cures gout.", "https://example.org/a"),
        ("Just $39.", "https://example.org/b"),
    ]
    assert ["no stored value, and was not read, in A4" in each.message for each in page.warnings] == [True]


@pytest.mark.parametrize("cell", ['"The "best" cure"', r'"The \"best\" cure"'])
def test_quotes_inside_a_quoted_cell_are_not_garbled(cell):
    with pytest.raises(DeckError, match=r"a\.csv:2:.*write each such quote twice"):
        claims(f"quote,url\n{cell},https://example.org/", "a.csv")

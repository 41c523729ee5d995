import io

import openpyxl

from pipeline.desk.intake.claims.candidates import candidates_in
from pipeline.desk.intake.reading import read_page
from pipeline.score.passages import PageText

QUOTES = ["It cures gout, she says; truly.", "Café price: just £39. It’s a gift."]
CSV = f'id,quote,url\n1,"{QUOTES[0]}",https://example.org/a\n2,{QUOTES[1]},\n'


def page_of(data, name="a.html", **options):
    return read_page(data if isinstance(data, bytes) else data.encode(), name, **options)


def claims(data, name="a.html", **options):
    snapshot = page_of(data, name, **options).whole_text
    found = candidates_in(snapshot)
    assert all(PageText(snapshot).find(each.text) for each in found), "every draft can be verified"
    assert all(PageText(snapshot[each.start : each.end]).find(each.text) for each in found), "at its place"
    return list(dict.fromkeys(each.text for each in found))


def workbook(*sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()

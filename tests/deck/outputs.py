import pypdfium2

from tests.support import read_json, snapshot, write, write_witch


def amend(deck, witch_id, *more_claims, **fields):
    data = read_json(deck / f"claims/{witch_id}.yaml") | fields
    write_witch(deck, witch_id, *data.pop("claims"), *more_claims, **data)


def settle(deck, **settings):
    write(deck, "deck.yaml", "".join(f"{key}: {value}\n" for key, value in settings.items()))


def ledger(deck, witch_id):
    return read_json(deck / f"cards/arithmetic/{witch_id}.json")


def page(deck, name="arithmetic.html"):
    return (deck / "out/site" / name).read_text("utf-8")


def pdf_text(path):
    pages = pypdfium2.PdfDocument(path.read_bytes())
    return " ".join(word for each in pages for word in each.get_textpage().get_text_range().split())


def published(deck):
    files = snapshot(deck / "cards") | snapshot(deck / "out")
    return " ".join(data.decode() for name, data in files.items() if name.endswith(("json", "html", "csv")))

import gzip
import threading
import zlib
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from pipeline.desk.importing import file_drafts, sift
from pipeline.desk.intake import fetching
from pipeline.desk.intake.reading import read_page
from pipeline.desk.witch_file import WitchFile
from pipeline.desk.yaml_edit.saving import ChangedOnDiskError
from tests.support import HEAD, claim, run, snapshot, write, write_witch

PAGE = Path(__file__).parent / "sales_page.html"


def witch(deck):
    return WitchFile.read(deck, deck / "claims/owl.yaml").witch


def imported(deck, file, *options, **keywords):
    return run(deck, "import", "owl", file, "--no-suggest", *options, **keywords)


def test_import_makes_her_and_keeps_the_claims_with_a_signal_as_drafts(deck):
    result = imported(deck, PAGE)
    assert "Not read: 1 image, 1 video." in result.stdout
    texts = {claim.text for claim in witch(deck).claims}
    assert {"Results guaranteed", "It cures gout.", "Only 3 places left"} <= texts
    assert "Bring a towel and your own duck." not in texts
    assert {(claim.status, claim.source) for claim in witch(deck).claims} == {("draft", "page")}
    source = witch(deck).sources["page"]
    assert (source.url, source.snapshot) == (
        "https://example.org/offer",
        f"sources/owl-{source.captured}.txt",
    )
    assert "Bring a towel" in (deck / source.snapshot).read_text(encoding="utf-8")
    path = deck / "claims/owl.yaml"
    path.write_bytes(path.read_bytes().replace(b"status: draft", b"status: verified"))
    checked = run(deck, "check")
    assert checked.exit_code == 0
    assert "stand-in" in checked.stderr


def test_a_second_import_changes_nothing_and_all_adds_the_rest(deck):
    imported(deck, PAGE)
    before = snapshot(deck)
    assert "Added 0 drafts" in imported(deck, PAGE).stdout
    assert snapshot(deck) == before
    imported(deck, PAGE, "--all")
    assert (len(witch(deck).claims), list(witch(deck).sources)) == (13, ["page"])
    assert [claim.text for claim in witch(deck).claims if claim.testimonial][-1] == "Five stars."


def test_known_and_dismissed_claims_are_skipped_and_no_snapshot_is_overwritten(deck):
    write_witch(deck, "owl", "RESULTS  guaranteed.", claim("It cures gout.", status="dismissed"))
    earlier = write(deck, f"sources/owl-{date.today()}.txt", "Earlier.")
    result = imported(deck, "-", input="Results guaranteed. It cures gout. Just $39. Just $39.")
    assert "Left out: 1 repeated, 1 already in her file, 1 dismissed before." in result.stdout
    imported(deck, "-", input="Only 3 places left.")
    assert [(c.text, c.source) for c in witch(deck).claims[2:]] == [
        ("Just $39.", "page"),
        ("Only 3 places left.", "page-2"),
    ]
    assert (earlier.read_text(), len(snapshot(deck / "sources"))) == ("Earlier.", 3)


def test_each_row_of_a_table_keeps_its_own_address(deck):
    imported(
        deck, "-", input="quote;link\nJust $39.;https://example.org/a\nIt cures gout.;https://example.org/b\n"
    )
    her = witch(deck)
    assert [her.sources[claim.source].url[-1] for claim in her.claims] == ["a", "b"]


def test_new_sources_go_after_those_on_file_and_leave_their_comments(deck):
    write(deck, "claims/owl.yaml", HEAD + "sources:\n  quotes: {url: example.org}  # Mine.\n")
    imported(deck, "-", input="quote;link\nJust $39.;https://example.org/a\nJust $9.;https://example.org/b\n")
    assert list(witch(deck).sources) == ["quotes", "quotes-2", "quotes-3"]
    assert "# Mine." in (deck / "claims/owl.yaml").read_text()


@pytest.mark.parametrize(
    "edited", ["it cures gout", "Truly … cures gout.", "Truly, it cures gout in a day. Just $39."]
)
def test_a_claim_that_was_trimmed_or_extended_does_not_return(deck, edited):
    text = "Truly, it cures gout in a day. Just $39."
    imported(deck, "-", input=text)
    path = deck / "claims/owl.yaml"
    path.write_bytes(path.read_bytes().replace(b"Truly, it cures gout in a day.", edited.encode()))
    assert "Added 0 drafts" in imported(deck, "-", input=text).stdout
    assert "Added 1 draft " in imported(deck, "-", input="Truly, it cures gout and cancer.").stdout


def test_a_saved_site_is_a_source_a_page_with_its_footer_read_once(deck):
    site, footer = deck.parent / "site", "<footer>Results guaranteed.</footer>"
    write(site, "index.html", f"<p>It cures gout.</p>{footer}")
    write(site, "index_files/advert.html", "<p>Just $1.</p>")
    write(
        site,
        "a/fees.html",
        f"<link rel=stylesheet href=/a.css?v=1><p>Just $39.<p class=q>Just $2.</p>{footer}",
    )
    write(site, "a.css", ".q { display: none }")
    write(site, "empty.html", "<script></script>")
    result = imported(deck, site, "--url", "https://example.org")
    her = witch(deck)
    assert [(claim.text, her.sources[claim.source].url) for claim in her.claims] == [
        ("It cures gout.", "https://example.org/"),
        ("Results guaranteed.", "https://example.org/"),
        ("Just $39.", "https://example.org/a/fees.html"),
    ]
    assert len({source.snapshot for source in her.sources.values()}) == 2
    assert "empty.html:1:1: warning: left out" in result.stderr
    assert "No price" not in result.stdout


def test_several_files_come_in_together_or_not_at_all(deck):
    files = [
        write(deck.parent, name, text) for name, text in (("a.txt", "Just $39."), ("b.md", "It cures gout."))
    ]
    assert imported(deck, *files, write(deck.parent, "c.txt", "")).exit_code == 1
    assert snapshot(deck) == {}
    assert "Added 2 drafts from 2 pages" in imported(deck, *files).stdout
    assert [claim.source for claim in witch(deck).claims] == ["page", "page-2"]


def test_with_no_price_it_says_what_that_does_to_greed_and_where_to_look(deck):
    links = '<nav><a href="/me">About</a><a href="shop/">Visit</a><a href="/p2">Fees</a></nav>'
    said = imported(deck, "-", "--url", "https://example.org/a/", input=f"{links}It cures gout.").stdout
    assert "Greed is 0 for want of a pricing page" in said
    assert "at: https://example.org/p2 (Fees), https://example.org/a/shop/ (Visit)\n" in said
    assert "Greed is too low" in imported(deck, "-", input="Only 3 places left.").stdout
    imported(deck, "-", input="Just $39.")
    assert "No price" not in imported(deck, "-", input="Results guaranteed.").stdout


def test_a_suggestion_is_enough_to_keep_a_claim_and_adds_no_signal(deck, suspicious):
    result = run(deck, "import", "owl", "-", input="The kettle knows. Hello.")
    assert "1 on a suggestion alone" in result.stdout
    assert [(claim.text, claim.signals) for claim in witch(deck).claims] == [("The kettle knows.", ())]


def test_without_the_model_the_rules_still_work_and_it_says_so(deck):
    result = run(deck, "import", "owl", "-", "--model", deck / "none", input="Just $39.")
    assert "Only the rules were used" in result.stderr
    assert len(witch(deck).claims) == 1


def test_a_failed_import_leaves_nothing_behind(deck):
    assert imported(deck, "-", input="").exit_code == 1
    assert imported(deck, deck / "none.html").exit_code == 2
    assert snapshot(deck) == {}
    file = WitchFile.read(deck, write(deck, "claims/owl.yaml", HEAD))
    write(deck, "claims/owl.yaml", HEAD + "# Edited meanwhile.\n")
    page = read_page(b"Just $39.", "a.txt")
    with pytest.raises(ChangedOnDiskError):
        file_drafts(file, sift([page], file, None, keep_all=True), date.today())
    assert snapshot(deck / "sources") == {}


def test_a_sources_folder_that_leads_outside_the_deck_is_not_written_to(deck):
    (deck.parent / "outside").mkdir()
    (deck / "sources").symlink_to(deck.parent / "outside")
    assert "outside the deck" in imported(deck, PAGE).stderr
    assert snapshot(deck.parent / "outside") == {}


class Shop(BaseHTTPRequestHandler):
    def do_GET(self):
        status, headers, body = {
            "/offer": (200, {"Content-Type": "text/html; charset=iso-8859-15"}, b"<p>Just \xa439.</p>"),
            "/moved": (302, {"Location": "/offer"}, b""),
            "/loop": (302, {"Location": "/loop"}, b""),
            "/file": (302, {"Location": PAGE.as_uri()}, b""),
            "/large": (200, {}, b"a" * 2000),
            "/packed": (200, {"Content-Encoding": "gzip"}, gzip.compress(b"a" * 2000)),
            "/cut": (200, {"Content-Length": "500"}, b"Just $3"),
            "/cut-gzip": (200, {"Content-Encoding": "gzip"}, gzip.compress(b"Just $39. " * 50)[:-12]),
            "/cut-deflate": (200, {"Content-Encoding": "deflate"}, zlib.compress(b"Just $39. " * 50)[:-8]),
            "/raw": (302, {"Location": "/café".encode().decode("latin-1")}, b""),
            "/caf%C3%A9": (302, {"Location": "/gate"}, b""),
            "/gate": (
                302,
                {"Location": "/offer" if self.headers["Cookie"] else "/gate", "Set-Cookie": "a=1"},
                b"",
            ),
            "/slow": (200, {}, b""),
        }.get(self.path, (404, {}, b"Just $39."))
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)
        while self.path == "/slow" and not self.server.closing.wait(0.05):
            self.wfile.write(b"a")

    def log_message(self, *_):
        pass


@pytest.fixture
def shop(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(fetching, "MOST_BYTES", 1000)
    with ThreadingHTTPServer(("127.0.0.1", 0), Shop) as server:
        server.closing = threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.closing.set()
        server.shutdown()


@pytest.mark.parametrize("path", ["moved", "gate", "raw"])
def test_an_address_is_fetched_through_a_redirect(deck, shop, path):
    imported(deck, f"{shop}/{path}")
    assert (witch(deck).claims[0].text, witch(deck).sources["page"].url) == ("Just €39.", f"{shop}/offer")


@pytest.mark.parametrize(
    ("path", "why"),
    [
        ("loop", "redirects more than 5"),
        ("file", "not a web address"),
        ("large", "larger than"),
        ("packed", "larger than"),
        ("cut", "closed part of the way"),
        ("cut-gzip", "closed part of the way"),
        ("cut-deflate", "closed part of the way"),
        ("gone", "404"),
        ("slow", "took more than"),
    ],
)
def test_fetching_has_limits(deck, shop, monkeypatch, path, why):
    if path == "slow":
        monkeypatch.setattr(fetching, "MOST_SECONDS", 0.3)
    result = imported(deck, f"{shop}/{path}")
    assert (result.exit_code, snapshot(deck)) == (1, {})
    assert why in result.stderr


@pytest.mark.parametrize(
    ("witch_id", "is_told"), [("mabel-kettle", True), ("kettle", True), ("heron", False)]
)
def test_import_says_when_the_codename_is_the_sellers_own_name(tmp_path, witch_id, is_told):
    (tmp_path / "claims").mkdir()
    page = "Welcome to the shop of Mabel Kettle, by the heron pond. Results are guaranteed."
    result = run(tmp_path, "import", witch_id, "--no-suggest", input=page)
    assert (result.exit_code, "is a name on this page" in result.stdout) == (0, is_told)

"""A card's five sums as HTML. They are most of the site, so each is made once, for every page."""

from html import escape

from markupsafe import Markup

from pipeline.render.templating import Templates
from pipeline.render.worded_ledger import Worded, worded_ledger
from pipeline.rubric.model import Rubric
from pipeline.score import wording
from pipeline.score.ledger import Ledger

_OPENING_QUOTES = ('"', "“", "‘")


def with_sums(templates: Templates, ledger: Ledger, rubric: Rubric, contact: str | None) -> Worded:
    witch = worded_ledger(ledger, rubric, contact)
    for entry in (*(line for part in witch["attributes"] for line in part["lines"]), *witch["remarks"]):
        entry["said"] = _said(entry)
    sums = templates.render("site/sums.html.j2", witch=witch, nothing_found=wording.NOTHING_FOUND)
    return witch | {"sums": Markup(sums)}


def _said(entry: Worded) -> Markup:
    """The quotation and its source. A long deck has 25,000, which a sandboxed template is slow to make."""
    url, quotation = entry["url"], ""
    if runs := entry["quote"]:
        words = "".join(f"<mark>{_text(run)}</mark>" if matched else _text(run) for run, matched in runs)
        own_quotes = ' class="has-quotes"' if runs[0][0].startswith(_OPENING_QUOTES) else ""
        quotation = f'<q dir="auto"{own_quotes}>{words}</q> '
    details = " · ".join(_link(detail) if detail == url else _text(detail) for detail in entry["details"])
    return Markup(f"{quotation}<small>{details}</small>")


def _link(url: str) -> str:
    if not url.lower().startswith(("http://", "https://")):
        return _text(url)
    return f'<a href="{escape(url)}" rel="noreferrer nofollow">{_text(url)}</a>'


def _text(words: str) -> str:
    return escape(words, quote=False)

"""Walks a page's visible text. Article extractors drop the headlines, buttons and prices that matter here."""

import re
from dataclasses import replace
from typing import NamedTuple

import lxml.etree
import lxml.html
from lxml.html import HtmlElement

from pipeline.core.problems import Place, Problem
from pipeline.desk.intake import boilerplate
from pipeline.desk.intake.page import Page, Passage, tidy
from pipeline.desk.intake.sentences import unwrap

_NOT_TEXT = ("script", "style", "noscript", "template", "svg", "title", "textarea", "datalist")
_INLINE = re.compile(
    "a|abbr|b|bd[io]|big|cite|code|data|del|dfn|em|font|i|img|ins|kbd|label|mark|nobr|picture|q|s|small|source"
    "|span|strike|strong|su[bp]|time|tt|u|var|wbr|td|th"
)
_PLAYERS = re.compile(r"(?i)youtu|vimeo|wistia|video|player|loom\.|rumble|tiktok|vidalytics")
_LEAKED_CODE = re.compile(r"(?s)<\?(?:php|=)(?:(?!<\?).)*?\?>")
_SHORTCODE = re.compile(r"\[/?(?:et_pb|vc|fusion)_[^\]]*\]|\{\{[^{}]*\}\}|\{%[^{}]*%\}")
_SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(\S+)")
_STRUCK = re.compile(
    r"(?i)line-through|strike|(?:old|was|compare)[-_]+(?:at[-_]+)?price|price[-_]+(?:old|was)"
)
_BARE_PRICE = re.compile(r"(?:… )?(?:[A-Z]{0,2}[$€£₹₦¥] ?[\d.,]+|[\d.,]+ ?[$€£])")
# Noncharacters, which no page may hold, mark what is struck through and where a cell ends.
_STRIKE_ON, _STRIKE_OFF, _CELL_END = "\ufdd0", "\ufdd1", "\ufdd2"
_STRUCK_RUN = re.compile(f"{_STRIKE_ON}[^{_STRIKE_OFF}]*(?:{_STRIKE_OFF}|$)")
_MARKS = re.compile("[\ufdd0-\ufdd2]")
_LONGEST_CELL = 40  # A row of shorter cells is one line of a price list.


class _Within(NamedTuple):
    boilerplate: bool = False
    testimonial: bool = False
    preformatted: bool = False


def read_html(text: str, name: str) -> Page:
    source = _MARKS.sub("", _LEAKED_CODE.sub(" ", text))
    # Browsers read on after these, where the parser would stop.
    source = re.sub(r"(?i)</(?:html|body)\s*>", "", source)
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        root = lxml.html.document_fromstring(source.encode("utf-8", "replace"), parser)
    except lxml.etree.ParserError:
        return Page()
    lxml.etree.strip_elements(root, *_NOT_TEXT, with_tail=False)
    page = _Walk().read(root)
    if parser.error_log.filter_from_fatals():
        message = "the page's markup is too tangled to read to its end; paste its text from a browser too"
        page.warnings.append(Problem(Place(name), message, "warning"))
    canonical = root.xpath('//link[@rel="canonical"]/@href | //meta[@property="og:url"]/@content')
    addresses = (*_SAVED_FROM.findall(text[:2000]), *canonical)
    page.url = next((str(url) for url in addresses if re.fullmatch(r"https?://\S{1,490}", url)), None)
    return page


class _Walk:
    def __init__(self) -> None:
        self._page = Page()
        self._pending: list[str] = []
        self._within = [_Within()]

    def read(self, root: HtmlElement) -> Page:
        parts: list[bool] = []  # For each open element, whether it stands apart from its neighbours.
        for event, element in lxml.etree.iterwalk(root, events=("start", "end")):
            if event == "start":
                parts.append(self._open(element))
            else:
                self._close(element, parts.pop())
        self._page.passages = _with_prices_rejoined(self._page.passages)
        return self._page

    def _open(self, element: HtmlElement) -> bool:
        tag, outer = str(element.tag), self._within[-1]
        inner = _Within(
            outer.boilerplate or boilerplate.is_boilerplate(element),
            outer.testimonial or boilerplate.is_testimonial(element),
            outer.preformatted or tag == "pre",
        )
        is_button = tag == "a" and boilerplate.BUTTON.search(boilerplate.names_of(element))
        stands_apart = bool(inner != outer or is_button or not (tag == "br" or _INLINE.fullmatch(tag)))
        if stands_apart:
            self._flush()
        self._within.append(inner)
        if not inner.boilerplate and (medium := _unread_medium(element)):
            self._page.unread[medium] += 1
        self._pending.append(self._opening(element))
        self._add(element.text)
        return stands_apart

    def _opening(self, element: HtmlElement) -> str:
        if element.tag == "br":
            return "\n"
        if element.tag == "input" and element.get("type", "").lower() in ("submit", "button"):
            return element.get("value", "")
        is_cents = element.tag == "sup" and re.fullmatch(r"\d\d", element.text or "")
        if is_cents and re.search(r"[$€£] ?[\d,]+$", "".join(self._pending[-8:])):
            return "."
        return _STRIKE_ON if _is_struck(element) else ""

    def _close(self, element: HtmlElement, stands_apart: bool) -> None:
        if _is_struck(element):
            self._pending.append(f"{_STRIKE_OFF} ")
        if element.tag in ("td", "th"):
            self._pending.append(_CELL_END)
        elif element.tag in ("a", "label", "span") and not element.tail and _is_apart_from_next(element):
            self._pending.append(" ")
        if stands_apart:
            self._flush()
        self._within.pop()
        self._add(element.tail)

    def _add(self, text: str | None) -> None:
        if text:
            self._pending.append(text if self._within[-1].preformatted else text.replace("\n", " "))

    def _flush(self) -> None:
        cells = _SHORTCODE.sub(" ", "".join(self._pending)).split(_CELL_END)
        self._pending = []
        gap = " " if all(len(tidy(cell)) <= _LONGEST_CELL for cell in cells) else "\n\n"
        within = self._within[-1]
        for marked in unwrap(gap.join(cells).split("\n")):
            if text := tidy(_MARKS.sub("", marked)):
                in_force = (
                    tidy(_MARKS.sub("", _STRUCK_RUN.sub(" … ", marked))) if _STRIKE_ON in marked else None
                )
                self._page.passages.append(
                    Passage(text, within.boilerplate, within.testimonial, in_force=in_force)
                )


def _is_struck(element: HtmlElement) -> bool:
    hints = f"{element.get('class', '')} {element.get('style', '')}"
    return element.tag in ("s", "del", "strike") or bool(_STRUCK.search(hints))


def _is_apart_from_next(element: HtmlElement) -> bool:
    """Style sheets put a gap between such neighbours, but page builders also cut one word into two spans."""
    following = element.getnext()
    if following is None:
        return False
    seam = element.text_content()[-2:] + "|" + following.text_content()[:1]
    return element.tag != "span" or bool(re.search(r"[a-z]\|[A-Z\d$€£]|\d\|[A-Za-z]", seam))


def _unread_medium(element: HtmlElement) -> str | None:
    if element.tag == "img":
        sizes = (re.match(r"\d{1,5}(?![\d%])", element.get(side, "")) for side in ("width", "height"))
        return None if any(size and int(size[0]) <= 48 for size in sizes) else "image"  # Not icons.
    if element.tag in ("iframe", "embed", "object"):
        return "video" if _PLAYERS.search(" ".join(element.values())) else "embedded page"
    return {"video": "video", "lite-youtube": "video", "audio": "recording"}.get(str(element.tag))


def _with_prices_rejoined(passages: list[Passage]) -> list[Passage]:
    """A price box sets "Moon Bath", "$", "39" and "/month" apart, and they are one claim."""
    joined: list[Passage] = []
    for passage in passages:
        if (
            joined
            and not (joined[-1].is_boilerplate or passage.is_boilerplate)
            and _belong(joined[-1], passage)
        ):
            first = joined.pop()
            struck = first.in_force or passage.in_force
            in_force = (
                f"{first.in_force or first.text} {passage.in_force or passage.text}" if struck else None
            )
            passage = replace(first, text=f"{first.text} {passage.text}", in_force=in_force)
        joined.append(passage)
    return joined


def _belong(first: Passage, second: Passage) -> bool:
    if len(first.text) > 60 or first.text[-1] in ".!?":
        return False
    if first.text[-1] in "$€£₹₦¥" and second.text[0].isdigit() and not boilerplate.PRICE.search(first.text):
        return True
    if boilerplate.PRICE.search(first.in_force or first.text):
        return bool(re.fullmatch(r"(?i)(?:/ ?|per |a )\w+", second.text))
    return second.text in "$€£₹₦¥" or bool(_BARE_PRICE.match(second.text) and len(second.text) < 25)

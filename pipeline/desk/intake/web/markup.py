"""Reads a web page, Markdown, or the single file in which a browser saves a page with its style sheets."""

import email
import email.policy
import re
from contextlib import suppress
from urllib.parse import urljoin

from selectolax.lexbor import LexborHTMLParser

from pipeline.core.problems import Problem
from pipeline.desk.intake.decoding import decode_any
from pipeline.desk.intake.page import Page, web_address
from pipeline.desk.intake.web.cascade import SheetReader
from pipeline.desk.intake.web.leftovers import without_front_matter, without_server_code
from pipeline.desk.intake.web.walk import Walk
from pipeline.desk.yaml_edit.saving import refusal

# The comments that browsers, SingleFile and HTTrack leave.
_SAVED_FROM = re.compile(
    r"saved from url=\(\d+\)(\S+)|Page saved with SingleFile\s+url: (\S+)|Mirrored from (\S+) by HTTrack"
)
_MOST_UNCLOSED = 20_000  # The parser's time grows with the square of the depth.


def no_sheet(_href: str) -> None:
    return None


def read_html(text: str, name: str, read_sheet: SheetReader = no_sheet) -> Page:
    source = without_server_code(without_front_matter(text))
    nesting = "(?i)<{}(?:div|span|section|ul|ol|b|i|font|blockquote|table)[ >]"
    if (
        len(re.findall(nesting.format(""), source)) - len(re.findall(nesting.format("/"), source))
        > _MOST_UNCLOSED
    ):
        raise refusal(name, "the page's markup is too tangled to read; paste its text from a browser")
    root = LexborHTMLParser(source.encode("utf-8", "replace"), scripting=True).root
    if root is None:
        return Page()
    page = Walk(root, read_sheet).read()
    saved = [a or b or f"https://{c}" for a, b, c in _SAVED_FROM.findall(text[:4000])]
    stated = root.css('link[rel="canonical"]') + root.css('meta[property="og:url"]')
    addresses = (*saved, *(node.attrs.sget("href") or node.attrs.sget("content") for node in stated))
    page.url = next((url for url in addresses if web_address(url) and not re.search("[…{]", url)), None)
    return page


def read_markdown(text: str, name: str) -> Page:
    from markdown_it import MarkdownIt

    # Its line breaks are kept, because a writer's list of lines is rarely meant as one paragraph.
    markdown = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    markdown.disable("code")  # On a sales page, an indented block is markup or prose.
    source = re.sub(r"\[\^\w+\]:?", "", without_server_code(without_front_matter(text)))  # Footnote marks.
    return read_html(markdown.render(source), name)


def read_archive(data: bytes, name: str, warnings: list[Problem]) -> Page:
    """MHTML, which a browser's "Webpage, Single File" saves."""
    parts = [
        (part, "".join(str(part.get("Content-Location", "")).split()), body)
        for part in email.message_from_bytes(data, policy=email.policy.default).walk()
        if part.get_content_maintype() == "text" and isinstance(body := part.get_payload(decode=True), bytes)
    ]
    sheets = {
        at: body.decode(errors="replace") for part, at, body in parts if part.get_content_subtype() == "css"
    }
    for part, location, body in parts:
        if part.get_content_subtype() == "html":

            def read_sheet(href: str, base: str = location) -> str | None:
                with suppress(ValueError):
                    href = urljoin(base, href)
                return sheets.get(href)

            page = read_html(decode_any(body, name, part.get_content_charset(), warnings), name, read_sheet)
            page.url = web_address(location) or page.url
            return page
    return Page()

"""Tells a page's menus and notices from its sales copy. In doubt it is copy: a lost claim costs more."""

import re

from lxml.html import HtmlElement

PRICE = re.compile(r"[$€£₹₦¥]\s?\d|\d\s?[$€£]|\b(?:USD|EUR|GBP|Rs\.?)\s?\d")
BUTTON = re.compile(r"(?i)btn|button|\bcta\b")
COOKIE_NOTICE = re.compile(
    r"(?i)\b(?:we|(?:web)?site) (?:also )?uses? (?:\w+ ){0,2}cookies\b|\buse of cookies\b"
    r"|\b(?:accept|allow|reject) (?:all )?cookies\b|\bcookie (?:policy|settings|preferences)\b"
)
_MENU = re.compile(
    r"(?i)(?<![a-z])(?:nav|navbar|navigation|(?:sub|mega)?menu|breadcrumbs?|pagination)(?![a-z])"
)
# Not a bare "cookie" among other words, since a witch may sell fortune cookies.
_NOTICE = re.compile(
    r"(?i)(?<![\w-])cookies?(?![\w-])|cookie[-_]?(?:ban|bar|con|not|law|pop|pol|mod|msg|mes|warn|bot|yes)"
    r"|(?<![a-z])(?:consent|gdpr|onetrust|cmplz|cc-window|skip-link|screen-reader-text)(?![a-z])"
)
_HIDDEN = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden")
_TESTIMONIAL = re.compile(r"(?i)testimonial|(?<![a-z])reviews?(?![a-z])")
_MAIN_CONTENT = ".//main | .//article | .//h1[not(.//a)]"
_LONGEST_LABEL = 4  # Words.


def names_of(element: HtmlElement) -> str:
    return f"{element.get('class', '')} {element.get('id', '')}"


def is_boilerplate(element: HtmlElement) -> bool:
    if element.tag in ("html", "body", "main"):
        return False
    names, role = names_of(element), element.get("role", "")
    if element.get("hidden") is not None or _HIDDEN.search(element.get("style", "")):
        # A closed answer or a waiting slide is there to be read.
        return not re.search(r"(?i)faq|accordion|answer|slide|tab|toggle|collaps|testimonial", names + role)
    if _NOTICE.search(names):
        return not element.xpath(_MAIN_CONTENT) and not PRICE.search(element.text_content())
    if element.tag == "nav" or role in ("navigation", "menu", "menubar"):
        return not element.xpath(_MAIN_CONTENT)  # An unclosed <nav> swallows the page.
    if _MENU.search(names):  # It may be a menu of services, or a wrapper that only says it has one.
        return _share_in_links(element) > 0.6 and not PRICE.search(element.text_content())
    return _is_row_of_links(element)


def is_testimonial(element: HtmlElement) -> bool:
    is_named = _TESTIMONIAL.search(f"{names_of(element)} {element.get('itemprop', '')}")
    return bool(is_named) and element.tag not in ("html", "body", "main") and not element.xpath(_MAIN_CONTENT)


def _is_row_of_links(element: HtmlElement) -> bool:
    """A menu with no <nav>: three or more short links, and nothing else."""
    if len(element) < 3 or len(links := element.findall(".//a")) < 3:
        return False
    are_labels = all(
        len(link.text_content().split()) <= _LONGEST_LABEL and not BUTTON.search(names_of(link))
        for link in links
    )
    return are_labels and _share_in_links(element) > 0.95 and not PRICE.search(element.text_content())


def _share_in_links(element: HtmlElement) -> float:
    linked = sum(sum(map(str.isalnum, link.text_content())) for link in element.iter("a"))
    return linked / max(sum(map(str.isalnum, element.text_content())), 1)

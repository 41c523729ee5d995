"""Tells a page's menus and notices from its sales copy. In doubt it is copy: a lost claim costs more."""

import re

from selectolax.lexbor import LexborNode

from pipeline.desk.intake.page import PRICE
from pipeline.desk.intake.web.visibility import names_of

BUTTON = re.compile(r"(?i)btn|button|\bcta\b")
_MENU = re.compile(
    r"(?i)(?<![a-z])(?:nav|navbar|navigation|(?:sub|mega)?menu|breadcrumbs?|pagination)(?![a-z])"
)
# Not a bare "cookie" among other words, since a seller may sell fortune cookies.
_NOTICE = re.compile(
    r"(?i)(?<![\w-])cookies?(?![\w-])|cookie[-_]?(?:ban|bar|con|not|law|pop|pol|mod|msg|mes|warn|bot|yes)"
    r"|(?<![a-z])(?:consent|gdpr|onetrust|cmplz|cc-window|skip-link)(?![a-z])"
)
_TESTIMONIAL = re.compile(r"(?i)testimonial|(?<![a-z])reviews?(?![a-z])")
_MAIN_CONTENT = "main, article, h1:not(:has(a))"
_LONGEST_LABEL = 4  # Words.


def is_boilerplate(node: LexborNode) -> bool:
    if node.tag in ("html", "body", "main"):
        return False
    names = names_of(node)
    if node.tag == "option":  # A choice of dates claims nothing, but a choice of packs has prices.
        return not PRICE.search(node.text())
    if _NOTICE.search(names):
        return not node.css_first(_MAIN_CONTENT) and not PRICE.search(node.text())
    if node.tag == "nav" or node.attrs.get("role") in ("navigation", "menu", "menubar"):
        return not node.css_first(_MAIN_CONTENT)  # An unclosed <nav> swallows the page.
    # The name may be on a menu of services, or on a wrapper around the menu and more.
    if _MENU.search(names):
        return _share_in_links(node) > 0.6 and not PRICE.search(node.text())
    return _is_row_of_links(node)


def is_testimonial(node: LexborNode) -> bool:
    is_named = _TESTIMONIAL.search(names_of(node))
    return bool(is_named) and node.tag not in ("html", "body", "main") and not node.css_first("main, h1")


def _is_row_of_links(node: LexborNode) -> bool:
    """A menu with no <nav>: three or more short links, and nothing else."""
    if sum(1 for _ in node.iter()) < 3 or len(links := node.css("a")) < 3:
        return False
    are_labels = all(
        len(link.text().split()) <= _LONGEST_LABEL and not BUTTON.search(names_of(link)) for link in links
    )
    return are_labels and _share_in_links(node) > 0.95 and not PRICE.search(node.text())


def _share_in_links(node: LexborNode) -> float:
    linked = sum(sum(map(str.isalnum, link.text())) for link in node.css("a"))
    return linked / max(sum(map(str.isalnum, node.text())), 1)

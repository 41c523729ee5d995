"""Works out each element's style from the page's style sheets and its own `style`."""

import re
from collections import defaultdict
from collections.abc import Callable

from selectolax.lexbor import LexborNode, SelectolaxError

from pipeline.desk.intake.web.css import Declaration, Rule, declarations_in, rules_in, suits_screen

Style = dict[str, str]
SheetReader = Callable[[str], str | None]  # A linked style sheet's text, if it was saved with the page.

# What these names mean wherever they are used. A page's own rules win over them.
_CONVENTIONS = """
[hidden], dialog:not([open]), [popover] { display: none }
.sr-only, .visually-hidden, .visuallyhidden, .screen-reader-text, .screen-reader-only, .show-for-sr,
.a-offscreen, .elementor-screen-only, .sf-hidden { display: none !important }
s, del, strike { text-decoration: line-through }
pre, xmp, listing, plaintext { white-space: pre }
"""
# What Bootstrap, Tailwind and their like would have said, for a page saved without its style sheets.
_FRAMEWORKS = r"""
.hidden, .hide, .d-none, .is-hidden, .w3-hide, .uk-hidden, .w-condition-invisible { display: none }
.invisible { visibility: hidden }
.block, .d-block { display: block }
.flex, .d-flex, .inline-flex { display: flex }
.flex-col, .flex-column { flex-direction: column }
.xs\:block, .sm\:block, .md\:block, .lg\:block, .xl\:block, .sm\:grid, .md\:grid, .lg\:grid,
.d-sm-block, .d-md-block, .d-lg-block, .d-xl-block { display: block }
.sm\:flex, .md\:flex, .lg\:flex, .xl\:flex, .d-sm-flex, .d-md-flex, .d-lg-flex, .d-xl-flex { display: flex }
.hidden[class*=":inline"], .hidden[class*=":table"], .d-none[class*="-inline"], .d-none[class*="-table"]
{ display: inline }
.sm\:hidden, .md\:hidden, .lg\:hidden, .d-sm-none, .d-md-none, .d-lg-none { display: none }
"""
_GENERATED = re.compile(r"::?(before|after)$")
# What a visitor's click, hover or scroll makes true.
_STATE = re.compile(
    r":(?:hover|focus(?:-within|-visible)?|checked|target)\b|\[(?:open|aria-expanded=.?true.?)\]"
    r"|\.(?:[\w-]+-)?(?:active|open|opened|show|shown|visible|expanded|current|selected|in)(?![\w-])"
)


class Cascade:
    def __init__(self, read_sheet: SheetReader) -> None:
        self._read_sheet = read_sheet
        self._matched: dict[tuple[int, str], list[tuple[tuple[int, ...], Rule]]] = defaultdict(list)
        self._revealed: set[int] = set()

    def add_scope(self, root: LexborNode) -> None:
        """Applies the sheets of a document, or of a shadow root, to the elements in it."""
        sheets = [self._sheet(node) for node in root.css('style, link[rel~="stylesheet" i]')]
        lacks_sheet = None in sheets or root.css_first('script[src*="tailwind"]') is not None
        for rule in rules_in(_CONVENTIONS + _FRAMEWORKS * lacks_sheet):
            self._apply(root, rule, (0,))
        for sheet in filter(None, sheets):
            for rule in rules_in(sheet):
                self._apply(root, rule, (1, *rule.weight))

    def style(self, node: LexborNode, part: str = "") -> Style:
        """Of the element, or of the part "before" or "after" it."""
        matched = sorted(self._matched.get((node.mem_id, part), ()), key=lambda each: each[0])
        declared = [declaration for _, rule in matched for declaration in rule.declarations]
        if not part and (own := node.attrs.get("style")):
            declared += declarations_in(own)
        return {name: value for name, value, _ in sorted(declared, key=lambda each: each.important)}

    def can_be_revealed(self, node: LexborNode) -> bool:
        """Whether a rule shows it once the visitor has done something."""
        return node.mem_id in self._revealed

    def _sheet(self, node: LexborNode) -> str | None:
        is_unused = node.parent is not None and node.parent.tag == "noscript"
        is_unused |= "alternate" in node.attrs.sget("rel") or "disabled" in node.attrs
        # A sheet marked for print that has an `onload` switches itself on.
        if is_unused or not (suits_screen(node.attrs.sget("media")) or "onload" in node.attrs):
            return ""
        return node.text() if node.tag == "style" else self._read_sheet(node.attrs.sget("href"))

    def _apply(self, root: LexborNode, rule: Rule, weight: tuple[int, ...]) -> None:
        part = _GENERATED.search(rule.selector)
        for node in _matching(root, _GENERATED.sub("", rule.selector) or "*"):
            self._matched[node.mem_id, part[1] if part else ""].append((weight, rule))
        if not part and _STATE.search(rule.selector) and any(map(_reveals, rule.declarations)):
            self._revealed.update(node.mem_id for node in _matching(root, _STATE.sub("", rule.selector)))


def _reveals(declaration: Declaration) -> bool:
    showing = ("display", "visibility", "opacity", "height", "max-height")
    return declaration.name in showing and declaration.value not in ("none", "hidden", "0")


def _matching(root: LexborNode, selector: str) -> list[LexborNode]:
    try:
        return root.css(selector)
    except SelectolaxError:  # A browser too passes over a selector that it does not know.
        return []

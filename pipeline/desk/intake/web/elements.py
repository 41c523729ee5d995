"""What each kind of element does to the text in and around it."""

import re

from selectolax.lexbor import LexborNode

from pipeline.desk.intake.page import PRICE
from pipeline.desk.intake.web import boilerplate
from pipeline.desk.intake.web.cascade import Style
from pipeline.desk.intake.web.flow import GAP
from pipeline.desk.intake.web.visibility import is_zero, names_of

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "summary", "caption", "legend"}
# Any other tag, known or not, runs on with the words around it.
BLOCKS = HEADINGS | set(
    re.split(
        r"\s+",
        """address article aside blockquote body center dd details dialog dir div dl dt fieldset figcaption
        figure footer form header hgroup hr html li listing main menu nav ol optgroup option p plaintext pre
        search section table tbody tfoot thead tr ul xmp""",
    )
)
# Visitors have scripts on, so they see no <noscript>. Ruby's <rt> only says how to pronounce its word.
NOT_TEXT = {"head", "script", "style", "noscript", "template", "title", "textarea", "datalist", "rt", "rp"}
NOT_TEXT |= {"noembed", "noframes", "desc", "metadata", "defs", "symbol", "annotation"}
REPLACED = {"iframe", "video", "audio", "canvas", "object", "meter", "progress"}  # Their text is a fallback.

_PLAYERS = re.compile(r"(?i)youtu|vimeo|wistia|video|player|loom\.|rumble|tiktok|vidalytics")
_STRUCK_CLASS = re.compile(
    r"(?i)(?:text-|is-|price-+|text-decoration-)?(?:strike(?:d|-?(?:through|out))?|struck|line-?through)"
    r"(?:[-_]*(?:price|text))?|(?:.*[-_])?(?:(?:old|was|compare(?:[-_]at)?)[-_]*price|price[-_]*(?:old|was))"
)
_FORMER_CLASS = re.compile(r"(?i)(?:price[-_]*)?(?:was|old|orig(?:inal)?|crossed)(?:[-_]*price)?")
_FOOTNOTE = re.compile(r"(?i)foot-?note|(?<![a-z])fn(?:ref)?(?![a-z])|#(?:note|ref|cite)")
_CENTS_CLASS = re.compile(
    r"(?i)(?<![a-z])(?:cents?|decimals?|fraction(?:al)?|pence|sup|super(?:script)?)(?![a-z])"
)


def edge_of(node: LexborNode, style: Style, layout: str) -> str | None:
    """What separates the element's text from its neighbours': a line break, a space or "".

    None means that the element begins a new passage.
    """
    display = style.get("display", "")
    if node.tag == "br":
        return "\n"
    if layout == "labels" or (layout == "stack" and _stands_alone(node)):
        return None
    if node.tag in BLOCKS:
        return "" if display in ("inline", "contents") and node.tag in ("div", "p") else None
    if node.tag in ("td", "th"):
        return ""
    is_button = node.tag == "a" and boilerplate.BUTTON.search(names_of(node))
    if is_button or node.tag in ("button", "input", "text"):
        return " " if _is_in_sentence(node) else None
    if node.tag != "a" and next((child for child in node.iter() if child.tag in BLOCKS), None):
        return None  # A wrapper, which may be a menu or a testimonial.
    if re.fullmatch(r"\W?[\d.,]*\W?", node.text(deep=False).strip()) and layout == "row":
        return _beside_digits(node)
    if layout == "column" or display in ("block", "flex", "grid", "list-item", "table", "flow-root"):
        return "\n"
    is_spaced = any(
        not is_zero(style.get(f"{gap}-{side}", "0"))
        for gap in ("margin", "padding")
        for side in ("left", "right")
    )
    return GAP if layout == "row" or (is_spaced and len(node.text().strip()) > 3) else ""


def layout_of(node: LexborNode, style: Style) -> str:
    """How it sets out its children: in a "row", a "column", as "labels", in a "stack", or as running text."""
    is_container = node.tag in ("body", "main", "section", "div") or "-" in (node.tag or "")
    is_container = is_container and not node.text(deep=False).strip()
    if is_container:
        spans = [child.text().split() for child in node.iter() if child.tag == "span"]
        if len(spans) > 2 and all(len(words) > 1 and not words[0].islower() for words in spans):
            return "labels"
    display = style.get("display", "")
    if "flex" in display:
        return "column" if "column" in style.get("flex-direction", "") else "row"
    return "column" if "grid" in display else "stack" if is_container else ""


def is_struck(node: LexborNode, style: Style) -> bool:
    if "text-decoration" in style:
        return "line-through" in style["text-decoration"]
    names = node.attrs.sget("class").split()
    if (
        any(map(_FORMER_CLASS.fullmatch, names))
        and len(text := node.text().strip()) < 16
        and PRICE.search(text)
    ):
        return True
    return any(map(_STRUCK_CLASS.fullmatch, names))


def is_raised(node: LexborNode, style: Style) -> bool:
    """Whether it holds digits that are set apart from those before them, as cents and footnote marks are."""
    names = node.attrs.sget("class")
    if node.tag == "sup" or style.get("vertical-align") == "super":
        return bool(re.fullmatch(r"[\d,–-]{1,12}", text := node.text().strip())) and text[0].isdigit()
    if _CENTS_CLASS.search(names):
        return bool(re.fullmatch(r"\d\d", node.text().strip()))
    is_small = node.tag in ("small", "sub") or "font-size" in style or "vertical-align" in style
    follows_digit = is_small and node.prev is not None and node.prev.text()[-1:].isdecimal()
    return follows_digit and bool(re.fullmatch(r"\d\d", node.text().strip()))


def is_footnote_mark(node: LexborNode) -> bool:
    """Whether this is a footnote mark. A raised link is one even with two digits, which could be cents."""
    parent = node.parent.tag if node.parent else None
    is_linked = (node.tag, parent) in (("a", "sup"), ("sup", "a"))
    if is_linked or _FOOTNOTE.search(f"{node.attrs.sget('class')} {node.attrs.sget('href')}"):
        return bool(re.fullmatch(r"\[?\d{1,3}\]?", node.text().strip()))
    return node.tag == "sup" and bool(re.fullmatch(r"[\[(]\d{1,3}[\])]|[a-d]", node.text().strip()))


def shadow_root(host: LexborNode) -> LexborNode | None:
    for child in host.iter():
        # Chromium writes "shadowmode" when it saves a page as one file.
        if child.tag == "template" and {"shadowrootmode", "shadowmode", "shadowroot"} & set(child.attrs):
            return next(iter(child.template_fragments()), None)
    return None


def slotted(slot: LexborNode, host: LexborNode) -> list[LexborNode]:
    """The host's children that are shown in a slot of its shadow root."""
    return [
        child
        for child in host.iter(include_text=True)
        if child.tag != "template"
        and (child.attrs.sget("slot") if child.is_element_node else "") == slot.attrs.sget("name")
    ]


def unread_medium(node: LexborNode) -> str | None:
    if node.tag == "img":
        sizes = (re.match(r"\d{1,5}(?![\d%])", node.attrs.sget(side)) for side in ("width", "height"))
        return None if any(size and int(size[0]) <= 48 for size in sizes) else "image"  # Not icons.
    if node.tag in ("iframe", "embed", "object"):
        return "video" if _PLAYERS.search(" ".join(filter(None, node.attrs.values()))) else "embedded page"
    return {"video": "video", "lite-youtube": "video", "audio": "recording"}.get(node.tag or "")


def _stands_alone(node: LexborNode) -> bool:
    """Whether to treat the element as a block: a testimonial, or a custom element with a whole phrase."""
    if "-" not in (node.tag or ""):
        return boilerplate.is_testimonial(node)
    words = node.text().split()
    return len(words) > 1 and not words[0].islower()


def _is_in_sentence(node: LexborNode) -> bool:
    following = node.next
    return following is not None and following.is_text_node and following.text().lstrip()[:1].islower()


def _beside_digits(node: LexborNode) -> str:
    """In a row, a sign or cents belong to the number beside them, but two numbers are two."""
    text = node.text().strip()
    before = node.prev.text().strip() if node.prev else ""
    return " " if len(text) > 12 or (text[:1].isdigit() and before[-1:].isalnum()) else ""

"""Whether an element is seen, and if it is not, whether a visitor can open it."""

import re

from selectolax.lexbor import LexborNode

from pipeline.desk.intake.web.cascade import Style

_OPENS = re.compile(
    r"(?i)collaps|testimonial|panel|tabcontent|popup|tooltip|spoiler|dropdown"
    r"|(?<![a-z])(?:answer|toggle|modal|dialog|pane)(?![a-z])"
)
_HOLDS_PANELS = re.compile(r"(?i)faq|accordion|carousel|(?<![a-z])(?:slide[rs]?|tabs?|swiper|slick)(?![a-z])")
_READ_MORE = re.compile(r"(?i)(?<![a-z])(?:read|show|see)?[-_]?more(?:[-_]?(?:text|content))?(?![a-z])")
_ICON_FONT = re.compile(r"(?i)material[- ](?:icons|symbols)|google[- ]symbols")
_POINTERS = ("aria-controls", "data-target", "data-bs-target", "data-tab", "popovertarget", "commandfor")


def names_of(node: LexborNode) -> str:
    return " ".join(node.attrs.sget(name) for name in ("class", "id", "role", "itemprop"))


def is_hidden(style: Style, is_block: bool) -> bool:
    """Whether the style hides the element and everything in it."""
    if style.get("display") == "none" or style.get("content-visibility") == "hidden":
        return True
    is_placed = style.get("position") in ("absolute", "fixed")
    shifts = (
        "text-indent",
        "margin-left",
        *(("left", "right", "top") if is_placed or style.get("position") == "relative" else ()),
    )
    if any(re.match(r"-\d{4}|-\d{3}r?em|-999", style.get(side, "")) for side in shifts):
        return True
    if is_placed and re.match(r"rect\((?:[01](?:px)?[, ]*){4}\)", style.get("clip", "")):
        return True
    if re.match(r"inset\((?:50|100)%\)", style.get("clip-path", "")):
        return True
    # An animated element is about to appear. So, nearly always, is a whole block that is transparent.
    if any(name.startswith(("transition", "animation")) for name in style):
        return False
    is_box = is_block or is_placed or style.get("display", "inline") != "inline"
    if is_box and "hidden" in (style.get("overflow"), style.get("overflow-y")):
        sizes = (style.get(size, "") for size in ("width", "height", "max-width", "max-height"))
        if any(re.fullmatch("0|[01]px", size) for size in sizes) and "padding" not in style:
            return True
    has_no_ink = style.get("color") == "transparent" and not any("background-clip" in name for name in style)
    return not is_block and (has_no_ink or is_zero(style.get("opacity", "")))


def is_zero(length: str) -> bool:
    return bool(re.match(r"(?:0+(?:\.0+)?)(?:[a-z%]*)(?:$|[ /])", length))


def is_icon(node: LexborNode, style: Style) -> bool:
    """An icon font draws a word such as "check_circle" as a picture."""
    if _ICON_FONT.search(f"{node.attrs.sget('class')} {style.get('font-family', '')}"):
        return True
    is_called_icon = bool(
        re.search(r"(?i)(?<![a-z])icons?(?![\w-])", f"{node.tag} {node.attrs.sget('class')}")
    )
    is_marked = is_called_icon or node.attrs.get("aria-hidden") == "true"
    if not (is_marked or (node.tag == "i" and "class" in node.attrs)) or next(node.iter(), None):
        return False
    name = node.text().strip()
    if not re.fullmatch(r"[a-z][a-z\d_]+", name):
        return False
    following = node.next.text().lstrip() if node.next else ""
    begins_line = bool(re.match(r"[A-Z\d$€£₹]", following))
    if not is_marked:  # Italics, unless the name is glued to what follows.
        return "_" in name and bool(node.next and node.next.text()[:1].isalnum())
    return "_" in name or begins_line or (not following and (is_called_icon or node.tag == "i"))


def pointed_at(root: LexborNode) -> set[str]:
    """The ids that the page's buttons and links open."""
    ids = set()
    for node in root.css(", ".join(f"[{name}]" for name in (*_POINTERS, "onclick", 'href^="#"'))):
        for name in (*_POINTERS, "href"):
            ids.update(node.attrs.sget(name).replace("#", " ").split())
        ids.update(re.findall(r"""['"]#?([\w-]+)['"]""", node.attrs.sget("onclick")))
    return ids


def can_be_opened(node: LexborNode, is_block: bool, targets: set[str]) -> bool:
    """A closed answer, a tab, a waiting slide or a pop-up is there to be read."""
    if node.tag == "dialog" or "popover" in node.attrs or node.attrs.get("hidden") == "until-found":
        return True
    if (is_block and node.id in targets) or "x-show" in node.attrs or is_rest_of_text(node):
        return True
    # A parent's name tells only of its panels, not of a stray hidden word inside one.
    parent = names_of(node.parent) if node.parent and node.parent.is_element_node else ""
    names = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", f"{names_of(node)} {parent}")
    return is_block and bool(_OPENS.search(names_of(node)) or _HOLDS_PANELS.search(names))


def is_rest_of_text(node: LexborNode) -> bool:
    """What "Read more" uncovers, which goes on from the words before it."""
    return node.tag not in ("a", "button") and bool(_READ_MORE.search(names_of(node)))

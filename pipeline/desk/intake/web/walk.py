"""Walks a page's visible text. Article extractors drop the headlines, buttons and prices that matter here."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from selectolax.lexbor import LexborNode

from pipeline.desk.intake.page import CURRENCY, Link, Page, Role, tidy
from pipeline.desk.intake.superscripts import RAISE
from pipeline.desk.intake.web import boilerplate, elements, visibility
from pipeline.desk.intake.web.cascade import Cascade, SheetReader, Style
from pipeline.desk.intake.web.css import generated_text
from pipeline.desk.intake.web.flow import CELL_END, SEAM, Flow

# Each step yields the steps to finish before it goes on. Unclosed tags nest too deep for recursion.
_Step = Iterator[Any]


class _Within(NamedTuple):
    """What an element hands down to those in it."""

    flow: Flow
    role: Role = "text"
    testimonial: bool = False
    keeps_lines: bool = False
    struck: bool = False
    raised: bool = False
    invisible: bool = False
    sizeless: bool = False
    layout: str = ""  # That of its parent.
    hosts: tuple[LexborNode, ...] = ()  # Of the shadow roots that it is in.

    def end_passage(self) -> None:
        self.flow.end_passage(self.role, self.testimonial)

    def write(self, text: str) -> None:
        if not (self.invisible or self.sizeless):
            text = text if self.keeps_lines else text.replace("\n", " ")
            self.flow.write(text.translate(RAISE) if self.raised else text, self.struck)


class Walk:
    def __init__(self, root: LexborNode, read_sheet: SheetReader) -> None:
        self._root, self._page = root, Page()
        self._cascade = Cascade(read_sheet)
        self._cascade.add_scope(root)
        self._targets = visibility.pointed_at(root)

    def read(self) -> Page:
        flow = Flow()
        steps = [self._element(self._root, _Within(flow))]
        while steps:
            if step := next(steps[-1], None):
                steps.append(step)
            else:
                steps.pop()
        self._page.passages = flow.passages()
        return self._page

    def _nodes(self, nodes: Iterable[LexborNode], within: _Within) -> _Step:
        for node in nodes:
            if node.is_text_node:
                within.write(node.text_content or "")
            elif node.is_element_node and node.tag not in elements.NOT_TEXT:
                yield self._element(node, within)

    def _element(self, node: LexborNode, outer: _Within) -> _Step:
        style = self._cascade.style(node)
        if visibility.is_icon(node, style):
            outer.flow.mark(" ")
            return
        is_block = node.tag in elements.BLOCKS
        # A script uncovers a page that hides its whole self while it loads.
        is_hidden = node.tag not in ("html", "body") and visibility.is_hidden(style, is_block)
        is_unseen = is_hidden or style.get("visibility") in ("hidden", "collapse")
        if is_unseen and self._opens(node, is_block):
            style |= {"display": "", "visibility": "visible"}
            yield (
                self._shown(node, style, outer)
                if visibility.is_rest_of_text(node)
                else self._aside(node, style, outer)
            )
        elif not is_hidden:
            yield self._aside(node, style, outer) if node.tag == "select" else self._shown(node, style, outer)

    def _opens(self, node: LexborNode, is_block: bool) -> bool:
        if "sf-hidden" in node.attrs.sget("class"):  # SingleFile's mark on what it saw to be hidden.
            return False
        is_named = node.tag in ("html", "body") or visibility.can_be_opened(node, is_block, self._targets)
        return is_named or self._cascade.can_be_revealed(node)

    def _aside(self, node: LexborNode, style: Style, outer: _Within) -> _Step:
        apart = outer._replace(flow=Flow())
        yield self._shown(node, style, apart)
        apart.end_passage()
        outer.flow.set_aside(apart.flow.passages())

    def _shown(self, node: LexborNode, style: Style, outer: _Within) -> _Step:
        flow, edge = outer.flow, elements.edge_of(node, style, outer.layout)
        inner = _inherited(node, style, outer, edge is None)
        if edge is None:
            outer.end_passage()
        flow.mark(edge or "")
        is_testimonial = inner.testimonial and edge is None and boilerplate.is_testimonial(node)
        flow.after_gap |= is_testimonial
        flow.begins_item |= node.tag == "li"
        self._note(node, inner)
        self._generate(node, "before", inner)
        yield self._contents(node, inner)
        self._generate(node, "after", inner)
        if edge is None:
            inner.end_passage()
        if node.tag != "br":
            flow.mark(CELL_END if node.tag in ("td", "th") else edge or "")
        if node.next is not None and node.next.is_element_node:
            flow.mark(" " if node.tag in ("a", "label") and node.next.tag == node.tag else SEAM)
        flow.begins_item &= node.tag != "li"
        is_in_an_item = node.parent is not None and node.parent.tag == "li"  # The outer list goes on.
        ends_a_part = node.tag in ("ul", "ol", "section", "article", "table") and not is_in_an_item
        flow.after_gap |= is_testimonial or ends_a_part

    def _contents(self, node: LexborNode, within: _Within) -> _Step:
        children: Iterable[LexborNode] = node.iter(include_text=True)
        if node.tag in elements.REPLACED or elements.is_footnote_mark(node):
            children = ()
        elif node.tag == "input" and node.attrs.sget("type").lower() in ("submit", "button"):
            within.write(node.attrs.sget("value"))
        elif node.tag == "slot" and within.hosts and (given := elements.slotted(node, within.hosts[-1])):
            children, within = given, within._replace(hosts=within.hosts[:-1])
        elif shadow := elements.shadow_root(node):
            self._cascade.add_scope(shadow)
            children, within = shadow.iter(include_text=True), within._replace(hosts=(*within.hosts, node))
        return self._nodes(children, within)

    def _generate(self, node: LexborNode, part: str, within: _Within) -> None:
        style = self._cascade.style(node, part)
        if "content" in style and not visibility.is_hidden(style, is_block=False):
            text = generated_text(style["content"], node.attributes)
            if re.search(rf"\w\w|[\d%]|{CURRENCY}|^[.,]$", text):  # Not an ornament, or an icon's letter.
                is_apart = style.get("position") == "absolute" or style.get("display") == "block"
                within.write(f" {text} " if is_apart and len(text) > 1 else text)

    def _note(self, node: LexborNode, within: _Within) -> None:
        if node.tag == "a" and (target := node.attrs.get("href")):
            self._page.links.append(Link(tidy(node.text()[:200]), target.strip()))
        if within.role != "menu" and (medium := elements.unread_medium(node)):
            self._page.unread[medium] += 1


def _inherited(node: LexborNode, style: Style, outer: _Within, stands_apart: bool) -> _Within:
    role = outer.role
    if role == "menu" or (stands_apart and boilerplate.is_boilerplate(node)):
        role = "menu"
    elif node.tag in elements.HEADINGS:
        role = "heading"
    elif node.tag in ("p", "li"):  # As in a heading that was never closed.
        role = "text"
    size = style.get("font-size") or style.get("font", "1em")
    is_relative = bool(re.fullmatch(r"[\d.]+(?:em|%)|inherit", size))
    spacing, seen = style.get("white-space"), style.get("visibility", "inherit")
    return outer._replace(
        role=role,
        testimonial=outer.testimonial or (stands_apart and boilerplate.is_testimonial(node)),
        keeps_lines=spacing.startswith(("pre", "break")) if spacing else outer.keeps_lines,
        struck=outer.struck or elements.is_struck(node, style),
        raised=elements.is_raised(node, style) or (outer.raised and not stands_apart),
        invisible=outer.invisible if seen == "inherit" else seen in ("hidden", "collapse"),
        sizeless=visibility.is_zero(size) or (outer.sizeless and is_relative),
        layout=elements.layout_of(node, style),
    )
